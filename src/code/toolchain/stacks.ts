import { cargo, go, gradle, maven } from "./compiled.js";
import { node } from "./node.js";
import type { Project } from "./project.js";
import { python } from "./python.js";
import type { Stack } from "./stack.js";
import { isTestSupport, pathArguments } from "./test-files.js";

/** Adding a toolchain takes an entry here. A command belongs to the first stack that recognises it. */
export const STACKS: readonly Stack[] = [go, cargo, maven, gradle, python, node];

/** What stands for `{files}` in a `test-files` command. Empty when none of the files is a runnable test. */
export async function selectTests(template: string, files: readonly string[], project: Project): Promise<string> {
  const present = files.filter((file) => project.has(file));
  const stack = STACKS.find(({ command }) => command.test(template));
  return stack
    ? stack.select(present, template, project)
    : pathArguments(present.filter((file) => !isTestSupport(file)));
}
