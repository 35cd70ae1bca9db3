import { readFileSync } from "node:fs";
import { buildClientSchema, GraphQLError, graphql } from "graphql";
import { type Credential, type Issue, isBot, sameName, type World, type Writing } from "./world.js";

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

function issueNode(issue: Issue) {
  const labels = issue.labels.map((name) => ({ name }));
  const comments = issue.comments.map((comment) => ({ ...writingNode(comment), isMinimized: comment.minimized }));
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

/** Runs the query against GitHub's published schema. Throws where the fault is the query's or the stand-in's. */
export async function answerGraphql(world: World, credential: Credential, body: any) {
  const issue = ({ number }: { number: number }) => {
    if (!credential.permissions.issues) refuse("FORBIDDEN", "Resource not accessible by integration");
    const found = world.issues.find((each) => each.number === number && !each.gone);
    return found
      ? issueNode(found)
      : refuse("NOT_FOUND", `Could not resolve to an Issue with the number of ${number}.`);
  };
  const rootValue = {
    viewer: { login: credential.login },
    repository: ({ owner, name }: any) =>
      sameName(`${owner}/${name}`, world.repository)
        ? { issue }
        : refuse("NOT_FOUND", `Could not resolve to a Repository with the name '${owner}/${name}'.`),
  };
  const { data, errors } = await graphql({ schema, rootValue, source: body.query, variableValues: body.variables });
  const fault = errors?.find(({ extensions }) => !extensions.type);
  if (fault) throw fault;
  return { data, errors: errors?.map(({ extensions, message, path }) => ({ type: extensions.type, path, message })) };
}
