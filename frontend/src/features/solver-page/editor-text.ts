/** What the editor says about a position that is being entered. */
import { plural, t } from "@lingui/core/macro";
import { BoardError, type InputBoard } from "../../boards";
import {
  boardOrError,
  type EditorCursor,
  isBlank,
  leftToPlace,
  unnamedFaceUpCard,
} from "./editing";
import { boardErrorMessage } from "./error-text";

/** What is left to do before the position can be solved. */
export function progressMessage(board: InputBoard): string {
  if (isBlank(board)) return t`Tap a rank, then a suit, for each face-up card.`;
  const checked = boardOrError(board);
  if (!(checked instanceof BoardError)) return t`Every card has its place.`;
  const unnamed = unnamedFaceUpCard(board);
  if (unnamed) return unnamedCardQuestion(unnamed);
  const left = leftToPlace(board);
  // By the last column, the foundations may have scrolled out of sight, and are easily forgotten.
  const isEveryColumnBegun = board.columns.every((slots) => !slots.at(-1)?.isDown);
  const areFoundationsEmpty = board.foundations.every((height) => height === 0);
  if (left > 0 && isEveryColumnBegun && areFoundationsEmpty) {
    return plural(left, {
      one: "# card to go, counting any on the foundations.",
      other: "# cards to go, counting any on the foundations.",
    });
  }
  if (left > 0) return plural(left, { one: "# card to go.", other: "# cards to go." });
  return left === 0 ? boardErrorMessage(checked, board.variant) : miscountMessage(left);
}

export const unnamedCardQuestion = ({ pile }: EditorCursor): string =>
  t`Which card belongs in column ${{ column: pile + 1 }} instead?`;

/** `left` is the number of cards still to be placed. It is negative if there are too many. */
export const miscountMessage = (left: number): string => {
  const extra = -left;
  return left > 0
    ? plural(left, {
        one: "# card is missing. Check the foundations and the face-down cards too.",
        other: "# cards are missing. Check the foundations and the face-down cards too.",
      })
    : plural(extra, {
        one: "# card too many. Check how many are face down.",
        other: "# cards too many. Check how many are face down.",
      });
};
