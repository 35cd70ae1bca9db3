import type { Range } from "../../../code/spans.js";

/** A piece of a file that defines or changes a database. */
export interface Part extends Range {
  /** What it is, for the message: "a Django model". */
  readonly what: string;
  /** Equal for two versions that differ only in layout or comments. */
  readonly key: string;
  readonly sql?: string;
}
