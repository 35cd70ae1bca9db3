import { type DataFormat, dataFormatOf, parseData } from "../../code/data-files.js";
import { isFixturePath, isGeneratedPath, isTestPath } from "../../code/paths.js";
import type { ChangedFile, SourceFile } from "../change.js";
import { addedLines } from "../difference.js";
import type { Rule, Violation } from "../rule.js";
import { type CodeFault, type Fault, faultsIn } from "./syntax/faults.js";

const BROKEN_ON_PURPOSE = /invalid|malformed|broken|bad|corrupt|error|fail|\/ui\//i;
const TEMPLATE_PATH =
  /\{\{|(^|\/)(\w*[_.-])?(templates?|skeletons?|stubs|scaffolds?|blueprints?|generators)\/|\.(tmpl|tpl|template|j2)\./i;
/** Jinja, Go, ERB and EJS tags. `${{ }}` is plain YAML, and `{{` in a string is plain anything. */
const TEMPLATE_TAG = /(?<!\$)\{\{[\s\w.$-]|\{%[\s-]|<%[\s=-]|^#(if|foreach)\b/m;
const QUOTED = /"[^"\n]{0,1000}"|'[^'\n]{0,1000}'/g;

export const syntaxRule: Rule = {
  name: "syntax",
  level: "error",
  async check({ change }) {
    const violations: Violation[] = [];
    for (const file of change.files) {
      const source = file.newSource;
      if (!source || isExempt(source)) continue;
      const format = dataFormatOf(source.path);
      const fault = format ? await newDataFault(file, source, format) : await newCodeFault(file, source);
      if (!fault) continue;
      const message = `The file does not parse: ${fault.message}. Fix the syntax at or just before this line.`;
      // A file that ends too early is faulted past its last line, where no annotation shows.
      const line = Math.min(fault.line, source.lineAt(source.text.trimEnd().length));
      violations.push({ file: file.path, line, message });
    }
    return violations;
  },
};

function isExempt({ path, text }: SourceFile): boolean {
  if (isGeneratedPath(path) || isFixturePath(path)) return true;
  const isTestInput = isTestPath(path) && !/test[^/]*$|spec[^/]*$/i.test(path);
  return (
    (isTestInput && BROKEN_ON_PURPOSE.test(path)) || (TEMPLATE_PATH.test(path) && /\{\{|\{%|<%|\$\{?[A-Z]/.test(text))
  );
}

async function newDataFault(file: ChangedFile, source: SourceFile, format: DataFormat): Promise<Fault | undefined> {
  const { error } = await parseData(format, source.text);
  if (!error || TEMPLATE_TAG.test(source.text.replace(QUOTED, ""))) return undefined;
  const old = file.oldSource;
  if (!old || dataFormatOf(old.path) !== format || !(await parseData(format, old.text)).error) return error;
  // A JSON file that had comments before has a reader that accepts them.
  const hadComments = format === "json" && !(await parseData("jsonc", old.text)).error;
  return hadComments ? (await parseData("jsonc", source.text)).error : undefined;
}

async function newCodeFault(file: ChangedFile, source: SourceFile): Promise<Fault | undefined> {
  const faults = await faultsIn(source);
  const [first] = faults;
  if (!first) return undefined;
  const added = addedLines(file);
  const onAddedLine = ({ line, lastLine = line, message }: CodeFault): Fault | undefined => {
    const changed = added.find(({ number }) => number >= line && number <= lastLine);
    return changed && { line: changed.number, message };
  };
  const oldFaults = file.oldSource ? await faultsIn(file.oldSource) : [];
  if (oldFaults.length === 0) return onAddedLine(first) ?? first;
  // The parser recovers from old faults differently after any edit. So a fault is the change's only if it is one
  // more, on a changed line, and of a new kind: more of the same is a dialect that the grammar lacks.
  if (faults.length <= oldFaults.length && (await file.oldSource?.syntax())?.hasError) return undefined;
  const kinds = new Set(oldFaults.map(({ kind }) => kind));
  return faults
    .filter(({ kind }) => !kinds.has(kind))
    .map(onAddedLine)
    .find(Boolean);
}
