export const id = 5785;
export const ids = [5785];
export const modules = {

/***/ 5333:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   ZL: () => (/* binding */ shellQuote),
/* harmony export */   _n: () => (/* binding */ unquote)
/* harmony export */ });
/** Quotes a word for a POSIX shell, if it needs it. */
function shellQuote(word) {
    return /^[\w./:,+@%-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
/** The words of a command as they are written, quotes included. */
function wordsOf(command) {
    return command.match(/&&|(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|&(?!&)|[^\s&])+/g) ?? [];
}
function unquote(word) {
    return word.replace(/["']/g, "");
}


/***/ }),

/***/ 5785:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openPythonChecker: () => (/* binding */ openPythonChecker)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/gate/difference.js
var difference = __webpack_require__(18679);
// EXTERNAL MODULE: ./build/gate/rules/api/diagnostic.js
var diagnostic = __webpack_require__(59518);
// EXTERNAL MODULE: ./build/gate/rules/api/snapshot.js
var snapshot = __webpack_require__(23929);
// EXTERNAL MODULE: ./build/gate/rules/api/sources.js
var api_sources = __webpack_require__(72563);
;// CONCATENATED MODULE: ./build/gate/rules/api/python/unions.js
/** Makes a name that no class has. */
const NO_SUCH_SUFFIX = "_aidev_probe";
/** The `value.name` among the nodes around a diagnostic. */
function accessOf(name, nodes) {
    return nodes.find((node) => node.type === "attribute" && node.lastChild?.text === name);
}
/**
 * Drops the attributes that some member of a union does have. pyrefly names only the classes that lack one, so it is
 * asked again about a name that none can have: if it then names more classes, the rest had the attribute.
 */
async function withoutPartialUnions(diagnostics, { store, tree }, sources, diagnose) {
    const ends = new Map();
    for (const found of diagnostics.filter(({ kind }) => kind === "member")) {
        const access = accessOf(found.name, await sources.nodesAround(found));
        if (access)
            ends.set(found.file, (ends.get(found.file) ?? new Set()).add(access.endIndex));
    }
    if (ends.size === 0)
        return [...diagnostics];
    const probes = [];
    for (const [file, offsets] of ends) {
        const text = (await sources.read(file))?.text ?? "";
        const cuts = [0, ...offsets].sort((a, b) => a - b);
        const probed = cuts.map((cut, index) => text.slice(cut, cuts[index + 1])).join(NO_SUCH_SUFFIX);
        probes.push({ path: file, mode: "100644", id: await store.writeBlob(probed) });
    }
    const answers = await diagnose(await store.editTree(tree, probes));
    const sizes = new Map(answers.map(({ file, line, name, owners }) => [`${file}:${line}:${name}`, owners.length]));
    return diagnostics.filter(({ file, line, name, owners }) => (sizes.get(`${file}:${line}:${name}${NO_SUCH_SUFFIX}`) ?? 0) <= owners.length);
}

;// CONCATENATED MODULE: ./build/gate/rules/api/python/blind-spots.js


/** Code that names the error which a fault would raise expects that fault. */
const RAISES = {
    member: /\bAttributeError\b/,
    export: /\b(ImportError|AttributeError)\b/,
    module: /\b(ImportError|ModuleNotFoundError)\b/,
    name: /\bNameError\b/,
    arguments: /\bTypeError\b/,
};
const FEATURE_TEST = /version_info|\b_?(is_?)?py(thon)?_?[23]\d*\b|pypy|\bfind_spec\(|\bfrozen\b/i;
/** Tests of a value's class from which the checker learns nothing about the value. */
const CLASS_TEST = /\bissubclass\(|\.__(class|name)__ (==|is|in) /;
/** Types to which code attaches what it likes, or that say only that the checker has lost track. */
const OPEN_TYPE = /^(object|type|FunctionType|MethodType|ModuleType|_Wrapped|_lru_cache_wrapper|property)$|->/;
const SETS_ANY_ATTRIBUTE = /\bsetattr\(\s*(self|cls)\s*,\s*[^"'\s]|(self\.__dict__|vars\(self\))\s*(\.update|\[[^\]]+\]\s*=[^=]|=[^=])|\bmetaclass\s*=(?!\s*(abc\.)?ABCMeta)/;
/** This method only puts back what the others set. */
const UNPICKLING = /^([ \t]+)def __setstate__\(.*(\r?\n(\1[ \t].*|$))*/m;
const PLAIN_VALUE = /^(str|bytes|int|float|bool|list|dict|set|tuple)$/;
const SETS_ANY_GLOBAL = /\b(globals|locals|vars)\(\)\s*(\.update|\[[^\]]+\]\s*=[^=])|\bsys\.modules\[__name__|^\s*exec\(/m;
const HABIT = 2;
const EMPTY_BASES = ["object", "abc", "ABC", "ABCMeta", "metaclass", "typing", "Generic", "Protocol"];
/** The ways in which working Python has names that no type checker sees. */
class PythonBlindSpots {
    sources;
    modules;
    all;
    constructor(sources, modules, all) {
        this.sources = sources;
        this.modules = modules;
        this.all = all;
    }
    async include(found) {
        const nodes = await this.sources.nodesAround(found);
        if (nodes.some((node) => node.isError || guards(node, found)))
            return true;
        switch (found.kind) {
            case "member":
                return this.isHabit(found) || this.memberMayExist(found, nodes);
            case "export":
                return this.exportMayExist(found);
            case "name":
                return this.nameMayExist(found);
            case "module":
                return this.moduleMayExist(found);
            case "arguments":
                return this.isHabit(found) || this.constructorMayFit(found, nodes);
        }
    }
    /** What the base does in several places works, whatever an annotation or a stub says. */
    isHabit({ message }) {
        return this.all.before.filter((old) => old.message === message).length >= HABIT;
    }
    /** The `__init__` that the checker found is not the repository's, and something else takes the arguments. */
    async constructorMayFit({ message }, nodes) {
        const initialiser = /`(?:[\w.]+\.)?(\w+)\.__init__`/.exec(message)?.[1];
        const callee = /\w+$/.exec(nodes.find(({ type }) => type === "call")?.firstChild?.text ?? "")?.[0];
        if (!initialiser || !callee || callee === "__init__")
            return false;
        const lineage = await this.sources.lineage(callee);
        if (lineage.some(({ name }) => name === initialiser))
            return false;
        if (lineage.some(({ text }) => text.includes("def __new__(")))
            return true;
        // A stub may leave the constructor out, and a decorator may write one.
        return initialiser === "object" && (lineage.length === 0 || lineage.some(({ isDecorated }) => isDecorated));
    }
    async memberMayExist({ name, owners }, nodes) {
        const access = accessOf(name, nodes);
        const isAssigned = access?.parent?.type === "assignment" && access.parent.firstChild?.id === access.id;
        if (isAssigned || (await this.isAttached(name)))
            return true;
        const receiver = access?.firstChild?.text ?? "";
        const enclosing = nodes.find(({ type }) => type === "class_definition");
        // Of `super()` the checker names only `object`, the last class that it tried.
        const heir = /^super\([^()]*\)$/.test(receiver) &&
            enclosing?.childForFieldName("superclasses") &&
            enclosing.childForFieldName("name");
        if (heir)
            return this.classMayHave(heir.text, name, true);
        for (const owner of owners) {
            if (OPEN_TYPE.test(owner) || (await this.classMayHave(owner, name, /^(self|cls)$/.test(receiver))))
                return true;
        }
        return false;
    }
    async classMayHave(owner, name, throughSelf) {
        const lineage = await this.sources.lineage(owner);
        if (lineage.length === 0) {
            // Stubs leave out private members, and a `TextIO` or an `Exception` may be of one of the repository's classes.
            const defined = `self\\.${(0,api_sources/* literal */.eu)(name)} *(:.*)?=[^=]|def ${(0,api_sources/* literal */.eu)(name)}\\(`;
            return name.startsWith("_") || (!PLAIN_VALUE.test(owner) && this.sources.contain(defined));
        }
        const slot = new RegExp(`__slots__[^)\\]]*["']${(0,api_sources/* literal */.eu)(name)}["']`);
        if (lineage.some(({ text }) => SETS_ANY_ATTRIBUTE.test(text.replace(UNPICKLING, "")) || slot.test(text)))
            return true;
        // The value may be of a subclass, which for a mixin it always is.
        const descendants = await this.sources.descendants(owner);
        if (descendants.length === 0)
            return throughSelf && /mixin/i.test(owner);
        const family = (await Promise.all(descendants.map((type) => this.sources.lineage(type.name)))).flat();
        const defines = new RegExp(`(def|class) ${(0,api_sources/* literal */.eu)(name)}\\b|(self\\.|^\\s+)${(0,api_sources/* literal */.eu)(name)}\\s*(:|=[^=])`, "m");
        const inherited = new Set(lineage.map(({ name }) => name));
        if (family.some((type) => !inherited.has(type.name) && defines.test(type.text)))
            return true;
        const seen = new Set([...EMPTY_BASES, ...family.map(({ name }) => name), ...lineage.flatMap(({ bases }) => bases)]);
        return throughSelf && family.some(({ bases }) => bases.some((base) => !seen.has(base)));
    }
    async exportMayExist({ name, owners: [module = ""], file }) {
        const files = this.modules.filesOf(module);
        if (files.length === 0 && (name.startsWith("_") || this.baseLacks(module, name) || this.modules.isMistaken(module)))
            return true;
        for (const other of files)
            if (await this.hasUnseenGlobals(other))
                return true;
        return (await this.isAttached(name)) || this.modules.isBuilt(`${module}.${name}`, file);
    }
    async nameMayExist({ name, file }) {
        if (await this.hasUnseenGlobals(file))
            return true;
        if (/^(_|n?gettext)$/.test(name) && (await this.sources.contain("gettext.*\\.install\\(")))
            return true;
        return this.sources.contain(`builtins(__)?(\\.|\\.__dict__\\[.|, *.)${(0,api_sources/* literal */.eu)(name)}[] "']*[=,]`);
    }
    async moduleMayExist({ name, file }) {
        const [top] = name.split(".");
        // A package that the base imports is real, however it comes to be installed.
        const inUse = this.all.before.some((old) => old.kind === "module" && old.name.split(".")[0] === top);
        return ((inUse || (0,api_sources/* isExample */.tG)(file)) && !this.modules.isVisible(name)) || this.modules.isBuilt(name, file);
    }
    /** The base already relies on this name, which another project's stubs leave out. */
    baseLacks(module, name) {
        return this.all.before.some((old) => old.name === name && old.owners.includes(module));
    }
    /** Whether some code gives an object other than `self` an attribute of this name. */
    isAttached(name) {
        const notSelf = "([^f ]|[^l]f|[^e]lf|[^s]elf|[A-Za-z0-9_]self)";
        const assigned = `${notSelf}\\.${(0,api_sources/* literal */.eu)(name)} *=[^=]`;
        return this.sources.contain(`${assigned}|${api_sources/* WORD_START */.mX}setattr\\(.*["']${(0,api_sources/* literal */.eu)(name)}["']`);
    }
    async hasUnseenGlobals(file) {
        const text = (await this.sources.read(file))?.text ?? "";
        const lines = text.split("\n");
        const unresolved = this.all.after.filter((other) => other.kind === "module" && other.file === file);
        return SETS_ANY_GLOBAL.test(text) || unresolved.some(({ line }) => /\bimport\s*\*/.test(lines[line - 1] ?? ""));
    }
}
/** Whether `node` runs what it holds only where that works, or in order to see it fail. */
function guards(node, { kind, name }) {
    const asks = (condition = "") => FEATURE_TEST.test(condition) ||
        (kind === "member" && CLASS_TEST.test(condition)) ||
        new RegExp(`attr\\(.*["']${(0,api_sources/* literal */.eu)(name)}["']`).test(condition);
    const expected = RAISES[kind];
    const [first, second] = node.namedChildren;
    switch (node.type) {
        case "try_statement": {
            const handlers = node.namedChildren.filter((child) => child.type === "except_clause");
            const caught = handlers.map((handler) => handler.text.split(":")[0]);
            return expected.test(caught.join()) || (kind === "module" && caught.includes("except"));
        }
        case "with_statement":
            return expected.test(first?.text ?? "");
        case "call":
            return /raises/i.test(first?.text ?? "") && expected.test(second?.firstNamedChild?.text ?? "");
        case "if_statement":
            return asks(first?.text);
        case "conditional_expression":
            return asks(second?.text);
        default:
            return false;
    }
}

// EXTERNAL MODULE: ./build/code/toolchain/project.js
var project = __webpack_require__(98353);
;// CONCATENATED MODULE: ./build/gate/rules/api/python/closed-modules.js

const HOOK = "__getattr__";
const NAMES_SPELLED_OUT = /^\w+ (== ["']\w+["']|in [([{](\s*["']\w+["'],?)+\s*[)\]}])$/;
/**
 * A module with a `__getattr__` has every name, as a checker sees it. Most such functions only serve a few deprecated
 * names, so this gives a tree in which those modules define just these.
 */
async function withClosedModules(change, tree) {
    const { store } = change;
    const matches = await (await project.Project.open(store, tree)).grep(`^def ${HOOK}\\(`, ["*.py"]);
    if (matches.length === 0)
        return tree;
    const edits = [];
    for (const source of await change.read(await store.list(tree, matches.map(({ file }) => file)))) {
        const hook = (await source.syntax())?.namedChildren.find((node) => node.childForFieldName("name")?.text === HOOK);
        const names = hook && servedNames(hook);
        if (!names)
            continue;
        const definitions = names.map((name) => `\n${name} = eval("")`).join("");
        const text = source.text.replace(new RegExp(`^def ${HOOK}`, "m"), "def _aidev_hook") + definitions;
        edits.push({ path: source.path, mode: "100644", id: await store.writeBlob(text) });
    }
    return edits.length > 0 ? store.editTree(tree, edits) : tree;
}
/** Undefined unless the function compares the name with literals, and raises for any other. */
function servedNames(hook) {
    const steps = hook.childForFieldName("body")?.namedChildren.filter(({ isExtra }) => !isExtra) ?? [];
    const isClosed = steps.every(({ type }) => /^(if|import|import_from|expression|raise)_statement$/.test(type));
    if (!isClosed || steps.at(-1)?.type !== "raise_statement")
        return undefined;
    const conditions = steps
        .filter(({ type }) => type === "if_statement")
        .flatMap((step) => [step, ...step.childrenForFieldName("alternative")])
        .map((branch) => branch.childForFieldName("condition")?.text ?? "");
    if (!conditions.every((condition) => NAMES_SPELLED_OUT.test(condition)))
        return undefined;
    return conditions.flatMap((condition) => condition.match(/(?<=["'])\w+(?=["'])/g) ?? []);
}

// EXTERNAL MODULE: ./build/gate/rules/api/python/environment.js
var python_environment = __webpack_require__(34801);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./build/gate/rules/api/python/modules.js



const MANIFEST = /(^|\/)(pyproject\.toml|setup\.(py|cfg)|Pipfile(\.lock)?|(poetry|uv|pdm)\.lock|(py|pixi)(lock)?\.toml|tox\.ini|noxfile\.py|(environment|conda)[^/]*\.ya?ml)$|(requirements|constraints).*\.(txt|in|pip)$/i;
/** Modules that are named unlike their distribution, or that always come along with it. */
const PROVIDES = {
    attrs: "attr",
    beautifulsoup4: "bs4",
    biopython: "bio",
    boto3: "botocore",
    celery: "kombu billiard",
    django: "asgiref",
    djangorestframework: "rest_framework",
    django_cors_headers: "corsheaders",
    django_filter: "django_filters",
    dnspython: "dns",
    fastapi: "starlette pydantic anyio",
    flask: "werkzeug jinja2 click itsdangerous markupsafe",
    gitpython: "git",
    grpcio: "grpc",
    httpx: "httpcore anyio",
    ipython: "traitlets",
    jinja2: "markupsafe",
    matplotlib: "mpl_toolkits numpy",
    mysqlclient: "mysqldb",
    opencv: "cv2 numpy",
    pandas: "numpy dateutil pytz",
    pillow: "pil",
    protobuf: "google",
    pycryptodome: "crypto",
    pycryptodomex: "cryptodome",
    pydantic: "pydantic_core annotated_types",
    pygobject: "gi",
    pymongo: "bson gridfs",
    pymupdf: "fitz",
    pywin32: "win32api win32con win32com win32file pywintypes",
    requests: "urllib3 certifi idna",
    scikit_image: "skimage",
    scikit_learn: "sklearn numpy scipy joblib",
    scipy: "numpy",
    sphinx: "docutils pygments",
    google_api_python_client: "googleapiclient",
};
/** Real modules that projects use without declaring them. */
const AMBIENT = /^(_?pytest|setuptools|pkg_resources|distutils|pip|typing_extensions|_typeshed|nox|__main__)$/;
/** Tests and scripts import from their own folder, unless it is a package. */
const RUN_IN_PLACE = /(^|\/)(tests?|testing|scripts?|tools|bin|examples?|benchmarks?)(\/|$)/;
/** Sources from which a build makes a module. */
const BUILT_FROM = [".pyx", ".c", ".cpp", ".rs", ".py.in"];
function normalized(name) {
    return name.toLowerCase().replace(/[-.]/g, "_");
}
/** Tells the modules that the checker could not find, but that exist, from invented ones. */
class PythonModules {
    context;
    project;
    environment;
    declared;
    constructor(context, project, environment) {
        this.context = context;
        this.project = project;
        this.environment = environment;
    }
    async withoutKnown(diagnostics) {
        const known = new Set();
        for (const name of new Set(diagnostics.filter(({ kind }) => kind === "module").map(({ name }) => name))) {
            if (await this.isKnown(name))
                known.add(name);
        }
        return diagnostics.filter(({ kind, name }) => kind !== "module" || !known.has(name));
    }
    /** The repository's files that could be this module, under whatever folder is on the path. */
    filesOf(module) {
        const stem = module.replaceAll(".", "/");
        return [`${stem}.py`, `${stem}/__init__.py`].flatMap((tail) => this.project.endingWith(tail));
    }
    /** Whether the module's top package is at hand, so that the checker's word on its insides counts. */
    isVisible(module) {
        const [top = ""] = module.split(".");
        const installed = this.environment.sitePackages.some((folder) => (0,external_node_fs_.existsSync)(external_node_path_.join(folder, top, "__init__.py")));
        return installed || this.filesOf(top).length > 0;
    }
    /** Whether the checker took a plain folder, such as `tests/redis/`, for the absent package that it is named after. */
    isMistaken(module) {
        const inside = `/${module.split(".", 1)[0]}/`;
        const parents = this.project.files
            .filter((file) => `/${file}`.includes(inside))
            .map((file) => `/${file}`.split(inside, 1).join());
        return parents.length > 0 && parents.every((parent) => RUN_IN_PLACE.test(parent)) && !this.isVisible(module);
    }
    async isBuilt(module, importer) {
        const stem = module.replaceAll(".", "/");
        if (/_pb2(_grpc)?$/.test(module))
            return true;
        if (BUILT_FROM.some((extension) => this.project.endingWith(stem + extension).length > 0))
            return true;
        const [top = ""] = module.split(".");
        const roots = this.filesOf(top).map((file) => file.slice(0, file.lastIndexOf(top)));
        const stems = [...roots, "", `${external_node_path_.posix.dirname(importer)}/`].map((root) => root + stem);
        const paths = stems.flatMap((file) => [`${file}.py`, `${file}/__init__.py`]);
        return (0,api_sources/* isBuildProduct */.sA)(this.context.checkout, paths);
    }
    async isKnown(module) {
        if (this.wasRemoved(module))
            return false;
        // The code or its test runner may put any folder on the path.
        if (this.filesOf(module).length > 0)
            return true;
        if (this.isVisible(module))
            return false;
        const [top = ""] = module.split(".");
        this.declared ??= this.readDeclared();
        return AMBIENT.test(top) || (await this.declared).has(normalized(top));
    }
    wasRemoved(module) {
        const stem = `/${module.replaceAll(".", "/")}`;
        return this.context.change.files.some(({ before, after }) => {
            const oldStem = `/${before?.path}`.replace(/(\/__init__)?\.py$/, "");
            return oldStem.endsWith(stem) && !`/${after?.path}`.endsWith(`${stem}.py`);
        });
    }
    /** The formats are many and one is a program, so every word in them counts as a distribution's name. */
    async readDeclared() {
        const manifests = await this.project.read(this.project.files.filter((file) => MANIFEST.test(file)));
        const inScripts = this.context.change.files.map(({ newSource }) => /^# \/\/\/ script\s[\s\S]*?^# \/\/\/\s*$/m.exec(newSource?.text ?? "")?.[0] ?? "");
        const words = new Set([...manifests, ...inScripts].flatMap((text) => text.match(/[A-Za-z][\w.-]*/g) ?? []));
        const names = [...words].map(normalized).flatMap((word) => {
            const bare = word.replace(/^(python|py|django|apache)_?|_?(python|py|binary|sdk|client)$/g, "");
            return [word, bare, word.replaceAll("_", ""), ...word.split("_")];
        });
        const provided = names.flatMap((name) => (Object.hasOwn(PROVIDES, name) ? PROVIDES[name]?.split(" ") : []) ?? []);
        return new Set([...names, ...provided]);
    }
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
;// CONCATENATED MODULE: ./build/gate/rules/api/python/report.js


const errorSchema = schemas/* object */.Ikc({
    path: schemas/* string */.YjP(),
    line: schemas/* number */.aig(),
    column: schemas/* number */.aig(),
    name: schemas/* string */.YjP(),
    description: schemas/* string */.YjP(),
});
const KINDS = {
    "missing-attribute": "member",
    "missing-module-attribute": "export",
    "unknown-name": "name",
    "missing-import": "module",
    "missing-argument": "arguments",
    "bad-argument-count": "arguments",
    "unexpected-keyword": "arguments",
    "unexpected-positional-argument": "arguments",
    "no-matching-overload": "arguments",
};
/** Why no overload fits, where the reason is not an argument's type. */
const WRONG_SHAPE = /^(Expected (at (least|most) )?\d+ |Missing .*argument|Unexpected keyword)/;
const LACKS_MEMBER = /^(?:Object of (?:class|type)|Class) `(?<owner>.+)` has no (?:class )?attribute `(?<name>.+)`/;
const MODULE_LACKS = /^(?:No attribute|Could not import) `(?<name>.+)` (?:in module|from) `(?<owner>.+)`/;
/** Reads pyrefly's JSON, leaving out general type errors. */
function readReport(report) {
    let errors;
    try {
        errors = schemas/* object */.Ikc({ errors: schemas/* array */.YOg(errorSchema) }).parse(JSON.parse(report)).errors;
    }
    catch {
        throw (0,snapshot/* checkerFailure */.I)("pyrefly's report could not be read; reinstall it", report);
    }
    return errors.flatMap((error) => diagnosticOf(error) ?? []);
}
function diagnosticOf({ path: file, line, column, name: code, description }) {
    const kind = KINDS[code];
    if (!kind)
        return undefined;
    const [summary = "", ...details] = description.split("\n").map((row) => row.trim());
    const reason = code === "no-matching-overload" ? details.find((row) => WRONG_SHAPE.test(row)) : summary;
    if (!reason)
        return undefined;
    const hint = details.find((row) => row.startsWith("Did you mean"));
    const callee = reason === summary || reason.includes("`") ? "" : ` in function ${/`.+?`/.exec(summary)?.[0]}`;
    const found = { kind, file, line, column, message: `${reason}${callee}${hint ? `. ${hint}` : ""}` };
    const inModule = MODULE_LACKS.exec(summary)?.groups;
    if (inModule)
        return { ...found, kind: "export", name: inModule.name ?? "", owners: [inModule.owner ?? ""] };
    if (kind !== "member")
        return { ...found, name: /`(.+?)`/.exec(found.message)?.[1] ?? "", owners: [] };
    const { owner = "", name = "" } = LACKS_MEMBER.exec(summary)?.groups ?? {};
    const lacking = details.flatMap((row) => LACKS_MEMBER.exec(row)?.groups?.owner ?? []);
    // That the value may be None is a matter of types.
    const owners = (lacking.length > 0 ? lacking : [owner]).filter((type) => type && type !== "NoneType");
    return owners.length > 0 ? { ...found, name, owners } : undefined;
}

// EXTERNAL MODULE: ./build/code/paths.js
var paths = __webpack_require__(92712);
;// CONCATENATED MODULE: ./build/gate/rules/api/python/suppliers.js



/** A function that is called from more files than this is left to the checker alone. */
const MAX_CALLING_FILES = 30;
/** The expressions that give a value to an unannotated parameter, or to a field that keeps one. Empty if unsure. */
async function suppliersOf({ source, node }, sources) {
    const parameter = node.type === "identifier" ? parameterNamed(node) : parameterKeptIn(node);
    if (!parameter)
        return [];
    const isInjected = (0,paths/* isTestPath */.MQ)(source.path) && (nameOf(parameter.of).startsWith("test") || isFixture(parameter.of));
    return isInjected ? fixtureValues(parameter, source, sources) : argumentsFor(parameter, source, sources);
}
function nameOf(definition) {
    return definition?.childForFieldName("name")?.text ?? "";
}
function enclosing(node, type) {
    const { parent } = node;
    return !parent || parent.type === type ? (parent ?? undefined) : enclosing(parent, type);
}
function parameterNamed(use) {
    const name = use.text;
    const of = enclosing(use, "function_definition");
    const isPlain = of?.childForFieldName("parameters")?.namedChildren.some(({ text }) => text === name);
    if (!of || !isPlain || /^(self|cls)$/.test(name))
        return undefined;
    const bound = `(?<![.\\w])${name}\\b`;
    const isRebound = new RegExp(`^\\s*(\\w+, )*${bound}(, \\w+)* *:?=(?!=)|${bound} :=|\\b(as|for|lambda) [\\w, (]*${bound}`, "m");
    const body = of.childForFieldName("body")?.text ?? "";
    return isRebound.test(body) || isNarrowed(use) ? undefined : { name, of };
}
/** Code that asks what it was given may serve callers outside the repository. */
function isNarrowed(use) {
    const asks = new RegExp(`\\b(isinstance|hasattr|type)\\(${(0,api_sources/* literal */.eu)(use.text)}\\b`);
    return asks.test(enclosing(use, "function_definition")?.text ?? "");
}
function parameterKeptIn(field) {
    if (!/^self\.\w+$/.test(field.text) || isNarrowed(field))
        return undefined;
    const assignments = enclosing(field, "class_definition")?.descendantsOfType("assignment") ?? [];
    const [only, other] = assignments.filter(({ firstChild }) => firstChild?.text.split(/,\s*/).includes(field.text));
    const value = only && !other && !only.childForFieldName("type") ? only.lastChild : undefined;
    return value?.type === "identifier" ? parameterNamed(value) : undefined;
}
function isFixture(definition) {
    return (definition.parent?.children.some(({ type, text }) => type === "decorator" && /\bfixture\b/.test(text)) ?? false);
}
/** What the pytest fixture of the parameter's name gives: from the same file, else from the nearest conftest.py. */
async function fixtureValues({ name, of }, source, sources) {
    if (new RegExp(`parametrize\\([^)]*\\b${name}\\b`).test(source.text) || nameOf(of) === name)
        return [];
    const folders = source.path.split("/").map((_, depth, parts) => parts.slice(0, depth).join("/"));
    for (const file of [source.path, ...folders.reverse().map((folder) => external_node_path_.posix.join(folder, "conftest.py"))]) {
        const holder = await sources.read(file);
        const functions = (await holder?.syntax())?.descendantsOfType("function_definition") ?? [];
        const fixtures = functions.filter((node) => nameOf(node) === name && isFixture(node));
        if (!holder || fixtures.length === 0)
            continue;
        return fixtures
            .flatMap((fixture) => fixture
            .descendantsOfType(["return_statement", "yield"])
            .filter((exit) => enclosing(exit, "function_definition")?.id === fixture.id))
            .flatMap(({ firstNamedChild: node }) => (node ? [{ source: holder, node }] : []));
    }
    return [];
}
/** A test's stand-ins say nothing of what the product passes. */
async function argumentsFor({ name, of }, source, sources) {
    const isMethod = of.parent?.parent?.type === "class_definition";
    const callee = nameOf(of) === "__init__" ? nameOf(enclosing(of, "class_definition")) : nameOf(of);
    // A decorator may change the arguments, and calls cannot be told from those of a namesake.
    if (of.parent?.type === "decorated_definition" || (await sources.count(`(def|class) ${callee}[(:]`)) !== 1)
        return [];
    const parameters = of.childForFieldName("parameters")?.namedChildren.filter(({ text }) => !/^[#/]/.test(text)) ?? [];
    const position = parameters.findIndex(({ text }) => text === name) - Number(isMethod);
    const mentioning = await sources.filesMatching(`${api_sources/* WORD_START */.mX}${callee}\\(`);
    const files = mentioning.filter((file) => (0,paths/* isTestPath */.MQ)(source.path) || !(0,paths/* isTestPath */.MQ)(file));
    if (files.length > MAX_CALLING_FILES)
        return [];
    // A method of a common name is told from those of other objects only on `self`.
    const spelling = new RegExp(callee !== nameOf(of) || !isMethod ? `^(${external_node_path_.posix.parse(source.path).name}\\.)?${callee}$` : `^self\\.${callee}$`);
    const found = [];
    for (const file of files) {
        const caller = await sources.read(file);
        for (const call of (await caller?.syntax())?.descendantsOfType("call") ?? []) {
            const called = call.firstChild?.text ?? "";
            if (called !== callee && !called.endsWith(`.${callee}`))
                continue;
            const node = spelling.test(called) && argumentAt(call, name, position);
            if (!caller || !node)
                return [];
            found.push({ source: caller, node });
        }
    }
    return found;
}
function argumentAt(call, name, position) {
    const list = call.childForFieldName("arguments");
    const given = list?.type === "argument_list" ? list.namedChildren.filter(({ isExtra }) => !isExtra) : [];
    const named = given.find((node) => node.type === "keyword_argument" && nameOf(node) === name);
    if (named)
        return named.lastChild ?? undefined;
    return given.slice(0, position + 1).some(({ type }) => /splat|keyword/.test(type)) ? undefined : given[position];
}

;// CONCATENATED MODULE: ./build/gate/rules/api/python/origins.js

/** An expression that fits any type. */
const ANY = 'eval("")';
const MAX_STEPS = 8;
/** Follows attributes, calls and local variables back to the name or field where a value starts. */
function routeTo(node, steps = "", depth = 0) {
    const { type, firstChild, lastChild } = node;
    if (depth < MAX_STEPS) {
        if (type === "call" && firstChild)
            return routeTo(firstChild, `(*${ANY}, **${ANY})${steps}`, depth + 1);
        if (type === "attribute" && firstChild && firstChild.text !== "self") {
            return routeTo(firstChild, `.${lastChild?.text}${steps}`, depth + 1);
        }
        const value = type === "identifier" && !isNarrowed(node) ? assignedValue(node) : undefined;
        if (value)
            return routeTo(value, steps, depth + 1);
    }
    return { start: node, steps };
}
/** What a plain assignment earlier in the same block gave the variable, with no other binding on the way. */
function assignedValue(use) {
    const block = enclosing(use, "block");
    const earlier = block?.namedChildren.filter(({ startIndex }) => startIndex <= use.startIndex) ?? [];
    const bindsInside = new RegExp(`\\b(as|for|lambda) [\\w, (]*\\b${use.text}\\b|\\b${use.text} :=`);
    if (bindsInside.test(earlier.pop()?.text ?? ""))
        return undefined;
    const assigns = new RegExp(`^[\\w, \\t(]*\\b${use.text}\\b[\\w, )]*(:.*)?[-+|]?= `, "m");
    const assignment = earlier.findLast(({ text }) => assigns.test(text) || bindsInside.test(text))?.firstChild;
    const isPlain = assignment?.type === "assignment" && assignment.firstChild?.text === use.text;
    return (isPlain && !assignment.childForFieldName("type") && assignment.lastChild) || undefined;
}

;// CONCATENATED MODULE: ./build/gate/rules/api/python/untyped-calls.js




const MAX_CALLS = 200;
const PROBE_LINE = /# aidev-probe (\d+)$/;
/**
 * The new calls that fit nothing passed for an unannotated parameter. The checker knows no type for such a parameter,
 * so it is asked to make the same call on each expression that supplies it.
 */
async function faultyUntypedCalls(change, sources, diagnose) {
    const calls = await untypedCalls(change, sources);
    if (calls.length === 0)
        return [];
    const probes = calls.flatMap((call) => call.probes);
    const texts = withProbes(probes);
    const entries = [];
    for (const [path, text] of texts)
        entries.push({ path, mode: "100644", id: await change.store.writeBlob(text) });
    const lines = new Map([...texts].map(([path, text]) => [path, text.split("\n")]));
    for (const found of await diagnose(await change.store.editTree(change.tree, entries))) {
        const id = PROBE_LINE.exec(lines.get(found.file)?.[found.line - 1] ?? "")?.[1];
        probes[Number(id)]?.answers.push(found);
    }
    return calls.flatMap((call) => faultOf(call) ?? []);
}
function faultOf({ file, name: { text: name, startPosition }, isKnown, probes }) {
    const [first] = probes;
    if (!first)
        return undefined;
    const place = { file, line: startPosition.row + 1, column: startPosition.column + 1 };
    const origin = `${first.source.path}:${first.node.startPosition.row + 1}`;
    const lacking = ({ answers }, wanted) => answers.find((found) => found.kind === "member" && found.name === wanted)?.owners ?? [];
    // Of a union the checker names the members that lack a name: that must be all of them.
    const sizeOf = (probe) => lacking(probe, name + NO_SUCH_SUFFIX).length;
    if (!isKnown && probes.every((probe) => lacking(probe, name).length >= Math.max(1, sizeOf(probe)))) {
        const owners = [...new Set(probes.flatMap((probe) => lacking(probe, name)))];
        const message = `Object of class \`${owners.join(" | ")}\`, which comes from ${origin}, has no attribute \`${name}\``;
        return { ...place, kind: "member", name, owners, message };
    }
    const misfits = probes.map((probe) => sizeOf(probe) <= 1 && probe.answers.find(({ kind }) => kind === "arguments"));
    const [misfit] = misfits;
    if (!misfit || !misfits.every(Boolean))
        return undefined;
    return { ...misfit, ...place, message: `${misfit.message}, which comes from ${origin}` };
}
async function untypedCalls(change, sources) {
    const calls = [];
    const wasWritten = (text) => change.files.some(({ oldSource }) => oldSource?.text.includes(text));
    let id = 0;
    for (const file of change.files) {
        const source = file.newSource;
        if (source?.language?.name !== "python")
            continue;
        const added = (0,difference/* addedLines */.u4)(file).map(({ number }) => number - 1);
        for (const call of (await source.syntax())?.descendantsOfType("call") ?? []) {
            const callee = call.firstChild;
            const isMethod = callee?.type === "attribute";
            const name = isMethod ? callee.lastChild : callee;
            if (!callee || name?.type !== "identifier")
                continue;
            if (!added.some((row) => row >= name.startPosition.row && row <= call.endPosition.row) || wasWritten(call.text))
                continue;
            const { start, steps } = routeTo(isMethod ? (callee.firstChild ?? callee) : callee);
            const suppliers = await suppliersOf({ source, node: start }, sources);
            if (suppliers.length === 0)
                continue;
            const target = `_aidev${steps}${isMethod ? `.${name.text}` : ""}`;
            const text = `${target}${argumentsLike(call, name, source)}, _aidev${steps}.${name.text}${NO_SUCH_SUFFIX}`;
            const probes = suppliers.map((supplier) => ({ ...supplier, id: id++, text, answers: [] }));
            const isKnown = !isMethod || wasWritten(`${callee.text}(`);
            if (calls.push({ file: file.path, name, isKnown, probes }) === MAX_CALLS)
                return calls;
        }
    }
    return calls;
}
/** As many arguments, with the same keywords. Empty where they cannot be counted, or the file replaces the method. */
function argumentsLike(call, name, { text }) {
    const list = call.childForFieldName("arguments");
    const given = list?.namedChildren.filter(({ isExtra }) => !isExtra) ?? [];
    const isReplaced = new RegExp(`\\.${name.text} = |["'.]${name.text}["']`).test(text);
    if (list?.type !== "argument_list" || given.some(({ type }) => type.includes("splat")) || isReplaced)
        return "";
    return `(${given.map((node) => (node.type === "keyword_argument" ? `${node.firstChild?.text}=${ANY}` : ANY)).join()})`;
}
/** Turns each supplier `x` into `(_aidev := (x), probe)[0]`, which keeps its type. Each probe has a line to itself. */
function withProbes(probes) {
    const insertions = new Map();
    for (const { source, node, id, text } of probes) {
        insertions.set(source, [
            ...(insertions.get(source) ?? []),
            [node.startIndex, "(_aidev := ("],
            [node.endIndex, `),\n${text} # aidev-probe ${id}\n)[0]`],
        ]);
    }
    return new Map([...insertions].map(([{ path, text }, places]) => [
        path,
        places
            .sort(([a], [b]) => b - a)
            .reduce((result, [index, inserted]) => result.slice(0, index) + inserted + result.slice(index), text),
    ]));
}

;// CONCATENATED MODULE: ./build/gate/rules/api/python/checker.js












const PROJECT_MARKERS = ["pyproject.toml", "setup.py", "setup.cfg", "manage.py"];
const SOURCE_FOLDERS = [".", "src", "lib"];
/** The sandbox mounts these inside the snapshot, where checking them would take minutes. */
const INSTALLED = ["**/site-packages/**", "**/node_modules/**"];
/** pyrefly passes over these. */
const HIDDEN_MODULE = /(^|\/)\.[^/]*\.py$/;
const DEFAULT_MINOR_VERSION = 13;
async function openPythonChecker(context, project) {
    const environment = await (0,python_environment/* findEnvironment */.j)(context.checkout);
    const [program, version] = await Promise.all([
        (0,python_environment/* findPyrefly */.X)(environment, context.checkout, project),
        pythonVersion(environment, project),
    ]);
    (0,diagnostic/* skipNames */.ww)(context.change, (file) => HIDDEN_MODULE.test(file));
    const markers = PROJECT_MARKERS.flatMap((name) => project.endingWith(name));
    const runInPlace = [...new Set(context.change.files.flatMap(difference/* pathsOf */.wG).flatMap(foldersAbove))].filter((folder) => RUN_IN_PLACE.test(folder) && !foldersAbove(`${folder}/x`).some((outer) => isPackage(outer, project)));
    const modules = new PythonModules(context, project, environment);
    const sources = new api_sources/* Sources */.jp(context.change, project, ["*.py", "*.pyi"]);
    const diagnose = async (tree) => snapshot/* Snapshot */.F.use(context, await withClosedModules(context.change, tree), selectSources, async (snapshot) => {
        const folders = new Set(snapshot.files.flatMap(foldersAbove));
        const roots = [...new Set([".", ...markers.map(external_node_path_.posix.dirname)])].filter((root) => folders.has(root));
        const loose = runInPlace.filter((folder) => folders.has(folder));
        const homes = [...new Set([...roots, ...loose])];
        for (const home of homes) {
            const above = foldersAbove(`${home}/x`);
            // A project's own folders come first: several in one repository often have a package of the same name.
            const sourceFolders = [...new Set([...above.filter((folder) => roots.includes(folder)).slice(0, 1), ...roots])]
                .flatMap((root) => SOURCE_FOLDERS.map((name) => external_node_path_.posix.join(root, name)))
                .filter((folder) => folders.has(folder) && !isPackage(folder, project));
            const searchPath = [...above.filter((folder) => loose.includes(folder)), ...sourceFolders].map((folder) => external_node_path_.join(snapshot.root, folder));
            await snapshot.write(`${home}/pyrefly.toml`, settings(searchPath, environment, version));
        }
        const args = [
            "check",
            "--output-format=json",
            ...INSTALLED.map((glob) => `--project-excludes=${glob}`),
            "--",
            ...homes,
        ];
        return readReport(await snapshot.run(program, args, environment.sitePackages));
    });
    return {
        async diagnose(tree) {
            const found = await diagnose(tree);
            if (tree !== context.change.tree)
                return found;
            const isFresh = ({ file, line, name }) => !found.some((other) => other.file === file && other.line === line && other.name === name);
            return [...found, ...(await faultyUntypedCalls(context.change, sources, diagnose)).filter(isFresh)];
        },
        withoutKnownModules: (diagnostics) => modules.withoutKnown(diagnostics),
        async withoutBlindSpots(diagnostics, all) {
            const blindSpots = new PythonBlindSpots(sources, modules, all);
            const left = await (0,diagnostic/* without */.FF)(diagnostics, (found) => blindSpots.include(found));
            return withoutPartialUnions(left, context.change, sources, diagnose);
        },
    };
}
/** A stub beside its module is left out, since it is the module that runs. */
function selectSources(files) {
    const all = new Set(files);
    return files.filter((file) => (file.endsWith(".py") && !HIDDEN_MODULE.test(file)) || (file.endsWith(".pyi") && !all.has(file.slice(0, -1))));
}
function foldersAbove(file) {
    const folder = external_node_path_.posix.dirname(file);
    return folder === "." ? [folder] : [folder, ...foldersAbove(folder)];
}
function isPackage(folder, project) {
    return folder !== "." && project.has(`${folder}/__init__.py`);
}
/** The newer of the Python that is installed and the oldest that the project accepts. */
async function pythonVersion({ minorVersion }, project) {
    const [pinned = "", ...manifests] = await project.read([".python-version", ...PROJECT_MARKERS]);
    const required = /^\s*(?:requires-python|python_requires|python)\s*=\s*["']?[\s>=~^]*3\.(\d+)/m;
    const wanted = [/^3\.(\d+)/.exec(pinned), required.exec(manifests.join("\n"))].map((match) => Number(match?.[1] ?? 0));
    return `3.${Math.max(minorVersion ?? DEFAULT_MINOR_VERSION, ...wanted)}`;
}
function settings(searchPath, { sitePackages }, version) {
    const values = {
        preset: "default",
        "project-includes": ["**/*.py", "**/*.pyi"],
        "disable-project-excludes-heuristics": true,
        "use-ignore-files": false,
        "search-path": searchPath,
        "disable-search-path-heuristics": true,
        // Asking the interpreter would run `.pth` files, and follow an editable install back to the checkout.
        "skip-interpreter-query": true,
        "site-package-path": sitePackages,
        "python-version": version,
        "python-platform": "all",
        "check-unannotated-defs": true,
        "infer-return-types": "checked",
        "permissive-ignores": true,
    };
    return Object.entries(values)
        .map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`)
        .join("");
}


/***/ }),

/***/ 34801:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ findPyrefly),
/* harmony export */   j: () => (/* binding */ findEnvironment)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _system_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96641);
/* harmony import */ var _system_scratch_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7418);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58382);






const VERSION = "1.5.3";
/** Of the wheels for Linux (glibc and musl) and macOS, on x64 and Arm. */
const WHEEL_HASHES = [
    "207bd2875664e8c124c6dad1d1b5dbba2455b5a3e66a88aa615ff80ef7d22ed6",
    "1ab1da13f0d66deea53fec30bdf5c03de6f5e3be3f9c077ac872f6abb3c6e1e0",
    "e36ce20f738b7a05636ad882ff09ec13cba34721fd2f2ab99be73e2d1e28311c",
    "b994bf9150c8c58e83e9db77b8e3d4e1bf575a44685c2244ed27c80680680952",
    "906d8eef3c02c3b0663755208acf60ef289a5191d7cadfc77e06b88f580fa65d",
    "7851870a932bac8d3db37ffc3da56ed3a817c9a577bbb3cd6a36d1ec3687b116",
];
const INSTALL = "install --no-deps --only-binary :all: --require-hashes --target site -r pinned.txt".split(" ");
const PYREFLY = {
    name: `pyrefly-${VERSION}`,
    program: "site/bin/pyrefly",
    manifests: { "pinned.txt": `pyrefly==${VERSION} ${WHEEL_HASHES.map((hash) => `--hash=sha256:${hash}`).join(" ")}\n` },
    installers: [
        ["python3", "-m", "pip", ...INSTALL, "--no-user"],
        ["uv", "pip", ...INSTALL],
    ],
    client: "pip or uv",
};
/** The checkout's virtual environment, else the active one, else the Python on PATH. */
async function findEnvironment(checkout) {
    const local = [".venv", "venv"].map((name) => node_path__WEBPACK_IMPORTED_MODULE_2__.join(checkout.root, name));
    const onPath = (process.env.PATH ?? "").split(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter).map((folder) => node_path__WEBPACK_IMPORTED_MODULE_2__.dirname(folder));
    const prefix = [...local, process.env.VIRTUAL_ENV, ...onPath].find((folder) => folder && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(folder, "pyvenv.cfg")));
    const folders = prefix ? await virtualSitePackages(prefix) : await systemSitePackages();
    const minor = /python3\.(\d+)/.exec(folders.join())?.[1];
    return {
        sitePackages: folders.filter((folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder)),
        minorVersion: minor ? Number(minor) : undefined,
    };
}
async function virtualSitePackages(prefix) {
    const versions = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(prefix, "lib")).catch(() => []);
    return versions.map((version) => node_path__WEBPACK_IMPORTED_MODULE_2__.join(prefix, "lib", version, "site-packages"));
}
async function systemSitePackages() {
    const query = "import site; print(site.getusersitepackages(), *site.getsitepackages(), sep='\\n')";
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => /^(PATH|HOME|PYENV_\w+)$/.test(name)));
    // -I and -S keep the current folder and `.pth` files, which can lead to the change's code, from being run.
    const options = { cwd: await (0,_system_scratch_js__WEBPACK_IMPORTED_MODULE_4__/* .scratchDir */ .GA)("python"), env, timeoutMs: 30_000 };
    const result = await (0,_system_process_js__WEBPACK_IMPORTED_MODULE_3__/* .runProcess */ .R3)("python3", ["-I", "-S", "-c", query], options).catch(() => undefined);
    return result?.stdout.toString().split("\n").filter(Boolean) ?? [];
}
/** The repository's own pyrefly, if it is of the release whose messages aidev reads; else the pinned one. */
async function findPyrefly(environment, checkout, project) {
    const release = `pyrefly-${VERSION.replace(/\d+$/, "")}`;
    for (const folder of environment.sitePackages) {
        if (!(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(folder)).some((name) => name.startsWith(release)))
            continue;
        const own = await (0,_tools_js__WEBPACK_IMPORTED_MODULE_5__/* .installedProgram */ .z)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(folder, "..", "..", "..", "bin", "pyrefly"), checkout, project);
        if (own)
            return own;
    }
    return node_path__WEBPACK_IMPORTED_MODULE_2__.join(await (0,_tools_js__WEBPACK_IMPORTED_MODULE_5__/* .pinnedToolDir */ .A)(PYREFLY), PYREFLY.program);
}


/***/ }),

/***/ 23929:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ Snapshot),
/* harmony export */   I: () => (/* binding */ checkerFailure)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _code_toolchain_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5333);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56046);
/* harmony import */ var _system_objects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30388);
/* harmony import */ var _system_process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96641);
/* harmony import */ var _system_scratch_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7418);
/* harmony import */ var _system_worktree_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(67483);








const TIME_LIMIT_MINUTES = 10;
function checkerFailure(what, output) {
    return new _domain_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .EnvironmentError */ .eG(`${what}, or turn the rule off with \`gate.rules.api: off\`.`, output);
}
/** A throw-away folder with the files of one tree that a checker needs: no links, and no settings but aidev's. */
class Snapshot {
    context;
    worktree;
    files;
    constructor(context, worktree, files) {
        this.context = context;
        this.worktree = worktree;
        this.files = files;
    }
    static async use(context, tree, select, work) {
        const { store } = context.change;
        const entries = (await store.list(tree)).filter(_system_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .isRegularFile */ .Ze);
        const files = new Set(select(entries.map((entry) => entry.path)));
        if (files.size === 0)
            return [];
        const kept = entries.filter((entry) => files.has(entry.path));
        const selection = await store.editTree(undefined, kept);
        const worktree = await _system_worktree_js__WEBPACK_IMPORTED_MODULE_6__/* .Worktree */ .u.create(store, await store.commit(selection, undefined, "Snapshot"), selection);
        try {
            return await work(new Snapshot(context, worktree, [...files]));
        }
        finally {
            await worktree.dispose();
        }
    }
    /** A sandbox that does not isolate adds nothing to running the checker directly. */
    get sandbox() {
        return this.context.sandbox?.isolated ? this.context.sandbox : undefined;
    }
    /** The path at which the checker sees the files. */
    get root() {
        return this.sandbox?.rootOf(this.worktree) ?? this.worktree.dir;
    }
    pathOf(...segments) {
        return node_path__WEBPACK_IMPORTED_MODULE_1__.join(this.worktree.dir, ...segments);
    }
    write(file, text) {
        return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(this.pathOf(file), text);
    }
    /** What the checker printed. `reads` are the folders it needs besides the snapshot and its own. */
    async run(program, args, reads) {
        const name = node_path__WEBPACK_IMPORTED_MODULE_1__.basename(program);
        const { exitCode, timedOut, report, log } = await this.start(program, args, reads);
        if (timedOut) {
            throw checkerFailure(`${name} did not finish in ${TIME_LIMIT_MINUTES} minutes; use a faster machine`, log);
        }
        // Both checkers exit with 1 or 2 when they have something to report.
        if (exitCode === null || exitCode > 2 || (exitCode !== 0 && !report)) {
            throw checkerFailure(`${name} crashed (${exitCode ?? "killed"}); check that ${program} runs here`, log);
        }
        return report;
    }
    async start(program, args, reads) {
        const timeoutMs = TIME_LIMIT_MINUTES * 60_000;
        if (!this.sandbox) {
            const result = await (0,_system_process_js__WEBPACK_IMPORTED_MODULE_4__/* .runProcess */ .R3)(program, args, { cwd: this.root, env: {}, timeoutMs }).catch((error) => {
                throw checkerFailure(`${program} could not be started; delete or reinstall it`, (0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error));
            });
            return { ...result, report: result.stdout.toString(), log: result.stderr.toString() };
        }
        // The report goes to a file because the sandbox cuts long output.
        const outputDir = await (0,_system_scratch_js__WEBPACK_IMPORTED_MODULE_5__/* .scratchDir */ .GA)("api");
        const reportFile = node_path__WEBPACK_IMPORTED_MODULE_1__.join(outputDir, "report");
        const command = `${[program, ...args].map(_code_toolchain_words_js__WEBPACK_IMPORTED_MODULE_7__/* .shellQuote */ .ZL).join(" ")} > ${(0,_code_toolchain_words_js__WEBPACK_IMPORTED_MODULE_7__/* .shellQuote */ .ZL)(reportFile)}`;
        const inCheckout = `${this.context.checkout.root}${node_path__WEBPACK_IMPORTED_MODULE_1__.sep}`;
        const toolDirs = [node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(program), ...reads].filter((folder) => !folder.startsWith(inCheckout));
        const result = await this.sandbox.run(this.worktree, command, { timeoutMs, outputDir, toolDirs });
        return { ...result, report: await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(reportFile, "utf8").catch(() => ""), log: result.output };
    }
}


/***/ }),

/***/ 72563:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZX: () => (/* binding */ WORD_END),
/* harmony export */   eu: () => (/* binding */ literal),
/* harmony export */   jp: () => (/* binding */ Sources),
/* harmony export */   mX: () => (/* binding */ WORD_START),
/* harmony export */   sA: () => (/* binding */ isBuildProduct),
/* harmony export */   tG: () => (/* binding */ isExample)
/* harmony export */ });
const DEFINITIONS = ["class_definition", "class_declaration", "abstract_class_declaration", "interface_declaration"];
const BASE_LISTS = ["argument_list", "class_heritage", "extends_type_clause"];
/** These two are valid in the patterns of both git and JavaScript. */
const WORD_START = "(^|[^A-Za-z0-9_$])";
const WORD_END = "([^A-Za-z0-9_$]|$)";
/** Examples and benchmarks use packages that the project does not depend on. */
function isExample(file) {
    return /(^|\/)(examples?|samples?|demos?|docs?|bench(es|marks?)?)\//i.test(file);
}
function literal(name) {
    return name.replace(/[$()*+.?[\\^{|]/g, "\\$&");
}
/** Questions about the changed tree's code in one language. Each is answered once. */
class Sources {
    change;
    project;
    pathspecs;
    searches = new Map();
    sources = new Map();
    types = new Map();
    constructor(change, project, pathspecs) {
        this.change = change;
        this.project = project;
        this.pathspecs = pathspecs;
    }
    read(file) {
        return once(this.sources, file, async () => {
            const [source] = await this.change.read(await this.change.store.list(this.change.tree, [file]));
            return source;
        });
    }
    /** Whether any line matches a POSIX extended pattern. */
    async contain(pattern) {
        return (await this.filesMatching(pattern)).length > 0;
    }
    async count(pattern) {
        return (await this.grep(pattern)).length;
    }
    /** The syntax node that a diagnostic points at, then each of its ancestors. */
    async nodesAround({ file, line, column }) {
        const root = await (await this.read(file))?.syntax();
        const nodes = [];
        let node = root?.descendantForPosition({ row: line - 1, column: column - 1 }, { row: line - 1, column });
        for (; node; node = node.parent)
            nodes.push(node);
        return nodes;
    }
    /** The definitions of `name` and of all that it inherits from, as far as the repository has them. */
    lineage(name) {
        return this.walk(name, (type, current) => (type.name === current ? type.bases : undefined));
    }
    descendants(name) {
        return this.walk(name, (type, current) => (type.bases.includes(current) ? [type.name] : undefined));
    }
    async walk(start, follow) {
        const names = new Set([start]);
        const found = [];
        for (const name of names) {
            // The name stands on the definition's first line, or alone in a list of bases that spans several.
            const pattern = `((class|interface) (.*[^A-Za-z0-9_])?|^ +([a-z_]+\\.)*)${literal(name)}${WORD_END}`;
            for (const file of await this.filesMatching(pattern)) {
                for (const type of await this.typesIn(file)) {
                    const next = follow(type, name);
                    if (next)
                        found.push(type);
                    for (const other of next ?? [])
                        names.add(other);
                }
            }
        }
        return found;
    }
    async filesMatching(pattern) {
        return [...new Set(await this.grep(pattern))];
    }
    /** The file of each match. */
    grep(pattern) {
        return once(this.searches, pattern, async () => (await this.project.grep(pattern, this.pathspecs)).map(({ file }) => file));
    }
    typesIn(file) {
        return once(this.types, file, async () => {
            const source = await this.read(file);
            const root = await source?.syntax();
            if (!source || !root)
                return [];
            return root.descendantsOfType(DEFINITIONS).map((node) => ({
                name: node.childForFieldName("name")?.text ?? "",
                bases: node.namedChildren
                    .filter((child) => BASE_LISTS.includes(child.type))
                    .flatMap((list) => list.descendantsOfType(["identifier", "type_identifier"]))
                    .filter((base) => base.parent?.type !== "attribute" || base.nextSibling === null)
                    .map((base) => base.text),
                source,
                text: node.text,
                isDecorated: node.parent?.type === "decorated_definition",
            }));
        });
    }
}
function once(answers, key, find) {
    const answer = answers.get(key) ?? find();
    answers.set(key, answer);
    return answer;
}
/** Whether git ignores any of these paths, as it does what a build makes. */
async function isBuildProduct(checkout, paths) {
    const inside = paths.filter((file) => !file.startsWith("../"));
    const input = inside.map((file) => `./${file}\0`).join("");
    return (await checkout.git.attempt(["check-ignore", "--no-index", "--stdin", "-z"], { input })).exitCode === 0;
}


/***/ }),

/***/ 58382:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ pinnedToolDir),
/* harmony export */   z: () => (/* binding */ installedProgram)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56046);
/* harmony import */ var _system_cache_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32778);
/* harmony import */ var _system_process_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96641);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(23929);







const FETCH_LIMIT_MS = 5 * 60_000;
/** Node.js alone ignores these, and so a company's proxy. */
const SYSTEM_CERTIFICATES = "/etc/ssl/certs/ca-certificates.crt";
/** By default npm waits over a minute for a registry that cannot be reached. */
const CLIENT_SETTINGS = {
    PIP_REQUIRE_VIRTUALENV: "0",
    PIP_RETRIES: "2",
    npm_config_fetch_retry_mintimeout: "500",
    npm_config_fetch_retry_maxtimeout: "2000",
};
const fetches = new Map();
/** The tool's folder in the cache, fetched on first use. */
async function pinnedToolDir(tool) {
    const dir = node_path__WEBPACK_IMPORTED_MODULE_2__.join(await (0,_system_cache_js__WEBPACK_IMPORTED_MODULE_4__/* .cacheDir */ .e)("checkers"), `${tool.name}-${process.platform}-${process.arch}`);
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(dir))
        return dir;
    const fetching = fetches.get(dir) ?? fetchInto(dir, tool).finally(() => fetches.delete(dir));
    fetches.set(dir, fetching);
    await fetching;
    return dir;
}
/** The folder appears whole or not at all, so processes may race for it and die at any point. */
async function fetchInto(dir, tool) {
    const staging = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdtemp)(`${dir}.part-`);
    try {
        for (const [file, text] of Object.entries(tool.manifests))
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(staging, file), text);
        await install(tool, staging);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)(staging, dir).catch((error) => {
            if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(dir))
                throw error;
        });
    }
    finally {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(staging, { recursive: true, force: true });
    }
}
async function install(tool, cwd) {
    const log = [];
    // The client needs the user's registry and proxy settings, and runs no code of what it fetches.
    const certificates = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(SYSTEM_CERTIFICATES) ? { NODE_EXTRA_CA_CERTS: SYSTEM_CERTIFICATES } : {};
    const options = { cwd, env: { ...certificates, ...process.env, ...CLIENT_SETTINGS }, timeoutMs: FETCH_LIMIT_MS };
    for (const [client, ...args] of tool.installers) {
        try {
            const { exitCode, stderr } = await (0,_system_process_js__WEBPACK_IMPORTED_MODULE_5__/* .runProcess */ .R3)(client, args, options);
            if (exitCode === 0 && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(cwd, tool.program)))
                return;
            log.push(`${client}: ${stderr.toString().trim()}`);
        }
        catch (error) {
            log.push((0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error));
        }
    }
    const remedy = `make sure that ${tool.client} is on PATH and reaches its registry`;
    throw (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_6__/* .checkerFailure */ .I)(`The type checker ${tool.name} could not be fetched; ${remedy}`, log.join("\n"));
}
/** The real path of a program that is installed for the repository. One that the tree itself brings is never run. */
async function installedProgram(file, checkout, project) {
    const real = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.realpath)(file).catch(() => undefined);
    return real && !project.has(node_path__WEBPACK_IMPORTED_MODULE_2__.relative(checkout.root, real)) ? real : undefined;
}


/***/ }),

/***/ 32778:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ cacheDir)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56046);




/** A folder that outlives the run and lies outside every working tree. It is created if absent. */
async function cacheDir(...segments) {
    const { XDG_CACHE_HOME, RUNNER_TOOL_CACHE } = process.env;
    // A relative value would land in the user's checkout, and the XDG specification says to ignore one.
    const chosen = [XDG_CACHE_HOME, RUNNER_TOOL_CACHE].find((folder) => folder && node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute(folder));
    const dir = node_path__WEBPACK_IMPORTED_MODULE_2__.join(chosen ?? node_path__WEBPACK_IMPORTED_MODULE_2__.join((0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), ".cache"), "aidev", ...segments);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(dir, { recursive: true }).catch((error) => {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .EnvironmentError */ .eG(`Cannot create ${dir} (${error.code}); set XDG_CACHE_HOME to a folder you can write.`);
    });
    return dir;
}


/***/ }),

/***/ 67483:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ Worktree)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56046);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78020);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96641);
/* harmony import */ var _scratch_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7418);







const REMOVAL_LIMIT_MS = 5 * 60_000;
/** A throw-away folder that holds one tree. Outside the sandbox nothing in it is trusted, least of all a `.git`. */
class Worktree {
    store;
    dir;
    commit;
    tree;
    /** What belongs to this worktree but not in it, such as its caches. It goes when the worktree does. */
    privateDir;
    /** The index as it was checked out. Nothing ever writes it. */
    indexFile;
    /** Patterns of files that are no part of a change, whatever the repository ignores. */
    excludeFile;
    submodules;
    constructor(store, dir, 
    /** The commit that the work starts from. */
    commit, 
    /** The tree that was checked out. */
    tree) {
        this.store = store;
        this.dir = dir;
        this.commit = commit;
        this.tree = tree;
        this.privateDir = `${dir}-private`;
        this.indexFile = node_path__WEBPACK_IMPORTED_MODULE_2__.join(this.privateDir, "index");
        this.excludeFile = node_path__WEBPACK_IMPORTED_MODULE_2__.join(this.privateDir, "exclude");
    }
    /** Checks out `tree`, by default the commit's own. */
    static async create(store, commit, tree) {
        const worktree = new Worktree(store, await (0,_scratch_js__WEBPACK_IMPORTED_MODULE_6__/* .scratchDir */ .GA)("work"), commit, tree ?? (await store.treeOf(commit)));
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(worktree.privateDir);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(worktree.excludeFile, "__pycache__/\n");
        await worktree.git(["read-tree", "--reset", "-u", worktree.tree], worktree.indexFile);
        return worktree;
    }
    /** Keeps untracked paths, such as borrowed dependencies, out of every snapshot. */
    exclude(files) {
        return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.appendFile)(this.excludeFile, files.map((file) => `/${file.replace(/[\\*?[ ]/g, "\\$&")}\n`).join(""));
    }
    /** The id of the tree that the folder holds now, without ignored files. */
    async snapshot() {
        // A new index each time: one that had learnt of a planted repository would make git run that repository's hooks.
        // A link keeps the first one's time stamp, by which git knows which files it need not read again.
        const index = node_path__WEBPACK_IMPORTED_MODULE_2__.join(this.privateDir, `index-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.link)(this.indexFile, index);
        try {
            this.submodules ??= this.submodulesOf(this.tree);
            const submodules = await this.submodules;
            await this.git(["add", "--all", "--", ".", ...submodules.map((file) => `:(exclude,literal)${file}`)], index);
            const tree = await this.git(["write-tree"], index);
            const nested = tree !== this.tree && (await this.submodulesOf(tree)).find((file) => !submodules.includes(file));
            if (nested)
                throw new _git_js__WEBPACK_IMPORTED_MODULE_4__/* .GitError */ .XS(`${nested} is a nested git repository; remove its .git.`);
            return tree;
        }
        finally {
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(index, { force: true });
        }
    }
    /** The files of the checked-out tree that have been edited or deleted since. */
    async editedFiles() {
        return (await this.git(["ls-files", "--modified", "-z"], this.indexFile)).split("\0").slice(0, -1);
    }
    /** With `rm`, which is several times quicker than Node's own on a large tree, in no memory of ours. */
    async dispose() {
        const options = { cwd: this.store.dir, env: { PATH: process.env.PATH }, timeoutMs: REMOVAL_LIMIT_MS };
        const run = (tool, ...flags) => (0,_process_js__WEBPACK_IMPORTED_MODULE_5__/* .runProcess */ .R3)(tool, [...flags, this.dir, this.privateDir], options);
        if ((await run("rm", "-rf")).exitCode === 0)
            return;
        // Tests leave folders that their owner may not write.
        await run("chmod", "-R", "u+rwX");
        const removal = await run("rm", "-rf");
        if (removal.exitCode !== 0)
            throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w3(`Cannot remove a worktree: ${(0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .reasonOf */ .A3)(removal)}`);
    }
    async submodulesOf(tree) {
        return (await this.store.list(tree)).filter((entry) => entry.mode === "160000").map((entry) => entry.path);
    }
    git(args, index) {
        const settings = (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .gitConfigEnv */ .W0)([["core.excludesFile", this.excludeFile]]);
        return this.store.git.text(args, {
            cwd: this.dir,
            env: { ...settings, GIT_INDEX_FILE: index, GIT_WORK_TREE: this.dir },
        });
    }
}


/***/ })

};
