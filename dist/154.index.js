export const id = 154;
export const ids = [154];
export const modules = {

/***/ 9895:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z: () => (/* binding */ sarifOption),
  l: () => (/* binding */ writeSarif)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/domain/errors.js
var errors = __webpack_require__(6046);
;// CONCATENATED MODULE: ./build/report/sarif.js
/** SARIF 2.1.0, as GitHub's code scanning reads it. */
function toSarif(annotations) {
    const rules = [...new Set(annotations.map(({ rule }) => rule))];
    const results = annotations.map(({ rule, severity, file, line, message }) => ({
        ruleId: rule,
        ruleIndex: rules.indexOf(rule),
        level: severity,
        // In SARIF text, braces are placeholders and brackets are links.
        message: { text: message.replace(/[{}]/g, "$&$&").replace(/[[\]]/g, "\\$&") },
        locations: [
            {
                physicalLocation: {
                    artifactLocation: { uri: file.split("/").map(encodeURIComponent).join("/") },
                    region: { startLine: line },
                },
            },
        ],
    }));
    const driver = { name: "aidev", rules: rules.map((id) => ({ id, shortDescription: { text: id } })) };
    const log = {
        $schema: "https://json.schemastore.org/sarif-2.1.0.json",
        version: "2.1.0",
        runs: [{ tool: { driver }, results }],
    };
    return `${JSON.stringify(log, null, 2)}\n`;
}

// EXTERNAL MODULE: ./build/commands/options.js
var options = __webpack_require__(9165);
;// CONCATENATED MODULE: ./build/commands/sarif.js





const sarifOption = (0,options/* option */.uK)(options/* text */.Qq, "Also write the findings to this file, as SARIF.");
async function writeSarif(cwd, file, annotations) {
    if (!file)
        return;
    const target = external_node_path_.resolve(cwd, file);
    try {
        await (0,promises_.mkdir)(external_node_path_.dirname(target), { recursive: true });
        await (0,promises_.writeFile)(target, toSarif(annotations));
    }
    catch (error) {
        throw new errors/* SetupError */.w3(`Cannot write the SARIF file; choose another path (${(0,errors/* messageOf */.bD)(error)}).`);
    }
}


/***/ }),

/***/ 8154:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ validation_gate_command)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(104);
// EXTERNAL MODULE: ./build/config/load.js
var load = __webpack_require__(5235);
// EXTERNAL MODULE: ./build/gate/gate.js + 52 modules
var gate = __webpack_require__(5460);
// EXTERNAL MODULE: ./build/report/gate.js
var report_gate = __webpack_require__(8080);
// EXTERNAL MODULE: ./build/system/checkout.js
var system_checkout = __webpack_require__(2166);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: ./build/domain/errors.js
var errors = __webpack_require__(6046);
// EXTERNAL MODULE: ./build/system/git.js
var system_git = __webpack_require__(8020);
// EXTERNAL MODULE: ./build/system/remote.js
var remote = __webpack_require__(6108);
;// CONCATENATED MODULE: ./build/system/merge-base.js





/** The last is git's own number for all of history. */
const DEPTHS = [32, 512, 2 ** 31 - 1];
const BRANCH_NAME = /^(?!HEAD$|[0-9a-f]{7,}$)(?:refs\/heads\/|(?:refs\/remotes\/)?origin\/)?([^\s~^:@*?[\\]+)$/;
/** Finds the merge base of HEAD and a revision. What a shallow clone lacks is fetched into the store, not the clone. */
class History {
    checkout;
    store;
    env;
    upstream;
    constructor(checkout, store, env, 
    /** The workflow's repository. It outranks the clone, where a fork's branch may bear the base's name. */
    upstream) {
        this.checkout = checkout;
        this.store = store;
        this.env = env;
        this.upstream = upstream;
    }
    async compareWith(revision) {
        const [head, named] = await Promise.all([this.local("HEAD"), this.resolve(revision)]);
        if (!head)
            throw new errors/* SetupError */.w3("HEAD has no commit yet; commit the project first.");
        if (named === head)
            return { tip: head, mergeBase: head };
        // `HEAD~3` may name a commit that only a deeper history has.
        const expression = named ?? revision.replace(/^HEAD(?=[~^])/, head);
        const unknown = new errors/* SetupError */.w3(`--base ${revision} names no commit; give a branch, tag or commit id.`);
        if (expression === revision && !named)
            throw unknown;
        for (const depth of [...DEPTHS, undefined]) {
            const tip = await this.store.git.textIfAny(["rev-parse", "--verify", `${expression}^{commit}`]);
            const mergeBase = tip && (await this.store.git.textIfAny(["merge-base", head, tip]));
            const cutOff = await this.cutOffCommits([head, ...(tip ? [tip] : []), ...(mergeBase ? [`^${mergeBase}`] : [])]);
            if (cutOff.length > 0 && depth)
                await this.fetch(cutOff, depth);
            else if (!tip)
                throw unknown;
            else if (mergeBase)
                return { tip, mergeBase };
            else
                break;
        }
        throw new errors/* SetupError */.w3(`HEAD and ${revision} share no history; choose another --base.`);
    }
    async resolve(revision) {
        const branch = BRANCH_NAME.exec(revision)?.[1];
        return ((this.upstream && branch && (await this.fetchRef(`refs/heads/${branch}`))) ||
            (await this.local(revision)) ||
            (branch && ((await this.local(`refs/remotes/origin/${branch}`)) ?? (await this.fetchRef(branch)))) ||
            (/^([0-9a-f]{40}|[0-9a-f]{64})$/.test(revision) ? this.fetchRef(revision) : undefined));
    }
    local(revision) {
        return this.checkout.git.textIfAny(["rev-parse", "--verify", "--end-of-options", `${revision}^{commit}`]);
    }
    /** The commits of a range whose parents are missing. While there are any, a nearer merge base may be hidden. */
    async cutOffCommits(range) {
        const shallow = await (0,promises_.readFile)(external_node_path_.join(this.store.dir, "shallow"), "utf8").catch(() => "");
        if (!shallow)
            return [];
        const roots = await this.store.git.text(["rev-list", "--max-parents=0", ...range]);
        return roots.split("\n").filter((commit) => commit && shallow.includes(commit));
    }
    async fetchRef(ref) {
        const found = await this.fetch([ref], 1);
        return found ? this.store.git.text(["rev-parse", "FETCH_HEAD^{commit}"]) : undefined;
    }
    /** False when there is no remote, or it has no such thing. */
    async fetch(wanted, depth) {
        const url = this.upstream?.url ?? (await this.checkout.git.textIfAny(["remote", "get-url", "origin"]));
        if (!url)
            return false;
        // Without a token of ours, the user's own keys and credential helpers do the work.
        const git = this.upstream ? this.store.git : new system_git/* Git */.TU(this.checkout.root, { ...this.env, GIT_DIR: this.store.dir });
        const args = ["fetch", "--quiet", "--no-tags", `--depth=${depth}`, "--end-of-options", url, ...wanted];
        const result = await git.attempt(args, { env: (0,remote/* remoteEnv */._D)(this.upstream ?? { url }) });
        if (result.exitCode === 0)
            return true;
        if (/couldn't find remote ref|not our ref/.test((0,system_git/* reasonOf */.A3)(result)))
            return false;
        throw new errors/* SetupError */.w3(`Cannot fetch the base; check the token, or clone with full history (${(0,system_git/* reasonOf */.A3)(result)}).`);
    }
}

// EXTERNAL MODULE: ./build/system/objects.js
var objects = __webpack_require__(388);
// EXTERNAL MODULE: ./build/system/working-tree.js
var working_tree = __webpack_require__(4604);
// EXTERNAL MODULE: ./build/commands/command.js
var command = __webpack_require__(2950);
// EXTERNAL MODULE: ./build/commands/options.js
var options = __webpack_require__(9165);
// EXTERNAL MODULE: ./build/commands/sarif.js + 1 modules
var sarif = __webpack_require__(9895);
;// CONCATENATED MODULE: ./build/commands/validation-gate.js












const NO_CHECKS = { passed: true, checks: [], unverified: [] };
const validation_gate_command = (0,command/* defineCommand */.N)({
    summary: "Judge the working tree against its base: the built-in rules, then the repository's own checks.",
    options: schemas/* object */.Ikc({
        base: (0,options/* option */.uK)(schemas/* string */.YjP("is required").trim().min(1), "The branch or commit whose merge base with HEAD is compared.", {
            actionDefault: 
            // biome-ignore lint/suspicious/noTemplateCurlyInString: a workflow expression
            "${{ github.base_ref || github.event.merge_group.base_sha || github.event.repository.default_branch }}",
        }),
        "no-commands": (0,options/* option */.uK)(options/* flag */.Jt, "Run the built-in rules alone."),
        sarif: sarif/* sarifOption */.Z,
        config: options/* configOption */.KJ,
        "github-token": options/* tokenOption */.Pc,
    }),
    outputs: {
        passed: "`true` when no rule gave an error and no check failed.",
        errors: "The number of errors from rules.",
        warnings: "The number of warnings.",
        problems: "The first 200 problems, as JSON.",
    },
    async run(options, invocation) {
        const { cwd, env } = invocation;
        const checkout = await (0,system_checkout/* openCheckout */.H)(cwd, env);
        const store = await objects/* ObjectStore */.LI.over(checkout);
        const history = new History(checkout, store, env, workflowRemote(env, options["github-token"]));
        const [comparison, tree] = await Promise.all([
            history.compareWith(options.base),
            (0,working_tree/* snapshotCheckout */.n)(checkout, store),
        ]);
        const [config, baseTree] = await Promise.all([
            (0,load/* loadConfig */.Z)(store, comparison.tip, options.config && external_node_path_.resolve(cwd, options.config)),
            store.treeOf(comparison.mergeBase),
        ]);
        const judgement = await (0,gate/* judgeChange */.s)({ store, baseTree, tree, config: config.gate, checkout, author: "anyone" });
        const { problems, skipped } = judgement;
        const errors = problems.filter(({ severity }) => severity === "error").length;
        const runsChecks = errors === 0 && !options["no-commands"];
        const checked = runsChecks ? await runChecks({ checkout, store, config, comparison }, invocation) : NO_CHECKS;
        const passed = errors === 0 && checked.passed;
        await (0,sarif/* writeSarif */.l)(cwd, options.sarif, problems);
        return {
            exitCode: passed ? 0 : 1,
            json: {
                passed,
                problems,
                checks: checked.checks,
                unverified: checked.unverified,
                skipped,
                base: comparison.mergeBase,
            },
            report: (0,report_gate/* gateReport */.W)({ ...judgement, ...checked, passed, base: comparison.mergeBase, ranChecks: runsChecks }),
            outputs: { passed, errors, warnings: problems.length - errors, problems: problems.slice(0, 200) },
            annotations: problems,
        };
    },
});
function workflowRemote(env, token) {
    if (env.GITHUB_ACTIONS !== "true" || !env.GITHUB_SERVER_URL || !env.GITHUB_REPOSITORY)
        return undefined;
    return { url: `${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}.git`, token };
}
/** Loaded only here, so that the rules alone start quickly. */
async function runChecks({ checkout, store, config, comparison, }, { env, log }) {
    const [{ resolveChecks }, { runChecksInPlace }, { openSandbox }, { folderCache }] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(716), __webpack_require__.e(13)]).then(__webpack_require__.bind(__webpack_require__, 1013)),
        Promise.all(/* import() */[__webpack_require__.e(292), __webpack_require__.e(716), __webpack_require__.e(497), __webpack_require__.e(896)]).then(__webpack_require__.bind(__webpack_require__, 7515)),
        Promise.all(/* import() */[__webpack_require__.e(586), __webpack_require__.e(846)]).then(__webpack_require__.bind(__webpack_require__, 3586)),
        __webpack_require__.e(/* import() */ 681).then(__webpack_require__.bind(__webpack_require__, 7681)),
    ]);
    return runChecksInPlace({
        checkout,
        store,
        baseCommit: comparison.mergeBase,
        checks: await resolveChecks({
            store,
            tree: await store.treeOf(comparison.tip),
            checkout,
            configured: config.checks,
        }),
        timeoutMs: config["timeout-minutes"] * 60_000,
        // An action's inputs, its token among them, are not for the code being judged.
        env: Object.fromEntries(Object.entries(env).filter(([name]) => !name.startsWith("INPUT_"))),
        openSandbox: () => openSandbox({ checkout, settings: config.sandbox, env, log }),
        cache: folderCache("results"),
        log,
    });
}


/***/ }),

/***/ 8080:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ gateReport),
/* harmony export */   s: () => (/* binding */ skippedSection)
/* harmony export */ });
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3702);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4902);


function gateReport(facts) {
    const { problems, checks, unverified, skipped } = facts;
    const errors = problems.filter(({ severity }) => severity === "error").length;
    const noChecks = facts.ranChecks
        ? "No checks are configured or were detected."
        : "The repository's checks were not run.";
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .document */ .Al)(`## Validation gate: ${facts.passed ? "passed" : "failed"}`, `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(facts.changedFiles, "changed file")} since ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(facts.base.slice(0, 12))}: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(errors, "error")}, ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(problems.length - errors, "warning")}.`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .bullets */ .e5)(problems.map(_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .problemItem */ .Dk)), checks.length === 0
        ? noChecks
        : (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .bullets */ .e5)(checks.map((check) => `${check.passed ? "✓" : "✗"} ${check.name}: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(check.command)}, ${(0,_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .describeExit */ .KE)(check)}`)), ...checks.filter((check) => !check.passed).map((check) => (0,_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .foldedRun */ .Mn)(check.name, check)), unverified.length > 0 && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .document */ .Al)("### Unverified", (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .bullets */ .e5)(unverified.map(_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS))), skippedSection(skipped));
}
function skippedSection(skipped) {
    return (skipped.length > 0 &&
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .document */ .Al)("### Skipped", (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .bullets */ .e5)(skipped.map(({ file, reason }) => `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(file)}: ${reason}`))));
}


/***/ }),

/***/ 4604:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ listWorkingFiles),
/* harmony export */   n: () => (/* binding */ snapshotCheckout)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);


/**
 * The tree that `git add --all` would make of the user's working tree. A copy of their index spares hashing unchanged
 * files, and the new objects go to `store`, so the checkout is left as it was.
 */
function snapshotCheckout(checkout, store) {
    return store.withIndex(undefined, async (index) => {
        // The index's own time tells git which entries are too recent to trust.
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.cp)(checkout.indexFile, index.GIT_INDEX_FILE ?? "", { preserveTimestamps: true }).catch((error) => {
            if (error.code !== "ENOENT")
                throw error;
        });
        const env = { ...index, GIT_OBJECT_DIRECTORY: node_path__WEBPACK_IMPORTED_MODULE_1__.join(store.dir, "objects") };
        const settings = ["core.splitIndex=false", "core.compression=0", "core.safecrlf=false"].flatMap((it) => ["-c", it]);
        await checkout.git.bytes([...settings, "add", "--all"], { env });
        return checkout.git.text([...settings, "write-tree"], { env });
    });
}
/** Tracked and untracked files, without the ignored ones. `paths` are relative to `cwd`; the results, to the root. */
async function listWorkingFiles(checkout, cwd, paths) {
    const args = ["ls-files", "-z", "--cached", "--others", "--exclude-standard", "--deduplicate", "--full-name"];
    return checkout.git.fields([...args, "--", ...paths], { cwd, env: { GIT_LITERAL_PATHSPECS: "1" } });
}


/***/ })

};
