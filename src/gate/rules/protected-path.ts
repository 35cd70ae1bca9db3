import { pathsOf } from "../difference.js";
import { matcherOf } from "../globs.js";
import type { Rule } from "../rule.js";

// Any letter case, as some file systems ignore it; and the folders' own names, as a link there redirects them.
const ALWAYS_PROTECTED = /^(\.github\/workflows|\.aidev)(\/|$)|^\.github$/i;

export const protectedPathRule: Rule = {
  name: "protected-path",
  level: "agents",
  async check({ change, config }) {
    const isConfigured = await matcherOf(config["protected-paths"]);
    return change.files.flatMap((file) => {
      const touched = pathsOf(file).find((path) => ALWAYS_PROTECTED.test(path) || isConfigured(path));
      if (touched === undefined) return [];
      const message = `${touched} is protected. Leave it as it was, or have a maintainer make or review this change.`;
      return [{ file: file.path, line: 1, message }];
    });
  },
};
