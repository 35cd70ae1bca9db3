import type { Remark } from "../domain/review.js";
import type { Brief, PullRequestRef, TicketStatus } from "../domain/ticket.js";
import type { Remote } from "../system/remote.js";

// Methods name a wanted state, so each is safe to repeat after a crash or a lost reply. Bodies are Markdown.

export interface Ticket {
  readonly id: string;
  readonly title: string;
  readonly url?: string;
  readonly open: boolean;
  /** Its labels, and its type where the tracker has types. */
  readonly labels?: readonly string[];
  /** What aidev filed it under. Absent on a ticket that a person wrote. */
  readonly key?: string;
}

export interface TicketDraft {
  /** Letters, digits and hyphens. No two tickets get the same key. */
  readonly key: string;
  readonly title: string;
  readonly body: string;
  /** Besides those that the tracker adds to know aidev's tickets. */
  readonly labels: readonly string[];
}

export type Vouching =
  | { readonly trusted: true; readonly brief: Brief }
  /** `reason` is a sentence for the ticket that says what a maintainer can do. It quotes none of the ticket's text. */
  | { readonly trusted: false; readonly reason: string };

export interface Tracker {
  /** Undefined when there is no such ticket, or `id` is not the form of an id. */
  get(id: string): Promise<Ticket | undefined>;
  /** Every ticket that aidev filed, open or closed. Throws rather than give part of the list. */
  listFiled(): Promise<Ticket[]>;
  /** The open tickets that carry the config's `label`. */
  listRequested(): Promise<Ticket[]>;
  /** The ticket with the draft's key, open or closed; filed now only if there is none. */
  ensureTicket(draft: TicketDraft): Promise<Ticket>;
  /** The text that a model may be shown. */
  vouch(id: string): Promise<Vouching>;
  /** Shows the status on the ticket. `done` and `dismissed` close it; any other status opens it. */
  ensureStatus(id: string, status: TicketStatus): Promise<void>;
  /** One comment of aidev's for each key, edited when its body differs. */
  ensureComment(id: string, key: string, body: string): Promise<void>;
  /** The bodies of aidev's own comments, oldest first. On the embedded host nothing else can show them. */
  listComments(id: string): Promise<string[]>;
}

export interface RepositoryFacts {
  /** The branch that PRs go into. On the embedded host it is the current one, and absent on a detached head. */
  readonly baseBranch?: string;
  readonly isPublic: boolean;
}

export interface PullRequestDraft {
  /** Already pushed. */
  readonly branch: string;
  /** A branch; on the embedded host it may be a commit. */
  readonly base: string;
  readonly title: string;
  readonly body: string;
  readonly draft: boolean;
  readonly labels: readonly string[];
}

export type PullRequestResult =
  | { readonly opened: true; readonly pullRequest: PullRequestRef }
  /** The repository forbids it. `reason` names the setting, and `url` is a prefilled link for opening it by hand. */
  | { readonly opened: false; readonly reason: string; readonly url: string };

export interface PullRequest extends PullRequestRef {
  readonly state: "open" | "merged" | "closed";
  readonly body: string;
}

export interface AdvisoryDraft {
  readonly key: string;
  readonly title: string;
  readonly body: string;
  readonly severity: "critical" | "high" | "medium" | "low";
}

export interface RevisionRequest {
  /** The branch that the PR goes into. */
  readonly base: string;
  /** Whether the PR has the label that asks for a revision, and who added it. */
  readonly label: "absent" | "trusted" | "untrusted";
}

/** The discussion of a PR. */
export interface Reviews {
  request(id: string): Promise<RevisionRequest>;
  /** What trusted actors have said, without aidev's own words. */
  remarks(id: string): Promise<Remark[]>;
  /** Of the newest commit, but for the job named `ownJob`. Undefined when the token may not read checks. */
  failingChecks(id: string, ownJob?: string): Promise<Remark[] | undefined>;
  /** `replies` holds bodies by thread. A thread gets one reply for each key. */
  ensureReplies(id: string, key: string, replies: ReadonlyMap<string, string>): Promise<void>;
  ensureComment(id: string, key: string, body: string): Promise<void>;
  removeLabel(id: string, label: string): Promise<void>;
}

export interface Forge {
  readonly remote: Remote;
  /** Absent on the embedded host, where a PR has no discussion. */
  readonly reviews?: Reviews;
  describe(): Promise<RepositoryFacts>;
  /** The PR from the draft's branch of this repository, in any state; opened now only if there is none. */
  ensurePullRequest(draft: PullRequestDraft): Promise<PullRequestResult>;
  /** The PR from a branch of this repository: the open one, or else the latest. */
  findPullRequest(branch: string): Promise<PullRequest | undefined>;
  /** Gives an open PR a new description. Call it after a push to its branch. */
  updatePullRequest(id: string, body: string): Promise<void>;
  getPullRequest(id: string): Promise<PullRequest | undefined>;
  /** Takes a PR out of draft. */
  ensureReady(id: string): Promise<void>;
  /** Asks the config's `reviewer`. A refusal fails nothing: it comes back as a sentence for the summary. */
  requestReview(id: string): Promise<string | undefined>;
  /** A draft security advisory, which only maintainers can read. */
  ensureAdvisory(draft: AdvisoryDraft): Promise<void>;
}

export interface Hosts {
  readonly kind: "github" | "local";
  readonly tracker: Tracker;
  readonly forge: Forge;
  /** What the summary must say beside a new PR, such as that the default token starts no CI. */
  readonly pullRequestNotice?: string;
}
