import path from "node:path";
import type { Project } from "../../../../code/toolchain/project.js";
import { pathsOf } from "../../../difference.js";
import type { RuleContext } from "../../../rule.js";
import { type Checker, type Diagnostic, skipNames, without } from "../diagnostic.js";
import { Snapshot } from "../snapshot.js";
import { Sources } from "../sources.js";
import { PythonBlindSpots } from "./blind-spots.js";
import { withClosedModules } from "./closed-modules.js";
import { findEnvironment, findPyrefly, type PythonEnvironment } from "./environment.js";
import { PythonModules, RUN_IN_PLACE } from "./modules.js";
import { readReport } from "./report.js";
import { withoutPartialUnions } from "./unions.js";
import { faultyUntypedCalls } from "./untyped-calls.js";

const PROJECT_MARKERS = ["pyproject.toml", "setup.py", "setup.cfg", "manage.py"];
const SOURCE_FOLDERS = [".", "src", "lib"];
/** The sandbox mounts these inside the snapshot, where checking them would take minutes. */
const INSTALLED = ["**/site-packages/**", "**/node_modules/**"];
/** pyrefly passes over these. */
const HIDDEN_MODULE = /(^|\/)\.[^/]*\.py$/;
const DEFAULT_MINOR_VERSION = 13;

export async function openPythonChecker(context: RuleContext, project: Project): Promise<Checker> {
  const environment = await findEnvironment(context.checkout);
  const [program, version] = await Promise.all([
    findPyrefly(environment, context.checkout, project),
    pythonVersion(environment, project),
  ]);
  skipNames(context.change, (file) => HIDDEN_MODULE.test(file));
  const markers = PROJECT_MARKERS.flatMap((name) => project.endingWith(name));
  const runInPlace = [...new Set(context.change.files.flatMap(pathsOf).flatMap(foldersAbove))].filter(
    (folder) => RUN_IN_PLACE.test(folder) && !foldersAbove(`${folder}/x`).some((outer) => isPackage(outer, project)),
  );
  const modules = new PythonModules(context, project, environment);
  const sources = new Sources(context.change, project, ["*.py", "*.pyi"]);

  const diagnose = async (tree: string): Promise<Diagnostic[]> =>
    Snapshot.use(context, await withClosedModules(context.change, tree), selectSources, async (snapshot) => {
      const folders = new Set(snapshot.files.flatMap(foldersAbove));
      const roots = [...new Set([".", ...markers.map(path.posix.dirname)])].filter((root) => folders.has(root));
      const loose = runInPlace.filter((folder) => folders.has(folder));
      const homes = [...new Set([...roots, ...loose])];
      for (const home of homes) {
        const above = foldersAbove(`${home}/x`);
        // A project's own folders come first: several in one repository often have a package of the same name.
        const sourceFolders = [...new Set([...above.filter((folder) => roots.includes(folder)).slice(0, 1), ...roots])]
          .flatMap((root) => SOURCE_FOLDERS.map((name) => path.posix.join(root, name)))
          .filter((folder) => folders.has(folder) && !isPackage(folder, project));
        const searchPath = [...above.filter((folder) => loose.includes(folder)), ...sourceFolders].map((folder) =>
          path.join(snapshot.root, folder),
        );
        await snapshot.write(`${home}/pyrefly.toml`, settings(searchPath, environment, version));
      }
      const args = [
        "check",
        "--output-format=json",
        ...INSTALLED.map((glob) => `--project-excludes=${glob}`),
        "--",
        ...homes,
      ];
      return readReport(await snapshot.run(program, args, environment.sitePackages));
    });

  return {
    async diagnose(tree) {
      const found = await diagnose(tree);
      if (tree !== context.change.tree) return found;
      const isFresh = ({ file, line, name }: Diagnostic): boolean =>
        !found.some((other) => other.file === file && other.line === line && other.name === name);
      return [...found, ...(await faultyUntypedCalls(context.change, sources, diagnose)).filter(isFresh)];
    },
    withoutKnownModules: (diagnostics) => modules.withoutKnown(diagnostics),
    async withoutBlindSpots(diagnostics, all) {
      const blindSpots = new PythonBlindSpots(sources, modules, all);
      const left = await without(diagnostics, (found) => blindSpots.include(found));
      return withoutPartialUnions(left, context.change, sources, diagnose);
    },
  };
}

/** A stub beside its module is left out, since it is the module that runs. */
function selectSources(files: string[]): string[] {
  const all = new Set(files);
  return files.filter(
    (file) =>
      (file.endsWith(".py") && !HIDDEN_MODULE.test(file)) || (file.endsWith(".pyi") && !all.has(file.slice(0, -1))),
  );
}

function foldersAbove(file: string): string[] {
  const folder = path.posix.dirname(file);
  return folder === "." ? [folder] : [folder, ...foldersAbove(folder)];
}

function isPackage(folder: string, project: Project): boolean {
  return folder !== "." && project.has(`${folder}/__init__.py`);
}

/** The newer of the Python that is installed and the oldest that the project accepts. */
async function pythonVersion({ minorVersion }: PythonEnvironment, project: Project): Promise<string> {
  const [pinned = "", ...manifests] = await project.read([".python-version", ...PROJECT_MARKERS]);
  const required = /^\s*(?:requires-python|python_requires|python)\s*=\s*["']?[\s>=~^]*3\.(\d+)/m;
  const wanted = [/^3\.(\d+)/.exec(pinned), required.exec(manifests.join("\n"))].map((match) =>
    Number(match?.[1] ?? 0),
  );
  return `3.${Math.max(minorVersion ?? DEFAULT_MINOR_VERSION, ...wanted)}`;
}

function settings(searchPath: readonly string[], { sitePackages }: PythonEnvironment, version: string): string {
  const values = {
    preset: "default",
    "project-includes": ["**/*.py", "**/*.pyi"],
    "disable-project-excludes-heuristics": true,
    "use-ignore-files": false,
    "search-path": searchPath,
    "disable-search-path-heuristics": true,
    // Asking the interpreter would run `.pth` files, and follow an editable install back to the checkout.
    "skip-interpreter-query": true,
    "site-package-path": sitePackages,
    "python-version": version,
    "python-platform": "all",
    "check-unannotated-defs": true,
    "infer-return-types": "checked",
    "permissive-ignores": true,
  };
  return Object.entries(values)
    .map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`)
    .join("");
}
