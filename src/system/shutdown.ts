import { constants } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { killChildren } from "./process.js";
import { removeScratch } from "./scratch.js";

/** A cancelled job is sent SIGTERM 7.5 s after SIGINT, and killed soon after. */
const GRACE_MS = 6000;

const savers = new Set<() => Promise<unknown>>();

/** Runs `work`. If the process is told to stop meanwhile, `save` gets a few seconds first. */
export async function savingOnShutdown<T>(save: () => Promise<unknown>, work: () => Promise<T>): Promise<T> {
  savers.add(save);
  try {
    return await work();
  } finally {
    savers.delete(save);
  }
}

/** From now on the process leaves no child or scratch folder behind, however it is asked to end. */
export function cleanUpAtExit(): void {
  process.on("exit", () => {
    killChildren();
    removeScratch();
  });
  let stopping = false;
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, async () => {
      const impatient = stopping;
      stopping = true;
      if (!impatient) await Promise.race([Promise.allSettled([...savers].map((save) => save())), sleep(GRACE_MS)]);
      process.exit(128 + constants.signals[signal]);
    });
  }
}
