import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { IconButton } from "./IconButton";
import type { ToastContent } from "./toasts";

/** A toast with an action does not disappear by itself, so it gets a button to close it. */
export function Toast({
  text,
  action,
  detail,
  onClose,
}: ToastContent & { onClose(): void }): JSX.Element {
  return (
    <p class={detail ? "message with-detail" : "message"}>
      <span>{text}</span>
      {action && (
        <>
          <button type="button" class="action" onClick={action.run}>
            {action.label}
          </button>
          <IconButton
            name={t({ message: "Hide", comment: "Closes a passing message." })}
            icon="close"
            onClick={onClose}
          />
        </>
      )}
      {detail && <span class="message-detail">{detail}</span>}
    </p>
  );
}
