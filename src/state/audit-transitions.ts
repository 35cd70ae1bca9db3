import { NO_SPEND } from "../domain/spend.js";
import { type AuditEvent, LEASE_MS, type Refusal } from "./events.js";
import { type FindingRecord, isHeld, type State, utcDay } from "./state.js";

export function auditTransition(state: State, event: AuditEvent, now: number): State | Refusal {
  if (event.type === "cover") {
    const entries = Object.entries({ ...state.coverage, ...event.digests });
    return {
      ...state,
      coverage: Object.fromEntries(entries.filter((entry): entry is [string, string] => entry[1] !== null)),
    };
  }

  const fingerprint = event.type === "suspect" ? event.finding.fingerprint : event.fingerprint;
  const record = state.findings[fingerprint];
  const withRecord = (next: FindingRecord): State => ({
    ...state,
    findings: { ...state.findings, [fingerprint]: next },
  });
  if (event.type === "suspect") {
    const { title, file, line, severity, priority } = event.finding;
    return record ? state : withRecord({ status: "suspected", title, file, line, severity, priority });
  }
  if (!record) return "conflict";

  switch (event.type) {
    case "triage":
      return event.from.includes(record.status) && !isHeld(record.lease, now)
        ? withRecord({ ...record, status: event.to })
        : "conflict";
    case "forget": {
      if (record.status === "filed" || record.status === "dismissed" || record.lease) return "conflict";
      const { [fingerprint]: _, ...findings } = state.findings;
      // Should the code come back, as on another branch, its file must be read again.
      const { [record.file]: _digest, ...coverage } = state.coverage;
      return { ...state, findings, coverage };
    }
    case "intend-filing": {
      if (record.status !== "confirmed" || isHeld(record.lease, now)) return "conflict";
      const run = state.runs[event.run] ?? { day: utcDay(now), spend: NO_SPEND, filed: 0 };
      if (run.filed >= event.limit) return "new-tickets";
      return {
        ...withRecord({ ...record, lease: { holder: event.holder, expires: now + LEASE_MS } }),
        runs: { ...state.runs, [event.run]: { ...run, filed: run.filed + 1 } },
      };
    }
    case "filed":
      return withRecord({ ...record, status: "filed", ticket: event.ticket, lease: undefined });
  }
}
