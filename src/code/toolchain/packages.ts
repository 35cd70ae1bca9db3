import path from "node:path";
import picomatch from "picomatch";
import * as z from "zod";
import type { Project } from "./project.js";

const strings = z.record(z.string(), z.unknown().transform(String)).catch({});
const globs = z.array(z.string());
const manifestSchema = z.object({
  name: z.string().optional().catch(undefined),
  packageManager: z.string().catch(""),
  main: z.unknown().optional(),
  exports: z.unknown().optional(),
  scripts: strings,
  dependencies: strings,
  devDependencies: strings,
  workspaces: z.union([globs, z.object({ packages: globs }).transform(({ packages }) => packages)]).catch([]),
});

export type Package = z.output<typeof manifestSchema> & { readonly folder: string };

/** A manifest that cannot be read counts as empty; the package manager will say what is wrong with it. */
function parsePackage(text: string, folder: string): Package {
  try {
    return { ...manifestSchema.parse(JSON.parse(text)), folder };
  } catch {
    return { ...manifestSchema.parse({}), folder };
  }
}

export function versionOf(owner: Package, dependency: string): string | undefined {
  return owner.devDependencies[dependency] ?? owner.dependencies[dependency];
}

async function pnpmGlobs(text: string): Promise<string[]> {
  const { parseDocument } = await import("yaml");
  return z.object({ packages: globs }).safeParse(parseDocument(text).toJS()).data?.packages ?? [];
}

function dependenciesFirst(members: readonly Package[]): Package[] {
  const byName = new Map(members.map((member) => [member.name, member]));
  const seen = new Set<Package>();
  const visit = (member: Package | undefined): Package[] => {
    if (!member || seen.has(member)) return [];
    seen.add(member);
    const needed = Object.keys({ ...member.dependencies, ...member.devDependencies });
    return [...needed.flatMap((name) => visit(byName.get(name))), member];
  };
  return members.flatMap(visit);
}

/** The root package, and the members of its workspace in an order in which they can be built. */
export async function readPackages(project: Project): Promise<{ root: Package; members: Package[] }> {
  const [rootText = "", pnpmText] = await project.read(["package.json", "pnpm-workspace.yaml"]);
  const root = parsePackage(rootText, ".");
  const patterns = (pnpmText ? await pnpmGlobs(pnpmText) : root.workspaces).filter((glob) => /[^!]/.test(glob));
  const manifestGlobs = (negated: boolean): string[] =>
    patterns
      .filter((glob) => glob.startsWith("!") === negated)
      .map((glob) => path.posix.join(glob.replace(/^!/, ""), "package.json"));
  const isMember = picomatch(manifestGlobs(false), { ignore: [...manifestGlobs(true), "package.json"] });
  const manifests = project.endingWith("package.json").filter((file) => isMember(file));
  const texts = await project.read(manifests);
  const members = manifests.map((file, index) => parsePackage(texts[index] ?? "", path.posix.dirname(file)));
  return { root, members: dependenciesFirst(members) };
}

/** True where the package is entered through files that only its build makes. */
export function entersThroughBuild(owner: Package, project: Project): boolean {
  const entries = JSON.stringify([owner.main, owner.exports]).match(/[\w./-]+\.[cm]?js(?=")/g) ?? [];
  return "build" in owner.scripts && entries.some((entry) => !project.has(path.posix.join(owner.folder, entry)));
}
