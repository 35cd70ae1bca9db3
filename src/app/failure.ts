import { SetupError } from "../domain/errors.js";
import { oneLine } from "../report/markdown.js";

/** A user's mistake is one line. Anything else is a fault of aidev's, and keeps its stack. */
export function describeFailure(error: unknown): string {
  if (error instanceof SetupError) return oneLine(error.message);
  return `Unexpected failure; please report it. ${error instanceof Error ? error.stack : error}`;
}
