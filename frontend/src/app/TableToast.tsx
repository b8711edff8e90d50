import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Position } from "../engine";
import type { GameController } from "../game/controller";
import { whenNoPointerIsDown } from "../ui/presses";
import { Toast } from "../ui/Toast";
import { currentToast, hideToast, type ToastContent } from "../ui/toasts";
import { placeNotices } from "./notice-placement";

/** Shows the current toast at the foot of the table, which makes room for it. */
export function TableToast({ controller }: { readonly controller: GameController }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const toast = currentToast.value;
  const position = controller.position.value;
  /** The toast that the table last made room for, and the position at that time. */
  const placed = useRef<{ toast?: ToastContent | null; position?: Position | null }>({});
  useLayoutEffect(() => {
    const last = placed.current;
    if (!toast && !last.toast) return;
    // A toast that times out leaves its room empty until the next move. Otherwise the cards would
    // shift at a moment that the player cannot foresee.
    const hasTimedOut = !toast && !last.toast?.action && position === last.position;
    if (hasTimedOut) return;
    placed.current = { toast, position };
    const area = holder.current?.parentElement as HTMLElement;
    whenNoPointerIsDown(() => placeNotices(area, controller.table));
  }, [toast, position]);
  return (
    <div
      ref={holder}
      class={toast?.replacesNotices ? "toast-holder alone" : "toast-holder"}
      role="status"
    >
      {toast && <Toast {...toast} onClose={hideToast} />}
    </div>
  );
}
