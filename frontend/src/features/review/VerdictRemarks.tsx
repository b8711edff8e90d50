import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import type { Move, Position } from "../../engine";
import type { PostponeReason, RetryVerdict } from "../../search";
import { formatPercent } from "../../ui/format";
import { chanceChangeText, faultText, planText, playedInGameText, sentences } from "./messages";
import type { Puzzle } from "./puzzle";

interface Props {
  readonly puzzle: Puzzle;
  readonly verdict: RetryVerdict;
}

/**
 * What Try again says of an answer, and why. A lesson's puzzle is judged with every card known, so
 * it quotes no chances, which come from the cards seen and could point the other way.
 */
export function VerdictRemarks({ puzzle, verdict }: Props): JSX.Element {
  const { reviewed, moveIndex } = puzzle;
  const mustWin = puzzle.winningLine !== undefined;
  const chanceChange = chanceChangeText(verdict.chance, verdict.after);
  switch (verdict.kind) {
    case "right": {
      const position = reviewed.positions[moveIndex] as Position;
      const played = playedInGameText(position, reviewed.moves[moveIndex] as Move);
      return (
        <>
          <h3 class="solved">{mustWin ? t`Yes, that move wins` : t`Yes, that is better`}</h3>
          <p class="better">{sentences(planText(verdict.plan), !mustWin && chanceChange)}</p>
          <p class="played">{sentences(played, faultText(verdict.avoided))}</p>
        </>
      );
    }
    case "wrong": {
      const isVisibleFall = formatPercent(verdict.chance) !== formatPercent(verdict.after);
      const outcome = mustWin
        ? t`The game could not be won after that.`
        : isVisibleFall && chanceChange;
      return (
        <>
          <h3>
            {verdict.isPlayedMove ? t`No, that is the move that you played` : t`No, not that one`}
          </h3>
          <p class="tried">
            {sentences(faultText(verdict.reason), outcome) || t`There is a better move.`}
          </p>
        </>
      );
    }
    case "postponed":
      return (
        <>
          <h3>{t`That decides nothing yet`}</h3>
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

function postponedText(reason: PostponeReason): string {
  switch (reason) {
    case "reversible":
      return t`That card can go straight back.`;
    case "safe":
      return t`Sending that card home does no harm.`;
    case "prepares":
      return t`It is a good first step, and the move that matters is still to come.`;
    case "choice-stands":
      return t`You still have the same choice to make.`;
  }
}
