export const id = 7681;
export const ids = [7681];
export const modules = {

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

/***/ 17681:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   folderCache: () => (/* binding */ folderCache)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _cache_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32778);




/** Values by key, a file each, in aidev's cache folder. Keys must be safe as file names. */
function folderCache(name) {
    const fileOf = async (key) => node_path__WEBPACK_IMPORTED_MODULE_2__.join(await (0,_cache_js__WEBPACK_IMPORTED_MODULE_3__/* .cacheDir */ .e)(name), key);
    return {
        get: async (key) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(await fileOf(key), "utf8").catch(() => undefined),
        async set(key, value) {
            const draft = await fileOf(`${key}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`);
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(draft, value);
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)(draft, await fileOf(key));
        },
    };
}


/***/ })

};
