/** Plays each deal number of standard input by hints alone, and prints its line as JSON. */
import { createInterface } from "node:readline";
import {
  dealPosition,
  formatEntry,
  isDealNumber,
  isVariantKey,
  MAX_DEAL,
  VARIANT_KEYS,
  VARIANTS,
} from "../src/engine";
import { Planner } from "../src/search/planner";
import { followHints } from "./follow";

function complain(message: string): void {
  console.error(message);
  process.exitCode = 2;
}

const [key] = process.argv.slice(2);
if (isVariantKey(key)) {
  const planner = new Planner();
  for await (const text of createInterface({ input: process.stdin })) {
    const word = text.trim();
    const deal = /^\d+$/.test(word) ? Number(word) : undefined;
    if (isDealNumber(deal)) {
      const { line } = await followHints(planner, dealPosition(VARIANTS[key], deal));
      console.log(JSON.stringify({ deal, line: line.map(formatEntry) }));
    } else if (word) {
      complain(`"${word.slice(0, 20)}" is not a deal number; those run from 1 to ${MAX_DEAL}.`);
    }
  }
} else {
  complain(`Name a variant (${VARIANT_KEYS.join(", ")}), and give deal numbers on standard input.`);
}
