import { existsSync } from "node:fs";
import { chmod, mkdir } from "node:fs/promises";
import path from "node:path";
import type { Log } from "../../domain/log.js";
import { shellArguments } from "../shell.js";
import type { Worktree } from "../worktree.js";
import type { Backend, Runner, Surroundings } from "./backend.js";
import { type Bubblewrap, findBubblewrap, launch, overlay, releaseOverlay } from "./bubblewrap.js";
import { copyFolder, makeRealFolder } from "./files.js";
import { createGitFolder, objectFolders } from "./git-folder.js";
import { type HostView, type Layer, type Mount, viewOfHost } from "./host-view.js";
import { lend } from "./installed.js";
import { forwardPorts } from "./ports.js";
import { OFFLINE_VARIABLES } from "./toolchains.js";

const CANNOT_RUN = 126;

/** Shows the worktree at the checkout's own path, so that editable installs and workspace links reach its code. */
export async function isolatedBackend(surroundings: Surroundings, env: NodeJS.ProcessEnv, log: Log): Promise<Backend> {
  const view = await viewOfHost(surroundings.checkout, surroundings.installed.folders, env);
  const outsideCheckout = view.mounts.filter(({ at }) => !at.startsWith(`${surroundings.checkout.root}/`));
  const bubblewrap = await findBubblewrap(outsideCheckout, env, log);
  return {
    rootOf: () => surroundings.checkout.root,
    furnish: (worktree) => furnish(worktree, surroundings, view, bubblewrap),
  };
}

async function furnish(
  worktree: Worktree,
  surroundings: Surroundings,
  view: HostView,
  bubblewrap: Bubblewrap,
): Promise<Runner> {
  const { checkout, installed, variables } = surroundings;
  const folders = await lend(installed, checkout, worktree);
  const layers = [
    ...view.caches,
    ...folders.map((folder): Layer => ({ ...folder, at: path.join(checkout.root, folder.path), fallback: "copy" })),
  ].map((layer, index) => ({ ...layer, dir: path.join(worktree.privateDir, `layer-${index}`) }));
  const mounts: Mount[] = [
    ...view.mounts,
    { how: ["--bind", worktree.dir], at: checkout.root },
    ...(await gitMounts(worktree, surroundings)),
    ...(await Promise.all(layers.map((layer) => mountLayer(layer, layer.dir, bubblewrap)))),
  ];

  return async (command, { timeoutMs, env, outputDir, toolDirs = [] }, ports) => {
    // bubblewrap follows links to its mount points, and the last command may have planted one.
    await chmod(worktree.dir, 0o700);
    for (const point of [".git", ...folders.map((folder) => folder.path)]) {
      if (await makeRealFolder(worktree.dir, point)) continue;
      const output = `Nothing ran: ${point} and the folders above it must stay plain folders, not links or files.\n`;
      return { exitCode: CANNOT_RUN, timedOut: false, output };
    }
    const forward = ports.length > 0 ? await forwardPorts(ports) : undefined;
    try {
      return await launch(bubblewrap.program, {
        mounts: [
          ...mounts,
          ...toolDirs.map((at) => ({ how: ["--ro-bind", at], at })),
          ...(outputDir ? [{ how: ["--bind", outputDir], at: outputDir }] : []),
          ...(forward ? [forward.mount] : []),
        ],
        cwd: checkout.root,
        env: { ...variables, ...OFFLINE_VARIABLES, ...env },
        argv: [...(forward?.launcher ?? []), ...shellArguments(command)],
        timeoutMs,
      });
    } finally {
      forward?.close();
      if (bubblewrap.hasOverlays) await Promise.all(layers.map(({ dir }) => releaseOverlay(dir)));
    }
  };
}

async function mountLayer({ source, at, fallback }: Layer, dir: string, { hasOverlays }: Bubblewrap): Promise<Mount> {
  if (hasOverlays && existsSync(source)) return { how: await overlay(source, dir), at };
  if (fallback === "read-only") return { how: ["--ro-bind", source], at };
  await (fallback === "copy" ? copyFolder(source, dir) : mkdir(dir));
  return { how: ["--bind", dir], at };
}

async function gitMounts(worktree: Worktree, { checkout, tags }: Surroundings): Promise<Mount[]> {
  const objects = (await objectFolders(path.join(worktree.store.dir, "objects"))).map((source, index) => ({
    source,
    at: `/run/aidev/objects/${index}`,
  }));
  const alternates = objects.map(({ at }) => at);
  return [
    { how: ["--bind", await createGitFolder(worktree, checkout, tags, alternates)], at: `${checkout.root}/.git` },
    ...objects.map(({ source, at }) => ({ how: ["--ro-bind", source], at })),
    // Their own lists of alternates name paths that are not there.
    ...objects
      .filter(({ source }) => existsSync(path.join(source, "info")))
      .map(({ at }) => ({ how: ["--tmpfs"], at: `${at}/info` })),
  ];
}
