import type { JSX } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props {
  /** The accessible name. */
  readonly name: string;
  readonly icon: IconName;
  /** Sets `aria-disabled`, since a button with the `disabled` attribute drops the focus. */
  readonly disabled?: boolean;
  readonly onClick: () => void;
}

export function IconButton({ name, icon, disabled, onClick }: Props): JSX.Element {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={name}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
