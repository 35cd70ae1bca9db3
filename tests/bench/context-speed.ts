// Times the built `aidev context` as a whole process, with an empty cache and with a full one, on a clone and on ten
// copies of it in one tree.
//
//   npx tsx tests/bench/context-speed.ts CLONE REV TICKET.txt [RUNS]
//
// Needs GNU time. Nothing is written to CLONE.
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { assetPath } from "../../src/system/assets.js";
import { openRepository } from "../../src/system/checkout.js";
import { isRegularFile, ObjectStore } from "../../src/system/objects.js";
import { removeScratch, scratchDir } from "../../src/system/scratch.js";
import { git, gitEnv } from "../support/repository.js";

const [clone, rev, ticketFile, runs = "3"] = process.argv.slice(2);
if (!ticketFile) throw new Error("Give a clone, a revision and a file with a ticket.");

/** A commit on top of `commit` with `times` copies of each file. Their last lines differ, so that none shares a blob. */
async function multiply(store: ObjectStore, commit: string, times: number) {
  const entries = (await store.list(commit)).filter(isRegularFile);
  const contents = await store.readMany(entries.map(({ id }) => id));
  const stream = [Buffer.from(`commit refs/heads/copies\ncommitter test <test@example.com> 0 +0000\ndata 0\n`)];
  stream.push(Buffer.from(`from ${commit}\n`));
  for (let copy = 1; copy < times; copy++) {
    const ending = Buffer.from(`\n# ${copy}\n`);
    contents.forEach((content, at) => {
      if (!content) return;
      const header = `M 100644 inline copy${copy}/${entries[at].path}\ndata ${content.length + ending.length}\n`;
      stream.push(Buffer.from(header), content, ending);
    });
  }
  await store.git.bytes(["-c", "core.compression=1", "fast-import", "--depth=0"], { input: Buffer.concat(stream) });
  return git(store.dir, "rev-parse", "copies");
}

function measure(cwd: string, args: string[], work: string, isCold: boolean) {
  const [cache, times] = ["cache", "times"].map((name) => path.join(work, name));
  const results = Array.from({ length: Number(runs) }, () => {
    if (isCold) rmSync(cache, { recursive: true, force: true });
    const command = [process.execPath, assetPath("dist", "cli.js"), "context", ...args];
    execFileSync("/usr/bin/time", ["-qo", times, "-f", "%e %U %S %M", ...command], {
      cwd,
      env: { ...gitEnv, XDG_CACHE_HOME: cache },
      input: readFileSync(ticketFile),
    });
    const [wall, user, system, kibibytes] = readFileSync(times, "utf8").split(" ").map(Number);
    return [wall, user + system, (kibibytes * 1024) / 1e6];
  });
  const [wall, cpu, megabytes] = [0, 1, 2].map(
    (at) => results.map((run) => run[at]).sort((a, b) => a - b)[results.length >> 1],
  );
  return `${wall.toFixed(2)} s (${cpu.toFixed(2)}), ${Math.round(megabytes)} MB`;
}

try {
  const repository = await openRepository(path.resolve(clone), gitEnv);
  const store = await ObjectStore.over(repository);
  const commit = await repository.git.text(["rev-parse", `${rev}^{commit}`]);
  const [work, checkout] = await Promise.all([scratchDir("speed"), scratchDir("checkout")]);
  git(checkout, "init", "-q");
  writeFileSync(path.join(checkout, ".git/objects/info/alternates"), path.join(repository.commonDir, "objects"));
  git(checkout, "checkout", "-q", commit);
  const copies = await multiply(store, commit, 10);

  console.log("Medians of wall time (CPU time, git included) and peak memory.\n");
  console.log("| Input | Files | Cold | Warm |\n|---|--:|---|---|");
  for (const [name, cwd, tree, args] of [
    ["`--rev`", store.dir, commit, ["--rev", commit]],
    ["Working tree", checkout, commit, []],
    ["`--rev`, ten copies", store.dir, copies, ["--rev", copies]],
  ] as [string, string, string, string[]][]) {
    const cells = [true, false].map((isCold) => measure(cwd, args, work, isCold));
    console.log(`| ${[name, (await store.list(tree)).length, ...cells].join(" | ")} |`);
  }
} finally {
  removeScratch();
}
