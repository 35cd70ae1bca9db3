export const TICKET_STATUSES = [
  "queued",
  "working",
  "in-review",
  "done",
  "dismissed",
  "blocked",
  "needs-human",
] as const;
export type TicketStatus = (typeof TICKET_STATUSES)[number];

/** A ticket's text as a trusted person vouched for it, with hidden markup removed. */
export interface Brief {
  readonly title: string;
  readonly body: string;
  /** Comments by trusted people, oldest first. */
  readonly comments: readonly string[];
}

export interface PullRequestRef {
  /** The number on GitHub; the branch on the embedded host. */
  readonly id: string;
  readonly branch: string;
  readonly url?: string;
  readonly draft: boolean;
}
