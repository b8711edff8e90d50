/** For `make bench-hints`: plays VARIANT's deals from FIRST, COUNT of them, and times the adviser. */
import { dealPosition, formatEntry, isBlocked, isVariantKey, VARIANTS } from "../src/engine";
import { Planner } from "../src/search/planner";
import { type Course, type View, visible } from "../src/search/view";
import { followHints } from "./follow";

const [key, first, count] = process.argv.slice(2);
if (!isVariantKey(key)) throw new Error("Name a variant, the first deal and the number of deals.");
const planner = new Planner();

async function timed<T>(times: number[], work: () => Promise<T>): Promise<T> {
  const began = performance.now();
  const result = await work();
  times.push(performance.now() - began);
  return result;
}

for (let deal = Number(first), played = 0; played < Number(count); deal++) {
  if (isBlocked(VARIANTS[key], deal)) continue;
  const hintTimes: number[] = [];
  const outlookTimes: number[] = [];
  const hint = async (course: Course) => {
    await timed(outlookTimes, () => planner.outlook(course.views.at(-1) as View));
    return timed(hintTimes, () => planner.hint(course));
  };
  const { line, position } = await followHints({ hint }, dealPosition(VARIANTS[key], deal));
  const { kind: ending } = await planner.outlook(visible(position));
  console.log(
    JSON.stringify({ deal, line: line.map(formatEntry), ending, hintTimes, outlookTimes }),
  );
  played++;
}
