/**
 * Reviews each game on standard input, a deal or layout with its "line", and prints the review as
 * JSON.
 */
import { formatEntry, parseMove } from "../src/engine";
import { createDispatcher } from "../src/search/dispatcher";
import { viewsAtTheTime } from "../src/search/view";
import { answerEachLine, BadInput } from "./input";

const runSearch = createDispatcher();
const rounded = (share: number) => Number(share.toFixed(4));

await answerEachLine(process.argv[2], async ({ position, rest: { line } }) => {
  if (!Array.isArray(line) || !line.every((move) => typeof move === "string")) {
    throw new BadInput('A game needs its "line", a list of moves like ["t3-t5:4", "t3-f"].');
  }
  const { moves } = await runSearch("review", viewsAtTheTime(position, line.map(parseMove)));
  return {
    moves: moves.map(({ chance, loss, luck, mark, better }) => ({
      chance: rounded(chance),
      loss: rounded(loss),
      luck: rounded(luck),
      mark,
      better: better.map(formatEntry),
    })),
  };
});
