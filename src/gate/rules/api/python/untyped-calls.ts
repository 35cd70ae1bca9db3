import type { SyntaxNode } from "../../../../code/parser.js";
import type { TreeEntry } from "../../../../system/objects.js";
import type { Change, SourceFile } from "../../../change.js";
import { addedLines } from "../../../difference.js";
import type { Diagnostic } from "../diagnostic.js";
import type { Sources } from "../sources.js";
import { ANY, routeTo } from "./origins.js";
import { type Expression, suppliersOf } from "./suppliers.js";
import { NO_SUCH_SUFFIX } from "./unions.js";

const MAX_CALLS = 200;
const PROBE_LINE = /# aidev-probe (\d+)$/;

interface UntypedCall {
  readonly file: string;
  /** The method's name, or that of the variable that is called. */
  readonly name: SyntaxNode;
  /** The base calls a method of this name on the same expression. */
  readonly isKnown: boolean;
  readonly probes: readonly Probe[];
}

/** A question about one supplier's value. */
interface Probe extends Expression {
  readonly id: number;
  /** The same call, then the look-up of a name that no class has. Both apply to `_aidev`. */
  readonly text: string;
  readonly answers: Diagnostic[];
}

/**
 * The new calls that fit nothing passed for an unannotated parameter. The checker knows no type for such a parameter,
 * so it is asked to make the same call on each expression that supplies it.
 */
export async function faultyUntypedCalls(
  change: Change,
  sources: Sources,
  diagnose: (tree: string) => Promise<Diagnostic[]>,
): Promise<Diagnostic[]> {
  const calls = await untypedCalls(change, sources);
  if (calls.length === 0) return [];
  const probes = calls.flatMap((call) => call.probes);
  const texts = withProbes(probes);
  const entries: TreeEntry[] = [];
  for (const [path, text] of texts) entries.push({ path, mode: "100644", id: await change.store.writeBlob(text) });
  const lines = new Map([...texts].map(([path, text]) => [path, text.split("\n")]));
  for (const found of await diagnose(await change.store.editTree(change.tree, entries))) {
    const id = PROBE_LINE.exec(lines.get(found.file)?.[found.line - 1] ?? "")?.[1];
    probes[Number(id)]?.answers.push(found);
  }
  return calls.flatMap((call) => faultOf(call) ?? []);
}

function faultOf({ file, name: { text: name, startPosition }, isKnown, probes }: UntypedCall): Diagnostic | undefined {
  const [first] = probes;
  if (!first) return undefined;
  const place = { file, line: startPosition.row + 1, column: startPosition.column + 1 };
  const origin = `${first.source.path}:${first.node.startPosition.row + 1}`;
  const lacking = ({ answers }: Probe, wanted: string): readonly string[] =>
    answers.find((found) => found.kind === "member" && found.name === wanted)?.owners ?? [];
  // Of a union the checker names the members that lack a name: that must be all of them.
  const sizeOf = (probe: Probe): number => lacking(probe, name + NO_SUCH_SUFFIX).length;
  if (!isKnown && probes.every((probe) => lacking(probe, name).length >= Math.max(1, sizeOf(probe)))) {
    const owners = [...new Set(probes.flatMap((probe) => lacking(probe, name)))];
    const message = `Object of class \`${owners.join(" | ")}\`, which comes from ${origin}, has no attribute \`${name}\``;
    return { ...place, kind: "member", name, owners, message };
  }
  const misfits = probes.map((probe) => sizeOf(probe) <= 1 && probe.answers.find(({ kind }) => kind === "arguments"));
  const [misfit] = misfits;
  if (!misfit || !misfits.every(Boolean)) return undefined;
  return { ...misfit, ...place, message: `${misfit.message}, which comes from ${origin}` };
}

async function untypedCalls(change: Change, sources: Sources): Promise<UntypedCall[]> {
  const calls: UntypedCall[] = [];
  const wasWritten = (text: string): boolean => change.files.some(({ oldSource }) => oldSource?.text.includes(text));
  let id = 0;
  for (const file of change.files) {
    const source = file.newSource;
    if (source?.language?.name !== "python") continue;
    const added = addedLines(file).map(({ number }) => number - 1);
    for (const call of (await source.syntax())?.descendantsOfType("call") ?? []) {
      const callee = call.firstChild;
      const isMethod = callee?.type === "attribute";
      const name = isMethod ? callee.lastChild : callee;
      if (!callee || name?.type !== "identifier") continue;
      if (!added.some((row) => row >= name.startPosition.row && row <= call.endPosition.row) || wasWritten(call.text))
        continue;
      const { start, steps } = routeTo(isMethod ? (callee.firstChild ?? callee) : callee);
      const suppliers = await suppliersOf({ source, node: start }, sources);
      if (suppliers.length === 0) continue;
      const target = `_aidev${steps}${isMethod ? `.${name.text}` : ""}`;
      const text = `${target}${argumentsLike(call, name, source)}, _aidev${steps}.${name.text}${NO_SUCH_SUFFIX}`;
      const probes = suppliers.map((supplier) => ({ ...supplier, id: id++, text, answers: [] }));
      const isKnown = !isMethod || wasWritten(`${callee.text}(`);
      if (calls.push({ file: file.path, name, isKnown, probes }) === MAX_CALLS) return calls;
    }
  }
  return calls;
}

/** As many arguments, with the same keywords. Empty where they cannot be counted, or the file replaces the method. */
function argumentsLike(call: SyntaxNode, name: SyntaxNode, { text }: SourceFile): string {
  const list = call.childForFieldName("arguments");
  const given = list?.namedChildren.filter(({ isExtra }) => !isExtra) ?? [];
  const isReplaced = new RegExp(`\\.${name.text} = |["'.]${name.text}["']`).test(text);
  if (list?.type !== "argument_list" || given.some(({ type }) => type.includes("splat")) || isReplaced) return "";
  return `(${given.map((node) => (node.type === "keyword_argument" ? `${node.firstChild?.text}=${ANY}` : ANY)).join()})`;
}

/** Turns each supplier `x` into `(_aidev := (x), probe)[0]`, which keeps its type. Each probe has a line to itself. */
function withProbes(probes: readonly Probe[]): Map<string, string> {
  const insertions = new Map<SourceFile, [index: number, text: string][]>();
  for (const { source, node, id, text } of probes) {
    insertions.set(source, [
      ...(insertions.get(source) ?? []),
      [node.startIndex, "(_aidev := ("],
      [node.endIndex, `),\n${text} # aidev-probe ${id}\n)[0]`],
    ]);
  }
  return new Map(
    [...insertions].map(([{ path, text }, places]) => [
      path,
      places
        .sort(([a], [b]) => b - a)
        .reduce((result, [index, inserted]) => result.slice(0, index) + inserted + result.slice(index), text),
    ]),
  );
}
