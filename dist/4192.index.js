export const id = 4192;
export const ids = [4192];
export const modules = {

/***/ 21916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = exports.kp = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
exports.kp = closest;


/***/ }),

/***/ 19729:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F3: () => (/* binding */ resourcesOf),
/* harmony export */   If: () => (/* binding */ isParameter),
/* harmony export */   J8: () => (/* binding */ METHODS),
/* harmony export */   OD: () => (/* binding */ segmentsOf)
/* harmony export */ });
const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"];
function segmentsOf(path) {
    return path.split("/").filter(Boolean);
}
/** `{id}`, `:id`, `<int:id>`, `[id]`, `%d` or `*`. */
function isParameter(segment) {
    return /^[:*]|[{<[]|%[sdv]/.test(segment);
}
/** The segments that say what a path is about. */
function resourcesOf(path) {
    return segmentsOf(path).filter((segment) => !isParameter(segment) && !/^(api|v\d+)$/i.test(segment));
}


/***/ }),

/***/ 94192:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ checkContract),
  _: () => (/* binding */ findContract)
});

// EXTERNAL MODULE: ./build/code/data-files.js
var data_files = __webpack_require__(54896);
// EXTERNAL MODULE: ./build/domain/errors.js
var errors = __webpack_require__(56046);
;// CONCATENATED MODULE: ./build/contract/formats/document.js


/** One place in a contract file. Each accessor refuses, naming the line, what is not of its kind. */
class Entry {
    file;
    document;
    value;
    path;
    constructor(file, document, value, path = []) {
        this.file = file;
        this.document = document;
        this.value = value;
        this.path = path;
    }
    get isAbsent() {
        return this.value === undefined || this.value === null;
    }
    refuse(complaint) {
        const name = this.path.map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`)).join("");
        const message = `${this.file}:${this.document.lineOf(this.path)}: ${name.slice(1) || "the contract"} ${complaint}.`;
        throw new errors/* SetupError */.w3(message.replace(/\s+/g, " "));
    }
    get(step) {
        const { value } = this;
        const has = ((0,data_files/* isMapping */.pi)(value) || Array.isArray(value)) && Object.hasOwn(value, step);
        return new Entry(this.file, this.document, has ? Reflect.get(value, step) : undefined, [...this.path, step]);
    }
    text() {
        if (typeof this.value === "string" && this.value.trim() !== "")
            return this.value.trim();
        return this.refuse(this.isAbsent ? "is missing; add it" : "must be text");
    }
    items() {
        if (this.isAbsent)
            return [];
        return Array.isArray(this.value) ? this.value.map((_, index) => this.get(index)) : this.refuse("must be a list");
    }
    entries() {
        if (this.isAbsent)
            return [];
        if (!(0,data_files/* isMapping */.pi)(this.value))
            return this.refuse("must be a mapping of keys to values");
        return Object.keys(this.value).map((key) => [key, this.get(key)]);
    }
}

// EXTERNAL MODULE: ./build/contract/contract.js
var contract_contract = __webpack_require__(19729);
// EXTERNAL MODULE: ./build/contract/names.js
var contract_names = __webpack_require__(88539);
;// CONCATENATED MODULE: ./build/contract/formats/naming-contract.js


/** Other keys, such as a description, are welcome, unless they look like a slip for one that is missing. */
function checkKeys(entry, known) {
    const missing = known.filter((key) => entry.get(key).value === undefined);
    for (const [key, value] of entry.entries()) {
        const meant = known.includes(key) ? undefined : (0,contract_names/* nearest */.pA)(key, missing, contract_names/* Likeness */.Hz.shortened);
        if (meant)
            value.refuse(`is not a known key; write "${meant}"`);
    }
}
function readNamingContract(root) {
    checkKeys(root, ["version", "endpoints", "enums", "service_signatures"]);
    const version = root.get("version");
    if (version.value !== 1 && version.value !== "1")
        version.refuse("must be 1");
    const enums = root
        .get("enums")
        .entries()
        .map(([name, values]) => ({ name, values: values.items().map(enumValue) }));
    const seen = new Set();
    const endpoints = root
        .get("endpoints")
        .items()
        .map((entry) => {
        const endpoint = readEndpoint(entry, enums);
        const label = `${endpoint.method} ${endpoint.path}`;
        if (seen.has(label))
            entry.refuse(`repeats ${label}; keep one of them`);
        seen.add(label);
        return endpoint;
    });
    const signatures = root.get("service_signatures").items().map(readSignature);
    return { endpoints, enums, signatures, schemas: new Map(), hosts: [], complete: false };
}
function enumValue(entry) {
    return typeof entry.value === "number" || typeof entry.value === "boolean" ? String(entry.value) : entry.text();
}
function readEndpoint(entry, enums) {
    checkKeys(entry, ["path", "method", "auth", "request_fields", "response_fields"]);
    const path = entry.get("path").text();
    if (!path.startsWith("/"))
        entry.get("path").refuse('must start with "/"');
    const method = entry.get("method").text().toUpperCase();
    if (!contract_contract/* METHODS */.J8.some((known) => known === method))
        entry.get("method").refuse(`must be one of ${contract_contract/* METHODS */.J8.join(", ")}`);
    const shapeOf = (fields) => {
        if (fields.isAbsent)
            return {};
        const names = fields.items().map((item) => item.text());
        return { fields: new Map(names.map((name) => [name, fieldShape(name, path, enums)])) };
    };
    const request = shapeOf(entry.get("request_fields"));
    const query = method === "GET" ? { ...request, open: true } : {};
    return { path, method, bases: [], request, query, response: shapeOf(entry.get("response_fields")) };
}
/** The format does not say which field takes which enum, so names do: `role` under `/users` takes `UserRole`. */
function fieldShape(field, path, enums) {
    const name = (0,contract_names/* singular */.cL)((0,contract_names/* squash */.iw)(field));
    const wanted = [name, ...(0,contract_contract/* resourcesOf */.F3)(path).map((resource) => (0,contract_names/* singular */.cL)((0,contract_names/* squash */.iw)(resource)) + name)];
    const named = wanted.map((key) => enums.find((choices) => (0,contract_names/* squash */.iw)(choices.name) === key)).findLast(Boolean);
    if (named)
        return { choices: named };
    const [only, another] = enums.filter((choices) => (0,contract_names/* wordsOf */.Z9)(choices.name).slice(1).join("") === name);
    return only && !another ? { choices: { ...only, guessed: true } } : {};
}
function readSignature(entry) {
    checkKeys(entry, ["fn", "args"]);
    const parts = entry.get("fn").text().split(".");
    const args = entry.get("args");
    return {
        service: parts.at(-2) ?? "",
        name: parts.at(-1) ?? "",
        args: args.isAbsent ? undefined : args.items().map((arg) => arg.text()),
    };
}

;// CONCATENATED MODULE: ./build/contract/formats/openapi.js

const MAX_REFERENCE_CHAIN = 50;
function readOpenApi(root) {
    const version = root.get("openapi");
    if (!/^3(\.|$)/.test(String(version.value)))
        version.refuse("must be 3.x; convert the file to OpenAPI 3");
    const reader = new SchemaReader(root);
    const named = root.get("components").get("schemas").entries();
    const schemas = new Map(named.map(([name, schema]) => [name, reader.shapeOf([schema])]));
    const servers = serversIn(root);
    const endpoints = root
        .get("paths")
        .entries()
        .filter(([path]) => !path.startsWith("x-"))
        .flatMap(([path, entry]) => {
        if (!path.startsWith("/"))
            entry.refuse('must start with "/"');
        const item = reader.resolve(entry);
        return (item?.entries() ?? []).flatMap(([key, operation]) => {
            const method = contract_contract/* METHODS */.J8.find((known) => known.toLowerCase() === key);
            if (!item || !method)
                return [];
            const own = [serversIn(operation), serversIn(item), servers].find((list) => list.length > 0) ?? [];
            return [{ path, method, bases: own.map(({ base }) => base), ...reader.bodiesOf(operation, item) }];
        });
    });
    const enums = [...schemas].flatMap(([name, { choices }]) => (choices ? [{ ...choices, name }] : []));
    return { endpoints, enums, signatures: [], schemas, hosts: servers.map(({ host }) => host), complete: true };
}
function serversIn(entry) {
    return entry
        .get("servers")
        .items()
        .map((server) => {
        const url = server
            .get("url")
            .text()
            .replace(/\{([^}]*)\}/g, (_, name) => String(server.get("variables").get(name).get("default").value));
        const [, host = "", base = ""] = /^(?:\w*:?\/\/([^/:]*)[^/]*)?(.*)/s.exec(url) ?? [];
        return { host: host.toLowerCase(), base };
    });
}
class SchemaReader {
    root;
    shapes = new Map();
    constructor(root) {
        this.root = root;
    }
    /** Undefined for a reference to another file. */
    resolve(entry, depth = 0) {
        const reference = entry.get("$ref");
        if (reference.isAbsent)
            return entry;
        if (!reference.text().startsWith("#/"))
            return undefined;
        if (depth > MAX_REFERENCE_CHAIN)
            reference.refuse("leads back to itself; point it at a definition");
        const target = reference
            .text()
            .split("/")
            .slice(1)
            .map((step) => step.replace(/%([0-7][\da-f])/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16))))
            .reduce((parent, step) => parent.get(step.replaceAll("~1", "/").replaceAll("~0", "~")), this.root);
        if (target.isAbsent)
            reference.refuse(`points to ${reference.text()}, which is not in the file; define it`);
        return this.resolve(target, depth + 1);
    }
    bodiesOf(operation, item) {
        const schemasIn = (body) => (this.resolve(body)?.get("content").entries() ?? []).map(([, media]) => media.get("schema"));
        const successes = operation
            .get("responses")
            .entries()
            .filter(([status]) => status.startsWith("2"));
        const parameters = [item, operation]
            .flatMap((owner) => owner.get("parameters").items())
            .map((parameter) => this.resolve(parameter))
            .filter((parameter) => parameter?.get("in").value === "query");
        const fields = new Map(parameters.map((entry) => [entry.get("name").text(), this.shapeOf([entry.get("schema")])]));
        return {
            request: this.shapeOf(schemasIn(operation.get("requestBody"))),
            query: { fields, open: true },
            response: this.shapeOf(successes.flatMap(([, response]) => schemasIn(response))),
        };
    }
    /** Allows whatever any of the schemas allows. Fields are read on demand, so that a cycle costs nothing. */
    shapeOf(schemas) {
        const parts = new Set();
        const seen = new Set();
        const collect = (entry) => {
            const schema = this.resolve(entry);
            if (entry.isAbsent || seen.has(entry.value))
                return;
            seen.add(entry.value);
            // Since 3.1, keywords may stand beside a reference.
            parts.add(entry);
            if (!schema)
                parts.add(undefined);
            else if (schema !== entry)
                collect(schema);
            collect(entry.get("items"));
            for (const keyword of ["allOf", "oneOf", "anyOf"])
                for (const part of entry.get(keyword).items())
                    collect(part);
        };
        for (const schema of schemas)
            collect(schema);
        const known = [...parts].filter((part) => part !== undefined);
        const key = known.map(({ path }) => path.join("/")).join(" ");
        const shape = this.shapes.get(key) ?? this.merge(known, parts.has(undefined));
        this.shapes.set(key, shape);
        return shape;
    }
    merge(parts, isPartial) {
        const properties = new Map();
        for (const [name, schema] of parts.flatMap((part) => part.get("properties").entries())) {
            this.resolve(schema);
            properties.set(name, [...(properties.get(name) ?? []), schema]);
        }
        const listing = parts.filter((part) => !part.get("enum").isAbsent || !part.get("const").isAbsent);
        const values = listing
            .flatMap((part) => [...part.get("enum").items(), part.get("const")])
            .flatMap(({ value }) => (typeof value === "string" ? [value] : []));
        const takesAnyText = parts.some((part) => part.get("type").value === "string" && !listing.includes(part));
        const name = String(listing[0]?.path.findLast((step) => step !== "schema" && step !== "items"));
        let fields;
        const read = () => new Map([...properties].map(([field, schemas]) => [field, this.shapeOf(schemas)]));
        return {
            get fields() {
                if (properties.size > 0)
                    fields ??= read();
                return fields;
            },
            open: isPartial ||
                parts.some((part) => part.get("additionalProperties").value || part.get("patternProperties").value),
            choices: values.length > 0 && !takesAnyText ? { name, values } : undefined,
        };
    }
}

// EXTERNAL MODULE: ./build/contract/syntax/tree.js
var tree = __webpack_require__(58367);
;// CONCATENATED MODULE: ./build/contract/trace/values.js
class Scope {
    module;
    parent;
    owner;
    names = new Map();
    constructor(module, parent, 
    /** The class whose body this is. */
    owner) {
        this.module = module;
        this.parent = parent;
        this.owner = owner;
    }
    holder(name) {
        return this.names.has(name) ? this : this.parent?.holder(name);
    }
    get(name) {
        return this.names.get(name) ?? this.parent?.get(name);
    }
    inner(owner) {
        return new Scope(this.module, this, owner);
    }
}
/** All that tracing learns. It is gathered without the contract, and judged afterwards. */
class Facts {
    exchanges = [];
    serviceCalls = [];
    /** Handlers that a route gives by name alone, as Go does across packages. */
    handlerNames = new Set();
    /** Values under the name of their constant or their type. */
    named = [];
}
const UNKNOWN = { kind: "symbol", name: "" };
function struct(entries = []) {
    return { kind: "object", entries: new Map(entries) };
}
function values_option(options, names) {
    if (options?.kind !== "object" || options.entries.size === 0)
        return undefined;
    return names.map((name) => options.entries.get(name)?.value).find(Boolean);
}
function alternatives(value) {
    if (value?.kind === "list" || value?.kind === "choice")
        return value.items.flatMap(alternatives);
    return value ? [value] : [];
}
function texts(value) {
    return alternatives(value).filter((item) => item.kind === "text");
}
const MAX_CHOICES = 200;
function choice(items) {
    const flat = items.flatMap((item) => (item.kind === "choice" ? item.items : [item])).slice(0, MAX_CHOICES);
    return flat.length > 1 ? { kind: "choice", items: flat } : (flat[0] ?? UNKNOWN);
}
function elementOf(value) {
    if (value.kind === "choice")
        return choice(value.items.map(elementOf));
    if (value.kind === "list")
        return choice(value.items);
    return value.kind === "data" ? value : UNKNOWN;
}
function spelled(value) {
    if (value.kind === "text")
        return value.text;
    if (value.kind === "number")
        return String(value.value);
    if (value.kind === "data")
        return `{${value.step?.key.replace(/\W/g, "") ?? "value"}}`;
    return `{${(value.kind === "symbol" && value.name) || "value"}}`;
}
const PLACEHOLDER = /\{\w*\}|%[sdvqft]/g;

;// CONCATENATED MODULE: ./build/contract/trace/vocabulary.js
/** The names that HTTP clients, servers and assertion libraries use. To teach the check another one, add its words. */
function words(list) {
    return new Set(list.trim().split(/\s+/));
}
/** `post`, `Post`, `postForEntity`, `postJSON`, `doPost`, `PostMapping`. */
const VERB = /^(?:do|api|http)?_?(get|post|put|patch|delete)(?:_?json|For(?:Entity|Object|Location|m)|Mapping)?$/i;
/** Take a URL, and GET it unless told otherwise. */
const FETCHERS = /^(\$?\w*fetch|axios|ky|got|request|inject|ajax|urlopen|useSWR|api|apiRequest)$/i;
const URL_SETTERS = words("uri url");
const OPTIONS = {
    url: ["url", "path", "uri"],
    method: ["method", "methods", "type"],
    body: ["json", "body", "data", "payload", "content", "form"],
    query: ["params", "query", "query_string", "searchParams", "qs"],
    status: ["status_code", "status", "statusCode"],
    prefix: ["prefix", "url_prefix", "prefixUrl", "baseURL", "baseUrl", "base_url"],
    handler: ["handler"],
    responseModel: ["response_model"],
    /** Only mark an object as options. */
    other: ["headers", "timeout", "auth", "signal", "withCredentials", "credentials", "responseType", "validateStatus"],
};
/** Set the body of a request being built, or of a handler's response. */
const BODY_SETTERS = words(`send body content bodyValue SetBody setBody withJson WithJSON
  json JSON IndentedJSON PureJSON JSONPretty Encode Write end`);
const QUERY_SETTERS = words("query param queryParam SetQueryParam SetQueryParams");
/** Give the body of a response, or of a handler's request. */
const BODY_GETTERS = words(`json get_json body Body data text content payload form POST parsed_body valid
  getBody getContentAsString getContentAsByteArray asString jsonPath expectBody expectBodyList bodyToMono bodyToFlux
  getResponseBody readEntity as read`);
const TEXT_GETTERS = words("text content data Body getBody getContentAsString asString");
const QUERY_GETTERS = words("query args query_params searchParams GET Query QueryParam DefaultQuery");
const STATUS_GETTERS = words("status status_code statusCode StatusCode Code Status getStatus getStatusCode getStatusCodeValue code expectStatus sendStatus WriteHeader writeHead");
const SUCCESS_FLAGS = words("ok is_success isSuccessful");
/** Members of a response or request object that say nothing of the body. */
const TRANSPORT = words(`headers header Header cookies url statusText type redirected config params user length
  getHeaders locals session blob arrayBuffer formData`);
/** Lead on to the same exchange. */
const LINKS = words("req request res response raw Request Writer URL");
/** The first argument is a path into the response, and any next one is its value. */
const PATH_READERS = words("jsonPath JsonPath path expectJson");
const KEY_READERS = words(`get Get path at findValue pop getOrDefault getString getInt getLong getBoolean
  getDouble getList getMap getJSONObject getJSONArray optString read`);
const KEY_TESTS = words("has hasNonNull containsKey hasOwnProperty");
/** Fill the variable that is their last argument from a body. */
const DECODERS = /^(Decode|Unmarshal|(Should|Must)?Bind(JSON|Body)?|BodyParser|(decode|Decode|read|Read)(JSON|Body))$/;
const RECORDERS = words("NewRecorder");
const VALIDATORS = words("parse safeParse parseAsync validate validateAsync model_validate parse_obj load");
/** Answer with their argument: `writeJSON(w, 200, body)`. */
const RESPONDERS = /json|respond|reply|render/i;
/** Stand for their argument, as far as names go. */
const WRAPPERS = words(`stringify parse dumps loads load Marshal MarshalIndent writeValueAsString writeValueAsBytes
  toJson fromJson readTree readValue NewReader NewBuffer NewBufferString NewDecoder NewEncoder ReadAll NopCloser string
  String str HttpEntity StringEntity JSONObject ofString fromValue just create URL URI URLSearchParams resolve freeze
  jsonify JSONResponse ORJSONResponse JsonResponse Response json_response make_response json ok body entity
  equalTo is eq objectContaining arrayContaining hasItem hasItems set sorted list tuple frozenset Set next
  deepcopy copy structuredClone perform Do do send sendAsync newCall execute mustJSON jsonBody toJSON asJson asJsonString
  verify when`);
/** Stand for their receiver, as far as names go. */
const CONVERSIONS = words(`encode decode getBytes toString String Bytes string asText textValue copy build sort
  strip trim stripIndent model_dump dict model_dump_json block join find filter first stream orElseThrow issubset`);
/** Call their argument with each item. */
const ITERATORS = words("map forEach each every some find filter flatMap");
const FORMATTERS = words("Sprintf format formatted");
const MAP_FACTORIES = words("of ofEntries entry singletonMap");
const MAP_SETTERS = words("put set addProperty");
const MAP_TYPES = /^(\w*Map|JSONObject|JsonObject|createObjectNode|dict)$/;
const SCHEMA_LIBRARIES = words("z zod Joi joi yup Yup v Type");
const ENVIRONMENT_READERS = words("getenv Getenv getProperty");
const APPS = words("express FastAPI Flask Quart Sanic");
const ROUTERS = words("Router APIRouter Blueprint NewRouter NewServeMux Hono Fastify fastify");
/** What a router is called when it comes from elsewhere. */
const ROUTER_NAMES = /^(app|r|e|g|mux|server|fastify|http|\w*[rR]out(er|es))$/;
const GROUPERS = words("Group PathPrefix Route route basePath");
const MOUNTERS = words("use include_router register_blueprint Mount mount route");
const REGISTRARS = words("HandleFunc Handle MethodFunc route api_route add_api_route add_url_rule RequestMapping all");
/** Give a path a function, or a class with a method for each verb: Django's `path`, Flask-RESTful's `add_resource`. */
const VIEW_TABLES = words("path add_resource add_url_rule add_view");
/** Narrow a Django view to some methods. */
const METHOD_GUARDS = /^(api_view|require_(http_methods|GET|POST))$/;
const CONTROLLERS = words("Controller RequestMapping Path");
const BODY_MARKERS = words("RequestBody Body");
const QUERY_MARKERS = words("RequestParam QueryParam Query");
const REQUEST_PARAMETERS = /^_?(request|req|res|response|reply)$/;
const INJECTED = /Depends|Security|Query|Header|Cookie/;
/** Stand in for a server: what they are given is the response. */
const STUBS = /^(nock|respx|responses|\w*_mock|\w+Mock|mock|mocker|m)$/;
const STUB_REPLIES = words("reply respond mock");
/** Replace a function that a string names. */
const PATCHERS = words("patch object spyOn stub spy method setattr");
const SUBJECTS = words("expect assertThat");
const EQUALITY = /^(to|assert|is|andExpect)?_?(be|(json|dict|deep|strict|deepStrict)?eq(uals?(to|values)?|l)?|value|matchObject|contain(Equal)?|include)$/i;
const KEY_MATCHERS = words("toHaveProperty property keys containsKey containsKeys containsOnlyKeys containsEntry");
const LIST_TESTS = words("includes indexOf has contains");
const MEMBERSHIP = /^(assert(Not)?In|(Not)?Contains)$/;
const ABSENCE = words(`toBeUndefined toBeFalsy toBeNull doesNotExist isNull assertNull assertIsNone Nil Empty
  nullValue undefined None null nil assertFalse isFalse isMissingNode`);
const ASSERTIONS = words("assert ok assertTrue True");
/** What runs under these is meant to throw. */
const EXPECTS_ERROR = /^(raises|assertRaises\w*|assertThrows\w*|assertThatThrownBy|throws|rejects|toThrow\w*|catch)$/;
/** Words in a test's name which say that its input is wrong on purpose. */
const PROVOCATIONS = words("rejects refuses ignores ignored invalid unknown unexpected unrecognised unrecognized extra");
const ERROR_STATUS = /BadRequest|Unauthori[sz]ed|Forbidden|NotFound|NotAllowed|NotAcceptable|Conflict|Gone$|TooLarge|UnsupportedMedia|Unprocessable|TooManyRequests|ServerError|ClientError|BadGateway|ServiceUnavailable|^HTTP[45]\d\d/i;
/** Keys of an error body, which a contract does not list. */
const ERROR_KEYS = words("error errors detail message");
/** Types that hold a model, or JSON of no particular type. */
const CONTAINER_TYPES = words(`List list Set Optional Sequence Iterable Collection Array ReadonlyArray Promise Observable
  ResponseEntity HttpEntity Mono Flux CompletableFuture Call Partial Readonly Annotated None null undefined var const`);
const PLAIN_TYPES = /^(str|string|int\d*|integer|long|float\d*|double|number|bool|boolean|bytes?|any|unknown|void|object|dict|record|\w*map|interface|uuid|json(node|object|response)|response|request)$/i;
/** How a field gets another name on the wire, or none. */
const RENAMERS = words("json JsonProperty SerializedName JsonbProperty Json");
const ALIAS_OPTIONS = ["alias", "serialization_alias", "validation_alias", "data_key"];
const HIDERS = words("transient static JsonIgnore JsonbTransient Exclude");
const SERIALISED_BASES = /BaseModel|Schema|Serializer|TypedDict/;
const TABLES = words("Entity Table Document");

;// CONCATENATED MODULE: ./build/contract/trace/messages.js



function bodyOf(exchange, side) {
    return { kind: "data", exchange, side };
}
/** The body that the code at this end receives. */
function incoming(exchange) {
    return bodyOf(exchange, exchange.role === "route" ? "request" : "response");
}
function asData(value) {
    if (value?.kind === "exchange")
        return incoming(value.exchange);
    return value?.kind === "data" ? value : undefined;
}
function readKey(parent, key, at) {
    const { exchange, side, unsure } = parent;
    const data = { kind: "data", exchange, side, unsure, absent: false, step: { parent, key, at } };
    exchange.reads.push(data);
    return data;
}
/** Follows a JSONPath, a GPath or a JSON pointer as far as it is plain. */
function readPath(root, path) {
    const steps = path.text.replace(/\.?\[(\d+|\*)\]/g, "").replace(/\['([^']*)'\]/g, ".$1");
    let data = root;
    for (const step of steps.replace(/^\$?[./]?/, "").split(/[./]/)) {
        if (!/^[\w-]+$/.test(step))
            break;
        if (!/^\d+$/.test(step))
            data = readKey(data, step, path.at);
    }
    return data;
}
/** Records that the value stands at that place of a message. */
function place(data, value) {
    if (!value || value.kind === "symbol")
        return;
    data.exchange.contents.push({ data, value: snapshot(value) });
}
/** The value as it is now, with JSON in a string parsed. */
function snapshot(value) {
    if (value.kind === "choice")
        return { kind: "choice", items: value.items.map(snapshot) };
    if (value.kind === "object")
        return { ...value, entries: new Map(value.entries) };
    return value.kind === "text" && isJson(value) ? parseJson(value) : value;
}
function isJson({ text }) {
    return /^[\s[]*\{\s*"/.test(text);
}
function isPayload(value) {
    return alternatives(value).some((item) => item.kind === "object" || (item.kind === "text" && isJson(item)));
}
const STRING_OR_PLACEHOLDER = /"(?:[^"\\]|\\.)*"|\{\w+\}|%[sdvqft]/g;
function parseJson({ text, at }) {
    let offset = 0;
    let line = at.line;
    const find = (key) => {
        for (const end = text.indexOf(`"${key}"`, offset); offset < end; offset++)
            if (text[offset] === "\n")
                line++;
        return { module: at.module, line };
    };
    const convert = (json, where) => {
        if (typeof json === "string")
            return { kind: "text", text: json, at: where };
        if (Array.isArray(json))
            return { kind: "list", items: json.map((item) => convert(item, where)) };
        if (typeof json !== "object" || json === null)
            return UNKNOWN;
        return struct(Object.entries(json).map(([key, item]) => {
            const found = find(key);
            return [key, { at: found, value: convert(item, found) }];
        }));
    };
    try {
        return convert(JSON.parse(text.replace(STRING_OR_PLACEHOLDER, (token) => (token[0] === '"' ? token : "0"))), at);
    }
    catch {
        return UNKNOWN;
    }
}
function typesIn({ contents }) {
    return contents
        .flatMap(({ value }) => alternatives(value))
        .flatMap((item) => (item.kind === "object" && item.type ? [item.type] : []));
}
function isErrorName(name) {
    return ERROR_STATUS.test(name.replaceAll("_", ""));
}
function isErrorStatus(value) {
    return alternatives(value).some((item) => item.kind === "number" ? item.value >= 400 && item.value < 600 : item.kind === "symbol" && isErrorName(item.name));
}
/** The one model that a type names: `UserResponse` in `ResponseEntity<List<UserResponse>>`. */
function modelName(type) {
    const names = (type.replace(/^(Annotated\[[^,]*).*/s, "$1").match(/[A-Za-z_]\w*(?![\w.])/g) ?? []).filter((name) => !CONTAINER_TYPES.has(name));
    const [name] = names;
    return name && names.length === 1 && !PLAIN_TYPES.test(name) ? name : undefined;
}
function instanceOf(type, at) {
    if (typeof type === "object")
        return { ...struct(), type: { name: (0,tree/* nameOf */.Vb)(type), at, inline: type } };
    const name = type && modelName(type);
    return name ? { ...struct(), type: { name, at } } : undefined;
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./build/contract/trace/project.js

/** A path without its extension, and without `index` or `__init__`. */
function moduleKey(path) {
    return path.replace(/\.(py|[cm]?[jt]sx?|go|java)$/i, "").replace(/\/(index|__init__)$/, "");
}
function stemOf(path) {
    return external_node_path_.posix.basename(moduleKey(path));
}
/** How many leading folders two paths share. */
function closeness(a, b) {
    const theirs = b.split("/");
    const differing = a.split("/").findIndex((part, position) => part !== theirs[position]);
    return differing < 0 ? theirs.length : differing;
}
/** Finds the file behind an import, from paths alone. */
class ImportResolver {
    byKey = new Map();
    byStem = new Map();
    constructor(files) {
        for (const file of files) {
            this.byKey.set(moduleKey(file), file);
            const stem = stemOf(file);
            if (!this.byStem.get(stem)?.push(file))
                this.byStem.set(stem, [file]);
        }
    }
    resolve(from, { module }) {
        // Python's leading dots arrive as slashes.
        const relative = module.replace(/^\/+/, (dots) => `./${"../".repeat(dots.length - 1)}`);
        if (relative.startsWith("."))
            return this.byKey.get(moduleKey(external_node_path_.posix.join(external_node_path_.posix.dirname(from), relative)));
        const tail = `/${moduleKey(module.replace(/^[@~]\//, ""))}`;
        return this.byStem
            .get(stemOf(module))
            ?.filter((file) => `/${moduleKey(file)}`.endsWith(tail) && file.endsWith(".py") === from.endsWith(".py"))
            .sort((a, b) => closeness(from, b) - closeness(from, a))[0];
    }
}

;// CONCATENATED MODULE: ./build/contract/judge/models.js






/** The classes, structs and interfaces of the project, as they appear on the wire. */
class Models {
    javaStyle;
    all = [];
    byName = new Map();
    /** `javaStyle` is Jackson's naming strategy for the whole application. */
    constructor(modules, javaStyle) {
        this.javaStyle = javaStyle;
        const add = (expr, module) => {
            if (expr.kind !== "class")
                return;
            const declared = { def: expr, module };
            this.all.push(declared);
            if (!this.byName.get(expr.name)?.push(declared))
                this.byName.set(expr.name, [declared]);
            for (const member of expr.members)
                add(member, module);
        };
        for (const module of modules)
            for (const item of (0,tree/* statementsOf */.GX)(module.body))
                add(item, module);
    }
    find({ name, at: { module }, inline }) {
        if (inline)
            return { def: inline, module };
        return this.byName
            .get(name)
            ?.filter((declared) => declared.module.dialect === module.dialect)
            .sort((a, b) => closeness(module.file, b.module.file) - closeness(module.file, a.module.file))[0];
    }
    /** It says in some way that it is meant for the wire. */
    isSerialised(declared) {
        const marked = ({ def }) => def.bases.some((base) => SERIALISED_BASES.test(base)) || def.fields.some((slot) => aliasIn(slot.decorators));
        return this.lineage(declared).some(marked);
    }
    fieldsOf(declared) {
        const lineage = this.lineage(declared);
        const style = lineage.map(({ def }) => styleOf(def)).findLast(Boolean) ??
            (declared.module.file.endsWith(".java") ? this.javaStyle : undefined);
        const fields = new Map();
        for (const { def, module } of lineage) {
            for (const slot of [...def.fields, ...listedFields(def)]) {
                const decorators = [...slot.decorators, ...accessorDecorators(def, slot)];
                if (isHidden(slot, decorators))
                    continue;
                const alias = aliasIn(decorators);
                const at = { module, line: alias?.line ?? slot.line };
                const field = { at, attribute: slot.name, explicit: !!alias, value: valuesOf(slot, at) };
                fields.set(alias?.text ?? style?.(slot.name) ?? slot.name, field);
            }
        }
        return fields;
    }
    /** Ancestors first. */
    lineage(declared, seen = new Set()) {
        if (seen.has(declared.def))
            return [];
        seen.add(declared.def);
        const ancestors = declared.def.bases.flatMap((base) => {
            const type = instanceOf(base, { module: declared.module, line: 1 })?.type;
            const parent = type && this.find(type);
            return parent ? this.lineage(parent, seen) : [];
        });
        return [...ancestors, declared];
    }
}
function isTable({ decorators, fields, bases }) {
    return (decorators.some((decorator) => TABLES.has((0,tree/* nameOf */.Vb)(decorator))) ||
        fields.some(({ name }) => name === "__tablename__") ||
        bases.some((base) => /^table=|\.Model$/.test(base)));
}
function aliasIn(decorators) {
    return decorators
        .map((call) => {
        if (RENAMERS.has((0,tree/* nameOf */.Vb)(call)))
            return call.args[0] ?? (0,tree/* namedArgument */.Fw)(call, ["value", "name"]);
        const [options] = call.args;
        if ((0,tree/* nameOf */.Vb)(call) === "Expose" && options?.kind === "object") {
            return options.entries.find(({ key }) => (0,tree/* textOf */.b6)(key) === "name")?.value;
        }
        return (0,tree/* namedArgument */.Fw)(call, ALIAS_OPTIONS);
    })
        .find((alias) => alias?.kind === "text");
}
/** Django REST framework and marshmallow list fields in `Meta.fields`. One that is also declared may have an alias. */
function listedFields({ members, fields }) {
    const meta = members.find((member) => member.kind === "class" && member.name === "Meta");
    const list = meta?.kind === "class" ? meta.fields.find(({ name }) => name === "fields")?.value : undefined;
    return (list?.kind === "list" ? list.items : []).flatMap((item) => item.kind === "text" && !fields.some(({ name }) => name === item.text)
        ? [{ name: item.text, line: item.line, decorators: [] }]
        : []);
}
/** Jackson also reads its annotations from getters, setters and a constructor's parameters. */
function accessorDecorators({ members }, { name }) {
    return members.flatMap((member) => {
        if (member.kind !== "function")
            return [];
        if ((0,contract_names/* squash */.iw)(member.name.replace(/^(get|set|is)/, "")) === (0,contract_names/* squash */.iw)(name))
            return member.decorators;
        return member.params.flatMap((param) => (param.name === name ? param.decorators : []));
    });
}
function isHidden({ name, type }, decorators) {
    return (/^[_#]|^model_config$/.test(name) ||
        (typeof type === "string" && /^ClassVar|=>/.test(type)) ||
        decorators.some((call) => HIDERS.has((0,tree/* nameOf */.Vb)(call)) || (0,tree/* nameOf */.Vb)((0,tree/* namedArgument */.Fw)(call, ["exclude"])) === "True"));
}
function styleNamed(strategy) {
    if (/snake/i.test(strategy))
        return contract_names/* snakeCase */.LW;
    return /camel/i.test(strategy) ? contract_names/* camelCase */.xQ : undefined;
}
/** From `@JsonNaming` or pydantic's `alias_generator`. */
function styleOf({ decorators, fields, members }) {
    const settings = [...fields, ...members.flatMap((member) => (member.kind === "class" ? member.fields : []))];
    const strategies = [
        ...decorators.filter((call) => (0,tree/* nameOf */.Vb)(call) === "JsonNaming").map((call) => call.args[0] ?? call.named?.[0]?.value),
        ...settings.map(({ name, value }) => {
            if (value?.kind === "object")
                return value.entries.find(({ key }) => (0,tree/* textOf */.b6)(key) === "alias_generator")?.value;
            if (value?.kind === "call")
                return (0,tree/* namedArgument */.Fw)(value, ["alias_generator"]);
            return name === "alias_generator" ? value : undefined;
        }),
    ];
    return strategies
        .map((strategy) => styleNamed(strategy?.kind === "cast" ? String(strategy.type) : (0,tree/* nameOf */.Vb)(strategy)))
        .find(Boolean);
}
/** The literals that a field allows or starts with, or else the model that it holds. */
function valuesOf({ type, value, decorators }, at) {
    const written = typeof type === "string" && /Literal\[|^[\s|]*["'].*\|/s.test(type) ? type : "";
    const listed = decorators.find((call) => (0,tree/* nameOf */.Vb)(call) === "oneof")?.args[0];
    const literals = [
        ...[...written.matchAll(/["']([^"']*)["']/g)].map((match) => match[1]),
        ...(listed?.kind === "list" ? listed.items.map(tree/* textOf */.b6) : []),
        (0,tree/* textOf */.b6)(value),
    ].filter((text) => text !== undefined);
    if (literals.length > 0)
        return { kind: "list", items: literals.map((text) => ({ kind: "text", text, at })) };
    return instanceOf(type, at) ?? UNKNOWN;
}

;// CONCATENATED MODULE: ./build/contract/judge/paths.js



const LOCAL_HOST = /^([\w{}%-]+|127\.[\d.]+|0\.0\.0\.0|\[::1\]|((www|api)\.)?example\.(com|org)|.*\.(local|localhost|test))$/i;
/** Words of a base URL's or a client's name that do not name another company. */
const OWN_WORDS = new Set(`base url uri api host server service endpoint root origin prefix path address addr port value app backend rest http
   client session instance axios fetch request requests httpx template web test local dev public next vite react auth
   admin internal my self this get v`.split(/\s+/));
const MAX_MOUNTS = 10;
function prefixOf(base, depth = 0) {
    return base && depth < MAX_MOUNTS ? `${prefixOf(base.parent, depth + 1)}/${base.prefix}`.replace(/^\//, "") : "";
}
/** Undefined for another host's URL. */
function addressOf({ base }, url, { hosts }) {
    const prefix = /^https?:/.test(url.text) ? "" : prefixOf(base);
    const whole = (prefix ? `${prefix}/${url.text}` : url.text).replace(/[?#].*/s, "");
    const [, host, rest = whole] = /^https?:\/\/([^/]*)(.*)/s.exec(whole) ?? [];
    const hostname = host?.replace(/:[^:\]]*$/, "").toLowerCase();
    if (hostname && !LOCAL_HOST.test(hostname) && !hosts.includes(hostname))
        return undefined;
    const [, unknown = "", path = ""] = /^((?:\{\w*\}|%[sv])*)(.*)/s.exec(rest) ?? [];
    const segments = (0,contract_contract/* segmentsOf */.OD)(path);
    return { path: `/${segments.join("/")}`, segments, hints: (0,contract_names/* wordsOf */.Z9)(unknown.replaceAll(/%./g, "")) };
}
function isOwn(hints, { path }) {
    const subjects = (0,contract_contract/* resourcesOf */.F3)(path).flatMap(contract_names/* wordsOf */.Z9).map(contract_names/* singular */.cL);
    return hints.every((word) => OWN_WORDS.has(word) || /^\d/.test(word) || subjects.includes((0,contract_names/* singular */.cL)(word)));
}
function fits(segment, wanted, exchange) {
    if (!(0,contract_contract/* isParameter */.If)(wanted))
        return segment === wanted;
    return (0,contract_contract/* isParameter */.If)(segment) || exchange.role === "client";
}
/** A proxy or a servlet context may supply the start of a server's base path. */
function spellings({ path, bases }) {
    const tails = bases.map(contract_contract/* segmentsOf */.OD).flatMap((base) => base.map((_, start) => base.slice(start)));
    return [[], ...tails].map((tail) => [...tail, ...(0,contract_contract/* segmentsOf */.OD)(path)]);
}
/** The endpoints at the contract's path that the address means: itself, a tail of it, or a misspelling. */
function matchPath(exchange, address, contract) {
    const { segments } = address;
    const module = exchange.url?.at.module;
    const trusted = module?.isTest || exchange.role === "route";
    const endpoints = contract.endpoints.filter((endpoint) => trusted || isOwn(address.hints, endpoint));
    const where = (test) => mostLiteral(endpoints.filter((endpoint) => spellings(endpoint).some((wanted) => test(wanted, endpoint))));
    const same = (ours, wanted) => ours.length === wanted.length && ours.every((segment, at) => fits(segment, wanted[at] ?? "", exchange));
    const exact = where((wanted) => same(segments, wanted));
    if (exact[0])
        return { endpoints: exact, certainty: hasWordForId(segments, exact[0]) ? "possible" : "certain", isWrong: false };
    const isRooted = exchange.role === "route" && exchange.base?.role === "app" && !exchange.base.parent;
    const ours = exchange.role === "route" && !isRooted ? withMountPoint(segments, module?.file ?? "") : segments;
    const unprefixed = where((wanted, endpoint) => ours.length > 0 &&
        !(0,contract_contract/* isParameter */.If)(wanted.at(-ours.length) ?? "{}") &&
        same(ours, wanted.slice(-ours.length)) &&
        (0,contract_contract/* resourcesOf */.F3)(wanted.slice(0, -ours.length).join("/")).length === 0 &&
        (trusted || isOwn((0,contract_names/* wordsOf */.Z9)(exchange.via), endpoint)));
    if (unprefixed[0]) {
        const certainty = trusted && !hasWordForId(ours, unprefixed[0]) ? "likely" : "possible";
        return { endpoints: unprefixed, certainty, isWrong: isRooted };
    }
    const misspelt = where((wanted) => {
        const differing = segments.flatMap((segment, at) => (fits(segment, wanted[at] ?? "", exchange) ? [] : [at]));
        if (segments.length !== wanted.length || differing.length !== 1)
            return false;
        const [used = "", meant = ""] = differing.flatMap((at) => [segments[at], wanted[at]]);
        return !(0,contract_contract/* isParameter */.If)(used) && !(0,contract_contract/* isParameter */.If)(meant) && (0,contract_names/* likeness */.$R)(used, meant) >= contract_names/* Likeness */.Hz.typo;
    });
    return misspelt[0] && { endpoints: misspelt, certainty: "certain", isWrong: true };
}
/** A router with paths such as `/:id` is mounted somewhere that its file's name suggests. */
function withMountPoint(segments, file) {
    return segments.every(contract_contract/* isParameter */.If) ? [(0,contract_names/* wordsOf */.Z9)(stemOf(file))[0] ?? "", ...segments] : segments;
}
/** `/users/search` fits `/users/{id}`, but may well be another endpoint. */
function hasWordForId(segments, { path }) {
    return (0,contract_contract/* isParameter */.If)((0,contract_contract/* segmentsOf */.OD)(path).at(-1) ?? "") && /^[a-z_-]+$/.test(segments.at(-1) ?? "");
}
/** `/users/me` wins over `/users/{id}`. */
function mostLiteral(endpoints) {
    const parameters = ({ path }) => (0,contract_contract/* segmentsOf */.OD)(path).filter(contract_contract/* isParameter */.If).length;
    const fewest = Math.min(...endpoints.map(parameters));
    return endpoints.filter((endpoint) => parameters(endpoint) === fewest);
}

;// CONCATENATED MODULE: ./build/contract/judge/report.js

function divergence(at, field, expected, issue) {
    const suggestion = expected ? `Use "${expected}".` : `Remove "${field}", or add it to the contract.`;
    return { file: at.module.file, line: at.line, field, expected: expected ?? null, issue, suggestion };
}
/** Each used name that is not allowed, with the allowed name that it stands for. `whole`: they were written together. */
function strays(used, allowed, certainty, whole) {
    const [present, known] = [new Set(used), new Set(allowed)];
    const unknown = used.filter((name) => !known.has(name));
    if (unknown.length === 0)
        return [];
    const missing = allowed.filter((name) => !present.has(name));
    const least = certainty === "possible" ? contract_names/* Likeness */.Hz.typo : contract_names/* Likeness */.Hz.sharedWord;
    const found = unknown.map((name) => [name, (0,contract_names/* nearest */.pA)(name, missing, least)]);
    const unmatched = found.filter(([, expected]) => !expected);
    const left = missing.filter((name) => !found.some(([, expected]) => expected === name));
    // One name too many and one too few are the same name.
    const isSure = certainty === "certain" || (certainty === "likely" && used.length - unknown.length >= 2);
    if (whole && isSure && unmatched[0] && unmatched.length === 1 && left.length === 1) {
        unmatched[0][1] = left[0];
    }
    return found.filter(([, expected]) => expected || certainty === "certain");
}
/** Where the code may mean any of several things, only what diverges from all of them counts. */
function commonTo(readings) {
    const [first = [], ...rest] = readings;
    return first.flatMap((one) => {
        const twins = rest.map((reading) => reading.find(({ line, field }) => line === one.line && field === one.field));
        return twins.includes(undefined) ? [] : [[one, ...twins].find((twin) => twin?.expected) ?? one];
    });
}

;// CONCATENATED MODULE: ./build/contract/judge/shapes.js






const MAX_DEPTH = 8;
/** Where other fields are allowed, a stray name needs a resemblance, and a lone one a close resemblance. */
function weaker(certainty, whole) {
    return certainty === "certain" && whole ? "likely" : "possible";
}
/** Holds values and models to one shape of the contract. */
class ShapeJudge {
    models;
    reading;
    found = [];
    constructor(models, reading) {
        this.models = models;
        this.reading = reading;
    }
    /** The shape at that place of a body; a key that leads nowhere is reported. */
    follow(data, root) {
        if (!data.step)
            return root;
        const { parent, key, at } = data.step;
        const shape = this.follow(parent, root);
        const inner = shape?.fields?.get(key);
        if (shape && !inner && !data.absent && !key.match(PLACEHOLDER)) {
            this.keys(new Map([[key, { at }]]), shape, false, data.unsure ? "possible" : this.reading.certainty);
        }
        return inner;
    }
    value(value, shape, depth = 0) {
        if (depth > MAX_DEPTH)
            return;
        if (shape.choices && texts(value).length > 0)
            this.choices(texts(value), shape.choices, value.kind !== "text");
        else if (value.kind === "list" || value.kind === "choice") {
            for (const item of value.items)
                this.value(item, shape, depth + 1);
        }
        else if (value.kind === "object" && value.type)
            this.instance(value, value.type, shape, depth);
        else if (value.kind === "object" && !this.isErrorBody(value, shape))
            this.entries(value.entries, shape, depth);
    }
    model(declared, shape, depth = 0) {
        if (declared.def.isEnum) {
            if (shape.choices)
                this.enumeration(declared, shape.choices);
            return;
        }
        const names = [...(shape.fields?.keys() ?? [])];
        const anyCase = declared.module.dialect.tagsFields && this.reading.decodes;
        const fields = [...this.models.fieldsOf(declared)].map(([key, field]) => {
            const same = anyCase && !field.explicit && names.find((name) => name.toLowerCase() === key.toLowerCase());
            return [same || key, field];
        });
        this.entries(new Map(fields), shape, depth);
    }
    /** A member with no value of its own may be written in the language's style. */
    enumeration({ def, module }, choices) {
        const members = def.fields.filter(({ name }) => !name.startsWith("_"));
        const values = members.map(({ name, line, value, decorators }) => {
            const own = aliasIn(decorators)?.text ?? (0,tree/* textOf */.b6)(value);
            const styled = choices.values.find((allowed) => [own, name].some((text) => (0,contract_names/* squash */.iw)(allowed) === (0,contract_names/* squash */.iw)(text ?? "")));
            // A Java constant's argument may be a label as well as its value.
            const isLabel = module.file.endsWith(".java") && !aliasIn(decorators) && /^[A-Z][a-z]| /.test(own ?? "");
            return { kind: "text", text: own === undefined || isLabel ? (styled ?? name) : own, at: { module, line } };
        });
        this.choices(values, choices, true);
    }
    choices(values, { name, values: allowed, guessed }, whole) {
        const plain = values.filter(({ text }) => text !== "" && !text.match(PLACEHOLDER));
        const certainty = guessed && this.reading.certainty === "certain" ? "likely" : this.reading.certainty;
        const wrong = new Map(strays([...new Set(plain.map(({ text }) => text))], allowed, certainty, whole));
        for (const { text, at } of plain.filter(({ text }) => wrong.has(text))) {
            const issue = `"${text}" is not a value of ${name} (${allowed.join(", ")}).`;
            this.found.push(divergence(at, text, wrong.get(text), issue));
        }
    }
    instance({ entries }, type, shape, depth) {
        const declared = this.models.find(type);
        if (declared && isTable(declared.def))
            return;
        if (declared)
            this.model(declared, shape, depth + 1);
        const fields = declared ? [...this.models.fieldsOf(declared)] : [];
        const names = [...(shape.fields?.keys() ?? [])];
        for (const [attribute, property] of entries) {
            const { spells } = property.at.module.dialect;
            const key = fields.find(([, field]) => field.attribute === attribute)?.[0] ?? names.find((name) => spells(attribute, name));
            const inner = shape.fields?.get(key ?? attribute);
            if (inner)
                for (const text of texts(property.value))
                    this.value(text, inner, depth + 1);
            else if (!key)
                this.keys(new Map([[attribute, property]]), shape, false, "possible");
        }
    }
    isErrorBody({ entries }, shape) {
        if (!this.reading.isResponse)
            return false;
        const keys = [...entries.keys()];
        return keys.some((key) => ERROR_KEYS.has(key)) && !keys.some((key) => shape.fields?.has(key) && key !== "status");
    }
    entries(entries, shape, depth) {
        this.keys(entries, shape, true, this.reading.certainty);
        for (const [key, { value }] of entries) {
            const inner = shape.fields?.get(key);
            if (inner)
                this.value(value, inner, depth + 1);
        }
    }
    keys(entries, shape, whole, given) {
        if (!shape.fields || [...entries.keys()].every((key) => shape.fields?.has(key)))
            return;
        const { subject, isResponse } = this.reading;
        const allowed = [...shape.fields.keys()];
        const used = [...entries.keys()].filter((key) => shape.fields?.has(key) || !(isResponse && ERROR_KEYS.has(key)));
        for (const [key, expected] of strays(used, allowed, shape.open ? weaker(given, whole) : given, whole)) {
            const at = entries.get(key)?.at;
            if (at)
                this.found.push(divergence(at, key, expected, `"${key}" is not a field of ${subject}.`));
        }
    }
}

;// CONCATENATED MODULE: ./build/contract/judge/declarations.js








const REQUEST_WORDS = ["request", "req", "input", "in", "payload", "body", "command"];
const RESPONSE_WORDS = ["response", "resp", "reply", "output", "out", "public"];
const NEUTRAL_WORDS = ["dto", "schema", "serializer", "json", "api"];
const METHODS_OF = {
    create: ["POST"],
    post: ["POST"],
    put: ["PUT"],
    update: ["PUT", "PATCH"],
    get: ["GET"],
    delete: ["DELETE"],
};
/** The bodies that a type's name may stand for. A word that the contract does not explain makes it another type. */
function meaningsOf(name, contract, isSerialised) {
    const bare = (0,contract_names/* squash */.iw)(name).replace(/(?<=.)schema$/, "");
    const schema = [...contract.schemas].find(([known]) => (0,contract_names/* squash */.iw)(known) === bare);
    const words = (0,contract_names/* wordsOf */.Z9)(name).map(contract_names/* singular */.cL);
    const has = (list) => words.some((word) => list.includes(word));
    const isMarked = has(REQUEST_WORDS) || has(RESPONSE_WORDS) || has(NEUTRAL_WORDS);
    const verbs = words.filter((word) => Object.hasOwn(METHODS_OF, (0,contract_names/* ideaOf */.zS)(word)));
    if (!isMarked && !isSerialised)
        return [];
    if (schema?.[1].fields) {
        const certainty = isMarked ? "certain" : "likely";
        return [{ shape: schema[1], subject: schema[0], certainty, isResponse: false, decodes: true }];
    }
    const isArgument = contract.signatures.some(({ args }) => args?.includes(name));
    const topic = words.filter((word) => ![...REQUEST_WORDS, ...RESPONSE_WORDS, ...NEUTRAL_WORDS].includes(word));
    const nouns = topic.filter((word) => !verbs.includes(word)).join("");
    const methods = verbs.flatMap((verb) => METHODS_OF[(0,contract_names/* ideaOf */.zS)(verb)] ?? []);
    const isAbout = ({ path, method }) => {
        const resource = (0,contract_names/* singular */.cL)((0,contract_names/* squash */.iw)((0,contract_contract/* resourcesOf */.F3)(path).at(-1) ?? "/"));
        return resource === topic.join("") || (resource === nouns && methods.includes(method));
    };
    const isRequest = !has(RESPONSE_WORDS) && (has(REQUEST_WORDS) || methods.some((method) => method !== "GET"));
    const sides = isRequest
        ? ["request"]
        : has(RESPONSE_WORDS)
            ? ["response"]
            : ["request", "response"];
    return contract.endpoints.filter(isAbout).flatMap((endpoint) => sides
        .filter((side) => endpoint[side].fields?.size)
        .map((side) => ({
        shape: endpoint[side],
        subject: `the ${side} of ${endpoint.method} ${endpoint.path}`,
        certainty: isArgument ? "certain" : sides.length === 1 ? "likely" : "possible",
        isResponse: side === "response",
        decodes: side === "request",
    })));
}
function enumNamed(name, { enums }) {
    const bare = (0,contract_names/* singular */.cL)((0,contract_names/* squash */.iw)(name).replace(/(?<=.)(enum|schema|values|choices)$/, ""));
    return enums.find((choices) => (0,contract_names/* singular */.cL)((0,contract_names/* squash */.iw)(choices.name)) === bare);
}
function judgeMeanings(meanings, models, apply) {
    const readings = meanings.map((meaning) => {
        const judge = new ShapeJudge(models, meaning);
        apply(judge, meaning.shape);
        return judge.found;
    });
    if (meanings.every(({ certainty }) => certainty === "certain"))
        return commonTo(readings);
    // A name that one reading finds misspelt stands unless another reading has that very name.
    return readings.flat().filter(({ field }) => !meanings.some(({ shape }) => shape.fields?.has(field)));
}
/** Models, schemas and enums that their names tie to the contract, whether or not a route uses them. */
function judgeDeclarations(facts, contract, models) {
    const enums = new ShapeJudge(models, { subject: "", certainty: "certain", isResponse: false, decodes: false });
    // A type that travels to another host is that host's, whatever its name.
    const foreign = new Set(facts.exchanges
        .filter((exchange) => typesIn(exchange).length > 0 && exchange.url && !addressOf(exchange, exchange.url, contract))
        .flatMap(typesIn)
        .map(({ name }) => name));
    const ofClass = (declared) => {
        const { def, module } = declared;
        const choices = enumNamed(def.name, contract);
        if (choices && def.isEnum)
            enums.enumeration(declared, choices);
        const isSerialised = models.isSerialised(declared);
        if (def.isEnum || isTable(def) || foreign.has(def.name) || (module.dialect.tagsFields && !isSerialised))
            return [];
        const keys = [...models.fieldsOf(declared).keys()];
        // A bare name such as `User` is common, so most of its fields must be the contract's too.
        const meanings = meaningsOf(def.name, contract, isSerialised).filter(({ certainty, shape }) => certainty !== "possible" || keys.filter((key) => shape.fields?.has(key)).length * 2 >= keys.length);
        return judgeMeanings(meanings, models, (judge, shape) => judge.model(declared, shape));
    };
    const constants = new Map();
    const ofValue = ({ name, value, isTyped }) => {
        const choices = enumNamed(name, contract);
        // Typed constants, as Go writes an enum, are judged together.
        if (choices && value.kind === "text")
            constants.set(choices, [...(constants.get(choices) ?? []), value]);
        else if (choices)
            enums.choices(valuesIn(value), choices, true);
        if (value.kind !== "object" || value.type || !(value.isSchema || isTyped))
            return [];
        const meanings = meaningsOf(name, contract, value.isSchema === true);
        return judgeMeanings(meanings, models, (judge, shape) => judge.value(value, shape));
    };
    const found = [...models.all.flatMap(ofClass), ...facts.named.flatMap(ofValue)];
    for (const [choices, values] of constants)
        enums.choices(values, choices, values.length > 1);
    return [...found, ...enums.found];
}
function valuesIn(value) {
    if (value.kind !== "object")
        return texts(value);
    return value.type ? [] : [...value.entries.values()].flatMap((property) => texts(property.value));
}

;// CONCATENATED MODULE: ./build/contract/judge/exchanges.js



const WRITES = ["POST", "PUT", "PATCH"];
const SIDES = ["request", "query", "response"];
function judgeExchanges(exchanges, contract, models) {
    const matches = new Map();
    const located = exchanges.flatMap((exchange) => {
        const { url, role, via, base } = exchange;
        const address = url && !exchange.fails ? addressOf(exchange, url, contract) : undefined;
        if (!url || !address)
            return [];
        const { isTest, file } = url.at.module;
        const key = [role === "route" && file, isTest, via, base?.role, address.path, address.hints].join(" ");
        if (!matches.has(key))
            matches.set(key, matchPath(exchange, address, contract));
        const match = matches.get(key);
        return match ? [{ exchange, url, address, match }] : [];
    });
    const routes = located.filter(({ exchange }) => exchange.role === "route");
    const served = new Set(routes.flatMap((route) => (route.match.isWrong ? [] : withMethod(route))));
    // A route beside the contract's own is another endpoint, not a wrong one, and may be called.
    const extras = routes.filter(({ match }) => match.endpoints.every((endpoint) => served.has(endpoint)));
    const isExtra = ({ exchange, match }) => extras.some((route) => route.match.endpoints[0] === match.endpoints[0] &&
        route.match.isWrong === match.isWrong &&
        route.exchange.methods.join() === exchange.methods.join());
    return located.flatMap((item) => {
        const { exchange, url, address, match } = item;
        const bodies = (endpoints) => commonTo(endpoints.map((endpoint) => judgeBodies(exchange, endpoint, match.certainty, models)));
        const endpoints = withMethod(item);
        const [endpoint] = endpoints;
        if (endpoint && !match.isWrong)
            return bodies(endpoints);
        if (isExtra(item) || exchange.provokes || match.certainty === "possible")
            return [];
        if (endpoint) {
            const issue = `The contract has no path ${address.path}.`;
            return [divergence(url.at, address.path, endpoint.path, issue), ...bodies(endpoints)];
        }
        const [method = ""] = exchange.methods;
        const meant = match.endpoints.find((candidate) => mayMean(exchange, candidate));
        if (match.isWrong || (!meant && !contract.complete))
            return [];
        const offered = match.endpoints.map((candidate) => candidate.method).join(", ");
        const issue = `The contract has no ${method} at ${match.endpoints[0]?.path}, only ${offered}.`;
        return [divergence(url.at, method, meant?.method, issue), ...bodies(meant ? [meant] : [])];
    });
}
function withMethod({ exchange: { methods }, match }) {
    return match.endpoints.filter(({ method }) => methods.length === 0 || methods.includes(method));
}
/** Whether a request with another method is this endpoint's, rather than one that the contract leaves out. */
function mayMean({ methods: [method = ""], contents, reads }, endpoint) {
    const hasBody = [...contents.map(({ data }) => data), ...reads].some(({ side }) => side === "request");
    if (WRITES.includes(endpoint.method))
        return WRITES.includes(method) || hasBody;
    return method === "POST" && !hasBody;
}
function judgeBodies(exchange, endpoint, certainty, models) {
    return SIDES.flatMap((side) => {
        if (side !== "response" && exchange.provokes)
            return [];
        const judge = new ShapeJudge(models, {
            subject: `the ${side} of ${endpoint.method} ${endpoint.path}`,
            certainty,
            isResponse: side === "response",
            decodes: (side === "response") === (exchange.role === "client"),
        });
        for (const read of exchange.reads)
            if (read.side === side)
                judge.follow(read, endpoint[side]);
        for (const { data, value } of exchange.contents) {
            const shape = data.side === side ? judge.follow(data, endpoint[side]) : undefined;
            if (shape)
                judge.value(value, data.unsure ? { ...shape, open: true } : shape);
        }
        return judge.found;
    });
}

;// CONCATENATED MODULE: ./build/contract/judge/services.js







/** Parameters that carry plumbing, which a contract leaves out. */
const PLUMBING = /^_?(ctx|context|db|session|conn|connection|tx|repo|repository|store|logger)$/i;
const FILLERS = ["new", "a", "an", "the", "one", "async", "record", "by", "id"];
function serviceKey(name) {
    return (0,contract_names/* squash */.iw)(name.replace(/^(I(?=[A-Z][a-z])|New|Default|mock_?)|Impl$/g, ""));
}
function belongsTo({ service }, owners) {
    return owners.some((owner) => serviceKey(owner) === serviceKey(service));
}
/** The same action on the same thing: `create_new_user` and `add_user`, but not `create_admin_user` or `get_user`. */
function isVariant(name, wanted) {
    const gist = (words) => words.filter((word, position) => position === 0 || !FILLERS.includes(word)).map(contract_names/* ideaOf */.zS);
    const [ours, theirs] = [gist((0,contract_names/* wordsOf */.Z9)(name)), gist((0,contract_names/* wordsOf */.Z9)(wanted))];
    if (name.startsWith("_") || ((0,contract_names/* squash */.iw)(name) !== (0,contract_names/* squash */.iw)(wanted) && (0,contract_names/* singular */.cL)((0,contract_names/* squash */.iw)(name)) === (0,contract_names/* squash */.iw)(wanted)))
        return false;
    return (0,contract_names/* likeness */.$R)(name, wanted) >= contract_names/* Likeness */.Hz.synonym || ours.join() === theirs.join() || ours.join() === theirs[0];
}
function definitionsIn(module) {
    const stem = stemOf(module.file);
    const folder = external_node_path_.posix.basename(external_node_path_.posix.dirname(module.file));
    const here = [stem, stem + (0,contract_names/* singular */.cL)(folder), ...(module.dialect.foldersArePackages ? [folder] : [])];
    const visit = (expr, owners) => {
        if (expr.kind === "class")
            return expr.members.flatMap((member) => visit(member, [expr.name]));
        if (expr.kind === "function") {
            return [
                { def: expr, at: { module, line: expr.line }, owners: expr.receiver ? [expr.receiver, ...owners] : owners },
            ];
        }
        const value = expr.kind === "assign" && (expr.value.kind === "cast" ? expr.value.value : expr.value);
        if (expr.kind === "assign" && value && value.kind === "function")
            return visit({ ...value, name: (0,tree/* nameOf */.Vb)(expr.target) }, owners);
        if (expr.kind !== "assign" || !value || value.kind !== "object")
            return [];
        return value.entries.flatMap(({ key, value: item }) => item.kind === "function" ? visit({ ...item, name: (0,tree/* textOf */.b6)(key) ?? "" }, [(0,tree/* nameOf */.Vb)(expr.target), ...owners]) : []);
    };
    return module.isTest ? [] : (0,tree/* statementsOf */.GX)(module.body).flatMap((item) => visit(item, here));
}
function judgeServices(modules, calls, contract, models) {
    const everyDefinition = contract.signatures.length > 0 ? modules.flatMap(definitionsIn) : [];
    return contract.signatures.flatMap((signature) => {
        const { service, name: wanted } = signature;
        const label = service ? `${service}.${wanted}` : wanted;
        const isRight = (name, at, { name: right } = signature) => at.module.dialect.spells(name, right);
        const isWrong = (name, at) => isVariant(name, wanted) && !contract.signatures.some((other) => isRight(name, at, other));
        const rename = (name, at) => divergence(at, name, wanted, `The contract calls this function ${label}.`);
        const definitions = everyDefinition.filter(({ def, owners }) => service ? belongsTo(signature, owners) : (0,contract_names/* squash */.iw)(def.name) === (0,contract_names/* squash */.iw)(wanted));
        const right = definitions.filter(({ def, at }) => isRight(def.name, at));
        const misnamed = definitions.filter(({ def, at }) => isWrong(def.name, at) &&
            !def.decorators.some((decorator) => (0,tree/* nameOf */.Vb)(decorator) === "private") &&
            !right.some((other) => other.at.module.dialect === at.module.dialect));
        // Beside the right function, a similar one that exists is another function.
        const isOther = (name) => right.length > 0 && definitions.some(({ def }) => def.name === name);
        // Of overloads, one must fit.
        const overloads = right.map((definition) => judgeParameters(definition, signature, label));
        return [
            ...misnamed.map(({ def, at }) => rename(def.name, at)),
            ...(overloads.some((found) => found.length === 0) ? [] : overloads.flat()),
            ...calls
                .filter(({ owners }) => belongsTo(signature, owners))
                .flatMap((call) => {
                if (isRight(call.name, call.at))
                    return judgeArguments(call, signature, label, contract, models);
                if (!isWrong(call.name, call.at) || isOther(call.name))
                    return [];
                return [rename(call.name, call.at), ...judgeArguments(call, signature, label, contract, models)];
            }),
        ];
    });
}
function isType(arg) {
    return /^[A-Z]/.test(arg);
}
function judgeParameters({ def, at }, { args }, label) {
    if (!args || def.params.some(({ arity }) => arity === "rest" || arity === "keywords"))
        return [];
    const issue = `The contract has ${label}(${args.join(", ")}).`;
    const typeOf = ({ type }) => (typeof type === "string" ? modelName(type) : undefined);
    const fits = (param, arg) => isType(arg) ? typeOf(param) === arg : at.module.dialect.spells(param.name, arg);
    const missing = args.filter((arg) => !def.params.some((param) => fits(param, arg)));
    const spare = def.params.filter((param) => !PLUMBING.test(param.name) && !args.some((arg) => fits(param, arg)));
    if (missing.length === 0 || spare.some(({ name }) => name === ""))
        return [];
    const required = spare.filter(({ arity }) => !arity);
    const params = required.length >= missing.length ? required : spare;
    if (params.length !== missing.length) {
        return [{ ...divergence(at, def.name, undefined, issue), suggestion: `Take (${args.join(", ")}).` }];
    }
    return params.flatMap((param, position) => {
        const arg = missing[position] ?? "";
        const used = isType(arg) ? typeOf(param) : param.name;
        return used ? [divergence({ module: at.module, line: param.line }, used, arg, issue)] : [];
    });
}
function judgeArguments({ name, args: given, named, spreads, at }, { args }, label, contract, models) {
    if (!args)
        return [];
    const issue = `The contract has ${label}(${args.join(", ")}).`;
    const names = args.filter((arg) => !isType(arg));
    const keywords = [...named.entries].flatMap(([keyword, property]) => {
        if (names.some((arg) => at.module.dialect.spells(keyword, arg)) || PLUMBING.test(keyword))
            return [];
        const unused = names.filter((arg) => !named.entries.has(arg));
        const expected = (0,contract_names/* nearest */.pA)(keyword, unused, contract_names/* Likeness */.Hz.sharedWord);
        return expected ? [divergence(property.at, keyword, expected, issue)] : [];
    });
    const values = [...given, ...[...named.entries.values()].map(({ value }) => value)];
    const bodies = args.filter(isType).flatMap((type) => {
        const typed = values.find((value) => value.kind === "object" && value.type?.name === type);
        const value = typed ?? (given.length === args.length ? given[args.indexOf(type)] : undefined);
        if (value?.kind !== "object" || (value.type && !typed))
            return [];
        return judgeMeanings(meaningsOf(type, contract, true), models, (judge, shape) => judge.value(value, shape));
    });
    // An unknown value may be a spread of several arguments.
    const isShort = !spreads && values.length < args.length && values.every(({ kind }) => kind === "text" || kind === "number");
    const short = isShort && values.length > 0 ? [divergence(at, name, undefined, issue)] : [];
    return [...keywords, ...bodies, ...short.map((found) => ({ ...found, suggestion: `Pass (${args.join(", ")}).` }))];
}

// EXTERNAL MODULE: ./build/contract/sources.js + 6 modules
var contract_sources = __webpack_require__(9574);
;// CONCATENATED MODULE: ./build/contract/trace/assertions.js




function markAbsent(value) {
    for (const item of alternatives(value))
        if (item.kind === "data")
            item.absent = true;
}
function isNothing(value) {
    return value?.kind === "symbol" && ABSENCE.has(value.name);
}
/** Records that two values are said to be equal, where one is part of a message. */
function equate(a, b) {
    for (const [side, other] of [
        [a, b],
        [b, a],
    ]) {
        if (side?.kind === "keys")
            place(side.of, struct(texts(other).map(({ text, at }) => [text, { value: UNKNOWN, at }])));
        for (const item of alternatives(side)) {
            if (item.kind === "data" && isNothing(other))
                item.absent = true;
            else if (item.kind === "data")
                place(item, other);
        }
    }
}
function membership(item, container, negated, tracer) {
    if (negated && !tracer.mood.inCondition)
        return;
    const whole = container.kind === "keys" ? container.of : container;
    // Below the top, `in` may as well look for a substring, and so it does in the raw text of a body.
    if (whole.kind === "data" && !whole.step) {
        const body = whole.raw ? { ...whole, unsure: true } : whole;
        for (const key of texts(item))
            if (/^\w+$/.test(key.text))
                itemOf(body, key, tracer);
    }
    else if (container.kind === "list")
        equate(item, container);
}
function compare(operator, left, right, tracer) {
    const differs = /^(!=|is not|not in)/.test(operator);
    const [status, code] = left.kind === "status" ? [left, right] : [right, left];
    if (status.kind === "status") {
        const exact = isErrorStatus(code);
        const below = operator.startsWith(status === left ? "<" : ">");
        const negated = /^[<>]/.test(operator) ? below || !exact : exact === differs;
        return { kind: "failure", exchange: status.exchange, negated, exact: exact && differs };
    }
    if (tracer.mood.failing)
        return UNKNOWN;
    if (operator.endsWith("in"))
        membership(left, right, differs, tracer);
    else if (left.kind === "keys" || right.kind === "keys")
        equate(left, right);
    else if (tracer.mood.inCondition) {
        if (/^[=!]=/.test(operator) && !isNothing(right))
            equate(left, right);
    }
    else if (/^(==|is$)/.test(operator))
        equate(left, right);
    return UNKNOWN;
}
/** The value is asserted to be true, or with `holds` false, to be false. */
function assume(value, holds) {
    if (value?.kind === "failure" && value.exchange && value.negated !== holds)
        value.exchange.fails = true;
    if (value?.kind === "subject")
        assume(value.value, holds !== value.negated);
    else if (!holds)
        markAbsent(value);
}
function assertion(call, tracer) {
    const { name, receiver, args } = call;
    const [first, second] = args;
    if (SUBJECTS.has(name) && first) {
        if (first.kind === "function")
            tracer.invoke(first, []);
        // Hamcrest takes its matcher as the next argument.
        if (name === "assertThat" && second)
            match({ ...call, name: "is", args: [second] }, first, false);
        return { kind: "subject", value: first, negated: false };
    }
    if (receiver?.kind === "subject") {
        if (!tracer.mood.failing)
            match(call, receiver.value, receiver.negated);
        return receiver;
    }
    if (receiver?.kind === "status" || receiver?.kind === "data") {
        match(call, receiver, false);
        if (receiver.kind === "status")
            return CONVERSIONS.has(name) || name === "value" ? receiver : UNKNOWN;
        // WebTestClient goes on from one expectation to the next.
        return EQUALITY.test(name) || /^(exists|doesNotExist|is[A-Z]\w*)$/.test(name) ? receiver : undefined;
    }
    if (receiver?.kind === "list" && first?.kind === "data" && LIST_TESTS.has(name))
        equate(first, receiver);
    const operands = args.filter(({ kind }) => ["data", "keys", "status", "exchange", "failure", "subject"].includes(kind));
    const [actual] = operands;
    if (!actual)
        return name === "nullValue" ? { kind: "symbol", name } : undefined;
    const others = args.filter((arg) => arg !== actual);
    const negated = /Not[A-Z]|^not[A-Z]/.test(name);
    if (actual.kind === "status" || actual.kind === "exchange") {
        if (call.at.module.isTest &&
            !negated &&
            !/Less|Errorf|Fatalf|Logf/.test(name) &&
            (isErrorName(name) || others.some(isErrorStatus))) {
            actual.exchange.fails = true;
        }
    }
    else if (ASSERTIONS.has(name) && call.receiverName !== "ResponseEntity")
        assume(actual, true);
    else if (ABSENCE.has(name))
        assume(actual, false);
    else if (MEMBERSHIP.test(name))
        for (const other of others)
            membership(other, actual, negated, tracer);
    else if (EQUALITY.test(name) && !tracer.mood.failing)
        equate(actual, counterpart(args, actual));
    return undefined;
}
/** The other operand of `assertEquals`, whichever comes first; a message may follow them, and Go's `t` precede them. */
function counterpart(args, actual) {
    const position = args.indexOf(actual);
    const before = args[position - 1];
    const isTestHandle = position === 1 && before?.kind === "object" && before.type?.name === "T";
    return before && !isTestHandle ? before : args[position + 1];
}
/** A matcher, such as `toEqual`, applied to its subject. */
function match({ name, args }, subject, negated) {
    const [expected] = args;
    if (subject.kind === "status" || subject.kind === "exchange") {
        const refused = isErrorName(name) || (args.some(isErrorStatus) && !/Less|below/i.test(name));
        if (refused && !negated)
            subject.exchange.fails = true;
    }
    if (subject.kind === "list" && expected?.kind === "status" && !negated && isErrorStatus(subject))
        expected.exchange.fails = true;
    const isFalse = expected?.kind === "symbol" && /^false$/i.test(expected.name);
    if (subject.kind === "failure")
        assume(subject, (isFalse || ABSENCE.has(name)) === negated);
    else if (ABSENCE.has(name) ? !negated : name === "toBeDefined" && negated)
        markAbsent(subject);
    else if (negated)
        return;
    else if (KEY_MATCHERS.has(name))
        matchKeys(name, args, subject.kind === "data" ? asData(subject) : undefined);
    else if (EQUALITY.test(name) || subject.kind === "keys") {
        for (const arg of subject.kind === "keys" ? args : args.slice(0, 1))
            equate(subject, arg);
    }
}
function matchKeys(name, args, data) {
    const takesMany = /keys$/i.test(name);
    for (const key of (takesMany ? args : args.slice(0, 1)).flatMap(texts)) {
        if (data)
            place(readPath(data, key), takesMany ? undefined : args[1]);
    }
}

;// CONCATENATED MODULE: ./build/contract/trace/library.js




/** Calls that build, copy or wrap a value. */
function libraryCall(call, tracer) {
    const { name, receiver, args, named } = call;
    const [first, second] = args;
    if (SCHEMA_LIBRARIES.has(call.receiverName) && receiver?.kind === "symbol") {
        return first?.kind === "object" ? { ...first, isSchema: true } : first?.kind === "list" ? first : UNKNOWN;
    }
    const callee = receiver ? undefined : call.scope.get(name);
    if (name === "body" &&
        first?.kind === "text" &&
        callee?.kind === "symbol" &&
        callee.origin?.module === "express-validator") {
        return { ...struct([[first.text.replace(/[.[].*/, ""), { value: UNKNOWN, at: first.at }]]), isSchema: true };
    }
    if (RECORDERS.has(name))
        return { kind: "symbol", name };
    if (FORMATTERS.has(name)) {
        if (receiver?.kind === "text")
            return format(receiver, args);
        if (first?.kind === "text")
            return format(first, args.slice(1));
    }
    if (ENVIRONMENT_READERS.has(name) || (name === "get" && call.receiverName === "environ")) {
        return { kind: "symbol", name: first?.kind === "text" ? first.text.replace(/\W/g, "_") : "" };
    }
    if (MAP_TYPES.test(name) && first?.kind !== "text" && first?.kind !== "data")
        return merged([...args, named]);
    if (name === "assign" && call.receiverName === "Object")
        return merged(args);
    if (MAP_FACTORIES.has(name)) {
        if (!/Map$/.test(call.receiverName) && name === "of")
            return { kind: "list", items: args };
        return name === "ofEntries" ? merged(args) : pairs(args);
    }
    if (first?.kind === "data") {
        if (name === "keys" || name === "set" || name === "sorted")
            return { kind: "keys", of: first };
        if (name === "read" && second?.kind === "text")
            return readPath(first, second);
        if (name === "delete")
            first.absent = true;
    }
    const own = receiver && methodOn(receiver, call, tracer);
    return own ?? wrapped(call, tracer);
}
function format(template, args) {
    let next = 0;
    const text = template.text.replace(PLACEHOLDER, (hole) => {
        const arg = args[next++];
        if (!arg)
            return hole;
        return hole === "%q" ? `"${spelled(arg)}"` : spelled(arg).slice(0, 1000);
    });
    return { ...template, text };
}
function merged(parts) {
    return struct(parts.flatMap((part) => (part.kind === "object" ? [...part.entries] : [])));
}
function pairs(args) {
    return struct(args.flatMap((key, position) => position % 2 === 0 && key.kind === "text"
        ? [[key.text, { value: args[position + 1] ?? UNKNOWN, at: key.at }]]
        : []));
}
function methodOn(receiver, call, tracer) {
    const { name, args, named } = call;
    const [first] = args;
    if (receiver.kind === "object" && receiver.isSchema) {
        if (name === "omit" || name === "pick" || name === "transform")
            return UNKNOWN;
        return name === "extend" || name === "merge" ? { ...merged([receiver, ...args]), isSchema: true } : receiver;
    }
    if (receiver.kind === "object" && !receiver.type) {
        if (name === "get" && first)
            return itemOf(receiver, first, tracer);
        if (name === "copy")
            return merged([receiver]);
        if (name === "pop" && first?.kind === "text")
            receiver.entries.delete(first.text);
        if (MAP_SETTERS.has(name) || name === "update") {
            const added = name === "update" ? merged([...args, named]) : pairs(args);
            for (const [key, property] of added.entries)
                receiver.entries.set(key, property);
            return receiver;
        }
    }
    // The modifiers of a schema's enum.
    if (receiver.kind === "list" && ["optional", "nullable", "default", "describe"].includes(name))
        return receiver;
    if (name === "bind")
        return receiver;
    if (name === "valid" || name === "oneOf")
        return { kind: "list", items: args };
    const isKnown = receiver.kind !== "symbol" && !args.some((arg) => arg.kind === "function");
    return isKnown && CONVERSIONS.has(name) ? receiver : undefined;
}
function wrapped(call, tracer) {
    const { name, receiver, args, named } = call;
    // `ResponseEntity.status(404)` and `.notFound()` spoil the body that follows them.
    if (isErrorName(name) || (name === "status" && args.some(isErrorStatus)))
        return { kind: "failure", negated: false };
    const [first] = args;
    if (VALIDATORS.has(name) && first?.kind === "data" && /^[A-Z][a-z]/.test(call.receiverName)) {
        place(first, instanceOf(call.receiverName, call.at));
        return first;
    }
    // Middleware: `validateBody(schema)`, `zValidator("json", schema)`.
    const schema = args.find((arg) => arg.kind === "object" && arg.isSchema);
    if (schema && /validat/i.test(name) && !/query|param|header/i.test(first?.kind === "text" ? first.text : name))
        return schema;
    if (!WRAPPERS.has(name) && name !== "ResponseEntity")
        return undefined;
    const statuses = [...args.slice(1), ...[named, args[1]].map((options) => values_option(options, OPTIONS.status))];
    if (receiver?.kind === "failure" || statuses.some(isErrorStatus))
        return UNKNOWN;
    const inner = args.find((arg) => arg.kind === "exchange" || isPayload(arg)) ??
        values_option(named, OPTIONS.body) ??
        first ??
        (name === "jsonify" ? named : undefined);
    // `repository.create({...})` returns a record, not its argument.
    if (name === "create" && inner?.kind !== "text")
        return undefined;
    const data = asData(inner);
    if (data && !tracer.mood.failing)
        place(data, call.type);
    if (inner?.kind === "data" && /^(loads?|parse)$/.test(name))
        return { ...inner, raw: false };
    return inner?.kind === "function" ? undefined : inner;
}

;// CONCATENATED MODULE: ./build/contract/trace/exchanges.js





/** A member of a response, or of a handler's request. */
function exchangeMember(exchange, name, at, tracer) {
    if (BODY_GETTERS.has(name))
        return { ...incoming(exchange), raw: TEXT_GETTERS.has(name) };
    if (STATUS_GETTERS.has(name))
        return { kind: "status", exchange };
    if (SUCCESS_FLAGS.has(name))
        return { kind: "failure", exchange, negated: true };
    if (LINKS.has(name))
        return { kind: "exchange", exchange };
    if (exchange.role === "route")
        return QUERY_GETTERS.has(name) ? bodyOf(exchange, "query") : UNKNOWN;
    if (TRANSPORT.has(name) || !at.module.dialect.objectsAreJson || tracer.mood.failing)
        return UNKNOWN;
    // Some clients resolve to the body itself.
    return readKey({ ...incoming(exchange), unsure: true }, name, at);
}
/** A call that ties a variable or a schema to a body. */
function decoding(call, tracer) {
    const { name, receiver, args, scope } = call;
    const rebind = (variable, value) => {
        if (variable)
            (scope.holder(variable) ?? scope).names.set(variable, value);
        return UNKNOWN;
    };
    // Go's `handler(recorder, request)` leaves the response in the recorder.
    const [recorder, sent] = args;
    if (recorder?.kind === "symbol" && RECORDERS.has(recorder.name) && sent?.kind === "exchange")
        return rebind(call.variables[0], sent);
    if (DECODERS.test(name)) {
        const data = [receiver, ...args.slice(0, -1)].map(asData).find(Boolean);
        const target = args.at(-1);
        if (!data || !target)
            return undefined;
        if (tracer.mood.failing)
            return UNKNOWN;
        if (target.kind === "object" && target.type)
            place(data, target);
        return rebind(call.variables.at(-1), { ...data, raw: false });
    }
    const [data] = args;
    if (!VALIDATORS.has(name) || data?.kind !== "data" || receiver?.kind !== "object")
        return undefined;
    if (!receiver.isSchema && !receiver.type)
        return undefined;
    place(data, receiver);
    const result = { value: data, at: call.at };
    if (name === "safeParse" || name === "validate")
        return struct(["data", "value"].map((key) => [key, result]));
    return data;
}
/** A call on a request, a response or a part of a body. */
function exchangeCall(call, tracer) {
    const { receiver, name, args } = call;
    if (receiver?.kind === "data")
        return dataCall(call, receiver, tracer);
    if (receiver?.kind === "exchange") {
        if (name === "then" && args.length > 0)
            return undefined;
        return receiver.exchange.role === "route"
            ? handlerCall(call, receiver, tracer)
            : clientCall(call, receiver, tracer);
    }
    const served = args.find((arg) => arg.kind === "exchange" && arg.exchange.role === "route");
    if (served?.kind === "exchange" && RESPONDERS.test(name))
        return respond(call, served, tracer);
    // MockMvc's matchers speak of the request that they are given to.
    const { exchange } = tracer.mood;
    if (exchange?.role !== "client" || (receiver && call.receiverName !== "MockMvcResultMatchers"))
        return undefined;
    const isMatcher = name === "jsonPath" || (args.length === 0 && (name === "status" || name === "content"));
    return isMatcher ? clientCall(call, { kind: "exchange", exchange }, tracer) : undefined;
}
function respond({ args, named }, party, tracer) {
    const status = [...args, ...[named, args[1]].map((options) => values_option(options, OPTIONS.status))];
    if (!party.failing && !tracer.mood.failing && !status.some(isErrorStatus)) {
        place(bodyOf(party.exchange, "response"), args.find(isPayload));
    }
    return UNKNOWN;
}
function handlerCall(call, party, tracer) {
    const { name, args } = call;
    const [first] = args;
    if (STATUS_GETTERS.has(name))
        return { ...party, failing: isErrorStatus(first) };
    if (BODY_SETTERS.has(name) && first)
        return respond(call, party, tracer);
    const member = exchangeMember(party.exchange, name, call.at, tracer);
    if (member.kind !== "data")
        return party;
    place(member, call.type);
    return member.side === "query" && first ? itemOf(member, first, tracer) : member;
}
function clientCall(call, party, tracer) {
    const { name, args } = call;
    const { exchange } = party;
    const [first, second] = args;
    const response = incoming(exchange);
    const payload = args.find(isPayload) ?? values_option(call.named, OPTIONS.body);
    const status = [...args, values_option(call.named, OPTIONS.status)];
    if (call.at.module.isTest && (isErrorName(name) || status.some(isErrorStatus)))
        exchange.fails = true;
    if (first?.kind === "text" && !payload && (PATH_READERS.has(name) || (name === "body" && second))) {
        // REST Assured takes several pairs of a path and a matcher.
        const reads = args.flatMap((path, position) => {
            if (position % 2 === 1 || path.kind !== "text")
                return [];
            const data = readPath(response, path);
            const expected = args[position + 1];
            if (expected?.kind === "symbol" && ABSENCE.has(expected.name))
                data.absent = true;
            place(data, expected);
            return [data];
        });
        return name === "body" ? party : (reads[0] ?? party);
    }
    place(response, call.type);
    if (name === "expect" || STUB_REPLIES.has(name))
        place(response, payload);
    else if (BODY_SETTERS.has(name) && first)
        place(bodyOf(exchange, "request"), payload);
    else if (QUERY_SETTERS.has(name))
        place(bodyOf(exchange, "query"), payload ?? pairs(args));
    else if (BODY_GETTERS.has(name))
        return exchangeMember(exchange, name, call.at, tracer);
    else if (SUCCESS_FLAGS.has(name))
        return { kind: "failure", exchange, negated: true };
    else if (STATUS_GETTERS.has(name) && !first && name !== "expectStatus")
        return { kind: "status", exchange };
    for (const arg of args)
        if (arg.kind === "function")
            tracer.invoke(arg, name === "end" ? [UNKNOWN, party] : [party]);
    return party;
}
function dataCall(call, data, tracer) {
    const { name, args } = call;
    const [first] = args;
    if (KEY_READERS.has(name) || KEY_TESTS.has(name) || PATH_READERS.has(name)) {
        if (first?.kind !== "text" || tracer.mood.failing)
            return first ? itemOf(data, first, tracer) : data;
        return readPath(name === "jsonPath" ? incoming(data.exchange) : data, first);
    }
    if (name === "keys" || name === "keySet")
        return { kind: "keys", of: data };
    if (name === "json" && first)
        place(data, first);
    return undefined;
}

;// CONCATENATED MODULE: ./build/contract/trace/requests.js




const OPTION_NAMES = new Set([OPTIONS.body, OPTIONS.query, OPTIONS.other, ["method", "url"]].flat());
function isUrl(value) {
    return value?.kind === "text" && /^(https?:\/\/|(\{\w*\}|%[sv])*\/|api\/)\S*$/.test(value.text);
}
function verbOf(name) {
    return VERB.exec(name)?.[1]?.toUpperCase();
}
/** `"POST"`, `http.MethodPost` or `HttpMethod.POST`. */
function methodsIn(value) {
    return alternatives(value).flatMap((item) => {
        const name = item.kind === "text" ? item.text.toUpperCase() : item.kind === "symbol" ? item.name : "";
        const method = /^Method[A-Z]/.test(name) ? name.slice("Method".length).toUpperCase() : name;
        return contract_contract/* METHODS */.J8.filter((known) => known === method);
    });
}
function isOptions(value) {
    if (value.kind !== "object" || value.type || value.entries.size === 0)
        return false;
    // `content` is too common a field to mark options by itself.
    return [...value.entries.keys()].every((key) => OPTION_NAMES.has(key) && key !== "content");
}
/** A call that makes a request, or takes one step in building it. */
function request(call, tracer) {
    const { name, receiver, args, named } = call;
    if (receiver?.kind === "data" || (receiver?.kind === "exchange" && receiver.exchange.role === "route"))
        return;
    if (args.length + named.entries.size === 0 && !VERB.test(name))
        return undefined;
    // Most calls hold nothing that could be a URL.
    const mayHoldUrl = named.entries.size > 0 || args.some((arg) => arg.kind === "object" || isUrl(arg));
    if (!mayHoldUrl && receiver?.kind !== "base")
        return builderStep(call, tracer);
    const draft = receiver?.kind === "exchange" && !receiver.exchange.url ? receiver.exchange : undefined;
    const verb = verbOf(name);
    const fetches = FETCHERS.test(name);
    const base = receiver?.kind === "base" ? receiver : undefined;
    const given = args.flatMap(methodsIn);
    const takesOptions = fetches && given.length === 0;
    const options = [named, ...args.filter((arg) => (takesOptions && arg.kind === "object") || isOptions(arg))];
    const setting = (names) => options.map((group) => values_option(group, names)).find(Boolean);
    const [first] = args;
    const url = [...args, setting(OPTIONS.url)].find(isUrl) ?? (base && verb && first?.kind === "text" ? first : undefined);
    if (!url)
        return builderStep(call, tracer);
    const chosen = setting(OPTIONS.method);
    const stated = [...given, ...methodsIn(chosen)];
    if (!verb && !fetches && !URL_SETTERS.has(name) && stated.length === 0)
        return undefined;
    const exchange = draft ?? tracer.open("client", call.receiverName);
    exchange.url = url;
    exchange.base ??= base;
    if (verb || stated.length > 0)
        exchange.methods = verb ? [verb] : stated;
    else if (fetches && !chosen && args.every((arg) => arg.kind !== "symbol"))
        exchange.methods = ["GET"];
    const isStub = STUBS.test(call.receiverName) || base?.role === "stub";
    const positional = args.slice(args.indexOf(url) + 1).find((arg) => isPayload(arg) && !options.includes(arg));
    const keyed = setting(OPTIONS.body);
    const isRead = exchange.methods[0] === "GET";
    if (isStub && isErrorStatus(setting(OPTIONS.status)))
        exchange.fails = true;
    place(bodyOf(exchange, isStub ? "response" : isRead ? "query" : "request"), keyed ?? (isRead ? undefined : positional));
    place(bodyOf(exchange, "query"), setting(OPTIONS.query));
    place(bodyOf(exchange, "query"), queryIn(url));
    place(bodyOf(exchange, "response"), call.type);
    return { kind: "exchange", exchange };
}
/** The parameters that are written out in a URL. */
function queryIn({ text, at }) {
    const query = /\?([^#]+)/.exec(text)?.[1];
    if (!query)
        return undefined;
    const pairs = [...new URLSearchParams(query)].filter(([key]) => /^[\w-]+$/.test(key));
    // Several values may share one parameter.
    return struct(pairs.map(([key, text]) => [key, { at, value: text.includes(",") ? UNKNOWN : { kind: "text", text, at } }]));
}
/** `client.post()` and `given().body(json)` come before their URL; `.POST(json)` may come after it. */
function builderStep(call, tracer) {
    const { name, receiver, args } = call;
    if (!receiver)
        return clientWithBase(call);
    const current = receiver.kind === "exchange" ? receiver.exchange : undefined;
    const [verb] = name === "method" ? methodsIn(args[0]) : [verbOf(name)];
    const payload = args.find(isPayload);
    const starts = verb ? args.length === 0 : BODY_SETTERS.has(name) && payload && /^(body|SetBody)$/.test(name);
    const continues = current && verb && current.methods.length === 0;
    if (!continues && (current || !starts || call.receiverName === "status" || tracer.mood.exchange?.role === "route")) {
        return current ? undefined : clientWithBase(call);
    }
    const exchange = current ?? tracer.open("client", call.receiverName);
    if (receiver.kind === "base")
        exchange.base = receiver;
    if (verb)
        exchange.methods = [verb];
    place(bodyOf(exchange, "request"), payload);
    return { kind: "exchange", exchange };
}
/** `axios.create({ baseURL })`, `httpx.Client(base_url=…)`, `nock(host)`. */
function clientWithBase({ name, args, named }) {
    const [first] = args;
    const prefix = values_option(named, OPTIONS.prefix) ?? values_option(first, OPTIONS.prefix);
    if (name === "nock" || name === "baseUrl" || name === "baseUri" || prefix) {
        const given = prefix ?? first;
        const text = given?.kind === "text" ? given.text : `{${given?.kind === "symbol" ? given.name : ""}}`;
        return { kind: "base", role: name === "nock" ? "stub" : "client", prefix: text };
    }
    return undefined;
}

;// CONCATENATED MODULE: ./build/contract/trace/routes.js








function under(parent, prefix) {
    return { kind: "base", role: "router", prefix, parent: parent?.kind === "base" ? parent : undefined };
}
/** A call that makes a router, mounts one, or gives a path its handler. */
function routing(call, tracer) {
    const { name, receiver, args, named } = call;
    const [first] = args;
    const prefix = values_option(named, OPTIONS.prefix) ?? values_option(first, OPTIONS.prefix);
    if (APPS.has(name))
        return { kind: "base", role: named.entries.has("root_path") ? "router" : "app", prefix: "" };
    if (ROUTERS.has(name))
        return under(undefined, prefix ? spelled(prefix) : "");
    if (!receiver)
        return undefined;
    if (receiver.kind === "exchange" && name === "Methods") {
        receiver.exchange.methods = args.flatMap(methodsIn);
        return receiver;
    }
    if (receiver.kind === "base" && (name === "Subrouter" || name === "With" || name === "build"))
        return receiver;
    const mounted = args.find((arg) => arg.kind === "base");
    if (mounted && MOUNTERS.has(name)) {
        const path = prefix ?? (first === mounted ? undefined : first);
        mounted.parent = under(receiver, path ? spelled(path) : "");
        return UNKNOWN;
    }
    const last = args.at(-1);
    if (GROUPERS.has(name) && isUrl(first)) {
        const group = under(receiver, first.text);
        if (last?.kind === "function")
            tracer.invoke(last, [group]);
        return group;
    }
    return registration(call, tracer);
}
function registration(call, tracer) {
    const { name, receiver, args, scope } = call;
    const verb = verbOf(name);
    if (!verb && !REGISTRARS.has(name))
        return undefined;
    const options = args.find((arg) => values_option(arg, OPTIONS.handler)) ?? call.named;
    const last = values_option(options, OPTIONS.handler) ?? args.at(-1);
    const base = receiver?.kind === "base" ? receiver : undefined;
    const isRouter = base ? base.role === "app" || base.role === "router" : ROUTER_NAMES.test(call.receiverName);
    const mayBeHandler = isRouter && last?.kind === "symbol" && (call.receiverName !== "http" || !verb);
    if (last?.kind !== "function" && !(mayBeHandler && (base || !scope.module.isTest)))
        return undefined;
    const written = [values_option(options, OPTIONS.url), ...args].flatMap(texts).find((arg) => !methodsIn(arg)[0]);
    // Go's patterns start with their method.
    const [, method, path = ""] = /^(?:([A-Z]+) +)?(.*?)(?:\{\$\})?$/s.exec(written?.text ?? "") ?? [];
    const url = { kind: "text", text: path, at: written?.at ?? call.at };
    if (!isUrl({ ...url }) && !(base && path === ""))
        return undefined;
    const exchange = tracer.open("route");
    const stated = verb ?? method;
    exchange.methods = stated ? [stated] : [...args, values_option(options, OPTIONS.method)].flatMap(methodsIn);
    exchange.url = url;
    exchange.base = base;
    for (const arg of args.flatMap(alternatives)) {
        const declared = values_option(values_option(arg, ["schema"]), ["body"]);
        place(incoming(exchange), arg.kind === "object" && arg.isSchema ? arg : declared && describedBy(declared));
    }
    const handler = last?.kind === "symbol" ? handlerNamed(last.name, exchange, scope, tracer) : last;
    if (handler?.kind === "function") {
        place(bodyOf(exchange, "response"), serve(handler, exchange, () => ({ kind: "exchange", exchange }), tracer));
    }
    return verb ? (receiver ?? UNKNOWN) : { kind: "exchange", exchange };
}
/** A value with the keys and enum values that a JSON Schema lists. */
function describedBy(schema) {
    if (schema.kind === "object" && schema.isSchema)
        return schema;
    const properties = values_option(schema, ["properties"]);
    if (properties?.kind !== "object")
        return values_option(schema, ["enum"]) ?? UNKNOWN;
    return struct([...properties.entries].map(([key, { value, at }]) => [key, { value: describedBy(value), at }]));
}
/**
 * The function behind `users.Create`, where the type of `users` is not known. Of several with that name, it is the one
 * whose class or file is named like the path.
 */
function handlerNamed(name, { url, base }, { module }, tracer) {
    if (!/^\w+$/.test(name))
        return undefined;
    tracer.facts.handlerNames.add(name);
    const namesakes = tracer
        .functionsNamed(name)
        .filter(({ scope }) => scope.module.dialect === module.dialect && !scope.module.isTest);
    const subjects = (0,contract_contract/* resourcesOf */.F3)(`${base?.prefix}/${url?.text}`).flatMap(contract_names/* wordsOf */.Z9).map(contract_names/* singular */.cL);
    const isAbout = (text) => (0,contract_names/* wordsOf */.Z9)(text ?? "").some((word) => subjects.includes((0,contract_names/* singular */.cL)(word)));
    const choices = [
        namesakes,
        namesakes.filter(({ def, scope }) => isAbout(def.receiver ?? scope.owner?.name)),
        namesakes.filter(({ scope }) => isAbout(scope.module.file)),
    ];
    return choices.find(({ length }) => length === 1)?.[0];
}
/** Gives the bodies that the handler returns. */
function serve(handler, exchange, give, tracer) {
    const result = tracer.within({ exchange }, () => tracer.invoke(handler, handler.def.params.map(give)));
    // A factory, such as `createUser(store)`, returns the handler.
    if (result?.kind === "function" && result.def !== handler.def)
        tracer.invoke(result, result.def.params.map(give));
    const returned = result?.kind === "choice" ? result.items : [result ?? UNKNOWN];
    // Flask returns the status beside the body.
    return choice(returned.filter((body) => isPayload(body) && !(body.kind === "list" && isErrorStatus(body.items[1]))));
}
function pathIn(decorator, scope, tracer) {
    const path = decorator && (decorator.args[0] ?? (0,tree/* namedArgument */.Fw)(decorator, ["value", "path"]));
    const value = path && evaluate(path, scope, tracer);
    if (!decorator || !value)
        return undefined;
    return texts(value)[0] ?? { kind: "text", text: spelled(value), at: { module: scope.module, line: decorator.line } };
}
/** Traces the function as a handler, if a decorator or its place among Next.js's files makes it one. */
function serveDeclaredRoute(handler, tracer) {
    const { def, scope } = handler;
    const { module } = scope;
    const folder = /(?:^|\/)app(\/.*)\/route\.[jt]s$/.exec(module.file)?.[1];
    const decorator = def.decorators.find((item) => verbOf((0,tree/* nameOf */.Vb)(item)) || REGISTRARS.has((0,tree/* nameOf */.Vb)(item)));
    if (!decorator && !(folder && contract_contract/* METHODS */.J8.some((method) => method === def.name)))
        return false;
    const subPath = def.decorators.find((item) => (0,tree/* nameOf */.Vb)(item) === "Path");
    const url = pathIn(subPath ?? decorator, scope, tracer) ?? {
        kind: "text",
        text: folder ?? "",
        at: { module, line: decorator?.line ?? def.line },
    };
    // `@mock.patch("app.users")` is no route.
    if (/^[a-z]/.test((0,tree/* nameOf */.Vb)(decorator)) && url.text !== "" && !isUrl({ ...url }))
        return false;
    const options = objectOf(decorator?.named ?? [], scope, tracer);
    const verb = verbOf(decorator ? (0,tree/* nameOf */.Vb)(decorator) : def.name);
    const controller = scope.owner?.decorators.findLast((item) => CONTROLLERS.has((0,tree/* nameOf */.Vb)(item)));
    const router = decorator?.callee.kind === "member" ? evaluate(decorator.callee.object, scope, tracer) : undefined;
    const exchange = tracer.open("route");
    exchange.methods = verb ? [verb] : methodsIn(values_option(options, OPTIONS.method));
    exchange.url = url;
    exchange.base = router?.kind === "base" ? router : under(undefined, pathIn(controller, scope, tracer)?.text ?? "");
    const at = { module, line: def.line };
    const declared = decorator && (0,tree/* namedArgument */.Fw)(decorator, OPTIONS.responseModel);
    const model = declared && instanceOf((0,tree/* nameOf */.Vb)(declared.kind === "index" ? declared.index : declared), at);
    place(bodyOf(exchange, "response"), model ?? instanceOf(def.returns, at));
    const body = serve(handler, exchange, (param) => parameterOf(param, exchange, scope, router !== undefined), tracer);
    // A response model filters and renames what the handler returns.
    place({ ...bodyOf(exchange, "response"), unsure: !!model }, body);
    return true;
}
/** Where `bodyIsImplied`, as in FastAPI, a parameter needs no marker to be the body. */
function parameterOf(param, exchange, scope, bodyIsImplied) {
    const at = { module: scope.module, line: param.line };
    const marker = param.decorators.find((item) => BODY_MARKERS.has((0,tree/* nameOf */.Vb)(item)));
    const written = `${typeof param.type === "string" ? param.type : ""} ${(0,tree/* nameOf */.Vb)(param.value)}`;
    const model = instanceOf(param.type, at);
    const body = incoming(exchange);
    const [key] = marker?.args ?? [];
    if (key?.kind === "text")
        return readKey(body, key.text, at);
    if (marker || (bodyIsImplied && !INJECTED.test(written) && (model || /^dict\b/i.test(written)))) {
        place(body, model);
        return body;
    }
    if (bodyIsImplied && /\b(Body|Form)\b/.test(written))
        return readKey(body, param.name, at);
    if (REQUEST_PARAMETERS.test(param.name))
        return { kind: "exchange", exchange };
    return queryParameterOf(param, exchange, at, bodyIsImplied);
}
/** Where `isImplied`, any parameter that neither the path nor a dependency fills comes from the query. */
function queryParameterOf({ name, decorators, value }, exchange, at, isImplied) {
    const calls = value?.kind === "call" ? [value] : decorators;
    const marker = calls.find((item) => QUERY_MARKERS.has((0,tree/* nameOf */.Vb)(item)));
    if (!marker && (!isImplied || calls.length > 0 || exchange.url?.text.includes(name)))
        return undefined;
    const query = bodyOf(exchange, "query");
    const key = marker && (0,tree/* textOf */.b6)((0,tree/* namedArgument */.Fw)(marker, ["alias", "name", "value"]) ?? (isImplied ? undefined : marker.args[0]));
    // NestJS passes the whole query for a bare `@Query()`.
    return key === undefined && at.module.dialect.objectsAreJson ? query : readKey(query, key ?? name, at);
}

;// CONCATENATED MODULE: ./build/contract/trace/views.js







/** A call that gives a path to a view: a function, or a class with a method for each verb. */
function viewing(call, tracer) {
    const { name, receiver, args, named } = call;
    if (name === "as_view")
        return receiver;
    if (!VIEW_TABLES.has(name))
        return undefined;
    const [url] = args.flatMap(texts);
    const views = [...args, ...[...named.entries.values()].map(({ value }) => value)].flatMap((arg) => viewsIn(arg, tracer));
    if (!url || views.length === 0)
        return undefined;
    for (const { handler, methods } of views) {
        const exchange = tracer.open("route");
        exchange.url = url;
        exchange.methods = methods;
        exchange.base = receiver?.kind === "base" ? receiver : undefined;
        const request = { kind: "exchange", exchange };
        place(bodyOf(exchange, "response"), serve(handler, exchange, ({ name }) => (name === "request" ? request : undefined), tracer));
    }
    return UNKNOWN;
}
function viewsIn(value, tracer) {
    if (value.kind === "function") {
        const guard = value.def.decorators.find((item) => METHOD_GUARDS.test((0,tree/* nameOf */.Vb)(item)));
        const [listed] = guard?.args ?? [];
        const methods = listed ? methodsIn(evaluate(listed, value.scope, tracer)) : ((0,tree/* nameOf */.Vb)(guard).match(/GET|POST/) ?? []);
        return [{ handler: value, methods: [...methods] }];
    }
    const members = value.kind === "symbol" ? tracer.classes.get(value.name)?.entries : undefined;
    return [...(members ?? [])].flatMap(([name, { value: handler }]) => {
        const verb = verbOf(name);
        return verb && handler.kind === "function" ? [{ handler, methods: [verb] }] : [];
    });
}

;// CONCATENATED MODULE: ./build/contract/trace/calls.js













/** The first that knows the call gives its value. */
const READERS = [routing, viewing, request, decoding, exchangeCall, assertion, libraryCall];
function evaluateCall(expr, scope, tracer) {
    const { callee } = expr;
    const name = callee.kind === "call" ? "" : (0,tree/* nameOf */.Vb)(callee);
    const expectsError = EXPECTS_ERROR.test(name);
    const failing = tracer.mood.failing || expectsError;
    const receiver = callee.kind === "member"
        ? tracer.within({ failing: name === "catch" ? tracer.mood.failing : failing }, () => evaluate(callee.object, scope, tracer))
        : undefined;
    const exchange = receiver?.kind === "exchange" ? receiver.exchange : tracer.mood.exchange;
    return tracer.within({ failing, exchange }, () => {
        const call = invocationOf(expr, name, receiver, scope, tracer);
        const own = receiver
            ? receiver.kind === "object" && memberOf(receiver, name, call.at, tracer)
            : evaluate(callee, scope, tracer);
        const target = own && own.kind === "function" ? own : (delegate(call, tracer) ?? own);
        if (scope.module.isTest && PATCHERS.has(name))
            notePatch(call, tracer);
        if (expr.callee.kind !== "call" && noteServiceCall(expr, call, tracer))
            return UNKNOWN;
        if (target && target.kind === "function" && isWorthFollowing(target, call)) {
            const result = tracer.invoke(target, call.args, call.named);
            if (result && result.kind !== "symbol")
                return result;
        }
        // `api("/users")`, where `api` came from `axios.create`.
        const direct = target && target.kind === "base" ? { ...call, name: "request", receiver: target } : call;
        for (const reader of READERS) {
            const result = reader(direct, tracer);
            if (result)
                return result;
        }
        const returned = runCallbacks(call, target && target.kind === "list" ? target : undefined, tracer);
        if (expectsError)
            return name === "catch" ? (receiver ?? UNKNOWN) : { kind: "failure", negated: false };
        const instance = expr.constructs ? instanceOf(name, call.at) : undefined;
        return instance ? { ...instance, entries: call.named.entries } : returned;
    });
}
/** The method in `(req, res) => controller.create(req, res)`. */
function delegate({ name, receiver, args, scope }, tracer) {
    const [request, response] = args;
    const handsOn = request?.kind === "exchange" && response?.kind === "exchange" && request.exchange.role === "route";
    return receiver && handsOn ? handlerNamed(name, request.exchange, scope, tracer) : undefined;
}
function isClassLiteral(expr) {
    return expr.kind === "cast" && expr.value === tree/* NOTHING */.K$;
}
function invocationOf(expr, name, receiver, scope, tracer) {
    const at = { module: scope.module, line: expr.line };
    const args = expr.args.filter((arg) => !isClassLiteral(arg));
    const literal = expr.args.find(isClassLiteral);
    return {
        name,
        receiver,
        receiverName: expr.callee.kind === "member" ? (0,tree/* nameOf */.Vb)(expr.callee.object) : "",
        args: args.map((arg) => evaluate(arg, scope, tracer)),
        variables: args.map((arg) => (arg.kind === "name" || arg.kind === "member" ? arg.name : "")),
        named: objectOf(expr.named ?? [], scope, tracer),
        type: instanceOf(literal?.kind === "cast" ? literal.type : expr.typeArgument, at),
        scope,
        at,
    };
}
function noteServiceCall({ callee, named = [] }, call, tracer) {
    const { receiver, receiverName, scope } = call;
    const local = scope.get(callee.kind === "member" ? receiverName : call.name);
    const origin = local?.kind === "symbol" ? local.origin : undefined;
    const imported = origin?.name && origin.name !== "default" ? origin.name : undefined;
    const names = receiver
        ? [receiverName, imported ?? stemOf(origin?.module ?? ""), receiver.kind === "object" ? receiver.type?.name : ""]
        : [imported && stemOf(origin?.module ?? "")];
    const owners = names.filter((owner) => !!owner && tracer.isService(owner));
    if (owners.length === 0)
        return false;
    const name = (!receiver && imported) || call.name;
    if (!tracer.mood.failing)
        tracer.facts.serviceCalls.push({ ...call, name, owners, spreads: named.some(({ key }) => !key) });
    return true;
}
/** `patch("app.user_service.create")` and `spyOn(userService, "create")` name a function without calling it. */
function notePatch(call, tracer) {
    const target = call.args.find((arg) => arg.kind === "text");
    const [name, owner = call.variables[0] ?? ""] = target?.text.split(".").reverse() ?? [];
    if (target && name)
        noteReference(owner, name, target.at, call.scope, tracer);
}
/** Records a service's function that is named, with no arguments to judge. */
function noteReference(owner, name, at, scope, tracer) {
    if (!tracer.isService(owner))
        return;
    const call = { name, receiver: undefined, receiverName: owner, type: undefined, scope, at };
    tracer.facts.serviceCalls.push({ ...call, args: [], variables: [], named: struct(), owners: [owner], spreads: true });
}
/** A test follows its own helpers, but not the application that it tests. */
function isWorthFollowing({ scope }, call) {
    return scope.module.isTest || !call.at.module.isTest;
}
/** Runs the functions given to `it`, `then`, `forEach` and the like. `rows` come from `it.each`. */
function runCallbacks(call, rows, tracer) {
    const { name, receiver = UNKNOWN, args } = call;
    const [title] = args;
    const provoking = tracer.mood.provoking || (call.at.module.isTest && title?.kind === "text" && provokes(title.text));
    const given = name === "then" ? [receiver] : ITERATORS.has(name) ? [elementOf(receiver)] : columnsOf(rows);
    let result = UNKNOWN;
    for (const arg of args) {
        if (arg.kind === "function")
            result = tracer.within({ provoking }, () => tracer.invoke(arg, given)) ?? UNKNOWN;
    }
    if (name === "then")
        return result;
    if (name === "map")
        return { kind: "list", items: [result] };
    if (name === "find" || name === "filter")
        return receiver;
    // A handler in a wrapper, such as `asyncHandler(fn)`, and the rows of `it.each`.
    return args.length === 1 && (title?.kind === "function" || (name === "each" && title)) ? title : UNKNOWN;
}
function columnsOf(rows) {
    if (rows?.kind !== "list")
        return [];
    const cells = rows.items.map((row) => (row.kind === "list" ? row.items : [row]));
    return (cells[0] ?? []).map((_, column) => elementOf({ kind: "list", items: cells.map((row) => row[column] ?? UNKNOWN) }));
}

;// CONCATENATED MODULE: ./build/contract/trace/evaluate.js







/** Longer text is cut, so that strings built from strings cannot grow without bound. */
const MAX_TEXT = 100_000;
function evaluate(expr, scope, tracer) {
    const value = (inner) => evaluate(inner, scope, tracer);
    const { module } = scope;
    switch (expr.kind) {
        case "text":
            return { kind: "text", text: expr.text, at: { module, line: expr.line } };
        case "template":
            return joined(expr.parts.map(value), { module, line: expr.line });
        case "number":
            return expr;
        case "name":
            return orRequest(tracer.lookUp(expr.name, scope) ?? { kind: "symbol", name: expr.name }, tracer);
        case "member": {
            const object = EXPECTS_ERROR.test(expr.name)
                ? tracer.within({ failing: true }, () => value(expr.object))
                : value(expr.object);
            const at = { module, line: expr.line };
            // `expect(userService.create)` and `user_service.create.return_value` speak of a mock.
            if (module.isTest && object.kind === "symbol")
                noteReference(object.name, expr.name, at, scope, tracer);
            return memberOf(object, expr.name, at, tracer);
        }
        case "index":
            return itemOf(value(expr.object), value(expr.index), tracer);
        case "object": {
            const object = objectOf(expr.entries, scope, tracer);
            const type = expr.type === undefined ? undefined : instanceOf(expr.type, { module, line: 1 })?.type;
            return type ? { ...object, type } : object;
        }
        case "list":
            return { kind: "list", items: expr.items.map(value) };
        case "binary":
            return combine(expr.operator, value(expr.left), value(expr.right), tracer);
        case "not": {
            const operand = value(expr.value);
            return operand.kind === "failure" ? { ...operand, negated: !operand.negated } : negatedData(operand);
        }
        case "cast":
            return cast(value(expr.value), expr.type, { module, line: 1 }, tracer);
        case "assign": {
            const assigned = value(expr.value);
            bind(expr.target, assigned, scope, expr.declares, tracer);
            return assigned;
        }
        case "if":
            return branch(expr, scope, tracer);
        case "loop":
            bind(expr.target, elementOf(value(expr.source)), scope, true, tracer);
            return { kind: "list", items: [value(expr.body)] };
        case "return": {
            const returned = value(expr.value);
            if (!tracer.mood.failing)
                tracer.returns.push(returned);
            return UNKNOWN;
        }
        case "block":
            return inTurn(expr.items, scope, tracer);
        case "import": {
            const name = expr.name && expr.name !== "default" ? expr.name : expr.local;
            scope.names.set(expr.local, { kind: "symbol", name, origin: { ...expr, by: module } });
            return UNKNOWN;
        }
        case "call":
            return evaluateCall(expr, scope, tracer);
        case "function": {
            const closure = tracer.define(expr, scope);
            if (expr.name)
                scope.names.set(expr.name, closure);
            return closure;
        }
        case "class":
            return enterClass(expr, scope, tracer);
    }
}
/** What follows `w.WriteHeader(404)` or `ctx.status = 404` in its block writes an error body. */
function inTurn(items, scope, tracer) {
    let last = UNKNOWN;
    for (const [position, item] of items.entries()) {
        last = evaluate(item, scope, tracer);
        const setsStatus = item.kind === "assign" && item.target.kind === "member" && STATUS_GETTERS.has(item.target.name);
        const refuses = last.kind === "exchange" ? last.failing : setsStatus && isErrorStatus(last);
        if (refuses && !tracer.mood.failing && !scope.module.isTest) {
            return tracer.within({ failing: true }, () => inTurn(items.slice(position + 1), scope, tracer));
        }
    }
    return last;
}
/** Flask's `request` is a global. */
function orRequest(value, { mood: { exchange } }) {
    const isGlobal = value.kind === "symbol" && value.name === "request" && !value.origin?.by.dialect.objectsAreJson;
    return isGlobal && exchange?.role === "route" ? { kind: "exchange", exchange } : value;
}
function negatedData(operand) {
    return operand.kind === "data" ? { kind: "subject", value: operand, negated: true } : UNKNOWN;
}
function joined(parts, at) {
    return { kind: "text", text: parts.map(spelled).join("").slice(0, MAX_TEXT), at };
}
function combine(operator, left, right, tracer) {
    const text = left.kind === "text" ? left : right.kind === "text" ? right : undefined;
    if (operator === "+")
        return text ? joined([left, right], text.at) : UNKNOWN;
    if (operator === "%")
        return left;
    if (operator === "|" && left.kind === "object" && right.kind === "object") {
        return struct([...left.entries, ...right.entries]);
    }
    if (!["||", "??", "or", "&&", "and"].includes(operator))
        return compare(operator, left, right, tracer);
    // A default stands in for a setting that is not known here.
    return left.kind === "symbol" && right.kind !== "symbol" ? right : left;
}
function branch(expr, scope, tracer) {
    const test = tracer.within({ inCondition: true }, () => evaluate(expr.condition, scope, tracer));
    const failure = test.kind === "failure" ? test : undefined;
    if (scope.module.isTest) {
        // Go asserts with `if got != want { t.Fatal() }`, and absence with `if _, ok := body[key]; ok`.
        if (failure?.exchange && failure.negated && failure.exact)
            failure.exchange.fails = true;
        if (test.kind === "data" && scope.module.dialect.tagsFields)
            test.absent = true;
    }
    const run = (body, failing) => tracer.within({ failing: failing || tracer.mood.failing }, () => evaluate(body, scope, tracer));
    run(expr.body, failure?.negated === false);
    run(expr.otherwise, failure?.negated === true && !failure.exact);
    return UNKNOWN;
}
function cast(value, type, at, tracer) {
    const instance = instanceOf(type, at);
    if (!instance?.type)
        return value;
    if (value.kind === "symbol")
        return instance;
    if (value.kind === "data")
        place(value, instance);
    else if (value.kind === "object" && instance.type.inline && !at.module.dialect.objectsAreJson) {
        return { ...value, type: instance.type };
    }
    else if (!tracer.mood.failing && !tracer.mood.provoking) {
        tracer.facts.named.push({ name: instance.type.name, value, isTyped: true });
    }
    return value;
}
function objectOf(entries, scope, tracer) {
    const object = struct();
    for (const entry of entries) {
        const value = evaluate(entry.value, entry.value.kind === "function" ? scope.inner() : scope, tracer);
        if (entry.key) {
            const key = evaluate(entry.key, scope, tracer);
            if (key.kind === "text")
                object.entries.set(key.text, { value, at: key.at });
        }
        else if (value.kind === "object")
            for (const [key, property] of value.entries)
                object.entries.set(key, property);
    }
    return object;
}
/** Methods and fields share one scope, which `self` and `this` also reach. */
function enterClass(def, outer, tracer) {
    const scope = outer.inner(def);
    const self = struct();
    scope.names.set("self", self).set("this", self).set("cls", self);
    for (const item of def.members)
        evaluate(item, scope, tracer);
    for (const { name, line, type, value } of def.fields) {
        const known = value ? evaluate(value, scope, tracer) : UNKNOWN;
        const instance = known.kind === "symbol" ? instanceOf(type, { module: outer.module, line }) : known;
        scope.names.set(name, instance ?? { kind: "symbol", name });
    }
    const at = { module: outer.module, line: def.line };
    for (const [name, value] of scope.names)
        if (value !== self)
            self.entries.set(name, { value, at });
    tracer.classes.set(def.name, self);
    return UNKNOWN;
}
function memberOf(object, name, at, tracer) {
    if (name === "should" && (object.kind === "data" || object.kind === "exchange" || object.kind === "status")) {
        return { kind: "subject", value: object, negated: false };
    }
    switch (object.kind) {
        case "object":
            return object.entries.get(name)?.value ?? { kind: "symbol", name };
        case "choice":
            return choice(object.items.map((item) => memberOf(item, name, at, tracer)));
        case "exchange":
            return exchangeMember(object.exchange, name, at, tracer);
        case "data":
            if (!at.module.dialect.objectsAreJson || name === "length" || tracer.mood.failing)
                return UNKNOWN;
            return readKey(object, name, at);
        case "subject":
            if (ABSENCE.has(name) && !object.negated && object.value.kind === "data")
                object.value.absent = true;
            return { ...object, negated: object.negated !== (name === "not") };
        default:
            return { kind: "symbol", name };
    }
}
function itemOf(object, key, tracer) {
    if (object.kind === "choice")
        return choice(object.items.map((item) => itemOf(item, key, tracer)));
    if (object.kind === "list" && key.kind === "number")
        return object.items[key.value] ?? UNKNOWN;
    if (object.kind === "object")
        return (key.kind === "text" && object.entries.get(key.text)?.value) || UNKNOWN;
    if (object.kind === "symbol" && key.kind === "text")
        return { kind: "symbol", name: key.text.replace(/\W/g, "") };
    const data = asData(object);
    if (!data || tracer.mood.failing)
        return UNKNOWN;
    if (key.kind === "number")
        return data;
    return choice(texts(key).map(({ text, at }) => readKey(data, text, at)));
}
function bind(target, value, scope, declares, tracer) {
    const { module } = scope;
    if (target.kind === "name") {
        const known = value.kind === "symbol" && !value.name ? { ...value, name: target.name } : value;
        ((!declares && scope.holder(target.name)) || scope).names.set(target.name, known);
    }
    else if (target.kind === "list") {
        for (const [position, item] of target.items.entries()) {
            bind(item, itemOf(value, { kind: "number", value: position }, tracer), scope, declares, tracer);
        }
    }
    else if (target.kind === "object") {
        for (const { key, value: inner } of target.entries) {
            const part = key?.kind === "text" ? memberOf(value, key.text, { module, line: key.line }, tracer) : UNKNOWN;
            bind(inner, part, scope, declares, tracer);
        }
    }
    else if (target.kind === "index") {
        const object = evaluate(target.object, scope, tracer);
        const key = evaluate(target.index, scope, tracer);
        if (object.kind === "object" && key.kind === "text")
            object.entries.set(key.text, { value, at: key.at });
    }
    else if (target.kind === "member") {
        const object = evaluate(target.object, scope, tracer);
        if (object.kind === "object")
            object.entries.set(target.name, { value, at: { module, line: target.line } });
        else if ((0,tree/* nameOf */.Vb)(target.object) === "module")
            scope.names.set("default", value);
        else if ((0,tree/* nameOf */.Vb)(target.object) === "exports")
            scope.names.set(target.name, value);
        else if (object.kind === "exchange" && object.exchange.role === "route") {
            if (target.name === "body" && !tracer.mood.failing)
                place(bodyOf(object.exchange, "response"), value);
        }
    }
}

;// CONCATENATED MODULE: ./build/contract/trace/tracer.js








const MAX_CALL_DEPTH = 12;
/** Past this many calls from one function, its helpers are no longer followed. */
const MAX_CALLS = 500;
const SET_UP = /^(set_?up|constructor$|__init__$|Before)/i;
const CALM = { failing: false, provoking: false, inCondition: false, exchange: undefined };
function provokes(title) {
    return (0,contract_names/* wordsOf */.Z9)(title).some((word) => PROVOCATIONS.has(word));
}
function hasName({ name, decorators }, pattern) {
    return pattern.test(name) || decorators.some((decorator) => pattern.test((0,tree/* nameOf */.Vb)(decorator)));
}
/** Follows values through variables, fixtures and helpers, to learn which names meet which request or route. */
class Tracer {
    modules;
    imports;
    isService;
    facts = new Facts();
    mood = CALM;
    /** What the running function has returned so far. */
    returns = [];
    /** The methods and fields of each class, by its name. */
    classes = new Map();
    scopes = new Map();
    packages = new Map();
    defined = new Map();
    byName = new Map();
    called = new Set();
    stack = [];
    root;
    calls = 0;
    constructor(modules, imports, isService) {
        this.modules = modules;
        this.imports = imports;
        this.isService = isService;
    }
    run() {
        for (const file of this.modules.keys())
            this.scopeOf(file);
        for (const pattern of [SET_UP, /^(Parameterized)?test/i, /^/]) {
            for (const [def, closure] of this.defined) {
                if (!this.called.has(def) && hasName(def, pattern))
                    this.runAlone(closure);
            }
        }
        // What a test's helper sends is judged where it is called, since only there is the expected status known.
        for (const exchange of this.facts.exchanges) {
            if (exchange.root && exchange.url?.at.module.isTest && this.called.has(exchange.root))
                exchange.fails = true;
        }
        return this.facts;
    }
    within(change, work) {
        const before = this.mood;
        const { failing = before.failing, provoking = before.provoking, inCondition = before.inCondition } = change;
        this.mood = { failing, provoking, inCondition, exchange: "exchange" in change ? change.exchange : before.exchange };
        const result = work();
        this.mood = before;
        return result;
    }
    open(role, via = "") {
        const { failing: fails, provoking } = this.mood;
        const root = role === "client" ? this.root : undefined;
        const exchange = { role, via, root, fails, provokes: provoking, methods: [], reads: [], contents: [] };
        this.facts.exchanges.push(exchange);
        return exchange;
    }
    define(def, scope) {
        const closure = { kind: "function", def, scope };
        if (!this.defined.has(def)) {
            this.defined.set(def, closure);
            if (!this.byName.get(def.name)?.push(closure))
                this.byName.set(def.name, [closure]);
        }
        if (def.name && scope.module.dialect.foldersArePackages)
            scope.parent?.names.set(def.name, closure);
        return closure;
    }
    functionsNamed(name) {
        return this.byName.get(name) ?? [];
    }
    /** A fixture that is not set up yet is a closure here. */
    lookUp(name, scope) {
        const value = scope.get(name);
        if (value?.kind !== "symbol" || !value.origin)
            return value;
        const { by, name: exported = "" } = value.origin;
        const file = this.imports.resolve(by.file, value.origin);
        const found = file ? this.scopeOf(file)?.names.get(exported) : undefined;
        if (found)
            return found.kind === "symbol" ? value : found;
        const isMember = exported !== "" && exported !== "default";
        const whole = isMember ? this.imports.resolve(by.file, { module: `${value.origin.module}/${exported}` }) : file;
        const names = whole ? this.scopeOf(whole)?.names : undefined;
        const at = { module: by, line: 1 };
        return names ? struct([...names].map(([key, item]) => [key, { value: item, at }])) : value;
    }
    /** Undefined when a limit is reached. */
    invoke({ def, scope }, args, named = struct()) {
        if (this.stack.length >= MAX_CALL_DEPTH || this.stack.includes(def))
            return undefined;
        if (def.name && this.calls++ > MAX_CALLS)
            return undefined;
        if (def !== this.root)
            this.called.add(def);
        const inner = scope.inner();
        def.params.forEach((param, position) => {
            const given = param.arity === "keywords" ? named : (args[position] ?? named.entries.get(param.name)?.value);
            const value = (param.arity === "rest" ? undefined : given) ??
                (param.value ? evaluate(param.value, inner, this) : undefined) ??
                instanceOf(param.type, { module: scope.module, line: param.line }) ??
                { kind: "symbol", name: param.name };
            if (param.pattern)
                bind(param.pattern, value, inner, true, this);
            else
                inner.names.set(param.name, value);
        });
        const outer = this.returns;
        this.returns = [];
        this.stack.push(def);
        this.within({ inCondition: false }, () => evaluate(def.body, inner, this));
        this.stack.pop();
        const result = choice(this.returns.filter((value) => value.kind !== "symbol"));
        this.returns = outer;
        return result;
    }
    runAlone(closure) {
        const { def, scope } = closure;
        this.root = def;
        this.calls = 0;
        if (serveDeclaredRoute(closure, this))
            return;
        for (const decorator of def.decorators)
            if (PATCHERS.has((0,tree/* nameOf */.Vb)(decorator)))
                evaluate(decorator, scope, this);
        const provoking = scope.module.isTest && provokes(def.name);
        this.within({ provoking }, () => this.invoke(closure, this.testArguments(closure)));
    }
    /** The values that pytest or JUnit would pass: parameters first, then fixtures. */
    testArguments({ def, scope }, depth = 0) {
        if (!scope.module.isTest || depth > MAX_CALL_DEPTH)
            return [];
        const given = new Map();
        for (const decorator of def.decorators) {
            const [names, rows] = decorator.args;
            const listed = decorator.named?.[0]?.value;
            if ((0,tree/* nameOf */.Vb)(decorator) === "ValueSource" && listed) {
                given.set(def.params[0]?.name ?? "", elementOf(evaluate(listed, scope, this)));
            }
            if ((0,tree/* nameOf */.Vb)(decorator) !== "parametrize" || !names || !rows)
                continue;
            const columns = (names.kind === "list" ? names.items.map(tree/* textOf */.b6).join() : (0,tree/* textOf */.b6)(names))?.split(/\s*,\s*/) ?? [];
            const row = elementOf(evaluate(rows, scope, this));
            for (const [position, column] of columns.entries()) {
                const cells = (row.kind === "choice" ? row.items : [row]).map((cell) => columns.length > 1 && cell.kind === "list" ? (cell.items[position] ?? UNKNOWN) : cell);
                given.set(column, choice(cells));
            }
        }
        return def.params.map(({ name }) => {
            const fixture = given.has(name) ? undefined : this.fixture(name, scope);
            if (!fixture || fixture.def === def || this.calls > MAX_CALLS)
                return given.get(name);
            return this.invoke(fixture, this.testArguments(fixture, depth + 1));
        });
    }
    fixture(name, scope) {
        let found = this.lookUp(name, scope);
        for (let folder = scope.module.file; !found && folder.length > 1;) {
            folder = external_node_path_.posix.dirname(folder);
            found = this.scopeOf(external_node_path_.posix.join(folder, "conftest.py"))?.names.get(name);
        }
        return found?.kind === "function" && hasName(found.def, /^fixture$/) ? found : undefined;
    }
    scopeOf(file) {
        const known = this.scopes.get(file);
        const module = this.modules.get(file);
        if (known || !module)
            return known;
        const scope = new Scope(module, module.dialect.foldersArePackages ? this.packageOf(module) : undefined);
        this.scopes.set(file, scope);
        this.calls = 0;
        this.within(CALM, () => {
            // Functions may be used above their definitions.
            for (const item of (0,tree/* statementsOf */.GX)(module.body))
                if (item.kind === "function")
                    evaluate(item, scope, this);
            evaluate(module.body, scope, this);
        });
        for (const [name, value] of scope.names) {
            if (value.kind === "object" || value.kind === "list")
                this.facts.named.push({ name, value, isTyped: false });
            scope.parent?.names.set(name, value);
        }
        return scope;
    }
    packageOf(module) {
        const folder = external_node_path_.posix.dirname(module.file);
        const scope = this.packages.get(folder) ?? new Scope(module);
        this.packages.set(folder, scope);
        return scope;
    }
}

;// CONCATENATED MODULE: ./build/contract/index.js













const CONTRACT_NAMES = ["naming_contract.yaml", "naming_contract.yml", "openapi.yaml", "openapi.yml", "openapi.json"];
const CONTRACT_FOLDERS = ["", ".aidev/", "api/", "docs/"];
const SPRING_SETTINGS = /(^|\/)application\.(properties|ya?ml)$/;
/** A naming contract wins over an OpenAPI file, and the root over a folder. */
function findContract(files) {
    const places = CONTRACT_NAMES.flatMap((name) => CONTRACT_FOLDERS.map((folder) => folder + name));
    const present = files.filter((file) => places.includes(file.toLowerCase()));
    return present.sort((a, b) => places.indexOf(a.toLowerCase()) - places.indexOf(b.toLowerCase()))[0];
}
async function checkContract({ contractPath, contractText, files, only = files, read, }) {
    const contract = await readContract(contractPath, contractText);
    const checkable = files.filter(contract_sources/* isCheckable */.Zj);
    const imports = new ImportResolver(checkable);
    const sources = new contract_sources/* Sources */.jp(read);
    await sources.load(checkable, contract, imports);
    const services = new Set(contract.signatures.filter(({ service }) => service).map(({ service }) => serviceKey(service)));
    // Tracing asks about the same few names very often.
    const answers = new Map();
    const isService = (name) => {
        const answer = answers.get(name) ?? services.has(serviceKey(name));
        answers.set(name, answer);
        return answer;
    };
    const trace = () => new Tracer(sources.modules, imports, isService).run();
    const first = trace();
    const facts = (await sources.loadFunctions([...first.handlerNames])) ? trace() : first;
    await sources.loadTypes(undeclaredTypes(facts, new Models(sources.modules.values(), undefined)));
    const modules = [...sources.modules.values()];
    let settings = "";
    await sources.each(files.filter((file) => SPRING_SETTINGS.test(file)), async (_, text) => {
        settings += `${text}\n`;
    });
    const models = new Models(modules, styleNamed(/^[^#\n]*property-naming-strategy\W+([\w.$]+)/m.exec(settings)?.[1] ?? ""));
    const divergences = distinct([
        ...judgeExchanges(facts.exchanges, contract, models),
        ...judgeDeclarations(facts, contract, models),
        ...judgeServices(modules, facts.serviceCalls, contract, models),
    ]);
    const wanted = new Set(only);
    const isWanted = ({ file }) => wanted.has(file);
    return {
        divergences: divergences.filter(isWanted),
        checkedFiles: sources.count,
        skippedFiles: sources.skipped.filter(isWanted),
    };
}
async function readContract(path, text) {
    const { documents, error } = await (0,data_files/* parseData */._0)(/\.json$/i.test(path) ? "json" : "yaml", text.replace(/^\uFEFF/, ""));
    if (error)
        throw new errors/* SetupError */.w3(`${path}:${error.line}: ${error.message.replace(/\s+/g, " ")}; fix the contract's syntax.`);
    const [document, second] = documents;
    if (!document)
        throw new errors/* SetupError */.w3(`${path}:1: the contract is empty; write it, or delete the file.`);
    if (second)
        throw new errors/* SetupError */.w3(`${path}:${second.lineOf([])}: the contract must be one document.`);
    const root = new Entry(path, document, document.value);
    return root.get("openapi").isAbsent && root.get("swagger").isAbsent ? readNamingContract(root) : readOpenApi(root);
}
/** Types that are sent or received, and declared in no file parsed so far. */
function undeclaredTypes({ exchanges }, models) {
    const types = exchanges.filter(({ url }) => url).flatMap(typesIn);
    return [...new Set(types.filter((type) => !models.find(type)).map(({ name }) => name))];
}
/** One for each name on a line, in the order of the files; one with a suggestion wins. */
function distinct(all) {
    const kept = new Map();
    for (const found of all) {
        const key = JSON.stringify([found.file, found.line, found.field]);
        if (!kept.get(key)?.expected)
            kept.set(key, found);
    }
    return [...kept.values()].sort((a, b) => (a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1));
}


/***/ }),

/***/ 88539:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $R: () => (/* binding */ likeness),
/* harmony export */   Hz: () => (/* binding */ Likeness),
/* harmony export */   LW: () => (/* binding */ snakeCase),
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   cL: () => (/* binding */ singular),
/* harmony export */   iw: () => (/* binding */ squash),
/* harmony export */   pA: () => (/* binding */ nearest),
/* harmony export */   xQ: () => (/* binding */ camelCase),
/* harmony export */   zS: () => (/* binding */ ideaOf)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

function wordsOf(name) {
    return (name.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}]+|\d+/gu) ?? []).map((word) => word.toLowerCase());
}
/** The name without case or separators. */
function squash(name) {
    return name.replace(/[^\p{L}\d]/gu, "").toLowerCase();
}
function singular(word) {
    return word.replace(/ies$/, "y").replace(/(?<=ss|us|x|ch|sh)es$|(?<![su])s$/, "");
}
function snakeCase(name) {
    return wordsOf(name).join("_");
}
function camelCase(name) {
    return snakeCase(name).replace(/_(.)/g, (_, letter) => letter.toUpperCase());
}
/** Each row is one idea; a word may also stand for a whole name. */
const SYNONYMS = [
    "create add make new insert register place submit save signup",
    "get fetch find read load retrieve lookup",
    "update edit modify change patch set",
    "delete remove destroy erase",
    "renew extend prolong",
    "cancel abort void",
    "deactivate disable suspend",
    "activate enable",
    "username login handle",
    "email mail",
    "password pass passwd pwd pw passphrase secret",
    "quantity qty count",
    "status state",
    "id identifier uuid uid pk",
    "phone telephone tel mobile",
    "zip zipcode postcode postalcode",
    "lastname surname familyname",
    "firstname givenname forename",
    "created creation",
    "updated modified",
    "shipping delivery",
    "product item",
    "url uri link href",
];
const IDEAS = new Map(SYNONYMS.flatMap((row) => row.split(" ").map((word) => [word, row.split(" ", 1).join()])));
function ideaOf(word) {
    return IDEAS.get(word) ?? IDEAS.get(singular(word)) ?? singular(word);
}
/** Words that say too little to tie two names together. */
const FILLERS = new Set(["at", "on", "by", "of", "to", "is", "has", "id"]);
/** How alike two names are, from the least to the most. */
const Likeness = { none: 0, sharedWord: 1, shortened: 2, part: 3, synonym: 4, typo: 5, spelling: 6 };
function sorted(items) {
    return [...items].sort().join();
}
function isTypo(a, b) {
    const shortest = Math.min(a.length, b.length);
    const edits = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(a, b);
    if (shortest < 4)
        return false;
    return edits === 1 || (edits === 2 && (sorted(a) === sorted(b) || (shortest >= 8 && a[0] === b[0])));
}
function abbreviates(short, long) {
    if (short.length < 3 || short[0] !== long[0])
        return false;
    if (long.startsWith(short))
        return true;
    let matched = 0;
    for (const letter of long)
        if (letter === short[matched])
            matched++;
    return matched === short.length && !/[aeiou]/.test(short.slice(1));
}
function likeness(a, b) {
    const [left, right] = [squash(a), squash(b)];
    if (singular(left) === singular(right) || sorted(wordsOf(a)) === sorted(wordsOf(b)))
        return Likeness.spelling;
    if (isTypo(left, right))
        return Likeness.typo;
    const [ours, theirs] = [wordsOf(a).map(ideaOf), wordsOf(b).map(ideaOf)];
    if (ideaOf(left) === ideaOf(right) || sorted(ours) === sorted(theirs))
        return Likeness.synonym;
    const shared = ours.filter((word) => theirs.includes(word));
    if (shared.length > 0 && shared.length >= Math.min(ours.length, theirs.length))
        return Likeness.part;
    if (left.length >= 4 && right.length >= 4 && (left.endsWith(right) || right.endsWith(left)))
        return Likeness.shortened;
    if (abbreviates(left, right) || abbreviates(right, left))
        return Likeness.shortened;
    return shared.some((word) => !FILLERS.has(word)) ? Likeness.sharedWord : Likeness.none;
}
/** The candidate most like the name, if any is at least as alike as `least`. */
function nearest(name, candidates, least) {
    return [...candidates]
        .map((candidate) => ({ candidate, rank: likeness(name, candidate) }))
        .filter(({ rank }) => rank >= least)
        .sort((a, b) => b.rank - a.rank || (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(name, a.candidate) - (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(name, b.candidate))[0]?.candidate;
}


/***/ }),

/***/ 9574:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Tw: () => (/* binding */ MAX_SOURCE_BYTES),
  jp: () => (/* binding */ Sources),
  Zj: () => (/* binding */ isCheckable)
});

// EXTERNAL MODULE: ./build/code/languages.js
var languages = __webpack_require__(37267);
// EXTERNAL MODULE: ./build/code/parser.js + 1 modules
var parser = __webpack_require__(20050);
// EXTERNAL MODULE: ./build/code/paths.js
var paths = __webpack_require__(92712);
// EXTERNAL MODULE: ./build/contract/contract.js
var contract = __webpack_require__(19729);
// EXTERNAL MODULE: ./build/contract/names.js
var contract_names = __webpack_require__(88539);
// EXTERNAL MODULE: ./build/contract/syntax/tree.js
var tree = __webpack_require__(58367);
;// CONCATENATED MODULE: ./build/contract/syntax/lowering.js

const MAX_DEPTH = 200;
function lowerTree(root, grammar) {
    let depth = 0;
    const lower = (node) => {
        if (!node || depth > MAX_DEPTH)
            return tree/* NOTHING */.K$;
        depth++;
        const rule = grammar[node.type];
        const expr = rule ? rule(node, lower) : block(node.namedChildren.map(lower));
        depth--;
        return expr;
    };
    return lower(root);
}
function block(all) {
    const items = all.filter((item) => item !== tree/* NOTHING */.K$);
    return items.length > 1 ? { kind: "block", items } : (items[0] ?? tree/* NOTHING */.K$);
}
function field(node, name) {
    return node?.childForFieldName(name) ?? undefined;
}
/** Named children, without comments. */
function children(node) {
    return node ? node.namedChildren.filter((child) => !child.isExtra) : [];
}
function childrenOfType(node, ...types) {
    return node ? node.namedChildren.filter((child) => types.includes(child.type)) : [];
}
function lineOf(node) {
    return node.startPosition.row + 1;
}
function ignore() {
    return tree/* NOTHING */.K$;
}
function lowering_name(node) {
    return { kind: "name", name: node.text, line: lineOf(node) };
}
function number(node) {
    return { kind: "number", value: Number(node.text) };
}
function lowering_text(node, content = node.text) {
    return { kind: "text", text: content, line: lineOf(node) };
}
/** An escaped line break becomes a space, so that the lines of the text are those of the file. */
function unescaped(content) {
    return content.replace(/\\(.)/g, (_, letter) => ("nrt".includes(letter) ? " " : letter));
}
function quoted(node) {
    return lowering_text(node, unescaped(node.text.replace(/^("""|["'`])([\s\S]*)\1$/, "$2")));
}
function list(node, lower) {
    return { kind: "list", items: children(node).map(lower) };
}
/** For a node that starts with the object and ends with the member's name. */
function member(node, lower) {
    const parts = node.namedChildren;
    const property = parts.at(-1) ?? node;
    return { kind: "member", object: lower(parts[0]), name: property.text, line: lineOf(property) };
}
function index(node, lower) {
    const parts = children(node);
    return { kind: "index", object: lower(parts[0]), index: lower(parts.at(-1)) };
}
function binary(node, lower) {
    const operator = field(node, "operator")?.type ?? "";
    return { kind: "binary", operator, left: lower(field(node, "left")), right: lower(field(node, "right")) };
}
function unary(node, lower) {
    const value = lower(node.lastNamedChild);
    return ["!", "not"].includes(node.firstChild?.type ?? "") ? { kind: "not", value } : value;
}
function conditional(node, lower) {
    return {
        kind: "if",
        condition: block([lower(field(node, "initializer")), lower(field(node, "condition"))]),
        body: lower(field(node, "consequence")),
        otherwise: block(node.childrenForFieldName("alternative").map(lower)),
    };
}
function returned(node, lower) {
    return { kind: "return", value: lower(children(node)[0]) };
}
function reassignment(node, lower) {
    return { kind: "assign", target: lower(field(node, "left")), value: lower(field(node, "right")), declares: false };
}
function declaration(target, value, type) {
    return { kind: "assign", target, value: type ? { kind: "cast", value, type } : value, declares: true };
}
function callTo(callee, node, args = []) {
    const line = lineOf(node);
    return { kind: "call", callee: { kind: "name", name: callee, line }, args, line };
}
function decorator(node, lower) {
    const callee = lower(children(node)[0]);
    return callee.kind === "call" ? callee : { kind: "call", callee, args: [], line: lineOf(node) };
}

;// CONCATENATED MODULE: ./build/contract/syntax/go.js



function typeOf(node) {
    const inner = node?.type === "slice_type" ? field(node, "element") : node;
    return inner?.type === "struct_type" ? struct(inner, "") : node?.text;
}
function tagsOf(node, name) {
    const tag = unescaped(field(node, "tag")?.text ?? "");
    const wire = /\bjson:"([^",]*)/.exec(tag)?.[1];
    if (wire === "-" || !/^[A-Z]/.test(name))
        return [callTo("transient", node)];
    const allowed = /\boneof=([^",]*)/.exec(tag)?.[1]?.split(" ") ?? [];
    const items = allowed.map((value) => lowering_text(node, value));
    return [
        ...(wire ? [callTo("json", node, [lowering_text(node, wire)])] : []),
        callTo("oneof", node, [{ kind: "list", items }]),
    ];
}
function struct(node, name) {
    const declarations = children(node.firstNamedChild);
    const fields = declarations.flatMap((item) => item.childrenForFieldName("name").map(({ text }) => {
        return { name: text, line: lineOf(item), type: typeOf(field(item, "type")), decorators: tagsOf(item, text) };
    }));
    const bases = declarations.filter((item) => !field(item, "name") && !field(item, "tag")).map((item) => item.text);
    return { kind: "class", name, line: lineOf(node), isEnum: false, bases, decorators: [], fields, members: [] };
}
function typeSpec(node, lower) {
    const type = field(node, "type");
    const name = field(node, "name")?.text ?? "";
    if (type?.type === "struct_type")
        return struct(type, name);
    const methods = childrenOfType(type, "method_elem");
    return block(methods.map((method) => ({ ...functionDef(method, lower), receiver: name })));
}
function functionDef(node, lower) {
    const params = children(field(node, "parameters")).flatMap((item) => {
        const names = item.childrenForFieldName("name").map(({ text }) => text);
        const arity = item.type === "variadic_parameter_declaration" ? "rest" : undefined;
        const type = typeOf(field(item, "type"));
        return (names.length > 0 ? names : [""]).map((name) => ({ name, line: lineOf(item), decorators: [], type, arity }));
    });
    return {
        kind: "function",
        name: field(node, "name")?.text ?? "",
        line: lineOf(node),
        params,
        decorators: [],
        body: lower(field(node, "body")),
        receiver: field(children(field(node, "receiver"))[0], "type")?.text.replace("*", ""),
    };
}
/** An element of a slice or map leaves out its type, so the container hands it down. */
function literal(body, type, lower) {
    const elementType = field(type, "element") ?? field(type, "value");
    const element = (node) => {
        const inner = node?.firstNamedChild;
        return inner?.type === "literal_value" ? literal(inner, elementType, lower) : lower(inner);
    };
    const items = children(body);
    const written = typeOf(type);
    if (field(type, "element"))
        return { kind: "list", items: items.map(element) };
    const isMap = type?.type === "map_type" || /\.(H|Map|M)$/.test(type?.text ?? "");
    const names = typeof written === "object" ? written.fields.map(({ name }) => name) : [];
    const entries = items.map((item, position) => {
        if (item.type !== "keyed_element")
            return { key: lowering_text(item, names[position] ?? ""), value: element(item) };
        const [key = item, value] = children(item);
        return { key: isMap ? element(key) : lowering_text(key), value: element(value) };
    });
    if (isMap)
        return { kind: "object", entries };
    const value = { kind: "object", entries, type: typeof written === "string" ? written : "" };
    return typeof written === "object" ? { kind: "cast", value, type: written } : value;
}
/** Of several results, the first is the value and the rest are errors; `ok` shares the value of a look-up. */
function assignment(node, lower) {
    const targets = children(field(node, "left")).map(lower);
    const values = children(field(node, "right")).map(lower);
    const declares = node.type === "short_var_declaration";
    return block(targets.map((target, position) => {
        const shared = values[0]?.kind === "index" ? targets[0] : undefined;
        return { kind: "assign", target, value: values[position] ?? shared ?? tree/* NOTHING */.K$, declares };
    }));
}
function spec(node, lower) {
    const values = children(field(node, "value"));
    const type = typeOf(field(node, "type"));
    const names = childrenOfType(node, "identifier");
    return block(names.map((name, position) => declaration(lowering_name(name), lower(values[position]), type)));
}
const GO = {
    comment: ignore,
    identifier: lowering_name,
    true: lowering_name,
    false: lowering_name,
    nil: lowering_name,
    int_literal: number,
    interpreted_string_literal: quoted,
    raw_string_literal: (node) => lowering_text(node, node.text.slice(1, -1)),
    selector_expression: member,
    index_expression: index,
    call_expression: (node, lower) => {
        const parts = node.namedChildren;
        return { kind: "call", callee: lower(parts[0]), args: children(parts.at(-1)).map(lower), line: lineOf(node) };
    },
    map_type: () => ({ kind: "object", entries: [] }),
    composite_literal: (node, lower) => literal(field(node, "body"), field(node, "type"), lower),
    type_conversion_expression: (node, lower) => lower(field(node, "operand")),
    type_assertion_expression: (node, lower) => lower(field(node, "operand")),
    binary_expression: binary,
    unary_expression: unary,
    short_var_declaration: assignment,
    assignment_statement: assignment,
    var_spec: spec,
    const_spec: spec,
    if_statement: conditional,
    for_statement: (node, lower) => {
        const [range] = childrenOfType(node, "range_clause");
        const target = lower(children(field(range, "left"))[1]);
        return { kind: "loop", target, source: lower(field(range, "right")), body: lower(field(node, "body")) };
    },
    return_statement: (node, lower) => ({ kind: "return", value: lower(children(children(node)[0])[0]) }),
    function_declaration: functionDef,
    method_declaration: functionDef,
    func_literal: functionDef,
    type_spec: typeSpec,
    import_spec: (node) => {
        const local = field(node, "name")?.text;
        return local ? { kind: "import", local, module: field(node, "path")?.text.slice(1, -1) ?? "" } : tree/* NOTHING */.K$;
    },
};

;// CONCATENATED MODULE: ./build/contract/syntax/java.js



function annotation(node, lower) {
    const given = children(field(node, "arguments"));
    const pairs = given.filter((item) => item.type === "element_value_pair");
    const name = field(node, "name")?.text.split(".").at(-1) ?? "";
    return {
        ...callTo(name, node, pairs.length > 0 ? [] : given.map(lower)),
        named: pairs.map((pair) => ({ key: lowering_text(field(pair, "key") ?? pair), value: lower(field(pair, "value")) })),
    };
}
function modifiersOf(node, lower) {
    return (childrenOfType(node, "modifiers")[0]?.children ?? []).map((item) => item.type.endsWith("annotation") ? annotation(item, lower) : callTo(item.type, item));
}
function slot(node, lower, declarator = node) {
    const name = field(declarator, "name") ?? declarator;
    return {
        name: name.text,
        line: lineOf(name),
        decorators: modifiersOf(node, lower),
        type: field(node, "type")?.text,
        value: lower(field(declarator, "value") ?? children(field(node, "arguments"))[0]),
        arity: node.type === "spread_parameter" ? "rest" : undefined,
    };
}
function parametersOf(node, lower) {
    const parameters = field(node, "parameters");
    return (parameters?.type === "identifier" ? [parameters] : children(parameters)).map((item) => slot(item, lower));
}
function java_functionDef(node, lower) {
    const name = field(node, "name");
    return {
        kind: "function",
        name: name?.text ?? "",
        line: lineOf(name ?? node),
        params: parametersOf(node, lower),
        decorators: modifiersOf(node, lower),
        returns: field(node, "type")?.text,
        body: lower(field(node, "body")),
    };
}
function classDef(node, lower) {
    const isEnum = node.type === "enum_declaration";
    const body = field(node, "body");
    const declared = childrenOfType(body, "field_declaration", "constant_declaration").flatMap((item) => item.childrenForFieldName("declarator").map((declarator) => slot(item, lower, declarator)));
    const constants = childrenOfType(body, "enum_constant").map((item) => slot(item, lower));
    return {
        kind: "class",
        name: field(node, "name")?.text ?? "",
        line: lineOf(node),
        isEnum,
        bases: children(field(node, "superclass")).map((base) => base.text),
        decorators: modifiersOf(node, lower),
        fields: [...parametersOf(node, lower), ...constants, ...declared],
        members: isEnum ? [] : (0,tree/* statementsOf */.GX)(lower(body)).filter(({ kind }) => kind === "function" || kind === "class"),
    };
}
function invocation(node, lower) {
    const parts = children(node);
    const name = parts.at(-2) ?? node;
    const line = lineOf(name);
    const callee = parts.length > 2 ? { kind: "member", object: lower(parts[0]), name: name.text, line } : lowering_name(name);
    return { kind: "call", callee, args: children(parts.at(-1)).map(lower), line };
}
const JAVA = {
    line_comment: ignore,
    block_comment: ignore,
    package_declaration: ignore,
    import_declaration: ignore,
    field_declaration: ignore,
    identifier: lowering_name,
    this: lowering_name,
    true: lowering_name,
    false: lowering_name,
    null_literal: lowering_name,
    decimal_integer_literal: number,
    string_literal: quoted,
    class_literal: (node) => ({ kind: "cast", value: tree/* NOTHING */.K$, type: node.firstNamedChild?.text ?? "" }),
    field_access: member,
    method_reference: member,
    array_access: index,
    method_invocation: invocation,
    object_creation_expression: (node, lower) => {
        const type = field(node, "type")?.text.replace(/<[\s\S]*/, "") ?? "";
        const args = children(field(node, "arguments")).map(lower);
        return { ...callTo(type.split(".").at(-1) ?? "", node, args), constructs: true };
    },
    array_initializer: list,
    element_value_array_initializer: list,
    cast_expression: (node, lower) => lower(field(node, "value")),
    binary_expression: binary,
    unary_expression: unary,
    local_variable_declaration: (node, lower) => block(node
        .childrenForFieldName("declarator")
        .map((item) => declaration(lower(field(item, "name")), lower(field(item, "value")), field(node, "type")?.text))),
    assignment_expression: reassignment,
    if_statement: conditional,
    enhanced_for_statement: (node, lower) => ({
        kind: "loop",
        target: lower(field(node, "name")),
        source: lower(field(node, "value")),
        body: lower(field(node, "body")),
    }),
    return_statement: returned,
    method_declaration: java_functionDef,
    constructor_declaration: java_functionDef,
    lambda_expression: java_functionDef,
    class_declaration: classDef,
    interface_declaration: classDef,
    record_declaration: classDef,
    enum_declaration: classDef,
};

;// CONCATENATED MODULE: ./build/contract/syntax/python.js



function string(node, lower) {
    const [, prefix = "", , content = ""] = /^(\w*)("""|'''|["'])([\s\S]*)\2$/.exec(node.text) ?? [];
    if (!/f/i.test(prefix))
        return lowering_text(node, unescaped(content));
    const parts = childrenOfType(node, "string_content", "interpolation").map((part) => part.type === "interpolation"
        ? lower(part.firstNamedChild)
        : lowering_text(part, unescaped(part.text).replace(/([{}])\1/g, "$1")));
    return { kind: "template", parts, line: lineOf(node) };
}
function entry(node, lower) {
    const parts = node.namedChildren;
    const [key = node] = parts;
    const value = lower(parts.at(-1));
    if (parts.length === 1)
        return { key: undefined, value };
    return { key: node.type === "pair" ? lower(key) : lowering_text(key), value };
}
function call(node, lower) {
    const parts = node.namedChildren;
    const args = [];
    const named = [];
    const given = parts.at(-1);
    for (const argument of given?.type === "argument_list" ? children(given) : parts.slice(1)) {
        const type = argument.type;
        if (type === "keyword_argument" || type === "dictionary_splat")
            named.push(entry(argument, lower));
        else
            args.push(lower(argument));
    }
    const callee = lower(parts[0]);
    return { kind: "call", callee, args, named, constructs: /^[A-Z]/.test((0,tree/* nameOf */.Vb)(callee)), line: lineOf(node) };
}
function parameter(node, lower) {
    const [, stars = "", name = ""] = /^(\**)(\w*)/.exec(node.text) ?? [];
    const value = field(node, "value");
    const arity = [value && "optional", "rest", "keywords"][stars.length];
    const type = field(node, "type")?.text;
    return { name, line: lineOf(node), decorators: [], type, value: value && lower(value), arity };
}
function python_functionDef(node, lower) {
    const body = lower(field(node, "body"));
    return {
        kind: "function",
        name: field(node, "name")?.text ?? "",
        line: lineOf(node),
        params: children(field(node, "parameters"))
            .map((param) => parameter(param, lower))
            .filter((param) => !["", "self", "cls"].includes(param.name)),
        decorators: [],
        returns: field(node, "return_type")?.text,
        body: node.type === "lambda" ? { kind: "return", value: body } : body,
    };
}
function python_classDef(node, lower) {
    const statements = (0,tree/* statementsOf */.GX)(lower(field(node, "body")));
    const bases = children(field(node, "superclasses")).map((base) => base.text);
    const fields = statements.flatMap((statement) => {
        if (statement.kind !== "assign" || statement.target.kind !== "name")
            return [];
        const { name, line } = statement.target;
        const { value, type } = statement.value.kind === "cast" ? statement.value : { ...statement, type: undefined };
        return [{ name, line, value, type, decorators: value.kind === "call" ? [value] : [] }];
    });
    return {
        kind: "class",
        name: field(node, "name")?.text ?? "",
        line: lineOf(node),
        isEnum: bases.some((base) => /(Enum|Choices)$/.test(base)),
        bases,
        decorators: [],
        fields,
        members: statements.filter(({ kind }) => kind === "function" || kind === "class"),
    };
}
function imports(node) {
    const from = field(node, "module_name")?.text.replaceAll(".", "/");
    return block(node.childrenForFieldName("name").map((item) => {
        const name = (field(item, "name") ?? item).text;
        const local = field(item, "alias")?.text ?? name;
        if (from === undefined)
            return { kind: "import", local, module: name.replaceAll(".", "/") };
        return { kind: "import", local, module: from, name };
    }));
}
function loop(clause, body, lower) {
    return { kind: "loop", target: lower(field(clause, "left")), source: lower(field(clause, "right")), body };
}
function comprehension(node, lower) {
    return loop(childrenOfType(node, "for_in_clause")[0], lower(field(node, "body")), lower);
}
const PYTHON = {
    comment: ignore,
    identifier: lowering_name,
    true: lowering_name,
    false: lowering_name,
    none: lowering_name,
    integer: number,
    string,
    concatenated_string: (node, lower) => ({ kind: "template", parts: children(node).map(lower), line: lineOf(node) }),
    attribute: member,
    subscript: (node, lower) => {
        const [object, ...items] = children(node).map(lower);
        if ((0,tree/* nameOf */.Vb)(object) === "Literal")
            return { kind: "list", items };
        return { kind: "index", object: object ?? tree/* NOTHING */.K$, index: block(items) };
    },
    call,
    dictionary: (node, lower) => ({ kind: "object", entries: children(node).map((item) => entry(item, lower)) }),
    list: list,
    tuple: list,
    set: list,
    expression_list: list,
    pattern_list: list,
    binary_operator: binary,
    boolean_operator: binary,
    comparison_operator: (node, lower) => {
        const [left, operator, right] = node.children.filter((child) => !child.isExtra);
        return { kind: "binary", operator: operator?.type ?? "", left: lower(left), right: lower(right) };
    },
    not_operator: unary,
    assignment: (node, lower) => {
        const [left, second, third] = children(node);
        const type = second?.type === "type" ? second.text : undefined;
        return declaration(lower(left), lower(type ? third : second), type);
    },
    as_pattern: (node, lower) => declaration(lower(field(node, "alias")), lower(node.firstNamedChild)),
    delete_statement: (node, lower) => callTo("delete", node, children(node).map(lower)),
    assert_statement: (node, lower) => callTo("assert", node, [lower(node.firstNamedChild)]),
    if_statement: conditional,
    elif_clause: conditional,
    // The body depends on the context as on a condition: under `pytest.raises` it is meant to fail.
    with_statement: (node, lower) => ({
        kind: "if",
        condition: lower(node.firstNamedChild),
        body: lower(field(node, "body")),
        otherwise: tree/* NOTHING */.K$,
    }),
    for_statement: (node, lower) => loop(node, lower(field(node, "body")), lower),
    list_comprehension: comprehension,
    set_comprehension: comprehension,
    generator_expression: comprehension,
    return_statement: returned,
    yield: returned,
    function_definition: python_functionDef,
    lambda: python_functionDef,
    class_definition: python_classDef,
    decorated_definition: (node, lower) => {
        const definition = lower(field(node, "definition"));
        if (definition.kind !== "function" && definition.kind !== "class")
            return definition;
        return { ...definition, decorators: childrenOfType(node, "decorator").map((item) => decorator(item, lower)) };
    },
    import_statement: imports,
    import_from_statement: imports,
};

;// CONCATENATED MODULE: ./build/contract/syntax/script.js



function script_typeOf(node, lower) {
    const type = node?.type === "type_annotation" || node?.type === "type_arguments" ? children(node)[0] : node;
    return type?.type === "object_type" ? script_classDef(type, lower, type) : type?.text;
}
function decoratorsOf(node, lower) {
    return childrenOfType(node, "decorator").map((item) => decorator(item, lower));
}
function key(node, lower) {
    return node?.type === "property_identifier" ? lowering_text(node) : lower(node);
}
function script_entry(node, lower) {
    switch (node.type) {
        case "pair":
        case "pair_pattern":
            return { key: key(node.namedChildren[0], lower), value: lower(node.namedChildren.at(-1)) };
        case "shorthand_property_identifier":
        case "shorthand_property_identifier_pattern":
            return { key: lowering_text(node), value: lowering_name(node) };
        case "object_assignment_pattern":
            return script_entry(field(node, "left") ?? node, lower);
        case "method_definition":
            return { key: key(field(node, "name"), lower), value: lower(node) };
        default:
            return { key: undefined, value: lower(node) };
    }
}
function object(node, lower) {
    return { kind: "object", entries: children(node).map((item) => script_entry(item, lower)) };
}
function script_call(node, lower) {
    const parts = node.namedChildren;
    return {
        kind: "call",
        callee: lower(parts[0]),
        args: parts.length > 1 ? children(parts.at(-1)).map(lower) : [],
        typeArgument: parts.length > 2 ? script_typeOf(field(node, "type_arguments"), lower) : undefined,
        line: lineOf(node),
    };
}
function script_parameter(node, lower) {
    const target = field(node, "pattern") ?? field(node, "left") ?? node;
    const value = field(node, "value") ?? field(node, "right");
    const pattern = lower(target);
    const optional = value || node.type === "optional_parameter" ? "optional" : undefined;
    return {
        name: (0,tree/* nameOf */.Vb)(pattern),
        pattern,
        line: lineOf(node),
        decorators: decoratorsOf(node, lower),
        type: script_typeOf(field(node, "type"), lower),
        value: value && lower(value),
        arity: target.type === "rest_pattern" ? "rest" : optional,
    };
}
function script_functionDef(node, lower) {
    const single = field(node, "parameter");
    const body = field(node, "body");
    return {
        kind: "function",
        name: field(node, "name")?.text ?? "",
        line: lineOf(node),
        params: (single ? [single] : children(field(node, "parameters"))).map((param) => script_parameter(param, lower)),
        decorators: decoratorsOf(node, lower),
        returns: script_typeOf(field(node, "return_type"), lower),
        body: body?.type === "statement_block" ? lower(body) : { kind: "return", value: lower(body) },
    };
}
const FIELDS = ["public_field_definition", "field_definition", "property_signature", "enum_assignment"];
function script_classDef(node, lower, body = field(node, "body")) {
    const fields = [];
    const members = [];
    let pending = [];
    for (const item of children(body)) {
        if (item.type === "decorator")
            pending.push(decorator(item, lower));
        else if (FIELDS.includes(item.type) || item.type === "property_identifier") {
            const name = field(item, "name") ?? field(item, "property") ?? item;
            const modifiers = /^(private|protected|static)\b/.exec(item.text)?.[1] ? [callTo("static", item)] : [];
            fields.push({
                name: name.text.replace(/^["']|["']$/g, ""),
                line: lineOf(name),
                decorators: [...decoratorsOf(item, lower), ...modifiers],
                type: script_typeOf(field(item, "type"), lower),
                value: lower(field(item, "value")),
            });
        }
        else {
            const method = lower(item);
            if (method.kind === "function")
                members.push({ ...method, decorators: [...pending, ...method.decorators] });
            pending = [];
        }
    }
    const heritage = childrenOfType(node, "class_heritage", "extends_type_clause")[0]?.text ?? "";
    return {
        kind: "class",
        name: field(node, "name")?.text ?? "",
        line: lineOf(node),
        isEnum: node.type === "enum_declaration",
        bases: /^extends\s+([\w.]+)/.exec(heritage)?.slice(1) ?? [],
        decorators: [...(node.parent ? decoratorsOf(node.parent, lower) : []), ...decoratorsOf(node, lower)],
        fields,
        members,
    };
}
function typeAlias(node, lower) {
    const value = field(node, "value");
    if (value?.type === "union_type") {
        const items = value.descendantsOfType("literal_type").map(lower);
        return declaration(lowering_name(field(node, "name") ?? node), { kind: "list", items });
    }
    const body = value?.type === "object_type" ? value : childrenOfType(value, "object_type")[0];
    return body ? script_classDef(node, lower, body) : tree/* NOTHING */.K$;
}
function script_imports(node) {
    const module = field(node, "source")?.text.slice(1, -1) ?? "";
    return block(children(childrenOfType(node, "import_clause")[0]).flatMap((item) => {
        if (item.type === "identifier")
            return [{ kind: "import", local: item.text, module, name: "default" }];
        if (item.type === "namespace_import")
            return [{ kind: "import", local: children(item)[0]?.text ?? "", module }];
        return children(item).map(({ namedChildren: names }) => ({
            kind: "import",
            local: names.at(-1)?.text ?? "",
            module,
            name: names[0]?.text,
        }));
    }));
}
/** `app.use("/orders", require("./orders"))` is an import too, under a name that no code can have. */
function callOrImport(node, lower) {
    const made = script_call(node, lower);
    const module = (0,tree/* nameOf */.Vb)(made) === "require" && node.parent?.type === "arguments" ? (0,tree/* textOf */.b6)(made.args[0]) : undefined;
    if (!module)
        return made;
    return block([
        { kind: "import", local: module, module, name: "default" },
        { kind: "name", name: module, line: made.line },
    ]);
}
function variable(node, lower) {
    const target = lower(node.firstNamedChild);
    const value = lower(field(node, "value"));
    const [source] = value.kind === "call" && (0,tree/* nameOf */.Vb)(value) === "require" ? value.args : [];
    if (source?.kind === "text") {
        const module = source.text;
        if (target.kind !== "object")
            return { kind: "import", local: (0,tree/* nameOf */.Vb)(target), module, name: "default" };
        return block(target.entries.map(({ key, value }) => ({
            kind: "import",
            local: (0,tree/* nameOf */.Vb)(value),
            module,
            name: key?.kind === "text" ? key.text : "",
        })));
    }
    if (value.kind === "function" && target.kind === "name")
        return { ...value, name: target.name };
    return declaration(target, value, script_typeOf(field(node, "type"), lower));
}
function cast(node, lower) {
    const [value, written] = children(node);
    const type = script_typeOf(written, lower);
    return type ? { kind: "cast", value: lower(value), type } : lower(value);
}
const SCRIPT = {
    comment: ignore,
    decorator: ignore,
    identifier: lowering_name,
    this: lowering_name,
    true: lowering_name,
    false: lowering_name,
    null: lowering_name,
    undefined: lowering_name,
    number: number,
    string: quoted,
    string_fragment: (node) => lowering_text(node),
    escape_sequence: (node) => lowering_text(node, unescaped(node.text)),
    template_string: (node, lower) => ({ kind: "template", parts: node.namedChildren.map(lower), line: lineOf(node) }),
    member_expression: member,
    subscript_expression: index,
    call_expression: callOrImport,
    new_expression: (node, lower) => ({ ...script_call(node, lower), constructs: true }),
    object,
    object_pattern: object,
    array: list,
    array_pattern: list,
    assignment_pattern: (node, lower) => lower(field(node, "left")),
    binary_expression: binary,
    unary_expression: (node, lower) => node.firstChild?.type === "delete"
        ? callTo("delete", node, children(node).map(lower))
        : unary(node, lower),
    as_expression: cast,
    satisfies_expression: cast,
    variable_declarator: variable,
    assignment_expression: reassignment,
    if_statement: conditional,
    for_in_statement: (node, lower) => ({
        kind: "loop",
        target: lower(field(node, "left")),
        source: field(node, "operator")?.type === "of" ? lower(field(node, "right")) : tree/* NOTHING */.K$,
        body: lower(field(node, "body")),
    }),
    return_statement: returned,
    arrow_function: script_functionDef,
    function_expression: script_functionDef,
    function_declaration: script_functionDef,
    method_definition: script_functionDef,
    method_signature: script_functionDef,
    class_declaration: script_classDef,
    abstract_class_declaration: script_classDef,
    interface_declaration: script_classDef,
    enum_declaration: script_classDef,
    type_alias_declaration: typeAlias,
    import_statement: script_imports,
    export_statement: (node, lower) => {
        const value = field(node, "value");
        if (!value)
            return lower(field(node, "declaration"));
        return declaration({ kind: "name", name: "default", line: lineOf(node) }, lower(value));
    },
};

;// CONCATENATED MODULE: ./build/contract/dialects.js






const PLAIN = { objectsAreJson: false, tagsFields: false, foldersArePackages: false };
const inStyle = (style) => (identifier, name) => identifier === name || identifier === style(name);
const script = { ...PLAIN, grammar: SCRIPT, spells: inStyle(contract_names/* camelCase */.xQ), objectsAreJson: true };
const DIALECTS = {
    python: { ...PLAIN, grammar: PYTHON, spells: inStyle(contract_names/* snakeCase */.LW) },
    javascript: script,
    typescript: script,
    go: { ...PLAIN, grammar: GO, spells: (a, b) => (0,contract_names/* squash */.iw)(a) === (0,contract_names/* squash */.iw)(b), tagsFields: true, foldersArePackages: true },
    java: { ...PLAIN, grammar: JAVA, spells: inStyle(contract_names/* camelCase */.xQ) },
};
function dialectOf(file) {
    const language = (0,languages/* languageOf */.e)(file);
    return language && DIALECTS[language.name];
}

;// CONCATENATED MODULE: ./build/contract/sources.js








const MAX_SOURCE_BYTES = 1024 * 1024;
const BATCH = 2000;
const decoder = new TextDecoder();
function isCheckable(file) {
    return dialectOf(file) !== undefined && !(0,paths/* isGeneratedPath */.$n)(file);
}
/** Matches any text that could speak of the contract: a path, a declaration named after it, or a service. */
function mentionOf({ endpoints, enums, signatures, schemas }) {
    const anyOf = (names) => {
        const patterns = new Set(names.map((name) => (0,contract_names/* wordsOf */.Z9)(name).join("[_.-]?")).filter(Boolean));
        return patterns.size > 0 ? `(?:${[...patterns].join("|")})` : "(?!)";
    };
    // Without its last letter, `company` also finds `companies`.
    const resources = endpoints.flatMap(({ path }) => (0,contract/* resourcesOf */.F3)(path)).map((name) => (0,contract_names/* singular */.cL)(name).replace(/y$/, ""));
    const roots = endpoints.flatMap(({ path }) => (0,contract/* segmentsOf */.OD)(path).slice(0, 1));
    const services = signatures.map(({ service, name }) => service || name);
    const types = signatures.flatMap(({ args = [] }) => args.filter((arg) => /^[A-Z][a-z]+[A-Z]/.test(arg)));
    return new RegExp([
        `[/"'\`]${anyOf(resources)}`,
        `["'\`}]/${anyOf(roots)}\\b`,
        `(?:\\b(?:class|interface|type|record|const|let|var) |exports\\.|type \\(\\s+|\\}\\s+(?=\\w+ struct))\\w{0,30}${anyOf([...resources, ...schemas.keys()])}`,
        anyOf([...enums.map(({ name }) => name), ...services, ...types]),
    ].join("|"), "i");
}
function importsIn(body) {
    return (0,tree/* statementsOf */.GX)(body).flatMap((item) => {
        if (item.kind === "call")
            return item.args.flatMap(importsIn);
        return item.kind === "import" ? [item] : [];
    });
}
/** Reads the files, and parses only those that can matter. */
class Sources {
    read;
    modules = new Map();
    skipped = [];
    count = 0;
    unparsed = new Set();
    constructor(read) {
        this.read = read;
    }
    /** Those that mention the contract, and what they import. */
    async load(files, contract, imports) {
        const mention = mentionOf(contract);
        await this.each(files, async (file, text) => {
            this.count++;
            if (mention.test(text) || mention.test(file) || file.endsWith("conftest.py"))
                await this.parse(file, text);
            else
                this.unparsed.add(file);
        });
        const imported = [...this.modules.values()].flatMap(({ file, body }) => 
        // What is imported from a package may be a module too.
        importsIn(body).flatMap((item) => [item, { module: `${item.module}/${item.name}` }].map((one) => imports.resolve(file, one))));
        const wanted = [...new Set(imported)].filter((file) => !!file && this.unparsed.has(file));
        await this.each(wanted, (file, text) => this.parse(file, text));
    }
    /** Those that declare one of these types. */
    async loadTypes(names) {
        if (names.length > 0)
            await this.loadMatching(`\\b(?:class|interface|type|record|enum)\\s+(?:${names.join("|")})\\b`);
    }
    /** Those that declare one of these functions, where no import leads to them. Says whether there were any. */
    async loadFunctions(names) {
        const before = this.modules.size;
        if (names.length > 0)
            await this.loadMatching(`\\bfunc (?:\\([^()]*\\) )?(?:${names.join("|")})\\(`);
        return this.modules.size > before;
    }
    async loadMatching(pattern) {
        const declaration = new RegExp(pattern);
        await this.each([...this.unparsed], async (file, text) => {
            if (declaration.test(text))
                await this.parse(file, text);
        });
    }
    async each(files, visit) {
        for (let start = 0; start < files.length; start += BATCH) {
            const batch = files.slice(start, start + BATCH);
            for (const [position, content] of (await this.read(batch)).entries()) {
                const file = batch[position] ?? "";
                if (!content)
                    continue;
                if (content.length > MAX_SOURCE_BYTES)
                    this.skipped.push({ file, reason: "over 1 MiB" });
                else if (content.includes(0))
                    this.skipped.push({ file, reason: "binary, or not saved as UTF-8" });
                else
                    await visit(file, decoder.decode(content));
            }
        }
    }
    async parse(file, text) {
        const [language, dialect] = [(0,languages/* languageOf */.e)(file), dialectOf(file)];
        if (!language || !dialect)
            return;
        const body = await (0,parser/* withSyntax */.Y)(language, text, (root) => lowerTree(root, dialect.grammar));
        this.modules.set(file, { file, dialect, body, isTest: (0,paths/* isTestPath */.MQ)(file) });
        this.unparsed.delete(file);
    }
}


/***/ }),

/***/ 58367:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fw: () => (/* binding */ namedArgument),
/* harmony export */   GX: () => (/* binding */ statementsOf),
/* harmony export */   K$: () => (/* binding */ NOTHING),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   b6: () => (/* binding */ textOf)
/* harmony export */ });
const NOTHING = { kind: "block", items: [] };
/** The last name in `a.b.c` or `a.b.c()`. */
function nameOf(expr) {
    if (expr?.kind === "call")
        return nameOf(expr.callee);
    return expr?.kind === "name" || expr?.kind === "member" ? expr.name : "";
}
function textOf(expr) {
    return expr?.kind === "text" ? expr.text : undefined;
}
function namedArgument(call, names) {
    return call.named?.find((entry) => names.includes(textOf(entry.key) ?? ""))?.value;
}
function statementsOf(expr) {
    return expr.kind === "block" ? expr.items.flatMap(statementsOf) : [expr];
}


/***/ })

};
