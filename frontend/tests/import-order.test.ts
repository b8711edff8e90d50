/** Checks that each import rule in biome.json really fires, by linting a project made of probes. */
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { expect, test } from "vitest";

const FRONTEND = join(import.meta.dirname, "..");

/** A folder may import only from those after it. */
const ORDER = "site app features game pwa ui table search boards sync language engine".split(" ");

/** Lints files, given as paths under src/ with the path that each imports. Returns those refused. */
function refusedFiles(imports: Record<string, string>): string[] {
  const project = mkdtempSync(join(tmpdir(), "import-order-"));
  try {
    copyFileSync(join(FRONTEND, "biome.json"), join(project, "biome.json"));
    for (const [file, target] of Object.entries(imports)) {
      const path = relative(dirname(file), target).replace(/^(?!\.)/, "./");
      mkdirSync(join(project, "src", dirname(file)), { recursive: true });
      writeFileSync(join(project, "src", file), `export type * from "${path}";\n`);
    }
    const options = ["lint", "--reporter=github", "--max-diagnostics=none"];
    const biome = join(FRONTEND, "node_modules/.bin/biome");
    const { stdout } = spawnSync(biome, options, { cwd: project, encoding: "utf8" });
    const errors = stdout.matchAll(
      /::error title=\S+no(?:RestrictedImports|ImportCycles),file=\S*?src\/([^,]+)/g,
    );
    return [...new Set([...errors].map(([, file]) => file))].sort();
  } finally {
    rmSync(project, { recursive: true });
  }
}

test("the order names every folder of the page", () => {
  expect(readdirSync(join(FRONTEND, "src")).sort()).toEqual([...ORDER].sort());
});

test("an import is refused exactly when it points up the order", () => {
  const imports: Record<string, string> = {};
  const upward: string[] = [];
  for (const from of ORDER) {
    for (const to of ORDER.filter((other) => other !== from)) {
      const targets = to === "features" ? ["features/a-b", "features/props"] : [to, `${to}/a/b`];
      for (const subfolder of ["", "sub-folder/", "sub-folder/deeper/"]) {
        for (const [index, target] of targets.entries()) {
          const file = `${from}/${subfolder}to-${to}-${index}.ts`;
          imports[file] = target;
          if (ORDER.indexOf(to) < ORDER.indexOf(from)) upward.push(file);
        }
      }
    }
  }
  expect(refusedFiles(imports)).toEqual(upward.sort());
});

test("a feature is reached only through its index.ts", () => {
  const allowed = {
    "app/index-of-feature.ts": "features/solver-page",
    "features/win/index-of-feature.ts": "features/solver-page",
    "features/win/props.ts": "features/props",
    "features/win/own-file.ts": "features/win/other",
  };
  const refused = {
    "site/inside.ts": "features/solver-page/Editor",
    "app/inside.ts": "features/solver-page/Editor",
    "features/win/inside.ts": "features/solver-page/Editor",
    "features/can-i-still-win/deep-inside.ts": "features/stats/charts/axis",
    "features/props.ts": "features/win",
  };
  expect(refusedFiles({ ...allowed, ...refused })).toEqual(Object.keys(refused).sort());
});

test("two features may not import each other, even for types", () => {
  const cycle = {
    "features/a-b/index.ts": "features/a-b/Panel",
    "features/a-b/Panel.ts": "features/c",
    "features/c/index.ts": "features/a-b",
  };
  const oneWay = { "features/d/index.ts": "features/c" };
  expect(refusedFiles({ ...cycle, ...oneWay })).toEqual(Object.keys(cycle).sort());
});
