export const id = 6976;
export const ids = [6976];
export const modules = {

/***/ 56976:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  LEARN_OUTPUTS: () => (/* binding */ LEARN_OUTPUTS),
  command: () => (/* binding */ learn_command),
  runLearn: () => (/* binding */ runLearn)
});

// EXTERNAL MODULE: ./build/domain/errors.js
var errors = __webpack_require__(56046);
// EXTERNAL MODULE: ./build/domain/lesson.js
var lesson = __webpack_require__(40089);
// EXTERNAL MODULE: ./build/domain/spend.js
var spend = __webpack_require__(50161);
// EXTERNAL MODULE: ./build/project/incidents.js
var incidents = __webpack_require__(74081);
// EXTERNAL MODULE: ./build/project/lessons.js
var lessons = __webpack_require__(64323);
// EXTERNAL MODULE: ./build/project/metered.js
var metered = __webpack_require__(7002);
// EXTERNAL MODULE: ./build/project/workers.js
var workers = __webpack_require__(46905);
// EXTERNAL MODULE: ./build/state/side-files.js
var side_files = __webpack_require__(67961);
// EXTERNAL MODULE: ./build/state/state.js
var state = __webpack_require__(39523);
// EXTERNAL MODULE: ./build/state/ticket-transitions.js
var ticket_transitions = __webpack_require__(41009);
// EXTERNAL MODULE: ./build/learn/book.js
var book = __webpack_require__(71672);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./build/gate/rules/secret/redact.js
var redact = __webpack_require__(7298);
// EXTERNAL MODULE: ./build/project/workshop.js + 17 modules
var project_workshop = __webpack_require__(5503);
// EXTERNAL MODULE: ./build/report/markdown.js
var markdown = __webpack_require__(34902);
// EXTERNAL MODULE: ./build/system/digest.js
var digest = __webpack_require__(27218);
// EXTERNAL MODULE: ./build/domain/work.js
var work = __webpack_require__(90940);
// EXTERNAL MODULE: ./build/gate/change.js
var gate_change = __webpack_require__(64600);
// EXTERNAL MODULE: ./build/gate/difference.js
var difference = __webpack_require__(18679);
// EXTERNAL MODULE: ./build/gate/globs.js
var globs = __webpack_require__(52033);
// EXTERNAL MODULE: ./build/gate/rules/lesson/match.js
var match = __webpack_require__(67626);
// EXTERNAL MODULE: ./build/system/git.js
var git = __webpack_require__(78020);
// EXTERNAL MODULE: ./build/system/remote.js
var remote = __webpack_require__(96108);
;// CONCATENATED MODULE: ./build/learn/vet-pattern.js







/** Why a pattern may not become a gate rule. It is tried by the gate's own matcher. */
async function whyUnfit(project, pattern, incident) {
    try {
        new RegExp(pattern.regex);
    }
    catch {
        return "its regex is not valid";
    }
    const corrected = incident.corrected && (await additionsIn(project, incident.corrected));
    if (!corrected)
        return "there is no mended change to try it on";
    const failing = [];
    for (const change of incident.failing)
        failing.push(...((await additionsIn(project, change)) ?? []));
    const [hit] = (await (0,match/* matchesIn */.XJ)(pattern, failing)) ?? [];
    if (!hit)
        return "it does not match the change at fault in time";
    const base = (await baseFiles(project, pattern.paths)).map(({ path, text }) => ({
        file: path,
        lines: (0,difference/* linesOf */.Dx)(text),
    }));
    for (const [name, excerpts] of [
        ["the mended change", corrected],
        ["the base", base],
    ]) {
        if ((await (0,match/* matchesIn */.XJ)(pattern, excerpts))?.length !== 0)
            return `it matches ${name}, or is too slow there`;
    }
    const line = failing.find(({ file }) => file === hit.file)?.lines.find(({ number }) => number === hit.line);
    const probes = probesFrom(line?.text ?? "").map((text) => ({ file: hit.file, lines: [{ number: 1, text }] }));
    return (await (0,match/* matchesIn */.XJ)(pattern, probes)) ? undefined : "its regex is too slow on long lines";
}
/** Lines that begin as the faulty one does and then repeat a character, which is what makes a regex backtrack. */
function probesFrom(line) {
    const start = [...line].slice(0, 120);
    return start.map((character, index) => `${(start.slice(0, index).join("") + character.repeat(match/* MAX_LINE_LENGTH */.l6)).slice(0, 200)}\0`);
}
/** The text files of the base within `paths`. */
async function baseFiles({ objects, base }, paths) {
    const [isConcerned, entries, reader] = await Promise.all([
        (0,globs/* matcherOf */.K)(paths),
        objects.list(base.tree),
        gate_change/* Change */.lY.between(objects, base.tree, base.tree),
    ]);
    return reader.read(entries.filter((entry) => isConcerned(entry.path) && (0,match/* isMatchable */.ij)(entry)));
}
/** Undefined when the commit that it changed is gone. */
async function additionsIn({ objects, hosts }, change) {
    const { base } = change;
    try {
        await (0,remote/* fetchCommit */.iH)(objects, hosts.forge.remote, base);
    }
    catch (error) {
        if (error instanceof git/* GitError */.XS)
            return undefined;
        throw error;
    }
    const tree = await objects.applyPatch(base, (0,work/* patchBytes */.i)(change));
    return tree === undefined ? undefined : (0,match/* additionsOf */.PM)(await gate_change/* Change */.lY.between(objects, base, tree));
}

;// CONCATENATED MODULE: ./build/learn/draw.js










const MAX_SHOWN_PATCH = 8000;
/** The gate is code, so no words could loosen it. This spares the retries of an author that tried. */
const LOOSENS = /\b(skip|disabl|delet|remov|weaken|loosen|relax|bypass|ignor|suppress|silenc|turn off|comment out)\w* (\S+ ){0,3}?(tests?|assertions?|checks?|gate|proof|evaluator|linter|lint|rules?)\b|--no-verify|\.aidev\b/i;
const draftSchema = schemas/* object */.Ikc({
    role: schemas/* enum */.k5n(lesson/* PUPILS */.aQ)
        .describe("Who made the mistake. The planner designs features, qa writes their tests, the writer writes docs"),
    avoid: schemas/* string */.YjP().trim().min(3).max(200).describe('What follows "Do not"'),
    instead: schemas/* string */.YjP().trim().min(3).max(200),
    paths: schemas/* array */.YOg(schemas/* string */.YjP()
        .max(100)
        .regex(/^[^`<>!\n]+$/))
        .min(1)
        .max(4)
        .describe("Files, folders or globs; ** for all"),
    symbol: schemas/* string */.YjP()
        .max(100)
        .regex(/^[^`<>\n]*$/)
        .optional()
        .describe("A name in those files, if the lesson would end with it"),
    regex: schemas/* string */.YjP().max(300).optional().describe("JavaScript, tried on each added line"),
    same: schemas/* string */.YjP().optional(),
    security: schemas/* boolean */.zMY().describe("It tells of a weakness that an attacker could use"),
});
async function drawLessons(workshop, incident, known, budget) {
    const { project } = workshop;
    const { base, log } = project;
    const [role, message] = await Promise.all([workshop.role("teacher"), describe(incident, known)]);
    const output = schemas/* object */.Ikc({ lessons: schemas/* array */.YOg(draftSchema).max(3) });
    const answer = await workshop.inWorktree(base.tree, async (worktree) => (await workshop.converse({ role, worktree, budget, output, log })).ask(message));
    if (answer.kind !== "submitted") {
        log.warn(`No lesson from ticket ${incident.ticket}. ${(0,project_workshop/* whyUnanswered */.Vc)("teacher", answer)}`);
        return [];
    }
    const drawn = [];
    for (const draft of answer.value.lessons) {
        const objection = objectionTo(project, draft);
        if (objection) {
            log.info(`A lesson is dropped: ${objection}.`);
            continue;
        }
        const { regex, paths } = draft;
        const flaw = regex && (await whyUnfit(project, { regex, paths }, incident));
        if (flaw)
            log.info(`A lesson gets no gate rule: ${flaw}.`);
        drawn.push({ lesson: lessonOf({ ...draft, regex: flaw ? undefined : regex }, incident), same: draft.same });
    }
    return drawn;
}
async function describe({ kind, text, failing, corrected }, known) {
    const patches = failing.map((change) => (0,markdown/* shorten */.ml)((0,incidents/* patchText */.oW)(change), MAX_SHOWN_PATCH));
    let nearest = "";
    for (const line of await (0,lessons/* byRelevance */.Hk)(known, [text, ...patches].join("\n"), [])) {
        const item = `\n${line.id}: ${(0,lesson/* partsOf */.CI)(line).rule}`;
        if (Buffer.byteLength(nearest + item) <= lessons/* LESSON_BUDGET_BYTES */.xH)
            nearest += item;
    }
    return [
        `<objection from="${lesson/* INCIDENT_SOURCES */.Gf[kind]}">\n${text}\n</objection>`,
        ...patches.map((patch) => `A change at fault:\n${patch}`),
        corrected ? `The mended change:\n${(0,markdown/* shorten */.ml)((0,incidents/* patchText */.oW)(corrected), MAX_SHOWN_PATCH)}` : "It was not mended.",
        ...(nearest ? [`Known lessons:${nearest}`] : []),
    ].join("\n\n");
}
function objectionTo(project, { avoid, instead, paths, symbol, regex, security }) {
    const text = [avoid, instead, ...paths, symbol, regex].join("\n");
    if ((security && project.isPublic) || (0,incidents/* isConfidential */.FX)(project, text))
        return "it concerns security, and the repository is public";
    if ((0,redact/* redact */.E)(text) !== text)
        return "it holds a credential";
    return LOOSENS.test(instead) ? "it would weaken a check" : undefined;
}
function lessonOf({ role, paths, symbol, regex, ...draft }, { kind, ticket }) {
    // On one line and with no comment or closing tag, it cannot break out of a role file's list or a prompt's.
    const clause = (text) => (0,markdown/* oneLine */.TN)(text.replace(/[\p{Cf}\0]/gu, ""))
        .replace(/<(?=!--|\/?lessons)/gi, "< ")
        .replace(/\.$/, "");
    const avoid = clause(draft.avoid).replace(/^(do not|don't|never) /i, "");
    const instead = clause(draft.instead).replace(/^instead[,:]? /i, "");
    return {
        ...{ id: (0,digest/* digest */.b)(role, (0,lesson/* ruleOf */.Y)({ avoid, instead }).toLowerCase()), role, avoid, instead, paths },
        ...{ symbol: symbol || undefined, pattern: regex ? { paths, regex } : undefined },
        ...{ date: (0,state/* utcDay */.dA)(Date.now()), source: `${lesson/* INCIDENT_SOURCES */.Gf[kind]} on ticket ${ticket}`, times: 1, status: "live" },
    };
}

// EXTERNAL MODULE: ./build/learn/lease.js
var lease = __webpack_require__(25619);
// EXTERNAL MODULE: ./build/learn/proposal.js
var learn_proposal = __webpack_require__(34651);
// EXTERNAL MODULE: ./build/learn/settle.js
var settle = __webpack_require__(6018);
;// CONCATENATED MODULE: ./build/learn/learn.js















/** An incident on which this many runs have died is given up. */
const MAX_TRIES = 2;
const BUSY = { isFailure: false, reason: "Another run is drawing lessons." };
/** With nothing new it calls no model and writes nothing. */
async function learn(workshop) {
    const { project } = workshop;
    const { store } = project;
    await noteDiscussions(project);
    const before = await (0,lessons/* readLessons */.GB)(store);
    const idle = { studied: 0, before, after: before };
    if (!store.state.learning?.incidents.length) {
        const { isChanged, isBehind } = await (0,settle/* lookAtLessons */.KK)(project);
        if (!isChanged && !isBehind)
            return idle;
    }
    return (await lease/* LearningLease */.p.during(store, (lease) => new Study(workshop, lease).run())) ?? { ...idle, halt: BUSY };
}
/** A review that is up for revision waits for that, since only a mended change can vouch for a pattern. */
async function noteDiscussions(project) {
    const { forge } = project.hosts;
    if (!forge.reviews)
        return;
    for (const [ticket, record] of Object.entries(project.store.state.tickets)) {
        if (!record.pullRequest || (0,ticket_transitions/* isClosed */.Lx)(record) || (0,state/* isHeld */.i7)(record.lease, Date.now()))
            continue;
        const found = await forge.getPullRequest(record.pullRequest.id);
        const isUpForRevision = found?.state === "open" && (await forge.reviews.request(found.id)).label === "trusted";
        if (found && !isUpForRevision)
            await (0,incidents/* noteDiscussion */.Je)(project, ticket, found);
    }
}
class Study {
    workshop;
    lease;
    project;
    lessons = [];
    studied = 0;
    constructor(workshop, lease) {
        this.workshop = workshop;
        this.lease = lease;
        this.project = workshop.project;
    }
    async run() {
        const { project, lease } = this;
        const [before, found] = await Promise.all([(0,lessons/* readLessons */.GB)(project.store), learn_proposal/* LessonsProposal */.E.open(project)]);
        this.lessons = await found.settle(before);
        const halt = await (0,workers/* workThrough */.H)(project.store.state.learning?.incidents ?? [], 1, (it) => this.study(it, found.merged));
        // People may have decided on the PR while the teacher worked.
        const proposal = this.studied > 0 ? await learn_proposal/* LessonsProposal */.E.open(project) : found;
        const settled = await proposal.settle(this.lessons);
        if (!(0,settle/* isSameBook */.Ms)(settled, await (0,lessons/* readLessons */.GB)(project.store)))
            await lease.save(settled);
        const published = proposal.isBehind(settled) ? await proposal.publish(settled) : undefined;
        if (published)
            await lease.save(published.lessons);
        const after = published?.lessons ?? settled;
        return { studied: this.studied, before, after, publication: published?.publication, halt };
    }
    async study({ id, tries }, merged) {
        const { workshop, lease } = this;
        const incident = tries < MAX_TRIES ? await side_files/* incidentFile */.rx.read(this.project.store, id) : undefined;
        if (incident) {
            await lease.count(id, 1);
            const known = [...merged, ...this.lessons.map(lesson/* lineOf */.cA)];
            const drawn = await (0,metered/* metered */.F)(workshop, (budget) => drawLessons(workshop, incident, known, budget)).catch((error) => this.afterFailure(id, error));
            for (const one of drawn)
                this.lessons = (0,book/* withLesson */.l)(this.lessons, merged, one);
            this.studied++;
        }
        await lease.save(this.lessons, id);
    }
    /** An incident that costs more than a ticket may is given up. A wider cap or a broken provider is not its fault. */
    async afterFailure(incident, error) {
        if (error instanceof spend/* CapReached */.BP && error.scope === "ticket")
            return [];
        if (error instanceof spend/* CapReached */.BP || error instanceof errors/* SetupError */.w3)
            await this.lease.count(incident, -1);
        throw error;
    }
}

// EXTERNAL MODULE: ./build/report/lessons.js
var report_lessons = __webpack_require__(51474);
// EXTERNAL MODULE: ./build/report/ticket-comments.js
var ticket_comments = __webpack_require__(16762);
// EXTERNAL MODULE: ./build/commands/command.js
var command = __webpack_require__(92950);
// EXTERNAL MODULE: ./build/commands/options.js
var options = __webpack_require__(59165);
// EXTERNAL MODULE: ./build/commands/results.js
var results = __webpack_require__(81805);
// EXTERNAL MODULE: ./build/commands/workshop.js
var commands_workshop = __webpack_require__(69966);
;// CONCATENATED MODULE: ./build/commands/learn.js









const LEARN_OUTPUTS = { lessons: "The number of new lessons." };
const learn_command = (0,command/* defineCommand */.N)({
    summary: "Turn gate failures, rejections and reviews into lessons and gate rules, and propose them in one PR.",
    options: options/* modelOptions */.Og.omit({ sandbox: true }),
    outputs: { ...LEARN_OUTPUTS, ...results/* SPEND_OUTPUT */.vz },
    async run(options, invocation) {
        const workshop = await (0,commands_workshop/* workshopFor */.x)(options, invocation);
        return (0,results/* withSpend */.HE)(workshop.project, await runLearn(workshop));
    },
});
async function runLearn(workshop) {
    const { config, store } = workshop.project;
    const idle = { studied: 0, before: [], after: [] };
    const { studied, before, after, publication, halt } = config.paused
        ? { ...idle, halt: results/* PAUSED */.NN }
        : await learn(workshop).catch((error) => {
            // As the last step of `run`, it must not take the other steps' report with it.
            if (error instanceof errors/* SetupError */.w3)
                return { ...idle, halt: { isFailure: true, reason: error.message } };
            throw error;
        });
    const known = new Set(before.map(({ id }) => id));
    const lessons = after.filter(({ id }) => !known.has(id));
    const waiting = after.filter(({ status }) => status === "live").length;
    const { branch = "", pullRequest: opened } = store.state.lessons ?? {};
    const pullRequest = opened && waiting > 0 ? { id: opened.id, url: opened.url, branch, draft: false } : undefined;
    return (0,results/* withHalt */.il)(halt, {
        exitCode: 0,
        json: { studied, lessons, waiting, pullRequest },
        report: (0,markdown/* document */.Al)("## Learn", studied > 0 ? `${(0,markdown/* plural */.LS)(lessons.length, "new lesson")} from ${(0,markdown/* plural */.LS)(studied, "incident")}.` : "Nothing new.", (0,markdown/* bullets */.e5)(lessons.map(report_lessons/* lessonItem */.e)), pullRequest && `${(0,markdown/* plural */.LS)(waiting, "lesson")} to accept or reject: see ${(0,ticket_comments/* pullRequestLink */.Zl)(pullRequest)}.`, publication?.status === "unopened" && `${(0,markdown/* prose */.CS)(publication.reason)} [Open the PR](${publication.url}) by hand.`),
        outputs: { lessons: lessons.length },
    });
}


/***/ }),

/***/ 71672:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ withoutStale),
/* harmony export */   l: () => (/* binding */ withLesson)
/* harmony export */ });
/* harmony import */ var _code_context_identifiers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38740);
/* harmony import */ var _domain_lesson_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40089);


/** The share of their words that two wordings of one lesson have in common. */
const SAME_WORDS = 0.8;
const MAX_PATHS = 8;
function isRewording(a, b) {
    // Half by half, or a lesson would pass for its opposite.
    const others = b.split(" Instead: ");
    return a.split(" Instead: ").every((half, index) => {
        const [left, right] = [new Set((0,_code_context_identifiers_js__WEBPACK_IMPORTED_MODULE_0__/* .wordsIn */ .Hn)(half)), new Set((0,_code_context_identifiers_js__WEBPACK_IMPORTED_MODULE_0__/* .wordsIn */ .Hn)(others[index] ?? ""))];
        const shared = [...left].filter((word) => right.has(word)).length;
        return shared >= SAME_WORDS * (left.size + right.size - shared);
    });
}
/** The lessons with one more. One that is known, be it waiting, merged or rejected, can only gain a pattern. */
function withLesson(lessons, merged, { lesson, same }) {
    const isSame = ({ id, role }, rule) => role === lesson.role && (id === same || id === lesson.id || isRewording(rule, (0,_domain_lesson_js__WEBPACK_IMPORTED_MODULE_1__/* .ruleOf */ .Y)(lesson)));
    const inBase = merged.find((it) => isSame(it, (0,_domain_lesson_js__WEBPACK_IMPORTED_MODULE_1__/* .partsOf */ .CI)(it).rule));
    const known = lessons.find((it) => it.id === inBase?.id || isSame(it, (0,_domain_lesson_js__WEBPACK_IMPORTED_MODULE_1__/* .ruleOf */ .Y)(it)));
    if (known)
        return lessons.map((it) => (it === known ? metAgain(it, lesson) : it));
    if (!inBase)
        return [...lessons, lesson];
    return lesson.pattern && !inBase.hasPattern
        ? [...lessons, { ...lesson, id: inBase.id, isPatternOnly: true }]
        : [...lessons];
}
/** What has been proposed stays as people saw it. */
function metAgain(known, again) {
    return {
        ...known,
        times: known.times + 1,
        paths: known.proposedIn ? known.paths : [...new Set([...known.paths, ...again.paths])].slice(0, MAX_PATHS),
        pattern: known.isPatternProposed ? known.pattern : (known.pattern ?? again.pattern),
    };
}
/** Retires the lessons whose files, or whose symbol, the base had and has no more. A switch of branch retires none. */
async function withoutStale(lessons, base, citations) {
    const kept = [];
    for (const lesson of lessons) {
        const { status, anchoredIn, proposedIn } = lesson;
        if (status === "live" && (await citations.holds(lesson)))
            kept.push({ ...lesson, anchoredIn: anchoredIn ?? base });
        else if (status !== "live" || anchoredIn !== base)
            kept.push(lesson);
        else if (proposedIn)
            kept.push({ ...lesson, status: "retired" });
    }
    return kept;
}


/***/ }),

/***/ 25619:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ LearningLease)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56046);
/* harmony import */ var _state_side_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67961);
/* harmony import */ var _system_shutdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4564);




/** Makes one run the only writer of the lessons. Each update renews it. */
class LearningLease {
    store;
    holder = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
    constructor(store) {
        this.store = store;
    }
    /** Undefined when another run holds it. */
    static async during(store, work) {
        const lease = new LearningLease(store);
        const { holder } = lease;
        if (await store.apply([{ type: "claim-learning", holder }]))
            return undefined;
        const release = () => store.apply([{ type: "release-learning", holder }]);
        try {
            return await (0,_system_shutdown_js__WEBPACK_IMPORTED_MODULE_3__/* .savingOnShutdown */ .s)(release, () => work(lease));
        }
        finally {
            await release();
        }
    }
    count(incident, tries) {
        return this.update({ type: "study", holder: this.holder, incident, tries });
    }
    /** `incident` is done with, in the same commit. */
    save(lessons, incident) {
        const files = { ..._state_side_files_js__WEBPACK_IMPORTED_MODULE_2__/* .lessonsFile */ .cn.write("all", lessons), ...(incident && _state_side_files_js__WEBPACK_IMPORTED_MODULE_2__/* .incidentFile */ .rx.delete(incident)) };
        return this.update({ type: "learned", holder: this.holder, incident }, files);
    }
    async update(event, files) {
        if (await this.store.apply([event], files))
            throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3("Another run took over the lessons while this one stalled; nothing more is needed.");
    }
}


/***/ }),

/***/ 34651:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ LessonsProposal)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _agent_lesson_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56958);
/* harmony import */ var _agent_prompt_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78981);
/* harmony import */ var _agent_repository_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16522);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56046);
/* harmony import */ var _domain_lesson_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40089);
/* harmony import */ var _gate_rules_lesson_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29716);
/* harmony import */ var _project_citations_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(68308);
/* harmony import */ var _project_rolling_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(64739);
/* harmony import */ var _report_lessons_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(51474);
/* harmony import */ var _system_digest_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(27218);
/* harmony import */ var _system_remote_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(96108);
/* harmony import */ var _book_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(71672);













const TITLE = "Keep aidev's lessons";
async function readShelf(objects, commit) {
    const [found, listed] = await Promise.all([
        (0,_agent_repository_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readIgnoringCase */ .UV)(objects, commit, _domain_lesson_js__WEBPACK_IMPORTED_MODULE_5__/* .PUPILS */ .aQ.map(_agent_lesson_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .roleFilePath */ .Qf)),
        (0,_gate_rules_lesson_files_js__WEBPACK_IMPORTED_MODULE_6__/* .readPatterns */ .c)(objects, commit),
    ]);
    const files = _domain_lesson_js__WEBPACK_IMPORTED_MODULE_5__/* .PUPILS */ .aQ.map((role, index) => ({
        role,
        path: found[index]?.realPath ?? (0,_agent_lesson_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .roleFilePath */ .Qf)(role),
        content: found[index]?.content ?? Buffer.alloc(0),
    }));
    const patterns = new Map(listed.map(({ id, paths, regex }) => [id, { paths, regex }]));
    const lessons = files.flatMap(({ role, content }) => (0,_agent_lesson_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLessons */ .iM)((0,_agent_prompt_file_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b)(content)).lessons.map((line) => ({ ...line, role, hasPattern: patterns.has(line.id) })));
    return { files, lessons, patterns };
}
function blaming({ branch }) {
    return (error) => {
        throw error instanceof _domain_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w3 ? new _domain_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .SetupError */ .w3(`On ${branch}: ${error.message}`) : error;
    };
}
function patternPath({ id }) {
    return `${_gate_rules_lesson_files_js__WEBPACK_IMPORTED_MODULE_6__/* .PATTERNS_FOLDER */ .D}/${id}.yml`;
}
function rollingIn(project) {
    return new _project_rolling_js__WEBPACK_IMPORTED_MODULE_7__/* .RollingPullRequest */ .E(project, "lessons", "Update aidev's lessons");
}
/** The one PR that moves lessons from the state into the repository, as it stands now. */
class LessonsProposal {
    project;
    target;
    start;
    onBase;
    onBranch;
    constructor(project, target, start, onBase, onBranch) {
        this.project = project;
        this.target = target;
        this.start = start;
        this.onBase = onBase;
        this.onBranch = onBranch;
    }
    static async open(opened) {
        const { objects, hosts } = opened;
        const target = await rollingIn(opened).findTarget(true);
        // The base is read after the PR's state, or a merge since the run began would pass for a rejection.
        const commit = (await (0,_system_remote_js__WEBPACK_IMPORTED_MODULE_10__/* .fetchBranch */ .D_)(objects, hosts.forge.remote, opened.base.name)) ?? opened.base.commit;
        const project = { ...opened, base: { ...opened.base, commit, tree: await objects.treeOf(commit) } };
        const onBase = await readShelf(objects, commit);
        const baseFiles = (0,_system_digest_js__WEBPACK_IMPORTED_MODULE_9__/* .digest */ .b)(onBase.files.map(({ content }) => content.toString("base64")));
        const start = await rollingIn(project).findStart(target.branch, baseFiles);
        const onBranch = start.commit === commit ? onBase : await readShelf(objects, start.commit).catch(blaming(target));
        return new LessonsProposal(project, target, start, onBase, onBranch);
    }
    get merged() {
        return this.onBase.lessons;
    }
    /** The lessons after people's decisions: the merged leave the state, those turned down are rejected, the stale retire. */
    settle(lessons) {
        const { target, start, onBase, onBranch, project } = this;
        const [merged, proposed] = [idsOn(onBase), idsOn(onBranch)];
        const isEdited = start.baseFiles === undefined;
        const decided = lessons.flatMap((lesson) => {
            const { id, status, proposedIn } = lesson;
            if (lesson.isPatternOnly ? onBase.patterns.has(id) : merged.has(id))
                return [];
            if (!proposedIn)
                return lesson;
            const isOver = proposedIn !== target.branch;
            const isStruck = isEdited && !(lesson.isPatternOnly ? onBranch.patterns : proposed).has(id);
            if (status === "retired")
                return isOver ? [] : lesson;
            if (isOver || isStruck)
                return { ...lesson, status: "rejected", proposedIn: isOver ? undefined : proposedIn };
            return isEdited && lesson.isPatternProposed ? { ...lesson, pattern: onBranch.patterns.get(id) } : lesson;
        });
        return (0,_book_js__WEBPACK_IMPORTED_MODULE_11__/* .withoutStale */ .a)(decided, project.base.name, new _project_citations_js__WEBPACK_IMPORTED_MODULE_12__/* .Citations */ .n(project.objects, project.base.tree));
    }
    isBehind(lessons) {
        const isSound = this.target.pullRequest && this.start.commit === this.start.tip;
        const isShown = (it) => Boolean(isSound && it.proposedIn && (!it.pattern || it.isPatternProposed));
        const live = lessons.filter(({ status }) => status === "live");
        const isMisdescribed = this.target.pullRequest && !rollingIn(this.project).isDescribedBy((0,_report_lessons_js__WEBPACK_IMPORTED_MODULE_8__/* .lessonsBody */ .E)(live));
        return Boolean(isMisdescribed) || !live.every(isShown) || lessons.some(({ status }) => status === "retired");
    }
    /** Also gives the lessons as they stand afterwards. */
    async publish(lessons) {
        const { target, start } = this;
        const live = lessons.filter(({ status }) => status === "live");
        const tree = await this.treeWith(live, lessons.filter(({ status, proposedIn }) => status !== "live" && proposedIn));
        const publication = await rollingIn(this.project).publish(target, start, {
            tree,
            title: TITLE,
            body: (0,_report_lessons_js__WEBPACK_IMPORTED_MODULE_8__/* .lessonsBody */ .E)(live),
        });
        const proposed = (it) => ({
            ...it,
            proposedIn: target.branch,
            ...(it.pattern && { isPatternProposed: true }),
        });
        const remaining = lessons.filter(({ status }) => status !== "retired");
        return { publication, lessons: remaining.map((it) => (it.status === "live" ? proposed(it) : it)) };
    }
    /** What the branch has is left as it stands there, since a person may have reworded it. */
    async treeWith(live, dropped) {
        const { objects } = this.project;
        const { files, patterns } = this.onBranch;
        const present = idsOn(this.onBranch);
        const added = live.filter(({ id }) => !present.has(id));
        const entries = [];
        const put = async (path, content) => {
            entries.push({ path, mode: "100644", id: await objects.writeBlob(content) });
        };
        const contents = new Map(files.map(({ path, content }) => [path, content]));
        for (const { role, path, content } of files) {
            const lines = added.filter((lesson) => lesson.role === role).map(_domain_lesson_js__WEBPACK_IMPORTED_MODULE_5__/* .lineOf */ .cA);
            // Two roles may share a file, through a link.
            const edited = (0,_agent_lesson_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .editLessons */ .eF)(contents.get(path) ?? content, lines, dropped.flatMap(({ id, isPatternOnly }) => (isPatternOnly ? [] : id)));
            contents.set(path, edited);
            if (!edited.equals(content))
                await put(path, edited);
        }
        for (const lesson of live.filter(({ id }) => !patterns.has(id))) {
            const { message, paths, regex } = (0,_domain_lesson_js__WEBPACK_IMPORTED_MODULE_5__/* .patternOf */ .Id)(lesson) ?? {};
            if (regex)
                await put(patternPath(lesson), (0,yaml__WEBPACK_IMPORTED_MODULE_0__.stringify)({ message, paths, regex }, { lineWidth: 0 }));
        }
        return objects.editTree(this.start.commit, entries, dropped.map(patternPath));
    }
}
function idsOn({ lessons }) {
    return new Set(lessons.map(({ id }) => id));
}


/***/ }),

/***/ 6018:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KK: () => (/* binding */ lookAtLessons),
/* harmony export */   Ms: () => (/* binding */ isSameBook),
/* harmony export */   Vb: () => (/* binding */ settleLessons)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _project_lessons_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64323);
/* harmony import */ var _lease_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25619);
/* harmony import */ var _proposal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34651);




/** Takes in what people decided on the lessons PR, so that a rejected lesson guides no more work. Needs no model. */
async function settleLessons(project) {
    const { store } = project;
    if (!(await lookAtLessons(project)).isChanged)
        return;
    await _lease_js__WEBPACK_IMPORTED_MODULE_2__/* .LearningLease */ .p.during(store, async (lease) => {
        const proposal = await _proposal_js__WEBPACK_IMPORTED_MODULE_3__/* .LessonsProposal */ .E.open(project);
        await lease.save(await proposal.settle(await (0,_project_lessons_js__WEBPACK_IMPORTED_MODULE_1__/* .readLessons */ .GB)(store)));
    });
}
/** Whether the state lags behind the repository, and whether the PR lags behind the state. Only reads. */
async function lookAtLessons(project) {
    const stored = await (0,_project_lessons_js__WEBPACK_IMPORTED_MODULE_1__/* .readLessons */ .GB)(project.store);
    if (stored.every(({ status, proposedIn }) => status === "rejected" && !proposedIn))
        return { isChanged: false, isBehind: false };
    const proposal = await _proposal_js__WEBPACK_IMPORTED_MODULE_3__/* .LessonsProposal */ .E.open(project);
    const settled = await proposal.settle(stored);
    return { isChanged: !isSameBook(settled, stored), isBehind: proposal.isBehind(settled) };
}
/** As they would be stored, where an undefined field is an absent one. */
function isSameBook(a, b) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(JSON.parse(JSON.stringify(a)), JSON.parse(JSON.stringify(b)));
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


/***/ }),

/***/ 51474:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ lessonsBody),
/* harmony export */   e: () => (/* binding */ lessonItem)
/* harmony export */ });
/* harmony import */ var _domain_lesson_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40089);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34902);


function lessonItem(lesson) {
    const { role, paths, date, source, times, pattern } = lesson;
    return [
        `**${role}**, in ${paths.map(_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY).join(", ")}: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)((0,_domain_lesson_js__WEBPACK_IMPORTED_MODULE_0__/* .ruleOf */ .Y)(lesson))}`,
        `From the ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(source)}, ${date}${times > 1 ? `; met ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(times, "time")}` : ""}.`,
        pattern ? `The gate fails an added line that matches ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(pattern.regex)}.` : "",
    ]
        .join(" ")
        .trimEnd();
}
function lessonsBody(lessons) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .document */ .Al)("aidev drew these lessons from its own mistakes, and already follows them.", (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .bullets */ .e5)(lessons.map(lessonItem)) || "None is left, so this PR can be closed.", "Merging keeps them in the repository, where their gate rules judge everyone's PRs. Closing this PR rejects them for good. To reject one, delete its line on this branch; to reject only its gate rule, delete its file in `.aidev/patterns/`.");
}


/***/ })

};
