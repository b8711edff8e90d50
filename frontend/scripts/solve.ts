/** Solves each start of standard input with the page's solver, and prints the verdict as JSON. */
import { formatEntry } from "../src/engine";
import { createDesk } from "../src/search/desk";
import { answerEach } from "./starts";

const ask = createDesk();

await answerEach(process.argv[2], async ({ position }) => {
  const began = performance.now();
  const { verdict, lastWinnableLine } = await ask("analyse", { start: position, line: [] });
  const ms = Number((performance.now() - began).toFixed(2));
  return { verdict, line: lastWinnableLine.map(formatEntry), ms };
});
