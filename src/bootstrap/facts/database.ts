import { posix } from "node:path";
import type { CodeIndex } from "../../code/context/code-index.js";
import { SourceFile } from "../../gate/change.js";
import { MODELS } from "../../gate/rules/database/frameworks.js";
import { marksIn } from "../../gate/rules/database/marks.js";
import { isMigration } from "../../gate/rules/database/migrations.js";
import { SQL_FILE } from "../../gate/rules/database/sql.js";
import { isProductPath } from "../../gate/rules/structure/nearby.js";
import { code } from "../../report/markdown.js";
import { chooseFiles, groupsOf } from "./sources.js";

const MAX_PLACES = 5;

/** Where the gate's `database` rule sees a schema or a model. */
export async function databaseFacts(index: CodeIndex): Promise<string[]> {
  const files = (["source", "config", "other"] as const).flatMap((kind) => chooseFiles(index, kind));
  const found: { path: string; what: string }[] = [];
  for (const { file, lines } of await index.read(files.filter(({ path }) => isProductPath(path)))) {
    const { path } = file;
    const source = new SourceFile(path, lines.join("\n"));
    const isSchema = SQL_FILE.test(path) || (await isMigration(path, source));
    const [model] = isSchema ? [] : await marksIn(source, MODELS);
    if (isSchema || model) found.push({ path, what: model ? `Models (${model.tool})` : "Schema and migrations" });
    await source.dispose();
  }
  const facts = groupsOf(found, ({ what }) => what).map(([what, group]) => {
    const places = groupsOf(group, ({ path }) => posix.dirname(path)).flatMap(([folder, inside]) =>
      inside.length > 1 && folder !== "." ? `${folder}/` : inside.map(({ path }) => path),
    );
    return `${what}: ${places.slice(0, MAX_PLACES).map(code).join(", ")}${places.length > MAX_PLACES ? ", …" : ""}`;
  });
  return facts.length > 0 ? ["A person must review and apply any change to these.", ...facts] : [];
}
