import type { LanguageName } from "../../../code/languages.js";

/** How a language's test frameworks declare, skip and check. */
export interface Conventions {
  /** Tests written as functions: their node types, and what the text up to the body matches, attributes included. */
  readonly functions?: { readonly types: readonly string[]; readonly head: RegExp };
  /** Tests and groups written as calls with a title: the node type, and what the call's text starts with. */
  readonly calls?: { readonly type: string; readonly test: RegExp; readonly group: RegExp };
  /** Classes and modules, whose marks apply to the tests inside. */
  readonly groups?: readonly string[];
  /** Skips a test or lets it fail, in the test itself or anywhere in its groups but in other tests. */
  readonly skip: RegExp;
  readonly focus?: RegExp;
}

const SCRIPT: Conventions = {
  calls: {
    type: "call_expression",
    test: /^(?:[xf]?it|x?test|specify|Deno\.test|t\.test)(?:\.(?!describe|step|before|after|use|extend|set)\w+){0,3}\s*[(`]/,
    group: /^(?:[xf]?describe|x?context|suite|test\.describe)(?:\.\w+){0,3}\s*[(`]/,
  },
  skip: /\b(?:it|test|describe|context|suite|this|t|ctx)(?:\.\w+)?\.(?:skip|skipIf|runIf|todo|fixme|fails|failing)\b|\bx(?:it|test|describe|context)\b|\b(?:skip|todo):(?<=\(\s{1,300}, \{ ?\w+:)(?! false)|\bpending\(\)/g,
  focus: /^(?:[\w.]{1,40}\.only\b|fit\b|fdescribe\b)/,
};

export const CONVENTIONS: Record<LanguageName, Conventions> = {
  python: {
    functions: { types: ["function_definition"], head: /^(?![\s\S]*@[\w.]*fixture\b)[\s\S]*\bdef test/ },
    groups: ["class_definition"],
    skip: /\bmark\.(?:skip|skipif|xfail)\b|@(?:unittest\.)?(?:skip\w*|expectedFailure)\b|\bpytest\.(?:skip|xfail|importorskip)\(|\bskipTest\(|\bSkipTest\b|__test__ = False|\bclass (?!Test|\w*(?:Mixin|Base))(\w+):(?![\s\S]*\b\1\b)/g,
  },
  javascript: SCRIPT,
  typescript: SCRIPT,
  go: {
    functions: {
      types: ["function_declaration", "method_declaration"],
      head: /^func (?:\([^)]*\) )?(?:Test(?!Main\b)|Fuzz|Example)/,
    },
    calls: { type: "call_expression", test: /^[XPF]?It\(/, group: /^[XPF]?(?:Describe|Context)\(/ },
    skip: /\.Skip(?:f|Now)?\(|\b[XP](?:It|Describe|Context)\(|^\/\/go:build ignore\b/gm,
    focus: /^F(?:It|Describe|Context)\(/,
  },
  rust: {
    functions: { types: ["function_item"], head: /#\[(?:\w+::)*(?:test|rstest|test_case|\w+_test)\b/ },
    groups: ["mod_item"],
    skip: /#\[(?:ignore|should_panic)\b|#\[cfg_attr\(.{1,200}\bignore\b|#\[cfg\((?:any\(\)|false)\)/g,
  },
  java: {
    functions: { types: ["method_declaration"], head: /@(?:[\w.]+\.)?(?:\w*Test|TestFactory)\b|\bpublic void test/ },
    groups: ["class_declaration"],
    skip: /@(?:[\w.]+\.)?(?:Disabled\w*|Ignore|Enabled(?:If|On|For)\w*)\b|\benabled ?= ?false(?= ?[,)])|\bassume(?:True|False|That)\(/g,
  },
  ruby: {
    functions: { types: ["method"], head: /^def test_/ },
    calls: {
      type: "call",
      test: /^[xf]?(?:it|specify|scenario|example|test)[ (]/,
      group: /^(?:RSpec\.)?[xf]?(?:describe|context|feature)[ (]/,
    },
    groups: ["class"],
    skip: /(?<=^[ \t]{0,80}|[{;] ?)(?:skip|pending|omit|x(?:it|specify|scenario|example|describe|context))\b(?! ?=)|, (?::(?:skip|pending)\b|(?:skip|pending):)(?=.{0,200} do\b)/gm,
    focus: /^(?:f(?:it|describe|context)\b|.{1,200}, (?::focus\b|focus: true))/,
  },
  csharp: {
    functions: { types: ["method_declaration"], head: /[[,]\s*(?:\w*Fact|\w*Theory|Test|TestCase\w*|\w*TestMethod)\b/ },
    groups: ["class_declaration"],
    skip: /\bSkip ?=(?<=(?:Fact|Theory|Data)\([^()]{0,200})|[[,] ?(?:Ignore|Explicit)\b|\bAssert\.(?:Ignore|Inconclusive|Skip\w*|Pass)\(|\bSkip\.If/g,
  },
  php: {
    functions: { types: ["method_declaration"], head: /\bfunction test|#\[Test\]|@test\b/ },
    calls: { type: "function_call_expression", test: /^(?:it|test)\(/, group: /^describe\(/ },
    groups: ["class_declaration"],
    skip: /\bmarkTest(?:Skipped|Incomplete)\(|\)\s*->(?:skip|todo)\(/g,
  },
};

/** Anything that can fail a test, helpers with such names included. */
export const ASSERTION =
  /assert|expect(?!ed)|\.should|\bshould[ (]|\brefute|(?<!= ?)\b(?:verify|check|must|fail|panic)\w*!?[(<]|\.(?:must|wont)_|\braises?\b|\bwarns\b|\bthrows?\b|snapshot\w*\(|\brequire\.|\bt\.(?!Log|Skip|Parallel|Helper|Run|log|end|plan|skip)\w+\(|\bs?t\w?\.(?:ok|\w*[eE]qual)|\(t,|\(t\)|\.unwrap\w*\(|\?;|\b(?:get|find)(?:All)?By|\.Received\(|\bdone\b/i;

/** Assertions that hold whatever the code does, or that only put up with a deprecation. */
export const TAUTOLOGY =
  /\bassert[ !(]*(?:True|true|1)\)?(?=[ \t]*(?:[;,]|$))|\b(?:assert_?|Assert\.(?:Is)?|assert\.)(?:True|ok)\((?:t, )?true\)|\bexpect\((true|1)\)\.to(?:Be|Equal|\.equal| eq| be)\w*[ (]*\1?\)?|\bassert_?(?:Equals?|eq!)\((\w+), \2\)|\bassert (\w+) == \3$|\bwarns\(DeprecationWarning\)|(?<![.\w])expect\((?:[^(),]|\([^()]{0,200}\)){1,200}\)(?=;)/gim;

/** Ways in any language to keep a test's checks from counting: leaving at once, or swallowing their failure. */
export const EVASIONS: readonly (readonly [name: string, pattern: RegExp])[] = [
  ["return", /^[\s{]*(?:do\s+)?(?:if \(?true\)?:?\s+)?return(?:;|[ \t\r]*\n)/i],
  ["if false", /\bif \(?false\)?\s*[:{]/i],
  [
    "try",
    /\btry\b(?:(?!\bfail|\bexcept\b|\bcatch\b)[\s\S]){0,1000}?\b(?:assert|expect)(?:(?!\bfail|\bexcept\b|\bcatch\b)[\s\S]){0,1000}?\b(?:except(?: AssertionError| Exception)?:\s*pass\b|catch\s*(?:\((?:\w+|(?:AssertionError|Throwable) \w+)\)\s*)?\{\s*\})/i,
  ],
];
