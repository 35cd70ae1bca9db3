export const id = 4214;
export const ids = [4214,8353];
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

/***/ 98353:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Installed: () => (/* binding */ Installed),
/* harmony export */   Project: () => (/* binding */ Project)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);



/** The files of one tree, as toolchains need to see them. */
class Project {
    store;
    tree;
    files;
    known;
    byName;
    constructor(store, tree, files) {
        this.store = store;
        this.tree = tree;
        this.files = files;
        this.known = new Set(files);
    }
    static async open(store, tree) {
        const files = (await store.list(tree)).map((entry) => entry.path);
        return new Project(store, tree, files);
    }
    has(file) {
        return this.known.has(file);
    }
    hasFolder(folder) {
        return this.files.some((file) => file.startsWith(`${folder}/`));
    }
    /** The files whose path is `tail` or ends with it as whole segments. */
    endingWith(tail) {
        if (!this.byName) {
            this.byName = new Map();
            for (const file of this.files) {
                const name = node_path__WEBPACK_IMPORTED_MODULE_2__.posix.basename(file);
                if (!this.byName.get(name)?.push(file))
                    this.byName.set(name, [file]);
            }
        }
        return (this.byName.get(node_path__WEBPACK_IMPORTED_MODULE_2__.posix.basename(tail)) ?? []).filter((file) => `/${file}`.endsWith(`/${tail}`));
    }
    /** The text of each file, empty for one that is absent. */
    async read(files) {
        const present = files.filter((file) => this.has(file) && !file.includes("\n"));
        const contents = await this.store.readMany(present.map((file) => `${this.tree}:${file}`));
        const texts = new Map(present.map((file, index) => [file, new TextDecoder().decode(contents[index])]));
        return files.map((file) => texts.get(file) ?? "");
    }
    /** Every match of a POSIX extended pattern in the files that the pathspecs name. */
    async grep(pattern, pathspecs) {
        const { stdout } = await this.store.git.attempt(["grep", "-IzoE", "-e", pattern, this.tree, "--", ...pathspecs]);
        return stdout
            .toString()
            .split("\n")
            .flatMap((row) => {
            const [file, match] = row.slice(this.tree.length + 1).split("\0");
            return file && match ? [{ file, match }] : [];
        });
    }
}
/** What is installed in the checkout or on the machine. */
class Installed {
    root;
    constructor(root) {
        this.root = root;
    }
    has(file) {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(this.root, file));
    }
    inHome(file) {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join((0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), file));
    }
    onPath(program) {
        return (process.env.PATH ?? "").split(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter).some((folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(folder, program)));
    }
}


/***/ }),

/***/ 44086:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ STACKS),
  M: () => (/* binding */ selectTests)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/code/toolchain/words.js
var words = __webpack_require__(5333);
;// CONCATENATED MODULE: ./build/code/toolchain/compiled.js


function unique(words) {
    return [...new Set(words)];
}
const go = {
    manifests: ["go.mod", "go.work"],
    sources: /\.go$/,
    command: /\b(go test|gotestsum)\b/,
    async detect(project) {
        const modules = project.has("go.mod")
            ? []
            : project.endingWith("go.mod").filter((file) => !/testdata\//.test(file));
        const packages = modules.map((file) => (0,words/* shellQuote */.ZL)(`./${external_node_path_.posix.dirname(file)}/...`)).join(" ") || "./...";
        return { lint: `go vet ${packages}`, test: `go test ${packages}`, "test-files": "go test {files}" };
    },
    async select(files) {
        const tests = files.filter((file) => file.endsWith("_test.go") && !/(^|\/)(testdata\/|[_.])/.test(file));
        const folders = unique(tests.map((file) => external_node_path_.posix.dirname(file)));
        return folders.map((folder) => (0,words/* shellQuote */.ZL)(folder === "." ? "." : `./${folder}`)).join(" ");
    },
};
/** The package that holds a file, and the file's integration test if it is the root of one. */
async function cargoTarget(file, project) {
    const manifest = project
        .endingWith("Cargo.toml")
        .filter((candidate) => file.startsWith(candidate.slice(0, -"Cargo.toml".length)))
        .sort((a, b) => b.length - a.length)[0];
    if (!manifest)
        return undefined;
    const [text = ""] = await project.read([manifest]);
    const name = /^name\s*=\s*["'](\w[\w-]*)/m.exec(text.split(/^\[package\]/m)[1] ?? "")?.[1];
    const inPackage = file.slice(manifest.length - "Cargo.toml".length);
    const declaresTargets = /^(\[\[test\]\]|autotests\b)/m.test(text);
    const test = declaresTargets ? undefined : /^tests\/(\w[\w-]*)(\/main)?\.rs$/.exec(inPackage)?.[1];
    return name ? { name, test } : undefined;
}
const cargo = {
    manifests: ["Cargo.toml"],
    sources: /\.rs$/,
    command: /\bcargo (\+\S+ )?(test|nextest)\b/,
    async detect() {
        const test = "cargo test --offline --no-fail-fast";
        return { test: `${test} --workspace`, "test-files": `${test} {files}` };
    },
    async select(files, _template, project) {
        const sources = files.filter((file) => file.endsWith(".rs") && !/(^|\/)tests\/(fixtures|ui|data)\//.test(file));
        const targets = (await Promise.all(sources.map((file) => cargoTarget(file, project)))).flatMap((each) => each ?? []);
        // Unit tests, doc tests and shared modules have no target of their own, so their whole package runs.
        const tests = targets.every(({ test }) => test) ? targets.map(({ test }) => `--test ${test}`) : [];
        return unique([...targets.map(({ name }) => `-p ${name}`), ...tests]).join(" ");
    },
};
const JVM_SOURCES = /\.(java|kt|groovy|scala)$/;
const JVM_TEST = /(?:^|\/)src\/test\/\w+\/((?:\w+\/)*(?:Test\w*|\w+(?:Tests?|TestCase|Spec)))\.(?:java|kt|groovy|scala)$/;
function testClasses(files) {
    return unique(files.flatMap((file) => JVM_TEST.exec(file)?.[1]?.replaceAll("/", ".") ?? []));
}
/** A wrapper that has yet to download its Maven cannot start offline. */
async function mavenProgram(project, installed) {
    if (!project.has("mvnw"))
        return "mvn";
    const [settings = ""] = await project.read([".mvn/wrapper/maven-wrapper.properties"]);
    const release = /^distributionUrl\b.*\/(apache-maven-.*)-bin\./m.exec(settings)?.[1];
    const isMissing = release && ![release, `${release}-bin`].some((it) => installed.inHome(`.m2/wrapper/dists/${it}`));
    return isMissing && installed.onPath("mvn") ? "mvn" : "./mvnw";
}
const maven = {
    manifests: ["pom.xml"],
    sources: JVM_SOURCES,
    command: /\bmvn[wd]?\b/,
    async detect(project, installed) {
        const test = `${await mavenProgram(project, installed)} --offline --batch-mode --fail-at-end test`;
        // The two properties are one setting, before and after Surefire 3: other modules have none of these classes.
        const lenient = "-Dsurefire.failIfNoSpecifiedTests=false -DfailIfNoTests=false";
        return { test, "test-files": `${test} ${lenient} -Dtest={files}` };
    },
    async select(files) {
        return testClasses(files).join(",");
    },
};
const gradle = {
    manifests: ["build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts"],
    sources: JVM_SOURCES,
    command: /\bgradlew?\b/,
    async detect(project) {
        const test = `${project.has("gradlew") ? "./gradlew" : "gradle"} --offline --no-daemon --continue cleanTest test`;
        // A filter fails every subproject in which it matches nothing.
        const modules = unique(project.files.flatMap((file) => /^(.*)src\/test\//.exec(file)?.[1] ?? []));
        return { test, "test-files": modules.length > 1 ? undefined : `${test} --tests {files}` };
    },
    async select(files, template) {
        const classes = testClasses(files).join(" --tests ");
        return classes && !/--tests[ =]\{files\}/.test(template) ? `--tests ${classes}` : classes;
    },
};

// EXTERNAL MODULE: ./build/code/paths.js
var paths = __webpack_require__(92712);
;// CONCATENATED MODULE: ./build/code/toolchain/scripts.js

const CALL = /^(?:npm|pnpm|yarn)(?: (?:run|run-script|-s|--silent))* ([\w:.-]+)(?: (?:-s|--silent))?(?: --)?(?: (.*))?$/;
const OTHER_PACKAGES = /(^| )(--workspaces?|-ws?|-r|--recursive|--filter|--prefix)\b/;
const SEQUENCERS = /^(run-s|run-p|npm-run-all2?)$/;
const ASSIGNMENT = /^\w+=/;
const LAUNCHERS = /^(cross-env|env|npx|(pnpm|yarn|npm) exec|pnpm|yarn)( (--no-install|--no|--))* /;
const COVERAGE_WRAPPERS = /^(nyc|c8)$/;
const NEEDS_NETWORK = /\b((npm|pnpm|yarn)(@\S+)? (audit|install|ci|outdated)|aud|codecov|coveralls|snyk|curl|wget)\b/;
const LINTS = /\b(eslint|tslint|oxlint|jshint|jscs|standard|semistandard|xo|biome|prettier|stylelint|markdownlint[\w-]*|eclint|evalmd|publint|attw|knip|lint)\b/;
/** Flags that rewrite files or never return, with what a check uses in their place. */
const UNSAFE_FLAGS = [
    { tool: /\bprettier\b/, flag: /^(--write|-w)$/, instead: "--check" },
    { tool: /\bvitest\b/, flag: /^(watch|dev)$/, instead: "run" },
    { tool: /\b(vitest|jest)\b/, flag: /^(-u|--update|--updateSnapshot|--ui)$/ },
    { tool: /\b(vitest|mocha|ava|tap|tsc)\b/, flag: /^-w$/ },
    { tool: /./, flag: /^--(fix(-dry-run)?|write|apply(-unsafe)?|unsafe|watch(All)?)(=true)?$/ },
];
function split(script) {
    const steps = [[]];
    for (const word of (0,words/* wordsOf */.Z9)(script)) {
        if (word === "&&")
            steps.push([]);
        else
            steps.at(-1)?.push(word);
    }
    return steps.filter((step) => step.length > 0);
}
/** The scripts that a step calls, with the arguments that it passes on. */
function callsOf(step, scripts) {
    if (SEQUENCERS.test(step[0] ?? "")) {
        const matches = (name, word) => word.endsWith("*") ? name.startsWith(word.replace(/\*+$/, "")) : name === word;
        return step
            .slice(1)
            .flatMap((word) => Object.keys(scripts).filter((name) => matches(name, (0,words/* unquote */._n)(word))))
            .map((name) => ({ name, rest: [] }));
    }
    const [, name = "", rest = ""] = CALL.exec(step.join(" ")) ?? [];
    return Object.hasOwn(scripts, name) && !OTHER_PACKAGES.test(rest) ? [{ name, rest: (0,words/* wordsOf */.Z9)(rest) }] : [];
}
/** What a script comes to once its calls of other scripts are followed. */
function expand(name, scripts) {
    const seen = new Set();
    const expansion = { steps: [], before: [], after: [] };
    const visit = (script, into, passed, environment) => {
        if (seen.has(script) || !Object.hasOwn(scripts, script))
            return;
        seen.add(script);
        visit(`pre${script}`, into === expansion.steps ? expansion.before : into, [], environment);
        const steps = split(scripts[script] ?? "");
        for (const [index, written] of steps.entries()) {
            const step = [...environment, ...written, ...(index === steps.length - 1 ? passed : [])];
            const { assignments, words } = parseStep(step, false);
            const calls = callsOf(words, scripts);
            if (calls.length === 0)
                into.push(step);
            for (const call of calls)
                visit(call.name, into, call.rest, assignments);
        }
        visit(`post${script}`, into === expansion.steps ? expansion.after : into, [], environment);
    };
    visit(name, expansion.steps, [], []);
    return expansion;
}
/** Separates a step's variables from its program, and with `unwrap` drops launchers such as npx. */
function parseStep(step, unwrap) {
    const rest = step.filter((word) => word !== "cross-env");
    const start = rest.findIndex((word) => !ASSIGNMENT.test(word));
    const command = start < 0 ? "" : rest.slice(start).join(" ");
    return {
        assignments: rest.slice(0, start < 0 ? undefined : start),
        words: (0,words/* wordsOf */.Z9)(unwrap && !/^\w+ (run|-)/.test(command) ? command.replace(LAUNCHERS, "") : command),
    };
}
/** The step's words from the runner on, where it is the program or is wrapped by a coverage tool. */
function fromProgram(words, program) {
    const start = words.findIndex((word) => program.test(word));
    return start === 0 || (start > 0 && COVERAGE_WRAPPERS.test(words[0] ?? "")) ? words.slice(start) : undefined;
}
/** The step without what would rewrite files or wait for changes. */
function tame(step) {
    const unsafe = UNSAFE_FLAGS.filter(({ tool }) => tool.test(step.join(" ")));
    return step.flatMap((word) => {
        const found = unsafe.find(({ flag }) => flag.test(word));
        return found ? (found.instead ?? []) : word;
    });
}

// EXTERNAL MODULE: ./build/code/toolchain/test-files.js
var test_files = __webpack_require__(99668);
;// CONCATENATED MODULE: ./build/code/toolchain/node-runners.js



const RUNNERS = [
    { program: /^(node|tsx)$/, needs: "--test" },
    { program: /(^|\/)vitest$/ },
    { program: /(^|\/)jest(\.js)?$/, flags: () => ["--coverage=false", "--runTestsByPath"] },
    { program: /(^|\/)_?mocha$/ },
    // A few files never reach the coverage that tap demands by default.
    {
        program: /^tap$/,
        flags: (major) => (major >= 18 ? ["--disable-coverage", "--allow-empty-coverage"] : ["--no-coverage"]),
    },
    { program: /^tape$/ },
    { program: /^ava$/ },
];
const RUNNER_PACKAGES = ["vitest", "jest", "mocha", "tap", "ava"];
const TAKES_PATH = /^(-[rc]|--(require|import|config|file|root|rootDir|dir|project|ignore|exclude|env-file|(experimental-)?loader))$/;
const COVERAGE_FLAG = /^--(coverage|check-coverage|100$|experimental-test-coverage|test-coverage-)/;
/** True for a word that tells the runner which tests to run. */
function choosesTests(word, previous, project) {
    if (word.startsWith("-") || TAKES_PATH.test(previous))
        return false;
    const target = (0,words/* unquote */._n)(word).replace(/^\.\/|\/$/g, "");
    if (project.has(target))
        return !(0,test_files/* isTestSupport */.O)(target) && !/jest/.test(target);
    return /[*{]/.test(target) || target === "." || project.hasFolder(target);
}
/**
 * The step with `{files}` in place of its own choice of tests, if it runs a known runner. Undefined too where it
 * runs files that the tree lacks, such as compiled tests, or is more than a plain command.
 */
function forFiles(step, project, majorOf) {
    const { assignments, words } = parseStep(tame(step), true);
    const pipe = words.indexOf("|");
    const plain = pipe < 0 ? words : words.slice(0, pipe);
    if (plain.some((word) => /^[^'"]*[;|<>`$]/.test(word) || /^["']?(\.\/)?(dist|build|out)\//.test(word)))
        return undefined;
    for (const { program, needs, flags } of RUNNERS) {
        const [name, ...rest] = fromProgram(plain, program) ?? [];
        if (!name || (needs && !rest.includes(needs)))
            continue;
        const kept = rest.filter((word, index) => !COVERAGE_FLAG.test(word) && !choosesTests(word, rest[index - 1] ?? "", project));
        const verb = name.endsWith("vitest") && !kept.includes("run") ? ["run"] : [];
        return [...assignments, name, ...verb, ...kept, ...(flags?.(majorOf(name)) ?? []), "{files}"];
    }
    return undefined;
}

// EXTERNAL MODULE: ./build/code/toolchain/packages.js
var toolchain_packages = __webpack_require__(10255);
;// CONCATENATED MODULE: ./build/code/toolchain/node.js






const SOURCES = /\.[cm]?[jt]sx?$/;
const PLACEHOLDER = /^\s*(echo\b[^&;|]*((&&|;)\s*exit \d)?|exit \d|true)?\s*$/;
const SYSTEM_PROGRAMS = /^(node|npm|npx|pnpm|yarn|bun|deno|make|sh|bash|cd|rm|cp|mv|mkdir|echo|git|export|test)$|[^\w-]/;
const BUILDS = /^(tsc|tsup|babel|rollup|esbuild|unbuild|swc)\b(?!.*--noEmit)/;
const LINT_SCRIPTS = ["lint:check", "lint:ci", "lint"];
const TYPE_SCRIPTS = ["typecheck", "type-check", "check-types", "check:types", "test:types", "lint:types"];
function managerOf(root, project) {
    const locked = project.has("pnpm-lock.yaml") ? "pnpm" : project.has("yarn.lock") ? "yarn" : "npm";
    return /^(npm|pnpm|yarn)@/.exec(root.packageManager)?.[1] ?? locked;
}
function node_text(step) {
    return step.join(" ");
}
/** Steps as a command that finds the package's tools without a package script around it. */
function direct(steps, { isModernYarn }) {
    const commands = steps.map((step) => {
        const { assignments, words } = parseStep(tame(step), true);
        const [program = "", ...rest] = words;
        if (SYSTEM_PROGRAMS.test(program) || !program)
            return node_text([...assignments, ...words]);
        if (isModernYarn)
            return node_text([...assignments, "yarn", ...words]);
        // These start further tools by name.
        const startsTools = /^(nyc|c8|dotenv|concurrently)$/.test(program) || rest.includes("|");
        return startsTools
            ? `(PATH="$PWD/node_modules/.bin:$PATH"; ${node_text([...assignments, ...words])})`
            : node_text([...assignments, `node_modules/.bin/${program}`, ...rest]);
    });
    return commands.join(" && ") || undefined;
}
function hasScript(owner, name) {
    return !PLACEHOLDER.test(owner.scripts[name] ?? "");
}
function isSafe(step) {
    return !NEEDS_NETWORK.test(node_text(step)) && node_text(tame(step)) === node_text(step);
}
/** A script of the root package without its `pre` and `post` scripts, and without the steps that are not `wanted`. */
function rootScript(name, context, wanted) {
    const { steps, before, after } = expand(name, context.root.scripts);
    if (!steps.every((step) => isSafe(step) && wanted(step))) {
        return direct(steps.filter((step) => wanted(step) && !NEEDS_NETWORK.test(node_text(step))), context);
    }
    const call = name === "test" ? name : `run ${name}`;
    // npm can leave the hooks out, whichever manager filled node_modules.
    const hasHooks = before.length + after.length > 0 && !context.isModernYarn;
    return hasHooks ? `npm ${call} --ignore-scripts` : `${context.manager} ${call}`;
}
/** Runs a script in each member that has it. Tests go on after a failure, so that no member's results are hidden. */
function memberScripts(name, { manager, members }) {
    const chosen = members.filter((member) => hasScript(member, name) && expand(name, member.scripts).steps.every(isSafe));
    if (chosen.length === 0)
        return undefined;
    const folders = chosen.map(({ folder }) => (0,words/* shellQuote */.ZL)(`./${folder}`));
    if (manager === "npm") {
        const hooks = chosen
            .map(({ scripts }) => expand(name, scripts))
            .flatMap(({ before, after }) => [...before, ...after]);
        return `npm run ${name}${hooks.every(isSafe) ? "" : " --ignore-scripts"} -w ${folders.join(" -w ")}`;
    }
    const each = `(cd "$folder" && ${manager} run ${name}) || failed=1`;
    return `(failed=0; for folder in ${folders.join(" ")}; do ${each}; done; exit $failed)`;
}
function firstScript(names, context) {
    const name = names.find((each) => hasScript(context.root, each));
    if (name)
        return rootScript(name, context, () => true);
    return names.map((each) => memberScripts(each, context)).find(Boolean);
}
async function testsNeedBuild({ root, members, project }, steps) {
    if (members.some((member) => (0,toolchain_packages/* entersThroughBuild */.pk)(member, project)))
        return true;
    if (!hasScript(root, "build"))
        return false;
    if (steps.some((step) => /(^|[ "'/])(dist|build|out)\//.test(node_text(step))))
        return true;
    if (!(0,toolchain_packages/* entersThroughBuild */.pk)(root, project))
        return false;
    const imports = await project.grep(`(from|require\\(|import\\() *["'][^"']+`, ["*test*", "*spec*"]);
    return imports.some(({ file, match }) => {
        const target = match.replace(/.*["']/, "");
        const built = /^(?:\.\.?\/)+(dist|build|lib|out)\b/.exec(target)?.[1];
        return ((0,paths/* isTestPath */.MQ)(file) && (target === root.name || /^(\.\.\/?)+$/.test(target) || (built && !project.hasFolder(built))));
    });
}
async function testChecks(context) {
    const { root, project } = context;
    const majorOf = (name) => Number(/\d+/.exec((0,toolchain_packages/* versionOf */.E4)(root, name) ?? "")?.[0] ?? Infinity);
    const oneRunner = (steps) => {
        const [only, ...others] = steps.filter((step) => !BUILDS.test(node_text(step)) && !/^tsc\b/.test(node_text(step)));
        const step = only && others.length === 0 ? forFiles(only, project, majorOf) : undefined;
        return step && direct([step], context);
    };
    // A style fault must not keep the tests from running.
    const isWork = (step) => !NEEDS_NETWORK.test(node_text(step)) && !LINTS.test(node_text(parseStep(step, true).words.slice(0, 1)));
    const { steps, before } = expand("test", root.scripts);
    const work = hasScript(root, "test") ? steps.filter(isWork) : [];
    const build = hasScript(root, "build") ? `${context.manager} run build` : memberScripts("build", context);
    const ownSteps = [...before.filter(isWork), ...work.filter((step) => BUILDS.test(node_text(step)))];
    const prepare = direct(ownSteps, context) ?? ((await testsNeedBuild(context, work)) ? build : undefined);
    if (work.length > 0)
        return { prepare, test: rootScript("test", context, isWork), "test-files": oneRunner(work) };
    const inMembers = memberScripts("test", context);
    if (inMembers)
        return { prepare, test: inMembers };
    const runner = RUNNER_PACKAGES.find((name) => (0,toolchain_packages/* versionOf */.E4)(root, name));
    const fallback = runner ? [runner, ...(runner === "vitest" ? ["run"] : [])] : ["node", "--test"];
    return { prepare, test: direct([fallback], context), "test-files": oneRunner([fallback]) };
}
async function detect(project, installed) {
    const { root, members } = await (0,toolchain_packages/* readPackages */.qm)(project);
    const manager = managerOf(root, project);
    const isModernYarn = manager === "yarn" && (project.has(".yarnrc.yml") || /^yarn@[2-9]/.test(root.packageManager));
    const context = { project, manager, isModernYarn, root, members };
    const hasCompiler = members.length === 0 && project.has("tsconfig.json") && installed.has("node_modules/.bin/tsc");
    return {
        lint: firstScript(LINT_SCRIPTS, context),
        types: firstScript(TYPE_SCRIPTS, context) ?? (hasCompiler ? direct([["tsc", "--noEmit"]], context) : undefined),
        ...(await testChecks(context)),
    };
}
const node = {
    manifests: ["package.json"],
    sources: SOURCES,
    runsBare: true,
    command: /\b(node|tsx|npm|npx|pnpm|yarn|vitest|jest|_?mocha|tape?|ava)\b/,
    detect,
    async select(files, template, project) {
        const scripts = files.filter((file) => SOURCES.test(file) && !(0,test_files/* isTestSupport */.O)(file));
        // Where tests are marked by name, an unmarked file among them is a helper.
        const isMarked = (file) => /[._-](test|spec)\.\w+$|(^|\/)(test[^/]*|__tests__\/.*)$/.test(file);
        const marksTests = /\b(vitest|jest)\b/.test(template) && project.files.some((file) => SOURCES.test(file) && isMarked(file));
        return (0,test_files/* pathArguments */.e)(marksTests ? scripts.filter(isMarked) : scripts);
    },
};

;// CONCATENATED MODULE: ./build/code/toolchain/python.js


const MANIFESTS = ["pyproject.toml", "setup.py", "setup.cfg", "tox.ini", "requirements.txt", "Pipfile", "pytest.ini"];
const TEST_MODULE = /(^|\/)(test[^/]*|[^/]*_tests?)\.py$/;
const ENVIRONMENTS = [".venv", "venv"];
async function usesPytest(project, settings, isInstalled) {
    if (project.has("manage.py"))
        return /pytest[-_]django|DJANGO_SETTINGS_MODULE/.test(settings);
    if (isInstalled || /\bpytest\b/.test(settings) || project.has("pytest.ini"))
        return true;
    return (await project.grep("^(import pytest|from pytest|def test_)", ["*test*.py"])).length > 0;
}
/** unittest's discovery enters packages only, so a plain folder of tests must be named. */
function discovery(project) {
    const folder = ["tests", "test"].find((name) => project.hasFolder(name));
    return folder && !project.has(`${folder}/__init__.py`) ? ` discover -s ${folder}` : "";
}
async function python_detect(project, installed) {
    const environment = ENVIRONMENTS.find((folder) => installed.has(`${folder}/bin/python`));
    const tool = (name) => {
        if (environment && installed.has(`${environment}/bin/${name}`))
            return `${environment}/bin/${name}`;
        return !environment && installed.onPath(name) ? name : undefined;
    };
    const requirements = project.files.filter((file) => /^[\w-]*requirements[\w/-]*\.txt$/.test(file));
    const settings = (await project.read([...MANIFESTS, ...requirements])).join("\n");
    const configured = (name, files) => new RegExp(`^\\[(tool\\.)?${name}[\\].]`, "m").test(settings) || files.some((file) => project.has(file))
        ? tool(name)
        : undefined;
    // Without this a src layout is not importable, or is imported from a stale installed copy.
    const hasSrcLayout = !project.has("src/__init__.py") && project.files.some((file) => /^src\/.*\.py$/.test(file));
    const python = `${hasSrcLayout ? "PYTHONPATH=src " : ""}${environment ? `${environment}/bin/python` : "python3"}`;
    const pytest = await usesPytest(project, settings, tool("pytest") !== undefined);
    const runner = `${python} ${pytest ? "-m pytest" : project.has("manage.py") ? "manage.py test --noinput" : "-m unittest"}`;
    const ruff = configured("ruff", ["ruff.toml", ".ruff.toml"]);
    const mypy = configured("mypy", ["mypy.ini", ".mypy.ini"]);
    return {
        lint: ruff && `${ruff} check --no-fix .`,
        types: mypy && (/^files\s*=/m.test(settings) ? mypy : `${mypy} ${hasSrcLayout ? "src" : "."}`),
        test: runner.endsWith("unittest") ? runner + discovery(project) : runner,
        "test-files": `${runner} {files}`,
    };
}
const python = {
    manifests: [...MANIFESTS, "manage.py"],
    sources: /\.py$/,
    runsBare: true,
    command: /\b(pytest|py\.test|unittest|manage\.py|django-admin)\b/,
    detect: python_detect,
    async select(files, template) {
        const modules = files.filter((file) => TEST_MODULE.test(file) && !/(^|\/)(fixtures|testdata)\//.test(file));
        if (!/manage\.py|django/.test(template) || /pytest/.test(template))
            return (0,test_files/* pathArguments */.e)(modules);
        const labels = modules.map((file) => file.slice(0, -".py".length).replaceAll("/", "."));
        return labels
            .filter((label) => !label.startsWith("-"))
            .map(words/* shellQuote */.ZL)
            .join(" ");
    },
};

;// CONCATENATED MODULE: ./build/code/toolchain/stacks.js




/** Adding a toolchain takes an entry here. A command belongs to the first stack that recognises it. */
const STACKS = [go, cargo, maven, gradle, python, node];
/** What stands for `{files}` in a `test-files` command. Empty when none of the files is a runnable test. */
async function selectTests(template, files, project) {
    const present = files.filter((file) => project.has(file));
    const stack = STACKS.find(({ command }) => command.test(template));
    return stack
        ? stack.select(present, template, project)
        : (0,test_files/* pathArguments */.e)(present.filter((file) => !(0,test_files/* isTestSupport */.O)(file)));
}


/***/ }),

/***/ 99668:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ isTestSupport),
/* harmony export */   e: () => (/* binding */ pathArguments)
/* harmony export */ });
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5333);

const SUPPORT_FOLDER = /(^|\/)_*(fixtures?|helpers?|support|mocks?|(tap-)?snapshots?|testdata|node_modules)_*\//i;
const SUPPORT_NAME = /(^|\/)(_[^/]*|(test[-_.]?)?(helpers?|set-?up\w*|fixtures?)\.\w+|conftest\.py|[^/]*\.d\.ts)$/i;
const NAMED_AS_TEST = /\.(test|spec)\.\w+$/;
const DATA = /\.(json\w?|ya?ml|toml|xml|txt|md|csv|snap|golden|html|svg|png|jpe?g)$/i;
/** A fixture or helper: it lives among the tests, and no runner should be pointed at it. */
function isTestSupport(file) {
    return DATA.test(file) || (!NAMED_AS_TEST.test(file) && (SUPPORT_FOLDER.test(file) || SUPPORT_NAME.test(file)));
}
/** Paths as arguments that no tool can take for an option or for a file of options. */
function pathArguments(files) {
    return files.map((file) => (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shellQuote */ .ZL)(/^[-+@]/.test(file) ? `./${file}` : file)).join(" ");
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


/***/ })

};
