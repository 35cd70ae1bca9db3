import { exceeds, NO_SPEND, type Spend, spendBeyond, sumSpend } from "../domain/spend.js";
import type { Account, Refusal, SpendEvent } from "./events.js";
import { type State, utcDay } from "./state.js";

const DAY_MS = 24 * 60 * 60_000;
/** GitHub ends a workflow run after 35 days, so an older run can spend no more. */
const RUN_DAYS_KEPT = 36;
const DAYS_KEPT = 400;

export function spendTransition(state: State, event: SpendEvent): State | Refusal {
  const { account } = event;
  if (event.type === "settle") return charge(state, account, spendBeyond(event.used, event.reserved));

  const charged = charge(state, account, event.amount);
  const totals = {
    day: charged.days[account.day],
    run: charged.runs[account.run]?.spend,
    ticket: account.ticket === undefined ? undefined : charged.tickets[account.ticket]?.spend,
  };
  const passed = (["ticket", "day", "run"] as const).find((scope) =>
    exceeds(totals[scope] ?? NO_SPEND, event.caps[scope]),
  );
  return passed ?? charged;
}

function charge(state: State, { run, day, ticket }: Account, amount: Spend): State {
  const plus = (spend: Spend | undefined): Spend => sumSpend([spend ?? NO_SPEND, amount]);
  const record = ticket === undefined ? undefined : state.tickets[ticket];
  const since = (days: number): string => utcDay(Date.parse(day) - days * DAY_MS);
  const [firstDay, firstRunDay] = [since(DAYS_KEPT), since(RUN_DAYS_KEPT)];
  return {
    ...state,
    total: plus(state.total),
    days: {
      ...Object.fromEntries(Object.entries(state.days).filter(([date]) => date >= firstDay)),
      [day]: plus(state.days[day]),
    },
    runs: {
      ...Object.fromEntries(Object.entries(state.runs).filter(([, past]) => past.day >= firstRunDay)),
      [run]: { day, filed: state.runs[run]?.filed ?? 0, spend: plus(state.runs[run]?.spend) },
    },
    tickets:
      ticket && record ? { ...state.tickets, [ticket]: { ...record, spend: plus(record.spend) } } : state.tickets,
  };
}
