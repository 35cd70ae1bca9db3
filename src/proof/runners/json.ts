import path from "node:path";
import * as z from "zod";
import { whyNotRed } from "./not-red.js";
import { boundMessage, emptyReading, idOf, type Reading } from "./results.js";

const hookReport = z.object({
  cutShort: z.boolean(),
  tests: z.array(
    z.object({
      file: z.string().nullish(),
      /** Empty where the result is that of a whole file. */
      names: z.array(z.string()),
      outcome: z.enum(["passed", "failed", "skipped"]),
      message: z.string().nullish(),
    }),
  ),
});

const jestReport = z.object({
  wasInterrupted: z.boolean().optional(),
  testResults: z.array(
    z.object({
      name: z.string(),
      status: z.string(),
      message: z.string().nullish(),
      assertionResults: z.array(
        z.object({
          ancestorTitles: z.array(z.string()),
          title: z.string(),
          status: z.string(),
          failureMessages: z.array(z.string()).nullish(),
        }),
      ),
    }),
  ),
});

function inRepository(file: string, root: string): string {
  return path.isAbsolute(file) ? path.relative(root, file) : file;
}

/** The report that aidev's own hooks write for node:test, mocha and unittest. */
export function readHookReport(text: string, root: string): Reading {
  const report = hookReport.parse(JSON.parse(text));
  const reading = { ...emptyReading(), cutShort: report.cutShort };
  for (const { names, outcome, ...test } of report.tests) {
    const file = test.file ? inRepository(test.file, root) : undefined;
    const result = {
      id: idOf(file, ...names),
      outcome,
      file,
      message: test.message ? boundMessage(test.message) : undefined,
    };
    // A script of plain assertions is a test too, so a failed file counts as one unless it never loaded.
    const isUnloaded =
      names.length === 0 && outcome === "failed" && (!path.isAbsolute(test.file ?? "") || whyNotRed(result));
    if (isUnloaded) reading.loadErrors.push(result.id);
    else reading.tests.push(result);
  }
  return reading;
}

/** Jest's JSON, which vitest writes too. */
export function readJestReport(text: string, root: string): Reading {
  const report = jestReport.parse(JSON.parse(text));
  const reading = { ...emptyReading(), cutShort: report.wasInterrupted === true };
  // Jest, which alone has `wasInterrupted`, says "pending" of a skipped test; vitest of one that never finished.
  const isJest = report.wasInterrupted !== undefined;
  for (const suite of report.testResults) {
    const file = inRepository(suite.name, root);
    for (const { ancestorTitles, title, status, failureMessages } of suite.assertionResults) {
      const outcome = status === "passed" || status === "failed" ? status : "skipped";
      const message = outcome === "failed" ? boundMessage(failureMessages?.join("\n") ?? "") : undefined;
      reading.tests.push({ id: idOf(file, ...ancestorTitles, title), outcome, file, message });
      if (status === "pending" && !isJest) reading.cutShort = true;
    }
    if (suite.status === "failed" && !suite.assertionResults.some(({ status }) => status === "failed")) {
      reading.loadErrors.push(file);
    }
  }
  return reading;
}
