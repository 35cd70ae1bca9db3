import { parse as parseToml } from "smol-toml";
import { isTestPath } from "../code/paths.js";
import type { Project } from "../code/toolchain/project.js";
import { EnvironmentError } from "../domain/errors.js";
import { whyNotRed } from "./runners/index.js";
import type { Execution, TestExecution } from "./side.js";

const CANNOT_START = [126, 127];
const MISSING_TOOL =
  /python[\d.]*: No module named \S+$|^npm (error|ERR!) (Missing script|code ENOTCACHED|could not determine executable)|^error: (no such command|'\S+' is not installed)|^make.*(No rule to make target|\] Error 127$)/m;
const NOT_DOWNLOADED =
  /module lookup disabled by GOPROXY=off|--offline was specified|you're using offline mode|in offline mode and the artifact|No cached version of .* for offline mode/;
const MISSING_PACKAGE = /No module named '(\w+)|Cannot find (?:module|package) '((?:@[\w.-]+\/)?\w[\w.-]*)/g;
const INSTALL =
  "install the repository's tools and dependencies before aidev runs, or set `checks` in .aidev/config.yml";

function quoted({ run }: Execution): string {
  return `\`${run.command.replace(/\s+/g, " ")}\``;
}

function broken(execution: Execution, what: string, remedy: string): EnvironmentError {
  return new EnvironmentError(`On the unchanged base, ${quoted(execution)} ${what}; ${remedy}.`, execution.run.output);
}

/** Throws when a check failed for want of its program. */
export function assertStarted(execution: Execution): void {
  const { exitCode, output, run } = execution;
  if (exitCode && (CANNOT_START.includes(exitCode) || MISSING_TOOL.test(output))) {
    throw new EnvironmentError(`${quoted(execution)} cannot start; ${INSTALL}.`, run.output);
  }
}

/** Throws when a check of the base did not get as far as judging any code. */
export function assertRan(execution: Execution): void {
  const { exitCode, timedOut, output } = execution;
  if (exitCode === 0) return;
  if (timedOut) throw broken(execution, "timed out", "raise `timeout-minutes` or name a quicker command in `checks`");
  if (exitCode === null) throw broken(execution, "was killed", "give the machine more memory");
  assertStarted(execution);
  if (NOT_DOWNLOADED.test(output)) throw broken(execution, "needs a dependency that was not downloaded", INSTALL);
  if (execution.run.name === "prepare") throw broken(execution, "fails", `mend the build, or ${INSTALL}`);
}

/** Throws when the base's tests fail for want of something that no change of code could supply. */
export async function assertTestsRan(execution: TestExecution, project: Project): Promise<void> {
  const { tests, loadErrors, exitCode, output } = execution;
  if (exitCode === 0) return;
  const somePassed = tests?.some(({ outcome }) => outcome === "passed");
  // After tests that passed, a missing tool is a later step's, such as npm's `posttest`.
  if (!somePassed || exitCode === null) assertRan(execution);

  const failed = tests?.filter(({ outcome }) => outcome === "failed") ?? [];
  const missing = [...output.matchAll(MISSING_PACKAGE)].map(([, python, node]) => packageKey(python ?? node ?? ""));
  if (missing.length > 0 && (!tests || failed.length + loadErrors.length > 0)) {
    const declared = await declaredPackages(project);
    const name = missing.find((candidate) => declared.has(candidate));
    if (name) throw broken(execution, `cannot import ${name}, which the repository depends on`, INSTALL);
  }
  // A repository without tests is a valid base, whatever its runner makes of that.
  if (somePassed || !project.files.some(isTestPath)) return;
  const failures = tests ? failed : [{ id: "", outcome: "failed" as const, message: output }];
  const causes = failures.map((test) => whyNotRed(test));
  if (causes.includes(undefined) && (tests || loadErrors.length === 0)) return;
  const cause = causes[0] ?? (loadErrors.length > 0 ? `${loadErrors[0]} does not load` : undefined);
  if (cause) throw broken(execution, `runs no test (${cause})`, INSTALL);
}

function packageKey(name: string): string {
  return name.toLowerCase().replaceAll("_", "-");
}

/** What the root manifests require outright. An optional extra may well be absent. */
async function declaredPackages(project: Project): Promise<Set<string>> {
  const [manifest = "", requirements = "", pyproject = ""] = await project.read([
    "package.json",
    "requirements.txt",
    "pyproject.toml",
  ]);
  const readers = [
    (): string[] => {
      const { dependencies, devDependencies } = JSON.parse(manifest);
      return Object.keys({ ...dependencies, ...devDependencies });
    },
    (): string[] => requirements.split("\n"),
    (): string[] => Object(parseToml(pyproject).project).dependencies.map(String),
  ];
  const specifiers = readers.flatMap((read) => {
    try {
      return read();
    } catch {
      // Absent or malformed: it declares nothing.
      return [];
    }
  });
  const unconditional = specifiers.filter((specifier) => !specifier.includes(";"));
  return new Set(unconditional.map((specifier) => packageKey(/^[@\w./-]*/.exec(specifier.trim())?.[0] ?? "")));
}
