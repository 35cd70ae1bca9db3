import type { Attachment } from "../agent/conversation.js";
import { isGeneratedPath, isTestPath } from "../code/paths.js";
import type { Finding } from "../domain/finding.js";
import type { Brief } from "../domain/ticket.js";
import type { Project } from "./project.js";

const LINES_AROUND = 60;
const MAX_LISTED_FILES = 60;

export function briefOf({ title, file, line, quote, scenario }: Finding): Brief {
  return { title, body: `${file}:${line}: ${quote}\n\n${scenario}`, comments: [] };
}

export interface Surroundings {
  readonly notes: string;
  readonly attachments: readonly Attachment[];
}

/** What a role is shown of the repository in its first request. */
export async function surroundingsOf(
  { objects, base }: Project,
  _brief: Brief,
  finding?: Finding,
): Promise<Surroundings> {
  const files = (await objects.list(base.tree))
    .map((entry) => entry.path)
    .filter((file) => !isGeneratedPath(file) && !file.startsWith("."));
  const listed = [
    ...files.filter((file) => !isTestPath(file)).slice(0, MAX_LISTED_FILES),
    ...files.filter(isTestPath).slice(0, 20),
  ];
  return {
    notes: `Files (${listed.length} of ${files.length}): ${listed.join(" ")}`,
    attachments: finding
      ? [{ path: finding.file, from: Math.max(1, finding.line - LINES_AROUND), to: finding.line + LINES_AROUND }]
      : [],
  };
}
