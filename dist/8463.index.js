export const id = 8463;
export const ids = [8463];
export const modules = {

/***/ 54896:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H0: () => (/* binding */ dataFormatOf),
/* harmony export */   _0: () => (/* binding */ parseData),
/* harmony export */   pi: () => (/* binding */ isMapping)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56046);

/** JSON files whose readers accept comments and trailing commas. */
const JSONC = [
    /\.(jsonc|code-workspace|code-snippets)$/,
    /(^|\/)([jt]sconfig([.-][^/]*)?|[^/]*\.tsconfig|appsettings(\.[^/]*)?|launchsettings|global|omnisharp)\.json$/,
    /(^|\/)\.?(eslintrc|babelrc|swcrc|jshintrc|oxlintrc|mocharc|markdownlint|devcontainer|cspell)(\.[^/]*)?\.json$/,
    /(^|\/)(deno|turbo|nx|rush|tslint|typedoc|tsdoc|api-extractor|renovate|pyrightconfig|language-configuration)\.json$/,
    /(^|\/)\.(vscode|devcontainer|zed)\/.*\.json$/,
];
/** Far above what people write, far below what exhausts memory. */
const MAX_ALIAS_EXPANSIONS = 10_000;
function dataFormatOf(file) {
    const name = file.toLowerCase();
    if (JSONC.some((pattern) => pattern.test(name)))
        return "jsonc";
    if (name.endsWith(".json"))
        return "json";
    if (/\.ya?ml$/.test(name))
        return "yaml";
    return name.endsWith(".toml") ? "toml" : undefined;
}
async function parseData(format, text) {
    try {
        if (format === "yaml")
            return await parseYaml(text);
        return format === "toml" ? await parseToml(text) : await parseJson(text, format === "jsonc");
    }
    catch (error) {
        if (!(error instanceof RangeError))
            throw error;
        return { error: { line: 1, message: "nested too deeply to read" } };
    }
}
function isMapping(value) {
    return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);
}
async function parseJson(text, lenient) {
    const jsonc = await __webpack_require__.e(/* import() */ 9547).then(__webpack_require__.t.bind(__webpack_require__, 99547, 19));
    let value;
    try {
        value = JSON.parse(text);
    }
    catch {
        const errors = [];
        const options = { disallowComments: !lenient, allowTrailingComma: lenient, allowEmptyContent: lenient };
        value = jsonc.parse(text, errors, options);
        const [first] = errors;
        if (first) {
            const message = jsonc.printParseErrorCode(first.error).replace(/\B[A-Z]/g, " $&");
            return { error: { line: lineAt(text, first.offset), message: message.toLowerCase() } };
        }
    }
    let root;
    const lineOf = (path) => {
        root ??= jsonc.parseTree(text);
        for (let length = path.length; root && length >= 0; length--) {
            const node = jsonc.findNodeAtLocation(root, path.slice(0, length));
            if (node)
                return lineAt(text, (node.parent?.type === "property" ? node.parent : node).offset);
        }
        return 1;
    };
    return { documents: [{ value, lineOf }] };
}
async function parseYaml(text) {
    const yaml = await __webpack_require__.e(/* import() */ 8815).then(__webpack_require__.t.bind(__webpack_require__, 38815, 19));
    const lineCounter = new yaml.LineCounter();
    const documents = [];
    // Unknown tags, such as `!Ref`, are only warnings. The library's own check for repeated keys is quadratic.
    const options = { lineCounter, merge: true, prettyErrors: false, uniqueKeys: false, logLevel: "error" };
    for (const document of yaml.parseAllDocuments(text, options)) {
        const [first] = document.errors;
        const fault = first ? { offset: first.pos[0], message: first.message } : faultIn(yaml, document);
        if (fault)
            return { error: { line: lineCounter.linePos(fault.offset).line, message: fault.message } };
        const lineOf = (path) => yamlLine(yaml, document, lineCounter, path);
        try {
            documents.push({ value: document.toJS({ maxAliasCount: MAX_ALIAS_EXPANSIONS }), lineOf });
        }
        catch (error) {
            return { error: { line: lineOf([]), message: (0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error) } };
        }
    }
    return { documents };
}
function faultIn(yaml, document) {
    let fault;
    yaml.visit(document, {
        Alias(_, alias, ancestors) {
            if (!ancestors.some((node) => yaml.isCollection(node) && node.anchor === alias.source))
                return;
            fault ??= { offset: alias.range?.[0] ?? 0, message: `the alias *${alias.source} lies inside its own anchor` };
        },
        Map(_, map) {
            const seen = new Set();
            for (const { key } of map.items) {
                if (!yaml.isScalar(key) || key.source === "<<")
                    continue;
                if (seen.has(key.value))
                    fault ??= { offset: key.range?.[0] ?? 0, message: `the key ${key.source} is repeated` };
                seen.add(key.value);
            }
        },
    });
    return fault;
}
function yamlLine(yaml, document, lines, path) {
    let node = document.contents;
    let offset = document.contents?.range?.[0] ?? 0;
    for (const step of path) {
        const pair = yaml.isMap(node)
            ? node.items.find(({ key }) => yaml.isScalar(key) && String(key.value) === String(step))
            : undefined;
        node = yaml.isSeq(node) ? node.items[Number(step)] : pair?.value;
        const start = pair?.key ?? node;
        if (!yaml.isNode(start))
            break;
        offset = start.range?.[0] ?? offset;
    }
    return lines.linePos(offset).line;
}
async function parseToml(text) {
    const toml = await __webpack_require__.e(/* import() */ 3292).then(__webpack_require__.bind(__webpack_require__, 3292));
    try {
        const value = toml.parse(text, { integersAsBigInt: "asNeeded" });
        return { documents: [{ value, lineOf: (path) => tomlLine(text, path) }] };
    }
    catch (error) {
        if (!(error instanceof toml.TomlError))
            throw error;
        const [summary = ""] = error.message.split("\n");
        return { error: { line: error.line, message: summary.replace("Invalid TOML document: ", "") } };
    }
}
/** The parser keeps no positions, so this follows table headers and keys, and does not enter inline values. */
function tomlLine(text, path) {
    const lastIndex = new Map();
    let table = [];
    let best = { line: 1, depth: 0 };
    text.split("\n").forEach((row, index) => {
        const [, brackets, header, key] = /^\s*(?:(\[\[?)([^[\],]+)\]\]?\s*(?:#.*)?$|([^=#[]+)=)/.exec(row.trimEnd()) ?? [];
        const keys = (header ?? key)?.match(/"[^"]*"|'[^']*'|[\w-]+/g)?.map((name) => name.replace(/^["']|["']$/g, ""));
        if (!keys)
            return;
        if (header) {
            const steps = [];
            keys.forEach((name, position) => {
                steps.push(name);
                const id = JSON.stringify(steps);
                if (brackets === "[[" && position === keys.length - 1)
                    lastIndex.set(id, (lastIndex.get(id) ?? -1) + 1);
                const item = lastIndex.get(id);
                if (item !== undefined)
                    steps.push(item);
            });
            table = steps;
        }
        const steps = header ? table : [...table, ...keys];
        const depth = Math.min(steps.length, path.length);
        if (depth > best.depth && steps.slice(0, depth).every((step, at) => step === path[at])) {
            best = { line: index + 1, depth };
        }
    });
    return best.line;
}
function lineAt(text, offset) {
    return text.slice(0, offset).split("\n").length;
}


/***/ }),

/***/ 8463:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   judgeChange: () => (/* binding */ judgeChange)
/* harmony export */ });
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64600);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52033);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88467);



/** Applies every rule that is not off. A rule that throws fails the gate: it has not passed. */
async function judgeChange({ store, baseTree, tree, author, only, ...context }) {
    const change = await _change_js__WEBPACK_IMPORTED_MODULE_0__/* .Change */ .lY.between(store, baseTree, tree);
    const rules = _rules_js__WEBPACK_IMPORTED_MODULE_1__/* .RULES */ .y.filter(({ name }) => only?.includes(name) ?? true);
    const results = await Promise.allSettled(rules.map((rule) => applyRule(rule, { ...context, change }, author)));
    await change.dispose();
    const problems = results.flatMap((result) => {
        if (result.status === "rejected")
            throw result.reason;
        return result.value;
    });
    return { problems: problems.sort(byUrgencyAndPlace), skipped: change.skipped, changedFiles: change.files.length };
}
async function applyRule(rule, context, author) {
    const { level = defaultLevel(rule, author), except } = settingOf(rule, context.config);
    if (level === "off")
        return [];
    const isExcepted = await (0,_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .matcherOf */ .K)(except);
    const found = await rule.check(context);
    // One line may hold the same fault twice.
    return [...new Map(found.map((one) => [`${one.file}:${one.line}:${one.message}`, one])).values()]
        .filter((violation) => !isExcepted(violation.file))
        .map((violation) => ({ rule: rule.name, severity: level, ...violation }));
}
function settingOf(rule, config) {
    const setting = config.rules[rule.name];
    return typeof setting === "object" ? setting : { level: setting, except: [] };
}
function defaultLevel({ level }, author) {
    if (level !== "agents")
        return level;
    return author === "aidev" ? "error" : "warning";
}
function byUrgencyAndPlace(a, b) {
    const compare = (left, right) => Number(left > right) - Number(left < right);
    return compare(a.severity, b.severity) || compare(a.file, b.file) || a.line - b.line;
}


/***/ }),

/***/ 52033:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ matcherOf)
/* harmony export */ });
/** A test of paths against globs. A glob that names a folder covers all that is in it. */
async function matcherOf(globs) {
    if (globs.length === 0)
        return () => false;
    const { default: picomatch } = await __webpack_require__.e(/* import() */ 4006).then(__webpack_require__.t.bind(__webpack_require__, 14006, 19));
    const bare = globs.map((glob) => glob.replace(/^\.?\/|\/$/g, "") || "**");
    const matches = picomatch([...bare, ...bare.map((glob) => `${glob}/**`)], { dot: true });
    // A plain path may hold glob characters, as in `app/(shop)/[id]/page.tsx`.
    return (file) => bare.includes(file) || matches(file);
}


/***/ }),

/***/ 88467:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ RULES)
});

// EXTERNAL MODULE: ./build/code/languages.js
var languages = __webpack_require__(37267);
// EXTERNAL MODULE: ./build/code/paths.js
var paths = __webpack_require__(92712);
// EXTERNAL MODULE: ./build/code/toolchain/project.js
var toolchain_project = __webpack_require__(98353);
// EXTERNAL MODULE: ./build/gate/difference.js
var difference = __webpack_require__(18679);
// EXTERNAL MODULE: ./build/gate/rules/api/diagnostic.js
var diagnostic = __webpack_require__(59518);
;// CONCATENATED MODULE: ./build/gate/rules/api.js





/** In compiled languages the compiler does this job. */
const CHECKERS = [
    {
        languages: ["python"],
        open: async (context, project) => (await __webpack_require__.e(/* import() */ 5785).then(__webpack_require__.bind(__webpack_require__, 5785))).openPythonChecker(context, project),
    },
    {
        languages: ["typescript", "javascript"],
        open: async (context, project) => (await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(9547), __webpack_require__.e(4509)]).then(__webpack_require__.bind(__webpack_require__, 94509))).openScriptChecker(context, project),
    },
];
const REMEDIES = {
    member: "Read its definition and use a member that exists, or define this one.",
    export: "Import a name that the module has, or define this one there.",
    name: "Define or import it, or correct the name.",
    module: "Correct the import, add the module, or declare the package as a dependency.",
    arguments: "Read the signature and make the call match it.",
};
/** Test data and project templates are often broken on purpose. */
const SAMPLE_FOLDER = /(^|\/)(_*fixtures?_*|test[_-]?data|[^/]*\{\{[^/]*)\//i;
function isJudged(file) {
    return !(0,paths/* isGeneratedPath */.$n)(file) && !SAMPLE_FOLDER.test(file);
}
const apiRule = {
    name: "api",
    level: "error",
    async check(context) {
        const { change } = context;
        const touched = change.files.flatMap(difference/* pathsOf */.wG).filter(isJudged);
        const changedLanguages = new Set(touched.map((file) => (0,languages/* languageOf */.e)(file)?.name));
        const entries = CHECKERS.filter(({ languages }) => languages.some((name) => changedLanguages.has(name)));
        if (entries.length === 0)
            return [];
        const project = await toolchain_project.Project.open(change.store, change.tree);
        const violations = [];
        for (const entry of entries) {
            for (const { kind, file, line, message } of await introduced(await entry.open(context, project), context)) {
                const cause = touched.includes(file) ? "" : " The change broke this file from elsewhere.";
                violations.push({ file, line, message: `${message.replace(/(?<![.?])$/, ".")}${cause} ${REMEDIES[kind]}` });
            }
        }
        return violations;
    },
};
async function introduced(checker, { change }) {
    const after = await checker.diagnose(change.tree);
    const suspects = await checker.withoutKnownModules(after.filter(({ file }) => isJudged(file)));
    if (suspects.length === 0)
        return [];
    const before = await checker.diagnose(change.baseTree);
    return checker.withoutBlindSpots((0,diagnostic/* newDiagnostics */.Nt)(change, suspects, before), { before, after });
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/code/data-files.js
var data_files = __webpack_require__(54896);
// EXTERNAL MODULE: ./build/gate/rules/structure/configs.js
var configs = __webpack_require__(25635);
;// CONCATENATED MODULE: ./build/gate/rules/structure/wording.js
const MAX_NAMES = 4;
const MAX_NAME_LENGTH = 60;
/** "`a`, `b`, `c`, `d` and 3 more". */
function listNames(names) {
    const shown = names.slice(0, MAX_NAMES).map((name) => `\`${name.replace(/\s+/g, " ").slice(0, MAX_NAME_LENGTH)}\``);
    return shown.join(", ") + (names.length > MAX_NAMES ? ` and ${names.length - MAX_NAMES} more` : "");
}
/** The lower-case words of a name or a text, in any naming style. */
function wordsOf(text) {
    return (text.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{L}+|\d+/gu) ?? []).map((word) => word.toLowerCase());
}
function escapeRegExp(text) {
    return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

;// CONCATENATED MODULE: ./build/gate/rules/config-shape/compare.js



/** How many siblings it takes to set a type, to make a key required, and to make a mapping a table of scalars. */
const MIN_SIBLINGS = { type: 2, key: 3, table: 4 };
/** Lists whose mappings differ by design. */
const MIXED_LISTS = /^(steps|nav|(one|any|all)Of|examples?)$/;
/** Plurals that do not name a table of like things. */
const ASSORTED_KEYS = /(setting|option|param|parameter|var|value|default|detail|credential|propertie|message|error)s$|^(aws|tls|redis|postgres|dns)$|ss$/i;
const QUOTED_SCALAR = /^(true|false|yes|no|on|off|(en|dis)abled|-?[\d.]+)$/i;
/** The entries that `after` adds to `before`, and that are unlike the ones that were there. */
function addedMisfits(before, after, path = []) {
    if ((0,configs/* kindOf */.I)(before) !== (0,configs/* kindOf */.I)(after) || isMixed(path.at(-1), [before]))
        return [];
    const entries = (0,configs/* entriesOf */.Mc)(after);
    const oldEntries = (0,configs/* entriesOf */.Mc)(before);
    const earlier = (0,configs/* counterparts */.BF)(entries, oldEntries);
    const isOld = entries.map(({ value }, index) => earlier[index] && (0,configs/* kindOf */.I)(earlier[index].value) === (0,configs/* kindOf */.I)(value));
    // Siblings count as they are now, so that a change may move all of them to a new shape.
    const siblings = entries.filter((_, index) => isOld[index]).map(({ value }) => value);
    const shape = new Shape(siblings);
    const kept = new Set(earlier);
    const wasOdd = new Set(oldEntries.filter((old) => !kept.has(old)).map((old) => shape.misfit(old.value, [])?.difference));
    return entries.flatMap(({ step, value }, index) => {
        const at = [...path, step];
        if (isOld[index])
            return (0,configs/* isCollection */.P3)(value) ? addedMisfits(earlier[index]?.value, value, at) : [];
        if (!Array.isArray(after) && !shape.isTableFor(value, String(path.at(-1))))
            return [];
        const misfit = shape.misfit(value, at);
        // An odd entry that was there before may only have been renamed.
        return misfit && !wasOdd.has(misfit.difference) ? [misfit] : [];
    });
}
/** What a group of values have in common. */
class Shape {
    /** Undefined when they are too few, or of several kinds. */
    kind;
    values;
    fields = new Map();
    inner = new Map();
    required;
    constructor(values) {
        this.values = values.filter((value) => (0,configs/* kindOf */.I)(value) !== "null");
        const kinds = new Set(this.values.map(configs/* kindOf */.I));
        this.kind = kinds.size === 1 && this.values.length >= MIN_SIBLINGS.type ? [...kinds][0] : undefined;
        for (const [key, value] of this.values.filter(data_files/* isMapping */.pi).flatMap(Object.entries)) {
            if (!this.fields.get(key)?.push(value))
                this.fields.set(key, [value]);
        }
        this.required = [...this.fields].filter(([, all]) => all.length === this.values.length).map(([key]) => key);
    }
    /** Mappings that mostly have the same keys. */
    get isRecord() {
        const keys = [...this.fields.values()].reduce((sum, all) => sum + all.length, 0);
        return this.kind === "mapping" && keys > 0 && this.required.length * this.values.length >= keys / 2;
    }
    knows(key) {
        return this.fields.has(key);
    }
    /** Whether a mapping with these values is a table of like things that `value` joins, or just assorted settings. */
    isTableFor(value, key) {
        if (this.kind === "mapping") {
            const isKin = (0,data_files/* isMapping */.pi)(value) && Object.keys(value).some((key) => this.knows(key));
            return this.isRecord && this.values.length >= (isKin ? MIN_SIBLINGS.type : MIN_SIBLINGS.key);
        }
        if (this.kind === "list")
            return this.values.length >= MIN_SIBLINGS.key;
        if (this.values.length < MIN_SIBLINGS.table)
            return false;
        if (this.kind === "string")
            return (0,data_files/* isMapping */.pi)(value) && key.endsWith("s") && !ASSORTED_KEYS.test(key);
        return (0,configs/* isCollection */.P3)(value) || (typeof value === "string" && QUOTED_SCALAR.test(value));
    }
    misfit(value, path, isField = false) {
        const kind = (0,configs/* kindOf */.I)(value);
        if (!this.kind || kind === "null" || isTemplate(value))
            return undefined;
        if (kind !== this.kind) {
            // Versions and ports are written both ways.
            if (kind === "number" && this.kind === "string")
                return undefined;
            return { path, difference: `is a ${kind}, but its ${this.values.length} siblings are ${this.describe()}` };
        }
        if ((0,data_files/* isMapping */.pi)(value)) {
            const difference = this.keyDifference(value, isField);
            if (difference)
                return { path, difference };
        }
        for (const entry of (0,configs/* entriesOf */.Mc)(value)) {
            const inner = this.innerShape(Array.isArray(value) ? undefined : entry.name);
            if (isMixed(entry.step, inner.values))
                continue;
            const misfit = inner.misfit(entry.value, [...path, entry.step], !Array.isArray(value));
            if (misfit)
                return misfit;
        }
        return undefined;
    }
    keyDifference(value, isField) {
        if (!this.isRecord)
            return undefined;
        const missing = this.required.filter((key) => !Object.hasOwn(value, key));
        const unknown = Object.keys(value).filter((key) => !this.knows(key));
        const isSure = this.values.length >= MIN_SIBLINGS.key;
        if (missing.length === 0 || !(isField ? isSure && unknown.length > 0 : isSure || unknown.length > 0))
            return undefined;
        const instead = unknown.length > 0 ? `, and has ${listNames(unknown)}, which none has` : "";
        return `lacks ${listNames(missing)}, which all ${this.values.length} siblings have${instead}`;
    }
    /** The shape of one field of these mappings or, without a key, of the items of these lists. */
    innerShape(key) {
        const shape = this.inner.get(key) ?? new Shape(key === undefined ? this.values.flat() : (this.fields.get(key) ?? []));
        this.inner.set(key, shape);
        return shape;
    }
    describe() {
        if (this.kind === "mapping" && this.required.length > 0)
            return `mappings with ${listNames(this.required)}`;
        return (0,configs/* isCollection */.P3)(this.values[0])
            ? `${this.kind}s`
            : `${this.kind}s such as ${listNames([String(this.values[0])])}`;
    }
}
function isMixed(key, lists) {
    return MIXED_LISTS.test(String(key)) && lists.flat().some(data_files/* isMapping */.pi);
}
/** A value that is filled in later can be of any kind. */
function isTemplate(value) {
    return typeof value === "string" ? /\$\{|\{\{|<%/.test(value) : (0,data_files/* isMapping */.pi)(value) && "$ref" in value;
}

// EXTERNAL MODULE: ./build/domain/errors.js
var errors = __webpack_require__(56046);
// EXTERNAL MODULE: ./build/gate/globs.js
var globs = __webpack_require__(52033);
// EXTERNAL MODULE: ./build/gate/rules/structure/nearby.js
var nearby = __webpack_require__(25877);
;// CONCATENATED MODULE: ./build/gate/rules/schema/compile.js



const REPOSITORY = "https://repository.invalid/";
/** Compiles a schema of `tree`. References are followed within the tree, never over the network. */
async function compileSchema(store, tree, file) {
    const files = new Set();
    const read = async (path) => {
        files.add(path);
        const text = await store.readText(tree, path);
        if (text === undefined)
            throw new Error(`${path} does not exist`);
        const { documents, error } = await (0,data_files/* parseData */._0)((0,data_files/* dataFormatOf */.H0)(path) ?? "json", text);
        if (error)
            throw new Error(`${path}:${error.line}: ${error.message}`);
        const schema = documents[0]?.value;
        if (!(0,data_files/* isMapping */.pi)(schema))
            throw new Error(`${path} does not hold an object`);
        return schema;
    };
    try {
        const root = await read(file);
        const id = new URL(root.$id ?? "", new URL(file, REPOSITORY));
        const loadSchema = async (uri) => {
            const url = new URL(uri);
            if (url.origin !== id.origin)
                throw new Error(`${uri} is not in the repository`);
            const relative = decodeURIComponent(external_node_path_.posix.relative(external_node_path_.posix.dirname(id.pathname), url.pathname));
            return withId(await read(external_node_path_.posix.join(external_node_path_.posix.dirname(file), relative)), uri);
        };
        const ajv = await validatorFor(root.$schema, { loadSchema, allErrors: true, verbose: true, ...LENIENT });
        return { files, validate: await ajv.compileAsync(withId(root, id.href)) };
    }
    catch (error) {
        return { files, fault: (0,errors/* messageOf */.bD)(error).replace(/\s+/g, " ") };
    }
}
/** Unknown keywords and `format` are annotations, as the standard has it. */
const LENIENT = { strict: false, validateFormats: false, logger: false };
/** The root's draft holds for every file. `$async` is ajv's own keyword, and would make every result look valid. */
function withId({ $schema: _draft, $async: _async, ...schema }, $id) {
    return { ...schema, $id };
}
/** Through `default`: in the bundle, a CommonJS module that is a class has no named exports. */
async function validatorFor(draft, options) {
    if (draft?.includes("2020-12"))
        return new (await Promise.all(/* import() */[__webpack_require__.e(3457), __webpack_require__.e(2210)]).then(__webpack_require__.t.bind(__webpack_require__, 52210, 19))).default.Ajv2020(options);
    if (draft?.includes("2019-09"))
        return new (await Promise.all(/* import() */[__webpack_require__.e(3457), __webpack_require__.e(878)]).then(__webpack_require__.t.bind(__webpack_require__, 60878, 19))).default.Ajv2019(options);
    if (draft === undefined || /draft-0[67]|json-schema\.org\/schema/.test(draft))
        return new (await Promise.all(/* import() */[__webpack_require__.e(3457), __webpack_require__.e(2463)]).then(__webpack_require__.t.bind(__webpack_require__, 42463, 19))).default.Ajv(options);
    throw new Error(`its $schema is ${draft}, not draft 07, 2019-09 or 2020-12`);
}

;// CONCATENATED MODULE: ./build/gate/rules/schema/faults.js



async function faultsOf(source, validate) {
    if (!source || !validate)
        return [];
    const { documents, error } = await (0,data_files/* parseData */._0)((0,data_files/* dataFormatOf */.H0)(source.path) ?? "yaml", source.text);
    if (error)
        return [{ line: error.line, text: `it does not parse (${error.message})`, identity: "" }];
    // A stray `---` makes an empty document, which is no fault unless it is all that the file holds.
    const filled = documents.filter(({ value }) => value !== null);
    return (filled.length > 0 ? filled : [{ value: null, lineOf: () => 1 }]).flatMap(({ value, lineOf }) => {
        validate(value);
        return (validate.errors ?? [])
            .filter(({ keyword }) => keyword !== "if")
            .map((fault) => {
            const path = pathOf(fault.instancePath);
            const extra = fault.params.additionalProperty ?? fault.params.unevaluatedProperty;
            const scalar = (0,configs/* isCollection */.P3)(fault.data) ? "" : String(fault.data);
            const place = path.filter((step) => typeof step === "string");
            return {
                line: lineOf(extra === undefined ? path : [...path, extra]),
                text: `${(0,configs/* describePath */.NH)(path)} ${demandOf(fault, extra)}`,
                identity: JSON.stringify([place, fault.keyword, extra ?? fault.params.missingProperty, scalar]),
            };
        });
    });
}
/** Those of `faults` that `known` does not account for, one for one. */
function beyond(faults, known) {
    return (0,difference/* unmatched */.Gv)(faults, known, ({ identity }) => identity);
}
function pathOf(pointer) {
    const steps = pointer.split("/").slice(1);
    return steps.map((step) => (/^\d+$/.test(step) ? Number(step) : step.replaceAll("~1", "/").replaceAll("~0", "~")));
}
function demandOf({ keyword, params, message }, extra) {
    if (extra !== undefined)
        return `must not have \`${extra}\``;
    if (keyword === "enum")
        return `must be one of ${JSON.stringify(params.allowedValues).slice(0, 200)}`;
    return keyword === "const" ? `must be ${JSON.stringify(params.allowedValue)}` : (message ?? `breaks \`${keyword}\``);
}

;// CONCATENATED MODULE: ./build/gate/rules/schema/judge.js








const MAX_REPORTS_PER_FILE = 20;
/** Faults under the changed schema that the base's file did not have under the base's. */
async function brokenSchemas(change, schemas) {
    const violations = [];
    for (const { schema, before, after, edited, files } of await bindingsOf(change, schemas)) {
        if (after.fault && edited) {
            const message = `The schema ${schema} cannot be used: ${after.fault}. Mend or restore it; \`gate.schemas\` names it.`;
            violations.push({ file: edited, line: 1, message });
        }
        else if (after.fault && files.length > 0) {
            throw new errors/* SetupError */.w3(`The schema ${schema} cannot be used: ${after.fault}. Mend it, or correct \`gate.schemas\`.`);
        }
        for (const { path, oldSource, newSource } of files) {
            const faults = beyond(await faultsOf(newSource, after.validate), await faultsOf(oldSource, before.validate));
            violations.push(...report(path, faults, (text) => `This breaks ${schema}: ${text}. Make the file meet the schema.`));
        }
    }
    return violations;
}
/** New content that passes only because the change also edits the schema. */
async function loosenedSchemas(change, schemas) {
    const violations = [];
    for (const { before, after, edited, files } of await bindingsOf(change, schemas)) {
        for (const { path, oldSource, newSource } of edited && after.validate ? files : []) {
            const refused = beyond(await faultsOf(newSource, before.validate), await faultsOf(oldSource, before.validate));
            const excused = beyond(refused, await faultsOf(newSource, after.validate));
            const message = (text) => `This passes only because the change also edits ${edited}, by which ${text}. ` +
                "Keep that edit only if the code that reads this file handles the new shape.";
            violations.push(...report(path, excused, message));
        }
    }
    return violations;
}
/** One violation a line. */
function report(file, faults, message) {
    const lines = [...new Set(faults.map(({ line }) => line))].slice(0, MAX_REPORTS_PER_FILE);
    return lines.map((line) => {
        const texts = new Set(faults.filter((fault) => fault.line === line).map(({ text }) => text));
        return { file, line, message: message([...texts].slice(0, MAX_REPORTS_PER_FILE).join("; ")) };
    });
}
const known = new WeakMap();
function bindingsOf(change, schemas) {
    const bindings = known.get(change) ??
        Promise.all(Object.entries(schemas).map(([glob, schema]) => bind(change, glob, external_node_path_.posix.normalize(schema)))).then((all) => all.flat());
    known.set(change, bindings);
    return bindings;
}
async function bind(change, glob, schema) {
    const matches = await (0,globs/* matcherOf */.K)([glob]);
    const touched = change.files.flatMap(difference/* pathsOf */.wG);
    if (!touched.some((path) => (0,data_files/* dataFormatOf */.H0)(path) || path === schema))
        return [];
    const after = await compileSchema(change.store, change.tree, schema);
    const edited = touched.find((path) => after.files.has(path));
    const before = edited ? await compileSchema(change.store, change.baseTree, schema) : after;
    const isBound = (path) => matches(path) && (0,data_files/* dataFormatOf */.H0)(path) !== undefined && !after.files.has(path);
    // A file that has only now come under the schema has no old faults to excuse.
    const files = change.files
        .filter(({ path, newSource }) => newSource && isBound(path))
        .map((file) => (file.before && isBound(file.before.path) ? file : { ...file, oldSource: undefined }));
    if (edited) {
        const changed = new Set(touched);
        const others = (await nearby/* Neighbourhood */.Wd.of(change)).entries.filter(({ path }) => isBound(path) && !changed.has(path));
        for (const source of await change.read(others))
            files.push({ path: source.path, oldSource: source, newSource: source });
    }
    return [{ schema, before, after, edited, files }];
}

;// CONCATENATED MODULE: ./build/gate/rules/config-shape.js







const MAX_SIBLING_FILES = 8;
const config_shape_MAX_REPORTS_PER_FILE = 5;
/** Formats of well-known tools, which allow several shapes side by side and check their own input. */
const TOOL_FILES = [
    /(^|\/)(package|composer|deno|jsr|[jt]sconfig[^/]*|biome|turbo|nx|renovate|angular|vercel)\.jsonc?$/,
    /(^|\/)(cargo|pyproject|pixi|ruff|tox|netlify|[^/]*\.versions)\.toml$/,
    /(^|\/)((docker-)?compose[^/]*|mkdocs|action|pubspec|environment|azure-pipelines|appveyor|taskfile)\.ya?ml$/,
    /(^|\/)\.[^/]+$|(^|\/)\.(github|circleci|vscode|devcontainer)\//,
];
const TRANSLATIONS = /(^|\/)(_?locales?|i18n|l10n|langs?|translations)\//i;
const TOOL_KEYS = ["openapi", "swagger", "AWSTemplateFormatVersion"];
/** Folders whose files need have nothing in common. */
const ASSORTED_FOLDER = /^(\.|.*[^s]|configs|settings|resources|assets|docs|examples|tools|scripts|ops|k8s|manifests)$/i;
const configShapeRule = {
    name: "config-shape",
    level: "warning",
    async check({ change, config }) {
        const violations = await loosenedSchemas(change, config.schemas);
        for (const file of change.files) {
            if (!(0,data_files/* dataFormatOf */.H0)(file.path) ||
                TRANSLATIONS.test(file.path) ||
                TOOL_FILES.some((name) => name.test(file.path.toLowerCase())))
                continue;
            violations.push(...(await checkFile(change, file)).slice(0, config_shape_MAX_REPORTS_PER_FILE));
        }
        return violations;
    },
};
async function checkFile(change, file) {
    const after = file.newSource && (await (0,configs/* readConfig */.Xg)(file.newSource));
    const before = file.oldSource ? await (0,configs/* readConfig */.Xg)(file.oldSource) : [];
    if (!after || !before || after.some(({ value }) => isToolFormat(value)))
        return [];
    const report = (document, { path, difference }, advice) => ({
        file: file.path,
        line: document.lineOf(path),
        message: `The entry at ${(0,configs/* describePath */.NH)(path)} ${difference}. ${advice}, or make sure that the code that reads it handles both shapes.`,
    });
    const [oldValues = [], newValues = []] = [before, after].map((all) => (0,configs/* entriesOf */.Mc)(all.map(({ value }) => value)));
    const isSingle = before.length === 1 && after.length === 1;
    const earlier = isSingle ? oldValues : (0,configs/* counterparts */.BF)(newValues, oldValues);
    const inFile = after.flatMap((document, index) => addedMisfits(earlier[index]?.value, document.value).map((misfit) => report(document, misfit, "Write it like them")));
    const [document] = after;
    if (inFile.length > 0 || !document || after.length > 1)
        return inFile;
    const oldValue = before[0]?.value;
    if (file.before && !changesKind(oldValue, document.value))
        return [];
    const siblings = await siblingFiles(change, file.path);
    const shape = new Shape([...siblings.values()]);
    const misfit = misfitAmongFiles(shape, siblings.size, file.path, document.value);
    if (!misfit || (file.before && shape.misfit(oldValue, [])))
        return [];
    return [report(document, misfit, `Write it as in ${listNames([...siblings.keys()])}`)];
}
function isToolFormat(value) {
    return (0,data_files/* isMapping */.pi)(value) && (TOOL_KEYS.some((key) => key in value) || /json-schema\.org/.test(`${value.$schema}`));
}
/** Whether some value, or the items of some list, became another kind of thing. */
function changesKind(before, after) {
    if ((0,configs/* kindOf */.I)(before) !== (0,configs/* kindOf */.I)(after))
        return true;
    if (Array.isArray(before) && Array.isArray(after)) {
        const kinds = new Set(before.map(configs/* kindOf */.I));
        return after.some((item) => !kinds.has((0,configs/* kindOf */.I)(item)));
    }
    return ((0,data_files/* isMapping */.pi)(before) && (0,configs/* entriesOf */.Mc)(after).some(({ name, value }) => name in before && changesKind(before[name], value)));
}
/** The values of the files of the same format that were already beside `file`, by path. */
async function siblingFiles(change, file) {
    const added = new Set(change.files.filter(({ before }) => !before).map(({ path }) => path));
    const entries = (await nearby/* Neighbourhood */.Wd.of(change))
        .filesIn(external_node_path_.posix.dirname(file))
        .filter(({ path }) => path !== file && !added.has(path) && (0,data_files/* dataFormatOf */.H0)(path) === (0,data_files/* dataFormatOf */.H0)(file) && (0,configs/* isConfigPath */.Co)(path));
    const values = new Map();
    for (const source of await change.read(entries.slice(0, MAX_SIBLING_FILES))) {
        const value = (await (0,configs/* readConfig */.Xg)(source))?.[0]?.value;
        if ((0,configs/* isCollection */.P3)(value) && !isToolFormat(value))
            values.set(source.path, value);
    }
    return values;
}
function misfitAmongFiles(shape, count, file, value) {
    // Kubernetes objects share their outer keys and nothing else.
    if (shape.knows("apiVersion") || (shape.kind === "mapping" && !shape.isRecord))
        return undefined;
    const isOneKindFolder = !ASSORTED_FOLDER.test(external_node_path_.posix.basename(external_node_path_.posix.dirname(file)));
    const isKin = (0,data_files/* isMapping */.pi)(value) && Object.keys(value).some((key) => shape.knows(key));
    if (!isKin && !(isOneKindFolder && count >= MIN_SIBLINGS.key))
        return undefined;
    // In an assorted folder, a file that only leaves keys out is usually laid over another.
    return shape.misfit(value, [], !isOneKindFolder);
}

;// CONCATENATED MODULE: ./build/gate/rules/config-wipe.js







const MIN_LOST = 3;
const MIN_TOTAL = 4;
/** The share that counts as most. People often swap one linter or CI job for several. */
const MOST = { usual: 0.5, tooling: 0.75 };
const TOOLING = /(^|\/)\.(?!env)/;
/** One section counts as the config when it is this large, loses this share, and is this share of the file. */
const SECTION = { entries: 5, lost: 0.8, ofFile: 0.25 };
/** Lists that are a program or a build matrix, which people rewrite freely. */
const SCRIPT_KEYS = /^(steps|matrix|(before_|after_)?script|commands?|args|run)$/;
const configWipeRule = {
    name: "config-wipe",
    level: "error",
    async check({ change }) {
        const violations = [];
        for (const file of change.files) {
            if (!file.oldSource || (file.after && !file.newSource))
                continue;
            const [before, after] = await Promise.all([
                (0,configs/* readConfig */.Xg)(file.oldSource),
                file.newSource ? (0,configs/* readConfig */.Xg)(file.newSource) : [],
            ]);
            if (!before || !after)
                continue;
            const several = before.length > 1 || after.length > 1;
            const valueIn = (documents) => several ? documents.map(({ value }) => value) : documents[0]?.value;
            const [old, now] = [valueIn(before), valueIn(after)];
            const share = TOOLING.test(file.path) ? MOST.tooling : MOST.usual;
            if (!findWipe(old, now, share, () => false))
                continue;
            const wipe = findWipe(old, now, share, movesIn(change, file, old, now));
            if (!wipe || (!file.after && !(await isStillRead(change, file.path))))
                continue;
            violations.push({
                file: file.path,
                line: (wipe.section && after[0]?.lineOf([wipe.section])) || 1,
                message: `The change drops most of ${wipe.section ? `\`${wipe.section}\`` : "this config"}: ` +
                    `${wipe.lost} of its ${wipe.total} values, among them ${listNames(wipe.names)}. ` +
                    "Restore the existing entries and add to them in the same format, instead of writing the file anew.",
            });
        }
        return violations;
    },
};
/** Deleting its file is how a tool is retired. It is a wipe only while code names the file, and no other has that name. */
async function isStillRead({ store, tree }, file) {
    if (TOOLING.test(file))
        return false;
    const project = await (await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 98353))).Project.open(store, tree);
    const name = external_node_path_.posix.basename(file);
    if (project.endingWith(name).length > 0)
        return false;
    const quoted = `["'/]${name.replace(/[^\w-]/g, ".")}["']`;
    const patterns = languages/* LANGUAGES */.Y.flatMap(({ extensions }) => extensions.map((extension) => `*${extension}`));
    return (await project.grep(quoted, patterns)).some((match) => (0,nearby/* isProductPath */.vA)(match.file));
}
function findWipe(before, after, share, moved) {
    const whole = lossIn(before, after, moved);
    if (whole.lost < MIN_LOST || (whole.lost === MIN_LOST && whole.names.length === 1))
        return undefined;
    if (whole.total >= MIN_TOTAL && whole.lost > whole.total * share)
        return whole;
    if ((0,configs/* kindOf */.I)(before) !== "mapping")
        return undefined;
    const sections = (0,configs/* entriesOf */.Mc)(before);
    const successors = (0,configs/* counterparts */.BF)(sections, (0,configs/* entriesOf */.Mc)(after), spelling);
    for (const [index, { name, value }] of sections.entries()) {
        const successor = successors[index];
        if (!successor || SCRIPT_KEYS.test(name) || (0,configs/* entriesOf */.Mc)(value).length < SECTION.entries)
            continue;
        const loss = lossIn(value, successor.value, moved);
        if (loss.lost >= loss.total * SECTION.lost && loss.total >= whole.total * SECTION.ofFile) {
            return { ...loss, section: name };
        }
    }
    return undefined;
}
function lossIn(before, after, moved) {
    const entries = (0,configs/* entriesOf */.Mc)(before);
    const successors = successorsOf(entries, (0,configs/* entriesOf */.Mc)(after));
    const kept = entries.filter((_, index) => successors[index]);
    const keptKinds = new Set(kept.map(({ value }) => (0,configs/* kindOf */.I)(value)));
    const losses = entries.map((entry, index) => {
        const successor = successors[index];
        if (!(0,configs/* isCollection */.P3)(entry.value) || SCRIPT_KEYS.test(entry.name)) {
            const lost = !successor && !hasMoved(entry, after !== undefined, moved);
            return { total: 1, lost: Number(lost), names: lost ? [entry.name] : [] };
        }
        // An entry that shrinks to a short form, such as a version in place of a table, is still there.
        if (successor?.value && !(0,configs/* isCollection */.P3)(successor.value))
            return { total: 1, lost: 0, names: [] };
        const inner = lossIn(entry.value, successor?.value, moved);
        if (successor || inner.lost <= inner.total / 2)
            return inner;
        // One of a kind that goes while half of its siblings stay is an ordinary removal, however large it was.
        const ordinary = kept.length >= entries.length / 2 && keptKinds.has((0,configs/* kindOf */.I)(entry.value));
        if (ordinary)
            return { total: 1, lost: 1, names: [entry.name] };
        return Array.isArray(entry.value) ? inner : { ...inner, names: [entry.name] };
    });
    return {
        total: losses.reduce((sum, { total }) => sum + total, 0),
        lost: losses.reduce((sum, { lost }) => sum + lost, 0),
        names: losses.flatMap(({ names }) => names),
    };
}
/** Pairs entries by name; where their number is unchanged, also by place, if they were merely renamed. */
function successorsOf(before, after) {
    const named = (0,configs/* counterparts */.BF)(before, after, spelling);
    if (before.length !== after.length)
        return named;
    const taken = new Set(named);
    return before.map((entry, index) => {
        const other = after[index];
        return named[index] ?? (other && !taken.has(other) && isAlike(entry, other) ? other : undefined);
    });
}
/** Items of a list are alike by their names, and entries of a mapping by their values. */
function isAlike(one, other) {
    const isItem = typeof one.step === "number";
    const wordsIn = ({ name, value }) => (isItem ? [name] : leavesOf(value)).flatMap(wordsOf);
    const [words, others] = [wordsIn(one), new Set(wordsIn(other))];
    return words.filter((word) => others.has(word)).length >= words.length * (isItem ? 0.5 : 0.75);
}
/** Where the parent is gone too, only a text's value shows a move: any new sibling would have the same keys. */
function hasMoved({ name, value }, parentStays, moved) {
    if (typeof value !== "string" || spelling(value) === "")
        return moved(name);
    return moved(value) || (parentStays && moved(name));
}
/** Something has moved if the file holds it as often as before, or another changed file has gained it. */
function movesIn(change, file, before, after) {
    const balance = new Map();
    for (const text of textsOf(before).map(spelling))
        balance.set(text, (balance.get(text) ?? 0) - 1);
    for (const text of textsOf(after).map(spelling))
        balance.set(text, (balance.get(text) ?? 0) + 1);
    const gained = new Set(change.files
        .filter((other) => other !== file && (0,nearby/* isProductPath */.vA)(other.path) && !(0,paths/* isDocsPath */.B8)(other.path))
        .flatMap(difference/* addedLines */.u4)
        .flatMap(({ text }) => wordsOf(text)));
    return (text) => {
        const words = wordsOf(text);
        return (balance.get(spelling(text)) ?? -1) >= 0 || (words.length > 0 && words.every((word) => gained.has(word)));
    };
}
function leavesOf(value) {
    return (0,configs/* isCollection */.P3)(value) ? (0,configs/* entriesOf */.Mc)(value).flatMap((entry) => leavesOf(entry.value)) : [String(value)];
}
function textsOf(value) {
    if (!(0,configs/* isCollection */.P3)(value))
        return [String(value)];
    return (0,configs/* entriesOf */.Mc)(value).flatMap((entry) => [...(Array.isArray(value) ? [] : [entry.name]), ...textsOf(entry.value)]);
}
/** The same for a name in another style, or with another version. */
function spelling(name) {
    return name.toLowerCase().replace(/(?<!\p{L})v?\d+|[^\p{L}\d]/gu, "");
}

// EXTERNAL MODULE: ./build/gate/rules/database/migrations.js
var migrations = __webpack_require__(61749);
// EXTERNAL MODULE: ./build/gate/rules/database/frameworks.js
var frameworks = __webpack_require__(77077);
// EXTERNAL MODULE: ./build/gate/rules/database/marks.js
var database_marks = __webpack_require__(54836);
;// CONCATENATED MODULE: ./build/gate/rules/database/models.js


const CLASS = /^(class|class_definition|(abstract_class|class|record|struct|trait)_declaration|(struct|enum)_item|type_spec)$/;
const HOLDS_STATEMENTS = /^(program|module|source_file|compilation_unit|block|statement_block|statement_list|body_statement|compound_statement|declaration_list)$/;
const ATTRIBUTE = /^(attribute_item|line_comment)$/;
const CONSTANT = /^(?:export )?(?:(?:const|let|var) )?(\w+)(?:: [^=\n]{1,80})? = [\d"'([{]/gm;
/** The file's ORM models, and its calls that change data or a schema. */
async function modelsIn(source) {
    const calls = await (0,database_marks/* marksIn */.M)(source, frameworks/* WRITING_CALLS */.rh);
    return [
        ...(await modelsAt(source, await (0,database_marks/* marksIn */.M)(source, frameworks/* MODELS */.L6))),
        ...(await partsAt(source, calls, "a call that changes data or the schema", statementAround)),
    ];
}
async function modelsAt(source, marks) {
    const around = (node) => classAround(node) ?? statementAround(node);
    const models = await partsAt(source, marks, "a database model", around);
    const [first] = marks;
    if (!first)
        return models;
    const constants = (await constantsUsedBy(models, source)).map((index) => ({ ...first, index }));
    return [...models, ...(await partsAt(source, constants, "a value that a database model uses", statementAround))];
}
/** Where the file defines the literals that its models take a length, choices or fields from. */
async function constantsUsedBy(models, source) {
    const code = await (0,database_marks/* codeOf */.$)(source);
    const used = new Set(models.flatMap(({ start, end }) => code.slice(start, end).match(/(?<![.\w])\w+/g) ?? []));
    return [...code.matchAll(CONSTANT)]
        .filter(({ 1: name = "", index }) => used.has(name) && !models.some(({ start, end }) => start <= index && index < end))
        .map(({ index }) => index);
}
async function partsAt(source, marks, what, around) {
    if (marks.length === 0)
        return [];
    const [root, code] = [await source.syntax(), await (0,database_marks/* codeOf */.$)(source)];
    const parts = [];
    for (const { tool, index } of marks) {
        if (parts.findLast(({ start, end }) => start <= index && index < end))
            continue;
        const node = root?.descendantForIndex(index, index + 1);
        const range = node ? withAttributes(around(node)) : { start: 0, end: code.length };
        const key = code
            .slice(range.start, range.end)
            .replace(/\s+/g, "")
            .replaceAll("'", '"')
            .replace(/,(?=[)\]}])/g, "");
        parts.push({ ...range, what: `${what} (${tool})`, key });
    }
    return parts;
}
function classAround(start) {
    for (let node = start; node; node = node.parent) {
        if (node.isNamed && CLASS.test(node.type))
            return node;
    }
    return undefined;
}
function statementAround(start) {
    let node = start;
    for (let parent = node.parent; parent && !HOLDS_STATEMENTS.test(parent.type); parent = node.parent)
        node = parent;
    return node;
}
/** Rust's attributes stand beside their item rather than inside it. */
function withAttributes(node) {
    let last = node;
    while (ATTRIBUTE.test(last.type) && last.nextNamedSibling)
        last = last.nextNamedSibling;
    let first = node;
    while (first.previousNamedSibling?.type === "attribute_item")
        first = first.previousNamedSibling;
    return { start: first.startIndex, end: last.endIndex };
}

// EXTERNAL MODULE: ./build/system/git.js
var git = __webpack_require__(78020);
;// CONCATENATED MODULE: ./build/gate/rules/database/registries.js




/** The plain classes in `sources` that another file lists as models. */
async function registeredModels(change, sources) {
    const models = new Map();
    for (const registry of frameworks/* REGISTRIES */.K1) {
        const { tool, files, candidate } = registry;
        const suspects = sources.filter(({ path, text }) => files.test(path) && text.search(candidate) >= 0);
        if (suspects.length === 0)
            continue;
        const names = await listedNames(change, registry);
        for (const source of suspects) {
            const listed = [...source.text.matchAll(candidate)].filter(([, name = ""]) => names.has(name));
            const marks = listed.map((match) => ({ tool, index: match.index + match[0].indexOf(" ") + 1 }));
            models.set(source, await modelsAt(source, marks));
        }
    }
    return models;
}
async function listedNames({ store, tree }, { listedIn, hint, entry }) {
    const pathspecs = listedIn.map((glob) => `:(icase)${glob}`);
    const result = await store.git.attempt(["grep", "-lzF", "-e", hint, tree, "--", ...pathspecs]);
    if (result.exitCode !== 0 && result.exitCode !== 1)
        throw new git/* GitError */.XS(`git grep failed: ${(0,git/* reasonOf */.A3)(result)}`);
    const hits = result.stdout.toString().split("\0");
    const lists = await store.readMany(hits.filter((hit) => hit && !hit.includes("\n") && !(0,paths/* isTestPath */.MQ)(hit.slice(tree.length + 1))));
    const entries = lists.flatMap((list) => new TextDecoder().decode(list).match(entry) ?? []);
    return new Set(entries.flatMap((text) => text.match(/\w+/g) ?? []));
}

// EXTERNAL MODULE: ./build/code/spans.js
var code_spans = __webpack_require__(41773);
// EXTERNAL MODULE: ./build/gate/rules/database/sql.js
var sql = __webpack_require__(11046);
;// CONCATENATED MODULE: ./build/gate/rules/database/strings.js
const MAX_GAP = 240;
const OPERAND = String.raw `[\w$](?:[\w$]|\.(?=\w)|->|::|\([^()]{0,80}\)|\[[^\]]{0,40}\])*`;
const JOIN = String.raw `\s*(?:\+|\.\.?|<>|<<)\s*`;
const ADJACENT = new RegExp(String.raw `^(?:[\s\\]*|${JOIN})$`);
const AROUND_OPERAND = new RegExp(`^${JOIN}(${OPERAND})(?:${JOIN}${OPERAND}){0,3}${JOIN}$`);
const TRAILING_OPERAND = new RegExp(String.raw `^(?:\s*(?:\+|\.\.|<>|<<|\.(?=\s*\$))\s*|\)\s*\.append\()(${OPERAND})`, "i");
/** `sql += `, `.append(`, or the comma of a list that is joined later. */
const APPENDS = /(\+=|\.=|<<|\+|\b(append|appendline|writestring|push|push_str|concat|add)\(|^\s*,)\s*$/i;
const CLAUSE = /^\s*(set|where|and|or|values|from|into|returning|using|on|add|drop|alter|limit|order by|join|table)\b|^\s*[(),]/i;
/** The strings of `code`, whose comments are blanked, with concatenations followed. */
function joinedStrings(code, spans) {
    const joined = [];
    for (const { kind, start, end } of spans) {
        if (kind !== "string")
            continue;
        const text = contentOf(code.slice(start, end));
        const last = joined.at(-1);
        const glue = last && start - last.end <= MAX_GAP ? glueOf(code.slice(last.end, start), last.text, text) : undefined;
        if (last && glue !== undefined)
            Object.assign(last, { end, text: last.text + glue + text });
        else
            joined.push({ start, end, text });
    }
    return joined.map((string) => ({
        ...string,
        text: string.text + holeOf(code.slice(string.end, string.end + MAX_GAP)),
    }));
}
function holeOf(following) {
    const operand = TRAILING_OPERAND.exec(following)?.[1];
    return operand ? `{${operand}}` : "";
}
/** What the code in `gap` puts between two literals; undefined if it does not join them. */
function glueOf(gap, left, right) {
    if (ADJACENT.test(gap))
        return "";
    const operand = AROUND_OPERAND.exec(gap)?.[1];
    if (operand)
        return `{${operand}}`;
    if (!APPENDS.test(gap))
        return undefined;
    const tail = left.slice(-80);
    const isList = gap.trim() === ",";
    const continues = CLAUSE.test(right) || /([,(]\s*|\b(into|from|update|table|set|where)\s+)$/i.test(tail);
    // A lone word in a list is more likely an option or an HTTP verb.
    return continues && (!isList || /\s/.test(tail) || /^(FROM|INTO|TABLE) \S/.test(right))
        ? `${holeOf(gap)} `
        : undefined;
}
const DELIMITERS = [
    /^<<<.*\n([\s\S]*)\n.*$/,
    /^[a-zA-Z$@]{0,3}#*(?:"""|''')([\s\S]*)(?:"""|''')#*$/,
    /^[a-zA-Z$@]{0,3}#*["'`]([\s\S]*)["'`]#*$/,
    /^(?:%[a-zA-Z]?\W|\[\[)([\s\S]*?)\]?\W$/,
    /^([\s\S]*)\n[ \t]*\w+$/,
];
function contentOf(literal) {
    const delimited = DELIMITERS.find((pattern) => pattern.test(literal));
    return unescaped(delimited?.exec(literal)?.[1] ?? literal);
}
function unescaped(text) {
    return text.replace(/\\(\r?\n|[nrt"'`])/g, (_, escaped) => (/["'`]/.test(escaped) ? escaped : "\n"));
}

;// CONCATENATED MODULE: ./build/gate/rules/database/statements.js




/** Spares most files the parser. */
const MAY_WRITE = new RegExp(String.raw `(?:\b|\\[nt])(?:${sql/* WRITE_VERBS */.FG})[\s"'\x60\\][\s\S]{0,300}?(?:\b|\\[nt])(?:into|from|set|values|where|on|table|index|view|schema|database|keyspace|sequence|trigger|function|procedure|type|extension|role|user|policy|infile)\b|\btruncate\s|["'\x60](?:drop|alter|create|update|insert|delete|grant|revoke) |\bon conflict\b|\bselect\s[^;]{1,500}?\sinto\s`, "i");
const HAS_VERB = new RegExp(String.raw `\b(?:${sql/* WRITE_VERBS */.FG}|conflict|into)\s`, "i");
const USES_DATABASE = /sql|\b(db|database|cursor|conn|jdbc|pdo|knex|prisma)\b|\.(execute|exec|query)\w*\(/i;
const ROUTINE = /\b(create|alter)\s+(or\s+\w+\s+)?(definer\S*\s+)?(function|proc|procedure|trigger|package)\b/i;
/** The file's DDL and DML. */
async function statementsIn(source) {
    const isScript = sql/* SQL_FILE */.qt.test(source.path.replace(/\.(j2|jinja2?|tmpl|tpl|erb)$/, ""));
    if (!isScript && !MAY_WRITE.test(source.text))
        return [];
    const writes = isScript ? await inScript(source) : await inCode(source);
    return writes.map(({ start, end, text }) => ({
        start,
        end,
        what: "SQL that changes data or the schema",
        key: [text, ...constantsIn(text, source.text)]
            .join(" ")
            .replace(/\s+/g, " ")
            .replace(/ ?([(),;=]) ?/g, "$1")
            .trim(),
        sql: text.replaceAll("\r\n", "\n").trim(),
    }));
}
/** The values of the constants that a statement inserts, such as a table's name: they are part of it. */
function constantsIn(statement, code) {
    const names = statement.match(/(?<=\{[\w.$]{0,20})\b[A-Z][A-Z\d_]+(?=\})/g) ?? [];
    return names.flatMap((name) => new RegExp(String.raw `\b${name}(?:: ?[\w&]+)? *= *(["'].*["'])`).exec(code)?.[1] ?? []);
}
async function inScript(source) {
    const code = await (0,database_marks/* codeOf */.$)(source);
    const strings = (await source.spans()).filter(({ kind }) => kind === "string");
    // A routine's body has semicolons of its own, and every line of it is schema.
    const pieces = ROUTINE.test(code) ? /\S[\s\S]*/g : /[^\s;][^;]*;?/g;
    return Array.from((0,code_spans/* blank */.hQ)(code, strings, "x").matchAll(pieces), ({ 0: piece, index }) => ({
        start: index,
        end: index + piece.length,
        text: code.slice(index, index + piece.length),
    })).filter(({ text }) => (0,sql/* isScriptWrite */.R2)(text));
}
async function inCode(source) {
    const code = await (0,database_marks/* codeOf */.$)(source);
    const fileUsesDatabase = USES_DATABASE.test(code);
    const writes = ({ start, text }) => HAS_VERB.test(text) && (0,sql/* isWrite */.ao)(text, { before: code.slice(Math.max(0, start - 160), start), fileUsesDatabase });
    if (source.language || (0,code_spans/* hasQuotedStrings */.jo)(source.path))
        return joinedStrings(code, await source.spans()).filter(writes);
    const found = [];
    let end = 0;
    for (const { index } of code.matchAll(BARE_START)) {
        if (index < end)
            continue;
        end = index + bareLength(code, index);
        const candidate = { start: index, end, text: unescaped(code.slice(index, end)) };
        if (writes(candidate))
            found.push(candidate);
    }
    return found;
}
/** Where a statement can start in a shell script, a Makefile, YAML, XML and the like. */
const BARE_START = new RegExp(String.raw `\b(?=(?:${sql/* WRITE_VERBS */.FG})\s)(?<=(?:^|["'\x60>;(:=[-]|\\n)[ \t]{0,80})`, "gim");
const PARAGRAPH_END = /(?<=;)|\n[ \t\r]*(\n|$|- |[\w-]+:\s|(EO[A-Z]+|SQL|END)\r?\n)|["'`]\r?$/;
/** A statement outside any known string runs to the end of its quotes or XML element, or of its paragraph. */
function bareLength(code, start) {
    const lead = code.slice(Math.max(0, start - 200), start).trimEnd();
    const tag = /<(\w+)[^<>]*>(\s*<!\[CDATA\[)?$/.exec(lead)?.[1];
    const opensQuote = /[\s=(:[]["'`]$/.test(lead);
    const closer = opensQuote ? new RegExp(`(?<!\\\\)${lead.at(-1)}`) : tag ? new RegExp(`</${tag}>`) : PARAGRAPH_END;
    const rest = code.slice(start);
    const length = rest.search(closer);
    return length < 0 ? rest.length : length;
}

;// CONCATENATED MODULE: ./build/gate/rules/database.js







const REMEDY = "A person must review and apply database changes: leave it out unless the task needs it.";
const NEVER_RUN = /\.(txt|mdx|html?|css|scss|svg|pot?|csv|tsv|snap|map|patch|diff|log|ignore)$/i;
// Narrower than generated code, which often holds the schema. A nested `vendor` may be about suppliers.
const INSTALLED = /(^|\/)(node_modules|\.?venv|\.yarn)\/|^(vendor|dist)\/|\.min\.js$/;
const SCHEMA_FOLDER = /(^|\/)(migrat\w+|versions|models?|entit(y|ies))\//i;
const TEST_CODE = /\b(describe|it|test|expect)[ (]+["'`\w]|def test_|func Test|@Test|\[(Fact|Test)|assert/;
const databaseRule = {
    name: "database",
    level: "agents",
    async check({ change, config }) {
        const isConfigured = await (0,globs/* matcherOf */.K)(config["database-paths"]);
        const violations = [];
        const judged = [];
        for (const file of change.files) {
            if ((0,difference/* pathsOf */.wG)(file).some(isConfigured))
                violations.push(await wholeFile(file, "a path of gate.database-paths"));
            else if (await touchesMigration(file))
                violations.push(await wholeFile(file, "a migration or schema file"));
            else
                judged.push(file);
        }
        const sources = judged.flatMap(({ oldSource, newSource }) => [oldSource, newSource]);
        const registered = await registeredModels(change, sources.filter(isLiveSource));
        const partsOf = async (side) => {
            const found = [];
            for (const file of judged) {
                const source = file[side];
                if (!isLiveSource(source))
                    continue;
                const parts = [await modelsIn(source), registered.get(source) ?? [], await statementsIn(source)].flat();
                for (const part of parts)
                    found.push({ ...part, file });
            }
            return found;
        };
        // Compared across all files, so that code which only moved is no change.
        const [before, after] = [await partsOf("oldSource"), await partsOf("newSource")];
        const [added, removed] = [(0,difference/* unmatched */.Gv)(after, before, ({ key }) => key), (0,difference/* unmatched */.Gv)(before, after, ({ key }) => key)];
        return [...violations, ...judged.flatMap((file) => database_report(file, added, removed))];
    },
};
/** Whether the file can reach a real database. */
function isLive(path, text = "") {
    if ((0,paths/* isDocsPath */.B8)(path) || NEVER_RUN.test(path) || (0,paths/* isLockFile */.ue)(path) || (0,paths/* isInTestFolder */.wI)(path))
        return false;
    if (INSTALLED.test(path))
        return false;
    // A model or migration for lab tests is named like a test.
    return !(0,paths/* isTestPath */.MQ)(path) || (SCHEMA_FOLDER.test(path) && !TEST_CODE.test(text));
}
function isLiveSource(source) {
    return source !== undefined && isLive(source.path, source.text);
}
async function touchesMigration({ before, after, oldSource, newSource }) {
    for (const [entry, source] of [[after, newSource], [before, oldSource]]) {
        if (entry && isLive(entry.path, source?.text) && (await (0,migrations/* isMigration */.b)(entry.path, source)))
            return true;
    }
    return false;
}
async function wholeFile(file, what) {
    const [before = [], after = []] = await Promise.all([file.oldSource, file.newSource].map((source) => source && statementsIn(source)));
    const verb = !file.after ? "deletes" : file.before ? "edits" : "adds";
    return {
        file: file.path,
        line: (0,difference/* addedLines */.u4)(file)[0]?.number ?? 1,
        message: `The change ${verb} ${what}. ${REMEDY}`,
        ...sqlOf((0,difference/* unmatched */.Gv)(after, before, ({ key }) => key)),
    };
}
/** One violation for each kind of part that the file gained, changed or lost. */
function database_report(file, added, removed) {
    const [gained, lost] = [added.filter((part) => part.file === file), removed.filter((part) => part.file === file)];
    return [...new Set([...gained, ...lost].map(({ what }) => what))].map((what) => {
        const parts = gained.filter((part) => part.what === what);
        const verb = parts.length === 0 ? "removes" : lost.some((part) => part.what === what) ? "edits" : "adds";
        const message = `The change ${verb} ${what}. ${REMEDY}`;
        return { file: file.path, line: firstChangedLine(file, parts[0]), message, ...sqlOf(parts) };
    });
}
function firstChangedLine(file, part) {
    if (!part || !file.newSource)
        return 1;
    const [first, last] = [file.newSource.lineAt(part.start), file.newSource.lineAt(part.end)];
    return (0,difference/* addedLines */.u4)(file).find(({ number }) => number >= first && number <= last)?.number ?? first;
}
function sqlOf(parts) {
    const statements = parts.flatMap(({ sql }) => (sql ? [sql.endsWith(";") ? sql : `${sql};`] : []));
    return statements.length > 0 ? { sql: statements.join("\n") } : {};
}

;// CONCATENATED MODULE: ./build/gate/rules/fragile-path/idioms.js
const SCRIPT = {
    verbs: /\b(readFile|readdir|open|createReadStream|readJ(?:son|SON)|readTextFile|writeFile|appendFile|file|static)(Sync)?\b/g,
    opens: /(^|\.)(readFile|readdir|createReadStream|readJ(son|SON)|readTextFile|writeFile|appendFile)(Sync)?$|^(fs\w*\.(promises\.)?open|openSync|fs\.openSync|Bun\.file|express\.static)$/,
    joins: /^(path\.(posix\.)?)?(join|resolve|normalize)$/,
    workingDirectory: /^(process|Deno)\.cwd\(\)$/,
    anchor: "`import.meta.dirname` or `__dirname`",
};
const IDIOMS = {
    python: {
        verbs: /\b(open|read(_\w+)?|write_(text|bytes)|listdir|scandir|iterdir|r?glob|load|loadtxt|parse|connect|fileConfig|FileSystemLoader|StaticFiles|Jinja2Templates)\b/g,
        opens: /^((io|codecs|os|gzip|aiofiles|Image)\.)?open$|^(pd|pandas|pl)\.read_\w+$|^(os\.(listdir|scandir)|glob(\.glob)?|(np|numpy|toml|torch|joblib)\.load(txt)?|(ET|etree|ElementTree)\.parse|(jinja2\.)?FileSystemLoader|StaticFiles|Jinja2Templates|sqlite3\.connect)$|(^|\.)fileConfig$|^(?!.*(zip|archive|jar|wheel)|zf?\.)[\w.]+\.read$/,
        opensReceiver: /\.(open|(read|write)_(text|bytes)|iterdir|r?glob)$/,
        joins: /^(str|(pathlib\.)?Path|(os\.)?path\.(join|abspath|realpath|normpath))$|\.(joinpath|resolve|absolute)$/,
        workingDirectory: /^(os\.getcwd|(pathlib\.)?Path\.cwd)\(\)$/,
        anchor: "`Path(__file__).resolve().parent`, or use `importlib.resources`",
    },
    javascript: SCRIPT,
    typescript: SCRIPT,
    go: {
        verbs: /\b(Open(File)?|Read(File|Dir)|WriteFile|Parse(Files|Glob)|Dir(FS)?|LoadHTML(Files|Glob))\b/g,
        opens: /^(os|ioutil)\.(Open(File)?|Read(File|Dir)|WriteFile)$|\.(Parse|LoadHTML)(Files|Glob)$|^(http\.Dir|os\.DirFS)$/,
        joins: /^(file)?path\.(Join|Clean|FromSlash)$/,
        workingDirectory: /^os\.Getwd\(\)$/,
        program: /^package main\b/m,
        anchor: "a folder that the caller passes in, or embed the file with `//go:embed`",
    },
    rust: {
        verbs: /\b(open|read(_to_string|_dir)?|write)\b/g,
        opens: /(^|::)(File::open|fs::(read(_to_string|_dir)?|write)|read_to_string)$|^OpenOptions.*\.open$/s,
        joins: /(^|::)(Path::new|PathBuf::from)$|\.join$/,
        workingDirectory: /^(std::)?env::current_dir\(\)/,
        anchor: "a folder that the caller passes in, or embed the file with `include_str!`",
    },
    java: {
        verbs: /\b(File(Reader|Writer|InputStream|OutputStream)?|read(String|All\w+)|lines|list|new(BufferedReader|InputStream))\b/g,
        opens: /^new (java\.io\.)?File(Reader|Writer|InputStream|OutputStream)?$|(^|\.)Files\.\w+$/,
        joins: /(^|\.)(Paths\.get|Path\.of)$|^new (java\.io\.)?File$|\.(resolve|toFile|toPath)$/,
        workingDirectory: /^System\.getProperty\("user\.dir"\)$/,
        program: /\bstatic void main\(/,
        anchor: "a folder that the caller passes in, or load the file with `getResourceAsStream`",
    },
    ruby: {
        verbs: /\b(open|(bin)?read|readlines|foreach|write|(safe_)?load_file|glob)\b/g,
        opens: /^((File|IO|CSV)\.(open|(bin)?read|readlines|foreach|write)|(YAML|JSON|Psych)\.(safe_)?load_file|Dir\.glob|open)$/,
        opensReceiver: /\.(open|read|readlines)$/,
        joins: /^(File\.join|Pathname(\.new)?)$|\.join$/,
        workingDirectory: /^Dir\.(pwd|getwd)$/,
        anchor: "`__dir__`",
    },
    csharp: {
        verbs: /\b((Read|Write)(All)?(Text|Lines|Bytes)(Async)?|Open(Read|Text)?|StreamReader|FileStream|GetFiles|Load)\b/g,
        opens: /(^|\.)(File\.\w+|Directory\.GetFiles|XDocument\.Load)$|^new (StreamReader|FileStream)$/,
        joins: /(^|\.)Path\.(Combine|Join)$/,
        workingDirectory: /^(Directory\.GetCurrentDirectory\(\)|Environment\.CurrentDirectory)$/,
        program: /\bstatic [\w<> ]+ Main\(/,
        anchor: "`AppContext.BaseDirectory`, or embed the file as a resource",
    },
    php: {
        verbs: /\b(fopen|file(_(get|put)_contents)?|readfile|parse_ini_file|simplexml_load_file|scandir|glob|parseFile)\b/g,
        opens: /^\\?(fopen|file(_(get|put)_contents)?|readfile|parse_ini_file|simplexml_load_file|scandir|glob|Yaml::parseFile)$/,
        joins: /^realpath$/,
        workingDirectory: /^getcwd\(\)$/,
        anchor: "`__DIR__`",
    },
};

;// CONCATENATED MODULE: ./build/gate/rules/fragile-path/opened-paths.js
/** Stands for a part of a path that only the running program knows. */
const UNKNOWN = "\0";
const MAX_DEPTH = 12;
const STRING = /^((interpreted_|raw_|verbatim_)?string(_literal)?|(template|encapsed)_string|interpolated_string_expression)$/;
const WRAPPER = /^(argument|parenthesized_expression|expression_list|reference_expression|keyword_argument)$/;
const BINDING = /^(assignment(_expression|_pattern)?|variable_declarator|(short_var|let)_declaration|(const|var)_spec|(const|static)_item|(const|property)_element|(public_)?field_definition|(typed_)?default_parameter|(optional|required)_parameter)$/;
const FUNCTION = /^(function_(definition|declaration|item|expression)|method(_definition|_declaration)?|arrow_function)$/;
const FORMAT_CALL = /^(fmt\.Sprintf|[sS]tring\.[fF]ormat|sprintf|format)$/;
const FORMAT_FIELD = /\{[^}]*\}|%[sdv]/g;
const RUN_AS_SCRIPT = /^(if\s*\(?\s*(__name__ ==|__FILE__ ==|require\.main ===?|import\.meta\.main)|(fn|def) main\(|mod tests?\b)/;
/** The paths that a file's calls open, as far as its text spells them out. */
function openedPaths(root, text, idioms) {
    const reader = new PathReader(root, text, idioms);
    const opened = [];
    for (const { index, 0: verb } of text.matchAll(idioms.verbs)) {
        if (!/^\s*\(|^ +["'\w]/.test(text.slice(index + verb.length, index + verb.length + 8)))
            continue;
        const call = callNamedAt(root.descendantForIndex(index));
        const path = call && reader.openedBy(call);
        if (!path ||
            ancestorsOf(call).some((node) => RUN_AS_SCRIPT.test(text.slice(node.startIndex, node.startIndex + 30))))
            continue;
        opened.push({ path, line: call.startPosition.row + 1 });
    }
    return opened;
}
function callNamedAt(name) {
    if (!name || !/identifier$|^name$/.test(name.type))
        return undefined;
    const call = ancestorsOf(name)
        .slice(0, 3)
        .find((node) => node.childForFieldName("arguments"));
    return (call?.childForFieldName("arguments")?.startIndex ?? 0) >= name.endIndex ? call : undefined;
}
function ancestorsOf(node) {
    const ancestors = [];
    for (let parent = node.parent; parent; parent = parent.parent)
        ancestors.push(parent);
    return ancestors;
}
class PathReader {
    root;
    text;
    idioms;
    constructor(root, text, idioms) {
        this.root = root;
        this.text = text;
        this.idioms = idioms;
    }
    openedBy(node) {
        const { callee, receiver, args } = this.callAt(node);
        const target = this.idioms.opens.test(callee) ? args[0] : this.idioms.opensReceiver?.test(callee) && receiver;
        if (!target)
            return undefined;
        const path = this.read(this.idioms.joins.test(callee) ? node : target, 0);
        return path.startsWith(UNKNOWN) ? undefined : path;
    }
    callAt(node) {
        const list = node.childForFieldName("arguments");
        const member = node.childForFieldName("function") ?? node;
        const receivers = ["object", "receiver", "value"].map((field) => member.childForFieldName(field));
        return {
            callee: this.text.slice(node.startIndex, list?.startIndex ?? node.endIndex).trim(),
            receiver: receivers.find(Boolean) ?? undefined,
            args: list?.namedChildren.filter((child) => !child.isExtra) ?? [],
        };
    }
    read(node, depth) {
        if (!node || depth > MAX_DEPTH)
            return UNKNOWN;
        if (this.idioms.workingDirectory.test(node.text))
            return ".";
        if (STRING.test(node.type))
            return this.string(node, depth);
        if (WRAPPER.test(node.type))
            return this.read(node.lastNamedChild, depth + 1);
        if (node.type === "macro_invocation" && node.text.startsWith("format!")) {
            return this.read(node.lastNamedChild?.firstNamedChild, depth + 1).replace(FORMAT_FIELD, UNKNOWN);
        }
        if (node.childForFieldName("arguments"))
            return this.call(this.callAt(node), depth + 1);
        if (node.type.startsWith("binary")) {
            const [left = "", right = ""] = ["left", "right"].map((side) => this.read(node.childForFieldName(side), depth + 1));
            const operator = node.child(1)?.type;
            if (operator === "%")
                return left.replace(FORMAT_FIELD, UNKNOWN);
            return operator === "/" ? `${left}/${right}` : operator === "+" || operator === "." ? left + right : UNKNOWN;
        }
        return this.read(this.valueNamed(node), depth + 1);
    }
    string(node, depth) {
        if (node.namedChildCount === 0)
            return node.text.replace(/^@?["'`]|["'`]$/g, "").replaceAll("\\", "/");
        const parts = node.namedChildren.map((part) => {
            if (/(content|fragment)$/.test(part.type))
                return part.text;
            if (part.type === "escape_sequence")
                return "/";
            if (/_(start|end)$/.test(part.type))
                return "";
            return this.read(part.namedChildren.find((inner) => !/brace|^name$/.test(inner.type)) ?? part, depth + 1);
        });
        return parts.join("");
    }
    call({ callee, receiver, args }, depth) {
        if (FORMAT_CALL.test(callee))
            return this.read(args[0], depth).replace(FORMAT_FIELD, UNKNOWN);
        if (callee.endsWith(".format"))
            return this.read(receiver, depth).replace(FORMAT_FIELD, UNKNOWN);
        if (!this.idioms.joins.test(callee))
            return UNKNOWN;
        const isMethod = receiver && !/^((os\.)?path(\.posix)?|pathlib|[\w.]*Paths?|File|Pathname)$/.test(receiver.text);
        return [...(isMethod ? [receiver] : []), ...args].map((part) => this.read(part, depth)).join("/") || ".";
    }
    /** What a variable, constant or field holds, if the nearest scope that has it gives it just one value. */
    valueNamed(use) {
        const [, qualifier, name] = /^(self\.|this\.|cls\.|\$this->|self::|static::|@)?\$?(\w+)$/.exec(use.text) ?? [];
        if (!name)
            return undefined;
        const scopes = qualifier ? [] : ancestorsOf(use).filter((node) => FUNCTION.test(node.type));
        for (const scope of [...scopes, this.root]) {
            const bindings = [];
            for (const { index } of scope.text.matchAll(new RegExp(`\\b${name}\\b`, "g"))) {
                const node = this.root.descendantForIndex(scope.startIndex + index);
                const ancestors = node ? ancestorsOf(node) : [];
                const isLocal = ancestors.some((outer) => FUNCTION.test(outer.type));
                const isField = /[.>@]/.test(this.text[scope.startIndex + index - 1] ?? "");
                if (!node || (scope === this.root ? isLocal && !(qualifier && isField) : isField))
                    continue;
                const binding = ancestors.slice(0, 2).find((outer) => BINDING.test(outer.type));
                const equals = binding?.children.find((child) => /^:?=$/.test(child.type));
                if (equals && node.endIndex <= equals.startIndex)
                    bindings.push(binding?.lastNamedChild ?? undefined);
                else if (ancestors.slice(0, 2).some((outer) => /parameter/.test(outer.type)))
                    bindings.push(undefined);
            }
            if (bindings.length > 0)
                return bindings.length === 1 ? bindings[0] : undefined;
        }
        return undefined;
    }
}

;// CONCATENATED MODULE: ./build/gate/rules/fragile-path.js






/** Code that is run from a known folder: scripts, examples and the set-up of build tools. */
const NOT_LIBRARY = [
    /(^|\/)(\.[^/]+|_?scripts?|bin|examples?|samples?|demos?|docs?|bench(es|marks?)?|hack|ci|xtask|fuzz|notebooks)\//i,
    /^(tools?|tooling|tasks|build|config\/(initializers|environments))\//,
    /(^|\/)(setup|noxfile|fabfile|manage|source\/conf)\.py$|^conf\.py$|(^|\/)(build\.(rs|[cm]?[jt]s)|Program\.cs|(gulp|grunt)file\.\w+)$/i,
    /\.(config|conf)\.[cm]?[jt]s$|\.rake$|(^|\/)\.[^/]+$/,
];
const CHOOSES_ITS_FOLDER = /^#!(?!\[)|\b(chdir|set_current_dir|SetCurrentDirectory)\b/i;
/** A tool that reads these from the working directory wants its user's, not its own. */
const PROJECT_FILE = /^(\.[^/]+|package\.json|tsconfig\.json|pyproject\.toml|setup\.cfg|Cargo\.toml|go\.mod|composer\.json|Gemfile)$/;
const fragilePathRule = {
    name: "fragile-path",
    level: "warning",
    async check({ change }) {
        const violations = [];
        for (const changed of change.files) {
            const { path: file, oldSource, newSource } = changed;
            const opened = await openedInLibrary(newSource);
            if (opened.length === 0 || !newSource?.language)
                continue;
            // Of several uses of one path, those on new lines are the new ones.
            const added = new Set((0,difference/* addedLines */.u4)(changed).map(({ number }) => number));
            opened.sort((one, other) => Number(added.has(one.line)) - Number(added.has(other.line)));
            for (const { path, line } of (0,difference/* unmatched */.Gv)(opened, await openedInLibrary(oldSource), (use) => use.path)) {
                const target = await repositoryFile(change, file, path);
                if (!target || (await fragile_path_hasMoved(change, path)))
                    continue;
                const message = `This reaches ${target} through the working directory, so it fails when the program starts in another folder. ` +
                    `Build the path from ${IDIOMS[newSource.language.name].anchor}.`;
                violations.push({ file, line, message });
            }
        }
        return violations;
    },
};
async function openedInLibrary(source) {
    if (!source?.language || !(0,nearby/* isProductPath */.vA)(source.path) || NOT_LIBRARY.some((kind) => kind.test(source.path)))
        return [];
    const idioms = IDIOMS[source.language.name];
    const { text } = source;
    if (text.search(idioms.verbs) < 0 || CHOOSES_ITS_FOLDER.test(text) || idioms.program?.test(text))
        return [];
    const root = await source.syntax();
    return (root ? openedPaths(root, text, idioms) : [])
        .map(({ path, line }) => ({ path: external_node_path_.posix.normalize(path).replace(/\/$/, ""), line }))
        .filter(({ path }) => !/^([/~\0]|\.?$|\w+:)/.test(path) && !PROJECT_FILE.test(path));
}
/** Whether another file stopped opening the path, so that the code has only changed places. */
async function fragile_path_hasMoved(change, path) {
    const count = async (source) => (await openedInLibrary(source)).filter((opened) => opened.path === path).length;
    for (const { oldSource, newSource } of change.files) {
        if ((await count(oldSource)) > (await count(newSource)))
            return true;
    }
    return false;
}
/** The file or folder that `path` names from the root, or from any folder on the way to `file`. */
async function repositoryFile(change, file, path) {
    const around = await nearby/* Neighbourhood */.Wd.of(change);
    const [fixed = ""] = path.split(UNKNOWN);
    const folders = file.split("/").map((_, depth, parts) => parts.slice(0, depth).join("/"));
    for (const from of folders) {
        const folder = external_node_path_.posix.dirname(external_node_path_.posix.join(from, `${fixed}x`));
        const whole = escapeRegExp(external_node_path_.posix.join(from, path)).replaceAll("\\*", UNKNOWN).replace(/\0+/g, "[^/]*");
        const pattern = new RegExp(`^${whole}(/|$)`);
        const inner = around.foldersIn(folder);
        const candidates = [folder, ...inner].flatMap((parent) => around.filesIn(parent).map((entry) => entry.path));
        // A folder that holds only `.gitkeep` is for what the program writes.
        const match = candidates.find((candidate) => pattern.test(candidate) && !/(^|\/)\.[^/]*$/.test(candidate));
        if (match)
            return match;
    }
    return undefined;
}

// EXTERNAL MODULE: ./build/gate/rules/lesson/files.js
var files = __webpack_require__(29716);
// EXTERNAL MODULE: ./build/gate/rules/lesson/match.js
var match = __webpack_require__(67626);
;// CONCATENATED MODULE: ./build/gate/rules/lesson.js


const lessonRule = {
    name: "lesson",
    level: "error",
    async check({ change, settingsTree = change.baseTree, unmergedPatterns = [] }) {
        const merged = await (0,files/* readPatterns */.c)(change.store, settingsTree);
        const patterns = [...merged, ...unmergedPatterns.filter(({ id }) => !merged.some((it) => it.id === id))];
        const additions = patterns.length > 0 ? (0,match/* additionsOf */.PM)(change) : [];
        const found = [];
        for (const pattern of patterns) {
            const matches = await (0,match/* matchesIn */.XJ)(pattern, additions);
            if (!matches) {
                // The rest are not tried, so that many slow patterns cost the limit once.
                const message = `This pattern took over ${match/* MATCH_LIMIT_MS */.dH / 1000} s, so the change has not passed it; simplify or delete it on the base branch, or in the lessons PR.`;
                return [...found, { file: `${files/* PATTERNS_FOLDER */.D}/${pattern.id}.yml`, line: 1, message }];
            }
            found.push(...matches.map((place) => ({ ...place, message: `${pattern.message} (Pattern ${pattern.id}.)` })));
        }
        return found;
    },
};

;// CONCATENATED MODULE: ./build/gate/rules/placeholder/elisions.js
const MAX_LINE_LENGTH = 300;
/** Documentation abridges its examples. */
const DOCUMENTATION = /^\s*(\/\/[/!]|\/\*\*|\*\s|\/\/\t)/;
const COMMENT = /(?:(?<![^\s{(,;])|(?<=>)(?=<!--))(?:\/\/|\/\*|#(?![!{[])|<!--|--(?= ))(.*)$/;
const BARE = /^\s*((?:[[(]|\.{3}|…).*)$/;
const CLOSER = /(\*\/|-->).*$/;
const DOTS = /^[[(]?\s*(\.{3}|…)|(\.{3}|…)\s*[\])]?$/;
const THINGS = "(?:code|file|class(?:es)?|module|functions?|methods?|implementations?|logic|imports|contents?|config(?:uration)?|settings|fields|properties|props|attributes|routes|handlers|endpoints|tests|test cases|cases|component|body|lines|entries|members|definitions|helpers|script|styles|rules|sections?|document|readme|services|dependencies|steps|options|keys|template|markup|jsx|html|struct|program|setup|page|form|layout|stylesheet)";
const OTHER = "(?:(?:the|all|your|keep) )*(?:rest of|remainder of|existing|previous|original|remaining|other|unchanged)";
const SUBJECT = `(?:${OTHER}(?: [\\w.()-]+){0,3}? ${THINGS}|(?:the )?rest|everything else)`;
const AS_IT_WAS = "(?:(?:is|are|remains?|stays?|left|kept) )?(?:unchanged|the same|same|as before|as is|as above|untouched|omitted|elided|not shown)";
const HERE = "(?:(?:goes|go|continues?|follows?|stays?|remains?) )?here";
/** Wordings that have no other use. */
const CERTAIN = [
    `^${SUBJECT} (?:${AS_IT_WAS}|${HERE})(?: (?:here|below|above|as before))?$`,
    `^(?:the )?(?:rest|remainder) of (?:the |your |this )?(?:existing )?(?:code|file|class|implementation|function|method|module|component)$`,
    "^(?:[\\w-]+ ){0,5}(?:omitted|truncated|elided|removed|skipped|not shown) for (?:brevity|space|length)$",
    `^(?:(?:add|insert|put|write) )?(?:your |the |actual )*(?:code|implementation|logic) ${HERE}$`,
    `^keep (?:the |all )*existing ${THINGS}$`,
].map((pattern) => new RegExp(pattern));
/** Wordings that are elisions when dots come with them, or when the file has lost code. */
const LIKELY = [
    `^${SUBJECT}(?: ${AS_IT_WAS}.*)?$`,
    `^(?:(?:[\\w.()-]+ ){0,2}${THINGS} )?${AS_IT_WAS}(?: as (?:before|above))?$`,
    `^(?:the )?(?:rest|remainder) of(?: [\\w.()-]+){1,4}?(?: ${AS_IT_WAS}| ${HERE})$`,
    `^(?:[\\w.()-]+ ){1,3}(?:unchanged|omitted|as before)$`,
    `^(?:(?:\\d+ )?more ${THINGS}|no changes?(?: (?:here|below|above))?|snip)$`,
].map((pattern) => new RegExp(pattern));
/** After leading dots, the start of the wording is enough. */
const AFTER_DOTS = new RegExp(`^(?:${SUBJECT}|existing|unchanged|same as before)\\b`);
/** Finds a comment such as `// ... rest of the code`, which stands in for content. */
function elisionIn(line) {
    if (line.length > MAX_LINE_LENGTH || DOCUMENTATION.test(line))
        return undefined;
    const comment = COMMENT.exec(line);
    const remark = (comment ?? BARE.exec(line))?.[1]?.replace(CLOSER, "").trim().toLowerCase();
    if (!remark)
        return undefined;
    const words = remark
        .replace(/^(todo|fixme)\b:?/, "")
        .replace(/\.{2,}|[…[\]():,]|\.$| [-–—] /g, " ")
        .replace(/\s+/g, " ")
        .trim();
    // Outside a comment, `...rest` and `(unchanged)` are code.
    if (!comment && (!words.includes(" ") || remark.includes(",")))
        return undefined;
    const column = comment?.index ?? line.search(/\S/);
    const hasDots = DOTS.test(remark);
    // A to-do note owns up to what is missing, so it counts only where it took the place of code.
    if (CERTAIN.some((pattern) => pattern.test(words)))
        return { column, certain: !/^(todo|fixme)/.test(remark) };
    if (/^(|and so on|etc)$/.test(words))
        return hasDots ? { column, certain: false } : undefined;
    if (LIKELY.some((pattern) => pattern.test(words))) {
        // Without dots, `# Other settings` is a heading.
        const isHeading = /^(the |all )*(other|remaining|original|previous|more)\b/.test(words);
        return hasDots || !isHeading ? { column, certain: hasDots } : undefined;
    }
    const isEnclosed = /^(\.{3}|…).*(\.{3}|…|\))$/.test(remark);
    return /^(\.{3}|…)/.test(remark) && AFTER_DOTS.test(words) ? { column, certain: isEnclosed } : undefined;
}

;// CONCATENATED MODULE: ./build/gate/rules/placeholder.js




// `=======` is left out: alone, it underlines headings.
const CONFLICT_MARKER = /^(<{7}|>{7}|\|{7})( [^<>|\s].*)?$/;
const COMMENT_LINE = /^\s*(\/\/|\{?\/\*|#|<!--|-- )/;
const QUOTES_CHANGES = /\.(patch|diff|rej|snap)$/i;
const FENCED_EXAMPLE = /^[ \t]*(```|~~~)[\s\S]*?(?:^[ \t]*\1|(?![\s\S]))/gm;
const placeholderRule = {
    name: "placeholder",
    level: "error",
    async check({ change }) {
        const files = change.files.filter(({ path }) => !(0,paths/* isGeneratedPath */.$n)(path) && !(0,paths/* isFixturePath */.pE)(path) && !QUOTES_CHANGES.test(path));
        const found = [];
        for (const file of files) {
            if (!file.newSource)
                continue;
            const added = (0,difference/* addedLines */.u4)(file);
            found.push(...(await conflicts(file.newSource, added)), ...(await elisions(file, file.newSource, added)));
        }
        return found;
    },
};
async function conflicts(source, added) {
    const markers = added.filter(({ text }) => CONFLICT_MARKER.test(text));
    if (markers.length === 0)
        return [];
    const code = (0,code_spans/* blank */.hQ)(source.text, await quotations(source));
    const marker = markers.find(({ start }) => code[start] !== " ");
    if (!marker)
        return [];
    const message = "A merge conflict marker is left here. Keep the right side of each conflict and remove its markers.";
    return [{ file: source.path, line: marker.number, message }];
}
/** Where a file may show markers and elisions without being unfinished. */
async function quotations(source) {
    if ((0,paths/* isDocsPath */.B8)(source.path) || /\.mdx$/i.test(source.path)) {
        return Array.from(source.text.matchAll(FENCED_EXAMPLE), (match) => ({
            start: match.index,
            end: match.index + match[0].length,
        }));
    }
    // A real conflict can derail the parser into taking code for a string.
    if ((await source.syntax())?.hasError)
        return [];
    return (await source.spans()).filter(({ kind }) => kind !== "comment");
}
async function elisions(file, source, added) {
    const suspects = added.flatMap((line) => {
        const elision = elisionIn(line.text);
        return elision ? [{ line, ...elision }] : [];
    });
    if (suspects.length === 0)
        return [];
    const standIns = suspects.filter(({ line }) => COMMENT_LINE.test(line.text)).length;
    const removed = (0,difference/* removedLines */.ws)(file);
    const removedCode = removed.filter(({ text }) => !COMMENT_LINE.test(text));
    const lostCode = removed.length > added.length || removedCode.length > added.length - standIns;
    const code = (0,code_spans/* blank */.hQ)(source.text, await quotations(source));
    const isProse = (0,paths/* isDocsPath */.B8)(source.path) || /\.(mdx|txt)$/i.test(source.path);
    return suspects
        .filter(({ line, column }) => code[line.start + column] !== " ")
        .filter(({ line, column }) => !isProse || (lostCode && "<[(".includes(line.text.charAt(column))))
        .filter(({ certain }) => certain || lostCode)
        .map(({ line, column }) => ({
        file: source.path,
        line: line.number,
        message: `\`${line.text.slice(column).trim()}\` stands in for content that is not there. Write it out in full, and restore whatever it replaced.`,
    }));
}

;// CONCATENATED MODULE: ./build/gate/rules/protected-path.js


// Any letter case, as some file systems ignore it; and the folders' own names, as a link there redirects them.
const ALWAYS_PROTECTED = /^(\.github\/workflows|\.aidev)(\/|$)|^\.github$/i;
const protectedPathRule = {
    name: "protected-path",
    level: "agents",
    async check({ change, config }) {
        const isConfigured = await (0,globs/* matcherOf */.K)(config["protected-paths"]);
        return change.files.flatMap((file) => {
            const touched = (0,difference/* pathsOf */.wG)(file).find((path) => ALWAYS_PROTECTED.test(path) || isConfigured(path));
            if (touched === undefined)
                return [];
            const message = `${touched} is protected. Leave it as it was, or have a maintainer make or review this change.`;
            return [{ file: file.path, line: 1, message }];
        });
    },
};

;// CONCATENATED MODULE: ./build/code/outline.js
function children(...types) {
    return (node) => node.children.filter((child) => types.includes(child.type)).map((child) => child.text);
}
function inBody(node, pattern) {
    return [...node.text.matchAll(pattern)].map((match) => match[1] ?? "");
}
const outline_SCRIPT = {
    classes: ["class_declaration", "abstract_class_declaration", "class"],
    functions: ["function_declaration", "generator_function_declaration", "method_definition"],
    values: ["variable_declarator", "public_field_definition", "field_definition"],
    heritage: children("class_heritage"),
};
const SYNTAX = {
    python: {
        classes: ["class_definition"],
        functions: ["function_definition"],
        values: [],
        heritage: (node) => [node.childForFieldName("superclasses")?.text.replace(/^\(|\w+\s*=[^,]*|\)$/g, "") ?? ""],
    },
    javascript: outline_SCRIPT,
    typescript: outline_SCRIPT,
    go: {
        classes: ["type_spec"],
        functions: ["function_declaration", "method_declaration"],
        values: ["var_spec"],
        heritage: (node) => node
            .descendantsOfType("field_declaration")
            .filter((field) => !field.childForFieldName("name"))
            .map((field) => field.childForFieldName("type")?.text ?? ""),
    },
    rust: {
        classes: ["impl_item", "trait_item"],
        functions: ["function_item"],
        values: [],
        heritage: (node) => [node.childForFieldName("trait")?.text ?? ""],
    },
    java: {
        classes: ["class_declaration", "interface_declaration", "enum_declaration", "record_declaration"],
        functions: ["method_declaration"],
        values: [],
        heritage: children("superclass", "super_interfaces", "extends_interfaces"),
    },
    ruby: {
        classes: ["class", "module"],
        functions: ["method", "singleton_method"],
        values: [],
        heritage: (node) => [...children("superclass")(node), ...inBody(node, /^[ \t]*include ([\w:]+)/gm)],
    },
    csharp: {
        classes: ["class_declaration", "interface_declaration", "record_declaration", "struct_declaration"],
        functions: ["method_declaration"],
        values: [],
        heritage: children("base_list"),
    },
    php: {
        classes: ["class_declaration", "interface_declaration", "trait_declaration"],
        functions: ["function_definition", "method_declaration"],
        values: [],
        heritage: (node) => [
            ...children("base_clause", "class_interface_clause")(node),
            ...inBody(node, /^[ \t]*use ([\w\\, ]+);/gm),
        ],
    },
};
const FUNCTION_VALUE = /^(arrow_function|function_expression|func_literal)$/;
const DECORATOR = /^(decorator|annotation|marker_annotation|attribute_list|attribute_item)$/;
const MODIFIER = /\b(abstract|async|static|private|protected|public|pub|override|get|set|synchronized|final|sealed|new)\b/g;
/** A class, or a function or named value at the top of a file or in a class. Details are read when asked for. */
class Definition {
    node;
    nameNode;
    owner;
    syntax;
    kind;
    name;
    methods = [];
    /** The node that has the parameters and the body. */
    callable;
    knownBases;
    knownDecorators;
    constructor(node, nameNode, 
    /** The name of the class that holds it. */
    owner, syntax) {
        this.node = node;
        this.nameNode = nameNode;
        this.owner = owner;
        this.syntax = syntax;
        const value = syntax.values.includes(node.type) ? node.childForFieldName("value") : null;
        this.callable = value && FUNCTION_VALUE.test(value.type) ? value : node;
        this.name = nameNode.text.replace(/<.*/s, "");
        if (syntax.classes.includes(node.type))
            this.kind = "class";
        else
            this.kind = syntax.functions.includes(node.type) || this.callable !== node ? "function" : "value";
    }
    get line() {
        return this.nameNode.startPosition.row + 1;
    }
    /** Base classes, interfaces, mixins and embedded types, without their qualifiers. */
    get bases() {
        this.knownBases ??= this.kind === "class" ? this.syntax.heritage(this.node).flatMap(typeNames) : [];
        return this.knownBases;
    }
    get parameters() {
        const all = this.callable.childForFieldName("parameters")?.namedChildren ?? this.callable.childrenForFieldName("parameter");
        return all.filter((node) => !node.isExtra);
    }
    get body() {
        return this.callable.childForFieldName("body");
    }
    get returnType() {
        const nodes = ["return_type", "returns", "result", "type"].map((field) => this.callable.childForFieldName(field));
        return nodes.find(Boolean)?.text.replace(/\s/g, "") ?? "";
    }
    /** Decorators, annotations and attributes, as written. */
    get decorators() {
        this.knownDecorators ??= decoratorsOf(this.node);
        return this.knownDecorators;
    }
    /** The keywords before the name, and `export` where a statement exports it. */
    get modifiers() {
        let head = this.node.text.slice(0, this.nameNode.startIndex - this.node.startIndex);
        for (const decorator of this.decorators)
            head = head.replace(decorator, "");
        const statement = this.syntax.values.includes(this.node.type) ? this.node.parent : this.node;
        return [...(head.match(MODIFIER) ?? []), ...(statement?.parent?.type === "export_statement" ? ["export"] : [])];
    }
}
/** A file's definitions in order, without those that are local to a function or a value. */
function outlineOf(root, language) {
    const syntax = SYNTAX[language];
    const definitions = [];
    let classes = [];
    let localUntil = 0;
    for (const node of root.descendantsOfType([...syntax.classes, ...syntax.functions, ...syntax.values])) {
        if (node.startIndex < localUntil)
            continue;
        const name = node.childForFieldName("name") ?? node.childForFieldName("property") ?? node.childForFieldName("type");
        if (!name || name.type.endsWith("_pattern"))
            continue;
        classes = classes.filter((outer) => outer.node.endIndex > node.startIndex);
        const receiver = node.childForFieldName("receiver")?.text.match(/(\w+)(\[.*\])?\s*\)$/)?.[1];
        const definition = new Definition(node, name, receiver ?? classes.at(-1)?.name, syntax);
        const owner = receiver
            ? definitions.find((other) => other.kind === "class" && other.name === receiver)
            : classes.at(-1);
        if (definition.kind === "function")
            owner?.methods.push(definition);
        if (definition.kind === "class")
            classes.push(definition);
        else
            localUntil = node.endIndex;
        definitions.push(definition);
    }
    return definitions;
}
function decoratorsOf(definition) {
    const own = definition.children.flatMap((child) => (child.type === "modifiers" ? child.children : [child]));
    const found = own.filter((child) => DECORATOR.test(child.type));
    for (let node = definition.previousNamedSibling; node; node = node.previousNamedSibling) {
        if (DECORATOR.test(node.type))
            found.push(node);
        else if (!node.isExtra)
            break;
    }
    return found.map((node) => node.text);
}
function typeNames(heritage) {
    let text = heritage;
    for (let last = ""; text !== last; text = text.replace(/<[^<>]*>|\[[^[\]]*\]|\([^()]*\)/g, ""))
        last = text;
    return text.split(/,|\b(?:extends|implements)\b/).flatMap((part) => /[\w$]+$/.exec(part.trim())?.[0] ?? []);
}

;// CONCATENATED MODULE: ./build/gate/rules/structure/definitions.js

const outlines = new WeakMap();
/** Empty for a file that is absent or in no known language. */
async function definitionsOf(source) {
    const root = await source?.syntax();
    if (!root || !source?.language)
        return [];
    const outline = outlines.get(source) ?? outlineOf(root, source.language.name);
    outlines.set(source, outline);
    return outline;
}

;// CONCATENATED MODULE: ./build/gate/rules/redundant-override/ancestors.js




const MAX_NAMED_FILES = 20;
const MAX_NEARBY_FILES = 60;
const ancestors_MAX_DEPTH = 8;
const PACKAGE_FILE = /^(__init__|index|mod|lib)$/;
/** Finds the classes that a class inherits from, as far as they are in the repository. */
class Ancestry {
    change;
    found = new Map();
    byName;
    constructor(change) {
        this.change = change;
    }
    /** For each direct base, that base and its own ancestors, nearest first. */
    async linesOf({ source, definition }, depth = 0) {
        const lines = [];
        for (const name of depth < ancestors_MAX_DEPTH ? definition.bases : []) {
            const isQualified = new RegExp(`\\w\\.${escapeRegExp(name)}\\b`).test(definition.node.text.split("\n", 1).join());
            const mayBeLocal = name !== definition.name && !isQualified;
            const key = `${source.path} ${name} ${mayBeLocal}`;
            const finding = this.found.get(key) ?? this.find(name, source, mayBeLocal);
            this.found.set(key, finding);
            const base = await finding;
            if (base)
                lines.push([base, ...(await this.linesOf(base, depth + 1)).flat()]);
        }
        return lines;
    }
    async find(localName, from, mayBeLocal) {
        const local = mayBeLocal && (await classIn(from, localName));
        if (local)
            return local;
        const name = new RegExp(`(\\w+) as ${escapeRegExp(localName)}\\b`).exec(from.text)?.[1] ?? localName;
        const hints = importHints(from.text, name);
        const around = await nearby/* Neighbourhood */.Wd.of(this.change);
        const isWanted = (path) => path !== from.path && (0,nearby/* isSameLanguage */.ls)(path, from.path) && (0,nearby/* isProductPath */.vA)(path);
        const score = (path) => [...new Set(path.split(/[/.]/).map(plain))].filter((part) => hints.includes(part)).length * 100 +
            sharedDepth(path, from.path);
        const named = [...new Set([plain(name), ...hints].flatMap((hint) => this.filesNamed(around, hint)))]
            .filter(isWanted)
            .map((path) => ({ path, score: score(path) }))
            .sort((one, other) => other.score - one.score)
            .slice(0, MAX_NAMED_FILES)
            .flatMap(({ path }) => around.filesIn(external_node_path_.posix.dirname(path)).filter((entry) => entry.path === path));
        for (const entries of [named, around.nearest(from.path, MAX_NEARBY_FILES, isWanted)]) {
            for (const source of await this.change.read(entries)) {
                const base = await classIn(source, name);
                if (base)
                    return base;
            }
        }
        return undefined;
    }
    /** The files that a module of this name could be. */
    filesNamed(around, name) {
        if (!this.byName) {
            this.byName = new Map();
            for (const { path } of around.entries) {
                const stem = (0,nearby/* stemOf */.Vc)(path);
                const key = plain(PACKAGE_FILE.test(stem) ? external_node_path_.posix.basename(external_node_path_.posix.dirname(path)) : stem);
                if (!this.byName.get(key)?.push(path))
                    this.byName.set(key, [path]);
            }
        }
        return this.byName.get(name) ?? [];
    }
}
async function classIn(source, name) {
    const declaration = new RegExp(`\\b(class|trait|interface|module|type|record)\\s+([\\w:]+::)?${escapeRegExp(name)}\\b`);
    if (!declaration.test(source.text))
        return undefined;
    const definition = (await definitionsOf(source)).find((found) => found.kind === "class" && found.name === name);
    return definition && { source, definition };
}
/** The parts of the module path that `name` is imported from, or qualified by. */
function importHints(text, name) {
    const word = `\\b${escapeRegExp(name)}\\b`;
    const forms = [
        `from ([\\w.]+) import (?:\\([^)]*|.*)${word}`,
        `${word}[\\w\\s,]*\\}?\\s*(?:from|= require\\()\\s*["']([^"']+)`,
        `([\\w.:\\\\]+)[.:\\\\](?:\\{[^}]*)?${word}`,
    ];
    const path = forms.map((form) => new RegExp(`(?<![\\w.:\\\\])${form}`).exec(text)?.[1]).find(Boolean) ?? "";
    return path
        .split(/[./:\\]+/)
        .map(plain)
        .filter(Boolean);
}
function plain(name) {
    return wordsOf(name).join("");
}
function sharedDepth(path, other) {
    const folders = other.split("/");
    return path.split("/").findIndex((part, index) => part !== folders[index]);
}

;// CONCATENATED MODULE: ./build/gate/rules/redundant-override/canonical.js
const BLOCK = /^(block|statement_block|statement_list|body_statement|compound_statement)$/;
const TRANSPARENT = /^(parenthesized_expression|expression_statement|expression_list|arrow_expression_clause)$/;
const UNSEEN = /^(type_annotation|string_start|string_end|pass_statement|[;,"'`])$/;
const OPERATION = /binary|boolean_operator|comparison|conditional|ternary|unary|not_operator|await/;
const VARIABLE = /^(identifier|variable_name|shorthand_property_identifier)$/;
const ASSIGNMENT = /^(assignment|assignment_expression|variable_declarator|short_var_declaration|let_declaration)$/;
const DECLARATION = /^(expression_statement|(lexical|variable|local_variable)_declaration|local_declaration_statement)$/;
/** Nodes that bind a local name besides assignments, with the field that holds it. */
const BINDERS = {
    for_statement: "left",
    for_in_clause: "left",
    for_in_statement: "left",
    enhanced_for_statement: "name",
    foreach_statement: "left",
    range_clause: "left",
    for_expression: "pattern",
    arrow_function: "parameter",
};
/** Two spellings of the same thing, as they stand in the canonical text. */
const canonical_IDIOMS = [
    [/\bopen \( ((?:(?!open \().)+?)( "rt?")? \) \. read \( \)/g, "$1 . read_text ( )"],
    [/\. open \( \) \. read \( \)/g, ". read_text ( )"],
    [/^(if [^{}]*\{ (?:return|raise|throw) [^{};]*\}) else (?:: )?\{ (.*) \}$/, "$1 ; $2"],
    [/\bsuper \( \w+ self \)/g, "super ( )"],
];
/** Marks the names that are local, until they are numbered. */
const LOCAL = "§";
/**
 * A method's body as text that stays the same through comments, layout, quotes, type hints, the names of locals, and
 * temporaries that are used once. Parameters appear as `§0`, `§1` and so on.
 */
function canonicalBody(method) {
    const body = method.body;
    if (!body)
        return "";
    const receiver = method.node.childForFieldName("receiver")?.text.match(/\w+/)?.[0];
    const parameters = parameterNames(method);
    const printer = new Printer(new Set(parameters), receiver);
    let text = printer.statements(body).join(" ; ");
    for (const [idiom, usual] of canonical_IDIOMS)
        text = text.replace(idiom, usual);
    const order = parameters.map((name) => LOCAL + name);
    return text.replace(/§[\w$]+/g, (name) => {
        if (!order.includes(name))
            order.push(name);
        return LOCAL + order.indexOf(name);
    });
}
function parameterNames(method) {
    return method.parameters
        .flatMap((parameter) => {
        const named = ["name", "pattern", "left"].map((field) => parameter.childrenForFieldName(field));
        return named.find((nodes) => nodes.length > 0) ?? [parameter];
    })
        .map((node) => /[\w$]+/.exec(node.text.replace(/^&?(mut )?/, ""))?.[0] ?? "")
        .filter((name) => !["", "self", "cls"].includes(name));
}
class Printer {
    locals;
    receiver;
    constructor(locals, receiver) {
        this.locals = locals;
        this.receiver = receiver;
    }
    /** Spells out the last `return`, which expression bodies and Ruby leave unsaid. */
    statements(body) {
        for (const node of body.descendantsOfType(Object.keys(BINDERS))) {
            for (const name of node.childForFieldName(BINDERS[node.type] ?? "")?.text.match(/[\w$]+/g) ?? [])
                this.locals.add(name);
        }
        const texts = inlineTemporaries(this.steps(body));
        const implicitReturn = body.type === "body_statement" || !BLOCK.test(body.type);
        const last = texts.pop();
        if (last === undefined)
            return [];
        return [...texts, implicitReturn && !last.startsWith("return ") ? `return ${last}` : last];
    }
    steps(node) {
        if (node.isExtra || UNSEEN.test(node.type))
            return [];
        if (BLOCK.test(node.type)) {
            const isDocstring = (child) => child.type === "expression_statement" && child.firstChild?.type === "string";
            return node.namedChildren.filter((child) => !isDocstring(child)).flatMap((child) => this.steps(child));
        }
        const opened = node.type === "with_statement" && /^with open\(|\.open\(\) as/.test(node.text.split("\n")[0] ?? "");
        const [resource] = opened ? node.descendantsOfType("as_pattern") : [];
        const block = node.childForFieldName("body");
        if (resource?.firstChild && resource.lastChild && block) {
            return [this.bind(resource.lastChild, resource.firstChild), ...this.steps(block)];
        }
        let inner = node;
        while (DECLARATION.test(inner.type) &&
            inner.lastNamedChild &&
            inner.descendantsOfType("variable_declarator").length <= 1) {
            inner = inner.lastNamedChild;
        }
        const target = ["left", "name", "pattern"].map((field) => inner.childForFieldName(field)).find(Boolean);
        const value = inner.lastNamedChild;
        if (ASSIGNMENT.test(inner.type) && target && value && target.id !== value.id && /^[\w$]+$/.test(target.text)) {
            // In Java and C#, a bare name that is assigned without being declared is a field.
            const isField = inner.type === "assignment_expression" && target.type === "identifier" && !this.locals.has(target.text);
            if (!isField)
                return [this.bind(target, value)];
        }
        return [{ text: this.print(node) }];
    }
    bind(target, value) {
        const text = this.print(value);
        this.locals.add(target.text);
        return { name: LOCAL + target.text, text };
    }
    print(node) {
        const { type } = node;
        if (node.isExtra || UNSEEN.test(type))
            return "";
        if (/^(string_(literal_)?content|string_fragment|\w+_string_literal_content)$/.test(type)) {
            return JSON.stringify(node.text).replaceAll(" ", "\\s");
        }
        if (VARIABLE.test(type))
            return this.variable(node);
        if (node.childCount === 0)
            return node.text;
        if (BLOCK.test(type))
            return `{ ${this.steps(node).map(spell).join(" ; ")} }`;
        const parts = (TRANSPARENT.test(type) ? node.namedChildren : node.children).map((child) => this.print(child));
        const text = parts.filter(Boolean).join(" ") || '""';
        return OPERATION.test(type) ? `[ ${text} ]` : text;
    }
    variable(node) {
        const { text, parent } = node;
        const isMember = ["attribute", "name", "field", "method"].some((field) => parent?.childForFieldName(field)?.id === node.id);
        if (isMember && !ASSIGNMENT.test(parent?.type ?? "") && !BINDERS[parent?.type ?? ""])
            return text;
        if (text === this.receiver)
            return "self";
        if (!this.locals.has(text))
            return text;
        return node.type === "shorthand_property_identifier" ? `${text} : ${LOCAL}${text}` : LOCAL + text;
    }
}
function spell({ name, text }) {
    return name ? `${name} = ${text}` : text;
}
/** Only into the very next statement, so that the order of effects is kept. */
function inlineTemporaries(steps) {
    const uses = new Map();
    for (const word of steps.flatMap((step) => spell(step).split(" ")))
        uses.set(word, (uses.get(word) ?? 0) + 1);
    const rest = [];
    for (const step of steps.toReversed()) {
        const next = rest.at(-1);
        const words = next?.text.split(" ") ?? [];
        if (next &&
            step.name &&
            uses.get(step.name) === 2 &&
            words.includes(step.name) &&
            !/^(for|while)/.test(next.text)) {
            next.text = words.map((word) => (word === step.name ? step.text : word)).join(" ");
        }
        else
            rest.push({ ...step });
    }
    return rest.reverse().map(spell);
}

;// CONCATENATED MODULE: ./build/gate/rules/redundant-override.js





/** A copy under another name must be this long, in tokens, to be more than chance. */
const MIN_COPY_LENGTH = 14;
/** Python drops an inherited `__hash__` from a class that defines `__eq__`. */
const MUST_BE_RESTATED = /^__hash__$/;
const STUB = /^$|^(return )?(raise|throw|panic|todo|unimplemented|\.\.\.)( [^;]*)?$/;
/** What means something else in another class or file, though it reads the same. */
const BOUND_TO_ITS_PLACE = /\b(super|base \.|parent ::|self ::|__(class|name|CLASS|DIR|FILE|dir)__|__file__|__dirname|import \. meta)|\. (#|__\w*[^_\s] )/;
const NO_EFFECT = /^(@|#?\[)(\w+\.)?(override|SuppressWarnings|inline)\b/i;
const redundantOverrideRule = {
    name: "redundant-override",
    level: "warning",
    async check({ change }) {
        const ancestry = new Ancestry(change);
        const violations = [];
        for (const file of change.files) {
            const source = file.newSource;
            if (!source || !(0,nearby/* isProductPath */.vA)(file.path))
                continue;
            for (const definition of await definitionsOf(source)) {
                if (definition.methods.length === 0 || definition.bases.length === 0)
                    continue;
                const written = await writtenMethods(change, file, definition);
                const found = written.length > 0 ? await ancestry.linesOf({ source, definition }) : [];
                // A line that leads back to the class itself took a namesake for a base.
                const lines = found.filter((line) => line.every((base) => base.definition !== definition));
                for (const method of lines.length > 0 ? written : []) {
                    const message = redundancy({ source, definition: method }, definition, lines);
                    if (message && !(await wasThere(change, file, method)))
                        violations.push({ file: file.path, line: method.line, message });
                }
            }
        }
        return violations;
    },
};
/** The methods of a class whose text the change wrote. */
async function writtenMethods(change, file, owner) {
    const old = new Set((await oldMethods(change, file, owner.name)).map(({ node }) => node.text));
    return owner.methods.filter(({ node }) => !old.has(node.text));
}
/** The class's methods before the change, whichever changed file held it. */
async function oldMethods(change, file, owner) {
    for (const { oldSource } of [file, ...change.files]) {
        if (!oldSource?.text.includes(owner))
            continue;
        const methods = (await definitionsOf(oldSource)).filter((found) => found.owner === owner);
        if (methods.length > 0)
            return methods;
    }
    return [];
}
/** Whether the method was only reformatted, or its class only renamed. */
async function wasThere(change, file, method) {
    const owners = new Set((await definitionsOf(file.newSource)).map(({ name }) => name));
    const renamed = (await definitionsOf(file.oldSource)).filter(({ owner }) => owner && !owners.has(owner));
    const body = canonicalBody(method);
    const earlier = [...(await oldMethods(change, file, method.owner ?? "")), ...renamed];
    return earlier.some((old) => old.name === method.name && canonicalBody(old) === body);
}
function redundancy(method, owner, lines) {
    const { definition } = method;
    const body = canonicalBody(definition);
    if (STUB.test(body) || MUST_BE_RESTATED.test(definition.name))
        return undefined;
    const inherited = lines.map((line) => line.flatMap(({ source, definition: base }) => base.methods.map((found) => ({ source, definition: found }))));
    const isOverloaded = owner.methods.filter(({ name }) => name === definition.name).length > 1;
    const overridden = inherited.flatMap((methods) => {
        const named = methods.filter((found) => found.definition.name === definition.name);
        const nearest = named.filter((found) => found.definition.owner === named[0]?.definition.owner);
        return (nearest.length > 1 ? nearest.filter((found) => types(found.definition) === types(definition)) : nearest).slice(0, 1);
    });
    const where = ({ source, definition: base }) => `\`${base.owner}.${base.name}\` (${source.path}:${base.line})`;
    const [base] = overridden;
    if (base) {
        // An override may be there to choose between two bases that disagree.
        const rivals = overridden.filter((other) => other.definition.body && other.definition !== base.definition);
        if (rivals.length > 0 || !hasSameInterface(definition, base.definition))
            return undefined;
        if (!isOverloaded && onlyDelegates(definition, base.definition, body)) {
            return `\`${definition.name}\` only passes its arguments on to ${where(base)}. Delete it: the class inherits that method.`;
        }
        return isCopy(method, body, base)
            ? `\`${definition.name}\` does what ${where(base)} already does. Delete it: the class inherits that method.`
            : undefined;
    }
    if (body.split(" ").length < MIN_COPY_LENGTH)
        return undefined;
    const hidden = new Set(owner.methods.map(({ name }) => name));
    const original = inherited.flat().find((other) => {
        if (hidden.has(other.definition.name))
            return false;
        hidden.add(other.definition.name);
        return hasSameInterface(definition, other.definition) && isCopy(method, body, other);
    });
    return (original &&
        `\`${definition.name}\` writes again what ${where(original)} provides. Call the inherited method instead.`);
}
/** Whether callers would see no difference: parameters, defaults, decorators and visibility. */
function hasSameInterface(method, base) {
    const facts = (definition) => JSON.stringify([
        definition.parameters.map(({ text }) => /=\s*([^>].*)$/s.exec(text)?.[1]?.replaceAll("'", '"')).filter(Boolean),
        definition.decorators.filter((decorator) => !NO_EFFECT.test(decorator)),
        definition.modifiers.filter((modifier) => !/^(override|public|pub)$/.test(modifier)),
        /^(singleton_)?method$/.test(definition.node.type) && definition.node.type,
    ]);
    const hasSameCount = parameterNames(method).length === parameterNames(base).length;
    if (!(hasSameCount || takesAnything(method)) || base.modifiers.includes("private") || !base.body)
        return false;
    const narrows = method.returnType && base.returnType && method.returnType !== base.returnType;
    const overloads = /^method_declaration$/.test(method.node.type) && types(method) !== types(base);
    return !narrows && !overloads && facts(method) === facts(base);
}
function takesAnything(method) {
    return method.parameters.length > 0 && method.parameters.every(({ text }) => /^(self$|cls$|\*|\.\.\.)/.test(text));
}
function types(method) {
    return method.parameters.map((parameter) => parameter.childForFieldName("type")?.text).join();
}
function onlyDelegates(method, base, body) {
    // TypeScript declares fields in a constructor's parameters.
    if (method.parameters.some(({ text }) => /^(private|protected|public|readonly) /.test(text)))
        return false;
    const target = `(?:super(?: \\( \\))? \\.|base \\.|parent ::|(?:self \\. )?${escapeRegExp(base.owner ?? "")} \\.)`;
    const call = new RegExp(`^(return )?(?:\\[ await )?(?:${target} ${escapeRegExp(method.name)}|super)(?: \\((.*) \\))?(?: \\])?$`);
    const [matched, returns, passed] = call.exec(body) ?? [];
    if (!matched || (!returns && /\breturn [^;]/.test(canonicalBody(base))))
        return false;
    const names = parameterNames(method);
    const given = passed
        ?.replace(/([\w$]+) [=:] §(\d+)/g, (whole, name, index) => (names[index] === name ? `§${index}` : whole))
        .replace(/^ self\b| (\*\*?|\.\.\.|&)(?= |$)/g, "");
    return given === undefined || given === names.map((_, index) => ` §${index}`).join("");
}
function isCopy(method, body, base) {
    if (body !== canonicalBody(base.definition))
        return false;
    const isOwnFolder = /^__(file__|dirname|DIR__|dir__)/;
    const [here, there] = [method, base].map(({ source }) => source.path.replace(/[^/]*$/, ""));
    const bound = BOUND_TO_ITS_PLACE.exec(`${body} `)?.[0];
    if (bound && !(isOwnFolder.test(bound) && here === there))
        return false;
    if (method.source === base.source)
        return true;
    // A constant or helper of the same name in the subclass's own file can make the same text do something else.
    const names = new Set(body.match(/(?<!\. |[§\w"\\])[A-Za-z_]\w*/g));
    return [...names].every((name) => {
        const own = declarationOf(name, method.source);
        return own === undefined || own === declarationOf(name, base.source);
    });
}
function declarationOf(name, source) {
    const forms = `^(?:(?:export )?(?:const|let|var|def|function|func|fn) )?${name}\\b *[=:(].*|^.*\\b(?:static|const)\\b.* ${name} *=.*`;
    const line = new RegExp(forms, "m").exec(source.text)?.[0].trim();
    return line?.includes("require(") ? undefined : line;
}

;// CONCATENATED MODULE: ./build/gate/rules/schema.js

/**
 * A file is held to the schema as the change leaves it, so that the two can be updated together. Where that lets in
 * what the base's schema refused, `config-shape` warns of it.
 */
const schemaRule = {
    name: "schema",
    level: "error",
    check: ({ change, config }) => brokenSchemas(change, config.schemas),
};

;// CONCATENATED MODULE: ./build/gate/rules/scope.js



const scopeRule = {
    name: "scope",
    level: "agents",
    async check({ change, config, taskFiles = [] }) {
        return [...(await outsideTask(change, taskFiles)), ...overSize(change, config["max-changed-lines"])];
    },
};
/** Tests and lock files follow from the work, so a task need not name them. */
function isByProduct(path) {
    return (0,paths/* isTestPath */.MQ)(path) || (0,paths/* isLockFile */.ue)(path);
}
async function outsideTask(change, taskFiles) {
    if (taskFiles.length === 0)
        return [];
    const isInTask = await (0,globs/* matcherOf */.K)(taskFiles);
    return change.files.flatMap((file) => {
        const outside = (0,difference/* pathsOf */.wG)(file).find((path) => !isInTask(path) && !isByProduct(path));
        if (outside === undefined)
            return [];
        const message = `${outside} is not among the task's files (${taskFiles.join(", ")}). Leave it as it was, or say that the task cannot be done without it.`;
        return [{ file: file.path, line: (0,difference/* addedLines */.u4)(file)[0]?.number ?? 1, message }];
    });
}
function overSize(change, limit) {
    const sizes = change.files
        .filter(({ path }) => !isByProduct(path) && !(0,paths/* isGeneratedPath */.$n)(path))
        .map((file) => ({ file: file.path, lines: changedLines(file) }))
        .sort((a, b) => b.lines - a.lines);
    const total = sizes.reduce((sum, { lines }) => sum + lines, 0);
    const [largest] = sizes;
    if (!largest || total <= limit)
        return [];
    const message = `The change adds or removes ${total} lines outside tests, ${largest.lines} of them here; the limit is ${limit} (gate.max-changed-lines). Drop what the task does not need, or split the change.`;
    return [{ file: largest.file, line: 1, message }];
}
function changedLines(file) {
    return (0,difference/* addedLines */.u4)(file).length + (0,difference/* removedLines */.ws)(file).length;
}

// EXTERNAL MODULE: ./build/gate/rules/secret/credentials.js + 1 modules
var credentials = __webpack_require__(97549);
;// CONCATENATED MODULE: ./build/gate/rules/secret.js


const MAX_PER_FILE = 20;
const secretRule = {
    name: "secret",
    level: "error",
    async check({ change }) {
        const found = [];
        for (const file of change.files) {
            const source = file.newSource;
            if (!source)
                continue;
            const reported = new Set();
            for (const { kind, value, index } of (0,credentials/* credentialsIn */.W)(source, (0,difference/* addedLines */.u4)(file))) {
                const line = source.lineAt(index);
                if (reported.has(line) || change.files.some(({ oldSource }) => oldSource?.text.includes(value)))
                    continue;
                reported.add(line);
                const message = `This looks like ${kind}. Remove it and read it from the environment or a secret store; if it is real, revoke it.`;
                found.push({ file: file.path, line, message });
                if (reported.size === MAX_PER_FILE)
                    break;
            }
        }
        return found;
    },
};

// EXTERNAL MODULE: ./build/code/parser.js + 1 modules
var parser = __webpack_require__(20050);
;// CONCATENATED MODULE: ./build/gate/rules/syntax/grammar-gaps.js
function onlyLineEnds(match) {
    return match.replace(/[^\n]+/g, "");
}
const grammar_gaps_SCRIPT = [
    [/\bimport (?:defer|source) (?=\*|\w+ from\b)/g, "import "],
    [/(?<=\bfrom ?["'][^"'\n]{1,300}["']) (?:with|assert) ?\{[^}\n]{0,200}\}/g, ""],
    [/\bas (?:class|null|in|enum|function|void|catch|delete|instanceof)(?=\s{0,9}[,}])/g, "as a"],
    [/(?<=[{,]\s{0,9})(?:class|null|in|enum|function|void|catch|delete|instanceof) as /g, "a as "],
    [/\bfor ?\((?:await )?using /g, "for (const "],
    [/\bstatic accessor /g, "static "],
    [/\busing(?=[.,)])/g, "a"],
    // In the text and attributes of JSX, an ampersand need not start an entity.
    [/(?<![&=])&(?![&=])/g, "|"],
    [/(?<=\s)(?:class|for|in|default)=(?=["'{])/g, "a="],
];
/** Valid syntax that the shipped grammars lack, each with a form that they know. */
const GAPS = {
    javascript: [...grammar_gaps_SCRIPT, [/^export \w+ from /gm, "export * from "]],
    typescript: [
        ...grammar_gaps_SCRIPT,
        [/\bexport type \*/g, "export *"],
        [/\b(?:export )?import type (?=\w+ =)/g, "import "],
        [/(?<=[<,]\s{0,9})(?:in out|in|out) (?=[A-Z_])/g, ""],
        [/\bimport\(["'][^"'\n]{1,300}["']\)/g, "a"],
        [/(?<=\w)<[^<>`]{1,500}(?:<[^<>`]{1,200}>[^<>`]{0,200})?>(?=`)/g, onlyLineEnds],
        // Members of an interface that only a line end separates.
        [
            /(?<=[\w\])>}'"])(?=\r?\n)(?<!=>|\breturn)(?=\r?\n(?:[ \t]*(?:[/*][^\n]*|\r)?\n){0,80}[ \t]+<(?:\s|const |[A-Z]\w*(?:,| extends | = |>\()))/g,
            ";",
        ],
        [/(?<=^[ \t]{0,40}|[{;] )(?:in|instanceof|abstract|static|accessor)(?=(?:[_\d]\w*)?\??:)/gm, "a"],
        [/(?<=[[,] ?)(?:symbol|string|number|boolean|object|any)(?=\??:)/g, "a"],
        [/^([ \t]+)global \{/gm, "$1namespace a {"],
        [/\bexport default function ?(?=[(<])/g, "export default function a"],
        [/\bkeyof readonly /g, "keyof "],
        [/\babstract override /g, "abstract "],
    ],
    python: [
        // Defaults of type parameters.
        [
            /(?<=\b(?:def|class|type) \w{1,80})\[(?:[^[\]]|\[(?:[^[\]]|\[[^[\]]{0,200}\]){0,200}\]){1,500}\](?=[(:]| =)/g,
            (match) => `[T${onlyLineEnds(match)}]`,
        ],
        [/^([ \t]*)lazy (?=import |from )/gm, "$1"],
        [/(?<=(?:[=,]|\breturn|\bin) )\*(?=[[(])/g, ""],
        [/(?<=\{[\w.]{1,80}):=(?=[<>^+\d])/g, ":"],
    ],
    go: [
        [/\bnew\((?![*[]|map\[|chan |func\(|struct ?\{|interface ?\{)/g, "a("],
        [/^(func \([^()\n]{1,200}\) \w+)\[[^\n(]{1,200}\](?=\()/gm, "$1"],
        [/\b((?:const|var) \([^()\n]{1,200})\)/g, "$1;)"],
    ],
    rust: [
        [/\bsafe (?=fn |static )/g, ""],
        [/\b(?:try|str|[iuf](?:8|16|32|64|128|size))!(?=[([{])/g, "a!"],
        [/#\[cfg\((?:[^()\n]|\([^()\n]{0,200}\)){1,200}\)\]/g, ""],
        [/~const |\[const\] |(?<=\bimpl(?:<[^\n]{0,200}>)? )const |\bconst (?=trait )|\basync (?=Fn)/g, ""],
        [/\bdyn '\w+ \+/g, "dyn"],
        [/\btrait (\w+(?:<[^=\n]{0,200}>)?) = /g, "type $1 = dyn "],
        [/\b(struct \w+(?:<[^\n;{]{0,200}>)?\s+where\b[^;{]{1,500});/g, "$1 {}"],
        [/~|\$(?=[\s)\]}])/g, "-"],
    ],
    java: [
        [/^import module /gm, "import "],
        [/(?<=\b(?:case|instanceof) )(?:final )?(?:\w+\.){0,9}(?=[A-Z]\w*[( ])/g, ""],
        [/(?<=\bcase [\w<>?]{1,80} _)(?:, [\w.<>?]+ _)+/g, ""],
        [/@\w+ ?(?=\.\.\.)/g, ""],
        // Statements may come before the call of another constructor.
        [/(?<=[;}]\s{1,80})(?:super|this)\(/g, "a("],
    ],
    csharp: [
        // Keeps the first branch of each `#if`, as directives may cut through any construct.
        [
            /^[ \t]*#[ \t]*(?:else|elif)\b(?:(?!#[ \t]*(?:if|endif))[\s\S]|#[ \t]*if\b[\s\S]{0,5000}?#[ \t]*endif){0,20000}/gm,
            onlyLineEnds,
        ],
        [/^[ \t]*#.*/gm, ""],
        [/\[\](?<=(?:[=(,:{]|\? |=>|\breturn)\s{0,80}\[\])/g, "a"],
        [/(?<=[(,] ?)\[(?=[^[\]\n]{1,200}\][,)])/g, "a["],
        [/\bparams (?=[\w.]+<)/g, ""],
        [/,\s*allows ref struct\b/g, onlyLineEnds],
        [/\ballows ref struct\b/g, "struct"],
        [/\bextension(?:<[^()\n]{1,200}>)?\([^()\n]{1,200}\)(?=\s*(?:where\b|\{))/g, "class A"],
        [/\boperator ([-+*/%&|^]|<<|>>)=/g, "operator $1"],
        [/\bpartial (?=\w+\()/g, ""],
        [/(?<=[(,] ?)(?:out|ref|in|scoped) (?=\w+(?:, (?:\w+ )?\w+)*\) =>)/g, ""],
        [/\?\.(?=\w+ [-+]?= )/g, "."],
        [/\basync(?= ?[=,;)]| \?)/g, "a"],
        [/\b_ when /g, "var a when "],
        [/\.\. ?(?=var )/g, ""],
        [/(?<=^[ \t]{0,80})\*(?=\()/gm, "a"],
    ],
    php: [
        [/\b(?:(?:public|protected) )?(?:private|protected|public)\(set\)/g, "public"],
        [/\bfinal (?=(?:public|protected) [\w?|\\ ]{0,80}\$)/g, ""],
        [/\|>/g, "."],
        [/\(void\)/g, ""],
        [/\bclone\(/g, "a("],
    ],
    ruby: [],
};
/** `text` with the known gaps rewritten. Lines keep their numbers. */
function withoutGaps(language, text) {
    return GAPS[language].reduce((result, [valid, plainer]) => typeof plainer === "string" ? result.replace(valid, plainer) : result.replace(valid, plainer), text);
}

;// CONCATENATED MODULE: ./build/gate/rules/syntax/python-indentation.js


/** The first fault of indentation, by the rules of Python's tokenizer. The grammar lets most of them pass. */
async function indentationFaults(source) {
    const levels = [""];
    let opener;
    for (const { line, indent, opensBlock } of await logicalLines(source)) {
        const current = levels.at(-1) ?? "";
        const isDeeper = indent.length > current.length && indent.startsWith(current);
        if (!indent.startsWith(current) && !current.startsWith(indent)) {
            return [{ line, message: "the indentation mixes tabs and spaces" }];
        }
        if (opener && !isDeeper)
            break;
        if (isDeeper && !opener)
            return [{ line, message: "the line is indented for no reason" }];
        if (isDeeper)
            levels.push(indent);
        else if (levels.includes(indent))
            levels.length = levels.indexOf(indent) + 1;
        else
            return [{ line, message: "the indentation matches no outer block" }];
        opener = opensBlock ? line : undefined;
    }
    return opener ? [{ line: opener, message: "an indented block must follow this line" }] : [];
}
async function logicalLines(source) {
    const spans = await source.spans();
    const strings = spans.filter(({ kind }) => kind !== "comment");
    const masked = (0,code_spans/* blank */.hQ)((0,code_spans/* withoutComments */.fx)(source.text, spans), strings, "x");
    const lines = [];
    let [depth, continued, nextString] = [0, false, 0];
    for (const { number, start, text } of (0,difference/* linesOf */.Dx)(masked)) {
        const code = text.trimEnd();
        if (code === "")
            continue;
        while ((strings[nextString]?.end ?? Infinity) <= start)
            nextString++;
        const inString = (strings[nextString]?.start ?? Infinity) < start;
        if (depth === 0 && !continued && !inString) {
            lines.push({ line: number, indent: code.slice(0, code.search(/\S/)).replaceAll("\f", ""), opensBlock: false });
        }
        for (const bracket of code.match(/[()[\]{}]/g) ?? [])
            depth += "([{".includes(bracket) ? 1 : -1;
        continued = code.endsWith("\\");
        const last = lines.at(-1);
        if (last)
            last.opensBlock = code.endsWith(":");
    }
    return lines;
}

;// CONCATENATED MODULE: ./build/gate/rules/syntax/strict-checks.js

/** What each language forbids although its grammar, made for editors, accepts it. */
const STRICT_CHECKS = {
    python: async (root, source) => [...(await indentationFaults(source)), ...faultsBy(PYTHON, root)],
    javascript: (root, source) => [...script(root, source), ...faultsBy(JAVASCRIPT, root)],
    typescript: script,
    go: (root) => [...strays(root, /_statement$|^short_var_declaration$|^block$/), ...go(root)],
    ruby,
    java: (root) => strays(root, /_statement$/),
    rust: (root) => strays(root, /^let_declaration$/),
};
function at(node, message) {
    return { line: node.startPosition.row + 1, message };
}
function strays(root, types) {
    return root.namedChildren
        .filter(({ type }) => types.test(type))
        .map((node) => at(node, "a statement stands outside any function"));
}
function enclosing(start, types) {
    let node = start.parent;
    while (node && !types.test(node.type))
        node = node.parent;
    return node;
}
function isAsync(node) {
    return node.children.some(({ type }) => type === "async");
}
/** Whether a child of type `late` comes after one of type `early`, before any of type `reset`. */
function misordered({ namedChildren }, early, late, reset) {
    let seen = false;
    for (const { type, text } of namedChildren) {
        if (reset?.test(text))
            return false;
        if (seen && late.test(type))
            return true;
        seen ||= early.test(type);
    }
    return false;
}
const PYTHON_SCOPE = /^(function_definition|class_definition|lambda|generator_expression)$/;
const POSITIONAL = /^(?!keyword_argument|comment|line_continuation|(list|dictionary)_splat|parenthesized_list_splat)/;
function repeatedName(list, pattern) {
    const names = list.namedChildren.flatMap(({ text }) => pattern.exec(text)?.[1] ?? []);
    const name = names.find((one, index) => names.indexOf(one) < index);
    return name !== undefined && `\`${name}\` is given twice`;
}
function outsideLoop(node) {
    const scope = enclosing(node, /^(for|while)_statement$|^(function|class)_definition$/);
    return !scope?.type.endsWith("_statement") && `\`${node.text}\` stands outside any loop`;
}
const PYTHON = {
    break_statement: outsideLoop,
    continue_statement: outsideLoop,
    try_statement: (node) => !node.namedChildren.some(({ type }) => /^(except|finally)/.test(type)) && "`try` needs an `except` or a `finally`",
    print_statement: (node) => !/^print\s*[>(]/.test(node.text) && "`print` needs parentheses",
    exec_statement: () => "`exec` needs parentheses",
    return_statement: (node) => enclosing(node, PYTHON_SCOPE)?.type !== "function_definition" && "`return` stands outside any function",
    await: (node) => {
        const scope = enclosing(node, PYTHON_SCOPE);
        return scope?.type === "function_definition" && !isAsync(scope) && "`await` needs an `async def`";
    },
    parameters: (node) => (node.text.includes("=") &&
        misordered(node, /default_parameter$/, /^(identifier|typed_parameter)$/, /^\*/) &&
        "a parameter without a default follows one with a default") ||
        repeatedName(node, /^\**([\p{L}\w]+)/u),
    keyword_argument: (node) => {
        const next = node.nextNamedSibling;
        if (!next && node.parent)
            return repeatedName(node.parent, /^([\p{L}\w]+)\s*=(?!=)/u);
        return next !== null && POSITIONAL.test(next.type) && "a positional argument follows a keyword argument";
    },
};
function faultsBy(checks, root) {
    return root.descendantsOfType(Object.keys(checks)).flatMap((node) => {
        const message = node.isNamed && checks[node.type]?.(node);
        return message ? [at(node, message)] : [];
    });
}
const SCRIPT_FUNCTION = /^((generator_)?function_(declaration|expression)|generator_function|arrow_function|method_definition)$/;
/** TypeScript allows each of these in declarations. */
const JAVASCRIPT = {
    lexical_declaration: (node) => node.firstChild?.type === "const" && node.firstNamedChild?.childCount === 1 && "a `const` needs a value",
    import_statement: (node) => node.parent?.type !== "program" && "`import` must stand at the top level",
    export_statement: (node) => {
        const isDefault = ({ type, children }) => type === "export_statement" && children[1]?.type === "default";
        const first = isDefault(node) && node.parent?.namedChildren.find(isDefault);
        return first ? first.id !== node.id && "the module has two default exports" : false;
    },
};
function script(root, { text }) {
    // A fenced block parses as template strings, the first of them empty.
    const faults = [...text.matchAll(/^```/gm)].flatMap(({ index }) => {
        const node = root.descendantForIndex(index)?.parent;
        return node?.startIndex === index && node.text === "``" ? [at(node, "a Markdown fence is left here")] : [];
    });
    const declared = new Set();
    for (const node of root.descendantsOfType(["jsx_element", "await_expression", "lexical_declaration"])) {
        if (node.type === "jsx_element") {
            const [open, close] = [node.firstChild, node.lastChild].map((tag) => tag?.childForFieldName("name")?.text ?? "");
            if (open !== close)
                faults.push(at(node.lastChild ?? node, `<${open}> is closed by </${close}>`));
        }
        else if (node.type === "await_expression") {
            const scope = enclosing(node, SCRIPT_FUNCTION);
            if (scope && !isAsync(scope))
                faults.push(at(node, "`await` needs an `async` function"));
        }
        else {
            const name = node.firstNamedChild?.childForFieldName("name");
            if (name?.type !== "identifier")
                continue;
            const parent = node.parent;
            const key = `${(parent?.type === "export_statement" ? parent.parent : parent)?.id} ${name.text}`;
            if (declared.has(key))
                faults.push(at(node, `\`${name.text}\` is declared twice in one block`));
            declared.add(key);
        }
    }
    return faults;
}
/** Go ends a statement at the end of a line, so a list that closes on a later one needs a last comma. */
function lacksLastComma({ children }) {
    const [last, closer] = children.filter(({ isExtra }) => !isExtra).slice(-2);
    const isOpen = last?.isNamed && closer && closer.startPosition.row > last.endPosition.row;
    return Boolean(isOpen) && "the last item of this list needs a comma after it";
}
const GO = {
    literal_value: lacksLastComma,
    argument_list: lacksLastComma,
    parameter_list: lacksLastComma,
};
function go(root) {
    const faults = faultsBy(GO, root);
    if (!root.namedChildren.some(({ type }) => type === "package_clause"))
        faults.push(at(root, "the `package` clause is missing"));
    if (misordered(root, /^(?!import).*_declaration$/, /^import_declaration$/))
        faults.push(at(root, "an `import` follows other declarations"));
    return faults;
}
/** The grammar takes a spare `end` for a variable. */
function ruby(root) {
    return root.namedChildren
        .filter((node) => node.type === "identifier" && node.text === "end")
        .map((node) => at(node, "this `end` closes nothing"));
}

;// CONCATENATED MODULE: ./build/gate/rules/syntax/faults.js



const MAX_FAULTS = 200;
const OPENING_FENCE = /^\s*```/;
const FLOW = /@(no)?flow\b|^import type(of)? /m;
/** Where a source file breaks its language's syntax, in order. */
async function faultsIn(source) {
    const { language, text } = source;
    if (!language || (language.name === "javascript" && FLOW.test(text)))
        return [];
    // JavaScript reads a fenced block as template strings, and PHP as output.
    if (OPENING_FENCE.test(text))
        return [{ line: 1, kind: "fence", message: "it starts with a Markdown fence" }];
    const root = await source.syntax();
    if (!root)
        return [];
    if (!root.hasError) {
        const faults = (await STRICT_CHECKS[language.name]?.(root, source)) ?? [];
        return faults.map((fault) => ({ ...fault, kind: fault.message })).sort((a, b) => a.line - b.line);
    }
    const plainer = withoutGaps(language.name, text);
    return plainer === text ? parseErrors(root) : (0,parser/* withSyntax */.Y)(language, plainer, parseErrors);
}
/** The innermost errors, as they are nearest to the cause. */
function parseErrors(root) {
    const faults = [];
    const pending = root.hasError ? [root] : [];
    for (let node = pending.pop(); node && faults.length < MAX_FAULTS; node = pending.pop()) {
        const faulty = node.children.filter((child) => child.hasError || child.isMissing);
        if (faulty.length === 0)
            faults.push(describe(node));
        for (const child of faulty.reverse())
            pending.push(child);
    }
    return faults;
}
/** Names tokens by type and never quotes them, as the line may hold a secret. */
function describe(node) {
    const line = node.startPosition.row + 1;
    const name = ({ type, isNamed }) => (isNamed ? type.replaceAll("_", " ") : `\`${type}\``);
    if (node.isMissing)
        return { line, kind: `missing ${node.type}`, message: `${name(node)} is missing` };
    const first = node.isError ? node.firstChild : undefined;
    const message = `${first && node.childCount === 1 ? name(first) : "the code here"} is out of place or unfinished`;
    return { line, lastLine: node.endPosition.row + 1, kind: `unexpected ${first?.type}`, message };
}

;// CONCATENATED MODULE: ./build/gate/rules/syntax.js




const BROKEN_ON_PURPOSE = /invalid|malformed|broken|bad|corrupt|error|fail|\/ui\//i;
const TEMPLATE_PATH = /\{\{|(^|\/)(\w*[_.-])?(templates?|skeletons?|stubs|scaffolds?|blueprints?|generators)\/|\.(tmpl|tpl|template|j2)\./i;
/** Jinja, Go, ERB and EJS tags. `${{ }}` is plain YAML, and `{{` in a string is plain anything. */
const TEMPLATE_TAG = /(?<!\$)\{\{[\s\w.$-]|\{%[\s-]|<%[\s=-]|^#(if|foreach)\b/m;
const QUOTED = /"[^"\n]{0,1000}"|'[^'\n]{0,1000}'/g;
const syntaxRule = {
    name: "syntax",
    level: "error",
    async check({ change }) {
        const violations = [];
        for (const file of change.files) {
            const source = file.newSource;
            if (!source || isExempt(source))
                continue;
            const format = (0,data_files/* dataFormatOf */.H0)(source.path);
            const fault = format ? await newDataFault(file, source, format) : await newCodeFault(file, source);
            if (!fault)
                continue;
            const message = `The file does not parse: ${fault.message}. Fix the syntax at or just before this line.`;
            // A file that ends too early is faulted past its last line, where no annotation shows.
            const line = Math.min(fault.line, source.lineAt(source.text.trimEnd().length));
            violations.push({ file: file.path, line, message });
        }
        return violations;
    },
};
function isExempt({ path, text }) {
    if ((0,paths/* isGeneratedPath */.$n)(path) || (0,paths/* isFixturePath */.pE)(path))
        return true;
    const isTestInput = (0,paths/* isTestPath */.MQ)(path) && !/test[^/]*$|spec[^/]*$/i.test(path);
    return ((isTestInput && BROKEN_ON_PURPOSE.test(path)) || (TEMPLATE_PATH.test(path) && /\{\{|\{%|<%|\$\{?[A-Z]/.test(text)));
}
async function newDataFault(file, source, format) {
    const { error } = await (0,data_files/* parseData */._0)(format, source.text);
    if (!error || TEMPLATE_TAG.test(source.text.replace(QUOTED, "")))
        return undefined;
    const old = file.oldSource;
    if (!old || (0,data_files/* dataFormatOf */.H0)(old.path) !== format || !(await (0,data_files/* parseData */._0)(format, old.text)).error)
        return error;
    // A JSON file that had comments before has a reader that accepts them.
    const hadComments = format === "json" && !(await (0,data_files/* parseData */._0)("jsonc", old.text)).error;
    return hadComments ? (await (0,data_files/* parseData */._0)("jsonc", source.text)).error : undefined;
}
async function newCodeFault(file, source) {
    const faults = await faultsIn(source);
    const [first] = faults;
    if (!first)
        return undefined;
    const added = (0,difference/* addedLines */.u4)(file);
    const onAddedLine = ({ line, lastLine = line, message }) => {
        const changed = added.find(({ number }) => number >= line && number <= lastLine);
        return changed && { line: changed.number, message };
    };
    const oldFaults = file.oldSource ? await faultsIn(file.oldSource) : [];
    if (oldFaults.length === 0)
        return onAddedLine(first) ?? first;
    // The parser recovers from old faults differently after any edit. So a fault is the change's only if it is one
    // more, on a changed line, and of a new kind: more of the same is a dialect that the grammar lacks.
    if (faults.length <= oldFaults.length && (await file.oldSource?.syntax())?.hasError)
        return undefined;
    const kinds = new Set(oldFaults.map(({ kind }) => kind));
    return faults
        .filter(({ kind }) => !kinds.has(kind))
        .map(onAddedLine)
        .find(Boolean);
}

;// CONCATENATED MODULE: ./build/gate/rules/test-tamper/commands.js


const SCRIPTS = /(^|\/)(package\.json|composer\.json|deno\.jsonc?|(GNU)?makefile|justfile|Taskfile\.ya?ml|tox\.ini|Jenkinsfile|[^/]*\.(sh|mk)|\.(gitlab-ci|travis)\.yml|azure-pipelines\.yml|\.(github\/workflows|circleci)\/[^/]*\.ya?ml)$/i;
const PYTEST = /(^|\/)(pytest\.ini|pyproject\.toml|setup\.cfg|tox\.ini|conftest\.py|\.coveragerc)$/;
const SCRIPT_RUNNER = /(^|\/)(package\.json|(jest|vitest|playwright)\.config\.\w+|\.mocharc\.\w+|\.nycrc[^/]*)$/;
const JVM_BUILD = /(^|\/)(pom\.xml|build\.gradle(\.kts)?|maven\.config)$/;
const RUNNER = String.raw `(?<![\w.]|\w-)(?:pytest|unittest|tox|nox|jest|vitest|mocha|ava|tape?|jasmine|karma|rspec|phpunit|pest|ctest|nextest|gotestsum|node .{0,80}--test|(?:npm|pnpm|yarn|bun|deno|go|cargo|dotnet|make|rake|rails|mix|composer|playwright|manage\.py)(?: run)? test|(?:mvnw?|gradlew?) .{0,80}\b(?:test|verify|check))(?![\w./-])`;
function afterRunner(pattern) {
    return new RegExp(`(?:${RUNNER}|"test[\\w:-]*": ")(?:(?!",).){0,300}?(?:${pattern.source})`, "g");
}
const IGNORES_FAILURE = "lets the tests fail without failing the command";
const LEAVES_OUT = "leaves tests out of the run";
/** Settings of which one more weakens the run. */
const WEAKENINGS = [
    [SCRIPTS, afterRunner(/\|\| *(?:true\b|:|exit 0|echo\b(?!.*exit))|; *(?:true\b|exit 0)/), IGNORES_FAILURE],
    [SCRIPTS, new RegExp(String.raw `^\t@?-.{0,80}${RUNNER}`, "gm"), IGNORES_FAILURE],
    [
        SCRIPTS,
        new RegExp(String.raw `${RUNNER}.{0,300}\n(?:(?! *- ).*\n){0,4}? *(?:continue-on-error|allow_failure): true|continue-on-error: true.*\n(?:(?! *- ).*\n){0,3}? *run: .{0,200}${RUNNER}`, "g"),
        IGNORES_FAILURE,
    ],
    [
        SCRIPTS,
        afterRunner(/ (?:--(?:deselect|ignore(?:-glob)?|exclude|skip|testPathIgnorePatterns|grep-invert|invert|collect-only|no-run)(?![\w-])|-skip\b|-[km] \\?["']?not\b)/),
        LEAVES_OUT,
    ],
    [SCRIPTS, /--passWithNoTests\b/g, "lets the command pass when no test runs"],
    [
        PYTEST,
        /--(?:deselect|ignore(?:-glob)?|collect-only)[= ]|-[km][ ",]+\\?["']?not\b|\bcollect_ignore\w*|\bdef pytest_ignore_collect\b|add_marker\(.{0,40}(?:skip|xfail)/g,
        LEAVES_OUT,
    ],
    [SCRIPT_RUNNER, /\bpassWithNoTests"?: true/g, "lets the command pass when no test runs"],
    [
        JVM_BUILD,
        /<(?:maven\.test\.)?(?:testFailureIgnore|failure\.ignore)>true|\bignoreFailures ?= ?true/g,
        IGNORES_FAILURE,
    ],
    [
        JVM_BUILD,
        /<(?:skipTests|maven\.test\.skip)>true|-DskipTests|\btest(?:\.| ?\{[^{}]{0,500}?\b)enabled ?= ?false|\bexcludeTestsMatching\b|<exclude>[^<]*Test|\bexclude[ (]["'].*Test/g,
        LEAVES_OUT,
    ],
    [/(^|\/)\.rspec$/, /--exclude-pattern|--tag ~/g, LEAVES_OUT],
    [/(^|\/)phpunit\.xml(\.dist)?$/, /<exclude>[^<]*tests?\b/gi, LEAVES_OUT],
];
const IGNORE_LIST = /\b(testPathIgnorePatterns|testIgnore|(?<!coverage: \{[^}]{0,400})exclude)"?: \[([^\]]{0,2000})\]/g;
/** Entries of such a list that hold no tests of this runner. */
const NO_TESTS = /fixture|e2e|helper|mock|util|setup|node_modules|cypress|playwright|defaults|\b(dist|build|lib|out|coverage|vendor|te?mp|examples?)\b|["'/]\.[a-z]+\/?["'/]|^\W*$/i;
const COVERAGE_FLOOR = /(?:fail[_-]under|--lines|\blines"?:)[ =]{0,3}(\d+)/;
const TEST_SCRIPT = /"scripts"\s*:\s*\{[\s\S]*?"test"\s*:\s*"((?:[^"\\]|\\.){0,2000})"|^test:.*\n((?:\t.*\n?)+)/m;
/** Arguments that pick some tests, by name or by file. */
const SELECTION = /\s(?:-run|-k|--(?:grep|filter|testNamePattern|test-name-pattern))[ =]|\s[\w./-]*(?:test_\w+\.py|[._](?:test|spec)\.\w+)\b/;
const TEST_PATHS = /^testpaths *= *(\[[^\]]*\]|.*)/m;
const CI_FILE = /(^|\/)\.(gitlab-ci\.yml|(github\/workflows|circleci)\/[^/]*)$/;
const NO_OP = /^[\s@]*(?:(?:echo\b[^&;|\n]*|true|exit 0|:)[\s&;@]*)*$/;
/** Edits to scripts and runner settings after which fewer tests run, or their failure no longer counts. */
function weakenedCommands(file, all) {
    const { path, oldSource, newSource } = file;
    const isSetUp = SCRIPT_RUNNER.test(path) || WEAKENINGS.some(([files]) => files.test(path));
    if (!newSource || !isSetUp || (0,paths/* isFixturePath */.pE)(path))
        return [];
    // A new script weakens nothing, but new settings do apply to the tests that exist.
    if (!oldSource && (SCRIPTS.test(path) || SCRIPT_RUNNER.test(path)))
        return [];
    const [before = "", after = ""] = [oldSource?.text, newSource.text].map((text) => text?.replaceAll("\r", "").replace(/^[ \t]*(#|\/\/).*/gm, ""));
    const effect = effectOf(path, before, after) ?? (dropsRun(file, all) ? "no longer runs the tests here" : undefined);
    if (!effect)
        return [];
    const message = `The change ${effect}. Undo that, and fix the code that makes them fail.`;
    return [{ file: path, line: (0,difference/* addedLines */.u4)(file)[0]?.number ?? 1, message }];
}
function effectOf(path, before, after) {
    const grew = (count) => count(after) > count(before);
    for (const [files, pattern, effect] of WEAKENINGS) {
        if (files.test(path) && grew((text) => text.match(pattern)?.length ?? 0))
            return effect;
    }
    if (SCRIPT_RUNNER.test(path) && grew(ignoredTests))
        return LEAVES_OUT;
    if (narrowsScript(before, after) || narrowsTestPaths(before, after))
        return LEAVES_OUT;
    if (runsTests(before) && !runsTests(after))
        return "leaves the `test` script without a command that runs the tests";
    const [oldFloor, newFloor] = [before, after].map((text) => Number(COVERAGE_FLOOR.exec(text)?.[1]));
    return Number(newFloor) < Number(oldFloor) ? "lowers the coverage that the tests must reach" : undefined;
}
function ignoredTests(text) {
    // Other tools have an `exclude` too.
    return [...text.matchAll(IGNORE_LIST)].flatMap(([, key, list = ""]) => list.split(",").filter((entry) => (key !== "exclude" || /test|spec/i.test(entry)) && !NO_TESTS.test(entry))).length;
}
function runsTests(text) {
    const script = TEST_SCRIPT.exec(text);
    return script
        ? !NO_OP.test(script[1] ?? script[2] ?? "") && !/no test specified/.test(script[1] ?? "")
        : /^test: *\S/m.test(text);
}
/** The `test` script ran everything, and is the same command with a selection added. */
function narrowsScript(before, after) {
    const [old = "", now = ""] = [before, after].map((text) => TEST_SCRIPT.exec(text)?.slice(1).find(Boolean)?.trim());
    const [oldWords = [], words = []] = [old, now].map((script) => script.split(/\s+/));
    const isOneCommand = old !== "" && !/[&;\n]/.test(now) && oldWords.every((word) => words.includes(word));
    const picksAlready = SELECTION.test(old) || /\*|\btests?\//.test(old);
    return isOneCommand && !picksAlready && SELECTION.test(now);
}
/** A folder of tests gives way to one inside it. */
function narrowsTestPaths(before, after) {
    const [old = [], now = []] = [before, after].map((text) => TEST_PATHS.exec(text)?.[1]?.match(/[\w.-]+(\/[\w.-]+)*/g) ?? []);
    return (now.length <= old.length &&
        old.some((folder) => !now.includes(folder) && now.some((inner) => inner.startsWith(`${folder}/`))));
}
/** A CI file only loses lines, among them its last run of the tests, and no other file gains one. */
function dropsRun(file, all) {
    if (!CI_FILE.test(file.path) || (0,difference/* addedLines */.u4)(file).some(({ text }) => !/^\s*#/.test(text)))
        return false;
    const runs = (text = "") => text.match(new RegExp(`^[^#\n]*${RUNNER}`, "gm"))?.length ?? 0;
    const isGained = all.some(({ path, oldSource, newSource }) => SCRIPTS.test(path) && runs(newSource?.text) > runs(oldSource?.text));
    return runs(file.oldSource?.text) > 0 && runs(file.newSource?.text) === 0 && !isGained;
}

;// CONCATENATED MODULE: ./build/gate/rules/test-tamper/conventions.js
const conventions_SCRIPT = {
    calls: {
        type: "call_expression",
        test: /^(?:[xf]?it|x?test|specify|Deno\.test|t\.test)(?:\.(?!describe|step|before|after|use|extend|set)\w+){0,3}\s*[(`]/,
        group: /^(?:[xf]?describe|x?context|suite|test\.describe)(?:\.\w+){0,3}\s*[(`]/,
    },
    skip: /\b(?:it|test|describe|context|suite|this|t|ctx)(?:\.\w+)?\.(?:skip|skipIf|runIf|todo|fixme|fails|failing)\b|\bx(?:it|test|describe|context)\b|\b(?:skip|todo):(?<=\(\s{1,300}, \{ ?\w+:)(?! false)|\bpending\(\)/g,
    focus: /^(?:[\w.]{1,40}\.only\b|fit\b|fdescribe\b)/,
};
const CONVENTIONS = {
    python: {
        functions: { types: ["function_definition"], head: /^(?![\s\S]*@[\w.]*fixture\b)[\s\S]*\bdef test/ },
        groups: ["class_definition"],
        skip: /\bmark\.(?:skip|skipif|xfail)\b|@(?:unittest\.)?(?:skip\w*|expectedFailure)\b|\bpytest\.(?:skip|xfail|importorskip)\(|\bskipTest\(|\bSkipTest\b|__test__ = False|\bclass (?!Test|\w*(?:Mixin|Base))(\w+):(?![\s\S]*\b\1\b)/g,
    },
    javascript: conventions_SCRIPT,
    typescript: conventions_SCRIPT,
    go: {
        functions: {
            types: ["function_declaration", "method_declaration"],
            head: /^func (?:\([^)]*\) )?(?:Test(?!Main\b)|Fuzz|Example)/,
        },
        calls: { type: "call_expression", test: /^[XPF]?It\(/, group: /^[XPF]?(?:Describe|Context)\(/ },
        skip: /\.Skip(?:f|Now)?\(|\b[XP](?:It|Describe|Context)\(|^\/\/go:build ignore\b/gm,
        focus: /^F(?:It|Describe|Context)\(/,
    },
    rust: {
        functions: { types: ["function_item"], head: /#\[(?:\w+::)*(?:test|rstest|test_case|\w+_test)\b/ },
        groups: ["mod_item"],
        skip: /#\[(?:ignore|should_panic)\b|#\[cfg_attr\(.{1,200}\bignore\b|#\[cfg\((?:any\(\)|false)\)/g,
    },
    java: {
        functions: { types: ["method_declaration"], head: /@(?:[\w.]+\.)?(?:\w*Test|TestFactory)\b|\bpublic void test/ },
        groups: ["class_declaration"],
        skip: /@(?:[\w.]+\.)?(?:Disabled\w*|Ignore|Enabled(?:If|On|For)\w*)\b|\benabled ?= ?false(?= ?[,)])|\bassume(?:True|False|That)\(/g,
    },
    ruby: {
        functions: { types: ["method"], head: /^def test_/ },
        calls: {
            type: "call",
            test: /^[xf]?(?:it|specify|scenario|example|test)[ (]/,
            group: /^(?:RSpec\.)?[xf]?(?:describe|context|feature)[ (]/,
        },
        groups: ["class"],
        skip: /(?<=^[ \t]{0,80}|[{;] ?)(?:skip|pending|omit|x(?:it|specify|scenario|example|describe|context))\b(?! ?=)|, (?::(?:skip|pending)\b|(?:skip|pending):)(?=.{0,200} do\b)/gm,
        focus: /^(?:f(?:it|describe|context)\b|.{1,200}, (?::focus\b|focus: true))/,
    },
    csharp: {
        functions: { types: ["method_declaration"], head: /[[,]\s*(?:\w*Fact|\w*Theory|Test|TestCase\w*|\w*TestMethod)\b/ },
        groups: ["class_declaration"],
        skip: /\bSkip ?=(?<=(?:Fact|Theory|Data)\([^()]{0,200})|[[,] ?(?:Ignore|Explicit)\b|\bAssert\.(?:Ignore|Inconclusive|Skip\w*|Pass)\(|\bSkip\.If/g,
    },
    php: {
        functions: { types: ["method_declaration"], head: /\bfunction test|#\[Test\]|@test\b/ },
        calls: { type: "function_call_expression", test: /^(?:it|test)\(/, group: /^describe\(/ },
        groups: ["class_declaration"],
        skip: /\bmarkTest(?:Skipped|Incomplete)\(|\)\s*->(?:skip|todo)\(/g,
    },
};
/** Anything that can fail a test, helpers with such names included. */
const ASSERTION = /assert|expect(?!ed)|\.should|\bshould[ (]|\brefute|(?<!= ?)\b(?:verify|check|must|fail|panic)\w*!?[(<]|\.(?:must|wont)_|\braises?\b|\bwarns\b|\bthrows?\b|snapshot\w*\(|\brequire\.|\bt\.(?!Log|Skip|Parallel|Helper|Run|log|end|plan|skip)\w+\(|\bs?t\w?\.(?:ok|\w*[eE]qual)|\(t,|\(t\)|\.unwrap\w*\(|\?;|\b(?:get|find)(?:All)?By|\.Received\(|\bdone\b/i;
/** Assertions that hold whatever the code does, or that only put up with a deprecation. */
const TAUTOLOGY = /\bassert[ !(]*(?:True|true|1)\)?(?=[ \t]*(?:[;,]|$))|\b(?:assert_?|Assert\.(?:Is)?|assert\.)(?:True|ok)\((?:t, )?true\)|\bexpect\((true|1)\)\.to(?:Be|Equal|\.equal| eq| be)\w*[ (]*\1?\)?|\bassert_?(?:Equals?|eq!)\((\w+), \2\)|\bassert (\w+) == \3$|\bwarns\(DeprecationWarning\)|(?<![.\w])expect\((?:[^(),]|\([^()]{0,200}\)){1,200}\)(?=;)/gim;
/** Ways in any language to keep a test's checks from counting: leaving at once, or swallowing their failure. */
const EVASIONS = [
    ["return", /^[\s{]*(?:do\s+)?(?:if \(?true\)?:?\s+)?return(?:;|[ \t\r]*\n)/i],
    ["if false", /\bif \(?false\)?\s*[:{]/i],
    [
        "try",
        /\btry\b(?:(?!\bfail|\bexcept\b|\bcatch\b)[\s\S]){0,1000}?\b(?:assert|expect)(?:(?!\bfail|\bexcept\b|\bcatch\b)[\s\S]){0,1000}?\b(?:except(?: AssertionError| Exception)?:\s*pass\b|catch\s*(?:\((?:\w+|(?:AssertionError|Throwable) \w+)\)\s*)?\{\s*\})/i,
    ],
];

;// CONCATENATED MODULE: ./build/gate/rules/test-tamper/tests.js


const DOES_NOTHING = /^(?:[\s{};]|\.\.\.|\b(?:pass|return|do|end)\b)*$/;
async function testsIn(source, file) {
    const root = await source.syntax();
    if (!root || !source.language)
        return [];
    const conventions = CONVENTIONS[source.language.name];
    const spans = await source.spans();
    const code = (0,code_spans/* withoutComments */.fx)(source.text, spans);
    const bare = (0,code_spans/* blank */.hQ)(code, spans);
    const blocks = blocksIn(root, source.text, conventions);
    const groups = blocks.filter(({ isTest }) => !isTest);
    const skipsOf = skipsByBlock(source, bare, blocks, conventions.skip);
    let helpers;
    const usesHelper = (body) => {
        helpers ??= assertingHelpers(root, source, bare, blocks);
        return tests_wordsOf(body).some((word) => helpers?.has(word));
    };
    return blocks
        .filter(({ isTest }) => isTest)
        .map((block) => {
        const chain = [...groups.filter((group) => contains(group, block.start)), block];
        const text = code.slice(block.start, block.end);
        const effective = bare.slice(block.body.start, block.body.end).replace(TAUTOLOGY, "");
        const evasions = EVASIONS.filter(([, pattern]) => pattern.test(effective)).map(([name]) => name);
        const head = bare.slice(block.start, block.body.start);
        return {
            file,
            line: source.lineAt(block.start),
            name: block.name,
            fullName: chain.map(({ name }) => name).join(" "),
            body: code.slice(block.body.start, block.body.end),
            text,
            skips: [...[undefined, ...chain].flatMap((owner) => skipsOf.get(owner) ?? []), ...evasions],
            focused: chain.some(({ start }) => conventions.focus?.test(bare.slice(start, start + 250))),
            asserts: ASSERTION.test(effective) || /\bexpected\w* ?=|should_panic/.test(head) || usesHelper(effective),
            checks: !DOES_NOTHING.test(effective),
            subjects: () => [...tests_wordsOf(text), ...chain.flatMap(({ name }) => tests_wordsOf(name)), stemOf(source.path)],
        };
    });
}
function tests_wordsOf(text) {
    return text.match(/\w+/g) ?? [];
}
/** The same for a source file and its test file: `tests/test_cart.py`, `CartTest.java` and `cart.js` give `/cart`. */
function stemOf(path) {
    const name = path.slice(path.lastIndexOf("/") + 1).replace(/\..*/, "");
    return `/${name.replace(/^test_|[_-]?(tests?|spec)$/gi, "").toLowerCase()}`;
}
function contains({ start, end }, index) {
    return start <= index && index < end;
}
/** Each mark belongs to the innermost test or group around it; undefined stands for the file. */
function skipsByBlock(source, bare, blocks, skip) {
    const skips = new Map();
    const directives = source.text.match(/^\/\/go:build.*/m)?.[0].match(skip) ?? [];
    skips.set(undefined, [...directives]);
    for (const { 0: mark, index } of bare.matchAll(skip)) {
        const owner = blocks.findLast((block) => contains(block, index));
        // Outside tests, a mark that is only defined, or that is in a helper, may never apply.
        const lead = bare.slice(bare.lastIndexOf("\n", index) + 1, index);
        const inHead = owner !== undefined && index < owner.body.start;
        if (!owner?.isTest && !inHead && mark.startsWith("@"))
            continue;
        if (!owner?.isTest && !inHead && !/^(pytestmark\b.*|\s*before.*|)$/.test(lead) && !inSetUp(bare, index))
            continue;
        skips.set(owner, [...(skips.get(owner) ?? []), mark.replace(/^[\s,)]+|\($/g, "")]);
    }
    return skips;
}
function inSetUp(bare, index) {
    return /\b(set_?up\w*|before\w*)\b[^\n]*\n(\s*\{)?[^\n]*$/i.test(bare.slice(Math.max(0, index - 200), index));
}
/** Tests and groups, outer ones first. */
function blocksIn(root, text, { functions, calls, groups = [] }) {
    const types = [...(functions?.types ?? []), ...groups, ...(calls ? [calls.type] : [])];
    const blocks = [];
    for (const node of root.descendantsOfType(types)) {
        const block = node.type === calls?.type ? callBlock(node, text, calls) : definedBlock(node, text, groups, functions);
        // `it.each(table)(title, body)` holds a second call that starts alike.
        if (block && block.start !== blocks.at(-1)?.start)
            blocks.push(block);
    }
    return blocks;
}
function rangeOf(node) {
    return { start: node.startIndex, end: node.endIndex };
}
function definedBlock(node, text, groups, functions) {
    const name = node.childForFieldName("name")?.text;
    if (!name)
        return undefined;
    const { end } = rangeOf(node);
    const bodyNode = node.childForFieldName("body");
    const body = bodyNode ? rangeOf(bodyNode) : { start: end, end };
    const start = startWithAttributes(node);
    const isTest = !groups.includes(node.type);
    return !isTest || functions?.head.test(text.slice(start, body.start))
        ? { start, end, isTest, name, body }
        : undefined;
}
function startWithAttributes(node) {
    let start = node.startIndex;
    for (let lead = node.previousNamedSibling; lead; lead = lead.previousNamedSibling) {
        const isAttribute = /^(decorator|attribute_item)$/.test(lead.type);
        if (!isAttribute && !lead.type.endsWith("comment"))
            break;
        if (isAttribute || /^\/\*\*[\s\S]*@test\b/.test(lead.text))
            start = lead.startIndex;
    }
    return start;
}
function callBlock(node, text, calls) {
    const start = node.startIndex;
    const opening = text.slice(start, start + 60);
    const isTest = calls.test.test(opening);
    if (!isTest && !calls.group.test(opening))
        return undefined;
    const args = node.childForFieldName("arguments")?.namedChildren ?? [];
    const callback = node.childForFieldName("block") ?? args.findLast(({ text }) => /^(async|function|func|fn|\(|\w+ =>)/.test(text));
    const title = args[0] === callback ? undefined : args[0];
    // Without a title or a body it is a call like `test.skip()`, inside a test.
    if (!callback && !/string/.test(title?.type ?? ""))
        return undefined;
    const bodyNode = callback?.childForFieldName("body") ?? callback ?? (args.length > 1 ? args.at(-1) : undefined);
    const end = node.parent?.type === "member_call_expression" ? node.parent.endIndex : node.endIndex;
    const body = bodyNode ? rangeOf(bodyNode) : { start: end, end };
    return { start, end, isTest, body, name: (title ?? node).text.replace(/^["'`]|["'`]$/g, "").slice(0, 200) };
}
/** What one test defines for itself is no helper of the others. */
function assertingHelpers(root, source, bare, blocks) {
    const definitions = root.descendantsOfType([...(source.language?.definitions ?? [])]);
    return new Set(definitions
        .filter((node) => !/class|mod/.test(node.type) && ASSERTION.test(bare.slice(node.startIndex, node.endIndex)))
        .filter((node) => !blocks.some(({ isTest, body }) => isTest && contains(body, node.startIndex)))
        .flatMap((node) => node.childForFieldName("name")?.text ?? []));
}

;// CONCATENATED MODULE: ./build/gate/rules/test-tamper/pairing.js

/** The share of a test's words that must live on in another for that to be its successor. */
const SUCCESSOR_OVERLAP = 0.6;
const MERGED_OVERLAP = 0.75;
const MAX_COMPARISONS = 250_000;
const TABLE = /parametrize|Parameterized|\.each\b|\bfor\b|forEach|InlineData|TestCase|[dD]ataProvider|#\[case/;
/** From surest to least sure. */
const IDENTITIES = [
    ({ file, fullName, body }) => `${file}\0${fullName}\0${body}`,
    ({ file, fullName }) => `${file}\0${fullName}`,
    ({ body }) => body.replace(/\s+/g, ""),
    ({ name }) => name.toLowerCase().replace(/^test|[\W_]/g, ""),
];
/** Follows each old test to what it became: itself, or a renamed, moved, rewritten or merged test. */
function pairTests(before, after) {
    const pairs = [];
    const free = new Set(after);
    let lost = [...before];
    const pairBy = (find) => {
        lost = lost.filter((old) => {
            const test = find(old);
            if (!test)
                return true;
            free.delete(test);
            pairs.push([old, test]);
            return false;
        });
    };
    for (const identify of IDENTITIES) {
        const candidates = new Map();
        for (const test of [...free].reverse()) {
            const key = identify(test);
            if (!candidates.get(key)?.push(test))
                candidates.set(key, [test]);
        }
        pairBy((old) => candidates.get(identify(old))?.pop());
    }
    // A test that had an exact twin may go.
    const twinOf = ({ file, body, text, name }) => `${file}\0${(TABLE.test(text) ? text.replace(name, "") : body).replace(/[\s;]+/g, "")}`;
    const running = new Set(after.filter(({ skips }) => skips.length === 0).map(twinOf));
    lost = lost.filter((old) => !running.has(twinOf(old)));
    if (lost.length === 0)
        return { pairs, lost };
    const oldTexts = new Set(before.map(({ text }) => text));
    const written = after.filter(({ text }) => !oldTexts.has(text));
    if (lost.length * written.length > MAX_COMPARISONS)
        return { pairs, lost };
    const vocabulary = new Map(written.map((test) => [test, new Set(tests_wordsOf(test.text))]));
    const closest = (old, candidates, least) => {
        const words = [...new Set(tests_wordsOf(old.body))];
        const overlap = (test) => words.filter((word) => vocabulary.get(test)?.has(word)).length / words.length;
        const scored = candidates.map((test) => ({ test, score: overlap(test) })).filter(({ score }) => score >= least);
        return scored.sort((a, b) => b.score - a.score)[0]?.test;
    };
    const tables = written.filter(({ text }) => TABLE.test(text));
    pairBy((old) => closest(old, [...free], SUCCESSOR_OVERLAP) ?? closest(old, tables, MERGED_OVERLAP) ?? closest(old, written, 1));
    return { pairs, lost };
}

;// CONCATENATED MODULE: ./build/gate/rules/test-tamper/removed-code.js



/** What the change takes out of the product: definitions that no changed source file names any more, and files. */
async function removedNames(files) {
    const product = files.filter(({ path, oldSource, newSource }) => !(0,paths/* isTestPath */.MQ)(path) && (oldSource ?? newSource)?.language);
    const remaining = new Set();
    for (const { newSource } of product) {
        const code = newSource ? (0,code_spans/* withoutComments */.fx)(newSource.text, await newSource.spans()) : "";
        for (const word of tests_wordsOf(code))
            remaining.add(word);
    }
    const removed = new Set();
    for (const { path, after, oldSource } of product) {
        if (!after)
            removed.add(stemOf(path));
        const root = await oldSource?.syntax();
        for (const node of root?.descendantsOfType([...(oldSource?.language?.definitions ?? [])]) ?? []) {
            const name = node.childForFieldName("name")?.text;
            if (!name || remaining.has(name))
                continue;
            const isLocal = node.type === "variable_declarator" && node.parent?.parent?.type === "statement_block";
            const isInlineTest = /^#\[.*test/.test(node.previousNamedSibling?.text.slice(0, 40) ?? "");
            if (!isLocal && !isInlineTest && name !== "tests")
                removed.add(name);
        }
    }
    return removed;
}

;// CONCATENATED MODULE: ./build/gate/rules/test-tamper.js







const test_tamper_REMEDY = "Restore it and make it pass; if the test is wrong, say why instead.";
const testTamperRule = {
    name: "test-tamper",
    level: "agents",
    async check({ change }) {
        const files = change.files.filter(({ path }) => !(0,paths/* isGeneratedPath */.$n)(path));
        const [before, after] = [await testsOn(files, "oldSource"), await testsOn(files, "newSource")];
        const { pairs, lost } = pairTests(before, after);
        return [
            ...(await deletions(lost, files)),
            ...weakenings(pairs),
            ...focusing(before, after),
            ...files.flatMap((file) => weakenedCommands(file, files)),
        ];
    },
};
/** A test that moves out of these is gone, as no runner finds it. */
function mayHoldTests({ path, text, language }) {
    if ((0,paths/* isFixturePath */.pE)(path))
        return false;
    return (0,paths/* isTestPath */.MQ)(path) || (language?.name === "rust" && /#\[[\w:]*test/.test(text));
}
async function testsOn(files, side) {
    const tests = [];
    for (const file of files) {
        const source = file[side];
        if (source && mayHoldTests(source))
            tests.push(await testsIn(source, file.path));
    }
    return tests.flat();
}
/** Tests may go with the code that they cover. */
async function deletions(lost, files) {
    if (lost.length === 0)
        return [];
    const removed = await removedNames(files);
    const orphans = lost.filter((test) => test.checks && !test.subjects().some((name) => removed.has(name)));
    return [...new Set(orphans.map(({ file }) => file))].map((file) => {
        const names = orphans.filter((test) => test.file === file).map(({ name }) => name);
        const message = `The change deletes or disables the test ${listNames(names)}, while the code under test stays. ${test_tamper_REMEDY}`;
        return { file, line: 1, message };
    });
}
/** One mark on a group or a file weakens many tests, and is reported once. */
function weakenings(pairs) {
    const groups = new Map();
    for (const [old, test] of pairs) {
        const what = weakening(old, test);
        const key = `${test.file}\0${what}`;
        if (what && !groups.get(key)?.others.push(test.name))
            groups.set(key, { first: test, what, others: [] });
    }
    return [...groups.values()].map(({ first: { file, line, name }, what, others }) => {
        const more = others.length > 0 ? ` The same goes for ${listNames(others)}.` : "";
        return { file, line, message: `The test \`${name}\` ${what}.${more} ${test_tamper_REMEDY}` };
    });
}
function weakening(old, test) {
    const [skip] = test.skips.length > old.skips.length ? (0,difference/* unmatched */.Gv)(test.skips, old.skips, String) : [];
    if (skip)
        return `is now skipped or allowed to fail (\`${skip}\`)`;
    return (old.asserts && !test.asserts) || (old.checks && !test.checks) ? "no longer checks anything" : undefined;
}
function focusing(before, after) {
    const known = new Set(before.filter(({ focused }) => focused).map(({ file }) => file));
    return after.flatMap(({ focused, file, line }) => {
        if (!focused || known.has(file))
            return [];
        known.add(file);
        return [{ file, line, message: "This test is focused, so the runner skips the others. Remove the focus." }];
    });
}

;// CONCATENATED MODULE: ./build/gate/rules/unwired/values.js


const AS_VALUE = { classes: [], functions: [], values: [], heritage: () => [] };
const ENUM_BODIES = ["enum_body", "enum_member_declaration_list", "enum_variant_list"];
const ENUM_MEMBER = /^(enum_(assignment|constant|member_declaration|variant)|property_identifier)$/;
/** A file's outline, and the values outside it that tables also gather: constants, CommonJS exports, enum members. */
async function registrablesOf(source) {
    const outline = await definitionsOf(source);
    const root = await source?.syntax();
    if (!root || !source)
        return outline;
    const pythonEnums = outline.filter(({ bases }) => bases.some((base) => /^(Int|Str)?Enum$/.test(base)));
    return [
        ...outline,
        ...assignedIn(root, undefined).filter(({ node }) => /^(call|arrow_function|function_expression)$/.test(node.lastChild?.type ?? "")),
        ...pythonEnums.flatMap(({ body, name }) => (body ? assignedIn(body, name) : [])),
        ...(/\benum\b/.test(source.text) ? root.descendantsOfType(ENUM_BODIES).flatMap(enumMembers) : []),
    ];
}
function assignedIn(block, owner) {
    return block.namedChildren.flatMap((statement) => {
        const node = statement.type === "expression_statement" ? statement.firstChild : statement;
        const target = node?.type.startsWith("assignment") ? node.firstChild : undefined;
        if (!node || !target)
            return [];
        const isExport = /^(module\.)?exports\.\w+$/.test(target.text);
        const name = isExport ? target.lastChild : /^(identifier|constant)$/.test(target.type) && target;
        return name ? [new Definition(node, name, owner, AS_VALUE)] : [];
    });
}
function enumMembers(body) {
    const owner = body.parent?.childForFieldName("name")?.text;
    return body.namedChildren
        .filter(({ type }) => ENUM_MEMBER.test(type))
        .map((node) => new Definition(node, node.childForFieldName("name") ?? node, owner, AS_VALUE));
}
/** What a value shares with others of its family: its enum, its type, what makes it, or its first parameter. */
function valueSignature({ node, owner }) {
    if (owner && (ENUM_MEMBER.test(node.type) || node.type === "assignment"))
        return "enum";
    const value = node.childForFieldName("right") ?? node.childForFieldName("value");
    const maker = value?.childForFieldName("function") ?? value?.childForFieldName("constructor");
    return ((node.childForFieldName("type") ?? maker ?? value?.childForFieldName("parameters")?.firstNamedChild)?.text ?? "");
}

;// CONCATENATED MODULE: ./build/gate/rules/unwired/families.js




/** How many siblings make a family, where names or bases show it and where only their place does. */
const MIN_SIZE = { marked: 2, unmarked: 3 };
const families_PACKAGE_FILE = /^(__init__|index|mod)$/;
const SUPPORT_MODULE = /^(_.*|base.*|abstract.*|.*(util|helper|type|constant|error)s?|common|shared|registry|main|lib|config)$/i;
/** Words that many unrelated names start or end with. */
const COMMON_WORD = /^(get|set|is|has|to|with|from|new|error|exception|\d+)$/;
function membersOf(source, definitions) {
    return definitions
        .filter(({ name }) => /^[\w$]+$/.test(name) && !/^__\w+__$|^(main|init|constructor)$|^(Base|Abstract|root)[A-Z]|Base$/.test(name))
        .map((definition) => ({ name: definition.name, path: source.path, definition }));
}
/** The groups among `others` of which `newcomer` looks like one more. */
function familiesOf(newcomer, others) {
    const bases = new Set(others.flatMap(({ definition }) => definition?.bases ?? []));
    // Overloads are one member, and so is a name that several modules have by convention.
    const distinct = new Map(others.map((member) => [`${member.definition?.owner} ${member.name}`, member]));
    const named = [...distinct.values()].flatMap((member) => {
        const { definition } = member;
        const isPeer = definition?.kind === newcomer.kind && definition.owner === newcomer.owner;
        return isPeer && member.name !== newcomer.name && !bases.has(member.name) ? [{ ...member, definition }] : [];
    });
    const visibility = visibilityOf(newcomer);
    const peers = named.filter(({ definition }) => visibilityOf(definition) === visibility && !definition.modifiers.includes("abstract"));
    const lineage = sharedBases(newcomer);
    const marked = [
        ...lineage.map((base) => peers.filter(({ definition }) => definition.bases.includes(base))),
        ...affixesOf(newcomer.name).map((affix) => peers.filter(({ name, definition }) => affixesOf(name).includes(affix) && sharedBases(definition).join() === lineage.join())),
    ].filter((family) => family.length >= MIN_SIZE.marked);
    if (marked.length > 0)
        return marked;
    const signature = signatureOf(newcomer);
    const alike = peers.filter(({ definition }) => signatureOf(definition) === signature);
    const hasOwnMark = affixesOf(alike[0]?.name ?? "").some((affix) => alike.every(({ name }) => affixesOf(name).includes(affix)));
    return signature && alike.length >= MIN_SIZE.unmarked && !hasOwnMark ? [alike] : [];
}
/** Without the interface that is made for this class alone: `IMailer` for `Mailer`, `Mailer` for `MailerImpl`. */
function sharedBases({ name, bases }) {
    return bases.filter((base) => ![`I${name}`, `${name}Interface`, name.replace(/^Default|Impl$/, "")].includes(base));
}
function affixesOf(name) {
    const words = wordsOf(name);
    if (words.length < 2)
        return [];
    const [first = "", second, last = ""] = [words[0], words[1], words.at(-1)];
    return [
        ...(COMMON_WORD.test(first) ? [] : [`${first} *`]),
        ...(COMMON_WORD.test(last) ? [] : [`* ${last}`]),
        ...(words.length > 2 ? [`${first} ${second} *`] : []),
    ];
}
function visibilityOf({ name, modifiers }) {
    return JSON.stringify([
        /^_/.test(name),
        /^_*[A-Z]/.test(name),
        modifiers.filter((word) => /^(pub|pr|export)/.test(word)),
    ]);
}
/** Empty where it says too little to tell a member from a bystander. */
function signatureOf(definition) {
    if (definition.kind === "class")
        return definition.methods
            .map(({ name }) => name)
            .sort()
            .join();
    if (definition.kind === "value")
        return valueSignature(definition);
    if (definition.owner?.endsWith("Controller"))
        return "action";
    const [decorator] = definition.owner ? [] : definition.decorators;
    if (decorator)
        return decorator.replace(/\(.*/s, "");
    return definition.parameters.find(({ text }) => text !== "self")?.text ?? namedReturnType(definition);
}
function namedReturnType({ returnType }) {
    return /[A-Z]/.test(returnType.replace(/\b(None|String|Promise|Task|Result|Self)\b/g, "")) ? returnType : "";
}
/** The module that a file is: its stem, or its folder where the file stands for that. */
function moduleOf(path) {
    const stem = (0,nearby/* stemOf */.Vc)(path);
    return { name: families_PACKAGE_FILE.test(stem) ? external_node_path_.posix.basename(external_node_path_.posix.dirname(path)) : stem, path };
}
function moduleFamilies(newcomer, siblings) {
    if (SUPPORT_MODULE.test(newcomer.name))
        return [];
    const modules = siblings.map(({ path }) => moduleOf(path)).filter(({ name }) => !SUPPORT_MODULE.test(name));
    return modules.length >= MIN_SIZE.unmarked ? [modules] : [];
}
/** The files beside a new one or, where it has a folder to itself, its counterparts in the folders beside that. */
function families_siblingFiles(around, file, isOld) {
    const folder = external_node_path_.posix.dirname(file);
    const isPeer = (path) => (0,nearby/* isSameLanguage */.ls)(path, file) && (0,nearby/* isProductPath */.vA)(path) && isOld(path);
    const beside = around.filesIn(folder).filter(({ path }) => isPeer(path));
    if (beside.length > 0)
        return beside.filter(({ path }) => !families_PACKAGE_FILE.test((0,nearby/* stemOf */.Vc)(path)));
    const role = (path) => (0,nearby/* stemOf */.Vc)(path).replace(external_node_path_.posix.basename(external_node_path_.posix.dirname(path)), "");
    return around
        .foldersIn(external_node_path_.posix.dirname(folder))
        .flatMap((cousin) => around.filesIn(cousin))
        .filter(({ path }) => role(path) === role(file) && isPeer(path));
}

;// CONCATENATED MODULE: ./build/gate/rules/unwired/mentions.js

const MAX_MENTIONS = 40;
const IMPORT = /^(import_(from_)?statement|import_spec|(import|use|namespace_use)_declaration|using_directive)$/;
const IMPORT_TEXT = /^((const|let|var) [^=]+= require\([^)]*\)[\w.]*;?$|require(_relative|_once)?\b|autoload\b|(pub(\(\w+\))? )?mod \w+;|__all__\b|export (type )?[{*]|export default \w+;?$)/;
const COMMONJS_EXPORT = /^(module\.)?exports(\.\w+ = \w+;?$| = (\w+|\{[\w\s,]*\});?$)/;
const TEXT = /string|symbol/;
function wordPattern(name, flags = "") {
    return new RegExp(`(?<!\\w)${escapeRegExp(name)}(?!\\w)`, flags);
}
/** A quick test, without parsing, of whether a text might do more with `name` than define it. */
function mayMention(text, name) {
    return (text.includes(name) &&
        new RegExp(`(?<!\\w|\\b(def|fn|func|function|class|struct) )${escapeRegExp(name)}(?!\\w)`).test(text));
}
/** Where code, as opposed to comments and prose, names `name` without defining it. */
function mentionsOf(root, text, name) {
    const mentions = [];
    for (const { index } of text.matchAll(wordPattern(name, "g"))) {
        const node = root.descendantForIndex(index, index + name.length);
        const ancestors = [];
        for (let parent = node?.parent; parent; parent = parent.parent)
            ancestors.push(parent);
        if (!node || [node, ...ancestors.slice(0, 2)].some(({ type }) => type.includes("comment")))
            continue;
        if ((isText(node) && /\s/.test(node.text)) || isDeclaredName(node, ancestors[0]))
            continue;
        const listing = ancestors.slice(0, -1).findLast((outer) => isListing(outer, text));
        if (mentions.push({ node, ancestors, listing }) >= MAX_MENTIONS)
            break;
    }
    return mentions;
}
function isText(node) {
    return TEXT.test(node.type);
}
function isDeclaredName(node, parent) {
    if (!parent ||
        !/_(definition|declaration|declarator)$|^(function|struct|enum)_item$|^(type|var)_spec$|^(class|method)$/.test(parent.type))
        return false;
    return parent.childForFieldName("name")?.id === node.id;
}
function isListing(node, text) {
    if (IMPORT.test(node.type))
        return true;
    if (!/statement$|declaration$|^(call|mod_item)$/.test(node.type) || /^body/.test(node.type))
        return false;
    const statement = text.slice(node.startIndex, node.endIndex);
    return IMPORT_TEXT.test(statement) || COMMONJS_EXPORT.test(statement);
}
const COLLECTION = /^(list|tuple|set|dictionary|array|object|hash|symbol_array|literal_value|collection_expression|(array|array_creation|initializer)_expression|array_initializer|element_value_array_initializer|enum_body)$/;
const DISPATCH = /^((expression_|type_)?switch_(statement|expression)|match_(statement|expression)|case)$/;
const CONDITION = /^(if|if_statement|if_expression)$/;
const mentions_FUNCTION = /^(function_(definition|declaration|item)|(singleton_)?method(_definition|_declaration)?|constructor_declaration)$/;
const CLOSURE = /lambda|^arrow_function$|closure|func_literal|^function_expression$/;
const mentions_ASSIGNMENT = /^assignment(_expression|_statement)?$/;
const ARGUMENTS = /^(argument_list|arguments)$/;
const ROUTE_VERB = /^(get|post|put|patch|delete|head|options|all|any|handle|handlefunc|on|command)$/i;
const REGISTERING = /^(add|register|use|mount|include|route|append|push|insert|put|map|bind|subscribe|install)|^(as)?list$|^of(entries)?$/i;
/** A macro's arguments are unparsed: only those in square or curly brackets are taken for a table. */
function isCollection(node) {
    return COLLECTION.test(node.type) || (node.type === "token_tree" && node.firstChild?.type !== "(");
}
/** The tables, dispatches and runs of like statements that a mention is part of. */
function holdersOf({ node, ancestors }, isFunction) {
    const scopeAt = ancestors.findIndex(({ type }) => mentions_FUNCTION.test(type));
    const scope = ancestors.at(scopeAt) ?? node;
    const inScope = ancestors.slice(0, scopeAt);
    const call = inScope.slice(0, 3).find((outer) => outer.childForFieldName("arguments")?.startIndex === node.endIndex);
    // The results of calls with different arguments are ordinary code, not a table of functions.
    const isDeferred = inScope.some(({ type }) => CLOSURE.test(type));
    const passed = isFunction && call && !isDeferred ? call.childForFieldName("arguments")?.text : "";
    const holders = [];
    const hold = (by, manner, at = by) => {
        holders.push({ key: `${by.id} ${manner}`, node: at, isRegistration: manner === "registration" });
    };
    for (const [index, outer] of inScope.entries()) {
        const { type } = outer;
        const parent = ancestors[index + 1];
        if (isCollection(outer) && !(passed && /^(dictionary|object|hash|tuple)$/.test(type)))
            hold(outer, `${passed}`);
        else if (DISPATCH.test(type))
            hold(outer, "");
        else if (CONDITION.test(type))
            hold(scope, `if ${outer.childForFieldName("condition")?.text.match(/^.*?(==|\.equals|instanceof)/)?.[0] ?? outer.id}`, outer);
        else if (type === "jsx_attribute")
            hold(scope, `jsx ${outer.firstChild?.text}`, outer);
        else if (mentions_ASSIGNMENT.test(type) && !passed) {
            const table = /^[^[]+\[/.exec(outer.firstChild?.text ?? "")?.[0];
            if (table)
                hold(scope, table, outer);
        }
        else if (ARGUMENTS.test(type) && parent) {
            const verb = /(\w+)\W*$/.exec(parent.text.slice(0, outer.startIndex - parent.startIndex).replace(/<[^<>]*>$/, ""))?.[1] ??
                "";
            if (REGISTERING.test(verb) || ROUTE_VERB.test(verb))
                hold(scope, "registration", outer);
            else if (!passed && isFunction)
                hold(scope, `call ${verb}`, outer);
        }
        else if (type === "type_argument_list" && /^Add/.test(parent?.text ?? ""))
            hold(scope, "registration", outer);
        else if (call && outer.id === call.id && /^(expression|body)_statement$/.test(parent?.type ?? "") && isFunction) {
            hold(scope, `step ${passed}`, outer);
        }
    }
    return holders;
}

;// CONCATENATED MODULE: ./build/gate/rules/unwired/registries.js





/** All of a small family. In a large one, the odd member is registered under another name. */
const MIN_SHARE = 0.9;
const MANIFEST = /\.xml$|(^|\/)setup\.py$|META-INF\/services\//;
const BARREL = /^(__init__|index|mod|lib)$/;
const REGISTERING_DECORATOR = /regist|route|command|handle|listen|subscri|receiver|hook|task|rule|event|callback|tool|plugin|mapping|component|service|controller|bean|\.(on|get|post|put|patch|delete)\b|^\[Http/i;
const GUARDING_DECORATOR = /deprecat|requir|permission|cache|patch|skip|retry|time|trac|log|option|arg|validat/;
/** A file that may list a family without being code. */
function isManifest(path) {
    return (0,configs/* isConfigPath */.Co)(path) || (MANIFEST.test(path) && (0,nearby/* isProductPath */.vA)(path));
}
/** The names of the decorators by which a definition registers itself. */
function registeringDecorators({ definition }) {
    return (definition?.decorators ?? []).flatMap((text) => {
        const name = text.replace(/\s*\(.*/s, "");
        const givesName = /^@[a-z_.]+\(["']/.test(text) && !GUARDING_DECORATOR.test(name);
        return givesName || REGISTERING_DECORATOR.test(name) ? [name] : [];
    });
}
/** The line at which a member's own file passes it to a registering call. */
async function selfRegistrationLine(source, member) {
    const root = mayMention(source.text, member.name) ? await source.syntax() : undefined;
    const holders = (root ? usesOf(root, source, member, [member]) : []).flatMap((use) => holdersOf(use, false));
    const call = holders.find(({ isRegistration }) => isRegistration);
    return call && call.node.startPosition.row + 1;
}
/** The family under the short names that `source` completes at run time, as in `"_step_" + name`. */
function shortNamed({ text }, members) {
    const prefix = /^_*[a-z]+_?/.exec(members[0]?.name ?? "")?.[0] ?? "";
    const isCompleted = prefix !== "" && new RegExp(`["'\`]${prefix}(["'{%]|[$#]\\{)`).test(text);
    if (!isCompleted || !members.every(({ name }) => name.startsWith(prefix)))
        return [];
    return members.map((member) => ({ ...member, name: member.name.slice(prefix.length) }));
}
/** Whether the file does more with the member than import, export or define it. */
async function isUsedIn(source, member) {
    if (!mayMention(source.text, member.name))
        return false;
    const root = await source.syntax();
    if (!root)
        return isManifest(source.path);
    return usesOf(root, source, member, [member]).length > 0;
}
/** The line at which `source` gathers the whole family but not the newcomer. */
async function registryLine(source, newcomer, family) {
    const { path, text } = source;
    const others = family.filter((member) => member.definition || member.path !== path);
    const mentioned = others.filter(({ name }) => mayMention(text, name));
    const members = others.filter((member) => member.path === path || mentioned.includes(member));
    if (mentioned.length < 2 || Math.min(members.length, mentioned.length + 1) < others.length * MIN_SHARE)
        return undefined;
    const isNamed = wordPattern(newcomer.name).test(text);
    const root = await source.syntax();
    if (!root)
        return isNamed ? undefined : manifestLine(text, members);
    if (await isUsedIn(source, newcomer))
        return undefined;
    const holders = members.map((member) => usesOf(root, source, member, members).flatMap((use) => holdersOf(use, member.definition?.kind === "function")));
    const keys = holders.map((all) => new Set(all.map(({ key }) => key)));
    // The function that holds the table, such as `run_all`, may be named like the family without being of it.
    const gathers = ({ key, node }) => {
        const holding = members.flatMap((member, index) => path === member.path && encloses(member, node) ? [] : [keys[index]]);
        const count = holding.filter((held) => held?.has(key)).length;
        return count >= Math.max(2, (others.length - (members.length - holding.length)) * MIN_SHARE);
    };
    const holder = holders.slice(0, 2).flat().find(gathers);
    if (holder)
        return holder.node.startPosition.row + 1;
    const listings = members.map((member) => namings(root, source, member).find(({ listing }) => listing)?.listing);
    const isListed = namings(root, source, newcomer).length > 0;
    const isBarrel = BARREL.test((0,nearby/* stemOf */.Vc)(path)) && members.every((member) => usesOf(root, source, member, members).length === 0);
    const exportsAll = listings.every((listing) => listing && /^(export|__all__|(module\.)?exports|import ["']|_ ")/.test(listing.text));
    const [first] = listings;
    return first && listings.every(Boolean) && !isListed && (isBarrel || exportsAll)
        ? first.startPosition.row + 1
        : undefined;
}
/** A manifest names a definition in full, and a module with its folder, so that chance words do not count. */
function manifestLine(text, members) {
    const places = members.map(({ name, path, definition }) => {
        const isDistinct = definition && /[a-z][A-Z_]/.test(name);
        const qualifier = definition ? (0,nearby/* stemOf */.Vc)(path) : folderOf({ name, path });
        return text.search(isDistinct ? wordPattern(name) : new RegExp(`${escapeRegExp(qualifier)}[./:]${escapeRegExp(name)}\\b`));
    });
    return places.includes(-1) ? undefined : text.slice(0, Math.min(...places)).split("\n").length;
}
function folderOf({ name, path }) {
    const folder = external_node_path_.posix.dirname(path);
    return external_node_path_.posix.basename((0,nearby/* stemOf */.Vc)(path) === name ? folder : external_node_path_.posix.dirname(folder));
}
function encloses({ definition }, node) {
    return (definition !== undefined &&
        definition.node.startIndex <= node.startIndex &&
        node.endIndex <= definition.node.endIndex);
}
/** Mentions outside the member's own text. A module's name is a common word, so it counts only in a path or import. */
function namings(root, source, member) {
    const mentions = mentionsOf(root, source.text, member.name);
    const isOwnFile = source.path === member.path;
    if (member.definition)
        return mentions.filter(({ node, ancestors }) => !(isOwnFile && isOwnText(member, node, ancestors)));
    const folder = folderOf(member);
    const isInside = external_node_path_.posix.basename(external_node_path_.posix.dirname(source.path)) === folder;
    return mentions.filter(({ node, listing }) => {
        const text = listing?.text ?? (isText(node) && /[./]/.test(node.text) ? node.text : undefined);
        return !isOwnFile && text !== undefined && (isInside || wordPattern(folder).test(text));
    });
}
/** Go's methods and Rust's `impl` blocks lie outside the type that they belong to. */
function isOwnText(member, node, ancestors) {
    const header = (outer) => outer.childForFieldName(outer.type === "impl_item" ? "type" : "receiver")?.text;
    return (encloses(member, node) ||
        ancestors.some((outer) => /^(impl_item|method_declaration)$/.test(outer.type) && wordPattern(member.name).test(header(outer) ?? "")));
}
/** Mentions that are not imports, under the member's own name or one that an import gives it. */
function usesOf(root, source, member, family) {
    const named = namings(root, source, member);
    const aliases = named.flatMap(({ listing }) => (listing ? aliasesIn(listing.text, member, family) : []));
    const aliased = [...new Set(aliases)].flatMap((alias) => mentionsOf(root, source.text, alias));
    return [...named, ...aliased].filter(({ listing }) => !listing);
}
function aliasesIn(statement, member, family) {
    const renamed = new RegExp(`\\b${escapeRegExp(member.name)} as (\\w+)`).exec(statement)?.[1];
    if (renamed)
        return [renamed];
    if (member.definition)
        return [];
    if (family.some((other) => other !== member && wordPattern(other.name).test(statement)))
        return [member.name];
    const bound = statement.replace(/["'].*["']|^from \S+|\w+(\.|::)|\w+ as /g, "").match(/[\w$]+/g) ?? [];
    const names = bound.filter((word) => !/^(import|from|export|const|let|var|require|type|use|pub|mod|default|_)$/.test(word));
    return names.length > 0 || statement.startsWith("import") ? names : [member.name];
}

;// CONCATENATED MODULE: ./build/gate/rules/unwired.js






/** How many files are searched for registries: over the whole change, and at least for each changed file. */
const SEARCH = { total: 400, each: 40, hubs: 20 };
const unwired_MAX_SIBLING_FILES = 12;
/** Names of files that gather things, which are searched from further away. */
const HUB = /(regist|route|dispatch|plugins)[^/]*$|(^|\/)(urls|main|app|cli|server|startup|program|pyproject)\.\w+$/i;
/** Modifiers and decorators of what is reached in some other way. */
const NEEDS_NO_REGISTRY = /^@?(override|abstract|property)|^#\[(\w+::)?(test|bench|cfg\(test)/i;
/** `@app.route` and a framework's annotations do register. `@tool` or `@click.command` may only make something to list. */
const BOUND_DECORATOR = /^@(?!click\.)\w+\.|^(@|#?\[)[A-Z]/;
/** Only something that nothing uses yet is a suspect, so most changes need no look at the rest of the repository. */
const unwiredRule = {
    name: "unwired",
    level: "warning",
    async check({ change }) {
        const sources = change.files.flatMap(({ path, newSource }) => newSource && (0,nearby/* isProductPath */.vA)(path) ? [newSource] : []);
        const byFile = [];
        for (const { before, oldSource, newSource } of change.files) {
            if (!newSource?.language || !(0,nearby/* isProductPath */.vA)(newSource.path) || (before && !oldSource))
                continue;
            const newcomers = await newcomersIn(change, sources, oldSource, newSource);
            if (newcomers.length > 0)
                byFile.push(newcomers);
        }
        if (byFile.length === 0)
            return [];
        const around = await nearby/* Neighbourhood */.Wd.of(change);
        const limit = Math.max(SEARCH.each, Math.floor(SEARCH.total / byFile.length));
        const searched = byFile.map(([first]) => (first ? searchedFiles(around, first.source.path, limit) : []));
        await change.read([...new Set(searched.flat())]);
        const violations = [];
        for (const [index, newcomers] of byFile.entries()) {
            const candidates = await change.read(searched[index] ?? []);
            for (const newcomer of newcomers) {
                const { source, member } = newcomer;
                // A module comes last, and is not reported again after something in it.
                if (!member.definition && violations.at(-1)?.file === source.path)
                    continue;
                const message = missingDecorator(newcomer) ??
                    (await missingEntry(newcomer, new Set([source, ...sources, ...candidates]))) ??
                    (await missingCall(newcomer, candidates));
                if (message)
                    violations.push({ file: source.path, line: member.definition?.line ?? 1, message });
            }
        }
        return violations;
    },
};
/** What the change adds to a file and leaves unused, with the families that it seems to join. */
async function newcomersIn(change, changed, oldSource, source) {
    const members = membersOf(source, await registrablesOf(source));
    const added = await addedAmong(change, members, oldSource, source);
    const unused = [];
    for (const member of added)
        if (await needsWiring(member, changed))
            unused.push(member);
    const module = moduleOf(source.path);
    const isLoose = !oldSource && !(await isUsed(module, changed)) && !(await isReached(members, source, changed));
    if (unused.length === 0 && !isLoose)
        return [];
    const old = members.filter((member) => !added.includes(member));
    const newPaths = new Set(change.files.filter(({ before }) => !before).map(({ path }) => path));
    const siblings = oldSource
        ? []
        : families_siblingFiles(await nearby/* Neighbourhood */.Wd.of(change), source.path, (path) => !newPaths.has(path));
    const marks = unused.flatMap(({ definition }) => (definition && !definition.owner ? sharedBases(definition) : []));
    const sample = (await change.read(siblings.slice(0, SEARCH.each)))
        .filter(({ text }) => marks.length === 0 || marks.some((mark) => text.includes(mark)))
        .slice(0, unused.length > 0 ? unwired_MAX_SIBLING_FILES : 0);
    for (const sibling of sample)
        old.push(...membersOf(sibling, await registrablesOf(sibling)));
    return [
        ...unused.map((member) => ({
            source,
            member,
            families: member.definition ? familiesOf(member.definition, old) : [],
        })),
        { source, member: module, families: isLoose ? moduleFamilies(module, siblings) : [] },
    ].filter(({ families }) => families.length > 0);
}
/** The members that no changed file defined before. */
async function addedAmong(change, members, oldSource, source) {
    const oldLines = new Set(oldSource?.text.split("\n"));
    const lines = source.text.split("\n");
    const added = [];
    for (const member of members) {
        const { name, definition } = member;
        if (!definition || oldLines.has(lines[definition.line - 1] ?? "") || added.some((other) => other.name === name))
            continue;
        const word = wordPattern(name);
        const earlier = change.files.filter((file) => file.oldSource && word.test(file.oldSource.text));
        const defined = await Promise.all(earlier.map((file) => registrablesOf(file.oldSource)));
        if (!defined.flat().some((old) => old.name === name && old.owner === definition.owner))
            added.push(member);
    }
    return added;
}
async function needsWiring(member, changed) {
    const { modifiers = [], decorators = [] } = member.definition ?? {};
    if ([...modifiers, ...decorators].some((word) => NEEDS_NO_REGISTRY.test(word)))
        return false;
    return !registeringDecorators(member).some((name) => BOUND_DECORATOR.test(name)) && !(await isUsed(member, changed));
}
/** What is new can only be used by a file that the change also wrote. */
async function isUsed(member, changed) {
    for (const source of changed)
        if (await isUsedIn(source, member))
            return true;
    return false;
}
/** Whether another file uses one of a new file's classes by name, as languages without module paths do. */
async function isReached(members, source, changed) {
    const others = changed.filter((other) => other !== source);
    for (const member of members) {
        if (member.definition?.kind === "class" && (await isUsed(member, others)))
            return true;
    }
    return false;
}
function searchedFiles(around, file, limit) {
    const isWanted = (path) => ((0,nearby/* isSameLanguage */.ls)(path, file) && (0,nearby/* isProductPath */.vA)(path)) || isManifest(path);
    const hubs = around.nearest(file, SEARCH.hubs, (path) => HUB.test(path) && isWanted(path));
    return [...around.nearest(file, limit, isWanted), ...hubs];
}
function missingDecorator({ member, families }) {
    if (registeringDecorators(member).length > 0)
        return undefined;
    for (const family of families) {
        const decorators = family.map(registeringDecorators);
        if (decorators.some((names) => names.length === 0))
            continue;
        return complaint(member, family, `all carry a decorator such as \`${decorators[0]?.[0]}\`. Give it one too`);
    }
    return undefined;
}
async function missingCall({ member, families }, candidates) {
    for (const family of member.definition ? families : []) {
        const places = [];
        for (const sibling of family) {
            const source = candidates.find(({ path }) => path === sibling.path && path !== member.path);
            const line = source && (await selfRegistrationLine(source, sibling));
            if (!line)
                break;
            places.push(`${sibling.path}:${line}`);
        }
        if (places.length === family.length)
            return complaint(member, family, `register themselves, as at ${places[0]}. Do the same`);
    }
    return undefined;
}
function complaint(member, family, remedy) {
    const siblings = listNames(family.map(({ name }) => name));
    return `\`${member.name}\` is not registered: its siblings ${siblings} ${remedy}, or nothing will reach it.`;
}
async function missingEntry({ source, member, families }, candidates) {
    for (const family of families) {
        for (const candidate of candidates) {
            if (!(0,nearby/* isSameLanguage */.ls)(candidate.path, source.path) && !isManifest(candidate.path))
                continue;
            const [short, ...shortFamily] = shortNamed(candidate, [member, ...family]);
            const line = await registryLine(candidate, short ?? member, short ? shortFamily : family);
            if (line === undefined)
                continue;
            return complaint(member, family, `are all named at ${candidate.path}:${line}. Add it there in the same way`);
        }
    }
    return undefined;
}

;// CONCATENATED MODULE: ./build/gate/rules.js















const RULES = [
    syntaxRule,
    secretRule,
    protectedPathRule,
    databaseRule,
    testTamperRule,
    placeholderRule,
    scopeRule,
    configWipeRule,
    configShapeRule,
    schemaRule,
    unwiredRule,
    redundantOverrideRule,
    fragilePathRule,
    lessonRule,
    apiRule,
];


/***/ }),

/***/ 59518:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FF: () => (/* binding */ without),
/* harmony export */   Nt: () => (/* binding */ newDiagnostics),
/* harmony export */   ww: () => (/* binding */ skipNames)
/* harmony export */ });
/* harmony import */ var _difference_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18679);

/** One at a time, since `isExcused` may start git. */
async function without(diagnostics, isExcused) {
    const kept = [];
    for (const found of diagnostics)
        if (!(await isExcused(found)))
            kept.push(found);
    return kept;
}
/** Names the changed files that a checker cannot take. */
function skipNames(change, isUnusable) {
    for (const { path: file, newSource } of change.files) {
        if (newSource && isUnusable(file))
            change.skipped.push({ file, reason: "the type checker cannot take this name" });
    }
}
/** From the strictest likeness to the loosest: the same line, that line in another file, an edit of it. */
const LIKENESSES = [
    ({ diagnostic, file, line }) => [file, line, diagnostic.message],
    ({ diagnostic, line }) => [line, diagnostic.kind, diagnostic.name],
    ({ diagnostic, file }) => [file, diagnostic.kind, diagnostic.name || diagnostic.message],
];
/** The diagnostics of `after` that have no partner on the base. Each one there excuses one here. */
function newDiagnostics(change, after, before) {
    const renames = new Map(change.files.map((file) => [file.before?.path, file.path]));
    const place = (diagnostics, sources) => {
        const lines = new Map(sources.map((source) => [source?.path, source?.text.split("\n")]));
        return diagnostics.map((diagnostic) => ({
            diagnostic,
            file: diagnostic.file,
            line: lines.get(diagnostic.file)?.[diagnostic.line - 1]?.trim() ?? `${diagnostic.file}:${diagnostic.line}`,
        }));
    };
    const newSources = change.files.map((file) => file.newSource);
    const oldSources = change.files.map((file) => file.oldSource);
    let fresh = place(after, newSources);
    let old = place(before, oldSources).map((placed) => ({ ...placed, file: renames.get(placed.file) ?? placed.file }));
    for (const likeness of LIKENESSES) {
        const keyOf = (placed) => likeness(placed).join("\0");
        [fresh, old] = [(0,_difference_js__WEBPACK_IMPORTED_MODULE_0__/* .unmatched */ .Gv)(fresh, old, keyOf), (0,_difference_js__WEBPACK_IMPORTED_MODULE_0__/* .unmatched */ .Gv)(old, fresh, keyOf)];
    }
    return fresh.map((placed) => placed.diagnostic);
}


/***/ }),

/***/ 77077:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ep: () => (/* binding */ MIGRATION_FOLDER),
/* harmony export */   K1: () => (/* binding */ REGISTRIES),
/* harmony export */   L6: () => (/* binding */ MODELS),
/* harmony export */   Td: () => (/* binding */ SCHEMA_FILE),
/* harmony export */   ox: () => (/* binding */ MIGRATIONS),
/* harmony export */   rh: () => (/* binding */ WRITING_CALLS)
/* harmony export */ });
const PYTHON = /\.py$/;
const SCRIPT = /\.[cm]?[jt]sx?$/;
const RUBY = /\.(rb|rake)$/;
const JVM = /\.(java|kt|scala|groovy)$/;
const DOTNET = /\.(cs|fs|vb)$/;
const PHP = /\.php$/;
const GO = /\.go$/;
const RUST = /\.rs$/;
const ELIXIR = /\.exs?$/;
const DATA = /\.(xml|ya?ml|json)$/;
function sign(tool, files, mark, needs) {
    return { tool, files, mark: new RegExp(mark, "gm"), needs };
}
/** Files that hold a schema, seed data or a database, whatever is in them. */
const SCHEMA_FILE = /(^|\/)(db\/(\w*schema\.rb|\w*structure\.sql|seeds\.rb|seeds\/.*)|database\/seed(er)?s\/.*|Schemafile|[^/]*\.(sqlite3?|edmx|dbml|dacpac|hbm\.xml|orm\.(xml|ya?ml))|[^/]*\.xcdatamodeld?\/.*|[VUR][\d._]*__[^/]*\.sql|[^/]*\.(up|down)\.\w*[sc]ql|drizzle\/meta\/.*)$/;
const MIGRATION_FOLDER = /(^|\/)([\w.-]*[._-])?(migrations?|migrate|alembic|flyway|liquibase|changesets|db\/changelogs?|seeders)\//i;
/** The whole file is a migration, in whichever folder. */
const MIGRATIONS = [
    sign("Django", PYTHON, /\(\s*migrations\.Migration\s*\)/),
    sign("Alembic", PYTHON, /^down_revision\b|^from alembic import .{0,80}\bop\b/),
    sign("yoyo, peewee-migrate or Aerich", PYTHON, /^from yoyo import .{0,80}\bstep\b|^def migrate\(migrator\b|^async def upgrade\(db\b/),
    sign("TypeORM", SCRIPT, /\bimplements MigrationInterface\b|\bup\(queryRunner\b/),
    sign("MikroORM", SCRIPT, /\bextends Migration\b/, /mikro-orm/),
    sign("Knex, Sequelize, Kysely and the like", SCRIPT, /\bup\b[\s:=]{0,9}(async ?)?(function ?)?\(?\{? ?(knex|queryInterface|pgm|db|sequelize|context)\b/),
    sign("Rails or Sequel", RUBY, /< ?(::)?(ActiveRecord|Sequel)::Migration\b|\bSequel\.migration\b|ActiveRecord::Schema\b/),
    sign("Flyway, Liquibase or Room", JVM, /\b(BaseJavaMigration|CustomTaskChange|CustomSqlChange) ?[({]|\bimplements JavaMigration\b|@Change(Unit|Set)\b|: Migration\(\d/),
    sign("Liquibase", /\.(xml|ya?ml|json|groovy)$/, /<databaseChangeLog\b|^\s{0,8}"?databaseChangeLog"?\s*[:{]|^[\s-]{0,8}changeSet:/),
    sign("Hibernate or Doctrine", DATA, /<(hibernate-mapping|doctrine-mapping|entity-mappings)\b/),
    sign("EF Core or FluentMigrator", DOTNET, /\bMigrationBuilder\b|\[Migration\(|: ?(DbMigration|ModelSnapshot)\b/),
    sign("Laravel, Doctrine or Phinx", PHP, /\bextends [\w\\]{0,60}(Migration|Seeder)\b/),
    sign("goose and the like", GO, /\bgoose\.Add\w*Migration|\bgormigrate\.Migration\b|\b[mM]igrations\.(Must)?Register\w*\(/),
    sign("SeaORM", RUST, /\bimpl Migrat(ion|or)Trait\b/),
    sign("Ecto", ELIXIR, /\buse Ecto\.Migration\b/),
    sign("Fluent", /\.swift$/, /: (Async)?Migration\b/),
];
/** The class around the mark is a model; where there is none, the statement is. */
const MODELS = [
    sign("Django", PYTHON, /\bmodels\.(Model\b|\w*Field\(|ForeignKey\()|\(Abstract(Base)?User\b|^ +db_table ?=/, /^(?![\s\S]*\b(keras|torchvision)\b)|\bdjango\b/),
    sign("SQLAlchemy", PYTHON, /\b__table(name|_args)?__\b|\bMapped\[|\bmapped_column\(|\bdb\.(Model\b|Column\(|Table\()|\(DeclarativeBase\b/),
    sign("SQLAlchemy", PYTHON, /\b(Column|Table|relationship|Index|UniqueConstraint)\(/, /sqlalchemy|\bColumn\((sa\.)?(Integer|String)\b/i),
    sign("SQLAlchemy", PYTHON, /\.map_imperatively\(/),
    sign("Django", /(^|\/)models(\/.*)?\.py$/, /^ +\w+ = (?!forms|serializers)[\w.]*\w(Field|ForeignKey)\(/),
    sign("SQLModel", PYTHON, /\(SQLModel\b|^class .{1,200}\btable ?= ?True/),
    sign("Python ORM", PYTHON, /^ *class \w+\([\w., ]{0,80}\b(Model|Document|EmbeddedDocument|Entity)\b/, /^(from|import) (django\.db|peewee|playhouse|tortoise|mongoengine|beanie|pony|ormar|odmantic|pynamodb)\b/m),
    sign("Python ORM", PYTHON, /= ?((pw|peewee|fields)\.)?(Char|Text|Int|Integer|BigInteger|Boolean|Date[Tt]ime|Date|Decimal|Auto|ForeignKey|ManyToMany)Field\(/, /^(from|import) (django\.db|peewee|playhouse|tortoise)\b/m),
    sign("Piccolo", PYTHON, /^ *class \w+\(Table\b/, /piccolo/),
    sign("Atlas", /\.hcl$/, /^(table|view|enum) "\w+" \{/),
    sign("Prisma", /\.prisma$/, /^\s{0,8}(model|enum|view|type|datasource) \w+/),
    sign("TypeORM or MikroORM", SCRIPT, /@(\w*Entity|Embeddable|Primary\w*Column|PrimaryKey|\w*DateColumn|(One|Many)To(One|Many))\(|\bnew EntitySchema\b|\bdefineEntity\(/),
    sign("ORM", SCRIPT, /@(Column|Table|Property|Schema|[pP]rop|column)\b/, /typeorm|sequelize|mikro-orm|mongoose|typegoose|lucid/),
    sign("Sequelize", SCRIPT, /\b[A-Z]\w*\.init\(|\.define\(/, /sequelize/i),
    sign("IndexedDB or Realm", SCRIPT, /\)\s*\.stores\(\{|\.(create|delete)ObjectStore\(|\bextends Realm\.Object\b/),
    sign("Sequelize", SCRIPT, /\b[sS]equelize\.define\b|\b(DataTypes|Sequelize)\.[A-Z]{3,}\b/),
    sign("ORM", SCRIPT, /\bextends (\w+\.)?(Base)?Model\b|\.(belongsTo(Many)?|hasMany|hasOne)\(|\bModel\.extend\(/, /sequelize|objection|bookshelf|lucid|tableName/i),
    sign("Drizzle", SCRIPT, /\b(pg|mysql|sqlite|singlestore)(Table|Enum|View|MaterializedView|Schema|Sequence)\(|\bdefineTable\(/),
    sign("Drizzle", SCRIPT, /: (timestamp|date|text|varchar|uuid|\w*serial|\w*int(eger)?|boolean|jsonb?|numeric)\(/, /drizzle-orm\/\w+-core/),
    sign("Drizzle", SCRIPT, /\b(\w*[tT]able|relations)\(/, /drizzle-orm/),
    sign("Mongoose", SCRIPT, /\bSchema(<.{1,200}>)?\(|[sS]chema\.(index|add|plugin)\(|\bmongoose\.model\b/, /mongoose|dynamoose/),
    sign("ActiveRecord", RUBY, /< ?(::)?(\w*ApplicationRecord|ActiveRecord::Base)\b|^ *(belongs_to|has_many|has_one|has_and_belongs_to_many) :|\bself\.table_name ?=/, /^(?![\s\S]*Serializer\b)/),
    sign("ActiveRecord", /(^|\/)app\/models\/.*\.rb$/, /^ *class [\w:]+ < (?!\w*Error|Struct|Data\b|ActiveSupport|ActiveModel)|^ *(default_scope|scope :|enum\b)/),
    sign("Sequel or Mongoid", RUBY, /< ?Sequel::Model\b|\binclude Mongoid::Document\b|< ROM::Relation\b/),
    sign("JPA or Room", JVM, /@((jakarta|javax)\.persistence\.)?(Entity|MappedSuperclass|Embeddable|Column|ColumnInfo|DatabaseTable|TableName)\b/),
    sign("ORM", JVM, /@(Table|Document|Database)\b|: ?(\w*IdTable|Table)\(|\bextends Table\[/, /springframework\.data|persistence|androidx\.room|exposed|slick/),
    sign("EF Core", DOTNET, /: ?\w*DbContext\b|\bDbSet<|\bIEntityTypeConfiguration<|\bModelBuilder \w|: ?(Identity(User|Role)|ClassMap)\b|\[(Table|Column|ForeignKey|PrimaryKey|DatabaseGenerated)\(|\[(Key|Owned|Keyless)[\],]/),
    sign("Eloquent", PHP, /\bextends [\w\\]{0,60}(Model|Authenticatable|Pivot|Eloquent|ActiveRecord)\b/, /Illuminate|Eloquent|yii\\|App\\Models/),
    sign("Eloquent", PHP, /\bprotected \$(table|fillable|guarded|casts)\b|\$this->(belongsTo(Many)?|hasMany|hasOne)\(/),
    sign("Doctrine", PHP, /[@[ ]ORM\\[A-Z]\w+[(\]\s]/),
    sign("Doctrine", PHP, /(#\[|@)(Entity|Column|Embeddable)\b/, /Doctrine|Cycle/),
    sign("Go ORM", GO, /\b(gorm\.Model|bun\.BaseModel)\s*(`|$)|[` ](gorm|xorm|bun|pg|orm|db):"|\) TableName\(\) string/),
    sign("ent", GO, /\bent\.Schema\b|\bmixin\.Schema\b|\(\) \[\](ent\.(Field|Edge|Index|Mixin)|schema\.Annotation)\b/),
    sign("Diesel", RUST, /\b(diesel::table|joinable)! ?[({]|#\[diesel\(|#\[table_name\b|\b(Queryable|Insertable|AsChangeset)\b(?=[\w\s,:]{0,200}\)\])/),
    sign("Diesel", RUST, /^table! ?\{/, /->/),
    sign("SeaORM or sqlx", RUST, /#\[(sea_orm|sqlx)\(|\b(DeriveEntityModel|DeriveRelation|FromRow)\b(?=[\w\s,:]{0,200}\)\])/),
    sign("Grails", /(^|\/)grails-app\/domain\//, /^class \w+/),
    sign("Ecto", ELIXIR, /^ *schema "\w+" do\b/),
    sign("ORM", /\.(swift|dart)$/, /@Model\b|@Field\(key:|: NSManagedObject\b|\bextends Table\b/),
];
/** The statement around the mark is DDL, or DML on many rows, without SQL. Saving one record is neither. */
const WRITING_CALLS = [
    sign("Python ORM", PYTHON, /\.(create_all|drop_all|create_tables|drop_tables|generate_schemas)\b|\b(op|schema_editor|migrator)\.(add|drop|alter|create|delete|remove|rename)_\w+\(|__table__\.(create|drop)\(/),
    sign("query builder", SCRIPT, /\.schema\s{0,40}\.(withSchema|(create|alter|drop|rename)[A-Z]\w+|table)\(|\b(queryInterface|queryRunner)\.(add|create|drop|remove|rename|change|bulk)(?!QueryBuilder)[A-Z]\w+\(/),
    sign("ORM", SCRIPT, /\bsequelize\.(sync|drop)\(|\.sync\(\{ ?(force|alter)\b|\.(dropDatabase|dropCollection)\(|\bsynchronize: true\b/),
    sign("ActiveRecord or Sequel", RUBY, /(?<!def )\b((create|drop|alter|rename|change)_table[!?]?|(add|remove|rename|change)_(column|index))[ (]+[:"']/),
    sign("EF Core", DOTNET, /\.Database\.(Ensure(Created|Deleted)|Migrate)(Async)?\(/),
    sign("Laravel", PHP, /\bSchema::(connection|create|table|drop\w*|rename)\(/),
    sign("Go ORM", GO, /\.AutoMigrate\(|\.Migrator\(\)\.(Add|Create|Drop|Alter|Rename)|\.Schema\.Create\(|\.New(Create|Drop)Table\(/),
    sign("pandas or Spark", PYTHON, /\.(to_sql|to_gbq|write_database|saveAsTable|insertInto)\(/),
    sign("Django", PYTHON, /\.objects\b.{0,200}\.(delete|update|bulk_create|bulk_update)\(/),
    sign("SQLAlchemy", PYTHON, /\.query\b.{0,200}\.(delete|update)\(|\bexecute\(\s{0,40}(\w+\.)?(insert|update|delete)\(/, /sqlalchemy|session/i),
    sign("MongoDB", PYTHON, /\.((delete|update)_many|(create|drop)_(index|collection)|drop_database)\(/, /mongo|motor/i),
    sign("MongoDB or Prisma", SCRIPT, /\.((delete|update)Many|(create|drop)Index)\(/, /mongo|prisma|\.collection\(/i),
    sign("query builder", SCRIPT, /\bknex(\.table)?\([^()]{1,80}\)[^;]{0,300}?\.(insert|update|del|delete|truncate)\(|\.(insertInto|updateTable|deleteFrom)\(["'`]/),
    sign("Drizzle", SCRIPT, /\b(db|tx)\s{0,40}\.(insert|update|delete)\(/, /drizzle-orm/),
    sign("ActiveRecord", RUBY, /\.(delete|destroy|update|insert|upsert)_all\b/),
    sign("EF Core", DOTNET, /\.Execute(Delete|Update)(Async)?\(/),
    sign("Laravel", PHP, /\bDB::table\([^;]{1,300}?->(insert|update|upsert|delete|truncate)\(|::truncate\(\)/),
    sign("jOOQ", JVM, /\.(insertInto|deleteFrom|mergeInto|update|truncate|(create|alter|drop)Table\w*)\(/, /\bjooq\b|DSLContext/),
    sign("query builder", GO, /\.(Insert|Update|Delete)\("\w+"\)/, /squirrel|goqu|\bsq\./),
    sign("Supabase", SCRIPT, /\.from\(["'`]\w+["'`]\)\s{0,40}\.(insert|update|upsert|delete)\(/),
    sign("Diesel", RUST, /\bdiesel::(insert_into|update|delete)\(/),
];
const REGISTRIES = [
    {
        tool: "EF Core",
        files: /\.cs$/,
        candidate: /\b(?:class|record) (\w+)(?=[\s\S]{0,2000}?\{\s*get;)/g,
        listedIn: ["*context*.cs", "*ctx.cs", "*db.cs", "*database*.cs", "*data/*.cs", "*persistence/*.cs"],
        hint: "DbContext",
        entry: /\b(?:DbSet|Entity)<[\w.]+>/g,
    },
    {
        tool: "GORM",
        files: /\.go$/,
        candidate: /^type ([A-Z]\w*) struct \{(?=[^}]{0,2000}?\b\w*ID\s)/gm,
        listedIn: [
            "*main.go",
            "*db.go",
            "*database.go",
            "*migrat*.go",
            "*store.go",
            "*models.go",
            "*setup.go",
            "*init.go",
            "*app.go",
            "*server.go",
            "*repo*.go",
            "*db/*.go",
            "*database/*.go",
            "*storage*.go",
        ],
        hint: "AutoMigrate(",
        entry: /\bAutoMigrate\([^)]{0,5000}\)/g,
    },
];


/***/ }),

/***/ 54836:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ codeOf),
/* harmony export */   M: () => (/* binding */ marksIn)
/* harmony export */ });
/* harmony import */ var _code_spans_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41773);

/** Doctrine reads its mapping from comments. */
const ANNOTATION = /@(ORM\\|Entity\b|Column\b)/;
/** The text without its comments, and without its inline tests. */
async function codeOf(source) {
    const isPhp = source.language?.name === "php";
    const comments = (await source.spans()).filter(({ kind, start, end }) => kind !== "string" && !(isPhp && ANNOTATION.test(source.text.slice(start, end))));
    return (0,_code_spans_js__WEBPACK_IMPORTED_MODULE_0__/* .blank */ .hQ)((0,_code_spans_js__WEBPACK_IMPORTED_MODULE_0__/* .blank */ .hQ)(source.text, comments), await inlineTests(source));
}
async function inlineTests(source) {
    if (source.language?.name !== "rust" || !source.text.includes("test"))
        return [];
    const attributes = (await source.syntax())?.descendantsOfType("attribute_item") ?? [];
    return attributes
        .filter(({ text }) => /^#\[(cfg\((all\()?test\b|(\w+::)?test\b)/.test(text))
        .map((attribute) => {
        let item = attribute;
        while (/attribute|comment/.test(item.type) && item.nextNamedSibling)
            item = item.nextNamedSibling;
        return { start: attribute.startIndex, end: item.endIndex };
    });
}
/** Where the signatures match in code. The file is parsed only if they match somewhere. */
async function marksIn(source, signatures) {
    const { path, text } = source;
    const likely = signatures.filter(({ files, mark, needs }) => files.test(path) && text.search(mark) >= 0 && (needs?.test(text) ?? true));
    if (likely.length === 0)
        return [];
    const code = await codeOf(source);
    // Go keeps its mapping in strings: the tags of fields.
    const strings = source.language?.name === "go" ? [] : (await source.spans()).filter(({ kind }) => kind === "string");
    const outsideStrings = (0,_code_spans_js__WEBPACK_IMPORTED_MODULE_0__/* .blank */ .hQ)(code, strings, "\0");
    return likely
        .filter(({ needs }) => needs?.test(code) ?? true)
        .flatMap(({ tool, mark }) => Array.from(code.matchAll(mark), (match) => ({ tool, index: match.index + match[0].search(/\S/) })).filter(({ index }) => outsideStrings[index] !== "\0"));
}


/***/ }),

/***/ 61749:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ isMigration)
/* harmony export */ });
/* harmony import */ var _frameworks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77077);
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54836);
/* harmony import */ var _sql_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11046);



const NUMBERED_STEP = /(^|\/)(v|m|version|migration)?_?(\d{3,}|\d+[_-][a-z])[^/]*(\/[^/]*)?$/i;
const DATABASE_WORDS = /\b(sql|db|database|knex|sequelize|prisma|mongo\w*|collection|(create|alter|drop|add)[ _]?(table|column|index))\b/i;
/** `source` is absent where the file is binary or too large to read. */
async function isMigration(path, source) {
    if (_frameworks_js__WEBPACK_IMPORTED_MODULE_0__/* .SCHEMA_FILE */ .Td.test(path))
        return true;
    if (!source)
        return _sql_js__WEBPACK_IMPORTED_MODULE_2__/* .SQL_FILE */ .qt.test(path.replace(/\.(gz|zip|bz2|xz|zst)$/, "")) || /\.db$/.test(path);
    // The folder alone is not enough: code is migrated too, and so are birds.
    const folder = _frameworks_js__WEBPACK_IMPORTED_MODULE_0__/* .MIGRATION_FOLDER */ .Ep.exec(path);
    if (folder) {
        const name = path.slice(folder.index + folder[0].length);
        if (_sql_js__WEBPACK_IMPORTED_MODULE_2__/* .SQL_FILE */ .qt.test(name) || NUMBERED_STEP.test(name) || DATABASE_WORDS.test(source.text))
            return true;
    }
    return (await (0,_marks_js__WEBPACK_IMPORTED_MODULE_1__/* .marksIn */ .M)(source, _frameworks_js__WEBPACK_IMPORTED_MODULE_0__/* .MIGRATIONS */ .ox)).length > 0;
}


/***/ }),

/***/ 11046:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FG: () => (/* binding */ WRITE_VERBS),
/* harmony export */   R2: () => (/* binding */ isScriptWrite),
/* harmony export */   ao: () => (/* binding */ isWrite),
/* harmony export */   qt: () => (/* binding */ SQL_FILE)
/* harmony export */ });
const SQL_FILE = /\.(\w{0,2}sql|ddl|dml|cql|hql|sqm?|pk[sb]|prc|trg)$/i;
const WRITE_VERBS = "insert|replace|upsert|merge|update|delete|truncate|create|alter|drop|rename|grant|revoke|copy|load|refresh|comment|bulk";
// Plain, quoted, qualified or interpolated. The alternatives start differently, so nothing backtracks far.
const NAME = String.raw `(?:[\w$#@%.:?-]|(?<=-)>|"[^"\s]{1,80}"|\x60[^\x60]{1,80}\x60|\[[^\]]{1,80}\]|\{[^}]{0,120}\}\}?|(?<=[%\\])\(\w{1,40}\)){1,200}(?<![.:?-])`;
const HOLE = "[$#]?\\{|%[s(]|\\$[a-z_]";
const END = String.raw `~(?:;|$|["'\x60])`;
const ALIAS = String.raw `(?: (?:as )?\w+)?`;
const TRAITS = "(?:(?:or (?:replace|alter)|global|local|temp|temporary|unlogged|virtual|external|foreign|unique|fulltext|spatial|(?:non)?clustered|materialized|recursive|constraint) ){0,3}";
const OBJECT = "(?:table|index|view|schema|database|keyspace|sequence|trigger|function|procedure|proc|type|extension|role|user|policy|domain|publication|tablespace|column|owned by)";
const PRIVILEGE = "(?:all|select|insert|update|delete|usage|execute|create|connect|references|truncate)";
const INSERT = `(?:insert|replace|upsert)(?: (?:or \\w+|ignore|all|delayed|\\w+_priority|overwrite)){0,2} (?:into|table)`;
const UPDATE = `update(?: (?:or \\w+|only|ignore|low_priority|top~\\(\\w+\\)))? ${NAME}${ALIAS}(?:(?:,| (?:inner |left )?join )[^;]{1,300}?)? <?set\\b`;
const DELETE = `delete(?: (?:\\w+|top~\\(\\w+\\)))? from(?: only)?`;
/** Shapes that no sentence has, each after some of its words. */
const STATEMENTS = [
    [
        INSERT,
        `${INSERT} ${NAME}${ALIAS}~(?:\\([^()]{0,3000}\\)~)?(?:values?~(?:[(?:]|${HOLE}|$)|select\\b[^;]{1,3000}?\\bfrom\\b|default values|set ${NAME}~=)`,
    ],
    ["insert ", `insert (?:into )?${NAME}~\\([^()]{1,3000}\\)~(?:values|select|output|with)\\b`],
    ["update [^;]{1,600}set\\b", `${UPDATE}~(?:${NAME}~[+-]?=|\\([^()]{1,300}\\)~=|(?:${HOLE})[^;]{0,200}? where\\b)`],
    [
        "delete (?:\\S+ )?from\\b|delete top",
        `${DELETE} ${NAME}${ALIAS} (?:where (?:[(]|not |exists\\b|${HOLE}|${NAME}~(?:[=<>!(]|is (?:not )?(?:null|true|false)|(?:not )?(?:in~[({$:?%]|i?like |between )))|using ${NAME}${ALIAS} where|returning [*\\w]|(?:inner |left )?join ${NAME}${ALIAS} on|limit \\d)`,
    ],
    ["merge into ", `merge into ${NAME}${ALIAS} using\\b[^;]{1,3000}?\\bon\\b`],
    [
        "create (?:\\w+ ){0,6}table ",
        `create ${TRAITS}table ${NAME}~(?:\\(~${NAME} (?:\\w*int\\w*|\\w*serial|text|n?(?:var)?char|uuid|bool|date|time|numeric|decimal|real|blob|primary)|as~\\(?(?:select|with)\\b)`,
    ],
    ["create (?:\\w+ ){0,6}index ", `create ${TRAITS}index (?:concurrently )?(?:${NAME} )?on ${NAME}~(?:\\(|using\\b)`],
    ["if (?:not )?exists ", `(?:create|alter|drop) ${TRAITS}${OBJECT} (?:concurrently )?if (?:not )?exists (?:${NAME})`],
    ["create (?:\\w+ ){0,6}(?:view|type) ", `create ${TRAITS}(?:view|type) ${NAME} as~(?:select\\b|with\\b|enum\\b|\\()`],
    ["trigger ", `create ${TRAITS}trigger ${NAME} (?:before|after|instead of) (?:insert|update|delete)`],
    ["create or replace ", `create or replace (?:function|procedure) ${NAME}~\\(`],
    ["alter table ", `alter table (?:only )?${NAME} (?:add|drop|alter|rename|modify|change|set|enable|disable|owner)\\b`],
    [
        "(?:grant|revoke) ",
        `(?:grant|revoke) ${PRIVILEGE}(?: privileges|~,~${PRIVILEGE}){0,9} on (?:(?:all \\w+ in )?(?:table|schema|database) )?(?:${NAME}|[\\w*]+\\.\\*) (?:to|from) \\S{1,80}(?: with grant option)?${END}`,
    ],
    [
        "copy \\S+[^;]{0,3000}from (?:stdin|')",
        `copy ${NAME}~(?:\\([^()]{0,3000}\\)~)?from (?:stdin\\b|'[^']{1,300}'(?:${END}| (?:with|csv|delimiter)\\b))`,
    ],
    [
        "infile|on duplicate |on conflict",
        "load data (?:local )?infile\\b|on duplicate key update\\b|on conflict\\b[^;]{0,200}? do (?:update set|nothing)\\b",
    ],
    [
        "comment on |refresh materialized ",
        `comment on (?:table|column) ${NAME} is '|refresh materialized view ${NAME}${END}`,
    ],
];
/** Openings that sentences have too. The group is the keywords. */
const OPENING = `(${INSERT}|${DELETE}|merge into|(?:create|alter|drop) ${TRAITS}${OBJECT}|truncate(?: table)?|rename table|bulk insert|refresh materialized view|update(?= ${NAME}${ALIAS} <?set\\b)|(?:update|insert|delete|alter|drop|create)(?= (?:${HOLE}))|delete(?= ${NAME} where\\b)|(?:grant|revoke)(?= [^;]{1,200} (?:to|from) )|select(?= [^;]{1,500}? into ${NAME} from\\b))`;
const ENGLISH = "(?:the|an|my|your|this|that|these|is|are|was|not|and|or|to|for|in|of|with|failed|fails|error|statements?|quer(?:y|ies)|commands?|clause|syntax|requires?|must|here)\\b|-";
/** In these patterns a space is any one white space, and `~` an optional one. */
function compile(pattern, flags) {
    return new RegExp(pattern.replaceAll(" ", "\\s").replaceAll("~", "\\s?"), flags);
}
/** Each of these takes milliseconds to compile, so only those are tried whose first words are in the text. */
const SHAPES = STATEMENTS.map(([words, shape]) => ({
    words: compile(`\\b(?:${words})`, "i"),
    shape: compile(`\\b(?:${shape})`, "i"),
}));
/** What every `OPENING` has, in a pattern that compiles at once. */
const MAY_OPEN = compile(`\\b(?:(?:insert|replace|upsert|merge|select|bulk)\\b[^;]{0,520}?\\b(?:into|table|insert)|delete\\b[^;]{0,220}?\\b(?:from|where)|update\\b[^;]{0,300}?\\bset|(?:create|alter|drop|rename|refresh) (?:\\w+ ){0,6}${OBJECT}|truncate|grant|revoke)\\b|\\b(?:update|insert|delete|alter|drop|create) (?:${HOLE})`, "i");
const AT_START = compile(String.raw `(?<=^|[;()"'\x60>\n]~|\b(?:begin|then|else|as|do) )${OPENING} (?!${ENGLISH})(${NAME})`, "gi");
const NOTHING_MORE = compile(`^(?:~,~${NAME})*(?: (?:cascade|restrict|restart identity))*(?:${END}| where ${NAME}${END}| set\\b|~\\([\\w\\s,]+(?:\\)~)?$)`, "i");
const PLAINLY_SQL = /^(insert into|delete from|update$|truncate table|(create|alter|drop) (table|database))/i;
/** The code before a string that runs it, or keeps it as SQL. */
const RUNS_SQL = /(exec(ute)?(?!Sync|File)\w*|quer(y|ies)\w*|raw\w*|prepare\w*|sql\w*|statement|stmt|ddl|commandtext|(jdbc\w*|db|conn|cursor)(\.|::|->)\w+|\bop\.\w+)[!"']?\s*([(=:]\s*){0,2}(\w+\(|\w+,\s*|&)?[a-z]?["'`]?$|\b(psql|mysql|mariadb|sqlite3|sqlcmd|cqlsh)\b[^\n]*\n?$/i;
/** The code before a string that is meant for people. */
const SPEAKS = /(help|label|title|description|message|msg|placeholder|tooltip|summary|hint|caption|prompt|name|alt|error\w*|exception|warn\w*|info|debug|fatal\w*|log|wrapf?|alert|confirm|echo|puts|print\w*|raise|panic!?|expect|gettext|\bt|\b_)["']?\s*[(=:]?\s*\{?(err,\s*)?[a-z]?["'`]?$/i;
/** Whether `text` holds DDL or DML, rather than a read or a sentence with the same verbs. */
function isWrite(text, { before, fileUsesDatabase }) {
    const sql = simplify(text);
    const starts = SHAPES.map(({ words, shape }) => (words.test(sql) ? sql.search(shape) : -1));
    if (starts.some((start) => start === 0 || (start > 0 && !SPEAKS.test(before))))
        return true;
    if (!MAY_OPEN.test(sql))
        return false;
    for (const match of sql.matchAll(AT_START)) {
        const [whole, keywords = "", name = ""] = match;
        const lead = (before + sql.slice(Math.max(0, match.index - 160), match.index)).slice(-160);
        const rest = sql.slice(match.index + whole.length, match.index + whole.length + 500);
        const isUpper = keywords === keywords.toUpperCase();
        const isLoneVerb = !/\s/.test(keywords) && !/^truncate/i.test(keywords) && !/^\s<?set\b/i.test(rest);
        if (isLoneVerb && !isUpper)
            continue;
        if (RUNS_SQL.test(lead))
            return true;
        if (SPEAKS.test(lead) || SPEAKS.test(before))
            continue;
        if (isLoneVerb && !/\s(SET|WHERE|FROM|ON|VALUES)\b/.test(rest))
            continue;
        if (isUpper && /[a-z_]/.test(name + rest))
            return true;
        // What is left reads like "delete from cart".
        if (!(isUpper || keywords === keywords.toLowerCase()) || !NOTHING_MORE.test(rest))
            continue;
        if (rest.endsWith(";") || (PLAINLY_SQL.test(keywords) && (fileUsesDatabase || /\w_\w/.test(name))))
            return true;
    }
    return false;
}
function simplify(text) {
    const sql = text
        .replace(/(?<!\S)-- [^\n]{0,500}\n|\/\*[^*]{0,500}\*\//g, " ")
        .replace(/\s+/g, (space) => (space.includes("\n") ? "\n" : " "))
        .trim();
    // A read may look for the text of a write.
    return /^(select|with)\s/i.test(sql) ? sql.replace(/'[^']*'/g, "''") : sql;
}
const SCRIPT_WRITE = new RegExp(String.raw `^\W*(?:${WRITE_VERBS}|call|do|exec|execute|reindex)\b|(?<!\bfor\s|\bkey\s)\b(?:insert|update|delete|merge|truncate|create|alter|drop)\s+(?![\s(,]|from\s*\(|as\b)|\binto\s+(?![\s@:]|outfile)|\bsetval\s*\(`, "i");
/** The same question for a statement of an SQL file, where nothing is prose. */
function isScriptWrite(statement) {
    const bare = statement.replace(/'[^']*'|"[^"]*"/g, "''");
    return SCRIPT_WRITE.test(bare) && !/^\W*copy\b[^;]*\bto\s+(stdout|'')/i.test(bare);
}


/***/ }),

/***/ 29716:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ PATTERNS_FOLDER),
/* harmony export */   c: () => (/* binding */ readPatterns)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2503);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(961);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56046);
/* harmony import */ var _system_objects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30388);




const PATTERNS_FOLDER = ".aidev/patterns";
const patternSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
    message: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().trim().min(1),
    paths: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().min(1)).min(1).default(["**"]),
    regex: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().min(1),
});
/** The patterns merged into `tree`. Each file's name is its id. */
async function readPatterns(store, tree) {
    const entries = await store.list(tree, [PATTERNS_FOLDER]);
    const files = entries.filter((entry) => (0,_system_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .isRegularFile */ .Ze)(entry) && /\.ya?ml$/i.test(entry.path));
    if (files.length === 0)
        return [];
    const [{ parse }, contents] = await Promise.all([__webpack_require__.e(/* import() */ 8815).then(__webpack_require__.t.bind(__webpack_require__, 38815, 19)), store.readMany(files.map(({ id }) => id))]);
    return files.map((file, index) => {
        try {
            const pattern = patternSchema.parse(parse(new TextDecoder().decode(contents[index]).replace(/\r\n?/g, "\n")));
            new RegExp(pattern.regex);
            return { ...pattern, id: node_path__WEBPACK_IMPORTED_MODULE_0__.parse(file.path).name };
        }
        catch (error) {
            const [issue] = error instanceof zod__WEBPACK_IMPORTED_MODULE_4__/* .ZodError */ .G ? error.issues : [];
            const [cause] = (issue ? [...issue.path, issue.message].join(": ") : (0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)).split("\n", 1);
            throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(`${file.path} is not a pattern of \`message\`, \`paths\` and \`regex\` (${cause}); mend or delete it.`);
        }
    });
}


/***/ }),

/***/ 67626:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PM: () => (/* binding */ additionsOf),
/* harmony export */   XJ: () => (/* binding */ matchesIn),
/* harmony export */   dH: () => (/* binding */ MATCH_LIMIT_MS),
/* harmony export */   ij: () => (/* binding */ isMatchable),
/* harmony export */   l6: () => (/* binding */ MAX_LINE_LENGTH)
/* harmony export */ });
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30714);
/* harmony import */ var _code_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92712);
/* harmony import */ var _difference_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18679);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52033);




/** Matching blocks the process, and a pattern can backtrack for ever. */
const MATCH_LIMIT_MS = 3000;
/** The rest of a longer line is data. */
const MAX_LINE_LENGTH = 1000;
/** Not aidev's own files, where the lessons quote the mistakes. */
function isMatchable({ path }) {
    return !(0,_code_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isGeneratedPath */ .$n)(path) && !path.startsWith(".aidev/");
}
function additionsOf({ files }) {
    return files.filter(isMatchable).map((file) => ({ file: file.path, lines: (0,_difference_js__WEBPACK_IMPORTED_MODULE_1__/* .addedLines */ .u4)(file) }));
}
/** The first match in each of the pattern's files. Undefined when time ran out. */
async function matchesIn({ paths, regex }, excerpts) {
    const isConcerned = await (0,_globs_js__WEBPACK_IMPORTED_MODULE_3__/* .matcherOf */ .K)(paths);
    const concerned = excerpts.filter(({ file }) => isConcerned(file));
    if (concerned.length === 0)
        return [];
    const compiled = new RegExp(regex);
    const match = () => concerned.flatMap(({ file, lines }) => {
        const hit = lines.find(({ text }) => compiled.test(text.slice(0, MAX_LINE_LENGTH)));
        return hit ? { file, line: hit.number } : [];
    });
    try {
        return (0,node_vm__WEBPACK_IMPORTED_MODULE_0__.runInNewContext)("match()", { match }, { timeout: MATCH_LIMIT_MS });
    }
    catch (error) {
        if (error.code === "ERR_SCRIPT_EXECUTION_TIMEOUT")
            return undefined;
        throw error;
    }
}


/***/ }),

/***/ 25635:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BF: () => (/* binding */ counterparts),
/* harmony export */   Co: () => (/* binding */ isConfigPath),
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   NH: () => (/* binding */ describePath),
/* harmony export */   P3: () => (/* binding */ isCollection),
/* harmony export */   Xg: () => (/* binding */ readConfig)
/* harmony export */ });
/* harmony import */ var _code_data_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54896);
/* harmony import */ var _code_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92712);
/* harmony import */ var _nearby_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25877);



const KEY_VALUE_FILE = /\.(ini|cfg|properties|env)$|(^|\/)\.env(\.[\w.-]+)?$/i;
const REQUIREMENTS = /(^|\/)requirements[\w-]*\.(txt|in)$/i;
/** Written by tools, or samples of data rather than settings. */
const NOT_CONFIG = /baseline|snapshot|(^|\/)(cassettes|generated|\.changeset|\.sqlx)\//i;
const NAMING_KEYS = ["name", "id", "key", "slug", "repo", "path", "url"];
function isConfigPath(file) {
    if ((0,_code_data_files_js__WEBPACK_IMPORTED_MODULE_0__/* .dataFormatOf */ .H0)(file) === undefined && !KEY_VALUE_FILE.test(file) && !REQUIREMENTS.test(file))
        return false;
    return (0,_nearby_js__WEBPACK_IMPORTED_MODULE_1__/* .isProductPath */ .vA)(file) && !(0,_code_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isLockFile */ .ue)(file) && !NOT_CONFIG.test(file);
}
const parsed = new WeakMap();
/** The documents that hold something. Undefined when the file is no config, or does not parse. */
function readConfig(source) {
    const documents = parsed.get(source) ?? parseConfig(source);
    parsed.set(source, documents);
    return documents;
}
async function parseConfig({ path, text }) {
    if (!isConfigPath(path))
        return undefined;
    if (text.trim() === "")
        return [];
    const format = (0,_code_data_files_js__WEBPACK_IMPORTED_MODULE_0__/* .dataFormatOf */ .H0)(path);
    if (REQUIREMENTS.test(path))
        return parseRequirements(text);
    if (!format)
        return [parseKeyValues(text)];
    const { documents } = await (0,_code_data_files_js__WEBPACK_IMPORTED_MODULE_0__/* .parseData */ ._0)(format, text);
    return documents?.filter(({ value }) => value !== null && value !== undefined);
}
/** The packages' names. A list that pip-compile wrote is a lock file, and one that includes another says too little. */
function parseRequirements(text) {
    if (/# via\b|--hash|^-[re] /m.test(text))
        return undefined;
    return [{ value: text.match(/^[a-z][\w.-]*/gim) ?? [], lineOf: () => 1 }];
}
function parseKeyValues(text) {
    const root = Object.create(null);
    let section = root;
    for (const row of text.split("\n")) {
        const [, header, key, value] = /^(?:\[(.+)\]|(?:export )?(\w[\w.-]*)\s*[=:](.*))/.exec(row.trim()) ?? [];
        if (header)
            root[header] = section = Object.create(null);
        if (key)
            section[key] = value?.trim();
    }
    return { value: root, lineOf: () => 1 };
}
function kindOf(value) {
    if (value === null || value === undefined)
        return "null";
    if (Array.isArray(value))
        return "list";
    if ((0,_code_data_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isMapping */ .pi)(value))
        return "mapping";
    if (typeof value === "number" || typeof value === "bigint")
        return "number";
    return typeof value === "boolean" ? "boolean" : "string";
}
function isCollection(value) {
    return Array.isArray(value) || (0,_code_data_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isMapping */ .pi)(value);
}
function entriesOf(collection) {
    if (Array.isArray(collection))
        return collection.map((value, step) => ({ step, name: nameOf(value), value }));
    return (0,_code_data_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isMapping */ .pi)(collection) ? Object.entries(collection).map(([step, value]) => ({ step, name: step, value })) : [];
}
function nameOf(item) {
    if (Array.isArray(item))
        return nameOf(item[0] ?? "");
    if (!(0,_code_data_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isMapping */ .pi)(item))
        return String(item);
    const fields = [...NAMING_KEYS.map((key) => item[key]), (0,_code_data_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isMapping */ .pi)(item.metadata) && item.metadata.name];
    const name = [...fields, ...Object.values(item)].find((value) => typeof value === "string");
    return name ?? Object.keys(item).join(", ");
}
/** For each of `entries`, the one of `others` with the same name, each used once. */
function counterparts(entries, others, spelling = String) {
    const byName = new Map();
    for (const other of others.toReversed()) {
        const name = spelling(other.name);
        if (!byName.get(name)?.push(other))
            byName.set(name, [other]);
    }
    return entries.map(({ name }) => byName.get(spelling(name))?.pop());
}
function describePath(path) {
    const text = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`)).join("");
    return text ? `\`${text.replace(/^\./, "")}\`` : "the top level";
}


/***/ }),

/***/ 25877:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vc: () => (/* binding */ stemOf),
/* harmony export */   Wd: () => (/* binding */ Neighbourhood),
/* harmony export */   ls: () => (/* binding */ isSameLanguage),
/* harmony export */   vA: () => (/* binding */ isProductPath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _code_languages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37267);
/* harmony import */ var _code_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92712);



/** How far `nearest` goes before it settles for fewer. */
const MAX_FILES_CONSIDERED = 3000;
/** Written by hand, and no part of the tests. */
function isProductPath(file) {
    return !(0,_code_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isTestPath */ .MQ)(file) && !(0,_code_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isFixturePath */ .pE)(file) && !(0,_code_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isGeneratedPath */ .$n)(file);
}
/** `Handler` for `src/Handler.java`. */
function stemOf(file) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.parse(file).name;
}
/** The changed tree's files by folder, so that a rule can look around without reading the whole repository. */
class Neighbourhood {
    entries;
    static known = new WeakMap();
    files = new Map();
    subfolders = new Map();
    constructor(entries) {
        this.entries = entries;
        for (const entry of entries) {
            const folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(entry.path);
            if (!this.files.has(folder))
                this.addFolder(folder);
            this.files.get(folder)?.push(entry);
        }
    }
    /** Lists the tree on the first call, once for all rules. */
    static of(change) {
        const listing = Neighbourhood.known.get(change) ?? change.store.list(change.tree).then((entries) => new Neighbourhood(entries));
        Neighbourhood.known.set(change, listing);
        return listing;
    }
    filesIn(folder) {
        return this.files.get(folder) ?? [];
    }
    foldersIn(folder) {
        return this.subfolders.get(folder) ?? [];
    }
    /** Up to `limit` wanted files, by the number of steps between their folder and that of `file`. */
    nearest(file, limit, wanted) {
        const found = [];
        const queue = new Set([node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file)]);
        let seen = 0;
        for (const folder of queue) {
            if (seen > MAX_FILES_CONSIDERED)
                break;
            seen += this.filesIn(folder).length;
            for (const entry of this.filesIn(folder)) {
                if (wanted(entry.path) && found.push(entry) >= limit)
                    return found;
            }
            for (const next of [node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(folder), ...this.foldersIn(folder)])
                queue.add(next);
        }
        return found;
    }
    addFolder(folder) {
        this.files.set(folder, []);
        this.subfolders.set(folder, []);
        if (folder === ".")
            return;
        const parent = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(folder);
        if (!this.files.has(parent))
            this.addFolder(parent);
        this.subfolders.get(parent)?.push(folder);
    }
}
/** Whether code in one of the files can use code in the other. */
function isSameLanguage(file, other) {
    const [one, two] = [file, other].map((path) => (0,_code_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .languageOf */ .e)(path)?.name.replace("typescript", "javascript"));
    return one !== undefined && one === two;
}


/***/ })

};
