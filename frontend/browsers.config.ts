import browserslist from "browserslist";

export type Version = readonly [major: number, minor: number];

export function parseVersion(text: string): Version {
  const [, major = 0, minor = 0] = /(\d+)(?:\.(\d+))?/.exec(text) ?? [];
  return [Number(major), Number(minor)];
}

export const isBefore = (a: Version, b: Version): boolean => (a[0] - b[0] || a[1] - b[1]) < 0;

/** The oldest version of each browser in package.json's `browserslist`, by its name there. */
export const OLDEST = new Map<string, Version>();
for (const entry of browserslist(undefined, { path: import.meta.dirname })) {
  const [name = "", text = ""] = entry.split(" ");
  const [version, known] = [parseVersion(text), OLDEST.get(name)];
  if (!known || isBefore(version, known)) OLDEST.set(name, version);
}

/** The same, as Vite's `build.target` wants it. */
export const buildTarget = [...OLDEST].map(
  ([name, version]) => name.replace("ios_saf", "ios") + version.join("."),
);
