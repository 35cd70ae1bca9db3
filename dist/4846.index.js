export const id = 4846;
export const ids = [4846];
export const modules = {

/***/ 54846:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $g: () => (/* binding */ shellArguments),
/* harmony export */   E5: () => (/* binding */ runShell),
/* harmony export */   l5: () => (/* binding */ BoundedOutput)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96641);


/** Kept from each end of a flood. Test reports are read from the output, so this is generous. */
const KEPT_BYTES = 8 * 1024 * 1024;
/** Collects output in bounded memory. */
class BoundedOutput {
    head = [];
    headBytes = 0;
    tail = [];
    tailBytes = 0;
    droppedBytes = 0;
    add(chunk) {
        if (this.headBytes < KEPT_BYTES) {
            this.head.push(chunk);
            this.headBytes += chunk.length;
            return;
        }
        this.tail.push(chunk);
        this.tailBytes += chunk.length;
        if (this.tailBytes > 2 * KEPT_BYTES)
            this.trim();
    }
    text() {
        this.trim();
        const gap = this.droppedBytes > 0 ? [Buffer.from(`\n[${this.droppedBytes} bytes of output left out]\n`)] : [];
        return new TextDecoder().decode(Buffer.concat([...this.head, ...gap, ...this.tail]));
    }
    trim() {
        if (this.tailBytes <= KEPT_BYTES)
            return;
        this.tail = [Buffer.concat(this.tail).subarray(-KEPT_BYTES)];
        this.droppedBytes += this.tailBytes - KEPT_BYTES;
        this.tailBytes = KEPT_BYTES;
    }
}
/** The program and arguments that run `command` with no input, and with stderr joined to stdout in their true order. */
function shellArguments(command) {
    const script = `exec 2>&1 </dev/null\n${command}`;
    // bash takes a socket on stdin, which is what Node gives it, for a remote login and would read ~/.bashrc.
    const bash = ["/bin", "/usr/bin"].map((dir) => `${dir}/bash`).find((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file));
    return bash ? [bash, "--norc", "-c", script] : ["/bin/sh", "-c", script];
}
/** Runs a shell command in place, with no sandbox. */
async function runShell(command, options) {
    const [shell, ...args] = shellArguments(command);
    const output = new BoundedOutput();
    const end = await (0,_process_js__WEBPACK_IMPORTED_MODULE_1__/* .streamProcess */ .aT)(shell, args, options, (_stream, chunk) => output.add(chunk));
    return { ...end, output: output.text() };
}


/***/ })

};
