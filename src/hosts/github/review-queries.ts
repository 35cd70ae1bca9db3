import type { GitHubApi } from "./api.js";
import { type EventNode, type Page, WHO, WRITING, type WritingNode } from "./history.js";

export interface CommentNode extends WritingNode {
  readonly id: string;
  readonly isMinimized: boolean;
  /** Of a review, and of a comment in one. `PENDING` is a draft that only its author sees. */
  readonly state?: string;
  /** Of a comment in a thread. */
  readonly pullRequestReview?: { readonly state: string } | null;
}

export interface ThreadNode {
  readonly id: string;
  readonly isResolved: boolean;
  readonly path: string;
  readonly line: number | null;
  readonly originalLine: number | null;
  readonly comments: Page<CommentNode>;
}

export interface RequestNode {
  readonly baseRefName: string;
  readonly labels: Page<{ name: string }>;
  readonly labellings: Page<EventNode & { label: { name: string } }>;
}

/** A check run, or a commit status under the same names. */
export interface CheckNode {
  readonly name: string;
  readonly conclusion?: string | null;
  readonly state?: string;
  readonly title?: string | null;
  readonly summary?: string | null;
  readonly steps?: Page<{ name: string; conclusion: string | null }> | null;
  readonly annotations?: Page<{
    annotationLevel: string | null;
    path: string;
    message: string;
    location: { start: { line: number } };
  }> | null;
}

const MORE = "pageInfo { hasNextPage endCursor }";

/** The GraphQL reads of one PR. */
export class ReviewQueries {
  constructor(
    private readonly api: GitHubApi,
    private readonly number: number,
  ) {}

  request(): Promise<RequestNode> {
    const fields = `baseRefName
      labels(first: 100) { nodes { name } }
      labellings: timelineItems(last: 100, itemTypes: [LABELED_EVENT]) {
        nodes { ... on LabeledEvent { createdAt actor { ...who } label { name } } }
      }`;
    return this.read(fields, WHO);
  }

  /** Small pages, since GitHub limits a query to 500,000 possible nodes and each comment has its edits. */
  threads(): Promise<ThreadNode[]> {
    const fields = `id isResolved path line originalLine
      comments(last: 100) { nodes { id state isMinimized pullRequestReview { state } ...writing } }`;
    return this.all("reviewThreads", 20, fields);
  }

  reviews(): Promise<CommentNode[]> {
    return this.all("reviews", 100, "id state isMinimized ...writing");
  }

  comments(): Promise<CommentNode[]> {
    return this.all("comments", 100, "id isMinimized ...writing");
  }

  /** Of the PR's newest commit. */
  async checks(): Promise<{ commit?: string; checks: CheckNode[] }> {
    const fields = `rollup: statusCheckRollup { commit { oid } contexts(first: 100, after: $cursor) { ${MORE} nodes {
      ... on CheckRun {
        name conclusion title summary
        steps(first: 100) { nodes { name conclusion } }
        annotations(first: 20) { nodes { annotationLevel path message location { start { line } } } }
      }
      ... on StatusContext { name: context state summary: description }
    } } }`;
    type Reply = { rollup: { commit: { oid: string } | null; contexts: Page<CheckNode> } | null };
    let commit: string | undefined;
    const checks = await everyNode(async (cursor) => {
      const { rollup } = await this.read<Reply>(fields, "", cursor);
      commit = rollup?.commit?.oid;
      return rollup?.contexts;
    });
    return { commit, checks };
  }

  private all<T>(connection: string, size: number, fields: string): Promise<T[]> {
    const selection = `page: ${connection}(first: ${size}, after: $cursor) { ${MORE} nodes { ${fields} } }`;
    return everyNode(async (cursor) => (await this.read<{ page: Page<T> }>(selection, WRITING, cursor)).page);
  }

  private async read<T>(fields: string, fragments: string, cursor?: string): Promise<T> {
    const { api, number } = this;
    const query = `query ($owner: String!, $repo: String!, $number: Int!${fields.includes("$cursor") ? ", $cursor: String" : ""}) {
      repository(owner: $owner, name: $repo) { pullRequest(number: $number) { ${fields} } }
    } ${fragments}`;
    const reply = await api.call("pull-requests: read", ({ graphql }) =>
      graphql<{ repository: { pullRequest: T } }>(query, { ...api.repo, number, cursor }),
    );
    return reply.repository.pullRequest;
  }
}

async function everyNode<T>(read: (cursor?: string) => Promise<Page<T> | undefined>): Promise<T[]> {
  let page = await read();
  const nodes = [...(page?.nodes ?? [])];
  while (page?.pageInfo.hasNextPage) {
    page = await read(page.pageInfo.endCursor);
    nodes.push(...(page?.nodes ?? []));
  }
  return nodes;
}
