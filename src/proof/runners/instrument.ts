import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import type { Project } from "../../code/toolchain/project.js";
import { shellQuote } from "../../code/toolchain/words.js";
import { NODE_HOOK_FILES } from "./node-hook.js";
import { PYTHON_HOOK_FILES } from "./python-hook.js";

/** How to get a result for each test out of one family of runners, whatever starts them. */
interface Instrument {
  /** It is used where the repository has such a file. */
  readonly sources: RegExp;
  /** Written to the hook folder. */
  readonly files?: Readonly<Record<string, string>>;
  /** Shell statements that run first. They add to variables, since the user's own values must survive. */
  prelude(folder: string, project: Project, command: string): Promise<string[]> | string[];
  rewrite?(command: string, folder: string): string;
}

export function reportsFolder(folder: string): string {
  return path.join(folder, "reports");
}

/** Written as the command starts, so that older reports can be told from its own. */
export function startMarker(folder: string): string {
  return path.join(folder, "started");
}

async function setsNodeOptions(project: Project, command: string): Promise<boolean> {
  const scripts = await project.read([...project.endingWith("package.json"), "Makefile"]);
  return [command, ...scripts].some((text) => text.includes("NODE_OPTIONS"));
}

const INSTRUMENTS: readonly Instrument[] = [
  {
    sources: /\.[cm]?[jt]sx?$/,
    files: NODE_HOOK_FILES,
    async prelude(folder, project, command) {
      const preload = shellQuote(`--require ${JSON.stringify(path.join(folder, "preload.cjs"))} `);
      const shim = `AIDEV_NODE=$(command -v node) && export AIDEV_NODE PATH=${shellQuote(path.join(folder, "bin"))}:"$PATH"`;
      return [
        `export NODE_OPTIONS=${preload}"$NODE_OPTIONS"`,
        ...((await setsNodeOptions(project, command)) ? [shim] : []),
      ];
    },
  },
  {
    sources: /\.py$/,
    files: PYTHON_HOOK_FILES,
    prelude(folder) {
      // pytest expands the variable, which sitecustomize sets for each process.
      const report = shellQuote(`--junitxml=${reportsFolder(folder)}/$AIDEV_REPORT`);
      const options = shellQuote(` ${report} --continue-on-collection-errors --maxfail=0`);
      return [
        `export AIDEV_REPORT=pytest.junit.xml PYTEST_ADDOPTS="$PYTEST_ADDOPTS"${options}`,
        `export PYTHONPATH=${shellQuote(folder)}"\${PYTHONPATH:+:$PYTHONPATH}"`,
      ];
    },
    rewrite: (command, folder) =>
      command.replace(/(?<=^|&& |; )PYTHONPATH=/g, () => `PYTHONPATH=${shellQuote(folder)}:`),
  },
  {
    sources: /(^|\/)go\.mod$/,
    prelude: () => ['export GOFLAGS="$(go env GOFLAGS 2>/dev/null) -v -count=1"'],
  },
  {
    sources: /(^|\/)Cargo\.toml$/,
    prelude: () => ["export CARGO_TERM_QUIET=false"],
    rewrite: (command) =>
      command.replace(/(?<=^|&& |; )cargo test\b([^&;|]*)/g, (_all, rest: string) => {
        const flags = rest.replace(/ (-q|--quiet|--no-fail-fast|--nocapture|--no-capture)(?= |$)/g, "");
        return `cargo test --no-fail-fast${flags}`;
      }),
  },
];

/** Writes the hooks into `folder`, and returns the command that runs with them. */
export async function instrument(command: string, folder: string, project: Project): Promise<string> {
  const needed = INSTRUMENTS.filter(({ sources }) => project.files.some((file) => sources.test(file)));
  await mkdir(reportsFolder(folder));
  for (const [name, content] of needed.flatMap(({ files = {} }) => Object.entries(files))) {
    await mkdir(path.dirname(path.join(folder, name)), { recursive: true });
    await writeFile(path.join(folder, name), content, { mode: 0o755 });
  }
  const preludes = await Promise.all(needed.map((each) => each.prelude(folder, project, command)));
  return [
    // A plan may be run again, and aidev may itself be running under a test.
    `rm -f ${shellQuote(reportsFolder(folder))}/*`,
    `: > ${shellQuote(startMarker(folder))}`,
    "unset AIDEV_IN_RUNNER NODE_TEST_CONTEXT PYTEST_CURRENT_TEST",
    ...preludes.flat(),
    needed.reduce((text, { rewrite }) => rewrite?.(text, folder) ?? text, command),
  ].join("\n");
}
