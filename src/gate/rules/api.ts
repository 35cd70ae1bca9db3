import { languageOf } from "../../code/languages.js";
import { isGeneratedPath } from "../../code/paths.js";
import { Project } from "../../code/toolchain/project.js";
import { pathsOf } from "../difference.js";
import type { Rule, RuleContext, Violation } from "../rule.js";
import { type Checker, type Diagnostic, newDiagnostics } from "./api/diagnostic.js";

interface CheckerEntry {
  readonly languages: readonly string[];
  open(context: RuleContext, project: Project): Promise<Checker>;
}

/** In compiled languages the compiler does this job. */
const CHECKERS: readonly CheckerEntry[] = [
  {
    languages: ["python"],
    open: async (context, project) => (await import("./api/python/checker.js")).openPythonChecker(context, project),
  },
  {
    languages: ["typescript", "javascript"],
    open: async (context, project) => (await import("./api/typescript/checker.js")).openScriptChecker(context, project),
  },
];

const REMEDIES: Record<Diagnostic["kind"], string> = {
  member: "Read its definition and use a member that exists, or define this one.",
  export: "Import a name that the module has, or define this one there.",
  name: "Define or import it, or correct the name.",
  module: "Correct the import, add the module, or declare the package as a dependency.",
  arguments: "Read the signature and make the call match it.",
};

/** Test data and project templates are often broken on purpose. */
const SAMPLE_FOLDER = /(^|\/)(_*fixtures?_*|test[_-]?data|[^/]*\{\{[^/]*)\//i;

function isJudged(file: string): boolean {
  return !isGeneratedPath(file) && !SAMPLE_FOLDER.test(file);
}

export const apiRule: Rule = {
  name: "api",
  level: "error",
  async check(context: RuleContext): Promise<Violation[]> {
    const { change } = context;
    const touched = change.files.flatMap(pathsOf).filter(isJudged);
    const changedLanguages = new Set<string | undefined>(touched.map((file) => languageOf(file)?.name));
    const entries = CHECKERS.filter(({ languages }) => languages.some((name) => changedLanguages.has(name)));
    if (entries.length === 0) return [];

    const project = await Project.open(change.store, change.tree);
    const violations: Violation[] = [];
    for (const entry of entries) {
      for (const { kind, file, line, message } of await introduced(await entry.open(context, project), context)) {
        const cause = touched.includes(file) ? "" : " The change broke this file from elsewhere.";
        violations.push({ file, line, message: `${message.replace(/(?<![.?])$/, ".")}${cause} ${REMEDIES[kind]}` });
      }
    }
    return violations;
  },
};

async function introduced(checker: Checker, { change }: RuleContext): Promise<Diagnostic[]> {
  const after = await checker.diagnose(change.tree);
  const suspects = await checker.withoutKnownModules(after.filter(({ file }) => isJudged(file)));
  if (suspects.length === 0) return [];

  const before = await checker.diagnose(change.baseTree);
  return checker.withoutBlindSpots(newDiagnostics(change, suspects, before), { before, after });
}
