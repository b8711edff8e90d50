/** Trains one network into a file, to try an idea. `make train-hints` makes those that are played. */
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { isVariantKey, VARIANTS } from "../src/engine";
import { tuningOf } from "../src/search/evaluation/tuning";
import { DEFAULT_OPTIONS, train } from "./training/selfplay";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: "string", default: "20000" },
    first: { type: "string", default: String(DEFAULT_OPTIONS.first) },
    rate: { type: "string", default: String(DEFAULT_OPTIONS.rate) },
    reuse: { type: "string", default: String(DEFAULT_OPTIONS.reuse) },
    from: { type: "string" },
  },
});
const [key, path] = positionals;
if (!isVariantKey(key) || !path) throw new Error("Name a variant, and a file for its weights.");

const trainingOptions = {
  games: Number(options.games),
  first: Number(options.first),
  rate: Number(options.rate),
  reuse: Number(options.reuse),
  moveCost: tuningOf(key).moveCost,
};
const from = options.from ? JSON.parse(readFileSync(options.from, "utf8")) : undefined;
writeFileSync(path, `${JSON.stringify(train(VARIANTS[key], trainingOptions, from))}\n`);
