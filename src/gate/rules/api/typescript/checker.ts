import { rm } from "node:fs/promises";
import path from "node:path";
import { isGeneratedPath } from "../../../../code/paths.js";
import { type Package, readPackages } from "../../../../code/toolchain/packages.js";
import { Project } from "../../../../code/toolchain/project.js";
import { pathsOf } from "../../../difference.js";
import type { RuleContext } from "../../../rule.js";
import { type Checker, type Diagnostic, skipNames, without } from "../diagnostic.js";
import { checkerFailure, Snapshot } from "../snapshot.js";
import { literal, Sources } from "../sources.js";
import { ScriptBlindSpots } from "./blind-spots.js";
import { type Compiler, findCompiler } from "./compiler.js";
import { linkDependencies, packagesIn, workspaceAliases } from "./dependencies.js";
import { ScriptModules } from "./modules.js";
import { diagnosticOf, readErrors } from "./report.js";
import { readSettings, type Settings } from "./settings.js";

const { basename, dirname } = path.posix;

const SCRIPT = /\.([cm]?[jt]s|[jt]sx)$/;
const DECLARATIONS = /\.d\.[cm]?ts$/;
/** tsc takes a backslash for a slash, and its report cannot be read where a name starts with a space or breaks the line. */
const UNUSABLE_NAME = /^\s|[\\\r\n]/;
const PATHSPECS = ["*.ts", "*.tsx", "*.mts", "*.cts", "*.js", "*.jsx", "*.mjs", "*.cjs"];
/** A file with a known error. After one syntax error anywhere, tsc checks nothing; this one's silence tells. */
const PROBE = "aidev-probe.ts";

/** Resolves every style of import, and infers as much as it can. */
const FIXED_OPTIONS = {
  noEmit: true,
  strict: true,
  target: "esnext",
  module: "preserve",
  moduleResolution: "bundler",
  jsx: "preserve",
  allowJs: true,
  checkJs: true,
  allowImportingTsExtensions: true,
  allowUmdGlobalAccess: true,
  skipLibCheck: true,
  noErrorTruncation: true,
  useUnknownInCatchVariables: false,
  types: [],
};

/** The files under one tsconfig.json or jsconfig.json, or under none. */
interface Unit extends Settings {
  readonly folder: string;
  holds(file: string): boolean;
}

export async function openScriptChecker(context: RuleContext, project: Project): Promise<Checker> {
  const { change, checkout } = context;
  const [compiler, base, { root, members }] = await Promise.all([
    findCompiler(checkout, project),
    Project.open(change.store, change.baseTree),
    readPackages(project),
  ]);
  skipNames(change, (file) => SCRIPT.test(file) && UNUSABLE_NAME.test(file));
  const own = [root, ...members];
  const configs = ["tsconfig.json", "jsconfig.json"].flatMap((name) =>
    [base, project].flatMap((side) => side.endingWith(name)),
  );
  const folders = new Set(configs.map(dirname));
  const unitOf = (file: string): string => {
    const folder = dirname(file);
    return folder === "." || folders.has(folder) ? folder : unitOf(folder);
  };
  const affected = await affectedFiles(context, project, own, folders.size > 0);
  const units = await Promise.all(
    [...new Set(affected.map(unitOf))].map(async (folder) => ({
      ...(await readSettings(folder, base, project, checkout)),
      folder,
      holds: (file: string) => unitOf(file) === folder,
    })),
  );
  const aliasesOf = (file: string): Settings["aliases"] => units.find((unit) => unit.holds(file))?.aliases ?? new Map();
  const modules = new ScriptModules(context, project, own, aliasesOf);
  const sources = new Sources(change, project, PATHSPECS);

  return {
    diagnose: (tree) =>
      Snapshot.use(context, tree, selectSources, async (snapshot) => {
        if (!snapshot.sandbox) await linkDependencies(snapshot, checkout, own);
        const found: Diagnostic[][] = [];
        for (const unit of units) {
          const options = compilerOptions(snapshot, unit, members);
          found.push(await check(snapshot, compiler, unit, options, await probe(unit, compiler, checkout.root)));
        }
        return found.flat();
      }),
    withoutKnownModules: (diagnostics) => modules.withoutKnown(diagnostics),
    withoutBlindSpots(diagnostics, all) {
      const blindSpots = new ScriptBlindSpots(sources, modules, all);
      return without(diagnostics, (found) => blindSpots.include(found));
    },
  };
}

function selectSources(files: string[]): string[] {
  return files.filter(
    (file) =>
      (SCRIPT.test(file) || file.endsWith(".json")) && !/(^|\/)node_modules\//.test(file) && !UNUSABLE_NAME.test(file),
  );
}

/** The changed scripts, and those that may import one: their projects are the ones worth checking. */
async function affectedFiles(
  { change }: RuleContext,
  project: Project,
  own: readonly Package[],
  isSplit: boolean,
): Promise<string[]> {
  const changed = change.files.flatMap(pathsOf).filter((file) => SCRIPT.test(file));
  const existing = change.files.flatMap(({ before }) => (before && SCRIPT.test(before.path) ? [before.path] : []));
  if (!isSplit || existing.length === 0) return changed;
  const stems = existing.map((file) => basename(file.replace(SCRIPT, "").replace(/\/index$/, "")));
  const packages = own.filter(({ folder }) => existing.some((file) => file.startsWith(`${folder}/`)));
  const names = new Set([...stems, ...packages.flatMap(({ name }) => name ?? [])]);
  const imports = `(from |import\\(?|require\\() *["']([^"']*/)?(${[...names].map(literal).join("|")})[./"']`;
  return [...changed, ...(await project.grep(imports, PATHSPECS)).map(({ file }) => file)];
}

function compilerOptions(snapshot: Snapshot, unit: Unit, members: readonly Package[]): object {
  const aliases = [...workspaceAliases(members), ...unit.aliases];
  const paths = aliases
    .filter(([pattern, places]) => places.length > 0 && [pattern, ...places].every((text) => !/\*.*\*/.test(text)))
    .map(([pattern, places]) => [pattern, places.map((place) => path.join(snapshot.root, place))]);
  return { ...FIXED_OPTIONS, ...unit.compilerOptions, paths: Object.fromEntries(paths) };
}

/** Global types are named here because one that is missing from the config's `types` would stop the compiler. */
async function probe({ folder, types }: Unit, { fallbackModules }: Compiler, checkoutRoot: string): Promise<string> {
  const roots = [folder, "."].map((owner) => path.join(checkoutRoot, owner, "node_modules", "@types"));
  const installed = (await Promise.all(roots.map(packagesIn))).flat();
  const names = new Set(types.length > 0 ? [...types, "node"] : installed);
  const references = [...names].map((name) => `types=${JSON.stringify(name)}`);
  if (fallbackModules && !installed.includes("node")) {
    references.push(`path=${JSON.stringify(path.join(fallbackModules, "@types", "node", "index.d.ts"))}`);
  }
  return `${references.map((reference) => `/// <reference ${reference} />\n`).join("")}export default aidevProbe;\n`;
}

async function check(
  snapshot: Snapshot,
  compiler: Compiler,
  unit: Unit,
  options: object,
  probeText: string,
): Promise<Diagnostic[]> {
  const roots = snapshot.files.filter(
    (file) => SCRIPT.test(file) && !isGeneratedPath(file) && (unit.holds(file) || DECLARATIONS.test(file)),
  );
  if (!roots.some(unit.holds)) return [];
  const probeFile = path.posix.join(unit.folder, PROBE);
  await snapshot.write(probeFile, probeText);
  const { program, script, fallbackModules } = compiler;
  const args = [...(script ? [script] : []), "--project", ".", "--pretty", "false"];
  const reads = [fallbackModules, script && path.dirname(script)].filter((folder) => folder !== undefined);
  const unparsed = new Set<string>();
  for (;;) {
    const files = [probeFile, ...roots.filter((file) => !unparsed.has(file))];
    await snapshot.write("tsconfig.json", JSON.stringify({ compilerOptions: options, files }));
    const report = await snapshot.run(program, args, reads);
    const errors = readErrors(report.replaceAll(`${snapshot.root}/`, ""));
    if (errors.some(({ file, code }) => file === probeFile && code === 2304)) {
      return errors
        .filter(({ file }) => file !== probeFile && unit.holds(file))
        .flatMap((error) => diagnosticOf(error) ?? []);
    }
    // Files that do not parse are the syntax rule's business, or are in a dialect such as Flow.
    const named = new Set(errors.map(({ file }) => file));
    const broken = snapshot.files.filter((file) => named.has(file) && !unparsed.has(file));
    if (broken.length === 0)
      throw checkerFailure(`tsc stopped before it checked the code (${report.split("\n", 1)[0]}); mend that`, report);
    for (const file of broken) unparsed.add(file);
    await Promise.all(broken.map((file) => rm(snapshot.pathOf(file))));
  }
}
