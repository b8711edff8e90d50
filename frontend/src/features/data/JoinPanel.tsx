import type { JSX } from "preact";
import { Dialog } from "../../ui/Dialog";
import type { PanelProps } from "../page";
import { JoinForm } from "./JoinForm";

/** What a player key's link opens. */
export function JoinPanel(props: PanelProps): JSX.Element {
  return (
    <Dialog title="Bring your games here" onClose={props.onClose}>
      <JoinForm {...props} given={location.hash.slice(1)} />
    </Dialog>
  );
}
