/**
 * Tells work from going in circles. A call is progress if it was not yet made since the last call that was wholly new:
 * the same tests may follow each new edit, but no command, nor a cycle of them, can go on.
 */
export class Progress {
  private readonly ever = new Set<string>();
  private readonly sinceNew = new Set<string>();
  private idle = 0;

  /** Takes a turn's calls, and gives the number of turns in a row that have brought nothing. */
  idleTurnsAfter(calls: readonly { name: string; input: unknown }[]): number {
    let advanced = false;
    for (const { name, input } of calls) {
      const key = JSON.stringify([name, input]);
      if (!this.ever.has(key)) this.sinceNew.clear();
      advanced ||= !this.sinceNew.has(key);
      this.ever.add(key);
      this.sinceNew.add(key);
    }
    this.idle = advanced ? 0 : this.idle + 1;
    return this.idle;
  }
}
