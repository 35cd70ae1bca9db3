import type { Config } from "../../config/schema.js";
import type { Hosts } from "../hosts.js";
import { Actors } from "./actors.js";
import { GitHubApi } from "./api.js";
import { GitHubForge } from "./forge.js";
import { Labels } from "./labels.js";
import { GitHubReviews } from "./reviews.js";
import { GitHubTracker } from "./tracker.js";

export interface GitHubSettings {
  readonly token: string;
  /** `owner/name` */
  readonly repository: string;
  readonly apiUrl: string;
  readonly serverUrl: string;
  readonly config: Config;
  /** Whether the token is the workflow's own `GITHUB_TOKEN`. */
  readonly isDefaultToken: boolean;
}

const DEFAULT_TOKEN_NOTICE =
  "aidev opened this with the default GITHUB_TOKEN, so the repository's CI has not run on it: a maintainer must approve " +
  "the run, or close and reopen the pull request. Give aidev a GitHub App's or a personal token for CI to start by itself.";

/** Makes no call until a method needs one. */
export function createGitHubHosts(settings: GitHubSettings): Hosts {
  const { repository, config, isDefaultToken } = settings;
  const token = settings.token.trim();
  const api = new GitHubApi(token, repository, settings.apiUrl.replace(/\/$/, ""));
  const actors = new Actors(api, config, isDefaultToken);
  const labels = new Labels(api);
  const webUrl = `${settings.serverUrl.replace(/\/$/, "")}/${repository}`;
  return {
    kind: "github",
    tracker: new GitHubTracker(api, actors, labels, config.label),
    forge: new GitHubForge(api, labels, new GitHubReviews(api, actors, labels), {
      webUrl,
      token,
      reviewer: config.reviewer,
    }),
    pullRequestNotice: isDefaultToken ? DEFAULT_TOKEN_NOTICE : undefined,
  };
}
