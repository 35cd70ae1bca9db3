import type { Attachment } from "../agent/conversation.js";
import { CodeIndex } from "../code/context/code-index.js";
import { rankFiles } from "../code/context/rank.js";
import { selectContext } from "../code/context/select.js";
import { isTestPath } from "../code/paths.js";
import type { Finding } from "../domain/finding.js";
import type { Brief } from "../domain/ticket.js";
import type { Project } from "./project.js";

export function briefOf({ title, file, line, quote, scenario }: Finding): Brief {
  return { title, body: `${file}:${line}: ${quote}\n\n${scenario}`, comments: [] };
}

export interface Surroundings {
  readonly notes: string;
  readonly attachments: readonly Attachment[];
}

/**
 * What a role is shown of the repository in its first request. `tree` is what its worktree holds. The cheatsheet and
 * the lessons are not here, but in the role's own prompt.
 */
export async function surroundingsOf(
  { objects, base }: Project,
  { title, body, comments }: Brief,
  finding?: Finding,
  tree = base.tree,
): Promise<Surroundings> {
  const [index, changes] = await Promise.all([
    CodeIndex.open(objects, tree, base.commit),
    tree === base.tree ? [] : objects.diff(base.tree, tree),
  ]);
  const ranking = await rankFiles(index, [title, body, ...comments].join("\n\n"));
  return selectContext(index, ranking, { spot: finding, hasTest: changes.some(({ path }) => isTestPath(path)) });
}
