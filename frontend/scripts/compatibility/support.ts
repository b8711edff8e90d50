/** Looks features up in MDN's compatibility data, for the oldest supported browsers. */
import { createRequire } from "node:module";
import type { BrowserName, CompatData, Identifier } from "@mdn/browser-compat-data";
import { isBefore, OLDEST, parseVersion, type Version } from "../../browsers.config.ts";

export const MDN_DATA: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** A feature that a built file uses, and the supported browsers that do not have it. */
export interface SupportGap {
  readonly feature: string;
  readonly browsers: readonly string[];
}

function has(feature: Identifier, browser: string, version: Version, prefixes: string[]): boolean {
  const name = browser.replace("ios_saf", "safari_ios") as BrowserName;
  return [feature.__compat?.support[name] ?? []].flat().some((support) => {
    const { version_added: added, version_removed: removed, prefix = "" } = support;
    if (support.flags || support.alternative_name || !prefixes.includes(prefix)) return false;
    if (!added || added === "preview" || isBefore(version, parseVersion(added))) return false;
    return !removed || isBefore(version, parseVersion(removed));
  });
}

/**
 * The oldest supported browsers that lack a feature, both unprefixed and with any of `prefixes`.
 */
export function browsersLacking(
  feature: Identifier | undefined,
  prefixes: string[] = [],
): string[] {
  if (!feature?.__compat) return [];
  return [...OLDEST]
    .filter(([browser, version]) => !has(feature, browser, version, ["", ...prefixes]))
    .map(([browser, version]) => `${browser} ${version.join(".")}`);
}

/** Every feature in a part of the data, at any depth, with its own name. */
export function* featuresIn(part: Identifier): Generator<[string, Identifier]> {
  for (const [name, feature] of Object.entries(part) as [string, Identifier][]) {
    if (name === "__compat") continue;
    yield [name, feature];
    yield* featuresIn(feature);
  }
}

/** Groups features by name, for looking up a name whose interface or property is unknown. */
export function byName(features: Iterable<[string, Identifier]>): Map<string, Identifier[]> {
  const found = new Map<string, Identifier[]>();
  for (const [name, feature] of features) found.set(name, [...(found.get(name) ?? []), feature]);
  return found;
}

/** The browsers that have none of the features that go by one name. */
export function browsersLackingAll(features: readonly Identifier[] = []): string[] {
  const [first = [], ...rest] = features.map((feature) => browsersLacking(feature));
  return first.filter((browser) => rest.every((others) => others.includes(browser)));
}
