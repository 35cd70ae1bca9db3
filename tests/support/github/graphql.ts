import { readFileSync } from "node:fs";
import { buildClientSchema, GraphQLError, graphql } from "graphql";
import { gitIn } from "./git.js";
import type { Site } from "./rest.js";
import { type Comment, type Credential, type Issue, isBot, type Scope, sameName, type Writing } from "./world.js";

const published = new URL("../../../node_modules/@octokit/graphql-schema/schema.json", import.meta.url);
const schema = buildClientSchema(JSON.parse(readFileSync(published, "utf8")), { assumeValid: true });

const ITEM_TYPES = { LabeledEvent: "LABELED_EVENT", RenamedTitleEvent: "RENAMED_TITLE_EVENT" };

function refuse(type: string, message: string): never {
  throw new GraphQLError(message, { extensions: { type } });
}

function actor(login: string | null) {
  return login && { __typename: isBot(login) ? "Bot" : "User", login: login.replace("[bot]", "") };
}

function connection(all: unknown[], { first, last, after }: { first?: number; last?: number; after?: string }) {
  const size = first ?? last ?? 0;
  if (size < 1 || size > 100) throw new Error("A connection needs `first` or `last`, from 1 to 100.");
  const from = last ? Math.max(0, all.length - last) : Number(after ?? 0);
  const to = from + size;
  return {
    nodes: all.slice(from, to),
    pageInfo: { hasPreviousPage: from > 0, hasNextPage: to < all.length, endCursor: String(to) },
  };
}

function writingNode({ author, body, createdAt, edits }: Writing) {
  // Once there is an edit, the history also holds the first version. Newest first.
  const history = edits.length > 0 ? [{ by: author, at: createdAt }, ...edits].reverse() : [];
  const nodes = history.map(({ by, at }) => ({ editor: actor(by), editedAt: at }));
  return {
    body,
    author: actor(author),
    editor: nodes[0]?.editor,
    lastEditedAt: nodes[0]?.editedAt,
    userContentEdits: (page: any) => connection(nodes, page),
  };
}

function commentNode(comment: Comment) {
  return { ...comment, ...writingNode(comment), isMinimized: comment.minimized };
}

function issueNode(issue: Issue) {
  const labels = issue.labels.map((name) => ({ name }));
  const comments = issue.comments.map(commentNode);
  return {
    ...writingNode(issue),
    title: issue.title,
    labels: (page: any) => connection(labels, page),
    comments: (page: any) => connection(comments, page),
    timelineItems: (page: any) => {
      const events = issue.events.filter(({ type }) => page.itemTypes?.includes(ITEM_TYPES[type]) ?? true);
      const nodes = events.map((event) => ({
        __typename: event.type,
        actor: actor(event.by),
        createdAt: event.at,
        label: "label" in event && { name: event.label },
      }));
      return connection(nodes, page);
    },
  };
}

function pullNode(issue: Issue, site: Site, need: (scope: Scope) => void) {
  const { head, base, reviews = [], threads = [], checks = [] } = issue.pull;
  const paged = (all: unknown[]) => (page: any) => connection(all, page);
  const contexts = checks.map(({ steps = [], annotations = [], ...check }) => ({
    __typename: "context" in check ? "StatusContext" : "CheckRun",
    ...{ ...check, steps: paged(steps), annotations: paged(annotations) },
  }));
  return {
    ...issueNode(issue),
    baseRefName: base,
    reviews: paged(reviews.map(commentNode)),
    reviewThreads: paged(threads.map((thread) => ({ ...thread, comments: paged(thread.comments.map(commentNode)) }))),
    async statusCheckRollup() {
      if (checks.length === 0) return null;
      if (!site.world.settings.isPublic) need("checks");
      return { commit: { oid: await gitIn(site.bareRepository, "rev-parse", head) }, contexts: paged(contexts) };
    },
  };
}

/** Runs the query against GitHub's published schema. Throws where the fault is the query's or the stand-in's. */
export async function answerGraphql(site: Site, credential: Credential, body: any) {
  const { world } = site;
  const need = (scope: Scope, level?: "write") => {
    const granted = credential.permissions[scope];
    if (!granted || (level && granted !== level)) refuse("FORBIDDEN", "Resource not accessible by integration");
  };
  const missing = (what: unknown) => refuse("NOT_FOUND", `Could not resolve to a node with the id of ${what}.`);
  const pullRequest = ({ number }: { number: number }) => {
    need("pull-requests");
    return pullNode(world.pullRequests.find((each) => each.number === number) ?? missing(number), site, need);
  };
  const issue = ({ number }: { number: number }) => {
    need("issues");
    const found = world.issues.find((each) => each.number === number && !each.gone);
    return found
      ? issueNode(found)
      : refuse("NOT_FOUND", `Could not resolve to an Issue with the number of ${number}.`);
  };
  const rootValue = {
    viewer: { login: credential.login },
    addPullRequestReviewThreadReply({ input: { pullRequestReviewThreadId: id, body } }: any) {
      need("pull-requests", "write");
      const thread = world.pullRequests.flatMap(({ pull }) => pull.threads ?? []).find((each) => each.id === id);
      world.reply(credential.login, thread ?? missing(id), body);
      return {};
    },
    markPullRequestReadyForReview({ input: { pullRequestId: id } }: any) {
      for (const scope of ["pull-requests", "contents"] as const) need(scope, "write");
      (world.pullRequests.find(({ number }) => `PR_${number}` === id) ?? missing(id)).pull.draft = false;
      return {};
    },
    repository: ({ owner, name }: any) =>
      sameName(`${owner}/${name}`, world.repository)
        ? { issue, pullRequest }
        : refuse("NOT_FOUND", `Could not resolve to a Repository with the name '${owner}/${name}'.`),
  };
  const { data, errors } = await graphql({ schema, rootValue, source: body.query, variableValues: body.variables });
  const fault = errors?.find(({ extensions }) => !extensions.type);
  if (fault) throw fault;
  return { data, errors: errors?.map(({ extensions, message, path }) => ({ type: extensions.type, path, message })) };
}
