import type { LanguageName } from "./languages.js";
import type { SyntaxNode } from "./parser.js";

/** The syntax nodes from which a file's classes, functions and named values are read. */
interface OutlineSyntax {
  readonly classes: readonly string[];
  readonly functions: readonly string[];
  /** Named values. One that holds a function counts as a function. */
  readonly values: readonly string[];
  /** The text that lists a class's bases and interfaces. */
  readonly heritage: (node: SyntaxNode) => string[];
}

function children(...types: string[]): (node: SyntaxNode) => string[] {
  return (node) => node.children.filter((child) => types.includes(child.type)).map((child) => child.text);
}

function inBody(node: SyntaxNode, pattern: RegExp): string[] {
  return [...node.text.matchAll(pattern)].map((match) => match[1] ?? "");
}

const SCRIPT: OutlineSyntax = {
  classes: ["class_declaration", "abstract_class_declaration", "class"],
  functions: ["function_declaration", "generator_function_declaration", "method_definition"],
  values: ["variable_declarator", "public_field_definition", "field_definition"],
  heritage: children("class_heritage"),
};

const SYNTAX: Record<LanguageName, OutlineSyntax> = {
  python: {
    classes: ["class_definition"],
    functions: ["function_definition"],
    values: [],
    heritage: (node) => [node.childForFieldName("superclasses")?.text.replace(/^\(|\w+\s*=[^,]*|\)$/g, "") ?? ""],
  },
  javascript: SCRIPT,
  typescript: SCRIPT,
  go: {
    classes: ["type_spec"],
    functions: ["function_declaration", "method_declaration"],
    values: ["var_spec"],
    heritage: (node) =>
      node
        .descendantsOfType("field_declaration")
        .filter((field) => !field.childForFieldName("name"))
        .map((field) => field.childForFieldName("type")?.text ?? ""),
  },
  rust: {
    classes: ["impl_item", "trait_item"],
    functions: ["function_item"],
    values: [],
    heritage: (node) => [node.childForFieldName("trait")?.text ?? ""],
  },
  java: {
    classes: ["class_declaration", "interface_declaration", "enum_declaration", "record_declaration"],
    functions: ["method_declaration"],
    values: [],
    heritage: children("superclass", "super_interfaces", "extends_interfaces"),
  },
  ruby: {
    classes: ["class", "module"],
    functions: ["method", "singleton_method"],
    values: [],
    heritage: (node) => [...children("superclass")(node), ...inBody(node, /^[ \t]*include ([\w:]+)/gm)],
  },
  csharp: {
    classes: ["class_declaration", "interface_declaration", "record_declaration", "struct_declaration"],
    functions: ["method_declaration"],
    values: [],
    heritage: children("base_list"),
  },
  php: {
    classes: ["class_declaration", "interface_declaration", "trait_declaration"],
    functions: ["function_definition", "method_declaration"],
    values: [],
    heritage: (node) => [
      ...children("base_clause", "class_interface_clause")(node),
      ...inBody(node, /^[ \t]*use ([\w\\, ]+);/gm),
    ],
  },
};

const FUNCTION_VALUE = /^(arrow_function|function_expression|func_literal)$/;
const DECORATOR = /^(decorator|annotation|marker_annotation|attribute_list|attribute_item)$/;
const MODIFIER =
  /\b(abstract|async|static|private|protected|public|pub|override|get|set|synchronized|final|sealed|new)\b/g;

/** A class, or a function or named value at the top of a file or in a class. Details are read when asked for. */
export class Definition {
  readonly kind: "class" | "function" | "value";
  readonly name: string;
  readonly methods: Definition[] = [];
  /** The node that has the parameters and the body. */
  private readonly callable: SyntaxNode;
  private knownBases: string[] | undefined;
  private knownDecorators: string[] | undefined;

  constructor(
    readonly node: SyntaxNode,
    private readonly nameNode: SyntaxNode,
    /** The name of the class that holds it. */
    readonly owner: string | undefined,
    private readonly syntax: OutlineSyntax,
  ) {
    const value = syntax.values.includes(node.type) ? node.childForFieldName("value") : null;
    this.callable = value && FUNCTION_VALUE.test(value.type) ? value : node;
    this.name = nameNode.text.replace(/<.*/s, "");
    if (syntax.classes.includes(node.type)) this.kind = "class";
    else this.kind = syntax.functions.includes(node.type) || this.callable !== node ? "function" : "value";
  }

  get line(): number {
    return this.nameNode.startPosition.row + 1;
  }

  /** Base classes, interfaces, mixins and embedded types, without their qualifiers. */
  get bases(): string[] {
    this.knownBases ??= this.kind === "class" ? this.syntax.heritage(this.node).flatMap(typeNames) : [];
    return this.knownBases;
  }

  get parameters(): SyntaxNode[] {
    const all =
      this.callable.childForFieldName("parameters")?.namedChildren ?? this.callable.childrenForFieldName("parameter");
    return all.filter((node) => !node.isExtra);
  }

  get body(): SyntaxNode | null {
    return this.callable.childForFieldName("body");
  }

  get returnType(): string {
    const nodes = ["return_type", "returns", "result", "type"].map((field) => this.callable.childForFieldName(field));
    return nodes.find(Boolean)?.text.replace(/\s/g, "") ?? "";
  }

  /** Decorators, annotations and attributes, as written. */
  get decorators(): string[] {
    this.knownDecorators ??= decoratorsOf(this.node);
    return this.knownDecorators;
  }

  /** The keywords before the name, and `export` where a statement exports it. */
  get modifiers(): string[] {
    let head = this.node.text.slice(0, this.nameNode.startIndex - this.node.startIndex);
    for (const decorator of this.decorators) head = head.replace(decorator, "");
    const statement = this.syntax.values.includes(this.node.type) ? this.node.parent : this.node;
    return [...(head.match(MODIFIER) ?? []), ...(statement?.parent?.type === "export_statement" ? ["export"] : [])];
  }
}

/** A file's definitions in order, without those that are local to a function or a value. */
export function outlineOf(root: SyntaxNode, language: LanguageName): Definition[] {
  const syntax = SYNTAX[language];
  const definitions: Definition[] = [];
  let classes: Definition[] = [];
  let localUntil = 0;
  for (const node of root.descendantsOfType([...syntax.classes, ...syntax.functions, ...syntax.values])) {
    if (node.startIndex < localUntil) continue;
    const name = node.childForFieldName("name") ?? node.childForFieldName("property") ?? node.childForFieldName("type");
    if (!name || name.type.endsWith("_pattern")) continue;
    classes = classes.filter((outer) => outer.node.endIndex > node.startIndex);
    const receiver = node.childForFieldName("receiver")?.text.match(/(\w+)(\[.*\])?\s*\)$/)?.[1];
    const definition = new Definition(node, name, receiver ?? classes.at(-1)?.name, syntax);
    const owner = receiver
      ? definitions.find((other) => other.kind === "class" && other.name === receiver)
      : classes.at(-1);
    if (definition.kind === "function") owner?.methods.push(definition);
    if (definition.kind === "class") classes.push(definition);
    else localUntil = node.endIndex;
    definitions.push(definition);
  }
  return definitions;
}

function decoratorsOf(definition: SyntaxNode): string[] {
  const own = definition.children.flatMap((child) => (child.type === "modifiers" ? child.children : [child]));
  const found = own.filter((child) => DECORATOR.test(child.type));
  for (let node = definition.previousNamedSibling; node; node = node.previousNamedSibling) {
    if (DECORATOR.test(node.type)) found.push(node);
    else if (!node.isExtra) break;
  }
  return found.map((node) => node.text);
}

function typeNames(heritage: string): string[] {
  let text = heritage;
  for (let last = ""; text !== last; text = text.replace(/<[^<>]*>|\[[^[\]]*\]|\([^()]*\)/g, "")) last = text;
  return text.split(/,|\b(?:extends|implements)\b/).flatMap((part) => /[\w$]+$/.exec(part.trim())?.[0] ?? []);
}
