import { isNumber, noSuchTicket } from "../tickets.js";
import { type Actors, loginOf } from "./actors.js";
import type { GitHubApi } from "./api.js";
import { unlessAbsent } from "./failures.js";
import { marked, markerOf } from "./text.js";

interface Comment {
  readonly id: number;
  readonly body?: string;
}

/** aidev's own comments on issues, or on PRs: the calls are the same, and the permission differs. */
export class Comments {
  constructor(
    private readonly api: GitHubApi,
    private readonly actors: Actors,
    private readonly scope: "issues" | "pull-requests",
  ) {}

  async ensure(id: string, key: string, text: string): Promise<void> {
    const { api, scope } = this;
    const body = marked(key, text);
    const find = async (): Promise<Comment | undefined> =>
      (await this.list(id)).find((comment) => markerOf(comment.body) === key);
    const earlier = await find();
    if (!earlier) {
      await api.create<unknown>(
        `${scope}: write`,
        ({ rest }) => rest.issues.createComment({ ...api.repo, issue_number: Number(id), body }),
        find,
      );
    } else if (earlier.body?.trimEnd() !== body.trimEnd()) {
      await api.call(`${scope}: write`, ({ rest }) =>
        rest.issues.updateComment({ ...api.repo, comment_id: earlier.id, body }),
      );
    }
  }

  async list(id: string): Promise<Comment[]> {
    if (!isNumber(id)) throw noSuchTicket(id);
    const comments = await this.api
      .call(`${this.scope}: read`, ({ paginate, rest }) =>
        paginate(rest.issues.listComments, { ...this.api.repo, issue_number: Number(id), per_page: 100 }),
      )
      .catch(unlessAbsent);
    if (!comments) throw noSuchTicket(id);
    const own: Comment[] = [];
    for (const comment of comments) {
      if (markerOf(comment.body) && (await this.actors.mayBeAidev(loginOf(comment.user)))) own.push(comment);
    }
    return own;
  }
}
