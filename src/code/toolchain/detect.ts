import type { Checks } from "../../config/schema.js";
import type { Checkout } from "../../system/checkout.js";
import type { ObjectStore } from "../../system/objects.js";
import { isGeneratedPath, isTestPath } from "../paths.js";
import { Installed, Project } from "./project.js";
import type { Stack } from "./stack.js";
import { STACKS } from "./stacks.js";

export interface Detection {
  readonly store: ObjectStore;
  readonly tree: string;
  readonly checkout: Checkout;
  readonly configured: Checks | undefined;
}

/** Of several stacks, the one with the most tests, or failing that the most code. */
function mainStack(stacks: readonly Stack[], project: Project): Stack | undefined {
  const own = project.files.filter((file) => !isGeneratedPath(file));
  const weighed = stacks.map((stack) => {
    const sources = own.filter((file) => stack.sources.test(file));
    return { stack, sources: sources.length, tests: sources.filter(isTestPath).length };
  });
  return weighed.sort((a, b) => b.tests - a.tests || b.sources - a.sources)[0]?.stack;
}

async function makeChecks(project: Project): Promise<Checks> {
  const makefile = (await project.read(["GNUmakefile", "makefile", "Makefile"])).find(Boolean) ?? "";
  const targets = [...makefile.matchAll(/^(\w[\w .-]*):(?!:?=)/gm)].flatMap(([, names = ""]) => names.split(" "));
  const make = (...names: string[]): string | undefined => {
    const target = names.find((name) => targets.includes(name));
    return target && `make ${target}`;
  };
  const mayRewrite = /--(fix|write)\b|fmt -w\b/.test(makefile);
  return {
    lint: mayRewrite ? undefined : make("lint"),
    types: make("typecheck"),
    test: make("test", "tests", "check"),
  };
}

async function detect(project: Project, installed: Installed): Promise<Checks> {
  const declared = STACKS.filter(({ manifests }) => manifests.some((file) => project.has(file)));
  const bare = STACKS.filter(({ runsBare, sources }) => runsBare && project.files.some((file) => sources.test(file)));
  const stack = mainStack(declared, project);
  // A stack's own runner comes before make, whose recipes often install or download, and cannot run single files.
  if (stack && project.files.some((file) => stack.sources.test(file))) return stack.detect(project, installed);
  const made = await makeChecks(project);
  return made.test ? made : ((await (stack ?? mainStack(bare, project))?.detect(project, installed)) ?? made);
}

/** The repository's checks. A configured `test` turns detection off; otherwise it fills the keys that are absent. */
export async function resolveChecks({ store, tree, checkout, configured }: Detection): Promise<Checks> {
  if (configured?.test) return configured;
  const detected = await detect(await Project.open(store, tree), new Installed(checkout.root));
  return Object.fromEntries(
    [...Object.entries(detected), ...Object.entries(configured ?? {})].filter(([, command]) => command),
  );
}
