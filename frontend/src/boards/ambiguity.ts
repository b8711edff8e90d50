/** Chooses among the ways to read a board. If two are legal positions, the board is refused. */
import { makeCard, suitOf, type Variant } from "../engine";
import { rankLetterOf } from "./card-names";
import { validateDraft } from "./diagnosis";
import type { BoardDraft } from "./draft";
import { BoardError, type BoardErrorCode, orBoardError } from "./errors";
import type { InputBoard } from "./validation";

const [ACE, QUEEN] = [1, 12];
/** These errors are what a board gives when it is read in the wrong direction. */
const WRONG_DIRECTION: readonly BoardErrorCode[] = ["down_on_top", "gap"];

export interface Interpretation {
  readonly parse: () => BoardDraft;
  /** The code of the error if both this interpretation and an earlier one are legal. */
  readonly ambiguity?: BoardErrorCode;
}

/** The error for text that is several legal positions. A screen may ask which one is meant. */
export class AmbiguousBoardError extends BoardError {
  constructor(
    { code, value, location }: BoardError,
    readonly boards: readonly InputBoard[],
  ) {
    super(code, value, location);
  }
}

/** Throws a `BoardError` if no interpretation is legal, or if two legal ones differ. */
export function onlyLegalBoard(
  variant: Variant,
  interpretations: readonly Interpretation[],
): InputBoard {
  const boards: InputBoard[] = [];
  const errors: BoardError[] = [];
  let ambiguity: BoardError | undefined;
  for (const { parse, ambiguity: code = "ambiguous_direction" } of interpretations) {
    const parsed = orBoardError(parse);
    if (parsed instanceof BoardError) {
      errors.push(parsed);
      continue;
    }
    for (const { draft, letterError } of draftsByLetterMeaning(parsed)) {
      const board = orBoardError(() => validateDraft(variant, draft));
      if (board instanceof BoardError) errors.push(board);
      else if (!boards.some((other) => haveSameCards(board, other))) {
        boards.push(board);
        if (boards.length > 1) ambiguity = letterError ?? new BoardError(code);
      }
    }
  }
  if (ambiguity) throw new AmbiguousBoardError(ambiguity, boards);
  if (boards[0]) return boards[0];
  throw errors.find(({ code }) => !WRONG_DIRECTION.includes(code)) ?? errors[0];
}

const haveSameCards = (a: InputBoard, b: InputBoard): boolean =>
  JSON.stringify(a.columns) === JSON.stringify(b.columns);

/** The draft, and a second if a letter has two meanings, with the error if both are legal. */
function draftsByLetterMeaning(
  draft: BoardDraft,
): { draft: BoardDraft; letterError?: BoardError }[] {
  const { written = [] } = draft;
  const letters = written.map((cards) => cards.map(({ text }) => rankLetterOf(text)));
  const meaning = secondMeaning(new Set(letters.flat()));
  if (!meaning) return [{ draft }];
  const columns = draft.columns.map((slots, column) =>
    slots.map(({ card, isDown }, at) => {
      const isDoubtful = card !== null && letters[column]?.[at] === meaning.letter;
      return { card: isDoubtful ? makeCard(meaning.rank, suitOf(card)) : card, isDown };
    }),
  );
  const at = letters.findIndex((column) => column.includes(meaning.letter));
  const first = written[at]?.find(({ text }) => rankLetterOf(text) === meaning.letter);
  const location = { line: first?.line, column: at + 1 };
  const letterError = new BoardError("ambiguous_letter", first?.text, location);
  return [{ draft }, { draft: { ...draft, columns }, letterError }];
}

/** A letter that may mean another rank on a board with these letters, and that rank. */
function secondMeaning(letters: ReadonlySet<string>): { letter: string; rank: number } | null {
  // The Russian letter for the Ace looks just like the T that means ten.
  const isRussian = /\P{ASCII}/u.test([...letters].join(""));
  if (letters.has("T") && isRussian) return { letter: "T", rank: ACE };
  // V is the French Jack, but the Dutch Queen.
  const rulesOutDutch = [..."QDR"].some((letter) => letters.has(letter));
  return letters.has("V") && !rulesOutDutch ? { letter: "V", rank: QUEEN } : null;
}
