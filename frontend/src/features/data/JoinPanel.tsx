import type { JSX } from "preact";
import { Dialog } from "../../ui/Dialog";
import type { Page } from "../page";
import { JoinForm } from "./JoinForm";

/** What a player key's link opens. */
export function JoinPanel(props: Page & { readonly given: string }): JSX.Element {
  return (
    <Dialog title="Bring your games here">
      <JoinForm {...props} />
    </Dialog>
  );
}
