/** Finds the CSS features in built style sheets that a supported browser lacks. */
import type { Identifier } from "@mdn/browser-compat-data";
import { type AtRule, type Container, type Declaration, type Node, parse } from "postcss";
import {
  browsersLacking,
  browsersLackingAll,
  byName,
  featuresIn,
  MDN_DATA,
  type SupportGap,
} from "./support.ts";

const { properties, selectors, types, "at-rules": atRules } = MDN_DATA.css;
const FUNCTIONS = byName([...featuresIn(types ?? {}), ...featuresIn(properties ?? {})]);
/** MDN lists these families of length units under one name each, and not unit by unit. */
const UNITS: readonly (readonly [RegExp, string])[] = [
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^cq/, "container_query_length_units"],
];

/** The text of the first capture group in each match of `pattern`. */
const captures = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, name]) => name ?? "");

const gap = (feature: string, data: Identifier | undefined, prefixes?: string[]): SupportGap => ({
  feature,
  browsers: browsersLacking(data, prefixes),
});

/** Checks the functions, the units and the keywords in a declaration's value, in that order. */
function valueGaps({ prop, value }: Declaration): SupportGap[] {
  const withoutLiterals = value.replace(/url\(.*?\)|".*?"|--[\w-]+|#\w+/g, "");
  const unit = (name: string) => UNITS.find(([start]) => start.test(name))?.[1] ?? name;
  return [
    ...captures(withoutLiterals, /([a-z][\w-]*)\(/g).map((name) => ({
      feature: `${name}()`,
      browsers: browsersLackingAll(FUNCTIONS.get(name)),
    })),
    ...captures(withoutLiterals, /\d([a-z]+)/g).map((name) =>
      gap(name, types?.length?.[unit(name)]),
    ),
    ...captures(withoutLiterals, /(?:^|[ ,])([a-z][a-z-]*)(?=$|[ ,])/g).map((word) =>
      gap(`${prop}: ${word}`, properties?.[prop]?.[word], ["-webkit-"]),
    ),
  ].filter(({ browsers }) => browsers.length > 0);
}

function declarationGaps(declaration: Declaration): SupportGap[] {
  const { prop, value, parent } = declaration;
  const siblings = (parent?.nodes ?? []).filter((node) => node.type === "decl");
  // A prefixed copy of the property in the same rule serves the browsers that need the prefix.
  const prefixes = siblings.flatMap((other) =>
    captures(other.prop, RegExp(`^(-\\w+-)${prop}$`, "g")),
  );
  const missing = gap(prop, properties?.[prop], prefixes);
  if (missing.browsers.length > 0) return [missing];
  // An earlier declaration is no fallback for a custom property or a value with var(), because a
  // browser accepts those when it parses them and only fails when it uses them.
  const isFallback = (other: Declaration) => other.prop === prop && valueGaps(other).length === 0;
  const canFallBack = !prop.startsWith("--") && !value.includes("var(");
  const earlier = siblings.slice(0, siblings.indexOf(declaration));
  return canFallBack && earlier.some(isFallback) ? [] : valueGaps(declaration);
}

function atRuleGaps({ name, params }: AtRule): SupportGap[] {
  const rule = atRules?.[name];
  if (name !== "media") return [gap(`@${name}`, rule)];
  return [
    ...(/[<>]/.test(params) ? [gap("a range in @media", rule?.range_syntax)] : []),
    ...captures(params, /\((?:min-|max-)?([a-z-]+)/g).map((query) => gap(query, rule?.[query])),
  ];
}

function gapsOf(node: Node & { selector?: string }): SupportGap[] {
  if (node.type === "decl") return declarationGaps(node as Declaration);
  if (node.type === "atrule") return atRuleGaps(node as AtRule);
  const { selector = "" } = node;
  return [
    ...(node.parent?.type === "rule" ? [gap("nesting", selectors?.nesting)] : []),
    ...captures(selector, /:([a-z][a-z-]*)/g).map((name) => gap(`:${name}`, selectors?.[name])),
  ];
}

const gapsIn = ({ nodes = [] }: Container): SupportGap[] =>
  nodes
    .filter((node) => !(node.type === "atrule" && node.name === "supports"))
    .flatMap((node) => [...gapsOf(node), ...gapsIn(node as Container)]);

/** What a style sheet uses that some supported browser lacks, with no fallback or `@supports`. */
export const styleGaps = (css: string): SupportGap[] =>
  gapsIn(parse(css)).filter(({ browsers }) => browsers.length > 0);
