import { type Budget, CapReached } from "../domain/spend.js";
import { savingOnShutdown } from "../system/shutdown.js";
import type { Workshop } from "./workshop.js";

/** Runs one task on a budget of its own, and settles it however the task ends. */
export async function metered<T>(workshop: Workshop, task: (budget: Budget) => Promise<T>): Promise<T> {
  const meter = workshop.meter();
  const refusal = await meter.openWith();
  if (refusal) throw new CapReached(refusal === "day" ? "day" : "run");
  const settle = (): Promise<unknown> => workshop.project.store.apply([meter.settlement()]);
  try {
    return await savingOnShutdown(settle, () => task(meter));
  } finally {
    await settle();
  }
}
