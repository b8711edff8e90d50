import type { JSX } from "preact";
import { Dialog } from "../../ui/Dialog";
import { counted } from "../../ui/format";
import type { Page } from "../page";

/** Asks about the games that a deletion has spared. */
export function Withheld({ library: { sync } }: Page): JSX.Element {
  const count = sync.held.value.filter((game) => game.refusal?.afterDeletion).length;
  const answer = (choice: "keep" | "delete") => () => {
    // This panel has told of the deletion.
    sync.dismiss("deleted");
    sync.dismiss("deletion_confirmed");
    void sync.answerWithheld(choice);
  };
  return (
    <Dialog title="Your data was deleted">
      <p>
        Your history has gone from the server and from this browser, except for{" "}
        <strong>{counted(count, "game")}</strong> that you played here and the server never had.
      </p>
      <p class="note">What you keep starts your new history. Until you choose, it is not sent.</p>
      <div class="row fill">
        <button type="button" class="button danger" onClick={answer("delete")}>
          {count === 1 ? "Delete it too" : "Delete them too"}
        </button>
        <button type="button" class="button primary" onClick={answer("keep")}>
          {count === 1 ? "Keep it" : "Keep them"}
        </button>
      </div>
    </Dialog>
  );
}
