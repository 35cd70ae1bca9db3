const MAX_STEPS = 60;
const MAX_STEP_CHARS = 400;

/** What a fresh conversation needs to carry on from a full one. Code keeps it, since a full context can write nothing. */
export class Handover {
  private readonly requests: string[] = [];
  private readonly steps: string[] = [];

  noteRequest(message: string, attached: readonly string[]): void {
    this.requests.push(attached.length > 0 ? `${message}\n\nFiles to read: ${attached.join(", ")}` : message);
  }

  noteStep(step: string): void {
    this.steps.push(`- ${step.replace(/\s+/g, " ").slice(0, MAX_STEP_CHARS)}`);
  }

  text(edited: readonly string[], maxStepsChars: number): string {
    const [task, ...feedback] = this.requests;
    const steps = this.steps.slice(-MAX_STEPS);
    while (steps.join("\n").length > maxStepsChars) steps.shift();
    return [
      task,
      ...feedback.slice(-1).map((latest) => `The latest feedback on your answer:\n${latest}`),
      "Your context filled up, so this is a fresh conversation. The files are as you left them; read what you need again.",
      ...(edited.length > 0 ? [`You edited: ${edited.join(", ")}`] : []),
      ...(steps.length > 0 ? [`Your last steps:\n${steps.join("\n")}`] : []),
    ].join("\n\n");
  }
}
