export const id = 8353;
export const ids = [8353];
export const modules = {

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


/***/ })

};
