/** Reviews each game of standard input, a start with its "line", and prints the review as JSON. */
import { formatEntry, parseMove } from "../src/engine";
import { createDesk } from "../src/search/desk";
import { witnessed } from "../src/search/view";
import { answerEach, BadInput } from "./starts";

const ask = createDesk();
const rounded = (share: number) => Number(share.toFixed(4));

await answerEach(process.argv[2], async ({ position, rest: { line } }) => {
  if (!Array.isArray(line) || !line.every((move) => typeof move === "string")) {
    throw new BadInput('A game needs its "line", a list of moves like ["t3-t5:4", "t3-f"].');
  }
  const { moves } = await ask("review", witnessed(position, line.map(parseMove)));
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
