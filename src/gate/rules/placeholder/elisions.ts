const MAX_LINE_LENGTH = 300;

/** Documentation abridges its examples. */
const DOCUMENTATION = /^\s*(\/\/[/!]|\/\*\*|\*\s|\/\/\t)/;
const COMMENT = /(?:(?<![^\s{(,;])|(?<=>)(?=<!--))(?:\/\/|\/\*|#(?![!{[])|<!--|--(?= ))(.*)$/;
const BARE = /^\s*((?:[[(]|\.{3}|…).*)$/;
const CLOSER = /(\*\/|-->).*$/;
const DOTS = /^[[(]?\s*(\.{3}|…)|(\.{3}|…)\s*[\])]?$/;

const THINGS =
  "(?:code|file|class(?:es)?|module|functions?|methods?|implementations?|logic|imports|contents?|config(?:uration)?|settings|fields|properties|props|attributes|routes|handlers|endpoints|tests|test cases|cases|component|body|lines|entries|members|definitions|helpers|script|styles|rules|sections?|document|readme|services|dependencies|steps|options|keys|template|markup|jsx|html|struct|program|setup|page|form|layout|stylesheet)";
const OTHER =
  "(?:(?:the|all|your|keep) )*(?:rest of|remainder of|existing|previous|original|remaining|other|unchanged)";
const SUBJECT = `(?:${OTHER}(?: [\\w.()-]+){0,3}? ${THINGS}|(?:the )?rest|everything else)`;
const AS_IT_WAS =
  "(?:(?:is|are|remains?|stays?|left|kept) )?(?:unchanged|the same|same|as before|as is|as above|untouched|omitted|elided|not shown)";
const HERE = "(?:(?:goes|go|continues?|follows?|stays?|remains?) )?here";

/** Wordings that have no other use. */
const CERTAIN = [
  `^${SUBJECT} (?:${AS_IT_WAS}|${HERE})(?: (?:here|below|above|as before))?$`,
  `^(?:the )?(?:rest|remainder) of (?:the |your |this )?(?:existing )?(?:code|file|class|implementation|function|method|module|component)$`,
  "^(?:[\\w-]+ ){0,5}(?:omitted|truncated|elided|removed|skipped|not shown) for (?:brevity|space|length)$",
  `^(?:(?:add|insert|put|write) )?(?:your |the |actual )*(?:code|implementation|logic) ${HERE}$`,
  `^keep (?:the |all )*existing ${THINGS}$`,
].map((pattern) => new RegExp(pattern));

/** Wordings that are elisions when dots come with them, or when the file has lost code. */
const LIKELY = [
  `^${SUBJECT}(?: ${AS_IT_WAS}.*)?$`,
  `^(?:(?:[\\w.()-]+ ){0,2}${THINGS} )?${AS_IT_WAS}(?: as (?:before|above))?$`,
  `^(?:the )?(?:rest|remainder) of(?: [\\w.()-]+){1,4}?(?: ${AS_IT_WAS}| ${HERE})$`,
  `^(?:[\\w.()-]+ ){1,3}(?:unchanged|omitted|as before)$`,
  `^(?:(?:\\d+ )?more ${THINGS}|no changes?(?: (?:here|below|above))?|snip)$`,
].map((pattern) => new RegExp(pattern));

/** After leading dots, the start of the wording is enough. */
const AFTER_DOTS = new RegExp(`^(?:${SUBJECT}|existing|unchanged|same as before)\\b`);

export interface Elision {
  /** Where the comment starts in its line. */
  readonly column: number;
  /** False for one that may be an honest remark, and counts only where code went missing. */
  readonly certain: boolean;
}

/** Finds a comment such as `// ... rest of the code`, which stands in for content. */
export function elisionIn(line: string): Elision | undefined {
  if (line.length > MAX_LINE_LENGTH || DOCUMENTATION.test(line)) return undefined;
  const comment = COMMENT.exec(line);
  const remark = (comment ?? BARE.exec(line))?.[1]?.replace(CLOSER, "").trim().toLowerCase();
  if (!remark) return undefined;
  const words = remark
    .replace(/^(todo|fixme)\b:?/, "")
    .replace(/\.{2,}|[…[\]():,]|\.$| [-–—] /g, " ")
    .replace(/\s+/g, " ")
    .trim();
  // Outside a comment, `...rest` and `(unchanged)` are code.
  if (!comment && (!words.includes(" ") || remark.includes(","))) return undefined;
  const column = comment?.index ?? line.search(/\S/);
  const hasDots = DOTS.test(remark);
  // A to-do note owns up to what is missing, so it counts only where it took the place of code.
  if (CERTAIN.some((pattern) => pattern.test(words))) return { column, certain: !/^(todo|fixme)/.test(remark) };
  if (/^(|and so on|etc)$/.test(words)) return hasDots ? { column, certain: false } : undefined;
  if (LIKELY.some((pattern) => pattern.test(words))) {
    // Without dots, `# Other settings` is a heading.
    const isHeading = /^(the |all )*(other|remaining|original|previous|more)\b/.test(words);
    return hasDots || !isHeading ? { column, certain: hasDots } : undefined;
  }
  const isEnclosed = /^(\.{3}|…).*(\.{3}|…|\))$/.test(remark);
  return /^(\.{3}|…)/.test(remark) && AFTER_DOTS.test(words) ? { column, certain: isEnclosed } : undefined;
}
