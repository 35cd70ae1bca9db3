import { gitIn } from "./git.js";
import {
  ACTIONS_BOT,
  type Advisory,
  type Comment,
  type Credential,
  type Issue,
  invalid,
  isBot,
  Refusal,
  type Scope,
  sameName,
  type World,
} from "./world.js";

export interface Site {
  world: World;
  apiUrl: string;
  serverUrl: string;
  bareRepository: string;
}

export interface Call extends Credential {
  params: Record<string, string>;
  query: Record<string, any>;
  body: any;
}

const COPILOT = "copilot-pull-request-reviewer[bot]";
const MAX_LENGTH = { title: 256, body: 65_536, name: 50, description: 100 };

function checkLengths(resource: string, fields: Record<string, unknown>) {
  for (const [field, max] of Object.entries(MAX_LENGTH)) {
    if ([...String(fields[field] ?? "")].length <= max) continue;
    throw invalid(resource, { field, message: `${field} is too long (maximum is ${max} characters)` });
  }
  if (fields.title === "") throw invalid(resource, { field: "title", code: "missing_field" });
}

/** The reply of each operation, with the token's scope that it needs. Lists are paged by the caller. */
export function restHandlers({ world, apiUrl, serverUrl, bareRepository }: Site) {
  const { settings } = world;
  const [owner = "", name] = world.repository.split("/");
  const user = (login: string | null) => ({ login: login ?? "ghost", type: isBot(login) ? "Bot" : "User" });
  const repository = () => ({
    ...{ id: 1, name, full_name: world.repository, owner: user(owner), url: `${apiUrl}/repos/${world.repository}` },
    ...{ private: !settings.isPublic, has_issues: settings.hasIssues, default_branch: world.defaultBranch },
  });
  // The schema of a PR requires `archived_at` of its labels without declaring it, so nothing else fills it in.
  const labelsOf = (issue: Issue) =>
    world.labels.filter(({ name }) => issue.labels.includes(name)).map((label) => ({ ...label, archived_at: null }));
  const common = (issue: Issue) => ({
    ...{ number: issue.number, title: issue.title, body: issue.body || null, state: issue.state },
    ...{ user: user(issue.author), labels: labelsOf(issue), created_at: issue.createdAt },
    html_url: `${serverUrl}/${world.repository}/${issue.pull ? "pull" : "issues"}/${issue.number}`,
  });
  const issueReply = (issue: Issue) => ({
    ...common(issue),
    state_reason: issue.stateReason,
    repository_url: issue.gone === "transferred" ? `${apiUrl}/repos/${owner}/elsewhere` : repository().url,
    pull_request: issue.pull && { merged_at: issue.pull.mergedAt },
  });
  const pullReply = (issue: Issue) => {
    if (!issue.pull) throw new Refusal(404, "Not Found");
    const { head, base, draft, fromFork, mergedAt } = issue.pull;
    const fork = { id: 2, full_name: `${issue.author}/${name}`, fork: true };
    return {
      ...{ ...common(issue), draft, merged_at: mergedAt, node_id: `PR_${issue.number}` },
      head: { ref: head, label: `${fromFork ? issue.author : owner}:${head}`, repo: fromFork ? fork : repository() },
      base: { ref: base, repo: repository() },
    };
  };
  const commentReply = ({ id, body, author }: Comment) => ({ id, body, user: user(author) });
  const advisoryReply = ({ submitted, ...advisory }: Advisory) => ({
    ...advisory,
    state: submitted ? "triage" : "draft",
    submission: submitted ? { accepted: false } : null,
  });
  const requireIssues = () => {
    if (!settings.hasIssues) throw new Refusal(410, "Issues are disabled for this repo");
  };
  const requirePush = (login: string) => {
    if (!world.canPush(login)) throw new Refusal(403, "Must have push access to view collaborator permission.");
  };
  const target = ({ params }: Call) => {
    const issue = world.item(params.issue_number ?? params.pull_number ?? 0);
    if (issue.gone === "deleted") throw new Refusal(410, "This issue was deleted");
    if (!issue.pull) requireIssues();
    return issue;
  };
  const inState = (state = "open") => world.items.filter((i) => !i.gone && [i.state, "all"].includes(state)).reverse();

  async function openPull({ login, body }: Call) {
    if (login === ACTIONS_BOT && !settings.actionsMayOpenPullRequests) {
      throw new Refusal(403, "GitHub Actions is not permitted to create or approve pull requests.");
    }
    checkLengths("PullRequest", body);
    for (const field of ["head", "base"]) {
      await gitIn(bareRepository, "rev-parse", "--verify", `refs/heads/${body[field]}`).catch(() => {
        throw invalid("PullRequest", { field, code: "invalid" });
      });
    }
    const { head, base, draft = false } = body;
    const commits = await gitIn(bareRepository, "rev-list", `refs/heads/${base}..refs/heads/${head}`);
    const twin = inState().some(({ pull }) => pull && !pull.fromFork && pull.head === head && pull.base === base);
    const message =
      (!commits && `No commits between ${base} and ${head}`) ||
      (twin && `A pull request already exists for ${owner}:${head}.`) ||
      (draft && !settings.allowsDrafts && "Draft pull requests are not supported in this repository.");
    if (message) throw invalid("PullRequest", { message });
    return pullReply(
      world.openIssue(login, body, { head, base, draft, fromFork: false, mergedAt: null, reviewers: [] }),
    );
  }

  const byScope: Record<Scope | "metadata", Record<string, (call: Call) => unknown>> = {
    contents: {},
    workflows: {},
    checks: {},
    metadata: {
      "repos/get": repository,
      "repos/get-collaborator-permission-level": ({ login, params: { username = "" } }) => {
        requirePush(login);
        if (isBot(username)) throw new Refusal(404, `${username} is not a user`);
        const role = [...world.roles].find(([known]) => sameName(known, username))?.[1];
        const role_name = role ?? (settings.isPublic ? "read" : "none");
        return { role_name, permission: ({ maintain: "write", triage: "read" } as any)[role_name] ?? role_name };
      },
      "repos/list-collaborators": ({ login, query }) => {
        requirePush(login);
        return [...world.roles.keys()]
          .map((each) => ({ ...user(each), permissions: { push: world.canPush(each) } }))
          .filter(({ permissions }) => permissions.push || query.permission !== "push");
      },
    },
    issues: {
      "issues/list-for-repo": ({ query }) => {
        const wanted: string[] = query.labels?.split(",") ?? [];
        const matches = ({ labels }: Issue) => wanted.every((a) => labels.some((b) => sameName(a, b)));
        const found = inState(query.state).filter(matches).map(issueReply);
        return query.direction === "asc" ? found.reverse() : found;
      },
      "issues/get": (call) => issueReply(target(call)),
      "issues/create": ({ login, body }) => {
        requireIssues();
        checkLengths("Issue", body);
        for (const label of body.labels ?? []) checkLengths("Label", { name: label });
        return issueReply(world.openIssue(login, { ...body, labels: world.canPush(login) ? body.labels : [] }));
      },
      "issues/update": (call) => {
        const { state, state_reason, ...rest } = call.body;
        if (Object.keys(rest).length > 0) throw new Error("The stand-in updates only an issue's state.");
        return issueReply(Object.assign(target(call), { state, stateReason: state_reason ?? null }));
      },
      "issues/list-labels-for-repo": () => world.labels,
      "issues/create-label": ({ body }) => {
        checkLengths("Label", body);
        if (world.labels.some((label) => sameName(label.name, body.name))) {
          throw invalid("Label", { field: "name", code: "already_exists" });
        }
        world.labels.push(body);
        return body;
      },
      "issues/add-labels": (call) => {
        for (const label of call.body.labels) checkLengths("Label", { name: label });
        for (const label of call.body.labels) world.label(call.login, target(call).number, label);
        return labelsOf(target(call));
      },
      "issues/remove-label": (call) => {
        const { name: label = "" } = call.params;
        if (!target(call).labels.some((each) => sameName(each, label))) throw new Refusal(404, "Label does not exist");
        world.unlabel(target(call).number, label);
        return labelsOf(target(call));
      },
      "issues/list-comments": (call) => target(call).comments.map(commentReply),
      "issues/create-comment": (call) => {
        checkLengths("IssueComment", call.body);
        return commentReply(world.comment(call.login, target(call).number, call.body.body));
      },
      "issues/update-comment": ({ login, params, body }) => {
        const comment = world.items.flatMap(({ comments }) => comments).find(({ id }) => `${id}` === params.comment_id);
        if (!comment) throw new Refusal(404, "Not Found");
        checkLengths("IssueComment", body);
        world.edit(login, comment, body.body);
        return commentReply(comment);
      },
    },
    "pull-requests": {
      "pulls/list": ({ query }) =>
        inState(query.state)
          .filter(({ pull }) => pull)
          .map(pullReply)
          // GitHub ignores a `head` that lacks its owner.
          .filter(({ head }) => !query.head?.includes(":") || head.label === query.head),
      "pulls/get": (call) => ({ ...pullReply(target(call)), merged: Boolean(target(call).pull?.mergedAt) }),
      "pulls/create": openPull,
      "pulls/update": (call) => {
        const { body, ...rest } = call.body;
        if (Object.keys(rest).length > 0) throw new Error("The stand-in updates only a PR's description.");
        checkLengths("PullRequest", { body });
        return pullReply(Object.assign(target(call), { body }));
      },
      "pulls/request-reviewers": (call) => {
        const { reviewers } = call.body;
        if (reviewers.includes(target(call).author)) {
          throw new Refusal(422, "Review cannot be requested from pull request author.");
        }
        if (reviewers.some((login: string) => login !== COPILOT && !world.roles.has(login))) {
          throw new Refusal(422, "Reviews may only be requested from collaborators.");
        }
        const { pull } = target(call);
        if (pull) pull.reviewers = [...new Set([...pull.reviewers, ...reviewers])];
        return pullReply(target(call));
      },
      "pulls/request-copilot-review": (call) => {
        const { pull } = target(call);
        if (!pull || settings.copilot === "absent") throw new Refusal(404, "Not Found");
        if (settings.copilot === "ineligible") throw new Refusal(422, "Copilot code review is not available.");
        if (pull.reviewers.includes(COPILOT)) throw new Refusal(409, "A review is already pending.");
        pull.reviewers.push(COPILOT);
        return {};
      },
    },
    advisories: {
      "security-advisories/list-repository-advisories": () => world.advisories.map(advisoryReply),
      "security-advisories/create-repository-advisory": ({ body }) => {
        if (!settings.isPublic) throw new Refusal(404, "Not Found");
        const { summary, description, severity } = body;
        world.advisories.push({ summary, description, severity });
        return advisoryReply({ summary, description, severity });
      },
    },
  };
  return new Map(
    Object.entries(byScope).flatMap(([scope, handlers]) =>
      Object.entries(handlers).map(([id, handle]) => [id, { scope: scope as Scope | "metadata", handle }] as const),
    ),
  );
}
