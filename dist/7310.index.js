export const id = 7310;
export const ids = [7310];
export const modules = {

/***/ 77310:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  createLocalHosts: () => (/* binding */ createLocalHosts)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./build/domain/errors.js
var errors = __webpack_require__(56046);
// EXTERNAL MODULE: ./build/system/objects.js
var objects = __webpack_require__(30388);
;// CONCATENATED MODULE: ./build/hosts/local/merges.js


/** Enough to recognise a branch's change after the branch is deleted and its commits are pruned. */
const footprintSchema = schemas/* object */.Ikc({
    fork: schemas/* string */.YjP(),
    head: schemas/* string */.YjP(),
    /** The author, date and subject of each commit, which a rebase or cherry-pick keeps even through a conflict. */
    stamps: schemas/* array */.YOg(schemas/* string */.YjP()),
    /** Of the whole change, as a squash would have it. */
    patchId: schemas/* string */.YjP().optional(),
});
async function stampsOf(git, range) {
    return git.fields(["log", "-z", "--no-merges", "--no-show-signature", "--format=%at %ae %s", range, "--"]);
}
/** `input` has a commit a line, followed by its parent where that is not its own. */
async function patchIdsOf(git, input) {
    // No context lines: the base may have changed right beside the fix.
    const patches = await git.bytes(["diff-tree", "--stdin", "-r", "-p", "-U0", "--full-index"], { input });
    return (await git.text(["patch-id", "--stable"], { input: patches })).match(/^\w+/gm) ?? [];
}
/** What `head` adds to `base`. Undefined when they share no history. */
async function footprintOf(git, base, head) {
    const fork = await git.textIfAny(["merge-base", "--end-of-options", base, head]);
    if (!fork)
        return undefined;
    const [stamps, [patchId]] = await Promise.all([
        stampsOf(git, `${fork}..${head}`),
        patchIdsOf(git, `${head} ${fork}\n`),
    ]);
    return { fork, head, stamps, patchId };
}
/** Whether the change reached the commit `target`, by whatever means. */
async function isMerged(checkout, change, target) {
    const { git } = checkout;
    const range = `${change.fork}..${target}`;
    const commits = await git.textIfAny(["rev-list", "--no-merges", range, "--"]);
    if (!commits || !change.patchId)
        return false;
    const stamps = new Set(await stampsOf(git, range));
    if (change.stamps.every((stamp) => stamps.has(stamp)))
        return true;
    if ((await patchIdsOf(git, `${commits}\n`)).includes(change.patchId))
        return true;
    // Squashed together with other work, so that a merge would now add nothing. The trial writes objects: not the user's.
    const store = await objects/* ObjectStore */.LI.over(checkout);
    const merged = await store.git.textIfAny(["merge-tree", "--write-tree", target, change.head]);
    return merged === (await store.treeOf(target));
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
;// CONCATENATED MODULE: ./build/hosts/local/records.js




const VERSION = 1;
function unlessMissing(error) {
    if (error.code !== "ENOENT")
        throw error;
    return undefined;
}
/**
 * Versioned JSON files under one folder. Each write is a single rename, so there is no lock for a crash to leave
 * behind, and a reader sees all of a record or none of it.
 */
class Records {
    root;
    constructor(root) {
        this.root = root;
    }
    async list(folder) {
        return (await (0,promises_.readdir)(external_node_path_.join(this.root, folder)).catch(unlessMissing)) ?? [];
    }
    async read(name, schema) {
        const file = external_node_path_.join(this.root, name);
        const bytes = await (0,promises_.readFile)(file).catch(unlessMissing);
        if (!bytes)
            return undefined;
        const record = parseJson(bytes);
        if (Number(record?.version) > VERSION)
            throw new errors/* SetupError */.w3(`${file} was written by a newer aidev; upgrade aidev.`);
        const parsed = schema.safeParse(record);
        if (!parsed.success)
            throw new errors/* SetupError */.w3(`${file} is damaged; repair it, or restore it from a backup.`);
        return parsed.data;
    }
    write(name, record) {
        return this.staged(name, record, async (file, target) => {
            await (0,promises_.mkdir)(external_node_path_.dirname(target), { recursive: true });
            await (0,promises_.rename)(file, target);
        });
    }
    /** Makes the record together with its folder, unless that folder is taken: of several racers, one wins. */
    create(name, record) {
        return this.staged(name, record, async (file, target) => {
            const folder = external_node_path_.dirname(target);
            await (0,promises_.mkdir)(external_node_path_.dirname(folder), { recursive: true });
            await (0,promises_.rename)(external_node_path_.dirname(file), folder).catch(async (error) => {
                if ((await this.list(external_node_path_.dirname(name))).length === 0)
                    throw error;
            });
        });
    }
    async staged(name, record, publish) {
        const stage = external_node_path_.join(this.root, "staging", (0,external_node_crypto_.randomUUID)());
        const file = external_node_path_.join(stage, external_node_path_.basename(name));
        await (0,promises_.mkdir)(stage, { recursive: true });
        try {
            await (0,promises_.writeFile)(file, `${JSON.stringify({ version: VERSION, ...record }, null, 2)}\n`, { flush: true });
            await publish(file, external_node_path_.join(this.root, name));
        }
        finally {
            await (0,promises_.rm)(stage, { recursive: true, force: true });
        }
    }
}
function parseJson(bytes) {
    try {
        return JSON.parse(new TextDecoder().decode(bytes));
    }
    catch {
        return undefined;
    }
}
/** A file name for any text, safe where names are short or ignore letter case. */
function nameFor(text) {
    return (0,external_node_crypto_.createHash)("sha256").update(text).digest("hex").slice(0, 32);
}

;// CONCATENATED MODULE: ./build/hosts/local/forge.js





const HEADS = "refs/heads/";
const pullSchema = schemas/* object */.Ikc({
    branch: schemas/* string */.YjP(),
    base: schemas/* string */.YjP(),
    body: schemas/* string */.YjP(),
    draft: schemas/* boolean */.zMY(),
    change: footprintSchema,
});
function recordName(branch) {
    return `pulls/${nameFor(branch)}/pull.json`;
}
/** A PR is a local branch and its description. Its state is read from the history each time. */
class LocalForge {
    checkout;
    records;
    remote;
    constructor(checkout, records) {
        this.checkout = checkout;
        this.records = records;
        this.remote = { url: (0,external_node_url_.pathToFileURL)(checkout.commonDir).href };
    }
    async describe() {
        const ref = await this.checkout.git.textIfAny(["symbolic-ref", "--quiet", "HEAD"]);
        const branch = ref?.slice(HEADS.length);
        return { baseBranch: branch?.startsWith("aidev/") ? await this.baseOf(branch) : branch, isPublic: false };
    }
    async ensurePullRequest(draft) {
        const { branch, base } = draft;
        const pull = await this.records.read(recordName(branch), pullSchema);
        if (pull)
            return { opened: true, pullRequest: { id: branch, branch, draft: pull.draft } };
        const change = await this.changeOf(draft);
        if (!change)
            throw new errors/* SetupError */.w3(`Cannot open a PR from ${branch} into ${base}; check that both exist.`);
        await this.records.create(recordName(branch), { ...draft, change });
        return { opened: true, pullRequest: { id: branch, branch, draft: draft.draft } };
    }
    async getPullRequest(id) {
        const pull = await this.records.read(recordName(id), pullSchema);
        return pull && { id, branch: id, draft: pull.draft, body: pull.body, state: await this.stateOf(pull) };
    }
    findPullRequest(branch) {
        return this.getPullRequest(branch);
    }
    async updatePullRequest(id, body) {
        const pull = await this.records.read(recordName(id), pullSchema.loose());
        if (!pull)
            throw new errors/* SetupError */.w3(`There is no PR from ${id}.`);
        await this.records.write(recordName(id), { ...pull, body, change: (await this.changeOf(pull)) ?? pull.change });
    }
    async ensureReady(id) {
        const pull = await this.records.read(recordName(id), pullSchema.loose());
        if (pull?.draft)
            await this.records.write(recordName(id), { ...pull, draft: false });
    }
    async requestReview() {
        return undefined;
    }
    async ensureAdvisory(draft) {
        await this.records.create(`advisories/${nameFor(draft.key)}/advisory.json`, draft);
    }
    /** A PR that is checked out for review is no base: its unmerged code and settings would steer the next work. */
    async baseOf(branch) {
        const base = (await this.records.read(recordName(branch), pullSchema))?.base;
        if (base && (await this.heads()).has(base))
            return base;
        throw new errors/* SetupError */.w3(`${branch} is checked out, and branches under aidev/ are aidev's; switch to one of your own.`);
    }
    async changeOf({ branch, base }) {
        const heads = await this.heads();
        const head = heads.get(branch);
        return head ? footprintOf(this.checkout.git, heads.get(base) ?? base, head) : undefined;
    }
    async stateOf({ branch, base, change }) {
        const heads = await this.heads();
        const tip = heads.get(branch);
        // Where the base was a commit, or has been renamed since, any branch of the user's may take the change.
        const targets = [...heads].filter(([name]) => (heads.has(base) ? name === base : !name.startsWith("aidev/")));
        for (const target of new Set(targets.map(([, commit]) => commit))) {
            if (await isMerged(this.checkout, change, target))
                return "merged";
            const reworked = tip && tip !== change.head && (await footprintOf(this.checkout.git, target, tip));
            if (reworked && (await isMerged(this.checkout, reworked, target)))
                return "merged";
        }
        return tip ? "open" : "closed";
    }
    /** Commits by branch name. */
    async heads() {
        const rows = await this.checkout.git.text(["for-each-ref", "--format=%(refname:strip=2) %(objectname)", HEADS]);
        return new Map([...rows.matchAll(/^(.+) (\w+)$/gm)].map(([, name = "", commit = ""]) => [name, commit]));
    }
}

// EXTERNAL MODULE: ./build/domain/ticket.js
var ticket = __webpack_require__(59297);
// EXTERNAL MODULE: ./build/hosts/tickets.js
var tickets = __webpack_require__(8577);
;// CONCATENATED MODULE: ./build/hosts/local/tracker.js




const draftSchema = schemas/* object */.Ikc({ key: schemas/* string */.YjP(), title: schemas/* string */.YjP(), body: schemas/* string */.YjP(), labels: schemas/* array */.YOg(schemas/* string */.YjP()) });
const statusSchema = schemas/* object */.Ikc({ status: schemas/* enum */.k5n(ticket/* TICKET_STATUSES */.Q) });
const commentSchema = schemas/* object */.Ikc({ body: schemas/* string */.YjP(), createdAt: schemas/* number */.aig() });
/** A folder for each ticket. Its text, status and comments are separate records, so no writer undoes another. */
class LocalTracker {
    records;
    label;
    constructor(records, label) {
        this.records = records;
        this.label = label;
    }
    async get(id) {
        return (await this.find(id))?.ticket;
    }
    async listFiled() {
        return (await this.entries()).map(({ ticket }) => ticket);
    }
    async listRequested() {
        return (await this.entries())
            .filter(({ ticket, draft }) => ticket.open && (0,tickets/* hasLabel */.RX)(draft.labels, this.label))
            .map(({ ticket }) => ticket);
    }
    async ensureTicket({ key, title, body, labels }) {
        // Numbers are tried in order and each is read or won, so two racers with one key meet at the same number.
        for (let number = 1;; number++) {
            const id = String(number);
            let entry = await this.find(id);
            if (!entry) {
                await this.records.create(`tickets/${id}/ticket.json`, { key, title, body, labels });
                entry = await this.find(id);
            }
            if (entry?.ticket.key === key)
                return entry.ticket;
        }
    }
    async vouch(id) {
        const { title, body } = (await this.require(id)).draft;
        return { trusted: true, brief: { title, body, comments: [] } };
    }
    async ensureStatus(id, status) {
        await this.require(id);
        await this.records.write(`tickets/${id}/status.json`, { status });
    }
    async ensureComment(id, key, body) {
        await this.require(id);
        const name = `tickets/${id}/comments/${nameFor(key)}.json`;
        const earlier = await this.records.read(name, commentSchema);
        const createdAt = earlier?.createdAt ?? performance.timeOrigin + performance.now();
        await this.records.write(name, { key, body, createdAt });
    }
    async listComments(id) {
        await this.require(id);
        const folder = `tickets/${id}/comments`;
        const names = (await this.records.list(folder)).filter((name) => name.endsWith(".json"));
        const comments = await Promise.all(names.map((name) => this.records.read(`${folder}/${name}`, commentSchema)));
        return comments
            .flatMap((comment) => comment ?? [])
            .sort((a, b) => a.createdAt - b.createdAt)
            .map(({ body }) => body);
    }
    async find(id) {
        const draft = (0,tickets/* isNumber */.Et)(id) && (await this.records.read(`tickets/${id}/ticket.json`, draftSchema));
        if (!draft)
            return undefined;
        const shown = await this.records.read(`tickets/${id}/status.json`, statusSchema);
        const { title, key, labels } = draft;
        return { draft, ticket: { id, title, key, labels, open: !shown || (0,tickets/* isOpenStatus */.vA)(shown.status) } };
    }
    async require(id) {
        const entry = await this.find(id);
        if (!entry)
            throw (0,tickets/* noSuchTicket */.nj)(id);
        return entry;
    }
    async entries() {
        const entries = [];
        for (const id of (await this.records.list("tickets")).filter(tickets/* isNumber */.Et).sort((a, b) => Number(a) - Number(b))) {
            const entry = await this.find(id);
            if (entry)
                entries.push(entry);
        }
        return entries;
    }
}

;// CONCATENATED MODULE: ./build/hosts/local/index.js




/** Tickets and PR descriptions kept in the clone's git folder, which all of its worktrees share. */
function createLocalHosts(checkout, config) {
    const records = new Records(external_node_path_.join(checkout.commonDir, "aidev", "hosts"));
    return { kind: "local", tracker: new LocalTracker(records, config.label), forge: new LocalForge(checkout, records) };
}


/***/ }),

/***/ 8577:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Et: () => (/* binding */ isNumber),
/* harmony export */   RX: () => (/* binding */ hasLabel),
/* harmony export */   nj: () => (/* binding */ noSuchTicket),
/* harmony export */   vA: () => (/* binding */ isOpenStatus)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56046);

/** Whether `id` has the form of a ticket's or a PR's number. */
function isNumber(id) {
    return /^[1-9]\d{0,8}$/.test(id);
}
function isOpenStatus(status) {
    return status !== "done" && status !== "dismissed";
}
function hasLabel(labels, wanted) {
    return labels.some((label) => label.toLowerCase() === wanted.toLowerCase());
}
function noSuchTicket(id) {
    return new _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`There is no ticket ${JSON.stringify(id)}; \`aidev status\` lists the tickets.`);
}


/***/ })

};
