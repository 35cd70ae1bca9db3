export const id = 2841;
export const ids = [2841];
export const modules = {

/***/ 19893:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ remarksText),
/* harmony export */   P: () => (/* binding */ REVISION_LABEL)
/* harmony export */ });
/** The label that asks aidev to revise one of its PRs. */
const REVISION_LABEL = "needs-revision";
function remarksText(remarks) {
    const place = ({ kind, thread }) => thread ? `On ${thread.path}${thread.line ? `:${thread.line}` : ""}: ` : kind === "check" ? "A check fails: " : "";
    return remarks.map((remark, index) => `Remark ${index + 1}. ${place(remark)}${remark.text}`).join("\n\n");
}


/***/ }),

/***/ 65794:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $o: () => (/* binding */ COPILOT),
/* harmony export */   DQ: () => (/* binding */ loginOf),
/* harmony export */   NN: () => (/* binding */ Actors),
/* harmony export */   w2: () => (/* binding */ isBot)
/* harmony export */ });
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39546);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51175);


const COPILOT = "copilot-pull-request-reviewer[bot]";
const ACTIONS = "github-actions[bot]";
/** Past this many people, one list of all writers costs less than asking about each. */
const MAX_LOOKUPS = 10;
/** In lower case. A bot's ends in `[bot]`, which GraphQL leaves off and no person's name can hold. */
function loginOf(actor) {
    const login = actor?.login.toLowerCase() ?? "";
    return (actor?.type ?? actor?.__typename) === "Bot" && !isBot(login) ? `${login}[bot]` : login;
}
function isBot(login) {
    return login.endsWith("[bot]");
}
/** Who may tell aidev what to do. */
class Actors {
    api;
    isDefaultToken;
    listedBots;
    lookups = new Map();
    constructor(api, config, isDefaultToken) {
        this.api = api;
        this.isDefaultToken = isDefaultToken;
        const names = [...config["trusted-bots"].map((name) => name.replace(/(\[bot\])?$/i, "[bot]")), config.reviewer];
        this.listedBots = new Set(names.map((name) => name.toLowerCase().replace(/^copilot$/, COPILOT)));
    }
    /** The token's own login. `GET /user` would refuse an App's token. */
    self = (0,_api_js__WEBPACK_IMPORTED_MODULE_0__/* .once */ .O)(async () => {
        if (this.isDefaultToken)
            return ACTIONS;
        const { viewer } = await this.api.call("contents: read", ({ graphql }) => graphql("query { viewer { login } }"));
        return loginOf(viewer);
    });
    /** Someone with write access, or a listed bot. Not the default token as such: every workflow acts under its name. */
    async isTrusted(login) {
        if (!login)
            return false;
        if (isBot(login))
            return this.listedBots.has(login);
        let lookup = this.lookups.get(login);
        if (!lookup) {
            if (this.lookups.size >= MAX_LOOKUPS)
                return (await this.writers()).has(login);
            lookup = (0,_api_js__WEBPACK_IMPORTED_MODULE_0__/* .once */ .O)(() => this.canWrite(login));
            this.lookups.set(login, lookup);
        }
        return lookup();
    }
    /** Whether a marker by this author is aidev's, written with this token or in a run that had another. */
    async mayBeAidev(login) {
        return login === ACTIONS || login === (await this.self()) || this.isTrusted(login);
    }
    async canWrite(username) {
        const reply = await this.api
            .call("contents: read", ({ rest }) => rest.repos.getCollaboratorPermissionLevel({ ...this.api.repo, username }))
            .catch(_failures_js__WEBPACK_IMPORTED_MODULE_1__/* .unlessAbsent */ .QY);
        return reply?.data.permission === "admin" || reply?.data.permission === "write";
    }
    writers = (0,_api_js__WEBPACK_IMPORTED_MODULE_0__/* .once */ .O)(async () => {
        const people = await this.api.call("contents: read", ({ paginate, rest }) => paginate(rest.repos.listCollaborators, { ...this.api.repo, permission: "push", per_page: 100 }));
        return new Set(people.filter(({ permissions }) => permissions?.push).map(loginOf));
    });
}


/***/ }),

/***/ 39546:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ once),
/* harmony export */   y: () => (/* binding */ GitHubApi)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61351);
/* harmony import */ var _actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78665);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56046);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51175);





const TRIES = 4;
const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 90_000;
const REPLY_LIMIT_MS = 30_000;
/** Runs `load` once for all callers. A failure is not remembered. */
function once(load) {
    let result;
    return () => {
        result ??= load().catch((error) => {
            result = undefined;
            throw error;
        });
        return result;
    };
}
function connect(token, baseUrl) {
    // The toolkit chose its proxy for the address in GITHUB_API_URL. Octokit derives the GraphQL address from `baseUrl`.
    const octokit = (0,_actions_github__WEBPACK_IMPORTED_MODULE_1__/* .getOctokit */ .Q)(token, { baseUrl, ...(baseUrl !== _actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_2__/* .defaults */ .NT.baseUrl && { request: { fetch } }) });
    octokit.hook.wrap("request", async (send, options) => {
        options.request = { ...options.request, signal: AbortSignal.timeout(REPLY_LIMIT_MS) };
        const response = await send(options);
        const hasNoBody = response.status === 204 || String(response.headers["content-length"]) === "0";
        // Octokit hands on a reply that broke off as text, and pagination would take that for an empty list.
        if (typeof response.data !== "object" && (options.method === "GET" || !hasNoBody)) {
            throw Object.assign(new Error("its reply broke off or is not JSON"), { status: 500 });
        }
        return response;
    });
    return octokit;
}
/** One repository's API, with bounded retries and errors that name the remedy. */
class GitHubApi {
    name;
    repo;
    octokit;
    constructor(token, name, apiUrl) {
        this.name = name;
        const [, owner, repo] = /^([\w.-]+)\/([\w.-]+)$/.exec(name) ?? [];
        if (!owner || !repo)
            throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w3(`${JSON.stringify(name)} is not a repository; name it as owner/name.`);
        if (!/^[!-~]+$/.test(token)) {
            throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .SetupError */ .w3("The GitHub token is empty or has a character that no token has; set it again.");
        }
        this.repo = { owner, repo };
        this.octokit = connect(token, apiUrl);
    }
    repository = once(async () => (await this.call("contents: read", ({ rest }) => rest.repos.get(this.repo))).data);
    /** For a read, or a write that does the same when repeated. */
    call(needs, send) {
        return this.create(needs, send, async () => undefined);
    }
    /** GitHub may have done the work although it did not say so: `find` looks for the result before any repeat. */
    async create(needs, send, find) {
        for (let attempt = 1;; attempt++) {
            try {
                return await send(this.octokit);
            }
            catch (error) {
                const failure = (0,_failures_js__WEBPACK_IMPORTED_MODULE_4__/* .failureOf */ .g5)(error);
                if (!failure)
                    throw error;
                const uncertain = failure.status >= 500;
                const waitMs = failure.waitMs ?? FIRST_WAIT_MS * 2 ** (attempt - 1);
                const again = (uncertain || failure.rateLimited) && attempt < TRIES && waitMs <= LONGEST_WAIT_MS;
                if (again)
                    await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(waitMs);
                const found = uncertain ? await find() : undefined;
                if (found !== undefined)
                    return found;
                if (!again)
                    throw new _failures_js__WEBPACK_IMPORTED_MODULE_4__/* .GitHubError */ .y_((0,_failures_js__WEBPACK_IMPORTED_MODULE_4__/* .explain */ .WE)(failure, this.name, needs), failure);
            }
        }
    }
}


/***/ }),

/***/ 51175:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mf: () => (/* binding */ failedWith),
/* harmony export */   QY: () => (/* binding */ unlessAbsent),
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   Xp: () => (/* binding */ issuesDisabled),
/* harmony export */   g5: () => (/* binding */ failureOf),
/* harmony export */   y_: () => (/* binding */ GitHubError)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56046);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34902);


class GitHubError extends _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3 {
    failure;
    constructor(message, failure) {
        super(message);
        this.failure = failure;
    }
}
function failedWith(error, status, pattern = /(?:)/) {
    return error instanceof GitHubError && error.failure.status === status && pattern.test(error.failure.message);
}
/** For `catch`: the thing is not there, or no longer. */
function unlessAbsent(error) {
    if (failedWith(error, 404) || failedWith(error, 410, /deleted/i))
        return undefined;
    throw error;
}
/** GraphQL answers 200 and names the trouble. An error without a type is GitHub's own. */
const GRAPHQL_STATUS = {
    NOT_FOUND: 404,
    FORBIDDEN: 403,
    INSUFFICIENT_SCOPES: 403,
    RATE_LIMITED: 429,
};
const SECONDARY_LIMIT_WAIT_MS = 60_000;
/** Undefined for an error that did not come from a call to GitHub. */
function failureOf(error) {
    const thrown = error;
    const status = thrown.errors ? (GRAPHQL_STATUS[thrown.errors[0]?.type ?? ""] ?? 500) : thrown.status;
    if (!status)
        return undefined;
    const message = (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)((0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error))
        .replace(/ - https:\/\/\S+$/, "")
        .slice(0, 300);
    const headers = thrown.response?.headers ?? thrown.headers ?? {};
    const exhausted = headers["x-ratelimit-remaining"] === "0";
    const rateLimited = status === 429 || (status === 403 && (exhausted || /rate limit/i.test(message)));
    const asked = Number(headers["retry-after"]) * 1000;
    if (asked >= 0)
        return { status, message, rateLimited, waitMs: asked };
    if (!rateLimited)
        return { status, message, rateLimited };
    const untilReset = Number(headers["x-ratelimit-reset"]) * 1000 - Date.now();
    const waitMs = exhausted && untilReset ? Math.max(0, untilReset) + 1000 : SECONDARY_LIMIT_WAIT_MS;
    return { status, message, rateLimited, waitMs };
}
function issuesDisabled(repository) {
    return `Issues are turned off in ${repository}; turn them on under Settings > General > Features.`;
}
function explain(failure, repository, needs) {
    const { status, message, rateLimited, waitMs = 0 } = failure;
    const grant = needs === "advisories"
        ? "give aidev an App or personal token that may write repository security advisories (the default token may not)"
        : `give the token \`${needs}\` (in a workflow, under \`permissions\`)`;
    if (rateLimited) {
        return `GitHub's rate limit for this token is used up; run again after ${new Date(Date.now() + waitMs).toISOString()}.`;
    }
    if (status === 401)
        return "GitHub refused the token, which is wrong or has expired; give aidev a valid one.";
    if (status === 403)
        return `GitHub refused a call in ${repository} (${message}); ${grant}.`;
    if (status === 404)
        return `GitHub cannot find ${repository} or an item in it; check the name, and ${grant}.`;
    if (status === 410 && /disabled/i.test(message))
        return issuesDisabled(repository);
    if (status >= 500)
        return `GitHub failed or could not be reached (${message}); check the network and run again.`;
    return `GitHub rejected a call in ${repository} with status ${status}: ${message}`;
}


/***/ }),

/***/ 93262:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I2: () => (/* binding */ writingOf),
/* harmony export */   Lu: () => (/* binding */ readHistory),
/* harmony export */   Pw: () => (/* binding */ WHO),
/* harmony export */   V9: () => (/* binding */ WRITING)
/* harmony export */ });
/* harmony import */ var _actors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65794);

const WHO = "fragment who on Actor { __typename login }";
const WRITING = `
fragment writing on Comment {
  body
  author { ...who }
  editor { ...who }
  lastEditedAt
  userContentEdits(first: 100) { pageInfo { hasNextPage } nodes { editedAt editor { ...who } } }
}
${WHO}`;
// One query gives the text together with who changed it, so no edit can slip in between.
const QUERY = `
query ($owner: String!, $repo: String!, $number: Int!, $cursor: String) {
  repository(owner: $owner, name: $repo) {
    issue(number: $number) {
      ...writing
      title
      labels(first: 100) { nodes { name } }
      labellings: timelineItems(last: 100, itemTypes: [LABELED_EVENT]) {
        nodes { ... on LabeledEvent { createdAt actor { ...who } label { name } } }
      }
      renames: timelineItems(last: 100, itemTypes: [RENAMED_TITLE_EVENT]) {
        pageInfo { hasPreviousPage }
        nodes { ... on RenamedTitleEvent { createdAt actor { ...who } } }
      }
      comments(first: 100, after: $cursor) {
        pageInfo { hasNextPage endCursor }
        nodes { ...writing isMinimized }
      }
    }
  }
}
${WRITING}`;
function act(actor, time) {
    return { login: (0,_actors_js__WEBPACK_IMPORTED_MODULE_0__/* .loginOf */ .DQ)(actor), at: Date.parse(time) };
}
function writingOf({ body, author, editor, lastEditedAt, userContentEdits: history }) {
    const edits = history?.nodes.map((edit) => act(edit.editor, edit.editedAt)) ?? [];
    // Where part of the history is out of sight, anyone may have edited up to the last edit.
    if (lastEditedAt)
        edits.push(act(history?.pageInfo.hasNextPage === false ? editor : null, lastEditedAt));
    return { body, author: (0,_actors_js__WEBPACK_IMPORTED_MODULE_0__/* .loginOf */ .DQ)(author), edits };
}
async function readHistory(api, number) {
    const read = async (cursor) => {
        const reply = await api.call("issues: read", ({ graphql }) => graphql(QUERY, { ...api.repo, number, cursor }));
        return reply.repository.issue;
    };
    let issue = await read();
    const comments = [...issue.comments.nodes];
    while (issue.comments.pageInfo.hasNextPage) {
        issue = await read(issue.comments.pageInfo.endCursor);
        comments.push(...issue.comments.nodes);
    }
    const writing = writingOf(issue);
    const renames = issue.renames.nodes.map(({ actor, createdAt }) => act(actor, createdAt));
    if (issue.renames.pageInfo.hasPreviousPage && renames[0])
        renames.push({ login: "", at: renames[0].at });
    return {
        ...writing,
        title: issue.title,
        edits: [...writing.edits, ...renames],
        labels: issue.labels.nodes.map(({ name }) => name),
        labellings: issue.labellings.nodes.map((event) => ({
            ...act(event.actor, event.createdAt),
            label: event.label.name,
        })),
        comments: comments.filter(({ isMinimized }) => !isMinimized).map(writingOf),
    };
}


/***/ }),

/***/ 2841:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  createGitHubHosts: () => (/* binding */ createGitHubHosts)
});

// EXTERNAL MODULE: ./build/hosts/github/actors.js
var github_actors = __webpack_require__(65794);
// EXTERNAL MODULE: ./build/hosts/github/api.js
var github_api = __webpack_require__(39546);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./build/hosts/tickets.js
var tickets = __webpack_require__(8577);
// EXTERNAL MODULE: ./build/hosts/github/failures.js
var failures = __webpack_require__(51175);
// EXTERNAL MODULE: ./build/hosts/github/text.js
var github_text = __webpack_require__(98571);
;// CONCATENATED MODULE: ./build/hosts/github/forge.js





/** GitHub refuses much longer addresses. */
const MAX_LINK = 6000;
/** REST cannot do this. */
const MARK_READY = "mutation ($id: ID!) { markPullRequestReadyForReview(input: {pullRequestId: $id}) { clientMutationId } }";
function isFromThisRepository({ head, base }) {
    return head.repo?.id === base.repo?.id;
}
function refusalOf(error) {
    if ((0,failures/* failedWith */.Mf)(error, 403, /not permitted to create or approve pull requests/i)) {
        return 'GitHub Actions may not open pull requests here; turn on "Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General, or give aidev an App or personal token.';
    }
    if ((0,failures/* failedWith */.Mf)(error, 422, /draft pull requests are not supported/i)) {
        return "This repository's plan has no draft pull requests, and the change is not ready for an ordinary one; look at the branch and open it by hand.";
    }
    return undefined;
}
class GitHubForge {
    api;
    labels;
    reviews;
    settings;
    remote;
    inTurn = (0,p_limit/* default */.A)(1);
    constructor(api, labels, reviews, settings) {
        this.api = api;
        this.labels = labels;
        this.reviews = reviews;
        this.settings = settings;
        this.remote = { url: `${settings.webUrl}.git`, token: settings.token };
    }
    async describe() {
        const repository = await this.api.repository();
        return { baseBranch: repository.default_branch, isPublic: !repository.private };
    }
    async ensurePullRequest(draft) {
        let pull;
        try {
            pull = (await this.findPull(draft.branch)) ?? (await this.open(draft));
        }
        catch (error) {
            const reason = refusalOf(error);
            if (!reason)
                throw error;
            return { opened: false, reason, url: this.compareLink(draft) };
        }
        if (pull.state === "open")
            await this.labels.add(pull, draft.labels, "pull-requests: write");
        return { opened: true, pullRequest: refOf(pull) };
    }
    async getPullRequest(id) {
        if (!(0,tickets/* isNumber */.Et)(id))
            return undefined;
        const reply = await this.api
            .call("pull-requests: read", ({ rest }) => rest.pulls.get({ ...this.api.repo, pull_number: Number(id) }))
            .catch(failures/* unlessAbsent */.QY);
        // A repository that the token cannot see gives 404 too.
        if (!reply)
            await this.api.repository();
        return reply && isFromThisRepository(reply.data) ? detailsOf(reply.data) : undefined;
    }
    async findPullRequest(branch) {
        const pull = await this.findPull(branch);
        return pull && detailsOf(pull);
    }
    async updatePullRequest(id, body) {
        await this.api.call("pull-requests: write", ({ rest }) => rest.pulls.update({ ...this.api.repo, pull_number: Number(id), body: (0,github_text/* fitBody */.KM)(body) }));
    }
    async ensureReady(id) {
        const { api } = this;
        const { data } = await api.call("pull-requests: read", ({ rest }) => rest.pulls.get({ ...api.repo, pull_number: Number(id) }));
        if (data.draft)
            await api.call("contents: write", ({ graphql }) => graphql(MARK_READY, { id: data.node_id }));
    }
    async requestReview(id) {
        const { reviewer } = this.settings;
        if (reviewer.toLowerCase() === "none")
            return undefined;
        const pull = { ...this.api.repo, pull_number: Number(id) };
        const ask = (login) => this.api.call("pull-requests: write", ({ rest }) => rest.pulls.requestReviewers({ ...pull, reviewers: [login] }));
        try {
            if (reviewer.toLowerCase() !== "copilot")
                await ask(reviewer);
            else {
                const route = "POST /repos/{owner}/{repo}/pulls/{pull_number}/copilot-code-review";
                const reply = await this.api
                    .call("pull-requests: write", ({ request }) => request(route, pull))
                    .catch(failures/* unlessAbsent */.QY);
                // Older servers lack that endpoint.
                if (!reply)
                    await ask(github_actors/* COPILOT */.$o);
            }
        }
        catch (error) {
            if (!(error instanceof failures/* GitHubError */.y_))
                throw error;
            // 409: a review is already pending.
            if (error.failure.status !== 409) {
                return `GitHub did not take the request for a review by ${reviewer} (${error.failure.message}); ask by hand, or change \`reviewer\` in the config.`;
            }
        }
        return undefined;
    }
    ensureAdvisory({ key, title, body, severity }) {
        const { api } = this;
        const find = async () => {
            const advisories = await api.call("advisories", ({ paginate, rest }) => paginate(rest.securityAdvisories.listRepositoryAdvisories, { ...api.repo, per_page: 100 }));
            // One with a submission is an outsider's report, whose marker proves nothing.
            return advisories.find(({ description, submission }) => !submission && (0,github_text/* markerOf */.we)(description) === key);
        };
        const advisory = {
            ...api.repo,
            summary: (0,github_text/* fitTitle */.Ei)(title),
            description: (0,github_text/* marked */.xI)(key, body),
            severity,
            vulnerabilities: [{ package: { ecosystem: "other", name: api.name } }],
        };
        return this.inTurn(async () => {
            if (await find())
                return;
            await api.create("advisories", ({ rest }) => rest.securityAdvisories.createRepositoryAdvisory(advisory), find);
        });
    }
    async findPull(branch) {
        const head = `${(await this.api.repository()).owner.login}:${branch}`;
        const pulls = await this.api.call("pull-requests: read", ({ paginate, rest }) => paginate(rest.pulls.list, { ...this.api.repo, state: "all", head, per_page: 100 }));
        const ours = pulls.filter((pull) => pull.head.ref === branch && isFromThisRepository(pull));
        return ours.find(({ state }) => state === "open") ?? ours[0];
    }
    async open({ branch, base, title, body, draft }) {
        const content = { head: branch, base, title: (0,github_text/* fitTitle */.Ei)(title), body: (0,github_text/* fitBody */.KM)(body), draft };
        try {
            return await this.api.create("pull-requests: write", async ({ rest }) => (await rest.pulls.create({ ...this.api.repo, ...content })).data, () => this.findPull(branch));
        }
        catch (error) {
            const rival = (0,failures/* failedWith */.Mf)(error, 422, /already exists/) && (await this.findPull(branch));
            if (!rival)
                throw error;
            return rival;
        }
    }
    compareLink({ branch, base, title, body }) {
        const range = [base, branch].map((ref) => ref.split("/").map(encodeURIComponent).join("/")).join("...");
        for (let length = MAX_LINK;; length = Math.floor(length * 0.8)) {
            const query = new URLSearchParams({ quick_pull: "1", title: (0,github_text/* fitTitle */.Ei)(title), body: (0,github_text/* fitBody */.KM)(body, length) });
            // Encoded brackets let the address stand in a Markdown link.
            const link = `${this.settings.webUrl}/compare/${range.replace(/\(/g, "%28").replace(/\)/g, "%29")}?${query}`;
            if (link.length <= MAX_LINK || length === 0)
                return link;
        }
    }
}
function refOf(pull) {
    return { id: String(pull.number), branch: pull.head.ref, url: pull.html_url, draft: pull.draft ?? false };
}
function detailsOf(pull) {
    const state = pull.merged_at ? "merged" : pull.state === "open" ? "open" : "closed";
    return { ...refOf(pull), state, body: pull.body ?? "" };
}

// EXTERNAL MODULE: ./build/hosts/github/labels.js
var github_labels = __webpack_require__(33223);
// EXTERNAL MODULE: ./build/domain/review.js
var review = __webpack_require__(19893);
;// CONCATENATED MODULE: ./build/hosts/github/comments.js




/** aidev's own comments on issues, or on PRs: the calls are the same, and the permission differs. */
class Comments {
    api;
    actors;
    scope;
    constructor(api, actors, scope) {
        this.api = api;
        this.actors = actors;
        this.scope = scope;
    }
    async ensure(id, key, text) {
        const { api, scope } = this;
        const body = (0,github_text/* marked */.xI)(key, text);
        const find = async () => (await this.list(id)).find((comment) => (0,github_text/* markerOf */.we)(comment.body) === key);
        const earlier = await find();
        if (!earlier) {
            await api.create(`${scope}: write`, ({ rest }) => rest.issues.createComment({ ...api.repo, issue_number: Number(id), body }), find);
        }
        else if (earlier.body?.trimEnd() !== body.trimEnd()) {
            await api.call(`${scope}: write`, ({ rest }) => rest.issues.updateComment({ ...api.repo, comment_id: earlier.id, body }));
        }
    }
    async list(id) {
        if (!(0,tickets/* isNumber */.Et)(id))
            throw (0,tickets/* noSuchTicket */.nj)(id);
        const comments = await this.api
            .call(`${this.scope}: read`, ({ paginate, rest }) => paginate(rest.issues.listComments, { ...this.api.repo, issue_number: Number(id), per_page: 100 }))
            .catch(failures/* unlessAbsent */.QY);
        if (!comments)
            throw (0,tickets/* noSuchTicket */.nj)(id);
        const own = [];
        for (const comment of comments) {
            if ((0,github_text/* markerOf */.we)(comment.body) && (await this.actors.mayBeAidev((0,github_actors/* loginOf */.DQ)(comment.user))))
                own.push(comment);
        }
        return own;
    }
}

// EXTERNAL MODULE: ./build/hosts/github/history.js
var github_history = __webpack_require__(93262);
;// CONCATENATED MODULE: ./build/hosts/github/review-queries.js

const MORE = "pageInfo { hasNextPage endCursor }";
/** The GraphQL reads of one PR. */
class ReviewQueries {
    api;
    number;
    constructor(api, number) {
        this.api = api;
        this.number = number;
    }
    request() {
        const fields = `baseRefName
      labels(first: 100) { nodes { name } }
      labellings: timelineItems(last: 100, itemTypes: [LABELED_EVENT]) {
        nodes { ... on LabeledEvent { createdAt actor { ...who } label { name } } }
      }`;
        return this.read(fields, github_history/* WHO */.Pw);
    }
    /** Small pages, since GitHub limits a query to 500,000 possible nodes and each comment has its edits. */
    threads() {
        const fields = `id isResolved path line originalLine
      comments(last: 100) { nodes { id state isMinimized pullRequestReview { state } ...writing } }`;
        return this.all("reviewThreads", 20, fields);
    }
    reviews() {
        return this.all("reviews", 100, "id state isMinimized ...writing");
    }
    comments() {
        return this.all("comments", 100, "id isMinimized ...writing");
    }
    /** Of the PR's newest commit. */
    async checks() {
        const fields = `rollup: statusCheckRollup { commit { oid } contexts(first: 100, after: $cursor) { ${MORE} nodes {
      ... on CheckRun {
        name conclusion title summary
        steps(first: 100) { nodes { name conclusion } }
        annotations(first: 20) { nodes { annotationLevel path message location { start { line } } } }
      }
      ... on StatusContext { name: context state summary: description }
    } } }`;
        let commit;
        const checks = await everyNode(async (cursor) => {
            const { rollup } = await this.read(fields, "", cursor);
            commit = rollup?.commit?.oid;
            return rollup?.contexts;
        });
        return { commit, checks };
    }
    all(connection, size, fields) {
        const selection = `page: ${connection}(first: ${size}, after: $cursor) { ${MORE} nodes { ${fields} } }`;
        return everyNode(async (cursor) => (await this.read(selection, github_history/* WRITING */.V9, cursor)).page);
    }
    async read(fields, fragments, cursor) {
        const { api, number } = this;
        const query = `query ($owner: String!, $repo: String!, $number: Int!${fields.includes("$cursor") ? ", $cursor: String" : ""}) {
      repository(owner: $owner, name: $repo) { pullRequest(number: $number) { ${fields} } }
    } ${fragments}`;
        const reply = await api.call("pull-requests: read", ({ graphql }) => graphql(query, { ...api.repo, number, cursor }));
        return reply.repository.pullRequest;
    }
}
async function everyNode(read) {
    let page = await read();
    const nodes = [...(page?.nodes ?? [])];
    while (page?.pageInfo.hasNextPage) {
        page = await read(page.pageInfo.endCursor);
        nodes.push(...(page?.nodes ?? []));
    }
    return nodes;
}

;// CONCATENATED MODULE: ./build/hosts/github/reviews.js







const REPLY = `mutation ($thread: ID!, $body: String!) {
  addPullRequestReviewThreadReply(input: {pullRequestReviewThreadId: $thread, body: $body}) { clientMutationId }
}`;
/** The Markdown parser behind it is loaded only when a review is read. */
const loadRemarks = () => Promise.all(/* import() */[__webpack_require__.e(3884), __webpack_require__.e(7431)]).then(__webpack_require__.bind(__webpack_require__, 97431));
class GitHubReviews {
    api;
    actors;
    labels;
    comments;
    constructor(api, actors, labels) {
        this.api = api;
        this.actors = actors;
        this.labels = labels;
        this.comments = new Comments(api, actors, "pull-requests");
    }
    async request(id) {
        const { baseRefName: base, labels, labellings } = await this.queries(id).request();
        if (!(0,tickets/* hasLabel */.RX)(labels.nodes.map(({ name }) => name), review/* REVISION_LABEL */.P))
            return { base, label: "absent" };
        const labelling = labellings.nodes.findLast(({ label }) => (0,tickets/* hasLabel */.RX)([label.name], review/* REVISION_LABEL */.P));
        return { base, label: (await this.actors.isTrusted((0,github_actors/* loginOf */.DQ)(labelling?.actor ?? null))) ? "trusted" : "untrusted" };
    }
    async remarks(id) {
        const queries = this.queries(id);
        const [{ reviewRemarks, threadRemarks, commentRemarks }, reviews, threads, comments] = await Promise.all([
            loadRemarks(),
            queries.reviews(),
            queries.threads(),
            queries.comments(),
        ]);
        return [
            ...(await reviewRemarks(reviews, this.actors)),
            ...(await threadRemarks(threads, this.actors)),
            ...(await commentRemarks(comments, this.actors)),
        ];
    }
    async failingChecks(id, ownJob) {
        try {
            const { commit, checks } = await this.queries(id).checks();
            return (await loadRemarks()).checkRemarks(checks, commit, ownJob);
        }
        catch (error) {
            if ((0,failures/* failedWith */.Mf)(error, 403) && !error.failure.rateLimited)
                return undefined;
            throw error;
        }
    }
    async ensureReplies(id, key, replies) {
        if (replies.size === 0)
            return;
        const unanswered = await this.threadsWithout(id, key);
        for (const [thread, text] of replies) {
            if (!unanswered.has(thread))
                continue;
            await this.api.create("pull-requests: write", ({ graphql }) => graphql(REPLY, { thread, body: (0,github_text/* marked */.xI)(key, text) }), async () => ((await this.threadsWithout(id, key)).has(thread) ? undefined : true));
        }
    }
    ensureComment(id, key, body) {
        return this.comments.ensure(id, key, body);
    }
    removeLabel(id, label) {
        return this.labels.remove(Number(id), label, "pull-requests: write");
    }
    /** The threads that still exist and lack aidev's reply under `key`. */
    async threadsWithout(id, key) {
        const lacking = new Set();
        for (const thread of await this.queries(id).threads()) {
            const authors = thread.comments.nodes.filter(({ body }) => (0,github_text/* markerOf */.we)(body) === key).map(({ author }) => author);
            const isOurs = await Promise.all(authors.map((author) => this.actors.mayBeAidev((0,github_actors/* loginOf */.DQ)(author))));
            if (!isOurs.includes(true))
                lacking.add(thread.id);
        }
        return lacking;
    }
    queries(id) {
        return new ReviewQueries(this.api, Number(id));
    }
}

// EXTERNAL MODULE: ./build/domain/errors.js
var errors = __webpack_require__(56046);
// EXTERNAL MODULE: ./build/hosts/github/vouch.js
var vouch = __webpack_require__(57283);
;// CONCATENATED MODULE: ./build/hosts/github/tracker.js










class GitHubTracker {
    api;
    actors;
    labels;
    label;
    /** Looking and then creating must not overlap; GitHub also asks that content be created one call at a time. */
    inTurn = (0,p_limit/* default */.A)(1);
    /** Ids by key, complete up to the issue numbered `listedUpTo`. */
    filed = new Map();
    listedUpTo = 0;
    comments;
    constructor(api, actors, labels, label) {
        this.api = api;
        this.actors = actors;
        this.labels = labels;
        this.label = label;
        this.comments = new Comments(api, actors, "issues");
    }
    async get(id) {
        const issue = await this.find(id);
        return issue && this.ticketOf(issue);
    }
    listFiled() {
        return this.listFiledAfter(0);
    }
    async listRequested() {
        return Promise.all((await this.list(this.label, "open", 0)).map((issue) => this.ticketOf(issue)));
    }
    ensureTicket(draft) {
        return this.inTurn(async () => {
            await this.listFiledAfter(this.listedUpTo);
            const id = this.filed.get(draft.key);
            const ticket = (id && (await this.get(id))) || (await this.file(draft));
            this.filed.set(draft.key, ticket.id);
            return ticket;
        });
    }
    async vouch(id) {
        const history = (0,tickets/* isNumber */.Et)(id) && (await (0,github_history/* readHistory */.Lu)(this.api, Number(id)).catch(failures/* unlessAbsent */.QY));
        if (!history)
            throw (0,tickets/* noSuchTicket */.nj)(id);
        return (0,vouch/* vouchFor */.z)(history, this.label, this.actors);
    }
    async ensureStatus(id, status) {
        const issue = await this.find(id);
        if (!issue)
            throw (0,tickets/* noSuchTicket */.nj)(id);
        await this.labels.showStatus(issue, status);
        const state = (0,tickets/* isOpenStatus */.vA)(status) ? "open" : "closed";
        // The reason for which a person closed it stands, unless the fix did get merged.
        if (issue.state === state && (status !== "done" || issue.state_reason === "completed"))
            return;
        const state_reason = status === "done" ? "completed" : status === "dismissed" ? "not_planned" : "reopened";
        await this.api.call("issues: write", ({ rest }) => rest.issues.update({ ...this.api.repo, issue_number: issue.number, state, state_reason }));
    }
    ensureComment(id, key, text) {
        return this.inTurn(() => this.comments.ensure(id, key, text));
    }
    async listComments(id) {
        return (await this.comments.list(id)).map(({ body = "" }) => (0,github_text/* unmarked */.u7)(body));
    }
    async find(id) {
        if (!(0,tickets/* isNumber */.Et)(id))
            return undefined;
        const reply = await this.api
            .call("issues: read", ({ rest }) => rest.issues.get({ ...this.api.repo, issue_number: Number(id) }))
            .catch(failures/* unlessAbsent */.QY);
        // A repository that the token cannot see gives 404 too, and a transferred issue is answered from its new home.
        const { url } = await this.api.repository();
        return reply?.data.repository_url === url && !reply.data.pull_request ? reply.data : undefined;
    }
    /** The issues numbered above `after`, oldest first. Search is no use here: it trails writes. */
    async list(label, state, after) {
        if (!(await this.api.repository()).has_issues)
            throw new errors/* SetupError */.w3((0,failures/* issuesDisabled */.Xp)(this.api.name));
        const query = {
            ...this.api.repo,
            labels: label,
            state,
            sort: "created",
            direction: "desc",
            per_page: 100,
        };
        const items = await this.api.call("issues: read", ({ paginate, rest }) => paginate(rest.issues.listForRepo, query, ({ data }, stop) => {
            if (data.some(({ number }) => number <= after))
                stop();
            return data.filter(({ number, pull_request }) => number > after && !pull_request);
        }));
        // An issue opened meanwhile pushes another onto two pages.
        return [...new Map(items.map((issue) => [issue.number, issue])).values()].sort((a, b) => a.number - b.number);
    }
    async listFiledAfter(after) {
        const issues = await this.list(github_labels/* FILED_LABEL */.Uf, "all", after);
        const tickets = await Promise.all(issues.map((issue) => this.ticketOf(issue)));
        for (const { key, id } of tickets)
            if (key && !this.filed.has(key))
                this.filed.set(key, id);
        this.listedUpTo = Math.max(this.listedUpTo, issues.at(-1)?.number ?? 0);
        return tickets.filter(({ key }) => key);
    }
    async file({ key, title, body, labels: wanted }) {
        const { api } = this;
        const self = await this.actors.self();
        // GitHub would take the issue and silently drop its labels, so that every run filed it again.
        if (!(0,github_actors/* isBot */.w2)(self) && !(await this.actors.isTrusted(self).catch(unlessRefused))) {
            throw new errors/* SetupError */.w3(`The token's user ${self} cannot write to ${api.name}; use the token of someone who can.`);
        }
        const labels = await this.labels.prepare([github_labels/* FILED_LABEL */.Uf, ...wanted], "issues: write");
        const content = { title: (0,github_text/* fitTitle */.Ei)(title), body: (0,github_text/* marked */.xI)(key, body), labels };
        const issue = await api.create("issues: write", async ({ rest }) => (await rest.issues.create({ ...api.repo, ...content })).data, async () => {
            // Not by label: the call may have failed between storing the issue and labelling it.
            const { data } = await api.call("issues: read", ({ rest }) => rest.issues.listForRepo({ ...api.repo, state: "all", per_page: 100 }));
            return data.find((item) => (0,github_text/* markerOf */.we)(item.body) === key && (0,github_actors/* loginOf */.DQ)(item.user) === self);
        });
        await this.labels.add(issue, labels, "issues: write");
        return { ...(await this.ticketOf(issue)), key };
    }
    async ticketOf(issue) {
        const labels = [(0,github_labels/* labelsOf */.PC)(issue), issue.type?.name ?? []].flat();
        const ticket = {
            id: String(issue.number),
            title: issue.title,
            url: issue.html_url,
            open: issue.state === "open",
            labels,
        };
        const key = (0,tickets/* hasLabel */.RX)((0,github_labels/* labelsOf */.PC)(issue), github_labels/* FILED_LABEL */.Uf) && (0,github_text/* markerOf */.we)(issue.body);
        const author = (0,github_actors/* loginOf */.DQ)(issue.user);
        // Any installed App's key counts, so that a change of token files nothing twice. It earns the text no trust.
        return key && ((0,github_actors/* isBot */.w2)(author) || (await this.actors.isTrusted(author))) ? { ...ticket, key } : ticket;
    }
}
/** Only those who can push may ask who can. */
function unlessRefused(error) {
    if ((0,failures/* failedWith */.Mf)(error, 403, /push access/i))
        return false;
    throw error;
}

;// CONCATENATED MODULE: ./build/hosts/github/index.js






const DEFAULT_TOKEN_NOTICE = "aidev opened this with the default GITHUB_TOKEN, so the repository's CI has not run on it: a maintainer must approve " +
    "the run, or close and reopen the pull request. Give aidev a GitHub App's or a personal token for CI to start by itself.";
/** Makes no call until a method needs one. */
function createGitHubHosts(settings) {
    const { repository, config, isDefaultToken } = settings;
    const token = settings.token.trim();
    const api = new github_api/* GitHubApi */.y(token, repository, settings.apiUrl.replace(/\/$/, ""));
    const actors = new github_actors/* Actors */.NN(api, config, isDefaultToken);
    const labels = new github_labels/* Labels */.gC(api);
    const webUrl = `${settings.serverUrl.replace(/\/$/, "")}/${repository}`;
    return {
        kind: "github",
        tracker: new GitHubTracker(api, actors, labels, config.label),
        forge: new GitHubForge(api, labels, new GitHubReviews(api, actors, labels), {
            webUrl,
            token,
            reviewer: config.reviewer,
        }),
        pullRequestNotice: isDefaultToken ? DEFAULT_TOKEN_NOTICE : undefined,
    };
}


/***/ }),

/***/ 33223:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PC: () => (/* binding */ labelsOf),
/* harmony export */   Uf: () => (/* binding */ FILED_LABEL),
/* harmony export */   gC: () => (/* binding */ Labels)
/* harmony export */ });
/* harmony import */ var _domain_ticket_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59297);
/* harmony import */ var _tickets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8577);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39546);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51175);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98571);





/** On every issue that aidev files, so that one short list holds them all. */
const FILED_LABEL = "aidev:filed";
const MAX_NAME = 50;
const STYLES = new Map([
    [FILED_LABEL, { color: "5319e7", description: "Filed by aidev. Keep this label: it prevents duplicates." }],
    ["aidev:queued", { color: "c5def5", description: "Waiting for aidev" }],
    ["aidev:working", { color: "1d76db", description: "aidev is working on it" }],
    ["aidev:in-review", { color: "0e8a16", description: "aidev's pull request is waiting for review" }],
    ["aidev:blocked", { color: "b60205", description: "The fix needs a change that aidev may not make" }],
    ["aidev:needs-human", { color: "d93f0b", description: "aidev could not finish" }],
]);
function labelsOf({ labels }) {
    return labels.map((label) => (typeof label === "string" ? label : (label.name ?? "")));
}
/** Adds and removes labels one by one: setting the whole list would undo what a person changed meanwhile. */
class Labels {
    api;
    constructor(api) {
        this.api = api;
    }
    /** Creates those that the repository lacks, and gives the names as GitHub can hold them. */
    async prepare(wanted, needs) {
        const names = [...new Set(wanted.map((name) => (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(name, MAX_NAME).trim()))];
        const known = await this.known();
        for (const name of names) {
            if ((0,_tickets_js__WEBPACK_IMPORTED_MODULE_0__/* .hasLabel */ .RX)(known, name))
                continue;
            await this.api
                .call(needs, ({ rest }) => rest.issues.createLabel({ ...this.api.repo, name, color: "ededed", ...STYLES.get(name) }))
                .catch((error) => {
                if (!(0,_failures_js__WEBPACK_IMPORTED_MODULE_2__/* .failedWith */ .Mf)(error, 422, /already_exists/))
                    throw error;
            });
            known.push(name);
        }
        return names;
    }
    async add(item, wanted, needs) {
        const missing = wanted.filter((name) => !(0,_tickets_js__WEBPACK_IMPORTED_MODULE_0__/* .hasLabel */ .RX)(labelsOf(item), name));
        if (missing.length === 0)
            return;
        const labels = await this.prepare(missing, needs);
        await this.api.call(needs, ({ rest }) => rest.issues.addLabels({ ...this.api.repo, issue_number: item.number, labels }));
    }
    async showStatus(issue, status) {
        if ((0,_tickets_js__WEBPACK_IMPORTED_MODULE_0__/* .isOpenStatus */ .vA)(status))
            await this.add(issue, [`aidev:${status}`], "issues: write");
        const others = _domain_ticket_js__WEBPACK_IMPORTED_MODULE_4__/* .TICKET_STATUSES */ .Q.filter((other) => other !== status).map((other) => `aidev:${other}`);
        for (const name of labelsOf(issue).filter((label) => (0,_tickets_js__WEBPACK_IMPORTED_MODULE_0__/* .hasLabel */ .RX)(others, label))) {
            await this.remove(issue.number, name, "issues: write");
        }
    }
    async remove(issue_number, name, needs) {
        await this.api
            .call(needs, ({ rest }) => rest.issues.removeLabel({ ...this.api.repo, issue_number, name }))
            .catch(_failures_js__WEBPACK_IMPORTED_MODULE_2__/* .unlessAbsent */ .QY);
    }
    known = (0,_api_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .O)(async () => {
        const labels = await this.api.call("issues: read", ({ paginate, rest }) => paginate(rest.issues.listLabelsForRepo, { ...this.api.repo, per_page: 100 }));
        return labels.map(({ name }) => name);
    });
}


/***/ }),

/***/ 98571:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   Ei: () => (/* binding */ fitTitle),
/* harmony export */   KM: () => (/* binding */ fitBody),
/* harmony export */   u7: () => (/* binding */ unmarked),
/* harmony export */   we: () => (/* binding */ markerOf),
/* harmony export */   xI: () => (/* binding */ marked)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41792);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34902);


const MAX_TITLE = 256;
/** An issue, PR or comment holds 65,536 characters; an advisory one fewer. */
const MAX_BODY = 65_535;
const MAX_TAIL = 8000;
const NOTICE = "*(Text left out: GitHub limits the length.)*";
/** Only at the very start, where aidev puts it before any text that a model wrote. */
const MARKER = /^<!-- aidev:key=([\w%.!~*'()-]+) -->/;
function marked(key, body) {
    const marker = `<!-- aidev:key=${encodeURIComponent(key)} -->\n\n`;
    return marker + fitBody(body, MAX_BODY - marker.length);
}
/** Anyone can type a marker: the caller must also check who wrote it. */
function markerOf(body) {
    const encoded = MARKER.exec(body ?? "")?.[1];
    return encoded && node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape(encoded);
}
function unmarked(body) {
    return body.replace(MARKER, "").replace(/^(\r?\n)+/, "");
}
/** The start of `text`, never ending in half a character. */
function clip(text, length) {
    return text.slice(0, Math.max(0, length)).replace(/[\uD800-\uDBFF]$/, "");
}
function fitTitle(title) {
    const line = (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(title);
    return line.length <= MAX_TITLE ? line : `${clip(line, MAX_TITLE - 1)}…`;
}
function after(line, { fence, folds }) {
    const [, run, rest = ""] = /^ {0,3}(`{3,}|~{3,})(.*)/.exec(line) ?? [];
    if (fence)
        return { fence: run?.startsWith(fence) && !rest.trim() ? undefined : fence, folds };
    if (run && !(run.startsWith("`") && rest.includes("`")))
        return { fence: run, folds };
    return { folds: Math.max(0, folds + Number(line.startsWith("<details")) - Number(line.startsWith("</details>"))) };
}
function closing({ fence, folds }) {
    return `${fence ? `${fence}\n` : ""}${"\n</details>\n".repeat(folds)}`;
}
function opening({ fence, folds }) {
    return `${"<details>\n\n".repeat(folds)}${fence ? `${fence}\n` : ""}`;
}
/** Cuts the middle out of overlong Markdown. What was code on either side of the cut stays code. */
function fitBody(body, limit = MAX_BODY) {
    if (body.length <= limit)
        return body;
    let nesting = { folds: 0 };
    let offset = 0;
    const lines = body.split(/(?<=\n)/).map((text) => {
        const line = { text, offset, nesting };
        offset += text.length;
        nesting = after(text, nesting);
        return line;
    });
    const tailRoom = Math.min(MAX_TAIL, limit / 4);
    const resume = lines.find((line) => opening(line.nesting).length + body.length - line.offset <= tailRoom);
    const end = `\n${NOTICE}\n\n${resume ? opening(resume.nesting) + body.slice(resume.offset) : ""}`;
    const roomIn = (line) => limit - end.length - closing(line.nesting).length - line.offset - 1;
    const last = lines.findLast((line) => roomIn(line) >= 0);
    if (!last)
        return NOTICE;
    // Part of a line could leave a code span open, or start a fence.
    const [part = ""] = clip(last.text, roomIn(last)).split(/`|~~~|<\/?details|\n/);
    return `${body.slice(0, last.offset)}${part}\n${closing(last.nesting)}${end}`;
}


/***/ }),

/***/ 57283:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ isTrustedComment),
/* harmony export */   z: () => (/* binding */ vouchFor)
/* harmony export */ });
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34902);
/* harmony import */ var _tickets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8577);
/* harmony import */ var _labels_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33223);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98571);




async function allTrusted(acts, actors) {
    for (const { login } of acts)
        if (!(await actors.isTrusted(login)))
            return false;
    return true;
}
function uneditedByOutsiders({ author, edits }, actors) {
    return allTrusted(edits.filter(({ login }) => login !== author), actors);
}
/** Why the title and body may not reach a model, if they may not. */
async function objection(issue, label, actors) {
    const isFiled = (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .markerOf */ .we)(issue.body) && (0,_tickets_js__WEBPACK_IMPORTED_MODULE_0__/* .hasLabel */ .RX)(issue.labels, _labels_js__WEBPACK_IMPORTED_MODULE_1__/* .FILED_LABEL */ .Uf) && (await actors.mayBeAidev(issue.author));
    if (isFiled && (await uneditedByOutsiders(issue, actors)))
        return undefined;
    if (!(0,_tickets_js__WEBPACK_IMPORTED_MODULE_0__/* .hasLabel */ .RX)(issue.labels, label)) {
        if ((await actors.isTrusted(issue.author)) && (await uneditedByOutsiders(issue, actors)))
            return undefined;
        return `Someone without write access wrote or edited this ticket; a maintainer can read it and add the label ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(label)}.`;
    }
    const remedy = `a maintainer can read it, remove the label ${(0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(label)} and add it again.`;
    const labelling = issue.labellings.findLast((event) => (0,_tickets_js__WEBPACK_IMPORTED_MODULE_0__/* .hasLabel */ .RX)([event.label], label));
    if (!labelling || !(await actors.isTrusted(labelling.login))) {
        return `This ticket was not labelled by someone with write access or a listed bot; ${remedy}`;
    }
    // Times are in whole seconds, so an edit in the label's own second counts as later.
    const later = issue.edits.filter(({ at }) => at >= labelling.at);
    if (await allTrusted(later, actors))
        return undefined;
    return `Someone without write access edited this ticket after it was labelled; ${remedy}`;
}
async function isTrustedComment(comment, actors) {
    // With a maintainer's token, only the marker tells aidev's comments from that maintainer's.
    return !(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .markerOf */ .we)(comment.body) && (await actors.isTrusted(comment.author)) && uneditedByOutsiders(comment, actors);
}
async function trustedComments(issue, actors) {
    const bodies = [];
    for (const comment of issue.comments)
        if (await isTrustedComment(comment, actors))
            bodies.push(comment.body);
    return bodies;
}
async function vouchFor(issue, label, actors) {
    const reason = await objection(issue, label, actors);
    if (reason)
        return { trusted: false, reason };
    const bodies = await trustedComments(issue, actors);
    const { visibleText, withoutInvisibles } = await Promise.all(/* import() */[__webpack_require__.e(3884), __webpack_require__.e(6244)]).then(__webpack_require__.bind(__webpack_require__, 26244));
    try {
        const comments = bodies.map(visibleText).filter(Boolean);
        return { trusted: true, brief: { title: withoutInvisibles(issue.title), body: visibleText(issue.body), comments } };
    }
    catch (error) {
        // The parser ran out of stack.
        if (!(error instanceof RangeError))
            throw error;
        return {
            trusted: false,
            reason: "This ticket's markup is nested too deeply to read; a maintainer can simplify it.",
        };
    }
}


/***/ }),

/***/ 8577:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Et: () => (/* binding */ isNumber),
/* harmony export */   RX: () => (/* binding */ hasLabel),
/* harmony export */   nj: () => (/* binding */ noSuchTicket),
/* harmony export */   vA: () => (/* binding */ isOpenStatus)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56046);

/** Whether `id` has the form of a ticket's or a PR's number. */
function isNumber(id) {
    return /^[1-9]\d{0,8}$/.test(id);
}
function isOpenStatus(status) {
    return status !== "done" && status !== "dismissed";
}
function hasLabel(labels, wanted) {
    return labels.some((label) => label.toLowerCase() === wanted.toLowerCase());
}
function noSuchTicket(id) {
    return new _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .SetupError */ .w3(`There is no ticket ${JSON.stringify(id)}; \`aidev status\` lists the tickets.`);
}


/***/ })

};
