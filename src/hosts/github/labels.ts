import { TICKET_STATUSES, type TicketStatus } from "../../domain/ticket.js";
import { hasLabel, isOpenStatus } from "../tickets.js";
import { type GitHubApi, once } from "./api.js";
import { failedWith, type Permission, unlessAbsent } from "./failures.js";
import { clip } from "./text.js";

/** On every issue that aidev files, so that one short list holds them all. */
export const FILED_LABEL = "aidev:filed";

const MAX_NAME = 50;

const STYLES: ReadonlyMap<string, { readonly color: string; readonly description: string }> = new Map([
  [FILED_LABEL, { color: "5319e7", description: "Filed by aidev. Keep this label: it prevents duplicates." }],
  ["aidev:queued", { color: "c5def5", description: "Waiting for aidev" }],
  ["aidev:working", { color: "1d76db", description: "aidev is working on it" }],
  ["aidev:in-review", { color: "0e8a16", description: "aidev's pull request is waiting for review" }],
  ["aidev:blocked", { color: "b60205", description: "The fix needs a change that aidev may not make" }],
  ["aidev:needs-human", { color: "d93f0b", description: "aidev could not finish" }],
]);

/** An issue or a PR. */
export interface Labelled {
  readonly number: number;
  readonly labels: readonly (string | { readonly name?: string })[];
}

export function labelsOf({ labels }: Labelled): string[] {
  return labels.map((label) => (typeof label === "string" ? label : (label.name ?? "")));
}

/** Adds and removes labels one by one: setting the whole list would undo what a person changed meanwhile. */
export class Labels {
  constructor(private readonly api: GitHubApi) {}

  /** Creates those that the repository lacks, and gives the names as GitHub can hold them. */
  async prepare(wanted: readonly string[], needs: Permission): Promise<string[]> {
    const names = [...new Set(wanted.map((name) => clip(name, MAX_NAME).trim()))];
    const known = await this.known();
    for (const name of names) {
      if (hasLabel(known, name)) continue;
      await this.api
        .call(needs, ({ rest }) =>
          rest.issues.createLabel({ ...this.api.repo, name, color: "ededed", ...STYLES.get(name) }),
        )
        .catch((error: unknown) => {
          if (!failedWith(error, 422, /already_exists/)) throw error;
        });
      known.push(name);
    }
    return names;
  }

  async add(item: Labelled, wanted: readonly string[], needs: Permission): Promise<void> {
    const missing = wanted.filter((name) => !hasLabel(labelsOf(item), name));
    if (missing.length === 0) return;
    const labels = await this.prepare(missing, needs);
    await this.api.call(needs, ({ rest }) =>
      rest.issues.addLabels({ ...this.api.repo, issue_number: item.number, labels }),
    );
  }

  async showStatus(issue: Labelled, status: TicketStatus): Promise<void> {
    if (isOpenStatus(status)) await this.add(issue, [`aidev:${status}`], "issues: write");
    const others = TICKET_STATUSES.filter((other) => other !== status).map((other) => `aidev:${other}`);
    for (const name of labelsOf(issue).filter((label) => hasLabel(others, label))) {
      await this.remove(issue.number, name, "issues: write");
    }
  }

  async remove(issue_number: number, name: string, needs: Permission): Promise<void> {
    await this.api
      .call(needs, ({ rest }) => rest.issues.removeLabel({ ...this.api.repo, issue_number, name }))
      .catch(unlessAbsent);
  }

  private readonly known = once(async () => {
    const labels = await this.api.call("issues: read", ({ paginate, rest }) =>
      paginate(rest.issues.listLabelsForRepo, { ...this.api.repo, per_page: 100 }),
    );
    return labels.map(({ name }) => name);
  });
}
