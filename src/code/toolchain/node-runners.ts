import type { Project } from "./project.js";
import { fromProgram, parseStep, type Step, tame } from "./scripts.js";
import { isTestSupport } from "./test-files.js";
import { unquote } from "./words.js";

interface NodeRunner {
  readonly program: RegExp;
  /** A word without which the program is not this runner. */
  readonly needs?: string;
  /** What goes before the files, given the major version that package.json asks for. */
  readonly flags?: (major: number) => readonly string[];
}

const RUNNERS: readonly NodeRunner[] = [
  { program: /^(node|tsx)$/, needs: "--test" },
  { program: /(^|\/)vitest$/ },
  { program: /(^|\/)jest(\.js)?$/, flags: () => ["--coverage=false", "--runTestsByPath"] },
  { program: /(^|\/)_?mocha$/ },
  // A few files never reach the coverage that tap demands by default.
  {
    program: /^tap$/,
    flags: (major) => (major >= 18 ? ["--disable-coverage", "--allow-empty-coverage"] : ["--no-coverage"]),
  },
  { program: /^tape$/ },
  { program: /^ava$/ },
];

export const RUNNER_PACKAGES = ["vitest", "jest", "mocha", "tap", "ava"];

const TAKES_PATH =
  /^(-[rc]|--(require|import|config|file|root|rootDir|dir|project|ignore|exclude|env-file|(experimental-)?loader))$/;
const COVERAGE_FLAG = /^--(coverage|check-coverage|100$|experimental-test-coverage|test-coverage-)/;

/** True for a word that tells the runner which tests to run. */
function choosesTests(word: string, previous: string, project: Project): boolean {
  if (word.startsWith("-") || TAKES_PATH.test(previous)) return false;
  const target = unquote(word).replace(/^\.\/|\/$/g, "");
  if (project.has(target)) return !isTestSupport(target) && !/jest/.test(target);
  return /[*{]/.test(target) || target === "." || project.hasFolder(target);
}

/**
 * The step with `{files}` in place of its own choice of tests, if it runs a known runner. Undefined too where it
 * runs files that the tree lacks, such as compiled tests, or is more than a plain command.
 */
export function forFiles(step: Step, project: Project, majorOf: (name: string) => number): Step | undefined {
  const { assignments, words } = parseStep(tame(step), true);
  const pipe = words.indexOf("|");
  const plain = pipe < 0 ? words : words.slice(0, pipe);
  if (plain.some((word) => /^[^'"]*[;|<>`$]/.test(word) || /^["']?(\.\/)?(dist|build|out)\//.test(word)))
    return undefined;
  for (const { program, needs, flags } of RUNNERS) {
    const [name, ...rest] = fromProgram(plain, program) ?? [];
    if (!name || (needs && !rest.includes(needs))) continue;
    const kept = rest.filter(
      (word, index) => !COVERAGE_FLAG.test(word) && !choosesTests(word, rest[index - 1] ?? "", project),
    );
    const verb = name.endsWith("vitest") && !kept.includes("run") ? ["run"] : [];
    return [...assignments, name, ...verb, ...kept, ...(flags?.(majorOf(name)) ?? []), "{files}"];
  }
  return undefined;
}
