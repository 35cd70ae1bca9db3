export const id = 3702;
export const ids = [3702];
export const modules = {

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


/***/ })

};
