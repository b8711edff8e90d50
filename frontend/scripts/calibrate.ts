/** Fits a variant's calibration, for src/search/value/tuning.ts. docs/review.md has the commands. */
// biome-ignore-all lint/style/noNonNullAssertion: arrays of one fixed length
import { dealPosition, isVariantKey, VARIANTS } from "../src/engine";
import { loadPlayer } from "../src/search/player";
import { termsOf, weigh } from "../src/search/value/chance";
import { samplesOf } from "./samples";

const FIRST_DEAL = 500_001;
/** A messy position counts for more, since a deal gives fewer of them. */
const MESSY_WEIGHT = 3;
/** The network's own figure, from which the fit starts and towards which it is gently pulled. */
const UNCHANGED = [0, 1, -1, 0, 0];
const PULL = 5;
const ROUNDS = 2000;

const [key, deals] = process.argv.slice(2);
if (!isVariantKey(key) || !(Number(deals) > 0))
  throw new Error("Name a variant, and how many deals.");
const player = await loadPlayer(key);

const rows: { terms: number[]; won: number; weight: number }[] = [];
for (let deal = FIRST_DEAL; deal < FIRST_DEAL + Number(deals); deal++) {
  for (const { view, isMessy, isWon } of samplesOf(
    player,
    dealPosition(VARIANTS[key], deal),
    deal,
  )) {
    const { chance, plan } = player.prospect(view);
    if (chance === 0) continue;
    const terms = termsOf(player.boardAfter(view, plan), player.judge);
    rows.push({ terms, won: Number(isWon), weight: isMessy ? MESSY_WEIGHT : 1 });
  }
}

// Logistic regression, by Newton's method on one factor at a time.
const factors = [...UNCHANGED];
for (let round = 0; round < ROUNDS; round++) {
  const index = round % factors.length;
  let slope = PULL * (UNCHANGED[index]! - factors[index]!);
  let curve = PULL;
  for (const { terms, won, weight } of rows) {
    const chance = weigh(terms, factors);
    slope += weight * (won - chance) * terms[index]!;
    curve += weight * chance * (1 - chance) * terms[index]! ** 2;
  }
  factors[index]! += slope / curve;
}
console.log(`calibration: [${factors.map((factor) => Number(factor.toFixed(3))).join(", ")}]`);
