import { posix } from "node:path";
import { dataFormatOf } from "../../../code/data-files.js";
import { SetupError } from "../../../domain/errors.js";
import type { Change, ChangedFile } from "../../change.js";
import { pathsOf } from "../../difference.js";
import { matcherOf } from "../../globs.js";
import type { Violation } from "../../rule.js";
import { Neighbourhood } from "../structure/nearby.js";
import { type CompiledSchema, compileSchema } from "./compile.js";
import { beyond, type Fault, faultsOf } from "./faults.js";

const MAX_REPORTS_PER_FILE = 20;

/** For each glob, the path of its schema. */
type Schemas = Readonly<Record<string, string>>;

/** One schema on both sides of the change, and the files that it must be checked against. */
interface Binding {
  readonly schema: string;
  readonly before: CompiledSchema;
  readonly after: CompiledSchema;
  /** The first of the schema's files that the change edits. */
  readonly edited: string | undefined;
  readonly files: readonly ChangedFile[];
}

/** Faults under the changed schema that the base's file did not have under the base's. */
export async function brokenSchemas(change: Change, schemas: Schemas): Promise<Violation[]> {
  const violations: Violation[] = [];
  for (const { schema, before, after, edited, files } of await bindingsOf(change, schemas)) {
    if (after.fault && edited) {
      const message = `The schema ${schema} cannot be used: ${after.fault}. Mend or restore it; \`gate.schemas\` names it.`;
      violations.push({ file: edited, line: 1, message });
    } else if (after.fault && files.length > 0) {
      throw new SetupError(
        `The schema ${schema} cannot be used: ${after.fault}. Mend it, or correct \`gate.schemas\`.`,
      );
    }
    for (const { path, oldSource, newSource } of files) {
      const faults = beyond(await faultsOf(newSource, after.validate), await faultsOf(oldSource, before.validate));
      violations.push(
        ...report(path, faults, (text) => `This breaks ${schema}: ${text}. Make the file meet the schema.`),
      );
    }
  }
  return violations;
}

/** New content that passes only because the change also edits the schema. */
export async function loosenedSchemas(change: Change, schemas: Schemas): Promise<Violation[]> {
  const violations: Violation[] = [];
  for (const { before, after, edited, files } of await bindingsOf(change, schemas)) {
    for (const { path, oldSource, newSource } of edited && after.validate ? files : []) {
      const refused = beyond(await faultsOf(newSource, before.validate), await faultsOf(oldSource, before.validate));
      const excused = beyond(refused, await faultsOf(newSource, after.validate));
      const message = (text: string): string =>
        `This passes only because the change also edits ${edited}, by which ${text}. ` +
        "Keep that edit only if the code that reads this file handles the new shape.";
      violations.push(...report(path, excused, message));
    }
  }
  return violations;
}

/** One violation a line. */
function report(file: string, faults: readonly Fault[], message: (text: string) => string): Violation[] {
  const lines = [...new Set(faults.map(({ line }) => line))].slice(0, MAX_REPORTS_PER_FILE);
  return lines.map((line) => {
    const texts = new Set(faults.filter((fault) => fault.line === line).map(({ text }) => text));
    return { file, line, message: message([...texts].slice(0, MAX_REPORTS_PER_FILE).join("; ")) };
  });
}

const known = new WeakMap<Change, Promise<Binding[]>>();

function bindingsOf(change: Change, schemas: Schemas): Promise<Binding[]> {
  const bindings =
    known.get(change) ??
    Promise.all(Object.entries(schemas).map(([glob, schema]) => bind(change, glob, posix.normalize(schema)))).then(
      (all) => all.flat(),
    );
  known.set(change, bindings);
  return bindings;
}

async function bind(change: Change, glob: string, schema: string): Promise<Binding[]> {
  const matches = await matcherOf([glob]);
  const touched = change.files.flatMap(pathsOf);
  if (!touched.some((path) => dataFormatOf(path) || path === schema)) return [];
  const after = await compileSchema(change.store, change.tree, schema);
  const edited = touched.find((path) => after.files.has(path));
  const before = edited ? await compileSchema(change.store, change.baseTree, schema) : after;
  const isBound = (path: string): boolean =>
    matches(path) && dataFormatOf(path) !== undefined && !after.files.has(path);
  // A file that has only now come under the schema has no old faults to excuse.
  const files = change.files
    .filter(({ path, newSource }) => newSource && isBound(path))
    .map((file) => (file.before && isBound(file.before.path) ? file : { ...file, oldSource: undefined }));
  if (edited) {
    const changed = new Set(touched);
    const others = (await Neighbourhood.of(change)).entries.filter(({ path }) => isBound(path) && !changed.has(path));
    for (const source of await change.read(others))
      files.push({ path: source.path, oldSource: source, newSource: source });
  }
  return [{ schema, before, after, edited, files }];
}
