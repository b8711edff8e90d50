/** Reads `[{variant, text}]` from standard input, and prints what the page makes of each text. */
import { readFileSync } from "node:fs";
import { JSDOM } from "jsdom";
import { BoardError, formatPosition, readBoards } from "../src/boards";
import { VARIANTS, type VariantKey } from "../src/engine";

// Node has no DOMParser, which the reader of KPatience saves needs.
globalThis.DOMParser = new JSDOM().window.DOMParser;

const cases: { variant: VariantKey; text: string }[] = JSON.parse(readFileSync(0, "utf8"));

const described = cases.map(({ variant, text }) =>
  [...readBoards(VARIANTS[variant], text)].map(({ found, line, item }) =>
    found instanceof BoardError
      ? {
          code: found.code,
          value: found.value || undefined,
          line,
          item,
          column: found.location.column,
        }
      : formatPosition(found) +
        (found.isKPatienceSave ? " from KPatience" : "") +
        (found.linkForbidsTakeBacks ? " without take-backs" : ""),
  ),
);
console.log(JSON.stringify(described));
