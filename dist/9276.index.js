export const id = 9276;
export const ids = [9276];
export const modules = {

/***/ 92950:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ defineCommand)
/* harmony export */ });
function defineCommand(command) {
    return command;
}


/***/ }),

/***/ 59165:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AO: () => (/* binding */ kindOption),
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   KJ: () => (/* binding */ configOption),
/* harmony export */   Mh: () => (/* binding */ projectOptions),
/* harmony export */   Og: () => (/* binding */ modelOptions),
/* harmony export */   Pc: () => (/* binding */ tokenOption),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   uK: () => (/* binding */ option)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2503);
/* harmony import */ var _domain_stages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36574);


function option(schema, description, more = {}) {
    return schema.meta({ description, ...more });
}
const text = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().trim().min(1).optional();
const flag = zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().default(false);
// biome-ignore lint/suspicious/noTemplateCurlyInString: a workflow expression
const WORKFLOW_TOKEN = "${{ github.token }}";
const configOption = option(text, "A config file to use in place of the base branch's `.aidev/config.yml`.");
const kindOption = option(zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(_domain_stages_js__WEBPACK_IMPORTED_MODULE_1__/* .KINDS */ .GW).optional(), "What a new ticket asks for, and so its pipeline. By default, `fix`.");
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
    "anthropic-base-url": option(zod__WEBPACK_IMPORTED_MODULE_0__/* .url */ .OZ5().optional(), "The base URL of a gateway or a local server, without `/v1`.", {
        env: "ANTHROPIC_BASE_URL",
    }),
    sandbox: option(zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(["none"]).optional(), "`none` runs the model's code without a sandbox, as on macOS."),
});


/***/ }),

/***/ 35235:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ loadConfig),
/* harmony export */   t: () => (/* binding */ CONFIG_PATH)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56046);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58777);



const CONFIG_PATH = /^\.aidev\/config\.ya?ml$/i;
/** Reads `file` if one is given, else the config committed in `base`. A change being judged has no say. */
async function loadConfig(store, base, file) {
    const found = file ? await readGiven(file) : await readCommitted(store, base);
    if (!found)
        return _schema_js__WEBPACK_IMPORTED_MODULE_2__/* .configSchema */ .Q.parse({});
    const { parseConfig } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(3812)]).then(__webpack_require__.bind(__webpack_require__, 63812));
    return parseConfig(found.text, found.source);
}
async function readGiven(file) {
    const content = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(file).catch((error) => {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(`Cannot read the config file; check --config (${(0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}).`);
    });
    return { text: new TextDecoder().decode(content), source: file };
}
async function readCommitted(store, base) {
    const [entry, other] = (await store.list(base, [".aidev"])).filter(({ path }) => CONFIG_PATH.test(path));
    if (!entry)
        return undefined;
    if (other)
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(`Both ${entry.path} and ${other.path} exist; keep one.`);
    return { text: (await store.readText(base, entry.path)) ?? "", source: entry.path };
}


/***/ }),

/***/ 58777:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ configSchema)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./build/domain/stages.js
var domain_stages = __webpack_require__(36574);
;// CONCATENATED MODULE: ./build/domain/problem.js
const RULE_NAMES = [
    "syntax",
    "api",
    "database",
    "config-wipe",
    "config-shape",
    "schema",
    "unwired",
    "redundant-override",
    "fragile-path",
    "test-tamper",
    "placeholder",
    "secret",
    "protected-path",
    "scope",
    "lesson",
];

;// CONCATENATED MODULE: ./build/config/gate.js


const level = schemas/* enum */.k5n(["error", "warning", "off"]);
const globs = schemas/* array */.YOg(schemas/* string */.YjP().min(1)).default([]);
const gateSchema = schemas/* strictObject */.rej({
    rules: schemas/* partialRecord */.jgl(schemas/* enum */.k5n(RULE_NAMES), schemas/* union */.KCZ([level, schemas/* strictObject */.rej({ level: level.optional(), except: globs })]))
        .default({})
        .describe("For each rule: `error`, `warning` or `off`, or `{level, except: [globs]}`."),
    "protected-paths": globs.describe("Globs protected besides `.github/workflows/` and `.aidev/`."),
    "database-paths": globs.describe("Globs that count as database changes besides those that aidev recognises."),
    schemas: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP())
        .default({})
        .describe("For each glob of JSON or YAML files, the path of the JSON Schema that they must meet."),
    "max-changed-lines": schemas/* int */.Whr().min(1).default(400).describe("The size limit of a minimal fix, tests not counted."),
});

;// CONCATENATED MODULE: ./build/config/schema.js



const command = schemas/* string */.YjP().trim().min(1);
const count = schemas/* int */.Whr().min(0);
const schema_globs = schemas/* array */.YOg(schemas/* string */.YjP().trim().min(1)).default([]);
const checksSchema = schemas/* strictObject */.rej({
    prepare: command.optional().describe("The build, if tests need one. Runs before each side of the proof."),
    lint: command.optional().describe("The linter."),
    types: command.optional().describe("The type checker."),
    test: command.optional().describe("The whole test suite."),
    "test-files": command
        .regex(/\{files\}/, "must contain {files}")
        .optional()
        .describe("Runs the test files put in place of `{files}`."),
});
const sandboxSchema = schemas/* strictObject */.rej({
    ports: schemas/* array */.YOg(schemas/* int */.Whr().min(1).max(65535))
        .default([])
        .describe("Loopback ports that the configured checks may reach."),
    env: schemas/* array */.YOg(schemas/* string */.YjP()).default([]).describe("Variables that the configured checks may read."),
});
function capSchema(usd, tokens, scope) {
    return schemas/* strictObject */.rej({
        usd: schemas/* number */.aig().min(0).default(usd).describe(`Dollars for ${scope}.`),
        tokens: count.default(tokens).describe(`Tokens for ${scope}, cached ones included.`),
    })
        .prefault({});
}
const capsSchema = schemas/* strictObject */.rej({
    ticket: capSchema(2, 1_000_000, "one ticket, over all its attempts"),
    run: capSchema(10, 5_000_000, "one run, with all its jobs"),
    day: capSchema(20, 10_000_000, "one UTC day"),
    "new-tickets": count.default(5).describe("Tickets that one run may file. Further findings wait for the next."),
    attempts: schemas/* int */.Whr().min(1).default(3).describe("Attempts at one ticket before it goes to a human."),
    revisions: count.default(5).describe("Revisions of one PR, failed ones included."),
    "open-prs": count.default(10).describe("No ticket is started while this many of aidev's PRs are open."),
});
const contextWindow = schemas/* int */.Whr().min(4096).optional();
const idleTimeout = schemas/* int */.Whr().min(1).max(86_400).optional();
const roleSchema = schemas/* strictObject */.rej({
    model: schemas/* string */.YjP().min(1).optional(),
    effort: schemas/* enum */.k5n(["low", "medium", "high", "xhigh", "max"]).optional(),
    "base-url": schemas/* string */.YjP()
        .regex(/^https?:\/\//, "must be an http or https address")
        .optional(),
    "context-window": contextWindow,
    "idle-timeout-seconds": idleTimeout,
});
const priceSchema = schemas/* strictObject */.rej({
    input: schemas/* number */.aig().min(0),
    output: schemas/* number */.aig().min(0),
    "cache-read": schemas/* number */.aig().min(0).optional(),
});
const auditSchema = schemas/* strictObject */.rej({
    include: schema_globs.describe("Folders or globs to audit. Empty means all source files."),
    exclude: schema_globs.describe("Folders or globs to leave out."),
    "max-files": schemas/* int */.Whr().min(1).default(40).describe("Files that one run reads, riskiest first."),
    advisories: schemas/* boolean */.zMY()
        .default(false)
        .describe("In a public repository, audit for security bugs too and file them as draft advisories."),
});
const pipelineSchema = schemas/* array */.YOg(schemas/* enum */.k5n(domain_stages/* STAGE_NAMES */.y1))
    .refine((stages) => stages.slice(-domain_stages/* REQUIRED_STAGES */.AQ.length).join() === domain_stages/* REQUIRED_STAGES */.AQ.join(), "must run implement, gate and evaluate, last and in that order")
    .refine((stages) => stages.join() === domain_stages/* STAGE_NAMES */.y1.filter((name) => stages.includes(name)).join(), `must name each stage once, in the order ${domain_stages/* STAGE_NAMES */.y1.join(", ")}`);
function kindSchema(labels, what) {
    return schemas/* array */.YOg(schemas/* string */.YjP().min(1)).min(1).default(labels).describe(`The labels and issue types that mark ${what}.`);
}
const configSchema = schemas/* strictObject */.rej({
    paused: schemas/* boolean */.zMY().default(false).describe("Stops all of aidev's work on tickets."),
    checks: checksSchema.optional().describe("The repository's commands. Detected when absent."),
    "timeout-minutes": schemas/* number */.aig().positive().max(360).default(30).describe("The time limit of each check."),
    sandbox: schemas/* union */.KCZ([schemas/* literal */.euz("none"), sandboxSchema])
        .prefault({})
        .describe("What the checks may reach inside the sandbox, or `none` to run without one."),
    caps: capsSchema.prefault({}),
    workers: schemas/* int */.Whr()
        .min(1)
        .max(32)
        .optional()
        .describe("Tickets worked on at once. By default 4, or 1 with a model on this machine."),
    "on-failure": schemas/* enum */.k5n(["revert", "draft-pr"])
        .optional()
        .describe("What becomes of a change that stays red. By default a feature opens as a draft, and the rest is dropped."),
    pipelines: schemas/* strictObject */.rej({
        fix: pipelineSchema.default([...domain_stages/* REQUIRED_STAGES */.AQ]).describe("The stages of a fix."),
        feature: pipelineSchema.default([...domain_stages/* STAGE_NAMES */.y1]).describe("The stages of a feature."),
        docs: pipelineSchema.default([...domain_stages/* REQUIRED_STAGES */.AQ]).describe("The stages of a change to the documentation."),
    })
        .prefault({}),
    kinds: schemas/* strictObject */.rej({
        fix: kindSchema(["bug"], "a fix, which a ticket with none of these is too"),
        feature: kindSchema(["feature", "enhancement", "story"], "a feature"),
        docs: kindSchema(["documentation", "docs"], "a change to the documentation"),
    })
        .prefault({}),
    prescriptive: schemas/* boolean */.zMY()
        .default(false)
        .describe("The planner spells out every edit, for an engineer on a small model."),
    model: schemas/* string */.YjP().min(1).optional().describe("The model of every role, in place of the one in its role file."),
    "context-window": contextWindow.describe("The tokens that every role's model can hold. By default 200,000."),
    "idle-timeout-seconds": idleTimeout.describe("How long a model may send nothing. By default 300."),
    roles: schemas/* partialRecord */.jgl(schemas/* enum */.k5n(domain_stages/* ROLE_NAMES */.ST), roleSchema)
        .default({})
        .describe("`model`, `effort`, `base-url`, `context-window` and `idle-timeout-seconds` for single roles."),
    prices: schemas/* record */.g1P(schemas/* string */.YjP(), priceSchema)
        .default({})
        .describe("Dollars for a million tokens (`input`, `output`, `cache-read`) by model id, over the built-in table."),
    label: schemas/* string */.YjP().min(1).max(50).default("aidev").describe("The label that hands a ticket to aidev."),
    "trusted-bots": schemas/* array */.YOg(schemas/* string */.YjP()).default([]).describe("Bots whose labels and comments count, as `name[bot]`."),
    reviewer: schemas/* string */.YjP()
        .min(1)
        .default("copilot")
        .describe("Who is asked to review each PR: `copilot`, a login or `none`."),
    audit: auditSchema.prefault({}),
    gate: gateSchema.prefault({}),
});


/***/ }),

/***/ 36574:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AQ: () => (/* binding */ REQUIRED_STAGES),
/* harmony export */   GW: () => (/* binding */ KINDS),
/* harmony export */   ST: () => (/* binding */ ROLE_NAMES),
/* harmony export */   y1: () => (/* binding */ STAGE_NAMES)
/* harmony export */ });
const STAGE_NAMES = ["plan", "test", "contract", "implement", "gate", "evaluate"];
/** Every pipeline ends with these, and a revision is these alone. */
const REQUIRED_STAGES = ["implement", "gate", "evaluate"];
/** The kinds of ticket. Each has a pipeline. */
const KINDS = ["fix", "feature", "docs"];
const ROLE_NAMES = [
    "auditor",
    "planner",
    "qa",
    "engineer",
    "writer",
    "debugger",
    "evaluator",
    "teacher",
    "bootstrapper",
];


/***/ }),

/***/ 3702:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dk: () => (/* binding */ problemItem),
/* harmony export */   KE: () => (/* binding */ describeExit),
/* harmony export */   Mn: () => (/* binding */ foldedRun),
/* harmony export */   pb: () => (/* binding */ problemLines)
/* harmony export */ });
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34902);

function describeExit({ exitCode }) {
    return exitCode === null ? "killed" : `exit ${exitCode}`;
}
function foldedRun(title, run) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .folded */ .TM)(`${title} (${describeExit(run)})`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .codeBlock */ .DV)(`$ ${run.command}\n${run.output}`));
}
/** Markdown, for people. */
function problemItem({ file, line, rule, severity, message }) {
    return `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(`${file}:${line}`)} ${severity} **${rule}**: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(message)}`;
}
/** Plain text, for models and logs. */
function problemLines(problems) {
    return problems.map(({ file, line, rule, message }) => `${file}:${line}: [${rule}] ${message}`).join("\n");
}


/***/ }),

/***/ 32166:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ openCheckout),
/* harmony export */   h: () => (/* binding */ openRepository)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56046);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78020);



async function openCheckout(cwd, env) {
    const query = ["--show-toplevel", "--git-common-dir", "--git-path", "index", "--show-object-format"];
    const [root = "", commonDir = "", indexFile = "", objectFormat = ""] = await describe(cwd, env, query);
    return { root: node_path__WEBPACK_IMPORTED_MODULE_0__.normalize(root), commonDir, indexFile, objectFormat, git: new _git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .TU(root, env) };
}
async function openRepository(cwd, env) {
    const [commonDir = "", objectFormat = ""] = await describe(cwd, env, ["--git-common-dir", "--show-object-format"]);
    return { commonDir, objectFormat, git: new _git_js__WEBPACK_IMPORTED_MODULE_2__/* .Git */ .TU(cwd, env) };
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

/***/ 78020:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A3: () => (/* binding */ reasonOf),
/* harmony export */   TU: () => (/* binding */ Git),
/* harmony export */   W0: () => (/* binding */ gitConfigEnv),
/* harmony export */   XS: () => (/* binding */ GitError)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56046);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96641);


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

/***/ 30388:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LI: () => (/* binding */ ObjectStore),
/* harmony export */   Ze: () => (/* binding */ isRegularFile),
/* harmony export */   fZ: () => (/* binding */ ISOLATED_GIT)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78020);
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
        const dir = await (0,_scratch_js__WEBPACK_IMPORTED_MODULE_4__/* .scratchDir */ .GA)("git");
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

/***/ 96108:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D_: () => (/* binding */ fetchBranch),
/* harmony export */   P: () => (/* binding */ branchHead),
/* harmony export */   TV: () => (/* binding */ pushBranch),
/* harmony export */   _D: () => (/* binding */ remoteEnv),
/* harmony export */   iH: () => (/* binding */ fetchCommit)
/* harmony export */ });
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70370);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78020);


function remoteEnv({ token }) {
    const settings = [
        ["gc.auto", "0"],
        ["maintenance.auto", "false"],
        // Gives up on a connection that has been silent for a minute.
        ["http.lowSpeedLimit", "1"],
        ["http.lowSpeedTime", "60"],
    ];
    if (token)
        settings.push(["http.extraheader", `AUTHORIZATION: basic ${btoa(`x-access-token:${token}`)}`]);
    return (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .gitConfigEnv */ .W0)(settings);
}
/** The branch's commit, or undefined when the remote answers that it has no such branch. */
async function branchHead(store, remote, branch) {
    const ref = `refs/heads/${branch}`;
    const result = await store.git.attempt(["ls-remote", remote.url, ref], { env: remoteEnv(remote) });
    if (result.exitCode !== 0) {
        throw new _git_js__WEBPACK_IMPORTED_MODULE_0__/* .GitError */ .XS(`Cannot read ${remote.url}; check the token and its contents permission (${(0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .reasonOf */ .A3)(result)}).`);
    }
    const rows = result.stdout.toString().split("\n");
    return rows.find((row) => row.endsWith(`\t${ref}`))?.split("\t")[0];
}
/** Two shallow fetches at once would fight over the store's `shallow` file. */
const oneFetchAtATime = (0,p_limit__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .A)(1);
/** Brings a commit into the store, without its history. */
async function fetchCommit(store, remote, commit) {
    if (await store.has(commit))
        return;
    const args = ["fetch", "--quiet", "--depth=1", "--no-tags", remote.url, `${commit}:refs/fetched/${commit}`];
    await oneFetchAtATime(() => store.git.bytes(args, { env: remoteEnv(remote) }));
}
/** The branch's newest commit, fetched. Undefined when there is no such branch. */
async function fetchBranch(store, remote, branch) {
    const head = await branchHead(store, remote, branch);
    if (head)
        await fetchCommit(store, remote, head);
    return head;
}
/** aidev's only way to write to a repository: never with force, and never outside its own branches. */
async function pushBranch(store, remote, commit, branch) {
    if (!branch.startsWith("aidev/"))
        throw new Error(`Refusing to push to ${branch}, which is not one of aidev's branches.`);
    const result = await store.git.attempt(["push", "--quiet", remote.url, `${commit}:refs/heads/${branch}`], {
        env: remoteEnv(remote),
    });
    return result.exitCode === 0 ? { pushed: true } : { pushed: false, reason: (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .reasonOf */ .A3)(result) };
}


/***/ }),

/***/ 70370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

};
