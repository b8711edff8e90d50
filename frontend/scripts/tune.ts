/** `make train-hints`: writes the weights and the tuning of the games named. See docs/hints.md. */
import { readFileSync, writeFileSync } from "node:fs";
import { isVariantKey, VARIANT_KEYS, VARIANTS } from "../src/engine";
import { reportBadInput } from "./input";
import { fitTuning, type Recipe, trainWeights } from "./training/recipe";
import recipes from "./training/recipes.json";

const EVALUATION = new URL("../src/search/evaluation/", import.meta.url);
const TUNING = new URL("tuning.json", EVALUATION);

const write = (file: URL, data: unknown) => writeFileSync(file, `${JSON.stringify(data)}\n`);

const games: Record<string, Partial<Recipe>> = recipes.games;
const args = process.argv.slice(2);
const named = args.filter((word) => word !== "--fit-only");
const unknownGame = named.find((key) => !isVariantKey(key));
if (unknownGame)
  reportBadInput(`"${unknownGame}" is not a game. These are: ${VARIANT_KEYS.join(", ")}.`);
else {
  const isWanted = (key: string) =>
    named.length > 0 ? named.includes(key) : !games[key]?.isFrozen;
  for (const key of VARIANT_KEYS.filter(isWanted)) {
    const recipe = { ...recipes.default, ...games[key] };
    if (recipe.games > 0 && !args.includes("--fit-only")) {
      write(new URL(`weights/${key}.json`, EVALUATION), await trainWeights(VARIANTS[key], recipe));
    }
    const tuning = await fitTuning(VARIANTS[key], recipe);
    const stored = JSON.parse(readFileSync(TUNING, "utf8"));
    write(TUNING, { ...stored, games: { ...stored.games, [key]: tuning } });
    console.log(`${key}: ${JSON.stringify(tuning)}`);
  }
}
