import { type AuditResult, audit } from "../audit/audit.js";
import { findingsIn } from "../audit/filing.js";
import { queueOf } from "../pipeline/queue.js";
import type { Project } from "../project/project.js";
import type { Workshop } from "../project/workshop.js";
import { skippedSection } from "../report/gate.js";
import { bullets, code, document, plural } from "../report/markdown.js";
import { findingItem, ticketItem } from "../report/tickets.js";
import { defineCommand, type Result } from "./command.js";
import { modelOptions } from "./options.js";
import { PAUSED, SPEND_OUTPUT, withHalt, withSpend } from "./results.js";
import { workshopFor } from "./workshop.js";

/** GitHub's limit on the jobs of a matrix. */
const MAX_MATRIX_JOBS = 256;
const MAX_INBOX_SHOWN = 30;

export const AUDIT_OUTPUTS = {
  complete: "`true` when every file in scope is covered and every finding has been tried.",
  filed: "The ids of the tickets filed, as JSON.",
  queue: "The ids of the queued tickets, as JSON, for a job matrix.",
};

export const command = defineCommand({
  summary: "Find bugs, reproduce them with a failing test and file tickets.",
  options: modelOptions,
  outputs: { ...AUDIT_OUTPUTS, ...SPEND_OUTPUT },
  async run(options, invocation) {
    const workshop = await workshopFor(options, invocation);
    return withSpend(workshop.project, await runAudit(workshop));
  },
});

export async function runAudit(workshop: Workshop): Promise<Result<keyof typeof AUDIT_OUTPUTS>> {
  const { project } = workshop;
  if (project.config.paused) {
    const outputs = { complete: false, filed: [], queue: [] };
    return withHalt(PAUSED, { exitCode: 0, json: outputs, report: "## Audit: not run", outputs });
  }
  const { halt, ...result } = await audit(workshop);
  const queue = queueOf(project, await project.hosts.tracker.listRequested()).slice(0, MAX_MATRIX_JOBS);
  const [inbox, waiting] = [
    findingsIn(project, "inbox"),
    [...findingsIn(project, "confirmed"), ...findingsIn(project, "suspected")],
  ];
  return withHalt(halt, {
    exitCode: 0,
    json: { ...result, inbox, waiting, queue },
    report: reportOf(project, result, inbox, waiting.length),
    outputs: { complete: result.complete, filed: result.filed.map(({ id }) => id), queue },
  });
}

function reportOf({ store, config }: Project, result: AuditResult, inbox: readonly string[], waiting: number): string {
  const { coverage, filed, dropped, confidential, skillsNotCovered } = result;
  const inboxItems = inbox.slice(0, MAX_INBOX_SHOWN).flatMap((id) => {
    const finding = store.state.findings[id];
    return finding ? [findingItem(id, finding)] : [];
  });
  const advisories = code("audit.advisories");
  return document(
    `## Audit: ${result.complete ? "complete" : "incomplete"}`,
    `${coverage.covered} of ${plural(coverage.files, "file")} covered; ${coverage.readNow} read in this run.`,
    filed.length > 0 ? document("### Filed", bullets(filed.map(ticketItem))) : "No ticket was filed.",
    inbox.length > 0 &&
      document(
        `### Inbox (${inbox.length})`,
        `No test reproduced these. Use ${code("aidev ticket show ID")}, then ${code("promote")} or ${code("dismiss")}.`,
        bullets(inboxItems),
      ),
    waiting > 0 && `Waiting for a later run: ${plural(waiting, "finding")}.`,
    dropped > 0 && `Dropped, since the quoted line is not there: ${plural(dropped, "finding")}.`,
    confidential > 0 &&
      `Kept out of this public repository: ${plural(confidential, "security finding")}. ${
        config.audit.advisories ? "See its draft advisories." : `Set ${advisories} to receive them.`
      }`,
    skillsNotCovered.length > 0 &&
      `Not covered: ${skillsNotCovered.map(code).join(", ")}. The repository is public and ${advisories} is off.`,
    skippedSection(result.skipped),
  );
}
