import pLimit from "p-limit";
import type { PullRequestRef } from "../../domain/ticket.js";
import type { Remote } from "../../system/remote.js";
import type {
  AdvisoryDraft,
  Forge,
  PullRequest,
  PullRequestDraft,
  PullRequestResult,
  RepositoryFacts,
  Reviews,
} from "../hosts.js";
import { isNumber } from "../tickets.js";
import { COPILOT } from "./actors.js";
import type { GitHubApi } from "./api.js";
import { failedWith, GitHubError, unlessAbsent } from "./failures.js";
import type { Labelled, Labels } from "./labels.js";
import { fitBody, fitTitle, marked, markerOf } from "./text.js";

interface Side {
  readonly ref: string;
  /** Null once a fork is deleted. */
  readonly repo: { readonly id: number | bigint } | null;
}

interface Pull extends Labelled {
  readonly html_url: string;
  readonly state: string;
  readonly merged_at: string | null;
  readonly draft?: boolean;
  readonly body: string | null;
  readonly head: Side;
  readonly base: Side;
}

/** GitHub refuses much longer addresses. */
const MAX_LINK = 6000;

/** REST cannot do this. */
const MARK_READY =
  "mutation ($id: ID!) { markPullRequestReadyForReview(input: {pullRequestId: $id}) { clientMutationId } }";

function isFromThisRepository({ head, base }: Pull): boolean {
  return head.repo?.id === base.repo?.id;
}

function refusalOf(error: unknown): string | undefined {
  if (failedWith(error, 403, /not permitted to create or approve pull requests/i)) {
    return 'GitHub Actions may not open pull requests here; turn on "Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General, or give aidev an App or personal token.';
  }
  if (failedWith(error, 422, /draft pull requests are not supported/i)) {
    return "This repository's plan has no draft pull requests, and the change is not ready for an ordinary one; look at the branch and open it by hand.";
  }
  return undefined;
}

export class GitHubForge implements Forge {
  readonly remote: Remote;
  private readonly inTurn = pLimit(1);

  constructor(
    private readonly api: GitHubApi,
    private readonly labels: Labels,
    readonly reviews: Reviews,
    private readonly settings: { readonly webUrl: string; readonly token: string; readonly reviewer: string },
  ) {
    this.remote = { url: `${settings.webUrl}.git`, token: settings.token };
  }

  async describe(): Promise<RepositoryFacts> {
    const repository = await this.api.repository();
    return { baseBranch: repository.default_branch, isPublic: !repository.private };
  }

  async ensurePullRequest(draft: PullRequestDraft): Promise<PullRequestResult> {
    let pull: Pull;
    try {
      pull = (await this.findPull(draft.branch)) ?? (await this.open(draft));
    } catch (error) {
      const reason = refusalOf(error);
      if (!reason) throw error;
      return { opened: false, reason, url: this.compareLink(draft) };
    }
    if (pull.state === "open") await this.labels.add(pull, draft.labels, "pull-requests: write");
    return { opened: true, pullRequest: refOf(pull) };
  }

  async getPullRequest(id: string): Promise<PullRequest | undefined> {
    if (!isNumber(id)) return undefined;
    const reply = await this.api
      .call("pull-requests: read", ({ rest }) => rest.pulls.get({ ...this.api.repo, pull_number: Number(id) }))
      .catch(unlessAbsent);
    // A repository that the token cannot see gives 404 too.
    if (!reply) await this.api.repository();
    return reply && isFromThisRepository(reply.data) ? detailsOf(reply.data) : undefined;
  }

  async findPullRequest(branch: string): Promise<PullRequest | undefined> {
    const pull = await this.findPull(branch);
    return pull && detailsOf(pull);
  }

  async updatePullRequest(id: string, body: string): Promise<void> {
    await this.api.call("pull-requests: write", ({ rest }) =>
      rest.pulls.update({ ...this.api.repo, pull_number: Number(id), body: fitBody(body) }),
    );
  }

  async ensureReady(id: string): Promise<void> {
    const { api } = this;
    const { data } = await api.call("pull-requests: read", ({ rest }) =>
      rest.pulls.get({ ...api.repo, pull_number: Number(id) }),
    );
    if (data.draft) await api.call("contents: write", ({ graphql }) => graphql(MARK_READY, { id: data.node_id }));
  }

  async requestReview(id: string): Promise<string | undefined> {
    const { reviewer } = this.settings;
    if (reviewer.toLowerCase() === "none") return undefined;
    const pull = { ...this.api.repo, pull_number: Number(id) };
    const ask = (login: string): Promise<unknown> =>
      this.api.call("pull-requests: write", ({ rest }) => rest.pulls.requestReviewers({ ...pull, reviewers: [login] }));
    try {
      if (reviewer.toLowerCase() !== "copilot") await ask(reviewer);
      else {
        const route = "POST /repos/{owner}/{repo}/pulls/{pull_number}/copilot-code-review";
        const reply = await this.api
          .call("pull-requests: write", ({ request }) => request(route, pull))
          .catch(unlessAbsent);
        // Older servers lack that endpoint.
        if (!reply) await ask(COPILOT);
      }
    } catch (error) {
      if (!(error instanceof GitHubError)) throw error;
      // 409: a review is already pending.
      if (error.failure.status !== 409) {
        return `GitHub did not take the request for a review by ${reviewer} (${error.failure.message}); ask by hand, or change \`reviewer\` in the config.`;
      }
    }
    return undefined;
  }

  ensureAdvisory({ key, title, body, severity }: AdvisoryDraft): Promise<void> {
    const { api } = this;
    const find = async (): Promise<unknown> => {
      const advisories = await api.call("advisories", ({ paginate, rest }) =>
        paginate(rest.securityAdvisories.listRepositoryAdvisories, { ...api.repo, per_page: 100 }),
      );
      // One with a submission is an outsider's report, whose marker proves nothing.
      return advisories.find(({ description, submission }) => !submission && markerOf(description) === key);
    };
    const advisory = {
      ...api.repo,
      summary: fitTitle(title),
      description: marked(key, body),
      severity,
      vulnerabilities: [{ package: { ecosystem: "other" as const, name: api.name } }],
    };
    return this.inTurn(async () => {
      if (await find()) return;
      await api.create("advisories", ({ rest }) => rest.securityAdvisories.createRepositoryAdvisory(advisory), find);
    });
  }

  private async findPull(branch: string): Promise<Pull | undefined> {
    const head = `${(await this.api.repository()).owner.login}:${branch}`;
    const pulls = await this.api.call("pull-requests: read", ({ paginate, rest }) =>
      paginate(rest.pulls.list, { ...this.api.repo, state: "all", head, per_page: 100 }),
    );
    const ours = pulls.filter((pull) => pull.head.ref === branch && isFromThisRepository(pull));
    return ours.find(({ state }) => state === "open") ?? ours[0];
  }

  private async open({ branch, base, title, body, draft }: PullRequestDraft): Promise<Pull> {
    const content = { head: branch, base, title: fitTitle(title), body: fitBody(body), draft };
    try {
      return await this.api.create<Pull>(
        "pull-requests: write",
        async ({ rest }) => (await rest.pulls.create({ ...this.api.repo, ...content })).data,
        () => this.findPull(branch),
      );
    } catch (error) {
      const rival = failedWith(error, 422, /already exists/) && (await this.findPull(branch));
      if (!rival) throw error;
      return rival;
    }
  }

  private compareLink({ branch, base, title, body }: PullRequestDraft): string {
    const range = [base, branch].map((ref) => ref.split("/").map(encodeURIComponent).join("/")).join("...");
    for (let length = MAX_LINK; ; length = Math.floor(length * 0.8)) {
      const query = new URLSearchParams({ quick_pull: "1", title: fitTitle(title), body: fitBody(body, length) });
      // Encoded brackets let the address stand in a Markdown link.
      const link = `${this.settings.webUrl}/compare/${range.replace(/\(/g, "%28").replace(/\)/g, "%29")}?${query}`;
      if (link.length <= MAX_LINK || length === 0) return link;
    }
  }
}

function refOf(pull: Pull): PullRequestRef {
  return { id: String(pull.number), branch: pull.head.ref, url: pull.html_url, draft: pull.draft ?? false };
}

function detailsOf(pull: Pull): PullRequest {
  const state = pull.merged_at ? "merged" : pull.state === "open" ? "open" : "closed";
  return { ...refOf(pull), state, body: pull.body ?? "" };
}
