import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { homedir } from "node:os";
import path from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { EnvironmentError } from "../../src/domain/errors.js";
import { openCheckout } from "../../src/system/checkout.js";
import { ObjectStore } from "../../src/system/objects.js";
import { openSandbox, type SandboxOptions } from "../../src/system/sandbox/open.js";
import { scratchDir } from "../../src/system/scratch.js";
import { runShell } from "../../src/system/shell.js";
import { Worktree } from "../../src/system/worktree.js";
import { commitFiles, createRepository, git, gitEnv, silentLog, writeFiles } from "../support/repository.js";

const SECRET = "made-up-secret-4711";
const BWRAP = execFileSync("sh", ["-c", "command -v bwrap"], { encoding: "utf8" }).trim();

type Repository = Pick<Awaited<ReturnType<typeof createRepository>>, "checkout" | "store" | "commit">;

async function enter(repo: Repository, options: Partial<SandboxOptions> = {}) {
  const sandbox = await openSandbox({
    checkout: repo.checkout,
    settings: { ports: [], env: [] },
    env: process.env,
    log: silentLog,
    ...options,
  });
  const worktree = await Worktree.create(repo.store, repo.commit);
  const run = (command: string, more = {}) => sandbox.run(worktree, command, { timeoutMs: 120_000, ...more });
  return { sandbox, worktree, run };
}

async function programs(scripts: Record<string, string>) {
  const dir = await scratchDir("programs");
  for (const [name, script] of Object.entries(scripts)) {
    writeFiles(dir, { [name]: `#!/bin/sh\n${script}\n` });
    chmodSync(path.join(dir, name), 0o755);
  }
  return dir;
}

/** bubblewrap as it was before 0.11. */
async function withoutOverlays() {
  const dir = await programs({
    bwrap: `/bin/cat > "$0.$$"
if /bin/grep -q -a -e --overlay "$0.$$"; then echo "bwrap: Unknown option --overlay-src" >&2; exit 1; fi
exec ${BWRAP} "$@" < "$0.$$"`,
  });
  return { env: { ...process.env, PATH: `${dir}:${process.env.PATH}` } };
}

describe.each([
  ["with overlays", async () => ({})],
  ["without overlays", withoutOverlays],
  ["with no sandbox", async () => ({ settings: "none" as const })],
])("a worktree %s", (_name, options) => {
  it("has the dependencies and generated files, but no other ignored file, and no snapshot has either", async () => {
    const repo = await createRepository({ ".gitignore": ".env\ndist/\nlocal_settings.py\n", "pkg/a.py": "" });
    writeFiles(repo.root, {
      ".git/info/exclude": "_version.py\n",
      "node_modules/dep/index.js": "dep\n",
      "pkg/node_modules/inner/index.js": "inner\n",
      "pkg/_version.py": "version\n",
      "pkg/local_settings.py": SECRET,
      "dist/a.js": "stale",
      ".env": SECRET,
    });
    const { sandbox, worktree, run } = await enter(repo, await options());

    const seen = await run(
      "cat node_modules/dep/index.js pkg/node_modules/inner/index.js pkg/_version.py; ls -A . pkg",
    );
    expect(seen.output).toMatch(/^dep\ninner\nversion\n/);
    expect(seen.output).not.toMatch(/\.env|dist|local_settings/);

    await run("echo built >> node_modules/dep/index.js");
    expect((await run("cat node_modules/dep/index.js")).output).toBe("dep\nbuilt\n");
    expect(readFileSync(path.join(repo.root, "node_modules/dep/index.js"), "utf8")).toBe("dep\n");
    const other = await Worktree.create(repo.store, repo.commit);
    expect((await sandbox.run(other, "cat node_modules/dep/index.js", { timeoutMs: 60_000 })).output).toBe("dep\n");
    expect(await worktree.snapshot()).toBe(repo.tree);
    await worktree.dispose();
    expect(existsSync(worktree.privateDir)).toBe(false);
  });

  it("has a working git with history, tags and submodules, and none of the checkout's settings", async () => {
    const library = await createRepository({ "lib.txt": "library\n", ".gitignore": ".env\n" });
    const repo = await createRepository({ "a.txt": "a\n" });
    git(repo.root, "-c", "protocol.file.allow=always", "submodule", "add", library.root, "libs/one");
    const commit = commitFiles(repo.root, { "libs/one/.env": SECRET }, "second");
    git(repo.root, "tag", "-a", "v1.0", "-m", "v1.0");
    git(repo.root, "config", "http.extraheader", SECRET);
    const { worktree, run } = await enter({ ...repo, commit }, await options());

    const seen = await run("git describe && git log --format=%s && git status --short && cat libs/one/lib.txt");
    expect(seen).toMatchObject({ exitCode: 0, output: "v1.0\nsecond\nbase\nlibrary\n" });
    expect((await run("git config --list; cat libs/one/.env")).output).not.toContain(SECRET);
    expect((await run("git commit -q --allow-empty -m third")).exitCode).toBe(0);
    expect(git(repo.root, "rev-parse", "HEAD")).toBe(commit);
    expect(await worktree.snapshot()).toBe(await repo.store.treeOf(commit));
  });

  it("ends a command at its time limit, and the children of one that has finished", async () => {
    const { worktree, run } = await enter(await createRepository({ a: "" }), await options());
    expect(await run("sleep 600", { timeoutMs: 500 })).toMatchObject({ exitCode: null, timedOut: true });
    await run("(flock held sh -c 'touch started; sleep 600') & until test -e started; do sleep 0.02; done");
    expect(() => execFileSync("flock", ["-w", "30", path.join(worktree.dir, "held"), "true"])).not.toThrow();
  });

  it("keeps the run's variables from the command", async () => {
    const given: Partial<SandboxOptions> = await options();
    const env = { ...(given.env ?? process.env), GITHUB_TOKEN: SECRET };
    const { run } = await enter(await createRepository({ a: "" }), { ...given, env });
    const { output } = await run("env", { env: { GIVEN: "yes" } });
    expect(output).toContain("GIVEN=yes");
    expect(output).not.toContain(SECRET);
  });
});

describe("the sandbox", () => {
  it("shows toolchains, and no secret of the process, the home folder or the runner", async () => {
    const home = await scratchDir("home");
    const made = await createRepository({ a: "" });
    const root = path.join(home, "work/app/app");
    writeFiles(home, {
      ".gitconfig": SECRET,
      ".npmrc": SECRET,
      ".cargo/credentials.toml": SECRET,
      ".cargo/config.toml": `[registries.own]\nindex = "sparse+https://crates.example/"\ntoken = "${SECRET}"\n`,
      ".cargo/registry/cache/crate": "crate\n",
      ".m2/settings.xml": SECRET,
      ".m2/repository/jar": "jar\n",
      ".local/bin/tool": "",
      ".local/lib/site": "site\n",
      ".local/share/keyrings/login": SECRET,
      "node/bin/tool": "",
      "node/lib/module": "module\n",
      "node/etc/npmrc": SECRET,
      "work/_temp/_runner_file_commands/set_env": SECRET,
      "work/app/other": SECRET,
    });
    renameSync(made.root, root);
    git(root, "config", "http.extraheader", SECRET);
    const checkout = await openCheckout(root, gitEnv);
    const neighbour = await scratchDir("neighbour");
    writeFiles(neighbour, { file: SECRET });
    process.env.MADE_UP_TOKEN = SECRET;
    onTestFinished(() => void delete process.env.MADE_UP_TOKEN);
    const env = {
      PATH: `${home}/.local/bin:${home}/node/bin:${home}:${path.dirname(BWRAP)}:/usr/bin:/bin`,
      HOME: home,
      RUNNER_TEMP: path.join(home, "work/_temp"),
      GITHUB_TOKEN: SECRET,
    };
    const { run } = await enter({ checkout, store: await ObjectStore.over(checkout), commit: made.commit }, { env });

    const tools = await run("cd; cat .cargo/registry/cache/crate .m2/repository/jar .local/lib/site node/lib/module");
    expect(tools.output).toBe("crate\njar\nsite\nmodule\n");
    const search = await run(`cat /proc/[0-9]*/environ; git config --list; find ~ ${neighbour} -type f -exec cat {} +`);
    expect(search.output).toContain("crates.example");
    expect(search.output).not.toContain(SECRET);
    expect((await run("wc -c < /proc/1/environ; grep CapEff /proc/self/status")).output).toMatch(/^0\nCapEff:\s+0+\n$/);
    expect((await run("touch ~/node/lib/new")).exitCode).toBe(1);
  });

  it("reaches a loopback server and its variable only from a configured check", async () => {
    let [active, most] = [0, 0];
    const server = createServer((_request, response) => {
      most = Math.max(most, ++active);
      setTimeout(() => response.end("pong", () => active--), 300);
    });
    await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => void server.close());
    const { port } = server.address() as AddressInfo;
    const repo = await createRepository({
      "ask.mjs": `console.log(await fetch("http://127.0.0.1:${port}").then((r) => r.text(), () => "refused"));
console.log(process.env.DATABASE_URL, process.env.DATABASE_URL?.length); process.exit(3);`,
    });
    const env = { ...process.env, DATABASE_URL: SECRET };
    const refused = "refused\nundefined undefined\n";
    expect((await (await enter(repo, { env })).run("node ask.mjs", { services: true })).output).toBe(refused);

    const { sandbox, run } = await enter(repo, { env, settings: { ports: [port], env: ["DATABASE_URL"] } });
    expect((await run("node ask.mjs")).output).toBe(refused);
    const options = { services: true, timeoutMs: 60_000 };
    const other = await Worktree.create(repo.store, repo.commit);
    const results = await Promise.all([run("node ask.mjs", options), sandbox.run(other, "node ask.mjs", options)]);
    for (const result of results) expect(result).toMatchObject({ exitCode: 3, output: `pong\n*** ${SECRET.length}\n` });
    expect(most).toBe(1);

    await new Promise((resolve) => server.close(resolve));
    await expect(run("true", options)).rejects.toThrow(`Nothing listens on port ${port}`);
  });

  it("does not reach a Unix socket in the temporary folder", async () => {
    const socket = path.join(await scratchDir("socket"), "s");
    const server = createServer();
    await new Promise<void>((resolve) => server.listen(socket, resolve));
    onTestFinished(() => void server.close());
    const { run } = await enter(await createRepository({ a: "" }));
    expect((await run(`test -e ${socket}`)).exitCode).toBe(1);
  });

  it("never runs a planted fsmonitor or filter outside", async () => {
    const marker = path.join(await scratchDir("marker"), "ran");
    const { worktree, run } = await enter(await createRepository({ "a.txt": "a\n" }));
    const plant = `git config core.fsmonitor 'touch ${marker}'; git config filter.x.clean 'touch ${marker}; cat'
echo '* filter=x' > .gitattributes; echo more >> a.txt`;
    await run(plant);
    expect(await worktree.store.readText(await worktree.snapshot(), "a.txt")).toBe("a\nmore\n");
    await run(
      `git init -q nested; cd nested; git -c user.name=a -c user.email=a@b commit --allow-empty -m a; ${plant}`,
    );
    for (const _again of [1, 2]) await expect(worktree.snapshot()).rejects.toThrow("nested git repository");
    expect(await worktree.editedFiles()).toEqual(["a.txt"]);
    expect(existsSync(marker)).toBe(false);
  });

  it("does not mount through a planted link, or leave one among the reports", async () => {
    const outside = await scratchDir("outside");
    const outputDir = await scratchDir("output");
    const repo = await createRepository({ "pkg/a": "" });
    writeFiles(repo.root, { "pkg/node_modules/dep": "" });
    const { run } = await enter(repo);
    await run(`mv pkg moved; ln -s ${outside} pkg; cd ${outputDir}; touch real; ln -s ${outside} link`, { outputDir });
    expect(readdirSync(outputDir)).toEqual(["real"]);
    expect(await run("true")).toMatchObject({ exitCode: 126, output: expect.stringContaining("pkg/node_modules") });
    expect(readdirSync(outside)).toEqual([]);
  });

  it("takes a command's own complaint for output, not for a broken sandbox", async () => {
    const { run } = await enter(await createRepository({ a: "" }));
    expect(await run("echo 'bwrap: no' >&2; exit 1")).toMatchObject({ exitCode: 1, output: "bwrap: no\n" });
  });
});

describe("without a working bubblewrap", () => {
  it.each([
    [{}, /install it .*--sandbox none/],
    [{ bwrap: "echo 'bwrap: setting up uid map: Permission denied' >&2; exit 1" }, /uid map.*user namespaces/],
  ])("stops with the remedy", async (scripts, message) => {
    const opening = enter(await createRepository({ a: "" }), { env: { PATH: await programs(scripts) } });
    await expect(opening).rejects.toThrow(EnvironmentError);
    await expect(opening).rejects.toThrow(message);
  });

  it("sets it up on a GitHub-hosted runner", async () => {
    const dir = await programs({
      sudo: `echo "$*" >> "\${0%/*}/calls"; case "$*" in *install*) /bin/ln -s ${BWRAP} "\${0%/*}/bwrap";; esac`,
    });
    const env = { PATH: dir, HOME: homedir(), RUNNER_ENVIRONMENT: "github-hosted" };
    const { run } = await enter(await createRepository({ a: "" }), { env });
    expect((await run("echo works")).output).toBe("works\n");
    expect(readFileSync(path.join(dir, "calls"), "utf8")).toMatch(/install .*bubblewrap\n.*apparmor_restrict/);
  });
});

describe("with no sandbox", () => {
  it("points absolute workspace links at the worktree", async () => {
    const repo = await createRepository({ "packages/a/index.js": "checkout\n" });
    mkdirSync(path.join(repo.root, "node_modules/@own"), { recursive: true });
    symlinkSync(path.join(repo.root, "packages/a"), path.join(repo.root, "node_modules/@own/a"));
    const { run } = await enter(repo, { settings: "none" });
    const { output } = await run("echo worktree > packages/a/index.js; cat node_modules/@own/a/index.js");
    expect(output).toBe("worktree\n");
  });
});

describe("runShell", () => {
  const options = { cwd: import.meta.dirname, env: { PATH: process.env.PATH }, timeoutMs: 120_000 };

  it("keeps stdout and stderr in order", async () => {
    expect(await runShell("echo 1; echo 2 >&2; echo 3; exit 4", options)).toMatchObject({
      exitCode: 4,
      output: "1\n2\n3\n",
    });
  });

  it("keeps both ends of a flood, and says what it dropped", async () => {
    const { output } = await runShell("echo first; head -c 60000000 /dev/zero; echo last", options);
    expect(output.length).toBeLessThan(20_000_000);
    expect([output.slice(0, 5), output.slice(-5)]).toEqual(["first", "last\n"]);
    expect(output.includes("bytes of output left out")).toBe(true);
  });
});
