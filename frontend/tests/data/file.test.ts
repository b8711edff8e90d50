import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { VARIANT_KEYS } from "../../src/engine";
import { fileName, formatExport } from "../../src/features/data/export";
import { ImportError, parseExport, readExport } from "../../src/features/data/import";
import { replayLog, summarise } from "../../src/sync/core/record";
import { FIRST, SPEC, WIN } from "../sync/world";

vi.mock("../../src/language/site-name", () => ({ siteName: () => "Patience" }));

// Not named .json, so that the formatter leaves it as the page wrote it.
const SAMPLE = readFileSync(new URL("export-1.txt", import.meta.url), "utf8");
const FILE = JSON.parse(SAMPLE);
const RUNS = { seed: 1, numRuns: 300 };

const parse = (text, onProgress?) => parseExport("x.json", String(text), onProgress);
const withGame = (fields) =>
  JSON.stringify({ ...FILE, games: [FILE.games[1], { ...FILE.games[0], ...fields }] });

/** The history, or null for a refusal. Any other failure is a bug. */
const outcome = (text) =>
  parse(text).catch((error) => (error instanceof ImportError ? null : Promise.reject(error)));

test("an export made by the first release imports, and is written back the same", async () => {
  const history = await parse(SAMPLE);
  expect(history.games.map((game) => game.summary.status)).toEqual(["won", "playing"]);
  expect(formatExport(history, Date.parse(FILE.exported_at))).toBe(SAMPLE);
});

test.each(VARIANT_KEYS)("a game of %s imports", async (variant) => {
  const { games } = await parse(withGame({ variant, deal: 1, log: ["hint"] }));
  expect(games[1]).toMatchObject({ variant, log: ["hint"] });
});

test.each([
  ["Northlight", "northlight-2026-03-01.json"],
  ["../Bob's <Cards>\u202e.exe", "bob-s-cards-exe-2026-03-01.json"],
  ["Пасьянс Юкон", "пасьянс-юкон-2026-03-01.json"],
  ["♠♥", "2026-03-01.json"],
  ["札".repeat(300), `${"札".repeat(24)}-2026-03-01.json`],
])("the file's name is safe whatever the site is called (%#)", (site, name) => {
  expect(fileName([site, "2026-03-01"])).toBe(name);
});

test("a log too long for the server does not spoil the file", async () => {
  const { games } = await parse(withGame({ log: Array(20_001).fill("hint") }));
  expect(games.map(({ log }) => log.length)).toContain(20_001);
});

describe("a file past a limit", () => {
  const illegal = { ...FILE.games[0], log: ["undo"] };
  const afterIllegalGame = (fields) =>
    JSON.stringify({ ...FILE, games: [illegal, { ...FILE.games[0], ...fields }] });

  test("is not read if it is too large", async () => {
    const file = { name: "x.json", size: 400 * 2 ** 20 + 1 };
    await expect(readExport(file, () => {})).rejects.toThrow("up to 400 MB");
  });

  test.each([
    ["games", JSON.stringify({ ...FILE, games: Array(500_001).fill(0) }), "The limit is 500,000."],
    ["entries", afterIllegalGame({ log: Array(100_001).fill("hint") }), "The limit is 100,000."],
    ["an entry", afterIllegalGame({ log: [`a${"\u0301\u0316".repeat(64_000)}`] }), 'game 2. "log"'],
    [
      "a time",
      afterIllegalGame({ played_at: `2026-03-01T09:00:00.${"0".repeat(64)}Z` }),
      'game 2. "played_at"',
    ],
  ])("on %s is refused before any game is replayed", async (_, text, reason) => {
    await expect(parse(text)).rejects.toThrow(reason);
  });
});

test("the rejected branch of a daily imports", async () => {
  const { games } = await parse(
    withGame({ kind: "daily", date: "2026-03-01", log: [FIRST, "resign"] }),
  );
  expect(games[1].summary.status).toBe("resigned");
});

test("long logs make the batches smaller", async () => {
  const seen = [];
  const games = Array(3).fill({ ...FILE.games[0], log: Array(30_000).fill("hint") });
  await parse(JSON.stringify({ ...FILE, games }), (done) => seen.push(done));
  expect(seen).toEqual([0, 2]);
});

test("progress is reported as the games are checked", async () => {
  const seen = [];
  const text = JSON.stringify({ ...FILE, games: Array(250).fill(FILE.games[1]) });
  await parse(text, (done, total) => seen.push(`${done}/${total}`));
  expect(seen).toEqual(["0/250", "100/250", "200/250"]);
});

test.each([
  ["CRLF", SAMPLE.replaceAll("\n", "\r\n")],
  ["tabs", JSON.stringify(FILE, null, "\t")],
  ["one line", JSON.stringify(FILE)],
  ["sorted keys", JSON.stringify(FILE, [FILE, FILE.games[0]].flatMap(Object.keys).sort())],
  ["times spelt otherwise", SAMPLE.replace(/T(\d\d:[\d:.]+)Z/g, " $1+0000")],
  ["an id in capitals", SAMPLE.replace(FILE.games[0].id, (id) => id.toUpperCase())],
  ["fields of a later release", SAMPLE.replace("{", '{"theme": "dark",')],
])("a file re-saved with %s imports the same", async (_, text) => {
  expect(await parse(text)).toEqual(await parse(SAMPLE));
});

test.each([
  ["", "“x.json” is empty."],
  ["Name,Score\n", "is not a Patience export."],
  ['{"games": []}', "is not a Patience export."],
  ["[]", "is not a Patience export."],
  [SAMPLE.slice(0, 300), "is cut short or damaged."],
  [JSON.stringify({ ...FILE, version: 2 }), "comes from a later version"],
  [JSON.stringify({ ...FILE, games: {} }), 'has no list of "games".'],
  [
    withGame({ log: [FIRST, "undo", "undo"] }),
    "game 2. Entry 3 is refused. The rules do not allow",
  ],
  [
    withGame({ log: [...WIN.line, "hint"] }),
    "game 2. Entry 89 is refused. This game is already won.",
  ],
  [withGame({ log: ["x"] }), "Entry 1 is refused. That is not written as a move."],
  [withGame({ variant: "spider" }), '"variant" must be one of yukon, russian, double, alaska'],
  [withGame({ variant: "alaska", kind: "daily", date: "2026-03-01" }), "Alaska has no daily deal."],
  [withGame({ variant: "russian", deal: 265, log: [] }), "Deal 265 of Russian cannot be played"],
  [withGame({ deal: "2" }), '"deal" must be a deal number.'],
  [withGame({ elapsed_ms: -1 }), '"elapsed_ms" must be'],
  [withGame({ started_at: "2026-02-30T09:00:00Z" }), '"started_at" must be a time'],
  [withGame({ played_at: "2026-03-01T09:00:00" }), '"played_at" must be a time'],
  [withGame({ kind: "daily" }), '"date" must be a date'],
  [withGame({ continues: FILE.games[0].id }), "its own continuation"],
])("a faulty file is refused with its reason (%#)", async (text, reason) => {
  await expect(parse(text)).rejects.toThrow(reason);
});

describe("for any input", () => {
  const check = (input, holds) => fc.assert(fc.asyncProperty(input, holds), RUNS);
  const time = fc.integer({ min: 0, max: Date.UTC(9999, 0) });
  const game = fc
    .record({
      id: fc.uuid(),
      startedAt: time,
      playedAt: time,
      elapsedMs: fc.maxSafeNat(),
      log: fc.nat(WIN.line.length).map((length) => WIN.line.slice(0, length)),
    })
    .map((fields) => ({
      ...SPEC,
      ...fields,
      continues: null,
      summary: summarise(replayLog(SPEC, fields.log)),
    }));

  test("a history survives the round trip", async () => {
    const games = fc.array(game, { maxLength: 3 });
    await check(fc.record({ games, statsSince: fc.option(time) }), async (history) => {
      history.games.sort((a, b) => a.startedAt - b.startedAt);
      expect(await parse(formatExport(history, 0))).toEqual(history);
    });
  });

  test("a file cut short at any point is refused", async () => {
    for (let length = 1; length < SAMPLE.trimEnd().length; length++) {
      await expect(parse(SAMPLE.slice(0, length))).rejects.toThrow("is cut short or damaged.");
    }
  });

  test("foreign text and foreign JSON are refused", async () => {
    await check(fc.oneof(fc.string({ unit: "binary" }), fc.json()), async (input) => {
      expect(await outcome(input)).toBeNull();
    });
  });

  test("a changed field or byte is refused, or gives a history that exports again", async () => {
    const field = fc
      .tuple(fc.constantFrom(...Object.keys(FILE.games[0])), fc.jsonValue())
      .map(([name, value]) => withGame({ [name]: value }));
    const byte = fc
      .tuple(fc.nat(SAMPLE.length - 1), fc.nat(255))
      .map(([at, value]) => Buffer.from(SAMPLE).fill(value, at, at + 1));
    await check(fc.oneof(field, byte), async (input) => {
      const history = await outcome(input);
      if (!history) return;
      const again = await parse(formatExport(history, 0));
      expect(again.games).toEqual(expect.arrayContaining(history.games));
    });
  });
});
