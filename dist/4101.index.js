export const id = 4101;
export const ids = [4101];
export const modules = {

/***/ 21916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = exports.kp = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
exports.kp = closest;


/***/ }),

/***/ 44101:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCli: () => (/* binding */ runCli)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./build/commands/catalog.js
var catalog = __webpack_require__(94576);
// EXTERNAL MODULE: ./build/domain/errors.js
var errors = __webpack_require__(56046);
// EXTERNAL MODULE: ./build/report/terminal.js
var terminal = __webpack_require__(63299);
// EXTERNAL MODULE: ./build/system/assets.js
var assets = __webpack_require__(65771);
// EXTERNAL MODULE: ./build/app/console.js
var console = __webpack_require__(96449);
// EXTERNAL MODULE: ./build/app/failure.js
var app_failure = __webpack_require__(60574);
// EXTERNAL MODULE: ./build/app/inputs.js
var inputs = __webpack_require__(91563);
;// CONCATENATED MODULE: ./build/app/help.js


/** How the CLI takes an input; undefined for one that only an action has. */
function cliForm(input) {
    if (input.secret)
        return input.env && `$${input.env}`;
    const value = input.choices?.join("|") ?? input.name.toUpperCase().replace(/.*-/, "");
    if (!input.positional)
        return input.type === "boolean" ? `--${input.name}` : `--${input.name} ${value}`;
    const argument = input.type === "array" ? `${value}...` : value;
    return input.required ? argument : `[${argument}]`;
}
function usage(name, command) {
    const positionals = (0,inputs/* inputsOf */.V)(command).filter((input) => input.positional);
    return ["aidev", name, "[options]", ...positionals.map(cliForm)].join(" ");
}
function columns(rows) {
    const width = Math.max(...rows.map(([left]) => left.length));
    return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join("\n");
}
function commandHelp(name, command) {
    const rows = (0,inputs/* inputsOf */.V)(command).flatMap((input) => {
        const form = cliForm(input);
        const fallback = input.env && !input.secret ? ` Default: $${input.env}.` : "";
        return form ? [[form, input.description + fallback]] : [];
    });
    rows.push(["--json", "Print the result as one JSON value."]);
    return `Usage: ${usage(name, command)}\n\n${command.summary}\n\n${columns(rows)}\n`;
}
async function generalHelp() {
    const rows = (await (0,catalog/* loadAllCommands */.m)()).map(([name, command]) => [name, command.summary]);
    return `Usage: aidev COMMAND [options]\n\n${columns(rows)}\n\nRun "aidev COMMAND --help" for its options.\n`;
}

;// CONCATENATED MODULE: ./build/app/cli.js











async function runCli(argv) {
    // A reader that has had enough, such as `head`, is no failure of ours.
    process.stdout.on("error", () => { });
    try {
        return await dispatch(argv);
    }
    catch (error) {
        const failure = (0,app_failure/* describeFailure */.I)(error);
        console/* consoleLog */.a.info(`aidev: ${failure}`);
        if (argv.includes("--json"))
            printJson({ error: failure });
        return 2;
    }
}
async function dispatch([name, ...args]) {
    if (name === "help" && args[0] && catalog/* CATALOG */.W.has(args[0]))
        return dispatch([args[0], "--help"]);
    if (name === undefined || name === "help" || name === "--help" || name === "-h")
        return print(await generalHelp());
    if (name === "--version")
        return print(`${JSON.parse(await (0,promises_.readFile)((0,assets/* assetPath */.Q)("package.json"), "utf8")).version}\n`);
    if (name.startsWith("-"))
        throw new errors/* SetupError */.w3(`Put the command before ${name}; "aidev --help" lists the commands.`);
    const load = catalog/* CATALOG */.W.get(name);
    if (!load)
        throw new errors/* SetupError */.w3(`There is no command "${name}"; the nearest is "${(0,mod/* closest */.kp)(name, [...catalog/* CATALOG */.W.keys()])}".`);
    const { command } = await load();
    const { values, positionals } = parseArguments(name, command, args);
    if (values.help)
        return print(commandHelp(name, command));
    const take = (input) => {
        if (!input.positional)
            return values[input.name];
        return input.type === "array" ? positionals.splice(0) : positionals.shift();
    };
    const options = (0,inputs/* parseOptions */.A)(command, take, process.env);
    if (positionals.length > 0)
        throw new errors/* SetupError */.w3(`Unexpected argument "${positionals[0]}"; see "aidev ${name} --help".`);
    const result = await command.run(options, { cwd: process.cwd(), env: process.env, log: console/* consoleLog */.a });
    if (values.json)
        printJson({ ...result.json, error: result.error });
    else if (result.report)
        print(`${(0,console/* inert */.t)((0,terminal/* toTerminal */.y)(result.report))}\n`);
    if (result.error)
        console/* consoleLog */.a.info(`aidev: ${result.error}`);
    return result.exitCode;
}
function parseArguments(name, command, args) {
    const flags = (0,inputs/* inputsOf */.V)(command)
        .filter((input) => !input.secret && !input.positional)
        .map((input) => [input.name, { type: input.type === "boolean" ? "boolean" : "string" }]);
    try {
        const options = { ...Object.fromEntries(flags), json: { type: "boolean" }, help: { type: "boolean", short: "h" } };
        const { tokens, ...parsed } = (0,external_node_util_.parseArgs)({ args, options, allowPositionals: true, tokens: true });
        const valued = tokens.flatMap((token) => (token.kind === "option" && token.value !== undefined ? token.name : []));
        const repeated = valued.find((flag, index) => valued.indexOf(flag) !== index);
        if (repeated)
            throw new Error(`Give --${repeated} only once`);
        return parsed;
    }
    catch (error) {
        throw new errors/* SetupError */.w3(`${(0,errors/* messageOf */.bD)(error).split(/\.\s/)[0]}; see "aidev ${name} --help".`);
    }
}
function print(text) {
    process.stdout.write(text);
    return 0;
}
function printJson(value) {
    // The same value to a JSON reader, and no command to a workflow runner.
    print(`${JSON.stringify(value, null, 2).replaceAll("##[", "##\\u005b")}\n`);
}


/***/ }),

/***/ 96449:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ consoleLog),
/* harmony export */   t: () => (/* binding */ inert)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);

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

/***/ 60574:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ describeFailure)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56046);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34902);


/** A user's mistake is one line. Anything else is a fault of aidev's, and keeps its stack. */
function describeFailure(error) {
    if (error instanceof _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3)
        return (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(error.message);
    return `Unexpected failure; please report it. ${error instanceof Error ? error.stack : error}`;
}


/***/ }),

/***/ 91563:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ parseOptions),
/* harmony export */   V: () => (/* binding */ inputsOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98439);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56046);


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

/***/ 94576:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ CATALOG),
/* harmony export */   m: () => (/* binding */ loadAllCommands)
/* harmony export */ });
/** Each command is a chunk of its own, so that none pays for another's start-up. */
const CATALOG = new Map(Object.entries({
    run: () => Promise.all(/* import() */[__webpack_require__.e(2503), __webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(3292), __webpack_require__.e(9276), __webpack_require__.e(3775), __webpack_require__.e(1480), __webpack_require__.e(4214), __webpack_require__.e(8463), __webpack_require__.e(4497), __webpack_require__.e(9703), __webpack_require__.e(3586), __webpack_require__.e(708), __webpack_require__.e(4192), __webpack_require__.e(9171), __webpack_require__.e(8428), __webpack_require__.e(8051), __webpack_require__.e(6976), __webpack_require__.e(8890)]).then(__webpack_require__.bind(__webpack_require__, 8890)),
    bootstrap: () => Promise.all(/* import() */[__webpack_require__.e(2503), __webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(3292), __webpack_require__.e(9276), __webpack_require__.e(3775), __webpack_require__.e(1480), __webpack_require__.e(4214), __webpack_require__.e(8463), __webpack_require__.e(4497), __webpack_require__.e(9703), __webpack_require__.e(3586), __webpack_require__.e(708), __webpack_require__.e(45)]).then(__webpack_require__.bind(__webpack_require__, 70045)),
    audit: () => Promise.all(/* import() */[__webpack_require__.e(2503), __webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(3292), __webpack_require__.e(9276), __webpack_require__.e(3775), __webpack_require__.e(1480), __webpack_require__.e(4214), __webpack_require__.e(8463), __webpack_require__.e(4497), __webpack_require__.e(9703), __webpack_require__.e(3586), __webpack_require__.e(708), __webpack_require__.e(9171), __webpack_require__.e(8051)]).then(__webpack_require__.bind(__webpack_require__, 98051)),
    resolve: () => Promise.all(/* import() */[__webpack_require__.e(2503), __webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(3292), __webpack_require__.e(9276), __webpack_require__.e(3775), __webpack_require__.e(1480), __webpack_require__.e(4214), __webpack_require__.e(8463), __webpack_require__.e(4497), __webpack_require__.e(9703), __webpack_require__.e(3586), __webpack_require__.e(708), __webpack_require__.e(4192), __webpack_require__.e(9171), __webpack_require__.e(8428), __webpack_require__.e(9872)]).then(__webpack_require__.bind(__webpack_require__, 59872)),
    revise: () => Promise.all(/* import() */[__webpack_require__.e(2503), __webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(3292), __webpack_require__.e(9276), __webpack_require__.e(3775), __webpack_require__.e(1480), __webpack_require__.e(4214), __webpack_require__.e(8463), __webpack_require__.e(4497), __webpack_require__.e(9703), __webpack_require__.e(3586), __webpack_require__.e(708), __webpack_require__.e(4192), __webpack_require__.e(9171), __webpack_require__.e(8428), __webpack_require__.e(724)]).then(__webpack_require__.bind(__webpack_require__, 60724)),
    learn: () => Promise.all(/* import() */[__webpack_require__.e(2503), __webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(3292), __webpack_require__.e(9276), __webpack_require__.e(3775), __webpack_require__.e(1480), __webpack_require__.e(4214), __webpack_require__.e(8463), __webpack_require__.e(4497), __webpack_require__.e(9703), __webpack_require__.e(3586), __webpack_require__.e(708), __webpack_require__.e(6976), __webpack_require__.e(5317)]).then(__webpack_require__.bind(__webpack_require__, 56976)),
    sync: () => Promise.all(/* import() */[__webpack_require__.e(2503), __webpack_require__.e(8815), __webpack_require__.e(9276), __webpack_require__.e(3775), __webpack_require__.e(1480), __webpack_require__.e(9860)]).then(__webpack_require__.bind(__webpack_require__, 99860)),
    "validation-gate": () => Promise.all(/* import() */[__webpack_require__.e(2503), __webpack_require__.e(9276), __webpack_require__.e(2266)]).then(__webpack_require__.bind(__webpack_require__, 32266)),
    "contract-check": () => Promise.all(/* import() */[__webpack_require__.e(2503), __webpack_require__.e(4192), __webpack_require__.e(6091)]).then(__webpack_require__.bind(__webpack_require__, 45776)),
    context: () => Promise.all(/* import() */[__webpack_require__.e(2503), __webpack_require__.e(9703), __webpack_require__.e(5632)]).then(__webpack_require__.bind(__webpack_require__, 58550)),
    status: () => Promise.all(/* import() */[__webpack_require__.e(2503), __webpack_require__.e(8815), __webpack_require__.e(9276), __webpack_require__.e(3775), __webpack_require__.e(9897)]).then(__webpack_require__.bind(__webpack_require__, 9897)),
    ticket: () => Promise.all(/* import() */[__webpack_require__.e(2503), __webpack_require__.e(8815), __webpack_require__.e(9276), __webpack_require__.e(3775), __webpack_require__.e(1480), __webpack_require__.e(6319)]).then(__webpack_require__.bind(__webpack_require__, 96319)),
    demo: () => Promise.all(/* import() */[__webpack_require__.e(2503), __webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(3292), __webpack_require__.e(9276), __webpack_require__.e(3775), __webpack_require__.e(1480), __webpack_require__.e(4214), __webpack_require__.e(8463), __webpack_require__.e(4497), __webpack_require__.e(9703), __webpack_require__.e(3586), __webpack_require__.e(708), __webpack_require__.e(4192), __webpack_require__.e(9171), __webpack_require__.e(8428), __webpack_require__.e(8051), __webpack_require__.e(4908)]).then(__webpack_require__.bind(__webpack_require__, 64908)),
}));
function loadAllCommands() {
    return Promise.all([...CATALOG].map(async ([name, load]) => [name, (await load()).command]));
}


/***/ }),

/***/ 34902:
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
/* harmony export */   ml: () => (/* binding */ shorten),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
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

/***/ 63299:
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


/***/ })

};
