import { posix } from "node:path";
import type { CodeIndex } from "../../code/context/code-index.js";
import { isMapping } from "../../code/data-files.js";
import { SourceFile } from "../../gate/change.js";
import { isCollection, isConfigPath, kindOf, readConfig } from "../../gate/rules/structure/configs.js";
import { code } from "../../report/markdown.js";
import { chooseFiles, groupsOf } from "./sources.js";

const MAX_FILES = 300;
const MAX_CONFIGS = 5;
const MAX_KEYS = 8;
const MAX_KEY_CHARS = 120;
const MAX_DEPTH = 3;
const MAX_SHAPE_CHARS = 200;
/** Formats that every model knows, and data that configures nothing. */
const WELL_KNOWN =
  /(^|\/)(\.[^/]*|(package|composer|[jt]sconfig|deno|jsr|biome|renovate|lerna|nx|turbo|typedoc|pyproject|setup|tox|pytest|mypy|ruff|Cargo|rustfmt|clippy|deny|rust-toolchain|Cross|codecov|(docker-)?compose|pnpm-workspace|action|appveyor|netlify|vercel|gradle(-wrapper)?)(\.[\w.-]+)?\.\w+)$|fake|mock|secret|credential|(^|\/)(k8s|locales?|i18n|messages|translations)\//;

/** The shapes of the repository's own configs. They show keys and never values, which may be secret. */
export async function configFacts(index: CodeIndex): Promise<string[]> {
  const files = chooseFiles(index, "config").filter(({ path }) => isConfigPath(path) && !WELL_KNOWN.test(path));
  const configs: { path: string; value: unknown }[] = [];
  for (const { file, lines } of await index.read(files.slice(0, MAX_FILES))) {
    const [document] = (await readConfig(new SourceFile(file.path, lines.join("\n")))) ?? [];
    if (isCollection(document?.value)) configs.push({ path: file.path, value: document?.value });
  }
  const kindOfFile = ({ path, value }: (typeof configs)[number]): string =>
    [posix.dirname(path), posix.extname(path), keysOf([value])[0]].join();
  return groupsOf(configs, kindOfFile)
    .flatMap(([, group]) => {
      const [path = ""] = group.map((config) => config.path).sort((a, b) => a.length - b.length);
      const values = group.map(({ value }) => value);
      const shapes = [MAX_DEPTH, 2, 1].map((depth) => shapeOf(values, depth));
      const shape = shapes.find(({ length }) => length <= MAX_SHAPE_CHARS);
      return shape && shape !== "{}" ? `${code(path)}${group.length > 1 ? " and its like" : ""}: ${code(shape)}` : [];
    })
    .slice(0, MAX_CONFIGS);
}

function keysOf(values: readonly unknown[]): string[] {
  return groupsOf(values.filter(isMapping).flatMap(Object.keys), String).map(([key]) => key);
}

/** One shape for all the values: `{watchers: [{repo, label?}], stages: [string]}`. */
function shapeOf(values: readonly unknown[], depth: number): string {
  const [[kind, alike] = ["null", []]] = groupsOf(values, kindOf);
  if (kind === "list") return `[${alike.flat().length > 0 ? shapeOf(alike.flat(), depth) : ""}]`;
  if (kind !== "mapping") return kind;
  if (depth === 0) return "{…}";
  const mappings = alike.filter(isMapping);
  const keys = keysOf(mappings);
  const shown = keys.slice(0, MAX_KEYS).filter((_, at) => keys.slice(0, at + 1).join().length <= MAX_KEY_CHARS);
  const fields = shown.map((key) => {
    const inner = mappings.filter((mapping) => Object.hasOwn(mapping, key)).map((mapping) => mapping[key]);
    const name = inner.length < mappings.length ? `${key}?` : key;
    return inner.some(isCollection) ? `${name}: ${shapeOf(inner, depth - 1)}` : name;
  });
  return `{${[...fields, ...(keys.length > shown.length ? ["…"] : [])].join(", ")}}`;
}
