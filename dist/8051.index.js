export const id = 8051;
export const ids = [8051];
export const modules = {

/***/ 32139:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $P: () => (/* binding */ adoptFiled),
/* harmony export */   Om: () => (/* binding */ forgetOutdated),
/* harmony export */   _0: () => (/* binding */ findingsIn),
/* harmony export */   ns: () => (/* binding */ currentDossier),
/* harmony export */   sb: () => (/* binding */ fileFinding)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _code_place_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43375);
/* harmony import */ var _domain_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9304);
/* harmony import */ var _report_finding_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28586);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34902);
/* harmony import */ var _state_side_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67961);






/** The fingerprints of the findings in one status, most urgent first. */
function findingsIn({ store }, status) {
    const urgency = ({ priority, severity }) => _domain_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .PRIORITIES */ .B.indexOf(priority) * _domain_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .SEVERITIES */ .o.length + _domain_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .SEVERITIES */ .o.indexOf(severity);
    return Object.entries(store.state.findings)
        .filter(([, finding]) => finding.status === status)
        .sort(([, a], [, b]) => urgency(a) - urgency(b))
        .map(([fingerprint]) => fingerprint);
}
/** The finding at today's line. One whose code has gone while it waited is forgotten. */
async function currentDossier({ store, objects, base }, fingerprint) {
    const dossier = await _state_side_files_js__WEBPACK_IMPORTED_MODULE_2__/* .findingFile */ .i8.read(store, fingerprint);
    if (!dossier)
        return undefined;
    const { file, line, quote } = dossier.finding;
    const place = await (0,_code_place_js__WEBPACK_IMPORTED_MODULE_1__/* .locate */ .x)(file, (await objects.readText(base.tree, file)) ?? "", line, quote);
    if (place)
        return { ...dossier, finding: { ...dossier.finding, line: place.line } };
    await store.apply([{ type: "forget", fingerprint }]);
    return undefined;
}
/**
 * Forgets the findings without a ticket whose line has changed. Do it before their files are read: the auditor is told
 * to leave known findings out, so a bug that outlived an edit of its line would be lost.
 */
async function forgetOutdated(project, hasChanged) {
    const unfiled = ["suspected", "confirmed", "inbox"].flatMap((status) => findingsIn(project, status));
    for (const fingerprint of unfiled) {
        const file = project.store.state.findings[fingerprint]?.file;
        if (file && hasChanged(file))
            await currentDossier(project, fingerprint);
    }
}
/** Links each waiting finding that already has a ticket, open or closed, so that it is neither tried nor filed again. */
async function adoptFiled(project) {
    for (const ticket of await project.hosts.tracker.listFiled()) {
        const record = ticket.key ? project.store.state.findings[ticket.key] : undefined;
        if (ticket.key && record && record.status !== "filed")
            await link(project, ticket.key, record, ticket);
    }
}
/** Files one confirmed finding, unless the run has filed `limit` tickets or another run is filing it. */
async function fileFinding(project, fingerprint, limit) {
    const dossier = await currentDossier(project, fingerprint);
    if (!dossier)
        return undefined;
    const { finding } = dossier;
    const refusal = await project.store.apply([
        { type: "intend-filing", fingerprint, holder: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)(), run: project.run, limit },
    ]);
    if (refusal)
        return refusal === "new-tickets" ? refusal : undefined;
    const ticket = await project.hosts.tracker.ensureTicket({
        key: fingerprint,
        title: (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .plainTitle */ .D4)(finding.title),
        body: (0,_report_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .findingBody */ .k)(dossier),
        labels: [`severity:${finding.severity}`, `priority:${finding.priority}`],
    });
    await link(project, fingerprint, finding, ticket);
    return ticket;
}
async function link({ store }, fingerprint, { title, priority }, { id, url, open }) {
    await store.apply([
        { type: "filed", fingerprint, ticket: id },
        ...(open ? [{ type: "enqueue", ticket: id, details: { title, url, priority, fingerprint } }] : []),
    ]);
}


/***/ }),

/***/ 98051:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  AUDIT_OUTPUTS: () => (/* binding */ AUDIT_OUTPUTS),
  command: () => (/* binding */ audit_command),
  runAudit: () => (/* binding */ runAudit)
});

// EXTERNAL MODULE: ./build/domain/spend.js
var spend = __webpack_require__(50161);
// EXTERNAL MODULE: ./build/project/metered.js
var metered = __webpack_require__(7002);
// EXTERNAL MODULE: ./build/project/workers.js
var workers = __webpack_require__(46905);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./build/project/claims.js
var claims = __webpack_require__(96893);
;// CONCATENATED MODULE: ./build/audit/discover.js


const reportSchema = schemas/* object */.Ikc({ findings: schemas/* array */.YOg(claims/* claimSchema */.qy).max(20) });
const WINDOW_LENGTH = 100_000;
const LINE_NUMBER_LENGTH = 8;
/** What the auditor searches for would tell a public log where it suspects a security bug. */
const UNLOGGED = { info() { }, warn() { } };
/** Has the auditor read one batch. Its findings and its coverage are stored together; undefined when it gave no report. */
async function discover(workshop, files, assignment) {
    const { project } = workshop;
    const paths = files.map((file) => file.path);
    const { findings, tickets } = project.store.state;
    // What is still wrong after a merged fix is news.
    const known = Object.values(findings)
        .filter(({ file, ticket = "" }) => paths.includes(file) && tickets[ticket]?.status !== "done")
        .map(({ file, line, title }) => `- ${file}, near line ${line}: ${title}`);
    const message = [
        "Audit these files.",
        ...(known.length > 0 ? ["These are known; do not report them again:", ...known] : []),
    ];
    const auditor = await workshop.converse({ ...assignment, output: reportSchema, log: UNLOGGED });
    const answer = await auditor.ask(message.join("\n"), await windowsOn(project, files));
    if (answer.kind !== "submitted")
        return undefined;
    const verified = await (0,claims/* verifyClaims */.d)(project, answer.value.findings);
    const digests = Object.fromEntries(files.map((file) => [file.path, file.digest]));
    await (0,claims/* recordFindings */.S9)(project, verified.findings, { events: [{ type: "cover", digests }] });
    return verified;
}
/** Every line of the files, in pieces that are each small enough to be shown whole. */
async function windowsOn({ objects }, files) {
    const blobs = await objects.readMany(files.map((file) => file.id));
    return files.flatMap(({ path }, index) => {
        const starts = [1];
        let length = 0;
        for (const [row, line] of String(blobs[index]).split("\n").entries()) {
            length += line.length + LINE_NUMBER_LENGTH;
            if (length <= WINDOW_LENGTH)
                continue;
            starts.push(row + 1);
            length = 0;
        }
        return starts.map((from, at) => ({ path, from, to: (starts[at + 1] ?? Number.POSITIVE_INFINITY) - 1 }));
    });
}

// EXTERNAL MODULE: ./build/audit/filing.js
var filing = __webpack_require__(32139);
// EXTERNAL MODULE: ./build/code/languages.js
var languages = __webpack_require__(37267);
// EXTERNAL MODULE: ./build/code/paths.js
var paths = __webpack_require__(92712);
// EXTERNAL MODULE: ./build/domain/errors.js
var errors = __webpack_require__(56046);
// EXTERNAL MODULE: ./build/gate/globs.js
var globs = __webpack_require__(52033);
// EXTERNAL MODULE: ./build/system/digest.js
var digest = __webpack_require__(27218);
// EXTERNAL MODULE: ./build/system/objects.js
var objects = __webpack_require__(30388);
;// CONCATENATED MODULE: ./build/audit/plan.js






const MAX_FILE_BYTES = 256 * 1024;
/** Files are read together up to this size, which keeps each request small and the auditor's attention whole. */
const BATCH_BYTES = 48 * 1024;
const CHURN_COMMITS = 300;
/** Only this many times the run's share of files is opened to judge their risk. */
const SHORTLIST_FACTOR = 10;
/** A model reads these well enough, though aidev does not parse them. */
const UNPARSED_SOURCE = /\.(c|cc|cpp|h|hpp|kt|scala|swift|dart|ex|exs|lua|pl|sh|vue|svelte)$/i;
const DECLARATIONS = /\.(d\.[cm]?ts|pyi)$/i;
async function planAudit(project, skills, model) {
    const { objects, base, config, store } = project;
    const method = (0,digest/* digest */.b)(model, skills.map(({ name, version }) => [name, version]));
    const entries = await inScope(await objects.list(base.tree), config.audit);
    const files = entries.map((entry) => ({ ...entry, digest: (0,digest/* digest */.b)(entry.id, method) }));
    const unread = files.filter((file) => store.state.coverage[file.path] !== file.digest);
    const sizes = await objects.sizes(unread.map((file) => file.id));
    const sized = unread.map((file, index) => ({ ...file, size: sizes[index] ?? 0 }));
    const unreadable = new Set(sized.filter(({ size }) => size === 0 || size > MAX_FILE_BYTES).map((file) => file.path));
    const readable = sized.filter((file) => !unreadable.has(file.path));
    return {
        wanted: new Map(files.filter((file) => !unreadable.has(file.path)).map((file) => [file.path, file.digest])),
        batches: batch(await riskiest(project, readable, skills)),
        skipped: sized
            .filter(({ size }) => size > MAX_FILE_BYTES)
            .map((file) => ({ file: file.path, reason: `over ${MAX_FILE_BYTES / 1024} KiB` })),
    };
}
function isSource(file) {
    const isCode = (0,languages/* languageOf */.e)(file) !== undefined || UNPARSED_SOURCE.test(file);
    return isCode && !DECLARATIONS.test(file) && !(0,paths/* isTestPath */.MQ)(file) && !(0,paths/* isGeneratedPath */.$n)(file);
}
async function inScope(entries, { include, exclude }) {
    const [isIncluded, isExcluded] = await Promise.all([(0,globs/* matcherOf */.K)(include), (0,globs/* matcherOf */.K)(exclude)]);
    const included = entries.filter((entry) => (0,objects/* isRegularFile */.Ze)(entry) && isSource(entry.path) && (include.length === 0 || isIncluded(entry.path)));
    // An audit of nothing would pass for a clean one.
    if (include.length > 0 && included.length === 0) {
        throw new errors/* SetupError */.w3('audit.include matches no source file; give paths from the repository\'s root, such as "src/".');
    }
    return included.filter(({ path }) => !isExcluded(path));
}
async function riskiest(project, files, skills) {
    if (files.length === 0)
        return [];
    const limit = project.config.audit["max-files"];
    const churn = await churnOf(project);
    const shortlist = plan_top(files, limit * SHORTLIST_FACTOR, (file) => activity(file, churn));
    const blobs = await project.objects.readMany(shortlist.map((file) => file.id));
    const signals = [...new Set(skills.flatMap((skill) => skill.signals.map((word) => word.toLowerCase())))];
    return plan_top(shortlist, limit, (file, index) => {
        const text = blobs[index]?.toString().toLowerCase() ?? "";
        return activity(file, churn) * (1 + Math.log2(1 + signals.filter((word) => text.includes(word)).length));
    });
}
function activity(file, churn) {
    const weight = (0,paths/* isPeripheralPath */.w0)(file.path) ? 0.2 : 1;
    return weight * Math.log2(2 + file.size / 1024) * Math.log2(2 + (churn.get(file.path) ?? 0));
}
function plan_top(items, limit, score) {
    const scored = items.map((item, index) => ({ item, score: score(item, index) }));
    return scored
        .sort((a, b) => b.score - a.score)
        .slice(0, limit)
        .map(({ item }) => item);
}
/** How many recent commits touched each file, as far as the clone has history. */
async function churnOf({ objects, base }) {
    const log = ["log", `--max-count=${CHURN_COMMITS}`, "--no-renames", "--format=", "--name-only", "-z", base.commit];
    const churn = new Map();
    for (const file of (await objects.git.textIfAny(log))?.split("\0") ?? [])
        churn.set(file, (churn.get(file) ?? 0) + 1);
    return churn;
}
function batch(files) {
    const batches = [];
    for (const file of files) {
        const roomy = batches.find(({ size }) => size + file.size <= BATCH_BYTES);
        if (roomy) {
            roomy.files.push(file);
            roomy.size += file.size;
        }
        else {
            batches.push({ files: [file], size: file.size });
        }
    }
    return batches.map((it) => it.files);
}

// EXTERNAL MODULE: ./build/domain/log.js
var domain_log = __webpack_require__(22927);
// EXTERNAL MODULE: ./build/project/brief.js
var project_brief = __webpack_require__(24206);
// EXTERNAL MODULE: ./build/project/try-tests.js
var try_tests = __webpack_require__(80715);
// EXTERNAL MODULE: ./build/project/workshop.js + 17 modules
var project_workshop = __webpack_require__(5503);
// EXTERNAL MODULE: ./build/report/markdown.js
var markdown = __webpack_require__(34902);
// EXTERNAL MODULE: ./build/state/side-files.js
var side_files = __webpack_require__(67961);
;// CONCATENATED MODULE: ./build/audit/reproduce.js








const MAX_DOUBT_LENGTH = 2000;
const rulingSchema = schemas/* object */.Ikc({
    ruling: schemas/* enum */.k5n(["test-written", "refuted", "untestable"]),
    reason: schemas/* string */.YjP().describe("One or two sentences"),
});
/** Has a fresh `qa` try a suspected finding. Only a test that aidev sees fail confirms it; all else is for the inbox. */
async function reproduce(workshop, dossier, budget) {
    const { store, base } = workshop.project;
    const { fingerprint, file, line } = dossier.finding;
    const log = (0,domain_log/* prefixed */.g)(workshop.project.log, `[${file}:${line}]`);
    const result = await workshop
        .inWorktree(base.tree, (worktree) => challenge(workshop, dossier.finding, { worktree, budget, log }))
        .catch((error) => {
        if (error instanceof spend/* CapReached */.BP && error.scope === "ticket")
            return { doubt: error.message };
        throw error;
    });
    log.info(result.reproduction ? "Reproduced." : "Not reproduced: it goes to the inbox.");
    await store.apply([{ type: "triage", fingerprint, from: ["suspected"], to: result.reproduction ? "confirmed" : "inbox" }], side_files/* findingFile */.i8.write(fingerprint, { ...dossier, ...result }));
}
async function challenge(workshop, finding, assignment) {
    const role = await workshop.role("qa");
    const qa = await workshop.converse({ ...assignment, role, output: rulingSchema });
    const brief = (0,project_brief/* briefOf */.G)(finding);
    const context = await (0,project_brief/* surroundingsOf */.Z)(workshop.project, brief, finding);
    let answer = await qa.ask(`<claim>\n${brief.title}\n\n${brief.body}\n</claim>\n\n${context.notes}`, context.attachments);
    for (let retries = 0;; retries++) {
        if (answer.kind !== "submitted")
            return { doubt: (0,project_workshop/* whyUnanswered */.Vc)("qa", answer) };
        const { ruling, reason } = answer.value;
        if (ruling !== "test-written")
            return { doubt: (0,markdown/* shorten */.ml)(`qa found it ${ruling}: ${reason}`, MAX_DOUBT_LENGTH) };
        const tried = await (0,try_tests/* tryTests */.p)(workshop, { role, worktree: assignment.worktree });
        if (typeof tried !== "string")
            return { reproduction: { change: tried.change, red: tried.red, author: tried.author } };
        if (retries === project_workshop/* RETRIES */.Zs)
            return { doubt: (0,markdown/* shorten */.ml)(`qa's test did not reproduce it. ${tried}`, MAX_DOUBT_LENGTH) };
        answer = await qa.ask(`${tried}\n\nMend the test, or submit "refuted" if the code is right.`);
    }
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/agent/prompt-file.js
var prompt_file = __webpack_require__(78981);
// EXTERNAL MODULE: ./build/system/assets.js
var assets = __webpack_require__(65771);
;// CONCATENATED MODULE: ./build/audit/skills.js







const MAX_SKILL_LENGTH = 24_000;
const frontMatterSchema = schemas/* looseObject */._H3({
    version: schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig()]).optional(),
    signals: schemas/* array */.YOg(schemas/* string */.YjP().min(1)).default([]),
    security: schemas/* boolean */.zMY().default(false),
});
const isMarkdown = (file) => /\.md$/i.test(file);
/** The shipped skills, then the base's own. */
async function loadSkills({ objects, base }) {
    const shipped = (await (0,promises_.readdir)((0,assets/* assetPath */.Q)("roles", "skills"))).filter(isMarkdown).sort();
    const own = (await objects.list(base.tree, [".aidev/skills"])).map((entry) => entry.path).filter(isMarkdown);
    return Promise.all([
        ...shipped.map(async (file) => parseSkill(file, await (0,promises_.readFile)((0,assets/* assetPath */.Q)("roles", "skills", file)))),
        ...own.map(async (file) => parseSkill(file, (await objects.read(base.tree, file)) ?? Buffer.alloc(0))),
    ]);
}
function parseSkill(file, content) {
    const { version, signals, security, body } = (0,prompt_file/* parsePrompt */.e)(file, (0,prompt_file/* textOf */.b)(content), frontMatterSchema);
    if (body.length > MAX_SKILL_LENGTH)
        throw new errors/* SetupError */.w3(`${file} is over ${MAX_SKILL_LENGTH} characters; shorten it.`);
    return { name: external_node_path_.parse(file).name, version: String(version ?? (0,digest/* digest */.b)(body)), signals, security, text: body };
}

;// CONCATENATED MODULE: ./build/audit/audit.js








async function audit(workshop) {
    const { project } = workshop;
    const [allSkills, auditor] = await Promise.all([loadSkills(project), workshop.role("auditor")]);
    const canKeepSecrets = !project.isPublic || project.config.audit.advisories;
    const skills = allSkills.filter((skill) => canKeepSecrets || !skill.security);
    const plan = await planAudit(project, skills, auditor.model);
    const isCovered = (file) => plan.wanted.has(file) && project.store.state.coverage[file] === plan.wanted.get(file);
    await (0,filing/* forgetOutdated */.Om)(project, (file) => !isCovered(file));
    const prompt = [auditor.prompt, "Look for these kinds of bug:", ...skills.map((skill) => skill.text)].join("\n\n");
    const { readNow, ...reading } = await read(workshop, plan, { ...auditor, prompt });
    if ((0,filing/* findingsIn */._0)(project, "suspected").length + (0,filing/* findingsIn */._0)(project, "confirmed").length > 0)
        await (0,filing/* adoptFiled */.$P)(project);
    const halt = reading.halt?.isFailure ? reading.halt : ((await challengeSuspects(workshop)) ?? reading.halt);
    const filed = await fileConfirmed(project);
    await forgetDeletedFiles(project, plan);
    const covered = [...plan.wanted.keys()].filter(isCovered).length;
    return {
        ...reading,
        complete: covered === plan.wanted.size && (0,filing/* findingsIn */._0)(project, "suspected").length === 0,
        halt,
        coverage: { files: plan.wanted.size, covered, readNow },
        skillsNotCovered: allSkills.filter((skill) => !skills.includes(skill)).map((skill) => skill.name),
        filed,
    };
}
async function read(workshop, plan, role) {
    const { base, log } = workshop.project;
    const tally = { readNow: 0, dropped: 0, confidential: 0, skipped: [...plan.skipped] };
    if (plan.batches.length === 0)
        return tally;
    await workshop.tools();
    const halt = await workshop.inWorktree(base.tree, (worktree) => (0,workers/* workThrough */.H)(plan.batches, workshop.workers, async (files) => {
        log.info(`Auditing ${files.map((file) => file.path).join(", ")}`);
        const verified = await (0,metered/* metered */.F)(workshop, (budget) => discover(workshop, files, { role, worktree, budget })).catch((error) => {
            if (error instanceof spend/* CapReached */.BP && error.scope === "ticket")
                return undefined;
            throw error;
        });
        if (!verified) {
            tally.skipped.push(...files.map(({ path }) => ({ file: path, reason: "the auditor gave no report within caps.ticket" })));
            return;
        }
        tally.readNow += files.length;
        tally.dropped += verified.dropped;
        tally.confidential += verified.confidential;
    }));
    return { ...tally, halt };
}
async function challengeSuspects(workshop) {
    const { project } = workshop;
    return (0,workers/* workThrough */.H)((0,filing/* findingsIn */._0)(project, "suspected"), workshop.workers, async (fingerprint) => {
        const dossier = await (0,filing/* currentDossier */.ns)(project, fingerprint);
        if (!dossier)
            return;
        await workshop.tools();
        await (0,metered/* metered */.F)(workshop, (budget) => reproduce(workshop, dossier, budget));
    });
}
async function fileConfirmed(project) {
    const filed = [];
    for (const fingerprint of (0,filing/* findingsIn */._0)(project, "confirmed")) {
        const ticket = await (0,filing/* fileFinding */.sb)(project, fingerprint, project.config.caps["new-tickets"]);
        if (ticket === "new-tickets")
            break;
        if (!ticket)
            continue;
        project.log.info(`Filed ticket ${ticket.id}: ${ticket.title}`);
        filed.push(ticket);
    }
    return filed;
}
async function forgetDeletedFiles({ store, objects, base }, plan) {
    const outOfScope = Object.keys(store.state.coverage).filter((file) => !plan.wanted.has(file));
    if (outOfScope.length === 0)
        return;
    const existing = new Set((await objects.list(base.tree)).map((entry) => entry.path));
    const gone = outOfScope.filter((file) => !existing.has(file));
    if (gone.length > 0)
        await store.apply([{ type: "cover", digests: Object.fromEntries(gone.map((file) => [file, null])) }]);
}

// EXTERNAL MODULE: ./build/pipeline/queue.js
var pipeline_queue = __webpack_require__(9720);
// EXTERNAL MODULE: ./build/report/gate.js
var gate = __webpack_require__(98080);
// EXTERNAL MODULE: ./build/report/tickets.js
var tickets = __webpack_require__(62418);
// EXTERNAL MODULE: ./build/commands/command.js
var command = __webpack_require__(92950);
// EXTERNAL MODULE: ./build/commands/options.js
var options = __webpack_require__(59165);
// EXTERNAL MODULE: ./build/commands/results.js
var results = __webpack_require__(81805);
// EXTERNAL MODULE: ./build/commands/workshop.js
var commands_workshop = __webpack_require__(69966);
;// CONCATENATED MODULE: ./build/commands/audit.js










/** GitHub's limit on the jobs of a matrix. */
const MAX_MATRIX_JOBS = 256;
const MAX_INBOX_SHOWN = 30;
const AUDIT_OUTPUTS = {
    complete: "`true` when every file in scope is covered and every finding has been tried.",
    filed: "The ids of the tickets filed, as JSON.",
    queue: "The ids of the queued tickets, as JSON, for a job matrix.",
};
const audit_command = (0,command/* defineCommand */.N)({
    summary: "Find bugs, reproduce them with a failing test and file tickets.",
    options: options/* modelOptions */.Og,
    outputs: { ...AUDIT_OUTPUTS, ...results/* SPEND_OUTPUT */.vz },
    async run(options, invocation) {
        const workshop = await (0,commands_workshop/* workshopFor */.x)(options, invocation);
        return (0,results/* withSpend */.HE)(workshop.project, await runAudit(workshop));
    },
});
async function runAudit(workshop) {
    const { project } = workshop;
    if (project.config.paused) {
        const outputs = { complete: false, filed: [], queue: [] };
        return (0,results/* withHalt */.il)(results/* PAUSED */.NN, { exitCode: 0, json: outputs, report: "## Audit: not run", outputs });
    }
    const { halt, ...result } = await audit(workshop);
    const queue = (0,pipeline_queue/* queueOf */.nv)(project, await project.hosts.tracker.listRequested()).slice(0, MAX_MATRIX_JOBS);
    const [inbox, waiting] = [
        (0,filing/* findingsIn */._0)(project, "inbox"),
        [...(0,filing/* findingsIn */._0)(project, "confirmed"), ...(0,filing/* findingsIn */._0)(project, "suspected")],
    ];
    return (0,results/* withHalt */.il)(halt, {
        exitCode: 0,
        json: { ...result, inbox, waiting, queue },
        report: reportOf(project, result, inbox, waiting.length),
        outputs: { complete: result.complete, filed: result.filed.map(({ id }) => id), queue },
    });
}
function reportOf({ store, config }, result, inbox, waiting) {
    const { coverage, filed, dropped, confidential, skillsNotCovered } = result;
    const inboxItems = inbox.slice(0, MAX_INBOX_SHOWN).flatMap((id) => {
        const finding = store.state.findings[id];
        return finding ? [(0,tickets/* findingItem */.d)(id, finding)] : [];
    });
    const advisories = (0,markdown/* code */.aY)("audit.advisories");
    return (0,markdown/* document */.Al)(`## Audit: ${result.complete ? "complete" : "incomplete"}`, `${coverage.covered} of ${(0,markdown/* plural */.LS)(coverage.files, "file")} covered; ${coverage.readNow} read in this run.`, filed.length > 0 ? (0,markdown/* document */.Al)("### Filed", (0,markdown/* bullets */.e5)(filed.map(tickets/* ticketItem */.I))) : "No ticket was filed.", inbox.length > 0 &&
        (0,markdown/* document */.Al)(`### Inbox (${inbox.length})`, `No test reproduced these. Use ${(0,markdown/* code */.aY)("aidev ticket show ID")}, then ${(0,markdown/* code */.aY)("promote")} or ${(0,markdown/* code */.aY)("dismiss")}.`, (0,markdown/* bullets */.e5)(inboxItems)), waiting > 0 && `Waiting for a later run: ${(0,markdown/* plural */.LS)(waiting, "finding")}.`, dropped > 0 && `Dropped, since the quoted line is not there: ${(0,markdown/* plural */.LS)(dropped, "finding")}.`, confidential > 0 &&
        `Kept out of this public repository: ${(0,markdown/* plural */.LS)(confidential, "security finding")}. ${config.audit.advisories ? "See its draft advisories." : `Set ${advisories} to receive them.`}`, skillsNotCovered.length > 0 &&
        `Not covered: ${skillsNotCovered.map(markdown/* code */.aY).join(", ")}. The repository is public and ${advisories} is off.`, (0,gate/* skippedSection */.s)(result.skipped));
}


/***/ }),

/***/ 9720:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ie: () => (/* binding */ addTicket),
/* harmony export */   l: () => (/* binding */ takeIn),
/* harmony export */   lG: () => (/* binding */ vouchedBrief),
/* harmony export */   nv: () => (/* binding */ queueOf)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56046);
/* harmony import */ var _domain_finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9304);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34902);
/* harmony import */ var _state_ticket_transitions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41009);
/* harmony import */ var _system_digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27218);
/* harmony import */ var _questions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70698);






/** Someone cared enough to ask, so a person's ticket goes ahead of the audit's ordinary findings. */
const REQUESTED_PRIORITY = "P1";
const MAX_TITLE_LENGTH = 100;
const MAX_TASK_LENGTH = 60_000;
/** The tickets to work on, best first. A person's ticket whose label was taken off is not among them. */
function queueOf({ store }, requested) {
    const requestedIds = new Set(requested.map((ticket) => ticket.id));
    const rank = (record) => (record.saved ? -1 : _domain_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .PRIORITIES */ .B.indexOf(record.priority));
    const now = Date.now();
    return Object.entries(store.state.tickets)
        .filter(([id, record]) => (0,_state_ticket_transitions_js__WEBPACK_IMPORTED_MODULE_1__/* .isClaimable */ .VR)(record, now) && (record.fingerprint || record.saved || requestedIds.has(id)))
        .sort(([, a], [, b]) => rank(a) - rank(b) || a.attempts - b.attempts)
        .map(([id]) => id);
}
/** The ticket's text if someone trusted vouches for it. Otherwise the ticket is told what is missing. */
async function vouchedBrief({ hosts, log }, id) {
    const vouching = await hosts.tracker.vouch(id);
    if (vouching.trusted)
        return vouching.brief;
    log.warn(`Ticket ${id} is left alone. ${vouching.reason}`);
    await hosts.tracker.ensureComment(id, "trust", (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(vouching.reason));
    return undefined;
}
/** Queues those of the tickets that are new and vouched for, or newly answered, and gives their ids. */
async function takeIn(project, tickets) {
    const events = [];
    for (const { id, url } of tickets.filter((ticket) => !project.store.state.tickets[ticket.id])) {
        const brief = await vouchedBrief(project, id);
        if (brief)
            events.push({ type: "enqueue", ticket: id, details: { title: brief.title, url, priority: REQUESTED_PRIORITY } });
    }
    if (events.length > 0)
        await project.store.apply(events);
    const ids = tickets.map(({ id }) => id);
    return [...events.map((event) => event.ticket), ...(await (0,_questions_js__WEBPACK_IMPORTED_MODULE_3__/* .resumeAnswered */ .RY)(project, ids))];
}
/** Files a ticket in the name of whoever runs aidev, and queues it. The same text always gives the same ticket. */
async function addTicket(project, text, kind = "fix") {
    if (text.length > MAX_TASK_LENGTH)
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`A ticket may hold ${MAX_TASK_LENGTH} characters; shorten it.`);
    const whole = text.replaceAll("\r\n", "\n").trim();
    const [firstLine = "", ...rest] = whole.split("\n");
    const [title, body] = firstLine.length <= MAX_TITLE_LENGTH
        ? [firstLine, rest.join("\n").trim()]
        : [`${firstLine.slice(0, MAX_TITLE_LENGTH).replace(/\s+\S*$/, "")}…`, whole];
    // The state must exist first: tickets without it mean that it was lost.
    await project.store.apply([]);
    const marks = kind === "fix" ? [] : project.config.kinds[kind].slice(0, 1);
    const labels = [project.config.label, ...marks];
    const ticket = await project.hosts.tracker.ensureTicket({
        key: `task-${(0,_system_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .b)(whole, ...marks)}`,
        title,
        body,
        labels,
    });
    await takeIn(project, [ticket]);
    return ticket;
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

/***/ 62418:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ ticketItem),
/* harmony export */   d: () => (/* binding */ findingItem)
/* harmony export */ });
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34902);

function ticketItem({ id, title, url }) {
    return `${url ? `[${id}](${url})` : (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(id)} ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(title)}`;
}
function findingItem(id, { title, file, line }) {
    return `${ticketItem({ id, title })} (${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(`${file}:${line}`)})`;
}


/***/ })

};
