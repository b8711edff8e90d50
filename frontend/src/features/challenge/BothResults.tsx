import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { type GameResult, resultOf } from "../../game/result";
import { isWonGame } from "../../sync/core/record";
import type { SavedGame } from "../../sync/library";
import { formatDuration, formatNumber } from "../../ui/format";
import "./challenge.css";

interface Props {
  readonly game: SavedGame;
  /** Whether the game has come to a dead end, which its summary does not always show. */
  readonly isStuck?: boolean;
  readonly friend: GameResult;
}

interface Measure {
  readonly name: string;
  /** The lower value is the better one. */
  readonly value: (result: GameResult) => number;
  readonly text?: (result: GameResult) => string;
}

/** The player's result beside the friend's. If both won, the better figure of each row is marked. */
export function BothResults({ game, isStuck = false, friend }: Props): JSX.Element {
  const own = resultOf(game);
  const measures: Measure[] = [
    { name: t`Moves`, value: ({ moves }) => moves },
    {
      name: t`Time`,
      value: ({ elapsedMs }) => Math.floor(elapsedMs / 1000),
      text: ({ elapsedMs }) => formatDuration(elapsedMs),
    },
    { name: t({ message: "Hints", context: "number used" }), value: ({ hints }) => hints },
  ];
  const undos: Measure = {
    name: t({ message: "Undos", context: "number used" }),
    value: undosOf,
    text: (result) => (result.hasUncountedUndos ? t`many undos` : formatNumber(result.undos)),
  };
  const peeks: Measure = {
    name: t`Face-down cards seen`,
    value: (result) => Math.min(result.peeks, 1),
    text: (result) => (result.peeks > 0 ? t`Yes` : t`No`),
  };
  const usedByEither = [undos, peeks].filter(({ value }) => value(own) + value(friend) > 0);

  const cell = ({ value, text }: Measure, result: GameResult, other: GameResult) => {
    const shown = text?.(result) ?? formatNumber(value(result));
    const isBetter = isWonGame(game) && value(result) < value(other);
    return <td>{isBetter ? <mark>{shown}</mark> : shown}</td>;
  };
  return (
    <table class="both-results" aria-label={t`Both results`}>
      <thead>
        <tr>
          <td />
          <th scope="col">{t`You`}</th>
          <th scope="col">{t`Your friend`}</th>
        </tr>
      </thead>
      <tbody>
        {!isWonGame(game) && (
          <tr class="outcome">
            <th scope="row">{t`Result`}</th>
            <td>{unwonText(game, isStuck)}</td>
            <td>{t({ message: "Won", context: "result of a challenge" })}</td>
          </tr>
        )}
        {[...measures, ...usedByEither].map((measure) => (
          <tr key={measure.name}>
            <th scope="row">{measure.name}</th>
            {cell(measure, own, friend)}
            {cell(measure, friend, own)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const undosOf = ({ undos, hasUncountedUndos }: GameResult): number =>
  hasUncountedUndos ? Number.POSITIVE_INFINITY : undos;

function unwonText({ summary }: SavedGame, isStuck: boolean): string {
  if (summary.status === "resigned")
    return t({ message: "Given up", context: "result of a challenge" });
  return isStuck || summary.status === "lost"
    ? t({ message: "Stuck", context: "result of a challenge" })
    : t({ message: "Not finished", context: "result of a challenge" });
}
