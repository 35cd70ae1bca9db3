import { isTestPath } from "../../code/paths.js";
import type { TestResult } from "./results.js";

/** The start of a line on which a runner names the error that ended the test, as opposed to quoting one. */
const THROWN = String.raw`^[ \t]*(?:E +|# |not ok \d+ - |Uncaught |Caused by: |(?:error|message): ["'\x60]?)?(?:java\.lang\.)?`;

function thrown(pattern: string): RegExp {
  return new RegExp(`${THROWN}(?:${pattern})`, "m");
}

const CAUSES: readonly (readonly [reason: string, pattern: RegExp])[] = [
  [
    "it imports something that does not exist",
    thrown(
      String.raw`(?:\w*Error(?: \[\w+\])?: )?(?:Cannot find (?:module|package)|Failed to (?:resolve import|load url))` +
        String.raw`|SyntaxError: (?:The requested module|Named export)|Error \[ERR_(?:PACKAGE_PATH|UNKNOWN_FILE|REQUIRE_ESM)` +
        String.raw`|ModuleNotFoundError\b|ImportError\b|NoClassDefFoundError\b|ClassNotFoundException\b` +
        String.raw`|TypeError: \(0 ?, [\w$.]+\) is not a function`,
    ),
  ],
  [
    "it has a syntax error",
    // JSON.parse, RegExp, BigInt and parsers under test throw SyntaxError too, but not from a loader.
    /^[ \t]*\^+[ \t]*\n\s*(?:E +)?SyntaxError\b(?!.*JSON)|^(?:E +)?(?:IndentationError|TabError)\b|\bat (?:wrapSafe|compileSourceTextModule|internalCompileFunction|ModuleLoader\.moduleStrategy)\b|Transform failed with|Jest encountered an unexpected token/m,
  ],
  ["it does not compile", /\berror(?:\[E\d+\]| TS\d+):|Unresolved compilation problem|Couldn't compile the test/],
  [
    "it needs a tool that is not installed",
    /: command not found$|\bsh: \d+: \S+: not found$|\bspawn(?:Sync)? \S+ ENOENT\b|executable file not found in|Cannot run program "/m,
  ],
  [
    "it mocks a name that does not exist",
    thrown(
      String.raw`AttributeError: <module .*> (?:does not have the|has no) attribute|AttributeError: 'module' object at \S+ has no` +
        String.raw`|(?:\w*Error(?: \[\w+\])?: )?(?:Property \S+ does not exist in the provided object|The property \S+ is not defined on the` +
        "|The argument 'methodName' must be a method. Received undefined|Cannot (?:stub|spy on) non-existent property)",
    ),
  ],
  ["it asks for a fixture that does not exist", thrown("fixture '[^']+' not found")],
];

/** Errors that are the bug when the code under test throws them, and a slip when the test itself does. */
const UNKNOWN_NAME = thrown(
  String.raw`ReferenceError: \S+ is not defined|NameError: name |AttributeError: module '[^']+' has no attribute` +
    // `require` and `import *` give undefined for a missing export, so the test fails only when it calls that.
    String.raw`|TypeError: [\w$]+(?:\.[\w$]+)? is not a (?:function|constructor)`,
);
const SCRIPT_FRAME = /^[ \t]*at (?:.* \()?(?!node:)([^\s()]+):\d+:\d+\)?$/m;
const PYTHON_FRAME = /^[ \t]*File "([^"]+)", line \d+|^(\S+\.py):\d+: /gm;

function isThrownByTest({ message = "", file }: TestResult): boolean {
  const python = [...message.matchAll(PYTHON_FRAME)].at(-1);
  const innermost = python ? (python[1] ?? python[2]) : SCRIPT_FRAME.exec(message)?.[1];
  return innermost !== undefined && (file ? innermost.endsWith(file) : isTestPath(innermost));
}

/** How loaders and compilers say that a module, export, member or parameter is not there. */
const MISSING_NAME = new RegExp(
  [
    "ModuleNotFoundError|ImportError|AttributeError|NameError|ReferenceError|unexpected keyword argument",
    "Cannot find (?:module|package|name)|Failed to (?:resolve import|load url)|does not provide an export named",
    "Named export .* not found|is not a (?:function|constructor)|ERR_PACKAGE_PATH_NOT_EXPORTED",
    String.raw`\bTS(?:230[457]|2339|2353|255[14]|2614|2724)\b|no-name-in-module|no-member|import-error|import/(?:no-unresolved|named)`,
    ": undefined: |has no field or method|unknown field |too many arguments in call|no non-test Go files",
    String.raw`no required module provides package|is not in std|error\[E0(?:061|412|42[25]|43[23]|560|599|609)\]`,
    String.raw`cannot find symbol|package \S+ does not exist|NoClassDefFoundError|ClassNotFoundException`,
  ].join("|"),
);

/** Whether a failure comes from a name that is yet to be written, and from no slip that would outlast it. */
export function lacksName(message: string): boolean {
  const isSlip = CAUSES.some(([reason, pattern]) => !/imports|compile/.test(reason) && pattern.test(message));
  // Node reports a missing export as a SyntaxError.
  return MISSING_NAME.test(message) && (!isSlip || /SyntaxError: (?:The requested module|Named export)/.test(message));
}

/** Why a failure shows no bug, or no missing feature. Undefined when it may well show one. */
export function whyNotRed(result: TestResult, isFeature = false): string | undefined {
  const message = result.message ?? "";
  if (isFeature && lacksName(message)) return undefined;
  const cause = CAUSES.find(([, pattern]) => pattern.test(message))?.[0];
  return (
    cause ?? (UNKNOWN_NAME.test(message) && isThrownByTest(result) ? "it uses a name that does not exist" : undefined)
  );
}
