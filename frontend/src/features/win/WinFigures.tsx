import { t } from "@lingui/core/macro";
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

/**
 * What the win took and how well it was played. The par and the accuracy arrive a moment later, in
 * places that are kept for them, so that no button moves.
 */
export function WinFigures({ game, library, isCompared }: Props): JSX.Element {
  const analysis = useSearch((signal) => analyseGame(library, game, signal), [game.id]);
  const accuracy = analysis.error ? null : analysis.value?.accuracy;
  const par = usePar(game, library.all());
  const help = isCleanWin(game) ? t`A win without help: no undo and no hint.` : helpUsedText(game);
  return (
    <>
      <dl class="win-figures">
        {!isCompared && <Figure name={t`Time`} value={formatDuration(game.elapsedMs)} />}
        {!isCompared && <Figure name={t`Moves`} value={formatNumber(game.summary.moves)} />}
        <Figure
          name={t({ message: "Par", comment: "The fewest moves known to win the deal. Short." })}
          value={awaitedNumber(par)}
        />
        <Figure name={t`Accuracy`} value={awaitedNumber(accuracy)} />
      </dl>
      {!isCompared && <p>{help}</p>}
    </>
  );
}

/** Undefined stands for a figure that is still being worked out, and null for one that has no value. */
const awaitedNumber = (value: number | null | undefined): string =>
  value === undefined ? "…" : formatNumber(value);

function Figure({ name, value }: { name: string; value: string }): JSX.Element {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
}
