import { describe, expect, it } from "vitest";
import { outcomes, projectWith } from "./harness.js";

/** Runs `test` beside a file `sample` that holds what a runner once wrote. */
async function replay(sample: string, test = "cat sample", chosen?: string[]) {
  const files = { sample, "test/a.js": "", "test/b.js": "", "src/test/java/a/LTest.java": "" };
  return (await projectWith(files, { test })).run(chosen);
}

const TAPE = `TAP version 13
# one # 1
ok 1 should be truthy
not ok 2 should be strictly equal
  ---
    operator: equal
    expected: 2
    actual:   1
  ...
# SKIP later
# ok
ok 3 should be truthy
# one # 1
ok 4 should be truthy

1..4
# tests 4
# pass  3
# fail  1
`;

const TAP = `TAP version 14
# Subtest: test/a.js
    ok 1 - should be equal
    # Subtest: one \\# 1
        not ok 1 - should be equal
          ---
          source: |
            ok 7 - quoted
          ...
        1..1
    not ok 2 - one \\# 1 # time=38.036ms
    
    ok 3 - later # SKIP
    ok 4 - buffered # time=0.809ms {
        ok 1 - should be equal
        1..1
    }
    1..4
not ok 1 - test/a.js # time=54.615ms
  ---
  exitCode: 1
  ...
Error: Cannot find module 'absent' {
  code: 'MODULE_NOT_FOUND'
}
# Subtest: test/b.js
    1..0 # no tests found
not ok 2 - test/b.js # time=109.703ms
  ---
  exitCode: 1
  ...

1..2
`;

const AVA = `TAP version 13
ok 1 - a › later # SKIP
ok 2 - a › works
not ok 3 - a › import
  ---
    details:
      'Error thrown in test:': |-
        Error {
          message: \`Cannot find module 'absent'␊
  ...

1..3
# tests 3
# pass 1
`;

describe("TAP", () => {
  it.each([
    ["tape", TAPE, { "one # 1": "failed", later: "skipped", ok: "passed" }],
    ["tape with CRLF", TAPE.replaceAll("\n", "\r\n"), { "one # 1": "failed", later: "skipped", ok: "passed" }],
    [
      "tap",
      TAP,
      {
        "test/a.js": "failed",
        "test/a.js > one # 1": "failed",
        "test/a.js > later": "skipped",
        "test/a.js > buffered": "passed",
      },
    ],
    ["ava", AVA, { later: "skipped", works: "passed", import: "not red" }],
    ["a plain script", "1..3\nok 1 a\nnot ok 2 b\nnot ok 3 c # TODO\n", { a: "passed", b: "failed", c: "skipped" }],
    ["a missing plan", "TAP version 13\nok 1 a\n", undefined],
    ["too few points", "1..2\nok 1 a\n", undefined],
    ["a bail-out", "1..1\nok 1 a\nBail out!\n", undefined],
    ["a flood", TAPE.replace("# ok", "[9000 bytes of output left out]"), undefined],
    ["prose", "ok, all tests pass\n", undefined],
  ])("reads %s", async (_name, sample, expected) => {
    expect(outcomes(await replay(sample))).toEqual(expected);
  });

  it("names a file that tap could not load", async () => {
    expect((await replay(TAP)).loadErrors).toEqual(["test/b.js"]);
  });

  it("charges an exception to the tape test that was running", async () => {
    const crash = "TAP version 13\n# a\nok 1 x\n# b\nok 2 x\nTypeError: boom\n    at f (lib.js:1:1)\n";
    expect(outcomes(await replay(crash, undefined, ["test/a.js"]))).toEqual({ a: "passed", b: "failed" });
    expect((await replay(crash)).tests).toBeUndefined();
  });
});

describe("JUnit XML", () => {
  const GRADLE = `\uFEFF<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="a.LTest" tests="3" skipped="1" failures="1" errors="0">
  <properties/>
  <testcase name="[1] 1 &lt; 2" classname="a.LTest" time="0.02"/>
  <testcase name="later()" classname="a.LTest" time="0.0"><skipped/></testcase>
  <testcase name="bug()" classname="a.LTest" time="0.003">
    <failure message="x" type="java.lang.NullPointerException">java.lang.NullPointerException: x</failure>
  </testcase>
  <system-out><![CDATA[]]></system-out>
</testsuite>`;

  it("reads a report that the command leaves", async () => {
    const run = await replay(GRADLE, "mkdir -p build/test-results && cp sample build/test-results/TEST-a.xml");
    expect(outcomes(run)).toEqual({
      "a.LTest > [1] 1 < 2": "passed",
      "a.LTest > later()": "skipped",
      "a.LTest > bug()": "failed",
    });
    expect(run.tests?.[0]?.file).toBe("src/test/java/a/LTest.java");
  });

  it.each([
    ["a link", "ln -s sample junit.xml"],
    ["a pipe", "mkfifo junit.xml"],
    ["cut off", "head -c 300 sample > junit.xml"],
    ["older than the run", "cp sample junit.xml && touch -t 202001010000 junit.xml"],
    ["too large", "cp sample junit.xml && truncate -s 65M junit.xml"],
    ["full of entities", "(echo '<!DOCTYPE a [<!ENTITY b \"c\">]>'; tail -n +2 sample) > junit.xml"],
  ])("has no results from a report that is %s", async (_name, test) => {
    expect((await replay(GRADLE, test)).tests).toBeUndefined();
  });
});

describe("Jest's JSON", () => {
  const assertionResults = [
    { ancestorTitles: ["s"], title: "bug", status: "failed", failureMessages: ["TypeError: x"] },
    { ancestorTitles: ["s"], title: "later", status: "pending", failureMessages: [] },
  ];
  const sample = JSON.stringify({
    wasInterrupted: false,
    testResults: [
      { name: "test/a.js", status: "failed", assertionResults },
      { name: "test/b.js", status: "failed", assertionResults: [] },
    ],
  });
  /** A program called jest that does `write` with the path that it is given for its report. */
  const jest = (write: string) =>
    `echo 'const fs = require("fs"), file = process.argv.at(-1).split("=")[1]; ${write}' > jest && node jest`;

  it("is read from the file that the hook asks for", async () => {
    const run = await replay(sample, jest('fs.copyFileSync("sample", file)'));
    expect(outcomes(run)).toEqual({ "test/a.js > s > bug": "failed", "test/a.js > s > later": "skipped" });
    expect(run.loadErrors).toEqual(["test/b.js"]);
  });

  it.each([
    ["is never written", ""],
    ["has another shape", 'fs.writeFileSync(file, "{}")'],
    ["is a link", 'fs.rmSync(file); fs.symlinkSync(process.cwd() + "/sample", file)'],
  ])("gives no results if it %s", async (_name, write) => {
    expect((await replay(sample, jest(write))).tests).toBeUndefined();
  });
});
