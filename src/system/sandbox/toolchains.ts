// What the sandbox knows of each language's tools. Paths start at `~` or at a `$VARIABLE`; those that do not exist are
// passed over. Never name a folder that also holds a login, as ~/.cargo, ~/.m2 and ~/.gradle do.

export const SYSTEM_FOLDERS: readonly string[] = [
  ...["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/libx32", "/etc", "/opt", "/sys"],
  ...["/nix/store", "/snap", "/var/lib/gems", "/var/cache/fontconfig"],
];

/** Where these variables point when they are not set. */
export const DEFAULT_HOMES: Readonly<Record<string, string>> = {
  CARGO_HOME: "~/.cargo",
  RUSTUP_HOME: "~/.rustup",
  PYENV_ROOT: "~/.pyenv",
  NVM_DIR: "~/.nvm",
  GOPATH: "~/go",
  GRADLE_USER_HOME: "~/.gradle",
};

/** Visible and read-only, like the folders on PATH. */
export const TOOLCHAIN_FOLDERS: readonly string[] = [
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

/** What a worktree gets in place of an overlay, where bubblewrap has none. */
export type Fallback = "copy" | "empty" | "read-only";

/** Caches that their tools write. None holds the repository's own build under a key that an edit leaves unchanged. */
export const WRITTEN_CACHES: readonly { path: string; usedWith: RegExp; fallback: Fallback }[] = [
  { path: "~/.cache/go-build", usedWith: /^go\.(mod|work)$/, fallback: "empty" },
  { path: "$CARGO_HOME/registry/src", usedWith: /^Cargo\.toml$/, fallback: "empty" },
  { path: "$CARGO_HOME/git/checkouts", usedWith: /^Cargo\.toml$/, fallback: "empty" },
  { path: "~/.m2/repository", usedWith: /^/, fallback: "read-only" },
  { path: "$GRADLE_USER_HOME/caches/modules-2", usedWith: /gradle/, fallback: "copy" },
  { path: "$GRADLE_USER_HOME/wrapper", usedWith: /gradle/, fallback: "copy" },
];

/** Hidden although they lie in a visible folder. */
export const CREDENTIAL_PATHS: readonly string[] = [
  ...["/etc/gitconfig", "/etc/environment", "/etc/shadow", "/etc/shadow-", "/etc/gshadow", "/etc/gshadow-", "/etc/ssh"],
  ...["/etc/ssl/private", "/etc/apt/auth.conf", "/etc/apt/auth.conf.d", "/etc/docker", "/etc/kubernetes"],
  ...["/etc/secrets", "/usr/local/etc/npmrc", "$GOPATH/pkg/mod/cache/vcs", "$GOMODCACHE/cache/vcs"],
];

/** Hidden at the top of every visible folder and Python environment. */
export const CREDENTIAL_NAMES: readonly string[] = ["pip.conf", "npmrc", "etc/npmrc", ".npmrc", ".condarc", ".netrc"];

/** The only variables of the run that commands see. */
export const PASSED_VARIABLES =
  /^(PATH|LANG|LC_[A-Z]+|TZ|USER|LOGNAME|LD_LIBRARY_PATH|PKG_CONFIG_PATH|PYENV_(ROOT|VERSION)|VIRTUAL_ENV|CONDA_PREFIX|PYTHONPATH|NVM_DIR|NODE_PATH|(PNPM|COREPACK|VOLTA|CARGO|RUSTUP|JAVA|MAVEN|GRADLE_USER|GEM)_HOME|RUSTUP_TOOLCHAIN|RUSTFLAGS|GO(ROOT|PATH|MODCACHE|FLAGS|TOOLCHAIN)|CGO_ENABLED|GEM_PATH|RBENV_VERSION|DOTNET_ROOT)$/;

export const COMMAND_VARIABLES: Readonly<Record<string, string>> = {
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
export const OFFLINE_VARIABLES: Readonly<Record<string, string>> = {
  npm_config_offline: "true",
  PIP_NO_INDEX: "1",
  UV_OFFLINE: "1",
  GOPROXY: "off",
  CARGO_NET_OFFLINE: "true",
  MAVEN_ARGS: "--offline",
  // Maven refuses what it fetched from a mirror that its settings, hidden here, no longer name.
  MAVEN_OPTS: "-Daether.enhancedLocalRepository.trackingFilename=_untracked",
};
