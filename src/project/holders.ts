import { randomUUID } from "node:crypto";
import { existsSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
import { digest } from "../system/digest.js";
import type { Project } from "./project.js";

const PID_NAMESPACE = "/proc/self/ns/pid";

/** Stands for the place in which this process's id has a meaning. */
function machine(): string {
  return digest(hostname(), existsSync(PID_NAMESPACE) && readlinkSync(PID_NAMESPACE));
}

/** The name under which a worker holds a lease. */
export function newHolder(): string {
  return `${machine()}:${process.pid}:${randomUUID()}`;
}

function hasDied(holder: string): boolean {
  const [place, pid] = holder.split(":");
  if (place !== machine()) return false;
  try {
    // Signal 0 only asks whether the process exists.
    return !process.kill(Number(pid), 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

/**
 * Frees the tickets of runs that were killed on this machine, without waiting for their leases. Their attempts stay
 * counted. Not on GitHub, whose runners may be clones of one image and look like one machine.
 */
export async function freeAbandoned({ hosts, store, log }: Project): Promise<void> {
  if (hosts.kind !== "local") return;
  for (const [ticket, { status, lease }] of Object.entries(store.state.tickets)) {
    if (status !== "working" || !lease || !hasDied(lease.holder)) continue;
    log.info(`Ticket ${ticket} was left by a run that died.`);
    await store.apply([{ type: "release", ticket, holder: lease.holder, refundAttempt: false }]);
  }
}
