/**
 * What the solver page shows at one moment, and the pure functions that lead from one such state to
 * the next. A state is plain text and numbers, so that hundreds of them can be stored for Undo.
 */
import {
  BoardError,
  formatPosition,
  type InputBoard,
  parsePosition,
  type TakeBackRule,
} from "../../boards";
import { boardOrError } from "./editing";

/** The moves that are listed on the analysis board, and its cursor. */
export interface SolutionLines {
  /** Each line is moves from the start, in notation, with spaces between. The main line is first. */
  readonly lines: readonly string[];
  /** The index of the line that the cursor is in. */
  readonly lineIndex: number;
  /** How many moves of that line lead to the cursor. */
  readonly movesMade: number;
}

export interface SolverPageState {
  /**
   * The board, as `formatPosition` writes it. While solving, this is the position at the start. A
   * face-down card never moves, so a card that is named as it turns over is written in here too.
   */
  readonly cards: string;
  readonly rule: TakeBackRule;
  /** Null while the editor is shown. */
  readonly solution: SolutionLines | null;
}

export const NO_MOVES: SolutionLines = { lines: [""], lineIndex: 0, movesMade: 0 };

export const boardIn = ({ cards }: SolverPageState): InputBoard => parsePosition(cards);

/** The editor, showing `board`. The rule is adapted if it makes no sense for the board's game. */
export function editingState(board: InputBoard, wanted: TakeBackRule): SolverPageState {
  const { key, allowsTakeBack } = board.variant;
  // Yukon is the only one of our games that KPatience has.
  const rule = wanted === "kpatience" && key !== "yukon" ? "no-take-backs" : wanted;
  return { cards: formatPosition(board), rule: allowsTakeBack ? rule : "allowed", solution: null };
}

/** The start of a solution if `board` is a possible position, and otherwise the editor. */
export function solvingState(board: InputBoard, rule: TakeBackRule): SolverPageState {
  const checked = boardOrError(board);
  if (checked instanceof BoardError) return editingState(board, rule);
  return { ...editingState(checked, rule), solution: NO_MOVES };
}

export const isSameState = (one: SolverPageState, other: SolverPageState): boolean =>
  one.cards === other.cards &&
  one.rule === other.rule &&
  one.solution?.lineIndex === other.solution?.lineIndex &&
  one.solution?.movesMade === other.solution?.movesMade &&
  one.solution?.lines.join() === other.solution?.lines.join();
