import path from "node:path";
import type { Installed, Project } from "./project.js";
import type { Stack } from "./stack.js";
import { shellQuote } from "./words.js";

function unique(words: readonly string[]): string[] {
  return [...new Set(words)];
}

export const go: Stack = {
  manifests: ["go.mod", "go.work"],
  sources: /\.go$/,
  command: /\b(go test|gotestsum)\b/,
  async detect(project) {
    const modules = project.has("go.mod")
      ? []
      : project.endingWith("go.mod").filter((file) => !/testdata\//.test(file));
    const packages = modules.map((file) => shellQuote(`./${path.posix.dirname(file)}/...`)).join(" ") || "./...";
    return { lint: `go vet ${packages}`, test: `go test ${packages}`, "test-files": "go test {files}" };
  },
  async select(files) {
    const tests = files.filter((file) => file.endsWith("_test.go") && !/(^|\/)(testdata\/|[_.])/.test(file));
    const folders = unique(tests.map((file) => path.posix.dirname(file)));
    return folders.map((folder) => shellQuote(folder === "." ? "." : `./${folder}`)).join(" ");
  },
};

/** The package that holds a file, and the file's integration test if it is the root of one. */
async function cargoTarget(file: string, project: Project): Promise<{ name: string; test?: string } | undefined> {
  const manifest = project
    .endingWith("Cargo.toml")
    .filter((candidate) => file.startsWith(candidate.slice(0, -"Cargo.toml".length)))
    .sort((a, b) => b.length - a.length)[0];
  if (!manifest) return undefined;
  const [text = ""] = await project.read([manifest]);
  const name = /^name\s*=\s*["'](\w[\w-]*)/m.exec(text.split(/^\[package\]/m)[1] ?? "")?.[1];
  const inPackage = file.slice(manifest.length - "Cargo.toml".length);
  const declaresTargets = /^(\[\[test\]\]|autotests\b)/m.test(text);
  const test = declaresTargets ? undefined : /^tests\/(\w[\w-]*)(\/main)?\.rs$/.exec(inPackage)?.[1];
  return name ? { name, test } : undefined;
}

export const cargo: Stack = {
  manifests: ["Cargo.toml"],
  sources: /\.rs$/,
  command: /\bcargo (\+\S+ )?(test|nextest)\b/,
  async detect() {
    const test = "cargo test --offline --no-fail-fast";
    return { test: `${test} --workspace`, "test-files": `${test} {files}` };
  },
  async select(files, _template, project) {
    const sources = files.filter((file) => file.endsWith(".rs") && !/(^|\/)tests\/(fixtures|ui|data)\//.test(file));
    const targets = (await Promise.all(sources.map((file) => cargoTarget(file, project)))).flatMap(
      (each) => each ?? [],
    );
    // Unit tests, doc tests and shared modules have no target of their own, so their whole package runs.
    const tests = targets.every(({ test }) => test) ? targets.map(({ test }) => `--test ${test}`) : [];
    return unique([...targets.map(({ name }) => `-p ${name}`), ...tests]).join(" ");
  },
};

const JVM_SOURCES = /\.(java|kt|groovy|scala)$/;
const JVM_TEST =
  /(?:^|\/)src\/test\/\w+\/((?:\w+\/)*(?:Test\w*|\w+(?:Tests?|TestCase|Spec)))\.(?:java|kt|groovy|scala)$/;

function testClasses(files: readonly string[]): string[] {
  return unique(files.flatMap((file) => JVM_TEST.exec(file)?.[1]?.replaceAll("/", ".") ?? []));
}

/** A wrapper that has yet to download its Maven cannot start offline. */
async function mavenProgram(project: Project, installed: Installed): Promise<string> {
  if (!project.has("mvnw")) return "mvn";
  const [settings = ""] = await project.read([".mvn/wrapper/maven-wrapper.properties"]);
  const release = /^distributionUrl\b.*\/(apache-maven-.*)-bin\./m.exec(settings)?.[1];
  const isMissing = release && ![release, `${release}-bin`].some((it) => installed.inHome(`.m2/wrapper/dists/${it}`));
  return isMissing && installed.onPath("mvn") ? "mvn" : "./mvnw";
}

export const maven: Stack = {
  manifests: ["pom.xml"],
  sources: JVM_SOURCES,
  command: /\bmvn[wd]?\b/,
  async detect(project, installed) {
    const test = `${await mavenProgram(project, installed)} --offline --batch-mode --fail-at-end test`;
    // The two properties are one setting, before and after Surefire 3: other modules have none of these classes.
    const lenient = "-Dsurefire.failIfNoSpecifiedTests=false -DfailIfNoTests=false";
    return { test, "test-files": `${test} ${lenient} -Dtest={files}` };
  },
  async select(files) {
    return testClasses(files).join(",");
  },
};

export const gradle: Stack = {
  manifests: ["build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts"],
  sources: JVM_SOURCES,
  command: /\bgradlew?\b/,
  async detect(project) {
    const test = `${project.has("gradlew") ? "./gradlew" : "gradle"} --offline --no-daemon --continue cleanTest test`;
    // A filter fails every subproject in which it matches nothing.
    const modules = unique(project.files.flatMap((file) => /^(.*)src\/test\//.exec(file)?.[1] ?? []));
    return { test, "test-files": modules.length > 1 ? undefined : `${test} --tests {files}` };
  },
  async select(files, template) {
    const classes = testClasses(files).join(" --tests ");
    return classes && !/--tests[ =]\{files\}/.test(template) ? `--tests ${classes}` : classes;
  },
};
