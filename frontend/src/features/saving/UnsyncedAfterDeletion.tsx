import { plural, t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { richText } from "../../language/rich-text";
import { Dialog } from "../../ui/Dialog";
import type { FeatureProps } from "../props";

/** After a deletion, asks whether to keep the games that the server never had. */
export function UnsyncedAfterDeletion({ library: { sync } }: FeatureProps): JSX.Element {
  const count = sync.storedGames.value.filter((game) => game.refusal?.afterDeletion).length;
  const answer = (choice: "keep" | "delete") => () => {
    // This panel has told the player of the deletion, so the notices would repeat it.
    sync.dismiss("deleted");
    sync.dismiss("deletion_confirmed");
    void sync.answerUnsyncedAfterDeletion(choice);
  };
  const explanation = plural(count, {
    one: "Your history has gone from the server and from this browser, except for <b># game</b> that you played here and the server never had.",
    other:
      "Your history has gone from the server and from this browser, except for <b># games</b> that you played here and the server never had.",
  });
  return (
    <Dialog title={t`Your data was deleted`}>
      <p>{richText(explanation, { b: <strong /> })}</p>
      <p class="note">{t`What you keep starts your new history. Until you choose, it is not sent.`}</p>
      <div class="row fill">
        <button type="button" class="button danger" onClick={answer("delete")}>
          {plural(count, { 1: "Delete it too", other: "Delete them too" })}
        </button>
        <button type="button" class="button primary" onClick={answer("keep")}>
          {plural(count, { 1: "Keep it", other: "Keep them" })}
        </button>
      </div>
    </Dialog>
  );
}
