/**
 * Makes a puzzle for each `{"seed": N, "moves": M}` on standard input, and prints it as JSON. With
 * `--time`, each answer also has the milliseconds of CPU time that it took, as "ms".
 */
import { formatCard, formatEntry } from "../src/engine";
import { makePuzzle } from "../src/search/puzzles/generator";
import { MAX_PUZZLE_MOVES } from "../src/search/puzzles/results";
import { neverYield } from "../src/search/time-slicing";
import { answerEachText, BadInput, readObject } from "./input";
import { stopwatch } from "./stopwatch";

const isTimed = process.argv.includes("--time");
const isWhole = (value: unknown): value is number => Number.isSafeInteger(value);

await answerEachText(process.argv[2], async (variant, text) => {
  const { seed, moves } = readObject(text);
  if (!isWhole(seed)) {
    throw new BadInput('A puzzle needs a whole number as its "seed": {"seed": 1, "moves": 5}.');
  }
  if (!isWhole(moves) || moves < 1 || moves > MAX_PUZZLE_MOVES) {
    throw new BadInput(`"moves" must be a whole number from 1 to ${MAX_PUZZLE_MOVES}.`);
  }
  const elapsed = stopwatch();
  const { position, line } = await makePuzzle({ variant: variant.key, seed, moves }, neverYield);
  const columns = position.columns.map(({ cards, down }) => ({
    down: cards.slice(0, down).map(formatCard),
    up: cards.slice(down).map(formatCard),
  }));
  return { columns, line: line.map(formatEntry), ...(isTimed && { ms: elapsed() }) };
});
