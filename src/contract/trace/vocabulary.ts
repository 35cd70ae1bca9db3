/** The names that HTTP clients, servers and assertion libraries use. To teach the check another one, add its words. */
function words(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}

/** `post`, `Post`, `postForEntity`, `postJSON`, `doPost`, `PostMapping`. */
export const VERB =
  /^(?:do|api|http)?_?(get|post|put|patch|delete)(?:_?json|For(?:Entity|Object|Location|m)|Mapping)?$/i;
/** Take a URL, and GET it unless told otherwise. */
export const FETCHERS = /^(\$?\w*fetch|axios|ky|got|request|inject|ajax|urlopen|useSWR|api|apiRequest)$/i;
export const URL_SETTERS = words("uri url");

export const OPTIONS = {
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
} as const;

/** Set the body of a request being built, or of a handler's response. */
export const BODY_SETTERS = words(`send body content bodyValue SetBody setBody withJson WithJSON
  json JSON IndentedJSON PureJSON JSONPretty Encode Write end`);
export const QUERY_SETTERS = words("query param queryParam SetQueryParam SetQueryParams");
/** Give the body of a response, or of a handler's request. */
export const BODY_GETTERS = words(`json get_json body Body data text content payload form POST parsed_body valid
  getBody getContentAsString getContentAsByteArray asString jsonPath expectBody expectBodyList bodyToMono bodyToFlux
  getResponseBody readEntity as read`);
export const TEXT_GETTERS = words("text content data Body getBody getContentAsString asString");
export const QUERY_GETTERS = words("query args query_params searchParams GET Query QueryParam DefaultQuery");
export const STATUS_GETTERS = words(
  "status status_code statusCode StatusCode Code Status getStatus getStatusCode getStatusCodeValue code expectStatus sendStatus WriteHeader writeHead",
);
export const SUCCESS_FLAGS = words("ok is_success isSuccessful");
/** Members of a response or request object that say nothing of the body. */
export const TRANSPORT = words(`headers header Header cookies url statusText type redirected config params user length
  getHeaders locals session blob arrayBuffer formData`);
/** Lead on to the same exchange. */
export const LINKS = words("req request res response raw Request Writer URL");

/** The first argument is a path into the response, and any next one is its value. */
export const PATH_READERS = words("jsonPath JsonPath path expectJson");
export const KEY_READERS = words(`get Get path at findValue pop getOrDefault getString getInt getLong getBoolean
  getDouble getList getMap getJSONObject getJSONArray optString read`);
export const KEY_TESTS = words("has hasNonNull containsKey hasOwnProperty");

/** Fill the variable that is their last argument from a body. */
export const DECODERS =
  /^(Decode|Unmarshal|(Should|Must)?Bind(JSON|Body)?|BodyParser|(decode|Decode|read|Read)(JSON|Body))$/;
export const RECORDERS = words("NewRecorder");
export const VALIDATORS = words("parse safeParse parseAsync validate validateAsync model_validate parse_obj load");
/** Answer with their argument: `writeJSON(w, 200, body)`. */
export const RESPONDERS = /json|respond|reply|render/i;

/** Stand for their argument, as far as names go. */
export const WRAPPERS =
  words(`stringify parse dumps loads load Marshal MarshalIndent writeValueAsString writeValueAsBytes
  toJson fromJson readTree readValue NewReader NewBuffer NewBufferString NewDecoder NewEncoder ReadAll NopCloser string
  String str HttpEntity StringEntity JSONObject ofString fromValue just create URL URI URLSearchParams resolve freeze
  jsonify JSONResponse ORJSONResponse JsonResponse Response json_response make_response json ok body entity
  equalTo is eq objectContaining arrayContaining hasItem hasItems set sorted list tuple frozenset Set next
  deepcopy copy structuredClone perform Do do send sendAsync newCall execute mustJSON jsonBody toJSON asJson asJsonString
  verify when`);
/** Stand for their receiver, as far as names go. */
export const CONVERSIONS = words(`encode decode getBytes toString String Bytes string asText textValue copy build sort
  strip trim stripIndent model_dump dict model_dump_json block join find filter first stream orElseThrow issubset`);
/** Call their argument with each item. */
export const ITERATORS = words("map forEach each every some find filter flatMap");
export const FORMATTERS = words("Sprintf format formatted");
export const MAP_FACTORIES = words("of ofEntries entry singletonMap");
export const MAP_SETTERS = words("put set addProperty");
export const MAP_TYPES = /^(\w*Map|JSONObject|JsonObject|createObjectNode|dict)$/;
export const SCHEMA_LIBRARIES = words("z zod Joi joi yup Yup v Type");
export const ENVIRONMENT_READERS = words("getenv Getenv getProperty");

export const APPS = words("express FastAPI Flask Quart Sanic");
export const ROUTERS = words("Router APIRouter Blueprint NewRouter NewServeMux Hono Fastify fastify");
/** What a router is called when it comes from elsewhere. */
export const ROUTER_NAMES = /^(app|r|e|g|mux|server|fastify|http|\w*[rR]out(er|es))$/;
export const GROUPERS = words("Group PathPrefix Route route basePath");
export const MOUNTERS = words("use include_router register_blueprint Mount mount route");
export const REGISTRARS = words(
  "HandleFunc Handle MethodFunc route api_route add_api_route add_url_rule RequestMapping all",
);
/** Give a path a function, or a class with a method for each verb: Django's `path`, Flask-RESTful's `add_resource`. */
export const VIEW_TABLES = words("path add_resource add_url_rule add_view");
/** Narrow a Django view to some methods. */
export const METHOD_GUARDS = /^(api_view|require_(http_methods|GET|POST))$/;
export const CONTROLLERS = words("Controller RequestMapping Path");
export const BODY_MARKERS = words("RequestBody Body");
export const QUERY_MARKERS = words("RequestParam QueryParam Query");
export const REQUEST_PARAMETERS = /^_?(request|req|res|response|reply)$/;
export const INJECTED = /Depends|Security|Query|Header|Cookie/;
/** Stand in for a server: what they are given is the response. */
export const STUBS = /^(nock|respx|responses|\w*_mock|\w+Mock|mock|mocker|m)$/;
export const STUB_REPLIES = words("reply respond mock");

/** Replace a function that a string names. */
export const PATCHERS = words("patch object spyOn stub spy method setattr");

export const SUBJECTS = words("expect assertThat");
export const EQUALITY =
  /^(to|assert|is|andExpect)?_?(be|(json|dict|deep|strict|deepStrict)?eq(uals?(to|values)?|l)?|value|matchObject|contain(Equal)?|include)$/i;
export const KEY_MATCHERS = words(
  "toHaveProperty property keys containsKey containsKeys containsOnlyKeys containsEntry",
);
export const LIST_TESTS = words("includes indexOf has contains");
export const MEMBERSHIP = /^(assert(Not)?In|(Not)?Contains)$/;
export const ABSENCE = words(`toBeUndefined toBeFalsy toBeNull doesNotExist isNull assertNull assertIsNone Nil Empty
  nullValue undefined None null nil assertFalse isFalse isMissingNode`);
export const ASSERTIONS = words("assert ok assertTrue True");
/** What runs under these is meant to throw. */
export const EXPECTS_ERROR =
  /^(raises|assertRaises\w*|assertThrows\w*|assertThatThrownBy|throws|rejects|toThrow\w*|catch)$/;
/** Words in a test's name which say that its input is wrong on purpose. */
export const PROVOCATIONS = words(
  "rejects refuses ignores ignored invalid unknown unexpected unrecognised unrecognized extra",
);
export const ERROR_STATUS =
  /BadRequest|Unauthori[sz]ed|Forbidden|NotFound|NotAllowed|NotAcceptable|Conflict|Gone$|TooLarge|UnsupportedMedia|Unprocessable|TooManyRequests|ServerError|ClientError|BadGateway|ServiceUnavailable|^HTTP[45]\d\d/i;
/** Keys of an error body, which a contract does not list. */
export const ERROR_KEYS = words("error errors detail message");

/** Types that hold a model, or JSON of no particular type. */
export const CONTAINER_TYPES =
  words(`List list Set Optional Sequence Iterable Collection Array ReadonlyArray Promise Observable
  ResponseEntity HttpEntity Mono Flux CompletableFuture Call Partial Readonly Annotated None null undefined var const`);
export const PLAIN_TYPES =
  /^(str|string|int\d*|integer|long|float\d*|double|number|bool|boolean|bytes?|any|unknown|void|object|dict|record|\w*map|interface|uuid|json(node|object|response)|response|request)$/i;

/** How a field gets another name on the wire, or none. */
export const RENAMERS = words("json JsonProperty SerializedName JsonbProperty Json");
export const ALIAS_OPTIONS = ["alias", "serialization_alias", "validation_alias", "data_key"];
export const HIDERS = words("transient static JsonIgnore JsonbTransient Exclude");
export const SERIALISED_BASES = /BaseModel|Schema|Serializer|TypedDict/;
export const TABLES = words("Entity Table Document");
