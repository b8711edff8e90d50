import { plural, t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { Dialog } from "../../ui/Dialog";
import { downloadExport } from "../data";
import type { FeatureProps } from "../props";

/** Shown in a browser that another one disconnected when it replaced the player key. */
export function Disconnected({ library }: FeatureProps): JSX.Element {
  const save = () => downloadExport(library);
  const unsent = library.sync.unsentCount.value;
  const buttonClass = (isRecommended: boolean) => (isRecommended ? "button primary" : "button");
  return (
    <Dialog title={t`This browser was disconnected`}>
      <p>
        {t`The player key was replaced on another device, so moves made here no longer reach the server. Starting afresh removes the games from this browser only.`}
      </p>
      {unsent > 0 && (
        <p class="error">
          {plural(unsent, {
            one: "Only this browser has your latest moves in # game. Export first to keep them.",
            other: "Only this browser has your latest moves in # games. Export first to keep them.",
          })}
        </p>
      )}
      <p class="note">
        {t`To join again, start afresh and then enter the current key under Your data in the Menu.`}
      </p>
      <div class="row fill">
        <button type="button" class={buttonClass(unsent > 0)} onClick={save}>
          {t`Export this copy`}
        </button>
        <button
          type="button"
          class={buttonClass(unsent === 0)}
          onClick={() => void library.sync.startAfresh()}
        >
          {t`Start afresh`}
        </button>
      </div>
    </Dialog>
  );
}
