import type { Execution } from "./side.js";

const NAMES_SHOWN = 10;

export function listed(names: readonly string[]): string {
  const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : "";
  return names.slice(0, NAMES_SHOWN).join(", ") + more;
}

/** The command, how it ended and what it printed. */
export function transcript({ run, timedOut }: Execution): string {
  const ending = timedOut ? "timed out" : run.exitCode === null ? "was killed" : `exit code ${run.exitCode}`;
  return `$ ${run.command}\n${run.output}\n(${ending})`;
}
