export const id = 3775;
export const ids = [3775];
export const modules = {

/***/ 78981:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ textOf),
/* harmony export */   e: () => (/* binding */ parsePrompt)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56046);


const FRONT_MATTER = /^---[ \t]*\n((?:.*\n)*?)---[ \t]*(?:\n|$)/;
/** A role or a skill: Markdown, with its settings in front matter. `text` is from `textOf`. */
function parsePrompt(path, text, schema) {
    const [matter = "", yaml = ""] = FRONT_MATTER.exec(text) ?? [];
    if (!matter && /^---[ \t]*\n\w+:/.test(text)) {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(`The front matter of ${path} never ends; close it with a line of \`---\`.`);
    }
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__.parseDocument)(yaml);
    const fields = document.errors.length > 0 ? undefined : (document.toJS() ?? {});
    if (typeof fields !== "object" || Array.isArray(fields)) {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(`The front matter of ${path} is not valid YAML; write it as \`key: value\` lines.`);
    }
    const entries = Object.entries(fields ?? {}).map(([key, value]) => [key.toLowerCase(), value]);
    const parsed = schema.safeParse(Object.fromEntries(entries));
    if (!parsed.success) {
        const keys = new Intl.ListFormat("en").format(Object.keys(schema.shape).map((key) => `\`${key}\``));
        const problems = parsed.error.issues.map((issue) => [...issue.path, issue.message].join(": ")).join("; ");
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(`The front matter of ${path} may set only ${keys} (${problems}); mend it.`);
    }
    return { ...parsed.data, body: text.slice(matter.length).trim() };
}
function textOf(bytes) {
    return new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n").trim();
}


/***/ }),

/***/ 53819:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ projectFor)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _project_project_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21706);


function projectFor(options, invocation) {
    return (0,_project_project_js__WEBPACK_IMPORTED_MODULE_1__/* .openProject */ .U)({
        ...invocation,
        configFile: options.config && node_path__WEBPACK_IMPORTED_MODULE_0__.resolve(invocation.cwd, options.config),
        dryRun: options["dry-run"],
        startOver: options["start-over"],
        githubToken: options["github-token"],
        workflowToken: options["workflow-token"],
    });
}


/***/ }),

/***/ 81805:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HE: () => (/* binding */ withSpend),
/* harmony export */   Ii: () => (/* binding */ spendOf),
/* harmony export */   NN: () => (/* binding */ PAUSED),
/* harmony export */   il: () => (/* binding */ withHalt),
/* harmony export */   j8: () => (/* binding */ withDryRunNotice),
/* harmony export */   vz: () => (/* binding */ SPEND_OUTPUT)
/* harmony export */ });
/* harmony import */ var _domain_spend_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50161);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34902);
/* harmony import */ var _report_spend_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22819);
/* harmony import */ var _state_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39523);




const SPEND_OUTPUT = {
    spend: "JSON: `run`, `today` and `total`, each with `usd` and `tokens`; the `caps`; and `resetsAt`.",
};
const PAUSED = {
    isFailure: false,
    reason: "aidev is paused; remove `paused: true` from its config to go on.",
};
function spendOf({ store, run, config }) {
    const day = (0,_state_state_js__WEBPACK_IMPORTED_MODULE_1__/* .utcDay */ .dA)(Date.now());
    return {
        run: store.state.runs[run]?.spend ?? _domain_spend_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_SPEND */ .hs,
        today: store.state.days[day] ?? _domain_spend_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_SPEND */ .hs,
        total: store.state.total,
        caps: { ticket: config.caps.ticket, run: config.caps.run, day: config.caps.day },
        resetsAt: new Date(Date.parse(day) + 24 * 60 * 60_000).toISOString(),
    };
}
/** Completes the result of work that may have stopped early. */
function withHalt(halt, result) {
    return {
        ...result,
        ...(halt?.isFailure && { exitCode: 2, error: halt.reason }),
        json: { ...result.json, stopped: halt?.reason },
        report: (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .document */ .Al)(result.report, halt && `**Stopped:** ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(halt.reason)}`),
    };
}
function withSpend(project, result) {
    const spend = spendOf(project);
    return withDryRunNotice(project, {
        ...result,
        json: { ...result.json, spend },
        report: (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .document */ .Al)(result.report, `This run: ${(0,_report_spend_js__WEBPACK_IMPORTED_MODULE_3__/* .describeSpend */ .EJ)(spend.run)}. ${(0,_report_spend_js__WEBPACK_IMPORTED_MODULE_3__/* .describeDay */ .m3)(spend)}`),
        outputs: { ...result.outputs, spend },
    });
}
/** A rehearsal's result reads like a real one, so both its forms say which it is. */
function withDryRunNotice({ dryRun }, result) {
    if (!dryRun)
        return result;
    return {
        ...result,
        json: { ...result.json, dryRun },
        report: (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .document */ .Al)("Dry run: nothing was filed, opened or written but the spend.", result.report),
    };
}


/***/ }),

/***/ 9304:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ PRIORITIES),
/* harmony export */   o: () => (/* binding */ SEVERITIES)
/* harmony export */ });
const SEVERITIES = ["critical", "high", "medium", "low"];
const PRIORITIES = ["P0", "P1", "P2", "P3"];


/***/ }),

/***/ 50161:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BP: () => (/* binding */ CapReached),
/* harmony export */   Ij: () => (/* binding */ spendBeyond),
/* harmony export */   Kk: () => (/* binding */ sumSpend),
/* harmony export */   Or: () => (/* binding */ exceeds),
/* harmony export */   hs: () => (/* binding */ NO_SPEND)
/* harmony export */ });
const NO_SPEND = { tokens: 0, usd: 0, unpricedTokens: 0 };
function sumSpend(parts) {
    return parts.reduce((total, part) => ({
        tokens: total.tokens + part.tokens,
        // Whole billionths, so that stored sums do not collect floating-point dust.
        usd: Math.round((total.usd + part.usd) * 1e9) / 1e9,
        unpricedTokens: total.unpricedTokens + part.unpricedTokens,
    }), NO_SPEND);
}
/** `spend` less `covered`; negative where it is covered. */
function spendBeyond(spend, covered) {
    return sumSpend([spend, { tokens: -covered.tokens, usd: -covered.usd, unpricedTokens: -covered.unpricedTokens }]);
}
function exceeds(spend, limit) {
    return spend.tokens > limit.tokens || spend.usd > limit.usd;
}
class CapReached extends Error {
    scope;
    constructor(scope) {
        super(`The ${scope}'s spending cap leaves no room for another request; raise caps.${scope} to go further.`);
        this.scope = scope;
    }
}


/***/ }),

/***/ 59297:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ TICKET_STATUSES)
/* harmony export */ });
const TICKET_STATUSES = [
    "queued",
    "working",
    "in-review",
    "done",
    "dismissed",
    "blocked",
    "needs-human",
];


/***/ }),

/***/ 21706:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ openProject)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./build/config/load.js
var load = __webpack_require__(35235);
// EXTERNAL MODULE: ./build/config/schema.js + 2 modules
var schema = __webpack_require__(58777);
// EXTERNAL MODULE: ./build/domain/errors.js
var errors = __webpack_require__(56046);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/system/remote.js
var system_remote = __webpack_require__(96108);
// EXTERNAL MODULE: ./build/state/state.js
var state_state = __webpack_require__(39523);
// EXTERNAL MODULE: ./build/domain/spend.js
var domain_spend = __webpack_require__(50161);
// EXTERNAL MODULE: ./build/state/events.js
var events = __webpack_require__(209);
;// CONCATENATED MODULE: ./build/state/audit-transitions.js



function auditTransition(state, event, now) {
    if (event.type === "cover") {
        const entries = Object.entries({ ...state.coverage, ...event.digests });
        return {
            ...state,
            coverage: Object.fromEntries(entries.filter((entry) => entry[1] !== null)),
        };
    }
    const fingerprint = event.type === "suspect" ? event.finding.fingerprint : event.fingerprint;
    const record = state.findings[fingerprint];
    const withRecord = (next) => ({
        ...state,
        findings: { ...state.findings, [fingerprint]: next },
    });
    if (event.type === "suspect") {
        const { title, file, line, severity, priority } = event.finding;
        return record ? state : withRecord({ status: "suspected", title, file, line, severity, priority });
    }
    if (!record)
        return "conflict";
    switch (event.type) {
        case "triage":
            return event.from.includes(record.status) && !(0,state_state/* isHeld */.i7)(record.lease, now)
                ? withRecord({ ...record, status: event.to })
                : "conflict";
        case "forget": {
            if (record.status === "filed" || record.status === "dismissed" || record.lease)
                return "conflict";
            const { [fingerprint]: _, ...findings } = state.findings;
            // Should the code come back, as on another branch, its file must be read again.
            const { [record.file]: _digest, ...coverage } = state.coverage;
            return { ...state, findings, coverage };
        }
        case "intend-filing": {
            if (record.status !== "confirmed" || (0,state_state/* isHeld */.i7)(record.lease, now))
                return "conflict";
            const run = state.runs[event.run] ?? { day: (0,state_state/* utcDay */.dA)(now), spend: domain_spend/* NO_SPEND */.hs, filed: 0 };
            if (run.filed >= event.limit)
                return "new-tickets";
            return {
                ...withRecord({ ...record, lease: { holder: event.holder, expires: now + events/* LEASE_MS */.W } }),
                runs: { ...state.runs, [event.run]: { ...run, filed: run.filed + 1 } },
            };
        }
        case "filed":
            return withRecord({ ...record, status: "filed", ticket: event.ticket, lease: undefined });
    }
}

// EXTERNAL MODULE: ./build/state/learning-transitions.js
var learning_transitions = __webpack_require__(78659);
// EXTERNAL MODULE: ./build/state/revision-transitions.js
var revision_transitions = __webpack_require__(2152);
;// CONCATENATED MODULE: ./build/state/spend-transitions.js


const DAY_MS = 24 * 60 * 60_000;
/** GitHub ends a workflow run after 35 days, so an older run can spend no more. */
const RUN_DAYS_KEPT = 36;
const DAYS_KEPT = 400;
function spendTransition(state, event) {
    const { account } = event;
    if (event.type === "settle")
        return charge(state, account, (0,domain_spend/* spendBeyond */.Ij)(event.used, event.reserved));
    const charged = charge(state, account, event.amount);
    const totals = {
        day: charged.days[account.day],
        run: charged.runs[account.run]?.spend,
        ticket: account.ticket === undefined ? undefined : charged.tickets[account.ticket]?.spend,
    };
    const passed = ["ticket", "day", "run"].find((scope) => (0,domain_spend/* exceeds */.Or)(totals[scope] ?? domain_spend/* NO_SPEND */.hs, event.caps[scope]));
    return passed ?? charged;
}
function charge(state, { run, day, ticket }, amount) {
    const plus = (spend) => (0,domain_spend/* sumSpend */.Kk)([spend ?? domain_spend/* NO_SPEND */.hs, amount]);
    const record = ticket === undefined ? undefined : state.tickets[ticket];
    const since = (days) => (0,state_state/* utcDay */.dA)(Date.parse(day) - days * DAY_MS);
    const [firstDay, firstRunDay] = [since(DAYS_KEPT), since(RUN_DAYS_KEPT)];
    return {
        ...state,
        total: plus(state.total),
        days: {
            ...Object.fromEntries(Object.entries(state.days).filter(([date]) => date >= firstDay)),
            [day]: plus(state.days[day]),
        },
        runs: {
            ...Object.fromEntries(Object.entries(state.runs).filter(([, past]) => past.day >= firstRunDay)),
            [run]: { day, filed: state.runs[run]?.filed ?? 0, spend: plus(state.runs[run]?.spend) },
        },
        tickets: ticket && record ? { ...state.tickets, [ticket]: { ...record, spend: plus(record.spend) } } : state.tickets,
    };
}

// EXTERNAL MODULE: ./build/state/ticket-transitions.js
var ticket_transitions = __webpack_require__(41009);
;// CONCATENATED MODULE: ./build/state/transitions.js





/** Applies all of the events or none. Pure: the same arguments give the same answer. */
function transition(state, events, now) {
    let next = state;
    for (const event of events) {
        const result = step(next, event, now);
        if (typeof result === "string")
            return result;
        next = result;
    }
    return next;
}
function step(state, event, now) {
    switch (event.type) {
        case "reserve":
        case "settle":
            return spendTransition(state, event);
        case "enqueue":
        case "claim":
        case "renew":
        case "release":
        case "finish":
        case "close":
        case "answer":
        case "retry":
            return (0,ticket_transitions/* ticketTransition */.q5)(state, event, now);
        case "claim-revision":
        case "save-revision":
        case "release-revision":
        case "finish-revision":
            return (0,revision_transitions/* revisionTransition */.T)(state, event, now);
        case "note":
        case "claim-learning":
        case "study":
        case "learned":
        case "release-learning":
            return (0,learning_transitions/* learningTransition */.Y)(state, event, now);
        case "propose":
            return { ...state, [event.name]: event.record };
        default:
            return auditTransition(state, event, now);
    }
}

;// CONCATENATED MODULE: ./build/state/branch-store.js






const FOLDER = ".aidev";
const STATE_FILE = "state.json";
/** The branch takes about two commits a second, so a writer has minutes to learn the fate of its own. */
const IDS_KEPT = 1000;
const MAX_TRIES = 40;
/** Pushes that may fail with no rival in sight before the remote is taken to refuse them. */
const MAX_UNCONTESTED_FAILURES = 4;
/** The state on its git branch. A push without force is the only lock. */
class BranchStore {
    objects;
    remote;
    state = state_state/* EMPTY_STATE */.Wk;
    head;
    waiting = [];
    writing = false;
    constructor(objects, remote) {
        this.objects = objects;
        this.remote = remote;
    }
    static async open(objects, remote) {
        const store = new BranchStore(objects, remote);
        await store.refresh();
        return store;
    }
    get exists() {
        return this.head !== undefined;
    }
    async refresh() {
        const head = await (0,system_remote/* fetchBranch */.D_)(this.objects, this.remote, state_state/* STATE_BRANCH */.bm);
        if (head === this.head)
            return;
        if (!head)
            throw new errors/* SetupError */.w3(`The branch ${state_state/* STATE_BRANCH */.bm} was deleted during the run; restore it at ${this.head}.`);
        this.state = (0,state_state/* parseState */.Bu)(await this.objects.readText(head, `${FOLDER}/${STATE_FILE}`));
        this.head = head;
    }
    async read(name) {
        return this.head && this.objects.readText(this.head, `${FOLDER}/${name}`);
    }
    apply(events, files = {}) {
        return new Promise((resolve, reject) => {
            this.waiting.push({ id: (0,external_node_crypto_.randomBytes)(8).toString("hex"), events, files, resolve, reject });
            if (!this.writing)
                void this.drain();
        });
    }
    /** Updates that arrive together, or during one push, share a commit. */
    async drain() {
        this.writing = true;
        await Promise.resolve();
        while (this.waiting.length > 0) {
            const updates = this.waiting.splice(0);
            try {
                const refusals = await this.write(updates);
                for (const update of updates)
                    update.resolve(refusals.get(update));
            }
            catch (error) {
                for (const update of updates)
                    update.reject(error);
            }
        }
        this.writing = false;
    }
    async write(updates) {
        let uncontested = 0;
        for (let tries = 0;; tries++) {
            const { state, accepted, refusals } = this.evaluate(updates);
            if (accepted.length === 0) {
                // With no push to prove that our copy is current, a refusal must be checked against the remote's.
                if (tries > 0)
                    return refusals;
                await this.refresh();
                continue;
            }
            const parent = this.head;
            const commit = await this.commit(state, accepted);
            const result = await (0,system_remote/* pushBranch */.TV)(this.objects, this.remote, commit, state_state/* STATE_BRANCH */.bm);
            if (result.pushed) {
                [this.state, this.head] = [state, commit];
                return refusals;
            }
            if (!parent && (await (0,system_remote/* branchHead */.P)(this.objects, this.remote, "aidev"))) {
                throw new errors/* SetupError */.w3(`git allows no branch ${state_state/* STATE_BRANCH */.bm} beside a branch named aidev; rename that one.`);
            }
            await (0,promises_.setTimeout)(Math.random() * Math.min(8000, 250 * 2 ** tries));
            await this.refresh();
            uncontested = this.head === parent ? uncontested + 1 : 0;
            if (uncontested >= MAX_UNCONTESTED_FAILURES || tries >= MAX_TRIES) {
                throw new errors/* SetupError */.w3(`Cannot write the branch ${state_state/* STATE_BRANCH */.bm}; give the token contents: write and exempt aidev/** from branch rules (${result.reason}).`);
            }
        }
    }
    evaluate(updates) {
        let { state } = this;
        const accepted = [];
        const refusals = new Map();
        for (const update of updates.filter(({ id }) => !this.state.applied.includes(id))) {
            const next = transition(state, update.events, Date.now());
            if (typeof next === "string") {
                refusals.set(update, next);
            }
            else {
                state = { ...next, applied: [...next.applied, update.id].slice(-IDS_KEPT) };
                accepted.push(update);
            }
        }
        return { state, accepted, refusals };
    }
    async commit(state, updates) {
        const files = Object.assign({}, ...updates.map((update) => update.files), {
            [STATE_FILE]: `${JSON.stringify(state, null, 1)}\n`,
        });
        const entries = [];
        const deleted = [];
        for (const [name, content] of Object.entries(files)) {
            const path = `${FOLDER}/${name}`;
            if (content === null)
                deleted.push(path);
            else
                entries.push(this.objects.writeBlob(content).then((id) => ({ path, mode: "100644", id })));
        }
        const kinds = new Set(updates.flatMap((update) => update.events.map((event) => event.type)));
        const tree = await this.objects.editTree(this.head, await Promise.all(entries), deleted);
        return this.objects.commit(tree, this.head, `State: ${[...kinds].join(", ") || "update"}\n`);
    }
}

;// CONCATENATED MODULE: ./build/state/dry-run-store.js

/** Plays every event in memory, and passes only the spend on to the real store. */
class DryRunStore {
    real;
    state;
    files = new Map();
    constructor(real) {
        this.real = real;
        this.state = real.state;
    }
    async apply(events, files = {}) {
        const trial = transition(this.state, events, Date.now());
        if (typeof trial === "string")
            return trial;
        // A rehearsal counts against the run and the day, and leaves the ticket's own budget whole.
        const spending = events
            .filter((event) => "account" in event)
            .map((event) => ({ ...event, account: { ...event.account, ticket: undefined } }));
        const refusal = spending.length > 0 ? await this.real.apply(spending) : undefined;
        if (refusal)
            return refusal;
        const next = transition(this.state, events, Date.now());
        if (typeof next === "string")
            return next;
        this.state = next;
        for (const [name, content] of Object.entries(files))
            this.files.set(name, content);
        return undefined;
    }
    async read(name) {
        return this.files.has(name) ? (this.files.get(name) ?? undefined) : this.real.read(name);
    }
}

// EXTERNAL MODULE: ./build/system/checkout.js
var system_checkout = __webpack_require__(32166);
// EXTERNAL MODULE: ./build/system/objects.js
var system_objects = __webpack_require__(30388);
;// CONCATENATED MODULE: ./build/project/base.js


/** The branch's tip on the remote, whatever the checkout holds: on a PR's event it holds the PR's code. */
async function findBase(checkout, objects, remote, branch) {
    const commit = branch
        ? await (0,system_remote/* fetchBranch */.D_)(objects, remote, branch)
        : await checkout.git.textIfAny(["rev-parse", "--verify", "HEAD"]);
    if (!commit)
        throw new errors/* SetupError */.w3(`${branch ?? "HEAD"} has no commit yet; commit the project first.`);
    return { name: branch ?? commit, commit, tree: await objects.treeOf(commit) };
}

;// CONCATENATED MODULE: ./build/project/choose-hosts.js

/** GitHub when there is a token, else the embedded hosts. */
async function chooseHosts(checkout, { githubToken: token, workflowToken }, env) {
    if (!token) {
        if (env.GITHUB_ACTIONS === "true") {
            throw new errors/* SetupError */.w3("There is no GitHub token; set the input github-token, or GITHUB_TOKEN for the CLI.");
        }
        const { createLocalHosts } = await __webpack_require__.e(/* import() */ 7310).then(__webpack_require__.bind(__webpack_require__, 77310));
        return (config) => createLocalHosts(checkout, config);
    }
    const serverUrl = env.GITHUB_SERVER_URL || "https://github.com";
    const apiUrl = env.GITHUB_API_URL || (serverUrl === "https://github.com" ? "https://api.github.com" : `${serverUrl}/api/v3`);
    const repository = env.GITHUB_REPOSITORY || (await repositoryOfOrigin(checkout, serverUrl));
    const { createGitHubHosts } = await Promise.all(/* import() */[__webpack_require__.e(1351), __webpack_require__.e(2841)]).then(__webpack_require__.bind(__webpack_require__, 2841));
    return (config) => createGitHubHosts({ token, repository, apiUrl, serverUrl, config, isDefaultToken: token === workflowToken });
}
/** Matches `https://host/owner/name.git`, `ssh://git@host/owner/name` and `git@host:owner/name.git`. */
const REMOTE_URL = /^(?:\w+:\/\/)?(?:[^@/]+@)?([^:/]+)(?::\d+)?[:/]([^/]+\/[^/]+?)(?:\.git)?\/?$/;
async function repositoryOfOrigin(checkout, serverUrl) {
    const [, host, repository] = REMOTE_URL.exec((await checkout.git.textIfAny(["remote", "get-url", "origin"])) ?? "") ?? [];
    if (repository && URL.canParse(serverUrl) && host?.toLowerCase() === new URL(serverUrl).hostname)
        return repository;
    throw new errors/* SetupError */.w3(`GITHUB_TOKEN is set but origin is not on ${serverUrl}; set GITHUB_REPOSITORY to owner/name, or unset the token to work locally.`);
}

// EXTERNAL MODULE: ./build/report/terminal.js
var terminal = __webpack_require__(63299);
;// CONCATENATED MODULE: ./build/project/dry-run-hosts.js

/** Reads from the real hosts, and prints what would be written to them. */
function dryRunHosts({ kind, tracker, forge }, log) {
    const { reviews } = forge;
    const unfiled = new Map();
    const show = (action, body = "") => log.info(`Would ${action}\n\n${(0,terminal/* toTerminal */.y)(body)}`.trimEnd());
    return {
        kind,
        tracker: {
            get: async (id) => unfiled.get(id) ?? tracker.get(id),
            listFiled: () => tracker.listFiled(),
            listComments: async (id) => (unfiled.has(id) ? [] : tracker.listComments(id)),
            listRequested: () => tracker.listRequested(),
            async vouch(id) {
                const draft = unfiled.get(id);
                return draft
                    ? { trusted: true, brief: { title: draft.title, body: draft.body, comments: [] } }
                    : tracker.vouch(id);
            },
            async ensureTicket(draft) {
                const ticket = { ...draft, id: `new-${unfiled.size + 1}`, open: true };
                unfiled.set(ticket.id, ticket);
                show(`file the ticket "${draft.title}":`, draft.body);
                return ticket;
            },
            ensureStatus: async (id, status) => show(`mark ticket ${id} as ${status}.`),
            ensureComment: async (id, _key, body) => show(`comment on ticket ${id}:`, body),
        },
        forge: {
            remote: forge.remote,
            reviews: reviews && {
                request: (id) => reviews.request(id),
                remarks: (id) => reviews.remarks(id),
                failingChecks: (id, ownJob) => reviews.failingChecks(id, ownJob),
                async ensureReplies(id, _key, replies) {
                    for (const body of replies.values())
                        show(`answer a thread of PR ${id}:`, body);
                },
                ensureComment: async (id, _key, body) => show(`comment on PR ${id}:`, body),
                removeLabel: async (id, label) => show(`take the label ${label} off PR ${id}.`),
            },
            describe: () => forge.describe(),
            getPullRequest: (id) => forge.getPullRequest(id),
            findPullRequest: (branch) => forge.findPullRequest(branch),
            updatePullRequest: async (id, body) => show(`describe PR ${id} as:`, body),
            async ensurePullRequest({ branch, title, body, draft }) {
                show(`open the ${draft ? "draft " : ""}PR "${title}" from ${branch}:`, body);
                return { opened: true, pullRequest: { id: branch, branch, draft } };
            },
            ensureReady: async (id) => show(`mark PR ${id} as ready.`),
            requestReview: async () => undefined,
            ensureAdvisory: async () => show("file a draft security advisory."),
        },
    };
}

// EXTERNAL MODULE: ./build/project/settings.js
var settings = __webpack_require__(59489);
;// CONCATENATED MODULE: ./build/project/project.js













/** Only reads, so that bad input is refused before anything is written. */
async function openProject(request) {
    const { env, log, dryRun = false } = request;
    const checkout = await (0,system_checkout/* openCheckout */.H)(request.cwd, env);
    const [objects, createHosts] = await Promise.all([system_objects/* ObjectStore */.LI.over(checkout), chooseHosts(checkout, request, env)]);
    // The config lies on the base branch, so the forge is asked for that under the defaults.
    const { forge } = createHosts(schema/* configSchema */.Q.parse({}));
    const [facts, store] = await Promise.all([forge.describe(), BranchStore.open(objects, forge.remote)]);
    const base = await findBase(checkout, objects, forge.remote, facts.baseBranch);
    const config = await (0,load/* loadConfig */.Z)(objects, base.commit, request.configFile);
    // A workflow's checkout often holds a PR's code, which is meant to have no say.
    if (env.GITHUB_ACTIONS !== "true")
        await (0,settings/* warnOfUnusedSettings */.T)({ checkout, objects, base, log }, !!request.configFile);
    const hosts = createHosts(config);
    if (!store.exists && !request.startOver)
        await requireFirstRun(hosts, store);
    return {
        checkout,
        objects,
        base,
        isPublic: facts.isPublic,
        config,
        hosts: dryRun ? dryRunHosts(hosts, log) : hosts,
        store: dryRun ? new DryRunStore(store) : store,
        run: env.GITHUB_RUN_ID || (0,external_node_crypto_.randomUUID)(),
        dryRun,
        log,
    };
}
/** Without the state, the day's spend and every attempt would count from zero again. */
async function requireFirstRun({ tracker }, store) {
    if ((await tracker.listFiled()).length === 0)
        return;
    // Another job may have created the state, and then its first ticket, since we looked.
    await store.refresh();
    if (store.exists)
        return;
    throw new errors/* SetupError */.w3(`The branch ${state_state/* STATE_BRANCH */.bm} is gone although aidev has filed tickets; restore it, or run "aidev sync --start-over".`);
}


/***/ }),

/***/ 59489:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ warnOfUnusedSettings),
/* harmony export */   V: () => (/* binding */ rolesWithAdditions)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _agent_prompt_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78981);
/* harmony import */ var _domain_stages_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36574);




// A setting that has no effect must not pass unnoticed: it may be a cap.
const FOLDER = ".aidev";
const CONFIG = /^config\.ya?ml$/i;
const PROMPT = /^(roles|skills)\/.*\.md$/i;
/** Warns of the checkout's settings that the base does not have. */
async function warnOfUnusedSettings({ checkout, objects, base, log }, hasOwnConfig) {
    const names = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(checkout.root, FOLDER), { recursive: true }).catch(() => []);
    const files = names
        .filter((name) => PROMPT.test(name) || (CONFIG.test(name) && !hasOwnConfig))
        .map((name) => `${FOLDER}/${name}`);
    if (files.length === 0)
        return;
    const committed = await objects.readMany(files.map((file) => `${base.tree}:${file}`));
    for (const [index, file] of files.entries()) {
        const own = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(checkout.root, file)).catch(() => undefined);
        if (!own || (0,_agent_prompt_file_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b)(own) === (0,_agent_prompt_file_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b)(committed[index] ?? Buffer.alloc(0)))
            continue;
        const trial = CONFIG.test(node_path__WEBPACK_IMPORTED_MODULE_1__.basename(file)) ? `, or try it with --config ${file}` : "";
        log.warn(`Your copy of ${file} is not used: settings come from ${base.name}. Commit it there${trial}.`);
    }
}
/** The roles that the repository adds to. Warns of a file that is named after none. */
async function rolesWithAdditions(objects, tree, log) {
    return (await objects.list(tree, [`${FOLDER}/roles`])).flatMap(({ path: file }) => {
        const role = _domain_stages_js__WEBPACK_IMPORTED_MODULE_3__/* .ROLE_NAMES */ .ST.find((name) => file.toLowerCase() === `${FOLDER}/roles/${name}.md`);
        if (!role && /(?<!\/readme)\.md$/i.test(file)) {
            log.warn(`${file} is not used; name it after a role: ${_domain_stages_js__WEBPACK_IMPORTED_MODULE_3__/* .ROLE_NAMES */ .ST.join(", ")}.`);
        }
        return role ?? [];
    });
}


/***/ }),

/***/ 22819:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ dollars),
/* harmony export */   EJ: () => (/* binding */ describeSpend),
/* harmony export */   m3: () => (/* binding */ describeDay)
/* harmony export */ });
function count(value) {
    return value.toLocaleString("en-US");
}
function dollars(usd) {
    return `$${usd.toFixed(usd > 0 && usd < 0.1 ? 3 : 2)}`;
}
function describeSpend({ tokens, usd, unpricedTokens }) {
    if (unpricedTokens <= 0)
        return `${dollars(usd)}, ${count(tokens)} tokens`;
    const known = usd > 0 ? `${dollars(usd)} and an unknown cost` : "unknown cost";
    return `${known}, ${count(tokens)} tokens (${count(unpricedTokens)} with no known price)`;
}
function describeDay({ today, caps, resetsAt }) {
    return `Today: ${describeSpend(today)}, of ${dollars(caps.day.usd)} and ${count(caps.day.tokens)} tokens. The day's cap resets at ${resetsAt}.`;
}


/***/ }),

/***/ 209:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ LEASE_MS)
/* harmony export */ });
const LEASE_MS = 10 * 60_000;


/***/ }),

/***/ 78659:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ learningTransition),
/* harmony export */   d: () => (/* binding */ MAX_INCIDENTS)
/* harmony export */ });
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(209);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39523);


/** Where nobody runs `learn`, the oldest give way. */
const MAX_INCIDENTS = 100;
function learningTransition(state, event, now) {
    const { incidents = [], lease } = state.learning ?? {};
    if (event.type === "note") {
        const isKnown = incidents.some(({ id }) => id === event.incident);
        const waiting = isKnown ? incidents : [...incidents, { id: event.incident, tries: 0 }].slice(-MAX_INCIDENTS);
        const record = event.remarks.length > 0 ? state.tickets[event.ticket] : undefined;
        const noted = [...new Set([...(record?.noted ?? []), ...event.remarks])];
        const tickets = record ? { ...state.tickets, [event.ticket]: { ...record, noted } } : state.tickets;
        return { ...state, tickets, learning: { incidents: waiting, lease } };
    }
    const isAllowed = event.type === "claim-learning" ? !(0,_state_js__WEBPACK_IMPORTED_MODULE_0__/* .isHeld */ .i7)(lease, now) : lease?.holder === event.holder;
    if (!isAllowed)
        return "conflict";
    const renewed = { holder: event.holder, expires: now + _events_js__WEBPACK_IMPORTED_MODULE_1__/* .LEASE_MS */ .W };
    switch (event.type) {
        case "claim-learning":
            return { ...state, learning: { incidents, lease: renewed } };
        case "study": {
            const counted = incidents.map((it) => (it.id === event.incident ? { ...it, tries: it.tries + event.tries } : it));
            return { ...state, learning: { incidents: counted, lease: renewed } };
        }
        case "learned":
            return { ...state, learning: { incidents: incidents.filter(({ id }) => id !== event.incident), lease: renewed } };
        case "release-learning":
            return { ...state, learning: { incidents } };
    }
}


/***/ }),

/***/ 2152:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ revisionTransition),
/* harmony export */   Z: () => (/* binding */ NO_REVISIONS)
/* harmony export */ });
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(209);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39523);
/* harmony import */ var _ticket_transitions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41009);



const NO_REVISIONS = { count: 0, answered: [] };
function revisionTransition(state, event, now) {
    const record = state.tickets[event.ticket];
    const next = record ? advance(record, event, now) : "conflict";
    return typeof next === "string" ? next : { ...state, tickets: { ...state.tickets, [event.ticket]: next } };
}
function advance(record, event, now) {
    const { pullRequest, revisions = NO_REVISIONS } = record;
    if (!pullRequest)
        return "conflict";
    if (event.type === "claim-revision") {
        // A run that read the record before another's revision holds feedback that is already dealt with.
        const isStale = revisions.count !== event.seen.count || revisions.saved !== event.seen.saved;
        if ((0,_ticket_transitions_js__WEBPACK_IMPORTED_MODULE_1__/* .isClosed */ .Lx)(record) || (0,_state_js__WEBPACK_IMPORTED_MODULE_0__/* .isHeld */ .i7)(record.lease, now) || isStale)
            return "conflict";
        const lease = { holder: event.holder, expires: now + _events_js__WEBPACK_IMPORTED_MODULE_2__/* .LEASE_MS */ .W };
        if (event.limit === undefined)
            return { ...record, lease };
        if (revisions.count >= event.limit)
            return "attempts";
        return { ...record, lease, revisions: { ...revisions, count: revisions.count + 1 } };
    }
    if (record.lease?.holder !== event.holder)
        return "conflict";
    switch (event.type) {
        case "save-revision":
            return { ...record, revisions: { ...revisions, saved: event.saved } };
        case "release-revision":
            return {
                ...record,
                lease: undefined,
                revisions: { ...revisions, count: revisions.count - Number(event.refund) },
            };
        case "finish-revision":
            return {
                ...record,
                ...(event.isReady && { status: "in-review", pullRequest: { ...pullRequest, draft: false } }),
                lease: undefined,
                revisions: { count: revisions.count, answered: [...new Set([...revisions.answered, ...event.answered])] },
            };
    }
}


/***/ }),

/***/ 39523:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bu: () => (/* binding */ parseState),
/* harmony export */   Wk: () => (/* binding */ EMPTY_STATE),
/* harmony export */   bm: () => (/* binding */ STATE_BRANCH),
/* harmony export */   dA: () => (/* binding */ utcDay),
/* harmony export */   i7: () => (/* binding */ isHeld)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56046);
/* harmony import */ var _domain_finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9304);
/* harmony import */ var _domain_spend_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50161);
/* harmony import */ var _domain_ticket_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59297);





const STATE_BRANCH = "aidev/state";
const STATE_VERSION = 1;
const spendSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ tokens: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), usd: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), unpricedTokens: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig() });
/** `expires` is in milliseconds since the epoch. */
const leaseSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ holder: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), expires: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig() });
const ticketSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    title: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    url: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    status: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_domain_ticket_js__WEBPACK_IMPORTED_MODULE_3__/* .TICKET_STATUSES */ .Q),
    priority: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_domain_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .PRIORITIES */ .B),
    /** The finding behind it. Absent on a ticket that a person wrote. */
    fingerprint: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    attempts: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
    /** How often a person has asked for a fresh start. */
    retries: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
    spend: spendSchema,
    lease: leaseSchema.optional(),
    /** Paid work that lies beside the state: a change that passed the gate, or an outcome not yet delivered. */
    saved: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["candidate", "outcome"]).optional(),
    /** Present while a question on it is open: a digest of the trusted comments until then. */
    awaits: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** Present while it is open, and once merged. */
    pullRequest: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), branch: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), url: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(), draft: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY() })
        .optional(),
    /** Of that PR. `count` includes those that failed, and `answered` holds the ids of the remarks dealt with. */
    revisions: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ count: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(), answered: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()), saved: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["candidate", "outcome"]).optional() })
        .optional(),
    /** The ids of the remarks on that PR that were noted for `learn`. */
    noted: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional(),
});
const findingSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    /** `suspected` waits for `qa`; `confirmed` waits for room under the cap on new tickets. */
    status: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["suspected", "inbox", "confirmed", "filed", "dismissed"]),
    title: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    file: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    line: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
    severity: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_domain_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .SEVERITIES */ .o),
    priority: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_domain_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .PRIORITIES */ .B),
    /** The intent to file it. */
    lease: leaseSchema.optional(),
    ticket: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
});
/** A PR with no ticket. */
const rollingSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    /** Recorded before it is pushed: the intent to open its PR. */
    branch: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    /** aidev's latest commits on a branch that is all its own, each with a digest of the base's files that it edits. */
    commits: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    /** Present once the PR is open, with a digest of the description that aidev gave it. */
    pullRequest: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), url: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(), description: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).optional(),
});
const stateSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(STATE_VERSION),
    tickets: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), ticketSchema),
    findings: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), findingSchema),
    /** By path: a digest of the blob, skills and model of its last audit. */
    coverage: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    onboarding: rollingSchema.optional(),
    lessons: rollingSchema.optional(),
    /** The incidents that wait for the teacher, and the hold of the one run that may write the lessons. */
    learning: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ incidents: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), tries: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr() })), lease: leaseSchema.optional() })
        .optional(),
    /** Spend includes what is reserved, so a reservation that is never settled stays spent. */
    total: spendSchema,
    days: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), spendSchema),
    runs: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ day: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), spend: spendSchema, filed: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr() })),
    /** The ids of the latest updates, so that one whose reply was lost is not applied twice. */
    applied: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
});
const EMPTY_STATE = {
    version: STATE_VERSION,
    tickets: {},
    findings: {},
    coverage: {},
    total: _domain_spend_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_SPEND */ .hs,
    days: {},
    runs: {},
    applied: [],
};
function parseState(text) {
    const unreadable = new _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`The state on the branch ${STATE_BRANCH} is unreadable, so nothing may be spent; revert the commit that damaged it.`);
    let value;
    try {
        value = JSON.parse(text ?? "");
    }
    catch {
        throw unreadable;
    }
    if (typeof value?.version === "number" && value.version > STATE_VERSION) {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`The state on the branch ${STATE_BRANCH} has version ${value.version}; upgrade aidev to read it.`);
    }
    const result = stateSchema.safeParse(value);
    if (!result.success)
        throw unreadable;
    return result.data;
}
function isHeld(lease, now) {
    return lease !== undefined && lease.expires > now;
}
function utcDay(time) {
    return new Date(time).toISOString().slice(0, 10);
}


/***/ }),

/***/ 41009:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lx: () => (/* binding */ isClosed),
/* harmony export */   VR: () => (/* binding */ isClaimable),
/* harmony export */   q5: () => (/* binding */ ticketTransition)
/* harmony export */ });
/* harmony import */ var _domain_spend_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50161);
/* harmony import */ var _events_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(209);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39523);



function ticketTransition(state, event, now) {
    const record = state.tickets[event.ticket];
    const next = event.type === "enqueue" ? (record ?? queued(event)) : record ? advance(state, record, event, now) : "conflict";
    if (typeof next === "string")
        return next;
    return next === record ? state : { ...state, tickets: { ...state.tickets, [event.ticket]: next } };
}
function isClaimable(record, now) {
    if ((0,_state_js__WEBPACK_IMPORTED_MODULE_1__/* .isHeld */ .i7)(record.lease, now))
        return false;
    return record.status === "queued" || record.status === "working" || record.saved === "outcome";
}
function isClosed(record) {
    return record.status === "done" || record.status === "dismissed";
}
function queued({ details }) {
    return { ...details, status: "queued", attempts: 0, retries: 0, spend: _domain_spend_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_SPEND */ .hs };
}
function advance(state, record, event, now) {
    const idle = { ...record, lease: undefined, awaits: undefined };
    if (event.type === "close") {
        const pullRequest = event.status === "done" ? record.pullRequest : undefined;
        return { ...idle, status: event.status, saved: undefined, pullRequest };
    }
    if (event.type === "answer") {
        return record.awaits ? { ...idle, status: "queued", attempts: Math.max(0, record.attempts - 1) } : "conflict";
    }
    if (event.type === "retry") {
        if ((0,_state_js__WEBPACK_IMPORTED_MODULE_1__/* .isHeld */ .i7)(record.lease, now) || (record.pullRequest && !isClosed(record)))
            return "conflict";
        if (record.saved === "outcome")
            return { ...idle, status: "queued" };
        const fresh = {
            attempts: 0,
            retries: record.retries + 1,
            spend: _domain_spend_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_SPEND */ .hs,
            pullRequest: undefined,
            revisions: undefined,
        };
        return { ...idle, ...fresh, status: "queued" };
    }
    const lease = { holder: event.holder, expires: now + _events_js__WEBPACK_IMPORTED_MODULE_2__/* .LEASE_MS */ .W };
    if (event.type === "claim") {
        if (!isClaimable(record, now))
            return "conflict";
        if (event.deliverOnly)
            return { ...record, status: "working", lease };
        if (record.saved === "outcome")
            return "conflict";
        if (record.attempts >= event.caps.attempts)
            return "attempts";
        if (pullRequestsUnderWay(state, now) >= event.caps["open-prs"])
            return "open-prs";
        return { ...record, status: "working", lease, attempts: record.attempts + 1 };
    }
    if (record.lease?.holder !== event.holder)
        return "conflict";
    switch (event.type) {
        case "renew":
            return { ...record, lease, saved: event.saved ?? record.saved };
        case "release":
            return { ...idle, status: "queued", attempts: record.attempts - Number(event.refundAttempt) };
        case "finish":
            return {
                ...idle,
                status: event.status,
                pullRequest: event.pullRequest,
                awaits: event.awaits,
                saved: event.undelivered ? "outcome" : undefined,
            };
    }
}
/** Work in hand counts too, since each ticket may end as a PR. */
function pullRequestsUnderWay(state, now) {
    const isUnderWay = (record) => (0,_state_js__WEBPACK_IMPORTED_MODULE_1__/* .isHeld */ .i7)(record.lease, now) || record.saved === "outcome" || (record.pullRequest !== undefined && !isClosed(record));
    return Object.values(state.tickets).filter(isUnderWay).length;
}


/***/ })

};
