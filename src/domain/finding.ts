export const SEVERITIES = ["critical", "high", "medium", "low"] as const;
export type Severity = (typeof SEVERITIES)[number];

export const PRIORITIES = ["P0", "P1", "P2", "P3"] as const;
export type Priority = (typeof PRIORITIES)[number];

/** A suspected bug whose place aidev has verified. */
export interface Finding {
  /** Of the place, not of the wording. */
  readonly fingerprint: string;
  readonly title: string;
  readonly file: string;
  readonly line: number;
  /** The text of that line. */
  readonly quote: string;
  readonly scenario: string;
  readonly severity: Severity;
  readonly priority: Priority;
  readonly security: boolean;
}
