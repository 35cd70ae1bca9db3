import { cutAroundFailures } from "../report/output.js";
import type { FileChange } from "../system/objects.js";
import type { Baseline, BaseResults, BaseTest } from "./baseline.js";
import { newFindings } from "./diagnostics.js";
import type { TestResult } from "./runners/index.js";
import type { Execution, StaticCheck, TestExecution } from "./side.js";
import { listed, transcript } from "./wording.js";

const MESSAGES_SHOWN = 3;
const MESSAGE_CHARS = 2000;

/** Either the change is at fault, or it is not and some things may remain unknown. */
export interface Judgement {
  readonly errors?: string;
  readonly unverified: readonly string[];
}

function charged(reason: string, execution: Execution, ...details: string[]): Judgement {
  return { errors: [reason, ...details, transcript(execution)].join("\n\n"), unverified: [] };
}

/** A check that fails on the base too is charged only for what it finds besides. */
export function judgeStatic(
  name: StaticCheck,
  execution: Execution,
  base: BaseResults,
  { root, changes }: { root: string; changes: readonly FileChange[] },
): Judgement {
  if (execution.exitCode === 0) return { unverified: [] };
  const known = base.findings[name];
  if (!known || execution.exitCode === null) return charged(`The ${name} check fails.`, execution);
  const added = newFindings(known, execution.output, root, changes);
  if (added.length === 0)
    return { unverified: [`The ${name} check already fails on the base, and prints nothing new.`] };
  const reason = `The ${name} check already fails on the base. Mend only these findings, which are new:`;
  return charged(reason, execution, cutAroundFailures(added.join("\n"), MESSAGE_CHARS));
}

export interface TestExpectations {
  /** Tests that the change must make pass, whatever they did on the base. */
  readonly mustPass?: readonly string[];
  /** The run is of the whole suite, so its exit code counts. */
  readonly isFinal?: boolean;
  /** The tests seen to go from red to green. Where this is given, no test may vanish unless one of them replaces it. */
  readonly proven?: readonly string[];
}

/** Charges the change with what its tests do that the base's did not. */
export async function judgeTests(
  execution: TestExecution,
  baseline: Baseline,
  { mustPass = [], isFinal, proven }: TestExpectations,
): Promise<Judgement> {
  const { suite } = await baseline.results();
  const { tests, exitCode } = execution;
  if (exitCode === null) return charged("The tests did not finish.", execution);
  const unloaded = execution.loadErrors.filter((file) => !suite?.loadErrors.includes(file));
  if (unloaded.length > 0) return charged(`These do not compile or load: ${listed(unloaded)}.`, execution);
  if (exitCode !== 0 && (!tests || (suite && !suite.tests))) return charged("The tests fail.", execution);

  const before = new Map(suite?.tests?.map((test) => [test.id, test]));
  const after = new Map(tests?.map((test) => [test.id, test]));
  const failed = tests?.filter(({ outcome }) => outcome === "failed") ?? [];
  const passedBefore = [...before.values()].filter(({ outcome }) => outcome === "passed");
  const absent = proven ? passedBefore.filter(({ id }) => (after.get(id)?.outcome ?? "skipped") === "skipped") : [];
  const replaced = replacements(absent, proven?.filter((id) => !before.has(id)) ?? []);
  const vanished = absent.filter(({ id }) => !replaced.has(id));

  const isNew = ({ id }: TestResult): boolean =>
    mustPass.includes(id) || (before.get(id)?.outcome ?? "skipped") === "skipped";
  const broke = passedBefore.filter(({ id }) => after.get(id)?.outcome === "failed");
  // With a failure that is surely the change's, the rest is not worth more runs yet.
  if (!failed.some(isNew)) await baseline.recheck([...broke, ...vanished]);
  const isExcused = ({ id }: BaseTest): boolean => before.get(id)?.outcome === "failed" || baseline.isUnstable(id);

  const faults = failed.filter((test) => isNew(test) || !isExcused(test));
  if (faults.length > 0) {
    // Among failures that are not the change's, the cut output may have lost its own.
    const details = faults.length < failed.length ? faults.slice(0, MESSAGES_SHOWN).map(detailOf) : [];
    return charged(`These tests fail: ${listed(idsOf(faults))}.`, execution, ...details);
  }
  const lost = vanished.filter((test) => !isExcused(test));
  if (lost.length > 0) {
    const reason = `These tests passed on the base and no longer run: ${listed(idsOf(lost))}.`;
    return charged(`${reason} Keep them, under the same names.`, execution);
  }

  // Part of a suite may miss a coverage threshold, so there the exit code says nothing.
  const isUnexplained = isFinal && exitCode !== 0 && failed.length + execution.loadErrors.length === 0;
  if (isUnexplained && (suite?.passed || (before.size === 0 && after.size > 0))) {
    return charged("No test fails, yet the test command now does.", execution);
  }
  const note = (text: string, names: readonly string[]): string[] =>
    names.length ? [`${text}: ${listed(names)}.`] : [];
  const unstable = [...broke, ...vanished].filter(({ id }) => baseline.isUnstable(id));
  return {
    unverified: [
      ...note("Already failing on the base", idsOf(failed.filter(({ id }) => !baseline.isUnstable(id)))),
      ...note("Both passing and failing on the base", idsOf(unstable)),
      ...note("Not loading on the base either", execution.loadErrors),
      ...[...replaced].map(([old, current]) => `The test ${old} was replaced by ${current}.`),
      ...(isUnexplained && after.size > 0
        ? [`\`${execution.run.command}\` exits with ${exitCode} although no test fails; it fails on the base too.`]
        : []),
      ...(tests ? [] : ["The runner gives no result for each test, so only its exit code was judged."]),
    ],
  };
}

function idsOf(tests: readonly BaseTest[]): string[] {
  return tests.map(({ id }) => id);
}

function detailOf({ id, message = "" }: TestResult): string {
  return `${id}\n${cutAroundFailures(message, MESSAGE_CHARS)}`;
}

/** An expected value may be part of a test's name. Pairs each absent test with a proven new one that differs only so. */
function replacements(absent: readonly BaseTest[], provenNew: readonly string[]): Map<string, string> {
  const stem = (id: string): string => id.replace(/\[.*\]$|"[^"]*"|'[^']*'|-?\d+(\.\d+)?/g, "#");
  const unpaired = [...provenNew];
  const pairs = new Map<string, string>();
  for (const { id } of absent) {
    const index = unpaired.findIndex((candidate) => stem(candidate) === stem(id));
    if (index >= 0) pairs.set(id, unpaired.splice(index, 1).join());
  }
  return pairs;
}
