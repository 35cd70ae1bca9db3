export const id = 2266;
export const ids = [2266];
export const modules = {

/***/ 19895:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z: () => (/* binding */ sarifOption),
  l: () => (/* binding */ writeSarif)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/domain/errors.js
var errors = __webpack_require__(56046);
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
var options = __webpack_require__(59165);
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

/***/ 32266:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(2503);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35235);
/* harmony import */ var _report_gate_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(98080);
/* harmony import */ var _system_checkout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32166);
/* harmony import */ var _system_merge_base_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82332);
/* harmony import */ var _system_objects_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30388);
/* harmony import */ var _system_working_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(54604);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(92950);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59165);
/* harmony import */ var _sarif_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(19895);











const NO_CHECKS = { passed: true, checks: [], unverified: [] };
const command = (0,_command_js__WEBPACK_IMPORTED_MODULE_8__/* .defineCommand */ .N)({
    summary: "Judge the working tree against its base: the built-in rules, then the repository's own checks.",
    options: zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({
        base: (0,_options_js__WEBPACK_IMPORTED_MODULE_6__/* .option */ .uK)(zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP("is required").trim().min(1), "The branch or commit whose merge base with HEAD is compared.", {
            actionDefault: 
            // biome-ignore lint/suspicious/noTemplateCurlyInString: a workflow expression
            "${{ github.base_ref || github.event.merge_group.base_sha || github.event.repository.default_branch }}",
        }),
        "no-commands": (0,_options_js__WEBPACK_IMPORTED_MODULE_6__/* .option */ .uK)(_options_js__WEBPACK_IMPORTED_MODULE_6__/* .flag */ .Jt, "Run the built-in rules alone."),
        sarif: _sarif_js__WEBPACK_IMPORTED_MODULE_7__/* .sarifOption */ .Z,
        config: _options_js__WEBPACK_IMPORTED_MODULE_6__/* .configOption */ .KJ,
        "github-token": _options_js__WEBPACK_IMPORTED_MODULE_6__/* .tokenOption */ .Pc,
    }),
    outputs: {
        passed: "`true` when no rule gave an error and no check failed.",
        errors: "The number of errors from rules.",
        warnings: "The number of warnings.",
        problems: "The first 200 problems, as JSON.",
    },
    async run(options, invocation) {
        const { cwd, env } = invocation;
        const checkout = await (0,_system_checkout_js__WEBPACK_IMPORTED_MODULE_2__/* .openCheckout */ .H)(cwd, env);
        const store = await _system_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .ObjectStore */ .LI.over(checkout);
        const history = new _system_merge_base_js__WEBPACK_IMPORTED_MODULE_3__/* .History */ .B(checkout, store, env, workflowRemote(env, options["github-token"]));
        const [comparison, { tree, skipped: unrecorded }, { judgeChange }] = await Promise.all([
            history.compareWith(options.base),
            (0,_system_working_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .snapshotCheckout */ .n)(checkout, store),
            // The rules load while git works.
            Promise.all(/* import() */[__webpack_require__.e(1480), __webpack_require__.e(8463), __webpack_require__.e(8353)]).then(__webpack_require__.bind(__webpack_require__, 8463)),
        ]);
        await history.complete([comparison.mergeBase, comparison.tip, tree]);
        const [config, baseTree] = await Promise.all([
            (0,_config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .loadConfig */ .Z)(store, comparison.tip, options.config && node_path__WEBPACK_IMPORTED_MODULE_0__.resolve(cwd, options.config)),
            store.treeOf(comparison.mergeBase),
        ]);
        const settings = { config: config.gate, settingsTree: comparison.tip };
        const judgement = await judgeChange({ store, baseTree, tree, ...settings, checkout, author: "anyone" });
        const { problems, changedFiles } = judgement;
        const skipped = [...judgement.skipped, ...unrecorded];
        const errors = problems.filter(({ severity }) => severity === "error").length;
        const runsChecks = errors === 0 && !options["no-commands"];
        const checked = runsChecks ? await runChecks({ checkout, store, config, comparison, tree }, invocation) : NO_CHECKS;
        const passed = errors === 0 && checked.passed;
        await (0,_sarif_js__WEBPACK_IMPORTED_MODULE_7__/* .writeSarif */ .l)(cwd, options.sarif, problems);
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
            report: (0,_report_gate_js__WEBPACK_IMPORTED_MODULE_10__/* .gateReport */ .W)({
                problems,
                skipped,
                changedFiles,
                ...checked,
                passed,
                base: comparison.mergeBase,
                ranChecks: runsChecks,
            }),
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
async function runChecks({ checkout, store, config, comparison, tree }, { env, log }) {
    const [{ resolveChecks }, { runChecksInPlace }, { openSandbox }, { folderCache }] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(4214), __webpack_require__.e(1013)]).then(__webpack_require__.bind(__webpack_require__, 31013)),
        Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(3292), __webpack_require__.e(4214), __webpack_require__.e(4497), __webpack_require__.e(3571)]).then(__webpack_require__.bind(__webpack_require__, 57515)),
        Promise.all(/* import() */[__webpack_require__.e(3586), __webpack_require__.e(4846)]).then(__webpack_require__.bind(__webpack_require__, 83586)),
        __webpack_require__.e(/* import() */ 7681).then(__webpack_require__.bind(__webpack_require__, 17681)),
    ]);
    return runChecksInPlace({
        checkout,
        store,
        baseCommit: comparison.mergeBase,
        tree,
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

/***/ 98080:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ gateReport),
/* harmony export */   s: () => (/* binding */ skippedSection)
/* harmony export */ });
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3702);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34902);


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

/***/ 82332:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ History)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56046);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78020);
/* harmony import */ var _remote_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96108);





/** The last is git's own number for all of history. */
const DEPTHS = [32, 512, 2 ** 31 - 1];
const PARTIAL_STORE = ["remote.base.promisor=true", "remote.base.partialclonefilter=blob:none"];
const BRANCH_NAME = /^(?!HEAD$|[0-9a-f]{7,}$)(?:refs\/heads\/|(?:refs\/remotes\/)?origin\/)?([^\s~^:@*?[\\]+)$/;
/** Finds the merge base of HEAD and a revision. What a shallow or partial clone lacks is fetched into the store, not the clone. */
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
        return this.compare(head, revision, named);
    }
    /** For two commits that the store has. Afterwards it has all of `head`'s history since the merge base. */
    async mergeBase(head, other) {
        return (await this.compare(head, other, other)).mergeBase;
    }
    async compare(head, revision, named) {
        if (!head)
            throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3("HEAD has no commit yet; commit the project first.");
        if (named === head)
            return { tip: head, mergeBase: head };
        // `HEAD~3` may name a commit that only a deeper history has.
        const expression = named ?? revision.replace(/^HEAD(?=[~^])/, head);
        const unknown = new _domain_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3(`--base ${revision} names no commit; give a branch, tag or commit id.`);
        if (expression === revision && !named)
            throw unknown;
        for (const depth of [...DEPTHS, undefined]) {
            const tip = named ?? (await this.store.git.textIfAny(["rev-parse", "--verify", `${expression}^{commit}`]));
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
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3(`HEAD and ${revision} share no history; choose another --base.`);
    }
    /** Fetches the trees and files of these revisions that a partial clone lacks. */
    async complete(revisions) {
        if (!(await this.isPartial()))
            return;
        // A missing tree hides what it holds, and arrives without its files.
        let missing = await this.missingFrom(revisions);
        while (missing.length > 0) {
            await this.fetch(missing);
            const asked = new Set(missing);
            missing = await this.missingFrom(revisions);
            if (missing.some((id) => asked.has(id)))
                throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3("Cannot fetch the files that this partial clone lacks; clone without --filter.");
        }
    }
    async isPartial() {
        const packs = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(this.checkout.commonDir, "objects", "pack")).catch(() => []);
        return packs.some((file) => file.endsWith(".promisor"));
    }
    async missingFrom(revisions) {
        const args = ["rev-list", "--objects", "--no-walk", "--quiet", "--missing=print", ...revisions];
        return (await this.store.git.text(args)).match(/(?<=^\?)\w+$/gm) ?? [];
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
        const shallow = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(this.store.dir, "shallow"), "utf8").catch(() => "");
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
        const git = this.upstream ? this.store.git : new _git_js__WEBPACK_IMPORTED_MODULE_3__/* .Git */ .TU(this.checkout.root, { ...this.env, GIT_DIR: this.store.dir });
        // Told that the store is partial too, git asks again for what the server takes it to have. Nothing of this is saved.
        const partial = (await this.isPartial()) ? PARTIAL_STORE : [];
        const settings = [`remote.base.url=${url}`, ...partial, ...(depth ? [] : ["fetch.negotiationAlgorithm=noop"])];
        const args = ["fetch", "--quiet", "--no-tags", "--stdin", ...(depth ? [`--depth=${depth}`] : []), "base"];
        const result = await git.attempt([...settings.flatMap((setting) => ["-c", setting]), ...args], {
            env: (0,_remote_js__WEBPACK_IMPORTED_MODULE_4__/* .remoteEnv */ ._D)(this.upstream ?? { url }),
            input: `${wanted.join("\n")}\n`,
        });
        if (result.exitCode === 0)
            return true;
        if (/couldn't find remote ref|not our ref/.test((0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .reasonOf */ .A3)(result)))
            return false;
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .SetupError */ .w3(`Cannot fetch the base; check the token, or clone with full history (${(0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .reasonOf */ .A3)(result)}).`);
    }
}


/***/ }),

/***/ 54604:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ listWorkingFiles),
/* harmony export */   n: () => (/* binding */ snapshotCheckout)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78020);



/** git cannot record a repository inside the working tree before its first commit. */
const UNBORN_REPOSITORY = /^error: '(.+)' does not have a commit checked out$/gm;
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
        const added = await checkout.git.attempt([...settings, "add", "--all", "--ignore-errors"], { env });
        const complaints = added.stderr.toString();
        const skipped = Array.from(complaints.matchAll(UNBORN_REPOSITORY), ([, file = ""]) => ({
            file,
            reason: "a git repository without a commit",
        }));
        const explained = skipped.length > 0 && !/^(error|fatal):/m.test(withoutUnborn(complaints, skipped));
        if (added.exitCode !== 0 && !explained)
            throw new _git_js__WEBPACK_IMPORTED_MODULE_2__/* .GitError */ .XS(`git cannot read the working tree; mend or ignore the file it names (${(0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .reasonOf */ .A3)(added)}).`);
        return { tree: await checkout.git.text([...settings, "write-tree"], { env }), skipped };
    });
}
function withoutUnborn(complaints, unborn) {
    const rest = complaints.replace(UNBORN_REPOSITORY, "");
    return unborn.reduce((text, { file }) => text.replace(`error: unable to index file '${file}'`, ""), rest);
}
/** Tracked and untracked files, without the ignored ones. `paths` are relative to `cwd`; the results, to the root. */
async function listWorkingFiles(checkout, cwd, paths) {
    const args = ["ls-files", "-z", "--cached", "--others", "--exclude-standard", "--deduplicate", "--full-name"];
    return checkout.git.fields([...args, "--", ...paths], { cwd, env: { GIT_LITERAL_PATHSPECS: "1" } });
}


/***/ })

};
