import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { errorMessage } from "../../src/game/errors";
import { refusalMessage } from "../../src/game/request-errors";
import { ApiError } from "../../src/sync";

const ROOT = new URL("../../..", import.meta.url);

function matchesIn(folders, ending, pattern) {
  const paths = folders.flatMap((folder) =>
    readdirSync(new URL(folder, ROOT), { recursive: true }).map((name) => `${folder}/${name}`),
  );
  const found = paths
    .filter((path) => path.endsWith(ending))
    .flatMap((path) => [...readFileSync(new URL(path, ROOT), "utf8").matchAll(pattern)]);
  return [...new Set(found.map((match) => match[1]))];
}

const told = (code, waitMs = 0) =>
  errorMessage(new ApiError({ status: 400, code, detail: "For programs." }, waitMs));
const GENERAL = told("of_a_later_release");

/** Where the server's source gives a variable for the code. A new one fails until it is listed. */
const VARIABLES = {
  code: ["game_over", "illegal_move"],
  "found.ending": ["player_deleted", "disconnected"],
};

const LEFT_GENERAL = [
  // Only a fault in the page or in the host's setup brings these.
  ...["malformed", "method_not_allowed", "not_found", "unsupported_media_type"],
  // The solver page checks a position before it asks, and no player asks for the metrics.
  ...["bad_position", "unauthorized"],
  // The sync core deals with these itself.
  ...["cannot_finish", "conflict", "id_taken", "not_the_daily", "reset_undone"],
];

test("every code of the server has a sentence, or is left general on purpose", () => {
  const codes = matchesIn(["games", "yukon_site"], ".py", /\b[Rr]efusal\(\s*[\w.]+,\s*([^,]+),/g)
    .flatMap((given) => VARIABLES[given] ?? given.replaceAll('"', ""))
    .filter((code) => told(code) === GENERAL);
  expect(new Set(codes)).toEqual(new Set(LEFT_GENERAL));
});

test("every code of the sync core has a sentence", () => {
  const codes = matchesIn(["frontend/src/sync"], ".ts", /\bcode: "(\w+)"/g);
  expect(codes).toContain("offline");
  expect(codes.filter((code) => told(code) === GENERAL)).toEqual([]);
});

test("an unknown code gets the general sentence, and never its detail", () => {
  expect(GENERAL).toMatch(/^The server did not accept/);
  expect(told("constructor")).toBe(GENERAL);
});

test.each([
  [0, "later."],
  [30_000, "in a minute."],
  [241_000, "in 5 minutes."],
  [3_600_000, "later."],
])("a limit with %i ms to run says when to try again", (waitMs, when) => {
  expect(told("rate_limited", waitMs)).toContain(`Try again ${when}`);
});

test("a stored refusal is worded by its code", () => {
  const refusal = { code: "log_full", accepted: false };
  expect(refusalMessage(refusal)).toContain("at most 20,000 moves");
});
