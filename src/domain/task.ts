/** What a feature adds to the naming contract, in that file's own form. */
export interface Names {
  readonly endpoints?: readonly {
    readonly path: string;
    readonly method: string;
    readonly auth?: string | boolean;
    readonly request_fields?: readonly string[];
    readonly response_fields?: readonly string[];
  }[];
  readonly enums?: Readonly<Record<string, readonly string[]>>;
  readonly service_signatures?: readonly { readonly fn: string; readonly args?: readonly string[] }[];
}

/** The sections of a task that its planner writes. aidev adds the metadata and the change log. */
export interface Task {
  readonly context: string;
  readonly objective: string;
  /** Paths or globs of what may change, besides tests. */
  readonly scope: readonly string[];
  readonly constraints: readonly string[];
  readonly options: readonly string[];
  readonly decision: string;
  readonly plan: readonly string[];
  readonly risks: readonly string[];
  readonly dependencies: readonly string[];
  readonly done: readonly string[];
  readonly questions: readonly string[];
}

export interface Plan {
  readonly design: string;
  readonly contract?: Names;
  readonly task: Task;
  /** As `role (model)`. */
  readonly author: string;
}

export interface Edit {
  readonly path: string;
  /** Empty for a new file. */
  readonly find: string;
  readonly replace: string;
}

/** The work spelled out for an engineer who cannot find the way alone. */
export interface Prescription {
  readonly edits: readonly Edit[];
  readonly forbidden: readonly string[];
  readonly author: string;
  /** By path, the blob that the edits make. */
  readonly results: Readonly<Record<string, string>>;
}

/** A task as it stands. A fix that was never planned has a prescription alone. */
export interface Orders {
  readonly plan?: Plan;
  readonly prescription?: Prescription;
  /** Why each version was written, oldest first. */
  readonly changeLog: readonly string[];
}
