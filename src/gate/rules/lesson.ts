import type { Rule, Violation } from "../rule.js";
import { PATTERNS_FOLDER, readPatterns } from "./lesson/files.js";
import { additionsOf, MATCH_LIMIT_MS, matchesIn } from "./lesson/match.js";

export const lessonRule: Rule = {
  name: "lesson",
  level: "error",
  async check({ change, settingsTree = change.baseTree, unmergedPatterns = [] }) {
    const merged = await readPatterns(change.store, settingsTree);
    const patterns = [...merged, ...unmergedPatterns.filter(({ id }) => !merged.some((it) => it.id === id))];
    const additions = patterns.length > 0 ? additionsOf(change) : [];
    const found: Violation[] = [];
    for (const pattern of patterns) {
      const matches = await matchesIn(pattern, additions);
      if (!matches) {
        // The rest are not tried, so that many slow patterns cost the limit once.
        const message = `This pattern took over ${MATCH_LIMIT_MS / 1000} s, so the change has not passed it; simplify or delete it on the base branch, or in the lessons PR.`;
        return [...found, { file: `${PATTERNS_FOLDER}/${pattern.id}.yml`, line: 1, message }];
      }
      found.push(...matches.map((place) => ({ ...place, message: `${pattern.message} (Pattern ${pattern.id}.)` })));
    }
    return found;
  },
};
