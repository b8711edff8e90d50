/** `make train-hints`: writes the weights and the tuning of the games named. See docs/hints.md. */
import { readFileSync, writeFileSync } from "node:fs";
import { isVariantKey, VARIANT_KEYS, VARIANTS, type VariantKey } from "../src/engine";
import { setTuning, type Tuning, tuningOf } from "../src/search/evaluation/tuning";
import { reportBadInput } from "./input";
import { fitCostShares, USUAL_SHARES } from "./training/fit-costs";
import { fitChance, type Recipe, trainWeights } from "./training/recipe";
import recipes from "./training/recipes.json";

const EVALUATION = new URL("../src/search/evaluation/", import.meta.url);
const TUNING = new URL("tuning.json", EVALUATION);
const OPTIONS = ["--fit-only", "--costs-only"];

const write = (file: URL, data: unknown) => writeFileSync(file, `${JSON.stringify(data)}\n`);

const games: Record<string, Partial<Recipe>> = recipes.games;
const args = process.argv.slice(2);

async function tune(key: VariantKey): Promise<Tuning> {
  const recipe = { ...recipes.default, ...games[key] };
  const variant = VARIANTS[key];
  if (!args.includes("--costs-only")) {
    if (recipe.games > 0 && !args.includes("--fit-only"))
      write(new URL(`weights/${key}.json`, EVALUATION), await trainWeights(variant, recipe));
    // The costs are fitted to the new chance.
    setTuning(key, { ...(await fitChance(variant, recipe)), costShares: USUAL_SHARES });
  }
  return { ...tuningOf(key), costShares: await fitCostShares(variant, recipe.costDeals) };
}

const named = args.filter((word) => !OPTIONS.includes(word));
const unknownGame = named.find((key) => !isVariantKey(key));
if (unknownGame)
  reportBadInput(`"${unknownGame}" is not a game. These are: ${VARIANT_KEYS.join(", ")}.`);
else {
  const isWanted = (key: string) =>
    named.length > 0 ? named.includes(key) : !games[key]?.isFrozen;
  for (const key of VARIANT_KEYS.filter(isWanted)) {
    const tuning = await tune(key);
    const stored = JSON.parse(readFileSync(TUNING, "utf8"));
    write(TUNING, { ...stored, games: { ...stored.games, [key]: tuning } });
    console.log(`${key}: ${JSON.stringify(tuning)}`);
  }
}
