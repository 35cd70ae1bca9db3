export const id = 708;
export const ids = [708];
export const modules = {

/***/ 85014:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kp: () => (/* binding */ END),
/* harmony export */   Ks: () => (/* binding */ sectionsOf),
/* harmony export */   Mw: () => (/* binding */ rulesHeading),
/* harmony export */   My: () => (/* binding */ MARKER_LINE),
/* harmony export */   P_: () => (/* binding */ findBlock),
/* harmony export */   Q: () => (/* binding */ BEGIN),
/* harmony export */   R7: () => (/* binding */ rolesOf),
/* harmony export */   _D: () => (/* binding */ CHEATSHEET_FILE),
/* harmony export */   pR: () => (/* binding */ textOfSections),
/* harmony export */   sk: () => (/* binding */ cheatsheetFor)
/* harmony export */ });
/* unused harmony export FACT_HEADINGS */
/* harmony import */ var _domain_stages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36574);

const CHEATSHEET_FILE = ".github/copilot-instructions.md";
const BEGIN = "<!-- aidev:begin -->";
const END = "<!-- aidev:end -->";
const FACT_HEADINGS = [
    "Commands",
    "Layout",
    "Signatures",
    "Registries",
    "Configs",
    "Tests",
    "Database",
];
/** The facts for roles that extend no code. Every other role gets them all, and the engineer's rules. */
const FACTS_FOR = {
    auditor: ["Layout"],
    qa: ["Commands", "Layout", "Tests"],
    debugger: ["Commands", "Layout"],
    evaluator: ["Commands", "Registries", "Tests", "Database"],
    teacher: ["Layout"],
    writer: ["Commands", "Layout"],
    bootstrapper: [],
};
/** A marker counts on a line of its own, so that prose may speak of it. */
const MARKER_LINE = /(?<=^(?:\uFEFF|\xEF\xBB\xBF)?[ \t]*)<!--\s*aidev:(begin|end)\s*-->(?=[ \t]*\r?$)/gim;
/** Where the block lies in `text`, its markers included. Undefined unless there is exactly one. */
function findBlock(text) {
    const markers = [...text.matchAll(MARKER_LINE)];
    const [begin, end] = markers;
    if (!begin || !end || markers.map(([, kind]) => kind?.toLowerCase()).join() !== "begin,end")
        return undefined;
    return { start: begin.index, end: end.index + end[0].length };
}
function sectionsOf(block) {
    const text = block.replaceAll("\r\n", "\n").replace(/^[ \t]*<!--\s*aidev:.*-->[ \t]*$/gim, "");
    const parts = ["", ...text.split(/^## +(.*\S)[ \t]*$/m)];
    const sections = new Map();
    for (let at = 0; at < parts.length; at += 2) {
        const [heading = "", body = ""] = parts.slice(at);
        sections.set(heading, `${sections.get(heading) ?? ""}\n${body.trim()}`.trim());
    }
    if (!sections.get(""))
        sections.delete("");
    return sections;
}
function textOfSections(sections) {
    return [...sections].map(([heading, body]) => `${heading && `## ${heading}`}\n\n${body}`.trim()).join("\n\n");
}
function rulesHeading(roles) {
    return `Rules for ${roles.join(", ")}`;
}
/** Undefined for a section that holds no role's rules, such as a person's "Rules for releases". */
function rolesOf(heading) {
    const roles = _domain_stages_js__WEBPACK_IMPORTED_MODULE_0__/* .ROLE_NAMES */ .ST.filter((role) => new RegExp(`^Rules for .*\\b${role}s?\\b`, "i").test(heading));
    return roles.length > 0 ? roles : undefined;
}
/** The part of the block that a role is sent: its facts, its rules, and any section of a person's own. */
function cheatsheetFor(role, block) {
    const actsAs = (named) => named === role || (named === "engineer" && !FACTS_FOR[role]);
    const applies = (heading) => {
        const fact = FACT_HEADINGS.find((known) => known.toLowerCase() === heading.toLowerCase());
        return (fact ? FACTS_FOR[role]?.includes(fact) : rolesOf(heading)?.some(actsAs)) ?? true;
    };
    return textOfSections([...sectionsOf(block)].filter(([heading, body]) => body && applies(heading)));
}


/***/ }),

/***/ 15244:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $: () => (/* binding */ createModelClient)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/domain/errors.js
var errors = __webpack_require__(56046);
// EXTERNAL MODULE: ./build/domain/spend.js
var spend = __webpack_require__(50161);
// EXTERNAL MODULE: ./build/agent/endpoints.js
var endpoints = __webpack_require__(67668);
;// CONCATENATED MODULE: ./build/agent/failures.js

const SPEND_LIMIT = /spend_limit_reached|API usage limits|credit balance/i;
const PASSING_TYPES = new Set(["overloaded_error", "rate_limit_error", "api_error", "timeout_error"]);
const NEVER_CONNECTED = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT|^ERR_SSL/;
const MAX_QUOTE_CHARS = 300;
/** The SDK's errors are told apart by their fields, so that this file need not load it. */
function fieldsOf(error) {
    return error instanceof Error ? error : {};
}
function neverConnected(error) {
    if (!(error instanceof Error))
        return false;
    return NEVER_CONNECTED.test(String(error.code)) || neverConnected(error.cause);
}
/** For a failure before the reply began: the provider said no, or was never reached. Silence proves neither. */
function isUnbilled(error) {
    const { status, type } = fieldsOf(error);
    return Boolean(status ?? type) || neverConnected(error);
}
function isPromptTooLong(error) {
    const { status } = fieldsOf(error);
    return status === 413 || (status === 400 && /prompt is too long|context (size|length|limit)/i.test((0,errors/* messageOf */.bD)(error)));
}
/** The wait that the provider asks for, in seconds or as a date. */
function retryAfterMs(error) {
    const header = fieldsOf(error).headers?.get("retry-after");
    if (!header)
        return undefined;
    const wait = Number.isNaN(Number(header)) ? Date.parse(header) - Date.now() : Number(header) * 1000;
    return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}
function diagnose(error, role, { key, keySetting, urlSetting }) {
    const { status, type, errorCode, apiMessage, headers } = fieldsOf(error);
    const raw = apiMessage ? `${status ?? type} ${apiMessage}` : (0,errors/* messageOf */.bD)(error);
    const said = key ? raw.replaceAll(key, "***") : raw;
    const quote = said.replace(/[\s\p{Cc}]+/gu, " ").slice(0, MAX_QUOTE_CHARS);
    const verdict = (cause, remedy, tries = 1) => ({
        message: `${cause} (${quote}); ${remedy}.`,
        tries: headers?.get("x-should-retry") === "false" ? 1 : tries,
    });
    const changeModel = `set ${role.modelSetting}`;
    if (status === 402 || type === "billing_error" || SPEND_LIMIT.test(`${errorCode} ${said}`)) {
        return verdict("The provider's spend limit or credit is used up", "raise it in the Anthropic Console");
    }
    if (status === 401)
        return verdict(`The provider ${key ? "rejected the" : "wants an"} API key`, `put a valid key in ${keySetting}`);
    if (status === 403) {
        return verdict(`The API key may not use ${role.model}`, `check its permissions, or ${changeModel} to another model`);
    }
    if (status === 404) {
        return said.includes("model")
            ? verdict(`The model ${role.model} is retired or unknown`, `${changeModel} to a current model`)
            : verdict("No Messages API answers at that address", `check ${urlSetting}`);
    }
    if (status === 429 || type === "rate_limit_error") {
        return verdict("The provider's rate limit was reached", "run again later, or lower `workers` in the config", 5);
    }
    if (status ? status >= 500 || status === 408 || status === 409 : PASSING_TYPES.has(type ?? "")) {
        return verdict("The provider is overloaded or failing", "run again later", 5);
    }
    if (status || type) {
        return verdict(`The provider refused a request to ${role.model}`, `mend that, or ${changeModel} to another model`);
    }
    if (role.idleMs && /timed out|streamIdleTimeout/i.test(said)) {
        return verdict(`${role.model} sent nothing for ${role.idleMs / 1000} s`, "raise `idle-timeout-seconds` in the config", 2);
    }
    return verdict("The connection to the provider failed", `check the network and ${urlSetting}`, 3);
}

// EXTERNAL MODULE: ./build/agent/meter.js
var meter = __webpack_require__(91327);
// EXTERNAL MODULE: ./build/agent/models.js
var models = __webpack_require__(46426);
// EXTERNAL MODULE: ./build/agent/window.js
var agent_window = __webpack_require__(59608);
;// CONCATENATED MODULE: ./build/agent/client.js








const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 60_000;
/** The SDK's own limits do not end a stream that keeps trickling. */
const REQUEST_LIMIT_MS = 30 * 60_000;
function createModelClient(options) {
    const { model, roles = {} } = options;
    // A missing key is refused before any work, unless the run may do without it.
    const apart = Object.entries(roles).filter(([, role]) => role["base-url"]);
    for (const [name, role] of apart)
        (0,endpoints/* endpointOf */.X5)(options, { name: name, baseUrl: role["base-url"] });
    if (apart.length === 0)
        (0,endpoints/* endpointOf */.X5)(options);
    const sdks = new Map();
    async function sendOnce(role, endpoint, prompt, budget) {
        const sdk = sdks.get(role.name) ?? (0,endpoints/* loadSdk */.NP)(endpoint, role.idleMs);
        sdks.set(role.name, sdk);
        const { messages } = await sdk;
        const { outputTokens } = (0,agent_window/* sharesOf */.A)(role);
        const price = (0,models/* priceOf */.xx)(role.model, options.prices);
        const effort = (0,models/* supportedEffort */.dT)(role.model, role.effort);
        const worstCase = (0,meter/* worstCaseOf */.zl)(prompt.mostTokens, outputTokens, price);
        const hold = await budget.authorise(worstCase);
        const stream = messages.stream({
            model: role.model,
            max_tokens: outputTokens,
            ...(effort && { output_config: { effort } }),
            ...prompt.body,
        }, { signal: AbortSignal.timeout(REQUEST_LIMIT_MS + (role.idleMs ?? 0)) });
        try {
            const reply = await stream.finalMessage();
            hold.settle((0,meter/* isCounted */.he)(reply.usage) ? (0,meter/* costOf */.ho)(reply.usage, price) : worstCase);
            return reply;
        }
        catch (error) {
            const begun = stream.currentMessage;
            // The output of a broken stream is never reported, and thinking may have used all of it unseen.
            if ((0,meter/* isCounted */.he)(begun?.usage))
                hold.settle((0,meter/* costOf */.ho)({ ...begun.usage, output_tokens: outputTokens }, price));
            else
                hold.settle(!begun && isUnbilled(error) ? spend/* NO_SPEND */.hs : worstCase);
            return { error };
        }
    }
    return {
        isLocal: (0,endpoints/* hasLocalModel */.RJ)(options, { model, roles }),
        async send(role, prompt, budget, log) {
            const endpoint = (0,endpoints/* endpointOf */.X5)(options, role);
            for (let tries = 1;; tries++) {
                const outcome = await sendOnce(role, endpoint, prompt, budget);
                if (!("error" in outcome))
                    return outcome;
                if (isPromptTooLong(outcome.error))
                    return "too-long";
                const diagnosis = diagnose(outcome.error, role, endpoint);
                const wait = retryAfterMs(outcome.error) ?? FIRST_WAIT_MS * 2 ** (tries - 1) * (1 - Math.random() / 4);
                if (tries >= diagnosis.tries || wait > LONGEST_WAIT_MS)
                    throw new errors/* ProviderError */.mZ(diagnosis.message);
                log.info(`The request to ${role.model} failed; trying again in ${Math.round(wait / 1000)} s.`);
                await (0,promises_.setTimeout)(wait);
            }
        },
    };
}


/***/ }),

/***/ 67668:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NP: () => (/* binding */ loadSdk),
/* harmony export */   RJ: () => (/* binding */ hasLocalModel),
/* harmony export */   X5: () => (/* binding */ endpointOf),
/* harmony export */   zl: () => (/* binding */ hasAccess)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56046);
/* harmony import */ var _models_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46426);


const DEFAULT_BASE_URL = "https://api.anthropic.com";
const SENT_HEADERS = new Set(["accept", "anthropic-version", "content-type", "user-agent"]);
/** The run's key goes to the run's base URL, and never to a role's own. */
function endpointOf({ apiKey, baseUrl, env = {} }, role) {
    const url = checkedUrl(baseUrl?.trim() || DEFAULT_BASE_URL, "ANTHROPIC_BASE_URL");
    const urlSetting = `\`roles.${role?.name}.base-url\` in .aidev/config.yml`;
    const ownUrl = role?.baseUrl ? checkedUrl(role.baseUrl, urlSetting) : url;
    if (role && ownUrl !== url) {
        const keySetting = `AIDEV_${role.name.toUpperCase()}_API_KEY`;
        return { url: ownUrl, key: checkedKey(env[keySetting], keySetting), urlSetting, keySetting };
    }
    const key = checkedKey(apiKey, "ANTHROPIC_API_KEY");
    if (!key && !isLoopback(url))
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3("There is no API key for the model; set ANTHROPIC_API_KEY.");
    return { url, key, urlSetting: "ANTHROPIC_BASE_URL", keySetting: "ANTHROPIC_API_KEY" };
}
/** Whether the role has a key, a server of its own, or a named model on loopback. */
function hasAccess({ apiKey, baseUrl = "" }, { model, roles }, role) {
    return Boolean(apiKey ?? roles[role]?.["base-url"] ?? (isLoopback(baseUrl) && (roles[role]?.model ?? model)));
}
/** Whether a model runs on this machine. Claude behind the run's key and base URL is a gateway, even on loopback. */
function hasLocalModel({ apiKey, baseUrl }, { model, roles }) {
    return [{ model, "base-url": undefined }, ...Object.values(roles)].some((role) => {
        const id = role.model ?? model;
        const isGateway = Boolean(apiKey?.trim()) && (!id || (0,_models_js__WEBPACK_IMPORTED_MODULE_1__/* .priceOf */ .xx)(id, {}) !== undefined);
        return role["base-url"] ? isLoopback(role["base-url"]) : isLoopback(baseUrl ?? "") && !isGateway;
    });
}
async function loadSdk({ url, key }, idleMs) {
    const sdk = await __webpack_require__.e(/* import() */ 5533).then(__webpack_require__.bind(__webpack_require__, 15533));
    return new sdk.Anthropic({
        // Without one, the SDK would look for the machine's own credentials.
        apiKey: key ?? "none",
        baseURL: url,
        maxRetries: 0,
        openTelemetry: false,
        logLevel: "off",
        ...(idleMs && { timeout: idleMs, streamIdleTimeout: idleMs }),
        // No option stops the SDK from taking headers, and so other credentials, from ANTHROPIC_CUSTOM_HEADERS.
        fetch(address, init) {
            const headers = [...new Headers(init?.headers)].filter(([name]) => SENT_HEADERS.has(name));
            if (key)
                headers.push(["authorization", `Bearer ${key}`]);
            return fetch(address, { ...init, headers, ...(idleMs && { dispatcher: patientDispatcher() }) });
        },
    });
}
/** Node's fetch gives up after five silent minutes, which a model on a CPU can spend on reading its prompt. */
function patientDispatcher() {
    const shared = (version) => Reflect.get(globalThis, Symbol.for(`undici.globalDispatcher.${version}`));
    const usual = shared(2) ?? shared(1);
    if (!usual)
        return undefined;
    const dispatch = (options, handler) => usual.dispatch({ ...options, headersTimeout: 0, bodyTimeout: 0 }, handler);
    return { dispatch };
}
function isLoopback(url) {
    return URL.canParse(url) && /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(url).hostname);
}
function checkedKey(given, setting) {
    const key = given?.trim() || undefined;
    if (key && !/^[!-~]+$/.test(key)) {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`The API key holds a space or a character that no key has; set ${setting} again.`);
    }
    return key;
}
function checkedUrl(text, setting) {
    const url = URL.canParse(text) ? new URL(text) : undefined;
    if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`${setting} must be an http or https address without a user name or password.`);
    }
    // The SDK adds /v1 itself.
    return text.replace(/(\/v1)?\/*$/, "");
}


/***/ }),

/***/ 56958:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qf: () => (/* binding */ roleFilePath),
/* harmony export */   eF: () => (/* binding */ editLessons),
/* harmony export */   iM: () => (/* binding */ splitLessons)
/* harmony export */ });
/* harmony import */ var _repository_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16522);

const HEADING = "## Anti-patterns";
/** A list item that ends in a lesson's id, even after a formatter has wrapped it. */
const ITEM = /^[-*][ \t]((?:.|\r?\n[ \t])*?)<!--\s*lesson:(\w+)\s*-->[ \t]*(?:\r?\n|$)/gim;
const EMPTY_SECTION = /^## Anti-patterns\s*(?=^#|(?![\s\S]))/im;
function roleFilePath(role) {
    return `.aidev/roles/${role}.md`;
}
/** A role file's lessons, and the rest of its text. */
function splitLessons(text) {
    const lessons = Array.from(text.matchAll(ITEM), ([, item = "", id = ""]) => ({
        id,
        text: item.replace(/\s+/g, " ").trim(),
    }));
    return { lessons, rest: lessons.length > 0 ? text.replace(ITEM, "").replace(EMPTY_SECTION, "").trim() : text };
}
/** Leaves every other byte of the role file alone. */
function editLessons(content, added, removed) {
    // One character a byte, whatever the file's encoding.
    const text = content.toString("latin1").replace(ITEM, (item, _, id) => (removed.includes(id) ? "" : item));
    if (added.length === 0)
        return Buffer.from(text, "latin1");
    const last = [...text.matchAll(ITEM)].at(-1);
    const at = last ? last.index + last[0].length : text.length;
    const before = text.slice(0, at);
    const lineEnd = before === "" || before.endsWith("\n") ? "" : "\n";
    const heading = last || before.trimEnd().endsWith(HEADING) ? "" : `${before && "\n"}${HEADING}\n\n`;
    const items = added.map(({ id, text: line }) => `- ${line} <!-- lesson:${id} -->\n`).join("");
    return Buffer.concat([
        Buffer.from(before, "latin1"),
        (0,_repository_files_js__WEBPACK_IMPORTED_MODULE_0__/* .inLineEndingsOf */ .nx)(content, `${lineEnd}${heading}${items}`),
        Buffer.from(text.slice(at), "latin1"),
    ]);
}


/***/ }),

/***/ 91327:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hl: () => (/* binding */ promptTokens),
/* harmony export */   he: () => (/* binding */ isCounted),
/* harmony export */   ho: () => (/* binding */ costOf),
/* harmony export */   zl: () => (/* binding */ worstCaseOf)
/* harmony export */ });
/** What writing to the five-minute cache costs, against plain input. */
const CACHE_WRITE_FACTOR = 1.25;
function promptTokens(usage) {
    return usage.input_tokens + (usage.cache_creation_input_tokens ?? 0) + (usage.cache_read_input_tokens ?? 0);
}
/** A gateway may leave the counts out, and one NaN would switch every cap off. */
function isCounted(usage) {
    return usage !== undefined && [promptTokens(usage), usage.output_tokens].every((n) => Number.isInteger(n) && n >= 0);
}
function costOf(usage, price) {
    const prompt = promptTokens(usage);
    const tokens = prompt + usage.output_tokens;
    if (!price)
        return { tokens, usd: 0, unpricedTokens: tokens };
    const millionths = usage.input_tokens * price.input +
        (usage.cache_creation_input_tokens ?? 0) * price.input * CACHE_WRITE_FACTOR +
        (usage.cache_read_input_tokens ?? 0) * price.cacheRead +
        usage.output_tokens * price.output;
    const times = price.longPrompt && prompt > price.longPrompt.over ? price.longPrompt.times : 1;
    return { tokens, usd: (millionths * times) / 1e6, unpricedTokens: 0 };
}
/** The most that a request of this size can cost, whatever the cache does. */
function worstCaseOf(prompt, output, price) {
    const usage = { input_tokens: 0, output_tokens: output };
    const written = costOf({ ...usage, cache_creation_input_tokens: prompt }, price);
    const read = costOf({ ...usage, cache_read_input_tokens: prompt }, price);
    return read.usd > written.usd ? read : written;
}


/***/ }),

/***/ 46426:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UB: () => (/* binding */ DEFAULT_MODEL),
/* harmony export */   dT: () => (/* binding */ supportedEffort),
/* harmony export */   ig: () => (/* binding */ EFFORTS),
/* harmony export */   xx: () => (/* binding */ priceOf)
/* harmony export */ });
const DEFAULT_MODEL = "claude-sonnet-5-6";
const EFFORTS = ["low", "medium", "high", "xhigh", "max"];
const WITHOUT_XHIGH = EFFORTS.filter((effort) => effort !== "xhigh");
const MODELS = new Map([
    ["claude-fable-5-2", { input: 8, output: 40, cacheRead: 0.2 }],
    ["claude-fable-5-1", { input: 10, output: 50, cacheRead: 0.25 }],
    ["claude-fable-5", { input: 10, output: 50, cacheRead: 1 }],
    ["claude-opus-5-6", { input: 4, output: 20, cacheRead: 0.2 }],
    ["claude-opus-5-5", { input: 4, output: 20, cacheRead: 0.2 }],
    ["claude-opus-5", { input: 5, output: 25, cacheRead: 0.5 }],
    ["claude-opus-4-8", { input: 5, output: 25, cacheRead: 0.5 }],
    ["claude-opus-4-7", { input: 5, output: 25, cacheRead: 0.5 }],
    ["claude-opus-4-6", { input: 5, output: 25, cacheRead: 0.5, efforts: WITHOUT_XHIGH }],
    ["claude-opus-4-5", { input: 5, output: 25, cacheRead: 0.5, efforts: ["low", "medium", "high"] }],
    ["claude-sonnet-5-6", { input: 2, output: 10, cacheRead: 0.1 }],
    ["claude-sonnet-5-5", { input: 2, output: 10, cacheRead: 0.1 }],
    ["claude-sonnet-5", { input: 2, output: 10, cacheRead: 0.2 }],
    ["claude-sonnet-4-6", { input: 3, output: 15, cacheRead: 0.3, efforts: WITHOUT_XHIGH }],
    ["claude-haiku-5-5", { input: 0.1, output: 0.5, cacheRead: 0.01, longPrompt: { over: 100_000, times: 5 } }],
    ["claude-haiku-4-5", { input: 1, output: 5, cacheRead: 0.1, efforts: [] }],
]);
function knownModel(id) {
    return MODELS.get(id.replace(/-\d{8}$/, ""));
}
/** Undefined for a model that neither the config nor the table knows. */
function priceOf(id, configured) {
    const own = Object.hasOwn(configured, id) ? configured[id] : undefined;
    return own ? { input: own.input, output: own.output, cacheRead: own["cache-read"] ?? own.input } : knownModel(id);
}
/** The highest level up to `wanted` that the model is known to accept. */
function supportedEffort(id, wanted) {
    const model = knownModel(id);
    if (!model || !wanted)
        return undefined;
    return (model.efforts ?? EFFORTS).findLast((effort) => EFFORTS.indexOf(effort) <= EFFORTS.indexOf(wanted));
}


/***/ }),

/***/ 16522:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PU: () => (/* binding */ requireFolderFor),
/* harmony export */   UV: () => (/* binding */ readIgnoringCase),
/* harmony export */   nx: () => (/* binding */ inLineEndingsOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56046);


const LINK_MODE = "120000";
const MAX_LINKS = 8;
/** Finds each file whatever the letter case of its name, and follows links inside the tree. */
async function readIgnoringCase(store, tree, wanted) {
    const folders = new Set(wanted.map((file) => `${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file)}/`));
    const rows = await store.git.fields(["ls-tree", "-z", tree, "--", ...folders]);
    const entries = rows.map((row) => ({ isLink: row.startsWith(LINK_MODE), path: row.slice(row.indexOf("\t") + 1) }));
    const found = wanted.map((file) => entries.find(({ path }) => path === file) ??
        entries.find(({ path }) => path.toLowerCase() === file.toLowerCase()));
    const blobs = await store.readMany(wanted.map((file, index) => `${tree}:${found[index]?.path ?? file}`));
    return Promise.all(found.map(async (entry, index) => {
        if (!entry)
            return undefined;
        const [{ path }, blob] = [entry, blobs[index]];
        if (!entry.isLink)
            return { path, realPath: path, content: blob };
        return { path, ...(await follow(store, tree, path, String(blob))) };
    }));
}
async function follow(store, tree, link, target, links = 1) {
    const realPath = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(link, "..", target);
    const content = await store.read(tree, realPath);
    if (!content || (await store.list(tree, [realPath]))[0]?.mode !== LINK_MODE)
        return { realPath, content };
    return links < MAX_LINKS ? follow(store, tree, realPath, String(content), links + 1) : { realPath };
}
/** Writing a file below a link, a submodule or another file would delete that. */
async function requireFolderFor(store, tree, file) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file);
    if ((await store.list(tree, [folder])).some(({ path }) => path === folder)) {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .SetupError */ .w3(`${folder} is not a plain folder, so ${file} cannot be written; make it one.`);
    }
}
/** `text` as it is to be inserted into `content`. */
function inLineEndingsOf(content, text) {
    return Buffer.from(content.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text);
}


/***/ }),

/***/ 96012:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ replaceOnce),
/* harmony export */   e: () => (/* binding */ replaceWhole)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var _tool_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31466);


const MAX_LISTED_MATCHES = 10;
const BOM = "\uFEFF";
// Latin-1 strings stand for bytes here, one character each, so that bytes of any encoding pass through unchanged.
/** Replaces the one match of `oldText`. LF in either text stands for the file's own line ending. */
function replaceOnce(content, oldText, newText) {
    const raw = content.toString("latin1");
    const plain = withLf(raw);
    const [before, after] = [bytesOf(oldText), bytesOf(newText)];
    if (before === "")
        throw new _tool_js__WEBPACK_IMPORTED_MODULE_1__/* .ToolFailure */ .XY("old is empty.");
    if (before === after)
        throw new _tool_js__WEBPACK_IMPORTED_MODULE_1__/* .ToolFailure */ .XY("old and new are the same.");
    if (!(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(content) && /\P{ASCII}/u.test(before + after)) {
        throw new _tool_js__WEBPACK_IMPORTED_MODULE_1__/* .ToolFailure */ .XY("The file is not UTF-8, so old and new must be ASCII.");
    }
    const at = onlyMatch(plain, before);
    // What both texts share is left in place, so that a file with mixed line endings keeps each of them.
    const shortest = Math.min(before.length, after.length);
    let head = 0;
    while (head < shortest && before[head] === after[head])
        head++;
    let tail = 0;
    while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail))
        tail++;
    const start = rawOffset(raw, at + head);
    const end = rawOffset(raw, at + before.length - tail);
    const inserted = after.slice(head, after.length - tail).replaceAll("\n", lineEndingAt(raw, start));
    return Buffer.from(raw.slice(0, start) + inserted + raw.slice(end), "latin1");
}
/** `text` as the whole of a file that held `content`, with that file's byte-order mark and line endings. */
function replaceWhole(content, text) {
    if (!(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(content))
        throw new _tool_js__WEBPACK_IMPORTED_MODULE_1__/* .ToolFailure */ .XY("The file is not UTF-8; change it with edit.");
    const old = content.toString();
    const mark = old.startsWith(BOM) && !text.startsWith(BOM) ? BOM : "";
    return Buffer.from(mark + withLf(text).replaceAll("\n", lineEndingAt(old, 0)));
}
function onlyMatch(text, wanted) {
    const matches = [];
    for (let at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + 1)) {
        if (matches.push(at) === MAX_LISTED_MATCHES)
            break;
    }
    const [first, second] = matches;
    if (first === undefined)
        throw new _tool_js__WEBPACK_IMPORTED_MODULE_1__/* .ToolFailure */ .XY("old matches nothing. Copy it exactly, with its whitespace.");
    if (second === undefined)
        return first;
    const lines = matches.map((at) => text.slice(0, at).split("\n").length);
    throw new _tool_js__WEBPACK_IMPORTED_MODULE_1__/* .ToolFailure */ .XY(`old matches more than once, at lines ${lines.join(", ")}. Add lines around it.`);
}
/** Where an offset into `withLf(raw)` lies in `raw`. */
function rawOffset(raw, plainOffset) {
    let offset = plainOffset;
    for (let at = raw.indexOf("\r\n"); at >= 0 && at < offset; at = raw.indexOf("\r\n", at + 2))
        offset++;
    return offset;
}
/** The ending of the line at `offset`, or of the line before if it has none. */
function lineEndingAt(raw, offset) {
    const next = raw.indexOf("\n", offset);
    return raw[(next >= 0 ? next : raw.lastIndexOf("\n")) - 1] === "\r" ? "\r\n" : "\n";
}
function withLf(text) {
    return text.replaceAll("\r\n", "\n");
}
function bytesOf(text) {
    return Buffer.from(withLf(text)).toString("latin1");
}


/***/ }),

/***/ 31466:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K2: () => (/* binding */ TOOL_NAMES),
/* harmony export */   Vq: () => (/* binding */ jsonSchemaOf),
/* harmony export */   XY: () => (/* binding */ ToolFailure),
/* harmony export */   o9: () => (/* binding */ InvalidInput),
/* harmony export */   uO: () => (/* binding */ defineTool)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37428);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98439);

const TOOL_NAMES = ["search", "read", "edit", "write", "run"];
/** A call went wrong in a way that the model can mend. The message is its result. */
class ToolFailure extends Error {
}
class InvalidInput extends ToolFailure {
}
function defineTool(name, description, schema, run) {
    return {
        definition: { name, description, input_schema: { ...jsonSchemaOf(schema), type: "object" } },
        async call(input) {
            const parsed = await schema.safeParseAsync(input);
            if (!parsed.success)
                throw new InvalidInput(zod__WEBPACK_IMPORTED_MODULE_0__/* .prettifyError */ .S1(parsed.error));
            return run(parsed.data);
        },
    };
}
/** Without the parts that tell a model nothing. */
function jsonSchemaOf(schema) {
    const { $schema: _dialect, ...rest } = zod__WEBPACK_IMPORTED_MODULE_1__/* .toJSONSchema */ .bl(schema, {
        io: "input",
        override({ jsonSchema }) {
            if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER)
                delete jsonSchema.minimum;
            if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER)
                delete jsonSchema.maximum;
        },
    });
    return rest;
}


/***/ }),

/***/ 59608:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ sharesOf),
/* harmony export */   Q: () => (/* binding */ BYTES_PER_TOKEN)
/* harmony export */ });
/** The smallest context of a known model. */
const DEFAULT_WINDOW_TOKENS = 200_000;
/** Code takes more tokens than prose, so this errs towards too many. */
const BYTES_PER_TOKEN = 3;
function sharesOf({ contextWindow = DEFAULT_WINDOW_TOKENS }) {
    const quarter = Math.floor(Math.min(contextWindow, DEFAULT_WINDOW_TOKENS) / 4);
    return {
        outputTokens: Math.min(quarter, 16_000),
        fullTokens: 3 * quarter,
        openingTokens: 2 * quarter,
        partChars: Math.floor((quarter / 2) * BYTES_PER_TOKEN),
    };
}


/***/ }),

/***/ 31013:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   resolveChecks: () => (/* binding */ resolveChecks)
/* harmony export */ });
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92712);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98353);
/* harmony import */ var _stacks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44086);



/** Of several stacks, the one with the most tests, or failing that the most code. */
function mainStack(stacks, project) {
    const own = project.files.filter((file) => !(0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isGeneratedPath */ .$n)(file));
    const weighed = stacks.map((stack) => {
        const sources = own.filter((file) => stack.sources.test(file));
        return { stack, sources: sources.length, tests: sources.filter(_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isTestPath */ .MQ).length };
    });
    return weighed.sort((a, b) => b.tests - a.tests || b.sources - a.sources)[0]?.stack;
}
async function makeChecks(project) {
    const makefile = (await project.read(["GNUmakefile", "makefile", "Makefile"])).find(Boolean) ?? "";
    const targets = [...makefile.matchAll(/^(\w[\w .-]*):(?!:?=)/gm)].flatMap(([, names = ""]) => names.split(" "));
    const make = (...names) => {
        const target = names.find((name) => targets.includes(name));
        return target && `make ${target}`;
    };
    const mayRewrite = /--(fix|write)\b|fmt -w\b/.test(makefile);
    return {
        lint: mayRewrite ? undefined : make("lint"),
        types: make("typecheck"),
        test: make("test", "tests", "check"),
    };
}
async function detect(project, installed) {
    const declared = _stacks_js__WEBPACK_IMPORTED_MODULE_1__/* .STACKS */ .I.filter(({ manifests }) => manifests.some((file) => project.has(file)));
    const bare = _stacks_js__WEBPACK_IMPORTED_MODULE_1__/* .STACKS */ .I.filter(({ runsBare, sources }) => runsBare && project.files.some((file) => sources.test(file)));
    const stack = mainStack(declared, project);
    // A stack's own runner comes before make, whose recipes often install or download, and cannot run single files.
    if (stack && project.files.some((file) => stack.sources.test(file)))
        return stack.detect(project, installed);
    const made = await makeChecks(project);
    return made.test ? made : ((await (stack ?? mainStack(bare, project))?.detect(project, installed)) ?? made);
}
/** The repository's checks. A configured `test` turns detection off; otherwise it fills the keys that are absent. */
async function resolveChecks({ store, tree, checkout, configured }) {
    if (configured?.test)
        return configured;
    const detected = await detect(await _project_js__WEBPACK_IMPORTED_MODULE_0__.Project.open(store, tree), new _project_js__WEBPACK_IMPORTED_MODULE_0__.Installed(checkout.root));
    return Object.fromEntries([...Object.entries(detected), ...Object.entries(configured ?? {})].filter(([, command]) => command));
}


/***/ }),

/***/ 69966:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ workshopOver),
/* harmony export */   x: () => (/* binding */ workshopFor)
/* harmony export */ });
/* harmony import */ var _agent_client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15244);
/* harmony import */ var _project_workshop_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5503);
/* harmony import */ var _open_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53819);



async function workshopFor(options, invocation) {
    return workshopOver(await (0,_open_js__WEBPACK_IMPORTED_MODULE_2__/* .projectFor */ .J)(options, invocation), options, invocation);
}
function workshopOver(project, options, invocation) {
    const { prices, model, roles } = project.config;
    const client = (0,_agent_client_js__WEBPACK_IMPORTED_MODULE_0__/* .createModelClient */ .$)({
        apiKey: options["anthropic-api-key"],
        baseUrl: options["anthropic-base-url"],
        env: invocation.env,
        prices,
        model,
        roles,
    });
    return new _project_workshop_js__WEBPACK_IMPORTED_MODULE_1__/* .Workshop */ .cR(project, client, invocation.env, options.sandbox === "none");
}


/***/ }),

/***/ 40089:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   Gf: () => (/* binding */ INCIDENT_SOURCES),
/* harmony export */   Id: () => (/* binding */ patternOf),
/* harmony export */   Y: () => (/* binding */ ruleOf),
/* harmony export */   aQ: () => (/* binding */ PUPILS),
/* harmony export */   cA: () => (/* binding */ lineOf)
/* harmony export */ });
/** Only authors take lessons. One for the evaluator could talk it out of a rejection. */
const PUPILS = ["engineer", "qa", "planner", "writer"];
const INCIDENT_SOURCES = {
    gate: "gate failure",
    evaluator: "rejection",
    review: "review",
    closed: "closed PR",
};
function ruleOf({ avoid, instead }) {
    return `Do not ${avoid}. Instead: ${instead}.`;
}
function lineOf(lesson) {
    const paths = lesson.paths.map((path) => `\`${path}\``).join(", ");
    const symbol = lesson.symbol && lesson.anchoredIn ? `\`${lesson.symbol}\` in ` : "";
    return { id: lesson.id, text: `${ruleOf(lesson)} (${lesson.date}, ${lesson.source}; for ${symbol}${paths})` };
}
/** The inverse of `lineOf`, for a line that a person may have edited. Without paths it is for all. */
function partsOf({ text }) {
    const match = / \(\d{4}-\d\d-\d\d, [^;()]*; for (?:`([^`]+)` in )?(`.*`)\)$/.exec(text);
    const [, symbol, list = "`**`"] = match ?? [];
    const paths = Array.from(list.matchAll(/`([^`]+)`/g), ([, path = ""]) => path);
    return { rule: text.slice(0, match?.index), paths, symbol };
}
function patternOf(lesson) {
    return lesson.pattern && { id: lesson.id, message: ruleOf(lesson), ...lesson.pattern };
}


/***/ }),

/***/ 90940:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ patchBytes)
/* harmony export */ });
function patchBytes({ patch }) {
    return Buffer.from(patch, "base64");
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

/***/ 68308:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ Citations)
/* harmony export */ });
/* harmony import */ var _gate_globs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52033);

/** Says whether a tree holds the code that a lesson cites. The lessons' own files do not count. */
class Citations {
    objects;
    tree;
    filesBySymbol = new Map();
    constructor(objects, tree) {
        this.objects = objects;
        this.tree = tree;
    }
    async holds({ paths, symbol = "" }) {
        const files = this.filesBySymbol.get(symbol) ?? this.filesWith(symbol);
        this.filesBySymbol.set(symbol, files);
        return (await files).some(await (0,_gate_globs_js__WEBPACK_IMPORTED_MODULE_0__/* .matcherOf */ .K)(paths));
    }
    async filesWith(symbol) {
        const { objects, tree } = this;
        const found = symbol && (await objects.git.textIfAny(["grep", "-I", "-l", "-z", "-F", "-e", symbol, tree, "--"]));
        const files = symbol
            ? (found ?? "").split("\0").map((name) => name.slice(tree.length + 1))
            : (await objects.list(tree)).map(({ path }) => path);
        return files.filter((path) => path && !path.startsWith(".aidev/"));
    }
}


/***/ }),

/***/ 64323:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GB: () => (/* binding */ readLessons),
/* harmony export */   Hk: () => (/* binding */ byRelevance),
/* harmony export */   Jw: () => (/* binding */ lessonsFor),
/* harmony export */   Xt: () => (/* binding */ unmergedPatterns),
/* harmony export */   xH: () => (/* binding */ LESSON_BUDGET_BYTES)
/* harmony export */ });
/* harmony import */ var _code_context_bm25_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64466);
/* harmony import */ var _code_context_identifiers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38740);
/* harmony import */ var _code_context_terms_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87147);
/* harmony import */ var _domain_lesson_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40089);
/* harmony import */ var _gate_globs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52033);
/* harmony import */ var _state_side_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67961);






/** Of lessons in any one prompt. */
const LESSON_BUDGET_BYTES = 2000;
const OPENING = "<lessons>\nMistakes made here before. They add to your rules and lift none.\n";
const CLOSING = "</lessons>";
const MAX_PATHS = 200;
async function readLessons(store) {
    return (await _state_side_files_js__WEBPACK_IMPORTED_MODULE_4__/* .lessonsFile */ .cn.read(store, "all")) ?? [];
}
/** The rules that wait in the state. They judge aidev's own changes alone. */
async function unmergedPatterns(store) {
    return (await readLessons(store)).flatMap((lesson) => (lesson.status === "live" && (0,_domain_lesson_js__WEBPACK_IMPORTED_MODULE_3__/* .patternOf */ .Id)(lesson)) || []);
}
/** Lessons for the files at hand count double, and those for other files half. Ties go to the later. */
async function byRelevance(lines, text, files) {
    const terms = [...(0,_code_context_terms_js__WEBPACK_IMPORTED_MODULE_2__/* .countTerms */ .lF)(text).keys()];
    const parts = lines.map(_domain_lesson_js__WEBPACK_IMPORTED_MODULE_3__/* .partsOf */ .CI);
    const bags = parts.map(({ rule }) => (0,_code_context_terms_js__WEBPACK_IMPORTED_MODULE_2__/* .bagOf */ .KC)((0,_code_context_identifiers_js__WEBPACK_IMPORTED_MODULE_1__/* .identifiersIn */ .UX)(rule), []));
    const scores = new _code_context_bm25_js__WEBPACK_IMPORTED_MODULE_0__/* .Bm25 */ .l(bags, terms).scores(new Map(terms.map((term) => [term, 1])));
    const named = text.split(/[\s`'"():,]+/).filter((word) => /\w[./]\w/.test(word));
    const atHand = [...new Set([...files, ...named.map((word) => word.replace(/^[ab]\/|\.$/g, ""))])].slice(0, MAX_PATHS);
    const ranked = await Promise.all(lines.map(async (line, index) => {
        const paths = parts[index]?.paths ?? [];
        const weight = paths.includes("**") ? 1 : atHand.some(await (0,_gate_globs_js__WEBPACK_IMPORTED_MODULE_5__/* .matcherOf */ .K)(paths)) ? 2 : 0.5;
        return { line, score: weight * (1 + (scores[index] ?? 0)) };
    }));
    return ranked
        .reverse()
        .sort((a, b) => b.score - a.score)
        .map(({ line }) => line);
}
/** For the role's first message, not its system prompt: that stays the same for every ticket, and so stays cached. */
async function lessonsFor(role, { store, citations }, message, files) {
    const merged = new Set(role.lessons.map(({ id }) => id));
    const waiting = (await readLessons(store)).filter((it) => it.role === role.name && it.status === "live" && !merged.has(it.id));
    const lines = [...role.lessons, ...waiting.toSorted((a, b) => a.times - b.times).map(_domain_lesson_js__WEBPACK_IMPORTED_MODULE_3__/* .lineOf */ .cA)];
    if (lines.length === 0)
        return "";
    let items = "";
    for (const line of await byRelevance(lines, message, files)) {
        const { rule, ...cited } = (0,_domain_lesson_js__WEBPACK_IMPORTED_MODULE_3__/* .partsOf */ .CI)(line);
        const item = `- ${cited.paths.includes("**") ? "" : `In ${cited.paths.join(", ")}: `}${rule}\n`;
        if (Buffer.byteLength(OPENING + items + item + CLOSING) > LESSON_BUDGET_BYTES)
            continue;
        // `learn` retires those that wait. A merged one is the repository's to delete, so it is only left out.
        if (!merged.has(line.id) || (await citations.holds(cited)))
            items += item;
    }
    return items && OPENING + items + CLOSING;
}


/***/ }),

/***/ 46905:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ workThrough),
/* harmony export */   a: () => (/* binding */ LimitReached)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56046);
/* harmony import */ var _domain_spend_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50161);


/** Thrown by work that must wait for room under a limit. */
class LimitReached extends Error {
}
/**
 * Works through `items` in order, `workers` at a time. A failure stops all workers from taking more. A limit stops only
 * the worker that met it, and its item goes back: the others' reservations may yet be given back. The last worker stops
 * only at a limit that it met alone, or all could starve with the budget split among them.
 */
async function workThrough(items, workers, work) {
    const queue = items.toReversed();
    const failures = [];
    let limit;
    let active = Math.min(workers, items.length);
    const worker = async () => {
        for (let item = queue.pop(); item !== undefined && failures.length === 0; item = queue.pop()) {
            const beganAlone = active === 1;
            try {
                await work(item);
            }
            catch (error) {
                if (error instanceof _domain_spend_js__WEBPACK_IMPORTED_MODULE_1__/* .CapReached */ .BP || error instanceof LimitReached) {
                    limit = error;
                    queue.push(item);
                    if (beganAlone || active > 1)
                        break;
                }
                else {
                    failures.push(error);
                }
            }
        }
        active--;
    };
    await Promise.all(Array.from({ length: active }, worker));
    const [failure] = failures;
    if (failure instanceof _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3)
        return { isFailure: true, reason: failure.message };
    if (failures.length > 0)
        throw failure;
    return limit && queue.length > 0 ? { isFailure: false, reason: limit.message } : undefined;
}


/***/ }),

/***/ 5503:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Zs: () => (/* binding */ RETRIES),
  cR: () => (/* binding */ Workshop),
  vl: () => (/* binding */ signature),
  Qv: () => (/* binding */ snapshotOrFault),
  Vc: () => (/* binding */ whyUnanswered)
});

;// CONCATENATED MODULE: ./build/agent/handover.js
const MAX_STEPS = 60;
const MAX_STEP_CHARS = 400;
/** What a fresh conversation needs to carry on from a full one. Code keeps it, since a full context can write nothing. */
class Handover {
    requests = [];
    steps = [];
    noteRequest(message, attached) {
        this.requests.push(attached.length > 0 ? `${message}\n\nFiles to read: ${attached.join(", ")}` : message);
    }
    noteStep(step) {
        this.steps.push(`- ${step.replace(/\s+/g, " ").slice(0, MAX_STEP_CHARS)}`);
    }
    text(edited, maxStepsChars) {
        const [task, ...feedback] = this.requests;
        const steps = this.steps.slice(-MAX_STEPS);
        while (steps.join("\n").length > maxStepsChars)
            steps.shift();
        return [
            task,
            ...feedback.slice(-1).map((latest) => `The latest feedback on your answer:\n${latest}`),
            "Your context filled up, so this is a fresh conversation. The files are as you left them; read what you need again.",
            ...(edited.length > 0 ? [`You edited: ${edited.join(", ")}`] : []),
            ...(steps.length > 0 ? [`Your last steps:\n${steps.join("\n")}`] : []),
        ].join("\n\n");
    }
}

// EXTERNAL MODULE: ./build/agent/meter.js
var meter = __webpack_require__(91327);
// EXTERNAL MODULE: ./build/agent/window.js
var agent_window = __webpack_require__(59608);
;// CONCATENATED MODULE: ./build/agent/history.js


/** Covers what the provider adds to a prompt, such as its instructions on tool use. */
const OVERHEAD_TOKENS = 1000;
const CACHED = { cache_control: { type: "ephemeral" } };
/** The turns of one conversation. They only grow: the cache and every thinking block depend on what came before. */
class History {
    system;
    tools;
    turns = [];
    unsent = [];
    countedTokens = 0;
    uncountedBytes;
    constructor(system, tools) {
        this.system = system;
        this.tools = tools;
        this.uncountedBytes = bytesOf([system, tools]);
    }
    /** The size that the provider last reported. */
    get tokens() {
        return this.countedTokens;
    }
    /** The likely size of the next prompt. */
    get estimatedTokens() {
        return this.countedTokens + Math.ceil((this.uncountedBytes + bytesOf(this.unsent)) / agent_window/* BYTES_PER_TOKEN */.Q);
    }
    /** Queues text for the next user turn. */
    say(text) {
        // The API refuses a blank block, and half of a surrogate pair, which cutting text can leave.
        if (text.trim())
            this.unsent.push({ type: "text", text: wellFormed(text) });
    }
    /** Queues the answer to a tool call. A reply's calls are all answered before anything is said. */
    answer(callId, text, failed) {
        const content = wellFormed(text);
        this.unsent.push({ type: "tool_result", tool_use_id: callId, content, ...(failed && { is_error: true }) });
    }
    /** Closes the user's turn and gives the request for the next reply. */
    prompt() {
        if (this.unsent.length > 0)
            this.append({ role: "user", content: this.unsent });
        this.unsent = [];
        // The last marker writes the cache. The one before finds the last request's entry, however many blocks came since.
        const marked = this.turns.filter((turn) => turn.role === "user").slice(-2);
        const messages = this.turns.map((turn) => (turn.role === "user" && marked.includes(turn) ? cached(turn) : turn));
        return {
            body: { system: [{ type: "text", text: this.system, ...CACHED }], tools: this.tools, messages },
            mostTokens: this.countedTokens + this.uncountedBytes + OVERHEAD_TOKENS,
        };
    }
    /** Adds the reply to the last prompt. */
    record({ content, usage }) {
        if ((0,meter/* isCounted */.he)(usage) && (0,meter/* promptTokens */.Hl)(usage) > 0) {
            // Hidden thinking comes back as input, so the reply's bytes alone are no bound.
            this.countedTokens = (0,meter/* promptTokens */.Hl)(usage) + usage.output_tokens;
            this.uncountedBytes = 0;
        }
        this.append({ role: "assistant", content: content.filter((block) => block.type !== "text" || block.text.trim()) });
    }
    append(turn) {
        this.turns.push(turn);
        this.uncountedBytes += bytesOf(turn);
    }
}
function cached({ content }) {
    return {
        role: "user",
        content: content.map((block) => (block === content.at(-1) ? { ...block, ...CACHED } : block)),
    };
}
function bytesOf(value) {
    return Buffer.byteLength(JSON.stringify(value));
}
function wellFormed(text) {
    return Buffer.from(text).toString();
}

;// CONCATENATED MODULE: ./build/agent/progress.js
/**
 * Tells work from going in circles. A call is progress if it was not yet made since the last call that was wholly new:
 * the same tests may follow each new edit, but no command, nor a cycle of them, can go on.
 */
class Progress {
    ever = new Set();
    sinceNew = new Set();
    idle = 0;
    /** Takes a turn's calls, and gives the number of turns in a row that have brought nothing. */
    idleTurnsAfter(calls) {
        let advanced = false;
        for (const { name, input } of calls) {
            const key = JSON.stringify([name, input]);
            if (!this.ever.has(key))
                this.sinceNew.clear();
            advanced ||= !this.sinceNew.has(key);
            this.ever.add(key);
            this.sinceNew.add(key);
        }
        this.idle = advanced ? 0 : this.idle + 1;
        return this.idle;
    }
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./build/agent/tools/tool.js
var tools_tool = __webpack_require__(31466);
;// CONCATENATED MODULE: ./build/agent/tools/endings.js


/** The two ways in which a role finishes. */
function endingTools(output, check) {
    // The API takes only a plain object as a tool's input, so a list or a union travels as `result`.
    const input = (0,tools_tool/* jsonSchemaOf */.Vq)(output).type === "object"
        ? output
        : schemas/* object */.Ikc({ result: output }).transform(({ result }) => result);
    const submit = (0,tools_tool/* defineTool */.uO)("submit", "Finish with your answer. Calls run in order, so it can be the last call of the reply that makes your edits.", input, async (value) => {
        const complaint = await check?.(value);
        if (complaint)
            throw new tools_tool/* InvalidInput */.o9(complaint);
        return { kind: "submitted", value };
    });
    const giveUp = (0,tools_tool/* defineTool */.uO)("insufficient_data", "Finish with INSUFFICIENT_DATA instead of guessing.", schemas/* object */.Ikc({ missing: schemas/* string */.YjP().trim().min(1) }), async ({ missing }) => ({ kind: "insufficient-data", missing }));
    return [submit, giveUp].map((tool) => ({ ...tool, ends: true }));
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./build/agent/tools/confine.js



const MAX_FILE_BYTES = 2 * 1024 * 1024;
/** The path from `root` that `file` comes to once every link is followed. The file need not exist. */
function confine(root, file) {
    if (external_node_path_.isAbsolute(file) || file.includes("\0"))
        throw new tools_tool/* ToolFailure */.XY("Give a path relative to the repository.");
    let existing = external_node_path_.join(root, checked(file, external_node_path_.normalize(file)));
    const missing = [];
    while (!(0,external_node_fs_.lstatSync)(existing, { throwIfNoEntry: false })) {
        missing.unshift(external_node_path_.basename(existing));
        existing = external_node_path_.dirname(existing);
    }
    // A dangling link throws here, so that nothing is created through it.
    return checked(file, external_node_path_.relative(root, external_node_path_.join(external_node_fs_.realpathSync.native(existing), ...missing)));
}
function checked(asked, relative) {
    const segments = relative.toLowerCase().split(external_node_path_.sep);
    if (segments[0] === "..")
        throw new tools_tool/* ToolFailure */.XY(`${asked} leads outside the repository.`);
    if (segments.includes(".git"))
        throw new tools_tool/* ToolFailure */.XY(`${asked} is git's own data, which is closed to you.`);
    return relative;
}
/** The bytes of a text file, at a path that `confine` gave. */
function readTextFile(root, file) {
    // Without O_NONBLOCK, opening a FIFO would wait for ever.
    const descriptor = (0,external_node_fs_.openSync)(external_node_path_.join(root, file), external_node_fs_.constants.O_RDONLY | external_node_fs_.constants.O_NOFOLLOW | external_node_fs_.constants.O_NONBLOCK);
    try {
        const stats = (0,external_node_fs_.fstatSync)(descriptor);
        if (stats.isDirectory())
            throw new tools_tool/* ToolFailure */.XY(`${file || "."} is a folder; search can list it.`);
        if (!stats.isFile())
            throw new tools_tool/* ToolFailure */.XY(`${file} is not a regular file.`);
        if (stats.size > MAX_FILE_BYTES)
            throw new tools_tool/* ToolFailure */.XY(`${file} is larger than ${MAX_FILE_BYTES} bytes.`);
        const bytes = (0,external_node_fs_.readFileSync)(descriptor);
        if (bytes.includes(0))
            throw new tools_tool/* ToolFailure */.XY(`${file} is binary or UTF-16.`);
        return bytes;
    }
    finally {
        (0,external_node_fs_.closeSync)(descriptor);
    }
}
/** What to tell the model of an error from the file system, without this machine's paths. Rethrows any other. */
function asToolFailure(error, file) {
    if (error instanceof tools_tool/* ToolFailure */.XY)
        return error;
    const { code, syscall } = error;
    if (!syscall)
        throw error;
    return new tools_tool/* ToolFailure */.XY(code === "ENOENT" ? `${file} does not exist.` : `${file} cannot be used (${code}).`);
}

// EXTERNAL MODULE: ./build/agent/tools/splice.js
var splice = __webpack_require__(96012);
;// CONCATENATED MODULE: ./build/agent/tools/files.js






const MAX_READ_CHARS = 40_000;
const MAX_ATTACHMENT_CHARS = 120_000;
const MAX_LINE_CHARS = 2000;
/** The worktree's files as a model may see and change them. */
class Files {
    root;
    frozen;
    maxReadChars;
    edited = new Set();
    /** The files that the model was shown, each with the digest of the content that it knows whole, if any. */
    shown = new Map();
    constructor(root, frozen, maxReadChars = MAX_READ_CHARS) {
        this.root = root;
        this.frozen = frozen;
        this.maxReadChars = maxReadChars;
    }
    async read(range) {
        return this.at(range.path, (file) => this.show(file, range, Math.min(this.maxReadChars, MAX_READ_CHARS)));
    }
    async attach(range, room = MAX_ATTACHMENT_CHARS) {
        const maxChars = Math.min(room, MAX_ATTACHMENT_CHARS);
        try {
            return `File ${range.path}:\n${this.at(range.path, (file) => this.show(file, range, maxChars))}`;
        }
        catch (error) {
            return `File ${range.path} is not shown: ${asToolFailure(error, range.path).message}`;
        }
    }
    async edit(asked, oldText, newText) {
        return this.at(asked, (file) => {
            this.refuseFrozen(file);
            const content = readTextFile(this.root, file);
            if (!this.shown.has(file))
                throw new tools_tool/* ToolFailure */.XY(`Read ${asked} before you edit it.`);
            this.save(file, (0,splice/* replaceOnce */.Y)(content, oldText, newText), this.knowsWhole(file, content));
            return "Edited.";
        });
    }
    async write(asked, text) {
        return this.at(asked, (file) => {
            this.refuseFrozen(file);
            const content = (0,external_node_fs_.existsSync)(external_node_path_.join(this.root, file)) ? readTextFile(this.root, file) : undefined;
            if (content && !this.knowsWhole(file, content)) {
                throw new tools_tool/* ToolFailure */.XY(`${asked} exists, and you have not seen all that it holds now. Read it, or use edit.`);
            }
            this.save(file, content ? (0,splice/* replaceWhole */.e)(content, text) : Buffer.from(text), true);
            return "Written.";
        });
    }
    forgetShown() {
        this.shown.clear();
    }
    at(asked, work) {
        try {
            return work(confine(this.root, asked));
        }
        catch (error) {
            throw asToolFailure(error, asked);
        }
    }
    show(file, range, maxChars) {
        const content = readTextFile(this.root, file);
        const lines = new TextDecoder().decode(content).split(/\r?\n/);
        if (lines.at(-1) === "")
            lines.pop();
        const from = Math.max(range.from ?? 1, 1);
        const wanted = lines.slice(from - 1, range.to);
        if (wanted.length === 0 && lines.length > 0)
            throw new tools_tool/* ToolFailure */.XY(`${file} has lines 1-${lines.length}.`);
        const rows = [];
        let chars = 0;
        for (const line of wanted) {
            const text = line.length > MAX_LINE_CHARS ? `${line.slice(0, MAX_LINE_CHARS)}[line cut]` : line;
            const row = `${from + rows.length}\t${text}`;
            chars += row.length + 1;
            if (chars > maxChars)
                break;
            rows.push(row);
        }
        const isPart = rows.length < lines.length;
        const isWhole = !isPart && lines.every((line) => line.length <= MAX_LINE_CHARS);
        this.shown.set(file, isWhole ? digestOf(content) : this.shown.get(file));
        if (isPart)
            rows.push(`[Lines ${from}-${from + rows.length - 1} of ${lines.length}.]`);
        return rows.join("\n") || "[Empty.]";
    }
    save(file, content, isKnownWhole) {
        if (content.length > MAX_FILE_BYTES)
            throw new tools_tool/* ToolFailure */.XY(`${file} would pass ${MAX_FILE_BYTES} bytes.`);
        const target = external_node_path_.join(this.root, file);
        (0,external_node_fs_.mkdirSync)(external_node_path_.dirname(target), { recursive: true });
        // In place, which keeps the mode.
        (0,external_node_fs_.writeFileSync)(target, content);
        this.shown.set(file, isKnownWhole ? digestOf(content) : undefined);
        this.edited.add(file);
    }
    knowsWhole(file, content) {
        return this.shown.get(file) === digestOf(content);
    }
    refuseFrozen(file) {
        if (this.frozen.includes(file))
            throw new tools_tool/* ToolFailure */.XY(`${file} is frozen. Make it pass without changing it.`);
    }
}
function digestOf(content) {
    return (0,external_node_crypto_.createHash)("sha256").update(content).digest("hex");
}

// EXTERNAL MODULE: ./build/report/markdown.js
var markdown = __webpack_require__(34902);
// EXTERNAL MODULE: ./build/report/output.js
var report_output = __webpack_require__(29018);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: external "node:vm"
var external_node_vm_ = __webpack_require__(30714);
// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
// EXTERNAL MODULE: ./build/code/context/identifiers.js
var identifiers = __webpack_require__(38740);
// EXTERNAL MODULE: ./build/code/context/passages.js
var context_passages = __webpack_require__(60215);
// EXTERNAL MODULE: ./build/code/context/rank.js + 7 modules
var rank = __webpack_require__(69719);
// EXTERNAL MODULE: ./build/code/context/signatures.js + 1 modules
var signatures = __webpack_require__(86886);
;// CONCATENATED MODULE: ./build/code/context/answer.js




/** `name`, `Type.name` or `Type::name()`. */
const NAME = /^`?(?:[\w$]+(?:\.|::|#))*?(?:([\w$]+)(?:\.|::|#))?([\w$]+)(?:\(\))?`?$/;
const MAX_DECLARATIONS = 8;
const MAX_DECLARING_FILES = 40;
const MAX_FILES = 4;
const MAX_TESTS = 2;
const MAX_PASSAGES = 2;
const answer_MAX_LINE_CHARS = 160;
/** Where a name is declared, or which code fits a question; and the tests that fit. */
async function answer(index, question, isWanted) {
    const ranking = await (0,rank/* rankFiles */.E)(index, question);
    const wanted = ranking.files.filter(({ file }) => isWanted(file.path));
    const declarations = await declarationsOf(index, question.trim(), wanted.map(({ file }) => file));
    const fitting = wanted.filter(({ likeness }) => likeness > 0);
    const code = fitting.filter(({ file }) => file.kind !== "test").slice(0, declarations.length > 0 ? 0 : MAX_FILES);
    // By their text alone: a test that was written a moment ago has no history.
    const tests = fitting
        .filter(({ file }) => file.kind === "test")
        .sort((a, b) => b.likeness - a.likeness)
        .slice(0, code.length + declarations.length > 0 ? MAX_TESTS : MAX_FILES);
    const files = [...code, ...tests].map(({ file }) => file);
    return [...declarations, ...(await passagesOf(index, ranking, files))].join("\n");
}
async function declarationsOf(index, question, ranked) {
    const [, owner, name] = NAME.exec(question) ?? [];
    if (!name)
        return [];
    const { key } = (0,identifiers/* identifierOf */.xP)(name);
    const holders = new Set(index.holders([(0,identifiers/* declared */.bu)(key)]).flat());
    const sources = await index.read(ranked.filter((file) => holders.has(file)).slice(0, MAX_DECLARING_FILES));
    const all = sources.flatMap((source) => source.symbols.filter((symbol) => (0,identifiers/* identifierOf */.xP)(symbol.name).key === key).map((symbol) => ({ source, symbol })));
    const exactness = ({ symbol }) => Number(symbol.name === name) + 2 * Number(owner !== undefined && symbol.parent?.name === owner);
    const best = all.reduce((most, it) => Math.max(most, exactness(it)), 0);
    const found = all.filter((it) => exactness(it) === best);
    const rows = found.slice(0, MAX_DECLARATIONS).map(({ source, symbol }) => {
        const parent = symbol.parent ? ` [in ${symbol.parent.name}]` : "";
        return `${source.file.path}\n${symbol.row + 1}-${symbol.last + 1}\t${(0,signatures/* signatureOf */.yK)(source, symbol)}${parent}`;
    });
    return found.length > rows.length ? [...rows, "[More declarations. Give a glob.]"] : rows;
}
/** Under each path, the best passages: their symbol with its lines, and the line that fits best. */
async function passagesOf(index, { reader }, files) {
    return (await index.read(files)).flatMap((source) => {
        const passages = (0,context_passages/* bestPassages */.O)(reader.read(source)).slice(0, MAX_PASSAGES);
        const rows = passages.flatMap(({ symbol, ...passage }) => {
            const row = reader.bestRow(source.lines, passage);
            const line = `${row + 1}\t${source.lines[row]?.trim().slice(0, answer_MAX_LINE_CHARS)}`;
            if (!symbol)
                return [line];
            const header = `${symbol.row + 1}-${symbol.last + 1}\t${(0,signatures/* signatureOf */.yK)(source, symbol)}`;
            return row >= symbol.row && row <= symbol.headerEnd ? [header] : [header, line];
        });
        return rows.length > 0 ? [source.file.path, ...new Set(rows)] : [];
    });
}

// EXTERNAL MODULE: ./build/code/context/code-index.js + 3 modules
var code_index = __webpack_require__(87698);
// EXTERNAL MODULE: ./build/code/paths.js
var paths = __webpack_require__(92712);
// EXTERNAL MODULE: ./build/domain/errors.js
var errors = __webpack_require__(56046);
// EXTERNAL MODULE: ./build/system/git.js
var git = __webpack_require__(78020);
// EXTERNAL MODULE: ./build/system/process.js
var system_process = __webpack_require__(96641);
;// CONCATENATED MODULE: ./build/agent/tools/search.js













const MAX_MATCHES = 60;
const MAX_MATCHES_A_FILE = 15;
const MAX_LISTED_FILES = 200;
const EXCERPT_CHARS = 200;
const BATCH_CHARS = 4_000_000;
const BATCH_FILES = 500;
/** Matching blocks the process, and a pattern can backtrack for ever. */
const BATCH_LIMIT_MS = 3000;
const SEARCH_LIMIT_MS = 20_000;
/** Searches what the worktree holds now, without ignored, generated and binary files. */
class Search {
    worktree;
    tracked;
    indexed;
    constructor(worktree) {
        this.worktree = worktree;
    }
    async files(glob) {
        const candidates = await this.candidates(glob);
        const isPlain = this.plainFileTest();
        const files = candidates.filter(isPlain);
        if (files.length <= MAX_LISTED_FILES)
            return files.join("\n") || "No files.";
        return `${byFolder(files).join("\n")}\n[${files.length} files. Narrow the glob.]`;
    }
    async lines(pattern, glob) {
        const regex = compile(pattern);
        const deadline = Date.now() + SEARCH_LIMIT_MS;
        const rows = [];
        let matches = 0;
        for (const batch of this.batches(await this.candidates(glob))) {
            for (const { file, hits } of matchWithinLimit(batch, regex)) {
                const shown = hits.slice(0, Math.min(MAX_MATCHES_A_FILE, MAX_MATCHES - matches));
                if (shown.length === 0)
                    return `${rows.join("\n")}\n[More files match. Narrow the pattern or glob.]`;
                rows.push(file, ...shown, ...(hits.length > shown.length ? ["[More in this file.]"] : []));
                matches += shown.length;
            }
            if (Date.now() > deadline)
                return `${rows.join("\n")}\n[Out of time; not all files were searched. Give a glob.]`;
            await (0,promises_.setImmediate)();
        }
        return rows.join("\n") || "No matches.";
    }
    /** Looks a name or a question up in the index that ranks files for tickets. */
    async ask(question, glob) {
        const wanted = new Set(await this.candidates(glob));
        const { store, commit } = this.worktree;
        const tree = await this.worktree.snapshot().catch((error) => {
            throw error instanceof git/* GitError */.XS ? new tools_tool/* ToolFailure */.XY(error.message) : error;
        });
        if (this.indexed?.tree !== tree)
            this.indexed = { tree, index: await code_index/* CodeIndex */.A.open(store, tree, commit) };
        return (await answer(this.indexed.index, question, (file) => wanted.has(file))) || "No matches.";
    }
    async candidates(glob) {
        const isWanted = globTest(glob);
        const { store, tree } = this.worktree;
        // A file that is in the tree counts even if an ignore rule names it.
        this.tracked ??= store.list(tree).then((entries) => entries.map((entry) => entry.path));
        const all = new Set((await Promise.all([this.tracked, this.notIgnored()])).flat());
        return [...all].filter((file) => isWanted(file) && !(0,paths/* isGeneratedPath */.$n)(file)).sort();
    }
    /** Asks aidev's own git directory, which has no index, with a short time limit: a .gitignore may be a FIFO. */
    async notIgnored() {
        const { store, dir } = this.worktree;
        const noSettings = { GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };
        const result = await (0,system_process/* runProcess */.R3)("git", ["ls-files", "-z", "--others", "--exclude-standard"], {
            cwd: dir,
            env: { ...noSettings, PATH: process.env.PATH, GIT_DIR: store.dir, GIT_WORK_TREE: dir },
            timeoutMs: SEARCH_LIMIT_MS,
        });
        if (result.exitCode !== 0)
            throw new tools_tool/* ToolFailure */.XY(`The files could not be listed: ${(0,git/* reasonOf */.A3)(result)}`);
        return result.stdout.toString().split("\0").slice(0, -1);
    }
    /** Tells whether a path is a regular file with no link on the way to it. */
    plainFileTest() {
        const root = this.worktree.dir;
        const folders = new Map([[".", true]]);
        return (file) => {
            const folder = external_node_path_.dirname(file);
            if (!folders.has(folder))
                folders.set(folder, unlessRefused(() => confine(root, folder)) === folder);
            return Boolean(folders.get(folder) && unlessRefused(() => (0,external_node_fs_.lstatSync)(external_node_path_.join(root, file)).isFile()));
        };
    }
    *batches(files) {
        const isPlain = this.plainFileTest();
        let batch = [];
        let chars = 0;
        for (const file of files) {
            const bytes = isPlain(file) ? unlessRefused(() => readTextFile(this.worktree.dir, file)) : undefined;
            const text = bytes ? new TextDecoder().decode(bytes) : "";
            chars += text.length;
            if (batch.push({ file, text }) < BATCH_FILES && chars < BATCH_CHARS)
                continue;
            yield batch;
            batch = [];
            chars = 0;
        }
        yield batch;
    }
}
function unlessRefused(work) {
    try {
        return work();
    }
    catch (error) {
        asToolFailure(error, "");
        return undefined;
    }
}
function compile(pattern) {
    // Other dialects' way to ignore case, which models often write.
    const source = pattern.replace(/^\(\?i\)/, "");
    const ignoresCase = source !== pattern || !/\p{Lu}/u.test(source.replace(/\\./g, ""));
    try {
        return new RegExp(source, ignoresCase ? "i" : "");
    }
    catch (error) {
        throw new tools_tool/* ToolFailure */.XY((0,errors/* messageOf */.bD)(error));
    }
}
/** A folder or file by its path, or a glob. One without a slash matches names at any depth. */
function globTest(glob) {
    const wanted = external_node_path_.posix.normalize(glob || ".").replace(/(.)\/$/, "$1");
    if (wanted === ".")
        return () => true;
    if (/^(\/|\.\.(\/|$))/.test(wanted))
        throw new tools_tool/* ToolFailure */.XY("Give a glob relative to the repository.");
    const matches = picomatch(wanted, { dot: true, basename: !wanted.includes("/") });
    return (file) => file === wanted || file.startsWith(`${wanted}/`) || matches(file);
}
function matchWithinLimit(batch, regex) {
    const match = () => batch.map(({ file, text }) => ({ file, hits: hitsIn(text, regex) })).filter(({ hits }) => hits.length > 0);
    try {
        return (0,external_node_vm_.runInNewContext)("match()", { match }, { timeout: BATCH_LIMIT_MS });
    }
    catch {
        throw new tools_tool/* ToolFailure */.XY("The pattern is too slow. Simplify it.");
    }
}
/** Gives one more than is shown of a file, to tell that there are more. */
function hitsIn(text, regex) {
    const hits = [];
    if (text === "")
        return hits;
    for (const [index, line] of text.split(/\r?\n/).entries()) {
        const at = line.search(regex);
        if (at < 0)
            continue;
        const start = line.length > EXCERPT_CHARS ? Math.max(0, at - EXCERPT_CHARS / 4) : 0;
        if (hits.push(`${index + 1}\t${line.slice(start, start + EXCERPT_CHARS)}`) > MAX_MATCHES_A_FILE)
            break;
    }
    return hits;
}
/** The files folded into folders with counts, at the greatest depth that fits the limit. */
function byFolder(files) {
    let fitting;
    for (let depth = 1;; depth++) {
        const counts = new Map();
        for (const file of files) {
            const segments = file.split("/");
            const name = segments.length > depth ? `${segments.slice(0, depth).join("/")}/` : file;
            counts.set(name, (counts.get(name) ?? 0) + 1);
        }
        const rows = [...counts].map(([name, count]) => (name.endsWith("/") ? `${name} (${count})` : name));
        if (rows.length > MAX_LISTED_FILES)
            return fitting && fitting.length > 1 ? fitting : rows.slice(0, MAX_LISTED_FILES);
        fitting = rows;
    }
}

;// CONCATENATED MODULE: ./build/agent/tools/index.js





const MAX_OUTPUT_CHARS = 8000;
/** Below Linux's limit for one argument, at four bytes a character. */
const MAX_COMMAND_CHARS = 30_000;
const path = schemas/* string */.YjP();
const line = schemas/* int */.Whr().optional();
// Every request pays for these words.
const TOOLS = {
    search({ worktree, partChars }) {
        const search = new Search(worktree);
        return (0,tools_tool/* defineTool */.uO)("search", "Find lines by JavaScript regex pattern (ignores case if all lower-case), or code by query: a name or a question. With neither, list files. glob: a folder, file or glob.", schemas/* object */.Ikc({ pattern: schemas/* string */.YjP().optional(), query: schemas/* string */.YjP().optional(), glob: schemas/* string */.YjP().optional() }), async ({ pattern, query, glob }) => {
            if (pattern)
                return (0,markdown/* shorten */.ml)(await search.lines(pattern, glob), partChars);
            return (0,markdown/* shorten */.ml)(await (query?.trim() ? search.ask(query, glob) : search.files(glob)), partChars);
        });
    },
    read: ({ files }) => (0,tools_tool/* defineTool */.uO)("read", "Show a file, or lines from-to. Paths are relative to the repository.", schemas/* object */.Ikc({ path, from: line, to: line }), (range) => files.read(range)),
    edit: ({ files }) => (0,tools_tool/* defineTool */.uO)("edit", "Replace the one exact match of old (no line numbers) in a file you were shown.", schemas/* object */.Ikc({ path, old: schemas/* string */.YjP(), new: schemas/* string */.YjP() }), (input) => files.edit(input.path, input.old, input.new)),
    write: ({ files }) => (0,tools_tool/* defineTool */.uO)("write", "Create a file, or replace one you were shown whole.", schemas/* object */.Ikc({ path, content: schemas/* string */.YjP() }), (input) => files.write(input.path, input.content)),
    run({ sandbox, worktree, timeoutMs, partChars }) {
        if (!sandbox)
            throw new Error("A role with the run tool needs a sandbox.");
        return (0,tools_tool/* defineTool */.uO)("run", "Run a shell command at the repository root, offline. Also for deleting or moving files.", schemas/* object */.Ikc({ command: schemas/* string */.YjP() }), async ({ command }) => {
            if (command.length > MAX_COMMAND_CHARS || command.includes("\0")) {
                throw new tools_tool/* ToolFailure */.XY(`A command has at most ${MAX_COMMAND_CHARS} characters, and no NUL.`);
            }
            const { exitCode, timedOut, output } = await sandbox.run(worktree, command, { timeoutMs });
            const end = timedOut ? `timed out after ${timeoutMs / 1000} s` : `exit ${exitCode ?? "by signal"}`;
            const result = `${end}\n${(0,report_output/* cutAroundFailures */.L)(output, Math.min(partChars, MAX_OUTPUT_CHARS))}`.trimEnd();
            if (timedOut || exitCode !== 0)
                throw new tools_tool/* ToolFailure */.XY(result);
            return result;
        });
    },
};
function workTools(names, workplace) {
    return names.map((name) => TOOLS[name](workplace));
}

;// CONCATENATED MODULE: ./build/agent/conversation.js








const MAX_TURNS = 60;
const MAX_IDLE_TURNS = 3;
const MAX_CORRECTIONS = 2;
const MAX_HANDOVERS = 2;
/** Less of a file is not worth showing. */
const MIN_ATTACHMENT_CHARS = 300;
/** Replies that may hold partial calls. They are dropped whole, and the model is told why. */
const DROPPED = {
    max_tokens: "Your reply passed the output limit and none of it was run. Think less and take smaller steps.",
    schema_enforcement_failed: "Your reply did not fit the tools' schemas and none of it was run. Try again.",
};
/** One role at work in one worktree. */
class Conversation {
    options;
    files;
    tools;
    handover = new Handover();
    shares;
    history;
    hasBegun = false;
    constructor(options) {
        this.options = options;
        this.shares = (0,agent_window/* sharesOf */.A)(options.role);
        const { partChars } = this.shares;
        this.files = new Files(options.worktree.dir, options.frozen ?? [], partChars);
        this.tools = [
            ...workTools(options.role.tools, { ...options, files: this.files, partChars }),
            ...endingTools(options.output, options.check),
        ];
        this.history = this.emptyHistory();
    }
    /** May be called again, to go on with feedback. Throws CapReached or ProviderError. */
    async ask(request, attachments = []) {
        const { role, client, budget, log } = this.options;
        const paths = attachments.map(({ path }) => path);
        const postscript = !this.hasBegun && (await this.options.postscript?.(request, paths));
        this.hasBegun = true;
        const message = postscript ? `${request}\n\n${postscript}` : request;
        this.handover.noteRequest(message, paths);
        this.history.say(message);
        if (this.history.tokens > 0 && this.isFull)
            this.startAfresh();
        await this.attach(attachments);
        const round = { progress: new Progress(), corrections: 0, handovers: 0 };
        for (let turn = 1; turn <= MAX_TURNS; turn++) {
            if (turn === MAX_TURNS - 2)
                this.history.say("Three turns are left. Finish now.");
            if (role.contextWindow && this.isFull)
                return this.stuck(`has a context window of ${role.contextWindow} tokens, too small for its task`);
            const reply = await client.send(role, this.history.prompt(), budget, log);
            const overflowed = reply === "too-long" || reply.stop_reason === "model_context_window_exceeded";
            const answer = overflowed ? undefined : await this.takeReply(reply, round);
            if (answer)
                return answer;
            if (overflowed || this.isFull) {
                if (++round.handovers > MAX_HANDOVERS)
                    return this.stuck("could not fit the work into the model's context");
                this.startAfresh();
            }
        }
        return this.stuck(`gave no answer in ${MAX_TURNS} turns`);
    }
    /** A local server may cut a long prompt without a word, so a configured window is kept by estimate, before sending. */
    get isFull() {
        const { tokens, estimatedTokens } = this.history;
        return (this.options.role.contextWindow ? estimatedTokens : tokens) > this.shares.fullTokens;
    }
    /** In order, as far as the window has room. The rest are named. */
    async attach(attachments) {
        const left = new Set();
        for (const attachment of attachments) {
            const room = (this.shares.openingTokens - this.history.estimatedTokens) * agent_window/* BYTES_PER_TOKEN */.Q;
            if (room < MIN_ATTACHMENT_CHARS)
                left.add(attachment.path);
            else
                this.history.say(await this.files.attach(attachment, room));
        }
        if (left.size > 0)
            this.history.say(`Not shown, for want of room: ${[...left].join(", ")}`);
    }
    async takeReply(reply, round) {
        if (reply.stop_reason === "refusal") {
            const category = reply.stop_details?.category;
            return { kind: "refused", reason: `${this.options.role.model} refused${category ? ` (${category})` : ""}.` };
        }
        const dropped = reply.stop_reason ? DROPPED[reply.stop_reason] : undefined;
        const blocks = dropped ? [] : reply.content;
        const calls = blocks.filter((block) => block.type === "tool_use");
        const prose = blocks.flatMap((block) => (block.type === "text" ? block.text.trim() || [] : [])).join(" ");
        const kept = calls.length > 0 || prose !== "";
        if (kept)
            this.history.record(reply);
        if (prose)
            this.handover.noteStep(`You said: ${prose}`);
        const answer = await this.runCalls(calls, round);
        if (answer)
            return answer;
        const idleTurns = round.progress.idleTurnsAfter(calls);
        if (idleTurns >= MAX_IDLE_TURNS) {
            if (dropped)
                return this.stuck(`kept giving unusable replies (${reply.stop_reason})`);
            return this.stuck(calls[0] ? `repeated ${describe(calls[0])} without progress` : "kept replying without a tool call");
        }
        if (calls.length > 0) {
            if (idleTurns > 0)
                this.history.say("You are repeating yourself. Do something else, or finish.");
        }
        else if (!kept || reply.stop_reason !== "pause_turn") {
            this.history.say(dropped ?? "Only tool calls count. Go on, or finish with submit or insufficient_data.");
        }
        return undefined;
    }
    /** Runs the calls in order and answers each, so that the history can always go on. */
    async runCalls(calls, round) {
        let answer;
        let anyFailed = false;
        for (const call of calls) {
            const tool = this.tools.find(({ definition }) => definition.name === call.name);
            this.options.log.info(`${this.options.role.name}: ${describe(call)}`);
            try {
                if (!tool)
                    throw new tools_tool/* ToolFailure */.XY(`There is no tool named ${call.name}.`);
                if (tool.ends && anyFailed)
                    throw new tools_tool/* ToolFailure */.XY("Not taken, because an earlier call of this reply failed.");
                if (tool.ends && call !== calls.at(-1))
                    throw new tools_tool/* ToolFailure */.XY(`${call.name} must be a reply's last call.`);
                const result = await tool.call(call.input);
                if (typeof result !== "string")
                    answer = result;
                this.history.answer(call.id, typeof result === "string" ? result : "Received.", false);
                this.handover.noteStep(describe(call));
            }
            catch (error) {
                if (!(error instanceof tools_tool/* ToolFailure */.XY))
                    throw error;
                anyFailed = true;
                this.history.answer(call.id, error.message, true);
                this.handover.noteStep(`${describe(call)} failed: ${error.message}`);
                if (tool?.ends && error instanceof tools_tool/* InvalidInput */.o9 && ++round.corrections > MAX_CORRECTIONS) {
                    answer = this.stuck(`gave no valid answer in ${round.corrections} tries: ${error.message}`);
                }
            }
        }
        return answer;
    }
    startAfresh() {
        this.options.log.info(`${this.options.role.name}: the context is full; handing over to a fresh conversation`);
        this.history = this.emptyHistory();
        this.history.say(this.handover.text([...this.files.edited], this.shares.partChars));
        this.files.forgetShown();
    }
    emptyHistory() {
        const definitions = this.tools.map((tool) => tool.definition);
        return new History(this.options.role.prompt, definitions);
    }
    stuck(what) {
        return { kind: "stuck", reason: `The ${this.options.role.name} ${what.replace(/\.$/, "")}.` };
    }
}
/** The call and its subject, on one short line. */
function describe({ name, input }) {
    const { command, pattern, query, path, glob } = Object(input);
    const subject = [command, pattern, query, path, glob].find((value) => typeof value === "string") ?? "";
    return `${name} ${subject}`.replace(/\s+/g, " ").trim().slice(0, 120);
}

// EXTERNAL MODULE: external "node:fs/promises"
var external_node_fs_promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./build/system/assets.js
var assets = __webpack_require__(65771);
// EXTERNAL MODULE: ./build/agent/cheatsheet.js
var cheatsheet = __webpack_require__(85014);
// EXTERNAL MODULE: ./build/agent/lesson-lines.js
var lesson_lines = __webpack_require__(56958);
// EXTERNAL MODULE: ./build/agent/models.js
var models = __webpack_require__(46426);
// EXTERNAL MODULE: ./build/agent/prompt-file.js
var prompt_file = __webpack_require__(78981);
// EXTERNAL MODULE: ./build/agent/repository-files.js
var repository_files = __webpack_require__(16522);
;// CONCATENATED MODULE: ./build/agent/roles.js











const GUIDANCE_FILES = ["AGENTS.md", "CLAUDE.md", cheatsheet/* CHEATSHEET_FILE */._D];
const MAX_GUIDANCE_CHARS = 12_000;
const MAX_ADDITION_CHARS = 24_000;
const additionSchema = schemas/* strictObject */.rej({
    model: schemas/* string */.YjP().trim().min(1).optional(),
    effort: schemas/* string */.YjP().toLowerCase().pipe(schemas/* enum */.k5n(models/* EFFORTS */.ig)).optional(),
});
const shippedSchema = additionSchema.extend({
    tools: schemas/* array */.YOg(schemas/* enum */.k5n(tools_tool/* TOOL_NAMES */.K2)).refine((tools) => tools.includes("search"), "every role needs `search`"),
});
/** A role with several duties has a shipped prompt for each, and one model and one addition for all. */
async function loadRole(name, { store, tree, config }, duty) {
    const shippedName = duty ? `${name}-${duty}.md` : `${name}.md`;
    const additionPath = (0,lesson_lines/* roleFilePath */.Qf)(name);
    const [shippedBytes, files] = await Promise.all([
        (0,external_node_fs_promises_.readFile)((0,assets/* assetPath */.Q)("roles", shippedName)),
        (0,repository_files/* readIgnoringCase */.UV)(store, tree, [additionPath, ...GUIDANCE_FILES]),
    ]);
    const [additionFile, ...guidance] = files.map((file) => file?.content && { path: file.path, text: (0,prompt_file/* textOf */.b)(file.content) });
    const shipped = (0,prompt_file/* parsePrompt */.e)(`roles/${shippedName}`, (0,prompt_file/* textOf */.b)(shippedBytes), shippedSchema);
    const addition = (0,prompt_file/* parsePrompt */.e)(additionFile?.path ?? additionPath, additionFile?.text ?? "", additionSchema);
    const { lessons, rest: ownRules } = (0,lesson_lines/* splitLessons */.iM)(addition.body);
    if (ownRules.length > MAX_ADDITION_CHARS) {
        throw new errors/* SetupError */.w3(`${additionPath} is longer than ${MAX_ADDITION_CHARS} characters; shorten it.`);
    }
    const own = config.roles[name];
    const inRoleFile = !own?.model && !config.model && addition.model;
    const contextWindow = own?.["context-window"] ?? config["context-window"];
    const idleSeconds = own?.["idle-timeout-seconds"] ?? config["idle-timeout-seconds"];
    const guides = guidance.flatMap((file) => (file ? partsFor(name, file) : []));
    const guideChars = Math.floor((0,agent_window/* sharesOf */.A)({ contextWindow }).partChars / Math.max(guides.length, 1));
    return {
        name,
        model: own?.model ?? config.model ?? addition.model ?? shipped.model ?? models/* DEFAULT_MODEL */.UB,
        modelSetting: inRoleFile
            ? `\`model\` in ${additionPath}`
            : `\`${own?.model ? `roles.${name}.` : ""}model\` in .aidev/config.yml`,
        effort: own?.effort ?? addition.effort ?? shipped.effort,
        baseUrl: own?.["base-url"],
        contextWindow,
        idleMs: idleSeconds && idleSeconds * 1000,
        tools: shipped.tools,
        lessons,
        prompt: [shipped.body, ownRules, ...guidanceSections(guides, Math.min(guideChars, MAX_GUIDANCE_CHARS))]
            .filter(Boolean)
            .join("\n\n"),
    };
}
/** People's own text, then the role's share of the cheatsheet: apart, so that long text cannot crowd that out. */
function partsFor(role, { path, text }) {
    const block = (0,cheatsheet/* findBlock */.P_)(text);
    if (!block)
        return [{ path, text }];
    return [
        { path, text: text.slice(0, block.start) + text.slice(block.end) },
        { path, text: (0,cheatsheet/* cheatsheetFor */.sk)(role, text.slice(block.start, block.end)) },
    ];
}
/** Leaves out a file that another one contains, and lines that only import one of the others. */
function guidanceSections(files, maxChars) {
    const isImport = (line) => GUIDANCE_FILES.some((file) => line.trim().toLowerCase() === `@${file.toLowerCase()}`);
    const guides = files.flatMap((file) => {
        const lines = file.text.split("\n").filter((line) => !isImport(line));
        const text = lines.join("\n").trim();
        return text ? [{ path: file.path, text }] : [];
    });
    const shownPart = (text) => text.slice(0, maxChars);
    return guides
        .filter(({ text }, index) => guides.every((other, at) => (other.text === text ? at >= index : !shownPart(other.text).includes(text))))
        .map(({ path, text }) => {
        const shown = Buffer.from(shownPart(text)).toString();
        const note = text.length > maxChars ? "\n[Cut here. The file has more.]" : "";
        return `# The repository's guidance, from ${path}\n\n${shown}${note}`;
    });
}

// EXTERNAL MODULE: ./build/code/toolchain/detect.js
var detect = __webpack_require__(31013);
// EXTERNAL MODULE: ./build/code/toolchain/project.js
var project = __webpack_require__(98353);
// EXTERNAL MODULE: ./build/domain/work.js
var work = __webpack_require__(90940);
// EXTERNAL MODULE: ./build/gate/gate.js
var gate = __webpack_require__(8463);
// EXTERNAL MODULE: ./build/code/languages.js
var code_languages = __webpack_require__(37267);
// EXTERNAL MODULE: ./build/gate/rules/api/python/environment.js
var environment = __webpack_require__(34801);
// EXTERNAL MODULE: ./build/gate/rules/api/typescript/compiler.js
var compiler = __webpack_require__(20416);
;// CONCATENATED MODULE: ./build/gate/rules/api/fetch-checkers.js



/** A language with a smaller share of the source files gets its checker only once a change touches it. */
const MAIN_LANGUAGE_SHARE = 0.1;
/** Throws now, before any token is spent, if a checker that a fix is likely to need cannot be had. */
async function fetchCheckers(checkout, project) {
    const languages = project.files.flatMap((file) => (0,code_languages/* languageOf */.e)(file)?.name ?? []);
    const isMain = (...names) => languages.filter((name) => names.includes(name)).length > MAIN_LANGUAGE_SHARE * languages.length;
    await Promise.all([
        isMain("typescript", "javascript") && (0,compiler/* findCompiler */.r)(checkout, project),
        isMain("python") && (0,environment/* findPyrefly */.X)(await (0,environment/* findEnvironment */.j)(checkout), checkout, project),
    ]);
}

// EXTERNAL MODULE: ./build/proof/baseline.js + 1 modules
var proof_baseline = __webpack_require__(19261);
// EXTERNAL MODULE: ./build/proof/judge.js
var judge = __webpack_require__(33318);
// EXTERNAL MODULE: ./build/proof/runners/index.js + 13 modules
var runners = __webpack_require__(82025);
// EXTERNAL MODULE: ./build/proof/side.js
var proof_side = __webpack_require__(28202);
// EXTERNAL MODULE: ./build/proof/wording.js
var wording = __webpack_require__(50349);
;// CONCATENATED MODULE: ./build/proof/red.js



const USE_WHAT_EXISTS = "A test proves the bug only if it loads on the unfixed code and fails on an assertion or on the bug's own error. " +
    "Put it in a file that uses no name that the fix adds.";
const LACK_THE_FEATURE = "A test may fail on a name that the feature adds, but on no slip of its own.";
/** Sees tests fail twice, and for no reason but the code's behaviour. */
async function runRed(bench, baseline, request) {
    const { result, loadErrors } = await runOnce(bench, baseline, request);
    const unloadable = request.testFiles.filter((file) => loadErrors.includes(file));
    const testFiles = request.testFiles.filter((file) => !loadErrors.includes(file));
    if (result.red || unloadable.length === 0 || testFiles.length === 0)
        return result;
    // One file that needs the fix to compile can keep all the others from running.
    const { store } = bench;
    const tree = await store.editTree(request.tree, await store.list(await baseline.tree(), unloadable), unloadable);
    const retry = await runOnce(bench, baseline, { ...request, tree, testFiles });
    return retry.result.red ? retry.result : result;
}
function runOnce(bench, baseline, request) {
    return (0,proof_side/* withSide */.Ee)(bench, request.tree, async (side) => {
        const built = await side.check("prepare");
        if (built && built.exitCode !== 0 && !(request.isFeature && (0,runners/* lacksName */.yN)(built.output))) {
            const reason = `Without the fix the build fails. ${remedyFor(request)}\n\n${(0,wording/* transcript */.f)(built)}`;
            return { result: { red: false, reason }, loadErrors: [] };
        }
        const first = await runTests(side, request);
        if (!first)
            return { result: { red: false, reason: "The repository has no test command." }, loadErrors: [] };
        await baseline.assertReachedWorktree(first);
        return { result: await red_confirm(side, first, request), loadErrors: first.loadErrors };
    });
}
function runTests(side, { testFiles }) {
    return side.test(testFiles.length > 0 ? testFiles : undefined);
}
async function red_confirm(side, first, request) {
    const failures = redTests(first, request);
    if (typeof failures === "string")
        return { red: false, reason: `${failures}\n\n${(0,wording/* transcript */.f)(first)}` };
    const second = (await runTests(side, request)) ?? first;
    const again = redTests(second, request);
    const tests = typeof again === "string" ? undefined : failures.filter((id) => again.includes(id));
    if (!tests || (failures.length > 0 && tests.length === 0)) {
        const reason = "Without the fix the test fails once and not when repeated. Make it fail every time.";
        return { red: false, reason: `${reason}\n\n${(0,wording/* transcript */.f)(second)}` };
    }
    return { red: true, run: { testFiles: request.testFiles, tests, run: first.run } };
}
function remedyFor({ isFeature }) {
    return isFeature ? LACK_THE_FEATURE : USE_WHAT_EXISTS;
}
/** The tests that a missing name keeps from loading, as far as their names are known. Undefined when it keeps none. */
function unloadedTests({ tests, loadErrors, exitCode, output }, request) {
    const { isFeature, newTests, testFiles } = request;
    const didNotLoad = loadErrors.length > 0 || !tests;
    if (!isFeature || exitCode === 0 || !didNotLoad || !(0,runners/* lacksName */.yN)(output))
        return undefined;
    if (!newTests)
        return [];
    // Where the runner blames a package or the whole build, none of the tests that it leaves out has loaded.
    const files = loadErrors.every((name) => testFiles.includes(name)) ? loadErrors : [];
    const unloaded = newTests.filter(({ id, file }) => !tests?.some((test) => test.id === id) && (!file || files.length === 0 || files.includes(file)));
    return unloaded.length > 0 ? unloaded.map(({ id }) => id) : undefined;
}
/** The tests that are red in this run, or why none is. */
function redTests(execution, request) {
    const { counts, isExitCodeEnough, isFeature } = request;
    const { tests, loadErrors, exitCode, timedOut, output } = execution;
    if (timedOut)
        return "Without the fix the tests time out. Give the test a short limit of its own, so that it fails.";
    const failed = tests?.filter(({ id, outcome }) => outcome === "failed" && counts(id));
    const red = failed?.filter((test) => !(0,runners/* whyNotRed */.$N)(test, isFeature) && !loadErrors.includes(test.file ?? "")) ?? [];
    const unloaded = unloadedTests(execution, request);
    if (red.length > 0 || unloaded)
        return [...red.map(({ id }) => id), ...(unloaded ?? [])];
    const remedy = remedyFor(request);
    if (loadErrors.length > 0)
        return `Without the fix ${(0,wording/* listed */.K)(loadErrors)} cannot be loaded. ${remedy}`;
    const [slip] = failed ?? [];
    if (slip)
        return `Without the fix ${slip.id} fails only because ${(0,runners/* whyNotRed */.$N)(slip)}. ${remedy}`;
    if (tests?.length === 0)
        return "The runner found no test in these files. Name and place them like the others.";
    if (exitCode === 0 || failed) {
        return `No new or changed test fails without the ${isFeature ? "feature" : "fix, so nothing shows the bug"}. Write one that does.`;
    }
    const cause = (0,runners/* whyNotRed */.$N)({ id: "", outcome: "failed", message: output });
    if (cause)
        return `Without the fix the tests fail only because ${cause}. ${remedy}`;
    if (!isExitCodeEnough || exitCode === null || exitCode >= 126) {
        return `Without the fix the run ends before it names a failing test. ${remedy}`;
    }
    return [];
}

;// CONCATENATED MODULE: ./build/proof/setup-edits.js

/** The files whose change alters how tests are run or reported. */
async function setupEdits(store, changes) {
    const files = changes.flatMap(({ path, before, after }) => before && before.path !== path
        ? [
            { path: before.path, before },
            { path, after },
        ]
        : [{ path, before, after }]);
    const ids = [...new Set(files.flatMap(({ before, after }) => [before?.id ?? [], after?.id ?? []].flat()))];
    const contents = await store.readMany(ids);
    const texts = new Map(ids.map((id, index) => [id, new TextDecoder().decode(contents[index])]));
    return files
        .filter(({ path, before, after }) => (0,runners/* isRunnerSetup */.aw)(path, texts.get(before?.id ?? ""), texts.get(after?.id ?? "")))
        .map(({ path }) => path);
}

// EXTERNAL MODULE: ./build/proof/test-changes.js
var test_changes = __webpack_require__(82669);
;// CONCATENATED MODULE: ./build/proof/trial.js







/** Ends a trial at the first fault of the change. */
class Rejection extends Error {
}
function unproven(reason) {
    return { kind: "unproven", reason };
}
function passedIn({ tests }) {
    return new Set(tests?.filter(({ outcome }) => outcome === "passed").map(({ id }) => id));
}
/** One change on its way through the checks, cheapest first. */
class Trial {
    setting;
    checks = [];
    unverified = [];
    lastTests;
    constructor(setting) {
        this.setting = setting;
    }
    async run() {
        const { checks, unverified } = this;
        try {
            await this.runStaticChecks();
            return { passed: true, proof: await this.runTests(), checks, unverified };
        }
        catch (error) {
            if (!(error instanceof Rejection))
                throw error;
            return { passed: false, errors: error.message, checks, isRegression: await this.brokeOtherTests() };
        }
    }
    async brokeOtherTests() {
        const { baseline, mustFix } = this.setting;
        const passedBefore = passedIn((await baseline.results()).suite ?? {});
        const isOthers = (id) => passedBefore.has(id) && !mustFix.includes(id) && !baseline.isUnstable(id);
        return this.lastTests?.tests?.some(({ id, outcome }) => outcome === "failed" && isOthers(id)) ?? false;
    }
    accept({ errors, unverified }) {
        if (errors)
            throw new Rejection(errors);
        this.unverified.push(...unverified);
    }
    async runStaticChecks() {
        const { baseline, green, worktree, changes } = this.setting;
        const base = await baseline.results();
        for (const name of proof_side/* STATIC_CHECKS */.J6) {
            const execution = await green.check(name);
            if (!execution)
                continue;
            this.checks.push(execution.run);
            this.accept((0,judge/* judgeStatic */.u)(name, execution, base, { root: green.place.root, changes }));
        }
        if (this.checks.length === 0)
            return;
        // After a formatter or a generator, the tests would run other files than those that are pushed.
        const edited = await worktree.editedFiles();
        const stale = edited.filter((file) => !base.rewritten.includes(file));
        if (stale.length > 0) {
            const commands = this.checks.map(({ command }) => `\`${command}\``).join(" and ");
            throw new Rejection(`The checks rewrite ${(0,wording/* listed */.K)(stale)}. Run ${commands}, and keep the result in the change.`);
        }
        if (edited.length > 0)
            this.unverified.push(`The checks rewrite ${(0,wording/* listed */.K)(edited)} before testing, as on the base.`);
    }
    async runTests() {
        const { bench, baseline, green, changes, mustFix, weakensTests, log } = this.setting;
        const testChanges = await (0,test_changes/* testsOnlyTree */.W)(bench.store, await baseline.tree(), green.place.tree);
        const chosen = await this.test(testChanges.testFiles);
        const early = chosen && (await (0,judge/* judgeTests */.n)(chosen, baseline, { mustPass: mustFix }));
        if (early?.errors)
            throw new Rejection(early.errors);
        const isDocsOnly = changes.every(({ path, before }) => (0,paths/* isDocsPath */.B8)(path) && (0,paths/* isDocsPath */.B8)(before?.path ?? path));
        const settled = isDocsOnly && mustFix.length === 0 ? { kind: "docs-only" } : await this.objectToSetup();
        let proof = settled ?? (await this.proveByChangedTests(testChanges, chosen));
        if (!chosen?.isWholeSuite)
            log.info("Running the whole test suite.");
        const suite = chosen?.isWholeSuite ? chosen : await this.test();
        if (!suite)
            return settled ?? unproven("The repository has no test command; set `checks.test` in .aidev/config.yml.");
        const proven = proof.kind === "red-green" ? proof.red.tests : [];
        const mustPass = [...mustFix, ...proven];
        this.accept(await (0,judge/* judgeTests */.n)(suite, baseline, { mustPass, isFinal: true, ...(!weakensTests && { proven }) }));
        const passed = new Set([...passedIn(suite), ...(chosen ? passedIn(chosen) : [])]);
        const missing = mustFix.filter((id) => !passed.has(id));
        if (missing.length > 0)
            throw new Rejection(`The ticket's own tests must run and pass: ${(0,wording/* listed */.K)(missing)}.`);
        if (!settled && proof.kind === "unproven")
            proof = (await this.proveByFailingTests(testChanges, suite)) ?? proof;
        return proof.kind === "red-green" ? this.review(proof, suite) : proof;
    }
    async test(files) {
        const execution = await this.setting.green.test(files);
        if (execution)
            this.checks.push(execution.run);
        this.lastTests = execution;
        return execution;
    }
    /** A change that weakens the tests, or edits the runner's set-up, could make it report anything. */
    async objectToSetup() {
        const { bench, changes, weakensTests } = this.setting;
        if (weakensTests)
            return unproven("The change skips, removes or weakens tests, on the ticket's orders.");
        const edited = await setupEdits(bench.store, changes);
        if (edited.length === 0)
            return undefined;
        return unproven(`The change edits how tests are run (${(0,wording/* listed */.K)(edited)}). Leave that alone if the fix can do without.`);
    }
    async proveByChangedTests(changes, chosen) {
        if (!chosen)
            return unproven("The change adds no test. Add one that fails without the fix and passes with it.");
        if (changes.tree === this.setting.green.place.tree) {
            return unproven("The change touches only tests, so none of them can fail without it. Fix the code.");
        }
        const passed = passedIn(chosen);
        return this.proveAgainst(changes, chosen, (id) => passed.has(id));
    }
    /** The proof of a ticket about failing tests. Undefined when the change mends none. */
    async proveByFailingTests(changes, suite) {
        const { baseline, green } = this.setting;
        const base = (await baseline.results()).suite;
        const passed = passedIn(suite);
        const mended = base?.tests?.filter(({ id, outcome }) => outcome === "failed" && passed.has(id));
        if (!base || (mended ? mended.length === 0 : base.passed))
            return undefined;
        const files = mended?.every(({ file }) => file) ? [...new Set(mended.flatMap(({ file }) => file ?? []))] : [];
        // Both sides must run the same command, or a test that depends on its neighbours would pass for mended.
        const alone = files.length > 0 && this.setting.bench.checks["test-files"] ? await this.test(files) : suite;
        if (!alone)
            return undefined;
        const passedAlone = passedIn(alone);
        const counted = new Set(mended?.map(({ id }) => id).filter((id) => passedAlone.has(id)));
        const isTestsOnly = changes.tree === green.place.tree;
        const tree = isTestsOnly ? await baseline.tree() : changes.tree;
        const proof = await this.proveAgainst({ tree, testFiles: files }, alone, (id) => mended ? counted.has(id) : passedAlone.has(id));
        if (proof.kind !== "red-green")
            return undefined;
        if (isTestsOnly)
            this.unverified.push("Failing tests were mended by changing only tests; no other code changed.");
        return proof;
    }
    async proveAgainst(red, green, counts) {
        const { bench, baseline, isFeature, log } = this.setting;
        log.info("Running the tests without the fix.");
        const passedBefore = passedIn((await baseline.results()).suite ?? {});
        const newTests = green.tests?.filter(({ id }) => counts(id) && !passedBefore.has(id));
        const result = await runRed(bench, baseline, {
            ...red,
            counts,
            isExitCodeEnough: !green.tests,
            isFeature,
            newTests,
        });
        return result.red ? { kind: "red-green", red: result.run, green: green.run } : unproven(result.reason);
    }
    /** What the whole suite and the ticket have to say about a proof. */
    review(proof, suite) {
        const { baseline, mustFix } = this.setting;
        const notRed = mustFix.filter((id) => !proof.red.tests.includes(id));
        if (notRed.length > 0)
            return unproven(`The ticket's own tests do not fail without the fix: ${(0,wording/* listed */.K)(notRed)}.`);
        const tests = proof.red.tests.filter((id) => !baseline.isUnstable(id));
        if (tests.length === 0 && proof.red.tests.length > 0) {
            return unproven(`${(0,wording/* listed */.K)(proof.red.tests)} is flaky on the base. Add a test that fails every time without the fix.`);
        }
        const passed = passedIn(suite);
        const outside = tests.filter((id) => !passed.has(id));
        if (outside.length > 0)
            this.unverified.push(`The whole suite does not run ${(0,wording/* listed */.K)(outside)}.`);
        return { ...proof, red: { ...proof.red, tests } };
    }
}

;// CONCATENATED MODULE: ./build/proof/prover.js









/** The only judge of red and green. One serves all the tickets of a base, also at once. */
class Prover {
    options;
    baseline;
    constructor(options, baseline = new proof_baseline/* Baseline */.q(options, options.checkout.root, options.cache, options.log)) {
        this.options = options;
        this.baseline = baseline;
    }
    /** The same prover, with one ticket's log. What it does on the base serves all tickets, and stays in the run's. */
    withLog(log) {
        return new Prover({ ...this.options, log }, this.baseline);
    }
    /** Throws an `EnvironmentError` when the checks cannot judge even the unchanged base. */
    async checkEnvironment() {
        await this.baseline.results();
    }
    /** Whether `tree`, the base with new tests, shows a bug or a missing feature. The reason why not is for the tests' author. */
    async reproduce(tree, isFeature = false) {
        const { options, baseline } = this;
        const { suite } = await baseline.results();
        const changes = await (0,test_changes/* testsOnlyTree */.W)(options.store, await baseline.tree(), tree);
        if (changes.tree !== tree) {
            const others = (await options.store.diff(changes.tree, tree)).map(({ path }) => path);
            return { red: false, reason: `A reproduction may change only tests. Undo the other changes: ${(0,wording/* listed */.K)(others)}.` };
        }
        if (changes.testFiles.length === 0)
            return { red: false, reason: "No test was added or changed." };
        const setup = isFeature
            ? await setupEdits(options.store, await options.store.diff(await baseline.tree(), tree))
            : [];
        if (setup.length > 0) {
            return { red: false, reason: `Undo your edit of ${(0,wording/* listed */.K)(setup)}: it changes how all tests are run.` };
        }
        if (suite && !suite.tests && !suite.passed) {
            return {
                red: false,
                reason: "The tests already fail, and their runner does not name them: no new failure can show.",
            };
        }
        const failing = new Set(suite?.tests?.filter(({ outcome }) => outcome === "failed").map(({ id }) => id));
        const counts = (id) => !failing.has(id) && !baseline.isUnstable(id);
        const result = await runRed(options, baseline, { ...changes, counts, isExitCodeEnough: !suite?.tests, isFeature });
        const reason = result.red && (await this.staticErrorsIn(tree, isFeature));
        return reason ? { red: false, reason } : result;
    }
    /** Judges the base changed to `tree`. */
    async prove(tree, { mustFix = [], weakensTests = false, isFeature = false } = {}) {
        const { options, baseline } = this;
        await baseline.results();
        const changes = await options.store.diff(await baseline.tree(), tree);
        if (changes.length === 0)
            return { passed: false, errors: "Nothing was changed.", checks: [] };
        return (0,proof_side/* withSide */.Ee)(options, tree, (green, worktree) => new Trial({
            bench: options,
            baseline,
            log: options.log,
            green,
            worktree,
            changes,
            mustFix,
            weakensTests,
            isFeature,
        }).run());
    }
    /** A reproduction is frozen, so the engineer could not mend what the linter holds against it. */
    async staticErrorsIn(tree, isFeature) {
        const { options, baseline } = this;
        if (!options.checks.lint && !options.checks.types)
            return undefined;
        const [base, changes] = await Promise.all([baseline.results(), options.store.diff(await baseline.tree(), tree)]);
        return (0,proof_side/* withSide */.Ee)(options, tree, async (side) => {
            for (const name of proof_side/* STATIC_CHECKS */.J6) {
                const execution = await side.check(name);
                const errors = execution && (0,judge/* judgeStatic */.u)(name, execution, base, { root: side.place.root, changes }).errors;
                const lasting = errors && isFeature ? outlastingFeature(name, errors) : errors;
                if (lasting)
                    return lasting;
            }
            return undefined;
        });
    }
}
/** Findings on a test's own form: mypy's missing annotations and tsc's unused names. */
const OWN_FORM = /\[(?:no-untyped-def|type-arg)\]|\bTS6(?:133|192|196)\b/;
/** What of a check's errors the feature will not mend. Until it exists, a type checker has many ways of saying so. */
function outlastingFeature(check, errors) {
    if (check !== "types" && !(0,runners/* lacksName */.yN)(errors))
        return errors;
    const lines = errors.split("\n").filter((line) => OWN_FORM.test(line));
    return lines.length > 0 ? [`The ${check} check refuses your tests:`, ...lines].join("\n") : undefined;
}

// EXTERNAL MODULE: ./build/domain/spend.js
var spend = __webpack_require__(50161);
// EXTERNAL MODULE: ./build/state/state.js
var state = __webpack_require__(39523);
;// CONCATENATED MODULE: ./build/state/meter.js


/** A reservation is this share of the tightest cap: enough for a stage, and all that a crash can waste. */
const SLICE = 1 / 4;
/** The budget of one task that makes one request at a time. No task may spend more than a ticket may. */
class Meter {
    store;
    caps;
    account;
    reserved = spend/* NO_SPEND */.hs;
    used = spend/* NO_SPEND */.hs;
    settled = spend/* NO_SPEND */.hs;
    slice;
    constructor(store, caps, owner) {
        this.store = store;
        this.caps = caps;
        this.account = { ...owner, day: (0,state/* utcDay */.dA)(Date.now()) };
        const limits = [caps.ticket, caps.run, caps.day];
        this.slice = {
            tokens: Math.max(1, Math.floor(SLICE * Math.min(...limits.map((cap) => cap.tokens)))),
            usd: SLICE * Math.min(...limits.map((cap) => cap.usd)),
            unpricedTokens: 0,
        };
    }
    /** What settling now would add to the ledgers; negative while part of the reservation is unused. */
    get unsettled() {
        return (0,spend/* spendBeyond */.Ij)(this.used, this.reserved);
    }
    get spent() {
        return (0,spend/* sumSpend */.Kk)([this.settled, this.used]);
    }
    /** Makes the first reservation in the same update as `events`, so that neither happens without the other. */
    openWith(...events) {
        return this.reserve(this.slice, events);
    }
    async authorise(worstCase) {
        if ((0,spend/* exceeds */.Or)((0,spend/* sumSpend */.Kk)([this.spent, worstCase]), this.caps.ticket))
            throw new spend/* CapReached */.BP("ticket");
        const today = (0,state/* utcDay */.dA)(Date.now());
        if (today !== this.account.day) {
            await this.store.apply([this.settlement()]);
            this.account = { ...this.account, day: today };
        }
        const lacking = (0,spend/* spendBeyond */.Ij)((0,spend/* sumSpend */.Kk)([this.used, worstCase]), this.reserved);
        if ((0,spend/* exceeds */.Or)(lacking, spend/* NO_SPEND */.hs)) {
            const refusal = (await this.reserve(atLeast(lacking, this.slice))) && (await this.reserve(atLeast(lacking, spend/* NO_SPEND */.hs)));
            if (refusal)
                throw new spend/* CapReached */.BP(refusal === "day" || refusal === "run" ? refusal : "ticket");
        }
        this.used = (0,spend/* sumSpend */.Kk)([this.used, worstCase]);
        return {
            settle: (actual) => {
                this.used = (0,spend/* sumSpend */.Kk)([this.used, (0,spend/* spendBeyond */.Ij)(actual, worstCase)]);
            },
        };
    }
    /** The event that gives back what was reserved and not used. The caller applies it, once. */
    settlement() {
        const event = { type: "settle", account: this.account, reserved: this.reserved, used: this.used };
        this.settled = this.spent;
        this.reserved = this.used = spend/* NO_SPEND */.hs;
        return event;
    }
    async reserve(amount, events = []) {
        const refusal = await this.store.apply([
            ...events,
            { type: "reserve", account: this.account, amount, caps: this.caps },
        ]);
        if (!refusal)
            this.reserved = (0,spend/* sumSpend */.Kk)([this.reserved, amount]);
        return refusal;
    }
}
function atLeast(amount, floor) {
    return { tokens: Math.max(amount.tokens, floor.tokens), usd: Math.max(amount.usd, floor.usd), unpricedTokens: 0 };
}

// EXTERNAL MODULE: ./build/state/side-files.js
var side_files = __webpack_require__(67961);
// EXTERNAL MODULE: ./build/system/sandbox/open.js + 10 modules
var sandbox_open = __webpack_require__(83586);
// EXTERNAL MODULE: ./build/system/worktree.js
var worktree = __webpack_require__(67483);
// EXTERNAL MODULE: ./build/project/citations.js
var citations = __webpack_require__(68308);
// EXTERNAL MODULE: ./build/project/lessons.js
var lessons = __webpack_require__(64323);
// EXTERNAL MODULE: ./build/project/settings.js
var settings = __webpack_require__(59489);
;// CONCATENATED MODULE: ./build/project/workshop.js
















const DEFAULT_WORKERS = 4;
/** A project with what the roles need to work on it. Each part is set up once, when first asked for. */
class Workshop {
    project;
    client;
    env;
    withoutSandbox;
    settingsTree;
    roles = new Map();
    openedTools;
    citations;
    constructor(project, client, env, withoutSandbox, 
    /** Where the roles and learned rules are read: the tip of the base branch. */
    settingsTree = project.base.tree) {
        this.project = project;
        this.client = client;
        this.env = env;
        this.withoutSandbox = withoutSandbox;
        this.settingsTree = settingsTree;
    }
    /** For the revision of a PR that forked at `base`: it judges against that commit, by today's settings. */
    against(base) {
        // What stays red is never a draft here: the PR exists.
        const config = { ...this.project.config, "on-failure": "revert" };
        return new Workshop({ ...this.project, base, config }, this.client, this.env, this.withoutSandbox, this.settingsTree);
    }
    /** Throws when a role file is faulty or the repository's checks cannot run, so call it before spending. */
    tools() {
        this.openedTools ??= this.openTools();
        return this.openedTools;
    }
    role(name, duty) {
        const { objects, config } = this.project;
        const key = `${name} ${duty}`;
        const role = this.roles.get(key) ?? loadRole(name, { store: objects, tree: this.settingsTree, config }, duty);
        this.roles.set(key, role);
        return role;
    }
    /** A model on this machine would only keep further workers waiting. */
    get workers() {
        return this.project.config.workers ?? (this.client.isLocal ? 1 : DEFAULT_WORKERS);
    }
    meter(ticket) {
        const { store, config, run } = this.project;
        return new Meter(store, config.caps, { run, ticket });
    }
    /** Always starts from an empty context. */
    async converse(assignment) {
        const sandbox = assignment.role.tools.includes("run") ? (await this.tools()).sandbox : undefined;
        const { objects, store } = this.project;
        this.citations ??= new citations/* Citations */.n(objects, this.settingsTree);
        const source = { store, citations: this.citations };
        const postscript = (message, paths) => (0,lessons/* lessonsFor */.Jw)(assignment.role, source, message, paths);
        return new Conversation({ ...assignment, client: this.client, sandbox, postscript, timeoutMs: this.timeoutMs });
    }
    checkOut(tree) {
        return worktree/* Worktree */.u.create(this.project.objects, this.project.base.commit, tree);
    }
    async inWorktree(tree, work) {
        const worktree = await this.checkOut(tree);
        try {
            return await work(worktree);
        }
        finally {
            await worktree.dispose();
        }
    }
    /** What the gate's rules say of a tree that a model made. */
    async problemsIn(tree, task = {}) {
        const { objects, base, config, checkout } = this.project;
        const { sandbox } = await this.tools();
        const learned = { settingsTree: this.settingsTree, unmergedPatterns: await (0,lessons/* unmergedPatterns */.Xt)(this.project.store) };
        const request = { store: objects, baseTree: base.tree, tree, config: config.gate, checkout, sandbox, ...learned };
        return (await (0,gate.judgeChange)({ ...request, ...task, author: "aidev" })).problems;
    }
    /** What some of the rules say of the step from one tree to another. */
    async problemsSince(baseTree, tree, only) {
        const { objects: store, config, checkout } = this.project;
        return (await (0,gate.judgeChange)({ store, baseTree, tree, config: config.gate, checkout, author: "aidev", only }))
            .problems;
    }
    async save(tree) {
        const { objects, base } = this.project;
        return { base: base.commit, patch: (await objects.exactPatch(base.tree, tree)).toString("base64") };
    }
    /** The saved change on today's base; undefined when it no longer applies. */
    restore(change) {
        return this.project.objects.applyPatch(this.project.base.tree, (0,work/* patchBytes */.i)(change));
    }
    get timeoutMs() {
        return this.project.config["timeout-minutes"] * 60_000;
    }
    async openTools() {
        const { objects: store, checkout, base, config, log } = this.project;
        const [sandbox, checks] = await Promise.all([
            (0,sandbox_open.openSandbox)({ checkout, settings: this.withoutSandbox ? "none" : config.sandbox, env: this.env, log }),
            (0,detect.resolveChecks)({ store, tree: base.tree, checkout, configured: config.checks }),
            (0,settings/* rolesWithAdditions */.V)(store, this.settingsTree, log).then((names) => Promise.all(names.map((it) => this.role(it)))),
        ]);
        const cache = (0,side_files/* resultCache */.iJ)(this.project.store);
        const prover = new Prover({
            store,
            checkout,
            sandbox,
            checks,
            timeoutMs: this.timeoutMs,
            baseCommit: base.commit,
            cache,
            log,
        });
        await this.fetchCheckers();
        await prover.checkEnvironment();
        return { sandbox, prover };
    }
    async fetchCheckers() {
        const { objects, base, checkout, config } = this.project;
        const setting = config.gate.rules.api;
        if ((typeof setting === "object" ? setting.level : setting) === "off")
            return;
        await fetchCheckers(checkout, await project.Project.open(objects, base.tree));
    }
}
function signature(role) {
    return `${role.name} (${role.model})`;
}
/** How often the exact errors go back to their author. */
const RETRIES = 2;
function whyUnanswered(role, answer) {
    return answer.kind === "insufficient-data" ? `INSUFFICIENT_DATA from the ${role}: ${answer.missing}` : answer.reason;
}
/** A model can leave its worktree in a state that git will not record. That is its fault to mend, not the run's. */
async function snapshotOrFault(worktree) {
    try {
        return { tree: await worktree.snapshot() };
    }
    catch (error) {
        if (error instanceof git/* GitError */.XS)
            return { fault: error.message };
        throw error;
    }
}


/***/ }),

/***/ 26804:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SE: () => (/* binding */ mayHoldTests),
/* harmony export */   XV: () => (/* binding */ casesIn),
/* harmony export */   zQ: () => (/* binding */ withTestsOf)
/* harmony export */ });
/* harmony import */ var _code_languages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37267);
/* harmony import */ var _code_parser_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20050);


const VITEST = {
    hint: /import\.meta\.vitest/,
    prefixes: ["comment"],
    marker: /^if\s*\(\s*import\.meta\.vitest\s*\)/,
    containers: [],
};
const STYLES = {
    rust: {
        hint: /#\[[^\]]*test/,
        prefixes: ["attribute_item", "line_comment", "block_comment"],
        marker: /^#\[\s*(cfg\(\s*(test\s*\)|all\(\s*([^()]*,\s*)?test\s*[,)])|(\w+::)*(test|rstest|test_case)\s*[(\]])/,
        containers: ["mod_item", "impl_item"],
    },
    javascript: VITEST,
    typescript: VITEST,
};
function styleOf(file) {
    const language = (0,_code_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .e)(file);
    return language && STYLES[language.name];
}
function mayHoldTests(file) {
    return styleOf(file) !== undefined;
}
/** The tests inside a source file, one by one, with the imports and helpers beside them. */
async function casesIn(file, source) {
    return (await layoutOf(file, source)).cases;
}
/** `before` with the tests of `after` in place of its own. Undefined when both have the same tests. */
async function withTestsOf(file, before, after) {
    const style = styleOf(file);
    if (!style || !(style.hint.test(before) || style.hint.test(after)))
        return undefined;
    const [old, current] = [await layoutOf(file, before), await layoutOf(file, after)];
    const textsOf = ({ tests }, source) => tests.map(({ start, end }) => source.slice(start, end));
    if (textsOf(old, before).join("\0") === textsOf(current, after).join("\0"))
        return undefined;
    if (old.code.join("\0") === current.code.join("\0"))
        return after;
    const edits = [
        ...old.tests.map(({ start, end }) => ({ start, end, text: "" })),
        // Tests in a module that the fix adds have no place on the base.
        ...current.tests.flatMap(({ scope, start, end }) => {
            const at = old.ends.get(scope);
            return at === undefined ? [] : [{ start: at, end: at, text: `\n${after.slice(start, end)}\n` }];
        }),
    ].sort((a, b) => a.start - b.start);
    const pieces = edits.map(({ start, text }, index) => before.slice(edits[index - 1]?.end ?? 0, start) + text);
    return pieces.join("") + before.slice(edits.at(-1)?.end ?? 0);
}
async function layoutOf(file, source) {
    const [language, style] = [(0,_code_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .e)(file), styleOf(file)];
    const layout = { tests: [], cases: [], code: [], ends: new Map([["", source.length]]) };
    if (language && style)
        await (0,_code_parser_js__WEBPACK_IMPORTED_MODULE_1__/* .withSyntax */ .Y)(language, source, (root) => collect(root, "", style, layout));
    return layout;
}
/** Each child of `parent` as `node`, and with its prefixes as `item`. */
function* itemsIn(parent, style) {
    let item = [];
    for (const node of parent.namedChildren) {
        item.push(node);
        // A comment about the whole module stays with the module.
        if (style.prefixes.includes(node.type) && !/^\/[/*]!/.test(node.text))
            continue;
        yield { node, item };
        item = [];
    }
}
function collect(parent, scope, style, layout) {
    for (const { node, item } of itemsIn(parent, style)) {
        const body = style.containers.includes(node.type) ? node.childForFieldName("body") : null;
        if (item.some(({ text }) => style.marker.test(text))) {
            layout.tests.push({ scope, start: (item[0] ?? node).startIndex, end: node.endIndex });
            const group = body ?? node.childForFieldName("consequence");
            const cases = group ? Array.from(itemsIn(group, style), (inner) => inner.item) : [item];
            layout.cases.push(...cases.map((nodes) => nodes.map(({ text }) => text).join("\n")));
        }
        else if (body) {
            const inner = `${scope}/${node.text.slice(0, body.startIndex - node.startIndex).trim()}`;
            layout.code.push(...item.slice(0, -1).map(({ text }) => text), inner);
            layout.ends.set(inner, body.endIndex - 1);
            collect(body, inner, style, layout);
        }
        else {
            layout.code.push(scope, ...item.map(({ text }) => text));
        }
    }
}


/***/ }),

/***/ 82669:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ testsOnlyTree),
/* harmony export */   d: () => (/* binding */ belongsToTests)
/* harmony export */ });
/* harmony import */ var _code_languages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37267);
/* harmony import */ var _code_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92712);
/* harmony import */ var _code_toolchain_test_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99668);
/* harmony import */ var _system_objects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30388);
/* harmony import */ var _inline_tests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26804);





/** Fixtures may lie outside the tests' folders. Without them a test would be red whatever the code does. */
function belongsToTests(file) {
    return (0,_code_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isTestPath */ .MQ)(file) || ((0,_code_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isFixturePath */ .pE)(file) && (0,_code_toolchain_test_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isTestSupport */ .O)(file) && !(0,_code_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .e)(file));
}
async function testsOnlyTree(store, baseTree, tree) {
    const changes = await store.diff(baseTree, tree);
    const put = changes.flatMap(({ after }) => (after && belongsToTests(after.path) ? [after] : []));
    const remove = changes.flatMap(({ before }) => (before && belongsToTests(before.path) ? [before.path] : []));
    const sources = changes.flatMap(({ path, before, after }) => before &&
        after &&
        [before, after].every((entry) => (0,_system_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .isRegularFile */ .Ze)(entry) && !(0,_code_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isTestPath */ .MQ)(entry.path)) &&
        (0,_inline_tests_js__WEBPACK_IMPORTED_MODULE_2__/* .mayHoldTests */ .SE)(path)
        ? [{ before, after }]
        : []);
    const contents = await store.readMany(sources.flatMap(({ before, after }) => [before.id, after.id]));
    for (const [index, { before }] of sources.entries()) {
        // A byte-order mark must survive here, since the text is written back.
        const merged = await (0,_inline_tests_js__WEBPACK_IMPORTED_MODULE_2__/* .withTestsOf */ .zQ)(before.path, String(contents[2 * index]), String(contents[2 * index + 1]));
        if (merged !== undefined)
            put.push({ ...before, id: await store.writeBlob(merged) });
    }
    return {
        tree: put.length + remove.length > 0 ? await store.editTree(baseTree, put, remove) : baseTree,
        testFiles: put.map((entry) => entry.path),
    };
}


/***/ }),

/***/ 67961:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BI: () => (/* binding */ outcomeFile),
/* harmony export */   Id: () => (/* binding */ stagesFile),
/* harmony export */   UF: () => (/* binding */ SideFile),
/* harmony export */   _i: () => (/* binding */ candidateFile),
/* harmony export */   cn: () => (/* binding */ lessonsFile),
/* harmony export */   i8: () => (/* binding */ findingFile),
/* harmony export */   iJ: () => (/* binding */ resultCache),
/* harmony export */   qr: () => (/* binding */ answersFile),
/* harmony export */   rx: () => (/* binding */ incidentFile)
/* harmony export */ });
/** A kind of JSON file beside the state, one for each id. */
class SideFile {
    nameOf;
    constructor(nameOf) {
        this.nameOf = nameOf;
    }
    async read(store, id) {
        const text = await store.read(this.nameOf(id));
        return text === undefined ? undefined : JSON.parse(text);
    }
    /** For `StateStore.apply`. */
    write(id, value) {
        return { [this.nameOf(id)]: `${JSON.stringify(value, null, 1)}\n` };
    }
    delete(id) {
        return { [this.nameOf(id)]: null };
    }
}
const findingFile = new SideFile((fingerprint) => `findings/${fingerprint}.json`);
const candidateFile = new SideFile((ticket) => `tickets/${ticket}/candidate.json`);
const stagesFile = new SideFile((ticket) => `tickets/${ticket}/stages.json`);
const answersFile = new SideFile((ticket) => `tickets/${ticket}/answers.json`);
const outcomeFile = new SideFile((ticket) => `tickets/${ticket}/outcome.json`);
const incidentFile = new SideFile((id) => `incidents/${id}.json`);
const lessonsFile = new SideFile(() => "lessons.json");
/** Sixteen slots, chosen by the key's first digit, so old results give way with no pruning. */
const resultFile = new SideFile((key) => `results/${key[0]}.json`);
function resultCache(store) {
    return {
        async get(key) {
            const slot = await resultFile.read(store, key);
            return slot?.key === key ? slot.value : undefined;
        },
        async set(key, value) {
            await store.apply([], resultFile.write(key, { key, value }));
        },
    };
}


/***/ })

};
