import type { SyntaxNode } from "../../code/parser.js";
import * as read from "./lowering.js";
import { block, children, childrenOfType, field, type Grammar, type Lower, lineOf } from "./lowering.js";
import { type Call, type Expr, NOTHING, type Slot, statementsOf } from "./tree.js";

function annotation(node: SyntaxNode, lower: Lower): Call {
  const given = children(field(node, "arguments"));
  const pairs = given.filter((item) => item.type === "element_value_pair");
  const name = field(node, "name")?.text.split(".").at(-1) ?? "";
  return {
    ...read.callTo(name, node, pairs.length > 0 ? [] : given.map(lower)),
    named: pairs.map((pair) => ({ key: read.text(field(pair, "key") ?? pair), value: lower(field(pair, "value")) })),
  };
}

function modifiersOf(node: SyntaxNode, lower: Lower): Call[] {
  return (childrenOfType(node, "modifiers")[0]?.children ?? []).map((item) =>
    item.type.endsWith("annotation") ? annotation(item, lower) : read.callTo(item.type, item),
  );
}

function slot(node: SyntaxNode, lower: Lower, declarator: SyntaxNode = node): Slot {
  const name = field(declarator, "name") ?? declarator;
  return {
    name: name.text,
    line: lineOf(name),
    decorators: modifiersOf(node, lower),
    type: field(node, "type")?.text,
    value: lower(field(declarator, "value") ?? children(field(node, "arguments"))[0]),
    arity: node.type === "spread_parameter" ? "rest" : undefined,
  };
}

function parametersOf(node: SyntaxNode, lower: Lower): Slot[] {
  const parameters = field(node, "parameters");
  return (parameters?.type === "identifier" ? [parameters] : children(parameters)).map((item) => slot(item, lower));
}

function functionDef(node: SyntaxNode, lower: Lower): Expr {
  const name = field(node, "name");
  return {
    kind: "function",
    name: name?.text ?? "",
    line: lineOf(name ?? node),
    params: parametersOf(node, lower),
    decorators: modifiersOf(node, lower),
    returns: field(node, "type")?.text,
    body: lower(field(node, "body")),
  };
}

function classDef(node: SyntaxNode, lower: Lower): Expr {
  const isEnum = node.type === "enum_declaration";
  const body = field(node, "body");
  const declared = childrenOfType(body, "field_declaration", "constant_declaration").flatMap((item) =>
    item.childrenForFieldName("declarator").map((declarator) => slot(item, lower, declarator)),
  );
  const constants = childrenOfType(body, "enum_constant").map((item) => slot(item, lower));
  return {
    kind: "class",
    name: field(node, "name")?.text ?? "",
    line: lineOf(node),
    isEnum,
    bases: children(field(node, "superclass")).map((base) => base.text),
    decorators: modifiersOf(node, lower),
    fields: [...parametersOf(node, lower), ...constants, ...declared],
    members: isEnum ? [] : statementsOf(lower(body)).filter(({ kind }) => kind === "function" || kind === "class"),
  };
}

function invocation(node: SyntaxNode, lower: Lower): Expr {
  const parts = children(node);
  const name = parts.at(-2) ?? node;
  const line = lineOf(name);
  const callee: Expr =
    parts.length > 2 ? { kind: "member", object: lower(parts[0]), name: name.text, line } : read.name(name);
  return { kind: "call", callee, args: children(parts.at(-1)).map(lower), line };
}

export const JAVA: Grammar = {
  line_comment: read.ignore,
  block_comment: read.ignore,
  package_declaration: read.ignore,
  import_declaration: read.ignore,
  field_declaration: read.ignore,
  identifier: read.name,
  this: read.name,
  true: read.name,
  false: read.name,
  null_literal: read.name,
  decimal_integer_literal: read.number,
  string_literal: read.quoted,
  class_literal: (node) => ({ kind: "cast", value: NOTHING, type: node.firstNamedChild?.text ?? "" }),
  field_access: read.member,
  method_reference: read.member,
  array_access: read.index,
  method_invocation: invocation,
  object_creation_expression: (node, lower) => {
    const type = field(node, "type")?.text.replace(/<[\s\S]*/, "") ?? "";
    const args = children(field(node, "arguments")).map(lower);
    return { ...read.callTo(type.split(".").at(-1) ?? "", node, args), constructs: true };
  },
  array_initializer: read.list,
  element_value_array_initializer: read.list,
  cast_expression: (node, lower) => lower(field(node, "value")),
  binary_expression: read.binary,
  unary_expression: read.unary,
  local_variable_declaration: (node, lower) =>
    block(
      node
        .childrenForFieldName("declarator")
        .map((item) =>
          read.declaration(lower(field(item, "name")), lower(field(item, "value")), field(node, "type")?.text),
        ),
    ),
  assignment_expression: read.reassignment,
  if_statement: read.conditional,
  enhanced_for_statement: (node, lower) => ({
    kind: "loop",
    target: lower(field(node, "name")),
    source: lower(field(node, "value")),
    body: lower(field(node, "body")),
  }),
  return_statement: read.returned,
  method_declaration: functionDef,
  constructor_declaration: functionDef,
  lambda_expression: functionDef,
  class_declaration: classDef,
  interface_declaration: classDef,
  record_declaration: classDef,
  enum_declaration: classDef,
};
