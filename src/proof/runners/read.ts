import { lstat } from "node:fs/promises";
import { stripVTControlCharacters } from "node:util";
import type { Project } from "../../code/toolchain/project.js";
import { readCargo } from "./cargo.js";
import { readGo } from "./go.js";
import { reportsFolder, startMarker } from "./instrument.js";
import { readHookReport, readJestReport } from "./json.js";
import { readJUnit } from "./junit.js";
import { ReportFiles } from "./report-files.js";
import { emptyReading, type Reading } from "./results.js";
import { readBareTap, readTap } from "./tap.js";

export interface Run {
  readonly project: Project;
  /** The folder of the hooks and their reports. */
  readonly folder: string;
  readonly root: string;
  readonly worktreeDir: string;
}

/** How runners whose reports look whole say that they stopped early. */
const STOPPED_EARLY = [
  /^!+ (stopping after \d+ failures|KeyboardInterrupt|_pytest\.outcomes\.Exit|Interrupted|xdist\.dsession\.Interrupted)/,
  /^Test Suites: .* \d+ of \d+ total$/,
  /Worker (exited unexpectedly|forks emitted error)/,
  /^\[ERROR\] .*The forked VM terminated without properly saying goodbye/,
  /^\[INFO\] .*\. SKIPPED$/,
  /Process 'Gradle Test Executor \d+' finished with non-zero exit value/,
];

const AVA_LOAD_ERROR = /^not ok \d+ - (\S+) exited with a non-zero exit code/;
const JVM_COMPILE_ERROR =
  /^(?:\[ERROR\] |e: (?:file:\/\/)?)?(\/[^:]+\.(?:java|kt)):(?:\[\d+,\d+\]|\d+: error|\d+:\d+ )/;
const NO_TESTS =
  /^\[INFO\] No tests to run\.$|^> Task \S*:test NO-SOURCE$|^No tests found, exiting with code|^Error: No test files found|matched no packages$/;
/** Where the middle of a flood of output was dropped, and any results with it. */
const FLOOD_GAP = /^\[\d+ bytes of output left out\]$/;
const BUILDS_FOR_JVM = /(^|\/)(pom\.xml|build\.gradle(\.kts)?)$/;
/** No result is named on a longer line, and patterns are kept from crawling over one. */
const MAX_LINE = 2000;

/** What the output says about the run as a whole. */
function readRemarks(lines: readonly string[], root: string): Reading[] {
  const unloaded = lines.flatMap(
    (line) => (JVM_COMPILE_ERROR.exec(line) ?? AVA_LOAD_ERROR.exec(line))?.[1]?.replace(`${root}/`, "") ?? [],
  );
  const cutShort = unloaded.length > 0 || lines.some((line) => STOPPED_EARLY.some((pattern) => pattern.test(line)));
  return cutShort ? [{ tests: [], loadErrors: unloaded, cutShort }] : [];
}

function readReport(file: string, text: string, { project, root }: Run): Promise<Reading> | Reading {
  if (file.endsWith(".junit.xml")) return readJUnit(text, project);
  return file.endsWith(".jest.json") ? readJestReport(text, root) : readHookReport(text, root);
}

/** Everything that a run reported, in files or in its output. Throws where a report cannot be read. */
export async function readRun(output: string, run: Run): Promise<Reading[]> {
  const { project, folder, root, worktreeDir } = run;
  const lines = stripVTControlCharacters(output)
    .split("\n")
    .map((line) => (line.length > MAX_LINE ? line.slice(0, MAX_LINE / 2) + line.slice(-MAX_LINE / 2) : line).trimEnd());
  const saysNoTests = lines.some((line) => NO_TESTS.test(line));
  const files = new ReportFiles();
  const readings = [...(await readGo(lines, project)), ...readCargo(lines, project), ...readTap(lines, project)];
  if (readings.length > 0 && lines.some((line) => FLOOD_GAP.test(line)))
    readings.push({ ...emptyReading(), cutShort: true });
  for (const file of await files.list(reportsFolder(folder))) {
    if (file.endsWith("/nested")) continue;
    const text = await files.read(file);
    readings.push(text === "" && saysNoTests ? emptyReading() : await readReport(file, text, run));
  }
  if (readings.length === 0 || project.files.some((file) => BUILDS_FOR_JVM.test(file))) {
    const since = (await lstat(startMarker(folder))).mtimeMs;
    for await (const xml of files.findJUnit(worktreeDir, project, since)) readings.push(await readJUnit(xml, project));
  }
  if (readings.length === 0) readings.push(...(saysNoTests ? [emptyReading()] : readBareTap(lines, project)));
  return [...readings, ...readRemarks(lines, root)];
}
