import fc from "fast-check";
import { expect, test } from "vitest";
import {
  dealPosition,
  formatEntry,
  legalMoves,
  type Move,
  type Position,
  play,
  remainingMoves,
  VARIANT_KEYS,
  VARIANTS,
} from "../../src/engine";
import {
  type AnalysisState,
  allowUnseenCards,
  canStepBack,
  goToMove,
  goToVariation,
  keepTriedMoves,
  leaveVariation,
  nextMove,
  playNextMove,
  playOut,
  sequenceFrom,
  shownDepth,
  shownPosition,
  startAnalysis,
  startPlaying,
  step,
  triedMoves,
  tryMove,
  withheldMove,
} from "../../src/features/analysis-board/state";

const RUNS = { seed: 21, numRuns: 80 };

/** Each number picks one of the legal moves. */
function pickMoves(start: Position, picks: readonly number[]): Move[] {
  const moves: Move[] = [];
  let position = start;
  for (const pick of picks) {
    const legal = legalMoves(position);
    const move = legal[pick % legal.length];
    if (!move) break;
    moves.push(move);
    position = play(position, move);
  }
  return moves;
}

const picks = (maxLength: number) => fc.array(fc.nat(50), { maxLength, size: "max" });
const faceDownCounts = (position: Position) => position.columns.map(({ down }) => down);

const anyGame = fc
  .tuple(fc.constantFrom(...VARIANT_KEYS), fc.integer({ min: 1, max: 500 }), picks(12), fc.nat(12))
  .map(([key, deal, chosen, moveIndex]) => {
    const start = dealPosition(VARIANTS[key], deal);
    const main = sequenceFrom(start, pickMoves(start, chosen));
    return startAnalysis(main, moveIndex, faceDownCounts(main.positions.at(-1) as Position));
  });

const ACTIONS: Record<string, (state: AnalysisState, number: number) => AnalysisState> = {
  forward: (state) => step(state, 1),
  back: (state) => step(state, -1),
  jump: (state, number) => goToMove(state, (number % 16) - 2),
  leave: leaveVariation,
  try: (state, number) => pickMoves(shownPosition(state), [number]).reduce(tryMove, state),
  tryTwo: (state, number) => ACTIONS.try?.(ACTIONS.try(state, number), number + 1) ?? state,
  playOut: (state, number) => playOut(state, pickMoves(shownPosition(state), [number, 1, 2, 3])),
  keep: (state, number) => keepTriedMoves(state, number % 3),
  enter: (state, number) => {
    const variation = state.variations[number % state.variations.length];
    return variation ? goToVariation(state, variation, number % 5) : state;
  },
  play: startPlaying,
  tick: playNextMove,
};

/** A game's first state, and the state after each of some random actions. */
const anySession = fc
  .tuple(
    anyGame,
    fc.array(fc.tuple(fc.constantFrom(...Object.keys(ACTIONS)), fc.nat(50)), {
      maxLength: 30,
      size: "max",
    }),
  )
  .map(([first, actions]) => {
    const states = [first];
    for (const [name, number] of actions)
      states.push(ACTIONS[name]?.(states.at(-1) as AnalysisState, number) as AnalysisState);
    return states;
  });

function forEveryState(check: (state: AnalysisState, first: AnalysisState) => void): void {
  const checkAll = (states: AnalysisState[]) => {
    for (const state of states) check(state, states[0] as AnalysisState);
  };
  fc.assert(fc.property(anySession, checkAll), RUNS);
}

test("the shown position is the one that the moves up to the cursor lead to", () => {
  forEveryState((state, { main }) => {
    const tried = triedMoves(state).slice(0, shownDepth(state));
    const moves = [...main.moves.slice(0, state.moveIndex), ...tried];
    expect(shownPosition(state)).toEqual(moves.reduce(play, main.positions[0] as Position));
    expect(state.main).toBe(main);
  });
});

test("no card that the game never showed is on the board or in the list of moves", () => {
  let withheldCount = 0;
  forEveryState((state, { unseen }) => {
    // The list names the cards of each move from the position before it.
    const listed = state.variations.flatMap(({ positions }) => positions.slice(0, -1));
    const showsUnseen = (position: Position) =>
      faceDownCounts(position).some((down, column) => down < Number(unseen?.[column]));
    expect([shownPosition(state), ...listed].some(showsUnseen)).toBe(false);
    if (withheldMove(state)) withheldCount++;
  });
  expect(withheldCount).toBeGreaterThan(20);
});

test("a withheld move is made once the player agrees", () => {
  forEveryState((state) => {
    const [move, before] = [withheldMove(state), shownPosition(state)];
    expect(shownPosition(allowUnseenCards(state))).toEqual(move ? play(before, move) : before);
  });
});

test("a step forward and a step back cancel out, and there is no step past either end", () => {
  forEveryState((state) => {
    const position = shownPosition(state);
    const forward = step(state, 1);
    expect(shownPosition(nextMove(state) ? step(forward, -1) : forward)).toEqual(position);
    if (!canStepBack(state)) expect(shownPosition(step(state, -1))).toBe(position);
    if (state.isPlaying) expect(nextMove(state)).toBeDefined();
  });
});

test("the cursor's variation is listed, and none is listed twice or begins another", () => {
  forEveryState(({ variations, variationCursor }) => {
    if (variationCursor) expect(variations).toContain(variationCursor.variation);
    for (const one of variations) {
      const rivals = variations.filter((other) => other !== one && other.from === one.from);
      expect(rivals.filter((other) => remainingMoves(other.moves, one.moves))).toEqual([]);
    }
  });
});

test("trying a move loses no variation, and the game's own move starts none", () => {
  forEveryState((state) => {
    const spelled = ({ variations }: AnalysisState) =>
      variations.map(({ from, moves }) => `${from}: ${moves.map(formatEntry).join(" ")} `);
    for (const move of legalMoves(shownPosition(state)).slice(0, 2)) {
      const after = spelled(tryMove(state, move));
      for (const known of spelled(state))
        expect(after.some((other) => other.startsWith(known))).toBe(true);
    }
    const own = state.variationCursor ? undefined : nextMove(state);
    if (own) expect(tryMove(state, own)).toEqual(step(state, 1));
  });
});

test("a main line stops before a move that would show an unseen card", () => {
  fc.assert(
    fc.property(anyGame, ({ main }) => {
      const unseen = faceDownCounts(main.positions[0] as Position);
      const end = startAnalysis(main, main.moves.length, unseen);
      expect(faceDownCounts(shownPosition(end))).toEqual(unseen);
    }),
    RUNS,
  );
});
