import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { settings } from "../../game/settings";
import { Dialog } from "../../ui/Dialog";
import { formatDuration } from "../../ui/format";
import { Icon } from "../../ui/Icon";
import { shortcutKey } from "../../ui/keys";
import { usePanel } from "../../ui/panels";
import type { FeatureProps } from "../props";
import "./pause.css";

/** Every panel stops the clock. This one also hides the cards, and the notices that name them. */
export function PausePanel({ controller }: FeatureProps): JSX.Element {
  const { close } = usePanel();
  const resumeButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    document.body.classList.add("paused");
    resumeButton.current?.focus();
    return () => document.body.classList.remove("paused");
  }, []);
  useLayoutEffect(() => {
    const resumeOnP = (event: KeyboardEvent) => {
      const isPlainPress = !(event.repeat || event.ctrlKey || event.metaKey || event.altKey);
      if (!isPlainPress || shortcutKey(event) !== "p" || !settings.peek().letterKeys) return;
      // Otherwise the page's own shortcut would take the same press, and pause again.
      event.preventDefault();
      close();
    };
    addEventListener("keydown", resumeOnP, true);
    return () => removeEventListener("keydown", resumeOnP, true);
  }, []);
  return (
    <Dialog title={t`Paused`} class="pause">
      {!settings.value.hideCounters && (
        <p class="paused-time">{formatDuration(controller.clock.shownMs.value)}</p>
      )}
      <button ref={resumeButton} type="button" class="button primary" onClick={close}>
        <Icon name="play" />
        {t`Resume`}
      </button>
    </Dialog>
  );
}
