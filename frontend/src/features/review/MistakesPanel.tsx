import { plural, t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { logHelp } from "../../game/help-log";
import { searches } from "../../game/searches";
import { playedGames } from "../../game/statistics";
import { Dialog } from "../../ui/Dialog";
import { RetryButton, useSearch } from "../practice";
import type { FeatureProps } from "../props";
import { type Puzzle, puzzlesOf } from "./puzzle";
import { toReviewedGame } from "./reviewed-game";
import { TryAgain } from "./TryAgain";

const MAX_GAMES = 20;

/**
 * "Practise your mistakes": the mistakes of the latest games as puzzles. The first is shown as soon
 * as it is found, while the search for more goes on.
 */
export function MistakesPanel({ library }: FeatureProps): JSX.Element {
  // Games in progress are left out, because showing a puzzle logs a hint in any game that is not
  // won, and the player may still want to win those unaided.
  const [games] = useState(() =>
    playedGames(library.all())
      .filter(({ summary }) => summary.status !== "playing")
      .sort((a, b) => b.playedAt - a.playedAt)
      .slice(0, MAX_GAMES),
  );
  // Kept outside the search, so that a retry goes on from the game that failed.
  const progress = useRef({ puzzles: [] as Puzzle[], gamesDone: 0 });
  const { value, error, retry } = useSearch<typeof progress.current>(
    async (signal, report) => {
      for (const game of games.slice(progress.current.gamesDone)) {
        const reviewed = toReviewedGame(game);
        const { rows } = await searches.reviewGame(reviewed.start, game.log, { signal });
        const found = puzzlesOf(reviewed, rows, ({ mark }) => mark === "mistake");
        const { puzzles, gamesDone } = progress.current;
        progress.current = { puzzles: [...puzzles, ...found], gamesDone: gamesDone + 1 };
        report(progress.current);
      }
      return progress.current;
    },
    [games],
  );

  const title = t`Practise your mistakes`;
  const gamesDone = value?.gamesDone ?? 0;
  const searchStatus =
    error ?? (gamesDone < games.length ? t`Looking through your latest games…` : undefined);
  if (value?.puzzles.length) {
    const logHint = ({ reviewed }: Puzzle) => logHelp(library, reviewed.game.id, "hint");
    const status = (
      <>
        {searchStatus && <p class="note">{searchStatus}</p>}
        {error && <RetryButton onClick={retry} />}
      </>
    );
    return (
      <TryAgain title={title} puzzles={value.puzzles} searchStatus={status} onShow={logHint} />
    );
  }
  const count = games.length;
  const outcome =
    count === 0
      ? t`There is no past game to learn from yet.`
      : t`Nothing to practise: there is no mistake in your last ${plural(count, { one: "# finished game", other: "# finished games" })}.`;
  return (
    <Dialog title={title}>
      <p role="status">{searchStatus ?? outcome}</p>
      {error && <RetryButton onClick={retry} />}
      {!error && gamesDone < games.length && (
        <progress aria-label={t`Games reviewed`} max={games.length} value={gamesDone} />
      )}
    </Dialog>
  );
}
