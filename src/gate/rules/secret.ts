import { addedLines } from "../difference.js";
import type { Rule, Violation } from "../rule.js";
import { credentialsIn } from "./secret/credentials.js";

const MAX_PER_FILE = 20;

export const secretRule: Rule = {
  name: "secret",
  level: "error",
  async check({ change }) {
    const found: Violation[] = [];
    for (const file of change.files) {
      const source = file.newSource;
      if (!source) continue;
      const reported = new Set<number>();
      for (const { kind, value, index } of credentialsIn(source, addedLines(file))) {
        const line = source.lineAt(index);
        if (reported.has(line) || change.files.some(({ oldSource }) => oldSource?.text.includes(value))) continue;
        reported.add(line);
        const message = `This looks like ${kind}. Remove it and read it from the environment or a secret store; if it is real, revoke it.`;
        found.push({ file: file.path, line, message });
        if (reported.size === MAX_PER_FILE) break;
      }
    }
    return found;
  },
};
