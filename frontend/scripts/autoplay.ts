/** Plays each start of standard input by hints alone, and prints its line as JSON. */
import { formatEntry } from "../src/engine";
import { Planner } from "../src/search/planner";
import { loadPlayer } from "../src/search/player";
import { followHints } from "./follow";
import { answerEach, complain, type Start } from "./starts";

const words = process.argv.slice(2);
const [key, stray] = words.filter((word) => word !== "--undo");
const planner = new Planner();

async function playStart({ deal, position }: Start) {
  if (words.includes("--undo")) return { deal, line: (await followHints(planner, position)).log };
  const player = await loadPlayer(position.variant.key);
  return { deal, line: player.lineFrom(position).map(formatEntry) };
}

if (stray) complain(`"${stray}" is not an option; the only one is --undo.`);
else await answerEach(key, playStart, { skipsErrors: true });
