import { unquote, wordsOf } from "./words.js";

export type Scripts = Readonly<Record<string, string>>;
/** One command of a package script, as words. */
export type Step = readonly string[];

const CALL =
  /^(?:npm|pnpm|yarn)(?: (?:run|run-script|-s|--silent))* ([\w:.-]+)(?: (?:-s|--silent))?(?: --)?(?: (.*))?$/;
const OTHER_PACKAGES = /(^| )(--workspaces?|-ws?|-r|--recursive|--filter|--prefix)\b/;
const SEQUENCERS = /^(run-s|run-p|npm-run-all2?)$/;
const ASSIGNMENT = /^\w+=/;
const LAUNCHERS = /^(cross-env|env|npx|(pnpm|yarn|npm) exec|pnpm|yarn)( (--no-install|--no|--))* /;
const COVERAGE_WRAPPERS = /^(nyc|c8)$/;

export const NEEDS_NETWORK =
  /\b((npm|pnpm|yarn)(@\S+)? (audit|install|ci|outdated)|aud|codecov|coveralls|snyk|curl|wget)\b/;
export const LINTS =
  /\b(eslint|tslint|oxlint|jshint|jscs|standard|semistandard|xo|biome|prettier|stylelint|markdownlint[\w-]*|eclint|evalmd|publint|attw|knip|lint)\b/;

/** Flags that rewrite files or never return, with what a check uses in their place. */
const UNSAFE_FLAGS: readonly { tool: RegExp; flag: RegExp; instead?: string }[] = [
  { tool: /\bprettier\b/, flag: /^(--write|-w)$/, instead: "--check" },
  { tool: /\bvitest\b/, flag: /^(watch|dev)$/, instead: "run" },
  { tool: /\b(vitest|jest)\b/, flag: /^(-u|--update|--updateSnapshot|--ui)$/ },
  { tool: /\b(vitest|mocha|ava|tap|tsc)\b/, flag: /^-w$/ },
  { tool: /./, flag: /^--(fix(-dry-run)?|write|apply(-unsafe)?|unsafe|watch(All)?)(=true)?$/ },
];

function split(script: string): Step[] {
  const steps: string[][] = [[]];
  for (const word of wordsOf(script)) {
    if (word === "&&") steps.push([]);
    else steps.at(-1)?.push(word);
  }
  return steps.filter((step) => step.length > 0);
}

/** The scripts that a step calls, with the arguments that it passes on. */
function callsOf(step: Step, scripts: Scripts): { name: string; rest: Step }[] {
  if (SEQUENCERS.test(step[0] ?? "")) {
    const matches = (name: string, word: string): boolean =>
      word.endsWith("*") ? name.startsWith(word.replace(/\*+$/, "")) : name === word;
    return step
      .slice(1)
      .flatMap((word) => Object.keys(scripts).filter((name) => matches(name, unquote(word))))
      .map((name) => ({ name, rest: [] }));
  }
  const [, name = "", rest = ""] = CALL.exec(step.join(" ")) ?? [];
  return Object.hasOwn(scripts, name) && !OTHER_PACKAGES.test(rest) ? [{ name, rest: wordsOf(rest) }] : [];
}

export interface Expansion {
  readonly steps: Step[];
  /** The steps of the `pre` and `post` scripts that the package manager would add. */
  readonly before: Step[];
  readonly after: Step[];
}

/** What a script comes to once its calls of other scripts are followed. */
export function expand(name: string, scripts: Scripts): Expansion {
  const seen = new Set<string>();
  const expansion: Expansion = { steps: [], before: [], after: [] };
  const visit = (script: string, into: Step[], passed: Step, environment: Step): void => {
    if (seen.has(script) || !Object.hasOwn(scripts, script)) return;
    seen.add(script);
    visit(`pre${script}`, into === expansion.steps ? expansion.before : into, [], environment);
    const steps = split(scripts[script] ?? "");
    for (const [index, written] of steps.entries()) {
      const step = [...environment, ...written, ...(index === steps.length - 1 ? passed : [])];
      const { assignments, words } = parseStep(step, false);
      const calls = callsOf(words, scripts);
      if (calls.length === 0) into.push(step);
      for (const call of calls) visit(call.name, into, call.rest, assignments);
    }
    visit(`post${script}`, into === expansion.steps ? expansion.after : into, [], environment);
  };
  visit(name, expansion.steps, [], []);
  return expansion;
}

/** Separates a step's variables from its program, and with `unwrap` drops launchers such as npx. */
export function parseStep(step: Step, unwrap: boolean): { assignments: Step; words: Step } {
  const rest = step.filter((word) => word !== "cross-env");
  const start = rest.findIndex((word) => !ASSIGNMENT.test(word));
  const command = start < 0 ? "" : rest.slice(start).join(" ");
  return {
    assignments: rest.slice(0, start < 0 ? undefined : start),
    words: wordsOf(unwrap && !/^\w+ (run|-)/.test(command) ? command.replace(LAUNCHERS, "") : command),
  };
}

/** The step's words from the runner on, where it is the program or is wrapped by a coverage tool. */
export function fromProgram(words: Step, program: RegExp): Step | undefined {
  const start = words.findIndex((word) => program.test(word));
  return start === 0 || (start > 0 && COVERAGE_WRAPPERS.test(words[0] ?? "")) ? words.slice(start) : undefined;
}

/** The step without what would rewrite files or wait for changes. */
export function tame(step: Step): Step {
  const unsafe = UNSAFE_FLAGS.filter(({ tool }) => tool.test(step.join(" ")));
  return step.flatMap((word) => {
    const found = unsafe.find(({ flag }) => flag.test(word));
    return found ? (found.instead ?? []) : word;
  });
}
