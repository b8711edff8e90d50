import { t } from "@lingui/core/macro";
import type { ComponentChildren, JSX } from "preact";
import { IconButton } from "./IconButton";

export type NoticeAction = readonly [label: string, onClick: () => void];

interface Props {
  readonly title: string;
  /** The first is the recommended one. `false` leaves an action out. */
  readonly actions?: readonly (NoticeAction | false)[];
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** A small card over the table that, unlike a panel, leaves the game playable. */
export function Notice({ title, actions = [], onClose, children }: Props): JSX.Element {
  return (
    <section class="notice" aria-label={title}>
      <div class="notice-text">
        <h2>{title}</h2>
        {children}
      </div>
      {actions.length > 0 && (
        <div class="row fill">
          {/* Keyed by place, so that a button whose words change keeps the focus. */}
          {actions.map(
            (action, index) =>
              action && <ActionButton key={index} action={action} isPrimary={index === 0} />,
          )}
        </div>
      )}
      <IconButton
        name={t({ message: "Dismiss", comment: "Closes a notice." })}
        icon="close"
        onClick={onClose}
      />
    </section>
  );
}

function ActionButton({
  action,
  isPrimary,
}: {
  action: NoticeAction;
  isPrimary: boolean;
}): JSX.Element {
  const [label, onClick] = action;
  const className = isPrimary ? "button primary" : "button";
  return (
    <button type="button" class={className} onClick={onClick}>
      {label}
    </button>
  );
}
