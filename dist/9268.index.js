export const id = 9268;
export const ids = [9268];
export const modules = {

/***/ 92712:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $n: () => (/* binding */ isGeneratedPath),
/* harmony export */   B8: () => (/* binding */ isDocsPath),
/* harmony export */   MQ: () => (/* binding */ isTestPath),
/* harmony export */   pE: () => (/* binding */ isFixturePath),
/* harmony export */   ue: () => (/* binding */ isLockFile),
/* harmony export */   wI: () => (/* binding */ isInTestFolder)
/* harmony export */ });
const TEST_FOLDER = /(^|\/)(tests?|specs?|e2e|cypress|test[_-]?(data|fixtures)|__(tests?|snapshots|mocks|fixtures)__|(unit|integration|functional|e2e|android)[_-]?tests?|[^/]+\.(unit|integration|functional)?tests?)\//i;
const TEST_NAME = /(^|\/)(test_[^/]*\.py|conftest\.py|tests?\.(py|rs|[cm]?[jt]s)|[^/]*[._-](test|spec)\.\w+|[^/]*\.(cy|test-d)\.[jt]sx?|[^/]*_tests\.(py|rs))$/i;
const TEST_CLASS = /\wTests?\.(java|kt|cs|php)$/;
function isInTestFolder(file) {
    return TEST_FOLDER.test(file);
}
/** Tests, and the fixtures and helpers that live among them. */
function isTestPath(file) {
    return isInTestFolder(file) || TEST_NAME.test(file) || TEST_CLASS.test(file);
}
const FIXTURE_FOLDER = /(^|\/)_*(fixtures?|test[_-]?(data|fixtures|files)|snapshots?|golden|corpus)_*\//i;
const TEST_INPUT_FOLDER = /(^|\/)(data|resources|inputs?|samples?|cases|examples?|baselines?|files)\//i;
/** Input for tests, which may be malformed on purpose. */
function isFixturePath(file) {
    return FIXTURE_FOLDER.test(file) || (isInTestFolder(file) && TEST_INPUT_FOLDER.test(file) && !TEST_NAME.test(file));
}
const PROSE = /\.(md|markdown|rst|adoc)$|(^|\/)(readme|changelog|changes|license|licence|authors|notice)(\.txt)?$/i;
const DOCS_FOLDER_ASSET = /(^|\/)docs?\/.*\.(txt|png|jpe?g|gif|webp)$/i;
function isDocsPath(file) {
    return (PROSE.test(file) || DOCS_FOLDER_ASSET.test(file)) && !isTestPath(file);
}
const FOREIGN_FOLDER = /(^|\/)(node_modules|vendor|third[_-]?party|dist|\.venv|venv|site-packages|__generated__|\.yarn)\//i;
const GENERATED_NAME = /\.(min\.js|pb\.go|g\.cs|designer\.cs|generated\.\w+)$|_pb2(_grpc)?\.pyi?$/i;
/** Vendored or generated: nobody edits it by hand. */
function isGeneratedPath(file) {
    return FOREIGN_FOLDER.test(file) || GENERATED_NAME.test(file);
}
const LOCK_FILE = /(^|\/)(go\.sum|npm-shrinkwrap\.json|[^/]*[.-]lock(\.json|\.ya?ml|file)?)$/;
function isLockFile(file) {
    return LOCK_FILE.test(file);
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
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);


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
                const name = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.basename(file);
                if (!this.byName.get(name)?.push(file))
                    this.byName.set(name, [file]);
            }
        }
        return (this.byName.get(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.basename(tail)) ?? []).filter((file) => `/${file}`.endsWith(`/${tail}`));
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
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(this.root, file));
    }
    onPath(program) {
        return (process.env.PATH ?? "").split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter).some((folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, program)));
    }
}


/***/ })

};
