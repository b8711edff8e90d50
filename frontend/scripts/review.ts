/**
 * Reviews each game on standard input, a deal or layout with its log as "line", and prints the
 * review as JSON.
 */
import { formatEntry, parseEntry } from "../src/engine";
import { createDispatcher } from "../src/search/dispatcher";
import { seenGame } from "../src/search/view";
import { answerEachLine, BadInput } from "./input";

const runSearch = createDispatcher();

await answerEachLine(process.argv[2], async ({ position, rest: { line } }) => {
  if (!Array.isArray(line) || !line.every((entry) => typeof entry === "string")) {
    throw new BadInput('A game needs its "line", a list like ["t3-t5:4", "undo", "t3-f"].');
  }
  const game = seenGame(position, line.map(parseEntry));
  const { rows, end, accuracy } = await runSearch("reviewGame", game);
  const moves = rows.map(({ chance, after, loss, luck, mark, better }) => ({
    chance,
    after,
    loss,
    luck,
    mark,
    better: mark && better ? better.moves.map(formatEntry) : [],
  }));
  return { moves, end, accuracy };
});
