import { compileMessage } from "@lingui/message-utils/compileMessage";
import fc from "fast-check";
import { expect, test } from "vitest";
import { activateLocale, noun, translator } from "../../src/language/i18n";
import { bestLanguage, localeFor } from "../../src/language/languages";
import { formatDay } from "../../src/ui/dates";
import { formatNumber } from "../../src/ui/format";

test("whatever fills a placeholder stays as it was given", () => {
  const pieces = fc.constantFrom("\\x41", "\\u202e", "\\", "{name}", "#", "'", "<b>", "$&", "a");
  const texts = fc.array(pieces).map((some) => some.join(""));
  const holds = (name) =>
    translator._({ id: "-", message: "“{name}”", values: { name } }) === `“${name}”`;
  fc.assert(fc.property(texts, holds), { seed: 1 });
});

test("a sentence may ask a noun for any of its forms, and agree with it", () => {
  activateLocale("en", "en-GB", {
    jack: compileMessage("{form, select, acc {валета} gender {m} other {валет}}"),
    sentence: compileMessage("{card_acc}: {card} {card_gender, select, f {нужна} other {нужен}}"),
  });
  const values = { card: noun({ id: "jack" }) };
  expect(translator._({ id: "sentence", values })).toBe("валета: валет нужен");
});

test("a browser gets the first of its languages that the site has, with its own region", () => {
  const tags = ["nl-BE", "de-AT", "en"];
  expect([bestLanguage(tags), localeFor("de", tags)]).toEqual(["de", "de-AT"]);
  expect([bestLanguage(["nl"]), localeFor("en", ["nl"])]).toEqual(["en", "en-GB"]);
});

test.each([
  ["es-419", "12,345.5", "4 de marzo de 2027"],
  ["es-mx", "12,345.5", "4 de marzo de 2027"],
  ["es-ES", "12.345,5", "4 de marzo de 2027"],
  ["pt-BR", "12.345,5", "4 de março de 2027"],
  ["pt-PT", "12\u00a0345,5", "4 de março de 2027"],
  ["de-CH-1996", "12'345.5", "4. März 2027"],
  ["en-GB-oxendict", "12,345.5", "4 March 2027"],
  ["en-Latn-US", "12,345.5", "March 4, 2027"],
  ["en-US-u-ca-hebrew", "12,345.5", "March 4, 2027"],
  ["en-US@posix", "12,345.5", "March 4, 2027"],
])("a browser set to %s gets its region's numbers and dates", (tag, number, date) => {
  const language = bestLanguage([tag]);
  activateLocale(language, localeFor(language, [language, tag]), {});
  // Versions of ICU differ on the shape of the Swiss apostrophe.
  expect(formatNumber(12345.5).replace("’", "'")).toBe(number);
  expect(formatDay("2027-03-04")).toBe(date);
});

test("a translation may drop the capital of a sentence that follows a colon", () => {
  activateLocale("en", "en-GB", { next: compileMessage("Otra opción: {words_lower}") });
  const values = { words: "Libera el As" };
  expect(translator._({ id: "next", values })).toBe("Otra opción: libera el As");
});
