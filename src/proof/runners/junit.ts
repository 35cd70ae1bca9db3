import type { Project } from "../../code/toolchain/project.js";
import { boundMessage, emptyReading, idOf, type Reading, type TestResult } from "./results.js";

interface Element {
  readonly "@"?: Readonly<Record<string, string | undefined>>;
  readonly "#text"?: string;
  readonly testsuites?: readonly Element[];
  readonly testsuite?: readonly Element[];
  readonly testcase?: readonly Element[];
  readonly failure?: readonly Element[];
  readonly error?: readonly Element[];
  readonly skipped?: readonly Element[];
}

const EXTENSIONS = [".py", ".java", ".kt", ".groovy", ".scala"];

/** Splits a dotted name such as `tests.test_cart.TestTotal` into the file that it starts with and the rest. */
function locate(dotted: string, project: Project): { file?: string; rest: string } {
  const parts = dotted.split(".").slice(0, 50);
  for (let length = parts.length; length > 0; length--) {
    const stem = parts.slice(0, length).join("/").replace(/\$.*/, "");
    const found = EXTENSIONS.flatMap((extension) => project.endingWith(stem + extension));
    const file = found.length === 1 ? found[0] : found.find((each) => each === `${stem}.py`);
    if (file) return { file, rest: parts.slice(length).join(".") };
  }
  return { rest: dotted };
}

function readCase(element: Element, suites: readonly string[], project: Project): TestResult {
  const { name = "", classname = "", file: stated = "" } = element["@"] ?? {};
  const located = locate(classname, project);
  const file = located.file ?? [stated, classname].find((each) => project.has(each));
  // pytest's class name starts at its root folder, which depends on the files that it was given.
  const scope = located.file?.endsWith(".py")
    ? [file, located.rest]
    : located.file
      ? [classname]
      : [...new Set([...suites, classname])];
  const id = idOf(...scope, name);
  const faults = [...(element.failure ?? []), ...(element.error ?? [])];
  if (faults.length === 0) return { id, file, outcome: element.skipped ? "skipped" : "passed" };
  const message = faults.map((fault) => fault["#text"] || fault["@"]?.message).join("\n");
  return { id, file, outcome: "failed", message: boundMessage(message) };
}

/** Throws on XML that is malformed or cut off. */
export async function readJUnit(xml: string, project: Project): Promise<Reading> {
  if (/<!DOCTYPE/.test(xml.slice(0, xml.indexOf("<testsuite")))) throw new Error("A report may not declare entities.");
  const { XMLParser, XMLValidator } = await import("fast-xml-parser");
  if (XMLValidator.validate(xml) !== true) throw new Error("The report is not well-formed.");
  const document: Element = new XMLParser({
    ignoreAttributes: false,
    attributesGroupName: "@",
    attributeNamePrefix: "",
    alwaysCreateTextNode: true,
    parseTagValue: false,
    htmlEntities: true,
    stopNodes: ["*.system-out", "*.system-err", "*.properties"],
    isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
  }).parse(xml);
  if (!document.testsuites && !document.testsuite) throw new Error("The report has no test suite.");

  const reading = emptyReading();
  const visit = (element: Element, suites: readonly string[]): void => {
    for (const child of element.testsuites ?? []) visit(child, suites);
    for (const child of element.testsuite ?? []) visit(child, [...suites, child["@"]?.name ?? ""]);
    for (const each of element.testcase ?? []) {
      const { name = "", classname } = each["@"] ?? {};
      const error = each.error?.[0]?.["@"]?.message;
      if (error === "collection failure") reading.loadErrors.push(locate(classname || name, project).file ?? name);
      // pytest leaves a nameless case for the test in which it was stopped.
      else if (error === "internal error" || (!name && !classname)) reading.cutShort = true;
      else reading.tests.push(readCase(each, suites, project));
    }
  };
  visit(document, []);
  return reading;
}
