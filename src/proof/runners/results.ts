export type TestOutcome = "passed" | "failed" | "skipped";

export interface TestResult {
  /** Stable between runs, and between a run of the whole suite and a run of some files. */
  readonly id: string;
  readonly outcome: TestOutcome;
  /** Relative to the repository. */
  readonly file?: string;
  /** The text of a failure. */
  readonly message?: string;
}

/** What one report, or one runner's part of the output, says. Ids may still repeat. */
export interface Reading {
  readonly tests: TestResult[];
  readonly loadErrors: string[];
  /** The runner crashed or gave up, so tests may be missing. */
  cutShort: boolean;
}

const MAX_MESSAGE = 8000;

export function emptyReading(): Reading {
  return { tests: [], loadErrors: [], cutShort: false };
}

export function idOf(...parts: readonly (string | undefined)[]): string {
  return parts.filter(Boolean).join(" > ");
}

/** Both ends: some runners put the error first, and others last. */
export function boundMessage(message: string): string {
  const half = MAX_MESSAGE / 2;
  return message.length > MAX_MESSAGE ? `${message.slice(0, half)}\n[…]\n${message.slice(-half)}` : message;
}

const WORST_FIRST: readonly TestOutcome[] = ["failed", "passed", "skipped"];

/**
 * Gives each result its own id. Namesakes in one file are numbered. Where the file is unknown a number would depend
 * on which other files ran, so they become one test that fails if any does.
 */
export function withUniqueIds(tests: readonly TestResult[]): TestResult[] {
  const byId = new Map<string, TestResult>();
  const counts = new Map<string, number>();
  for (const test of tests) {
    const twin = byId.get(test.id);
    if (twin && test.file) {
      let count = counts.get(test.id) ?? 1;
      while (byId.has(`${test.id} (${++count})`));
      counts.set(test.id, count);
      byId.set(`${test.id} (${count})`, { ...test, id: `${test.id} (${count})` });
    } else if (!twin || WORST_FIRST.indexOf(test.outcome) < WORST_FIRST.indexOf(twin.outcome)) {
      byId.set(test.id, test);
    }
  }
  return [...byId.values()];
}
