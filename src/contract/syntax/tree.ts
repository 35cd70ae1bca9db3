/** The few constructs that matter to a contract, in a form that is the same for every language. */
export type Expr =
  | { readonly kind: "text"; readonly text: string; readonly line: number }
  | { readonly kind: "template"; readonly parts: readonly Expr[]; readonly line: number }
  | { readonly kind: "number"; readonly value: number }
  | { readonly kind: "name"; readonly name: string; readonly line: number }
  | { readonly kind: "member"; readonly object: Expr; readonly name: string; readonly line: number }
  | { readonly kind: "index"; readonly object: Expr; readonly index: Expr }
  | { readonly kind: "object"; readonly entries: readonly Entry[]; readonly type?: string | undefined }
  | { readonly kind: "list"; readonly items: readonly Expr[] }
  | { readonly kind: "binary"; readonly operator: string; readonly left: Expr; readonly right: Expr }
  | { readonly kind: "not"; readonly value: Expr }
  | { readonly kind: "cast"; readonly value: Expr; readonly type: Type }
  | { readonly kind: "assign"; readonly target: Expr; readonly value: Expr; readonly declares: boolean }
  | { readonly kind: "if"; readonly condition: Expr; readonly body: Expr; readonly otherwise: Expr }
  | { readonly kind: "loop"; readonly target: Expr; readonly source: Expr; readonly body: Expr }
  | { readonly kind: "return"; readonly value: Expr }
  | { readonly kind: "block"; readonly items: readonly Expr[] }
  | Import
  | Call
  | FunctionDef
  | ClassDef;

/** A type as it is written, or the structure that stands in its place. */
export type Type = string | ClassDef;

/** Without a key, the value is spread. */
export interface Entry {
  readonly key: Expr | undefined;
  readonly value: Expr;
}

export interface Import {
  readonly kind: "import";
  readonly local: string;
  /** With `/` between its parts. */
  readonly module: string;
  /** Absent when the whole module is meant. */
  readonly name?: string | undefined;
}

export interface Call {
  readonly kind: "call";
  readonly callee: Expr;
  readonly args: readonly Expr[];
  readonly named?: readonly Entry[] | undefined;
  readonly typeArgument?: Type | undefined;
  readonly constructs?: boolean;
  readonly line: number;
}

/** A parameter or a field. Annotations, struct tags and modifiers all count as decorators. */
export interface Slot {
  readonly name: string;
  readonly line: number;
  readonly decorators: readonly Call[];
  readonly type?: Type | undefined;
  readonly value?: Expr | undefined;
  readonly pattern?: Expr | undefined;
  readonly arity?: "optional" | "rest" | "keywords" | undefined;
}

export interface FunctionDef {
  readonly kind: "function";
  readonly name: string;
  readonly line: number;
  readonly params: readonly Slot[];
  readonly decorators: readonly Call[];
  readonly body: Expr;
  readonly returns?: Type | undefined;
  /** The type of a method that is declared outside it. */
  readonly receiver?: string | undefined;
}

export interface ClassDef {
  readonly kind: "class";
  readonly name: string;
  readonly line: number;
  readonly isEnum: boolean;
  readonly bases: readonly string[];
  readonly decorators: readonly Call[];
  readonly fields: readonly Slot[];
  /** Methods and inner classes. */
  readonly members: readonly Expr[];
}

export const NOTHING: Expr = { kind: "block", items: [] };

/** The last name in `a.b.c` or `a.b.c()`. */
export function nameOf(expr: Expr | undefined): string {
  if (expr?.kind === "call") return nameOf(expr.callee);
  return expr?.kind === "name" || expr?.kind === "member" ? expr.name : "";
}

export function textOf(expr: Expr | undefined): string | undefined {
  return expr?.kind === "text" ? expr.text : undefined;
}

export function namedArgument(call: Call, names: readonly string[]): Expr | undefined {
  return call.named?.find((entry) => names.includes(textOf(entry.key) ?? ""))?.value;
}

export function statementsOf(expr: Expr): readonly Expr[] {
  return expr.kind === "block" ? expr.items.flatMap(statementsOf) : [expr];
}
