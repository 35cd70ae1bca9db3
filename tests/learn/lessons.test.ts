import fc from "fast-check";
import { expect, test } from "vitest";
import { editLessons, splitLessons } from "../../src/agent/lesson-lines.js";
import { type Lesson, lineOf, partsOf, ruleOf } from "../../src/domain/lesson.js";
import { withLesson } from "../../src/learn/book.js";
import { teaching } from "../support/learning.js";
import { textOf } from "../support/model-server.js";
import { commitFiles, git } from "../support/repository.js";
import { scenario } from "../support/scenario.js";
import { APPROVE, FIX_WITH_TEST, TASK } from "../support/script.js";

const lesson = (more: Partial<Lesson>): Lesson => ({
  ...{ id: "a1", role: "engineer", avoid: "open files by hand", instead: "call the loader", paths: ["src"] },
  ...{ date: "2027-01-04", source: "review on ticket 1", times: 1, status: "live", ...more },
});

test("of 1,000 lessons a prompt holds at most 2 KB, the relevant one first and none whose code is gone", async () => {
  const all = Array.from({ length: 998 }, (_, n) =>
    lesson({ id: `n${n}`, avoid: `call gadget${n} twice in the café`, paths: [n % 2 ? "src" : "test"] }),
  );
  all.splice(250, 0, lesson({ id: "gone", avoid: "let mean give 2, not 3", symbol: "vanished", anchoredIn: "main" }));
  all.splice(750, 0, lesson({ id: "apt", avoid: "round what mean gives", paths: ["src/stats.js"] }));
  const merged = editLessons(Buffer.from("Our own rule.\n"), all.slice(0, 500).map(lineOf), []);
  const { root, aidev, model } = await scenario(
    { engineer: [FIX_WITH_TEST], evaluator: [APPROVE], teacher: teaching() },
    { files: { ".aidev/roles/engineer.md": merged } },
  );
  await aidev("ticket", { verb: "add", subject: TASK });
  git(root, "checkout", "-q", "aidev/state");
  commitFiles(root, { ".aidev/lessons.json": JSON.stringify(all.slice(500)) });
  git(root, "checkout", "-q", "main");
  await aidev("resolve");
  await aidev("ticket", { verb: "dismiss", subject: "1", reason: "It rounds the mean." });
  await aidev("learn");

  const [engineer, evaluator, teacher] = model.requests.map(
    ({ system, messages }) => `${textOf(system)}\n${textOf(messages[0].content)}`,
  );
  const [block] = /<lessons>.*<\/lessons>/s.exec(engineer);
  const [, known] = teacher.split("Known lessons:");
  for (const shown of [block, known]) expect(Buffer.byteLength(shown)).toSatisfy((size) => size > 1800 && size <= 2000);
  expect(block.split("\n")[2]).toBe("- In src/stats.js: Do not round what mean gives. Instead: call the loader.");
  expect(block).not.toContain("let mean");
  expect(engineer).toContain("Our own rule.");
  expect(engineer.replace(block, "") + evaluator + teacher.replace(known, "")).not.toContain("gadget");
});

test("a rewording merges with its lesson; its opposite, and the same words for another role, do not", () => {
  const known = lesson({});
  const times = (more, same = undefined) =>
    withLesson([known], [], { lesson: lesson({ id: "b2", ...more }), same }).map((it) => it.times);
  expect(times({ avoid: "Open files by hand!" })).toEqual([2]);
  expect(times({ avoid: "bypass the loader" }, "a1")).toEqual([2]);
  expect(times({ avoid: known.instead, instead: known.avoid })).toEqual([1, 1]);
  expect(times({ role: "qa" }, "a1")).toEqual([1, 1]);
});

test("lessons written into any role file read back, and leave its own text alone", () => {
  const words = fc.stringMatching(/^[\wé`(;),.*-]{1,8}( [\wé`(;),.*-]{1,8}){0,5}$/);
  const path = fc.stringMatching(/^[\w*/.()[\]]{1,12}$/);
  const fields = fc.record({ avoid: words, instead: words, paths: fc.array(path, { minLength: 1 }), symbol: path });
  const ownLine = fc.constantFrom("# Rules", "- An item", "  that goes on.", "", "Prose, café.", "## Anti-patterns");
  const property = fc.property(
    fc.array(ownLine, { maxLength: 6 }),
    fc.constantFrom("\n", "\r\n"),
    fc.array(fields, { minLength: 1, maxLength: 4 }),
    (lines, end, drafts) => {
      const lessons = drafts.map((draft, n) => lesson({ ...draft, id: `n${n}`, anchoredIn: "main" }));
      const own = lines.join(end);
      const written = lessons.reduce((file: Buffer, it) => editLessons(file, [lineOf(it)], []), Buffer.from(own));
      expect(written.toString().startsWith(own)).toBe(true);
      expect(splitLessons(written.toString()).lessons.map(partsOf)).toEqual(
        lessons.map((it) => ({ rule: ruleOf(it), paths: it.paths, symbol: it.symbol })),
      );
      const emptied = editLessons(
        written,
        [],
        lessons.map(({ id }) => id),
      ).toString();
      expect(emptied.slice(own.length).trim()).toMatch(/^(## Anti-patterns)?$/);
      expect(emptied.startsWith(own)).toBe(true);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});
