import { existsSync } from "node:fs";
import { mkdir, readdir, symlink } from "node:fs/promises";
import path from "node:path";
import type { Package } from "../../../../code/toolchain/packages.js";
import type { Checkout } from "../../../../system/checkout.js";
import type { Snapshot } from "../snapshot.js";

/** The packages in one `node_modules`, or in one scope of it. */
export async function packagesIn(folder: string): Promise<string[]> {
  const names = (await readdir(folder).catch(() => [])).filter((name) => !name.startsWith("."));
  const packages = await Promise.all(
    names.map(async (name) =>
      name.startsWith("@") ? (await packagesIn(path.join(folder, name))).map((inner) => `${name}/${inner}`) : name,
    ),
  );
  return packages.flat();
}

/**
 * Lends the snapshot the checkout's installed packages, as the sandbox does by mounting them. The workspace's own
 * packages are left out, since their links lead to the checkout's code.
 */
export async function linkDependencies(snapshot: Snapshot, checkout: Checkout, own: readonly Package[]): Promise<void> {
  const ownNames = new Set(own.map(({ name }) => name));
  const manifests = snapshot.files.filter((file) => path.posix.basename(file) === "package.json");
  for (const folder of new Set([".", ...manifests.map(path.posix.dirname)])) {
    const installed = path.join(checkout.root, folder, "node_modules");
    if (!existsSync(installed)) continue;
    const names = (await packagesIn(installed)).filter((name) => !ownNames.has(name));
    const linkOf = (name: string): string => snapshot.pathOf(folder, "node_modules", name);
    for (const scope of new Set(names.map((name) => path.dirname(linkOf(name)))))
      await mkdir(scope, { recursive: true });
    await Promise.all(names.map((name) => symlink(path.join(installed, name), linkOf(name))));
  }
}

/** Leads imports of the workspace's own packages to their sources, since what is built from them is absent or stale. */
export function workspaceAliases(own: readonly Package[]): [string, string[]][] {
  return own.flatMap(({ name, folder, main, exports }): [string, string[]][] => {
    if (!name) return [];
    const isMap = typeof exports === "object" && Object.keys(exports ?? {}).some((key) => key.startsWith("."));
    const entries = { ".": main, "./*": "*", ...(isMap ? exports : exports ? { ".": exports } : {}) };
    return Object.entries(entries).map(([subpath, targets]) => {
      const built = JSON.stringify(targets ?? "index").match(/(?<=")[^"]+(?="[,\]}]|"$)/g) ?? [];
      const stems = built.map((file) => path.posix.normalize(file).replace(/(\.d)?\.[cm]?[jt]sx?$/, ""));
      const sources = stems.map((stem) => stem.replace(/^((dist|build|out|lib|types|esm?|cjs)\/)+/, ""));
      const guesses = [
        ...sources.map((stem) => `src/${stem}`),
        ...stems.filter((stem) => !/^(dist|build|out)\//.test(stem)),
      ];
      return [path.posix.join(name, subpath), guesses.map((guess) => path.posix.join(folder, guess))];
    });
  });
}
