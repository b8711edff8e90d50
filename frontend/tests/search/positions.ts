/** Positions, seeded random numbers and plain reference searches for the tests of the searches. */
import { readFileSync } from "node:fs";
import fc from "fast-check";
import {
  type Card,
  dealPosition,
  formatCard,
  hiddenCount,
  isWon,
  legalMoves,
  MAX_DEAL,
  type Move,
  makeCard,
  type Position,
  play,
  RANKS,
  SUITS,
  VARIANTS,
  type VariantKey,
} from "../../src/engine";
import { loadAutoPlayer } from "../../src/search/hints/auto-player";
import type { HintPlanner } from "../../src/search/hints/planner";
import { FULL_PLAN_BUDGET } from "../../src/search/hints/plans";
import { Solver } from "../../src/search/solver/solver";
import { fullViewOf, viewsWithUndoneCards } from "../../src/search/view";

const solver = new Solver();

export const cardOf = (text: string): Card =>
  makeCard(RANKS.indexOf(text.charAt(0)) + 1, SUITS.indexOf(text.charAt(1)));

export const pile = (suit: number, height: number): Card[] =>
  Array.from({ length: height }, (_, index) => makeCard(index + 1, suit));

/**
 * A one-deck position from columns like "? 5H 4S", and the foundations' heights by suit. The cards
 * not named lie face down, shared among the columns that start with "?".
 */
export function positionFrom(key: VariantKey, texts: string[], heights = [0, 0, 0, 0]): Position {
  const foundations = heights.map((height, suit) => pile(suit, height));
  const shown = texts.map((text) => (text.match(/\w\w/g) ?? []).map(cardOf));
  const placed = new Set([...foundations, ...shown].flat());
  const rest = Array.from({ length: 52 }, (_, card) => card).filter((card) => !placed.has(card));
  const hiding = texts.flatMap((text, column) => (text.startsWith("?") ? [column] : []));
  if (hiding.length === 0 && rest.length > 0) throw new Error(`${rest.map(formatCard)} missing`);
  const columns = shown.map((up, column) => {
    const down = rest.filter((_, index) => hiding[index % hiding.length] === column);
    return { cards: [...down, ...up], down: down.length };
  });
  return { variant: VARIANTS[key], columns, foundations, score: 0 };
}

export const deals = fc.integer({ min: 1, max: MAX_DEAL });

/** Seeded whole numbers below a bound. */
export function testRandom(seed: number): (bound: number) => number {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

export function shuffled<T>(items: readonly T[], random: (bound: number) => number): T[] {
  const rest = [...items];
  return items.flatMap(() => rest.splice(random(rest.length), 1));
}

/** A late position: foundations part built, and the other cards scattered with some face down. */
export function randomLatePosition(key: VariantKey, seed: number, mostDown: number): Position {
  const variant = VARIANTS[key];
  const random = testRandom(seed);
  const lowest = random(9);
  const foundations = [0, 1, 2, 3].flatMap((suit) =>
    Array.from({ length: variant.decks }, () => lowest + random(4))
      .sort((a, b) => b - a)
      .map((height) => pile(suit, height)),
  );
  const left = foundations.flatMap((home, index) =>
    pile(Math.floor(index / variant.decks), 13).slice(home.length),
  );
  const dealt: Card[][] = variant.faceDown.map(() => []);
  // Double Yukon is seldom stuck on ten columns, so some positions have fewer.
  dealt.length = 3 + random(dealt.length - 2);
  for (const card of shuffled(left, random)) dealt[random(dealt.length)]?.push(card);
  const columns = dealt.map((cards) => ({
    cards,
    down: Math.max(0, Math.min(cards.length - 1, random(mostDown + 1))),
  }));
  return { variant, columns, foundations, score: 0 };
}

/** The same for positions that differ only in the order of their columns, or by twins. */
export const keyOf = ({ columns }: Position): string =>
  columns
    .map(({ cards, down }) => `${down}${cards.map(formatCard)}`)
    .sort()
    .join();

export function randomMove(position: Position, random: (bound: number) => number) {
  const moves = legalMoves(position);
  return moves[random(moves.length)];
}

/** Whether a card can turn over or the game be won, by the engine alone; undefined past `limit`. */
export function canProgress(start: Position, limit: number): boolean | undefined {
  const reached = new Map([[keyOf(start), start]]);
  for (const position of reached.values()) {
    if (reached.size > limit) return undefined;
    for (const move of legalMoves(position)) {
      const next = play(position, move);
      if (isWon(next) || hiddenCount(next) < hiddenCount(start)) return true;
      reached.set(keyOf(next), next);
    }
  }
  return false;
}

/** The plan that the planner puts first after `log`, if it offers any. */
export async function bestPlan(planner: HintPlanner, start: Position, log: string[] = []) {
  const hint = await planner.hint(viewsWithUndoneCards(start, log));
  return hint.kind === "plans" ? hint.plans[0] : undefined;
}

/** The first deals of a difficulty in the server's catalogue. */
export function catalogueDeals(key: VariantKey, difficulty: string, count: number): number[] {
  const file = new URL(`../../../games/solver/catalogue/data/${key}-play.txt`, import.meta.url);
  const rows = readFileSync(file, "utf8").split("\n");
  return rows
    .filter((row) => row.includes(` ${difficulty} `))
    .slice(0, count)
    .map(Number.parseFloat);
}

/** The first deal from `from` that hints alone lose, and that the solver quickly wins. */
export async function dealThatHintsLose(key: VariantKey, from: number): Promise<number> {
  const player = await loadAutoPlayer(key);
  for (let deal = from; ; deal++) {
    const start = dealPosition(VARIANTS[key], deal);
    if (!player.wins(start, FULL_PLAN_BUDGET) && solver.winsEasily(fullViewOf(start), 2000))
      return deal;
  }
}

/** A start with other cards in the places that `line` leaves face down. */
export function withUnseenCardsShuffled(
  start: Position,
  line: readonly Move[],
  seed: number,
): Position {
  const unseen = line.reduce(play, start).columns.map(({ down }) => down);
  const hidden = start.columns.flatMap(({ cards }, column) => cards.slice(0, unseen[column]));
  const others = shuffled(hidden, testRandom(seed));
  const columns = start.columns.map(({ cards, down }, column) => ({
    cards: [...others.splice(0, unseen[column]), ...cards.slice(unseen[column])],
    down,
  }));
  return { ...start, columns };
}
