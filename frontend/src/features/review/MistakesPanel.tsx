import { plural, t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { logHelp } from "../../game/help-log";
import { playedGames } from "../../game/statistics";
import { Dialog } from "../../ui/Dialog";
import { useSearch } from "../practice";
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
  const { value, error } = useSearch<{ puzzles: Puzzle[]; done: number }>(
    async (signal, report) => {
      let puzzles: Puzzle[] = [];
      for (const [index, game] of games.entries()) {
        puzzles = [...puzzles, ...(await findMistakes(courseOf(game), signal))];
        report({ puzzles, done: index + 1 });
      }
      return { puzzles, done: games.length };
    },
    [games],
  );

  const title = t`Practise your mistakes`;
  const done = value?.done ?? 0;
  const more = error ?? (done < games.length ? t`Looking through your latest games…` : undefined);
  if (value?.puzzles.length) {
    const noteHelp = ({ course }: Puzzle) => logHelp(library, course.game.id, "hint");
    return <Puzzles title={title} puzzles={value.puzzles} more={more} onShow={noteHelp} />;
  }
  const count = games.length;
  const outcome =
    count === 0
      ? t`There is no past game to learn from yet.`
      : t`Nothing to practise: there is no mistake in your last ${plural(count, { one: "# finished game", other: "# finished games" })}.`;
  return (
    <Dialog title={title}>
      <p role="status">{more ?? outcome}</p>
      {done < games.length && (
        <progress aria-label={t`Games reviewed`} max={games.length} value={done} />
      )}
    </Dialog>
  );
}
