import { posix } from "node:path";
import { isFixturePath } from "../paths.js";
import { isTestSupport } from "../toolchain/test-files.js";
import type { CodeIndex, IndexedFile, Source } from "./code-index.js";
import { allRows, bytesOf, type Excerpts, rowsAround } from "./excerpts.js";
import { sharedFolders, subjectOf } from "./kinds.js";
import type { Ranking } from "./rank.js";
import { relative } from "./signals/scale.js";
import { blockEnd, type Rows } from "./symbols.js";
import { add } from "./terms.js";

const CASE =
  /^\s*((async )?def test|func Test|(it|test|t\.test|specify|scenario)(\.\w+)?[ (]|#\[(\w+::)?test|@(Parameterized)?Test\b|\[(Fact|Theory|Test\w*)\b|public function test)/;
const MARKER = /^\s*[#@[]/;
const SMALL_FILE_BYTES = 900;
const HEAD_BYTES = 450;
const CASE_BYTES = 700;

/** The head and one case of the test file that covers `subject` best: a model for the new test. */
export async function showModelTest(
  index: CodeIndex,
  ranking: Ranking,
  subject: Source,
  excerpts: Excerpts,
): Promise<void> {
  const files = coveringTests(index, ranking, subject.file).slice(0, 3);
  // Tests inside the file itself, as in Rust, are the nearest.
  const candidates = [subject, ...(await index.read(files))];
  const test = candidates.find(({ lines }) => lines.some((line) => CASE.test(line))) ?? candidates[1];
  if (!test) return;
  const { lines } = test;
  if (bytesOf(lines, allRows(test)) <= SMALL_FILE_BYTES) return excerpts.show(test, allRows(test));

  const cases = lines.flatMap((line, row) => (CASE.test(line) ? [caseAt(lines, row)] : []));
  const best = ranking.reader.bestOf(lines, cases) ?? allRows(test);
  if (test !== subject) {
    const start = Math.max(
      0,
      lines.findIndex((line) => /^\s*[^\s#/*]|^#[[i]/.test(line)),
    );
    const head = { first: start, last: Math.max(start, (cases[0]?.first ?? lines.length) - 1) };
    excerpts.show(test, rowsAround(lines, start, head, HEAD_BYTES));
  }
  const owner = test.symbols.findLast(({ isType, row, last }) => isType && row < best.first && last >= best.last);
  if (owner) excerpts.show(test, { first: owner.row, last: owner.row });
  excerpts.show(test, rowsAround(lines, best.first, best, CASE_BYTES));
}

function caseAt(lines: readonly string[], first: number): Rows {
  let row = first;
  while (MARKER.test(lines[row] ?? "") && row < lines.length - 1) row++;
  return { first, last: blockEnd(lines, row) };
}

/** Best first: named after the file, changed together with it, like the ticket, and near. */
function coveringTests(index: CodeIndex, ranking: Ranking, subject: IndexedFile): IndexedFile[] {
  const commits = index.commitsOf(subject);
  const together = new Map<number, number>();
  for (const { changed } of commits) for (const at of changed) add(together, at, 1 / (commits.length + 1));
  const name = subjectOf(subject.module);
  const familyOf = (file: string): string => posix.extname(file).replace(/^\.[cm]?[jt]sx?$/, ".js");
  const tests = ranking.files.filter(
    ({ file }) => file.kind === "test" && !isTestSupport(file.path) && !isFixturePath(file.path),
  );
  const likeness = relative(tests.map((test) => test.likeness));
  return tests
    .map(({ file }, at) => ({
      file,
      score:
        2 * Number(familyOf(file.path) === familyOf(subject.path)) +
        0.6 * Number(subjectOf(file.module) === name) +
        (together.get(file.position) ?? 0) +
        (likeness[at] ?? 0) +
        0.1 * sharedFolders(file.path, subject.path),
    }))
    .sort((a, b) => b.score - a.score)
    .map(({ file }) => file);
}
