import { readdir, readFile } from "node:fs/promises";
import * as z from "zod";
import { parsePrompt, textOf } from "../agent/prompt-file.js";
import { isGeneratedPath } from "../code/paths.js";
import { Project as ProjectFiles } from "../code/toolchain/project.js";
import { ROLE_NAMES, type RoleName } from "../domain/stages.js";
import type { Project } from "../project/project.js";
import { assetPath } from "../system/assets.js";

const noteSchema = z.strictObject({
  /** The framework is there if a file with one of these names matches `pattern`, a POSIX extended expression. */
  files: z.array(z.string()),
  pattern: z.string(),
  roles: z.array(z.enum(ROLE_NAMES)),
});

/** The notes of `roles/frameworks/` that are for this role, on the frameworks that the base uses. */
export async function frameworkNotes(
  { objects, base }: Pick<Project, "objects" | "base">,
  role: RoleName,
): Promise<string> {
  const [names, files] = await Promise.all([
    readdir(assetPath("roles", "frameworks")),
    ProjectFiles.open(objects, base.tree),
  ]);
  const notes = names.sort().map(async (name) => {
    const text = textOf(await readFile(assetPath("roles", "frameworks", name)));
    const note = parsePrompt(`roles/frameworks/${name}`, text, noteSchema);
    const pathspecs = note.files.map((file) => `:(glob)**/${file}`);
    const matches = note.roles.includes(role) ? await files.grep(note.pattern, pathspecs) : [];
    return matches.some(({ file }) => !isGeneratedPath(file)) ? [note.body] : [];
  });
  return (await Promise.all(notes)).flat().join("\n\n");
}
