import { compileMessage } from "@lingui/message-utils/compileMessage";
import fc from "fast-check";
import { expect, test } from "vitest";
import { activateLocale, noun, translator } from "../../src/language/i18n";
import { bestLanguage, localeFor } from "../../src/language/languages";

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

test("a translation may drop the capital of a sentence that follows a colon", () => {
  activateLocale("en", "en-GB", { next: compileMessage("Otra opción: {words_lower}") });
  const values = { words: "Libera el As" };
  expect(translator._({ id: "next", values })).toBe("Otra opción: libera el As");
});
