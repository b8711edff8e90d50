import type { Identifier } from "@mdn/browser-compat-data";
import { type ESTree, parseSync, Visitor } from "vite";
import { byName, DATA, type Gap, lacking, lackingAll } from "./support.ts";

const INTERFACES: Record<string, Identifier | undefined> = {
  ...DATA.api,
  ...DATA.javascript.builtins,
};
const GLOBALS: typeof INTERFACES = { ...DATA.api.Window, ...INTERFACES };
const INSTANCES: Record<string, string> = {
  navigator: "Navigator",
  document: "Document",
  crypto: "Crypto",
  window: "Window",
};

const MEMBERS = byName(
  Object.values(INTERFACES).flatMap(
    (owner) => Object.entries(owner ?? {}) as [string, Identifier][],
  ),
);
/** Other properties are left alone: among thousands, too many share a name with one of ours. */
const isOfElements = (name: string): boolean =>
  ["Element", "HTMLElement"].some((owner) => INTERFACES[owner]?.[name]);

const nameOf = (node: ESTree.Node): string => (node.type === "Identifier" ? node.name : "");
const memberOf = (node: ESTree.Node): string =>
  node.type === "MemberExpression" && !node.computed ? nameOf(node.property) : "";

/**
 * What some scripts use that a supported browser lacks. Built code has no types, so a member of an
 * unknown object counts only if the scripts define none of that name and no older interface has one.
 */
export function scriptGaps(scripts: readonly string[]): Gap[] {
  const gaps: Gap[] = [];
  const members = new Set<string>();
  const defined = new Set<string>();
  const note = (feature: string, data: Identifier | undefined) =>
    void gaps.push({ feature, browsers: lacking(data) });
  const define = ({ key }: { key: ESTree.Node }) => void defined.add(nameOf(key));
  const call = ({ callee }: { callee: ESTree.Node }) => {
    note(nameOf(callee), GLOBALS[nameOf(callee)]);
    const isOwned = callee.type === "MemberExpression" && nameOf(callee.object) in INTERFACES;
    if (!isOwned) members.add(memberOf(callee));
  };
  const visitor = new Visitor({
    Property: define,
    PropertyDefinition: define,
    MethodDefinition: define,
    AssignmentExpression({ left }) {
      if (!isOfElements(memberOf(left))) defined.add(memberOf(left));
    },
    CallExpression: call,
    NewExpression: call,
    MemberExpression(node) {
      const [owner, name] = [nameOf(node.object), memberOf(node)];
      const known = GLOBALS[INSTANCES[owner] ?? owner];
      note(owner, GLOBALS[owner]);
      note(`${owner}.${name}`, known?.[`${name}_static`] ?? known?.[name]);
      if (isOfElements(name)) members.add(name);
    },
    Literal(node) {
      if ("regex" in node && /\(\?<[=!]/.test(node.regex.pattern))
        note("lookbehind", DATA.javascript.regular_expressions?.lookbehind_assertion);
    },
  });
  for (const script of scripts) visitor.visit(parseSync("built.js", script).program);
  for (const name of members) {
    if (!defined.has(name))
      gaps.push({ feature: `.${name}`, browsers: lackingAll(MEMBERS.get(name)) });
  }
  return gaps.filter(({ browsers }) => browsers.length > 0);
}
