export const id = 304;
export const ids = [304];
export const modules = {

/***/ 8304:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runAction: () => (/* binding */ runAction)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6421);
/* harmony import */ var _commands_catalog_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4576);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4902);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3299);
/* harmony import */ var _console_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6449);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(574);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1563);







/** A step's summary may hold 1 MiB, and a character takes up to three bytes. */
const MAX_SUMMARY_LENGTH = 300_000;
const actionLog = {
    info: (line) => _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .info */ .pq((0,_console_js__WEBPACK_IMPORTED_MODULE_2__/* .inert */ .t)(line)),
    warn: (line) => _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e((0,_console_js__WEBPACK_IMPORTED_MODULE_2__/* .inert */ .t)(line)),
};
async function runAction(name) {
    const result = await execute(name).catch((error) => {
        const failure = (0,_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .describeFailure */ .I)(error);
        return {
            exitCode: 2,
            error: failure,
            json: {},
            outputs: {},
            report: `## aidev could not run\n\n${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(failure)}`,
        };
    });
    for (const { severity, file, line, rule, message } of result.annotations ?? []) {
        const annotate = severity === "error" ? _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3 : _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .warning */ .$e;
        annotate((0,_console_js__WEBPACK_IMPORTED_MODULE_2__/* .inert */ .t)(message), { file, startLine: line, title: `aidev: ${rule}` });
    }
    for (const [output, value] of Object.entries(result.outputs))
        _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setOutput */ .uH(output, value);
    if (result.report) {
        actionLog.info((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_6__/* .toTerminal */ .y)(result.report));
        if (process.env.GITHUB_STEP_SUMMARY)
            await _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .summary */ .z.addRaw((0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .shorten */ .ml)(result.report, MAX_SUMMARY_LENGTH), true).write();
    }
    if (result.error)
        _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3((0,_console_js__WEBPACK_IMPORTED_MODULE_2__/* .inert */ .t)(result.error));
    return result.exitCode;
}
async function execute(name) {
    const load = _commands_catalog_js__WEBPACK_IMPORTED_MODULE_1__/* .CATALOG */ .W.get(name);
    if (!load)
        throw new Error(`There is no action ${name}.`);
    const { command } = await load();
    const options = (0,_inputs_js__WEBPACK_IMPORTED_MODULE_4__/* .parseOptions */ .A)(command, readInput, process.env);
    return command.run(options, { cwd: process.env.GITHUB_WORKSPACE ?? process.cwd(), env: process.env, log: actionLog });
}
function readInput(input) {
    const value = _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4(input.name);
    if (value === "")
        return undefined;
    if (input.secret)
        _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setSecret */ .Pq(value);
    if (input.type === "array")
        return _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getMultilineInput */ .q3(input.name);
    return input.type === "boolean" && /^(true|false)$/i.test(value) ? value.toLowerCase() === "true" : value;
}


/***/ }),

/***/ 6449:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ consoleLog),
/* harmony export */   t: () => (/* binding */ inert)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);

/**
 * Keeps untrusted text from steering a terminal or a workflow runner, which obeys `::` at the start of a line and `##[`
 * anywhere in it.
 */
function inert(text) {
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text)
        .replace(/[^\P{Cc}\n\t]/gu, "")
        .replace(/^(\s*):(?=:)/gm, "$1: ")
        .replaceAll("##[", "## [");
}
const consoleLog = {
    info: (line) => process.stderr.write(`${inert(line)}\n`),
    warn: (line) => process.stderr.write(`warning: ${inert(line)}\n`),
};


/***/ }),

/***/ 574:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ describeFailure)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6046);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4902);


/** A user's mistake is one line. Anything else is a fault of aidev's, and keeps its stack. */
function describeFailure(error) {
    if (error instanceof _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3)
        return (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(error.message);
    return `Unexpected failure; please report it. ${error instanceof Error ? error.stack : error}`;
}


/***/ }),

/***/ 1563:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ parseOptions),
/* harmony export */   V: () => (/* binding */ inputsOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8439);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6046);


function inputsOf(command) {
    const { properties = {}, required = [] } = zod__WEBPACK_IMPORTED_MODULE_1__/* .toJSONSchema */ .bl(command.options, { io: "input" });
    return Object.entries(properties).map(([name, schema]) => ({
        ...schema,
        name,
        type: schema.type === "boolean" || schema.type === "array" ? schema.type : "string",
        required: required.includes(name),
        choices: schema.enum?.map(String),
    }));
}
/** Checks the given values, after filling those that are unset or empty from the environment. */
function parseOptions(command, given, env) {
    const inputs = inputsOf(command);
    const values = inputs.map((input) => [input.name, given(input) ?? ((input.env && env[input.env]) || undefined)]);
    const result = command.options.safeParse(Object.fromEntries(values));
    if (result.success)
        return result.data;
    const [issue] = result.error.issues;
    const input = inputs.find(({ name }) => name === issue?.path[0]);
    throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`${input?.name}: ${issue?.message}. ${input?.description}`);
}


/***/ }),

/***/ 4576:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ CATALOG),
/* harmony export */   m: () => (/* binding */ loadAllCommands)
/* harmony export */ });
/** Each command is a chunk of its own, so that none pays for another's start-up. */
const CATALOG = new Map(Object.entries({
    run: () => Promise.all(/* import() */[__webpack_require__.e(104), __webpack_require__.e(815), __webpack_require__.e(292), __webpack_require__.e(215), __webpack_require__.e(241), __webpack_require__.e(837), __webpack_require__.e(716), __webpack_require__.e(485), __webpack_require__.e(460), __webpack_require__.e(497), __webpack_require__.e(586), __webpack_require__.e(538), __webpack_require__.e(779), __webpack_require__.e(479), __webpack_require__.e(736), __webpack_require__.e(890)]).then(__webpack_require__.bind(__webpack_require__, 8890)),
    audit: () => Promise.all(/* import() */[__webpack_require__.e(104), __webpack_require__.e(815), __webpack_require__.e(292), __webpack_require__.e(215), __webpack_require__.e(241), __webpack_require__.e(837), __webpack_require__.e(716), __webpack_require__.e(485), __webpack_require__.e(460), __webpack_require__.e(497), __webpack_require__.e(586), __webpack_require__.e(779), __webpack_require__.e(736)]).then(__webpack_require__.bind(__webpack_require__, 8736)),
    resolve: () => Promise.all(/* import() */[__webpack_require__.e(104), __webpack_require__.e(815), __webpack_require__.e(292), __webpack_require__.e(215), __webpack_require__.e(241), __webpack_require__.e(837), __webpack_require__.e(716), __webpack_require__.e(485), __webpack_require__.e(460), __webpack_require__.e(497), __webpack_require__.e(586), __webpack_require__.e(538), __webpack_require__.e(779), __webpack_require__.e(479)]).then(__webpack_require__.bind(__webpack_require__, 9479)),
    sync: () => Promise.all(/* import() */[__webpack_require__.e(104), __webpack_require__.e(241), __webpack_require__.e(837), __webpack_require__.e(997)]).then(__webpack_require__.bind(__webpack_require__, 9860)),
    "validation-gate": () => Promise.all(/* import() */[__webpack_require__.e(104), __webpack_require__.e(215), __webpack_require__.e(241), __webpack_require__.e(485), __webpack_require__.e(460), __webpack_require__.e(154)]).then(__webpack_require__.bind(__webpack_require__, 8154)),
    "contract-check": () => Promise.all(/* import() */[__webpack_require__.e(104), __webpack_require__.e(485), __webpack_require__.e(538), __webpack_require__.e(869)]).then(__webpack_require__.bind(__webpack_require__, 5776)),
    status: () => Promise.all(/* import() */[__webpack_require__.e(104), __webpack_require__.e(241), __webpack_require__.e(837), __webpack_require__.e(74)]).then(__webpack_require__.bind(__webpack_require__, 9897)),
    ticket: () => Promise.all(/* import() */[__webpack_require__.e(104), __webpack_require__.e(241), __webpack_require__.e(837), __webpack_require__.e(80)]).then(__webpack_require__.bind(__webpack_require__, 6319)),
    demo: () => Promise.all(/* import() */[__webpack_require__.e(104), __webpack_require__.e(815), __webpack_require__.e(292), __webpack_require__.e(215), __webpack_require__.e(241), __webpack_require__.e(837), __webpack_require__.e(716), __webpack_require__.e(485), __webpack_require__.e(460), __webpack_require__.e(497), __webpack_require__.e(586), __webpack_require__.e(538), __webpack_require__.e(779), __webpack_require__.e(479), __webpack_require__.e(736), __webpack_require__.e(908)]).then(__webpack_require__.bind(__webpack_require__, 4908)),
}));
function loadAllCommands() {
    return Promise.all([...CATALOG].map(async ([name, load]) => [name, (await load()).command]));
}


/***/ }),

/***/ 6046:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   eG: () => (/* binding */ EnvironmentError),
/* harmony export */   mZ: () => (/* binding */ ProviderError),
/* harmony export */   w3: () => (/* binding */ SetupError)
/* harmony export */ });
/** aidev cannot run as it is set up. The message is one line that names the cause and the remedy; the exit code is 2. */
class SetupError extends Error {
}
/** The repository's tools or the sandbox are broken, so no change could be judged. It never costs a ticket an attempt. */
class EnvironmentError extends SetupError {
    output;
    constructor(message, 
    /** What the failing command printed. */
    output = "") {
        super(message);
        this.output = output;
    }
}
/** The model's provider failed or refused the request for a reason that no prompt can mend. */
class ProviderError extends SetupError {
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}


/***/ }),

/***/ 4902:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Al: () => (/* binding */ document),
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   D4: () => (/* binding */ plainTitle),
/* harmony export */   DV: () => (/* binding */ codeBlock),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   ml: () => (/* binding */ shorten)
/* harmony export */ });
/* unused harmony export table */
// Text from users, models and commands goes through one of these before it reaches a Markdown document.
/** Breaks a pattern that GitHub would act on, and shows as nothing. */
const JOINER = "\u2060";
const MENTION_OR_REFERENCE = /@(?=\w)|#(?=\d)|GH-(?=\d)/gi;
/**
 * Renders as the same words: no markup, link, image, mention or issue reference, and so no closing keyword. What the
 * writer put between single backticks on one line stays code.
 */
function prose(text) {
    return text
        .trim()
        .split(/\r\n?|\n/)
        .map(proseLine)
        .join("\n");
}
function proseLine(line) {
    return line
        .trim()
        .split(/(?<!`)`([^`]+)`(?!`)/)
        .map((part, index) => (index % 2 === 1 ? code(part) : escapeInline(part)))
        .join("")
        .replace(/^[#+=:-]/, "\\$&")
        .replace(/^(\d+)([.)])/, "$1\\$2");
}
function escapeInline(text) {
    return text
        .replace(/[\\`*_[\]<>|~$&]/g, "\\$&")
        .replace(/:(?=\/\/)|www(?=\.)/gi, `$&${JOINER}`)
        .replace(MENTION_OR_REFERENCE, `$&${JOINER}`);
}
function oneLine(text) {
    return text.replace(/\s+/g, " ").trim();
}
/** For titles and commit messages, where Markdown is not read but mentions and closing keywords are. */
function plainTitle(text) {
    return oneLine(text)
        .replace(MENTION_OR_REFERENCE, `$&${JOINER}`)
        .replace(/:(?=\/\/)/g, `:${JOINER}`);
}
function fenceFor(text, shortest) {
    const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
    return "`".repeat(Math.max(shortest, longest + 1));
}
function code(text) {
    const content = text.replace(/[\r\n]+/g, " ");
    const fence = fenceFor(content, 1);
    const padding = fence.length > 1 ? " " : "";
    return `${fence}${padding}${content}${padding}${fence}`;
}
function codeBlock(text, language = "text") {
    const fence = fenceFor(text, 3);
    return `${fence}${language}\n${text.trimEnd()}\n${fence}`;
}
/** `summary` is aidev's own text; `body` is Markdown. */
function folded(summary, body) {
    return `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}
/** Cells are Markdown. */
function table(header, rows) {
    const row = (cells) => `| ${cells.map((cell) => oneLine(cell).replace(/\\?\|/g, "\\|")).join(" | ")} |`;
    return [row(header), row(header.map(() => "---")), ...rows.map(row)].join("\n");
}
function bullets(items) {
    return items.map((item) => `- ${oneLine(item)}`).join("\n");
}
/** Joins blocks, leaving out the empty ones. */
function document(...blocks) {
    return blocks.filter(Boolean).join("\n\n");
}
/** Keeps the start and the end, where commands put what matters. */
function shorten(text, maxLength) {
    if (text.length <= maxLength)
        return text;
    const half = Math.floor(maxLength / 2);
    return `${text.slice(0, half)}\n[… ${text.length - 2 * half} characters left out …]\n${text.slice(-half)}`;
}
function plural(count, noun) {
    return `${count} ${noun}${count === 1 ? "" : "s"}`;
}


/***/ }),

/***/ 3299:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ toTerminal)
/* harmony export */ });
/** Turns aidev's own Markdown into plain text, so that each report is written once. */
function toTerminal(markdown) {
    let fence;
    const lines = markdown.split("\n").flatMap((line) => {
        if (line === fence) {
            fence = undefined;
            return [];
        }
        if (fence)
            return [`    ${line}`];
        fence = /^(`{3,})\w*$/.exec(line)?.[1];
        return fence || line === "</details>" || /^\|( --- \|)+$/.test(line) ? [] : [plainLine(line)];
    });
    return lines
        .join("\n")
        .replace(/\n{3,}/g, "\n\n")
        .trimEnd();
}
const INLINE = /\\(.)|(`+) ?(.+?) ?\2(?!`)|\[([^\]]*)\]\((\S+)\)|\*\*|\u2060/g;
function plainLine(line) {
    return line
        .replace(/^<details><summary>(.*)<\/summary>$/, "$1:")
        .replace(/^#+ /, "")
        .replace(INLINE, (_, escaped, _fence, code, label, url) => escaped ?? code ?? (url ? `${label} (${url})` : ""));
}


/***/ })

};
