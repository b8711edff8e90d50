import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { crc32, dealPosition, formatEntry, VARIANT_KEYS, VARIANTS } from "../../src/engine";
import { parseDealInput } from "../../src/features/new/deal-input";
import { readChallenge, writeChallenge } from "../../src/game/challenge-code";
import { MAX_CHALLENGE_CODE_LENGTH, parseDealAddress } from "../../src/game/links";
import { winText } from "../../src/game/result";
import { isWinningLine, knownWin, wanderingWin } from "./wins";

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const RUNS = { seed: 22, numRuns: 100 };
const NO_HELP = { hints: 0, undos: 0, peeks: 0, hasUncountedUndos: false };
const YUKON = knownWin("yukon");
const CODE = writeChallenge(YUKON, {
  line: YUKON.line,
  result: { moves: YUKON.line.length, elapsedMs: 312_000, ...NO_HELP },
});

const codeOf = (constraints) => fc.string({ unit: fc.constantFrom(...DIGITS), ...constraints });

/** A code with a right checksum, so that the reader has to judge the body itself. */
function withChecksum(body: string): string {
  const crc = crc32(`${YUKON.variant} ${YUKON.deal} ${body}`);
  const digits = [5, 4, 3, 2, 1, 0].map((place) => DIGITS[Math.floor(crc / 62 ** place) % 62]);
  return `1${digits.join("")}${body}`;
}

test("a link that release 1.2 wrote still opens", () => {
  const message =
    "Northlight daily, 11 March 2026\nYukon (Classic) won: 5:12 · 88 moves\nHelp used: 1 hint\n" +
    "https://example.org/daily/2026-03-11/yukon#10G12cy41JCC1100021Q01jfUL6bHU3KF7AJFdQalqlpEos3ZvRPQA8ZTlnY8KY6x2GOqmBUdNdm";
  const link = parseDealInput(message, "russian");
  expect(link).toMatchObject({ to: "daily", date: "2026-03-11", variant: "yukon" });
  const deal = { variant: "yukon", deal: 1000000045 };
  const { result, line } = readChallenge(deal, link.challengeCode);
  expect(winText(result)).toBe("Won in 88 moves, 5:12, 1 hint");
  expect(line.slice(0, 3).map(formatEntry)).toEqual(["t2-t3:5", "t5-t2:2", "t2-t5:3"]);
  expect(isWinningLine(dealPosition(VARIANTS.yukon, deal.deal), line)).toBe(true);
});

test("whatever is written reads back the same, in every variant", () => {
  const count = fc.nat(20_000);
  const results = fc.record({
    elapsedMs: fc.nat(),
    hints: count,
    undos: count,
    peeks: count,
    hasUncountedUndos: fc.boolean(),
  });
  const variants = fc.constantFrom(...VARIANT_KEYS);
  fc.assert(
    fc.property(variants, fc.nat(), results, count, (variant, seed, figures, leftOut) => {
      const win = wanderingWin(variant, seed, seed % 60);
      const result = { ...figures, moves: win.line.length + leftOut };
      const challenge = { result, line: win.line };
      const code = writeChallenge(win, challenge);
      expect(code).toMatch(/^1[0-9A-Za-z]+$/);
      expect(readChallenge(win, code)).toEqual(challenge);
    }),
    { ...RUNS, numRuns: 50 },
  );
});

describe("a damaged code is refused", () => {
  test("cut short anywhere", () => {
    for (let length = 0; length < CODE.length; length++) {
      expect(readChallenge(YUKON, CODE.slice(0, length))).toBeNull();
    }
  });

  test("with characters changed, dropped or added", () => {
    const edits = [fc.nat(CODE.length), fc.nat(3), fc.oneof(codeOf({}), fc.string())] as const;
    fc.assert(
      fc.property(...edits, (at, dropped, added) => {
        const damaged = CODE.slice(0, at) + added + CODE.slice(at + dropped);
        fc.pre(damaged !== CODE);
        expect(readChallenge(YUKON, damaged)).toBeNull();
      }),
      { ...RUNS, numRuns: 1000 },
    );
  });

  test("on another deal or variant, or under an unknown version", () => {
    expect(readChallenge({ ...YUKON, deal: YUKON.deal + 1 }, CODE)).toBeNull();
    expect(readChallenge({ ...YUKON, variant: "relaxed" }, CODE)).toBeNull();
    expect(readChallenge(YUKON, `2${CODE.slice(1)}`)).toBeNull();
  });
});

describe("a right checksum is not enough", () => {
  test("the moves must win", () => {
    const line = YUKON.line.slice(0, -1);
    const result = { moves: line.length, elapsedMs: 1000, ...NO_HELP };
    expect(readChallenge(YUKON, writeChallenge(YUKON, { result, line }))).toBeNull();
  });

  test("a made-up body never throws, and never passes for a win", () => {
    expect(withChecksum(CODE.slice(7))).toBe(CODE);
    const headers = fc.constantFrom("", "0000021Q0", "000002G80", "000006zzzzzz0");
    fc.assert(
      fc.property(headers, codeOf({ maxLength: 200, size: "max" }), (header, rest) => {
        expect(readChallenge(YUKON, withChecksum(header + rest))).toBeNull();
      }),
      RUNS,
    );
  });

  test("a code past the limit is refused, even if it would read as a win", () => {
    const paddedTo = (length: number) => {
      const headerEnd = 7 + "41JAG000021Q0".length;
      const zeros = "0".repeat(length - CODE.length);
      return withChecksum(CODE.slice(7, headerEnd) + zeros + CODE.slice(headerEnd));
    };
    expect(readChallenge(YUKON, paddedTo(MAX_CHALLENGE_CODE_LENGTH))).not.toBeNull();
    expect(readChallenge(YUKON, paddedTo(MAX_CHALLENGE_CODE_LENGTH + 1))).toBeNull();
  });
});

describe("the code is found in a link", () => {
  const link = `https://example.org/play/yukon/${YUKON.deal}`;

  test.each([
    `${link}#${CODE}`,
    `${link}#${CODE}.`,
    `${link}#${CODE})!`,
    `${link}#${CODE}。`,
    `${link}/?from=chat#${CODE}`,
    `${link}#${CODE} Good luck`,
  ])("%s", (text) => {
    expect(parseDealInput(`Try this: ${text}`, "russian").challengeCode).toBe(CODE);
    expect(parseDealAddress(new URL(text)).challengeCode).toBe(CODE);
  });

  test("when it is pasted with its # escaped", () => {
    expect(parseDealInput(`${link}%23${CODE}`, "russian").challengeCode).toBe(CODE);
  });

  test("a link cut just after # has a damaged code, and a plain link has none", () => {
    expect(parseDealAddress(new URL(`${link}#`)).challengeCode).toBe("");
    expect(parseDealAddress(new URL(link))).not.toHaveProperty("challengeCode");
    expect(parseDealInput(`${link} #yukon`, "yukon")).not.toHaveProperty("challengeCode");
  });

  test("no more than the limit is taken from a huge address", () => {
    const { challengeCode } = parseDealAddress(new URL(`${link}#${"1".repeat(1_000_000)}`));
    expect(challengeCode).toHaveLength(MAX_CHALLENGE_CODE_LENGTH);
  });
});

test.each([
  [{}, "no hints"],
  [{ hints: 30 }, "30 hints"],
  [{ undos: 2 }, "no hints, 2 undos"],
  [{ peeks: 3 }, "face-down cards seen"],
  [{ hints: 1, hasUncountedUndos: true }, "1 hint, many undos"],
])("a result with %j states its help", (help, text) => {
  const result = { moves: 91, elapsedMs: 312_900, ...NO_HELP, ...help };
  expect(winText(result)).toBe(`Won in 91 moves, 5:12, ${text}`);
});
