/** Plays each start of standard input by hints alone, and prints its line as JSON. */
import { formatEntry } from "../src/engine";
import { loadAutoPlayer } from "../src/search/hints/auto-player";
import { HintPlanner } from "../src/search/hints/planner";
import { followHints } from "./follow-hints";
import { answerEachLine, reportBadInput, type ScriptInput } from "./input";

const words = process.argv.slice(2);
const [key, stray] = words.filter((word) => word !== "--undo");
const planner = new HintPlanner();

async function playStart({ deal, position }: ScriptInput) {
  if (words.includes("--undo")) return { deal, line: (await followHints(planner, position)).log };
  const player = await loadAutoPlayer(position.variant.key);
  return { deal, line: player.lineFrom(position).map(formatEntry) };
}

if (stray) reportBadInput(`"${stray}" is not an option; the only one is --undo.`);
else await answerEachLine(key, playStart, { skipsErrors: true });
