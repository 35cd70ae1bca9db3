import type { SyntaxNode } from "../../code/parser.js";
import * as read from "./lowering.js";
import { block, children, field, type Grammar, type Lower, lineOf } from "./lowering.js";
import { type Call, type ClassDef, type Expr, NOTHING, type Slot, type Type } from "./tree.js";

function typeOf(node: SyntaxNode | undefined): Type | undefined {
  const inner = node?.type === "slice_type" ? field(node, "element") : node;
  return inner?.type === "struct_type" ? struct(inner, "") : node?.text;
}

function tagsOf(node: SyntaxNode, name: string): Call[] {
  const tag = read.unescaped(field(node, "tag")?.text ?? "");
  const wire = /\bjson:"([^",]*)/.exec(tag)?.[1];
  if (wire === "-" || !/^[A-Z]/.test(name)) return [read.callTo("transient", node)];
  const allowed = /\boneof=([^",]*)/.exec(tag)?.[1]?.split(" ") ?? [];
  const items = allowed.map((value) => read.text(node, value));
  return [
    ...(wire ? [read.callTo("json", node, [read.text(node, wire)])] : []),
    read.callTo("oneof", node, [{ kind: "list", items }]),
  ];
}

function struct(node: SyntaxNode, name: string): ClassDef {
  const declarations = children(node.firstNamedChild);
  const fields = declarations.flatMap((item) =>
    item.childrenForFieldName("name").map(({ text }): Slot => {
      return { name: text, line: lineOf(item), type: typeOf(field(item, "type")), decorators: tagsOf(item, text) };
    }),
  );
  const bases = declarations.filter((item) => !field(item, "name") && !field(item, "tag")).map((item) => item.text);
  return { kind: "class", name, line: lineOf(node), isEnum: false, bases, decorators: [], fields, members: [] };
}

function typeSpec(node: SyntaxNode, lower: Lower): Expr {
  const type = field(node, "type");
  const name = field(node, "name")?.text ?? "";
  if (type?.type === "struct_type") return struct(type, name);
  const methods = read.childrenOfType(type, "method_elem");
  return block(methods.map((method) => ({ ...functionDef(method, lower), receiver: name })));
}

function functionDef(node: SyntaxNode, lower: Lower): Expr & { kind: "function" } {
  const params = children(field(node, "parameters")).flatMap((item) => {
    const names = item.childrenForFieldName("name").map(({ text }) => text);
    const arity = item.type === "variadic_parameter_declaration" ? "rest" : undefined;
    const type = typeOf(field(item, "type"));
    return (names.length > 0 ? names : [""]).map(
      (name): Slot => ({ name, line: lineOf(item), decorators: [], type, arity }),
    );
  });
  return {
    kind: "function",
    name: field(node, "name")?.text ?? "",
    line: lineOf(node),
    params,
    decorators: [],
    body: lower(field(node, "body")),
    receiver: field(children(field(node, "receiver"))[0], "type")?.text.replace("*", ""),
  };
}

/** An element of a slice or map leaves out its type, so the container hands it down. */
function literal(body: SyntaxNode | undefined, type: SyntaxNode | undefined, lower: Lower): Expr {
  const elementType = field(type, "element") ?? field(type, "value");
  const element = (node: SyntaxNode | undefined): Expr => {
    const inner = node?.firstNamedChild;
    return inner?.type === "literal_value" ? literal(inner, elementType, lower) : lower(inner);
  };
  const items = children(body);
  const written = typeOf(type);
  if (field(type, "element")) return { kind: "list", items: items.map(element) };
  const isMap = type?.type === "map_type" || /\.(H|Map|M)$/.test(type?.text ?? "");
  const names = typeof written === "object" ? written.fields.map(({ name }) => name) : [];
  const entries = items.map((item, position) => {
    if (item.type !== "keyed_element") return { key: read.text(item, names[position] ?? ""), value: element(item) };
    const [key = item, value] = children(item);
    return { key: isMap ? element(key) : read.text(key), value: element(value) };
  });
  if (isMap) return { kind: "object", entries };
  const value: Expr = { kind: "object", entries, type: typeof written === "string" ? written : "" };
  return typeof written === "object" ? { kind: "cast", value, type: written } : value;
}

/** Of several results, the first is the value and the rest are errors; `ok` shares the value of a look-up. */
function assignment(node: SyntaxNode, lower: Lower): Expr {
  const targets = children(field(node, "left")).map(lower);
  const values = children(field(node, "right")).map(lower);
  const declares = node.type === "short_var_declaration";
  return block(
    targets.map((target, position) => {
      const shared = values[0]?.kind === "index" ? targets[0] : undefined;
      return { kind: "assign", target, value: values[position] ?? shared ?? NOTHING, declares };
    }),
  );
}

function spec(node: SyntaxNode, lower: Lower): Expr {
  const values = children(field(node, "value"));
  const type = typeOf(field(node, "type"));
  const names = read.childrenOfType(node, "identifier");
  return block(names.map((name, position) => read.declaration(read.name(name), lower(values[position]), type)));
}

export const GO: Grammar = {
  comment: read.ignore,
  identifier: read.name,
  true: read.name,
  false: read.name,
  nil: read.name,
  int_literal: read.number,
  interpreted_string_literal: read.quoted,
  raw_string_literal: (node) => read.text(node, node.text.slice(1, -1)),
  selector_expression: read.member,
  index_expression: read.index,
  call_expression: (node, lower) => {
    const parts = node.namedChildren;
    return { kind: "call", callee: lower(parts[0]), args: children(parts.at(-1)).map(lower), line: lineOf(node) };
  },
  map_type: () => ({ kind: "object", entries: [] }),
  composite_literal: (node, lower) => literal(field(node, "body"), field(node, "type"), lower),
  type_conversion_expression: (node, lower) => lower(field(node, "operand")),
  type_assertion_expression: (node, lower) => lower(field(node, "operand")),
  binary_expression: read.binary,
  unary_expression: read.unary,
  short_var_declaration: assignment,
  assignment_statement: assignment,
  var_spec: spec,
  const_spec: spec,
  if_statement: read.conditional,
  for_statement: (node, lower) => {
    const [range] = read.childrenOfType(node, "range_clause");
    const target = lower(children(field(range, "left"))[1]);
    return { kind: "loop", target, source: lower(field(range, "right")), body: lower(field(node, "body")) };
  },
  return_statement: (node, lower) => ({ kind: "return", value: lower(children(children(node)[0])[0]) }),
  function_declaration: functionDef,
  method_declaration: functionDef,
  func_literal: functionDef,
  type_spec: typeSpec,
  import_spec: (node) => {
    const local = field(node, "name")?.text;
    return local ? { kind: "import", local, module: field(node, "path")?.text.slice(1, -1) ?? "" } : NOTHING;
  },
};
