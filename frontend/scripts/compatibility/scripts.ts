/** Finds the JavaScript features in built scripts that a supported browser lacks. */
import type { Identifier } from "@mdn/browser-compat-data";
import { type ESTree, parseSync, Visitor } from "vite";
import {
  browsersLacking,
  browsersLackingAll,
  byName,
  MDN_DATA,
  type SupportGap,
} from "./support.ts";

const INTERFACES: Record<string, Identifier | undefined> = {
  ...MDN_DATA.api,
  ...MDN_DATA.javascript.builtins,
};
const GLOBALS: typeof INTERFACES = { ...MDN_DATA.api.Window, ...INTERFACES };
/** The interface of each well-known global object. */
const INSTANCES: Record<string, string> = {
  navigator: "Navigator",
  document: "Document",
  crypto: "Crypto",
  window: "Window",
};

/** The members of every interface, by name. */
const MEMBERS = byName(
  Object.values(INTERFACES).flatMap(
    (owner) => Object.entries(owner ?? {}) as [string, Identifier][],
  ),
);
/**
 * A property that is read and not called is checked only if DOM elements have it. Too many
 * properties of other interfaces share a name with one of ours.
 */
const isElementMember = (name: string): boolean =>
  ["Element", "HTMLElement"].some((owner) => INTERFACES[owner]?.[name]);

const nameOf = (node: ESTree.Node): string => (node.type === "Identifier" ? node.name : "");
const memberOf = (node: ESTree.Node): string =>
  node.type === "MemberExpression" && !node.computed ? nameOf(node.property) : "";

/**
 * Lists the features that these scripts use and that a supported browser lacks. Built code has no
 * types, so the owner of a member is often unknown. Such a member is reported only if the scripts
 * define nothing of that name, and the browser has it on no interface at all.
 */
export function scriptGaps(scripts: readonly string[]): SupportGap[] {
  const gaps: SupportGap[] = [];
  const members = new Set<string>();
  const defined = new Set<string>();
  const check = (feature: string, data: Identifier | undefined) =>
    void gaps.push({ feature, browsers: browsersLacking(data) });
  const visitDefinition = ({ key }: { key: ESTree.Node }) => void defined.add(nameOf(key));
  const visitCall = ({ callee }: { callee: ESTree.Node }) => {
    check(nameOf(callee), GLOBALS[nameOf(callee)]);
    const isStaticMethod =
      callee.type === "MemberExpression" && nameOf(callee.object) in INTERFACES;
    if (!isStaticMethod) members.add(memberOf(callee));
  };
  const visitor = new Visitor({
    Property: visitDefinition,
    PropertyDefinition: visitDefinition,
    MethodDefinition: visitDefinition,
    AssignmentExpression({ left }) {
      if (!isElementMember(memberOf(left))) defined.add(memberOf(left));
    },
    CallExpression: visitCall,
    NewExpression: visitCall,
    MemberExpression(node) {
      const [owner, name] = [nameOf(node.object), memberOf(node)];
      const known = GLOBALS[INSTANCES[owner] ?? owner];
      check(owner, GLOBALS[owner]);
      check(`${owner}.${name}`, known?.[`${name}_static`] ?? known?.[name]);
      if (isElementMember(name)) members.add(name);
    },
    Literal(node) {
      if ("regex" in node && /\(\?<[=!]/.test(node.regex.pattern))
        check("lookbehind", MDN_DATA.javascript.regular_expressions?.lookbehind_assertion);
    },
  });
  for (const script of scripts) visitor.visit(parseSync("built.js", script).program);
  for (const name of members) {
    if (!defined.has(name))
      gaps.push({ feature: `.${name}`, browsers: browsersLackingAll(MEMBERS.get(name)) });
  }
  return gaps.filter(({ browsers }) => browsers.length > 0);
}
