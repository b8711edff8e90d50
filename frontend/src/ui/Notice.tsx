import { t } from "@lingui/core/macro";
import type { ComponentChildren, JSX } from "preact";
import { CloseButton } from "./CloseButton";

export type Action = readonly [label: string, run: () => void];

interface Props {
  readonly title: string;
  /** The first is the one advised. */
  readonly actions?: readonly (Action | false)[];
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** A small card over the table that, unlike a panel, leaves the game playable. */
export function Notice({ title, actions = [], onClose, children }: Props): JSX.Element {
  return (
    <section class="notice" aria-label={title}>
      <div class="words">
        <h2>{title}</h2>
        {children}
      </div>
      {actions.length > 0 && (
        <div class="row fill">
          {actions.map(
            (action, at) =>
              action && (
                <button
                  key={action[0]}
                  type="button"
                  class={at === 0 ? "button primary" : "button"}
                  onClick={action[1]}
                >
                  {action[0]}
                </button>
              ),
          )}
        </div>
      )}
      <CloseButton name={t`Dismiss`} onClick={onClose} />
    </section>
  );
}
