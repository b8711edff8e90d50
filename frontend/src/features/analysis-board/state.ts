/**
 * The state of the analysis board, as pure functions: a main line, the variations that were tried
 * beside it, and a cursor. No function here ever shows a card that the player may not see.
 */
import { isSameMove, type Move, type Position, play, remainingMoves } from "../../engine";

export interface MoveSequence {
  readonly moves: readonly Move[];
  /** The position before each move, and after the last. */
  readonly positions: readonly Position[];
}

/** Moves that leave the main line after `from` of its moves. */
export interface Variation extends MoveSequence {
  readonly from: number;
}

export interface AnalysisState {
  readonly main: MoveSequence;
  /** No variation is the beginning of another. */
  readonly variations: readonly Variation[];
  /** How many moves of the main line lead to the cursor. */
  readonly moveIndex: number;
  /**
   * The variation that the cursor is in, and how many of its moves are made: at least one. Null
   * while the cursor is on the main line.
   */
  readonly variationCursor: { readonly variation: Variation; readonly depth: number } | null;
  /**
   * For each column, how many cards at its bottom must stay face down. Null if any may be shown.
   */
  readonly unseen: readonly number[] | null;
  /** Whether the cursor is stepping forward by itself. */
  readonly isPlaying: boolean;
}

export type UpdateAnalysis = (change: (state: AnalysisState) => AnalysisState) => void;

export function sequenceFrom(start: Position, moves: readonly Move[]): MoveSequence {
  const positions = [start];
  for (const move of moves) positions.push(play(positions.at(-1) as Position, move));
  return { moves, positions };
}

/** A main line that would show an unseen card is cut off before the move that does. */
export function startAnalysis(
  { moves, positions }: MoveSequence,
  moveIndex = 0,
  unseen: readonly number[] | null = null,
): AnalysisState {
  const firstHidden = positions.findIndex((position) => !mayShow({ unseen }, position));
  const length = firstHidden > 0 ? firstHidden - 1 : moves.length;
  const main = { moves: moves.slice(0, length), positions: positions.slice(0, length + 1) };
  const state = {
    main,
    variations: [],
    moveIndex: 0,
    variationCursor: null,
    unseen,
    isPlaying: false,
  };
  return goToMove(state, moveIndex);
}

export const mayShow = ({ unseen }: Pick<AnalysisState, "unseen">, position: Position): boolean =>
  position.columns.every(({ down }, column) => down >= (unseen?.[column] ?? 0));

/** The moves from the main line to the cursor. */
export const triedMoves = ({ variationCursor }: AnalysisState): readonly Move[] =>
  variationCursor ? variationCursor.variation.moves.slice(0, variationCursor.depth) : [];

/** The last tried move, if it is not made on the board because it would show an unseen card. */
export function withheldMove(state: AnalysisState): Move | undefined {
  if (!state.variationCursor) return undefined;
  const { variation, depth } = state.variationCursor;
  const isShown = mayShow(state, variation.positions[depth] as Position);
  return isShown ? undefined : variation.moves[depth - 1];
}

/** How many of the tried moves are made on the board. */
export const shownDepth = (state: AnalysisState): number =>
  (state.variationCursor?.depth ?? 0) - (withheldMove(state) ? 1 : 0);

export const shownPosition = (state: AnalysisState): Position =>
  (state.variationCursor
    ? state.variationCursor.variation.positions[shownDepth(state)]
    : state.main.positions[state.moveIndex]) as Position;

/** The move that a step forward makes. */
export const nextMove = ({ main, moveIndex, variationCursor }: AnalysisState): Move | undefined =>
  variationCursor ? variationCursor.variation.moves[variationCursor.depth] : main.moves[moveIndex];

export const canStepBack = ({ moveIndex, variationCursor }: AnalysisState): boolean =>
  variationCursor !== null || moveIndex > 0;

/** Goes to the main line's position after this many moves, or to its nearer end. */
export const goToMove = (state: AnalysisState, moveIndex: number): AnalysisState => ({
  ...state,
  moveIndex: Math.max(0, Math.min(state.main.moves.length, moveIndex)),
  variationCursor: null,
  isPlaying: false,
});

/** Goes to the position after `depth` moves of a variation. At 0 that is on the main line. */
export const goToVariation = (
  state: AnalysisState,
  variation: Variation,
  depth: number,
): AnalysisState => ({
  ...goToMove(state, variation.from),
  variationCursor: depth > 0 ? { variation, depth: Math.min(depth, variation.moves.length) } : null,
});

export const step = (state: AnalysisState, by: 1 | -1): AnalysisState =>
  state.variationCursor
    ? goToVariation(state, state.variationCursor.variation, state.variationCursor.depth + by)
    : goToMove(state, state.moveIndex + by);

export const leaveVariation = (state: AnalysisState): AnalysisState =>
  goToMove(state, state.moveIndex);

/** Makes a legal move in the shown position. The main line's own move starts no variation. */
export function tryMove(state: AnalysisState, move: Move): AnalysisState {
  const depth = shownDepth(state);
  const isMainMove = depth === 0 && isSameMove(move, state.main.moves[state.moveIndex]);
  if (isMainMove) return goToMove(state, state.moveIndex + 1);
  return enterVariation(state, [...triedMoves(state).slice(0, depth), move], depth + 1);
}

/**
 * Adds `moves` to the tried moves and starts playing them. They are cut off after the first one
 * that would show an unseen card, and that one is withheld.
 */
export function playOut(state: AnalysisState, moves: readonly Move[]): AnalysisState {
  if (moves.length === 0 || withheldMove(state)) return state;
  const tried = triedMoves(state);
  const entered = enterVariation(state, [...tried, ...moves], Math.max(1, tried.length));
  return { ...entered, isPlaying: nextMove(entered) !== undefined };
}

/** Keeps only the first `depth` tried moves, as the one variation, and goes to their end. */
export function keepTriedMoves(state: AnalysisState, depth: number): AnalysisState {
  const kept = triedMoves(state).slice(0, depth);
  const cleared = { ...leaveVariation(state), variations: [] };
  return kept.length > 0 ? enterVariation(cleared, kept, kept.length) : cleared;
}

export const allowUnseenCards = (state: AnalysisState): AnalysisState => ({
  ...state,
  unseen: null,
});

/** Starts stepping forward. At the end of the moves, it starts again from their beginning. */
export function startPlaying(state: AnalysisState): AnalysisState {
  const { variationCursor } = state;
  const rewound = variationCursor
    ? goToVariation(state, variationCursor.variation, 1)
    : goToMove(state, 0);
  const from = nextMove(state) ? state : rewound;
  return { ...from, isPlaying: nextMove(from) !== undefined };
}

export const stopPlaying = (state: AnalysisState): AnalysisState => ({
  ...state,
  isPlaying: false,
});

/** One step of playing, which stops by itself after the last move. */
export function playNextMove(state: AnalysisState): AnalysisState {
  if (!state.isPlaying) return state;
  const next = step(state, 1);
  return { ...next, isPlaying: nextMove(next) !== undefined };
}

/** Finds or adds the variation that begins with `moves` at the cursor's place in the main line. */
function enterVariation(
  state: AnalysisState,
  moves: readonly Move[],
  depth: number,
): AnalysisState {
  const from = state.moveIndex;
  const { positions } = sequenceFrom(state.main.positions[from] as Position, moves);
  const firstHidden = positions.findIndex((position) => !mayShow(state, position));
  const length = firstHidden < 0 ? moves.length : firstHidden;
  const added = { from, moves: moves.slice(0, length), positions: positions.slice(0, length + 1) };
  const beginsWith = (whole: Variation, part: Variation) =>
    whole.from === part.from && remainingMoves(whole.moves, part.moves) !== null;

  const known = state.variations.find((variation) => beginsWith(variation, added));
  if (known) return goToVariation(state, known, depth);
  const others = state.variations.filter((variation) => !beginsWith(added, variation));
  return goToVariation({ ...state, variations: [...others, added] }, added, depth);
}
