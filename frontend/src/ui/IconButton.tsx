import type { JSX } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props {
  readonly name: string;
  readonly icon: IconName;
  /** Not `disabled`, since a button that becomes so drops the keyboard's focus. */
  readonly disabled?: boolean;
  readonly onClick: () => void;
}

export function IconButton({ name, icon, disabled: off, onClick }: Props): JSX.Element {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={name}
      aria-disabled={off}
      onClick={off ? undefined : onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
