export const id = 3586;
export const ids = [3586];
export const modules = {

/***/ 83586:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openSandbox: () => (/* binding */ openSandbox)
});

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/domain/errors.js
var errors = __webpack_require__(56046);
// EXTERNAL MODULE: ./build/system/process.js
var system_process = __webpack_require__(96641);
;// CONCATENATED MODULE: ./build/system/sandbox/files.js




const COPY_LIMIT_MS = 20 * 60_000;
/** True for `dir` itself too. */
function isWithin(dir, file) {
    return file === dir || file.startsWith(dir.endsWith(external_node_path_.sep) ? dir : dir + external_node_path_.sep);
}
/** A real copy: through hard links, a write would reach the original. */
async function copyFolder(source, target) {
    await (0,promises_.mkdir)(target, { recursive: true });
    const options = { cwd: target, env: { PATH: process.env.PATH }, timeoutMs: COPY_LIMIT_MS };
    const { exitCode, stderr } = await (0,system_process/* runProcess */.R3)("cp", ["-RPp", `${source}/.`, "."], options);
    if (exitCode !== 0) {
        throw new errors/* EnvironmentError */.eG(`Cannot copy ${source}; check its permissions and the free space.`, stderr.toString());
    }
}
/** Makes the folder `relative` under `root` without following a link. False when anything else is in the way. */
async function makeRealFolder(root, relative) {
    let current = root;
    for (const name of relative.split("/")) {
        current = external_node_path_.join(current, name);
        const stats = await (0,promises_.lstat)(current)
            .catch(() => (0,promises_.mkdir)(current).then(() => (0,promises_.lstat)(current)))
            .catch(() => undefined);
        if (!stats?.isDirectory())
            return false;
    }
    return true;
}
/** aidev reads reports outside the sandbox, where a link would lead to the host's files and a pipe would hang. */
async function keepPlainFiles(dir) {
    for (const entry of await (0,promises_.readdir)(dir, { withFileTypes: true })) {
        const file = external_node_path_.join(dir, entry.name);
        if (entry.isDirectory())
            await keepPlainFiles(file);
        else if (!entry.isFile())
            await (0,promises_.rm)(file);
    }
}

;// CONCATENATED MODULE: ./build/system/sandbox/git-folder.js


/** git follows alternates no deeper. */
const MAX_ALTERNATE_DEPTH = 5;
function readIfAny(file) {
    return (0,promises_.readFile)(file, "utf8").catch(() => "");
}
/** An object folder and all that it borrows from. */
async function objectFolders(dir, depth = 0) {
    const alternates = depth < MAX_ALTERNATE_DEPTH ? await readIfAny(external_node_path_.join(dir, "info", "alternates")) : "";
    const lines = alternates.split("\n").filter((line) => line !== "" && !line.startsWith("#"));
    const borrowed = await Promise.all(lines.map((line) => objectFolders(external_node_path_.resolve(dir, line), depth + 1)));
    return [dir, ...borrowed.flat()];
}
/** The checkout's tags in the form of `packed-refs`, for builds that ask `git describe` for their version. */
async function packedTags(checkout) {
    return (await checkout.git.bytes(["for-each-ref", "--format=%(objectname) %(refname)", "refs/tags"])).toString();
}
/**
 * A git folder for the worktree's commands: history and tags, but none of the checkout's settings, remotes or hooks.
 * They may write it, so aidev itself never uses it.
 */
async function createGitFolder(worktree, { objectFormat }, tags, alternates) {
    const dir = external_node_path_.join(worktree.privateDir, "git");
    const format = objectFormat === "sha1" ? "" : `\trepositoryformatversion = 1\n[extensions]\n\tobjectformat = ${objectFormat}\n`;
    const shallow = await readIfAny(external_node_path_.join(worktree.store.dir, "shallow"));
    const files = {
        HEAD: "ref: refs/heads/main\n",
        config: `[core]\n\tbare = false\n${format}[user]\n\tname = aidev\n\temail = aidev@localhost\n`,
        "refs/heads/main": `${worktree.commit}\n`,
        "packed-refs": tags,
        "objects/info/alternates": `${alternates.join("\n")}\n`,
        "info/exclude": await (0,promises_.readFile)(worktree.excludeFile, "utf8"),
        ...(shallow ? { shallow } : {}),
    };
    for (const [name, content] of Object.entries(files)) {
        await (0,promises_.mkdir)(external_node_path_.dirname(external_node_path_.join(dir, name)), { recursive: true });
        await (0,promises_.writeFile)(external_node_path_.join(dir, name), content);
    }
    await (0,promises_.copyFile)(worktree.indexFile, external_node_path_.join(dir, "index"));
    return dir;
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./build/system/scratch.js
var scratch = __webpack_require__(7418);
;// CONCATENATED MODULE: ./build/system/sandbox/cargo-sources.js



const SOURCE_KEYS = ["replace-with", "registry", "index", "directory", "local-registry"];
const LOGIN_IN_URL = /\/\/[^/]*:[^/]*@/;
/**
 * Cargo files its downloads under their registry's address, so it finds those from a mirror only with the settings
 * that name it. This shows a copy of those settings, and of nothing else: the same file may hold tokens.
 */
async function cargoSources(cargoHomes, scratch) {
    const at = cargoHomes
        .flatMap((home) => ["config", "config.toml"].map((name) => external_node_path_.join(home, name)))
        .find((file) => (0,external_node_fs_.existsSync)(file));
    if (!at)
        return [];
    const { parse, stringify } = await __webpack_require__.e(/* import() */ 3292).then(__webpack_require__.bind(__webpack_require__, 3292));
    const settings = await (0,promises_.readFile)(at)
        .then((bytes) => parse(new TextDecoder().decode(bytes)))
        .catch(() => undefined);
    const addresses = (sources) => Object.fromEntries(Object.entries(sources ?? {}).map(([name, source]) => [
        name,
        Object.fromEntries(Object.entries(source).filter(([key, value]) => SOURCE_KEYS.includes(key) && !LOGIN_IN_URL.test(`${value}`))),
    ]));
    const copy = external_node_path_.join(scratch, "cargo.toml");
    await (0,promises_.writeFile)(copy, stringify({ source: addresses(settings?.source), registries: addresses(settings?.registries) }));
    return [{ how: ["--ro-bind", copy], at }];
}

;// CONCATENATED MODULE: ./build/system/sandbox/toolchains.js
// What the sandbox knows of each language's tools. Paths start at `~` or at a `$VARIABLE`; those that do not exist are
// passed over. Never name a folder that also holds a login, as ~/.cargo, ~/.m2 and ~/.gradle do.
const SYSTEM_FOLDERS = [
    ...["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/libx32", "/etc", "/opt", "/sys"],
    ...["/nix/store", "/snap", "/var/lib/gems", "/var/cache/fontconfig"],
];
/** Where these variables point when they are not set. */
const DEFAULT_HOMES = {
    CARGO_HOME: "~/.cargo",
    RUSTUP_HOME: "~/.rustup",
    PYENV_ROOT: "~/.pyenv",
    NVM_DIR: "~/.nvm",
    GOPATH: "~/go",
    GRADLE_USER_HOME: "~/.gradle",
};
/** Visible and read-only, like the folders on PATH. */
const TOOLCHAIN_FOLDERS = [
    ...["$RUNNER_TOOL_CACHE", "$LD_LIBRARY_PATH", "~/.local/lib", "~/.asdf", "~/.tool-versions"],
    ...["~/.local/share/mise", "~/.sdkman/candidates"],
    ...["$PYENV_ROOT", "$VIRTUAL_ENV", "$CONDA_PREFIX", "$PYTHONPATH", "~/.virtualenvs", "~/.local/share/virtualenvs"],
    ...["~/.local/share/uv/python", "~/.local/share/uv/tools", "~/.local/pipx/venvs", "~/.local/share/pipx/venvs"],
    ...["~/.local/share/pypoetry", "~/.cache/pypoetry/virtualenvs", "~/.local/share/hatch/env"],
    ...["$NVM_DIR/versions", "$NODE_PATH", "$PNPM_HOME", "$COREPACK_HOME", "~/.cache/node/corepack", "~/.volta"],
    ...["~/.yarn/berry/cache", "~/.cache/ms-playwright"],
    ...["$RUSTUP_HOME", "$CARGO_HOME/bin", "$CARGO_HOME/registry/index", "$CARGO_HOME/registry/cache"],
    ...["$CARGO_HOME/git/db", "$GOROOT", "$GOPATH/pkg", "$GOMODCACHE"],
    ...["$JAVA_HOME", "$MAVEN_HOME", "~/.m2/wrapper", "$GRADLE_USER_HOME/jdks"],
    ...["$GEM_HOME", "$GEM_PATH", "~/.rbenv", "~/.rvm", "~/.gem/ruby", "~/.local/share/gem/ruby"],
    ...["$DOTNET_ROOT", "~/.nuget/packages"],
];
/** Caches that their tools write. None holds the repository's own build under a key that an edit leaves unchanged. */
const WRITTEN_CACHES = [
    { path: "~/.cache/go-build", usedWith: /^go\.(mod|work)$/, fallback: "empty" },
    { path: "$CARGO_HOME/registry/src", usedWith: /^Cargo\.toml$/, fallback: "empty" },
    { path: "$CARGO_HOME/git/checkouts", usedWith: /^Cargo\.toml$/, fallback: "empty" },
    { path: "~/.m2/repository", usedWith: /^/, fallback: "read-only" },
    { path: "$GRADLE_USER_HOME/caches/modules-2", usedWith: /gradle/, fallback: "copy" },
    { path: "$GRADLE_USER_HOME/wrapper", usedWith: /gradle/, fallback: "copy" },
];
/** Hidden although they lie in a visible folder. */
const CREDENTIAL_PATHS = [
    ...["/etc/gitconfig", "/etc/environment", "/etc/shadow", "/etc/shadow-", "/etc/gshadow", "/etc/gshadow-", "/etc/ssh"],
    ...["/etc/ssl/private", "/etc/apt/auth.conf", "/etc/apt/auth.conf.d", "/etc/docker", "/etc/kubernetes"],
    ...["/etc/secrets", "/usr/local/etc/npmrc", "$GOPATH/pkg/mod/cache/vcs", "$GOMODCACHE/cache/vcs"],
];
/** Hidden at the top of every visible folder and Python environment. */
const CREDENTIAL_NAMES = ["pip.conf", "npmrc", "etc/npmrc", ".npmrc", ".condarc", ".netrc"];
/** The only variables of the run that commands see. */
const PASSED_VARIABLES = /^(PATH|LANG|LC_[A-Z]+|TZ|USER|LOGNAME|LD_LIBRARY_PATH|PKG_CONFIG_PATH|PYENV_(ROOT|VERSION)|VIRTUAL_ENV|CONDA_PREFIX|PYTHONPATH|NVM_DIR|NODE_PATH|(PNPM|COREPACK|VOLTA|CARGO|RUSTUP|JAVA|MAVEN|GRADLE_USER|GEM)_HOME|RUSTUP_TOOLCHAIN|RUSTFLAGS|GO(ROOT|PATH|MODCACHE|FLAGS|TOOLCHAIN)|CGO_ENABLED|GEM_PATH|RBENV_VERSION|DOTNET_ROOT)$/;
const COMMAND_VARIABLES = {
    CI: "true",
    GIT_CONFIG_NOSYSTEM: "1",
    // A worktree starts without bytecode and gains none, so none can be stale.
    PYTHONDONTWRITEBYTECODE: "1",
    // These would install again before running anything.
    UV_NO_SYNC: "1",
    pnpm_config_verify_deps_before_run: "false",
    npm_config_update_notifier: "false",
};
/** Makes tools use what is installed, and fail at once where they would wait for a network. */
const OFFLINE_VARIABLES = {
    npm_config_offline: "true",
    PIP_NO_INDEX: "1",
    UV_OFFLINE: "1",
    GOPROXY: "off",
    CARGO_NET_OFFLINE: "true",
    MAVEN_ARGS: "--offline",
    // Maven refuses what it fetched from a mirror that its settings, hidden here, no longer name.
    MAVEN_OPTS: "-Daether.enhancedLocalRepository.trackingFilename=_untracked",
};

;// CONCATENATED MODULE: ./build/system/sandbox/host-view.js








const TEMPORARY_FOLDERS = ["/tmp", "/var/tmp", "/run"];
const INSTALLATION_MARKERS = ["lib", "lib64", "libexec", "pkg"];
function homeOf(env) {
    return env.HOME || (0,external_node_os_.homedir)();
}
async function viewOfHost(checkout, installed, env) {
    const dir = await (0,scratch/* scratchDir */.GA)("view");
    const blankFile = external_node_path_.join(dir, "blank");
    await (0,promises_.writeFile)(blankFile, "");
    const hide = (at) => ({ how: (0,external_node_fs_.statSync)(at).isFile() ? ["--ro-bind", blankFile] : ["--tmpfs"], at });
    const environments = installed.filter((folder) => folder.isPythonEnvironment);
    const secret = realPaths([homeOf(env), (0,external_node_os_.tmpdir)(), external_node_path_.dirname(dir), checkout.commonDir, ...runnerFolders(env)]);
    const programFolders = [
        ...expand("$PATH", env),
        external_node_path_.dirname(process.execPath),
        ...[...expand("$VIRTUAL_ENV", env), ...environments.map(({ source }) => source)].flatMap(interpreterFolder),
    ];
    const isShowable = (folder) => (0,external_node_fs_.existsSync)(folder) &&
        !isWithin(checkout.root, folder) &&
        realPaths([folder]).every((real) => !isWithin(checkout.root, real) &&
            ![...secret, ...TEMPORARY_FOLDERS, checkout.root].some((hidden) => isWithin(real, hidden)));
    const tools = [
        ...TOOLCHAIN_FOLDERS.flatMap((pattern) => expand(pattern, env)),
        ...programFolders.flatMap((folder) => [folder, ...installationOf(folder, env)]),
    ].filter(isShowable);
    const shown = show([...SYSTEM_FOLDERS.filter((folder) => (0,external_node_fs_.existsSync)(folder)), ...tools], secret);
    const isVisible = (file) => shown.some(({ at }) => at !== file && isWithin(at, file));
    const credentials = realPaths([
        ...CREDENTIAL_PATHS.flatMap((pattern) => expand(pattern, env)),
        ...[...SYSTEM_FOLDERS, ...tools].flatMap((folder) => CREDENTIAL_NAMES.map((name) => external_node_path_.join(folder, name))),
    ]);
    const environmentCredentials = environments.flatMap((folder) => (0,external_node_fs_.readdirSync)(folder.source, { withFileTypes: true })
        .filter((entry) => entry.isFile() && CREDENTIAL_NAMES.includes(entry.name))
        .map((entry) => ({ how: ["--ro-bind", blankFile], at: external_node_path_.join(checkout.root, folder.path, entry.name) })));
    const mounts = [
        ...TEMPORARY_FOLDERS.map((at) => ({ how: ["--tmpfs"], at })),
        { how: ["--dir"], at: homeOf(env) },
        ...shown,
        ...[...secret, ...credentials].filter((file) => isVisible(file) && !isWithin(checkout.root, file)).map(hide),
        ...environmentCredentials,
        ...(await cargoSources(expand("$CARGO_HOME", env), dir)),
    ];
    return { mounts, caches: cachesFor(checkout, env) };
}
/** Mounts each folder once, where it really is; another name for it becomes a link. */
function show(folders, secret) {
    const mounts = [];
    const real = realPaths(folders);
    for (const at of [...new Set([...real, ...folders])].sort((a, b) => a.length - b.length)) {
        const shows = (parent) => isWithin(parent, at) && !secret.some((hidden) => isWithin(parent, hidden) && isWithin(hidden, at));
        if (mounts.some((mount) => shows(mount.at)))
            continue;
        mounts.push({ how: real.includes(at) ? ["--ro-bind", at] : ["--symlink", (0,external_node_fs_.realpathSync)(at)], at });
    }
    return mounts;
}
function cachesFor(checkout, env) {
    const names = (0,external_node_fs_.readdirSync)(checkout.root);
    return WRITTEN_CACHES.filter(({ usedWith }) => names.some((name) => usedWith.test(name))).flatMap((cache) => expand(cache.path, env)
        .filter((at) => (cache.fallback === "empty" || (0,external_node_fs_.existsSync)(at)) && !isWithin(checkout.root, at))
        .map((at) => ({ source: at, at, fallback: cache.fallback })));
}
/** The absolute paths that a pattern of toolchains.ts stands for. A variable may hold several. */
function expand(pattern, env) {
    const [, variable, rest = ""] = /^\$(\w+)(.*)$/.exec(pattern) ?? [];
    const starts = variable ? (env[variable] || DEFAULT_HOMES[variable] || "").split(external_node_path_.delimiter) : [pattern];
    return starts
        .map((start) => start.replace(/^~/, () => homeOf(env)))
        .filter((start) => external_node_path_.isAbsolute(start))
        .map((start) => external_node_path_.resolve(start + rest));
}
function realPaths(files) {
    return [...new Set(files.filter((file) => (0,external_node_fs_.existsSync)(file)).map((file) => (0,external_node_fs_.realpathSync)(file)))];
}
/** The installation around a folder of programs. A project or ~/.local may look like one, but holds much else. */
function installationOf(programs, env) {
    const parent = external_node_path_.dirname(programs);
    if (external_node_path_.basename(parent) === "node_modules")
        return [parent];
    const has = (name) => (0,external_node_fs_.existsSync)(external_node_path_.join(parent, name));
    const isInstallation = external_node_path_.basename(programs) === "bin" && INSTALLATION_MARKERS.some(has) && !has(".git");
    return isInstallation && parent !== external_node_path_.join(homeOf(env), ".local") ? [parent] : [];
}
/** The folder of the Python that a virtual environment was made from. */
function interpreterFolder(environment) {
    const settings = external_node_path_.join(environment, "pyvenv.cfg");
    const home = (0,external_node_fs_.existsSync)(settings) && /^home\s*=\s*(\/.*?)\s*$/m.exec((0,external_node_fs_.readFileSync)(settings, "utf8"))?.[1];
    return home ? [home, ...realPaths([external_node_path_.join(environment, "bin", "python")]).map((file) => external_node_path_.dirname(file))] : [];
}
/** The job's folders and command files, and the runner's own installation, which holds its credentials. */
function runnerFolders(env) {
    const files = ["$GITHUB_ENV", "$GITHUB_OUTPUT", "$GITHUB_EVENT_PATH", "$RUNNER_WORKSPACE"];
    const folders = [
        ...expand("$RUNNER_TEMP", env),
        ...files.flatMap((file) => expand(file, env)).map((file) => external_node_path_.dirname(file)),
    ];
    const installations = folders.flatMap((folder) => folder
        .split(external_node_path_.sep)
        .map((_name, index, names) => names.slice(0, index + 1).join(external_node_path_.sep))
        .filter((ancestor) => ancestor !== "" && (0,external_node_fs_.existsSync)(external_node_path_.join(ancestor, ".runner"))));
    return [...folders, ...installations];
}

;// CONCATENATED MODULE: ./build/system/sandbox/installed.js





const DEPENDENCY_FOLDER = /(^|\/)(node_modules|bower_components|vendor(\/bundle)?|[^/]+\.egg-info|\.eggs|__pypackages__|\.pixi|\.yarn(\/(cache|unplugged|releases))?)$/;
const ENVIRONMENT_MARKERS = ["pyvenv.cfg", "conda-meta"];
/** Files go by name, because other ignored source files hold secrets (local_settings.py) or stale compiled code. */
const GENERATED_SOURCE = /(^|\/)(_{0,2}(scm_)?version_{0,2}\.(pyi?|[cm]?[jt]s|go|rb)|next-env\.d\.ts)$/;
const INSTALL_RECORD = /(^|\/)(Cargo\.lock|Gemfile\.lock|composer\.lock|\.pnp\.(cjs|loader\.mjs|data\.json)|\.yarn\/install-state\.gz)$/;
async function findInstalled(checkout) {
    const list = async (...filter) => (await checkout.git.fields(["ls-files", "-z", "--others", "--directory", ...filter])).map((entry) => entry.replace(/\/$/, ""));
    const [untracked, ignored, submodules] = await Promise.all([
        list(),
        list("--ignored", "--exclude-standard"),
        exportSubmodules(checkout),
    ]);
    const folders = await Promise.all(untracked.map((entry) => asInstalledFolder(checkout.root, entry)));
    return {
        folders: [...folders.filter((folder) => folder !== undefined), ...submodules],
        files: [
            ...ignored.filter((file) => GENERATED_SOURCE.test(file)),
            ...untracked.filter((file) => INSTALL_RECORD.test(file)),
        ],
    };
}
async function asInstalledFolder(root, entry) {
    const folder = external_node_path_.join(root, entry);
    const isPythonEnvironment = ENVIRONMENT_MARKERS.some((marker) => (0,external_node_fs_.existsSync)(external_node_path_.join(folder, marker)));
    if (!isPythonEnvironment && !DEPENDENCY_FOLDER.test(entry))
        return undefined;
    if (!(await (0,promises_.stat)(folder).catch(() => undefined))?.isDirectory())
        return undefined;
    return { path: entry, source: await (0,promises_.realpath)(folder), isPythonEnvironment };
}
/** The tracked files of checked-out submodules, without their ignored files and git settings. */
async function exportSubmodules(checkout) {
    if (!(0,external_node_fs_.existsSync)(external_node_path_.join(checkout.root, ".gitmodules")))
        return [];
    const target = await (0,scratch/* scratchDir */.GA)("submodules");
    const script = 'git checkout-index --all --prefix="$AIDEV_TARGET/$displaypath/" && printf "%s\\0" "$displaypath"';
    const paths = await checkout.git.fields(["submodule", "foreach", "--quiet", "--recursive", script], {
        env: { AIDEV_TARGET: target },
    });
    return paths
        .filter((inner) => !paths.some((outer) => inner.startsWith(`${outer}/`)))
        .map((submodule) => ({ path: submodule, source: external_node_path_.join(target, submodule), isPythonEnvironment: false }))
        .filter(({ source }) => (0,external_node_fs_.existsSync)(source));
}
/** Copies the generated files in, and returns the folders that this worktree has a place for. No snapshot has either. */
async function lend(installed, checkout, worktree) {
    const exists = (file) => (0,promises_.lstat)(external_node_path_.join(worktree.dir, file)).then(() => true, () => false);
    const hasPlace = async (file) => (await exists(external_node_path_.dirname(file))) && makeRealFolder(worktree.dir, external_node_path_.dirname(file));
    const files = [];
    for (const file of installed.files) {
        const source = external_node_path_.join(checkout.root, file);
        if (!(await hasPlace(file)) || (await exists(file)) || !(await (0,promises_.lstat)(source)).isFile())
            continue;
        await (0,promises_.copyFile)(source, external_node_path_.join(worktree.dir, file));
        files.push(file);
    }
    const folders = [];
    for (const folder of installed.folders)
        if (await hasPlace(folder.path))
            folders.push(folder);
    await worktree.exclude([...files, ...folders.map((folder) => folder.path)]);
    return folders;
}

// EXTERNAL MODULE: ./build/system/shell.js
var shell = __webpack_require__(54846);
;// CONCATENATED MODULE: ./build/system/sandbox/bubblewrap.js







// Every namespace but cgroup's: in one of its own the read-only /sys/fs/cgroup no longer fits, and Java's JMX crashes.
const ISOLATION = [
    ...["--unshare-user", "--unshare-pid", "--unshare-net", "--unshare-ipc", "--unshare-uts"],
    ...["--cap-drop", "ALL", "--die-with-parent", "--new-session"],
];
const PROBE_LIMIT_MS = 60_000;
const INSTALL_LIMIT_MS = 5 * 60_000;
const INSTALL = "sudo -n apt-get install -y -q -o DPkg::Lock::Timeout=120 bubblewrap";
const SET_UP = `command -v bwrap || ${INSTALL} || { sudo -n apt-get update -q && ${INSTALL}; }
sudo -n sysctl -w kernel.apparmor_restrict_unprivileged_userns=0`;
const OR_NONE = "or pass --sandbox none to run model-written code without one";
/** Throws when bubblewrap itself fails, which must never pass for a failure of the command. */
async function launch(program, { mounts, cwd, env, argv, timeoutMs }) {
    const parentsFirst = mounts.toSorted((a, b) => a.at.split("/").length - b.at.split("/").length);
    const options = [
        ...ISOLATION,
        ...parentsFirst.flatMap(({ how, at }) => [...how, at]),
        ...["--dev", "/dev", "--proc", "/proc", "--chdir", cwd],
        ...Object.entries(env).flatMap(([name, value]) => ["--setenv", name, value]),
    ];
    const streams = { stdout: new shell/* BoundedOutput */.l5(), stderr: new shell/* BoundedOutput */.l5() };
    // Commands can read bubblewrap's environment, and anyone its command line: so both stay bare.
    const end = await (0,system_process/* streamProcess */.aT)(program, ["--args", "0", "--", ...argv], { cwd: external_node_path_.dirname(program), env: {}, input: `${options.join("\0")}\0`, timeoutMs }, (stream, chunk) => streams[stream].add(chunk));
    // The command's own stderr goes to stdout.
    const complaint = streams.stderr.text();
    const failure = end.exitCode === 1 && /^bwrap: (.*)/m.exec(complaint)?.[1];
    if (failure) {
        throw new errors/* EnvironmentError */.eG(`The sandbox cannot start (${failure}); allow this user to create user namespaces, ${OR_NONE}.`, complaint);
    }
    return { ...end, output: complaint + streams.stdout.text() };
}
/** An overlay whose writes go to `dir`, and so last from one command to the next. */
async function overlay(source, dir) {
    const [upper, work] = [external_node_path_.join(dir, "upper"), external_node_path_.join(dir, "work")];
    await Promise.all([upper, work].map((folder) => (0,promises_.mkdir)(folder, { recursive: true })));
    return ["--overlay-src", source, "--overlay", upper, work];
}
/** The kernel leaves a folder with no permissions behind, which an ordinary user could not remove. */
async function releaseOverlay(dir) {
    await (0,promises_.chmod)(external_node_path_.join(dir, "work", "work"), 0o700).catch(() => { });
}
/** Finds bubblewrap and sees it work. Only on GitHub's own throw-away machines is it set up unasked. */
async function findBubblewrap(mounts, env, log) {
    if (process.platform !== "linux")
        throw new errors/* EnvironmentError */.eG(`The sandbox needs Linux; run aidev there, ${OR_NONE}.`);
    try {
        return await probe(mounts, env);
    }
    catch (error) {
        if (env.RUNNER_ENVIRONMENT !== "github-hosted")
            throw error;
        log.info("Setting up bubblewrap.");
        const options = { cwd: await (0,scratch/* scratchDir */.GA)("set-up"), env: { PATH: env.PATH }, timeoutMs: INSTALL_LIMIT_MS };
        const { output } = await (0,shell/* runShell */.E5)(SET_UP, options);
        return probe(mounts, env).catch((again) => {
            throw new errors/* EnvironmentError */.eG(again.message, output);
        });
    }
}
async function probe(mounts, env) {
    const program = (env.PATH ?? "")
        .split(external_node_path_.delimiter)
        .map((dir) => external_node_path_.join(dir, "bwrap"))
        .find((file) => external_node_path_.isAbsolute(file) && (0,external_node_fs_.existsSync)(file));
    if (!program) {
        throw new errors/* EnvironmentError */.eG(`The sandbox needs bubblewrap; install it (apt-get install bubblewrap), ${OR_NONE}.`);
    }
    const attempt = (command, extra) => launch(program, {
        mounts: [...mounts, ...extra],
        cwd: "/",
        env: {},
        argv: (0,shell/* shellArguments */.$g)(command),
        timeoutMs: PROBE_LIMIT_MS,
    });
    // Overlays need bubblewrap 0.11, and a kernel and file system that allow them: only trying tells.
    const dir = await (0,scratch/* scratchDir */.GA)("probe");
    const how = await overlay(await (0,scratch/* scratchDir */.GA)("probe"), dir);
    const layered = await attempt(": > /run/probe/file", [{ how, at: "/run/probe" }]).catch(() => undefined);
    await releaseOverlay(dir);
    if (layered?.exitCode === 0)
        return { program, hasOverlays: true };
    const { exitCode, output } = await attempt(":", []);
    if (exitCode !== 0)
        throw new errors/* EnvironmentError */.eG(`${program} cannot run a shell; install it again, ${OR_NONE}.`, output);
    return { program, hasOverlays: false };
}

// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
;// CONCATENATED MODULE: ./build/system/sandbox/ports.js




const SOCKETS_INSIDE = "/run/aidev/ports";
/** Runs inside: listens on each port, hands its connections to the port's socket, and then starts the command. */
const RELAY = `
const net = require("node:net");
const [ports, program, ...args] = process.argv.slice(1);
const listen = (port, host) => new Promise((ready, fail) => {
  net.createServer({ allowHalfOpen: true, noDelay: true }, (near) => {
    const far = net.connect({ path: "${SOCKETS_INSIDE}/" + port, allowHalfOpen: true });
    near.on("error", () => far.destroy()).pipe(far).on("error", () => near.destroy()).pipe(near);
  }).on("error", host === "::1" ? ready : fail).listen(Number(port), host, ready);
});
Promise.all(ports.split(",").flatMap((port) => [listen(port, "127.0.0.1"), listen(port, "::1")])).then(
  () => require("node:child_process").spawn(program, args, { stdio: "inherit" })
    .on("exit", (code, signal) => process.exit(code ?? 128 + require("node:os").constants.signals[signal])),
  (error) => { console.error("bwrap: " + error.message); process.exit(1); },
);`;
function connectTo(port) {
    return (0,external_node_net_.connect)({ host: "localhost", port, autoSelectFamily: true, allowHalfOpen: true, noDelay: true });
}
/** Tests that fail because their service is down would otherwise pass for flaky, or for the change's fault. */
function assertListening(port) {
    const remedy = "start the service before aidev runs, or take the port out of `sandbox.ports`";
    return new Promise((resolve, reject) => {
        const socket = connectTo(port);
        socket.on("error", () => reject(new errors/* EnvironmentError */.eG(`Nothing listens on port ${port}; ${remedy}.`)));
        socket.on("connect", () => {
            socket.destroy();
            resolve();
        });
    });
}
/** Carries these loopback ports, and no others, into a sandbox's own network through Unix sockets. */
async function forwardPorts(ports) {
    await Promise.all(ports.map(assertListening));
    const dir = await (0,scratch/* scratchDir */.GA)("ports");
    const open = new Set();
    const join = (from, to) => {
        open.add(from);
        from.on("close", () => open.delete(from));
        from.on("error", () => to.destroy()).pipe(to);
    };
    const unique = [...new Set(ports)];
    const servers = await Promise.all(unique.map(async (port) => {
        const server = (0,external_node_net_.createServer)({ allowHalfOpen: true }, (inside) => {
            const service = connectTo(port);
            join(inside, service);
            join(service, inside);
        });
        await new Promise((resolve, reject) => server.on("error", reject).listen(external_node_path_.join(dir, `${port}`), resolve));
        return server;
    }));
    return {
        mount: { how: ["--ro-bind", dir], at: SOCKETS_INSIDE },
        launcher: [process.execPath, "--input-type=commonjs", "-e", RELAY, "--", unique.join()],
        close() {
            for (const server of servers)
                server.close();
            for (const socket of open)
                socket.destroy();
        },
    };
}

;// CONCATENATED MODULE: ./build/system/sandbox/isolated.js











const CANNOT_RUN = 126;
/** Shows the worktree at the checkout's own path, so that editable installs and workspace links reach its code. */
async function isolatedBackend(surroundings, env, log) {
    const view = await viewOfHost(surroundings.checkout, surroundings.installed.folders, env);
    const outsideCheckout = view.mounts.filter(({ at }) => !at.startsWith(`${surroundings.checkout.root}/`));
    const bubblewrap = await findBubblewrap(outsideCheckout, env, log);
    return {
        rootOf: () => surroundings.checkout.root,
        furnish: (worktree) => furnish(worktree, surroundings, view, bubblewrap),
    };
}
async function furnish(worktree, surroundings, view, bubblewrap) {
    const { checkout, installed, variables } = surroundings;
    const folders = await lend(installed, checkout, worktree);
    const layers = [
        ...view.caches,
        ...folders.map((folder) => ({ ...folder, at: external_node_path_.join(checkout.root, folder.path), fallback: "copy" })),
    ].map((layer, index) => ({ ...layer, dir: external_node_path_.join(worktree.privateDir, `layer-${index}`) }));
    const mounts = [
        ...view.mounts,
        { how: ["--bind", worktree.dir], at: checkout.root },
        ...(await gitMounts(worktree, surroundings)),
        ...(await Promise.all(layers.map((layer) => mountLayer(layer, layer.dir, bubblewrap)))),
    ];
    return async (command, { timeoutMs, env, outputDir, toolDirs = [] }, ports) => {
        // bubblewrap follows links to its mount points, and the last command may have planted one.
        await (0,promises_.chmod)(worktree.dir, 0o700);
        for (const point of [".git", ...folders.map((folder) => folder.path)]) {
            if (await makeRealFolder(worktree.dir, point))
                continue;
            const output = `Nothing ran: ${point} and the folders above it must stay plain folders, not links or files.\n`;
            return { exitCode: CANNOT_RUN, timedOut: false, output };
        }
        const forward = ports.length > 0 ? await forwardPorts(ports) : undefined;
        try {
            return await launch(bubblewrap.program, {
                mounts: [
                    ...mounts,
                    ...toolDirs.map((at) => ({ how: ["--ro-bind", at], at })),
                    ...(outputDir ? [{ how: ["--bind", outputDir], at: outputDir }] : []),
                    ...(forward ? [forward.mount] : []),
                ],
                cwd: checkout.root,
                env: { ...variables, ...OFFLINE_VARIABLES, ...env },
                argv: [...(forward?.launcher ?? []), ...(0,shell/* shellArguments */.$g)(command)],
                timeoutMs,
            });
        }
        finally {
            forward?.close();
            if (bubblewrap.hasOverlays)
                await Promise.all(layers.map(({ dir }) => releaseOverlay(dir)));
        }
    };
}
async function mountLayer({ source, at, fallback }, dir, { hasOverlays }) {
    if (hasOverlays && (0,external_node_fs_.existsSync)(source))
        return { how: await overlay(source, dir), at };
    if (fallback === "read-only")
        return { how: ["--ro-bind", source], at };
    await (fallback === "copy" ? copyFolder(source, dir) : (0,promises_.mkdir)(dir));
    return { how: ["--bind", dir], at };
}
async function gitMounts(worktree, { checkout, tags }) {
    const objects = (await objectFolders(external_node_path_.join(worktree.store.dir, "objects"))).map((source, index) => ({
        source,
        at: `/run/aidev/objects/${index}`,
    }));
    const alternates = objects.map(({ at }) => at);
    return [
        { how: ["--bind", await createGitFolder(worktree, checkout, tags, alternates)], at: `${checkout.root}/.git` },
        ...objects.map(({ source, at }) => ({ how: ["--ro-bind", source], at })),
        // Their own lists of alternates name paths that are not there.
        ...objects
            .filter(({ source }) => (0,external_node_fs_.existsSync)(external_node_path_.join(source, "info")))
            .map(({ at }) => ({ how: ["--tmpfs"], at: `${at}/info` })),
    ];
}

;// CONCATENATED MODULE: ./build/system/sandbox/unisolated.js






const PYTHON_LIMIT_MS = 60_000;
/** Prints the folders that Python imports from, with those that setuptools' editable finders map. */
const IMPORT_ROOTS = `import os, sys
finders = [module for name, module in list(sys.modules.items()) if name.startswith("__editable__")]
mapped = [os.path.dirname(target) for finder in finders for target in getattr(finder, "MAPPING", {}).values()]
print("\\n".join(os.path.realpath(folder) for folder in sys.path + mapped if folder))`;
/** `sandbox: none`. The worktree stays at its own path, so whatever points into the checkout is pointed there. */
async function unisolatedBackend(surroundings) {
    const importRoots = await editableRoots(surroundings);
    return { rootOf: (worktree) => worktree.dir, furnish: (worktree) => unisolated_furnish(worktree, surroundings, importRoots) };
}
async function unisolated_furnish(worktree, surroundings, importRoots) {
    const { checkout, installed, tags, variables } = surroundings;
    const moved = (file) => isWithin(checkout.root, file) ? external_node_path_.join(worktree.dir, external_node_path_.relative(checkout.root, file)) : file;
    for (const folder of await lend(installed, checkout, worktree)) {
        const target = external_node_path_.join(worktree.dir, folder.path);
        if (folder.isPythonEnvironment) {
            // Its scripts name their own path, so a copy would run the original anyway.
            await (0,promises_.symlink)(folder.source, target).catch(() => { });
        }
        else if (await makeRealFolder(worktree.dir, folder.path)) {
            await copyFolder(folder.source, target);
            await moveLinks(target, moved);
        }
    }
    const gitFolder = await createGitFolder(worktree, checkout, tags, [external_node_path_.join(worktree.store.dir, "objects")]);
    await (0,promises_.rm)(external_node_path_.join(worktree.dir, ".git"), { recursive: true, force: true });
    await (0,promises_.writeFile)(external_node_path_.join(worktree.dir, ".git"), `gitdir: ${gitFolder}\n`);
    const pythonPath = [variables.PYTHONPATH, ...importRoots].filter(Boolean).join(external_node_path_.delimiter);
    const own = Object.entries({ ...variables, ...(pythonPath ? { PYTHONPATH: pythonPath } : {}) }).map(([name, value]) => [name, value.split(external_node_path_.delimiter).map(moved).join(external_node_path_.delimiter)]);
    const baseEnv = {
        ...Object.fromEntries(own),
        GIT_CONFIG_GLOBAL: "/dev/null",
        // The user's settings may name one target folder for all builds, where the other side's would pass for fresh.
        CARGO_TARGET_DIR: external_node_path_.join(worktree.privateDir, "target"),
    };
    return (command, { timeoutMs, env }) => (0,shell/* runShell */.E5)(command, { cwd: worktree.dir, env: { ...baseEnv, ...env }, timeoutMs });
}
/** Workspace links are mostly relative, and right as copied. This mends the absolute ones, scoped packages included. */
async function moveLinks(dir, moved) {
    for (const entry of await (0,promises_.readdir)(dir, { withFileTypes: true })) {
        const file = external_node_path_.join(dir, entry.name);
        if (entry.isDirectory() && /^(@|\.bin$)/.test(entry.name))
            await moveLinks(file, moved);
        if (!entry.isSymbolicLink())
            continue;
        const target = await (0,promises_.readlink)(file);
        if (moved(target) === target)
            continue;
        await (0,promises_.rm)(file);
        await (0,promises_.symlink)(moved(target), file);
    }
}
/** The checkout's folders that an editable install put on Python's import path. */
async function editableRoots({ checkout, installed, variables }) {
    const environments = installed.folders.filter((folder) => folder.isPythonEnvironment).map(({ source }) => source);
    const names = await (0,promises_.readdir)(checkout.root);
    if (environments.length === 0 && !names.some((name) => /^(pyproject\.toml|setup\.(py|cfg))$/.test(name)))
        return [];
    const outputs = await Promise.all(["python3", ...environments.map((dir) => external_node_path_.join(dir, "bin", "python"))].map((python) => (0,shell/* runShell */.E5)('"$PYTHON" -c "$SCRIPT"', {
        cwd: checkout.root,
        env: { ...variables, PYTHON: python, SCRIPT: IMPORT_ROOTS },
        timeoutMs: PYTHON_LIMIT_MS,
    })));
    return [...new Set(outputs.flatMap(({ output }) => output.split("\n")))].filter((folder) => isWithin(checkout.root, folder) && !environments.some((dir) => isWithin(dir, folder)));
}

;// CONCATENATED MODULE: ./build/system/sandbox/open.js








/** A shorter value, such as `1` or `test`, is no secret, and hiding it would garble the output. */
const MIN_SECRET_LENGTH = 8;
/** Throws an `EnvironmentError` that names the remedy when bubblewrap is wanted and does not work. */
async function openSandbox({ checkout, settings, env, log }) {
    const [installed, tags] = await Promise.all([findInstalled(checkout), packedTags(checkout)]);
    const variables = { ...pick(env, (name) => PASSED_VARIABLES.test(name)), HOME: homeOf(env), ...COMMAND_VARIABLES };
    const surroundings = { checkout, installed, tags, variables };
    const isolated = settings !== "none";
    const backend = await (isolated ? isolatedBackend(surroundings, env, log) : unisolatedBackend(surroundings));
    const ports = isolated ? settings.ports : [];
    const serviceVariables = isolated ? pick(env, (name) => settings.env.includes(name)) : {};
    const secrets = Object.values(serviceVariables).filter((value) => value.length >= MIN_SECRET_LENGTH);
    const conceal = (text) => secrets.reduce((rest, secret) => rest.replaceAll(secret, "***"), text);
    const serviceQueue = (0,p_limit/* default */.A)(1);
    const furnished = new WeakMap();
    async function runWithServices(runner, command, options) {
        const start = () => runner(command, { ...options, env: { ...serviceVariables, ...options.env } }, ports);
        // Two suites at once would trample each other's data.
        const result = await (ports.length > 0 ? serviceQueue(start) : start());
        return { ...result, output: conceal(result.output) };
    }
    return {
        isolated,
        traits: JSON.stringify([isolated, ports, Object.keys(serviceVariables).sort()]),
        rootOf: backend.rootOf,
        conceal,
        run(worktree, command, options) {
            const place = furnished.get(worktree) ?? { runner: backend.furnish(worktree), queue: (0,p_limit/* default */.A)(1) };
            furnished.set(worktree, place);
            // One at a time in a worktree: a second command could swap a mount point after it was checked.
            return place.queue(async () => {
                const runner = await place.runner;
                const result = await (options.services
                    ? runWithServices(runner, command, options)
                    : runner(command, options, []));
                if (options.outputDir)
                    await keepPlainFiles(options.outputDir);
                return result;
            });
        },
    };
}
function pick(env, wanted) {
    return Object.fromEntries(Object.entries(env).flatMap(([name, value]) => (value !== undefined && wanted(name) ? [[name, value]] : [])));
}


/***/ })

};
