import path from "node:path";
import { SetupError } from "../domain/errors.js";
import { Git, reasonOf } from "./git.js";

/** The user's own clone. aidev never changes its config, index or working tree. */
export interface Checkout {
  readonly root: string;
  /** The git folder that all of the clone's worktrees share. */
  readonly commonDir: string;
  readonly indexFile: string;
  readonly objectFormat: string;
  /** Runs with the user's own git settings. */
  readonly git: Git;
}

export async function openCheckout(cwd: string, env: NodeJS.ProcessEnv): Promise<Checkout> {
  const query = ["--show-toplevel", "--git-common-dir", "--git-path", "index", "--show-object-format"];
  const result = await new Git(cwd, env).attempt(["rev-parse", "--path-format=absolute", ...query]);
  const [root, commonDir, indexFile, objectFormat] = result.stdout.toString().split("\n");
  if (result.exitCode !== 0 || !root || !commonDir || !indexFile || !objectFormat) {
    const reason = reasonOf(result);
    throw new SetupError(
      reason.includes("not a git repository")
        ? `${cwd} is not in a git repository; run aidev inside one (in a workflow, after actions/checkout).`
        : `git cannot work in ${cwd}: ${reason}`,
    );
  }
  return { root: path.normalize(root), commonDir, indexFile, objectFormat, git: new Git(root, env) };
}
