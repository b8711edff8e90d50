import type { Identifier } from "@mdn/browser-compat-data";
import { type AtRule, type Container, type Declaration, type Node, parse } from "postcss";
import { byName, DATA, featuresIn, type Gap, lacking, lackingAll } from "./support.ts";

const { properties, selectors, types, "at-rules": atRules } = DATA.css;
const FUNCTIONS = byName([...featuresIn(types ?? {}), ...featuresIn(properties ?? {})]);
const UNITS: readonly (readonly [RegExp, string])[] = [
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^cq/, "container_query_length_units"],
];

const matches = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, name]) => name ?? "");

const gap = (feature: string, data: Identifier | undefined, prefixes?: string[]): Gap => ({
  feature,
  browsers: lacking(data, prefixes),
});

function valueGaps({ prop, value }: Declaration): Gap[] {
  const bare = value.replace(/url\(.*?\)|".*?"|--[\w-]+|#\w+/g, "");
  const unit = (name: string) => UNITS.find(([start]) => start.test(name))?.[1] ?? name;
  return [
    ...matches(bare, /([a-z][\w-]*)\(/g).map((name) => ({
      feature: `${name}()`,
      browsers: lackingAll(FUNCTIONS.get(name)),
    })),
    ...matches(bare, /\d([a-z]+)/g).map((name) => gap(name, types?.length?.[unit(name)])),
    ...matches(bare, /(?:^|[ ,])([a-z][a-z-]*)(?=$|[ ,])/g).map((word) =>
      gap(`${prop}: ${word}`, properties?.[prop]?.[word], ["-webkit-"]),
    ),
  ].filter(({ browsers }) => browsers.length > 0);
}

function declarationGaps(declaration: Declaration): Gap[] {
  const { prop, value, parent } = declaration;
  const siblings = (parent?.nodes ?? []).filter((node) => node.type === "decl");
  const prefixes = siblings.flatMap((other) =>
    matches(other.prop, RegExp(`^(-\\w+-)${prop}$`, "g")),
  );
  const missing = gap(prop, properties?.[prop], prefixes);
  if (missing.browsers.length > 0) return [missing];
  // A value with var() is taken on trust and fails later, so it has no fallback.
  const isFallback = (other: Declaration) => other.prop === prop && valueGaps(other).length === 0;
  const canFallBack = !prop.startsWith("--") && !value.includes("var(");
  const earlier = siblings.slice(0, siblings.indexOf(declaration));
  return canFallBack && earlier.some(isFallback) ? [] : valueGaps(declaration);
}

function atRuleGaps({ name, params }: AtRule): Gap[] {
  const rule = atRules?.[name];
  if (name !== "media") return [gap(`@${name}`, rule)];
  return [
    ...(/[<>]/.test(params) ? [gap("a range in @media", rule?.range_syntax)] : []),
    ...matches(params, /\((?:min-|max-)?([a-z-]+)/g).map((query) => gap(query, rule?.[query])),
  ];
}

function gapsOf(node: Node & { selector?: string }): Gap[] {
  if (node.type === "decl") return declarationGaps(node as Declaration);
  if (node.type === "atrule") return atRuleGaps(node as AtRule);
  const { selector = "" } = node;
  return [
    ...(node.parent?.type === "rule" ? [gap("nesting", selectors?.nesting)] : []),
    ...matches(selector, /:([a-z][a-z-]*)/g).map((name) => gap(`:${name}`, selectors?.[name])),
  ];
}

const gapsIn = ({ nodes = [] }: Container): Gap[] =>
  nodes
    .filter((node) => !(node.type === "atrule" && node.name === "supports"))
    .flatMap((node) => [...gapsOf(node), ...gapsIn(node as Container)]);

/** What a style sheet uses that some supported browser lacks, with no fallback or `@supports`. */
export const styleGaps = (css: string): Gap[] =>
  gapsIn(parse(css)).filter(({ browsers }) => browsers.length > 0);
