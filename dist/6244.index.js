export const id = 6244;
export const ids = [6244];
export const modules = {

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


/***/ })

};
