/** `make train-hints`: writes the weights and the tuning of the games named. See docs/hints.md. */
import { readFileSync, writeFileSync } from "node:fs";
import { isVariantKey, VARIANT_KEYS, VARIANTS } from "../src/engine";
import { complain } from "./starts";
import recipes from "./training/recipes.json";
import { type Recipe, tune } from "./training/tune";

const VALUE = new URL("../src/search/value/", import.meta.url);
const TUNING = new URL("tuning.json", VALUE);

const write = (file: URL, data: unknown) => writeFileSync(file, `${JSON.stringify(data)}\n`);

const games: Record<string, Partial<Recipe>> = recipes.games;
const named = process.argv.slice(2);
const stray = named.find((key) => !isVariantKey(key));
if (stray) complain(`"${stray}" is not a game. These are: ${VARIANT_KEYS.join(", ")}.`);
else {
  const isWanted = (key: string) =>
    named.length > 0 ? named.includes(key) : !games[key]?.isFrozen;
  for (const key of VARIANT_KEYS.filter(isWanted)) {
    const { tuning, learnt } = await tune(VARIANTS[key], { ...recipes.default, ...games[key] });
    if (learnt) write(new URL(`weights/${tuning.weights}.json`, VALUE), learnt);
    const stored = JSON.parse(readFileSync(TUNING, "utf8"));
    write(TUNING, { ...stored, games: { ...stored.games, [key]: tuning } });
    console.log(`${key}: ${JSON.stringify(tuning)}`);
  }
}
