import type { Config } from "../config/schema.js";
import { foldedRun } from "../report/checks.js";
import { bullets, code, document, plural, prose, table } from "../report/markdown.js";
import { dollars } from "../report/spend.js";
import type { TriedCheck } from "./checks.js";
import type { DroppedRule, Rule } from "./rules.js";

export interface Findings {
  readonly checks: readonly TriedCheck[];
  readonly sandboxed: boolean;
  /** Absent until a model has been asked. */
  readonly rules?: readonly Rule[];
  readonly dropped: readonly DroppedRule[];
}

interface Setting {
  /** As it will be after the merge. */
  readonly config: Config;
  readonly paths: { readonly instructions: string; readonly config: string };
  readonly isLocal: boolean;
}

export function isReady(checks: readonly TriedCheck[]): boolean {
  return checks.some(({ name, works }) => name === "test" && works);
}

export function checksSection({ checks, sandboxed }: Findings): string {
  const broken = checks.filter(({ works }) => !works);
  const rows = checks.map(({ name, template, works, note, seconds }) => [
    name,
    code(template),
    works ? prose(note) : `**Does not work:** ${prose(note)}`,
    `${seconds} s`,
  ]);
  return document(
    "### Checks",
    rows.length > 0 &&
      `Each was run once on the unchanged code, ${sandboxed ? "in the sandbox, offline" : "without a sandbox"}. Only those that work are proposed.`,
    rows.length > 0 && table(["Check", "Command", "Result", "Time"], rows),
    !isReady(checks) &&
      `**No test command works, so aidev cannot prove a fix yet.** Install the dependencies before aidev runs, or set ${code("checks.test")} in the config, and run ${code("aidev bootstrap")} again.`,
    ...broken.map((check) => foldedRun(check.name, check)),
  );
}

export function rulesSection({ rules, dropped }: Findings): string {
  return document(
    "### Rules",
    !rules &&
      `None yet. With a model key, ${code("aidev bootstrap")} adds this repository's conventions as always and never rules.`,
    rules?.length === 0 && `The model gave none that could be kept. To ask it again, use ${code("--new-rules")}.`,
    !!rules?.length &&
      `A model wrote ${plural(rules.length, "rule")} from reading the code. Every name in them exists, but only you know whether they are right.`,
    dropped.length > 0 && "Dropped:",
    bullets(dropped.map(({ text, missing }) => `${text} (There is no ${code(missing)}.)`)),
  );
}

/** The body of the onboarding PR. */
export function describeOnboarding(findings: Findings, { config, paths, isLocal }: Setting): string {
  const { caps } = config;
  const limits = [
    ["One ticket", caps.ticket],
    ["One run", caps.run],
    ["One UTC day", caps.day],
  ] as const;
  const broken = findings.checks.filter(
    ({ name, template, works }) => !works && Object(config.checks)[name] === template,
  );
  return document(
    "This tells aidev how to check this repository and how its code is extended. Merging starts nothing: aidev works only when a workflow or a person runs it.",
    bullets([
      `${code(paths.config)}: the check commands, with a limit of ${plural(config["timeout-minutes"], "minute")} each.`,
      `${code(paths.instructions)}: a cheatsheet for aidev's roles and for Copilot, in a marked block.`,
    ]),
    "### What aidev will do",
    bullets([
      `${code("audit")} reads up to ${plural(config.audit["max-files"], "file")} a run, and files at most ${plural(caps["new-tickets"], "ticket")} a run for bugs that it reproduced with a failing test.`,
      `${code("resolve")} takes those, and tickets labelled ${code(config.label)}, to pull requests, with ${plural(caps.attempts, "attempt")} a ticket. It starts none while ${caps["open-prs"]} of its PRs are open.`,
      "A change of code is ready for review only once a test was seen to fail without it and pass with it.",
      "aidev never merges, approves, force-pushes, writes to the default branch or applies a schema change.",
    ]),
    "### What it may spend",
    table(
      ["For", "At most", "And at most"],
      limits.map(([scope, { usd, tokens }]) => [scope, dollars(usd), `${tokens.toLocaleString("en-US")} tokens`]),
    ),
    `The spend is reserved before each request to the model. Change the limits under ${code("caps")} in the config; ${code("paused: true")} stops everything.`,
    checksSection(findings),
    broken.length > 0 &&
      `The config itself sets ${broken.map(({ name }) => code(name)).join(" and ")}, and was left alone.`,
    rulesSection(findings),
    "### Changing this",
    `Commit to this branch: a rerun keeps your commits, your config and any section of the cheatsheet that you edit. ${isLocal ? "Delete the branch" : "Close this PR"} and it is not proposed again.`,
  );
}
