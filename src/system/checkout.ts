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
  const [root = "", commonDir = "", indexFile = "", objectFormat = ""] = await describe(cwd, env, query);
  return { root: path.normalize(root), commonDir, indexFile, objectFormat, git: new Git(root, env) };
}

/** A clone's objects and refs, which a bare one has too. */
export type Repository = Pick<Checkout, "commonDir" | "objectFormat" | "git">;

export async function openRepository(cwd: string, env: NodeJS.ProcessEnv): Promise<Repository> {
  const [commonDir = "", objectFormat = ""] = await describe(cwd, env, ["--git-common-dir", "--show-object-format"]);
  return { commonDir, objectFormat, git: new Git(cwd, env) };
}

async function describe(cwd: string, env: NodeJS.ProcessEnv, query: readonly string[]): Promise<string[]> {
  const result = await new Git(cwd, env).attempt(["rev-parse", "--path-format=absolute", ...query]);
  if (result.exitCode !== 0) {
    const reason = reasonOf(result);
    throw new SetupError(
      reason.includes("not a git repository")
        ? `${cwd} is not in a git repository; run aidev inside one (in a workflow, after actions/checkout).`
        : `git cannot work in ${cwd}: ${reason}`,
    );
  }
  return result.stdout.toString().split("\n");
}
