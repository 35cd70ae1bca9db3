import { SetupError } from "../domain/errors.js";
import { type Log, prefixed } from "../domain/log.js";
import { CapReached, NO_SPEND, type Spend, sumSpend } from "../domain/spend.js";
import type { Candidate, Outcome } from "../domain/work.js";
import { newHolder } from "../project/holders.js";
import type { Workshop } from "../project/workshop.js";
import { LEASE_MS, type Refusal, type StateEvent, type TicketEvent } from "../state/events.js";
import type { Meter } from "../state/meter.js";
import { candidateFile, outcomeFile } from "../state/side-files.js";
import type { SideFiles, StateStore } from "../state/store.js";
import { savingOnShutdown } from "../system/shutdown.js";
import { orIntoLog } from "./rescue.js";

export class LeaseLost extends Error {
  constructor() {
    super("Another run took the ticket, or it was closed.");
  }
}

/** One worker's hold on a ticket, with the budget that goes with it. */
export class Lease {
  readonly meter: Meter;
  protected readonly store: StateStore;
  protected readonly held: { readonly ticket: string; readonly holder: string };
  /** Whether an attempt was counted and has not yet led to an outcome. */
  private attempting = false;

  constructor(
    protected readonly workshop: Workshop,
    ticket: string,
  ) {
    this.meter = workshop.meter(ticket);
    this.store = workshop.project.store;
    this.held = { ticket, holder: newHolder() };
  }

  /** What the ticket has cost, earlier attempts included. */
  get cost(): Spend {
    return sumSpend([this.store.state.tickets[this.held.ticket]?.spend ?? NO_SPEND, this.meter.unsettled]);
  }

  /** Counts an attempt and reserves its first spend, in one update. */
  async claimForAttempt(): Promise<Refusal | undefined> {
    const refusal = await this.meter.openWith(this.claim(false));
    this.attempting = !refusal;
    return refusal;
  }

  claimForDelivery(): Promise<Refusal | undefined> {
    return this.store.apply([this.claim(true)]);
  }

  /** Keeps the lease alive during `work`. If that throws or the process is stopped, the ticket goes back to the queue. */
  async during<T>(work: () => Promise<T>): Promise<T> {
    // A renewal that fails is found out at the next save.
    const timer = setInterval(() => this.store.apply([{ type: "renew", ...this.held }]).catch(() => {}), LEASE_MS / 4);
    try {
      return await savingOnShutdown(() => this.release(false), work);
    } catch (error) {
      const isNotTheTicketsFault = error instanceof SetupError || error instanceof CapReached;
      // The first error is the one to report. If this fails too, the lease expires and the reservation stays spent.
      await this.release(isNotTheTicketsFault).catch(() => {});
      throw error;
    } finally {
      clearInterval(timer);
    }
  }

  saveCandidate(candidate: Candidate): Promise<void> {
    const saving = this.update(
      { type: "renew", ...this.held, saved: "candidate" },
      candidateFile.write(this.held.ticket, candidate),
    );
    return orIntoLog(saving, candidate, this.log);
  }

  /** Keeps finished work beside the state, if the ticket is still ours. */
  saveBeside(files: SideFiles): Promise<void> {
    return this.update({ type: "renew", ...this.held }, files);
  }

  /** Also the check, before anything is published, that the ticket is still ours. */
  async saveOutcome(outcome: Outcome): Promise<void> {
    const saving = Promise.all([this.store.apply([this.meter.settlement()]), this.writeOutcome(outcome)]);
    await orIntoLog(saving, outcome, this.log);
    this.attempting = false;
  }

  finish(ending: Omit<Extract<TicketEvent, { type: "finish" }>, "type" | "ticket" | "holder">): Promise<void> {
    return this.update({ type: "finish", ...this.held, ...ending });
  }

  protected get log(): Log {
    return prefixed(this.workshop.project.log, `[${this.held.ticket}]`);
  }

  protected writeOutcome(outcome: Outcome): Promise<void> {
    return this.update({ type: "renew", ...this.held, saved: "outcome" }, outcomeFile.write(this.held.ticket, outcome));
  }

  protected claim(deliverOnly: boolean): StateEvent {
    return { type: "claim", ...this.held, caps: this.workshop.project.config.caps, deliverOnly };
  }

  protected giveBack(refundAttempt: boolean): StateEvent {
    return { type: "release", ...this.held, refundAttempt };
  }

  /** Two updates, since the spend must be settled even when the lease is lost. */
  private release(refund: boolean): Promise<unknown> {
    return Promise.all([
      this.store.apply([this.meter.settlement()]),
      this.store.apply([this.giveBack(refund && this.attempting)]),
    ]);
  }

  protected async update(event: StateEvent, files?: SideFiles): Promise<void> {
    if (await this.store.apply([event], files)) throw new LeaseLost();
  }
}
