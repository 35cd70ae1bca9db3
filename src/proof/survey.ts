import { languageOf } from "../code/languages.js";
import { isTestPath } from "../code/paths.js";
import type { Project } from "../code/toolchain/project.js";
import { shellQuote } from "../code/toolchain/words.js";
import type { Checks } from "../config/schema.js";
import { EnvironmentError } from "../domain/errors.js";
import type { Log } from "../domain/log.js";
import type { Execution, Side } from "./side.js";

const PYTHON_SURVEY = `import importlib.util, os, sys
print(sys.version)
for folder in filter(os.path.isdir, sys.path):
    print(*sorted(name for name in os.listdir(folder) if name.endswith(("-info", ".pth"))))
for name in sys.argv[1:]:
    origin = getattr(importlib.util.find_spec(name), "origin", None)
    print("imports", name, origin and os.path.realpath(origin))`;

/** Quick commands whose output changes when a tool or a dependency comes or goes. */
const SURVEYS: readonly { readonly sources: RegExp; command(project: Project): string }[] = [
  { sources: /\.[cm]?[jt]sx?$/, command: () => "node -v; ls node_modules */node_modules */*/node_modules" },
  {
    sources: /\.py$/,
    command: (project) => `for python in .venv/bin/python venv/bin/python python3; do
command -v $python && $python -c ${shellQuote(PYTHON_SURVEY)} ${pythonPackages(project).join(" ")} && break; done`,
  },
  { sources: /^go\.mod$/, command: () => "go version; go list -deps -test ./... >/dev/null; echo $?" },
  { sources: /^Cargo\.toml$/, command: () => "cargo -V; cargo tree --offline >/dev/null; echo $?" },
  {
    sources: /^(pom\.xml|build\.gradle(\.kts)?)$/,
    command: () => "java -version 2>&1; ls ~/.m2/repository/*/* ~/.gradle/caches/modules-2/files-2.1",
  },
  { sources: /^(Gemfile|composer\.json)$/, command: () => "bundle check; ls vendor" },
];

function pythonPackages({ files }: Project): string[] {
  const names = files.flatMap((file) => /^(?:src\/|lib\/)?(\w+)\/__init__\.py$/.exec(file)?.[1] ?? []);
  return names.filter((name) => !isTestPath(`${name}/`));
}

function notReached(what: string, output: string): EnvironmentError {
  return new EnvironmentError(
    `The tests would load ${what} from the checkout, not from aidev's worktree; run with the sandbox, or remove the absolute path that leads there.`,
    output,
  );
}

/**
 * Describes what is installed in this run, so that results from a run with other tools are never taken for its own.
 * Throws where Python would import the repository's packages from the checkout.
 */
export async function surveyEnvironment(
  { place }: Side,
  { project, checks, checkoutRoot, log }: { project: Project; checks: Checks; checkoutRoot: string; log: Log },
): Promise<string> {
  const programs = Object.values(checks).flatMap((command) => /^[\w./-]+(?= |$)/.exec(command ?? "") ?? []);
  const commands = [
    ...[...new Set(programs)].map((program) => `command -v -- ${program}`),
    ...SURVEYS.filter(({ sources }) => project.files.some((file) => sources.test(file))).map(({ command }) =>
      command(project),
    ),
  ];
  const { output } = await place.run(`exec 2>/dev/null\n${commands.join("\n")}`, {});
  for (const [, name, origin = ""] of output.matchAll(/^imports (\w+) (\/.*)$/gm)) {
    if (origin.includes("/site-packages/")) {
      log.warn(
        `Python finds an installed copy of ${name}, which no fix would change; install with \`pip install -e\`.`,
      );
    } else if (!origin.startsWith(`${place.root}/`) && origin.startsWith(`${checkoutRoot}/`)) {
      throw notReached(`the package ${name}`, output);
    }
  }
  return output.replaceAll(place.root, ".");
}

/** Without a sandbox the checkout is in reach, and a stack trace or coverage table shows when tests went there. */
export function assertStayedInWorktree({ output, run }: Execution, project: Project, checkoutRoot: string): void {
  const reached = output
    .split(`${checkoutRoot}/`)
    .slice(1)
    .map((rest) => /^[^\s:"')]*/.exec(rest)?.[0] ?? "")
    .find((file) => languageOf(file) && project.has(file));
  if (reached) throw notReached(reached, run.output);
}
