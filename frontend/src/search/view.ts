import {
  type Card,
  type Entry,
  type Move,
  type Position,
  parseEntry,
  play,
  type VariantKey,
} from "../engine";

export interface ColumnView {
  /** How many face-down cards have never been seen. */
  readonly down: number;
  /** The face-down cards that lie on those and have been seen, from the bottom up. */
  readonly known: readonly Card[];
  readonly up: readonly Card[];
}

/** What is known of a position. A search is given nothing else. */
export interface PositionView {
  readonly variant: VariantKey;
  /** Cards are below 52 here: twins from two decks look alike. */
  readonly columns: readonly ColumnView[];
  /** The height of each foundation, in the order of `Position.foundations`. */
  readonly foundations: readonly number[];
}

/** The moves that stand in a game, and a view before each of them and after the last. */
export interface ViewedLine {
  readonly line: readonly Move[];
  readonly views: readonly PositionView[];
}

/** `unseen` is how many cards of each column to leave out, if not all that are face down. */
export const viewOf = (position: Position, unseen?: readonly number[]): PositionView => ({
  variant: position.variant.key,
  columns: position.columns.map(({ cards, down }, column) => {
    const faces = cards.map((card) => card % 52);
    const left = unseen?.[column] ?? down;
    return { down: left, known: faces.slice(left, down), up: faces.slice(down) };
  }),
  foundations: position.foundations.map((pile) => pile.length),
});

/** A position with every card known, as only the solver may have it. */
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

/** A course by its face-up cards, and what else its player knew on making each move. */
export interface ReviewInput extends ViewedLine {
  readonly recalled: readonly PositionView[];
}

/** The moves of a log that stand, as their player saw them at the time. */
export function viewsAtTheTime(start: Position, log: readonly Entry[]): ReviewInput {
  const { line, positions, unseenAt } = replayLog(start, log);
  return {
    line,
    views: positions.map((position) => viewOf(position)),
    recalled: line.map((_, index) => viewOf(positions[index] as Position, unseenAt[index])),
  };
}

/** The moves of a log that stand, knowing every card that it has turned over, undone or not. */
export function viewsWithUndoneCards(start: Position, log: readonly string[]): ViewedLine {
  const { line, positions, unseen } = replayLog(start, log.map(parseEntry));
  return { line, views: positions.map((position) => viewOf(position, unseen)) };
}

function replayLog(start: Position, log: readonly Entry[]) {
  const line: Move[] = [];
  const positions = [start];
  const unseenAt: number[][] = [];
  let unseen = start.columns.map(({ down }) => down);
  for (const entry of log) {
    if (entry === "undo" && line.pop()) positions.pop();
    if (typeof entry === "string") continue;
    const next = play(positions[line.length] as Position, entry);
    unseenAt[line.length] = unseen;
    unseen = next.columns.map(({ down }, column) => Math.min(down, unseen[column] ?? down));
    line.push(entry);
    positions.push(next);
  }
  return { line, positions, unseenAt, unseen };
}
