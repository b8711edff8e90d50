/** Plays the games on standard input through the page's engine, for tests/support/trace.py. */
import { readFileSync } from "node:fs";
import { digest, extend, newGame, RuleError, VARIANTS, type VariantKey } from "../src/engine";
import { describeState } from "./describe";

const PYTHON_NAMES = {
  malformed: "MalformedNotation",
  illegal_move: "IllegalMove",
  game_over: "GameOver",
  blocked_deal: "BlockedDeal",
};

function trace(game: { variant: VariantKey; deal: number; log: string[] }): object {
  let state = newGame(VARIANTS[game.variant], game.deal);
  const states = [describeState(state)];
  for (const entry of game.log) {
    try {
      state = extend(state, [entry]);
      states.push(describeState(state));
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      states.push({ refused: PYTHON_NAMES[error.code] });
    }
  }
  return { states, digest: digest(game.log) };
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(trace)));
