/** Imperfect players, on whose games the review is fitted and measured. None sees a face-down card. */
import {
  type Entry,
  hiddenCount,
  isSameMove,
  isWon,
  legalMoves,
  type Move,
  type Position,
  play,
} from "../src/engine";
import { SearchBoard } from "../src/search/core/board";
import { toMove } from "../src/search/core/steps";
import type { AutoPlayer } from "../src/search/hints/auto-player";
import { FULL_PLAN_BUDGET } from "../src/search/hints/plans";
import type { RandomInt } from "../src/search/random";
import { whyHarmless } from "../src/search/review/judge";
import { viewOf } from "../src/search/view";

/** With two decks, cards can move between equal parents almost for ever. */
const MAX_CARELESS_MOVES = 300;
const MAX_STRAYING_MOVES = 1000;

const board = new SearchBoard();
const keyOf = (position: Position) => board.load(viewOf(position)).hashLow;

/**
 * Turns a card over if one move can, and is otherwise a random move to a position that has not been
 * visited. It takes no card back.
 */
function carelessMove(position: Position, visited: Set<number>, random: RandomInt) {
  const fresh = legalMoves(position).filter(
    (move) => move.kind !== "fromFoundation" && !visited.has(keyOf(play(position, move))),
  );
  const turning = fresh.filter((move) => hiddenCount(play(position, move)) < hiddenCount(position));
  const choices = turning.length > 0 ? turning : fresh;
  return choices.length > 0 ? choices[random(choices.length)] : undefined;
}

/** Makes careless moves until there is none. */
export function carelessLine(start: Position, random: RandomInt): Move[] {
  const visited = new Set<number>();
  const line: Move[] = [];
  for (let position = start; line.length < MAX_CARELESS_MOVES; ) {
    visited.add(keyOf(position));
    const move = carelessMove(position, visited, random);
    if (!move) break;
    line.push(move);
    position = play(position, move);
  }
  return line;
}

/** Follows the hints until they run out, but makes a careless move at `percent` of its turns. */
export function strayingLine(
  player: AutoPlayer,
  start: Position,
  percent: number,
  random: RandomInt,
): Move[] {
  const visited = new Set<number>();
  const line: Move[] = [];
  let plan: Move[] = [];
  for (let position = start; !isWon(position) && line.length < MAX_STRAYING_MOVES; ) {
    visited.add(keyOf(position));
    if (plan.length === 0) plan = player.plan(viewOf(position), FULL_PLAN_BUDGET).map(toMove);
    const [hinted, ...rest] = plan;
    if (!hinted) break;
    const move = (random(100) < percent && carelessMove(position, visited, random)) || hinted;
    plan = isSameMove(move, hinted) ? rest : [];
    line.push(move);
    position = play(position, move);
  }
  return line;
}

/** A careless game in which the player now and then undoes a few moves, and asks for a hint. */
export function undoingLog(start: Position, random: RandomInt): Entry[] {
  const visited = new Set<number>();
  const log: Entry[] = [];
  const positions = [start];
  while (log.length < MAX_CARELESS_MOVES) {
    const position = positions.at(-1) as Position;
    if (isWon(position)) break;
    visited.add(keyOf(position));
    const move = carelessMove(position, visited, random);
    if (!move) break;
    if (random(20) === 0) log.push("hint");
    log.push(move);
    positions.push(play(position, move));
    if (random(6) > 0 || isWon(positions.at(-1) as Position)) continue;
    for (let undos = 1 + random(4); undos > 0 && positions.length > 1; undos--) {
      log.push("undo");
      visited.delete(keyOf(positions.pop() as Position));
    }
  }
  return log;
}

/**
 * A game by hints, with about `extra` aimless moves spread through it. Those can all be moved
 * straight back, since no other kind of move can make a game that long.
 */
export function wanderingLine(
  player: AutoPlayer,
  start: Position,
  extra: number,
  random: RandomInt,
): Move[] {
  const line: Move[] = [];
  let position = start;
  const make = (move: Move) => {
    line.push(move);
    position = play(position, move);
  };
  for (let left = extra; ; ) {
    for (let quota = Math.ceil(left / (1 + hiddenCount(position))); quota > 0; quota--, left--) {
      const view = viewOf(position);
      const aimless = legalMoves(position).filter(
        (move) => move.kind === "shift" && whyHarmless(view, move) === "reversible",
      );
      if (aimless.length === 0) break;
      make(aimless[random(aimless.length)] as Move);
    }
    const plan = isWon(position) ? [] : player.plan(viewOf(position), FULL_PLAN_BUDGET);
    if (plan.length === 0) return line;
    plan.map(toMove).forEach(make);
  }
}
