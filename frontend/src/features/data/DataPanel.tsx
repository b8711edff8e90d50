import type { JSX } from "preact";
import { Dialog } from "../../ui/Dialog";
import type { Page } from "../page";
import { DeleteSection } from "./DeleteSection";
import { FileSection } from "./FileSection";
import { JoinForm } from "./JoinForm";
import { KeySection } from "./KeySection";
import { Section } from "./parts";

export function DataPanel(props: Page): JSX.Element {
  return (
    <Dialog title="Your data">
      <KeySection />
      <Section title="Have a key already?">
        <JoinForm {...props} />
      </Section>
      <FileSection {...props} />
      <DeleteSection {...props} />
    </Dialog>
  );
}
