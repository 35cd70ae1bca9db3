import { SetupError } from "../domain/errors.js";
import type { Log } from "../domain/log.js";
import type { Candidate, Outcome } from "../domain/work.js";
import { toTerminal } from "../report/terminal.js";

/** Waits for `saving`. When the state cannot be written, as after the token has expired, the log keeps the paid work. */
export async function orIntoLog(saving: Promise<unknown>, work: Candidate | Outcome, log: Log): Promise<void> {
  try {
    await saving;
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    log.warn("The finished work could not be saved, so it follows here.");
    if ("kind" in work) log.info(toTerminal(work.kind === "pull-request" ? work.body : work.comment));
    if ("change" in work) {
      // Base64, since a log keeps neither line endings nor control characters.
      log.info(`To get the change, on ${work.change.base}: echo ${work.change.patch} | base64 -d | git apply`);
    }
    throw error;
  }
}
