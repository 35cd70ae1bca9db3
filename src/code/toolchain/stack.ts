import type { Checks } from "../../config/schema.js";
import type { Installed, Project } from "./project.js";

/** What differs between toolchains. */
export interface Stack {
  /** Files at the root of which any one declares the stack. */
  readonly manifests: readonly string[];
  /** The paths of its source files. */
  readonly sources: RegExp;
  /** True where sources can be tested without any manifest. */
  readonly runsBare?: boolean;
  /** Matches a command that runs one of its test runners. */
  readonly command: RegExp;
  detect(project: Project, installed: Installed): Promise<Checks>;
  /** What stands for `{files}` in `template`, quoted for the shell. Empty when no file is a runnable test. */
  select(files: readonly string[], template: string, project: Project): Promise<string>;
}
