/** Two labels that differ in English, and may be on one screen, must differ in every language. */
import { dirname } from "node:path";
import { getCatalogs } from "@lingui/cli/api";
import { expect, test } from "vitest";
import { linguiConfig } from "../../build/translations";
import { TRANSLATED_LANGUAGES } from "../../src/language/languages";

/** These mean the same, so one word may serve for both. */
const SYNONYMS = ["Close / Dismiss", "Pause / Paused"];

/** A label is a few words, with no placeholder and no full stop. */
const isLabel = (english: string): boolean => /^[^{.]{1,30}$/.test(english);

/** A folder is roughly a screen. The shared buttons, such as Cancel, may open over the toolbar. */
function screenOf(file: string): string {
  return file.startsWith("src/ui/") ? "src/app" : dirname(file);
}

test.each(TRANSLATED_LANGUAGES)(
  "no two labels on one screen read alike in %s",
  async (language) => {
    const [poFiles] = await getCatalogs(linguiConfig);
    const entries = Object.values((await poFiles?.read(language)) ?? {});
    const labels = entries
      .map(({ message = "", translation, origin = [] }) => ({
        english: message,
        translation,
        screens: origin.map(([file]) => screenOf(file)),
      }))
      .filter(({ english }) => isLabel(english));
    expect(labels.map(({ english }) => english)).toEqual(
      expect.arrayContaining(["Undo", "Cancel"]),
    );

    const alike = labels.flatMap((first, index) =>
      labels
        .slice(index + 1)
        .filter((second) => second.translation === first.translation)
        .filter((second) => second.english.toLowerCase() !== first.english.toLowerCase())
        .filter((second) => second.screens.some((screen) => first.screens.includes(screen)))
        .map((second) => [first.english, second.english].sort().join(" / ")),
    );
    expect(alike.filter((pair) => !SYNONYMS.includes(pair))).toEqual([]);
  },
);
