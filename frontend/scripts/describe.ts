import {
  faceUp,
  formatCard,
  formatEntry,
  type GameState,
  legalMoves,
  statusOf,
} from "../src/engine";

/** A state in the form of tests/vectors/rules.json. */
export function describeState(state: GameState): Record<string, unknown> {
  const { position } = state;
  return {
    columns: position.columns.map((column) =>
      [column.cards.slice(0, column.down), faceUp(column)]
        .map((part) => part.map(formatCard).join(" "))
        .join("|"),
    ),
    foundations: position.foundations.map((pile) => pile.length),
    score: position.score,
    moves: state.moves,
    status: statusOf(state),
    legal: legalMoves(position).map(formatEntry).join(" "),
  };
}
