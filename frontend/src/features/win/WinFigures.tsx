import { plural, t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { analyseGame } from "../../game/analysed-games";
import { usePar } from "../../game/par";
import { helpUsedText } from "../../game/result";
import { isCleanWin } from "../../game/statistics";
import type { GameLibrary, SavedGame } from "../../sync/library";
import { formatDuration, formatNumber } from "../../ui/format";
import { useSearch } from "../practice";

interface Props {
  readonly game: SavedGame;
  readonly library: GameLibrary;
  /** True if a comparison with a friend already shows the moves, the time and the help. */
  readonly isCompared: boolean;
}

/** What the win took and how well it was played, with a line on each figure that needs one. */
export function WinFigures({ game, library, isCompared }: Props): JSX.Element {
  const analysis = useSearch((signal) => analyseGame(library, game, signal), [game.id]);
  const par = usePar(game, library.all());
  const { moves } = game.summary;
  const accuracy = analysis.value?.accuracy ?? null;
  const isAnalysing = !analysis.value && !analysis.error;
  return (
    <>
      <dl class="win-figures">
        {!isCompared && <Figure name={t`Moves`} value={formatNumber(moves)} />}
        {!isCompared && <Figure name={t`Time`} value={formatDuration(game.elapsedMs)} />}
        <Figure name={t`Accuracy`} value={isAnalysing ? "…" : formatNumber(accuracy)} />
      </dl>
      <div class="win-remarks">
        {!isCompared && (
          <p>{isCleanWin(game) ? t`A clean win, with no undo and no hint.` : helpUsedText(game)}</p>
        )}
        <p class="par">{par !== null && parText(par, moves)}</p>
        <p class="note">{t`Accuracy, from 0 to 100, is how closely your own moves agree with our hints.`}</p>
      </div>
    </>
  );
}

function parText(par: number, moves: number): string {
  return par === moves
    ? t`You made par: we know no shorter win.`
    : t`Par is ${plural(par, { one: "# move", other: "# moves" })}, the shortest win we know.`;
}

function Figure({ name, value }: { name: string; value: string }): JSX.Element {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
}
