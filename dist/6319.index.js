export const id = 6319;
export const ids = [6319,3702];
export const modules = {

/***/ 32139:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $P: () => (/* binding */ adoptFiled),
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

/***/ 37267:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ LANGUAGES),
/* harmony export */   e: () => (/* binding */ languageOf)
/* harmony export */ });
const SCRIPT_DEFINITIONS = [
    "function_declaration",
    "generator_function_declaration",
    "class_declaration",
    "method_definition",
    "variable_declarator",
];
const TYPESCRIPT_DEFINITIONS = [...SCRIPT_DEFINITIONS, "abstract_class_declaration", "interface_declaration"];
const SCRIPT_TEXT = { strings: ["string", "template_string"], comments: ["comment"] };
const LANGUAGES = [
    {
        name: "python",
        grammar: "python",
        extensions: [".py", ".pyi"],
        strings: ["string"],
        comments: ["comment"],
        definitions: ["function_definition", "class_definition"],
    },
    {
        name: "javascript",
        grammar: "javascript",
        extensions: [".js", ".jsx", ".mjs", ".cjs"],
        definitions: SCRIPT_DEFINITIONS,
        ...SCRIPT_TEXT,
    },
    {
        name: "typescript",
        grammar: "typescript",
        extensions: [".ts", ".mts", ".cts"],
        definitions: TYPESCRIPT_DEFINITIONS,
        ...SCRIPT_TEXT,
    },
    { name: "typescript", grammar: "tsx", extensions: [".tsx"], definitions: TYPESCRIPT_DEFINITIONS, ...SCRIPT_TEXT },
    {
        name: "go",
        grammar: "go",
        extensions: [".go"],
        strings: ["interpreted_string_literal", "raw_string_literal"],
        comments: ["comment"],
        definitions: ["function_declaration", "method_declaration", "type_spec"],
    },
    {
        name: "rust",
        grammar: "rust",
        extensions: [".rs"],
        strings: ["string_literal", "raw_string_literal"],
        comments: ["line_comment", "block_comment"],
        definitions: ["function_item", "struct_item", "enum_item", "trait_item", "mod_item"],
    },
    {
        name: "java",
        grammar: "java",
        extensions: [".java"],
        strings: ["string_literal"],
        comments: ["line_comment", "block_comment"],
        definitions: [
            "class_declaration",
            "interface_declaration",
            "enum_declaration",
            "record_declaration",
            "method_declaration",
            "constructor_declaration",
        ],
    },
    {
        name: "ruby",
        grammar: "ruby",
        extensions: [".rb", ".rake"],
        strings: ["string", "heredoc_body", "subshell"],
        comments: ["comment"],
        definitions: ["class", "module", "method", "singleton_method"],
    },
    {
        name: "csharp",
        grammar: "c-sharp",
        extensions: [".cs"],
        strings: ["string_literal", "verbatim_string_literal", "raw_string_literal", "interpolated_string_expression"],
        comments: ["comment"],
        definitions: [
            "class_declaration",
            "interface_declaration",
            "struct_declaration",
            "record_declaration",
            "method_declaration",
            "constructor_declaration",
        ],
    },
    {
        name: "php",
        grammar: "php",
        extensions: [".php"],
        strings: ["string", "encapsed_string", "heredoc", "nowdoc"],
        comments: ["comment"],
        definitions: [
            "class_declaration",
            "interface_declaration",
            "trait_declaration",
            "function_definition",
            "method_declaration",
        ],
    },
];
function languageOf(file) {
    const extension = file.slice(file.lastIndexOf(".")).toLowerCase();
    return LANGUAGES.find((language) => language.extensions.includes(extension));
}


/***/ }),

/***/ 20050:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ parse),
  Y: () => (/* binding */ withSyntax)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(78877);
// EXTERNAL MODULE: ./build/system/assets.js
var assets = __webpack_require__(65771);
;// CONCATENATED MODULE: ./build/code/edits.js
/** Edits of whole lines that turn `from` into `to`. Found in one pass, so they are not always the smallest. */
function editsBetween(from, to) {
    const [old, lines] = [from.split(/(?<=\n)/), to.split(/(?<=\n)/)];
    // Only a line that occurs once says where the two texts meet again.
    const onlyPlace = new Map();
    for (const [row, line] of old.entries())
        onlyPlace.set(line, onlyPlace.has(line) ? -1 : row);
    const edits = [];
    for (let row = 0, oldRow = 0, index = 0; row < lines.length || oldRow < old.length;) {
        if (lines[row] === old[oldRow]) {
            index += lines[row++]?.length ?? 0;
            oldRow++;
            continue;
        }
        let end = row;
        while (end < lines.length && (onlyPlace.get(lines[end] ?? "") ?? -1) < oldRow)
            end++;
        const oldEnd = end < lines.length ? (onlyPlace.get(lines[end] ?? "") ?? 0) : old.length;
        const [removed, added] = [old.slice(oldRow, oldEnd).join(""), lines.slice(row, end).join("")];
        edits.push({
            startIndex: index,
            oldEndIndex: index + removed.length,
            newEndIndex: index + added.length,
            startPosition: { row, column: 0 },
            oldEndPosition: endOf(removed, row),
            newEndPosition: endOf(added, row),
        });
        [row, oldRow, index] = [end, oldEnd, index + added.length];
    }
    return edits;
}
function endOf(text, firstRow) {
    const lines = text.split("\n");
    return { row: firstRow + lines.length - 1, column: lines.at(-1)?.length ?? 0 };
}

;// CONCATENATED MODULE: ./build/code/parser.js





let runtime;
const parsers = new Map();
// ncc breaks the runtime's own loader, so it ships beside the bundle.
async function loadRuntime() {
    const url = (0,external_node_url_.pathToFileURL)((0,assets/* assetPath */.Q)("dist", "vendor", "web-tree-sitter.js")).href;
    const loaded = await import(/* webpackIgnore: true */ /* @vite-ignore */ url);
    await loaded.Parser.init();
    // The runtime above is worth optimising. A grammar's lexer is one huge function, which takes V8 longer to optimise
    // than a run lasts, and up to 100 MB. The flags apply to the modules compiled from here on.
    (0,external_node_v8_.setFlagsFromString)("--no-wasm-dynamic-tiering");
    (0,external_node_v8_.setFlagsFromString)("--no-wasm-tier-up");
    return loaded;
}
async function loadParser(grammar) {
    runtime ??= loadRuntime();
    const [treeSitter, wasm] = await Promise.all([
        runtime,
        (0,promises_.readFile)((0,assets/* assetPath */.Q)("dist", "vendor", `tree-sitter-${grammar}.wasm`)),
    ]);
    const language = await treeSitter.Language.load(wasm);
    return new treeSitter.Parser().setLanguage(language);
}
/**
 * The tree lives in WebAssembly memory: call its `delete` when done, or use `withSyntax`. With a `similar` version,
 * only the lines that differ from it are parsed.
 */
async function parse(language, source, similar) {
    const loading = parsers.get(language.grammar) ?? loadParser(language.grammar);
    parsers.set(language.grammar, loading);
    const parser = await loading;
    const tree = (similar && parseDifference(parser, source, similar)) ?? parser.parse(source);
    if (!tree)
        throw new Error(`tree-sitter could not parse ${language.name}.`);
    return tree;
}
/** Undefined where either text has a fault, since recovery from one depends on what is reused. */
function parseDifference(parser, source, similar) {
    if (similar.tree.rootNode.hasError)
        return undefined;
    const edited = similar.tree.copy();
    for (const edit of editsBetween(similar.text, source))
        edited.edit(edit);
    const tree = parser.parse(source, edited);
    edited.delete();
    if (tree && !tree.rootNode.hasError)
        return tree;
    tree?.delete();
    return undefined;
}
async function withSyntax(language, source, read) {
    const tree = await parse(language, source);
    try {
        return read(tree.rootNode);
    }
    finally {
        tree.delete();
    }
}


/***/ }),

/***/ 43375:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var _system_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27218);
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37267);
/* harmony import */ var _parser_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20050);



/** Part of a line is taken for a quote of it only from this length, and only on the very line cited. */
const MIN_PARTIAL_QUOTE = 8;
const MAX_QUOTE_LENGTH = 400;
const squeeze = (code) => code.replace(/\s+/g, "");
/** Finds the quoted line nearest to `line`, since models miscount. Undefined when the file has no such line. */
async function locate(file, source, line, quote) {
    const lines = source.split("\n");
    const codes = lines.map(squeeze);
    const wanted = quote.split("\n").map(squeeze).find(Boolean);
    if (!wanted)
        return undefined;
    const cited = line - 1;
    const isCited = wanted.length >= MIN_PARTIAL_QUOTE && codes[cited]?.includes(wanted);
    const row = isCited ? cited : rowsOf(codes, wanted).sort((a, b) => Math.abs(a - cited) - Math.abs(b - cited))[0];
    if (row === undefined)
        return undefined;
    const code = codes[row] ?? "";
    const twins = rowsOf(codes, code).filter((other) => other <= row);
    const symbols = await enclosingSymbols(file, source, twins.map((other) => ({ row: other, column: lines[other]?.search(/\S/) ?? 0 })));
    const symbol = symbols.at(-1);
    const ordinal = symbols.filter((other) => other === symbol).length;
    return {
        line: row + 1,
        quote: (lines[row] ?? "").trim().slice(0, MAX_QUOTE_LENGTH),
        fingerprint: (0,_system_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(file, symbol, code, ordinal),
    };
}
function rowsOf(codes, code) {
    return codes.flatMap((other, row) => (other === code ? [row] : []));
}
/** For each position, the dotted names of the definitions around it. */
async function enclosingSymbols(file, source, positions) {
    const language = (0,_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .languageOf */ .e)(file);
    if (!language)
        return positions.map(() => "");
    return (0,_parser_js__WEBPACK_IMPORTED_MODULE_2__/* .withSyntax */ .Y)(language, source, (root) => positions.map((position) => {
        const names = [];
        for (let node = root.descendantForPosition(position); node; node = node.parent) {
            if (language.definitions.includes(node.type))
                names.unshift(node.childForFieldName("name")?.text ?? "");
        }
        return names.join(".");
    }));
}


/***/ }),

/***/ 96319:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(42047);
/* harmony import */ var _audit_filing_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32139);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56046);
/* harmony import */ var _hosts_tickets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8577);
/* harmony import */ var _pipeline_queue_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9720);
/* harmony import */ var _report_finding_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(28586);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(34902);
/* harmony import */ var _report_spend_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(22819);
/* harmony import */ var _state_side_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67961);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(92950);
/* harmony import */ var _open_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(53819);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59165);












const UNFILED = ["inbox", "suspected", "confirmed", "dismissed"];
/** Each gives the id of the ticket or finding to show afterwards. */
const VERBS = {
    add: async (project, text) => (await (0,_pipeline_queue_js__WEBPACK_IMPORTED_MODULE_3__/* .addTicket */ .ie)(project, text)).id,
    show: async (_project, id) => id,
    promote,
    dismiss,
    retry,
};
const command = (0,_command_js__WEBPACK_IMPORTED_MODULE_7__/* .defineCommand */ .N)({
    summary: "Add or show a ticket, promote a finding from the inbox, dismiss either, or give a ticket a fresh start.",
    options: _options_js__WEBPACK_IMPORTED_MODULE_6__/* .projectOptions */ .Mh.extend({
        verb: (0,_options_js__WEBPACK_IMPORTED_MODULE_6__/* .option */ .uK)(zod__WEBPACK_IMPORTED_MODULE_8__/* ["enum"] */ .k5n(["add", "show", "promote", "dismiss", "retry"]), "What to do.", { positional: true }),
        subject: (0,_options_js__WEBPACK_IMPORTED_MODULE_6__/* .option */ .uK)(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP("is required").trim().min(1), "An id from `aidev status`; for `add`, the ticket's text, whose first line is its title.", { positional: true }),
    }),
    async run(options, invocation) {
        const project = await (0,_open_js__WEBPACK_IMPORTED_MODULE_5__/* .projectFor */ .J)(options, invocation);
        const subject = options.verb === "add" ? options.subject : options.subject.replace(/^#/, "");
        return show(project, await VERBS[options.verb](project, subject));
    },
});
function lookUp({ store }, id) {
    const { tickets, findings } = store.state;
    if (Object.hasOwn(tickets, id))
        return { ticket: tickets[id] };
    if (Object.hasOwn(findings, id))
        return { finding: findings[id] };
    throw (0,_hosts_tickets_js__WEBPACK_IMPORTED_MODULE_2__/* .noSuchTicket */ .nj)(id);
}
async function promote(project, id) {
    lookUp(project, id);
    if (await project.store.apply([{ type: "triage", fingerprint: id, from: UNFILED, to: "confirmed" }])) {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(`${id} already has a ticket; "aidev status" lists the inbox.`);
    }
    const ticket = await (0,_audit_filing_js__WEBPACK_IMPORTED_MODULE_0__/* .fileFinding */ .sb)(project, id, Number.POSITIVE_INFINITY);
    if (typeof ticket === "object")
        return ticket.id;
    throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(`${id} was not filed: its code has gone, or another run is filing it; see "aidev status".`);
}
async function dismiss(project, id) {
    const { ticket, finding } = lookUp(project, id);
    if (finding?.ticket)
        return dismiss(project, finding.ticket);
    if (ticket?.status === "done")
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(`Ticket ${id} is done; there is nothing to dismiss.`);
    if (ticket) {
        await project.hosts.tracker.ensureStatus(id, "dismissed");
        await project.store.apply([{ type: "close", ticket: id, status: "dismissed" }]);
        return id;
    }
    if (await project.store.apply([{ type: "triage", fingerprint: id, from: UNFILED, to: "dismissed" }])) {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(`A run is filing ${id}; dismiss its ticket in a moment.`);
    }
    return id;
}
async function retry(project, id) {
    if (!lookUp(project, id).ticket)
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(`${id} is a finding, not a ticket; use "aidev ticket promote ${id}".`);
    if (await project.store.apply([{ type: "retry", ticket: id }])) {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(`Ticket ${id} is being worked on or has an open PR; wait, or close the PR and run "aidev sync".`);
    }
    await project.hosts.tracker.ensureStatus(id, "queued");
    return id;
}
async function show(project, id) {
    const { store, hosts } = project;
    const { ticket, finding } = lookUp(project, id);
    const { title, status } = ticket ?? finding ?? {};
    const fingerprint = ticket ? ticket.fingerprint : id;
    const dossier = fingerprint ? await _state_side_files_js__WEBPACK_IMPORTED_MODULE_4__/* .findingFile */ .i8.read(store, fingerprint) : undefined;
    const vouching = dossier ? undefined : await hosts.tracker.vouch(id);
    const body = dossier
        ? (0,_report_finding_js__WEBPACK_IMPORTED_MODULE_9__/* .findingBody */ .k)(dossier)
        : (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_10__/* .prose */ .CS)(vouching?.trusted ? vouching.brief.body : (vouching?.reason ?? ""));
    const comments = ticket ? await hosts.tracker.listComments(id) : [];
    const outcome = ticket?.pullRequest && (await _state_side_files_js__WEBPACK_IMPORTED_MODULE_4__/* .outcomeFile */ .BI.read(store, id));
    const pullRequestBody = outcome?.kind === "pull-request" ? outcome.body : undefined;
    return {
        exitCode: 0,
        json: { id, ...(ticket ?? finding), body, comments, pullRequestBody },
        report: (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_10__/* .document */ .Al)(`## ${id}: ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_10__/* .prose */ .CS)(title ?? "")}`, `Status: **${status}**${ticket ? `. Attempts: ${ticket.attempts}. Cost: ${(0,_report_spend_js__WEBPACK_IMPORTED_MODULE_11__/* .describeSpend */ .EJ)(ticket.spend)}` : ""}.`, body, ...comments, pullRequestBody),
        outputs: {},
    };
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
/* harmony import */ var _domain_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9304);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34902);
/* harmony import */ var _state_ticket_transitions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41009);
/* harmony import */ var _system_digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27218);





/** Someone cared enough to ask, so a person's ticket goes ahead of the audit's ordinary findings. */
const REQUESTED_PRIORITY = "P1";
const MAX_TITLE_LENGTH = 100;
const MAX_TASK_LENGTH = 60_000;
/** The tickets to work on, best first. A person's ticket whose label was taken off is not among them. */
function queueOf({ store }, requested) {
    const requestedIds = new Set(requested.map((ticket) => ticket.id));
    const rank = (record) => (record.saved ? -1 : _domain_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .PRIORITIES */ .B.indexOf(record.priority));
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
    await hosts.tracker.ensureComment(id, "trust", (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_4__/* .prose */ .CS)(vouching.reason));
    return undefined;
}
/** Queues those of the tickets that are new and vouched for, and gives their ids. */
async function takeIn(project, tickets) {
    const events = [];
    for (const { id, url } of tickets.filter((ticket) => !project.store.state.tickets[ticket.id])) {
        const brief = await vouchedBrief(project, id);
        if (brief)
            events.push({ type: "enqueue", ticket: id, details: { title: brief.title, url, priority: REQUESTED_PRIORITY } });
    }
    if (events.length > 0)
        await project.store.apply(events);
    return events.map((event) => event.ticket);
}
/** Files a ticket in the name of whoever runs aidev, and queues it. The same text always gives the same ticket. */
async function addTicket(project, text) {
    if (text.length > MAX_TASK_LENGTH)
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`A ticket may hold ${MAX_TASK_LENGTH} characters; shorten it.`);
    const whole = text.replaceAll("\r\n", "\n").trim();
    const [firstLine = "", ...rest] = whole.split("\n");
    const [title, body] = firstLine.length <= MAX_TITLE_LENGTH
        ? [firstLine, rest.join("\n").trim()]
        : [`${firstLine.slice(0, MAX_TITLE_LENGTH).replace(/\s+\S*$/, "")}…`, whole];
    // The state must exist first: tickets without it mean that it was lost.
    await project.store.apply([]);
    const labels = [project.config.label];
    const ticket = await project.hosts.tracker.ensureTicket({ key: `task-${(0,_system_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .b)(whole)}`, title, body, labels });
    await takeIn(project, [ticket]);
    return ticket;
}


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

/***/ 28586:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ findingBody)
/* harmony export */ });
/* harmony import */ var _checks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3702);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34902);


/** The body of a finding's ticket. */
function findingBody({ finding, reproduction, doubt, noticedIn }) {
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .document */ .Al)(`${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(`${finding.file}:${finding.line}`)} · severity **${finding.severity}** · priority **${finding.priority}**`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .codeBlock */ .DV)(finding.quote), "### Failure scenario", (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(finding.scenario), "### Reproduction", reproduction
        ? (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .document */ .Al)("aidev saw this test fail twice. It travels with the ticket.", (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .bullets */ .e5)((reproduction.red.tests.length > 0 ? reproduction.red.tests : reproduction.red.testFiles).map(_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)), (0,_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .foldedRun */ .Mn)("The failing run", reproduction.red.run))
        : (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .document */ .Al)("No test has reproduced it.", doubt && (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(doubt)), noticedIn && `Noticed during the work on ticket #${noticedIn}.`);
}


/***/ }),

/***/ 67961:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BI: () => (/* binding */ outcomeFile),
/* harmony export */   _i: () => (/* binding */ candidateFile),
/* harmony export */   i8: () => (/* binding */ findingFile),
/* harmony export */   iJ: () => (/* binding */ resultCache)
/* harmony export */ });
/* unused harmony export SideFile */
/** A kind of JSON file beside the state, one for each id. */
class SideFile {
    nameOf;
    constructor(nameOf) {
        this.nameOf = nameOf;
    }
    async read(store, id) {
        const text = await store.read(this.nameOf(id));
        return text === undefined ? undefined : JSON.parse(text);
    }
    /** For `StateStore.apply`. */
    write(id, value) {
        return { [this.nameOf(id)]: `${JSON.stringify(value, null, 1)}\n` };
    }
}
const findingFile = new SideFile((fingerprint) => `findings/${fingerprint}.json`);
const candidateFile = new SideFile((ticket) => `tickets/${ticket}/candidate.json`);
const outcomeFile = new SideFile((ticket) => `tickets/${ticket}/outcome.json`);
/** Sixteen slots, chosen by the key's first digit, so old results give way with no pruning. */
const resultFile = new SideFile((key) => `results/${key[0]}.json`);
function resultCache(store) {
    return {
        async get(key) {
            const slot = await resultFile.read(store, key);
            return slot?.key === key ? slot.value : undefined;
        },
        async set(key, value) {
            await store.apply([], resultFile.write(key, { key, value }));
        },
    };
}


/***/ }),

/***/ 65771:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ assetPath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);


// This module runs from src/system/, build/system/ or a chunk in dist/.
const parent = node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(import.meta.dirname);
const packageRoot = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(parent, "package.json")) ? parent : node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(parent);
/** The path of a file that ships with aidev, such as a role or a grammar. */
function assetPath(...segments) {
    return node_path__WEBPACK_IMPORTED_MODULE_1__.join(packageRoot, ...segments);
}


/***/ }),

/***/ 27218:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ digest)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

/** Twelve hex digits that stand for the values. */
function digest(...values) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(JSON.stringify(values)).digest("hex").slice(0, 12);
}


/***/ })

};
