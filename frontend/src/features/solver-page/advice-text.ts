/** The sentences in which the solver page gives its verdict. */
import { plural, t } from "@lingui/core/macro";
import { type InputBoard, isFullyKnown, type TakeBackRule } from "../../boards";
import type { Variant } from "../../engine";
import { gameName } from "../../language/games";
import { formatPercent } from "../../ui/format";
import type { PositionAdvice } from "./advice";
import { hasTakeBack } from "./verdict";

/** An estimate is no proof, so it is never shown as 0%. */
const MIN_SHOWN_CHANCE = 0.001;

export function verdictHeading({ kind, moves, chance = 0 }: PositionAdvice): string {
  const count = moves.length;
  switch (kind) {
    case "winnable":
      return count === 0
        ? t`Every card is home.`
        : plural(count, { one: "This can be won in # move", other: "This can be won in # moves" });
    case "unwinnable":
      return t`This cannot be won`;
    case "unknown":
    case "no plan":
      return t`Not sure`;
    case "plan":
      return t`Chance of winning: ${{ chance: formatPercent(Math.max(chance, MIN_SHOWN_CHANCE)) }}`;
  }
}

export function verdictExplanation({ kind, moves }: PositionAdvice, board: InputBoard): string {
  const count = moves.length;
  switch (kind) {
    case "winnable":
      return count === 0 ? "" : t`Step through the win, or try moves of your own.`;
    case "unwinnable":
      return isFullyKnown(board)
        ? t`The solver proved that there is no way to win it.`
        : t`That is proven, whatever the unknown cards are.`;
    case "unknown":
      return t`The solver reached its limit before it could tell whether this can be won.`;
    case "no plan":
      return t`No useful move was found.`;
    case "plan":
      return plural(count, {
        one: "This is an estimate, for play without Undo. The best plan turns a card over in # move.",
        other:
          "This is an estimate, for play without Undo. The best plan turns a card over in # moves.",
      });
  }
}

/** Empty unless take-backs matter to the advice. */
export function takeBackWarning(advice: PositionAdvice, board: InputBoard): string {
  const { kind, moves, needsTakeBack } = advice;
  if (!needsTakeBack) {
    return hasTakeBack(moves) ? t`These moves take a card back from a foundation.` : "";
  }
  if (kind !== "unwinnable")
    return t`There is no win without taking a card back from a foundation.`;
  return isFullyKnown(board)
    ? t`It could be won if cards could come back from the foundations.`
    : t`Another card could be turned over if cards could come back from the foundations.`;
}

/** Names the game whose rules the verdict used. */
export function rulesSentence({ key }: Variant, rule: TakeBackRule): string {
  const game = gameName(key);
  switch (rule) {
    case "allowed":
      return t`By the rules of ${game}.`;
    case "no-take-backs":
      return t`By the rules of ${game}, except that no card comes back from a foundation.`;
    case "kpatience":
      return t`By the rules of ${game} in KPatience, where no card comes back from a foundation.`;
  }
}
