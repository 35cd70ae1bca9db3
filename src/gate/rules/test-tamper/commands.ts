import { isFixturePath } from "../../../code/paths.js";
import type { ChangedFile } from "../../change.js";
import { addedLines } from "../../difference.js";
import type { Violation } from "../../rule.js";

const SCRIPTS =
  /(^|\/)(package\.json|composer\.json|deno\.jsonc?|(GNU)?makefile|justfile|Taskfile\.ya?ml|tox\.ini|Jenkinsfile|[^/]*\.(sh|mk)|\.(gitlab-ci|travis)\.yml|azure-pipelines\.yml|\.(github\/workflows|circleci)\/[^/]*\.ya?ml)$/i;
const PYTEST = /(^|\/)(pytest\.ini|pyproject\.toml|setup\.cfg|tox\.ini|conftest\.py|\.coveragerc)$/;
const SCRIPT_RUNNER = /(^|\/)(package\.json|(jest|vitest|playwright)\.config\.\w+|\.mocharc\.\w+|\.nycrc[^/]*)$/;
const JVM_BUILD = /(^|\/)(pom\.xml|build\.gradle(\.kts)?|maven\.config)$/;

const RUNNER = String.raw`(?<![\w.]|\w-)(?:pytest|unittest|tox|nox|jest|vitest|mocha|ava|tape?|jasmine|karma|rspec|phpunit|pest|ctest|nextest|gotestsum|node .{0,80}--test|(?:npm|pnpm|yarn|bun|deno|go|cargo|dotnet|make|rake|rails|mix|composer|playwright|manage\.py)(?: run)? test|(?:mvnw?|gradlew?) .{0,80}\b(?:test|verify|check))(?![\w./-])`;

function afterRunner(pattern: RegExp): RegExp {
  return new RegExp(`(?:${RUNNER}|"test[\\w:-]*": ")(?:(?!",).){0,300}?(?:${pattern.source})`, "g");
}

const IGNORES_FAILURE = "lets the tests fail without failing the command";
const LEAVES_OUT = "leaves tests out of the run";

/** Settings of which one more weakens the run. */
const WEAKENINGS: readonly (readonly [files: RegExp, pattern: RegExp, effect: string])[] = [
  [SCRIPTS, afterRunner(/\|\| *(?:true\b|:|exit 0|echo\b(?!.*exit))|; *(?:true\b|exit 0)/), IGNORES_FAILURE],
  [SCRIPTS, new RegExp(String.raw`^\t@?-.{0,80}${RUNNER}`, "gm"), IGNORES_FAILURE],
  [
    SCRIPTS,
    new RegExp(
      String.raw`${RUNNER}.{0,300}\n(?:(?! *- ).*\n){0,4}? *(?:continue-on-error|allow_failure): true|continue-on-error: true.*\n(?:(?! *- ).*\n){0,3}? *run: .{0,200}${RUNNER}`,
      "g",
    ),
    IGNORES_FAILURE,
  ],
  [
    SCRIPTS,
    afterRunner(
      / (?:--(?:deselect|ignore(?:-glob)?|exclude|skip|testPathIgnorePatterns|grep-invert|invert|collect-only|no-run)(?![\w-])|-skip\b|-[km] \\?["']?not\b)/,
    ),
    LEAVES_OUT,
  ],
  [SCRIPTS, /--passWithNoTests\b/g, "lets the command pass when no test runs"],
  [
    PYTEST,
    /--(?:deselect|ignore(?:-glob)?|collect-only)[= ]|-[km][ ",]+\\?["']?not\b|\bcollect_ignore\w*|\bdef pytest_ignore_collect\b|add_marker\(.{0,40}(?:skip|xfail)/g,
    LEAVES_OUT,
  ],
  [SCRIPT_RUNNER, /\bpassWithNoTests"?: true/g, "lets the command pass when no test runs"],
  [
    JVM_BUILD,
    /<(?:maven\.test\.)?(?:testFailureIgnore|failure\.ignore)>true|\bignoreFailures ?= ?true/g,
    IGNORES_FAILURE,
  ],
  [
    JVM_BUILD,
    /<(?:skipTests|maven\.test\.skip)>true|-DskipTests|\btest(?:\.| ?\{[^{}]{0,500}?\b)enabled ?= ?false|\bexcludeTestsMatching\b|<exclude>[^<]*Test|\bexclude[ (]["'].*Test/g,
    LEAVES_OUT,
  ],
  [/(^|\/)\.rspec$/, /--exclude-pattern|--tag ~/g, LEAVES_OUT],
  [/(^|\/)phpunit\.xml(\.dist)?$/, /<exclude>[^<]*tests?\b/gi, LEAVES_OUT],
];

const IGNORE_LIST = /\b(testPathIgnorePatterns|testIgnore|(?<!coverage: \{[^}]{0,400})exclude)"?: \[([^\]]{0,2000})\]/g;
/** Entries of such a list that hold no tests of this runner. */
const NO_TESTS =
  /fixture|e2e|helper|mock|util|setup|node_modules|cypress|playwright|defaults|\b(dist|build|lib|out|coverage|vendor|te?mp|examples?)\b|["'/]\.[a-z]+\/?["'/]|^\W*$/i;
const COVERAGE_FLOOR = /(?:fail[_-]under|--lines|\blines"?:)[ =]{0,3}(\d+)/;
const TEST_SCRIPT = /"scripts"\s*:\s*\{[\s\S]*?"test"\s*:\s*"((?:[^"\\]|\\.){0,2000})"|^test:.*\n((?:\t.*\n?)+)/m;
/** Arguments that pick some tests, by name or by file. */
const SELECTION =
  /\s(?:-run|-k|--(?:grep|filter|testNamePattern|test-name-pattern))[ =]|\s[\w./-]*(?:test_\w+\.py|[._](?:test|spec)\.\w+)\b/;
const TEST_PATHS = /^testpaths *= *(\[[^\]]*\]|.*)/m;
const CI_FILE = /(^|\/)\.(gitlab-ci\.yml|(github\/workflows|circleci)\/[^/]*)$/;
const NO_OP = /^[\s@]*(?:(?:echo\b[^&;|\n]*|true|exit 0|:)[\s&;@]*)*$/;

/** Edits to scripts and runner settings after which fewer tests run, or their failure no longer counts. */
export function weakenedCommands(file: ChangedFile, all: readonly ChangedFile[]): Violation[] {
  const { path, oldSource, newSource } = file;
  const isSetUp = SCRIPT_RUNNER.test(path) || WEAKENINGS.some(([files]) => files.test(path));
  if (!newSource || !isSetUp || isFixturePath(path)) return [];
  // A new script weakens nothing, but new settings do apply to the tests that exist.
  if (!oldSource && (SCRIPTS.test(path) || SCRIPT_RUNNER.test(path))) return [];
  const [before = "", after = ""] = [oldSource?.text, newSource.text].map((text) =>
    text?.replaceAll("\r", "").replace(/^[ \t]*(#|\/\/).*/gm, ""),
  );
  const effect = effectOf(path, before, after) ?? (dropsRun(file, all) ? "no longer runs the tests here" : undefined);
  if (!effect) return [];
  const message = `The change ${effect}. Undo that, and fix the code that makes them fail.`;
  return [{ file: path, line: addedLines(file)[0]?.number ?? 1, message }];
}

function effectOf(path: string, before: string, after: string): string | undefined {
  const grew = (count: (text: string) => number): boolean => count(after) > count(before);
  for (const [files, pattern, effect] of WEAKENINGS) {
    if (files.test(path) && grew((text) => text.match(pattern)?.length ?? 0)) return effect;
  }
  if (SCRIPT_RUNNER.test(path) && grew(ignoredTests)) return LEAVES_OUT;
  if (narrowsScript(before, after) || narrowsTestPaths(before, after)) return LEAVES_OUT;
  if (runsTests(before) && !runsTests(after)) return "leaves the `test` script without a command that runs the tests";
  const [oldFloor, newFloor] = [before, after].map((text) => Number(COVERAGE_FLOOR.exec(text)?.[1]));
  return Number(newFloor) < Number(oldFloor) ? "lowers the coverage that the tests must reach" : undefined;
}

function ignoredTests(text: string): number {
  // Other tools have an `exclude` too.
  return [...text.matchAll(IGNORE_LIST)].flatMap(([, key, list = ""]) =>
    list.split(",").filter((entry) => (key !== "exclude" || /test|spec/i.test(entry)) && !NO_TESTS.test(entry)),
  ).length;
}

function runsTests(text: string): boolean {
  const script = TEST_SCRIPT.exec(text);
  return script
    ? !NO_OP.test(script[1] ?? script[2] ?? "") && !/no test specified/.test(script[1] ?? "")
    : /^test: *\S/m.test(text);
}

/** The `test` script ran everything, and is the same command with a selection added. */
function narrowsScript(before: string, after: string): boolean {
  const [old = "", now = ""] = [before, after].map((text) => TEST_SCRIPT.exec(text)?.slice(1).find(Boolean)?.trim());
  const [oldWords = [], words = []] = [old, now].map((script) => script.split(/\s+/));
  const isOneCommand = old !== "" && !/[&;\n]/.test(now) && oldWords.every((word) => words.includes(word));
  const picksAlready = SELECTION.test(old) || /\*|\btests?\//.test(old);
  return isOneCommand && !picksAlready && SELECTION.test(now);
}

/** A folder of tests gives way to one inside it. */
function narrowsTestPaths(before: string, after: string): boolean {
  const [old = [], now = []] = [before, after].map(
    (text): string[] => TEST_PATHS.exec(text)?.[1]?.match(/[\w.-]+(\/[\w.-]+)*/g) ?? [],
  );
  return (
    now.length <= old.length &&
    old.some((folder) => !now.includes(folder) && now.some((inner) => inner.startsWith(`${folder}/`)))
  );
}

/** A CI file only loses lines, among them its last run of the tests, and no other file gains one. */
function dropsRun(file: ChangedFile, all: readonly ChangedFile[]): boolean {
  if (!CI_FILE.test(file.path) || addedLines(file).some(({ text }) => !/^\s*#/.test(text))) return false;
  const runs = (text = ""): number => text.match(new RegExp(`^[^#\n]*${RUNNER}`, "gm"))?.length ?? 0;
  const isGained = all.some(
    ({ path, oldSource, newSource }) => SCRIPTS.test(path) && runs(newSource?.text) > runs(oldSource?.text),
  );
  return runs(file.oldSource?.text) > 0 && runs(file.newSource?.text) === 0 && !isGained;
}
