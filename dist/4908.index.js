export const id = 4908;
export const ids = [4908];
export const modules = {

/***/ 64908:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ demo_command)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/agent/client.js + 1 modules
var agent_client = __webpack_require__(15244);
// EXTERNAL MODULE: ./build/domain/errors.js
var errors = __webpack_require__(56046);
;// CONCATENATED MODULE: ./build/agent/recording.js

/** Answers from a recording, at no cost. The tools that it calls really run. */
function playBack(conversations) {
    return {
        async send(role, { body: { messages } }) {
            const opening = JSON.stringify(messages[0]);
            const turn = messages.filter((message) => message.role === "assistant").length;
            const calls = conversations.find((it) => it.role === role.name && opening.includes(it.about))?.replies[turn];
            if (!calls) {
                throw new errors/* ProviderError */.mZ(`The run has left the recording: the ${role.name} has no reply ${turn + 1}. Try --live.`);
            }
            const content = calls.map((call, index) => ({ type: "tool_use", id: `call_${turn}_${index}`, ...call }));
            return { content, stop_reason: "tool_use", usage: { input_tokens: 0, output_tokens: 0 } };
        },
    };
}

// EXTERNAL MODULE: ./build/project/project.js + 9 modules
var project_project = __webpack_require__(35949);
// EXTERNAL MODULE: ./build/project/workshop.js + 20 modules
var project_workshop = __webpack_require__(53130);
// EXTERNAL MODULE: ./build/report/markdown.js
var markdown = __webpack_require__(34902);
// EXTERNAL MODULE: ./build/state/side-files.js
var side_files = __webpack_require__(67961);
// EXTERNAL MODULE: ./build/system/assets.js
var assets = __webpack_require__(65771);
// EXTERNAL MODULE: ./build/system/git.js
var system_git = __webpack_require__(78020);
// EXTERNAL MODULE: ./build/system/objects.js
var objects = __webpack_require__(30388);
// EXTERNAL MODULE: ./build/system/sandbox/open.js + 10 modules
var sandbox_open = __webpack_require__(83586);
// EXTERNAL MODULE: ./build/commands/audit.js + 6 modules
var commands_audit = __webpack_require__(38736);
// EXTERNAL MODULE: ./build/commands/command.js
var command = __webpack_require__(92950);
// EXTERNAL MODULE: ./build/commands/options.js
var options = __webpack_require__(59165);
// EXTERNAL MODULE: ./build/commands/resolve.js + 15 modules
var commands_resolve = __webpack_require__(6753);
;// CONCATENATED MODULE: ./build/commands/demo.js


















const RECORDED_NOTICE = "The model's replies are a recording; git, the tests and the gate really run.";
const demo_command = (0,command/* defineCommand */.N)({
    summary: "Take a small bundled project with real bugs through the whole loop. Needs no key.",
    options: options/* modelOptions */.Og.pick({ "anthropic-api-key": true, "anthropic-base-url": true, sandbox: true }).extend({
        dir: (0,options/* option */.uK)(options/* text */.Qq, "A new or empty folder for the project. By default, a temporary one."),
        live: (0,options/* option */.uK)(options/* flag */.Jt, "Call the model instead of playing recorded replies."),
    }),
    async run(options, { cwd, env, log }) {
        const client = options.live
            ? (0,agent_client/* createModelClient */.$)({ apiKey: options["anthropic-api-key"], baseUrl: options["anthropic-base-url"], prices: {} })
            : playBack(JSON.parse(await (0,promises_.readFile)((0,assets/* assetPath */.Q)("docs", "demo", "replies.json"), "utf8")));
        const repository = await createRepository(options.dir ? external_node_path_.resolve(cwd, options.dir) : await (0,promises_.mkdtemp)(external_node_path_.join((0,external_node_os_.tmpdir)(), "aidev-demo-")), env);
        log.info(`The demo's repository is ${repository}.${options.live ? "" : ` ${RECORDED_NOTICE}`}`);
        // The embedded hosts, even inside a workflow.
        const opened = await (0,project_project/* openProject */.U)({ cwd: repository, env: { ...env, GITHUB_ACTIONS: undefined }, log });
        const project = options.live ? opened : { ...opened, config: { ...opened.config, model: "recorded" } };
        const withoutSandbox = options.sandbox === "none" || (!options.live && !(await hasSandbox(project, env)));
        const workshop = new project_workshop/* Workshop */.cR(project, client, env, withoutSandbox);
        const audit = await (0,commands_audit.runAudit)(workshop);
        const resolve = audit.error ? undefined : await (0,commands_resolve.runResolve)(workshop);
        const { error } = resolve ?? audit;
        return {
            exitCode: error ? 2 : 0,
            error,
            json: { repository, recorded: !options.live, audit: audit.json, pullRequests: [], ...resolve?.json },
            report: (0,markdown/* document */.Al)(audit.report, resolve?.report, ...(await outcomes(project)), nextSteps(project), !options.live && RECORDED_NOTICE),
            outputs: {},
        };
    },
});
async function createRepository(dir, env) {
    const entries = await (0,promises_.mkdir)(dir, { recursive: true })
        .then(() => (0,promises_.readdir)(dir))
        .catch((error) => {
        throw new errors/* SetupError */.w3(`Cannot use ${dir}; choose another --dir (${(0,errors/* messageOf */.bD)(error)}).`);
    });
    if (entries.length > 0)
        throw new errors/* SetupError */.w3(`${dir} is not empty; give --dir a new folder.`);
    await (0,promises_.cp)((0,assets/* assetPath */.Q)("docs", "demo", "project"), dir, { recursive: true });
    const git = new system_git/* Git */.TU(dir, { PATH: env.PATH, ...objects/* ISOLATED_GIT */.fZ });
    await git.bytes(["init", "--quiet", "--initial-branch=main"]);
    await git.bytes(["add", "--all"]);
    await git.bytes(["commit", "--quiet", "--message=Add the lending library"]);
    return dir;
}
/** The recorded replies ship with aidev and can be trusted, so they may run where there is no sandbox. */
function hasSandbox({ checkout, config, log }, env) {
    return (0,sandbox_open.openSandbox)({ checkout, settings: config.sandbox, env, log }).then(() => true, () => false);
}
/** The PR comes last, so that it is what stays on the screen. */
async function outcomes({ store }) {
    const sections = [];
    for (const id of Object.keys(store.state.tickets)) {
        const outcome = await side_files/* outcomeFile */.BI.read(store, id);
        if (outcome?.kind === "pull-request")
            sections.push((0,markdown/* document */.Al)(`## Pull request: ${(0,markdown/* prose */.CS)(outcome.title)}`, outcome.body));
        else if (outcome)
            sections.unshift((0,markdown/* document */.Al)(`## Comment on ticket ${id}`, outcome.comment));
    }
    return sections;
}
function nextSteps({ store, checkout }) {
    const branch = Object.values(store.state.tickets).find((ticket) => ticket.pullRequest)?.pullRequest?.branch;
    const aidev = `node ${(0,assets/* assetPath */.Q)("dist", "cli.js")}`;
    return (branch &&
        (0,markdown/* document */.Al)("## Your turn", `A human merges, and ${(0,markdown/* code */.aY)("sync")} then closes the ticket:`, (0,markdown/* codeBlock */.DV)([`cd ${checkout.root}`, `git merge ${branch}`, `${aidev} sync`, `${aidev} status`].join("\n"))));
}


/***/ })

};
