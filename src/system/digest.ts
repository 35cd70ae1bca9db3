import { createHash } from "node:crypto";

/** Twelve hex digits that stand for the values. */
export function digest(...values: readonly unknown[]): string {
  return createHash("sha256").update(JSON.stringify(values)).digest("hex").slice(0, 12);
}
