/**
 * Views: what is known of a position. The searches are given views and never a `Position`, so a
 * hint or a review cannot use a card that the player has not seen.
 */
import {
  type Card,
  type Entry,
  type Move,
  type Position,
  parseEntry,
  play,
  VARIANTS,
  type Variant,
  type VariantKey,
  withoutTakeBacks,
} from "../engine";

export interface ColumnView {
  /** How many cards at the bottom of the column have never been seen. */
  readonly down: number;
  /**
   * Face-down cards that are known, for example after an undo. They lie on the unseen ones, bottom
   * first.
   */
  readonly known: readonly Card[];
  readonly up: readonly Card[];
}

/** Names the rules of a view. `viewRulesOf` and `variantOfView` convert from and to a `Variant`. */
export interface ViewRules {
  readonly variant: VariantKey;
  /** Present only if the game normally allows take-backs, and this position does not. */
  readonly forbidsTakeBacks?: true;
}

export const viewRulesOf = ({ key, allowsTakeBack }: Variant): ViewRules =>
  VARIANTS[key].allowsTakeBack && !allowsTakeBack
    ? { variant: key, forbidsTakeBacks: true }
    : { variant: key };

export const variantOfView = ({ variant, forbidsTakeBacks }: ViewRules): Variant =>
  forbidsTakeBacks ? withoutTakeBacks(VARIANTS[variant]) : VARIANTS[variant];

/** What is known of one position. */
export interface PositionView extends ViewRules {
  /** Cards are numbered below 52 here, so the two copies from two decks are equal. */
  readonly columns: readonly ColumnView[];
  /** The height of each foundation, in the order of `Position.foundations`. */
  readonly foundations: readonly number[];
}

/** A game's line, with a view before each move and one after the last. */
export interface ViewedLine {
  readonly line: readonly Move[];
  readonly views: readonly PositionView[];
}

/** By default every face-down card is unseen. `unseen` gives another number for each column. */
export const viewOf = (position: Position, unseen?: readonly number[]): PositionView => ({
  ...viewRulesOf(position.variant),
  columns: position.columns.map(({ cards, down }, column) => {
    const faces = cards.map((card) => card % 52);
    const unseenCount = unseen?.[column] ?? down;
    return { down: unseenCount, known: faces.slice(unseenCount, down), up: faces.slice(down) };
  }),
  foundations: position.foundations.map((pile) => pile.length),
});

/** A view with every card known. Only the solver may be given one. */
export const fullViewOf = (position: Position): PositionView =>
  viewOf(
    position,
    position.columns.map(() => 0),
  );

export function positionsAlong(start: Position, line: readonly Move[]): Position[] {
  const positions = [start];
  for (const move of line) positions.push(play(positions.at(-1) as Position, move));
  return positions;
}

/** A game with only those face-down cards known that its log has shown. For the review. */
export interface SeenGame {
  readonly start: PositionView;
  readonly log: readonly Entry[];
}

/** Throws a `RuleError` if a move of the log is illegal. */
export const seenGame = (start: Position, log: readonly Entry[]): SeenGame => ({
  start: viewOf(start, replayLog(start, log).unseen),
  log,
});

/**
 * The line of a log, with every card known that was ever turned over, even if undone. For hints.
 */
export function viewsWithUndoneCards(start: Position, log: readonly string[]): ViewedLine {
  const { line, positions, unseen } = replayLog(start, log.map(parseEntry));
  return { line, views: positions.map((position) => viewOf(position, unseen)) };
}

/**
 * Gives the line and its positions, where in the log each of its moves is, and how many cards of
 * each column the log has never shown.
 */
export function replayLog(start: Position, log: readonly Entry[]) {
  const line: Move[] = [];
  const positions = [start];
  const logIndexes: number[] = [];
  let unseen = start.columns.map(({ down }) => down);
  for (const [index, entry] of log.entries()) {
    if (entry === "undo" && line.pop()) positions.pop();
    if (typeof entry === "string") continue;
    const next = play(positions[line.length] as Position, entry);
    logIndexes[line.length] = index;
    unseen = next.columns.map(({ down }, column) => Math.min(down, unseen[column] ?? down));
    line.push(entry);
    positions.push(next);
  }
  return { line, positions, unseen, logIndexes: logIndexes.slice(0, line.length) };
}
