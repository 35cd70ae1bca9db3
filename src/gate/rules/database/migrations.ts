import type { SourceFile } from "../../change.js";
import { MIGRATION_FOLDER, MIGRATIONS, SCHEMA_FILE } from "./frameworks.js";
import { marksIn } from "./marks.js";
import { SQL_FILE } from "./sql.js";

const NUMBERED_STEP = /(^|\/)(v|m|version|migration)?_?(\d{3,}|\d+[_-][a-z])[^/]*(\/[^/]*)?$/i;
const DATABASE_WORDS =
  /\b(sql|db|database|knex|sequelize|prisma|mongo\w*|collection|(create|alter|drop|add)[ _]?(table|column|index))\b/i;

/** `source` is absent where the file is binary or too large to read. */
export async function isMigration(path: string, source: SourceFile | undefined): Promise<boolean> {
  if (SCHEMA_FILE.test(path)) return true;
  if (!source) return SQL_FILE.test(path.replace(/\.(gz|zip|bz2|xz|zst)$/, "")) || /\.db$/.test(path);
  // The folder alone is not enough: code is migrated too, and so are birds.
  const folder = MIGRATION_FOLDER.exec(path);
  if (folder) {
    const name = path.slice(folder.index + folder[0].length);
    if (SQL_FILE.test(name) || NUMBERED_STEP.test(name) || DATABASE_WORDS.test(source.text)) return true;
  }
  return (await marksIn(source, MIGRATIONS)).length > 0;
}
