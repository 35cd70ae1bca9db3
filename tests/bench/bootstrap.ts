// Runs `aidev bootstrap` without a key on real repositories, and checks its proposal by other means than its own.
//
//   npx tsx tests/bench/bootstrap.ts [--show] REPOSITORY...    (clones with their dependencies installed)
//   npx tsx tests/bench/bootstrap.ts --time REPOSITORY...      (its own cost, with `true` for the checks)
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import picomatch from "picomatch";
import { parse } from "yaml";

const CLI = path.join(import.meta.dirname, "../../dist/cli.js");
const { values, positionals } = parseArgs({
  options: { show: { type: "boolean" }, time: { type: "boolean" } },
  allowPositionals: true,
});
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(ANTHROPIC|GITHUB)_/.test(name)));
const squeezed = (text: string) => text.replace(/\/\*.*?\*\/|(^|\s)(\/\/|#) .*/gm, "").replace(/[\s,]/g, "");

/** The code spans that the repository does not hold. A signature must stand, as written, in a file that its fact names. */
function checkNames(root: string, cheatsheet: string) {
  const files = execFileSync("git", ["ls-files", "-z"], { cwd: root, encoding: "utf8", maxBuffer: 1e8 }).split("\0");
  const isPath = (name: string) =>
    name === "./" || files.some((file) => file === name || (name.endsWith("/") && file.startsWith(name)));
  const read = (file: string) => readFileSync(path.join(root, file), "utf8");
  const isInCode = (pattern: string) =>
    spawnSync("git", ["grep", "-qwE", "-e", pattern, "--", ":!*.md"], { cwd: root }).status === 0;
  const [preamble = "", ...sections] = cheatsheet.replace(/^<!--.*/gm, "").split(/^## /m);
  const prefix = /stands for `(.*)`/.exec(preamble)?.[1] ?? "";

  const verdicts = sections.flatMap((section) => {
    const [heading = "", ...facts] = section.split(/^- /m).map((part) => part.trim());
    return (heading === "Commands" ? [] : facts).flatMap((fact): [string, boolean][] => {
      const spans = [...fact.matchAll(/(`+) ?(.+?) ?\1/g)].map(([, , span]) => span.replace(/^…\//, prefix));
      const texts = spans.filter((span) => files.includes(span)).map(read);
      if (heading === "Layout") {
        const folder = spans.length > 1 ? spans[0].replace(/^\.\/$/, "") : "";
        return spans
          .at(-1)
          .split(" ")
          .map((name) => [folder + name, isPath(folder + name)]);
      }
      if (heading === "Configs") {
        const [file, shape] = spans;
        const like = files.filter((other) => other === file || path.dirname(other) === path.dirname(file));
        const keys = shape
          .split(/[\s{}[\],?…]+|: /)
          .filter((key) => key && !/^(string|number|boolean|null)$/.test(key));
        return [file, ...keys].map((key) => [
          key,
          isPath(key) || like.some((it) => read(it).includes(key.replace(/:$/, ""))),
        ]);
      }
      return spans.map((span) => {
        if (isPath(span)) return [span, true];
        if (/^[\w.-]*\*[\w.-]*$/.test(span)) {
          const isFilePattern = files.some((file) => picomatch.isMatch(path.basename(file), span));
          return [span, isFilePattern || isInCode(span.replace("*", "\\w+"))];
        }
        if (/^\w+$/.test(span) && heading === "Registries") return [span, isInCode(span)];
        if (/^\w+$/.test(span)) return [span, texts.some((text) => new RegExp(`\\b${span}\\b`).test(text))];
        // A member must be the base's own, and not the example heir's.
        const named = heading === "Signatures" ? texts.slice(0, 1) : texts;
        const sources = heading === "Tests" ? files.filter((file) => /test|spec/i.test(file)).map(read) : named;
        return [span, sources.some((text) => squeezed(text).includes(squeezed(span.replace(/^(@\S+ )+|…$/g, ""))))];
      });
    });
  });
  return { names: verdicts.length, missing: verdicts.filter(([, exists]) => !exists).map(([name]) => name) };
}

/** With an empty cache, then again. */
function timeRuns(root: string) {
  const cache = mkdtempSync(path.join(tmpdir(), "aidev-bench-"));
  writeFileSync(`${cache}/config.yml`, 'checks: {test: "true"}');
  const args = ["-f", "%e %U %S %M", "node", CLI, "bootstrap", "--dry-run", "--config", `${cache}/config.yml`];
  const cells = [1, 2].map(() => {
    const run = spawnSync("/usr/bin/time", args, {
      cwd: root,
      env: { ...env, XDG_CACHE_HOME: cache },
      encoding: "utf8",
    });
    if (run.status !== 0) throw new Error(`${root}: ${run.stderr}`);
    const [wall, user, system, kilobytes] = run.stderr.trim().split("\n").at(-1).split(" ").map(Number);
    return `${(user + system).toFixed(1)} s CPU, ${wall.toFixed(1)} s wall, ${Math.round(kilobytes / 1024)} MB`;
  });
  rmSync(cache, { recursive: true });
  return `| ${path.basename(path.resolve(root))} | ${cells.join(" | ")} |`;
}

if (values.time) {
  console.log(["| Repository | Cold | Warm |", "|---|---|---|", ...positionals.map(timeRuns)].join("\n"));
  process.exit();
}

console.log("| Repository | Commit | Proposed | Pass in the clone | Left out | Names | Missing | Cheatsheet | Time |");
console.log(`|${"---|".repeat(9)}`);
for (const root of positionals) {
  const start = Date.now();
  const run = spawnSync("node", [CLI, "bootstrap", "--dry-run", "--json"], { cwd: root, env, encoding: "utf8" });
  if (run.status !== 0) throw new Error(`${root}: ${run.stderr}`);
  const seconds = Math.round((Date.now() - start) / 1000);
  const { checks, files, ready } = JSON.parse(run.stdout);
  const [instructions, config] = Object.values<string>(files);
  const cheatsheet = /<!-- aidev:begin -->.*<!-- aidev:end -->/s.exec(instructions)[0];

  const proposed = Object.keys(parse(config)?.checks ?? {});
  const failing = proposed.filter((name) => {
    const { command } = checks.find((check) => check.name === name);
    return (
      spawnSync("bash", ["-ec", command], { cwd: root, env: { ...env, CI: "true" }, stdio: "ignore" }).status !== 0
    );
  });
  const { names, missing } = checkNames(root, cheatsheet);
  const cells = [
    path.basename(path.resolve(root)),
    execFileSync("git", ["rev-parse", "--short", "HEAD"], { cwd: root, encoding: "utf8" }).trim(),
    proposed.join(", "),
    `${proposed.length - failing.length} of ${proposed.length}`,
    checks.flatMap(({ name, works }) => (works ? [] : name)).join(", ") || "none",
    names,
    missing.join("; ") || 0,
    `${Buffer.byteLength(cheatsheet)} B`,
    `${seconds} s`,
  ];
  console.log(`| ${cells.join(" | ")} |`);
  if (values.show) console.log(checks, `\n${config}\n${cheatsheet}\n`);
  if (!ready || failing.length + missing.length > 0) process.exitCode = 1;
}
