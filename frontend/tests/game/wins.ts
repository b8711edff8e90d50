/** Winning lines for the tests of challenges and of the par. */
import vectors from "../../../tests/vectors/rules.json";
import {
  dealPosition,
  formatEntry,
  isWon,
  legalMoves,
  type Move,
  type Position,
  parseMove,
  play,
  VARIANTS,
  type VariantKey,
} from "../../src/engine";
import { withLog } from "../../src/sync/core/record";
import { testRandom } from "../search/positions";
import { game } from "../stats/games";

export function knownWin(variant: VariantKey) {
  const { deal, steps } = vectors.games.find(({ name }) => name === `${variant} win`);
  const line: Move[] = steps.map(([move]) => parseMove(move));
  return { variant, deal, line, start: dealPosition(VARIANTS[variant], deal) };
}

export const isWinningLine = (start: Position, line: readonly Move[]): boolean =>
  isWon(line.reduce(play, start));

const cardsOf = ({ columns }: Position): string => JSON.stringify(columns);

/** A random move that one other move takes back, and that other move. */
function reversibleMove(position: Position, random: (bound: number) => number) {
  const moves = legalMoves(position);
  const there = moves[random(moves.length)];
  if (!there) return undefined;
  const after = play(position, there);
  const back = legalMoves(after).find((move) => cardsOf(play(after, move)) === cardsOf(position));
  return back && { there, back, after };
}

/** The known win, with up to `extraMoves` moves in walks that go some way off and come back. */
export function wanderingWin(variant: VariantKey, seed: number, extraMoves: number) {
  const win = knownWin(variant);
  const random = testRandom(seed);
  const line: Move[] = [];
  let position = win.start;
  let left = extraMoves;
  for (const move of win.line) {
    const wayBack: Move[] = [];
    for (let tries = 0, away = position; tries < extraMoves / 10 && left >= 2; tries++) {
      const step = reversibleMove(away, random);
      if (!step) continue;
      line.push(step.there);
      wayBack.unshift(step.back);
      away = step.after;
      left -= 2;
    }
    line.push(...wayBack, move);
    position = play(position, move);
  }
  return { ...win, line };
}

/** The known win's opening, and then up to `moves` moves that never come back to a position. */
export function walkWithoutLoops(variant: VariantKey, seed: number, moves: number): Move[] {
  const { start, line: known } = knownWin(variant);
  const random = testRandom(seed);
  const line = known.slice(0, known.length - 30);
  let position = line.reduce(play, start);
  const visited = new Set([cardsOf(position)]);
  for (let tries = 0; tries < 20 * moves && visited.size <= moves; tries++) {
    const step = reversibleMove(position, random);
    if (!step || visited.has(cardsOf(step.after))) continue;
    line.push(step.there);
    position = step.after;
    visited.add(cardsOf(position));
  }
  return line;
}

/** A saved game of this win, after the entries in `before`. */
export const savedWin = ({ variant, deal, line }, before: string[] = [], id = 1) =>
  withLog({ ...game(id), variant, deal }, [...before, ...line.map(formatEntry)]);
