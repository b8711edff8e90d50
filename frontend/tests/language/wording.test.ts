/** Two faults of wording that can be found in a translation without knowing its language. */
import { getCatalogs } from "@lingui/cli/api";
import { expect, test } from "vitest";
import { linguiConfig } from "../../build/translations";
import { TRANSLATED_LANGUAGES } from "../../src/language/languages";

/** A label is a few words with a capital, and with no placeholder, tag or full stop. */
const LABEL = /^[A-Z][^{<.]{1,30}$/;

/** These look like labels in a sentence, but name something else. */
const NOT_LABELS = [
  /<(key|cite)>.*?<\/\1>/g,
  /browser's Share/g,
  /(Double |Relaxed )?(Yukon|Russian)|Alaska|Moosehide/g,
  // The act of undoing, which a translation may express with a verb.
  /(no|without|uses|using) Undo/g,
];

/** Every sentence begins with a capital, so only these count as labels there: "Hint suggests". */
const LABEL_AS_SUBJECT = /(?<=^|\. )(Undo|Hint|Export|Import)(?= \w+s\b)/g;

/** German begins a sentence after a colon with a capital, and Japanese has no capitals. */
const LOWER_CASE_AFTER_COLON = ["es", "fr", "pt", "ru"];

/** A word with a capital, or a placeholder that the code fills with one, but for a rank or a name. */
const CAPITAL_AFTER_COLON =
  /:\s(?!A,|Yukon)(\p{Lu}|\{(deal|move|plan|problem|reason|state|words)\})/u;

async function readMessages(language: string) {
  const [poFiles] = await getCatalogs(linguiConfig);
  const entries = Object.values((await poFiles?.read(language)) ?? {});
  expect(entries).not.toEqual([]);
  return entries.map(({ message = "", translation = "" }) => ({ english: message, translation }));
}

/** The labels that a text quotes, sets in bold, or writes with a capital in mid-sentence. */
function labelsNamedIn(english: string, labels: readonly string[]): string[] {
  const text = NOT_LABELS.reduce((rest, pattern) => rest.replace(pattern, "…"), english);
  const anyLabel = labels
    .filter((label) => text.includes(label))
    .sort((first, second) => second.length - first.length)
    .map((label) => label.replace(/[?()+*]/g, "\\$&"))
    .join("|");
  if (!anyLabel) return [];
  const marked = new RegExp(`(?<=“|<b>)(${anyLabel})(?=”|</b>)`, "g");
  const inMidSentence = new RegExp(`(?<=[a-z,] )(${anyLabel})(?!\\w)`, "g");
  return [marked, inMidSentence, LABEL_AS_SUBJECT].flatMap((pattern) => text.match(pattern) ?? []);
}

/** A Russian label of one word may change its last letter in a sentence: История, в истории. */
const stemOf = (label: string): string => label.toLowerCase().replace(/^([а-я]+)[аия]$/, "$1");

test("the labels that an English text names are found", () => {
  const labels = ["Any deal", "Menu", "New", "New game", "Plan", "Review", "Share", "Undo"];
  const text =
    "<b>Review</b> is in the Menu. Plan ahead. Undo is free. " +
    "Choose “Any deal” under New game, or use the browser's Share button.";
  expect(labelsNamedIn(text, labels)).toEqual(["Review", "Any deal", "Menu", "New game", "Undo"]);
});

test.each(TRANSLATED_LANGUAGES)("a text in %s calls a button by its label", async (language) => {
  const messages = await readMessages(language);
  const labels = messages.map(({ english }) => english).filter((english) => LABEL.test(english));
  // A label has several translations if it has several contexts.
  const translationsOf = (label: string) =>
    messages.filter(({ english }) => english === label).map(({ translation }) => translation);

  const misnamed = messages.flatMap(({ english, translation }) =>
    labelsNamedIn(english, labels)
      .map(translationsOf)
      .filter((names) => !names.some((name) => translation.toLowerCase().includes(stemOf(name))))
      .map((names) => `“${names.join("” or “")}” is missing from: ${translation}`),
  );
  expect(misnamed).toEqual([]);
});

test.each(LOWER_CASE_AFTER_COLON)("no capital follows a colon in %s", async (language) => {
  const translations = (await readMessages(language)).map(({ translation }) => translation);
  expect(translations.filter((text) => CAPITAL_AFTER_COLON.test(text))).toEqual([]);
});
