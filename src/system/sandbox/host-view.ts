import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { homedir, tmpdir } from "node:os";
import path from "node:path";
import type { Checkout } from "../checkout.js";
import { scratchDir } from "../scratch.js";
import { cargoSources } from "./cargo-sources.js";
import { isWithin } from "./files.js";
import type { InstalledFolder } from "./installed.js";
import {
  CREDENTIAL_NAMES,
  CREDENTIAL_PATHS,
  DEFAULT_HOMES,
  type Fallback,
  SYSTEM_FOLDERS,
  TOOLCHAIN_FOLDERS,
  WRITTEN_CACHES,
} from "./toolchains.js";

/** bubblewrap's arguments for one path inside the sandbox, without that path. */
export interface Mount {
  readonly how: readonly string[];
  readonly at: string;
}

/** A folder that each worktree may write without the original changing. */
export interface Layer {
  readonly source: string;
  readonly at: string;
  readonly fallback: Fallback;
}

/** All that commands see of this machine. The sandbox starts empty, so whatever is not named here is not there. */
export interface HostView {
  readonly mounts: readonly Mount[];
  readonly caches: readonly Layer[];
}

const TEMPORARY_FOLDERS = ["/tmp", "/var/tmp", "/run"];
const INSTALLATION_MARKERS = ["lib", "lib64", "libexec", "pkg"];

export function homeOf(env: NodeJS.ProcessEnv): string {
  return env.HOME || homedir();
}

export async function viewOfHost(
  checkout: Checkout,
  installed: readonly InstalledFolder[],
  env: NodeJS.ProcessEnv,
): Promise<HostView> {
  const dir = await scratchDir("view");
  const blankFile = path.join(dir, "blank");
  await writeFile(blankFile, "");
  const hide = (at: string): Mount => ({ how: statSync(at).isFile() ? ["--ro-bind", blankFile] : ["--tmpfs"], at });

  const environments = installed.filter((folder) => folder.isPythonEnvironment);
  const secret = realPaths([homeOf(env), tmpdir(), path.dirname(dir), checkout.commonDir, ...runnerFolders(env)]);
  const programFolders = [
    ...expand("$PATH", env),
    path.dirname(process.execPath),
    ...[...expand("$VIRTUAL_ENV", env), ...environments.map(({ source }) => source)].flatMap(interpreterFolder),
  ];
  const isShowable = (folder: string): boolean =>
    existsSync(folder) &&
    !isWithin(checkout.root, folder) &&
    realPaths([folder]).every(
      (real) =>
        !isWithin(checkout.root, real) &&
        ![...secret, ...TEMPORARY_FOLDERS, checkout.root].some((hidden) => isWithin(real, hidden)),
    );
  const tools = [
    ...TOOLCHAIN_FOLDERS.flatMap((pattern) => expand(pattern, env)),
    ...programFolders.flatMap((folder) => [folder, ...installationOf(folder, env)]),
  ].filter(isShowable);
  const shown = show([...SYSTEM_FOLDERS.filter((folder) => existsSync(folder)), ...tools], secret);

  const isVisible = (file: string): boolean => shown.some(({ at }) => at !== file && isWithin(at, file));
  const credentials = realPaths([
    ...CREDENTIAL_PATHS.flatMap((pattern) => expand(pattern, env)),
    ...[...SYSTEM_FOLDERS, ...tools].flatMap((folder) => CREDENTIAL_NAMES.map((name) => path.join(folder, name))),
  ]);
  const environmentCredentials = environments.flatMap((folder) =>
    readdirSync(folder.source, { withFileTypes: true })
      .filter((entry) => entry.isFile() && CREDENTIAL_NAMES.includes(entry.name))
      .map((entry) => ({ how: ["--ro-bind", blankFile], at: path.join(checkout.root, folder.path, entry.name) })),
  );
  const mounts = [
    ...TEMPORARY_FOLDERS.map((at) => ({ how: ["--tmpfs"], at })),
    { how: ["--dir"], at: homeOf(env) },
    ...shown,
    ...[...secret, ...credentials].filter((file) => isVisible(file) && !isWithin(checkout.root, file)).map(hide),
    ...environmentCredentials,
    ...(await cargoSources(expand("$CARGO_HOME", env), dir)),
  ];
  return { mounts, caches: cachesFor(checkout, env) };
}

/** Mounts each folder once, where it really is; another name for it becomes a link. */
function show(folders: readonly string[], secret: readonly string[]): Mount[] {
  const mounts: Mount[] = [];
  const real = realPaths(folders);
  for (const at of [...new Set([...real, ...folders])].sort((a, b) => a.length - b.length)) {
    const shows = (parent: string): boolean =>
      isWithin(parent, at) && !secret.some((hidden) => isWithin(parent, hidden) && isWithin(hidden, at));
    if (mounts.some((mount) => shows(mount.at))) continue;
    mounts.push({ how: real.includes(at) ? ["--ro-bind", at] : ["--symlink", realpathSync(at)], at });
  }
  return mounts;
}

function cachesFor(checkout: Checkout, env: NodeJS.ProcessEnv): Layer[] {
  const names = readdirSync(checkout.root);
  return WRITTEN_CACHES.filter(({ usedWith }) => names.some((name) => usedWith.test(name))).flatMap((cache) =>
    expand(cache.path, env)
      .filter((at) => (cache.fallback === "empty" || existsSync(at)) && !isWithin(checkout.root, at))
      .map((at) => ({ source: at, at, fallback: cache.fallback })),
  );
}

/** The absolute paths that a pattern of toolchains.ts stands for. A variable may hold several. */
function expand(pattern: string, env: NodeJS.ProcessEnv): string[] {
  const [, variable, rest = ""] = /^\$(\w+)(.*)$/.exec(pattern) ?? [];
  const starts = variable ? (env[variable] || DEFAULT_HOMES[variable] || "").split(path.delimiter) : [pattern];
  return starts
    .map((start) => start.replace(/^~/, () => homeOf(env)))
    .filter((start) => path.isAbsolute(start))
    .map((start) => path.resolve(start + rest));
}

function realPaths(files: readonly string[]): string[] {
  return [...new Set(files.filter((file) => existsSync(file)).map((file) => realpathSync(file)))];
}

/** The installation around a folder of programs. A project or ~/.local may look like one, but holds much else. */
function installationOf(programs: string, env: NodeJS.ProcessEnv): string[] {
  const parent = path.dirname(programs);
  if (path.basename(parent) === "node_modules") return [parent];
  const has = (name: string): boolean => existsSync(path.join(parent, name));
  const isInstallation = path.basename(programs) === "bin" && INSTALLATION_MARKERS.some(has) && !has(".git");
  return isInstallation && parent !== path.join(homeOf(env), ".local") ? [parent] : [];
}

/** The folder of the Python that a virtual environment was made from. */
function interpreterFolder(environment: string): string[] {
  const settings = path.join(environment, "pyvenv.cfg");
  const home = existsSync(settings) && /^home\s*=\s*(\/.*?)\s*$/m.exec(readFileSync(settings, "utf8"))?.[1];
  return home ? [home, ...realPaths([path.join(environment, "bin", "python")]).map((file) => path.dirname(file))] : [];
}

/** The job's folders and command files, and the runner's own installation, which holds its credentials. */
function runnerFolders(env: NodeJS.ProcessEnv): string[] {
  const files = ["$GITHUB_ENV", "$GITHUB_OUTPUT", "$GITHUB_EVENT_PATH", "$RUNNER_WORKSPACE"];
  const folders = [
    ...expand("$RUNNER_TEMP", env),
    ...files.flatMap((file) => expand(file, env)).map((file) => path.dirname(file)),
  ];
  const installations = folders.flatMap((folder) =>
    folder
      .split(path.sep)
      .map((_name, index, names) => names.slice(0, index + 1).join(path.sep))
      .filter((ancestor) => ancestor !== "" && existsSync(path.join(ancestor, ".runner"))),
  );
  return [...folders, ...installations];
}
