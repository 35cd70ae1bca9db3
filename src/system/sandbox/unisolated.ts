import { readdir, readlink, rm, symlink, writeFile } from "node:fs/promises";
import path from "node:path";
import { runShell } from "../shell.js";
import type { Worktree } from "../worktree.js";
import type { Backend, Runner, Surroundings } from "./backend.js";
import { copyFolder, isWithin, makeRealFolder } from "./files.js";
import { createGitFolder } from "./git-folder.js";
import { lend } from "./installed.js";

const PYTHON_LIMIT_MS = 60_000;

/** Prints the folders that Python imports from, with those that setuptools' editable finders map. */
const IMPORT_ROOTS = `import os, sys
finders = [module for name, module in list(sys.modules.items()) if name.startswith("__editable__")]
mapped = [os.path.dirname(target) for finder in finders for target in getattr(finder, "MAPPING", {}).values()]
print("\\n".join(os.path.realpath(folder) for folder in sys.path + mapped if folder))`;

/** `sandbox: none`. The worktree stays at its own path, so whatever points into the checkout is pointed there. */
export async function unisolatedBackend(surroundings: Surroundings): Promise<Backend> {
  const importRoots = await editableRoots(surroundings);
  return { rootOf: (worktree) => worktree.dir, furnish: (worktree) => furnish(worktree, surroundings, importRoots) };
}

async function furnish(worktree: Worktree, surroundings: Surroundings, importRoots: string[]): Promise<Runner> {
  const { checkout, installed, tags, variables } = surroundings;
  const moved = (file: string): string =>
    isWithin(checkout.root, file) ? path.join(worktree.dir, path.relative(checkout.root, file)) : file;

  for (const folder of await lend(installed, checkout, worktree)) {
    const target = path.join(worktree.dir, folder.path);
    if (folder.isPythonEnvironment) {
      // Its scripts name their own path, so a copy would run the original anyway.
      await symlink(folder.source, target).catch(() => {});
    } else if (await makeRealFolder(worktree.dir, folder.path)) {
      await copyFolder(folder.source, target);
      await moveLinks(target, moved);
    }
  }
  const gitFolder = await createGitFolder(worktree, checkout, tags, [path.join(worktree.store.dir, "objects")]);
  await rm(path.join(worktree.dir, ".git"), { recursive: true, force: true });
  await writeFile(path.join(worktree.dir, ".git"), `gitdir: ${gitFolder}\n`);

  const pythonPath = [variables.PYTHONPATH, ...importRoots].filter(Boolean).join(path.delimiter);
  const own = Object.entries({ ...variables, ...(pythonPath ? { PYTHONPATH: pythonPath } : {}) }).map(
    ([name, value]) => [name, value.split(path.delimiter).map(moved).join(path.delimiter)],
  );
  const baseEnv = {
    ...Object.fromEntries(own),
    GIT_CONFIG_GLOBAL: "/dev/null",
    // The user's settings may name one target folder for all builds, where the other side's would pass for fresh.
    CARGO_TARGET_DIR: path.join(worktree.privateDir, "target"),
  };
  return (command, { timeoutMs, env }) =>
    runShell(command, { cwd: worktree.dir, env: { ...baseEnv, ...env }, timeoutMs });
}

/** Workspace links are mostly relative, and right as copied. This mends the absolute ones, scoped packages included. */
async function moveLinks(dir: string, moved: (file: string) => string): Promise<void> {
  for (const entry of await readdir(dir, { withFileTypes: true })) {
    const file = path.join(dir, entry.name);
    if (entry.isDirectory() && /^(@|\.bin$)/.test(entry.name)) await moveLinks(file, moved);
    if (!entry.isSymbolicLink()) continue;
    const target = await readlink(file);
    if (moved(target) === target) continue;
    await rm(file);
    await symlink(moved(target), file);
  }
}

/** The checkout's folders that an editable install put on Python's import path. */
async function editableRoots({ checkout, installed, variables }: Surroundings): Promise<string[]> {
  const environments = installed.folders.filter((folder) => folder.isPythonEnvironment).map(({ source }) => source);
  const names = await readdir(checkout.root);
  if (environments.length === 0 && !names.some((name) => /^(pyproject\.toml|setup\.(py|cfg))$/.test(name))) return [];
  const outputs = await Promise.all(
    ["python3", ...environments.map((dir) => path.join(dir, "bin", "python"))].map((python) =>
      runShell('"$PYTHON" -c "$SCRIPT"', {
        cwd: checkout.root,
        env: { ...variables, PYTHON: python, SCRIPT: IMPORT_ROOTS },
        timeoutMs: PYTHON_LIMIT_MS,
      }),
    ),
  );
  return [...new Set(outputs.flatMap(({ output }) => output.split("\n")))].filter(
    (folder) => isWithin(checkout.root, folder) && !environments.some((dir) => isWithin(dir, folder)),
  );
}
