import type { Config } from "../../config/schema.js";
import { type GitHubApi, once } from "./api.js";
import { unlessAbsent } from "./failures.js";

export const COPILOT = "copilot-pull-request-reviewer[bot]";
const ACTIONS = "github-actions[bot]";

/** Past this many people, one list of all writers costs less than asking about each. */
const MAX_LOOKUPS = 10;

/** As REST or GraphQL gives it. Null where the account is deleted. */
export type Actor = { readonly login: string; readonly type?: string; readonly __typename?: string } | null;

/** In lower case. A bot's ends in `[bot]`, which GraphQL leaves off and no person's name can hold. */
export function loginOf(actor: Actor): string {
  const login = actor?.login.toLowerCase() ?? "";
  return (actor?.type ?? actor?.__typename) === "Bot" && !isBot(login) ? `${login}[bot]` : login;
}

export function isBot(login: string): boolean {
  return login.endsWith("[bot]");
}

/** Who may tell aidev what to do. */
export class Actors {
  private readonly listedBots: ReadonlySet<string>;
  private readonly lookups = new Map<string, () => Promise<boolean>>();

  constructor(
    private readonly api: GitHubApi,
    config: Config,
    private readonly isDefaultToken: boolean,
  ) {
    const names = [...config["trusted-bots"].map((name) => name.replace(/(\[bot\])?$/i, "[bot]")), config.reviewer];
    this.listedBots = new Set(names.map((name) => name.toLowerCase().replace(/^copilot$/, COPILOT)));
  }

  /** The token's own login. `GET /user` would refuse an App's token. */
  readonly self: () => Promise<string> = once(async () => {
    if (this.isDefaultToken) return ACTIONS;
    const { viewer } = await this.api.call("contents: read", ({ graphql }) =>
      graphql<{ viewer: Actor }>("query { viewer { login } }"),
    );
    return loginOf(viewer);
  });

  /** Someone with write access, or a listed bot. Not the default token as such: every workflow acts under its name. */
  async isTrusted(login: string): Promise<boolean> {
    if (!login) return false;
    if (isBot(login)) return this.listedBots.has(login);
    let lookup = this.lookups.get(login);
    if (!lookup) {
      if (this.lookups.size >= MAX_LOOKUPS) return (await this.writers()).has(login);
      lookup = once(() => this.canWrite(login));
      this.lookups.set(login, lookup);
    }
    return lookup();
  }

  /** Whether a marker by this author is aidev's, written with this token or in a run that had another. */
  async mayBeAidev(login: string): Promise<boolean> {
    return login === ACTIONS || login === (await this.self()) || this.isTrusted(login);
  }

  private async canWrite(username: string): Promise<boolean> {
    const reply = await this.api
      .call("contents: read", ({ rest }) => rest.repos.getCollaboratorPermissionLevel({ ...this.api.repo, username }))
      .catch(unlessAbsent);
    return reply?.data.permission === "admin" || reply?.data.permission === "write";
  }

  private readonly writers = once(async () => {
    const people = await this.api.call("contents: read", ({ paginate, rest }) =>
      paginate(rest.repos.listCollaborators, { ...this.api.repo, permission: "push", per_page: 100 }),
    );
    return new Set(people.filter(({ permissions }) => permissions?.push).map(loginOf));
  });
}
