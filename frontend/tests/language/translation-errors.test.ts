import { expect, test } from "vitest";
import { findTranslationErrors } from "../../build/translation-errors";

const JACK = ["Jack of {suit}", "{form, select, acc {валета} other {валет}} {suit}"];
const MOVES = "{count, plural, one {# move} other {# moves}}";

test.each([
  ["Undo", "", "is not translated"],
  ["Frees {card}", "Освобождает {card", "not valid ICU"],
  ["Frees {card}", "Освобождает", "has lost {card}"],
  ["Frees {card}", "Освобождает {card} {king}", "has no {king}"],
  ["Frees {card}", "Освобождает {card_dat}", "a form that no noun has"],
  ["Frees {card}", "l'{card} d'or", "has lost {card}"],
  ["See <link>this</link>", "См. <link>это", "other tags"],
  [MOVES, "{count, plural, one {# ход} other {# хода}}", 'lacks the plural form "few"'],
  [MOVES, "{count, plural, =1 {ход} few {# хода} many {# ходов} other {# хода}}", '"one"'],
])("%s as “%s” fails the build", (english, russian, error) => {
  expect(findTranslationErrors("ru", [JACK, [english, russian]])).toEqual([
    expect.stringContaining(error),
  ]);
});

test("a translation may inflect a noun, and may give an exact count in place of its form", () => {
  expect(findTranslationErrors("ru", [JACK, ["Frees {card}", "Освобождает {card_acc}"]])).toEqual(
    [],
  );
  expect(
    findTranslationErrors("de", [[MOVES, "{count, plural, =1 {ein Zug} other {# Züge}}"]]),
  ).toEqual([]);
});
