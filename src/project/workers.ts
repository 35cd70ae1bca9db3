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
 * the worker that met it, and its item goes back: the others' reservations may yet be given back. The last worker stops
 * only at a limit that it met alone, or all could starve with the budget split among them.
 */
export async function workThrough<T>(
  items: readonly T[],
  workers: number,
  work: (item: T) => Promise<void>,
): Promise<Halt | undefined> {
  const queue = items.toReversed();
  const failures: unknown[] = [];
  let limit: Error | undefined;
  let active = Math.min(workers, items.length);
  const worker = async (): Promise<void> => {
    for (let item = queue.pop(); item !== undefined && failures.length === 0; item = queue.pop()) {
      const beganAlone = active === 1;
      try {
        await work(item);
      } catch (error) {
        if (error instanceof CapReached || error instanceof LimitReached) {
          limit = error;
          queue.push(item);
          if (beganAlone || active > 1) break;
        } else {
          failures.push(error);
        }
      }
    }
    active--;
  };
  await Promise.all(Array.from({ length: active }, worker));

  const [failure] = failures;
  if (failure instanceof SetupError) return { isFailure: true, reason: failure.message };
  if (failures.length > 0) throw failure;
  return limit && queue.length > 0 ? { isFailure: false, reason: limit.message } : undefined;
}
