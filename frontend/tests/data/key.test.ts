import { expect, test } from "vitest";
import { joinLink, readKey } from "../../src/features/data/key";

const KEY = "7K2M-9QXD-4HTB-0RWN-5CVA-8EJP";

test.each([
  KEY,
  KEY.toLowerCase(),
  ` ${KEY.replaceAll("-", " ")}\n`,
  KEY.replaceAll("-", "\u2013"),
  KEY.replaceAll("-", ""),
  joinLink(KEY, "https://cards.example"),
  joinLink(KEY.replaceAll("-", "%20"), "http://192.168.1.5:8000"),
  `My key: ${KEY}. Keep it safe!`,
  `Here your ${KEY.replaceAll("-", " ")} from home`,
  `Open ${joinLink(KEY, "https://cards.example")} on the laptop #cards`,
  `key=${KEY.replaceAll("-", "")} (25-12-2026)`,
])("%j is read as the key", (text) => {
  expect(readKey(text)).toBe(KEY.replaceAll("-", ""));
});

test.each(["", KEY.slice(1), `${KEY}7`, "https://cards.example/join"])("%j is no key", (text) => {
  expect(readKey(text)).toBeNull();
});

test("pasted text of over 10,000 characters is not searched", () => {
  const key = "ABCD-EFGH-JKMN-PQRS-TVWX-YZ01";
  expect(readKey(key.padEnd(10_000))).toBe(key.replaceAll("-", ""));
  expect(readKey(key.padEnd(10_001))).toBeNull();
});
