export const id = 45;
export const ids = [45,3812];
export const modules = {

/***/ 21916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = exports.kp = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
exports.kp = closest;


/***/ }),

/***/ 41017:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ST: () => (/* binding */ familiesIn),
/* harmony export */   fQ: () => (/* binding */ showRegistries),
/* harmony export */   l7: () => (/* binding */ findLists),
/* harmony export */   mb: () => (/* binding */ entriesNeeded),
/* harmony export */   wg: () => (/* binding */ packageOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _excerpts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24644);
/* harmony import */ var _identifiers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38740);
/* harmony import */ var _symbols_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19897);
/* harmony import */ var _terms_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87147);





const MIN_MEMBERS = 3;
/** The share of a family that a registry names. */
const MIN_SHARE = 0.6;
/** The most rows from one entry of a registry to the next. */
const MAX_STEP_ROWS = 6;
const MAX_FILES_READ = 4;
const MAX_REGISTRIES = 2;
const REGISTRY_BYTES = 900;
/** The places that list a file's like-named symbols, or the file and its siblings: a new one must join them. */
async function showRegistries(index, query, source, excerpts) {
    const siblings = index.files.filter((file) => packageOf(file) === packageOf(source.file));
    const families = [...familiesIn(source, query.titleTerms), siblings.map(({ module }) => module.at(-1) ?? "")];
    for (const names of families.filter(({ length }) => length >= MIN_MEMBERS)) {
        for (const { holder, rows } of (await findLists(index, names)).slice(0, MAX_REGISTRIES)) {
            const padded = { first: Math.max(0, rows.first - 2), last: Math.min((0,_excerpts_js__WEBPACK_IMPORTED_MODULE_4__/* .allRows */ .Pl)(holder).last, rows.last + 1) };
            // Of a long one the end, where the new entry goes.
            excerpts.show(holder, (0,_excerpts_js__WEBPACK_IMPORTED_MODULE_4__/* .rowsAround */ .hc)(holder.lines, rows.last, padded, REGISTRY_BYTES));
        }
    }
}
/** The same for sibling modules. */
function packageOf({ module, path }) {
    return module.slice(0, -1).join("/") + node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path);
}
/** How many of a family a list must name to be its registry. */
function entriesNeeded(names) {
    return Math.max(MIN_MEMBERS, names.length * MIN_SHARE);
}
/** The places that name most of a family. */
async function findLists(index, names) {
    const needed = entriesNeeded(names);
    const counts = new Map();
    for (const file of index.holders(names.map((name) => (0,_identifiers_js__WEBPACK_IMPORTED_MODULE_1__/* .identifierOf */ .xP)(name).terms.at(-1) ?? 0)).flat()) {
        if (file.kind === "source" || file.kind === "config")
            (0,_terms_js__WEBPACK_IMPORTED_MODULE_3__/* .add */ .WQ)(counts, file, 1);
    }
    const likely = [...counts].filter(([, count]) => count >= needed).sort((a, b) => b[1] - a[1]);
    const holders = await index.read(likely.slice(0, MAX_FILES_READ).map(([file]) => file));
    const keys = new Set(names.map((name) => (0,_identifiers_js__WEBPACK_IMPORTED_MODULE_1__/* .identifierOf */ .xP)(name).key));
    return holders.flatMap((holder) => listsIn(holder, keys, needed).map((rows) => ({ holder, rows })));
}
/** The two largest groups of names that start or end with the same word, which must be `among` these if they are given. */
function familiesIn({ symbols }, among) {
    const groups = new Map();
    for (const { name } of symbols) {
        const { words } = (0,_identifiers_js__WEBPACK_IMPORTED_MODULE_1__/* .identifierOf */ .xP)(name);
        for (const end of words.length > 1 ? [0, -1] : []) {
            const word = words.at(end) ?? 0;
            if (among && !among.has(word))
                continue;
            const affix = `${end} ${word}`;
            groups.set(affix, (groups.get(affix) ?? new Set()).add(name));
        }
    }
    return [...groups.values()]
        .sort((a, b) => b.size - a.size)
        .slice(0, 2)
        .map((names) => [...names]);
}
/** The runs of equally indented rows that name at least `needed` of the keys without declaring them. */
function listsIn({ lines, symbols }, keys, needed) {
    const declaring = new Set(symbols.filter(({ name }) => keys.has((0,_identifiers_js__WEBPACK_IMPORTED_MODULE_1__/* .identifierOf */ .xP)(name).key)).map(({ row }) => row));
    const runs = [];
    lines.forEach((line, row) => {
        const tokens = declaring.has(row) || (0,_symbols_js__WEBPACK_IMPORTED_MODULE_2__/* .isComment */ .Cn)(line) ? [] : (0,_identifiers_js__WEBPACK_IMPORTED_MODULE_1__/* .identifiersIn */ .UX)(line.replaceAll("-", "_"));
        for (const { key } of tokens.filter(({ key }) => keys.has(key))) {
            const run = runs.at(-1);
            const continues = run && row - run.last <= MAX_STEP_ROWS && (0,_symbols_js__WEBPACK_IMPORTED_MODULE_2__/* .indentOf */ ._j)(line) === (0,_symbols_js__WEBPACK_IMPORTED_MODULE_2__/* .indentOf */ ._j)(lines[run.last]);
            if (continues)
                Object.assign(run, { last: row }).named.add(key);
            else
                runs.push({ first: row, last: row, named: new Set([key]) });
        }
    });
    return runs.filter(({ named }) => named.size >= needed);
}


/***/ }),

/***/ 70045:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ bootstrap_command)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/agent/endpoints.js
var endpoints = __webpack_require__(67668);
// EXTERNAL MODULE: ./build/code/toolchain/detect.js
var detect = __webpack_require__(31013);
// EXTERNAL MODULE: ./build/config/parse.js
var parse = __webpack_require__(63812);
// EXTERNAL MODULE: ./build/project/rolling.js
var project_rolling = __webpack_require__(64739);
// EXTERNAL MODULE: ./build/project/workers.js
var workers = __webpack_require__(46905);
// EXTERNAL MODULE: ./build/state/side-files.js
var side_files = __webpack_require__(67961);
// EXTERNAL MODULE: ./build/system/digest.js
var digest = __webpack_require__(27218);
// EXTERNAL MODULE: ./build/system/sandbox/open.js + 10 modules
var sandbox_open = __webpack_require__(83586);
// EXTERNAL MODULE: ./build/code/paths.js
var paths = __webpack_require__(92712);
// EXTERNAL MODULE: ./build/code/toolchain/project.js
var toolchain_project = __webpack_require__(98353);
// EXTERNAL MODULE: ./build/code/toolchain/stacks.js + 5 modules
var stacks = __webpack_require__(44086);
// EXTERNAL MODULE: ./build/domain/errors.js
var errors = __webpack_require__(56046);
// EXTERNAL MODULE: ./build/proof/broken.js
var broken = __webpack_require__(18592);
// EXTERNAL MODULE: ./build/proof/side.js
var proof_side = __webpack_require__(28202);
// EXTERNAL MODULE: ./build/report/checks.js
var report_checks = __webpack_require__(3702);
// EXTERNAL MODULE: ./build/report/markdown.js
var markdown = __webpack_require__(34902);
;// CONCATENATED MODULE: ./build/bootstrap/checks.js








/** Several workers share the machine, and each starts with cold caches. */
const SLOWDOWN = 5;
const STEP_MINUTES = 5;
const MAX_MINUTES = 360;
const MAX_SAMPLES = 20;
/** Runs each check once, as the proof would: in a fresh checkout, in the sandbox. */
async function tryChecks(bench, tree, log) {
    const project = await toolchain_project.Project.open(bench.store, tree);
    const tried = [];
    async function attempt(name, run, judge) {
        const template = bench.checks[name];
        if (!template)
            return undefined;
        log.info(`Trying ${name}: ${template}`);
        const start = Date.now();
        const execution = await run();
        if (!execution)
            return undefined;
        const seconds = Math.ceil((Date.now() - start) / 1000);
        const verdict = execution.timedOut ? { works: false, note: "timed out" } : await judge(execution);
        // The state keeps these, and only a failure's output is ever shown.
        tried.push({ ...execution.run, ...verdict, output: verdict.works ? "" : execution.run.output, template, seconds });
        return verdict.works ? execution : undefined;
    }
    await (0,proof_side/* withSide */.Ee)(bench, tree, async (side, worktree) => {
        let edited = [];
        for (const name of proof_side/* STATIC_CHECKS */.J6) {
            await attempt(name, () => side.check(name), async ({ exitCode, run }) => {
                const before = edited;
                edited = await worktree.editedFiles();
                if (exitCode !== 0)
                    return { works: false, note: `fails (${(0,report_checks/* describeExit */.KE)(run)})` };
                const rewrites = name !== "prepare" && edited.length > before.length;
                return rewrites ? { works: false, note: "rewrites files" } : { works: true, note: "passes" };
            });
        }
        const judge = (execution) => judgeTests(execution, project);
        const suite = await attempt("test", () => side.test(), judge);
        if (!suite)
            return;
        const sample = await sampleTest(bench.checks["test-files"] ?? "", suite, project);
        if (sample)
            await attempt("test-files", () => side.test([sample]), judge);
    });
    return tried;
}
/** A suite with some failures works: the proof does not charge those to a change. */
async function judgeTests(execution, project) {
    const { tests, exitCode, run } = execution;
    try {
        await (0,broken/* assertTestsRan */.tA)(execution, project);
    }
    catch (error) {
        if (!(error instanceof errors/* EnvironmentError */.eG))
            throw error;
        // The cause alone, without the command before it and the remedy after it.
        return { works: false, note: error.message.replace(/^[^`]*`.*?` |; [^;]*$/g, "") };
    }
    const count = (outcome) => tests?.filter((test) => test.outcome === outcome).length ?? 0;
    const [passed, failed] = [count("passed"), count("failed")];
    const counted = `passes ${(0,markdown/* plural */.LS)(passed, "test")}`;
    if (passed > 0 && (exitCode === 0 || failed > 0)) {
        return { works: true, note: failed > 0 ? `${counted}, and ${failed} already fail` : counted };
    }
    if (passed > 0)
        return { works: true, note: `${counted}, then ends with ${(0,report_checks/* describeExit */.KE)(run)}` };
    const hasTests = project.files.some(paths/* isTestPath */.MQ);
    if (tests?.length === 0 && !hasTests)
        return { works: true, note: "starts; there are no tests yet" };
    if (exitCode !== 0)
        return { works: false, note: `fails (${(0,report_checks/* describeExit */.KE)(run)})` };
    return tests ? { works: false, note: "runs no test" } : { works: true, note: "passes, without naming its tests" };
}
/** A test file to try `test-files` on: where the runner tells, a small one in which nothing fails. */
async function sampleTest(template, { tests = [] }, project) {
    const byFile = new Map();
    for (const { file, outcome } of tests) {
        if (file && outcome !== "skipped")
            byFile.set(file, (byFile.get(file) ?? 0) + (outcome === "passed" ? 1 : Infinity));
    }
    const known = [...byFile].sort((a, b) => a[1] - b[1]).map(([file]) => file);
    const others = project.files.filter((file) => (0,paths/* isTestPath */.MQ)(file) && !(0,paths/* isFixturePath */.pE)(file));
    // Where a runner names no files, one that a passing test is named after is sure to hold a test.
    const ids = tests.flatMap(({ id, outcome }) => (outcome === "passed" ? id : [])).join("\n");
    const named = others.filter((file) => ids.includes(file.replace(/.*\/|\.\w+$/g, "")));
    const inline = project.files.filter((file) => file.endsWith(".rs"));
    for (const file of [known, named, others, inline].flatMap((files) => files.slice(0, MAX_SAMPLES))) {
        if (await (0,stacks/* selectTests */.M)(template, [file], project))
            return file;
    }
    return undefined;
}
function workingChecks(tried) {
    return Object.fromEntries(tried.filter(({ works }) => works).map(({ name, template }) => [name, template]));
}
function timeLimitMinutes(tried) {
    const slowest = Math.max(1, ...tried.filter(({ works }) => works).map(({ seconds }) => seconds));
    return Math.min(MAX_MINUTES, STEP_MINUTES * Math.ceil((slowest * SLOWDOWN) / 60 / STEP_MINUTES));
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./build/agent/repository-files.js
var repository_files = __webpack_require__(16522);
// EXTERNAL MODULE: ./build/config/load.js
var load = __webpack_require__(35235);
;// CONCATENATED MODULE: ./build/bootstrap/config-file.js




const NEW_PATH = ".aidev/config.yml";
const HEADER = "# aidev's settings. Every key is optional.\n";
async function readConfigFile(store, tree) {
    const entry = (await store.list(tree, [".aidev"])).find(({ path }) => load/* CONFIG_PATH */.t.test(path));
    if (!entry)
        await (0,repository_files/* requireFolderFor */.PU)(store, tree, NEW_PATH);
    return { path: entry?.path ?? NEW_PATH, content: entry && (await store.read(tree, entry.path)) };
}
/**
 * The config with those of the checks and their time limit that it does not set. Text is only ever inserted, so every
 * byte of `content` stays; what cannot be added so is left out.
 */
function withChecks(content, checks, minutes) {
    let result = content ?? Buffer.from(HEADER);
    if (Object.keys(checks).length === 0)
        return result;
    result = withKeys(withKeys(result, [], { checks }), ["checks"], checks);
    // Without a test command that works, nothing is known of how long the checks take.
    return checks.test ? withKeys(result, [], { "timeout-minutes": minutes }) : result;
}
/** Adds to the mapping at `path` the keys that it lacks. */
function withKeys(content, path, wanted) {
    const text = textOf(content);
    const document = (0,dist.parseDocument)(text, { merge: true });
    const expected = document.toJS() ?? {};
    const settings = Object(path.reduce((outer, key) => outer?.[key], expected));
    const added = Object.fromEntries(Object.entries(wanted).filter(([key]) => !(key in settings)));
    if (Object.keys(added).length === 0)
        return content;
    Object.assign(settings, added);
    const { at, addition } = insertion(text, document.getIn(path, true), path.length > 0, added);
    // Counted from the end, as the text lacks the byte order mark.
    const offset = content.length - Buffer.byteLength(text.slice(at));
    const inserted = (0,repository_files/* inLineEndingsOf */.nx)(content, addition);
    const result = Buffer.concat([content.subarray(0, offset), inserted, content.subarray(offset)]);
    const parsed = (0,dist.parseDocument)(textOf(result), { merge: true });
    return parsed.errors.length === 0 && (0,external_node_util_.isDeepStrictEqual)(parsed.toJS(), expected) ? result : content;
}
/** A lone CR ends a line for the config's reader, and not for the YAML library. */
function textOf(content) {
    return new TextDecoder().decode(content).replace(/\r(?!\n)/g, "\n");
}
function insertion(text, node, isNested, added) {
    const [start = 0, end = text.length] = ((0,dist.isMap)(node) && node.range) || [];
    if ((0,dist.isMap)(node) && node.flow) {
        return { at: start + 1, addition: JSON.stringify(added).slice(1, -1) + (node.items.length > 0 ? "," : "") };
    }
    const at = isNested ? end : text.length;
    const indent = " ".repeat(start - text.slice(0, start).lastIndexOf("\n") - 1);
    const rows = (0,dist.stringify)(added, { lineWidth: 0 }).replace(/^(?=.)/gm, indent);
    return { at, addition: /(^|\n)$/.test(text.slice(0, at)) ? rows : `\n${rows}` };
}

// EXTERNAL MODULE: ./build/report/spend.js
var spend = __webpack_require__(22819);
;// CONCATENATED MODULE: ./build/bootstrap/description.js



function isReady(checks) {
    return checks.some(({ name, works }) => name === "test" && works);
}
function checksSection({ checks, sandboxed }) {
    const broken = checks.filter(({ works }) => !works);
    const rows = checks.map(({ name, template, works, note, seconds }) => [
        name,
        (0,markdown/* code */.aY)(template),
        works ? (0,markdown/* prose */.CS)(note) : `**Does not work:** ${(0,markdown/* prose */.CS)(note)}`,
        `${seconds} s`,
    ]);
    return (0,markdown/* document */.Al)("### Checks", rows.length > 0 &&
        `Each was run once on the unchanged code, ${sandboxed ? "in the sandbox, offline" : "without a sandbox"}. Only those that work are proposed.`, rows.length > 0 && (0,markdown/* table */.tp)(["Check", "Command", "Result", "Time"], rows), !isReady(checks) &&
        `**No test command works, so aidev cannot prove a fix yet.** Install the dependencies before aidev runs, or set ${(0,markdown/* code */.aY)("checks.test")} in the config, and run ${(0,markdown/* code */.aY)("aidev bootstrap")} again.`, ...broken.map((check) => (0,report_checks/* foldedRun */.Mn)(check.name, check)));
}
function rulesSection({ rules, dropped }) {
    return (0,markdown/* document */.Al)("### Rules", !rules &&
        `None yet. With a model key, ${(0,markdown/* code */.aY)("aidev bootstrap")} adds this repository's conventions as always and never rules.`, rules?.length === 0 && `The model gave none that could be kept. To ask it again, use ${(0,markdown/* code */.aY)("--new-rules")}.`, !!rules?.length &&
        `A model wrote ${(0,markdown/* plural */.LS)(rules.length, "rule")} from reading the code. Every name in them exists, but only you know whether they are right.`, dropped.length > 0 && "Dropped:", (0,markdown/* bullets */.e5)(dropped.map(({ text, missing }) => `${text} (There is no ${(0,markdown/* code */.aY)(missing)}.)`)));
}
/** The body of the onboarding PR. */
function describeOnboarding(findings, { config, paths, isLocal }) {
    const { caps } = config;
    const limits = [
        ["One ticket", caps.ticket],
        ["One run", caps.run],
        ["One UTC day", caps.day],
    ];
    const broken = findings.checks.filter(({ name, template, works }) => !works && Object(config.checks)[name] === template);
    return (0,markdown/* document */.Al)("This tells aidev how to check this repository and how its code is extended. Merging starts nothing: aidev works only when a workflow or a person runs it.", (0,markdown/* bullets */.e5)([
        `${(0,markdown/* code */.aY)(paths.config)}: the check commands, with a limit of ${(0,markdown/* plural */.LS)(config["timeout-minutes"], "minute")} each.`,
        `${(0,markdown/* code */.aY)(paths.instructions)}: a cheatsheet for aidev's roles and for Copilot, in a marked block.`,
    ]), "### What aidev will do", (0,markdown/* bullets */.e5)([
        `${(0,markdown/* code */.aY)("audit")} reads up to ${(0,markdown/* plural */.LS)(config.audit["max-files"], "file")} a run, and files at most ${(0,markdown/* plural */.LS)(caps["new-tickets"], "ticket")} a run for bugs that it reproduced with a failing test.`,
        `${(0,markdown/* code */.aY)("resolve")} takes those, and tickets labelled ${(0,markdown/* code */.aY)(config.label)}, to pull requests, with ${(0,markdown/* plural */.LS)(caps.attempts, "attempt")} a ticket. It starts none while ${caps["open-prs"]} of its PRs are open.`,
        "A change of code is ready for review only once a test was seen to fail without it and pass with it.",
        "aidev never merges, approves, force-pushes, writes to the default branch or applies a schema change.",
    ]), "### What it may spend", (0,markdown/* table */.tp)(["For", "At most", "And at most"], limits.map(([scope, { usd, tokens }]) => [scope, (0,spend/* dollars */.E9)(usd), `${tokens.toLocaleString("en-US")} tokens`])), `The spend is reserved before each request to the model. Change the limits under ${(0,markdown/* code */.aY)("caps")} in the config; ${(0,markdown/* code */.aY)("paused: true")} stops everything.`, checksSection(findings), broken.length > 0 &&
        `The config itself sets ${broken.map(({ name }) => (0,markdown/* code */.aY)(name)).join(" and ")}, and was left alone.`, rulesSection(findings), "### Changing this", `Commit to this branch: a rerun keeps your commits, your config and any section of the cheatsheet that you edit. ${isLocal ? "Delete the branch" : "Close this PR"} and it is not proposed again.`);
}

// EXTERNAL MODULE: ./build/code/context/code-index.js + 3 modules
var code_index = __webpack_require__(87698);
// EXTERNAL MODULE: ./build/code/data-files.js
var data_files = __webpack_require__(54896);
// EXTERNAL MODULE: ./build/gate/change.js
var change = __webpack_require__(64600);
// EXTERNAL MODULE: ./build/gate/rules/structure/configs.js
var structure_configs = __webpack_require__(25635);
;// CONCATENATED MODULE: ./build/bootstrap/facts/sources.js

const MAX_FILES_READ = 4000;
/** The first row of an import. */
const IMPORT = /^\s*(import\b|from \S+ import\b|use |using |#include|(const|let|var) .*\brequire\(|require\b)/;
/** The product's files of one kind; of a huge repository, those nearest to the root. */
function chooseFiles(index, kind) {
    const depthOf = ({ path }) => path.split("/").length;
    return index.files
        .filter((file) => file.kind === kind && !(0,paths/* isPeripheralPath */.w0)(file.path))
        .sort((a, b) => depthOf(a) - depthOf(b))
        .slice(0, MAX_FILES_READ);
}
function readSome(index, kind) {
    return index.read(chooseFiles(index, kind));
}
/** Largest group first. */
function groupsOf(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        if (!groups.get(key)?.push(item))
            groups.set(key, [item]);
    }
    return [...groups].sort((a, b) => b[1].length - a[1].length);
}
/** The deepest folder that holds all the paths, with its last slash; empty for the root. */
function commonFolder(paths) {
    const [first = ""] = paths;
    const folders = [...first.matchAll(/\//g)].map(({ index }) => first.slice(0, index + 1));
    return folders.findLast((folder) => paths.every((path) => path.startsWith(folder))) ?? "";
}

;// CONCATENATED MODULE: ./build/bootstrap/facts/configs.js






const MAX_FILES = 300;
const MAX_CONFIGS = 5;
const MAX_KEYS = 8;
const MAX_KEY_CHARS = 120;
const MAX_DEPTH = 3;
const MAX_SHAPE_CHARS = 200;
/** Formats that every model knows, and data that configures nothing. */
const WELL_KNOWN = /(^|\/)(\.[^/]*|(package|composer|[jt]sconfig|deno|jsr|biome|renovate|lerna|nx|turbo|typedoc|pyproject|setup|tox|pytest|mypy|ruff|Cargo|rustfmt|clippy|deny|rust-toolchain|Cross|codecov|(docker-)?compose|pnpm-workspace|action|appveyor|netlify|vercel|gradle(-wrapper)?)(\.[\w.-]+)?\.\w+)$|fake|mock|secret|credential|(^|\/)(k8s|locales?|i18n|messages|translations)\//;
/** The shapes of the repository's own configs. They show keys and never values, which may be secret. */
async function configFacts(index) {
    const files = chooseFiles(index, "config").filter(({ path }) => (0,structure_configs/* isConfigPath */.Co)(path) && !WELL_KNOWN.test(path));
    const configs = [];
    for (const { file, lines } of await index.read(files.slice(0, MAX_FILES))) {
        const [document] = (await (0,structure_configs/* readConfig */.Xg)(new change/* SourceFile */.sC(file.path, lines.join("\n")))) ?? [];
        if ((0,structure_configs/* isCollection */.P3)(document?.value))
            configs.push({ path: file.path, value: document?.value });
    }
    const kindOfFile = ({ path, value }) => [external_node_path_.posix.dirname(path), external_node_path_.posix.extname(path), keysOf([value])[0]].join();
    return groupsOf(configs, kindOfFile)
        .flatMap(([, group]) => {
        const [path = ""] = group.map((config) => config.path).sort((a, b) => a.length - b.length);
        const values = group.map(({ value }) => value);
        const shapes = [MAX_DEPTH, 2, 1].map((depth) => shapeOf(values, depth));
        const shape = shapes.find(({ length }) => length <= MAX_SHAPE_CHARS);
        return shape && shape !== "{}" ? `${(0,markdown/* code */.aY)(path)}${group.length > 1 ? " and its like" : ""}: ${(0,markdown/* code */.aY)(shape)}` : [];
    })
        .slice(0, MAX_CONFIGS);
}
function keysOf(values) {
    return groupsOf(values.filter(data_files/* isMapping */.pi).flatMap(Object.keys), String).map(([key]) => key);
}
/** One shape for all the values: `{watchers: [{repo, label?}], stages: [string]}`. */
function shapeOf(values, depth) {
    const [[kind, alike] = ["null", []]] = groupsOf(values, structure_configs/* kindOf */.I);
    if (kind === "list")
        return `[${alike.flat().length > 0 ? shapeOf(alike.flat(), depth) : ""}]`;
    if (kind !== "mapping")
        return kind;
    if (depth === 0)
        return "{…}";
    const mappings = alike.filter(data_files/* isMapping */.pi);
    const keys = keysOf(mappings);
    const shown = keys.slice(0, MAX_KEYS).filter((_, at) => keys.slice(0, at + 1).join().length <= MAX_KEY_CHARS);
    const fields = shown.map((key) => {
        const inner = mappings.filter((mapping) => Object.hasOwn(mapping, key)).map((mapping) => mapping[key]);
        const name = inner.length < mappings.length ? `${key}?` : key;
        return inner.some(structure_configs/* isCollection */.P3) ? `${name}: ${shapeOf(inner, depth - 1)}` : name;
    });
    return `{${[...fields, ...(keys.length > shown.length ? ["…"] : [])].join(", ")}}`;
}

// EXTERNAL MODULE: ./build/gate/rules/database/frameworks.js
var frameworks = __webpack_require__(77077);
// EXTERNAL MODULE: ./build/gate/rules/database/marks.js
var marks = __webpack_require__(54836);
// EXTERNAL MODULE: ./build/gate/rules/database/migrations.js
var migrations = __webpack_require__(61749);
// EXTERNAL MODULE: ./build/gate/rules/database/sql.js
var sql = __webpack_require__(11046);
// EXTERNAL MODULE: ./build/gate/rules/structure/nearby.js
var nearby = __webpack_require__(25877);
;// CONCATENATED MODULE: ./build/bootstrap/facts/database.js









const MAX_PLACES = 5;
/** Where the gate's `database` rule sees a schema or a model. */
async function databaseFacts(index) {
    const files = ["source", "config", "other"].flatMap((kind) => chooseFiles(index, kind));
    const found = [];
    for (const { file, lines } of await index.read(files.filter(({ path }) => (0,nearby/* isProductPath */.vA)(path)))) {
        const { path } = file;
        const source = new change/* SourceFile */.sC(path, lines.join("\n"));
        const isSchema = sql/* SQL_FILE */.qt.test(path) || (await (0,migrations/* isMigration */.b)(path, source));
        const [model] = isSchema ? [] : await (0,marks/* marksIn */.M)(source, frameworks/* MODELS */.L6);
        if (isSchema || model)
            found.push({ path, what: model ? `Models (${model.tool})` : "Schema and migrations" });
        await source.dispose();
    }
    const facts = groupsOf(found, ({ what }) => what).map(([what, group]) => {
        const places = groupsOf(group, ({ path }) => external_node_path_.posix.dirname(path)).flatMap(([folder, inside]) => inside.length > 1 && folder !== "." ? `${folder}/` : inside.map(({ path }) => path));
        return `${what}: ${places.slice(0, MAX_PLACES).map(markdown/* code */.aY).join(", ")}${places.length > MAX_PLACES ? ", …" : ""}`;
    });
    return facts.length > 0 ? ["A person must review and apply any change to these.", ...facts] : [];
}

// EXTERNAL MODULE: ./build/code/context/kinds.js
var kinds = __webpack_require__(27551);
// EXTERNAL MODULE: ./build/code/context/signatures.js + 1 modules
var signatures = __webpack_require__(86886);
;// CONCATENATED MODULE: ./build/bootstrap/facts/hierarchies.js




const BROAD_METHODS = 3;
const MEANT_AS_BASE = /\b(abstract class|class (Base|Abstract)[A-Z]\w*)\b|\((abc\.)?ABC\)|ABCMeta/;
function typesIn(sources) {
    return sources.flatMap((source) => source.symbols.filter(({ isType, parent }) => isType && !parent).map((symbol) => ({ source, symbol })));
}
function headerOf({ source, symbol }) {
    return (0,signatures/* signatureOf */.yK)(source, symbol);
}
/** Rust's `impl` extends a type and declares none. */
function isDeclaration(type) {
    return !/^(unsafe )?impl\b/.test(headerOf(type));
}
/** Neither private nor an error. */
function isWorthALine(type) {
    const { name } = type.symbol;
    const isPrivate = (type.source.file.path.endsWith(".go") ? /^[^A-Z]/ : /^_/).test(name);
    return !isPrivate && ![name, ...(0,signatures/* baseNames */.YP)(type)].some((it) => /(Error|Exception|Warning)$/.test(it));
}
/** With a single implementation, it still describes an API. */
function isBroadInterface(type) {
    return (0,signatures/* isInterface */.S2)(type) && (0,signatures/* membersOf */.lS)(type).length >= BROAD_METHODS;
}
/** Those with the most heirs first. */
function findHierarchies(sources) {
    const types = typesIn(sources);
    const declared = types.filter(isDeclaration);
    const byName = new Map(groupsOf(declared, ({ symbol }) => symbol.name));
    const heirs = new Map(declared.map((type) => [type, []]));
    // A single letter is the parameter of a blanket `impl`.
    for (const type of types.filter(({ symbol }) => symbol.name.length > 1)) {
        const { file } = type.source;
        for (const name of (0,signatures/* baseNames */.YP)(type)) {
            const namesakes = (byName.get(name) ?? []).filter(({ source }) => (0,nearby/* isSameLanguage */.ls)(source.file.path, file.path));
            const [base] = namesakes.sort((a, b) => (0,kinds/* nearness */._I)(b.source.file, file) - (0,kinds/* nearness */._I)(a.source.file, file));
            if (base)
                heirs.get(base)?.push(type);
        }
    }
    addImplicitHeirs(declared.filter(({ source }) => source.file.path.endsWith(".go")), heirs);
    return [...heirs]
        .filter(([base, { length }]) => length >= 2 || MEANT_AS_BASE.test(headerOf(base)) || (length > 0 && isBroadInterface(base)))
        .filter(([base]) => isWorthALine(base))
        .map(([base, found]) => ({ base, heirs: found }))
        .sort((a, b) => b.heirs.length - a.heirs.length);
}
/** In Go a type implements every interface whose methods it has. */
function addImplicitHeirs(types, heirs) {
    const all = types.map((type) => ({
        type,
        isInterface: (0,signatures/* isInterface */.S2)(type),
        names: (0,signatures/* membersOf */.lS)(type).map(({ name }) => name),
    }));
    const holders = new Map(groupsOf(all.flatMap((it) => (it.isInterface ? [] : it.names.map((name) => ({ name, it })))), ({ name }) => name));
    for (const { type, names } of all.filter(({ isInterface }) => isInterface)) {
        const fitting = (holders.get(names[0] ?? "") ?? []).filter(({ it }) => names.every((name) => it.names.includes(name)));
        heirs.get(type)?.push(...fitting.map(({ it }) => it.type));
    }
}

;// CONCATENATED MODULE: ./build/bootstrap/facts/layout.js



const MAX_FOLDERS = 8;
const MAX_SUBFOLDERS = 20;
const layout_MAX_FILES = 8;
/** A smaller folder is only named, in its parent's line. */
const MIN_FILES = 3;
const TRANSLATIONS = /(^|\/)(locales?|translations)\//;
/** The root's other folders, then the largest folders of source files, each with what it holds. */
function layoutFacts(all) {
    // White space parts the names.
    const files = all.filter(({ path }) => !/\s/.test(path));
    const sources = files.filter(({ kind, path }) => kind === "source" && !(0,paths/* isPeripheralPath */.w0)(path));
    const folders = (sources.length > 0 ? foldersUnder(sources) : [])
        .filter(({ size, path }, at) => at === 0 || (size >= MIN_FILES && !TRANSLATIONS.test(path)))
        .sort((a, b) => b.size - a.size)
        .slice(0, MAX_FOLDERS);
    const others = groupsOf(files, ({ path }) => /^[^./][^/]*\//.exec(path)?.[0] ?? "")
        .map(([name]) => name)
        .filter((name) => name && !sources.some(({ path }) => path.startsWith(name)));
    return [
        ...(others.length > 0 ? [`Beside the source: ${(0,markdown/* code */.aY)(others.slice(0, MAX_FOLDERS).sort().join(" "))}`] : []),
        ...folders.map(({ path, entries }) => `${(0,markdown/* code */.aY)(path || "./")}: ${entries.join(" ")}`),
    ];
}
/** A folder that holds only one other counts as that one. */
function foldersUnder(files) {
    const path = commonFolder(files.map((file) => file.path));
    const groups = groupsOf(files, (file) => /^[^/]*\//.exec(file.path.slice(path.length))?.[0] ?? "");
    const below = groups.filter(([name]) => name).map(([, inside]) => foldersUnder(inside));
    const subfolders = below.flatMap(([first]) => first?.path.slice(path.length) ?? []);
    const own = (groups.find(([name]) => !name)?.[1] ?? [])
        .sort((a, b) => (b.bag[0] ?? 0) - (a.bag[0] ?? 0))
        .map((file) => file.path.slice(path.length));
    const shown = [...subfolders.slice(0, MAX_SUBFOLDERS).sort(), ...own.slice(0, layout_MAX_FILES).sort()];
    const entries = [(0,markdown/* code */.aY)(shown.join(" ")), ...(shown.length < subfolders.length + own.length ? ["…"] : [])];
    return [{ path, size: files.length, entries }, ...below.flat()];
}

// EXTERNAL MODULE: ./build/code/context/identifiers.js
var identifiers = __webpack_require__(38740);
// EXTERNAL MODULE: ./build/code/context/registries.js
var context_registries = __webpack_require__(41017);
;// CONCATENATED MODULE: ./build/bootstrap/facts/registries.js






const MAX_FAMILIES = 150;
const MAX_REGISTRIES = 6;
const MAX_ENTRY_CHARS = 110;
/** A comment, a sentence, a step of an algorithm, a signature, or a `mod`, which Rust's compiler asks for anyway. */
const NO_ENTRY = /^\s*(\/\/|\/\*|\*|#|(return|if|elif|else|for|while|class|def|function|func|fn|(export )?(const|let|var)|(export )?type(?= \w+ =))\b|(pub(\(\w+\))? )?mod \w+;)|\w \w+\.$/;
const EXPORT_LIST = /^(export \{|module\.exports|__all__|(export )?interface\b)/;
const REGISTERS = /(register|add|append|push|put|use|route|handle)\w*\(/i;
/** How far two rows must agree to have one form. */
const FORM_MARKS = 4;
/** The places that list a whole family in one form, which a new member must join. */
async function registryFacts(index, sources, hierarchies) {
    const families = [...heirFamilies(hierarchies), ...moduleFamilies(sources), ...nameFamilies(sources)]
        .filter(({ names }) => names.length >= (0,context_registries/* entriesNeeded */.mb)(names))
        .sort((a, b) => b.names.length - a.names.length)
        .slice(0, MAX_FAMILIES);
    const registries = [];
    const taken = [];
    for (const family of families) {
        for (const { holder, rows } of await (0,context_registries/* findLists */.l7)(index, family.names)) {
            const isTaken = taken.some((it) => it.holder === holder && it.rows.first <= rows.last && rows.first <= it.rows.last);
            const registry = !isTaken && !(0,paths/* isPeripheralPath */.w0)(holder.file.path) && registryAt(family, holder, rows);
            if (!registry)
                continue;
            registries.push(registry);
            taken.push({ holder, rows });
        }
    }
    registries.sort((a, b) => b.size - a.size);
    return groupsOf(mergeFolders(registries), ({ family }) => family.what)
        .sort(([, [a]], [, [b]]) => (b?.size ?? 0) - (a?.size ?? 0))
        .slice(0, MAX_REGISTRIES)
        .map(([what, found]) => {
        const places = found.slice(0, 2).map(({ place, entry }) => `${place}, like ${(0,markdown/* code */.aY)(entry)}`);
        return `A new ${what} is listed in ${places.join(", and in ")}`;
    });
}
/** Neighbouring folders that one file lists in one form need one line. */
function mergeFolders(registries) {
    const kindOf = ({ family, place, entry }) => [
        place,
        ...(family.folder && family.folder.split("/").length > 2
            ? [external_node_path_.posix.dirname(family.folder), formOf(entry)]
            : [family.what]),
    ].join();
    return groupsOf(registries, kindOf)
        .flatMap(([, [first, ...others]]) => {
        if (!first?.family.folder || others.length < 2)
            return first ? [first, ...others] : [];
        const folder = commonFolder([first, ...others].map(({ family }) => family.folder ?? ""));
        return { ...first, family: { ...first.family, what: `module under ${(0,markdown/* code */.aY)(folder)}` } };
    })
        .sort((a, b) => b.size - a.size);
}
function heirFamilies(hierarchies) {
    return hierarchies.map(({ base, heirs }) => ({
        what: (0,markdown/* code */.aY)(base.symbol.name),
        names: [...new Set(heirs.map(({ symbol }) => symbol.name))],
    }));
}
function moduleFamilies(sources) {
    const files = sources.map(({ file }) => file);
    return groupsOf(files, context_registries/* packageOf */.wg).map(([, siblings]) => {
        const folder = commonFolder(siblings.map(({ path }) => path)) || "./";
        const names = [...new Set(siblings.map(({ module }) => module.at(-1) ?? ""))];
        return { what: `module in ${(0,markdown/* code */.aY)(folder)}`, folder, names };
    });
}
/** Like-named symbols of one file, and of one folder where each file has one. */
function nameFamilies(sources) {
    const familiesOf = (source, where) => (0,context_registries/* familiesIn */.ST)(source).flatMap((names) => {
        const pattern = patternOf(names);
        return pattern ? { what: `${(0,markdown/* code */.aY)(pattern)} in ${(0,markdown/* code */.aY)(where)}`, names, isLoose: true } : [];
    });
    const inFolders = groupsOf(sources, ({ file }) => external_node_path_.posix.dirname(file.path)).flatMap(([folder, [first, ...rest]]) => {
        const symbols = [first, ...rest].flatMap((source) => source ? source.symbols.filter((it) => isNamedAfter(it, source)) : []);
        return first ? familiesOf({ ...first, symbols }, `${folder}/`) : [];
    });
    return [...inFolders, ...sources.flatMap((source) => familiesOf(source, source.file.path))];
}
function isNamedAfter({ name, parent }, { file }) {
    const { words } = (0,identifiers/* identifierOf */.xP)(name);
    return !parent && (0,identifiers/* identifierOf */.xP)(file.module.at(-1) ?? "").words.every((word) => words.includes(word));
}
/** `_stage_*` or `*Handler`. */
function patternOf(names) {
    const [first = ""] = names;
    const cuts = [...first.matchAll(/(?<=_)[^_]|(?<=[^_])_|(?<=[a-z\d])[A-Z]/g)].map(({ index }) => index);
    const start = cuts
        .map((cut) => first.slice(0, cut))
        .findLast((part) => /[^_]/.test(part) && names.every((name) => name.startsWith(part)));
    const end = cuts.map((cut) => first.slice(cut)).find((part) => names.every((name) => name.endsWith(part)));
    // Classes that start alike share a subject, not a role.
    return start && !/^[A-Z]/.test(start) ? `${start}*` : end && `*${end}`;
}
/** Rows that merely use the family differ from each other. A registry's rows have one form. */
function registryAt(family, { file, lines, symbols }, { first, last }) {
    const keyOf = (name) => (0,identifiers/* identifierOf */.xP)(name).key;
    const keys = new Set(family.names.map(keyOf));
    const entries = lines.slice(first, last + 1).flatMap((line, at) => {
        const row = first + at;
        const [name] = (line.match(/[\w$]+(-\w+)*/g) ?? []).filter((word) => keys.has(keyOf(word)));
        if (!name || NO_ENTRY.test(line) || IMPORT.test(line) || IMPORT.test(statementAt(lines, row)))
            return [];
        const isCalled = /^[^A-Z]/.test(name) && line.includes(`${name}(`);
        if (family.isLoose && (isCalled || EXPORT_LIST.test(statementAt(lines, row))))
            return [];
        return [{ row, member: keyOf(name), text: (0,markdown/* oneLine */.TN)(line) }];
    });
    const [[, alike] = ["", []]] = groupsOf(entries, ({ text }) => family.isLoose && !REGISTERS.test(text) ? formOf(text) : formOf(text).slice(0, FORM_MARKS));
    const size = new Set(alike.map(({ member }) => member)).size;
    const model = alike.findLast(({ text }) => text.length <= MAX_ENTRY_CHARS);
    if (!model || size < (0,context_registries/* entriesNeeded */.mb)(family.names))
        return undefined;
    const owner = symbols.findLast((symbol) => symbol.row < model.row && symbol.last >= model.row);
    return {
        family,
        size,
        entry: model.text,
        place: owner ? `${(0,markdown/* code */.aY)(owner.name)} of ${(0,markdown/* code */.aY)(file.path)}` : (0,markdown/* code */.aY)(file.path),
    };
}
/** A line with its names and strings blanked. */
function formOf(text) {
    return text
        .replace(/(["']).*?\1/g, "'")
        .replace(/[\w$.]+/g, "a")
        .replace(/\s|,$/g, "");
}
/** The first row of the top-level statement that holds `row`. */
function statementAt(lines, row) {
    let start = row;
    while (start > 0 && /^(\s|$)/.test(lines[start] ?? ""))
        start--;
    return lines[start] ?? "";
}

;// CONCATENATED MODULE: ./build/bootstrap/facts/signatures.js





const MAX_BASES = 5;
const FIRST_BASES = 3;
const MAX_CONSTRUCTORS = 4;
const MAX_FUNCTIONS = 4;
const MAX_FIELDS = 6;
const MIN_USERS = 3;
const MAX_MEMBER_CHARS = 520;
const PRIVATE = /^(private |func [a-z]|(async )?(def |function )?[_#])/;
const FUNCTION = /\b(def|function|fn|func) \w/;
/** A type's name, or a call. */
const USE = /\b([A-Z]\w*|\w+(?=\())/g;
/** Decorators that change how a method is called or written. */
const DECORATOR = /^\s*@(\w+\.)?(\w*property|staticmethod|classmethod|abstractmethod)\s*$/;
/** A class attribute of Python's, or a type that a Go interface embeds. */
const FIELD = /^ +[a-zA-Z]\w*(: [^=]{1,40})? = [^#]{0,30}[\w"'\])}]$|^ +[a-z]\w*: [\w.]+(\[.{1,30}\])?$|^\t(\w+\.)?[A-Z]\w*$/;
/** The base classes, then the constructors and functions that most files use, as they are really declared. */
function signatureFacts(sources, hierarchies) {
    const bases = hierarchies.filter(({ base }) => (0,signatures/* membersOf */.lS)(base).length > 0).slice(0, MAX_BASES);
    const known = new Set(hierarchies.flatMap(({ base, heirs }) => [base, ...heirs].map(({ symbol }) => symbol.name)));
    const classes = typesIn(sources).filter((type) => isDeclaration(type) && !known.has(type.symbol.name) && isWorthALine(type) && openConstructors(type).length > 0);
    const users = usersIn(sources);
    const constructors = byUse(users, classes, classes.length > MAX_CONSTRUCTORS ? 1 : 0)
        .slice(0, MAX_CONSTRUCTORS)
        .map((type) => `${(0,markdown/* code */.aY)(type.symbol.name)} in ${(0,markdown/* code */.aY)(type.source.file.path)}: ${listOf(openConstructors(type))}`);
    const functions = byUse(users, sharedFunctions(sources), MIN_USERS)
        .slice(0, MAX_FUNCTIONS)
        .map(({ source, symbol }) => `${(0,markdown/* code */.aY)(signatures_textOf(source, symbol))} in ${(0,markdown/* code */.aY)(source.file.path)}`);
    const described = bases.map((hierarchy) => describeBase(hierarchy, hierarchies));
    // Bases are long, and would leave no room for the rest.
    return [...described.slice(0, FIRST_BASES), ...constructors, ...described.slice(FIRST_BASES), ...functions];
}
/** Those that take something, and that other code may call. */
function openConstructors(type) {
    return (0,signatures/* constructorsOf */.NS)(type)
        .map((member) => signatures_textOf(type.source, member))
        .filter((text) => !/^private |\((self)?\)/.test(text))
        .slice(0, 2);
}
/** A name of one word, or one declared twice, cannot be told from its namesakes. */
function sharedFunctions(sources) {
    const all = sources.flatMap((source) => source.symbols.map((symbol) => ({ source, symbol })));
    return groupsOf(all, ({ symbol }) => String((0,identifiers/* identifierOf */.xP)(symbol.name).key))
        .flatMap(([, namesakes]) => (namesakes.length === 1 ? namesakes : []))
        .filter(({ source, symbol }) => {
        const text = symbol.parent || (0,identifiers/* identifierOf */.xP)(symbol.name).terms.length < 3 ? "" : signatures_textOf(source, symbol);
        return FUNCTION.test(text) && !PRIVATE.test(text);
    });
}
/** For each name, the files that use it. */
function usersIn(sources) {
    const uses = sources.flatMap((source) => [...new Set(source.lines.join("\n").match(USE))].map((name) => ({
        source,
        name: name.replace(/^New(?=[A-Z])/, ""),
    })));
    return new Map(groupsOf(uses, ({ name }) => name));
}
/** Most used by other files first. Of namesakes, the one nearest to the root. */
function byUse(users, candidates, minUses) {
    return groupsOf(candidates, ({ symbol }) => symbol.name)
        .flatMap(([name, [candidate]]) => {
        const uses = users.get(name)?.filter(({ source }) => source !== candidate?.source).length ?? 0;
        return candidate && uses >= minUses ? { candidate, uses } : [];
    })
        .sort((a, b) => b.uses - a.uses)
        .map(({ candidate }) => candidate);
}
function describeBase({ base, heirs }, all) {
    const { source } = base;
    const heirNames = heirs.map((heir) => new Set((0,signatures/* membersOf */.lS)(heir).map(({ name }) => name)));
    const overrides = ({ name }) => heirNames.filter((names) => names.has(name)).length;
    const constructors = (0,signatures/* constructorsOf */.NS)(base);
    const methods = (0,signatures/* membersOf */.lS)(base)
        .filter((method) => !constructors.includes(method) && !method.isType && !isOverload(source, method))
        .filter((method) => overrides(method) > 0 || !PRIVATE.test((0,signatures/* signatureOf */.yK)(source, method)))
        .sort((a, b) => overrides(b) - overrides(a));
    const members = [...fieldsToSet(base, heirs), ...[...constructors, ...methods].map((it) => signatures_textOf(source, it))];
    // The quickest model to read is a short, public heir that writes the usual method and is no base itself.
    const unfitness = (heir, at) => Number(!heirNames[at]?.has(methods[0]?.name ?? "")) +
        2 * Number(!isWorthALine(heir) || !isOwn(heir)) +
        Number(all.some((it) => it.base.symbol === heir.symbol));
    const [model] = heirs
        .map((heir, at) => ({ ...heir, unfitness: unfitness(heir, at), size: sizeOf(heir) }))
        .sort((a, b) => a.unfitness - b.unfitness || a.size - b.size);
    const where = model && model.source !== source ? ` in ${(0,markdown/* code */.aY)(model.source.file.path)}` : "";
    const example = model ? ` To extend it, see ${(0,markdown/* code */.aY)(model.symbol.name)}${where}.` : "";
    return `${(0,markdown/* code */.aY)(headerOf(base))} in ${(0,markdown/* code */.aY)(source.file.path)}.${example}\n  ${listOf(members)}`.trimEnd();
}
/** Where some heir sets a field, the others are the base's own business. */
function fieldsToSet(base, heirs) {
    const rowsOf = (type) => (0,signatures/* ownRows */.qf)(type).map((row) => type.source.lines[row] ?? "");
    const set = new Set(heirs.flatMap(rowsOf).flatMap((line) => /^ +(\w+)(: .*)? = /.exec(line)?.[1] ?? []));
    const fields = rowsOf(base)
        .filter((line) => FIELD.test(line))
        .map(markdown/* oneLine */.TN);
    return fields.filter((field) => set.size === 0 || set.has(field.replace(/\W.*/, ""))).slice(0, MAX_FIELDS);
}
/** Rust implements traits for others' types, too. */
function isOwn({ source, symbol }) {
    return typesIn([source]).some((type) => type.symbol.name === symbol.name && isDeclaration(type));
}
function sizeOf(type) {
    return (0,signatures/* membersOf */.lS)(type).reduce((rows, { row, last }) => rows + last - row + 1, 0);
}
function signatures_textOf(source, symbol) {
    const decorators = source.lines.slice(symbol.first, symbol.row).filter((line) => DECORATOR.test(line));
    return [...decorators.map(markdown/* oneLine */.TN), (0,signatures/* signatureOf */.yK)(source, symbol)].join(" ");
}
/** Python's overloads are stubs: the signature that counts follows them. */
function isOverload({ lines }, { first, row }) {
    return lines.slice(first, row).some((line) => /^\s*@(\w+\.)?overload\b/.test(line));
}
function listOf(signatures) {
    const texts = new Set(signatures);
    let room = MAX_MEMBER_CHARS;
    const shown = [...texts].filter(({ length }) => {
        const fits = length <= room;
        if (fits)
            room -= length;
        return fits;
    });
    return [...shown.map(markdown/* code */.aY), ...(shown.length < texts.size ? ["…"] : [])].join(", ");
}

// EXTERNAL MODULE: ./build/code/toolchain/test-files.js
var test_files = __webpack_require__(99668);
;// CONCATENATED MODULE: ./build/bootstrap/facts/tests.js





const NAME_MARK = /^(test_|test-|Test(?=[A-Z]))|([._-](tests?|spec)|Tests?)(?=\.\w+$)/;
/** A row of Go's block of imports, or Rust's use of a module beside the test. */
const OTHER_IMPORT = /^\t(\w+ )?"[\w./-]+"$|^mod \w+;/;
/** Imports that say nothing of how tests are written. */
const PLAIN_IMPORT = /__future__|\b(use std|import java)\b|^import (os|sys|re)$|^"(?!testing)[a-z/]+"$/;
const HELPER_NAME = /helper|util|common|support|conftest|setup/i;
const HELPER_FOLDER = /(^|\/)(test[_-]?)?(helpers?|utils?|common|support)\//i;
/** Stands for a folder or, in Rust, for the tests of the module beside it. */
const PACKAGE_FILE = /\/(__init__\.py|(mod|tests)\.rs)$/;
const MARKED_SHARE = 0.1;
const COMMON_SHARE = 0.3;
const MAX_IMPORTS = 4;
const MAX_HELPERS = 4;
/** Where tests lie, how they are named, and what most of them build on. */
function testFacts(files, sources) {
    const written = files.filter(({ file, lines }) => !(0,paths/* isFixturePath */.pE)(file.path) && lines.length > 0);
    const helpers = written.filter(({ file }) => isHelper(file.path));
    const tests = written.filter((it) => !helpers.includes(it) && !(0,test_files/* isTestSupport */.O)(it.file.path) && !PACKAGE_FILE.test(it.file.path));
    // Where tests are marked by name, files without the mark are their input, however many those are.
    const marked = tests.filter(({ file }) => NAME_MARK.test(external_node_path_.posix.basename(file.path)));
    const [[pattern, usual] = ["", []]] = groupsOf(marked.length > tests.length * MARKED_SHARE ? marked : tests, ({ file }) => tests_patternOf(file.path));
    const inline = sources.find(({ lines }) => lines.some((line) => line.trim() === "#[test]"));
    return [
        usual.length > 0 && `${whereOf(usual, sources, pattern)}, like ${(0,markdown/* code */.aY)(typicalOf(usual))}`,
        inline && `Unit tests are ${(0,markdown/* code */.aY)("#[test]")} functions in the source file, as in ${(0,markdown/* code */.aY)(inline.file.path)}`,
        listed("They often import", commonImports(usual)),
        listed("Shared helpers", helpers.slice(0, MAX_HELPERS).map(({ file }) => file.path)),
    ].flatMap((fact) => fact || []);
}
function isHelper(path) {
    const name = external_node_path_.posix.basename(path);
    return (HELPER_NAME.test(name) || HELPER_FOLDER.test(path)) && !NAME_MARK.test(name);
}
function listed(label, items) {
    return items.length > 0 && `${label}: ${items.map(markdown/* code */.aY).join(", ")}`;
}
/** `test_*.py` for `tests/test_cli.py`. */
function tests_patternOf(path) {
    const name = external_node_path_.posix.basename(path);
    const [, prefix = "", suffix = ""] = NAME_MARK.exec(name) ?? [];
    return `${prefix}*${suffix}${external_node_path_.posix.extname(name)}`;
}
function whereOf(tests, sources, pattern) {
    const sourceFolders = new Set(sources.map(({ file }) => external_node_path_.posix.dirname(file.path)));
    const paths = tests.map(({ file }) => file.path);
    const beside = paths.filter((path) => sourceFolders.has(external_node_path_.posix.dirname(path)));
    if (beside.length > paths.length / 2)
        return `Named ${(0,markdown/* code */.aY)(pattern)}, beside the code that they test`;
    const [[, most] = ["", []]] = groupsOf(paths, (path) => path.split("/")[0] ?? "");
    return `Named ${(0,markdown/* code */.aY)(pattern)}, under ${(0,markdown/* code */.aY)(commonFolder(most) || "./")}`;
}
/** Of middling length, and with the imports that most tests have. */
function typicalOf(tests) {
    const [commonest] = commonImports(tests);
    const typical = tests.filter((test) => !commonest || importsOf(test).includes(commonest));
    return typical.sort((a, b) => a.lines.length - b.lines.length)[typical.length >> 1]?.file.path ?? "";
}
function importsOf({ lines }) {
    const isWhole = (line) => (IMPORT.test(line) && /^\S.*[^{(,]$/.test(line)) || OTHER_IMPORT.test(line);
    return [...new Set(lines.filter(isWhole).map(markdown/* oneLine */.TN))].filter((line) => !PLAIN_IMPORT.test(line));
}
function commonImports(tests) {
    return groupsOf(tests.flatMap(importsOf), String)
        .filter(([, uses]) => uses.length >= Math.max(Math.min(2, tests.length), tests.length * COMMON_SHARE))
        .slice(0, MAX_IMPORTS)
        .map(([line]) => line);
}

;// CONCATENATED MODULE: ./build/bootstrap/facts.js










// No fact holds a count or a line number, which would change with every commit.
/** Every request pays for the cheatsheet. Facts come best first, and those past the limit are left out. */
const MAX_CHARS = {
    Commands: Infinity,
    Layout: 1000,
    Signatures: 2600,
    Registries: 1100,
    Configs: 700,
    Tests: 700,
    Database: 600,
};
const MAX_ROOT_CHARS = 24;
const CHECK_LABELS = {
    prepare: "Build",
    lint: "Lint",
    types: "Types",
    test: "All tests",
    "test-files": "Some tests",
};
/** What a parser can tell of the base. */
async function gatherFacts({ objects, base }, checks) {
    const index = await code_index/* CodeIndex */.A.open(objects, base.tree, undefined);
    const sources = await readSome(index, "source");
    const hierarchies = findHierarchies(sources);
    const facts = {
        Commands: Object.entries(checks).map(([name, command]) => `${CHECK_LABELS[name]}: ${(0,markdown/* code */.aY)(command.trim().replace(/\s*\n\s*/g, "; "))}`),
        Layout: layoutFacts(index.files),
        Signatures: signatureFacts(sources, hierarchies),
        Registries: await registryFacts(index, sources, hierarchies),
        Configs: await configFacts(index),
        Tests: testFacts(await readSome(index, "test"), sources),
        Database: await databaseFacts(index),
    };
    // Java's packages would otherwise take half of the room.
    const root = commonFolder(sources.map(({ file }) => file.path));
    const isLong = root.length > MAX_ROOT_CHARS;
    const sections = Object.entries(facts).flatMap(([heading, items]) => {
        const short = items.map((item) => (isLong ? item.replaceAll(`\`${root}`, "`…/") : item));
        const body = listWithin(short, MAX_CHARS[heading]);
        return body ? [[heading, body]] : [];
    });
    return new Map(isLong ? [["", `${(0,markdown/* code */.aY)("…/")} stands for ${(0,markdown/* code */.aY)(root)}.`], ...sections] : sections);
}
function listWithin(items, maxChars) {
    return items.reduce((body, item) => (body.length + item.length <= maxChars ? `${body}- ${item}\n` : body), "").trim();
}

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
;// CONCATENATED MODULE: ./build/bootstrap/names.js


const CODE_SPAN = /(`+)(.+?)\1(?!`)/g;
const NAME = /[\w$@*./-]*[A-Za-z][\w$*./-]*(?:::\w+)*/g;
/** Outside backticks: a file, or a name in snake or camel case. */
const LOOKS_LIKE_CODE = /\w\w\.[a-z]\w|\/.*[./]|\w_\w|^[a-z]+[A-Z]|^([A-Z][a-z]+){2,}$/;
const PROPER_NOUN = /^((Java|Type)Script|Git(Hub|Lab)|Node\.js)$/;
/** What stands before the name of a package script. */
const SCRIPT_CALL = /^(npm|pnpm|yarn) run /;
/** The files, symbols and commands that a sentence speaks of. */
function namesIn(sentence) {
    const quoted = [...sentence.matchAll(CODE_SPAN)].map(([, , span = ""]) => span.trim().replace(SCRIPT_CALL, ""));
    const words = wordsOf(sentence.replace(CODE_SPAN, " "));
    return { quoted, bare: words.filter((word) => LOOKS_LIKE_CODE.test(word) && !PROPER_NOUN.test(word)) };
}
function wordsOf(text) {
    return (text.match(NAME) ?? []).map((word) => word.replace(/^\.\/|^\.{2,}\/?|\.+$/g, "")).filter(Boolean);
}
/** Says what a tree holds. Docs do not count: they go on naming what is gone. */
class Names {
    store;
    tree;
    files;
    commands;
    searches = new Map();
    constructor(store, tree, files, 
    /** Commands that were seen to work. */
    commands) {
        this.store = store;
        this.tree = tree;
        this.files = files;
        this.commands = commands;
    }
    /** The first name in the sentence that does not exist. */
    async missingFrom(sentence) {
        const { quoted, bare } = namesIn(sentence);
        const isCommand = (span) => this.commands.some((command) => ` ${command} `.includes(` ${span} `));
        for (const name of [...quoted.filter((span) => !isCommand(span)).flatMap(wordsOf), ...bare]) {
            if (!this.isPath(name) && !(await this.isInCode(name)))
                return name;
        }
        return undefined;
    }
    isPath(name) {
        const path = name.replace(/^\/|\/$/g, "");
        const matches = path.includes("*") ? picomatch(`**/${path}`, { dot: true }) : undefined;
        return this.files.some((file) => (matches ? matches(file) : `/${file}/`.includes(`/${path}/`)));
    }
    async isInCode(name) {
        if (name.includes("*"))
            return (await this.holders(name.replace(/^\*+|\*+$/g, ""), false)).length > 0;
        if ((await this.holders(name.replace(/^[.@]/, ""), true)).length > 0)
            return true;
        // `Type.member` is seldom written so in code, and `package.module` may stand for a path.
        const [owner = "", ...members] = name.split(/\.|::/);
        if (members.length === 0 || name.includes("/"))
            return false;
        const path = [owner, ...members].join("/");
        if (this.files.some((file) => `/${file.replace(/\.\w+$/, "")}/`.includes(`/${path}/`)))
            return true;
        if (!/^[A-Z]/.test(owner))
            return false;
        const [declaring = [], ...others] = await Promise.all([
            this.search(["-wE", "-e", `(class|struct|interface|trait|enum|type|impl|module) ${owner.replace(/\W/g, "")}`]),
            ...members.map((member) => this.holders(member, true)),
        ]);
        return declaring.some((file) => others.every((holders) => holders.includes(file)));
    }
    holders(text, isWord) {
        return this.search([isWord ? "-wF" : "-F", "-e", text]);
    }
    search(pattern) {
        const search = this.searches.get(pattern.join()) ??
            this.store.git.attempt(["grep", "-Ilz", ...pattern, this.tree]).then(({ stdout }) => String(stdout)
                .split("\0")
                .map((row) => row.slice(this.tree.length + 1))
                .filter((file) => file && !(0,paths/* isDocsPath */.B8)(file) && !(0,paths/* isGeneratedPath */.$n)(file) && !(0,paths/* isLockFile */.ue)(file)));
        this.searches.set(pattern.join(), search);
        return search;
    }
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./build/agent/cheatsheet.js
var cheatsheet = __webpack_require__(85014);
// EXTERNAL MODULE: ./build/domain/stages.js
var stages = __webpack_require__(36574);
// EXTERNAL MODULE: ./build/project/metered.js
var metered = __webpack_require__(7002);
// EXTERNAL MODULE: ./build/project/workshop.js + 17 modules
var project_workshop = __webpack_require__(5503);
;// CONCATENATED MODULE: ./build/bootstrap/rules.js






const MAX_RULES = 15;
const MAX_RULE_CHARS = 200;
const answerSchema = schemas/* object */.Ikc({
    rules: schemas/* array */.YOg(schemas/* object */.Ikc({
        text: schemas/* string */.YjP()
            .trim()
            .max(MAX_RULE_CHARS)
            .regex(/^(Always|Never) /, "must start with Always or Never"),
        roles: schemas/* array */.YOg(schemas/* enum */.k5n(["engineer", "qa", "debugger", "evaluator", "auditor"])).min(1),
    }))
        .max(MAX_RULES),
});
/** Has the bootstrapper read the repository. Undefined where it gives no answer. Throws CapReached or ProviderError. */
async function askForRules(workshop, facts) {
    const { base, log } = workshop.project;
    const role = await workshop.role("bootstrapper");
    const answer = await (0,metered/* metered */.F)(workshop, (budget) => workshop.inWorktree(base.tree, async (worktree) => {
        const bootstrapper = await workshop.converse({ role, budget, worktree, output: answerSchema, log });
        return bootstrapper.ask(`These facts are known.\n\n${(0,cheatsheet/* textOfSections */.pR)(facts)}`);
    }));
    if (answer.kind === "submitted") {
        return answer.value.rules.map(({ text, roles }) => ({
            text: (0,markdown/* prose */.CS)((0,markdown/* oneLine */.TN)(text)),
            roles: stages/* ROLE_NAMES */.ST.filter((name) => roles.some((role) => role === name)),
        }));
    }
    log.warn((0,project_workshop/* whyUnanswered */.Vc)("bootstrapper", answer));
    return undefined;
}
async function siftRules(rules, names) {
    const kept = [];
    const dropped = [];
    for (const rule of rules) {
        // Without what `prose` added.
        const missing = await names.missingFrom(rule.text.replace(/\\(?=[\W_])|\u2060/g, ""));
        if (missing)
            dropped.push({ text: rule.text, missing });
        else
            kept.push(rule);
    }
    return { kept, dropped };
}
/** One section for each set of roles, so that no rule stands twice. */
function sectionsOfRules(rules) {
    const groups = new Map();
    for (const { text, roles } of rules) {
        groups.set((0,cheatsheet/* rulesHeading */.Mw)(roles), (groups.get((0,cheatsheet/* rulesHeading */.Mw)(roles)) ?? new Set()).add(text));
    }
    return new Map([...groups].map(([heading, texts]) => [heading, (0,markdown/* bullets */.e5)([...texts])]));
}
function rulesIn(sections) {
    return [...sections].flatMap(([heading, body]) => {
        const roles = (0,cheatsheet/* rolesOf */.R7)(heading);
        return roles ? [...body.matchAll(/^[-*] +(.+)/gm)].map(([, text = ""]) => ({ text, roles })) : [];
    });
}

;// CONCATENATED MODULE: ./build/bootstrap/instructions.js




const NOTICE = "<!-- aidev:note `aidev bootstrap` refreshes this block. It leaves alone any section that you edit. -->";
const STAMP = /^[ \t]*<!--\s*aidev:wrote ([\s\da-f:]*)-->/m;
/** The stamp's entry for the config file. */
const CONFIG = "\0config";
function keyOf(heading) {
    return (0,digest/* digest */.b)(heading).slice(0, 4);
}
/** A formatter's changes of white space and bullets are no edit. */
function markOf(text) {
    return text === undefined ? text : (0,digest/* digest */.b)(text.replace(/^[ \t]*\* /gm, "-").replace(/\s+/g, "")).slice(0, 6);
}
/**
 * The file that holds the cheatsheet. Its block ends in a stamp of what aidev wrote, which tells a person's edits from
 * its own text on any branch and after any kind of merge.
 */
class Instructions {
    path;
    content;
    sections;
    block;
    stamp;
    constructor(path, content) {
        this.path = path;
        this.content = content;
        if (content.includes(0))
            throw new errors/* SetupError */.w3(`${path} is not UTF-8 text; save it as that.`);
        // One character a byte, so that the offsets are those of `content`, whatever its encoding.
        const bytes = content.toString("latin1");
        this.block = (0,cheatsheet/* findBlock */.P_)(bytes);
        if (!this.block && bytes.search(cheatsheet/* MARKER_LINE */.My) >= 0) {
            throw new errors/* SetupError */.w3(`${path} must have one ${cheatsheet/* BEGIN */.Q} and after it one ${cheatsheet/* END */.Kp}, or neither; mend the markers.`);
        }
        const text = this.block ? content.toString("utf8", this.block.start, this.block.end) : "";
        this.sections = (0,cheatsheet/* sectionsOf */.Ks)(text);
        const entries = STAMP.exec(text)?.[1]?.matchAll(/(\w+):(\w+)/g) ?? [];
        this.stamp = new Map([...entries].map(([, key = "", mark = ""]) => [key, mark]));
    }
    static async read(store, tree) {
        const [file] = await (0,repository_files/* readIgnoringCase */.UV)(store, tree, [cheatsheet/* CHEATSHEET_FILE */._D]);
        if (!file)
            await (0,repository_files/* requireFolderFor */.PU)(store, tree, cheatsheet/* CHEATSHEET_FILE */._D);
        if (file && !file.content)
            throw new errors/* SetupError */.w3(`${file.path} leads to no file of the repository; remove it.`);
        return new Instructions(file?.realPath ?? cheatsheet/* CHEATSHEET_FILE */._D, file?.content ?? Buffer.alloc(0));
    }
    /** Whether a person has changed or deleted the config since aidev wrote it. */
    isEditedConfig(config) {
        const mark = this.stamp.get(keyOf(CONFIG));
        return mark !== undefined && mark !== markOf(config?.toString());
    }
    /** The file with `fresh` in place of the sections that nobody has changed, added or deleted. */
    refreshed(fresh, writtenConfig) {
        const sections = new Map();
        const stamp = new Map();
        for (const heading of new Set(["", ...fresh.keys(), ...this.sections.keys()])) {
            const written = this.stamp.get(keyOf(heading));
            const isEdited = written !== markOf(this.sections.get(heading));
            const body = (isEdited ? this.sections : fresh).get(heading);
            if (body !== undefined)
                sections.set(heading, body);
            stamp.set(keyOf(heading), isEdited ? written : markOf(body));
        }
        stamp.set(keyOf(CONFIG), markOf(writtenConfig?.toString()) ?? this.stamp.get(keyOf(CONFIG)));
        const isSame = (a, b) => markOf((0,cheatsheet/* textOfSections */.pR)(a)) === markOf((0,cheatsheet/* textOfSections */.pR)(b));
        const isStamped = [...stamp].every(([key, mark]) => this.stamp.get(key) === mark);
        if (this.block && isStamped && isSame(sections, this.sections))
            return this.content;
        const marks = [...stamp].flatMap(([key, mark]) => (mark ? `${key}:${mark}` : []));
        return this.withBlock(`${cheatsheet/* BEGIN */.Q}\n${NOTICE}\n\n${(0,cheatsheet/* textOfSections */.pR)(sections)}\n\n<!-- aidev:wrote ${marks.join(" ")} -->\n${cheatsheet/* END */.Kp}`);
    }
    withBlock(text) {
        const { content, block } = this;
        const encode = (part) => (0,repository_files/* inLineEndingsOf */.nx)(content, part);
        if (block)
            return Buffer.concat([content.subarray(0, block.start), encode(text), content.subarray(block.end)]);
        const own = new TextDecoder().decode(content);
        const gap = own === "" || /\n\r?\n$/.test(own) ? "" : own.endsWith("\n") ? "\n" : "\n\n";
        return Buffer.concat([content, encode(`${gap}${text}\n`)]);
    }
}

;// CONCATENATED MODULE: ./build/bootstrap/start.js



async function findStart({ objects, base }, rolling, branch) {
    const read = async (commit) => ({
        instructions: await Instructions.read(objects, commit),
        config: await readConfigFile(objects, commit),
    });
    const onBase = await read(base.commit);
    const baseFiles = (0,digest/* digest */.b)(onBase.instructions.content.toString("base64"), onBase.config.content?.toString("base64"));
    const start = await rolling.findStart(branch, baseFiles);
    return { ...start, ...(start.commit === base.commit ? onBase : await read(start.commit)), baseConfig: onBase.config };
}

;// CONCATENATED MODULE: ./build/bootstrap/bootstrap.js














// Finished work lies beside the state, so that no later run repeats it.
const SAVED = "onboarding";
const checksFile = new side_files/* SideFile */.UF((id) => `${id}/checks.json`);
const rulesFile = new side_files/* SideFile */.UF((id) => `${id}/rules.json`);
async function bootstrap(project, request) {
    const { objects, base, log } = project;
    const rolling = new project_rolling/* RollingPullRequest */.E(project, "onboarding", "Refresh aidev's set-up");
    const target = await rolling.findTarget(request.reopen);
    if (target.pullRequest?.state === "closed") {
        return { publication: { status: "declined", pullRequest: (0,project_rolling/* refOf */.H)(target.pullRequest) } };
    }
    const start = await findStart(project, rolling, target.branch);
    const { instructions } = start;
    const configIn = (content) => (0,parse.parseConfig)(new TextDecoder().decode(content), `${start.config.path} on ${target.branch}`);
    const isOwnConfig = !instructions.isEditedConfig(start.config.content);
    const configured = isOwnConfig || request.givenConfig ? project.config : configIn(start.config.content);
    const { checks, sandboxed } = await currentChecks(project, request, start, configured.checks);
    const working = workingChecks(checks);
    const files = (await objects.list(base.tree)).map(({ path }) => path);
    const facts = await gatherFacts(project, working);
    const { rules, halt } = await currentRules(project, request, instructions.sections, facts);
    const { kept, dropped } = await siftRules(rules ?? [], new Names(objects, base.tree, files, Object.values(working)));
    const config = isOwnConfig
        ? withChecks(start.baseConfig.content ?? request.givenConfig, working, timeLimitMinutes(checks))
        : start.config.content;
    const cheatsheet = instructions.refreshed(new Map([...facts, ...sectionsOfRules(kept)]), isOwnConfig ? config : undefined);
    const contents = new Map([[instructions.path, cheatsheet]]);
    if (config)
        contents.set(start.config.path, config);
    const tree = await treeWith(project, start.commit, contents);
    const patch = project.dryRun && (await objects.patch(start.commit, tree));
    if (patch)
        log.info(`Would commit to ${target.branch}:\n\n${patch}`);
    const findings = { checks, sandboxed, rules: rules && kept, dropped };
    const body = describeOnboarding(findings, {
        config: configIn(config),
        paths: { instructions: instructions.path, config: start.config.path },
        isLocal: project.hosts.kind === "local",
    });
    const title = !start.tip && instructions.sections.size > 0 ? "Refresh aidev's cheatsheet" : "Set up aidev";
    return {
        publication: await rolling.publish(target, start, { tree, title, body }),
        branch: target.branch,
        findings,
        files: Object.fromEntries([...contents].map(([path, content]) => [path, content.toString()])),
        halt,
    };
}
/** The checks are not run again while they all work and the code is the same. */
async function currentChecks(project, { env, withoutSandbox }, start, configured) {
    const { objects, checkout, base, config, store, log } = project;
    const [sandbox, commands, code, saved] = await Promise.all([
        (0,sandbox_open.openSandbox)({ checkout, settings: withoutSandbox ? "none" : config.sandbox, env, log }),
        (0,detect.resolveChecks)({ store: objects, tree: base.tree, checkout, configured }),
        objects.editTree(base.tree, [], [start.instructions.path, start.config.path]),
        checksFile.read(store, SAVED),
    ]);
    const sandboxed = sandbox.isolated;
    const key = (0,digest/* digest */.b)(code, Object.entries(commands).sort(), sandbox.traits);
    if (saved?.key === key && saved.checks.every(({ works }) => works))
        return { checks: saved.checks, sandboxed };
    const timeoutMs = config["timeout-minutes"] * 60_000;
    const bench = { store: objects, sandbox, checks: commands, timeoutMs, baseCommit: base.commit };
    const tried = await tryChecks(bench, base.tree, log);
    // Times and outputs differ on every run. The first ones stand until a result changes, so the PR does not churn.
    const resultsOf = (checks) => (0,digest/* digest */.b)(checks.map(({ template, note }) => [template, note]));
    const checks = saved && resultsOf(saved.checks) === resultsOf(tried) ? saved.checks : tried;
    if (checks === tried || saved?.key !== key)
        await store.apply([], checksFile.write(SAVED, { key, checks }));
    return { checks, sandboxed };
}
/** Rules are paid for once. When the model cannot be asked, the facts go out alone. */
async function currentRules({ store }, { workshop, newRules }, written, facts) {
    const inFile = rulesIn(written);
    let rules = (await rulesFile.read(store, SAVED)) ?? (inFile.length > 0 ? inFile : undefined);
    const halt = await (0,workers/* workThrough */.H)(workshop && (newRules || !rules) ? [workshop] : [], 1, async (workshop) => {
        // No answer keeps the old rules. It is saved all the same, or every later run would pay for another.
        rules = (await askForRules(workshop, facts)) ?? rules ?? [];
        await store.apply([], rulesFile.write(SAVED, rules));
    });
    return { rules, halt };
}
async function treeWith({ objects }, commit, contents) {
    const old = await objects.list(commit, [...contents.keys()]);
    const entries = await Promise.all([...contents].map(async ([path, content]) => ({
        path,
        mode: old.find((entry) => entry.path === path)?.mode ?? "100644",
        id: await objects.writeBlob(content),
    })));
    return objects.editTree(commit, entries);
}

// EXTERNAL MODULE: ./build/commands/command.js
var command = __webpack_require__(92950);
// EXTERNAL MODULE: ./build/commands/open.js
var commands_open = __webpack_require__(53819);
// EXTERNAL MODULE: ./build/commands/options.js
var options = __webpack_require__(59165);
// EXTERNAL MODULE: ./build/commands/results.js
var results = __webpack_require__(81805);
// EXTERNAL MODULE: ./build/commands/workshop.js
var workshop = __webpack_require__(69966);
;// CONCATENATED MODULE: ./build/commands/bootstrap.js












const OUTPUTS = {
    status: "`opened`, `updated`, `unchanged`, `current` (the base has it all), `declined`, `unopened` or `paused`.",
    "pull-request": "The id of the onboarding PR, if there is one.",
    ready: "`true` when a test command was seen to work.",
};
const bootstrap_command = (0,command/* defineCommand */.N)({
    summary: "Read the repository, and propose its config and cheatsheet in an onboarding PR.",
    options: options/* modelOptions */.Og.extend({
        reopen: (0,options/* option */.uK)(options/* flag */.Jt, "Propose again although the last onboarding PR was closed without a merge."),
        "new-rules": (0,options/* option */.uK)(options/* flag */.Jt, "Ask the model for the rules again, although they were paid for before."),
    }),
    outputs: { ...OUTPUTS, ...results/* SPEND_OUTPUT */.vz },
    async run(options, invocation) {
        const project = await (0,commands_open/* projectFor */.J)(options, invocation);
        const access = { apiKey: options["anthropic-api-key"], baseUrl: options["anthropic-base-url"] };
        const hasModel = (0,endpoints/* hasAccess */.zl)(access, project.config, "bootstrapper");
        if (options["new-rules"] && !hasModel)
            throw new errors/* SetupError */.w3("new-rules needs a model; set ANTHROPIC_API_KEY.");
        if (project.config.paused) {
            const outputs = { status: "paused", "pull-request": "", ready: false };
            const report = "## Bootstrap: not run";
            return (0,results/* withSpend */.HE)(project, (0,results/* withHalt */.il)(results/* PAUSED */.NN, { exitCode: 0, json: { status: "paused" }, report, outputs }));
        }
        const result = await bootstrap(project, {
            env: invocation.env,
            withoutSandbox: options.sandbox === "none",
            workshop: hasModel ? (0,workshop/* workshopOver */.u)(project, options, invocation) : undefined,
            givenConfig: options.config ? await (0,promises_.readFile)(external_node_path_.resolve(invocation.cwd, options.config)) : undefined,
            reopen: options.reopen,
            newRules: options["new-rules"],
        });
        return (0,results/* withSpend */.HE)(project, resultOf(project, result));
    },
});
function resultOf(project, result) {
    const { publication } = result;
    const { status } = publication;
    const work = "findings" in result ? result : undefined;
    const ready = isReady(work?.findings.checks ?? []);
    const halt = status === "unopened" ? { isFailure: true, reason: publication.reason } : work?.halt;
    return (0,results/* withHalt */.il)(halt, {
        exitCode: 0,
        json: { ...publication, branch: work?.branch, ready, ...work?.findings, files: work?.files },
        report: (0,markdown/* document */.Al)(`## Bootstrap: ${project.dryRun && (status === "opened" || status === "updated") ? `would be ${status}` : status}`, nextStep(project, publication), status === "opened" && project.hosts.pullRequestNotice, work && checksSection(work.findings), work && rulesSection(work.findings)),
        outputs: { status, "pull-request": "pullRequest" in publication ? publication.pullRequest.id : "", ready },
    });
}
function nextStep({ base, dryRun }, publication) {
    if (publication.status === "current")
        return `${(0,markdown/* code */.aY)(base.name)} has the config and the cheatsheet of today's code.`;
    if (publication.status === "unopened")
        return `The branch is pushed. [Open the PR by hand](${publication.url}).`;
    const { url, branch } = publication.pullRequest;
    if (publication.status === "declined") {
        return `The onboarding PR from ${(0,markdown/* code */.aY)(branch)} was closed without a merge. To get a new one, use ${(0,markdown/* code */.aY)("--reopen")}.`;
    }
    if (dryRun)
        return undefined;
    return url
        ? `Review and merge ${url}`
        : `Review it with ${(0,markdown/* code */.aY)(`git diff ${base.name}...${branch}`)}, and take it with ${(0,markdown/* code */.aY)(`git merge ${branch}`)}.`;
}


/***/ }),

/***/ 63812:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseConfig: () => (/* binding */ parseConfig)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38815);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2503);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56046);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58777);





const MAX_CONFIG_LENGTH = 256 * 1024;
/** `source` names the file in errors. */
function parseConfig(text, source) {
    if (text.length > MAX_CONFIG_LENGTH)
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3(`${source} is over ${MAX_CONFIG_LENGTH / 1024} KiB; shorten it.`);
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_1__.LineCounter();
    // The parser would read a file with bare CRs as one line, and so perhaps as one comment.
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_1__.parseDocument)(text.replace(/\r\n?/g, "\n"), { lineCounter, prettyErrors: false, merge: true });
    const fail = (offset, problem) => {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3(`${source}:${lineCounter.linePos(offset).line}: ${problem}`);
    };
    const [syntaxError] = document.errors;
    if (syntaxError)
        fail(syntaxError.pos[0], `${syntaxError.message}; mend the YAML.`);
    let settings;
    try {
        settings = withoutEmptyValues(document.toJS()) ?? {};
    }
    catch (error) {
        fail(0, `${(0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}; mend the YAML.`);
    }
    const result = _schema_js__WEBPACK_IMPORTED_MODULE_3__/* .configSchema */ .Q.safeParse(settings);
    if (result.success)
        return result.data;
    const { path, problem } = explain(result.error.issues);
    const parent = document.getIn(path.slice(0, -1), true);
    const key = (0,yaml__WEBPACK_IMPORTED_MODULE_1__.isMap)(parent) && parent.items.find((pair) => (0,yaml__WEBPACK_IMPORTED_MODULE_1__.isScalar)(pair.key) && pair.key.value === path.at(-1))?.key;
    const node = key || parent;
    return fail(((0,yaml__WEBPACK_IMPORTED_MODULE_1__.isNode)(node) && node.range?.[0]) || 0, problem);
}
/** A key with nothing after it, as when its entries are commented out, means its default. */
function withoutEmptyValues(value) {
    if (value === null || typeof value !== "object" || Array.isArray(value))
        return value;
    const entries = Object.entries(value).filter(([, child]) => child !== null);
    return Object.fromEntries(entries.map(([key, child]) => [key, withoutEmptyValues(child)]));
}
function explain(issues, parent = []) {
    const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
    const path = [...parent, ...(issue?.path ?? [])];
    if (issue?.code === "invalid_union") {
        const nearest = issue.errors.find((branch) => branch.some((it) => it.path.length > 0 || it.code === "unrecognized_keys"));
        return explain(nearest ?? issue.errors[0] ?? [], path);
    }
    if (issue?.code === "unrecognized_keys") {
        const [key = ""] = issue.keys;
        const nearest = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(key.toLowerCase(), keysAt(_schema_js__WEBPACK_IMPORTED_MODULE_3__/* .configSchema */ .Q, path));
        return {
            path: [...path, key],
            problem: `unknown key "${[...path, key].join(".")}"; the nearest known key is "${nearest}".`,
        };
    }
    return { path, problem: `${path.join(".") || "the config"}: ${issue?.message}; see docs/config.md.` };
}
/** The keys that the schema knows in the mapping at `path`. */
function keysAt(schema, path) {
    const [key, ...rest] = path;
    if (schema instanceof zod__WEBPACK_IMPORTED_MODULE_4__/* .ZodUnion */ .fZ7)
        return schema.options.flatMap((option) => keysAt(option, path));
    if (schema instanceof zod__WEBPACK_IMPORTED_MODULE_4__/* .ZodObject */ .bvH)
        return key ? keysAt(schema.shape[String(key)], rest) : Object.keys(schema.shape);
    if (schema instanceof zod__WEBPACK_IMPORTED_MODULE_4__/* .ZodRecord */ .b8S) {
        if (key)
            return keysAt(schema.valueType, rest);
        return schema.keyType instanceof zod__WEBPACK_IMPORTED_MODULE_4__/* .ZodEnum */ .Vb4 ? schema.keyType.options.map(String) : [];
    }
    const wraps = schema instanceof zod__WEBPACK_IMPORTED_MODULE_4__/* .ZodOptional */ .IiU || schema instanceof zod__WEBPACK_IMPORTED_MODULE_4__/* .ZodDefault */ .XiL || schema instanceof zod__WEBPACK_IMPORTED_MODULE_4__/* .ZodPrefault */ .xgV;
    return wraps ? keysAt(schema.unwrap(), path) : [];
}


/***/ }),

/***/ 7002:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ metered)
/* harmony export */ });
/* harmony import */ var _domain_spend_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50161);
/* harmony import */ var _system_shutdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4564);


/** Runs one task on a budget of its own, and settles it however the task ends. */
async function metered(workshop, task) {
    const meter = workshop.meter();
    const refusal = await meter.openWith();
    if (refusal)
        throw new _domain_spend_js__WEBPACK_IMPORTED_MODULE_0__/* .CapReached */ .BP(refusal === "day" ? "day" : "run");
    const settle = () => workshop.project.store.apply([meter.settlement()]);
    try {
        return await (0,_system_shutdown_js__WEBPACK_IMPORTED_MODULE_1__/* .savingOnShutdown */ .s)(settle, () => task(meter));
    }
    finally {
        await settle();
    }
}


/***/ }),

/***/ 64739:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ RollingPullRequest),
/* harmony export */   H: () => (/* binding */ refOf)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56046);
/* harmony import */ var _system_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27218);
/* harmony import */ var _system_remote_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96108);



/** A PR with no ticket, which aidev keeps up to date until people merge or close it. */
class RollingPullRequest {
    project;
    name;
    updateSubject;
    constructor(project, name, 
    /** Of each commit after the first. */
    updateSubject) {
        this.project = project;
        this.name = name;
        this.updateSubject = updateSubject;
    }
    /** A branch serves one PR, so each merged or reopened proposal moves on to the next name. */
    async findTarget(reopen) {
        const { hosts, base } = this.project;
        const first = `aidev/${this.name}`;
        if (base.name.startsWith(first)) {
            throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`${base.name} is checked out; switch to the branch that its PR goes into.`);
        }
        let branch = this.record?.branch ?? first;
        let pullRequest = await hosts.forge.findPullRequest(branch);
        while (pullRequest && pullRequest.state !== "open") {
            const nextBranch = `${first}-${Number(/-(\d+)$/.exec(branch)?.[1] ?? 1) + 1}`;
            const next = await hosts.forge.findPullRequest(nextBranch);
            if (!next && pullRequest.state === "closed" && !reopen)
                break;
            [branch, pullRequest] = [nextBranch, next];
        }
        return { branch, pullRequest };
    }
    async findStart(branch, baseFiles) {
        const { objects, hosts, base } = this.project;
        const tip = await (0,_system_remote_js__WEBPACK_IMPORTED_MODULE_2__/* .fetchBranch */ .D_)(objects, hosts.forge.remote, branch);
        const builtOn = tip ? this.record?.commits[tip] : undefined;
        // Where the base has changed one of the files since, the PR would conflict. A branch of aidev's own starts afresh.
        if (!tip || (builtOn && builtOn !== baseFiles))
            return { tip, commit: base.commit, baseFiles };
        return { tip, commit: tip, baseFiles: builtOn };
    }
    /** Every step is safe to repeat, and none is taken where nothing would change. */
    async publish(target, start, { tree, title, body }) {
        const { objects, base, hosts } = this.project;
        const { branch } = target;
        if (!start.tip && tree === base.tree)
            return { status: "current" };
        const known = this.record?.branch === branch ? this.record : undefined;
        let record = known ?? { branch, commits: {} };
        const isChanged = !start.tip || tree !== (await objects.treeOf(start.tip));
        if (isChanged) {
            const parents = [...new Set([start.tip ?? start.commit, start.commit])];
            const commit = await objects.commit(tree, parents, `${start.tip ? this.updateSubject : title}\n`);
            // The tip stays on record, in case this run dies before its push.
            const own = Object.entries(record.commits).filter(([id]) => id === start.tip);
            const commits = start.baseFiles ? { ...Object.fromEntries(own), [commit]: start.baseFiles } : {};
            record = { ...record, commits };
            await this.save(record);
            await this.push(commit, branch);
        }
        else if (!known) {
            await this.save(record);
        }
        let pullRequest = target.pullRequest && refOf(target.pullRequest);
        if (pullRequest) {
            if (!isChanged && this.isDescribedBy(body))
                return { status: "unchanged", pullRequest };
            await hosts.forge.updatePullRequest(pullRequest.id, body);
        }
        else {
            const draft = { branch, base: base.name, title, body, draft: false, labels: [] };
            const result = await hosts.forge.ensurePullRequest(draft);
            if (!result.opened)
                return { status: "unopened", reason: result.reason, url: result.url };
            pullRequest = result.pullRequest;
        }
        await this.save({
            ...record,
            pullRequest: { id: pullRequest.id, url: pullRequest.url, description: (0,_system_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(body) },
        });
        return { status: target.pullRequest ? "updated" : "opened", pullRequest };
    }
    /** Compares with aidev's last description, not the PR's, so that a person's edit lasts until there is news. */
    isDescribedBy(body) {
        return this.record?.pullRequest?.description === (0,_system_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(body);
    }
    get record() {
        return this.project.store.state[this.name];
    }
    async save(record) {
        await this.project.store.apply([{ type: "propose", name: this.name, record }]);
    }
    async push(commit, branch) {
        const { objects, hosts, dryRun } = this.project;
        if (dryRun)
            return;
        const result = await (0,_system_remote_js__WEBPACK_IMPORTED_MODULE_2__/* .pushBranch */ .TV)(objects, hosts.forge.remote, commit, branch);
        if (result.pushed)
            return;
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`Cannot push ${branch}; if nobody pushed to it meanwhile, check the token and branch rules, and run again (${result.reason}).`);
    }
}
function refOf({ id, url, branch, draft }) {
    return { id, url, branch, draft };
}


/***/ })

};
