export const id = 869;
export const ids = [869];
export const modules = {

/***/ 2950:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ defineCommand)
/* harmony export */ });
function defineCommand(command) {
    return command;
}


/***/ }),

/***/ 5776:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(104);
/* harmony import */ var _contract_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5538);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6046);
/* harmony import */ var _gate_change_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4600);
/* harmony import */ var _report_checks_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(3702);
/* harmony import */ var _report_gate_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(8080);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(4902);
/* harmony import */ var _system_checkout_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2166);
/* harmony import */ var _system_working_tree_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4604);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(2950);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9165);
/* harmony import */ var _sarif_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(9895);















const command = (0,_command_js__WEBPACK_IMPORTED_MODULE_10__/* .defineCommand */ .N)({
    summary: "Hold tests and code to the naming contract. Silent when they agree.",
    options: zod__WEBPACK_IMPORTED_MODULE_11__/* .object */ .Ikc({
        contract: (0,_options_js__WEBPACK_IMPORTED_MODULE_8__/* .option */ .uK)(_options_js__WEBPACK_IMPORTED_MODULE_8__/* .text */ .Qq, "The contract or OpenAPI 3 file. By default, the repository's `naming_contract.yaml`."),
        path: (0,_options_js__WEBPACK_IMPORTED_MODULE_8__/* .option */ .uK)(zod__WEBPACK_IMPORTED_MODULE_11__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_11__/* .string */ .YjP()).default([]), "Files or folders to check. By default, the whole repository.", {
            positional: true,
        }),
        sarif: _sarif_js__WEBPACK_IMPORTED_MODULE_9__/* .sarifOption */ .Z,
    }),
    outputs: {
        passed: "`true` when nothing diverges.",
        skipped: "`true` when there is no contract.",
        divergences: "The first 200 divergences, as JSON.",
    },
    async run(options, { cwd, env }) {
        const checkout = await (0,_system_checkout_js__WEBPACK_IMPORTED_MODULE_6__/* .openCheckout */ .H)(cwd, env);
        const missing = options.path.find((file) => !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.resolve(cwd, file)));
        if (missing !== undefined)
            throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w3(`There is no file or folder ${missing}; check the path.`);
        const all = await (0,_system_working_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .listWorkingFiles */ .D)(checkout, checkout.root, []);
        const contractPath = options.contract
            ? node_path__WEBPACK_IMPORTED_MODULE_2__.relative(checkout.root, node_path__WEBPACK_IMPORTED_MODULE_2__.resolve(cwd, options.contract))
            : (0,_contract_index_js__WEBPACK_IMPORTED_MODULE_3__/* .findContract */ ._)(all);
        const unread = [];
        const { divergences } = contractPath
            ? await (0,_contract_index_js__WEBPACK_IMPORTED_MODULE_3__/* .checkContract */ .n)({
                contractPath,
                contractText: await readContract(node_path__WEBPACK_IMPORTED_MODULE_2__.join(checkout.root, contractPath)),
                files: options.path.length > 0 ? await (0,_system_working_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .listWorkingFiles */ .D)(checkout, cwd, options.path) : all,
                read: async (files) => files.map((file) => readSource(checkout.root, file, unread)),
            })
            : { divergences: [] };
        const annotations = divergences.map(annotationOf);
        await (0,_sarif_js__WEBPACK_IMPORTED_MODULE_9__/* .writeSarif */ .l)(cwd, options.sarif, annotations);
        const [passed, skipped] = [divergences.length === 0, !contractPath];
        return {
            exitCode: passed ? 0 : 1,
            json: { passed, skipped, divergences, unread },
            report: (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_12__/* .document */ .Al)(skipped && `Skipped: the repository has no ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_12__/* .code */ .aY)("naming_contract.yaml")}.`, !passed && `## Contract check: ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_12__/* .plural */ .LS)(divergences.length, "divergence")}`, (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_12__/* .bullets */ .e5)(annotations.map(_report_checks_js__WEBPACK_IMPORTED_MODULE_13__/* .problemItem */ .Dk)), (0,_report_gate_js__WEBPACK_IMPORTED_MODULE_14__/* .skippedSection */ .s)(unread)),
            outputs: { passed, skipped, divergences: divergences.slice(0, 200) },
            annotations,
        };
    },
});
function annotationOf({ file, line, issue, suggestion }) {
    return { rule: "contract", severity: "error", file, line, message: `${issue} ${suggestion}` };
}
async function readContract(file) {
    const content = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(file).catch((error) => {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w3(`Cannot read the contract; check --contract (${(0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}).`);
    });
    return new TextDecoder().decode(content);
}
/** Synchronous, which is several times quicker for many small files. */
function readSource(root, file, unread) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(root, file), { throwIfNoEntry: false });
    if (!stats?.isFile())
        return undefined;
    if (stats.size <= _gate_change_js__WEBPACK_IMPORTED_MODULE_5__/* .MAX_FILE_BYTES */ .gZ)
        return new TextDecoder().decode((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(root, file)));
    unread.push({ file, reason: `over ${_gate_change_js__WEBPACK_IMPORTED_MODULE_5__/* .MAX_FILE_BYTES */ .gZ / 1024 / 1024} MiB` });
    return undefined;
}


/***/ }),

/***/ 9165:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   KJ: () => (/* binding */ configOption),
/* harmony export */   Mh: () => (/* binding */ projectOptions),
/* harmony export */   Og: () => (/* binding */ modelOptions),
/* harmony export */   Pc: () => (/* binding */ tokenOption),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   uK: () => (/* binding */ option)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(104);

function option(schema, description, more = {}) {
    return schema.meta({ description, ...more });
}
const text = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().trim().min(1).optional();
const flag = zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().default(false);
// biome-ignore lint/suspicious/noTemplateCurlyInString: a workflow expression
const WORKFLOW_TOKEN = "${{ github.token }}";
const configOption = option(text, "A config file to use in place of the base branch's `.aidev/config.yml`.");
const tokenOption = option(text, "The token for GitHub's API and for aidev's own git calls.", {
    env: "GITHUB_TOKEN",
    secret: true,
    actionDefault: WORKFLOW_TOKEN,
});
const projectOptions = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    config: configOption,
    "dry-run": option(flag, "Show what would be filed, opened or written, and record only the spend."),
    "github-token": tokenOption,
    "workflow-token": option(text, "Leave unset. It tells aidev whether `github-token` is the workflow's own.", {
        secret: true,
        actionDefault: WORKFLOW_TOKEN,
    }),
});
const modelOptions = projectOptions.extend({
    "anthropic-api-key": option(text, "The key for the model.", { env: "ANTHROPIC_API_KEY", secret: true }),
    "anthropic-base-url": option(zod__WEBPACK_IMPORTED_MODULE_0__/* .url */ .OZ5().optional(), "A gateway's base URL, without `/v1`.", {
        env: "ANTHROPIC_BASE_URL",
    }),
    sandbox: option(zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(["none"]).optional(), "`none` runs the model's code without a sandbox, as on macOS."),
});


/***/ }),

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

/***/ 2166:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ openCheckout)
/* harmony export */ });
/* unused harmony export openRepository */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6046);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8020);



async function openCheckout(cwd, env) {
    const query = ["--show-toplevel", "--git-common-dir", "--git-path", "index", "--show-object-format"];
    const [root = "", commonDir = "", indexFile = "", objectFormat = ""] = await describe(cwd, env, query);
    return { root: node_path__WEBPACK_IMPORTED_MODULE_0__.normalize(root), commonDir, indexFile, objectFormat, git: new _git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .TU(root, env) };
}
async function openRepository(cwd, env) {
    const [commonDir = "", objectFormat = ""] = await describe(cwd, env, ["--git-common-dir", "--show-object-format"]);
    return { commonDir, objectFormat, git: new Git(cwd, env) };
}
async function describe(cwd, env, query) {
    const result = await new _git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .TU(cwd, env).attempt(["rev-parse", "--path-format=absolute", ...query]);
    if (result.exitCode !== 0) {
        const reason = (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .reasonOf */ .A3)(result);
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(reason.includes("not a git repository")
            ? `${cwd} is not in a git repository; run aidev inside one (in a workflow, after actions/checkout).`
            : `git cannot work in ${cwd}: ${reason}`);
    }
    return result.stdout.toString().split("\n");
}


/***/ }),

/***/ 8020:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A3: () => (/* binding */ reasonOf),
/* harmony export */   TU: () => (/* binding */ Git),
/* harmony export */   W0: () => (/* binding */ gitConfigEnv),
/* harmony export */   XS: () => (/* binding */ GitError)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6046);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6641);


const TIME_LIMIT_MS = 10 * 60_000;
class GitError extends _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3 {
}
/** Runs git in one repository, with one environment. */
class Git {
    cwd;
    env;
    constructor(cwd, env) {
        this.cwd = cwd;
        this.env = env;
    }
    /** Leaves the exit code to the caller. */
    attempt(args, options = {}) {
        return (0,_process_js__WEBPACK_IMPORTED_MODULE_1__/* .runProcess */ .R3)("git", args, {
            cwd: options.cwd ?? this.cwd,
            env: { ...this.env, LC_ALL: "C", GIT_TERMINAL_PROMPT: "0", GIT_OPTIONAL_LOCKS: "0", ...options.env },
            input: options.input,
            timeoutMs: options.timeoutMs ?? TIME_LIMIT_MS,
        }).catch((error) => {
            throw error.code === "ENOENT"
                ? new _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3("git could not be started; install it and put it on PATH.")
                : error;
        });
    }
    async bytes(args, options) {
        const result = await this.attempt(args, options);
        if (result.exitCode !== 0)
            throw new GitError(`git ${args[0]} failed: ${reasonOf(result)}`);
        return result.stdout;
    }
    /** The output without its last line ending. */
    async text(args, options) {
        return (await this.bytes(args, options)).toString().replace(/\n$/, "");
    }
    /** The output, or undefined when git says no. */
    async textIfAny(args, options) {
        const { exitCode, stdout } = await this.attempt(args, options);
        return exitCode === 0 ? stdout.toString().replace(/\n$/, "") : undefined;
    }
    /** The NUL-terminated fields that `-z` gives. */
    async fields(args, options) {
        return (await this.bytes(args, options)).toString().split("\0").slice(0, -1);
    }
}
function reasonOf({ stderr, timedOut }) {
    return timedOut ? "it timed out" : stderr.toString().trim().replace(/\s+/g, " ");
}
/** Settings for one call, passed in the environment because command lines are public. */
function gitConfigEnv(settings) {
    const env = { GIT_CONFIG_COUNT: String(settings.length) };
    settings.forEach(([key, value], index) => {
        env[`GIT_CONFIG_KEY_${index}`] = key;
        env[`GIT_CONFIG_VALUE_${index}`] = value;
    });
    return env;
}


/***/ }),

/***/ 388:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LI: () => (/* binding */ ObjectStore),
/* harmony export */   Ze: () => (/* binding */ isRegularFile),
/* harmony export */   fZ: () => (/* binding */ ISOLATED_GIT)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8020);
/* harmony import */ var _scratch_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7418);





function isRegularFile(entry) {
    return entry.mode.startsWith("100");
}
/** What git needs to reach a server through a company's network; nothing else of the run's environment gets in. */
const INHERITED = /^(PATH|(https?|all|no)_proxy|GIT_SSL_CA(INFO|PATH)|SSL_CERT_(FILE|DIR)|CURL_CA_BUNDLE)$/i;
const IDENTITY = { name: "aidev", email: "aidev@noreply.invalid" };
/** Variables that make git ignore the machine's settings and sign as aidev. */
const ISOLATED_GIT = {
    GIT_CONFIG_GLOBAL: "/dev/null",
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_AUTHOR_NAME: IDENTITY.name,
    GIT_AUTHOR_EMAIL: IDENTITY.email,
    GIT_COMMITTER_NAME: IDENTITY.name,
    GIT_COMMITTER_EMAIL: IDENTITY.email,
};
/**
 * aidev's private bare repository. It borrows the checkout's objects and has no hooks, filters or user settings, so
 * nothing that a change plants can run through it.
 */
class ObjectStore {
    dir;
    git;
    origin;
    constructor(dir, git, 
    /** The git folder whose objects it borrows, or else its own. */
    origin) {
        this.dir = dir;
        this.git = git;
        this.origin = origin;
    }
    static async empty(objectFormat, origin) {
        const dir = await (0,_scratch_js__WEBPACK_IMPORTED_MODULE_4__/* .scratchDir */ .G)("git");
        const git = new _git_js__WEBPACK_IMPORTED_MODULE_3__/* .Git */ .TU(dir, {
            ...Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED.test(name))),
            GIT_DIR: dir,
            ...ISOLATED_GIT,
        });
        await git.bytes(["init", "--quiet", "--bare", "--template=", `--object-format=${objectFormat}`]);
        return new ObjectStore(dir, git, origin ?? dir);
    }
    static async over(checkout) {
        const store = await ObjectStore.empty(checkout.objectFormat, checkout.commonDir);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(store.dir, "objects/info/alternates"), `${node_path__WEBPACK_IMPORTED_MODULE_2__.join(checkout.commonDir, "objects")}\n`);
        // A shallow clone's history ends early, and git must know where.
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.copyFile)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(checkout.commonDir, "shallow"), node_path__WEBPACK_IMPORTED_MODULE_2__.join(store.dir, "shallow")).catch((error) => {
            if (error.code !== "ENOENT")
                throw error;
        });
        return store;
    }
    treeOf(commit) {
        return this.git.text(["rev-parse", "--verify", `${commit}^{tree}`]);
    }
    async has(id) {
        return (await this.git.attempt(["cat-file", "-e", id])).exitCode === 0;
    }
    /** Every file of a tree or commit, or only those at or under `paths`. */
    async list(tree, paths = []) {
        const rows = await this.git.fields(["ls-tree", "-r", "-z", tree, "--", ...paths], { env: LITERAL_PATHS });
        return rows.map((row) => {
            const tab = row.indexOf("\t");
            const [mode = "", , id = ""] = row.slice(0, tab).split(" ");
            return { path: row.slice(tab + 1), mode, id };
        });
    }
    /** Sizes in bytes, in the order asked. */
    async sizes(blobs) {
        if (blobs.length === 0)
            return [];
        const output = await this.git.text(["cat-file", "--batch-check=%(objectsize)"], { input: `${blobs.join("\n")}\n` });
        return output.split("\n").map(Number);
    }
    /** Reads blobs, named by id or as `tree:path`, in one call. Undefined stands for one that does not exist. */
    async readMany(names) {
        if (names.length === 0)
            return [];
        const output = await this.git.bytes(["cat-file", "--batch=%(objecttype) %(objectsize)"], {
            input: `${names.join("\n")}\n`,
        });
        let offset = 0;
        return names.map(() => {
            const headerEnd = output.indexOf("\n", offset);
            const header = /^(blob|tree|commit|tag) (\d+)$/.exec(output.toString("utf8", offset, headerEnd));
            offset = headerEnd + 1;
            if (!header)
                return undefined;
            const content = output.subarray(offset, offset + Number(header[2]));
            offset += content.length + 1;
            return header[1] === "blob" ? content : undefined;
        });
    }
    async read(tree, file) {
        const { exitCode, stdout } = await this.git.attempt(["cat-file", "blob", `${tree}:${file}`]);
        return exitCode === 0 ? stdout : undefined;
    }
    /** The file as UTF-8 text, without a byte-order mark. */
    async readText(tree, file) {
        const content = await this.read(tree, file);
        return content && new TextDecoder().decode(content);
    }
    async diff(from, to) {
        const fields = await this.git.fields(["diff-tree", "-r", "-z", "--find-renames", from, to]);
        const changes = [];
        for (let index = 0; index < fields.length;) {
            const [oldMode = "", newMode = "", oldId = "", newId = "", status = ""] = (fields[index++] ?? "")
                .slice(1)
                .split(" ");
            const oldPath = fields[index++] ?? "";
            const newPath = status.startsWith("R") ? (fields[index++] ?? "") : oldPath;
            changes.push({
                path: newPath,
                before: status === "A" ? undefined : { path: oldPath, mode: oldMode, id: oldId },
                after: status === "D" ? undefined : { path: newPath, mode: newMode, id: newId },
            });
        }
        return changes;
    }
    /** A unified diff for people and models to read. */
    patch(from, to, contextLines = 3) {
        return this.git.text(["diff-tree", "-r", "-p", "--find-renames", `-U${contextLines}`, from, to]);
    }
    /** The change as bytes that `applyPatch` turns back into the same tree, whatever the files' encoding. */
    exactPatch(from, to) {
        return this.git.bytes(["diff-tree", "-r", "-p", "--binary", "--full-index", from, to]);
    }
    /** The patched tree, or undefined when the patch does not apply. */
    applyPatch(tree, patch) {
        return this.withIndex(tree, async (env) => {
            const applied = await this.git.attempt(["apply", "--cached", "--whitespace=nowarn"], { env, input: patch });
            return applied.exitCode === 0 ? this.git.text(["write-tree"], { env }) : undefined;
        });
    }
    writeBlob(content) {
        return this.git.text(["hash-object", "-w", "--stdin"], { input: content });
    }
    /** A new tree: `tree` (or nothing) without the paths in `remove`, and with the entries in `put`. */
    editTree(tree, put, remove = []) {
        return this.withIndex(tree, async (env) => {
            const noObject = "0".repeat((tree ?? put[0]?.id ?? "").length);
            const rows = [
                ...remove.map((file) => `0 ${noObject}\t${file}\0`),
                ...put.map((entry) => `${entry.mode} ${entry.id}\t${entry.path}\0`),
            ];
            await this.git.bytes(["update-index", "-z", "--index-info"], { env, input: rows.join("") });
            return this.git.text(["write-tree"], { env });
        });
    }
    commit(tree, parents, message) {
        const flags = [parents ?? []].flat().flatMap((parent) => ["-p", parent]);
        return this.git.text(["commit-tree", tree, ...flags], { input: message });
    }
    /** Gives `work` a new index that holds `tree`. A reused index could make git enter a planted nested repository. */
    async withIndex(tree, work) {
        const env = { GIT_INDEX_FILE: node_path__WEBPACK_IMPORTED_MODULE_2__.join(this.dir, `index-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`) };
        try {
            if (tree)
                await this.git.bytes(["read-tree", tree], { env });
            return await work(env);
        }
        finally {
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(env.GIT_INDEX_FILE, { force: true });
        }
    }
}
const LITERAL_PATHS = { GIT_LITERAL_PATHSPECS: "1" };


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
