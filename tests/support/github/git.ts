import { execFile, spawn } from "node:child_process";
import { mkdir, writeFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import path from "node:path";
import { promisify } from "node:util";
import { gitEnv } from "../repository.js";
import type { Credential, World } from "./world.js";

const PRE_RECEIVE = `#!/bin/sh
[ -z "$REFUSAL" ] || { echo "$REFUSAL" >&2; exit 1; }
[ -z "$MAY_WRITE_WORKFLOWS" ] || exit 0
while read -r old new ref; do
  file=$(git log --format= --name-only "$new" --not --all -- .github/workflows 2>/dev/null | head -n 1)
  [ -z "$file" ] || { echo "refusing to allow a GitHub App to create or update workflow $file" >&2; exit 1; }
done
`;

/** Never synchronous: the server must go on answering. */
export async function gitIn(cwd: string, ...args: string[]) {
  return (await promisify(execFile)("git", args, { cwd, env: gitEnv })).stdout.trim();
}

export async function createBare(dir: string, defaultBranch: string, from: string | undefined) {
  await mkdir(path.join(dir, "hooks"), { recursive: true });
  await gitIn(dir, "init", "-q", "--bare", "--template=", "-b", defaultBranch);
  if (from) await gitIn(dir, "fetch", "-q", "--update-shallow", from, "refs/heads/*:refs/heads/*");
  await writeFile(path.join(dir, "hooks", "pre-receive"), PRE_RECEIVE, { mode: 0o755 });
}

export async function mergeInBare(dir: string, base: string, head: string, how: "merge" | "squash", message: string) {
  const parents = [base, head].map((branch) => `refs/heads/${branch}`);
  const tree = await gitIn(dir, "merge-tree", "--write-tree", ...parents);
  const flags = parents.slice(0, how === "merge" ? 2 : 1).flatMap((parent) => ["-p", parent]);
  const commit = await gitIn(dir, "commit-tree", tree, ...flags, "-m", message);
  await gitIn(dir, "update-ref", `refs/heads/${base}`, commit);
  return commit;
}

function gitRefusal(world: World, request: IncomingMessage, credential: Credential | undefined) {
  const pushes = request.url?.endsWith("git-receive-pack");
  if (!credential) return request.headers.authorization || pushes || !world.settings.isPublic ? 401 : undefined;
  const { login, permissions } = credential;
  if (pushes) return permissions.contents === "write" && world.canPush(login) ? undefined : 403;
  return permissions.contents || world.settings.isPublic ? undefined : 403;
}

/** Git's smart HTTP protocol, by `git http-backend`. `file` is the part of the path after the repository's name. */
export function serveGit(
  { world, dir, file, credential }: { world: World; dir: string; file: string; credential?: Credential },
  request: IncomingMessage,
  response: ServerResponse,
) {
  const refusal = gitRefusal(world, request, credential);
  if (refusal) {
    response.writeHead(refusal, { "content-type": "text/plain", "www-authenticate": 'Basic realm="GitHub"' });
    response.end(refusal === 401 ? "Invalid username or token.\n" : "Write access to repository not granted.\n");
    return;
  }
  const backend = spawn("git", ["http-backend"], {
    stdio: ["pipe", "pipe", "ignore"],
    env: {
      ...gitEnv,
      GIT_PROJECT_ROOT: dir,
      GIT_HTTP_EXPORT_ALL: "1",
      GIT_PROTOCOL: request.headers["git-protocol"]?.toString(),
      PATH_INFO: file,
      QUERY_STRING: request.url?.split("?")[1],
      REQUEST_METHOD: request.method,
      REMOTE_USER: credential?.login,
      CONTENT_TYPE: request.headers["content-type"],
      HTTP_CONTENT_ENCODING: request.headers["content-encoding"],
      REFUSAL: world.settings.pushRefusal,
      MAY_WRITE_WORKFLOWS: credential?.permissions.workflows,
    },
  });
  request.pipe(backend.stdin).on("error", () => {});
  const chunks: Buffer[] = [];
  backend.stdout.on("data", (chunk) => chunks.push(chunk));
  backend.on("close", () => {
    const output = Buffer.concat(chunks);
    const split = output.indexOf("\r\n\r\n");
    const lines = output.toString("latin1", 0, split).split("\r\n");
    const { Status = "200", ...headers } = Object.fromEntries(lines.map((line) => line.split(": ")));
    if (split < 0) response.writeHead(500).end();
    else response.writeHead(Number.parseInt(Status, 10), headers).end(output.subarray(split + 4));
  });
}
