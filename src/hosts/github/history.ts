import { type Actor, loginOf } from "./actors.js";
import type { GitHubApi } from "./api.js";

/** Something that someone did. `login` is empty where GitHub no longer tells who. */
export interface Act {
  readonly login: string;
  readonly at: number;
}

export interface Writing {
  readonly body: string;
  readonly author: string;
  /** Of an issue, the changes of its title too. */
  readonly edits: readonly Act[];
}

export interface IssueHistory extends Writing {
  readonly title: string;
  readonly labels: readonly string[];
  /** The latest hundred, oldest first. */
  readonly labellings: readonly (Act & { readonly label: string })[];
  /** Without those that a maintainer has hidden. */
  readonly comments: readonly Writing[];
}

export const WHO = "fragment who on Actor { __typename login }";
export const WRITING = `
fragment writing on Comment {
  body
  author { ...who }
  editor { ...who }
  lastEditedAt
  userContentEdits(first: 100) { pageInfo { hasNextPage } nodes { editedAt editor { ...who } } }
}
${WHO}`;

// One query gives the text together with who changed it, so no edit can slip in between.
const QUERY = `
query ($owner: String!, $repo: String!, $number: Int!, $cursor: String) {
  repository(owner: $owner, name: $repo) {
    issue(number: $number) {
      ...writing
      title
      labels(first: 100) { nodes { name } }
      labellings: timelineItems(last: 100, itemTypes: [LABELED_EVENT]) {
        nodes { ... on LabeledEvent { createdAt actor { ...who } label { name } } }
      }
      renames: timelineItems(last: 100, itemTypes: [RENAMED_TITLE_EVENT]) {
        pageInfo { hasPreviousPage }
        nodes { ... on RenamedTitleEvent { createdAt actor { ...who } } }
      }
      comments(first: 100, after: $cursor) {
        pageInfo { hasNextPage endCursor }
        nodes { ...writing isMinimized }
      }
    }
  }
}
${WRITING}`;

export interface Page<T> {
  readonly nodes: readonly T[];
  readonly pageInfo: { hasNextPage?: boolean; hasPreviousPage?: boolean; endCursor?: string };
}

export interface EventNode {
  readonly createdAt: string;
  readonly actor: Actor;
}

export interface WritingNode {
  readonly body: string;
  readonly author: Actor;
  readonly editor: Actor;
  readonly lastEditedAt: string | null;
  readonly userContentEdits: Page<{ editedAt: string; editor: Actor }> | null;
}

interface IssueNode extends WritingNode {
  readonly title: string;
  readonly labels: Page<{ name: string }>;
  readonly labellings: Page<EventNode & { label: { name: string } }>;
  readonly renames: Page<EventNode>;
  readonly comments: Page<WritingNode & { isMinimized: boolean }>;
}

function act(actor: Actor, time: string): Act {
  return { login: loginOf(actor), at: Date.parse(time) };
}

export function writingOf({ body, author, editor, lastEditedAt, userContentEdits: history }: WritingNode): Writing {
  const edits = history?.nodes.map((edit) => act(edit.editor, edit.editedAt)) ?? [];
  // Where part of the history is out of sight, anyone may have edited up to the last edit.
  if (lastEditedAt) edits.push(act(history?.pageInfo.hasNextPage === false ? editor : null, lastEditedAt));
  return { body, author: loginOf(author), edits };
}

export async function readHistory(api: GitHubApi, number: number): Promise<IssueHistory> {
  const read = async (cursor?: string): Promise<IssueNode> => {
    const reply = await api.call("issues: read", ({ graphql }) =>
      graphql<{ repository: { issue: IssueNode } }>(QUERY, { ...api.repo, number, cursor }),
    );
    return reply.repository.issue;
  };
  let issue = await read();
  const comments = [...issue.comments.nodes];
  while (issue.comments.pageInfo.hasNextPage) {
    issue = await read(issue.comments.pageInfo.endCursor);
    comments.push(...issue.comments.nodes);
  }

  const writing = writingOf(issue);
  const renames = issue.renames.nodes.map(({ actor, createdAt }) => act(actor, createdAt));
  if (issue.renames.pageInfo.hasPreviousPage && renames[0]) renames.push({ login: "", at: renames[0].at });
  return {
    ...writing,
    title: issue.title,
    edits: [...writing.edits, ...renames],
    labels: issue.labels.nodes.map(({ name }) => name),
    labellings: issue.labellings.nodes.map((event) => ({
      ...act(event.actor, event.createdAt),
      label: event.label.name,
    })),
    comments: comments.filter(({ isMinimized }) => !isMinimized).map(writingOf),
  };
}
