import type { JSX } from "preact";
import { Icon } from "./Icon";

export function CloseButton(props: { name: string; onClick: () => void }): JSX.Element {
  return (
    <button type="button" class="icon-button" aria-label={props.name} onClick={props.onClick}>
      <Icon name="close" />
    </button>
  );
}
