import * as z from "zod";
import type { Attachment } from "../agent/conversation.js";
import type { Role } from "../agent/roles.js";
import type { Log } from "../domain/log.js";
import type { Budget } from "../domain/spend.js";
import { claimSchema, recordFindings, type Verified, verifyClaims } from "../project/claims.js";
import type { Project } from "../project/project.js";
import type { Workshop } from "../project/workshop.js";
import type { Worktree } from "../system/worktree.js";
import type { SourceToRead } from "./plan.js";

const reportSchema = z.object({ findings: z.array(claimSchema).max(20) });

const WINDOW_LENGTH = 100_000;
const LINE_NUMBER_LENGTH = 8;

/** What the auditor searches for would tell a public log where it suspects a security bug. */
const UNLOGGED: Log = { info() {}, warn() {} };

/** Has the auditor read one batch. Its findings and its coverage are stored together; undefined when it gave no report. */
export async function discover(
  workshop: Workshop,
  files: readonly SourceToRead[],
  assignment: { role: Role; worktree: Worktree; budget: Budget },
): Promise<Verified | undefined> {
  const { project } = workshop;
  const paths = files.map((file) => file.path);
  const { findings, tickets } = project.store.state;
  // What is still wrong after a merged fix is news.
  const known = Object.values(findings)
    .filter(({ file, ticket = "" }) => paths.includes(file) && tickets[ticket]?.status !== "done")
    .map(({ file, line, title }) => `- ${file}, near line ${line}: ${title}`);
  const message = [
    "Audit these files.",
    ...(known.length > 0 ? ["These are known; do not report them again:", ...known] : []),
  ];

  const auditor = await workshop.converse({ ...assignment, output: reportSchema, log: UNLOGGED });
  const answer = await auditor.ask(message.join("\n"), await windowsOn(project, files));
  if (answer.kind !== "submitted") return undefined;

  const verified = await verifyClaims(project, answer.value.findings);
  const digests = Object.fromEntries(files.map((file) => [file.path, file.digest]));
  await recordFindings(project, verified.findings, { events: [{ type: "cover", digests }] });
  return verified;
}

/** Every line of the files, in pieces that are each small enough to be shown whole. */
async function windowsOn({ objects }: Project, files: readonly SourceToRead[]): Promise<Attachment[]> {
  const blobs = await objects.readMany(files.map((file) => file.id));
  return files.flatMap(({ path }, index) => {
    const starts = [1];
    let length = 0;
    for (const [row, line] of String(blobs[index]).split("\n").entries()) {
      length += line.length + LINE_NUMBER_LENGTH;
      if (length <= WINDOW_LENGTH) continue;
      starts.push(row + 1);
      length = 0;
    }
    return starts.map((from, at) => ({ path, from, to: (starts[at + 1] ?? Number.POSITIVE_INFINITY) - 1 }));
  });
}
