import type { SyntaxNode } from "../../code/parser.js";
import * as read from "./lowering.js";
import { block, children, childrenOfType, field, type Grammar, type Lower, lineOf } from "./lowering.js";
import {
  type Call,
  type ClassDef,
  type Entry,
  type Expr,
  NOTHING,
  nameOf,
  type Slot,
  type Type,
  textOf,
} from "./tree.js";

function typeOf(node: SyntaxNode | undefined, lower: Lower): Type | undefined {
  const type = node?.type === "type_annotation" || node?.type === "type_arguments" ? children(node)[0] : node;
  return type?.type === "object_type" ? classDef(type, lower, type) : type?.text;
}

function decoratorsOf(node: SyntaxNode, lower: Lower): Call[] {
  return childrenOfType(node, "decorator").map((item) => read.decorator(item, lower));
}

function key(node: SyntaxNode | undefined, lower: Lower): Expr {
  return node?.type === "property_identifier" ? read.text(node) : lower(node);
}

function entry(node: SyntaxNode, lower: Lower): Entry {
  switch (node.type) {
    case "pair":
    case "pair_pattern":
      return { key: key(node.namedChildren[0], lower), value: lower(node.namedChildren.at(-1)) };
    case "shorthand_property_identifier":
    case "shorthand_property_identifier_pattern":
      return { key: read.text(node), value: read.name(node) };
    case "object_assignment_pattern":
      return entry(field(node, "left") ?? node, lower);
    case "method_definition":
      return { key: key(field(node, "name"), lower), value: lower(node) };
    default:
      return { key: undefined, value: lower(node) };
  }
}

function object(node: SyntaxNode, lower: Lower): Expr {
  return { kind: "object", entries: children(node).map((item) => entry(item, lower)) };
}

function call(node: SyntaxNode, lower: Lower): Call {
  const parts = node.namedChildren;
  return {
    kind: "call",
    callee: lower(parts[0]),
    args: parts.length > 1 ? children(parts.at(-1)).map(lower) : [],
    typeArgument: parts.length > 2 ? typeOf(field(node, "type_arguments"), lower) : undefined,
    line: lineOf(node),
  };
}

function parameter(node: SyntaxNode, lower: Lower): Slot {
  const target = field(node, "pattern") ?? field(node, "left") ?? node;
  const value = field(node, "value") ?? field(node, "right");
  const pattern = lower(target);
  const optional = value || node.type === "optional_parameter" ? "optional" : undefined;
  return {
    name: nameOf(pattern),
    pattern,
    line: lineOf(node),
    decorators: decoratorsOf(node, lower),
    type: typeOf(field(node, "type"), lower),
    value: value && lower(value),
    arity: target.type === "rest_pattern" ? "rest" : optional,
  };
}

function functionDef(node: SyntaxNode, lower: Lower): Expr {
  const single = field(node, "parameter");
  const body = field(node, "body");
  return {
    kind: "function",
    name: field(node, "name")?.text ?? "",
    line: lineOf(node),
    params: (single ? [single] : children(field(node, "parameters"))).map((param) => parameter(param, lower)),
    decorators: decoratorsOf(node, lower),
    returns: typeOf(field(node, "return_type"), lower),
    body: body?.type === "statement_block" ? lower(body) : { kind: "return", value: lower(body) },
  };
}

const FIELDS = ["public_field_definition", "field_definition", "property_signature", "enum_assignment"];

function classDef(node: SyntaxNode, lower: Lower, body: SyntaxNode | undefined = field(node, "body")): ClassDef {
  const fields: Slot[] = [];
  const members: Expr[] = [];
  let pending: Call[] = [];
  for (const item of children(body)) {
    if (item.type === "decorator") pending.push(read.decorator(item, lower));
    else if (FIELDS.includes(item.type) || item.type === "property_identifier") {
      const name = field(item, "name") ?? field(item, "property") ?? item;
      const modifiers = /^(private|protected|static)\b/.exec(item.text)?.[1] ? [read.callTo("static", item)] : [];
      fields.push({
        name: name.text.replace(/^["']|["']$/g, ""),
        line: lineOf(name),
        decorators: [...decoratorsOf(item, lower), ...modifiers],
        type: typeOf(field(item, "type"), lower),
        value: lower(field(item, "value")),
      });
    } else {
      const method = lower(item);
      if (method.kind === "function") members.push({ ...method, decorators: [...pending, ...method.decorators] });
      pending = [];
    }
  }
  const heritage = childrenOfType(node, "class_heritage", "extends_type_clause")[0]?.text ?? "";
  return {
    kind: "class",
    name: field(node, "name")?.text ?? "",
    line: lineOf(node),
    isEnum: node.type === "enum_declaration",
    bases: /^extends\s+([\w.]+)/.exec(heritage)?.slice(1) ?? [],
    decorators: [...(node.parent ? decoratorsOf(node.parent, lower) : []), ...decoratorsOf(node, lower)],
    fields,
    members,
  };
}

function typeAlias(node: SyntaxNode, lower: Lower): Expr {
  const value = field(node, "value");
  if (value?.type === "union_type") {
    const items = value.descendantsOfType("literal_type").map(lower);
    return read.declaration(read.name(field(node, "name") ?? node), { kind: "list", items });
  }
  const body = value?.type === "object_type" ? value : childrenOfType(value, "object_type")[0];
  return body ? classDef(node, lower, body) : NOTHING;
}

function imports(node: SyntaxNode): Expr {
  const module = field(node, "source")?.text.slice(1, -1) ?? "";
  return block(
    children(childrenOfType(node, "import_clause")[0]).flatMap((item): Expr[] => {
      if (item.type === "identifier") return [{ kind: "import", local: item.text, module, name: "default" }];
      if (item.type === "namespace_import") return [{ kind: "import", local: children(item)[0]?.text ?? "", module }];
      return children(item).map(({ namedChildren: names }) => ({
        kind: "import",
        local: names.at(-1)?.text ?? "",
        module,
        name: names[0]?.text,
      }));
    }),
  );
}

/** `app.use("/orders", require("./orders"))` is an import too, under a name that no code can have. */
function callOrImport(node: SyntaxNode, lower: Lower): Expr {
  const made = call(node, lower);
  const module = nameOf(made) === "require" && node.parent?.type === "arguments" ? textOf(made.args[0]) : undefined;
  if (!module) return made;
  return block([
    { kind: "import", local: module, module, name: "default" },
    { kind: "name", name: module, line: made.line },
  ]);
}

function variable(node: SyntaxNode, lower: Lower): Expr {
  const target = lower(node.firstNamedChild);
  const value = lower(field(node, "value"));
  const [source] = value.kind === "call" && nameOf(value) === "require" ? value.args : [];
  if (source?.kind === "text") {
    const module = source.text;
    if (target.kind !== "object") return { kind: "import", local: nameOf(target), module, name: "default" };
    return block(
      target.entries.map(({ key, value }) => ({
        kind: "import",
        local: nameOf(value),
        module,
        name: key?.kind === "text" ? key.text : "",
      })),
    );
  }
  if (value.kind === "function" && target.kind === "name") return { ...value, name: target.name };
  return read.declaration(target, value, typeOf(field(node, "type"), lower));
}

function cast(node: SyntaxNode, lower: Lower): Expr {
  const [value, written] = children(node);
  const type = typeOf(written, lower);
  return type ? { kind: "cast", value: lower(value), type } : lower(value);
}

export const SCRIPT: Grammar = {
  comment: read.ignore,
  decorator: read.ignore,
  identifier: read.name,
  this: read.name,
  true: read.name,
  false: read.name,
  null: read.name,
  undefined: read.name,
  number: read.number,
  string: read.quoted,
  string_fragment: (node) => read.text(node),
  escape_sequence: (node) => read.text(node, read.unescaped(node.text)),
  template_string: (node, lower) => ({ kind: "template", parts: node.namedChildren.map(lower), line: lineOf(node) }),
  member_expression: read.member,
  subscript_expression: read.index,
  call_expression: callOrImport,
  new_expression: (node, lower) => ({ ...call(node, lower), constructs: true }),
  object,
  object_pattern: object,
  array: read.list,
  array_pattern: read.list,
  assignment_pattern: (node, lower) => lower(field(node, "left")),
  binary_expression: read.binary,
  unary_expression: (node, lower) =>
    node.firstChild?.type === "delete"
      ? read.callTo("delete", node, children(node).map(lower))
      : read.unary(node, lower),
  as_expression: cast,
  satisfies_expression: cast,
  variable_declarator: variable,
  assignment_expression: read.reassignment,
  if_statement: read.conditional,
  for_in_statement: (node, lower) => ({
    kind: "loop",
    target: lower(field(node, "left")),
    source: field(node, "operator")?.type === "of" ? lower(field(node, "right")) : NOTHING,
    body: lower(field(node, "body")),
  }),
  return_statement: read.returned,
  arrow_function: functionDef,
  function_expression: functionDef,
  function_declaration: functionDef,
  method_definition: functionDef,
  method_signature: functionDef,
  class_declaration: classDef,
  abstract_class_declaration: classDef,
  interface_declaration: classDef,
  enum_declaration: classDef,
  type_alias_declaration: typeAlias,
  import_statement: imports,
  export_statement: (node, lower) => {
    const value = field(node, "value");
    if (!value) return lower(field(node, "declaration"));
    return read.declaration({ kind: "name", name: "default", line: lineOf(node) }, lower(value));
  },
};
