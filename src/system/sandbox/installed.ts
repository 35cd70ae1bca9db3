import { existsSync } from "node:fs";
import { copyFile, lstat, realpath, stat } from "node:fs/promises";
import path from "node:path";
import type { Checkout } from "../checkout.js";
import { scratchDir } from "../scratch.js";
import type { Worktree } from "../worktree.js";
import { makeRealFolder } from "./files.js";

const DEPENDENCY_FOLDER =
  /(^|\/)(node_modules|bower_components|vendor(\/bundle)?|[^/]+\.egg-info|\.eggs|__pypackages__|\.pixi|\.yarn(\/(cache|unplugged|releases))?)$/;
const ENVIRONMENT_MARKERS = ["pyvenv.cfg", "conda-meta"];

/** Files go by name, because other ignored source files hold secrets (local_settings.py) or stale compiled code. */
const GENERATED_SOURCE = /(^|\/)(_{0,2}(scm_)?version_{0,2}\.(pyi?|[cm]?[jt]s|go|rb)|next-env\.d\.ts)$/;
const INSTALL_RECORD =
  /(^|\/)(Cargo\.lock|Gemfile\.lock|composer\.lock|\.pnp\.(cjs|loader\.mjs|data\.json)|\.yarn\/install-state\.gz)$/;

export interface InstalledFolder {
  /** Relative to the repository's root. */
  readonly path: string;
  /** Where its content really is. */
  readonly source: string;
  readonly isPythonEnvironment: boolean;
}

/** What installing left in the checkout, which a fresh worktree lacks. Build products are no part of it. */
export interface Installed {
  readonly folders: readonly InstalledFolder[];
  readonly files: readonly string[];
}

export async function findInstalled(checkout: Checkout): Promise<Installed> {
  const list = async (...filter: string[]): Promise<string[]> =>
    (await checkout.git.fields(["ls-files", "-z", "--others", "--directory", ...filter])).map((entry) =>
      entry.replace(/\/$/, ""),
    );
  const [untracked, ignored, submodules] = await Promise.all([
    list(),
    list("--ignored", "--exclude-standard"),
    exportSubmodules(checkout),
  ]);
  const folders = await Promise.all(untracked.map((entry) => asInstalledFolder(checkout.root, entry)));
  return {
    folders: [...folders.filter((folder) => folder !== undefined), ...submodules],
    files: [
      ...ignored.filter((file) => GENERATED_SOURCE.test(file)),
      ...untracked.filter((file) => INSTALL_RECORD.test(file)),
    ],
  };
}

async function asInstalledFolder(root: string, entry: string): Promise<InstalledFolder | undefined> {
  const folder = path.join(root, entry);
  const isPythonEnvironment = ENVIRONMENT_MARKERS.some((marker) => existsSync(path.join(folder, marker)));
  if (!isPythonEnvironment && !DEPENDENCY_FOLDER.test(entry)) return undefined;
  if (!(await stat(folder).catch(() => undefined))?.isDirectory()) return undefined;
  return { path: entry, source: await realpath(folder), isPythonEnvironment };
}

/** The tracked files of checked-out submodules, without their ignored files and git settings. */
async function exportSubmodules(checkout: Checkout): Promise<InstalledFolder[]> {
  if (!existsSync(path.join(checkout.root, ".gitmodules"))) return [];
  const target = await scratchDir("submodules");
  const script = 'git checkout-index --all --prefix="$AIDEV_TARGET/$displaypath/" && printf "%s\\0" "$displaypath"';
  const paths = await checkout.git.fields(["submodule", "foreach", "--quiet", "--recursive", script], {
    env: { AIDEV_TARGET: target },
  });
  return paths
    .filter((inner) => !paths.some((outer) => inner.startsWith(`${outer}/`)))
    .map((submodule) => ({ path: submodule, source: path.join(target, submodule), isPythonEnvironment: false }))
    .filter(({ source }) => existsSync(source));
}

/** Copies the generated files in, and returns the folders that this worktree has a place for. No snapshot has either. */
export async function lend(installed: Installed, checkout: Checkout, worktree: Worktree): Promise<InstalledFolder[]> {
  const exists = (file: string): Promise<boolean> =>
    lstat(path.join(worktree.dir, file)).then(
      () => true,
      () => false,
    );
  const hasPlace = async (file: string): Promise<boolean> =>
    (await exists(path.dirname(file))) && makeRealFolder(worktree.dir, path.dirname(file));
  const files: string[] = [];
  for (const file of installed.files) {
    const source = path.join(checkout.root, file);
    if (!(await hasPlace(file)) || (await exists(file)) || !(await lstat(source)).isFile()) continue;
    await copyFile(source, path.join(worktree.dir, file));
    files.push(file);
  }
  const folders: InstalledFolder[] = [];
  for (const folder of installed.folders) if (await hasPlace(folder.path)) folders.push(folder);
  await worktree.exclude([...files, ...folders.map((folder) => folder.path)]);
  return folders;
}
