import { t } from "@lingui/core/macro";
import type { ComponentChildren, JSX } from "preact";
import { CloseButton } from "./CloseButton";

export type NoticeAction = readonly [label: string, runOrAddress: (() => void) | string];

interface Props {
  readonly title: string;
  /** The first is the one advised. */
  readonly actions?: readonly (NoticeAction | false)[];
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
              action && <Button key={action[0]} action={action} isAdvised={at === 0} />,
          )}
        </div>
      )}
      <CloseButton name={t`Dismiss`} onClick={onClose} />
    </section>
  );
}

function Button({ action, isAdvised }: { action: NoticeAction; isAdvised: boolean }): JSX.Element {
  const [[label, does], look] = [action, isAdvised ? "button primary" : "button"];
  return typeof does === "string" ? (
    <a class={look} href={does}>
      {label}
    </a>
  ) : (
    <button type="button" class={look} onClick={does}>
      {label}
    </button>
  );
}
