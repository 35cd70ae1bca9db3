import { posix } from "node:path";
import type { Source } from "../../code/context/code-index.js";
import { isFixturePath } from "../../code/paths.js";
import { isTestSupport } from "../../code/toolchain/test-files.js";
import { code, oneLine } from "../../report/markdown.js";
import { commonFolder, groupsOf, IMPORT } from "./sources.js";

const NAME_MARK = /^(test_|test-|Test(?=[A-Z]))|([._-](tests?|spec)|Tests?)(?=\.\w+$)/;
/** A row of Go's block of imports, or Rust's use of a module beside the test. */
const OTHER_IMPORT = /^\t(\w+ )?"[\w./-]+"$|^mod \w+;/;
/** Imports that say nothing of how tests are written. */
const PLAIN_IMPORT = /__future__|\b(use std|import java)\b|^import (os|sys|re)$|^"(?!testing)[a-z/]+"$/;
const HELPER_NAME = /helper|util|common|support|conftest|setup/i;
const HELPER_FOLDER = /(^|\/)(test[_-]?)?(helpers?|utils?|common|support)\//i;
/** Stands for a folder or, in Rust, for the tests of the module beside it. */
const PACKAGE_FILE = /\/(__init__\.py|(mod|tests)\.rs)$/;
const MARKED_SHARE = 0.1;
const COMMON_SHARE = 0.3;
const MAX_IMPORTS = 4;
const MAX_HELPERS = 4;

/** Where tests lie, how they are named, and what most of them build on. */
export function testFacts(files: readonly Source[], sources: readonly Source[]): string[] {
  const written = files.filter(({ file, lines }) => !isFixturePath(file.path) && lines.length > 0);
  const helpers = written.filter(({ file }) => isHelper(file.path));
  const tests = written.filter(
    (it) => !helpers.includes(it) && !isTestSupport(it.file.path) && !PACKAGE_FILE.test(it.file.path),
  );
  // Where tests are marked by name, files without the mark are their input, however many those are.
  const marked = tests.filter(({ file }) => NAME_MARK.test(posix.basename(file.path)));
  const [[pattern, usual] = ["", []]] = groupsOf(
    marked.length > tests.length * MARKED_SHARE ? marked : tests,
    ({ file }) => patternOf(file.path),
  );
  const inline = sources.find(({ lines }) => lines.some((line) => line.trim() === "#[test]"));
  return [
    usual.length > 0 && `${whereOf(usual, sources, pattern)}, like ${code(typicalOf(usual))}`,
    inline && `Unit tests are ${code("#[test]")} functions in the source file, as in ${code(inline.file.path)}`,
    listed("They often import", commonImports(usual)),
    listed(
      "Shared helpers",
      helpers.slice(0, MAX_HELPERS).map(({ file }) => file.path),
    ),
  ].flatMap((fact) => fact || []);
}

function isHelper(path: string): boolean {
  const name = posix.basename(path);
  return (HELPER_NAME.test(name) || HELPER_FOLDER.test(path)) && !NAME_MARK.test(name);
}

function listed(label: string, items: readonly string[]): string | false {
  return items.length > 0 && `${label}: ${items.map(code).join(", ")}`;
}

/** `test_*.py` for `tests/test_cli.py`. */
function patternOf(path: string): string {
  const name = posix.basename(path);
  const [, prefix = "", suffix = ""] = NAME_MARK.exec(name) ?? [];
  return `${prefix}*${suffix}${posix.extname(name)}`;
}

function whereOf(tests: readonly Source[], sources: readonly Source[], pattern: string): string {
  const sourceFolders = new Set(sources.map(({ file }) => posix.dirname(file.path)));
  const paths = tests.map(({ file }) => file.path);
  const beside = paths.filter((path) => sourceFolders.has(posix.dirname(path)));
  if (beside.length > paths.length / 2) return `Named ${code(pattern)}, beside the code that they test`;
  const [[, most] = ["", []]] = groupsOf(paths, (path) => path.split("/")[0] ?? "");
  return `Named ${code(pattern)}, under ${code(commonFolder(most) || "./")}`;
}

/** Of middling length, and with the imports that most tests have. */
function typicalOf(tests: readonly Source[]): string {
  const [commonest] = commonImports(tests);
  const typical = tests.filter((test) => !commonest || importsOf(test).includes(commonest));
  return typical.sort((a, b) => a.lines.length - b.lines.length)[typical.length >> 1]?.file.path ?? "";
}

function importsOf({ lines }: Source): string[] {
  const isWhole = (line: string): boolean =>
    (IMPORT.test(line) && /^\S.*[^{(,]$/.test(line)) || OTHER_IMPORT.test(line);
  return [...new Set(lines.filter(isWhole).map(oneLine))].filter((line) => !PLAIN_IMPORT.test(line));
}

function commonImports(tests: readonly Source[]): string[] {
  return groupsOf(tests.flatMap(importsOf), String)
    .filter(([, uses]) => uses.length >= Math.max(Math.min(2, tests.length), tests.length * COMMON_SHARE))
    .slice(0, MAX_IMPORTS)
    .map(([line]) => line);
}
