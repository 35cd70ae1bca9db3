import { type SyntaxNode, withSyntax } from "../../../code/parser.js";
import type { SourceFile } from "../../change.js";
import { withoutGaps } from "./grammar-gaps.js";
import { STRICT_CHECKS } from "./strict-checks.js";

export interface Fault {
  readonly line: number;
  readonly message: string;
}

export interface CodeFault extends Fault {
  /** The same for faults that one unknown construct would cause. */
  readonly kind: string;
  /** Set where the parser gave up on a stretch of lines. */
  readonly lastLine?: number;
}

const MAX_FAULTS = 200;
const OPENING_FENCE = /^\s*```/;
const FLOW = /@(no)?flow\b|^import type(of)? /m;

/** Where a source file breaks its language's syntax, in order. */
export async function faultsIn(source: SourceFile): Promise<CodeFault[]> {
  const { language, text } = source;
  if (!language || (language.name === "javascript" && FLOW.test(text))) return [];
  // JavaScript reads a fenced block as template strings, and PHP as output.
  if (OPENING_FENCE.test(text)) return [{ line: 1, kind: "fence", message: "it starts with a Markdown fence" }];
  const root = await source.syntax();
  if (!root) return [];
  if (!root.hasError) {
    const faults = (await STRICT_CHECKS[language.name]?.(root, source)) ?? [];
    return faults.map((fault) => ({ ...fault, kind: fault.message })).sort((a, b) => a.line - b.line);
  }
  const plainer = withoutGaps(language.name, text);
  return plainer === text ? parseErrors(root) : withSyntax(language, plainer, parseErrors);
}

/** The innermost errors, as they are nearest to the cause. */
function parseErrors(root: SyntaxNode): CodeFault[] {
  const faults: CodeFault[] = [];
  const pending = root.hasError ? [root] : [];
  for (let node = pending.pop(); node && faults.length < MAX_FAULTS; node = pending.pop()) {
    const faulty = node.children.filter((child) => child.hasError || child.isMissing);
    if (faulty.length === 0) faults.push(describe(node));
    for (const child of faulty.reverse()) pending.push(child);
  }
  return faults;
}

/** Names tokens by type and never quotes them, as the line may hold a secret. */
function describe(node: SyntaxNode): CodeFault {
  const line = node.startPosition.row + 1;
  const name = ({ type, isNamed }: SyntaxNode): string => (isNamed ? type.replaceAll("_", " ") : `\`${type}\``);
  if (node.isMissing) return { line, kind: `missing ${node.type}`, message: `${name(node)} is missing` };
  const first = node.isError ? node.firstChild : undefined;
  const message = `${first && node.childCount === 1 ? name(first) : "the code here"} is out of place or unfinished`;
  return { line, lastLine: node.endPosition.row + 1, kind: `unexpected ${first?.type}`, message };
}
