import { readFile } from "node:fs/promises";
import path from "node:path";
import { parse } from "jsonc-parser";
import * as z from "zod";
import type { Project } from "../../../../code/toolchain/project.js";
import type { Checkout } from "../../../../system/checkout.js";

const { dirname, join } = path.posix;

export const CONFIG_FILE = /(^|\/)[jt]sconfig(\.[^/]+)?\.json$/;

function lenient<T extends z.ZodType>(schema: T): z.ZodCatch<z.ZodOptional<T>> {
  return schema.optional().catch(undefined as never);
}

const names = z.array(z.string());
/** The options that describe the code. None that choose files or turn checks off is read. */
const optionsSchema = z.object({
  baseUrl: lenient(z.string()),
  paths: lenient(z.record(z.string(), names)),
  lib: lenient(names),
  types: lenient(names),
  customConditions: lenient(names),
  moduleSuffixes: lenient(names),
  strict: lenient(z.boolean()),
  noImplicitThis: lenient(z.boolean()),
  experimentalDecorators: lenient(z.boolean()),
});
const configSchema = z
  .object({ extends: lenient(z.union([z.string(), names])), compilerOptions: lenient(optionsSchema) })
  .catch({});

/** `baseUrl` and `pathsFolder` are relative to the repository's root. */
type Options = z.output<typeof optionsSchema> & { pathsFolder?: string };

export interface Settings {
  /** Where each pattern of import leads, relative to the repository's root. */
  readonly aliases: ReadonlyMap<string, readonly string[]>;
  readonly types: readonly string[];
  readonly compilerOptions: Readonly<Record<string, unknown>>;
}

/**
 * The settings of the project in `folder`. They are the base's: a change can only add places to look for a name, as
 * it can add a dependency.
 */
export async function readSettings(
  folder: string,
  base: Project,
  changed: Project,
  checkout: Checkout,
): Promise<Settings> {
  const optionsIn = (project: Project): Promise<Options[]> => {
    const files = project.files.filter((file) => CONFIG_FILE.test(file) && dirname(file) === folder);
    return Promise.all(files.map((file) => readOptions(file, project, checkout, [])));
  };
  const [before, after] = await Promise.all([optionsIn(base), optionsIn(changed)]);
  const all = [...after, ...before];
  const ruling = before.length > 0 ? before : after;
  const union = (pick: (options: Options) => string[] | undefined): string[] => [
    ...new Set(all.flatMap((options) => pick(options) ?? [])),
  ];

  const aliases = new Map<string, string[]>();
  for (const { baseUrl, paths, pathsFolder = folder } of all) {
    const entries = [...Object.entries(paths ?? {}), ...(baseUrl ? [["*", ["*"]] as const] : [])];
    for (const [pattern, targets] of entries) {
      const places = targets.map((target) => join(baseUrl ?? pathsFolder, target));
      aliases.set(pattern, [...new Set([...(aliases.get(pattern) ?? []), ...places])]);
    }
  }
  const hosts = all.length === 0 ? ["dom"] : union(({ lib }) => lib?.map((name) => name.toLowerCase()) ?? ["dom"]);
  return {
    aliases,
    types: union(({ types }) => types).filter((name) => name !== "*"),
    compilerOptions: {
      lib: ["esnext", ...["dom", "webworker"].filter((host) => hosts.includes(host))],
      customConditions: union(({ customConditions }) => customConditions),
      moduleSuffixes: [...new Set([...union(({ moduleSuffixes }) => moduleSuffixes), ""])],
      noImplicitThis: ruling.some((options) => options.noImplicitThis ?? options.strict),
      experimentalDecorators: all.some((options) => options.experimentalDecorators),
    },
  };
}

async function readOptions(file: string, project: Project, checkout: Checkout, chain: string[]): Promise<Options> {
  if (chain.includes(file)) return {};
  const [text = ""] = file.startsWith("node_modules/")
    ? [await readFile(path.join(checkout.root, file), "utf8").catch(() => "")]
    : await project.read([file]);
  const config = configSchema.parse(parse(text));
  const folder = dirname(file);
  const options: Options = {};
  for (const parent of [config.extends ?? []].flat()) {
    const target = join(parent.startsWith(".") ? folder : "node_modules", parent);
    for (const candidate of target.endsWith(".json") ? [target] : [`${target}.json`, `${target}/tsconfig.json`]) {
      Object.assign(options, await readOptions(candidate, project, checkout, [...chain, file]));
    }
  }
  const own = config.compilerOptions ?? {};
  Object.assign(options, own);
  if (own.baseUrl !== undefined) options.baseUrl = join(folder, own.baseUrl);
  if (own.paths) options.pathsFolder = folder;
  return options;
}
