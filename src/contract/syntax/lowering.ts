import type { SyntaxNode } from "../../code/parser.js";
import { type Call, type Expr, NOTHING, type Type } from "./tree.js";

type MaybeNode = SyntaxNode | null | undefined;
export type Lower = (node: MaybeNode) => Expr;

/** How each kind of syntax node is read. Any other kind stands for its children. */
export type Grammar = Readonly<Record<string, (node: SyntaxNode, lower: Lower) => Expr>>;

const MAX_DEPTH = 200;

export function lowerTree(root: SyntaxNode, grammar: Grammar): Expr {
  let depth = 0;
  const lower: Lower = (node) => {
    if (!node || depth > MAX_DEPTH) return NOTHING;
    depth++;
    const rule = grammar[node.type];
    const expr = rule ? rule(node, lower) : block(node.namedChildren.map(lower));
    depth--;
    return expr;
  };
  return lower(root);
}

export function block(all: readonly Expr[]): Expr {
  const items = all.filter((item) => item !== NOTHING);
  return items.length > 1 ? { kind: "block", items } : (items[0] ?? NOTHING);
}

export function field(node: MaybeNode, name: string): SyntaxNode | undefined {
  return node?.childForFieldName(name) ?? undefined;
}

/** Named children, without comments. */
export function children(node: MaybeNode): SyntaxNode[] {
  return node ? node.namedChildren.filter((child) => !child.isExtra) : [];
}

export function childrenOfType(node: MaybeNode, ...types: string[]): SyntaxNode[] {
  return node ? node.namedChildren.filter((child) => types.includes(child.type)) : [];
}

export function lineOf(node: SyntaxNode): number {
  return node.startPosition.row + 1;
}

export function ignore(): Expr {
  return NOTHING;
}

export function name(node: SyntaxNode): Expr {
  return { kind: "name", name: node.text, line: lineOf(node) };
}

export function number(node: SyntaxNode): Expr {
  return { kind: "number", value: Number(node.text) };
}

export function text(node: SyntaxNode, content: string = node.text): Expr {
  return { kind: "text", text: content, line: lineOf(node) };
}

/** An escaped line break becomes a space, so that the lines of the text are those of the file. */
export function unescaped(content: string): string {
  return content.replace(/\\(.)/g, (_, letter: string) => ("nrt".includes(letter) ? " " : letter));
}

export function quoted(node: SyntaxNode): Expr {
  return text(node, unescaped(node.text.replace(/^("""|["'`])([\s\S]*)\1$/, "$2")));
}

export function list(node: SyntaxNode, lower: Lower): Expr {
  return { kind: "list", items: children(node).map(lower) };
}

/** For a node that starts with the object and ends with the member's name. */
export function member(node: SyntaxNode, lower: Lower): Expr {
  const parts = node.namedChildren;
  const property = parts.at(-1) ?? node;
  return { kind: "member", object: lower(parts[0]), name: property.text, line: lineOf(property) };
}

export function index(node: SyntaxNode, lower: Lower): Expr {
  const parts = children(node);
  return { kind: "index", object: lower(parts[0]), index: lower(parts.at(-1)) };
}

export function binary(node: SyntaxNode, lower: Lower): Expr {
  const operator = field(node, "operator")?.type ?? "";
  return { kind: "binary", operator, left: lower(field(node, "left")), right: lower(field(node, "right")) };
}

export function unary(node: SyntaxNode, lower: Lower): Expr {
  const value = lower(node.lastNamedChild);
  return ["!", "not"].includes(node.firstChild?.type ?? "") ? { kind: "not", value } : value;
}

export function conditional(node: SyntaxNode, lower: Lower): Expr {
  return {
    kind: "if",
    condition: block([lower(field(node, "initializer")), lower(field(node, "condition"))]),
    body: lower(field(node, "consequence")),
    otherwise: block(node.childrenForFieldName("alternative").map(lower)),
  };
}

export function returned(node: SyntaxNode, lower: Lower): Expr {
  return { kind: "return", value: lower(children(node)[0]) };
}

export function reassignment(node: SyntaxNode, lower: Lower): Expr {
  return { kind: "assign", target: lower(field(node, "left")), value: lower(field(node, "right")), declares: false };
}

export function declaration(target: Expr, value: Expr, type?: Type): Expr {
  return { kind: "assign", target, value: type ? { kind: "cast", value, type } : value, declares: true };
}

export function callTo(callee: string, node: SyntaxNode, args: readonly Expr[] = []): Call {
  const line = lineOf(node);
  return { kind: "call", callee: { kind: "name", name: callee, line }, args, line };
}

export function decorator(node: SyntaxNode, lower: Lower): Call {
  const callee = lower(children(node)[0]);
  return callee.kind === "call" ? callee : { kind: "call", callee, args: [], line: lineOf(node) };
}
