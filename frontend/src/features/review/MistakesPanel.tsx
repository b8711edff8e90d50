import { plural, t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { logHelp } from "../../game/help-log";
import { playedGames } from "../../game/statistics";
import { Dialog } from "../../ui/Dialog";
import { RetryButton, useSearch } from "../practice";
import type { FeatureProps } from "../props";
import { courseOf, findMistakes, type Puzzle } from "./course";
import { Puzzles } from "./Puzzles";

const GAMES = 20;

/** The mistakes of the latest games, one after another. The first is set as soon as it is found. */
export function MistakesPanel({ library }: FeatureProps): JSX.Element {
  // Games in progress are left out, since help with one would count as a hint.
  const [games] = useState(() =>
    playedGames(library.all())
      .filter(({ summary }) => summary.status !== "playing")
      .sort((a, b) => b.playedAt - a.playedAt)
      .slice(0, GAMES),
  );
  // Kept outside the search, so that a retry goes on from the game that failed.
  const progress = useRef({ puzzles: [] as Puzzle[], done: 0 });
  const { value, error, retry } = useSearch<typeof progress.current>(
    async (signal, report) => {
      for (const game of games.slice(progress.current.done)) {
        const found = await findMistakes(courseOf(game), signal);
        const { puzzles, done } = progress.current;
        progress.current = { puzzles: [...puzzles, ...found], done: done + 1 };
        report(progress.current);
      }
      return progress.current;
    },
    [games],
  );

  const title = t`Practise your mistakes`;
  const done = value?.done ?? 0;
  const more = error ?? (done < games.length ? t`Looking through your latest games…` : undefined);
  if (value?.puzzles.length) {
    const noteHelp = ({ course }: Puzzle) => logHelp(library, course.game.id, "hint");
    return (
      <Puzzles
        title={title}
        puzzles={value.puzzles}
        more={more}
        onRetryMore={error ? retry : undefined}
        onShow={noteHelp}
      />
    );
  }
  const count = games.length;
  const outcome =
    count === 0
      ? t`There is no past game to learn from yet.`
      : t`Nothing to practise: there is no mistake in your last ${plural(count, { one: "# finished game", other: "# finished games" })}.`;
  return (
    <Dialog title={title}>
      <p role="status">{more ?? outcome}</p>
      {error && <RetryButton onClick={retry} />}
      {!error && done < games.length && (
        <progress aria-label={t`Games reviewed`} max={games.length} value={done} />
      )}
    </Dialog>
  );
}
