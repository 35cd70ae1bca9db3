/** The label that asks aidev to revise one of its PRs. */
export const REVISION_LABEL = "needs-revision";

/** One piece of feedback on a PR, from a trusted source and without hidden markup. */
export interface Remark {
  /** Changes with its text, so a thread that goes on is a new remark. */
  readonly id: string;
  readonly kind: "thread" | "requested-changes" | "comment" | "check";
  readonly text: string;
  /** Where the answer goes, and the place that the remark is about. */
  readonly thread?: { readonly id: string; readonly path: string; readonly line?: number };
  /** It is part of a review that requests changes. */
  readonly asksForChanges?: boolean;
  /** Its thread is resolved, or its author has approved since. */
  readonly isSettled?: boolean;
}

export function remarksText(remarks: readonly Remark[]): string {
  const place = ({ kind, thread }: Remark): string =>
    thread ? `On ${thread.path}${thread.line ? `:${thread.line}` : ""}: ` : kind === "check" ? "A check fails: " : "";
  return remarks.map((remark, index) => `Remark ${index + 1}. ${place(remark)}${remark.text}`).join("\n\n");
}
