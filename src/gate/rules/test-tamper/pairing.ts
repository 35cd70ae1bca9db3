import { type Test, wordsOf } from "./tests.js";

/** The share of a test's words that must live on in another for that to be its successor. */
const SUCCESSOR_OVERLAP = 0.6;
const MERGED_OVERLAP = 0.75;
const MAX_COMPARISONS = 250_000;
const TABLE = /parametrize|Parameterized|\.each\b|\bfor\b|forEach|InlineData|TestCase|[dD]ataProvider|#\[case/;

/** From surest to least sure. */
const IDENTITIES: readonly ((test: Test) => string)[] = [
  ({ file, fullName, body }) => `${file}\0${fullName}\0${body}`,
  ({ file, fullName }) => `${file}\0${fullName}`,
  ({ body }) => body.replace(/\s+/g, ""),
  ({ name }) => name.toLowerCase().replace(/^test|[\W_]/g, ""),
];

/** Follows each old test to what it became: itself, or a renamed, moved, rewritten or merged test. */
export function pairTests(before: readonly Test[], after: readonly Test[]): { pairs: [Test, Test][]; lost: Test[] } {
  const pairs: [Test, Test][] = [];
  const free = new Set(after);
  let lost = [...before];
  const pairBy = (find: (old: Test) => Test | undefined): void => {
    lost = lost.filter((old) => {
      const test = find(old);
      if (!test) return true;
      free.delete(test);
      pairs.push([old, test]);
      return false;
    });
  };

  for (const identify of IDENTITIES) {
    const candidates = new Map<string, Test[]>();
    for (const test of [...free].reverse()) {
      const key = identify(test);
      if (!candidates.get(key)?.push(test)) candidates.set(key, [test]);
    }
    pairBy((old) => candidates.get(identify(old))?.pop());
  }
  // A test that had an exact twin may go.
  const twinOf = ({ file, body, text, name }: Test): string =>
    `${file}\0${(TABLE.test(text) ? text.replace(name, "") : body).replace(/[\s;]+/g, "")}`;
  const running = new Set(after.filter(({ skips }) => skips.length === 0).map(twinOf));
  lost = lost.filter((old) => !running.has(twinOf(old)));
  if (lost.length === 0) return { pairs, lost };

  const oldTexts = new Set(before.map(({ text }) => text));
  const written = after.filter(({ text }) => !oldTexts.has(text));
  if (lost.length * written.length > MAX_COMPARISONS) return { pairs, lost };
  const vocabulary = new Map(written.map((test) => [test, new Set(wordsOf(test.text))]));
  const closest = (old: Test, candidates: readonly Test[], least: number): Test | undefined => {
    const words = [...new Set(wordsOf(old.body))];
    const overlap = (test: Test): number =>
      words.filter((word) => vocabulary.get(test)?.has(word)).length / words.length;
    const scored = candidates.map((test) => ({ test, score: overlap(test) })).filter(({ score }) => score >= least);
    return scored.sort((a, b) => b.score - a.score)[0]?.test;
  };
  const tables = written.filter(({ text }) => TABLE.test(text));
  pairBy(
    (old) =>
      closest(old, [...free], SUCCESSOR_OVERLAP) ?? closest(old, tables, MERGED_OVERLAP) ?? closest(old, written, 1),
  );
  return { pairs, lost };
}
