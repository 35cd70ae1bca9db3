/**
 * Preloaded into every Node process of a test command, so that it meets the runner behind any chain of package
 * scripts, wrappers and make. It adds a report beside the runner's usual output, then takes itself out of the
 * environment, so that what the tests start is left alone.
 */
const PRELOAD = String.raw`"use strict";
const { env, argv, execArgv } = process;
const { begin } = require("./report.cjs");
const preload = "--require " + JSON.stringify(__filename);
const reporters = ["spec", require.resolve("./node-test.cjs")].flatMap((name) => [
  "--test-reporter=" + name,
  "--test-reporter-destination=stdout",
]);
const ownOptions = (env.NODE_OPTIONS || "").split(preload).join("").trim();

function without(args, flag) {
  const isValue = (index) => index > 0 && flag.test(args[index - 1]) && !args[index - 1].includes("=");
  return args.filter((word, index) => !flag.test(word) && !isValue(index));
}

function leave() {
  env.AIDEV_IN_RUNNER = "1";
  if (ownOptions) env.NODE_OPTIONS = ownOptions;
  else delete env.NODE_OPTIONS;
}

function setArguments(replaced, added) {
  const args = without(argv.slice(2), replaced);
  args.splice(args.includes("--") ? args.indexOf("--") : args.length, 0, ...added);
  argv.splice(2, Infinity, ...args);
}

function importsNodeTest(script) {
  try {
    return !script.includes("/node_modules/") && /["']node:test["']/.test(require("fs").readFileSync(script, "utf8"));
  } catch {
    return false;
  }
}

const RUNNERS = [
  [/\/vitest(\.mjs)?$/, () =>
    setArguments(/^--(outputFile|outputFile\.json|bail)(=|$)/, [
      "--reporter=default", "--reporter=json", "--outputFile.json=" + begin("jest.json"), "--bail=0",
    ])],
  [/\/(jest(\.js)?|react-scripts\/scripts\/test\.js)$/, () =>
    setArguments(/^--outputFile(=|$)/, ["--json", "--outputFile=" + begin("jest.json")])],
  [/\/_?mocha(\.js)?$/, () =>
    setArguments(/^(-R|--reporter)(=|$)/, ["--reporter", require.resolve("./mocha.cjs"), "--no-bail"])],
  [/\/(\.bin\/ava|ava\/(entrypoints\/)?cli\.m?js)$/, () => setArguments(/^$/, ["--tap"])],
  [/\/(\.bin\/tap|tap\/(bin|dist\/esm)\/run\.m?js)$/, () => setArguments(/^(-R|--reporter(=|$))/, ["--reporter=tap"])],
];

if (!env.AIDEV_IN_RUNNER && require("worker_threads").isMainThread) {
  const runner = RUNNERS.find(([script]) => script.test(argv[1] || ""));
  const takesReporters = process.allowedNodeEnvironmentFlags.has("--test-reporter") && !ownOptions.includes("--test-reporter");
  if (env.NODE_TEST_CONTEXT) {
    leave();
  } else if (takesReporters && (execArgv.includes("--test") || importsNodeTest(argv[1]))) {
    // Node has read its options by now, so it is started again with ours.
    leave();
    const flags = without(execArgv, /^--test-reporter(-destination)?(=|$)/);
    const files = argv.slice(1).map((file, index) => (index ? file : "./" + require("path").relative(".", file)));
    const run = require("child_process").spawnSync(process.execPath, [...reporters, ...flags, ...files], { stdio: "inherit" });
    process.exit(run.status === null ? 1 : run.status);
  } else if (runner) {
    leave();
    runner[1]();
  }
}
`;

/** A report is created empty when its runner starts, so that a crash leaves one that cannot be read. */
const REPORT = `"use strict";
const fs = require("fs");
exports.begin = (kind) => {
  const file = require("path").join(__dirname, "reports", [Date.now(), process.pid, kind].join("."));
  fs.writeFileSync(file, "");
  return file;
};
exports.finish = (file, tests, cutShort) => fs.writeFileSync(file, JSON.stringify({ tests, cutShort }));
exports.describe = (error) => {
  const stack = String((error && error.stack) || error);
  return error && error.message && !stack.includes(error.message) ? error.message + "\\n" + stack : stack;
};
`;

const NODE_TEST_REPORTER = `"use strict";
const { begin, finish, describe } = require("./report.cjs");
module.exports = async function* (events) {
  const report = begin("tests.json");
  const tests = [];
  const names = [];
  const stderr = new Map();
  let lastMessage;
  for await (const { type, data } of events) {
    const file = data && data.file && data.file.replace(/^file:.*/, (url) => require("url").fileURLToPath(url));
    const place = file && require("path").resolve(file);
    if (type === "test:stderr") stderr.set(place, ((stderr.get(place) || "") + data.message).slice(-8000));
    if (type === "test:start") names.splice(data.nesting, Infinity, data.name);
    if (type !== "test:pass" && type !== "test:fail") continue;
    const { error, type: kind } = data.details;
    const isFile = data.nesting === 0 && require("path").resolve(data.name) === place;
    const isInherited = error && error.failureType === "subtestsFailed";
    if (error && !isInherited) lastMessage = (isFile && stderr.get(place)) || describe(error.cause || error);
    if (kind === "suite" && (!error || isInherited)) continue;
    tests.push({
      file: place,
      names: isFile ? [] : [...names.slice(0, data.nesting), data.name],
      outcome: data.skip || data.todo ? "skipped" : error ? "failed" : "passed",
      message: error && lastMessage,
    });
  }
  finish(report, tests, false);
};
`;

const MOCHA_REPORTER = `"use strict";
const { begin, finish, describe } = require("./report.cjs");
module.exports = function (runner, options) {
  const mocha = require("module").createRequire(require("fs").realpathSync(process.argv[1]))("mocha");
  new mocha.reporters.Spec(runner, options);
  const report = begin("tests.json");
  const results = new Map();
  const record = (test, outcome, error) =>
    results.set(test, { file: test.file, names: test.titlePath(), outcome, message: error && describe(error) });
  runner.on("pass", (test) => record(test, "passed"));
  runner.on("pending", (test) => record(test, "skipped"));
  runner.on("fail", (test, error) => {
    record(test, "failed", error);
    // A failed hook keeps the rest of its suite from running.
    if (test.type !== "hook" || !test.parent.eachTest) return;
    test.parent.eachTest((each) => results.has(each) || record(each, "failed", error));
  });
  runner.once("end", () => finish(report, [...results.values()], results.size < runner.total));
};
`;

/** For scripts that set NODE_OPTIONS themselves, and so drop the preload. */
const NODE_SHIM = `#!/bin/sh
here=\${0%/*}
[ -n "$AIDEV_IN_RUNNER" ] || export NODE_OPTIONS="--require \\"\${here%/*}/preload.cjs\\" $NODE_OPTIONS"
exec "$AIDEV_NODE" "$@"
`;

export const NODE_HOOK_FILES: Readonly<Record<string, string>> = {
  "preload.cjs": PRELOAD,
  "report.cjs": REPORT,
  "node-test.cjs": NODE_TEST_REPORTER,
  "mocha.cjs": MOCHA_REPORTER,
  "bin/node": NODE_SHIM,
};
