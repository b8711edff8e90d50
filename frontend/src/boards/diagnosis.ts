/** Finds the real cause when a board lacks cards: it is another game, or one column is short. */
import { dealPosition, type Variant } from "../engine";
import type { BoardDraft } from "./draft";
import { BoardError, type BoardErrorCode, orBoardError } from "./errors";
import { type InputBoard, validateBoard } from "./validation";

const KLONDIKE_LENGTHS = [1, 2, 3, 4, 5, 6, 7];
const LACKS_CARDS: readonly BoardErrorCode[] = [
  "missing",
  "missing_unnamed",
  "foundations_needed",
  "column_count",
];

const klondikeError = () => new BoardError("unsupported_game", "Klondike");

/** `validateBoard` for a board that is meant to be whole, unlike one that is being set up. */
export function validateDraft(variant: Variant, draft: BoardDraft): InputBoard {
  const { columns, foundations } = draft;
  const hasKlondikeLengths = columns.map(({ length }) => length).join() === KLONDIKE_LENGTHS.join();
  const isKlondikeDeal =
    hasKlondikeLengths &&
    columns.every((slots) => slots.slice(0, -1).every(({ card }) => card === null));
  // Klondike's 24 cards in the stock could otherwise be taken for cards on the foundations.
  if (isKlondikeDeal && !foundations) throw klondikeError();
  const result = orBoardError(() => validateBoard(variant, draft));
  if (!(result instanceof BoardError)) return result;
  if (hasKlondikeLengths && LACKS_CARDS.includes(result.code)) throw klondikeError();
  if (result.code === "missing_unnamed") throw shortColumnError(variant, draft) ?? result;
  throw result;
}

/** The error for a board that is a fresh deal, except that one column has too few cards. */
function shortColumnError(variant: Variant, { columns, written }: BoardDraft): BoardError | null {
  const differences = dealPosition(variant, 1).columns.map(({ cards, down }, at) => {
    const slots = columns[at] ?? [];
    const extraDown = slots.filter(({ isDown }) => isDown).length - down;
    return { at, extraCards: slots.length - cards.length, extraDown };
  });
  const [only, another] = differences.filter((each) => each.extraCards || each.extraDown);
  if (!only || another) return null;
  const { at, extraCards, extraDown } = only;
  if (extraCards >= 0 || ![0, extraCards].includes(extraDown)) return null;
  const location = { line: written?.[at]?.at(-1)?.line, column: at + 1 };
  return new BoardError(extraDown ? "missing_face_down" : "missing_face_up", "", location);
}
