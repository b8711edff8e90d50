/** Plays each deal or layout on standard input by hints alone, and prints its line as JSON. */
import { formatEntry } from "../src/engine";
import { loadAutoPlayer } from "../src/search/hints/auto-player";
import { HintPlanner } from "../src/search/hints/planner";
import { followHints } from "./follow-hints";
import { answerEachLine, reportBadInput, type ScriptInput } from "./input";

const args = process.argv.slice(2);
const [key, unknownArgument] = args.filter((word) => word !== "--undo");
const planner = new HintPlanner();

async function playGame({ deal, position }: ScriptInput) {
  if (args.includes("--undo")) return { deal, line: (await followHints(planner, position)).log };
  const player = await loadAutoPlayer(position.variant.key);
  return { deal, line: player.lineFrom(position).map(formatEntry) };
}

if (unknownArgument)
  reportBadInput(`"${unknownArgument}" is not an option; the only one is --undo.`);
else await answerEachLine(key, playGame, { skipsErrors: true });
