import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { dealPosition, formatEntry, VARIANTS } from "../../src/engine";
import { loadPlayer } from "../../src/search/player";

const autoplay = (variant: string, input: string) =>
  spawnSync("npm", ["run", "-s", "autoplay", "--", variant], { input, encoding: "utf8" });

test("autoplay prints a line for each deal, and names a bad one without stopping", async () => {
  const { stdout, stderr, status } = autoplay("russian", "2\r\n\nseven\n0\n 265");
  const line = (await loadPlayer("russian")).lineFrom(dealPosition(VARIANTS.russian, 2));
  expect(
    stdout
      .trim()
      .split("\n")
      .map((text) => JSON.parse(text)),
  ).toEqual([
    { deal: 2, line: line.map(formatEntry) },
    { deal: 265, line: [] },
  ]);
  expect(stderr).toMatch(/^"seven" is not a deal number.*\n"0" is not a deal number/);
  expect(status).toBe(2);
});

test("autoplay lists the variants when given another", () => {
  const { stderr, status } = autoplay("klondike", "");
  expect(stderr).toContain("yukon, russian, double");
  expect(status).toBe(2);
});
