import path from "node:path";
import { openProject, type Project } from "../project/project.js";
import type { Invocation } from "./command.js";
import type { ProjectOptions } from "./options.js";

export function projectFor(
  options: Partial<ProjectOptions> & { readonly "start-over"?: boolean },
  invocation: Invocation,
): Promise<Project> {
  return openProject({
    ...invocation,
    configFile: options.config && path.resolve(invocation.cwd, options.config),
    dryRun: options["dry-run"],
    startOver: options["start-over"],
    githubToken: options["github-token"],
    workflowToken: options["workflow-token"],
  });
}
