import path from "node:path";
import * as z from "zod";
import { messageOf, SetupError } from "../../../domain/errors.js";
import type { LessonPattern } from "../../../domain/lesson.js";
import { isRegularFile, type ObjectStore } from "../../../system/objects.js";

export const PATTERNS_FOLDER = ".aidev/patterns";

const patternSchema = z.strictObject({
  message: z.string().trim().min(1),
  paths: z.array(z.string().min(1)).min(1).default(["**"]),
  regex: z.string().min(1),
});

/** The patterns merged into `tree`. Each file's name is its id. */
export async function readPatterns(store: ObjectStore, tree: string): Promise<LessonPattern[]> {
  const entries = await store.list(tree, [PATTERNS_FOLDER]);
  const files = entries.filter((entry) => isRegularFile(entry) && /\.ya?ml$/i.test(entry.path));
  if (files.length === 0) return [];
  const [{ parse }, contents] = await Promise.all([import("yaml"), store.readMany(files.map(({ id }) => id))]);
  return files.map((file, index) => {
    try {
      const pattern = patternSchema.parse(parse(new TextDecoder().decode(contents[index]).replace(/\r\n?/g, "\n")));
      new RegExp(pattern.regex);
      return { ...pattern, id: path.parse(file.path).name };
    } catch (error) {
      const [issue] = error instanceof z.ZodError ? error.issues : [];
      const [cause] = (issue ? [...issue.path, issue.message].join(": ") : messageOf(error)).split("\n", 1);
      throw new SetupError(
        `${file.path} is not a pattern of \`message\`, \`paths\` and \`regex\` (${cause}); mend or delete it.`,
      );
    }
  });
}
