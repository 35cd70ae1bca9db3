import type { Caps } from "../config/schema.js";
import {
  type Budget,
  CapReached,
  exceeds,
  type Hold,
  NO_SPEND,
  type Spend,
  spendBeyond,
  sumSpend,
} from "../domain/spend.js";
import type { Account, Refusal, SpendEvent, StateEvent } from "./events.js";
import { utcDay } from "./state.js";
import type { StateStore } from "./store.js";

/** A reservation is this share of the tightest cap: enough for a stage, and all that a crash can waste. */
const SLICE = 1 / 4;

/** The budget of one task that makes one request at a time. No task may spend more than a ticket may. */
export class Meter implements Budget {
  private account: Account;
  private reserved = NO_SPEND;
  private used = NO_SPEND;
  private settled = NO_SPEND;
  private readonly slice: Spend;

  constructor(
    private readonly store: StateStore,
    private readonly caps: Caps,
    owner: Omit<Account, "day">,
  ) {
    this.account = { ...owner, day: utcDay(Date.now()) };
    const limits = [caps.ticket, caps.run, caps.day];
    this.slice = {
      tokens: Math.max(1, Math.floor(SLICE * Math.min(...limits.map((cap) => cap.tokens)))),
      usd: SLICE * Math.min(...limits.map((cap) => cap.usd)),
      unpricedTokens: 0,
    };
  }

  /** What settling now would add to the ledgers; negative while part of the reservation is unused. */
  get unsettled(): Spend {
    return spendBeyond(this.used, this.reserved);
  }

  private get spent(): Spend {
    return sumSpend([this.settled, this.used]);
  }

  /** Makes the first reservation in the same update as `events`, so that neither happens without the other. */
  openWith(...events: readonly StateEvent[]): Promise<Refusal | undefined> {
    return this.reserve(this.slice, events);
  }

  async authorise(worstCase: Spend): Promise<Hold> {
    if (exceeds(sumSpend([this.spent, worstCase]), this.caps.ticket)) throw new CapReached("ticket");
    const today = utcDay(Date.now());
    if (today !== this.account.day) {
      await this.store.apply([this.settlement()]);
      this.account = { ...this.account, day: today };
    }
    const lacking = spendBeyond(sumSpend([this.used, worstCase]), this.reserved);
    if (exceeds(lacking, NO_SPEND)) {
      const refusal =
        (await this.reserve(atLeast(lacking, this.slice))) && (await this.reserve(atLeast(lacking, NO_SPEND)));
      if (refusal) throw new CapReached(refusal === "day" || refusal === "run" ? refusal : "ticket");
    }
    this.used = sumSpend([this.used, worstCase]);
    return {
      settle: (actual) => {
        this.used = sumSpend([this.used, spendBeyond(actual, worstCase)]);
      },
    };
  }

  /** The event that gives back what was reserved and not used. The caller applies it, once. */
  settlement(): SpendEvent {
    const event = { type: "settle", account: this.account, reserved: this.reserved, used: this.used } as const;
    this.settled = this.spent;
    this.reserved = this.used = NO_SPEND;
    return event;
  }

  private async reserve(amount: Spend, events: readonly StateEvent[] = []): Promise<Refusal | undefined> {
    const refusal = await this.store.apply([
      ...events,
      { type: "reserve", account: this.account, amount, caps: this.caps },
    ]);
    if (!refusal) this.reserved = sumSpend([this.reserved, amount]);
    return refusal;
  }
}

function atLeast(amount: Spend, floor: Spend): Spend {
  return { tokens: Math.max(amount.tokens, floor.tokens), usd: Math.max(amount.usd, floor.usd), unpricedTokens: 0 };
}
