import { posix } from "node:path";
import type { DataDocument } from "../../code/data-files.js";
import { LANGUAGES } from "../../code/languages.js";
import { isDocsPath } from "../../code/paths.js";
import type { Change, ChangedFile } from "../change.js";
import { addedLines } from "../difference.js";
import type { Rule, Violation } from "../rule.js";
import { counterparts, type Entry, entriesOf, isCollection, kindOf, readConfig } from "./structure/configs.js";
import { isProductPath } from "./structure/nearby.js";
import { listNames, wordsOf } from "./structure/wording.js";

const MIN_LOST = 3;
const MIN_TOTAL = 4;
/** The share that counts as most. People often swap one linter or CI job for several. */
const MOST = { usual: 0.5, tooling: 0.75 };
const TOOLING = /(^|\/)\.(?!env)/;
/** One section counts as the config when it is this large, loses this share, and is this share of the file. */
const SECTION = { entries: 5, lost: 0.8, ofFile: 0.25 };
/** Lists that are a program or a build matrix, which people rewrite freely. */
const SCRIPT_KEYS = /^(steps|matrix|(before_|after_)?script|commands?|args|run)$/;

/** Counted in single values. */
interface Loss {
  readonly total: number;
  readonly lost: number;
  /** The outermost entries that are gone. */
  readonly names: readonly string[];
}

/** Whether a name or value that left its place has turned up in another. */
type Moved = (text: string) => boolean;

export const configWipeRule: Rule = {
  name: "config-wipe",
  level: "error",
  async check({ change }): Promise<Violation[]> {
    const violations: Violation[] = [];
    for (const file of change.files) {
      if (!file.oldSource || (file.after && !file.newSource)) continue;
      const [before, after] = await Promise.all([
        readConfig(file.oldSource),
        file.newSource ? readConfig(file.newSource) : [],
      ]);
      if (!before || !after) continue;
      const several = before.length > 1 || after.length > 1;
      const valueIn = (documents: DataDocument[]): unknown =>
        several ? documents.map(({ value }) => value) : documents[0]?.value;
      const [old, now] = [valueIn(before), valueIn(after)];
      const share = TOOLING.test(file.path) ? MOST.tooling : MOST.usual;
      if (!findWipe(old, now, share, () => false)) continue;
      const wipe = findWipe(old, now, share, movesIn(change, file, old, now));
      if (!wipe || (!file.after && !(await isStillRead(change, file.path)))) continue;
      violations.push({
        file: file.path,
        line: (wipe.section && after[0]?.lineOf([wipe.section])) || 1,
        message:
          `The change drops most of ${wipe.section ? `\`${wipe.section}\`` : "this config"}: ` +
          `${wipe.lost} of its ${wipe.total} values, among them ${listNames(wipe.names)}. ` +
          "Restore the existing entries and add to them in the same format, instead of writing the file anew.",
      });
    }
    return violations;
  },
};

/** Deleting its file is how a tool is retired. It is a wipe only while code names the file, and no other has that name. */
async function isStillRead({ store, tree }: Change, file: string): Promise<boolean> {
  if (TOOLING.test(file)) return false;
  const project = await (await import("../../code/toolchain/project.js")).Project.open(store, tree);
  const name = posix.basename(file);
  if (project.endingWith(name).length > 0) return false;
  const quoted = `["'/]${name.replace(/[^\w-]/g, ".")}["']`;
  const patterns = LANGUAGES.flatMap(({ extensions }) => extensions.map((extension) => `*${extension}`));
  return (await project.grep(quoted, patterns)).some((match) => isProductPath(match.file));
}

function findWipe(
  before: unknown,
  after: unknown,
  share: number,
  moved: Moved,
): (Loss & { section?: string }) | undefined {
  const whole = lossIn(before, after, moved);
  if (whole.lost < MIN_LOST || (whole.lost === MIN_LOST && whole.names.length === 1)) return undefined;
  if (whole.total >= MIN_TOTAL && whole.lost > whole.total * share) return whole;
  if (kindOf(before) !== "mapping") return undefined;
  const sections = entriesOf(before);
  const successors = counterparts(sections, entriesOf(after), spelling);
  for (const [index, { name, value }] of sections.entries()) {
    const successor = successors[index];
    if (!successor || SCRIPT_KEYS.test(name) || entriesOf(value).length < SECTION.entries) continue;
    const loss = lossIn(value, successor.value, moved);
    if (loss.lost >= loss.total * SECTION.lost && loss.total >= whole.total * SECTION.ofFile) {
      return { ...loss, section: name };
    }
  }
  return undefined;
}

function lossIn(before: unknown, after: unknown, moved: Moved): Loss {
  const entries = entriesOf(before);
  const successors = successorsOf(entries, entriesOf(after));
  const kept = entries.filter((_, index) => successors[index]);
  const keptKinds = new Set(kept.map(({ value }) => kindOf(value)));
  const losses = entries.map((entry, index): Loss => {
    const successor = successors[index];
    if (!isCollection(entry.value) || SCRIPT_KEYS.test(entry.name)) {
      const lost = !successor && !hasMoved(entry, after !== undefined, moved);
      return { total: 1, lost: Number(lost), names: lost ? [entry.name] : [] };
    }
    // An entry that shrinks to a short form, such as a version in place of a table, is still there.
    if (successor?.value && !isCollection(successor.value)) return { total: 1, lost: 0, names: [] };
    const inner = lossIn(entry.value, successor?.value, moved);
    if (successor || inner.lost <= inner.total / 2) return inner;
    // One of a kind that goes while half of its siblings stay is an ordinary removal, however large it was.
    const ordinary = kept.length >= entries.length / 2 && keptKinds.has(kindOf(entry.value));
    if (ordinary) return { total: 1, lost: 1, names: [entry.name] };
    return Array.isArray(entry.value) ? inner : { ...inner, names: [entry.name] };
  });
  return {
    total: losses.reduce((sum, { total }) => sum + total, 0),
    lost: losses.reduce((sum, { lost }) => sum + lost, 0),
    names: losses.flatMap(({ names }) => names),
  };
}

/** Pairs entries by name; where their number is unchanged, also by place, if they were merely renamed. */
function successorsOf(before: readonly Entry[], after: readonly Entry[]): (Entry | undefined)[] {
  const named = counterparts(before, after, spelling);
  if (before.length !== after.length) return named;
  const taken = new Set(named);
  return before.map((entry, index) => {
    const other = after[index];
    return named[index] ?? (other && !taken.has(other) && isAlike(entry, other) ? other : undefined);
  });
}

/** Items of a list are alike by their names, and entries of a mapping by their values. */
function isAlike(one: Entry, other: Entry): boolean {
  const isItem = typeof one.step === "number";
  const wordsIn = ({ name, value }: Entry): string[] => (isItem ? [name] : leavesOf(value)).flatMap(wordsOf);
  const [words, others] = [wordsIn(one), new Set(wordsIn(other))];
  return words.filter((word) => others.has(word)).length >= words.length * (isItem ? 0.5 : 0.75);
}

/** Where the parent is gone too, only a text's value shows a move: any new sibling would have the same keys. */
function hasMoved({ name, value }: Entry, parentStays: boolean, moved: Moved): boolean {
  if (typeof value !== "string" || spelling(value) === "") return moved(name);
  return moved(value) || (parentStays && moved(name));
}

/** Something has moved if the file holds it as often as before, or another changed file has gained it. */
function movesIn(change: Change, file: ChangedFile, before: unknown, after: unknown): Moved {
  const balance = new Map<string, number>();
  for (const text of textsOf(before).map(spelling)) balance.set(text, (balance.get(text) ?? 0) - 1);
  for (const text of textsOf(after).map(spelling)) balance.set(text, (balance.get(text) ?? 0) + 1);
  const gained = new Set(
    change.files
      .filter((other) => other !== file && isProductPath(other.path) && !isDocsPath(other.path))
      .flatMap(addedLines)
      .flatMap(({ text }) => wordsOf(text)),
  );
  return (text) => {
    const words = wordsOf(text);
    return (balance.get(spelling(text)) ?? -1) >= 0 || (words.length > 0 && words.every((word) => gained.has(word)));
  };
}

function leavesOf(value: unknown): string[] {
  return isCollection(value) ? entriesOf(value).flatMap((entry) => leavesOf(entry.value)) : [String(value)];
}

function textsOf(value: unknown): string[] {
  if (!isCollection(value)) return [String(value)];
  return entriesOf(value).flatMap((entry) => [...(Array.isArray(value) ? [] : [entry.name]), ...textsOf(entry.value)]);
}

/** The same for a name in another style, or with another version. */
function spelling(name: string): string {
  return name.toLowerCase().replace(/(?<!\p{L})v?\d+|[^\p{L}\d]/gu, "");
}
