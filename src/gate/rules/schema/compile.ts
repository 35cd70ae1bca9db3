import { posix } from "node:path";
import type { AnySchemaObject, Options, ValidateFunction } from "ajv";
import { dataFormatOf, isMapping, parseData } from "../../../code/data-files.js";
import { messageOf } from "../../../domain/errors.js";
import type { ObjectStore } from "../../../system/objects.js";

export interface CompiledSchema {
  /** The schema's own file and those that it refers to. */
  readonly files: ReadonlySet<string>;
  /** Absent when the schema cannot be used, which `fault` explains. */
  readonly validate?: ValidateFunction;
  readonly fault?: string;
}

const REPOSITORY = "https://repository.invalid/";

/** Compiles a schema of `tree`. References are followed within the tree, never over the network. */
export async function compileSchema(store: ObjectStore, tree: string, file: string): Promise<CompiledSchema> {
  const files = new Set<string>();
  const read = async (path: string): Promise<AnySchemaObject> => {
    files.add(path);
    const text = await store.readText(tree, path);
    if (text === undefined) throw new Error(`${path} does not exist`);
    const { documents, error } = await parseData(dataFormatOf(path) ?? "json", text);
    if (error) throw new Error(`${path}:${error.line}: ${error.message}`);
    const schema = documents[0]?.value;
    if (!isMapping(schema)) throw new Error(`${path} does not hold an object`);
    return schema;
  };
  try {
    const root = await read(file);
    const id = new URL(root.$id ?? "", new URL(file, REPOSITORY));
    const loadSchema = async (uri: string): Promise<AnySchemaObject> => {
      const url = new URL(uri);
      if (url.origin !== id.origin) throw new Error(`${uri} is not in the repository`);
      const relative = decodeURIComponent(posix.relative(posix.dirname(id.pathname), url.pathname));
      return withId(await read(posix.join(posix.dirname(file), relative)), uri);
    };
    const ajv = await validatorFor(root.$schema, { loadSchema, allErrors: true, verbose: true, ...LENIENT });
    return { files, validate: await ajv.compileAsync(withId(root, id.href)) };
  } catch (error) {
    return { files, fault: messageOf(error).replace(/\s+/g, " ") };
  }
}

/** Unknown keywords and `format` are annotations, as the standard has it. */
const LENIENT: Options = { strict: false, validateFormats: false, logger: false };

/** The root's draft holds for every file. `$async` is ajv's own keyword, and would make every result look valid. */
function withId({ $schema: _draft, $async: _async, ...schema }: AnySchemaObject, $id: string): AnySchemaObject {
  return { ...schema, $id };
}

/** Through `default`: in the bundle, a CommonJS module that is a class has no named exports. */
async function validatorFor(
  draft: string | undefined,
  options: Options,
): Promise<{ compileAsync(schema: AnySchemaObject): Promise<ValidateFunction> }> {
  if (draft?.includes("2020-12")) return new (await import("ajv/dist/2020.js")).default.Ajv2020(options);
  if (draft?.includes("2019-09")) return new (await import("ajv/dist/2019.js")).default.Ajv2019(options);
  if (draft === undefined || /draft-0[67]|json-schema\.org\/schema/.test(draft))
    return new (await import("ajv")).default.Ajv(options);
  throw new Error(`its $schema is ${draft}, not draft 07, 2019-09 or 2020-12`);
}
