import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { parse as parseToml } from "smol-toml";

/** The part of a file that decides how tests are run or reported. */
type Section = (text: string) => unknown;

const whole: Section = (text) => text.trim();

function matches(pattern: RegExp): Section {
  return (text) => text.match(pattern)?.map((part) => part.replace(/\s+/g, " ").trim());
}

/** Values at dotted paths of a structured file. */
function values(parse: (text: string) => unknown, ...paths: readonly string[]): Section {
  return (text) => {
    const document = text.trim() ? parse(text) : {};
    return paths.map((dotted) => dotted.split(".").reduce((value, key) => Object(value)[key], document));
  };
}

const packageJson: Section = (text) => {
  const manifest = JSON.parse(text.trim() || "{}");
  const scripts: Record<string, unknown> = manifest.scripts ?? {};
  const reached = new Set(Object.keys(scripts).filter((name) => /test|^(pre|post)?build$/.test(name)));
  for (const name of reached) {
    const words = String(scripts[name]).split(/[\s"'&;|]+/);
    for (const word of [...words, `pre${name}`, `post${name}`]) if (Object.hasOwn(scripts, word)) reached.add(word);
  }
  const settings = ["jest", "vitest", "mocha", "ava", "tap", "nyc", "c8", "workspaces"].map((key) => manifest[key]);
  return [[...reached].sort().map((name) => [name, scripts[name]]), settings];
};

/** Plain fixtures are part of a test. Hooks, and whatever acts on tests that did not ask for it, are not. */
const conftest: Section = (text) =>
  text
    .split(/\n(?=[^\s)\]}])/)
    .join("\0")
    .replace(/(^|\0)(@[^\0]*)\0(?=(async )?def )/g, "$1$2\n")
    .split("\0")
    .map((statement) => statement.trim())
    .filter((statement) => {
      if (/\bpytest_\w+ ?[(=]|autouse|\b_pytest\b/.test(statement)) return true;
      return !/^($|#|"""|@|(async )?def |class |import |from |[A-Z_]+ ?[:=])/.test(statement);
    });

const SETUP: readonly (readonly [name: RegExp, section: Section])[] = [
  [/^package\.json$/, packageJson],
  [/^(jest|vitest|ava|karma|playwright|babel)\.(config|conf|workspace|projects)(\.|$)|^vite\.config\./, whole],
  [/^\.(mocharc|taprc|nycrc|c8rc|babelrc|npmrc|yarnrc|rspec)|^(mocha\.opts|node\.config\.json)$/, whole],
  [
    /^((jest|vitest|mocha|tests?|global)[._-]?(setup|teardown)|setup[._-]?(tests?|jest|vitest|after-?env))\.[cm]?[jt]sx?$/i,
    whole,
  ],
  [/^conftest\.py$/, conftest],
  [
    /^(\.?pytest\.(ini|toml)|(site|user)customize\.py|noxfile\.py|manage\.py|runtests\.py|pytest\.py|unittest\.py)$|\.pth$/,
    whole,
  ],
  [/^pyproject\.toml$/, values(parseToml, "tool.pytest", "tool.tox", "project.entry-points.pytest11")],
  [/^(setup\.cfg|tox\.ini)$/, matches(/^\[(tool:pytest|pytest|testenv[^\]]*)\].*(\n(?!\[).*)*/gm)],
  [/\.py$/, matches(/^def load_tests\(.*(\n(?!\S).*)*/gm)],
  [/_test\.go$/, matches(/^func (TestMain|init)\((.*\}$|.*(\n(?!\}).*)*)/gm)],
  [/^(build\.rs|rust-toolchain(\.toml)?)$/, whole],
  [
    /^Cargo\.toml$/,
    values(
      parseToml,
      "test",
      "lib",
      "profile.test",
      "package.autotests",
      "package.build",
      "workspace.members",
      "workspace.exclude",
    ),
  ],
  [
    /^pom\.xml$/,
    matches(
      /<(build|profiles|modules)>[\s\S]*?<\/\1>|<(skip\w*|test\w*|maven\.test\.[\w.]+|surefire\.[\w.]+|argLine)>[^<]*/g,
    ),
  ],
  [/\.gradle(\.kts)?$/, matches(/^(?!\s*(\w*(implementation|api|only) ?[("' ]|\/\/|version ?=)).*\S.*$/gim)],
  [/^(gradlew|mvnw|gradle\.properties|junit-platform\.properties|testng\.xml|phpunit\.xml(\.dist)?)$/, whole],
  [/^((GNU)?makefile|justfile|Rakefile)$|\.mk$/i, whole],
];

const SETUP_PATH =
  /(^|\/)(\.cargo|\.mvn|gradle\/wrapper)\/|(^|\/)(tests?|__tests__|spec)\/(setup|bootstrap|teardown)\.[cm]?[jt]sx?$/;

/** True when a change to this file alters how tests are run or reported. An absent side is a file added or deleted. */
export function isRunnerSetup(file: string, before: string | undefined, after: string | undefined): boolean {
  const section = SETUP_PATH.test(file) ? whole : SETUP.find(([name]) => name.test(path.posix.basename(file)))?.[1];
  if (!section) return false;
  const read = (text = ""): unknown => section(text.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n"));
  try {
    // An empty settings file still changes which settings apply.
    return (
      !isDeepStrictEqual(read(before), read(after)) ||
      (section === whole && (before === undefined) !== (after === undefined))
    );
  } catch {
    // A file that does not parse may mean anything.
    return true;
  }
}
