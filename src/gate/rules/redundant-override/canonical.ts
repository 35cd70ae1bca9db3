import type { Definition } from "../../../code/outline.js";
import type { SyntaxNode } from "../../../code/parser.js";

const BLOCK = /^(block|statement_block|statement_list|body_statement|compound_statement)$/;
const TRANSPARENT = /^(parenthesized_expression|expression_statement|expression_list|arrow_expression_clause)$/;
const UNSEEN = /^(type_annotation|string_start|string_end|pass_statement|[;,"'`])$/;
const OPERATION = /binary|boolean_operator|comparison|conditional|ternary|unary|not_operator|await/;
const VARIABLE = /^(identifier|variable_name|shorthand_property_identifier)$/;
const ASSIGNMENT = /^(assignment|assignment_expression|variable_declarator|short_var_declaration|let_declaration)$/;
const DECLARATION =
  /^(expression_statement|(lexical|variable|local_variable)_declaration|local_declaration_statement)$/;
/** Nodes that bind a local name besides assignments, with the field that holds it. */
const BINDERS: Record<string, string> = {
  for_statement: "left",
  for_in_clause: "left",
  for_in_statement: "left",
  enhanced_for_statement: "name",
  foreach_statement: "left",
  range_clause: "left",
  for_expression: "pattern",
  arrow_function: "parameter",
};
/** Two spellings of the same thing, as they stand in the canonical text. */
const IDIOMS: readonly (readonly [RegExp, string])[] = [
  [/\bopen \( ((?:(?!open \().)+?)( "rt?")? \) \. read \( \)/g, "$1 . read_text ( )"],
  [/\. open \( \) \. read \( \)/g, ". read_text ( )"],
  [/^(if [^{}]*\{ (?:return|raise|throw) [^{};]*\}) else (?:: )?\{ (.*) \}$/, "$1 ; $2"],
  [/\bsuper \( \w+ self \)/g, "super ( )"],
];
/** Marks the names that are local, until they are numbered. */
const LOCAL = "§";

/**
 * A method's body as text that stays the same through comments, layout, quotes, type hints, the names of locals, and
 * temporaries that are used once. Parameters appear as `§0`, `§1` and so on.
 */
export function canonicalBody(method: Definition): string {
  const body = method.body;
  if (!body) return "";
  const receiver = method.node.childForFieldName("receiver")?.text.match(/\w+/)?.[0];
  const parameters = parameterNames(method);
  const printer = new Printer(new Set(parameters), receiver);
  let text = printer.statements(body).join(" ; ");
  for (const [idiom, usual] of IDIOMS) text = text.replace(idiom, usual);
  const order = parameters.map((name) => LOCAL + name);
  return text.replace(/§[\w$]+/g, (name) => {
    if (!order.includes(name)) order.push(name);
    return LOCAL + order.indexOf(name);
  });
}

export function parameterNames(method: Definition): string[] {
  return method.parameters
    .flatMap((parameter) => {
      const named = ["name", "pattern", "left"].map((field) => parameter.childrenForFieldName(field));
      return named.find((nodes) => nodes.length > 0) ?? [parameter];
    })
    .map((node) => /[\w$]+/.exec(node.text.replace(/^&?(mut )?/, ""))?.[0] ?? "")
    .filter((name) => !["", "self", "cls"].includes(name));
}

interface Step {
  text: string;
  /** Present where the statement only gives a value a name. */
  readonly name?: string;
}

class Printer {
  constructor(
    private readonly locals: Set<string>,
    private readonly receiver: string | undefined,
  ) {}

  /** Spells out the last `return`, which expression bodies and Ruby leave unsaid. */
  statements(body: SyntaxNode): string[] {
    for (const node of body.descendantsOfType(Object.keys(BINDERS))) {
      for (const name of node.childForFieldName(BINDERS[node.type] ?? "")?.text.match(/[\w$]+/g) ?? [])
        this.locals.add(name);
    }
    const texts = inlineTemporaries(this.steps(body));
    const implicitReturn = body.type === "body_statement" || !BLOCK.test(body.type);
    const last = texts.pop();
    if (last === undefined) return [];
    return [...texts, implicitReturn && !last.startsWith("return ") ? `return ${last}` : last];
  }

  private steps(node: SyntaxNode): Step[] {
    if (node.isExtra || UNSEEN.test(node.type)) return [];
    if (BLOCK.test(node.type)) {
      const isDocstring = (child: SyntaxNode): boolean =>
        child.type === "expression_statement" && child.firstChild?.type === "string";
      return node.namedChildren.filter((child) => !isDocstring(child)).flatMap((child) => this.steps(child));
    }
    const opened = node.type === "with_statement" && /^with open\(|\.open\(\) as/.test(node.text.split("\n")[0] ?? "");
    const [resource] = opened ? node.descendantsOfType("as_pattern") : [];
    const block = node.childForFieldName("body");
    if (resource?.firstChild && resource.lastChild && block) {
      return [this.bind(resource.lastChild, resource.firstChild), ...this.steps(block)];
    }
    let inner = node;
    while (
      DECLARATION.test(inner.type) &&
      inner.lastNamedChild &&
      inner.descendantsOfType("variable_declarator").length <= 1
    ) {
      inner = inner.lastNamedChild;
    }
    const target = ["left", "name", "pattern"].map((field) => inner.childForFieldName(field)).find(Boolean);
    const value = inner.lastNamedChild;
    if (ASSIGNMENT.test(inner.type) && target && value && target.id !== value.id && /^[\w$]+$/.test(target.text)) {
      // In Java and C#, a bare name that is assigned without being declared is a field.
      const isField =
        inner.type === "assignment_expression" && target.type === "identifier" && !this.locals.has(target.text);
      if (!isField) return [this.bind(target, value)];
    }
    return [{ text: this.print(node) }];
  }

  private bind(target: SyntaxNode, value: SyntaxNode): Step {
    const text = this.print(value);
    this.locals.add(target.text);
    return { name: LOCAL + target.text, text };
  }

  private print(node: SyntaxNode): string {
    const { type } = node;
    if (node.isExtra || UNSEEN.test(type)) return "";
    if (/^(string_(literal_)?content|string_fragment|\w+_string_literal_content)$/.test(type)) {
      return JSON.stringify(node.text).replaceAll(" ", "\\s");
    }
    if (VARIABLE.test(type)) return this.variable(node);
    if (node.childCount === 0) return node.text;
    if (BLOCK.test(type)) return `{ ${this.steps(node).map(spell).join(" ; ")} }`;
    const parts = (TRANSPARENT.test(type) ? node.namedChildren : node.children).map((child) => this.print(child));
    const text = parts.filter(Boolean).join(" ") || '""';
    return OPERATION.test(type) ? `[ ${text} ]` : text;
  }

  private variable(node: SyntaxNode): string {
    const { text, parent } = node;
    const isMember = ["attribute", "name", "field", "method"].some(
      (field) => parent?.childForFieldName(field)?.id === node.id,
    );
    if (isMember && !ASSIGNMENT.test(parent?.type ?? "") && !BINDERS[parent?.type ?? ""]) return text;
    if (text === this.receiver) return "self";
    if (!this.locals.has(text)) return text;
    return node.type === "shorthand_property_identifier" ? `${text} : ${LOCAL}${text}` : LOCAL + text;
  }
}

function spell({ name, text }: Step): string {
  return name ? `${name} = ${text}` : text;
}

/** Only into the very next statement, so that the order of effects is kept. */
function inlineTemporaries(steps: readonly Step[]): string[] {
  const uses = new Map<string, number>();
  for (const word of steps.flatMap((step) => spell(step).split(" "))) uses.set(word, (uses.get(word) ?? 0) + 1);
  const rest: Step[] = [];
  for (const step of steps.toReversed()) {
    const next = rest.at(-1);
    const words = next?.text.split(" ") ?? [];
    if (
      next &&
      step.name &&
      uses.get(step.name) === 2 &&
      words.includes(step.name) &&
      !/^(for|while)/.test(next.text)
    ) {
      next.text = words.map((word) => (word === step.name ? step.text : word)).join(" ");
    } else rest.push({ ...step });
  }
  return rest.reverse().map(spell);
}
