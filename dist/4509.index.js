export const id = 4509;
export const ids = [4509];
export const modules = {

/***/ 10255:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E4: () => (/* binding */ versionOf),
/* harmony export */   pk: () => (/* binding */ entersThroughBuild),
/* harmony export */   qm: () => (/* binding */ readPackages)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14006);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);



const strings = zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J().transform(String)).catch({});
const globs = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP());
const manifestSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().catch(undefined),
    packageManager: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().catch(""),
    main: zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J().optional(),
    exports: zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J().optional(),
    scripts: strings,
    dependencies: strings,
    devDependencies: strings,
    workspaces: zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([globs, zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ packages: globs }).transform(({ packages }) => packages)]).catch([]),
});
/** A manifest that cannot be read counts as empty; the package manager will say what is wrong with it. */
function parsePackage(text, folder) {
    try {
        return { ...manifestSchema.parse(JSON.parse(text)), folder };
    }
    catch {
        return { ...manifestSchema.parse({}), folder };
    }
}
function versionOf(owner, dependency) {
    return owner.devDependencies[dependency] ?? owner.dependencies[dependency];
}
async function pnpmGlobs(text) {
    const { parseDocument } = await __webpack_require__.e(/* import() */ 8815).then(__webpack_require__.t.bind(__webpack_require__, 38815, 19));
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ packages: globs }).safeParse(parseDocument(text).toJS()).data?.packages ?? [];
}
function dependenciesFirst(members) {
    const byName = new Map(members.map((member) => [member.name, member]));
    const seen = new Set();
    const visit = (member) => {
        if (!member || seen.has(member))
            return [];
        seen.add(member);
        const needed = Object.keys({ ...member.dependencies, ...member.devDependencies });
        return [...needed.flatMap((name) => visit(byName.get(name))), member];
    };
    return members.flatMap(visit);
}
/** The root package, and the members of its workspace in an order in which they can be built. */
async function readPackages(project) {
    const [rootText = "", pnpmText] = await project.read(["package.json", "pnpm-workspace.yaml"]);
    const root = parsePackage(rootText, ".");
    const patterns = (pnpmText ? await pnpmGlobs(pnpmText) : root.workspaces).filter((glob) => /[^!]/.test(glob));
    const manifestGlobs = (negated) => patterns
        .filter((glob) => glob.startsWith("!") === negated)
        .map((glob) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(glob.replace(/^!/, ""), "package.json"));
    const isMember = picomatch__WEBPACK_IMPORTED_MODULE_2__(manifestGlobs(false), { ignore: [...manifestGlobs(true), "package.json"] });
    const manifests = project.endingWith("package.json").filter((file) => isMember(file));
    const texts = await project.read(manifests);
    const members = manifests.map((file, index) => parsePackage(texts[index] ?? "", node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file)));
    return { root, members: dependenciesFirst(members) };
}
/** True where the package is entered through files that only its build makes. */
function entersThroughBuild(owner, project) {
    const entries = JSON.stringify([owner.main, owner.exports]).match(/[\w./-]+\.[cm]?js(?=")/g) ?? [];
    return "build" in owner.scripts && entries.some((entry) => !project.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(owner.folder, entry)));
}


/***/ }),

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

/***/ 94509:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openScriptChecker: () => (/* binding */ openScriptChecker)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/code/paths.js
var code_paths = __webpack_require__(92712);
// EXTERNAL MODULE: ./build/code/toolchain/packages.js
var toolchain_packages = __webpack_require__(10255);
// EXTERNAL MODULE: ./build/code/toolchain/project.js
var toolchain_project = __webpack_require__(98353);
// EXTERNAL MODULE: ./build/gate/difference.js
var difference = __webpack_require__(18679);
// EXTERNAL MODULE: ./build/gate/rules/api/diagnostic.js
var diagnostic = __webpack_require__(59518);
// EXTERNAL MODULE: ./build/gate/rules/api/snapshot.js
var api_snapshot = __webpack_require__(23929);
// EXTERNAL MODULE: ./build/gate/rules/api/sources.js
var api_sources = __webpack_require__(72563);
;// CONCATENATED MODULE: ./build/gate/rules/api/typescript/blind-spots.js


const JAVASCRIPT = /\.([cm]?js|jsx)$/;
/** Types that packages add to, or that say only that the compiler has lost track. */
const OPEN_TYPE = /^(never|unknown|void|object|Object|Function|\{\}|ImportMeta\w*|ErrorConstructor|Navigator|Process|Window( .*)?|typeof globalThis)$/;
/** Globals of test runners and runtimes, whose types may not be installed. */
const AMBIENT = new Set(`expect assert should jest vi jasmine spyOn fail cy Cypress sinon context suite bench expectTypeOf before after
  beforeEach afterEach beforeAll afterAll xit fit xdescribe fdescribe __dirname __filename global exports setImmediate
  clearImmediate define React Bun Deno chrome browser __DEV__`.split(/\s+/));
const BUILT_IN_TYPES = [String, Number, Array, Map, Set, Date, RegExp, Promise, Error, Uint8Array, URL];
const SETS_ANY_PROPERTY = /Object\.(assign|definePropert\w+)\(\s*this\b|\bthis\[[^\]]+\]\s*=[^=]|\bnew Proxy\(/;
/** The ways in which working TypeScript and JavaScript have names that the compiler does not see. */
class ScriptBlindSpots {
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
        if (nodes[0]?.type === "comment")
            return true;
        if ((await this.isExtraOptionInTest(found)) || isAssertedAbsent(found, nodes))
            return true;
        switch (found.kind) {
            case "member":
                return (await this.memberMayExist(found)) || (JAVASCRIPT.test(found.file) && this.mayBeDynamic(found, nodes));
            case "export":
                return (await this.reexportsUnseen()) || (await this.mayBeCommonJs(found, nodes));
            case "name":
                return this.nameMayExist(found);
            case "module":
                return this.moduleMayExist(found, nodes);
            case "arguments":
                return this.callMayFit(found, nodes);
        }
    }
    /** Tests pass options that do not exist in order to see them refused or handed on. */
    async isExtraOptionInTest({ file, name, message }) {
        if (!(0,code_paths/* isTestPath */.MQ)(file) || !message.includes("does not exist"))
            return false;
        const text = (await this.sources.read(file))?.text ?? "";
        return new RegExp(`[\\s{,]${(0,api_sources/* literal */.eu)(name)}:`).test(text) && !text.includes(`.${name}(`);
    }
    async memberMayExist({ name, owners, file }) {
        if (owners.some((owner) => OPEN_TYPE.test(owner)) || (await this.inheritsUnseen(owners)))
            return true;
        if (owners[0]?.startsWith("typeof import("))
            return this.reexportsUnseen();
        if (owners.length === 1)
            return (0,code_paths/* isTestPath */.MQ)(file) && this.heirHas(owners.join(), name);
        // Some member of the union may have it, and then the fault is one of narrowing.
        if (BUILT_IN_TYPES.some((type) => name in type.prototype))
            return true;
        return this.sources.contain(`(^|[ \t{;,(])${(0,api_sources/* literal */.eu)(name)}\\??(:|\\(.*[{;] *$| = )`);
    }
    /** Test runners do not check types, so a test may reach past an interface to the class behind it. */
    async heirHas(owner, name) {
        if (!/^\w+$/.test(owner))
            return false;
        const declares = new RegExp(`^[\\w \\t]*\\b${(0,api_sources/* literal */.eu)(name)}[?!]? *[:=(]`, "m");
        return (await this.sources.descendants(owner)).some(({ text }) => declares.test(text));
    }
    /** JavaScript adds properties at will, so only an untested call of a method that nothing defines counts. */
    async mayBeDynamic({ name, owners, file }, [, access, call]) {
        const isCalled = call?.type === "call_expression" && call.firstChild?.id === access?.id;
        if (!isCalled)
            return true;
        const text = (await this.sources.read(file))?.text ?? "";
        if (new RegExp(`\\.${(0,api_sources/* literal */.eu)(name)}(?![\\w$(])`).test(text))
            return true;
        const lineage = await this.lineageOf(owners);
        if (lineage.some((type) => SETS_ANY_PROPERTY.test(type.text)))
            return true;
        return this.isProperty(name);
    }
    async mayBeCommonJs({ name, file }, nodes) {
        const isRequired = JAVASCRIPT.test(file) && !nodes.some(({ type }) => /^(import|export)_statement$/.test(type));
        return isRequired && this.isProperty(name);
    }
    isProperty(name) {
        const word = (0,api_sources/* literal */.eu)(name);
        return this.sources.contain(`\\.${word} *=[^=]|${api_sources/* WORD_START */.mX}${word}(:|\\([^()]*\\) *\\{)|["']${word}["']`);
    }
    async nameMayExist({ name, file }) {
        // Where the base relies on a global all over, or in a script of its own, something else provides it.
        const users = new Set(this.all.before.filter((old) => old.kind === "name" && old.name === name).map((old) => old.file));
        if (AMBIENT.has(name) || users.size > (JAVASCRIPT.test(file) ? 0 : 1))
            return true;
        const text = (await this.sources.read(file))?.text ?? "";
        const isModule = /^\s*(import|export)\b|\brequire\(|\bexports\b/m.test(text);
        if (JAVASCRIPT.test(file) && !isModule)
            return true;
        const word = (0,api_sources/* literal */.eu)(name);
        const assigned = `(global|globalThis|window|self)\\.${word} *=`;
        return this.sources.contain(`${assigned}|typeof ${word} *[=!]=|/\\* *globals? (.*[ ,])?${word}${api_sources/* WORD_END */.ZX}`);
    }
    async moduleMayExist(found, nodes) {
        const isOptional = nodes.some(({ type }) => type === "try_statement") && !found.name.startsWith(".");
        // A package that the base imports is real, however it comes to be installed.
        const owner = this.modules.absentPackageOf(found);
        const inUse = owner && this.all.before.some((old) => old.kind === "module" && `${old.name}/`.startsWith(`${owner}/`));
        return isOptional || inUse || (owner && (0,api_sources/* isExample */.tG)(found.file)) || this.modules.isBuilt(found);
    }
    async callMayFit({ file, owners, message }, nodes) {
        // In JavaScript every argument is optional, and any number may be read.
        if (JAVASCRIPT.test(file))
            return true;
        if (owners.length > 0) {
            const holder = nodes.slice(1).find(({ type }) => type !== "pair" && type !== "object");
            return holder?.type !== "arguments" || this.inheritsUnseen(owners);
        }
        const call = nodes.find(({ type }) => type === "new_expression" || type === "call_expression");
        // The `resolve` of a promise whose type comes from a package that is not installed.
        if (message.includes("'void'"))
            return true;
        const callee = call?.childForFieldName("constructor")?.text ?? call?.firstChild?.text;
        const enclosing = nodes.find(({ type }) => type.endsWith("class_declaration"))?.childForFieldName("name")?.text;
        const owner = callee === "super" ? enclosing : call?.type === "new_expression" ? callee : undefined;
        return owner !== undefined && message.startsWith("Expected 0 ") && this.inheritsUnseen([owner]);
    }
    async lineageOf(types) {
        const names = new Set(types.flatMap((type) => type.replace(/\{.*\}|".*"/g, "").match(/\b[A-Z][\w$]*/g) ?? []));
        return (await Promise.all([...names].map((name) => this.sources.lineage(name)))).flat();
    }
    /** Whether one of the types extends something from a module that the compiler could not find. */
    async inheritsUnseen(types) {
        for (const { bases, source } of await this.lineageOf(types)) {
            for (const missing of this.all.after.filter(({ file }) => file === source.path)) {
                const nodes = missing.kind === "module" ? await this.sources.nodesAround(missing) : [];
                const names = nodes.at(-2)?.text.match(/[\w$]+/g) ?? (missing.kind === "name" ? [missing.name] : []);
                if (bases.some((base) => names.includes(base)))
                    return true;
            }
        }
        return false;
    }
    async reexportsUnseen() {
        const targets = new Set(this.all.after.filter(({ kind }) => kind === "module").map(({ name }) => (0,api_sources/* literal */.eu)(name)));
        return targets.size > 0 && this.sources.contain(`export (type )?\\* from ["'](${[...targets].join("|")})["']`);
    }
}
/** A test may read a property in order to see that it is not there. */
function isAssertedAbsent({ kind, file }, [, access, list, call]) {
    if (kind !== "member" || !(0,code_paths/* isTestPath */.MQ)(file) || list?.type !== "arguments" || !access)
        return false;
    const assertion = call?.parent?.type === "member_expression" ? call.parent.parent : call;
    return /undefined/i.test(assertion?.text.replace(access.text, "") ?? "");
}

// EXTERNAL MODULE: ./build/gate/rules/api/typescript/compiler.js
var typescript_compiler = __webpack_require__(20416);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./build/gate/rules/api/typescript/dependencies.js



/** The packages in one `node_modules`, or in one scope of it. */
async function packagesIn(folder) {
    const names = (await (0,promises_.readdir)(folder).catch(() => [])).filter((name) => !name.startsWith("."));
    const packages = await Promise.all(names.map(async (name) => name.startsWith("@") ? (await packagesIn(external_node_path_.join(folder, name))).map((inner) => `${name}/${inner}`) : name));
    return packages.flat();
}
/**
 * Lends the snapshot the checkout's installed packages, as the sandbox does by mounting them. The workspace's own
 * packages are left out, since their links lead to the checkout's code.
 */
async function linkDependencies(snapshot, checkout, own) {
    const ownNames = new Set(own.map(({ name }) => name));
    const manifests = snapshot.files.filter((file) => external_node_path_.posix.basename(file) === "package.json");
    for (const folder of new Set([".", ...manifests.map(external_node_path_.posix.dirname)])) {
        const installed = external_node_path_.join(checkout.root, folder, "node_modules");
        if (!(0,external_node_fs_.existsSync)(installed))
            continue;
        const names = (await packagesIn(installed)).filter((name) => !ownNames.has(name));
        const linkOf = (name) => snapshot.pathOf(folder, "node_modules", name);
        for (const scope of new Set(names.map((name) => external_node_path_.dirname(linkOf(name)))))
            await (0,promises_.mkdir)(scope, { recursive: true });
        await Promise.all(names.map((name) => (0,promises_.symlink)(external_node_path_.join(installed, name), linkOf(name))));
    }
}
/** Leads imports of the workspace's own packages to their sources, since what is built from them is absent or stale. */
function workspaceAliases(own) {
    return own.flatMap(({ name, folder, main, exports }) => {
        if (!name)
            return [];
        const isMap = typeof exports === "object" && Object.keys(exports ?? {}).some((key) => key.startsWith("."));
        const entries = { ".": main, "./*": "*", ...(isMap ? exports : exports ? { ".": exports } : {}) };
        return Object.entries(entries).map(([subpath, targets]) => {
            const built = JSON.stringify(targets ?? "index").match(/(?<=")[^"]+(?="[,\]}]|"$)/g) ?? [];
            const stems = built.map((file) => external_node_path_.posix.normalize(file).replace(/(\.d)?\.[cm]?[jt]sx?$/, ""));
            const sources = stems.map((stem) => stem.replace(/^((dist|build|out|lib|types|esm?|cjs)\/)+/, ""));
            const guesses = [
                ...sources.map((stem) => `src/${stem}`),
                ...stems.filter((stem) => !/^(dist|build|out)\//.test(stem)),
            ];
            return [external_node_path_.posix.join(name, subpath), guesses.map((guess) => external_node_path_.posix.join(folder, guess))];
        });
    });
}

// EXTERNAL MODULE: external "node:module"
var external_node_module_ = __webpack_require__(98995);
;// CONCATENATED MODULE: ./build/gate/rules/api/typescript/modules.js






const { dirname, join } = external_node_path_.posix;
const MANIFESTS = ["package.json", "package-lock.json", "pnpm-lock.yaml", "yarn.lock", "deno.json", "deno.jsonc"];
const PACKAGE_NAME = /^(@[\w.-]+\/)?[a-z0-9][\w.-]*(?=\/|$)/i;
const ENDINGS = ["", ".ts", ".tsx", ".mts", ".cts", ".d.ts", ".js", ".jsx", ".mjs", ".cjs", ".json", ".vue", ".node"];
/** Tells the modules that the compiler could not find, but that exist, from invented ones. */
class ScriptModules {
    context;
    project;
    own;
    aliasesOf;
    declared;
    constructor(context, project, own, aliasesOf) {
        this.context = context;
        this.project = project;
        this.own = own;
        this.aliasesOf = aliasesOf;
    }
    withoutKnown(diagnostics) {
        return (0,diagnostic/* without */.FF)(diagnostics, async (found) => found.kind === "module" && this.isKnown(found));
    }
    /** The package that an import names, unless it is at hand for the compiler to look into. */
    absentPackageOf({ name, file }) {
        const owner = PACKAGE_NAME.exec(name)?.[0];
        if (!owner || this.placesOf(name, file, false).length > 0)
            return undefined;
        return (0,external_node_fs_.existsSync)(external_node_path_.join(this.context.checkout.root, "node_modules", owner)) ? undefined : owner;
    }
    async isBuilt({ name, file }) {
        const places = this.placesOf(name, file, true);
        // Frameworks serve these from a folder of their own.
        if (places.some((place) => (0,code_paths/* isGeneratedPath */.$n)(place) || /(^|\/)(\$types|\+types\/.*|.*\.gen)$/.test(place)))
            return true;
        const paths = places.flatMap((place) => [
            place,
            `${place.replace(/\.js$/, "")}.ts`,
            `${place}.js`,
            `${place}/index.js`,
        ]);
        return (0,api_sources/* isBuildProduct */.sA)(this.context.checkout, paths);
    }
    async isKnown(found) {
        const { name, file } = found;
        // The file is there but is no script that the compiler reads: a style sheet, a component, a link.
        if (this.placesOf(name, file, true).some((place) => this.exists(place)))
            return true;
        if (name.startsWith("."))
            return false;
        if (name.startsWith("node:"))
            return (0,external_node_module_.isBuiltin)(name) || /^node:(sqlite|sea|quic|test)\b/.test(name);
        const owner = PACKAGE_NAME.exec(name)?.[0];
        const isAliased = this.placesOf(name, file, false).length > 0;
        // What is not a package's name is the business of a bundler or runtime: `virtual:x`, `$app/x`, `#x`, a URL.
        if (!owner)
            return !isAliased;
        if ((0,external_node_module_.isBuiltin)(name) || this.own.some((member) => member.name === owner))
            return true;
        if (!isAliased && !this.absentPackageOf(found))
            return name === owner || /\.\w+(\?.*)?$/.test(name.replace(/\.js$/, ""));
        this.declared ??= this.readDeclared();
        const declared = await this.declared;
        if (declared.has(owner) || declared.has(`@types/${owner.replace(/^@(.*)\//, "$1__")}`))
            return true;
        // A bundler may resolve from a folder of sources.
        return name.includes("/") && variantsOf(name).some((tail) => this.project.endingWith(tail).length > 0);
    }
    /** Where in the repository an import may lead. The alias `*` matches packages too, so it proves nothing. */
    placesOf(name, importer, withCatchAll) {
        const specifier = name.replace(/\?.*/, "");
        if (specifier.startsWith("."))
            return [join(dirname(importer), specifier)];
        return [...this.aliasesOf(importer)].flatMap(([pattern, places]) => {
            const [prefix = "", suffix] = pattern.split("*");
            if (suffix === undefined)
                return pattern === specifier ? places : [];
            if (!specifier.startsWith(prefix) || !specifier.endsWith(suffix) || (pattern === "*" && !withCatchAll))
                return [];
            const middle = specifier.slice(prefix.length, specifier.length - suffix.length);
            return places.map((place) => place.replace("*", () => middle));
        });
    }
    exists(place) {
        return [...variantsOf(place), join(place, "package.json")].some((file) => this.project.has(file));
    }
    /** A lock file counts too, as what it lists is installed. */
    async readDeclared() {
        const texts = await this.project.read(MANIFESTS.flatMap((name) => this.project.endingWith(name)));
        const keys = /(?:["'\s]|node_modules\/)((?:@[\w.-]+\/)?[\w.-]+)(?=["']?\s*:|@)/g;
        return new Set(texts.flatMap((text) => [...text.matchAll(keys)].map(([, name = ""]) => name)));
    }
}
function variantsOf(place) {
    const stems = [place.replace(/\/$/, ""), place.replace(/\.[cm]?jsx?$/, ""), join(place, "index")];
    return stems.flatMap((stem) => ENDINGS.map((ending) => stem + ending));
}

;// CONCATENATED MODULE: ./build/gate/rules/api/typescript/report.js
/** The codes of each kind, and where their messages have the missing name and what lacks it. */
const READERS = [
    {
        kind: "member",
        codes: [2339, 2551, 2576],
        pattern: /^Property '(?<name>.+?)' does not exist on type '(?<owner>.+?)'\.( Did|$)/,
    },
    {
        kind: "export",
        codes: [2305, 2614, 2694, 2724],
        pattern: /'(?<owner>.+?)' has no exported member (named )?'(?<name>.+?)'/,
    },
    { kind: "export", codes: [2459, 2460], pattern: /^Module '(?<owner>.+?)' declares '(?<name>.+?)'/ },
    { kind: "export", codes: [1192, 2613], pattern: /^Module '(?<owner>.+?)' has no (?<name>default)/ },
    { kind: "name", codes: [2304, 2552, 2662, 2663, 18004], pattern: /'(?<name>.+?)'/ },
    { kind: "module", codes: [2307, 2732, 2882], pattern: /'(?<name>.+?)'/ },
    { kind: "arguments", codes: [2554, 2555, 2575], pattern: /^/ },
    // These are about an object's properties, and count where that object is written as an argument.
    {
        kind: "arguments",
        codes: [2353, 2561],
        pattern: /'(?<name>.+?)' does not exist in type '(?<owner>.+?)'\.( Did|$)/,
    },
    {
        kind: "arguments",
        codes: [2741],
        pattern: /^Property '(?<name>.+?)' is missing .* required in type '(?<owner>.+)'/,
    },
    { kind: "arguments", codes: [2739, 2740], pattern: /following properties from type '(?<owner>.+)': (?<name>[^,]+)/ },
];
/** Reads what `tsc --pretty false` prints. */
function readErrors(report) {
    return [...report.matchAll(/^(\S.*?)\((\d+),(\d+)\): error TS(\d+): (.*)((?:\n .*)*)/gm)].map(([, file = "", line, column, code, message = "", details = ""]) => ({
        file,
        line: Number(line),
        column: Number(column),
        code: Number(code),
        message,
        details,
    }));
}
/** Undefined for a general type error. */
function diagnosticOf({ code, details, ...error }) {
    const reader = READERS.find(({ codes }) => codes.includes(code));
    const match = reader?.pattern.exec(error.message);
    if (!reader || !match)
        return undefined;
    const { name = "", owner } = match.groups ?? {};
    // Of a union the compiler names the first member that lacks it, so any before that one have it.
    const member = reader.kind === "member" ? /on type '(.+)'\.$/m.exec(details)?.[1] : undefined;
    if (member && owner?.includes(" | ") && !owner.startsWith(member))
        return undefined;
    return { ...error, kind: reader.kind, name, owners: [owner, member].filter((type) => type !== undefined) };
}

// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(99547);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
;// CONCATENATED MODULE: ./build/gate/rules/api/typescript/settings.js




const { dirname: settings_dirname, join: settings_join } = external_node_path_.posix;
const CONFIG_FILE = /(^|\/)[jt]sconfig(\.[^/]+)?\.json$/;
function lenient(schema) {
    return schema.optional().catch(undefined);
}
const names = schemas/* array */.YOg(schemas/* string */.YjP());
/** The options that describe the code. None that choose files or turn checks off is read. */
const optionsSchema = schemas/* object */.Ikc({
    baseUrl: lenient(schemas/* string */.YjP()),
    paths: lenient(schemas/* record */.g1P(schemas/* string */.YjP(), names)),
    lib: lenient(names),
    types: lenient(names),
    customConditions: lenient(names),
    moduleSuffixes: lenient(names),
    strict: lenient(schemas/* boolean */.zMY()),
    noImplicitThis: lenient(schemas/* boolean */.zMY()),
    experimentalDecorators: lenient(schemas/* boolean */.zMY()),
});
const configSchema = schemas/* object */.Ikc({ extends: lenient(schemas/* union */.KCZ([schemas/* string */.YjP(), names])), compilerOptions: lenient(optionsSchema) })
    .catch({});
/**
 * The settings of the project in `folder`. They are the base's: a change can only add places to look for a name, as
 * it can add a dependency.
 */
async function readSettings(folder, base, changed, checkout) {
    const optionsIn = (project) => {
        const files = project.files.filter((file) => CONFIG_FILE.test(file) && settings_dirname(file) === folder);
        return Promise.all(files.map((file) => readOptions(file, project, checkout, [])));
    };
    const [before, after] = await Promise.all([optionsIn(base), optionsIn(changed)]);
    const all = [...after, ...before];
    const ruling = before.length > 0 ? before : after;
    const union = (pick) => [
        ...new Set(all.flatMap((options) => pick(options) ?? [])),
    ];
    const aliases = new Map();
    for (const { baseUrl, paths, pathsFolder = folder } of all) {
        const entries = [...Object.entries(paths ?? {}), ...(baseUrl ? [["*", ["*"]]] : [])];
        for (const [pattern, targets] of entries) {
            const places = targets.map((target) => settings_join(baseUrl ?? pathsFolder, target));
            aliases.set(pattern, [...new Set([...(aliases.get(pattern) ?? []), ...places])]);
        }
    }
    const hosts = all.length === 0 ? ["dom"] : union(({ lib }) => lib?.map((name) => name.toLowerCase()) ?? ["dom"]);
    return {
        aliases,
        types: union(({ types }) => types).filter((name) => name !== "*"),
        compilerOptions: {
            lib: ["esnext", ...["dom", "webworker"].filter((host) => hosts.includes(host))],
            customConditions: union(({ customConditions }) => customConditions),
            moduleSuffixes: [...new Set([...union(({ moduleSuffixes }) => moduleSuffixes), ""])],
            noImplicitThis: ruling.some((options) => options.noImplicitThis ?? options.strict),
            experimentalDecorators: all.some((options) => options.experimentalDecorators),
        },
    };
}
async function readOptions(file, project, checkout, chain) {
    if (chain.includes(file))
        return {};
    const [text = ""] = file.startsWith("node_modules/")
        ? [await (0,promises_.readFile)(external_node_path_.join(checkout.root, file), "utf8").catch(() => "")]
        : await project.read([file]);
    const config = configSchema.parse((0,main.parse)(text));
    const folder = settings_dirname(file);
    const options = {};
    for (const parent of [config.extends ?? []].flat()) {
        const target = settings_join(parent.startsWith(".") ? folder : "node_modules", parent);
        for (const candidate of target.endsWith(".json") ? [target] : [`${target}.json`, `${target}/tsconfig.json`]) {
            Object.assign(options, await readOptions(candidate, project, checkout, [...chain, file]));
        }
    }
    const own = config.compilerOptions ?? {};
    Object.assign(options, own);
    if (own.baseUrl !== undefined)
        options.baseUrl = settings_join(folder, own.baseUrl);
    if (own.paths)
        options.pathsFolder = folder;
    return options;
}

;// CONCATENATED MODULE: ./build/gate/rules/api/typescript/checker.js















const { basename, dirname: checker_dirname } = external_node_path_.posix;
const SCRIPT = /\.([cm]?[jt]s|[jt]sx)$/;
const DECLARATIONS = /\.d\.[cm]?ts$/;
/** tsc takes a backslash for a slash, and its report cannot be read where a name starts with a space or breaks the line. */
const UNUSABLE_NAME = /^\s|[\\\r\n]/;
const PATHSPECS = ["*.ts", "*.tsx", "*.mts", "*.cts", "*.js", "*.jsx", "*.mjs", "*.cjs"];
/** A file with a known error. After one syntax error anywhere, tsc checks nothing; this one's silence tells. */
const PROBE = "aidev-probe.ts";
/** Resolves every style of import, and infers as much as it can. */
const FIXED_OPTIONS = {
    noEmit: true,
    strict: true,
    target: "esnext",
    module: "preserve",
    moduleResolution: "bundler",
    jsx: "preserve",
    allowJs: true,
    checkJs: true,
    allowImportingTsExtensions: true,
    allowUmdGlobalAccess: true,
    skipLibCheck: true,
    noErrorTruncation: true,
    useUnknownInCatchVariables: false,
    types: [],
};
async function openScriptChecker(context, project) {
    const { change, checkout } = context;
    const [compiler, base, { root, members }] = await Promise.all([
        (0,typescript_compiler/* findCompiler */.r)(checkout, project),
        toolchain_project.Project.open(change.store, change.baseTree),
        (0,toolchain_packages/* readPackages */.qm)(project),
    ]);
    (0,diagnostic/* skipNames */.ww)(change, (file) => SCRIPT.test(file) && UNUSABLE_NAME.test(file));
    const own = [root, ...members];
    const configs = ["tsconfig.json", "jsconfig.json"].flatMap((name) => [base, project].flatMap((side) => side.endingWith(name)));
    const folders = new Set(configs.map(checker_dirname));
    const unitOf = (file) => {
        const folder = checker_dirname(file);
        return folder === "." || folders.has(folder) ? folder : unitOf(folder);
    };
    const affected = await affectedFiles(context, project, own, folders.size > 0);
    const units = await Promise.all([...new Set(affected.map(unitOf))].map(async (folder) => ({
        ...(await readSettings(folder, base, project, checkout)),
        folder,
        holds: (file) => unitOf(file) === folder,
    })));
    const aliasesOf = (file) => units.find((unit) => unit.holds(file))?.aliases ?? new Map();
    const modules = new ScriptModules(context, project, own, aliasesOf);
    const sources = new api_sources/* Sources */.jp(change, project, PATHSPECS);
    return {
        diagnose: (tree) => api_snapshot/* Snapshot */.F.use(context, tree, selectSources, async (snapshot) => {
            if (!snapshot.sandbox)
                await linkDependencies(snapshot, checkout, own);
            const found = [];
            for (const unit of units) {
                const options = compilerOptions(snapshot, unit, members);
                found.push(await check(snapshot, compiler, unit, options, await probe(unit, compiler, checkout.root)));
            }
            return found.flat();
        }),
        withoutKnownModules: (diagnostics) => modules.withoutKnown(diagnostics),
        withoutBlindSpots(diagnostics, all) {
            const blindSpots = new ScriptBlindSpots(sources, modules, all);
            return (0,diagnostic/* without */.FF)(diagnostics, (found) => blindSpots.include(found));
        },
    };
}
function selectSources(files) {
    return files.filter((file) => (SCRIPT.test(file) || file.endsWith(".json")) && !/(^|\/)node_modules\//.test(file) && !UNUSABLE_NAME.test(file));
}
/** The changed scripts, and those that may import one: their projects are the ones worth checking. */
async function affectedFiles({ change }, project, own, isSplit) {
    const changed = change.files.flatMap(difference/* pathsOf */.wG).filter((file) => SCRIPT.test(file));
    const existing = change.files.flatMap(({ before }) => (before && SCRIPT.test(before.path) ? [before.path] : []));
    if (!isSplit || existing.length === 0)
        return changed;
    const stems = existing.map((file) => basename(file.replace(SCRIPT, "").replace(/\/index$/, "")));
    const packages = own.filter(({ folder }) => existing.some((file) => file.startsWith(`${folder}/`)));
    const names = new Set([...stems, ...packages.flatMap(({ name }) => name ?? [])]);
    const imports = `(from |import\\(?|require\\() *["']([^"']*/)?(${[...names].map(api_sources/* literal */.eu).join("|")})[./"']`;
    return [...changed, ...(await project.grep(imports, PATHSPECS)).map(({ file }) => file)];
}
function compilerOptions(snapshot, unit, members) {
    const aliases = [...workspaceAliases(members), ...unit.aliases];
    const paths = aliases
        .filter(([pattern, places]) => places.length > 0 && [pattern, ...places].every((text) => !/\*.*\*/.test(text)))
        .map(([pattern, places]) => [pattern, places.map((place) => external_node_path_.join(snapshot.root, place))]);
    return { ...FIXED_OPTIONS, ...unit.compilerOptions, paths: Object.fromEntries(paths) };
}
/** Global types are named here because one that is missing from the config's `types` would stop the compiler. */
async function probe({ folder, types }, { fallbackModules }, checkoutRoot) {
    const roots = [folder, "."].map((owner) => external_node_path_.join(checkoutRoot, owner, "node_modules", "@types"));
    const installed = (await Promise.all(roots.map(packagesIn))).flat();
    const names = new Set(types.length > 0 ? [...types, "node"] : installed);
    const references = [...names].map((name) => `types=${JSON.stringify(name)}`);
    if (fallbackModules && !installed.includes("node")) {
        references.push(`path=${JSON.stringify(external_node_path_.join(fallbackModules, "@types", "node", "index.d.ts"))}`);
    }
    return `${references.map((reference) => `/// <reference ${reference} />\n`).join("")}export default aidevProbe;\n`;
}
async function check(snapshot, compiler, unit, options, probeText) {
    const roots = snapshot.files.filter((file) => SCRIPT.test(file) && !(0,code_paths/* isGeneratedPath */.$n)(file) && (unit.holds(file) || DECLARATIONS.test(file)));
    if (!roots.some(unit.holds))
        return [];
    const probeFile = external_node_path_.posix.join(unit.folder, PROBE);
    await snapshot.write(probeFile, probeText);
    const { program, script, fallbackModules } = compiler;
    const args = [...(script ? [script] : []), "--project", ".", "--pretty", "false"];
    const reads = [fallbackModules, script && external_node_path_.dirname(script)].filter((folder) => folder !== undefined);
    const unparsed = new Set();
    for (;;) {
        const files = [probeFile, ...roots.filter((file) => !unparsed.has(file))];
        await snapshot.write("tsconfig.json", JSON.stringify({ compilerOptions: options, files }));
        const report = await snapshot.run(program, args, reads);
        const errors = readErrors(report.replaceAll(`${snapshot.root}/`, ""));
        if (errors.some(({ file, code }) => file === probeFile && code === 2304)) {
            return errors
                .filter(({ file }) => file !== probeFile && unit.holds(file))
                .flatMap((error) => diagnosticOf(error) ?? []);
        }
        // Files that do not parse are the syntax rule's business, or are in a dialect such as Flow.
        const named = new Set(errors.map(({ file }) => file));
        const broken = snapshot.files.filter((file) => named.has(file) && !unparsed.has(file));
        if (broken.length === 0)
            throw (0,api_snapshot/* checkerFailure */.I)(`tsc stopped before it checked the code (${report.split("\n", 1)[0]}); mend that`, report);
        for (const file of broken)
            unparsed.add(file);
        await Promise.all(broken.map((file) => (0,promises_.rm)(snapshot.pathOf(file))));
    }
}


/***/ }),

/***/ 20416:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ findCompiler)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58382);



const VERSION = "7.1.2";
const PLATFORM = `${process.platform}-${process.arch}`;
const NATIVE_PACKAGE = `@typescript/typescript-${PLATFORM}`;
/** On any other platform npm holds the download to the registry's own hash. */
const INTEGRITY = {
    "linux-x64": "sha512-LSv/JtN5OWFCbptROBUlqgGaYF1f7oF8jDCvrZiGIUQJZZEfCWI6QPVzV3L/o8at0PavPSzrjVhfUPdpJvg0cg==",
    "linux-arm64": "sha512-zq0kYEeJC23DfgGqh8muxOJEAhNxbWpsHpjz1iSex7sO7mX5tGZsLPmIGQO7IkJPQYNLxSQRX4FHpvH094uT1w==",
    "darwin-x64": "sha512-M6lYqP/RRk/R7qhC1/1w529Ta9j+xPmPC07VVqJffPRDcSeV6gapFu3z6kpjv8pt5D3ukjjonG7OZ+6laa4A9Q==",
    "darwin-arm64": "sha512-ROVgh8dtipoZEPF/9iT0KXjmSYYqEvJkE0lZ04hCOXuJM7aaZk/cqorkjTTxTg5flNNmgTkinIMKLso7xsqQAA==",
};
const PACKAGES = Object.entries({
    [NATIVE_PACKAGE]: { version: VERSION, integrity: INTEGRITY[PLATFORM] },
    "@types/node": {
        version: "24.19.5",
        integrity: "sha512-ec/rFZqAUZi/EC7ULlCz+5PA1LhVyJRuKosNWxIwxqmTBl2s3HrNfHePxJboPKzzjPl4POoSp1b0bSyrjz2sRQ==",
    },
    "undici-types": {
        version: "7.24.6",
        integrity: "sha512-WRNW+sJgj5OBN4/0JpHFqtqzhpbnV0GuB+OozA9gCL7a993SmU+1JBZCzLNxYsbMfIeDL+lTsphD5jN5N+n0zg==",
    },
});
const MANIFEST = { dependencies: Object.fromEntries(PACKAGES.map(([name, { version }]) => [name, version])) };
const LOCKED = Object.fromEntries(PACKAGES.map(([name, entry]) => [`node_modules/${name}`, entry]));
const INSTALL = ["ci", "--ignore-scripts", "--no-audit", "--no-fund", "--prefix=."];
const TYPESCRIPT = {
    name: `typescript-${VERSION}`,
    program: `node_modules/${NATIVE_PACKAGE}/lib/tsc`,
    manifests: {
        "package.json": JSON.stringify(MANIFEST),
        "package-lock.json": JSON.stringify({ lockfileVersion: 3, packages: { "": MANIFEST, ...LOCKED } }),
    },
    installers: [
        ["npm", ...INSTALL],
        [node_path__WEBPACK_IMPORTED_MODULE_1__.join(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(process.execPath), "npm"), ...INSTALL],
    ],
    client: "npm",
};
/** `module: preserve`, which resolves every style of import, came with 5.4. */
const USABLE_VERSION = /"version":\s*"(5\.[4-9]|6)\./;
/** The repository's own TypeScript if it is 5.4 or later, else the pinned one. */
async function findCompiler(checkout, project) {
    const installed = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(checkout.root, "node_modules", "typescript")).catch(() => undefined);
    if (installed) {
        const manifest = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(installed, "package.json"), "utf8").catch(() => "");
        const native = node_path__WEBPACK_IMPORTED_MODULE_1__.join(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(installed), NATIVE_PACKAGE, "lib", "tsc");
        const program = manifest.includes(NATIVE_PACKAGE) && (await (0,_tools_js__WEBPACK_IMPORTED_MODULE_2__/* .installedProgram */ .z)(native, checkout, project));
        if (program)
            return { program };
        const isInTree = project.hasFolder(node_path__WEBPACK_IMPORTED_MODULE_1__.relative(checkout.root, installed));
        if (USABLE_VERSION.test(manifest) && !isInTree) {
            return { program: process.execPath, script: node_path__WEBPACK_IMPORTED_MODULE_1__.join(installed, "lib", "tsc.js") };
        }
    }
    const dir = await (0,_tools_js__WEBPACK_IMPORTED_MODULE_2__/* .pinnedToolDir */ .A)(TYPESCRIPT);
    return { program: node_path__WEBPACK_IMPORTED_MODULE_1__.join(dir, TYPESCRIPT.program), fallbackModules: node_path__WEBPACK_IMPORTED_MODULE_1__.join(dir, "node_modules") };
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
