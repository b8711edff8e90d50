import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { hiddenCount, type Move, type Position, play } from "../../engine";
import type { PostponeReason, RetryVerdict } from "../../search";
import { formatPercent } from "../../ui/format";
import {
  chanceChangeText,
  faultText,
  planText,
  playedInGameText,
  sentences,
  triedText,
} from "./messages";
import type { Puzzle } from "./puzzle";

interface Props {
  readonly puzzle: Puzzle;
  /** The moves that the player tried. The verdict is on the last of them. */
  readonly answer: readonly Move[];
  readonly verdict: RetryVerdict;
}

/**
 * What Try again says of an answer, and why. A lesson's puzzle is judged with every card known, so
 * it quotes no chances, which come from the cards seen and could point the other way.
 */
export function VerdictRemarks({ puzzle, answer, verdict }: Props): JSX.Element {
  const { reviewed, moveIndex } = puzzle;
  const mustWin = puzzle.winningLine !== undefined;
  const position = reviewed.positions[moveIndex] as Position;
  const tried = triedText(answer.slice(0, -1).reduce(play, position), answer.at(-1) as Move);
  switch (verdict.kind) {
    case "right": {
      const comparison = !mustWin && comparisonText(verdict.after, puzzle.afterPlayed);
      const played = playedInGameText(position, reviewed.moves[moveIndex] as Move);
      return (
        <>
          <h3 class="solved">{mustWin ? t`Yes, that move wins` : t`Yes, that is better`}</h3>
          <p class="better">{sentences(tried, planText(verdict.plan), comparison)}</p>
          <p class="played">{sentences(played, faultText(verdict.avoided))}</p>
        </>
      );
    }
    case "wrong": {
      const isVisibleFall = formatPercent(verdict.chance) !== formatPercent(verdict.after);
      const outcome = mustWin
        ? noWinText(position)
        : isVisibleFall && chanceChangeText(verdict.chance, verdict.after);
      return (
        <>
          <h3>
            {verdict.isPlayedMove ? t`No, that is the move that you played` : t`No, not that one`}
          </h3>
          <p class="tried">
            {sentences(
              tried,
              sentences(faultText(verdict.reason), outcome) || t`There is a better move.`,
            )}
          </p>
        </>
      );
    }
    case "postponed":
      return (
        <>
          <h3>
            {verdict.reason === "prepares"
              ? t`You are on the right track`
              : t`That decides nothing yet`}
          </h3>
          <p>
            {sentences(
              postponedText(verdict.reason),
              verdict.isKept
                ? t`Play on.`
                : t`It is taken back, since it turns a card over. Try another move.`,
            )}
          </p>
        </>
      );
    case "unsure":
      return <p>{t`The solver could not tell whether that move wins. Try another.`}</p>;
  }
}

/** Compares a right answer with the game's move, unless the two chances look the same. */
function comparisonText(afterAnswer: number, afterPlayed: number): string {
  const [chance, played] = [formatPercent(afterAnswer), formatPercent(afterPlayed)];
  return chance === played
    ? ""
    : t`With it, your chance is ${chance}. Your move in the game gave ${played}.`;
}

/** The same move may be a good one by the cards seen, so this says what it was judged by. */
const noWinText = (position: Position): string =>
  hiddenCount(position) > 0
    ? t`With the face-down cards as they lay, the game could not be won after that.`
    : t`The game could not be won after that.`;

function postponedText(reason: PostponeReason): string {
  switch (reason) {
    case "reversible":
      return t`That card can be moved straight back, so nothing has changed.`;
    case "safe":
      return t`Sending that card home does no harm.`;
    case "prepares":
      return t`It is a good first step, and the move that matters is still to come.`;
    case "choice-stands":
      return t`You still have the same choice to make.`;
  }
}
