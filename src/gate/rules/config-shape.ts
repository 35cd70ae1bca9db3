import { posix } from "node:path";
import { type DataDocument, dataFormatOf, isMapping } from "../../code/data-files.js";
import type { Change, ChangedFile } from "../change.js";
import type { Rule, Violation } from "../rule.js";
import { addedMisfits, MIN_SIBLINGS, type Misfit, Shape } from "./config-shape/compare.js";
import { loosenedSchemas } from "./schema/judge.js";
import {
  counterparts,
  describePath,
  entriesOf,
  isCollection,
  isConfigPath,
  kindOf,
  readConfig,
} from "./structure/configs.js";
import { Neighbourhood } from "./structure/nearby.js";
import { listNames } from "./structure/wording.js";

const MAX_SIBLING_FILES = 8;
const MAX_REPORTS_PER_FILE = 5;

/** Formats of well-known tools, which allow several shapes side by side and check their own input. */
const TOOL_FILES = [
  /(^|\/)(package|composer|deno|jsr|[jt]sconfig[^/]*|biome|turbo|nx|renovate|angular|vercel)\.jsonc?$/,
  /(^|\/)(cargo|pyproject|pixi|ruff|tox|netlify|[^/]*\.versions)\.toml$/,
  /(^|\/)((docker-)?compose[^/]*|mkdocs|action|pubspec|environment|azure-pipelines|appveyor|taskfile)\.ya?ml$/,
  /(^|\/)\.[^/]+$|(^|\/)\.(github|circleci|vscode|devcontainer)\//,
];
const TRANSLATIONS = /(^|\/)(_?locales?|i18n|l10n|langs?|translations)\//i;
const TOOL_KEYS = ["openapi", "swagger", "AWSTemplateFormatVersion"];
/** Folders whose files need have nothing in common. */
const ASSORTED_FOLDER =
  /^(\.|.*[^s]|configs|settings|resources|assets|docs|examples|tools|scripts|ops|k8s|manifests)$/i;

export const configShapeRule: Rule = {
  name: "config-shape",
  level: "warning",
  async check({ change, config }): Promise<Violation[]> {
    const violations = await loosenedSchemas(change, config.schemas);
    for (const file of change.files) {
      if (
        !dataFormatOf(file.path) ||
        TRANSLATIONS.test(file.path) ||
        TOOL_FILES.some((name) => name.test(file.path.toLowerCase()))
      )
        continue;
      violations.push(...(await checkFile(change, file)).slice(0, MAX_REPORTS_PER_FILE));
    }
    return violations;
  },
};

async function checkFile(change: Change, file: ChangedFile): Promise<Violation[]> {
  const after = file.newSource && (await readConfig(file.newSource));
  const before = file.oldSource ? await readConfig(file.oldSource) : [];
  if (!after || !before || after.some(({ value }) => isToolFormat(value))) return [];
  const report = (document: DataDocument, { path, difference }: Misfit, advice: string): Violation => ({
    file: file.path,
    line: document.lineOf(path),
    message: `The entry at ${describePath(path)} ${difference}. ${advice}, or make sure that the code that reads it handles both shapes.`,
  });

  const [oldValues = [], newValues = []] = [before, after].map((all) => entriesOf(all.map(({ value }) => value)));
  const isSingle = before.length === 1 && after.length === 1;
  const earlier = isSingle ? oldValues : counterparts(newValues, oldValues);
  const inFile = after.flatMap((document, index) =>
    addedMisfits(earlier[index]?.value, document.value).map((misfit) => report(document, misfit, "Write it like them")),
  );
  const [document] = after;
  if (inFile.length > 0 || !document || after.length > 1) return inFile;

  const oldValue = before[0]?.value;
  if (file.before && !changesKind(oldValue, document.value)) return [];
  const siblings = await siblingFiles(change, file.path);
  const shape = new Shape([...siblings.values()]);
  const misfit = misfitAmongFiles(shape, siblings.size, file.path, document.value);
  if (!misfit || (file.before && shape.misfit(oldValue, []))) return [];
  return [report(document, misfit, `Write it as in ${listNames([...siblings.keys()])}`)];
}

function isToolFormat(value: unknown): boolean {
  return isMapping(value) && (TOOL_KEYS.some((key) => key in value) || /json-schema\.org/.test(`${value.$schema}`));
}

/** Whether some value, or the items of some list, became another kind of thing. */
function changesKind(before: unknown, after: unknown): boolean {
  if (kindOf(before) !== kindOf(after)) return true;
  if (Array.isArray(before) && Array.isArray(after)) {
    const kinds = new Set(before.map(kindOf));
    return after.some((item) => !kinds.has(kindOf(item)));
  }
  return (
    isMapping(before) && entriesOf(after).some(({ name, value }) => name in before && changesKind(before[name], value))
  );
}

/** The values of the files of the same format that were already beside `file`, by path. */
async function siblingFiles(change: Change, file: string): Promise<Map<string, unknown>> {
  const added = new Set(change.files.filter(({ before }) => !before).map(({ path }) => path));
  const entries = (await Neighbourhood.of(change))
    .filesIn(posix.dirname(file))
    .filter(
      ({ path }) =>
        path !== file && !added.has(path) && dataFormatOf(path) === dataFormatOf(file) && isConfigPath(path),
    );
  const values = new Map<string, unknown>();
  for (const source of await change.read(entries.slice(0, MAX_SIBLING_FILES))) {
    const value = (await readConfig(source))?.[0]?.value;
    if (isCollection(value) && !isToolFormat(value)) values.set(source.path, value);
  }
  return values;
}

function misfitAmongFiles(shape: Shape, count: number, file: string, value: unknown): Misfit | undefined {
  // Kubernetes objects share their outer keys and nothing else.
  if (shape.knows("apiVersion") || (shape.kind === "mapping" && !shape.isRecord)) return undefined;
  const isOneKindFolder = !ASSORTED_FOLDER.test(posix.basename(posix.dirname(file)));
  const isKin = isMapping(value) && Object.keys(value).some((key) => shape.knows(key));
  if (!isKin && !(isOneKindFolder && count >= MIN_SIBLINGS.key)) return undefined;
  // In an assorted folder, a file that only leaves keys out is usually laid over another.
  return shape.misfit(value, [], !isOneKindFolder);
}
