import type { Checks } from "../../config/schema.js";
import { isTestPath } from "../paths.js";
import { forFiles, RUNNER_PACKAGES } from "./node-runners.js";
import { entersThroughBuild, type Package, readPackages, versionOf } from "./packages.js";
import type { Installed, Project } from "./project.js";
import { expand, LINTS, NEEDS_NETWORK, parseStep, type Step, tame } from "./scripts.js";
import type { Stack } from "./stack.js";
import { isTestSupport, pathArguments } from "./test-files.js";
import { shellQuote } from "./words.js";

const SOURCES = /\.[cm]?[jt]sx?$/;
const PLACEHOLDER = /^\s*(echo\b[^&;|]*((&&|;)\s*exit \d)?|exit \d|true)?\s*$/;
const SYSTEM_PROGRAMS =
  /^(node|npm|npx|pnpm|yarn|bun|deno|make|sh|bash|cd|rm|cp|mv|mkdir|echo|git|export|test)$|[^\w-]/;
const BUILDS = /^(tsc|tsup|babel|rollup|esbuild|unbuild|swc)\b(?!.*--noEmit)/;
const LINT_SCRIPTS = ["lint:check", "lint:ci", "lint"];
const TYPE_SCRIPTS = ["typecheck", "type-check", "check-types", "check:types", "test:types", "lint:types"];

interface Context {
  readonly project: Project;
  readonly manager: string;
  /** Yarn 2 and later may install no node_modules, and runs no `pre` or `post` scripts. */
  readonly isModernYarn: boolean;
  readonly root: Package;
  readonly members: readonly Package[];
}

function managerOf(root: Package, project: Project): string {
  const locked = project.has("pnpm-lock.yaml") ? "pnpm" : project.has("yarn.lock") ? "yarn" : "npm";
  return /^(npm|pnpm|yarn)@/.exec(root.packageManager)?.[1] ?? locked;
}

function text(step: Step): string {
  return step.join(" ");
}

/** Steps as a command that finds the package's tools without a package script around it. */
function direct(steps: readonly Step[], { isModernYarn }: Context): string | undefined {
  const commands = steps.map((step) => {
    const { assignments, words } = parseStep(tame(step), true);
    const [program = "", ...rest] = words;
    if (SYSTEM_PROGRAMS.test(program) || !program) return text([...assignments, ...words]);
    if (isModernYarn) return text([...assignments, "yarn", ...words]);
    // These start further tools by name.
    const startsTools = /^(nyc|c8|dotenv|concurrently)$/.test(program) || rest.includes("|");
    return startsTools
      ? `(PATH="$PWD/node_modules/.bin:$PATH"; ${text([...assignments, ...words])})`
      : text([...assignments, `node_modules/.bin/${program}`, ...rest]);
  });
  return commands.join(" && ") || undefined;
}

function hasScript(owner: Package, name: string): boolean {
  return !PLACEHOLDER.test(owner.scripts[name] ?? "");
}

function isSafe(step: Step): boolean {
  return !NEEDS_NETWORK.test(text(step)) && text(tame(step)) === text(step);
}

/** A script of the root package without its `pre` and `post` scripts, and without the steps that are not `wanted`. */
function rootScript(name: string, context: Context, wanted: (step: Step) => boolean): string | undefined {
  const { steps, before, after } = expand(name, context.root.scripts);
  if (!steps.every((step) => isSafe(step) && wanted(step))) {
    return direct(
      steps.filter((step) => wanted(step) && !NEEDS_NETWORK.test(text(step))),
      context,
    );
  }
  const call = name === "test" ? name : `run ${name}`;
  // npm can leave the hooks out, whichever manager filled node_modules.
  const hasHooks = before.length + after.length > 0 && !context.isModernYarn;
  return hasHooks ? `npm ${call} --ignore-scripts` : `${context.manager} ${call}`;
}

/** Runs a script in each member that has it. Tests go on after a failure, so that no member's results are hidden. */
function memberScripts(name: string, { manager, members }: Context): string | undefined {
  const chosen = members.filter(
    (member) => hasScript(member, name) && expand(name, member.scripts).steps.every(isSafe),
  );
  if (chosen.length === 0) return undefined;
  const folders = chosen.map(({ folder }) => shellQuote(`./${folder}`));
  if (manager === "npm") {
    const hooks = chosen
      .map(({ scripts }) => expand(name, scripts))
      .flatMap(({ before, after }) => [...before, ...after]);
    return `npm run ${name}${hooks.every(isSafe) ? "" : " --ignore-scripts"} -w ${folders.join(" -w ")}`;
  }
  const each = `(cd "$folder" && ${manager} run ${name}) || failed=1`;
  return `(failed=0; for folder in ${folders.join(" ")}; do ${each}; done; exit $failed)`;
}

function firstScript(names: readonly string[], context: Context): string | undefined {
  const name = names.find((each) => hasScript(context.root, each));
  if (name) return rootScript(name, context, () => true);
  return names.map((each) => memberScripts(each, context)).find(Boolean);
}

async function testsNeedBuild({ root, members, project }: Context, steps: readonly Step[]): Promise<boolean> {
  if (members.some((member) => entersThroughBuild(member, project))) return true;
  if (!hasScript(root, "build")) return false;
  if (steps.some((step) => /(^|[ "'/])(dist|build|out)\//.test(text(step)))) return true;
  if (!entersThroughBuild(root, project)) return false;
  const imports = await project.grep(`(from|require\\(|import\\() *["'][^"']+`, ["*test*", "*spec*"]);
  return imports.some(({ file, match }) => {
    const target = match.replace(/.*["']/, "");
    const built = /^(?:\.\.?\/)+(dist|build|lib|out)\b/.exec(target)?.[1];
    return (
      isTestPath(file) && (target === root.name || /^(\.\.\/?)+$/.test(target) || (built && !project.hasFolder(built)))
    );
  });
}

async function testChecks(context: Context): Promise<Checks> {
  const { root, project } = context;
  const majorOf = (name: string): number => Number(/\d+/.exec(versionOf(root, name) ?? "")?.[0] ?? Infinity);
  const oneRunner = (steps: readonly Step[]): string | undefined => {
    const [only, ...others] = steps.filter((step) => !BUILDS.test(text(step)) && !/^tsc\b/.test(text(step)));
    const step = only && others.length === 0 ? forFiles(only, project, majorOf) : undefined;
    return step && direct([step], context);
  };
  // A style fault must not keep the tests from running.
  const isWork = (step: Step): boolean =>
    !NEEDS_NETWORK.test(text(step)) && !LINTS.test(text(parseStep(step, true).words.slice(0, 1)));
  const { steps, before } = expand("test", root.scripts);
  const work = hasScript(root, "test") ? steps.filter(isWork) : [];

  const build = hasScript(root, "build") ? `${context.manager} run build` : memberScripts("build", context);
  const ownSteps = [...before.filter(isWork), ...work.filter((step) => BUILDS.test(text(step)))];
  const prepare = direct(ownSteps, context) ?? ((await testsNeedBuild(context, work)) ? build : undefined);
  if (work.length > 0) return { prepare, test: rootScript("test", context, isWork), "test-files": oneRunner(work) };

  const inMembers = memberScripts("test", context);
  if (inMembers) return { prepare, test: inMembers };
  const runner = RUNNER_PACKAGES.find((name) => versionOf(root, name));
  const fallback = runner ? [runner, ...(runner === "vitest" ? ["run"] : [])] : ["node", "--test"];
  return { prepare, test: direct([fallback], context), "test-files": oneRunner([fallback]) };
}

async function detect(project: Project, installed: Installed): Promise<Checks> {
  const { root, members } = await readPackages(project);
  const manager = managerOf(root, project);
  const isModernYarn = manager === "yarn" && (project.has(".yarnrc.yml") || /^yarn@[2-9]/.test(root.packageManager));
  const context = { project, manager, isModernYarn, root, members };
  const hasCompiler = members.length === 0 && project.has("tsconfig.json") && installed.has("node_modules/.bin/tsc");
  return {
    lint: firstScript(LINT_SCRIPTS, context),
    types: firstScript(TYPE_SCRIPTS, context) ?? (hasCompiler ? direct([["tsc", "--noEmit"]], context) : undefined),
    ...(await testChecks(context)),
  };
}

export const node: Stack = {
  manifests: ["package.json"],
  sources: SOURCES,
  runsBare: true,
  command: /\b(node|tsx|npm|npx|pnpm|yarn|vitest|jest|_?mocha|tape?|ava)\b/,
  detect,
  async select(files, template, project) {
    const scripts = files.filter((file) => SOURCES.test(file) && !isTestSupport(file));
    // Where tests are marked by name, an unmarked file among them is a helper.
    const isMarked = (file: string): boolean => /[._-](test|spec)\.\w+$|(^|\/)(test[^/]*|__tests__\/.*)$/.test(file);
    const marksTests =
      /\b(vitest|jest)\b/.test(template) && project.files.some((file) => SOURCES.test(file) && isMarked(file));
    return pathArguments(marksTests ? scripts.filter(isMarked) : scripts);
  },
};
