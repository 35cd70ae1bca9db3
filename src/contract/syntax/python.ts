import type { SyntaxNode } from "../../code/parser.js";
import * as read from "./lowering.js";
import { block, children, childrenOfType, field, type Grammar, type Lower, lineOf } from "./lowering.js";
import { type Entry, type Expr, NOTHING, nameOf, type Slot, statementsOf } from "./tree.js";

function string(node: SyntaxNode, lower: Lower): Expr {
  const [, prefix = "", , content = ""] = /^(\w*)("""|'''|["'])([\s\S]*)\2$/.exec(node.text) ?? [];
  if (!/f/i.test(prefix)) return read.text(node, read.unescaped(content));
  const parts = childrenOfType(node, "string_content", "interpolation").map((part) =>
    part.type === "interpolation"
      ? lower(part.firstNamedChild)
      : read.text(part, read.unescaped(part.text).replace(/([{}])\1/g, "$1")),
  );
  return { kind: "template", parts, line: lineOf(node) };
}

function entry(node: SyntaxNode, lower: Lower): Entry {
  const parts = node.namedChildren;
  const [key = node] = parts;
  const value = lower(parts.at(-1));
  if (parts.length === 1) return { key: undefined, value };
  return { key: node.type === "pair" ? lower(key) : read.text(key), value };
}

function call(node: SyntaxNode, lower: Lower): Expr {
  const parts = node.namedChildren;
  const args: Expr[] = [];
  const named: Entry[] = [];
  const given = parts.at(-1);
  for (const argument of given?.type === "argument_list" ? children(given) : parts.slice(1)) {
    const type = argument.type;
    if (type === "keyword_argument" || type === "dictionary_splat") named.push(entry(argument, lower));
    else args.push(lower(argument));
  }
  const callee = lower(parts[0]);
  return { kind: "call", callee, args, named, constructs: /^[A-Z]/.test(nameOf(callee)), line: lineOf(node) };
}

function parameter(node: SyntaxNode, lower: Lower): Slot {
  const [, stars = "", name = ""] = /^(\**)(\w*)/.exec(node.text) ?? [];
  const value = field(node, "value");
  const arity = ([value && "optional", "rest", "keywords"] as const)[stars.length];
  const type = field(node, "type")?.text;
  return { name, line: lineOf(node), decorators: [], type, value: value && lower(value), arity };
}

function functionDef(node: SyntaxNode, lower: Lower): Expr {
  const body = lower(field(node, "body"));
  return {
    kind: "function",
    name: field(node, "name")?.text ?? "",
    line: lineOf(node),
    params: children(field(node, "parameters"))
      .map((param) => parameter(param, lower))
      .filter((param) => !["", "self", "cls"].includes(param.name)),
    decorators: [],
    returns: field(node, "return_type")?.text,
    body: node.type === "lambda" ? { kind: "return", value: body } : body,
  };
}

function classDef(node: SyntaxNode, lower: Lower): Expr {
  const statements = statementsOf(lower(field(node, "body")));
  const bases = children(field(node, "superclasses")).map((base) => base.text);
  const fields = statements.flatMap((statement): Slot[] => {
    if (statement.kind !== "assign" || statement.target.kind !== "name") return [];
    const { name, line } = statement.target;
    const { value, type } = statement.value.kind === "cast" ? statement.value : { ...statement, type: undefined };
    return [{ name, line, value, type, decorators: value.kind === "call" ? [value] : [] }];
  });
  return {
    kind: "class",
    name: field(node, "name")?.text ?? "",
    line: lineOf(node),
    isEnum: bases.some((base) => /(Enum|Choices)$/.test(base)),
    bases,
    decorators: [],
    fields,
    members: statements.filter(({ kind }) => kind === "function" || kind === "class"),
  };
}

function imports(node: SyntaxNode): Expr {
  const from = field(node, "module_name")?.text.replaceAll(".", "/");
  return block(
    node.childrenForFieldName("name").map((item): Expr => {
      const name = (field(item, "name") ?? item).text;
      const local = field(item, "alias")?.text ?? name;
      if (from === undefined) return { kind: "import", local, module: name.replaceAll(".", "/") };
      return { kind: "import", local, module: from, name };
    }),
  );
}

function loop(clause: SyntaxNode | undefined, body: Expr, lower: Lower): Expr {
  return { kind: "loop", target: lower(field(clause, "left")), source: lower(field(clause, "right")), body };
}

function comprehension(node: SyntaxNode, lower: Lower): Expr {
  return loop(childrenOfType(node, "for_in_clause")[0], lower(field(node, "body")), lower);
}

export const PYTHON: Grammar = {
  comment: read.ignore,
  identifier: read.name,
  true: read.name,
  false: read.name,
  none: read.name,
  integer: read.number,
  string,
  concatenated_string: (node, lower) => ({ kind: "template", parts: children(node).map(lower), line: lineOf(node) }),
  attribute: read.member,
  subscript: (node, lower) => {
    const [object, ...items] = children(node).map(lower);
    if (nameOf(object) === "Literal") return { kind: "list", items };
    return { kind: "index", object: object ?? NOTHING, index: block(items) };
  },
  call,
  dictionary: (node, lower) => ({ kind: "object", entries: children(node).map((item) => entry(item, lower)) }),
  list: read.list,
  tuple: read.list,
  set: read.list,
  expression_list: read.list,
  pattern_list: read.list,
  binary_operator: read.binary,
  boolean_operator: read.binary,
  comparison_operator: (node, lower) => {
    const [left, operator, right] = node.children.filter((child) => !child.isExtra);
    return { kind: "binary", operator: operator?.type ?? "", left: lower(left), right: lower(right) };
  },
  not_operator: read.unary,
  assignment: (node, lower) => {
    const [left, second, third] = children(node);
    const type = second?.type === "type" ? second.text : undefined;
    return read.declaration(lower(left), lower(type ? third : second), type);
  },
  as_pattern: (node, lower) => read.declaration(lower(field(node, "alias")), lower(node.firstNamedChild)),
  delete_statement: (node, lower) => read.callTo("delete", node, children(node).map(lower)),
  assert_statement: (node, lower) => read.callTo("assert", node, [lower(node.firstNamedChild)]),
  if_statement: read.conditional,
  elif_clause: read.conditional,
  // The body depends on the context as on a condition: under `pytest.raises` it is meant to fail.
  with_statement: (node, lower) => ({
    kind: "if",
    condition: lower(node.firstNamedChild),
    body: lower(field(node, "body")),
    otherwise: NOTHING,
  }),
  for_statement: (node, lower) => loop(node, lower(field(node, "body")), lower),
  list_comprehension: comprehension,
  set_comprehension: comprehension,
  generator_expression: comprehension,
  return_statement: read.returned,
  yield: read.returned,
  function_definition: functionDef,
  lambda: functionDef,
  class_definition: classDef,
  decorated_definition: (node, lower) => {
    const definition = lower(field(node, "definition"));
    if (definition.kind !== "function" && definition.kind !== "class") return definition;
    return { ...definition, decorators: childrenOfType(node, "decorator").map((item) => read.decorator(item, lower)) };
  },
  import_statement: imports,
  import_from_statement: imports,
};
