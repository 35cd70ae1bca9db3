import { REVISION_LABEL, type Remark } from "../../domain/review.js";
import type { Reviews, RevisionRequest } from "../hosts.js";
import { hasLabel } from "../tickets.js";
import { type Actors, loginOf } from "./actors.js";
import type { GitHubApi } from "./api.js";
import { Comments } from "./comments.js";
import { failedWith } from "./failures.js";
import type { Labels } from "./labels.js";
import { ReviewQueries } from "./review-queries.js";
import { marked, markerOf } from "./text.js";

const REPLY = `mutation ($thread: ID!, $body: String!) {
  addPullRequestReviewThreadReply(input: {pullRequestReviewThreadId: $thread, body: $body}) { clientMutationId }
}`;

/** The Markdown parser behind it is loaded only when a review is read. */
const loadRemarks = (): Promise<typeof import("./remarks.js")> => import("./remarks.js");

export class GitHubReviews implements Reviews {
  private readonly comments: Comments;

  constructor(
    private readonly api: GitHubApi,
    private readonly actors: Actors,
    private readonly labels: Labels,
  ) {
    this.comments = new Comments(api, actors, "pull-requests");
  }

  async request(id: string): Promise<RevisionRequest> {
    const { baseRefName: base, labels, labellings } = await this.queries(id).request();
    if (
      !hasLabel(
        labels.nodes.map(({ name }) => name),
        REVISION_LABEL,
      )
    )
      return { base, label: "absent" };
    const labelling = labellings.nodes.findLast(({ label }) => hasLabel([label.name], REVISION_LABEL));
    return { base, label: (await this.actors.isTrusted(loginOf(labelling?.actor ?? null))) ? "trusted" : "untrusted" };
  }

  async remarks(id: string): Promise<Remark[]> {
    const queries = this.queries(id);
    const [{ reviewRemarks, threadRemarks, commentRemarks }, reviews, threads, comments] = await Promise.all([
      loadRemarks(),
      queries.reviews(),
      queries.threads(),
      queries.comments(),
    ]);
    return [
      ...(await reviewRemarks(reviews, this.actors)),
      ...(await threadRemarks(threads, this.actors)),
      ...(await commentRemarks(comments, this.actors)),
    ];
  }

  async failingChecks(id: string, ownJob?: string): Promise<Remark[] | undefined> {
    try {
      const { commit, checks } = await this.queries(id).checks();
      return (await loadRemarks()).checkRemarks(checks, commit, ownJob);
    } catch (error) {
      if (failedWith(error, 403) && !error.failure.rateLimited) return undefined;
      throw error;
    }
  }

  async ensureReplies(id: string, key: string, replies: ReadonlyMap<string, string>): Promise<void> {
    if (replies.size === 0) return;
    const unanswered = await this.threadsWithout(id, key);
    for (const [thread, text] of replies) {
      if (!unanswered.has(thread)) continue;
      await this.api.create<unknown>(
        "pull-requests: write",
        ({ graphql }) => graphql(REPLY, { thread, body: marked(key, text) }),
        async () => ((await this.threadsWithout(id, key)).has(thread) ? undefined : true),
      );
    }
  }

  ensureComment(id: string, key: string, body: string): Promise<void> {
    return this.comments.ensure(id, key, body);
  }

  removeLabel(id: string, label: string): Promise<void> {
    return this.labels.remove(Number(id), label, "pull-requests: write");
  }

  /** The threads that still exist and lack aidev's reply under `key`. */
  private async threadsWithout(id: string, key: string): Promise<Set<string>> {
    const lacking = new Set<string>();
    for (const thread of await this.queries(id).threads()) {
      const authors = thread.comments.nodes.filter(({ body }) => markerOf(body) === key).map(({ author }) => author);
      const isOurs = await Promise.all(authors.map((author) => this.actors.mayBeAidev(loginOf(author))));
      if (!isOurs.includes(true)) lacking.add(thread.id);
    }
    return lacking;
  }

  private queries(id: string): ReviewQueries {
    return new ReviewQueries(this.api, Number(id));
  }
}
