/** aidev cannot run as it is set up. The message is one line that names the cause and the remedy; the exit code is 2. */
export class SetupError extends Error {}

/** The repository's tools or the sandbox are broken, so no change could be judged. It never costs a ticket an attempt. */
export class EnvironmentError extends SetupError {
  constructor(
    message: string,
    /** What the failing command printed. */
    readonly output: string = "",
  ) {
    super(message);
  }
}

/** The model's provider failed or refused the request for a reason that no prompt can mend. */
export class ProviderError extends SetupError {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
