import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import path from "node:path";
import type { Project } from "../../../../code/toolchain/project.js";
import type { Checkout } from "../../../../system/checkout.js";
import { runProcess } from "../../../../system/process.js";
import { scratchDir } from "../../../../system/scratch.js";
import { installedProgram, type PinnedTool, pinnedToolDir } from "../tools.js";

const VERSION = "1.5.3";
/** Of the wheels for Linux (glibc and musl) and macOS, on x64 and Arm. */
const WHEEL_HASHES = [
  "207bd2875664e8c124c6dad1d1b5dbba2455b5a3e66a88aa615ff80ef7d22ed6",
  "1ab1da13f0d66deea53fec30bdf5c03de6f5e3be3f9c077ac872f6abb3c6e1e0",
  "e36ce20f738b7a05636ad882ff09ec13cba34721fd2f2ab99be73e2d1e28311c",
  "b994bf9150c8c58e83e9db77b8e3d4e1bf575a44685c2244ed27c80680680952",
  "906d8eef3c02c3b0663755208acf60ef289a5191d7cadfc77e06b88f580fa65d",
  "7851870a932bac8d3db37ffc3da56ed3a817c9a577bbb3cd6a36d1ec3687b116",
];
const INSTALL = "install --no-deps --only-binary :all: --require-hashes --target site -r pinned.txt".split(" ");

const PYREFLY: PinnedTool = {
  name: `pyrefly-${VERSION}`,
  program: "site/bin/pyrefly",
  manifests: { "pinned.txt": `pyrefly==${VERSION} ${WHEEL_HASHES.map((hash) => `--hash=sha256:${hash}`).join(" ")}\n` },
  installers: [
    ["python3", "-m", "pip", ...INSTALL, "--no-user"],
    ["uv", "pip", ...INSTALL],
  ],
  client: "pip or uv",
};

export interface PythonEnvironment {
  /** The folders of installed packages. */
  readonly sitePackages: readonly string[];
  /** The 12 of Python 3.12; absent where no Python is installed. */
  readonly minorVersion?: number;
}

/** The checkout's virtual environment, else the active one, else the Python on PATH. */
export async function findEnvironment(checkout: Checkout): Promise<PythonEnvironment> {
  const local = [".venv", "venv"].map((name) => path.join(checkout.root, name));
  const onPath = (process.env.PATH ?? "").split(path.delimiter).map((folder) => path.dirname(folder));
  const prefix = [...local, process.env.VIRTUAL_ENV, ...onPath].find(
    (folder) => folder && existsSync(path.join(folder, "pyvenv.cfg")),
  );
  const folders = prefix ? await virtualSitePackages(prefix) : await systemSitePackages();
  const minor = /python3\.(\d+)/.exec(folders.join())?.[1];
  return {
    sitePackages: folders.filter((folder) => existsSync(folder)),
    minorVersion: minor ? Number(minor) : undefined,
  };
}

async function virtualSitePackages(prefix: string): Promise<string[]> {
  const versions = await readdir(path.join(prefix, "lib")).catch(() => []);
  return versions.map((version) => path.join(prefix, "lib", version, "site-packages"));
}

async function systemSitePackages(): Promise<string[]> {
  const query = "import site; print(site.getusersitepackages(), *site.getsitepackages(), sep='\\n')";
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => /^(PATH|HOME|PYENV_\w+)$/.test(name)));
  // -I and -S keep the current folder and `.pth` files, which can lead to the change's code, from being run.
  const options = { cwd: await scratchDir("python"), env, timeoutMs: 30_000 };
  const result = await runProcess("python3", ["-I", "-S", "-c", query], options).catch(() => undefined);
  return result?.stdout.toString().split("\n").filter(Boolean) ?? [];
}

/** The repository's own pyrefly, if it is of the release whose messages aidev reads; else the pinned one. */
export async function findPyrefly(
  environment: PythonEnvironment,
  checkout: Checkout,
  project: Project,
): Promise<string> {
  const release = `pyrefly-${VERSION.replace(/\d+$/, "")}`;
  for (const folder of environment.sitePackages) {
    if (!(await readdir(folder)).some((name) => name.startsWith(release))) continue;
    const own = await installedProgram(path.join(folder, "..", "..", "..", "bin", "pyrefly"), checkout, project);
    if (own) return own;
  }
  return path.join(await pinnedToolDir(PYREFLY), PYREFLY.program);
}
