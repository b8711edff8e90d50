import type { JSX } from "preact";
import { BarIcon } from "./BarIcon";

export function CloseButton(props: { name: string; onClick: () => void }): JSX.Element {
  return (
    <button type="button" class="icon-button" aria-label={props.name} onClick={props.onClick}>
      <BarIcon name="close" />
    </button>
  );
}
