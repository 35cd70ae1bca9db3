import type { Project } from "../project/project.js";
import type { Start as BranchStart, RollingPullRequest } from "../project/rolling.js";
import { digest } from "../system/digest.js";
import { type ConfigFile, readConfigFile } from "./config-file.js";
import { Instructions } from "./instructions.js";

/** What the next commit builds on, with its two files. */
export interface Start extends BranchStart {
  readonly instructions: Instructions;
  readonly config: ConfigFile;
  readonly baseConfig: ConfigFile;
}

export async function findStart(
  { objects, base }: Project,
  rolling: RollingPullRequest,
  branch: string,
): Promise<Start> {
  const read = async (commit: string): Promise<Pick<Start, "instructions" | "config">> => ({
    instructions: await Instructions.read(objects, commit),
    config: await readConfigFile(objects, commit),
  });
  const onBase = await read(base.commit);
  const baseFiles = digest(onBase.instructions.content.toString("base64"), onBase.config.content?.toString("base64"));
  const start = await rolling.findStart(branch, baseFiles);
  return { ...start, ...(start.commit === base.commit ? onBase : await read(start.commit)), baseConfig: onBase.config };
}
