import pLimit from "p-limit";
import { SetupError } from "../../domain/errors.js";
import type { TicketStatus } from "../../domain/ticket.js";
import type { Ticket, TicketDraft, Tracker, Vouching } from "../hosts.js";
import { hasLabel, isNumber, isOpenStatus, noSuchTicket } from "../tickets.js";
import { type Actor, type Actors, isBot, loginOf } from "./actors.js";
import type { GitHubApi } from "./api.js";
import { Comments } from "./comments.js";
import { failedWith, issuesDisabled, unlessAbsent } from "./failures.js";
import { readHistory } from "./history.js";
import { FILED_LABEL, type Labelled, type Labels, labelsOf } from "./labels.js";
import { fitTitle, marked, markerOf, unmarked } from "./text.js";
import { vouchFor } from "./vouch.js";

interface Issue extends Labelled {
  readonly title: string;
  readonly body?: string | null;
  readonly html_url: string;
  readonly state: string;
  readonly state_reason?: string | null;
  readonly user: Actor;
  readonly type?: { readonly name: string } | null;
}

export class GitHubTracker implements Tracker {
  /** Looking and then creating must not overlap; GitHub also asks that content be created one call at a time. */
  private readonly inTurn = pLimit(1);
  /** Ids by key, complete up to the issue numbered `listedUpTo`. */
  private readonly filed = new Map<string, string>();
  private listedUpTo = 0;
  private readonly comments: Comments;

  constructor(
    private readonly api: GitHubApi,
    private readonly actors: Actors,
    private readonly labels: Labels,
    private readonly label: string,
  ) {
    this.comments = new Comments(api, actors, "issues");
  }

  async get(id: string): Promise<Ticket | undefined> {
    const issue = await this.find(id);
    return issue && this.ticketOf(issue);
  }

  listFiled(): Promise<Ticket[]> {
    return this.listFiledAfter(0);
  }

  async listRequested(): Promise<Ticket[]> {
    return Promise.all((await this.list(this.label, "open", 0)).map((issue) => this.ticketOf(issue)));
  }

  ensureTicket(draft: TicketDraft): Promise<Ticket> {
    return this.inTurn(async () => {
      await this.listFiledAfter(this.listedUpTo);
      const id = this.filed.get(draft.key);
      const ticket = (id && (await this.get(id))) || (await this.file(draft));
      this.filed.set(draft.key, ticket.id);
      return ticket;
    });
  }

  async vouch(id: string): Promise<Vouching> {
    const history = isNumber(id) && (await readHistory(this.api, Number(id)).catch(unlessAbsent));
    if (!history) throw noSuchTicket(id);
    return vouchFor(history, this.label, this.actors);
  }

  async ensureStatus(id: string, status: TicketStatus): Promise<void> {
    const issue = await this.find(id);
    if (!issue) throw noSuchTicket(id);
    await this.labels.showStatus(issue, status);
    const state = isOpenStatus(status) ? "open" : "closed";
    // The reason for which a person closed it stands, unless the fix did get merged.
    if (issue.state === state && (status !== "done" || issue.state_reason === "completed")) return;
    const state_reason = status === "done" ? "completed" : status === "dismissed" ? "not_planned" : "reopened";
    await this.api.call("issues: write", ({ rest }) =>
      rest.issues.update({ ...this.api.repo, issue_number: issue.number, state, state_reason }),
    );
  }

  ensureComment(id: string, key: string, text: string): Promise<void> {
    return this.inTurn(() => this.comments.ensure(id, key, text));
  }

  async listComments(id: string): Promise<string[]> {
    return (await this.comments.list(id)).map(({ body = "" }) => unmarked(body));
  }

  private async find(id: string): Promise<Issue | undefined> {
    if (!isNumber(id)) return undefined;
    const reply = await this.api
      .call("issues: read", ({ rest }) => rest.issues.get({ ...this.api.repo, issue_number: Number(id) }))
      .catch(unlessAbsent);
    // A repository that the token cannot see gives 404 too, and a transferred issue is answered from its new home.
    const { url } = await this.api.repository();
    return reply?.data.repository_url === url && !reply.data.pull_request ? reply.data : undefined;
  }

  /** The issues numbered above `after`, oldest first. Search is no use here: it trails writes. */
  private async list(label: string, state: "open" | "all", after: number): Promise<Issue[]> {
    if (!(await this.api.repository()).has_issues) throw new SetupError(issuesDisabled(this.api.name));
    const query = {
      ...this.api.repo,
      labels: label,
      state,
      sort: "created",
      direction: "desc",
      per_page: 100,
    } as const;
    const items = await this.api.call("issues: read", ({ paginate, rest }) =>
      paginate(rest.issues.listForRepo, query, ({ data }, stop) => {
        if (data.some(({ number }) => number <= after)) stop();
        return data.filter(({ number, pull_request }) => number > after && !pull_request);
      }),
    );
    // An issue opened meanwhile pushes another onto two pages.
    return [...new Map(items.map((issue) => [issue.number, issue])).values()].sort((a, b) => a.number - b.number);
  }

  private async listFiledAfter(after: number): Promise<Ticket[]> {
    const issues = await this.list(FILED_LABEL, "all", after);
    const tickets = await Promise.all(issues.map((issue) => this.ticketOf(issue)));
    for (const { key, id } of tickets) if (key && !this.filed.has(key)) this.filed.set(key, id);
    this.listedUpTo = Math.max(this.listedUpTo, issues.at(-1)?.number ?? 0);
    return tickets.filter(({ key }) => key);
  }

  private async file({ key, title, body, labels: wanted }: TicketDraft): Promise<Ticket> {
    const { api } = this;
    const self = await this.actors.self();
    // GitHub would take the issue and silently drop its labels, so that every run filed it again.
    if (!isBot(self) && !(await this.actors.isTrusted(self).catch(unlessRefused))) {
      throw new SetupError(`The token's user ${self} cannot write to ${api.name}; use the token of someone who can.`);
    }
    const labels = await this.labels.prepare([FILED_LABEL, ...wanted], "issues: write");
    const content = { title: fitTitle(title), body: marked(key, body), labels };
    const issue = await api.create<Issue>(
      "issues: write",
      async ({ rest }) => (await rest.issues.create({ ...api.repo, ...content })).data,
      async () => {
        // Not by label: the call may have failed between storing the issue and labelling it.
        const { data } = await api.call("issues: read", ({ rest }) =>
          rest.issues.listForRepo({ ...api.repo, state: "all", per_page: 100 }),
        );
        return data.find((item) => markerOf(item.body) === key && loginOf(item.user) === self);
      },
    );
    await this.labels.add(issue, labels, "issues: write");
    return { ...(await this.ticketOf(issue)), key };
  }

  private async ticketOf(issue: Issue): Promise<Ticket> {
    const labels = [labelsOf(issue), issue.type?.name ?? []].flat();
    const ticket = {
      id: String(issue.number),
      title: issue.title,
      url: issue.html_url,
      open: issue.state === "open",
      labels,
    };
    const key = hasLabel(labelsOf(issue), FILED_LABEL) && markerOf(issue.body);
    const author = loginOf(issue.user);
    // Any installed App's key counts, so that a change of token files nothing twice. It earns the text no trust.
    return key && (isBot(author) || (await this.actors.isTrusted(author))) ? { ...ticket, key } : ticket;
  }
}

/** Only those who can push may ask who can. */
function unlessRefused(error: unknown): false {
  if (failedWith(error, 403, /push access/i)) return false;
  throw error;
}
