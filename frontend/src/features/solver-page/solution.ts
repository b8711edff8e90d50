/**
 * Converts between the solver page's state and the analysis board's, and has the changes that a
 * player can make while a solution is shown.
 */
import { BoardError, boardOf, formatPosition, type InputBoard, positionOf } from "../../boards";
import {
  formatEntry,
  isSameMove,
  isWon,
  type Move,
  type Position,
  parseMove,
  play,
  RuleError,
  withoutTakeBacks,
} from "../../engine";
import {
  type AnalysisState,
  goToMove,
  goToVariation,
  type MoveSequence,
  mayShow,
  nextMove,
  shownPosition,
  step,
  triedMoves,
  type Variation,
} from "../analysis-board";
import { boardOrError, type EditorCursor, slotsOf } from "./editing";
import { boardIn, editingState, NO_MOVES, type SolverPageState } from "./page-state";

/** The list of moves keeps this many variations. Undo still brings an older one back. */
const MAX_VARIATIONS = 8;

/** A move that waits for the player to name the card that it turns over. */
export interface TurnedCardRequest {
  readonly move: Move;
  /** Where that card lies. */
  readonly at: EditorCursor;
}

export interface ShownSolution {
  /** While there is a `question`, the cursor stands before its move. */
  readonly analysis: AnalysisState;
  /** The position at the cursor. Its unknown cards are placeholders, which must not be shown. */
  readonly position: Position;
  /** The same position, with its unknown cards left unknown. */
  readonly board: InputBoard;
  readonly question: TurnedCardRequest | null;
}

/** For each column, how many cards lie at or beneath its highest unknown card. */
export const unseenCounts = ({ columns }: InputBoard): number[] =>
  columns.map((slots) => slots.map(({ card }) => card).lastIndexOf(null) + 1);

/** The board after moves from `start`. The face-down cards have not moved, so they are copied. */
export function boardAfterMoves(start: InputBoard, reached: Position): InputBoard {
  const after = boardOf(reached);
  const columns = after.columns.map((slots, pile) =>
    slots.map((slot, index) => (slot.isDown ? (slotsOf(start, pile)[index] ?? slot) : slot)),
  );
  return { ...after, variant: start.variant, columns };
}

/**
 * Works out what is shown for `state`. `suggested` is the advice at the cursor. It is listed too if no other
 * move comes next.
 */
export function shownSolutionOf(
  state: SolverPageState,
  suggested: readonly Move[] = [],
): ShownSolution {
  const start = boardIn(state);
  const listed = toAnalysis(state);
  const { main, moveIndex, variationCursor } = listed;
  const reached = variationCursor
    ? variationCursor.variation.positions[variationCursor.depth]
    : main.positions[moveIndex];
  const isAsking = !mayShow(listed, reached as Position);
  const analysis = isAsking ? step(listed, -1) : withSuggestion(state, listed, suggested);
  const position = shownPosition(analysis);
  const board = boardAfterMoves(start, position);
  const move = movesToCursor(listed).at(-1);
  if (!isAsking || !move || move.kind === "fromFoundation") {
    return { analysis, position, board, question: null };
  }
  const at = { pile: move.source, index: (position.columns[move.source]?.down ?? 0) - 1 };
  return { analysis, position, board, question: { move, at } };
}

export const isAskingForCard = (state: SolverPageState): boolean =>
  state.solution !== null && shownSolutionOf(state).question !== null;

/** The listed moves that come after the cursor. */
export const movesAfterCursor = (analysis: AnalysisState): readonly Move[] =>
  analysis.variationCursor
    ? analysis.variationCursor.variation.moves.slice(analysis.variationCursor.depth)
    : analysis.main.moves.slice(analysis.moveIndex);

/** Applies a change of the analysis board, such as a step or a tried move, to the page's state. */
export function withAnalysisChange(
  state: SolverPageState,
  suggested: readonly Move[],
  change: (analysis: AnalysisState) => AnalysisState,
): SolverPageState {
  const before = shownSolutionOf(state, suggested).analysis;
  const after = change(before);
  const path = movesToCursor(after);
  if (notationOf(path) === notationOf(movesToCursor(before))) return state;

  // The main line keeps the advice that was added to it. A variation keeps only the moves that were
  // made, or each move that is tried would add a whole win to the list.
  const { main, variations } = toAnalysis(state);
  const pathLine = notationOf(path);
  const shownMain = notationOf(before.main.moves);
  const mainLine = beginsWith(pathLine, shownMain) ? pathLine : shownMain;
  const earlier = variations.map(({ from, moves }) =>
    notationOf([...main.moves.slice(0, from), ...moves]),
  );
  const isListed = [mainLine, ...earlier].some((line) => beginsWith(line, pathLine));
  const others = isListed
    ? earlier
    : [...earlier.filter((line) => !beginsWith(pathLine, line)), pathLine];
  const lines = [mainLine, ...others.slice(-MAX_VARIATIONS)];

  // Two variations may share their first moves. The cursor stays in the one that it is in.
  const variation = after.variationCursor?.variation;
  const wholeLine = variation && notationOf([...path, ...movesAfterCursor(after)]);
  const sameLine = wholeLine ? lines.indexOf(wholeLine) : -1;
  const lineIndex =
    sameLine >= 0 ? sameLine : lines.findIndex((line) => beginsWith(line, pathLine));
  return { ...state, solution: { lines, lineIndex, movesMade: path.length } };
}

/** Changes cards that are face down at the cursor, and keeps the moves. Null if that is impossible. */
export function withStartBoard(state: SolverPageState, start: InputBoard): SolverPageState | null {
  const checked = boardOrError(start);
  return checked instanceof BoardError ? null : { ...state, cards: formatPosition(checked) };
}

/** The editor, showing the position at the cursor, or the start if no card is left there to edit. */
export function editShownPosition(state: SolverPageState): SolverPageState {
  if (!state.solution) return state;
  const { position, board } = shownSolutionOf(state);
  return editingState(isWon(position) ? boardIn(state) : board, state.rule);
}

/** Turns take-backs on or off. Without them, each line ends before its first take-back. */
export const withTakeBacks = (state: SolverPageState, areAllowed: boolean): SolverPageState => ({
  ...state,
  rule: areAllowed ? "allowed" : "no-take-backs",
});

const notationOf = (moves: readonly Move[]): string => moves.map(formatEntry).join(" ");

const beginsWith = (line: string, part: string): boolean =>
  part === "" || `${line} `.startsWith(`${part} `);

const movesToCursor = (analysis: AnalysisState): Move[] => [
  ...analysis.main.moves.slice(0, analysis.moveIndex),
  ...triedMoves(analysis),
];

function withSuggestion(
  state: SolverPageState,
  listed: AnalysisState,
  suggested: readonly Move[],
): AnalysisState {
  if (suggested.length === 0 || nextMove(listed)) return listed;
  const { lines, lineIndex } = state.solution ?? NO_MOVES;
  const made = movesToCursor(listed);
  const extendedIndex = listed.variationCursor ? lineIndex : 0;
  const extended = lines.map((line, index) =>
    index === extendedIndex ? notationOf([...made, ...suggested]) : line,
  );
  const solution = { lines: extended, lineIndex: extendedIndex, movesMade: made.length };
  return toAnalysis({ ...state, solution });
}

function toAnalysis(state: SolverPageState): AnalysisState {
  const { lines, lineIndex, movesMade } = state.solution ?? NO_MOVES;
  const board = boardIn(state);
  const variant = state.rule === "allowed" ? board.variant : withoutTakeBacks(board.variant);
  const start = { ...positionOf(board), variant };
  const unseen = unseenCounts(board);
  const sequences = lines.map((line) => playablePart(start, line, unseen));
  const main = sequences[0] as MoveSequence;
  const branches = sequences.map((sequence) => branchOff(main, sequence));
  const variations = branches.filter(({ moves }) => moves.length > 0);
  const atStart = {
    main,
    variations,
    moveIndex: 0,
    variationCursor: null,
    unseen,
    isPlaying: false,
  };

  const branch = branches[lineIndex] as Variation;
  const depth = Math.min(movesMade - branch.from, branch.moves.length);
  return depth > 0
    ? goToVariation(atStart, branch, depth)
    : goToMove(atStart, Math.min(movesMade, branch.from));
}

/**
 * Plays a line up to its first illegal move, such as a take-back that is now forbidden. It also ends
 * with a move that turns an unknown card over, since nothing after that can be known.
 */
function playablePart(start: Position, line: string, unseen: readonly number[]): MoveSequence {
  const moves: Move[] = [];
  const positions = [start];
  try {
    for (const text of line.match(/\S+/g) ?? []) {
      const position = positions.at(-1) as Position;
      if (!mayShow({ unseen }, position)) break;
      const move = parseMove(text);
      positions.push(play(position, move));
      moves.push(move);
    }
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
  }
  return { moves, positions };
}

/** The part of `line` that is left once it parts from `main`. It has no moves if it never does. */
function branchOff(main: MoveSequence, line: MoveSequence): Variation {
  const firstOther = line.moves.findIndex((move, index) => !isSameMove(move, main.moves[index]));
  const from = firstOther < 0 ? line.moves.length : firstOther;
  return { from, moves: line.moves.slice(from), positions: line.positions.slice(from) };
}
