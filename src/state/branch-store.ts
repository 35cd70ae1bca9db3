import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { SetupError } from "../domain/errors.js";
import type { ObjectStore, TreeEntry } from "../system/objects.js";
import { branchHead, fetchBranch, pushBranch, type Remote } from "../system/remote.js";
import type { Refusal, StateEvent } from "./events.js";
import { EMPTY_STATE, parseState, STATE_BRANCH, type State } from "./state.js";
import type { SideFiles, StateStore } from "./store.js";
import { transition } from "./transitions.js";

const FOLDER = ".aidev";
const STATE_FILE = "state.json";
/** The branch takes about two commits a second, so a writer has minutes to learn the fate of its own. */
const IDS_KEPT = 1000;
const MAX_TRIES = 40;
/** Pushes that may fail with no rival in sight before the remote is taken to refuse them. */
const MAX_UNCONTESTED_FAILURES = 4;

interface Update {
  readonly id: string;
  readonly events: readonly StateEvent[];
  readonly files: SideFiles;
  resolve(refusal: Refusal | undefined): void;
  reject(error: unknown): void;
}

/** The state on its git branch. A push without force is the only lock. */
export class BranchStore implements StateStore {
  state: State = EMPTY_STATE;
  private head: string | undefined;
  private waiting: Update[] = [];
  private writing = false;

  private constructor(
    private readonly objects: ObjectStore,
    private readonly remote: Remote,
  ) {}

  static async open(objects: ObjectStore, remote: Remote): Promise<BranchStore> {
    const store = new BranchStore(objects, remote);
    await store.refresh();
    return store;
  }

  get exists(): boolean {
    return this.head !== undefined;
  }

  async refresh(): Promise<void> {
    const head = await fetchBranch(this.objects, this.remote, STATE_BRANCH);
    if (head === this.head) return;
    if (!head)
      throw new SetupError(`The branch ${STATE_BRANCH} was deleted during the run; restore it at ${this.head}.`);
    this.state = parseState(await this.objects.readText(head, `${FOLDER}/${STATE_FILE}`));
    this.head = head;
  }

  async read(name: string): Promise<string | undefined> {
    return this.head && this.objects.readText(this.head, `${FOLDER}/${name}`);
  }

  apply(events: readonly StateEvent[], files: SideFiles = {}): Promise<Refusal | undefined> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ id: randomBytes(8).toString("hex"), events, files, resolve, reject });
      if (!this.writing) void this.drain();
    });
  }

  /** Updates that arrive together, or during one push, share a commit. */
  private async drain(): Promise<void> {
    this.writing = true;
    await Promise.resolve();
    while (this.waiting.length > 0) {
      const updates = this.waiting.splice(0);
      try {
        const refusals = await this.write(updates);
        for (const update of updates) update.resolve(refusals.get(update));
      } catch (error) {
        for (const update of updates) update.reject(error);
      }
    }
    this.writing = false;
  }

  private async write(updates: readonly Update[]): Promise<Map<Update, Refusal>> {
    let uncontested = 0;
    for (let tries = 0; ; tries++) {
      const { state, accepted, refusals } = this.evaluate(updates);
      if (accepted.length === 0) {
        // With no push to prove that our copy is current, a refusal must be checked against the remote's.
        if (tries > 0) return refusals;
        await this.refresh();
        continue;
      }
      const parent = this.head;
      const commit = await this.commit(state, accepted);
      const result = await pushBranch(this.objects, this.remote, commit, STATE_BRANCH);
      if (result.pushed) {
        [this.state, this.head] = [state, commit];
        return refusals;
      }
      if (!parent && (await branchHead(this.objects, this.remote, "aidev"))) {
        throw new SetupError(`git allows no branch ${STATE_BRANCH} beside a branch named aidev; rename that one.`);
      }
      await sleep(Math.random() * Math.min(8000, 250 * 2 ** tries));
      await this.refresh();
      uncontested = this.head === parent ? uncontested + 1 : 0;
      if (uncontested >= MAX_UNCONTESTED_FAILURES || tries >= MAX_TRIES) {
        throw new SetupError(
          `Cannot write the branch ${STATE_BRANCH}; give the token contents: write and exempt aidev/** from branch rules (${result.reason}).`,
        );
      }
    }
  }

  private evaluate(updates: readonly Update[]): { state: State; accepted: Update[]; refusals: Map<Update, Refusal> } {
    let { state } = this;
    const accepted: Update[] = [];
    const refusals = new Map<Update, Refusal>();
    for (const update of updates.filter(({ id }) => !this.state.applied.includes(id))) {
      const next = transition(state, update.events, Date.now());
      if (typeof next === "string") {
        refusals.set(update, next);
      } else {
        state = { ...next, applied: [...next.applied, update.id].slice(-IDS_KEPT) };
        accepted.push(update);
      }
    }
    return { state, accepted, refusals };
  }

  private async commit(state: State, updates: readonly Update[]): Promise<string> {
    const files: SideFiles = Object.assign({}, ...updates.map((update) => update.files), {
      [STATE_FILE]: `${JSON.stringify(state, null, 1)}\n`,
    });
    const entries: Promise<TreeEntry>[] = [];
    const deleted: string[] = [];
    for (const [name, content] of Object.entries(files)) {
      const path = `${FOLDER}/${name}`;
      if (content === null) deleted.push(path);
      else entries.push(this.objects.writeBlob(content).then((id) => ({ path, mode: "100644", id })));
    }
    const kinds = new Set(updates.flatMap((update) => update.events.map((event) => event.type)));
    const tree = await this.objects.editTree(this.head, await Promise.all(entries), deleted);
    return this.objects.commit(tree, this.head, `State: ${[...kinds].join(", ") || "update"}\n`);
  }
}
