import type { JSX } from "preact";
import { Dialog } from "../../ui/Dialog";
import type { PanelProps } from "../page";
import { DeleteSection } from "./DeleteSection";
import { FileSection } from "./FileSection";
import { JoinForm } from "./JoinForm";
import { KeySection } from "./KeySection";
import { Section } from "./parts";

export function DataPanel(props: PanelProps): JSX.Element {
  return (
    <Dialog title="Your data" onClose={props.onClose}>
      <KeySection />
      <Section title="Have a key already?">
        <JoinForm {...props} />
      </Section>
      <FileSection library={props.library} />
      <DeleteSection {...props} />
    </Dialog>
  );
}
