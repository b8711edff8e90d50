/**
 * Solves each deal or layout on standard input with the page's solver, and prints the verdict as
 * JSON.
 */
import { formatEntry } from "../src/engine";
import { createDispatcher } from "../src/search/dispatcher";
import { answerEachLine } from "./input";

const runSearch = createDispatcher();

await answerEachLine(process.argv[2], async ({ position }) => {
  const began = performance.now();
  const { verdict, lastWinnableLine } = await runSearch("analyse", { start: position, line: [] });
  const ms = Number((performance.now() - began).toFixed(2));
  return { verdict, line: lastWinnableLine.map(formatEntry), ms };
});
