export const id = 4497;
export const ids = [4497,4846];
export const modules = {

/***/ 19261:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ Baseline)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./build/code/toolchain/project.js
var project = __webpack_require__(98353);
// EXTERNAL MODULE: ./build/proof/broken.js
var broken = __webpack_require__(18592);
// EXTERNAL MODULE: ./build/proof/diagnostics.js
var diagnostics = __webpack_require__(31581);
// EXTERNAL MODULE: ./build/proof/side.js
var proof_side = __webpack_require__(28202);
// EXTERNAL MODULE: ./build/code/languages.js
var languages = __webpack_require__(37267);
// EXTERNAL MODULE: ./build/code/paths.js
var paths = __webpack_require__(92712);
// EXTERNAL MODULE: ./build/code/toolchain/words.js
var words = __webpack_require__(5333);
// EXTERNAL MODULE: ./build/domain/errors.js
var errors = __webpack_require__(56046);
;// CONCATENATED MODULE: ./build/proof/survey.js




const PYTHON_SURVEY = `import importlib.util, os, sys
print(sys.version)
for folder in filter(os.path.isdir, sys.path):
    print(*sorted(name for name in os.listdir(folder) if name.endswith(("-info", ".pth"))))
for name in sys.argv[1:]:
    origin = getattr(importlib.util.find_spec(name), "origin", None)
    print("imports", name, origin and os.path.realpath(origin))`;
/** Quick commands whose output changes when a tool or a dependency comes or goes. */
const SURVEYS = [
    { sources: /\.[cm]?[jt]sx?$/, command: () => "node -v; ls node_modules */node_modules */*/node_modules" },
    {
        sources: /\.py$/,
        command: (project) => `for python in .venv/bin/python venv/bin/python python3; do
command -v $python && $python -c ${(0,words/* shellQuote */.ZL)(PYTHON_SURVEY)} ${pythonPackages(project).join(" ")} && break; done`,
    },
    { sources: /^go\.mod$/, command: () => "go version; go list -deps -test ./... >/dev/null; echo $?" },
    { sources: /^Cargo\.toml$/, command: () => "cargo -V; cargo tree --offline >/dev/null; echo $?" },
    {
        sources: /^(pom\.xml|build\.gradle(\.kts)?)$/,
        command: () => "java -version 2>&1; ls ~/.m2/repository/*/* ~/.gradle/caches/modules-2/files-2.1",
    },
    { sources: /^(Gemfile|composer\.json)$/, command: () => "bundle check; ls vendor" },
];
function pythonPackages({ files }) {
    const names = files.flatMap((file) => /^(?:src\/|lib\/)?(\w+)\/__init__\.py$/.exec(file)?.[1] ?? []);
    return names.filter((name) => !(0,paths/* isTestPath */.MQ)(`${name}/`));
}
function notReached(what, output) {
    return new errors/* EnvironmentError */.eG(`The tests would load ${what} from the checkout, not from aidev's worktree; run with the sandbox, or remove the absolute path that leads there.`, output);
}
/**
 * Describes what is installed in this run, so that results from a run with other tools are never taken for its own.
 * Throws where Python would import the repository's packages from the checkout.
 */
async function surveyEnvironment({ place }, { project, checks, checkoutRoot, log }) {
    const programs = Object.values(checks).flatMap((command) => /^[\w./-]+(?= |$)/.exec(command ?? "") ?? []);
    const commands = [
        ...[...new Set(programs)].map((program) => `command -v -- ${program}`),
        ...SURVEYS.filter(({ sources }) => project.files.some((file) => sources.test(file))).map(({ command }) => command(project)),
    ];
    const { output } = await place.run(`exec 2>/dev/null\n${commands.join("\n")}`, {});
    for (const [, name, origin = ""] of output.matchAll(/^imports (\w+) (\/.*)$/gm)) {
        if (origin.includes("/site-packages/")) {
            log.warn(`Python finds an installed copy of ${name}, which no fix would change; install with \`pip install -e\`.`);
        }
        else if (!origin.startsWith(`${place.root}/`) && origin.startsWith(`${checkoutRoot}/`)) {
            throw notReached(`the package ${name}`, output);
        }
    }
    return output.replaceAll(place.root, ".");
}
/** Without a sandbox the checkout is in reach, and a stack trace or coverage table shows when tests went there. */
function assertStayedInWorktree({ output, run }, project, checkoutRoot) {
    const reached = output
        .split(`${checkoutRoot}/`)
        .slice(1)
        .map((rest) => /^[^\s:"')]*/.exec(rest)?.[0] ?? "")
        .find((file) => (0,languages/* languageOf */.e)(file) && project.has(file));
    if (reached)
        throw notReached(reached, run.output);
}

;// CONCATENATED MODULE: ./build/proof/baseline.js







/** Part of the cache key: raise it when the results' shape, test ids or finding keys change. */
const RESULTS_VERSION = 1;
const FLAKINESS_RUNS = 2;
const testSchema = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    outcome: schemas/* enum */.k5n(["passed", "failed", "skipped"]),
    file: schemas/* string */.YjP().optional(),
});
const resultsSchema = schemas/* object */.Ikc({
    /** For each check that fails on the base, what it finds there. */
    findings: schemas/* partialRecord */.jgl(schemas/* enum */.k5n(proof_side/* STATIC_CHECKS */.J6), schemas/* array */.YOg(schemas/* string */.YjP())),
    /** Tracked files that the checks before the tests rewrite. */
    rewritten: schemas/* array */.YOg(schemas/* string */.YjP()),
    suite: schemas/* object */.Ikc({ passed: schemas/* boolean */.zMY(), tests: schemas/* array */.YOg(testSchema).optional(), loadErrors: schemas/* array */.YOg(schemas/* string */.YjP()) })
        .optional(),
});
/** How the checks fare on the unchanged base. */
class Baseline {
    bench;
    checkoutRoot;
    cache;
    log;
    opened;
    measured;
    unstable = new Set();
    constructor(bench, checkoutRoot, cache, log) {
        this.bench = bench;
        this.checkoutRoot = checkoutRoot;
        this.cache = cache;
        this.log = log;
    }
    async tree() {
        return (await this.open()).tree;
    }
    /** Runs or recalls the checks, once for all callers. Throws an `EnvironmentError` when they cannot judge anything. */
    results() {
        this.measured ??= this.tree().then((tree) => (0,proof_side/* withSide */.Ee)(this.bench, tree, (side, worktree) => this.recallOrMeasure(side, worktree)));
        return this.measured;
    }
    /** True for a test that has been seen both to pass and not to pass on the base. */
    isUnstable(id) {
        return this.unstable.has(id);
    }
    /** Runs tests that passed on the base there again, to learn which of them cannot be relied on. */
    async recheck(suspects) {
        const open = suspects.filter(({ id }) => !this.unstable.has(id));
        if (open.length === 0)
            return;
        this.log.info("Checking whether the tests that no longer pass are flaky on the base.");
        const files = open.every(({ file }) => file) ? [...new Set(open.flatMap(({ file }) => file ?? []))] : undefined;
        await (0,proof_side/* withSide */.Ee)(this.bench, await this.tree(), async (side) => {
            const built = await side.check("prepare");
            if (built)
                (0,broken/* assertRan */.Az)(built);
            const passes = [];
            let isWholeSuite = false;
            while (passes.length < FLAKINESS_RUNS && !isWholeSuite) {
                const execution = await side.test(files);
                isWholeSuite = execution?.isWholeSuite ?? true;
                passes.push(await this.passedAgain(execution));
            }
            const passCount = (id) => passes.filter((passed) => passed.has(id)).length;
            // A test that never passes alone may only need the tests before it: the whole suite decides.
            const needsSuite = !isWholeSuite && open.some(({ id }) => passCount(id) === 0);
            const inSuite = needsSuite ? await this.passedAgain(await side.test()) : new Set();
            for (const { id } of open) {
                if (passCount(id) === 0 ? !inSuite.has(id) : passCount(id) < passes.length)
                    this.unstable.add(id);
            }
        });
    }
    /** Throws, when there is no sandbox, if these tests were seen to run the checkout's code. */
    async assertReachedWorktree(execution) {
        if (!this.bench.sandbox.isolated)
            assertStayedInWorktree(execution, (await this.open()).project, this.checkoutRoot);
    }
    async passedAgain(execution) {
        if (execution?.isWholeSuite)
            await (0,broken/* assertTestsRan */.tA)(execution, (await this.open()).project);
        return new Set(execution?.tests?.filter(({ outcome }) => outcome === "passed").map(({ id }) => id));
    }
    open() {
        const { store, baseCommit } = this.bench;
        this.opened ??= store.treeOf(baseCommit).then(async (tree) => ({ tree, project: await project.Project.open(store, tree) }));
        return this.opened;
    }
    async recallOrMeasure(side, worktree) {
        const { bench, checkoutRoot, log } = this;
        const { checks, sandbox } = bench;
        const { tree, project } = await this.open();
        const environment = await surveyEnvironment(side, { project, checks, checkoutRoot, log });
        const commands = [...proof_side/* STATIC_CHECKS */.J6, "test"].map((name) => checks[name]);
        const key = (0,external_node_crypto_.createHash)("sha256")
            .update(JSON.stringify([RESULTS_VERSION, tree, commands, sandbox.traits, process.platform, environment]))
            .digest("hex");
        const recalled = parseResults(await this.cache.get(key));
        if (recalled)
            return recalled;
        log.info("Running the checks on the unchanged base.");
        const results = await this.measure(side, worktree, project);
        await this.cache.set(key, JSON.stringify(results));
        return results;
    }
    async measure(side, worktree, project) {
        const findings = {};
        for (const name of proof_side/* STATIC_CHECKS */.J6) {
            const execution = await side.check(name);
            if (!execution || execution.exitCode === 0)
                continue;
            (0,broken/* assertRan */.Az)(execution);
            findings[name] = (0,diagnostics/* findingKeys */.u)(execution.output, side.place.root);
        }
        const rewritten = await worktree.editedFiles();
        const suite = await side.test();
        if (!suite)
            return { findings, rewritten };
        await (0,broken/* assertTestsRan */.tA)(suite, project);
        await this.assertReachedWorktree(suite);
        const tests = suite.tests?.map(({ id, outcome, file }) => ({ id, outcome, file }));
        return { findings, rewritten, suite: { passed: suite.exitCode === 0, tests, loadErrors: suite.loadErrors } };
    }
}
function parseResults(text) {
    try {
        return text === undefined ? undefined : resultsSchema.parse(JSON.parse(text));
    }
    catch {
        // An entry that cannot be read is measured again.
        return undefined;
    }
}


/***/ }),

/***/ 18592:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Az: () => (/* binding */ assertRan),
/* harmony export */   qi: () => (/* binding */ assertStarted),
/* harmony export */   tA: () => (/* binding */ assertTestsRan)
/* harmony export */ });
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3292);
/* harmony import */ var _code_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92712);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56046);
/* harmony import */ var _runners_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82025);




const CANNOT_START = [126, 127];
const MISSING_TOOL = /python[\d.]*: No module named \S+$|^npm (error|ERR!) (Missing script|code ENOTCACHED|could not determine executable)|^error: (no such command|'\S+' is not installed)|^make.*(No rule to make target|\] Error 127$)/m;
const NOT_DOWNLOADED = /module lookup disabled by GOPROXY=off|--offline was specified|you're using offline mode|in offline mode and the artifact|No cached version of .* for offline mode/;
const MISSING_PACKAGE = /No module named '(\w+)|Cannot find (?:module|package) '((?:@[\w.-]+\/)?\w[\w.-]*)/g;
const INSTALL = "install the repository's tools and dependencies before aidev runs, or set `checks` in .aidev/config.yml";
function quoted({ run }) {
    return `\`${run.command.replace(/\s+/g, " ")}\``;
}
function broken(execution, what, remedy) {
    return new _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .EnvironmentError */ .eG(`On the unchanged base, ${quoted(execution)} ${what}; ${remedy}.`, execution.run.output);
}
/** Throws when a check failed for want of its program. */
function assertStarted(execution) {
    const { exitCode, output, run } = execution;
    if (exitCode && (CANNOT_START.includes(exitCode) || MISSING_TOOL.test(output))) {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .EnvironmentError */ .eG(`${quoted(execution)} cannot start; ${INSTALL}.`, run.output);
    }
}
/** Throws when a check of the base did not get as far as judging any code. */
function assertRan(execution) {
    const { exitCode, timedOut, output } = execution;
    if (exitCode === 0)
        return;
    if (timedOut)
        throw broken(execution, "timed out", "raise `timeout-minutes` or name a quicker command in `checks`");
    if (exitCode === null)
        throw broken(execution, "was killed", "give the machine more memory");
    assertStarted(execution);
    if (NOT_DOWNLOADED.test(output))
        throw broken(execution, "needs a dependency that was not downloaded", INSTALL);
    if (execution.run.name === "prepare")
        throw broken(execution, "fails", `mend the build, or ${INSTALL}`);
}
/** Throws when the base's tests fail for want of something that no change of code could supply. */
async function assertTestsRan(execution, project) {
    const { tests, loadErrors, exitCode, output } = execution;
    if (exitCode === 0)
        return;
    const somePassed = tests?.some(({ outcome }) => outcome === "passed");
    // After tests that passed, a missing tool is a later step's, such as npm's `posttest`.
    if (!somePassed || exitCode === null)
        assertRan(execution);
    const failed = tests?.filter(({ outcome }) => outcome === "failed") ?? [];
    const missing = [...output.matchAll(MISSING_PACKAGE)].map(([, python, node]) => packageKey(python ?? node ?? ""));
    if (missing.length > 0 && (!tests || failed.length + loadErrors.length > 0)) {
        const declared = await declaredPackages(project);
        const name = missing.find((candidate) => declared.has(candidate));
        if (name)
            throw broken(execution, `cannot import ${name}, which the repository depends on`, INSTALL);
    }
    // A repository without tests is a valid base, whatever its runner makes of that.
    if (somePassed || !project.files.some(_code_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isTestPath */ .MQ))
        return;
    const failures = tests ? failed : [{ id: "", outcome: "failed", message: output }];
    const causes = failures.map((test) => (0,_runners_index_js__WEBPACK_IMPORTED_MODULE_2__/* .whyNotRed */ .$N)(test));
    if (causes.includes(undefined) && (tests || loadErrors.length === 0))
        return;
    const cause = causes[0] ?? (loadErrors.length > 0 ? `${loadErrors[0]} does not load` : undefined);
    if (cause)
        throw broken(execution, `runs no test (${cause})`, INSTALL);
}
function packageKey(name) {
    return name.toLowerCase().replaceAll("_", "-");
}
/** What the root manifests require outright. An optional extra may well be absent. */
async function declaredPackages(project) {
    const [manifest = "", requirements = "", pyproject = ""] = await project.read([
        "package.json",
        "requirements.txt",
        "pyproject.toml",
    ]);
    const readers = [
        () => {
            const { dependencies, devDependencies } = JSON.parse(manifest);
            return Object.keys({ ...dependencies, ...devDependencies });
        },
        () => requirements.split("\n"),
        () => Object((0,smol_toml__WEBPACK_IMPORTED_MODULE_0__.parse)(pyproject).project).dependencies.map(String),
    ];
    const specifiers = readers.flatMap((read) => {
        try {
            return read();
        }
        catch {
            // Absent or malformed: it declares nothing.
            return [];
        }
    });
    const unconditional = specifiers.filter((specifier) => !specifier.includes(";"));
    return new Set(unconditional.map((specifier) => packageKey(/^[@\w./-]*/.exec(specifier.trim())?.[0] ?? "")));
}


/***/ }),

/***/ 31581:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ newFindings),
/* harmony export */   u: () => (/* binding */ findingKeys)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);

/** Lines that differ between two runs although no finding does. */
const NOISE = [
    // Quoted source, and the marks under it.
    /^[>\s]*(\d+\s*){0,2}[-+]?\s*[|│]/,
    /^[^\p{L}]*$/u,
    // Totals, times and progress.
    /^[^:/]*\b\d+ (\w+ )?(errors?|warnings?|problems?|issues?|offenses?|files?|fixable|fix(es)?)\b/i,
    /^(error|warning): .* (due to \d* ?previous|generated \d+ warning)/,
    /^\s*(Compiling|Checking|Finished|Blocking|Downloaded|Done in|Your code has been rated)\b|^warning: build failed/,
    /^npm (error|ERR!)|^\[INFO\]/,
];
/**
 * The findings in a linter's or type checker's output, each under a key that does not change when lines move or its
 * file is renamed.
 */
function findings(output, root, changes) {
    const renames = changes.flatMap(({ before, after }) => before && after && before.path !== after.path ? [{ from: before.path, to: after.path }] : []);
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(output)
        .replaceAll(`${root}/`, "")
        .split("\n")
        .filter((line) => !NOISE.some((pattern) => pattern.test(line.slice(0, 500))))
        .map((line) => ({
        line: line.trimEnd(),
        key: renames
            .reduce((text, { from, to }) => text.replaceAll(to, from), line)
            .replace(/\b\d+(\.\d+)?(m?s)?\b/g, "#")
            .replace(/\s+/g, " ")
            .trim(),
    }));
}
function findingKeys(output, root) {
    return findings(output, root, []).map(({ key }) => key);
}
/** The lines of `output` that the base did not print, or not as often. */
function newFindings(baseKeys, output, root, changes) {
    const allowance = new Map();
    for (const key of baseKeys)
        allowance.set(key, (allowance.get(key) ?? 0) + 1);
    return findings(output, root, changes).flatMap(({ key, line }) => {
        const left = allowance.get(key) ?? 0;
        allowance.set(key, left - 1);
        return left > 0 ? [] : [line];
    });
}


/***/ }),

/***/ 33318:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ judgeTests),
/* harmony export */   u: () => (/* binding */ judgeStatic)
/* harmony export */ });
/* harmony import */ var _report_output_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29018);
/* harmony import */ var _diagnostics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31581);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50349);



const MESSAGES_SHOWN = 3;
const MESSAGE_CHARS = 2000;
function charged(reason, execution, ...details) {
    return { errors: [reason, ...details, (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .transcript */ .f)(execution)].join("\n\n"), unverified: [] };
}
/** A check that fails on the base too is charged only for what it finds besides. */
function judgeStatic(name, execution, base, { root, changes }) {
    if (execution.exitCode === 0)
        return { unverified: [] };
    const known = base.findings[name];
    if (!known || execution.exitCode === null)
        return charged(`The ${name} check fails.`, execution);
    const added = (0,_diagnostics_js__WEBPACK_IMPORTED_MODULE_1__/* .newFindings */ .F)(known, execution.output, root, changes);
    if (added.length === 0)
        return { unverified: [`The ${name} check already fails on the base, and prints nothing new.`] };
    const reason = `The ${name} check already fails on the base. Mend only these findings, which are new:`;
    return charged(reason, execution, (0,_report_output_js__WEBPACK_IMPORTED_MODULE_0__/* .cutAroundFailures */ .L)(added.join("\n"), MESSAGE_CHARS));
}
/** Charges the change with what its tests do that the base's did not. */
async function judgeTests(execution, baseline, { mustPass = [], isFinal, proven }) {
    const { suite } = await baseline.results();
    const { tests, exitCode } = execution;
    if (exitCode === null)
        return charged("The tests did not finish.", execution);
    const unloaded = execution.loadErrors.filter((file) => !suite?.loadErrors.includes(file));
    if (unloaded.length > 0)
        return charged(`These do not compile or load: ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .K)(unloaded)}.`, execution);
    if (exitCode !== 0 && (!tests || (suite && !suite.tests)))
        return charged("The tests fail.", execution);
    const before = new Map(suite?.tests?.map((test) => [test.id, test]));
    const after = new Map(tests?.map((test) => [test.id, test]));
    const failed = tests?.filter(({ outcome }) => outcome === "failed") ?? [];
    const passedBefore = [...before.values()].filter(({ outcome }) => outcome === "passed");
    const absent = proven ? passedBefore.filter(({ id }) => (after.get(id)?.outcome ?? "skipped") === "skipped") : [];
    const replaced = replacements(absent, proven?.filter((id) => !before.has(id)) ?? []);
    const vanished = absent.filter(({ id }) => !replaced.has(id));
    const isNew = ({ id }) => mustPass.includes(id) || (before.get(id)?.outcome ?? "skipped") === "skipped";
    const broke = passedBefore.filter(({ id }) => after.get(id)?.outcome === "failed");
    // With a failure that is surely the change's, the rest is not worth more runs yet.
    if (!failed.some(isNew))
        await baseline.recheck([...broke, ...vanished]);
    const isExcused = ({ id }) => before.get(id)?.outcome === "failed" || baseline.isUnstable(id);
    const faults = failed.filter((test) => isNew(test) || !isExcused(test));
    if (faults.length > 0) {
        // Among failures that are not the change's, the cut output may have lost its own.
        const details = faults.length < failed.length ? faults.slice(0, MESSAGES_SHOWN).map(detailOf) : [];
        return charged(`These tests fail: ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .K)(idsOf(faults))}.`, execution, ...details);
    }
    const lost = vanished.filter((test) => !isExcused(test));
    if (lost.length > 0) {
        const reason = `These tests passed on the base and no longer run: ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .K)(idsOf(lost))}.`;
        return charged(`${reason} Keep them, under the same names.`, execution);
    }
    // Part of a suite may miss a coverage threshold, so there the exit code says nothing.
    const isUnexplained = isFinal && exitCode !== 0 && failed.length + execution.loadErrors.length === 0;
    if (isUnexplained && (suite?.passed || (before.size === 0 && after.size > 0))) {
        return charged("No test fails, yet the test command now does.", execution);
    }
    const note = (text, names) => names.length ? [`${text}: ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .K)(names)}.`] : [];
    const unstable = [...broke, ...vanished].filter(({ id }) => baseline.isUnstable(id));
    return {
        unverified: [
            ...note("Already failing on the base", idsOf(failed.filter(({ id }) => !baseline.isUnstable(id)))),
            ...note("Both passing and failing on the base", idsOf(unstable)),
            ...note("Not loading on the base either", execution.loadErrors),
            ...[...replaced].map(([old, current]) => `The test ${old} was replaced by ${current}.`),
            ...(isUnexplained && after.size > 0
                ? [`\`${execution.run.command}\` exits with ${exitCode} although no test fails; it fails on the base too.`]
                : []),
            ...(tests ? [] : ["The runner gives no result for each test, so only its exit code was judged."]),
        ],
    };
}
function idsOf(tests) {
    return tests.map(({ id }) => id);
}
function detailOf({ id, message = "" }) {
    return `${id}\n${(0,_report_output_js__WEBPACK_IMPORTED_MODULE_0__/* .cutAroundFailures */ .L)(message, MESSAGE_CHARS)}`;
}
/** An expected value may be part of a test's name. Pairs each absent test with a proven new one that differs only so. */
function replacements(absent, provenNew) {
    const stem = (id) => id.replace(/\[.*\]$|"[^"]*"|'[^']*'|-?\d+(\.\d+)?/g, "#");
    const unpaired = [...provenNew];
    const pairs = new Map();
    for (const { id } of absent) {
        const index = unpaired.findIndex((candidate) => stem(candidate) === stem(id));
        if (index >= 0)
            pairs.set(id, unpaired.splice(index, 1).join());
    }
    return pairs;
}


/***/ }),

/***/ 82025:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  aw: () => (/* reexport */ isRunnerSetup),
  yN: () => (/* reexport */ lacksName),
  z: () => (/* binding */ planTests),
  $N: () => (/* reexport */ whyNotRed)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/code/toolchain/project.js
var toolchain_project = __webpack_require__(98353);
// EXTERNAL MODULE: ./build/code/toolchain/stacks.js + 5 modules
var stacks = __webpack_require__(44086);
// EXTERNAL MODULE: ./build/code/toolchain/words.js
var words = __webpack_require__(5333);
;// CONCATENATED MODULE: ./build/proof/runners/node-hook.js
/**
 * Preloaded into every Node process of a test command, so that it meets the runner behind any chain of package
 * scripts, wrappers and make. It adds a report beside the runner's usual output, then takes itself out of the
 * environment, so that what the tests start is left alone.
 */
const PRELOAD = String.raw `"use strict";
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
const NODE_HOOK_FILES = {
    "preload.cjs": PRELOAD,
    "report.cjs": REPORT,
    "node-test.cjs": NODE_TEST_REPORTER,
    "mocha.cjs": MOCHA_REPORTER,
    "bin/node": NODE_SHIM,
};

;// CONCATENATED MODULE: ./build/proof/runners/python-hook.js
/**
 * Found on PYTHONPATH by every Python process of a test command. It makes unittest's text runner, which Django's
 * builds on, write a report, and gives each pytest process a report of its own.
 */
const SITECUSTOMIZE = `import os, sys, time
from importlib.machinery import PathFinder

HERE = os.path.dirname(os.path.abspath(__file__))


def report_results(runner):
    plain_run = runner.TextTestRunner.run

    def leaves(test):
        return [leaf for child in test for leaf in leaves(child)] if hasattr(test, "_tests") else [test]

    def run(self, suite):
        if "AIDEV_IN_RUNNER" in os.environ or "PYTEST_CURRENT_TEST" in os.environ:
            return plain_run(self, suite)
        import json

        os.environ["AIDEV_IN_RUNNER"] = "1"
        report = os.path.join(HERE, "reports", "%f.%d.tests.json" % (time.time(), os.getpid()))
        open(report, "w").close()
        everything = getattr(suite, "subsuites", [suite])
        results = [describe(test) for part in everything for test in leaves(part)]
        result = plain_run(self, suite)
        del os.environ["AIDEV_IN_RUNNER"]
        by_id = {}
        for each in results:
            by_id.setdefault(each["key"], []).append(each)
        surprises = [(test, "Passed, but was expected to fail.") for test in result.unexpectedSuccesses]
        for outcome, entries in (
            ("skipped", [entry for entry in result.skipped if not hasattr(entry[0], "test_case")]),
            ("skipped", result.expectedFailures),
            ("failed", result.errors + result.failures + surprises),
        ):
            for test, message in entries:
                key = getattr(test, "test_case", test).id()
                # A class or module fixture is named "setUpClass (module.Class)", and stands for all its tests.
                scope = key.partition(" (")[2][:-1] + "."
                for each in by_id.get(key) or [each for each in results if each["key"].startswith(scope)] or results:
                    each.update(outcome=outcome, message=message if outcome == "failed" else None)
        with open(report, "w") as file:
            json.dump({"tests": results, "cutShort": bool(result.shouldStop)}, file)
        return result

    runner.TextTestRunner.run = run


def describe(test):
    key, kind = test.id(), type(test)
    if kind.__name__ == "_FailedTest":
        return {"key": key, "file": test._testMethodName, "names": [], "outcome": "failed"}
    file = getattr(sys.modules.get(kind.__module__), "__file__", None)
    if not file or kind.__module__ in ("doctest", "unittest.case", "unittest.loader"):
        return {"key": key, "names": [key], "outcome": "passed"}
    names = key[len(kind.__module__) + 1 :].split(".") if key.startswith(kind.__module__ + ".") else [key]
    return {"key": key, "file": os.path.abspath(file), "names": names, "outcome": "passed"}


class Finder:
    """Waits for unittest to be imported, since importing it would slow every Python process down."""

    @staticmethod
    def find_spec(name, path=None, target=None):
        spec = PathFinder.find_spec(name, path) if name == "unittest.runner" else None
        if spec:
            load = spec.loader.exec_module
            spec.loader.exec_module = lambda module: (load(module), report_results(module))
        return spec


sys.meta_path.insert(0, Finder)
is_nested = "PYTEST_CURRENT_TEST" in os.environ or "AIDEV_IN_RUNNER" in os.environ
os.environ["AIDEV_REPORT"] = "nested" if is_nested else "%f.%d.junit.xml" % (time.time(), os.getpid())

# The interpreter's own sitecustomize, which this one hides.
hidden = PathFinder.find_spec("sitecustomize", sys.path[sys.path.index(HERE) + 1 :])
if hidden:
    from importlib.util import module_from_spec

    hidden.loader.exec_module(module_from_spec(hidden))
`;
const PYTHON_HOOK_FILES = { "sitecustomize.py": SITECUSTOMIZE };

;// CONCATENATED MODULE: ./build/proof/runners/instrument.js





function reportsFolder(folder) {
    return external_node_path_.join(folder, "reports");
}
/** Written as the command starts, so that older reports can be told from its own. */
function startMarker(folder) {
    return external_node_path_.join(folder, "started");
}
async function setsNodeOptions(project, command) {
    const scripts = await project.read([...project.endingWith("package.json"), "Makefile"]);
    return [command, ...scripts].some((text) => text.includes("NODE_OPTIONS"));
}
const INSTRUMENTS = [
    {
        sources: /\.[cm]?[jt]sx?$/,
        files: NODE_HOOK_FILES,
        async prelude(folder, project, command) {
            const preload = (0,words/* shellQuote */.ZL)(`--require ${JSON.stringify(external_node_path_.join(folder, "preload.cjs"))} `);
            const shim = `AIDEV_NODE=$(command -v node) && export AIDEV_NODE PATH=${(0,words/* shellQuote */.ZL)(external_node_path_.join(folder, "bin"))}:"$PATH"`;
            return [
                `export NODE_OPTIONS=${preload}"$NODE_OPTIONS"`,
                ...((await setsNodeOptions(project, command)) ? [shim] : []),
            ];
        },
    },
    {
        sources: /\.py$/,
        files: PYTHON_HOOK_FILES,
        prelude(folder) {
            // pytest expands the variable, which sitecustomize sets for each process.
            const report = (0,words/* shellQuote */.ZL)(`--junitxml=${reportsFolder(folder)}/$AIDEV_REPORT`);
            const options = (0,words/* shellQuote */.ZL)(` ${report} --continue-on-collection-errors --maxfail=0`);
            return [
                `export AIDEV_REPORT=pytest.junit.xml PYTEST_ADDOPTS="$PYTEST_ADDOPTS"${options}`,
                `export PYTHONPATH=${(0,words/* shellQuote */.ZL)(folder)}"\${PYTHONPATH:+:$PYTHONPATH}"`,
            ];
        },
        rewrite: (command, folder) => command.replace(/(?<=^|&& |; )PYTHONPATH=/g, () => `PYTHONPATH=${(0,words/* shellQuote */.ZL)(folder)}:`),
    },
    {
        sources: /(^|\/)go\.mod$/,
        prelude: () => ['export GOFLAGS="$(go env GOFLAGS 2>/dev/null) -v -count=1"'],
    },
    {
        sources: /(^|\/)Cargo\.toml$/,
        prelude: () => ["export CARGO_TERM_QUIET=false"],
        rewrite: (command) => command.replace(/(?<=^|&& |; )cargo test\b([^&;|]*)/g, (_all, rest) => {
            const flags = rest.replace(/ (-q|--quiet|--no-fail-fast|--nocapture|--no-capture)(?= |$)/g, "");
            return `cargo test --no-fail-fast${flags}`;
        }),
    },
];
/** Writes the hooks into `folder`, and returns the command that runs with them. */
async function instrument(command, folder, project) {
    const needed = INSTRUMENTS.filter(({ sources }) => project.files.some((file) => sources.test(file)));
    await (0,promises_.mkdir)(reportsFolder(folder));
    for (const [name, content] of needed.flatMap(({ files = {} }) => Object.entries(files))) {
        await (0,promises_.mkdir)(external_node_path_.dirname(external_node_path_.join(folder, name)), { recursive: true });
        await (0,promises_.writeFile)(external_node_path_.join(folder, name), content, { mode: 0o755 });
    }
    const preludes = await Promise.all(needed.map((each) => each.prelude(folder, project, command)));
    return [
        // A plan may be run again, and aidev may itself be running under a test.
        `rm -f ${(0,words/* shellQuote */.ZL)(reportsFolder(folder))}/*`,
        `: > ${(0,words/* shellQuote */.ZL)(startMarker(folder))}`,
        "unset AIDEV_IN_RUNNER NODE_TEST_CONTEXT PYTEST_CURRENT_TEST",
        ...preludes.flat(),
        needed.reduce((text, { rewrite }) => rewrite?.(text, folder) ?? text, command),
    ].join("\n");
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./build/proof/runners/results.js
const MAX_MESSAGE = 8000;
function emptyReading() {
    return { tests: [], loadErrors: [], cutShort: false };
}
function idOf(...parts) {
    return parts.filter(Boolean).join(" > ");
}
/** Both ends: some runners put the error first, and others last. */
function boundMessage(message) {
    const half = MAX_MESSAGE / 2;
    return message.length > MAX_MESSAGE ? `${message.slice(0, half)}\n[…]\n${message.slice(-half)}` : message;
}
const WORST_FIRST = ["failed", "passed", "skipped"];
/**
 * Gives each result its own id. Namesakes in one file are numbered. Where the file is unknown a number would depend
 * on which other files ran, so they become one test that fails if any does.
 */
function withUniqueIds(tests) {
    const byId = new Map();
    const counts = new Map();
    for (const test of tests) {
        const twin = byId.get(test.id);
        if (twin && test.file) {
            let count = counts.get(test.id) ?? 1;
            while (byId.has(`${test.id} (${++count})`))
                ;
            counts.set(test.id, count);
            byId.set(`${test.id} (${count})`, { ...test, id: `${test.id} (${count})` });
        }
        else if (!twin || WORST_FIRST.indexOf(test.outcome) < WORST_FIRST.indexOf(twin.outcome)) {
            byId.set(test.id, test);
        }
    }
    return [...byId.values()];
}

;// CONCATENATED MODULE: ./build/proof/runners/cargo.js


const TARGET = /^ +(?:Running (?:unittests )?(\S+) \(.*\/(\w+)-[0-9a-f]+\)|Doc-tests (\S+))$/;
const RESULT = /^test (.+?)(?: - should panic| - compile(?: fail)?)? \.\.\. (ok|FAILED|ignored)/;
const DETAILS = /^---- (.+) stdout ----$/;
const TOTALS = /^test result: \w+\. (\d+) passed; (\d+) failed; (\d+) ignored/;
const NOT_COMPILED = /^error: could not compile (`[^`]+`(?: \([^)]+\))?)/;
const DOC_TEST = /^(\S+) - (.*?) ?\(line (\d+)\)$/;
/** The file of a test, from the root of its target and its module path. */
function fileOf(root, crate, name, project) {
    const roots = project.endingWith(root);
    const found = roots.length === 1 ? roots[0] : roots.find((file) => `/${file.replaceAll("-", "_")}`.endsWith(`/${crate}/${root}`));
    if (!found)
        return undefined;
    const modules = name.split("::").slice(0, -1);
    const stems = modules.map((_, index) => external_node_path_.posix.join(external_node_path_.posix.dirname(found), ...modules.slice(0, index + 1)));
    return stems.flatMap((stem) => [`${stem}.rs`, `${stem}/mod.rs`]).findLast((file) => project.has(file)) ?? found;
}
function readTarget([heading = "", ...lines], project) {
    const [, root, crate = "", documented] = TARGET.exec(heading) ?? [];
    const verdicts = new Map();
    const details = new Map();
    let open;
    for (const line of lines) {
        const failed = DETAILS.exec(line)?.[1];
        const [, name, verdict = ""] = RESULT.exec(line) ?? [];
        if (failed) {
            open = [];
            details.set(failed, open);
        }
        else if (line === "failures:")
            open = undefined;
        // What a failed test printed is quoted among the details, and is no result.
        else if (open)
            open.push(line);
        else if (name)
            verdicts.set(name, verdict);
    }
    // Doc tests of one item differ only by their line, which moves with every edit above it; their order does not.
    const lineOf = (name) => Number(DOC_TEST.exec(name)?.[3] ?? 0);
    const tests = [...verdicts]
        .sort(([a], [b]) => lineOf(a) - lineOf(b))
        .map(([name, verdict]) => {
        const [, docFile, item] = DOC_TEST.exec(name) ?? [];
        return {
            id: root ? idOf(crate, root, name) : idOf(documented, "doc", docFile ?? name, item),
            outcome: verdict === "ok" ? "passed" : verdict === "ignored" ? "skipped" : "failed",
            file: root ? fileOf(root, crate, name, project) : docFile,
            message: verdict === "FAILED" ? boundMessage(details.get(name)?.join("\n").trim() ?? "") : undefined,
        };
    });
    const counts = lines.flatMap((line) => TOTALS.exec(line)?.slice(1) ?? []);
    const hasHarness = lines.some((line) => /^running \d+ tests?$/.test(line));
    const isWhole = counts.length > 0 && counts.reduce((sum, count) => sum + Number(count), 0) === tests.length;
    // A target with `harness = false` is one test, judged by its exit code.
    const hasFailed = lines.some((line) => line.startsWith("error: test failed"));
    if (!hasHarness)
        tests.push({ id: idOf(crate, root ?? documented), outcome: hasFailed ? "failed" : "passed" });
    return { tests, loadErrors: [], cutShort: hasHarness && !isWhole };
}
/** Reads the output of `cargo test`, whose JSON form is not stable. */
function readCargo(lines, project) {
    if (project.endingWith("Cargo.toml").length === 0)
        return [];
    const starts = lines.flatMap((line, index) => (TARGET.test(line) ? [index] : []));
    const loadErrors = lines
        .slice(0, starts[0])
        .flatMap((line) => NOT_COMPILED.exec(line)?.[1]?.replaceAll("`", "") ?? []);
    // Without --no-fail-fast the first target that fails is the last to run.
    const gaveUp = lines.some((line) => line.startsWith("error: test failed")) &&
        !lines.some((line) => /^error: \d+ targets? failed/.test(line));
    if (starts.length === 0 && loadErrors.length === 0)
        return [];
    return [
        { ...emptyReading(), loadErrors, cutShort: gaveUp || loadErrors.length > 0 },
        ...starts.map((start, position) => readTarget(lines.slice(start, starts[position + 1]), project)),
    ];
}

;// CONCATENATED MODULE: ./build/proof/runners/go.js


// A test's own output may leave a line unfinished, so these two are not tied to its start.
const STARTED = /=== (RUN|PAUSE|CONT|NAME) +(\S+)$/;
const ENDED = /--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$/;
const PACKAGE_END = /^(ok {2}|FAIL|\? {3})\t(\S+)(.*)/;
const OUTCOMES = { PASS: "passed", FAIL: "failed", SKIP: "skipped" };
/** `go test -json` wraps the lines of `-v`, with those of several packages mixed. */
function unwrapJson(lines) {
    const byPackage = new Map();
    for (const line of lines) {
        const [, name = "", output = '""'] = /^\{"Time".*?"Package":"([^"]*)".*?"Output":("(?:[^"\\]|\\.)*")/.exec(line) ?? [];
        byPackage.set(name, (byPackage.get(name) ?? "") + (name ? JSON.parse(output) : `${line}\n`));
    }
    return [...byPackage.values()].join("").split("\n");
}
/** The file of each test function, by its package's import path and its name. */
async function testFiles(project) {
    const [modules, functions] = await Promise.all([
        project.grep("^module +[^ ]+", ["go.mod", "*/go.mod"]),
        project.grep("^func (Test|Example|Fuzz)[^( ]*", ["*_test.go"]),
    ]);
    const roots = modules
        .map(({ file, match }) => ({ folder: file.slice(0, -"go.mod".length), name: match.slice("module".length).trim() }))
        .sort((a, b) => b.folder.length - a.folder.length);
    return new Map(functions.map(({ file, match }) => {
        const { folder = "", name = "" } = roots.find((root) => file.startsWith(root.folder)) ?? {};
        const importPath = external_node_path_.posix.join(name, external_node_path_.posix.dirname(file.slice(folder.length)));
        return [idOf(importPath, match.slice("func ".length)), file];
    }));
}
/** Reads the output of `go test -v`. */
async function readGo(output, project) {
    if (project.endingWith("go.mod").length === 0)
        return [];
    const lines = output.some((line) => line.startsWith('{"Time"')) ? unwrapJson(output) : output;
    if (!lines.some((line) => PACKAGE_END.test(line)))
        return [];
    const files = await testFiles(project);
    const reading = emptyReading();
    let tests = new Map();
    let current;
    let hasVerdict = false;
    for (const line of lines) {
        const started = STARTED.exec(line);
        const ended = ENDED.exec(line);
        const [, verdict, importPath = "", note = ""] = PACKAGE_END.exec(line) ?? [];
        if (started) {
            current = tests.get(started[2] ?? "") ?? { lines: [] };
            tests.set(started[2] ?? "", current);
        }
        else if (ended) {
            current = tests.get(ended[2] ?? "");
            if (current && current.outcome !== "failed")
                current.outcome = OUTCOMES[ended[1] ?? ""];
            // A result without a start: the run was not verbose, and its passing tests are unknown.
            else if (!current)
                reading.cutShort = true;
        }
        else if (verdict) {
            const hasFailed = verdict === "FAIL";
            if (hasFailed && tests.size === 0)
                reading.loadErrors.push(importPath);
            // A panic or an exit ends the package before its own verdict.
            else if (tests.size > 0 ? !hasVerdict : !note.includes("[no test") && verdict !== "?   ")
                reading.cutShort = true;
            // A test fails with its subtests, and for their reasons.
            for (const [name, test] of [...tests].reverse()) {
                if (test.outcome === "passed" || test.outcome === "skipped")
                    continue;
                tests.get(external_node_path_.posix.dirname(name))?.lines.push(boundMessage(test.lines.join("\n")));
            }
            for (const [name, { outcome = hasFailed ? "failed" : "skipped", lines: text }] of tests) {
                const file = files.get(idOf(importPath, name.split("/")[0]));
                const message = outcome === "failed" ? boundMessage(text.join("\n")) : undefined;
                reading.tests.push({ id: idOf(importPath, name), outcome, file, message });
            }
            [tests, current, hasVerdict] = [new Map(), undefined, false];
        }
        else if (line === "PASS" || line === "FAIL")
            hasVerdict = tests.size > 0;
        else
            current?.lines.push(line);
    }
    if (tests.size > 0)
        reading.cutShort = true;
    return [reading];
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./build/code/paths.js
var paths = __webpack_require__(92712);
;// CONCATENATED MODULE: ./build/proof/runners/not-red.js

/** The start of a line on which a runner names the error that ended the test, as opposed to quoting one. */
const THROWN = String.raw `^[ \t]*(?:E +|# |not ok \d+ - |Uncaught |Caused by: |(?:error|message): ["'\x60]?)?(?:java\.lang\.)?`;
function thrown(pattern) {
    return new RegExp(`${THROWN}(?:${pattern})`, "m");
}
const CAUSES = [
    [
        "it imports something that does not exist",
        thrown(String.raw `(?:\w*Error(?: \[\w+\])?: )?(?:Cannot find (?:module|package)|Failed to (?:resolve import|load url))` +
            String.raw `|SyntaxError: (?:The requested module|Named export)|Error \[ERR_(?:PACKAGE_PATH|UNKNOWN_FILE|REQUIRE_ESM)` +
            String.raw `|ModuleNotFoundError\b|ImportError\b|NoClassDefFoundError\b|ClassNotFoundException\b` +
            String.raw `|TypeError: \(0 ?, [\w$.]+\) is not a function`),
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
        thrown(String.raw `AttributeError: <module .*> (?:does not have the|has no) attribute|AttributeError: 'module' object at \S+ has no` +
            String.raw `|(?:\w*Error(?: \[\w+\])?: )?(?:Property \S+ does not exist in the provided object|The property \S+ is not defined on the` +
            "|The argument 'methodName' must be a method. Received undefined|Cannot (?:stub|spy on) non-existent property)"),
    ],
    ["it asks for a fixture that does not exist", thrown("fixture '[^']+' not found")],
];
/** Errors that are the bug when the code under test throws them, and a slip when the test itself does. */
const UNKNOWN_NAME = thrown(String.raw `ReferenceError: \S+ is not defined|NameError: name |AttributeError: module '[^']+' has no attribute` +
    // `require` and `import *` give undefined for a missing export, so the test fails only when it calls that.
    String.raw `|TypeError: [\w$]+(?:\.[\w$]+)? is not a (?:function|constructor)`);
const SCRIPT_FRAME = /^[ \t]*at (?:.* \()?(?!node:)([^\s()]+):\d+:\d+\)?$/m;
const PYTHON_FRAME = /^[ \t]*File "([^"]+)", line \d+|^(\S+\.py):\d+: /gm;
function isThrownByTest({ message = "", file }) {
    const python = [...message.matchAll(PYTHON_FRAME)].at(-1);
    const innermost = python ? (python[1] ?? python[2]) : SCRIPT_FRAME.exec(message)?.[1];
    return innermost !== undefined && (file ? innermost.endsWith(file) : (0,paths/* isTestPath */.MQ)(innermost));
}
/** How loaders and compilers say that a module, export, member or parameter is not there. */
const MISSING_NAME = new RegExp([
    "ModuleNotFoundError|ImportError|AttributeError|NameError|ReferenceError|unexpected keyword argument",
    "Cannot find (?:module|package|name)|Failed to (?:resolve import|load url)|does not provide an export named",
    "Named export .* not found|is not a (?:function|constructor)|ERR_PACKAGE_PATH_NOT_EXPORTED",
    String.raw `\bTS(?:230[457]|2339|2353|255[14]|2614|2724)\b|no-name-in-module|no-member|import-error|import/(?:no-unresolved|named)`,
    ": undefined: |has no field or method|unknown field |too many arguments in call|no non-test Go files",
    String.raw `no required module provides package|is not in std|error\[E0(?:061|412|42[25]|43[23]|560|599|609)\]`,
    String.raw `cannot find symbol|package \S+ does not exist|NoClassDefFoundError|ClassNotFoundException`,
].join("|"));
/** Whether a failure comes from a name that is yet to be written, and from no slip that would outlast it. */
function lacksName(message) {
    const isSlip = CAUSES.some(([reason, pattern]) => !/imports|compile/.test(reason) && pattern.test(message));
    // Node reports a missing export as a SyntaxError.
    return MISSING_NAME.test(message) && (!isSlip || /SyntaxError: (?:The requested module|Named export)/.test(message));
}
/** Why a failure shows no bug, or no missing feature. Undefined when it may well show one. */
function whyNotRed(result, isFeature = false) {
    const message = result.message ?? "";
    if (isFeature && lacksName(message))
        return undefined;
    const cause = CAUSES.find(([, pattern]) => pattern.test(message))?.[0];
    return (cause ?? (UNKNOWN_NAME.test(message) && isThrownByTest(result) ? "it uses a name that does not exist" : undefined));
}

;// CONCATENATED MODULE: ./build/proof/runners/json.js




const hookReport = schemas/* object */.Ikc({
    cutShort: schemas/* boolean */.zMY(),
    tests: schemas/* array */.YOg(schemas/* object */.Ikc({
        file: schemas/* string */.YjP().nullish(),
        /** Empty where the result is that of a whole file. */
        names: schemas/* array */.YOg(schemas/* string */.YjP()),
        outcome: schemas/* enum */.k5n(["passed", "failed", "skipped"]),
        message: schemas/* string */.YjP().nullish(),
    })),
});
const jestReport = schemas/* object */.Ikc({
    wasInterrupted: schemas/* boolean */.zMY().optional(),
    testResults: schemas/* array */.YOg(schemas/* object */.Ikc({
        name: schemas/* string */.YjP(),
        status: schemas/* string */.YjP(),
        message: schemas/* string */.YjP().nullish(),
        assertionResults: schemas/* array */.YOg(schemas/* object */.Ikc({
            ancestorTitles: schemas/* array */.YOg(schemas/* string */.YjP()),
            title: schemas/* string */.YjP(),
            status: schemas/* string */.YjP(),
            failureMessages: schemas/* array */.YOg(schemas/* string */.YjP()).nullish(),
        })),
    })),
});
function inRepository(file, root) {
    return external_node_path_.isAbsolute(file) ? external_node_path_.relative(root, file) : file;
}
/** The report that aidev's own hooks write for node:test, mocha and unittest. */
function readHookReport(text, root) {
    const report = hookReport.parse(JSON.parse(text));
    const reading = { ...emptyReading(), cutShort: report.cutShort };
    for (const { names, outcome, ...test } of report.tests) {
        const file = test.file ? inRepository(test.file, root) : undefined;
        const result = {
            id: idOf(file, ...names),
            outcome,
            file,
            message: test.message ? boundMessage(test.message) : undefined,
        };
        // A script of plain assertions is a test too, so a failed file counts as one unless it never loaded.
        const isUnloaded = names.length === 0 && outcome === "failed" && (!external_node_path_.isAbsolute(test.file ?? "") || whyNotRed(result));
        if (isUnloaded)
            reading.loadErrors.push(result.id);
        else
            reading.tests.push(result);
    }
    return reading;
}
/** Jest's JSON, which vitest writes too. */
function readJestReport(text, root) {
    const report = jestReport.parse(JSON.parse(text));
    const reading = { ...emptyReading(), cutShort: report.wasInterrupted === true };
    // Jest, which alone has `wasInterrupted`, says "pending" of a skipped test; vitest of one that never finished.
    const isJest = report.wasInterrupted !== undefined;
    for (const suite of report.testResults) {
        const file = inRepository(suite.name, root);
        for (const { ancestorTitles, title, status, failureMessages } of suite.assertionResults) {
            const outcome = status === "passed" || status === "failed" ? status : "skipped";
            const message = outcome === "failed" ? boundMessage(failureMessages?.join("\n") ?? "") : undefined;
            reading.tests.push({ id: idOf(file, ...ancestorTitles, title), outcome, file, message });
            if (status === "pending" && !isJest)
                reading.cutShort = true;
        }
        if (suite.status === "failed" && !suite.assertionResults.some(({ status }) => status === "failed")) {
            reading.loadErrors.push(file);
        }
    }
    return reading;
}

;// CONCATENATED MODULE: ./build/proof/runners/junit.js

const EXTENSIONS = [".py", ".java", ".kt", ".groovy", ".scala"];
/** Splits a dotted name such as `tests.test_cart.TestTotal` into the file that it starts with and the rest. */
function locate(dotted, project) {
    const parts = dotted.split(".").slice(0, 50);
    for (let length = parts.length; length > 0; length--) {
        const stem = parts.slice(0, length).join("/").replace(/\$.*/, "");
        const found = EXTENSIONS.flatMap((extension) => project.endingWith(stem + extension));
        const file = found.length === 1 ? found[0] : found.find((each) => each === `${stem}.py`);
        if (file)
            return { file, rest: parts.slice(length).join(".") };
    }
    return { rest: dotted };
}
function readCase(element, suites, project) {
    const { name = "", classname = "", file: stated = "" } = element["@"] ?? {};
    const located = locate(classname, project);
    const file = located.file ?? [stated, classname].find((each) => project.has(each));
    // pytest's class name starts at its root folder, which depends on the files that it was given.
    const scope = located.file?.endsWith(".py")
        ? [file, located.rest]
        : located.file
            ? [classname]
            : [...new Set([...suites, classname])];
    const id = idOf(...scope, name);
    const faults = [...(element.failure ?? []), ...(element.error ?? [])];
    if (faults.length === 0)
        return { id, file, outcome: element.skipped ? "skipped" : "passed" };
    const message = faults.map((fault) => fault["#text"] || fault["@"]?.message).join("\n");
    return { id, file, outcome: "failed", message: boundMessage(message) };
}
/** Throws on XML that is malformed or cut off. */
async function readJUnit(xml, project) {
    if (/<!DOCTYPE/.test(xml.slice(0, xml.indexOf("<testsuite"))))
        throw new Error("A report may not declare entities.");
    const { XMLParser, XMLValidator } = await __webpack_require__.e(/* import() */ 9131).then(__webpack_require__.bind(__webpack_require__, 99131));
    if (XMLValidator.validate(xml) !== true)
        throw new Error("The report is not well-formed.");
    const document = new XMLParser({
        ignoreAttributes: false,
        attributesGroupName: "@",
        attributeNamePrefix: "",
        alwaysCreateTextNode: true,
        parseTagValue: false,
        htmlEntities: true,
        stopNodes: ["*.system-out", "*.system-err", "*.properties"],
        isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
    }).parse(xml);
    if (!document.testsuites && !document.testsuite)
        throw new Error("The report has no test suite.");
    const reading = emptyReading();
    const visit = (element, suites) => {
        for (const child of element.testsuites ?? [])
            visit(child, suites);
        for (const child of element.testsuite ?? [])
            visit(child, [...suites, child["@"]?.name ?? ""]);
        for (const each of element.testcase ?? []) {
            const { name = "", classname } = each["@"] ?? {};
            const error = each.error?.[0]?.["@"]?.message;
            if (error === "collection failure")
                reading.loadErrors.push(locate(classname || name, project).file ?? name);
            // pytest leaves a nameless case for the test in which it was stopped.
            else if (error === "internal error" || (!name && !classname))
                reading.cutShort = true;
            else
                reading.tests.push(readCase(each, suites, project));
        }
    };
    visit(document, []);
    return reading;
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./build/proof/runners/report-files.js



const MAX_BYTES = 64 * 1024 * 1024;
const MAX_REPORTS = 20_000;
const SNIFF_CHARS = 2000;
const SKIPPED_FOLDER = /^(\.git|node_modules|\.?venv|\.gradle|__pycache__|(test-)?classes|resources|debug|release)$/;
/** Reads files that untrusted code wrote: regular files only, through no link, within one limit for all. */
class ReportFiles {
    bytesLeft = MAX_BYTES;
    filesLeft = MAX_REPORTS;
    async read(file) {
        // Opening a pipe would otherwise wait for ever.
        const handle = await (0,promises_.open)(file, external_node_fs_.constants.O_RDONLY | external_node_fs_.constants.O_NOFOLLOW | external_node_fs_.constants.O_NONBLOCK);
        try {
            const stats = await handle.stat();
            this.bytesLeft -= stats.size;
            if (!stats.isFile() || this.bytesLeft < 0 || --this.filesLeft < 0)
                throw new Error(`${file} is no usable report.`);
            const { buffer, bytesRead } = await handle.read(Buffer.alloc(stats.size), 0, stats.size, 0);
            return new TextDecoder().decode(buffer.subarray(0, bytesRead));
        }
        finally {
            await handle.close();
        }
    }
    /** The files of a folder that was made at this real path, oldest name first. */
    async list(folder) {
        if ((await (0,promises_.realpath)(folder)) !== folder)
            throw new Error(`${folder} was replaced by a link.`);
        return (await (0,promises_.readdir)(folder)).sort().map((name) => external_node_path_.join(folder, name));
    }
    /** JUnit reports that the command left in the worktree: not in the tree, and not older than the run. */
    async *findJUnit(worktree, project, sinceMs, folder = "") {
        const entries = await (0,promises_.readdir)(external_node_path_.join(worktree, folder), { withFileTypes: true }).catch(() => []);
        for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
            const file = external_node_path_.posix.join(folder, entry.name);
            if (entry.isDirectory() && !SKIPPED_FOLDER.test(entry.name))
                yield* this.findJUnit(worktree, project, sinceMs, file);
            if (!entry.isFile() || !entry.name.endsWith(".xml") || project.has(file))
                continue;
            if ((await (0,promises_.lstat)(external_node_path_.join(worktree, file))).mtimeMs < sinceMs)
                continue;
            const text = await this.read(external_node_path_.join(worktree, file));
            if (entry.name.startsWith("TEST-") || text.slice(0, SNIFF_CHARS).includes("<testsuite"))
                yield text;
        }
    }
}

;// CONCATENATED MODULE: ./build/proof/runners/tap.js


const VERSION = /^TAP version \d+$/;
const POINT = /^(not )?ok\b(?: \d+)?(?: -(?= |$))? ?(.*)$/;
const PLAN = /^1\.\.(\d+)(?: |$)/;
const SUBTEST = /^# Subtest\b/;
const DIRECTIVE = /(?:^| )# (skip|todo|time=)/i;
const MAX_DEPTH = 50;
function pointOf(line) {
    const [matched, not, rest = ""] = POINT.exec(line) ?? [];
    if (!matched)
        return undefined;
    const directive = DIRECTIVE.exec(rest);
    const isSkipped = directive && directive[1] !== "time=";
    const name = rest.slice(0, directive?.index).replace(/\\([#\\])/g, "$1");
    return { name: name.trim(), outcome: isSkipped ? "skipped" : not ? "failed" : "passed", lines: [line] };
}
/** The points of a stream, nested by their indentation. */
function parse(lines) {
    const root = { points: [] };
    const levels = [root];
    let last;
    let yamlEnd;
    let isComplete = true;
    for (const line of lines) {
        const text = line.trimStart();
        const indent = line.length - text.length;
        if (yamlEnd !== undefined || (text === "---" && last && indent % 4 === 2)) {
            yamlEnd = line === yamlEnd ? undefined : (yamlEnd ?? line.replace("---", "..."));
            last?.lines.push(line);
            // What follows the diagnostics may be the stderr of another file.
            if (yamlEnd === undefined)
                last = undefined;
            continue;
        }
        if (text.startsWith("Bail out!"))
            isComplete = false;
        const point = pointOf(text);
        const plan = PLAN.exec(text);
        const depth = indent / 4;
        if (!Number.isInteger(depth) || depth > MAX_DEPTH || !(point || plan || SUBTEST.test(text) || text === "}")) {
            if (last?.outcome === "failed")
                last.lines.push(line);
            continue;
        }
        while (levels.length <= depth)
            levels.push({ points: [] });
        const level = levels[depth] ?? root;
        if (plan)
            level.planned = Number(plan[1]);
        else if (SUBTEST.test(text))
            level.announced = true;
        else if (point) {
            const children = levels.splice(depth + 1)[0]?.points ?? (level.announced ? [] : undefined);
            last = { ...point, children };
            level.points.push(last);
            level.announced = false;
        }
        else if (levels.length > depth + 1 && !level.announced) {
            // A buffered subtest has its point first, and its children in braces. Any other brace is a test's own output.
            const opener = level.points.pop();
            const children = levels.splice(depth + 1)[0]?.points ?? [];
            if (opener)
                level.points.push({ ...opener, name: opener.name.replace(/ ?\{$/, ""), children });
        }
    }
    return { points: root.points, isComplete: isComplete && root.planned === root.points.length };
}
function failureText(point) {
    if (point.outcome !== "failed")
        return "";
    return boundMessage([...(point.children ?? []).map(failureText).filter(Boolean), ...point.lines].join("\n"));
}
/** Subtests are the tests, and their assertions are not. Without subtests each point is one. */
function readNested(lines, project) {
    const { points, isComplete } = parse(lines);
    const reading = { ...emptyReading(), cutShort: !isComplete };
    const visit = (point, names, file) => {
        const result = { id: idOf(...names), outcome: point.outcome, file, message: failureText(point) || undefined };
        const subtests = point.children?.filter((child) => child.children || child.outcome === "skipped") ?? [];
        const isFailedFile = file && names.length === 1 && point.outcome === "failed" && subtests.length === 0;
        // A file that dies before its first assertion says why on stderr, outside the stream.
        if (isFailedFile && (point.children?.length === 0 || whyNotRed(result)))
            reading.loadErrors.push(file);
        else
            reading.tests.push(result);
        for (const child of subtests)
            visit(child, [...names, child.name], file);
    };
    for (const point of points) {
        const file = point.name.replace(/^\.\//, "");
        if (project.has(file))
            visit(point, [file], file);
        // AVA puts as much of the file's path before " › " as tells it from the other files of this run.
        else
            visit(point, [point.name.split(" › ").at(-1) || "unnamed"], undefined);
    }
    return reading;
}
/** tape names each test in a comment, and numbers the assertions of all tests in one row. */
function readTape(lines) {
    const planAt = lines.findLastIndex((line) => PLAN.test(line));
    const hasCrashed = planAt < 0;
    const end = hasCrashed ? lines.length : planAt;
    const starts = lines.slice(0, end).flatMap((line, index) => (line.startsWith("# ") ? [index] : []));
    const reading = { ...emptyReading(), cutShort: !parse(lines).isComplete };
    for (const [position, start] of starts.entries()) {
        const [, directive, name = ""] = /^# (SKIP |TODO )?(.*)/.exec(lines[start] ?? "") ?? [];
        const body = lines.slice(start + 1, starts[position + 1] ?? end);
        const failures = parse(body).points.map(failureText).filter(Boolean);
        // tape lets an exception end the process, so the test that was running is the one that threw.
        if (hasCrashed && position === starts.length - 1 && body.some((line) => /^\s+at /.test(line))) {
            failures.push(body.filter((line) => !line.startsWith("ok ")).join("\n"));
        }
        const message = boundMessage(failures.join("\n")) || undefined;
        reading.tests.push({ id: name, outcome: message ? "failed" : directive ? "skipped" : "passed", message });
    }
    return reading;
}
function isTape(lines) {
    const first = lines.find((line) => line.startsWith("# ") || POINT.test(line) || PLAN.test(line)) ?? "";
    const planAt = lines.findIndex((line) => PLAN.test(line));
    const endsLikeTape = planAt < 0 || /^# pass {2}\d/.test(lines[planAt + 2] ?? "");
    return first.startsWith("# ") && endsLikeTape && !lines.some((line) => SUBTEST.test(line));
}
/** One reading for each stream that starts with a version line. */
function readTap(lines, project) {
    const starts = lines.flatMap((line, index) => (VERSION.test(line) ? [index] : []));
    return starts
        .map((start, position) => lines.slice(start + 1, starts[position + 1]))
        .map((stream) => (isTape(stream) ? readTape(stream) : readNested(stream, project)));
}
/** Older TAP has no version line; a plan is then the only sign that the output is TAP. */
function readBareTap(lines, project) {
    return lines.some((line) => PLAN.test(line)) ? [readNested(lines, project)] : [];
}

;// CONCATENATED MODULE: ./build/proof/runners/read.js










/** How runners whose reports look whole say that they stopped early. */
const STOPPED_EARLY = [
    /^!+ (stopping after \d+ failures|KeyboardInterrupt|_pytest\.outcomes\.Exit|Interrupted|xdist\.dsession\.Interrupted)/,
    /^Test Suites: .* \d+ of \d+ total$/,
    /Worker (exited unexpectedly|forks emitted error)/,
    /^\[ERROR\] .*The forked VM terminated without properly saying goodbye/,
    /^\[INFO\] .*\. SKIPPED$/,
    /Process 'Gradle Test Executor \d+' finished with non-zero exit value/,
];
const AVA_LOAD_ERROR = /^not ok \d+ - (\S+) exited with a non-zero exit code/;
const JVM_COMPILE_ERROR = /^(?:\[ERROR\] |e: (?:file:\/\/)?)?(\/[^:]+\.(?:java|kt)):(?:\[\d+,\d+\]|\d+: error|\d+:\d+ )/;
const NO_TESTS = /^\[INFO\] No tests to run\.$|^> Task \S*:test NO-SOURCE$|^No tests found, exiting with code|^Error: No test files found|matched no packages$/;
/** Where the middle of a flood of output was dropped, and any results with it. */
const FLOOD_GAP = /^\[\d+ bytes of output left out\]$/;
const BUILDS_FOR_JVM = /(^|\/)(pom\.xml|build\.gradle(\.kts)?)$/;
/** No result is named on a longer line, and patterns are kept from crawling over one. */
const MAX_LINE = 2000;
/** What the output says about the run as a whole. */
function readRemarks(lines, root) {
    const unloaded = lines.flatMap((line) => (JVM_COMPILE_ERROR.exec(line) ?? AVA_LOAD_ERROR.exec(line))?.[1]?.replace(`${root}/`, "") ?? []);
    const cutShort = unloaded.length > 0 || lines.some((line) => STOPPED_EARLY.some((pattern) => pattern.test(line)));
    return cutShort ? [{ tests: [], loadErrors: unloaded, cutShort }] : [];
}
function readReport(file, text, { project, root }) {
    if (file.endsWith(".junit.xml"))
        return readJUnit(text, project);
    return file.endsWith(".jest.json") ? readJestReport(text, root) : readHookReport(text, root);
}
/** Everything that a run reported, in files or in its output. Throws where a report cannot be read. */
async function readRun(output, run) {
    const { project, folder, root, worktreeDir } = run;
    const lines = (0,external_node_util_.stripVTControlCharacters)(output)
        .split("\n")
        .map((line) => (line.length > MAX_LINE ? line.slice(0, MAX_LINE / 2) + line.slice(-MAX_LINE / 2) : line).trimEnd());
    const saysNoTests = lines.some((line) => NO_TESTS.test(line));
    const files = new ReportFiles();
    const readings = [...(await readGo(lines, project)), ...readCargo(lines, project), ...readTap(lines, project)];
    if (readings.length > 0 && lines.some((line) => FLOOD_GAP.test(line)))
        readings.push({ ...emptyReading(), cutShort: true });
    for (const file of await files.list(reportsFolder(folder))) {
        if (file.endsWith("/nested"))
            continue;
        const text = await files.read(file);
        readings.push(text === "" && saysNoTests ? emptyReading() : await readReport(file, text, run));
    }
    if (readings.length === 0 || project.files.some((file) => BUILDS_FOR_JVM.test(file))) {
        const since = (await (0,promises_.lstat)(startMarker(folder))).mtimeMs;
        for await (const xml of files.findJUnit(worktreeDir, project, since))
            readings.push(await readJUnit(xml, project));
    }
    if (readings.length === 0)
        readings.push(...(saysNoTests ? [emptyReading()] : readBareTap(lines, project)));
    return [...readings, ...readRemarks(lines, root)];
}

// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
;// CONCATENATED MODULE: ./build/proof/runners/setup.js



const whole = (text) => text.trim();
function matches(pattern) {
    return (text) => text.match(pattern)?.map((part) => part.replace(/\s+/g, " ").trim());
}
/** Values at dotted paths of a structured file. */
function values(parse, ...paths) {
    return (text) => {
        const document = text.trim() ? parse(text) : {};
        return paths.map((dotted) => dotted.split(".").reduce((value, key) => Object(value)[key], document));
    };
}
const packageJson = (text) => {
    const manifest = JSON.parse(text.trim() || "{}");
    const scripts = manifest.scripts ?? {};
    const reached = new Set(Object.keys(scripts).filter((name) => /test|^(pre|post)?build$/.test(name)));
    for (const name of reached) {
        const words = String(scripts[name]).split(/[\s"'&;|]+/);
        for (const word of [...words, `pre${name}`, `post${name}`])
            if (Object.hasOwn(scripts, word))
                reached.add(word);
    }
    const settings = ["jest", "vitest", "mocha", "ava", "tap", "nyc", "c8", "workspaces"].map((key) => manifest[key]);
    return [[...reached].sort().map((name) => [name, scripts[name]]), settings];
};
/** Plain fixtures are part of a test. Hooks, and whatever acts on tests that did not ask for it, are not. */
const conftest = (text) => text
    .split(/\n(?=[^\s)\]}])/)
    .join("\0")
    .replace(/(^|\0)(@[^\0]*)\0(?=(async )?def )/g, "$1$2\n")
    .split("\0")
    .map((statement) => statement.trim())
    .filter((statement) => {
    if (/\bpytest_\w+ ?[(=]|autouse|\b_pytest\b/.test(statement))
        return true;
    return !/^($|#|"""|@|(async )?def |class |import |from |[A-Z_]+ ?[:=])/.test(statement);
});
const SETUP = [
    [/^package\.json$/, packageJson],
    [/^(jest|vitest|ava|karma|playwright|babel)\.(config|conf|workspace|projects)(\.|$)|^vite\.config\./, whole],
    [/^\.(mocharc|taprc|nycrc|c8rc|babelrc|npmrc|yarnrc|rspec)|^(mocha\.opts|node\.config\.json)$/, whole],
    [
        /^((jest|vitest|mocha|tests?|global)[._-]?(setup|teardown)|setup[._-]?(tests?|jest|vitest|after-?env))\.[cm]?[jt]sx?$/i,
        whole,
    ],
    [/^conftest\.py$/, conftest],
    [
        /^(\.?pytest\.(ini|toml)|(site|user)customize\.py|noxfile\.py|manage\.py|runtests\.py|pytest\.py|unittest\.py)$|\.pth$/,
        whole,
    ],
    [/^pyproject\.toml$/, values(dist.parse, "tool.pytest", "tool.tox", "project.entry-points.pytest11")],
    [/^(setup\.cfg|tox\.ini)$/, matches(/^\[(tool:pytest|pytest|testenv[^\]]*)\].*(\n(?!\[).*)*/gm)],
    [/\.py$/, matches(/^def load_tests\(.*(\n(?!\S).*)*/gm)],
    [/_test\.go$/, matches(/^func (TestMain|init)\((.*\}$|.*(\n(?!\}).*)*)/gm)],
    [/^(build\.rs|rust-toolchain(\.toml)?)$/, whole],
    [
        /^Cargo\.toml$/,
        values(dist.parse, "test", "lib", "profile.test", "package.autotests", "package.build", "workspace.members", "workspace.exclude"),
    ],
    [
        /^pom\.xml$/,
        matches(/<(build|profiles|modules)>[\s\S]*?<\/\1>|<(skip\w*|test\w*|maven\.test\.[\w.]+|surefire\.[\w.]+|argLine)>[^<]*/g),
    ],
    [/\.gradle(\.kts)?$/, matches(/^(?!\s*(\w*(implementation|api|only) ?[("' ]|\/\/|version ?=)).*\S.*$/gim)],
    [/^(gradlew|mvnw|gradle\.properties|junit-platform\.properties|testng\.xml|phpunit\.xml(\.dist)?)$/, whole],
    [/^((GNU)?makefile|justfile|Rakefile)$|\.mk$/i, whole],
];
const SETUP_PATH = /(^|\/)(\.cargo|\.mvn|gradle\/wrapper)\/|(^|\/)(tests?|__tests__|spec)\/(setup|bootstrap|teardown)\.[cm]?[jt]sx?$/;
/** True when a change to this file alters how tests are run or reported. An absent side is a file added or deleted. */
function isRunnerSetup(file, before, after) {
    const section = SETUP_PATH.test(file) ? whole : SETUP.find(([name]) => name.test(external_node_path_.posix.basename(file)))?.[1];
    if (!section)
        return false;
    const read = (text = "") => section(text.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n"));
    try {
        // An empty settings file still changes which settings apply.
        return (!(0,external_node_util_.isDeepStrictEqual)(read(before), read(after)) ||
            (section === whole && (before === undefined) !== (after === undefined)));
    }
    catch {
        // A file that does not parse may mean anything.
        return true;
    }
}

;// CONCATENATED MODULE: ./build/proof/runners/index.js









/**
 * A run that was cut short has no results, or the tests that it never reached could hide behind a known failure.
 * The exception is a run of chosen files in which a named test failed: a panic or a crash may be the very bug.
 */
function toReport(readings, isOfChosenFiles) {
    const tests = withUniqueIds(readings.flatMap((reading) => reading.tests));
    const isWhole = readings.length > 0 && !readings.some((reading) => reading.cutShort);
    return {
        tests: isWhole || (isOfChosenFiles && tests.some(({ outcome }) => outcome === "failed")) ? tests : undefined,
        loadErrors: [...new Set(readings.flatMap((reading) => reading.loadErrors))],
    };
}
/** How to run tests and read a result for each. Undefined when there is nothing to run. */
async function planTests(request) {
    const { checks, files, root, worktreeDir } = request;
    if (files?.length === 0)
        return undefined;
    const project = await toolchain_project.Project.open(request.store, request.tree);
    const template = checks["test-files"];
    const selection = files && template && (await (0,stacks/* selectTests */.M)(template, files, project));
    const shown = selection ? template.replaceAll("{files}", () => selection) : checks.test;
    if (!shown)
        return undefined;
    const folder = await (0,promises_.mkdtemp)(external_node_path_.join(await (0,promises_.realpath)(request.outputDir), "tests-"));
    return {
        command: await instrument(shown, folder, project),
        shown,
        // CI keeps runners from watching for changes and from writing snapshots.
        env: { CI: "true", NO_COLOR: "1" },
        read: (output) => readRun(output, { project, folder, root, worktreeDir }).then((readings) => toReport(readings, files !== undefined), () => ({ tests: undefined, loadErrors: [] })),
    };
}


/***/ }),

/***/ 28202:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ee: () => (/* binding */ withSide),
/* harmony export */   J6: () => (/* binding */ STATIC_CHECKS),
/* harmony export */   mn: () => (/* binding */ Side)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var _report_output_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29018);
/* harmony import */ var _system_scratch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7418);
/* harmony import */ var _system_worktree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67483);
/* harmony import */ var _runners_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82025);





const SHOWN_CHARS = 6000;
/** The checks that come before the tests, cheapest first. */
const STATIC_CHECKS = ["prepare", "lint", "types"];
/** Runs the repository's checks on one tree. What one of them builds is there for the next. */
class Side {
    store;
    checks;
    place;
    constructor(store, checks, place) {
        this.store = store;
        this.checks = checks;
        this.place = place;
    }
    /** Undefined when the repository has no such check. */
    async check(name) {
        const command = this.checks[name];
        return command ? executionOf(name, command, await this.place.run(stopOnError(command), {})) : undefined;
    }
    /** Runs these test files, or the whole suite where they cannot run alone. Undefined when there is nothing to run. */
    async test(files) {
        const { store, checks, place } = this;
        const outputDir = await (0,_system_scratch_js__WEBPACK_IMPORTED_MODULE_2__/* .scratchDir */ .GA)("reports");
        try {
            const { tree, root, dir: worktreeDir } = place;
            const plan = await (0,_runners_index_js__WEBPACK_IMPORTED_MODULE_4__/* .planTests */ .z)({ checks, files, store, tree, outputDir, root, worktreeDir });
            if (!plan)
                return undefined;
            const result = await place.run(stopOnError(plan.command), { env: plan.env, outputDir });
            const { tests, loadErrors } = await plan.read(result.output);
            const isWholeSuite = plan.shown === checks.test;
            return {
                ...executionOf(isWholeSuite ? "test" : "test-files", plan.shown, result),
                tests: tests?.map((test) => (test.message ? { ...test, message: place.conceal(test.message) } : test)),
                loadErrors,
                isWholeSuite,
            };
        }
        finally {
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(outputDir, { recursive: true, force: true });
        }
    }
}
/** Gives `work` a fresh checkout of `tree` in the sandbox, with caches of its own. */
async function withSide({ store, sandbox, checks, timeoutMs, baseCommit }, tree, work) {
    const worktree = await _system_worktree_js__WEBPACK_IMPORTED_MODULE_3__/* .Worktree */ .u.create(store, baseCommit, tree);
    try {
        const place = {
            tree,
            dir: worktree.dir,
            root: sandbox.rootOf(worktree),
            run: (command, options) => sandbox.run(worktree, command, { ...options, timeoutMs, services: true }),
            conceal: sandbox.conceal,
        };
        return await work(new Side(store, checks, place), worktree);
    }
    finally {
        await worktree.dispose();
    }
}
/** As in a workflow step, a line that fails is not hidden by a later one that passes. */
function stopOnError(command) {
    return `set -e; ${command}`;
}
function executionOf(name, command, result) {
    const ending = result.timedOut ? "\n[stopped at the time limit]" : "";
    const output = (0,_report_output_js__WEBPACK_IMPORTED_MODULE_1__/* .cutAroundFailures */ .L)(result.output, SHOWN_CHARS) + ending;
    return { ...result, run: { name, command, exitCode: result.exitCode, output } };
}


/***/ }),

/***/ 50349:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ listed),
/* harmony export */   f: () => (/* binding */ transcript)
/* harmony export */ });
const NAMES_SHOWN = 10;
function listed(names) {
    const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : "";
    return names.slice(0, NAMES_SHOWN).join(", ") + more;
}
/** The command, how it ended and what it printed. */
function transcript({ run, timedOut }) {
    const ending = timedOut ? "timed out" : run.exitCode === null ? "was killed" : `exit code ${run.exitCode}`;
    return `$ ${run.command}\n${run.output}\n(${ending})`;
}


/***/ }),

/***/ 29018:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ cutAroundFailures)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);

/** A line with which a runner or compiler names a failure. */
const FAILURE = /^\s*(not ok\b|--- FAIL|FAIL(ED|URE)?\b|ERROR\b|[✖✗✘×●] |\d+\) \S|\d+ failing|Bail out!|panic: |Traceback \(|E {3}|_{3,} .* _{3,}$|---- .* ----$|\[ERROR\]|error(\[\w+\])?: )|\bFAILED\b|panicked at |: error\b/;
/** A line that may belong to a failure, or may be a passing test's log. */
const SUSPECT = /(Error|Exception)\b|\b(error|fail(s|ed|ure)?|fatal)\b|^\S+:\d+:\d+: /;
const PASSING = /^\s*(ok\b|--- (PASS|SKIP)|=== (RUN|PAUSE|CONT|NAME)|PASS\b|[✓✔√] |# Subtest|1\.\.\d+$|(Compiling|Downloading|Downloaded) |\S+ \.+ +\[ *\d+%\]$|\.{4,}( +\[ *\d+%\])?$)| \.\.\. ok$| PASSED\b/;
const FOREIGN_FRAME = /^\s*at .*(node:|node_modules\/|org\.junit\.|java\.base\/|org\.apache\.maven\.)/;
const TOTALS = /^\W*(tests?|pass(ed)?|fail(ed)?)\b:? +\d|\b\d+ (passed|passing|failed|failing)\b|Tests run: \d/i;
/** Runners announce the report that aidev asked them for, by a scratch path that means nothing to a reader. */
const REPORT_NOTICE = /^(-+ generated xml file|JSON report written to|Test results written to)/;
const LINES_BEFORE = 3;
const LINES_AFTER = 40;
const CLOSING_LINES = 15;
const MAX_LINE = 400;
function leftOut(lines) {
    return `[… ${lines} ${lines === 1 ? "line" : "lines"} left out]`;
}
/** Keeps both ends, since a runner may append its verdict to a test's own unfinished line. */
function shorten(line, limit) {
    if (line.length <= limit)
        return line;
    const half = Math.max(0, Math.floor((limit - 3) / 2));
    return `${line.slice(0, half)}[…]${line.slice(line.length - half)}`;
}
function* range(from, to) {
    for (let index = from; from < to ? index <= to : index >= to; index += from < to ? 1 : -1)
        yield index;
}
/** Lines picked within a budget that also pays for the note on each gap. */
class Selection {
    lines;
    budget;
    kept = new Set();
    gapCost;
    used;
    constructor(lines, budget) {
        this.lines = lines;
        this.budget = budget;
        this.gapCost = leftOut(lines.length + 1).length + 1;
        this.used = this.gapCost;
    }
    /** Takes lines in the order given, until they would fill more than `share` of the budget. */
    take(indexes, share) {
        for (const index of indexes) {
            const line = this.lines[index];
            if (line === undefined || this.kept.has(index))
                continue;
            const neighbours = Number(this.kept.has(index - 1)) + Number(this.kept.has(index + 1));
            const cost = line.length + 1 + (1 - neighbours) * this.gapCost;
            if (this.used + cost > this.budget * share)
                return;
            this.used += cost;
            this.kept.add(index);
        }
    }
    toString() {
        const parts = [];
        let next = 0;
        for (const index of [...[...this.kept].sort((a, b) => a - b), this.lines.length]) {
            if (index > next)
                parts.push(leftOut(index - next));
            parts.push(...this.lines.slice(index, index + 1));
            next = index + 1;
        }
        return parts.join("\n");
    }
}
/** Each marked line with what explains it: the lines around it, as far as the nearest passing tests. */
function* surroundings(lines, marks, after) {
    for (const [position, mark] of marks.entries()) {
        yield mark;
        const end = Math.min(mark + after, (marks[position + 1] ?? lines.length) - 1);
        for (let index = mark + 1; index <= end && !PASSING.test(lines[index] ?? ""); index++) {
            if (!FOREIGN_FRAME.test(lines[index] ?? ""))
                yield index;
        }
        for (let index = mark - 1; index >= mark - LINES_BEFORE && !PASSING.test(lines[index] ?? "ok"); index--)
            yield index;
    }
}
/**
 * Plain text of at most `maxChars`: the failures and the closing summary, with a note on each gap. Room that is left
 * over is not filled with passing tests.
 */
function cutAroundFailures(output, maxChars) {
    const whole = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(output)
        .split("\n")
        .filter((line) => !REPORT_NOTICE.test(line))
        .map((line) => line.trimEnd())
        // A progress bar redraws its line; only the last drawing was meant to stay.
        .map((line) => line.slice(line.lastIndexOf("\r") + 1));
    const text = whole.join("\n").trimEnd();
    if (text.length <= maxChars)
        return text;
    const lines = text.split("\n").map((line) => shorten(line, Math.min(MAX_LINE, maxChars / 4)));
    const last = lines.length - 1;
    const matching = (pattern) => lines.flatMap((line, index) => (pattern.test(line) && !PASSING.test(line) ? [index] : []));
    const failures = matching(FAILURE);
    const closing = [...range(last, last - CLOSING_LINES + 1)].filter((index) => index === last || !PASSING.test(lines[index] ?? ""));
    const selection = new Selection(lines, maxChars);
    // A coverage table may follow the totals.
    selection.take(matching(TOTALS).slice(-4).reverse(), 0.25);
    selection.take(closing.slice(0, 3), 0.3);
    selection.take(surroundings(lines, failures.slice(0, 1), LINES_AFTER), 0.7);
    selection.take(failures, 0.75);
    selection.take(surroundings(lines, failures, LINES_AFTER), 0.9);
    if (failures.length === 0)
        selection.take(surroundings(lines, matching(SUSPECT).reverse().slice(0, 20).reverse(), 10), 0.8);
    selection.take(closing, 1);
    return selection.toString().slice(0, Math.max(0, maxChars));
}


/***/ }),

/***/ 54846:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $g: () => (/* binding */ shellArguments),
/* harmony export */   E5: () => (/* binding */ runShell),
/* harmony export */   l5: () => (/* binding */ BoundedOutput)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96641);


/** Kept from each end of a flood. Test reports are read from the output, so this is generous. */
const KEPT_BYTES = 8 * 1024 * 1024;
/** Collects output in bounded memory. */
class BoundedOutput {
    head = [];
    headBytes = 0;
    tail = [];
    tailBytes = 0;
    droppedBytes = 0;
    add(chunk) {
        if (this.headBytes < KEPT_BYTES) {
            this.head.push(chunk);
            this.headBytes += chunk.length;
            return;
        }
        this.tail.push(chunk);
        this.tailBytes += chunk.length;
        if (this.tailBytes > 2 * KEPT_BYTES)
            this.trim();
    }
    text() {
        this.trim();
        const gap = this.droppedBytes > 0 ? [Buffer.from(`\n[${this.droppedBytes} bytes of output left out]\n`)] : [];
        return new TextDecoder().decode(Buffer.concat([...this.head, ...gap, ...this.tail]));
    }
    trim() {
        if (this.tailBytes <= KEPT_BYTES)
            return;
        this.tail = [Buffer.concat(this.tail).subarray(-KEPT_BYTES)];
        this.droppedBytes += this.tailBytes - KEPT_BYTES;
        this.tailBytes = KEPT_BYTES;
    }
}
/** The program and arguments that run `command` with no input, and with stderr joined to stdout in their true order. */
function shellArguments(command) {
    const script = `exec 2>&1 </dev/null\n${command}`;
    // bash takes a socket on stdin, which is what Node gives it, for a remote login and would read ~/.bashrc.
    const bash = ["/bin", "/usr/bin"].map((dir) => `${dir}/bash`).find((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file));
    return bash ? [bash, "--norc", "-c", script] : ["/bin/sh", "-c", script];
}
/** Runs a shell command in place, with no sandbox. */
async function runShell(command, options) {
    const [shell, ...args] = shellArguments(command);
    const output = new BoundedOutput();
    const end = await (0,_process_js__WEBPACK_IMPORTED_MODULE_1__/* .streamProcess */ .aT)(shell, args, options, (_stream, chunk) => output.add(chunk));
    return { ...end, output: output.text() };
}


/***/ }),

/***/ 67483:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ Worktree)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56046);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78020);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96641);
/* harmony import */ var _scratch_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7418);







const REMOVAL_LIMIT_MS = 5 * 60_000;
/** A throw-away folder that holds one tree. Outside the sandbox nothing in it is trusted, least of all a `.git`. */
class Worktree {
    store;
    dir;
    commit;
    tree;
    /** What belongs to this worktree but not in it, such as its caches. It goes when the worktree does. */
    privateDir;
    /** The index as it was checked out. Nothing ever writes it. */
    indexFile;
    /** Patterns of files that are no part of a change, whatever the repository ignores. */
    excludeFile;
    submodules;
    constructor(store, dir, 
    /** The commit that the work starts from. */
    commit, 
    /** The tree that was checked out. */
    tree) {
        this.store = store;
        this.dir = dir;
        this.commit = commit;
        this.tree = tree;
        this.privateDir = `${dir}-private`;
        this.indexFile = node_path__WEBPACK_IMPORTED_MODULE_2__.join(this.privateDir, "index");
        this.excludeFile = node_path__WEBPACK_IMPORTED_MODULE_2__.join(this.privateDir, "exclude");
    }
    /** Checks out `tree`, by default the commit's own. */
    static async create(store, commit, tree) {
        const worktree = new Worktree(store, await (0,_scratch_js__WEBPACK_IMPORTED_MODULE_6__/* .scratchDir */ .GA)("work"), commit, tree ?? (await store.treeOf(commit)));
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(worktree.privateDir);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(worktree.excludeFile, "__pycache__/\n");
        await worktree.git(["read-tree", "--reset", "-u", worktree.tree], worktree.indexFile);
        return worktree;
    }
    /** Keeps untracked paths, such as borrowed dependencies, out of every snapshot. */
    exclude(files) {
        return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.appendFile)(this.excludeFile, files.map((file) => `/${file.replace(/[\\*?[ ]/g, "\\$&")}\n`).join(""));
    }
    /** The id of the tree that the folder holds now, without ignored files. */
    async snapshot() {
        // A new index each time: one that had learnt of a planted repository would make git run that repository's hooks.
        // A link keeps the first one's time stamp, by which git knows which files it need not read again.
        const index = node_path__WEBPACK_IMPORTED_MODULE_2__.join(this.privateDir, `index-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.link)(this.indexFile, index);
        try {
            this.submodules ??= this.submodulesOf(this.tree);
            const submodules = await this.submodules;
            await this.git(["add", "--all", "--", ".", ...submodules.map((file) => `:(exclude,literal)${file}`)], index);
            const tree = await this.git(["write-tree"], index);
            const nested = tree !== this.tree && (await this.submodulesOf(tree)).find((file) => !submodules.includes(file));
            if (nested)
                throw new _git_js__WEBPACK_IMPORTED_MODULE_4__/* .GitError */ .XS(`${nested} is a nested git repository; remove its .git.`);
            return tree;
        }
        finally {
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(index, { force: true });
        }
    }
    /** The files of the checked-out tree that have been edited or deleted since. */
    async editedFiles() {
        return (await this.git(["ls-files", "--modified", "-z"], this.indexFile)).split("\0").slice(0, -1);
    }
    /** With `rm`, which is several times quicker than Node's own on a large tree, in no memory of ours. */
    async dispose() {
        const options = { cwd: this.store.dir, env: { PATH: process.env.PATH }, timeoutMs: REMOVAL_LIMIT_MS };
        const run = (tool, ...flags) => (0,_process_js__WEBPACK_IMPORTED_MODULE_5__/* .runProcess */ .R3)(tool, [...flags, this.dir, this.privateDir], options);
        if ((await run("rm", "-rf")).exitCode === 0)
            return;
        // Tests leave folders that their owner may not write.
        await run("chmod", "-R", "u+rwX");
        const removal = await run("rm", "-rf");
        if (removal.exitCode !== 0)
            throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w3(`Cannot remove a worktree: ${(0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .reasonOf */ .A3)(removal)}`);
    }
    async submodulesOf(tree) {
        return (await this.store.list(tree)).filter((entry) => entry.mode === "160000").map((entry) => entry.path);
    }
    git(args, index) {
        const settings = (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .gitConfigEnv */ .W0)([["core.excludesFile", this.excludeFile]]);
        return this.store.git.text(args, {
            cwd: this.dir,
            env: { ...settings, GIT_INDEX_FILE: index, GIT_WORK_TREE: this.dir },
        });
    }
}


/***/ })

};
