export type Role = "admin" | "maintain" | "write" | "triage" | "read";
export type Scope = "contents" | "issues" | "pull-requests" | "advisories" | "workflows" | "checks";
export type Permissions = Partial<Record<Scope, "read" | "write">>;

export interface Credential {
  login: string;
  permissions: Permissions;
}

/** A login that ends in `[bot]` is a bot's; null is a deleted account. */
export interface Act {
  by: string | null;
  at: string;
}

export interface Writing {
  author: string | null;
  createdAt: string;
  body: string;
  edits: Act[];
}

export interface Comment extends Writing {
  id: number;
  minimized: boolean;
}

/** A review, or a comment in a thread. */
export interface ReviewWriting extends Comment {
  state: string;
  /** The review that a thread's comment came with. */
  pullRequestReview?: ReviewWriting;
}

export interface Thread {
  id: string;
  path: string;
  line: number | null;
  isResolved: boolean;
  comments: ReviewWriting[];
}

export interface Pull {
  head: string;
  base: string;
  draft: boolean;
  fromFork: boolean;
  mergedAt: string | null;
  reviewers: string[];
  reviews?: ReviewWriting[];
  threads?: Thread[];
  /** Of its newest commit, as GraphQL's CheckRun and StatusContext. */
  checks?: Record<string, any>[];
}

/** As on GitHub, a PR is an issue too. */
export interface Issue extends Writing {
  number: number;
  title: string;
  state: "open" | "closed";
  stateReason: string | null;
  labels: string[];
  comments: Comment[];
  events: (Act & ({ type: "LabeledEvent"; label: string } | { type: "RenamedTitleEvent" }))[];
  pull?: Pull;
  gone?: "deleted" | "transferred";
}

export interface Advisory {
  summary: string;
  description: string;
  severity?: string;
  /** Reported by an outsider. */
  submitted?: boolean;
}

export const ACTIONS_BOT = "github-actions[bot]";

export function isBot(login: string | null) {
  return login?.endsWith("[bot]") ?? false;
}

export function sameName(a: string, b: string) {
  return a.toLowerCase() === b.toLowerCase();
}

/** What GitHub would answer in place of doing it. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly errors?: object[],
  ) {
    super(message);
  }
}

export function invalid(resource: string, detail: object) {
  return new Refusal(422, "Validation Failed", [{ resource, code: "custom", ...detail }]);
}

/** All that the stand-in knows. Tests read and change it directly, and act as any user through its methods. */
export class World {
  readonly settings = {
    isPublic: false,
    hasIssues: true,
    actionsMayOpenPullRequests: true,
    allowsDrafts: true,
    /** `absent` is a server without the endpoint. */
    copilot: "available" as "available" | "ineligible" | "absent",
    /** What the server says to every push, as a branch rule would. */
    pushRefusal: undefined as string | undefined,
    /** At 0, all that follows happens within one second. */
    secondsPerAct: 1,
  };
  /** Anyone else is an outsider. */
  readonly roles = new Map<string, Role>([
    ["maintainer", "write"],
    ["triager", "triage"],
  ]);
  readonly tokens = new Map<string, Credential>();
  readonly labels: { name: string; color: string; description?: string }[] = [];
  /** Issues and PRs, by number from 1. */
  readonly items: Issue[] = [];
  readonly advisories: Advisory[] = [];
  private clock = Date.UTC(2026, 0, 1);
  private lastCommentId = 1000;

  constructor(
    readonly repository: string,
    readonly defaultBranch: string,
  ) {}

  get issues() {
    return this.items.filter(({ pull }) => !pull);
  }

  get pullRequests() {
    return this.items.filter((item): item is Issue & { pull: Pull } => Boolean(item.pull));
  }

  now() {
    this.clock += this.settings.secondsPerAct * 1000;
    return new Date(this.clock).toISOString().replace(".000", "");
  }

  canPush(login: string) {
    return isBot(login) || ["admin", "maintain", "write"].includes(this.roles.get(login) ?? "");
  }

  /** A token for a user or an App, by default with what aidev's workflows ask for. */
  addToken(login: string, permissions: Permissions = { contents: "write", issues: "write", "pull-requests": "write" }) {
    const token = `stand-in-token-${crypto.randomUUID()}`;
    this.tokens.set(token, { login, permissions });
    return token;
  }

  item(number: number | string) {
    const item = this.items[Number(number) - 1];
    if (!item) throw new Refusal(404, "Not Found");
    return item;
  }

  openIssue(by: string | null, { title = "Title", body = "", labels = [] as string[] } = {}, pull?: Pull) {
    const number = this.items.length + 1;
    this.items.push({
      ...{ author: by, createdAt: this.now(), body, edits: [] },
      ...{ number, title, state: "open", stateReason: null, labels: [], comments: [], events: [], pull },
    });
    for (const label of labels) this.label(by, number, label);
    return this.item(number);
  }

  /** Nothing is checked: for a fork's PR, whose branch this server does not hold. */
  openForkPullRequest(by: string, head: string) {
    const pull = { head, base: this.defaultBranch, draft: false, fromFork: true, mergedAt: null, reviewers: [] };
    return this.openIssue(by, {}, pull);
  }

  label(by: string | null, number: number | string, name: string) {
    if (!this.labels.some((label) => sameName(label.name, name))) this.labels.push({ name, color: "ededed" });
    const label = this.labels.find((known) => sameName(known.name, name))?.name ?? name;
    const issue = this.item(number);
    if (issue.labels.includes(label)) return;
    issue.labels.push(label);
    issue.events.push({ type: "LabeledEvent", label, by, at: this.now() });
  }

  unlabel(number: number | string, name: string) {
    this.item(number).labels = this.item(number).labels.filter((label) => !sameName(label, name));
  }

  /** Of an issue's body, or of a comment. */
  edit(by: string | null, writing: Writing, body: string) {
    writing.body = body;
    writing.edits.push({ by, at: this.now() });
  }

  rename(by: string | null, number: number | string, title: string) {
    this.item(number).title = title;
    this.item(number).events.push({ type: "RenamedTitleEvent", by, at: this.now() });
  }

  comment(by: string | null, number: number | string, body: string) {
    const comment = { id: ++this.lastCommentId, author: by, createdAt: this.now(), body, edits: [], minimized: false };
    this.item(number).comments.push(comment);
    return comment as Comment;
  }

  review(by: string | null, number: number | string, state: string, body = "") {
    const { pull } = this.item(number);
    const review = this.reviewWriting(by, body, state);
    pull.reviews = [...(pull.reviews ?? []), review];
    return review;
  }

  startThread(by: string | null, number: number | string, body: string, { path = "src/stats.js", line = 3 } = {}) {
    const { pull } = this.item(number);
    const thread: Thread = { id: `PRRT_${++this.lastCommentId}`, path, line, isResolved: false, comments: [] };
    pull.threads = [...(pull.threads ?? []), thread];
    this.reply(by, thread, body);
    return thread;
  }

  reply(by: string | null, thread: Thread, body: string) {
    thread.comments.push(this.reviewWriting(by, body, "SUBMITTED"));
  }

  private reviewWriting(author: string | null, body: string, state: string): ReviewWriting {
    return { id: ++this.lastCommentId, author, createdAt: this.now(), body, edits: [], minimized: false, state };
  }

  /** An issue, or a PR without merging it. */
  closeIssue(number: number | string, reason: "completed" | "not_planned" | "duplicate" = "completed") {
    Object.assign(this.item(number), { state: "closed", stateReason: this.item(number).pull ? null : reason });
  }
}
