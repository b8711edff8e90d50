import { expect, test } from "vitest";
import { parseDealInput } from "../../src/features/new/deal-input";
import { dealPath, parseDealPath } from "../../src/game/links";

test.each([
  ["42", { to: "deal", variant: "russian", deal: 42 }],
  ["ms973", { to: "deal", variant: "russian", deal: 973 }],
  ["/play/double-russian/7", { to: "deal", variant: "double-russian", deal: 7 }],
  [" #1,234,567 ", { to: "deal", variant: "russian", deal: 1234567 }],
  ["https://example.org/play/double/7?from=chat", { to: "deal", variant: "double", deal: 7 }],
  [
    "Won in 4:05! https://example.org/daily/2026-03-01/yukon.",
    { to: "daily", variant: "yukon", date: "2026-03-01" },
  ],
])("New understands %j", (text, link) => {
  expect(parseDealInput(text, "russian")).toEqual(link);
});

test.each(["0", "-4", "1.5", "1e3", "2147483648", "seven", "12 34"])("%j is no deal", (text) => {
  expect(() => parseDealInput(text, "yukon")).toThrow("from 1 to 2,147,483,647");
});

test.each([
  "/play/spider/1",
  "/play/yukon/0",
  "/play/yukon/1.5",
  "/daily/tomorrow/yukon",
  "/daily/2026-03-01/alaska",
  "/daily/2026-03-01/double-russian",
])("%j is a bad link", (text) => {
  expect(() => parseDealInput(text, "yukon")).toThrow("does not lead to a deal");
});

test("a game's path reads back as that game", () => {
  const game = { variant: "double", deal: 9, date: null };
  expect(parseDealPath(dealPath(game))).toMatchObject({ variant: "double", deal: 9 });
  expect(parseDealPath(dealPath({ ...game, date: "2026-05-05" }))).toMatchObject({
    date: "2026-05-05",
  });
});

test("a very long text is refused before it is read", () => {
  const marks = `a${"\u0301\u0316".repeat(64_000)}`;
  expect(() => parseDealInput(marks, "yukon")).toThrow("too long");
});
