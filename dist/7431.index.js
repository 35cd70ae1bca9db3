export const id = 7431;
export const ids = [7431,6244];
export const modules = {

/***/ 97431:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkRemarks: () => (/* binding */ checkRemarks),
/* harmony export */   commentRemarks: () => (/* binding */ commentRemarks),
/* harmony export */   reviewRemarks: () => (/* binding */ reviewRemarks),
/* harmony export */   threadRemarks: () => (/* binding */ threadRemarks)
/* harmony export */ });
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34902);
/* harmony import */ var _system_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27218);
/* harmony import */ var _visible_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26244);
/* harmony import */ var _actors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65794);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93262);
/* harmony import */ var _vouch_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57283);






const FAILED = ["FAILURE", "ERROR", "TIMED_OUT", "STARTUP_FAILURE"];
const MAX_CHECK_LENGTH = 4000;
/** Empty unless a trusted actor stands behind all of it. */
async function trustedText(node, actors) {
    if (node.isMinimized || node.state === "PENDING" || !(await (0,_vouch_js__WEBPACK_IMPORTED_MODULE_4__/* .isTrustedComment */ .x)((0,_history_js__WEBPACK_IMPORTED_MODULE_3__/* .writingOf */ .I2)(node), actors)))
        return "";
    try {
        return (0,_visible_text_js__WEBPACK_IMPORTED_MODULE_1__.visibleText)(node.body);
    }
    catch (error) {
        // Markup nested too deeply for the parser.
        if (error instanceof RangeError)
            return "";
        throw error;
    }
}
async function threadRemarks(threads, actors) {
    const remarks = [];
    for (const { id, path, line, originalLine, isResolved, comments } of threads) {
        const texts = [];
        for (const comment of comments.nodes)
            texts.push(await trustedText(comment, actors));
        const text = texts.filter(Boolean).join("\n\nLater in this thread: ");
        const thread = { id, path, line: line ?? originalLine ?? undefined };
        const asksForChanges = comments.nodes.some((it, at) => texts[at] && it.pullRequestReview?.state === "CHANGES_REQUESTED");
        if (text)
            remarks.push({ id: (0,_system_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(id, text), kind: "thread", text, thread, asksForChanges, isSettled: isResolved });
    }
    return remarks;
}
async function reviewRemarks(reviews, actors) {
    const remarks = [];
    for (const [index, review] of reviews.entries()) {
        const author = (0,_actors_js__WEBPACK_IMPORTED_MODULE_2__/* .loginOf */ .DQ)(review.author);
        const requestsChanges = review.state === "CHANGES_REQUESTED";
        // A bot's covering note only sums the PR up.
        if (!requestsChanges && (review.state !== "COMMENTED" || (0,_actors_js__WEBPACK_IMPORTED_MODULE_2__/* .isBot */ .w2)(author)))
            continue;
        const text = await trustedText(review, actors);
        const isSettled = reviews.slice(index).some((it) => it.state === "APPROVED" && (0,_actors_js__WEBPACK_IMPORTED_MODULE_2__/* .loginOf */ .DQ)(it.author) === author);
        const kind = requestsChanges ? "requested-changes" : "comment";
        if (text)
            remarks.push({ id: (0,_system_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(review.id, text), kind, text, asksForChanges: requestsChanges, isSettled });
    }
    return remarks;
}
async function commentRemarks(comments, actors) {
    const remarks = [];
    for (const comment of comments) {
        const text = await trustedText(comment, actors);
        if (text)
            remarks.push({ id: (0,_system_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(comment.id, text), kind: "comment", text });
    }
    return remarks;
}
/** `ownJob` is the job that runs aidev, whose earlier failure is no fault of the PR. */
function checkRemarks(checks, commit, ownJob) {
    return checks
        .filter(({ name, conclusion, state }) => FAILED.includes(conclusion ?? state ?? "") && !name.split(" / ").includes(ownJob ?? ""))
        .map(({ name, title, summary, steps, annotations }) => {
        const lines = [
            name,
            ...(steps?.nodes ?? []).filter((step) => step.conclusion === "FAILURE").map((step) => `Step: ${step.name}`),
            title,
            summary,
            ...(annotations?.nodes ?? [])
                .filter(({ annotationLevel }) => annotationLevel === "FAILURE")
                .map(({ path, location, message }) => `${path}:${location.start.line}: ${message}`),
        ];
        const text = (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_5__/* .shorten */ .ml)((0,_visible_text_js__WEBPACK_IMPORTED_MODULE_1__.withoutInvisibles)(lines.filter(Boolean).join("\n")), MAX_CHECK_LENGTH);
        return { id: (0,_system_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(commit, name), kind: "check", text };
    });
}


/***/ }),

/***/ 26244:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   visibleText: () => (/* binding */ visibleText),
/* harmony export */   withoutInvisibles: () => (/* binding */ withoutInvisibles)
/* harmony export */ });
/* harmony import */ var mdast_util_from_markdown__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46855);
/* harmony import */ var mdast_util_gfm__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19952);
/* harmony import */ var micromark_extension_gfm__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52297);



// A person vouches for what the page showed them, so a model gets no more than that.
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}]|[^\P{Cc}\t\n]/u;
const JOINED_LETTER = String.raw `[\p{scx=Arabic}\u0900-\u0DFF]`;
/** Joiners and selectors where they shape an emoji or a word. */
const SHAPING = [
    String.raw `(?<=\p{Extended_Pictographic})\uFE0F|\uFE0F(?=\u20E3)`,
    String.raw `(?<=\p{Extended_Pictographic}[\uFE0F\p{Emoji_Modifier}]?)\u200D(?=\p{Extended_Pictographic})`,
    String.raw `(?<=${JOINED_LETTER})[\u200C\u200D](?=${JOINED_LETTER})`,
].join("|");
const STRAY_INVISIBLE = new RegExp(`(${SHAPING})|${INVISIBLE.source}`, "gu");
function withoutInvisibles(text) {
    return text.replace(STRAY_INVISIBLE, "$1");
}
/** A comment, a tag or another piece of markup. The last alternative is one that is never closed. */
const MARKUP = /<!--.*?-->|<(?!!--)[!?][^>]*>|<(\/?)([a-z][^\s/>]*(?![^\s/>]))((?:=\s*"[^"]*"|=\s*'[^']*'|=(?!\s*["'])|[^>=])*)>|<\/[^a-z][^>]*>|(<[!?/a-z].*)/gis;
const UNRENDERED_ELEMENT = /^(template|noscript|svg|math|object|audio|video|canvas|datalist|dialog|rp)$/;
const HIDING_ATTRIBUTE = /\shidden(?![\w-])|display\s*:\s*none|visibility\s*:\s*hidden/i;
const VOID_ELEMENT = /^(img|br|hr|input|source|meta|link|wbr)$/;
const ENTITY = /&#(?:x([\da-f]{1,6})|(\d{1,7}));/gi;
function spanOf(node) {
    return [node.position?.start.offset ?? 0, node.position?.end.offset ?? 0];
}
function* matchesIn(source, node, pattern) {
    const [start, end] = spanOf(node);
    for (const match of source.slice(start, end).matchAll(pattern)) {
        yield [match, start + match.index, start + match.index + match[0].length];
    }
}
function* entityCuts(source, node) {
    for (const [[, hex, decimal], from, to] of matchesIn(source, node, ENTITY)) {
        const point = hex ? Number.parseInt(hex, 16) : Number(decimal);
        if (point <= 0x10ffff && INVISIBLE.test(String.fromCodePoint(point)))
            yield [from, to];
    }
}
/** Takes all HTML nodes in order, since an element may open in one and close in another. */
function* htmlCuts(source, nodes) {
    let hidden;
    for (const node of nodes) {
        for (const [[, closing, tag = "", attributes = "", unclosed], from, to] of matchesIn(source, node, MARKUP)) {
            const name = tag.toLowerCase();
            yield [from, unclosed ? source.length : to, name === "br" ? "\n" : ""];
            if (hidden?.name === name) {
                hidden.depth += closing ? -1 : 1;
                if (hidden.depth > 0)
                    continue;
                yield [hidden.from, to];
                hidden = undefined;
            }
            else if (!hidden && !closing && !VOID_ELEMENT.test(name)) {
                if (UNRENDERED_ELEMENT.test(name) || HIDING_ATTRIBUTE.test(attributes))
                    hidden = { name, from, depth: 1 };
            }
        }
    }
    if (hidden)
        yield [hidden.from, source.length];
}
/** Keeps the words and a web address, which a reader sees by pointing at them. */
function linkCuts(source, node) {
    const [start, end] = spanOf(node);
    if (source[start] !== "[")
        return [];
    const last = node.children.at(-1);
    if (!last)
        return [[start, end]];
    const wordsEnd = spanOf(last)[1];
    const hasWords = node.children.some((child) => child.type !== "html" && (child.type !== "text" || withoutInvisibles(child.value).trim()));
    if (hasWords && node.type === "link" && /^https?:\S+$/.test(node.url))
        return [[wordsEnd, end, `](${node.url})`]];
    return [
        [start, start + 1],
        [wordsEnd, end],
    ];
}
/** What follows an opening fence is not shown. The name of a language stays. */
function infoStringCuts(source, node) {
    if (!node.lang)
        return [];
    const [start, end] = spanOf(node);
    const [line = "", kept = ""] = /^(\s*(?:`+|~+) *(?:[\w+#.-]{1,20}(?!\S))?).*/.exec(source.slice(start, end)) ?? [];
    return [[start + kept.length, start + line.length]];
}
function cutsOf(source, node) {
    switch (node.type) {
        case "definition":
        case "footnoteDefinition":
        case "footnoteReference":
            return [spanOf(node)];
        case "image":
        case "imageReference":
            return [[...spanOf(node), "(image)"]];
        case "link":
        case "linkReference":
            return linkCuts(source, node);
        case "code":
            return infoStringCuts(source, node);
        case "table":
            // Cells past the header's last column are not rendered.
            return node.children.flatMap((row) => row.children.slice(node.align?.length).map(spanOf));
        case "text":
        case "html":
            return entityCuts(source, node);
        default:
            return [];
    }
}
/** GitHub's Markdown without what its rendering hides. Code stays as written, but for invisible characters. */
function visibleText(markdown) {
    const source = markdown.replace(/^\uFEFF+/, "").replace(/\r\n?/g, "\n");
    const cuts = [];
    const html = [];
    const pending = [(0,mdast_util_from_markdown__WEBPACK_IMPORTED_MODULE_0__/* .fromMarkdown */ .Y)(source, { extensions: [(0,micromark_extension_gfm__WEBPACK_IMPORTED_MODULE_1__/* .gfm */ .T)()], mdastExtensions: [(0,mdast_util_gfm__WEBPACK_IMPORTED_MODULE_2__/* .gfmFromMarkdown */ .C)()] })];
    for (let node = pending.pop(); node; node = pending.pop()) {
        cuts.push(...cutsOf(source, node));
        if (node.type === "html")
            html.push(node);
        if ("children" in node)
            pending.push(...node.children.toReversed());
    }
    cuts.push(...htmlCuts(source, html));
    let visible = "";
    let offset = 0;
    for (const [from, to, text = ""] of cuts.sort((a, b) => a[0] - b[0] || b[1] - a[1])) {
        if (from >= offset)
            visible += source.slice(offset, from) + text;
        offset = Math.max(offset, to);
    }
    // Last, because an invisible character can be all that keeps a line from opening a code block.
    return withoutInvisibles(visible + source.slice(offset))
        .replace(/^\s*\n/, "")
        .trimEnd();
}


/***/ }),

/***/ 27218:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ digest)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

/** Twelve hex digits that stand for the values. */
function digest(...values) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(JSON.stringify(values)).digest("hex").slice(0, 12);
}


/***/ })

};
