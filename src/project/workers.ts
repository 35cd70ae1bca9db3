import { SetupError } from "../domain/errors.js";
import { CapReached } from "../domain/spend.js";

/** Why a run left work undone. */
export interface Halt {
  /** False when a limit did its job; true when something is broken. */
  readonly isFailure: boolean;
  readonly reason: string;
}

/** Thrown by work that must wait for room under a limit. */
export class LimitReached extends Error {}

/**
 * Works through `items` in order, `workers` at a time. A failure stops all workers from taking more. A limit stops only
 * the worker that met it, and its item goes back: the others' reservations may yet be given back.
 */
export async function workThrough<T>(
  items: readonly T[],
  workers: number,
  work: (item: T) => Promise<void>,
): Promise<Halt | undefined> {
  const queue = items.toReversed();
  const failures: unknown[] = [];
  let limit: Error | undefined;
  const worker = async (): Promise<void> => {
    while (failures.length === 0) {
      const item = queue.pop();
      if (item === undefined) return;
      try {
        await work(item);
      } catch (error) {
        if (error instanceof CapReached || error instanceof LimitReached) {
          limit = error;
          queue.push(item);
        } else {
          failures.push(error);
        }
        return;
      }
    }
  };
  await Promise.all(Array.from({ length: workers }, worker));

  const [failure] = failures;
  if (failure instanceof SetupError) return { isFailure: true, reason: failure.message };
  if (failures.length > 0) throw failure;
  return limit && queue.length > 0 ? { isFailure: false, reason: limit.message } : undefined;
}
