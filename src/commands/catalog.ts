import type { Command } from "./command.js";

/** Each command is a chunk of its own, so that none pays for another's start-up. */
export const CATALOG: ReadonlyMap<string, () => Promise<{ command: Command }>> = new Map(
  Object.entries({
    run: () => import("./run.js"),
    bootstrap: () => import("./bootstrap.js"),
    audit: () => import("./audit.js"),
    resolve: () => import("./resolve.js"),
    revise: () => import("./revise.js"),
    learn: () => import("./learn.js"),
    sync: () => import("./sync.js"),
    "validation-gate": () => import("./validation-gate.js"),
    "contract-check": () => import("./contract-check.js"),
    context: () => import("./context.js"),
    status: () => import("./status.js"),
    ticket: () => import("./ticket.js"),
    demo: () => import("./demo.js"),
  }),
);

export function loadAllCommands(): Promise<[string, Command][]> {
  return Promise.all(
    [...CATALOG].map(async ([name, load]): Promise<[string, Command]> => [name, (await load()).command]),
  );
}
