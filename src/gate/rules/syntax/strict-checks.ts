import type { LanguageName } from "../../../code/languages.js";
import type { SyntaxNode } from "../../../code/parser.js";
import type { SourceFile } from "../../change.js";
import type { Fault } from "./faults.js";
import { indentationFaults } from "./python-indentation.js";

type Check = (root: SyntaxNode, source: SourceFile) => Fault[] | Promise<Fault[]>;

/** What each language forbids although its grammar, made for editors, accepts it. */
export const STRICT_CHECKS: Partial<Record<LanguageName, Check>> = {
  python: async (root, source) => [...(await indentationFaults(source)), ...faultsBy(PYTHON, root)],
  javascript: (root, source) => [...script(root, source), ...faultsBy(JAVASCRIPT, root)],
  typescript: script,
  go: (root) => [...strays(root, /_statement$|^short_var_declaration$|^block$/), ...go(root)],
  ruby,
  java: (root) => strays(root, /_statement$/),
  rust: (root) => strays(root, /^let_declaration$/),
};

function at(node: SyntaxNode, message: string): Fault {
  return { line: node.startPosition.row + 1, message };
}

function strays(root: SyntaxNode, types: RegExp): Fault[] {
  return root.namedChildren
    .filter(({ type }) => types.test(type))
    .map((node) => at(node, "a statement stands outside any function"));
}

function enclosing(start: SyntaxNode, types: RegExp): SyntaxNode | null {
  let node = start.parent;
  while (node && !types.test(node.type)) node = node.parent;
  return node;
}

function isAsync(node: SyntaxNode): boolean {
  return node.children.some(({ type }) => type === "async");
}

/** Whether a child of type `late` comes after one of type `early`, before any of type `reset`. */
function misordered({ namedChildren }: SyntaxNode, early: RegExp, late: RegExp, reset?: RegExp): boolean {
  let seen = false;
  for (const { type, text } of namedChildren) {
    if (reset?.test(text)) return false;
    if (seen && late.test(type)) return true;
    seen ||= early.test(type);
  }
  return false;
}

const PYTHON_SCOPE = /^(function_definition|class_definition|lambda|generator_expression)$/;
const POSITIONAL = /^(?!keyword_argument|comment|line_continuation|(list|dictionary)_splat|parenthesized_list_splat)/;

/** For each type of node, what is wrong with one, if anything. */
type NodeChecks = Record<string, (node: SyntaxNode) => string | false>;

function repeatedName(list: SyntaxNode, pattern: RegExp): string | false {
  const names = list.namedChildren.flatMap(({ text }) => pattern.exec(text)?.[1] ?? []);
  const name = names.find((one, index) => names.indexOf(one) < index);
  return name !== undefined && `\`${name}\` is given twice`;
}

function outsideLoop(node: SyntaxNode): string | false {
  const scope = enclosing(node, /^(for|while)_statement$|^(function|class)_definition$/);
  return !scope?.type.endsWith("_statement") && `\`${node.text}\` stands outside any loop`;
}

const PYTHON: NodeChecks = {
  break_statement: outsideLoop,
  continue_statement: outsideLoop,
  try_statement: (node) =>
    !node.namedChildren.some(({ type }) => /^(except|finally)/.test(type)) && "`try` needs an `except` or a `finally`",
  print_statement: (node) => !/^print\s*[>(]/.test(node.text) && "`print` needs parentheses",
  exec_statement: () => "`exec` needs parentheses",
  return_statement: (node) =>
    enclosing(node, PYTHON_SCOPE)?.type !== "function_definition" && "`return` stands outside any function",
  await: (node) => {
    const scope = enclosing(node, PYTHON_SCOPE);
    return scope?.type === "function_definition" && !isAsync(scope) && "`await` needs an `async def`";
  },
  parameters: (node) =>
    (node.text.includes("=") &&
      misordered(node, /default_parameter$/, /^(identifier|typed_parameter)$/, /^\*/) &&
      "a parameter without a default follows one with a default") ||
    repeatedName(node, /^\**([\p{L}\w]+)/u),
  keyword_argument: (node) => {
    const next = node.nextNamedSibling;
    if (!next && node.parent) return repeatedName(node.parent, /^([\p{L}\w]+)\s*=(?!=)/u);
    return next !== null && POSITIONAL.test(next.type) && "a positional argument follows a keyword argument";
  },
};

function faultsBy(checks: NodeChecks, root: SyntaxNode): Fault[] {
  return root.descendantsOfType(Object.keys(checks)).flatMap((node) => {
    const message = node.isNamed && checks[node.type]?.(node);
    return message ? [at(node, message)] : [];
  });
}

const SCRIPT_FUNCTION =
  /^((generator_)?function_(declaration|expression)|generator_function|arrow_function|method_definition)$/;

/** TypeScript allows each of these in declarations. */
const JAVASCRIPT: NodeChecks = {
  lexical_declaration: (node) =>
    node.firstChild?.type === "const" && node.firstNamedChild?.childCount === 1 && "a `const` needs a value",
  import_statement: (node) => node.parent?.type !== "program" && "`import` must stand at the top level",
  export_statement: (node) => {
    const isDefault = ({ type, children }: SyntaxNode): boolean =>
      type === "export_statement" && children[1]?.type === "default";
    const first = isDefault(node) && node.parent?.namedChildren.find(isDefault);
    return first ? first.id !== node.id && "the module has two default exports" : false;
  },
};

function script(root: SyntaxNode, { text }: SourceFile): Fault[] {
  // A fenced block parses as template strings, the first of them empty.
  const faults = [...text.matchAll(/^```/gm)].flatMap(({ index }) => {
    const node = root.descendantForIndex(index)?.parent;
    return node?.startIndex === index && node.text === "``" ? [at(node, "a Markdown fence is left here")] : [];
  });
  const declared = new Set<string>();
  for (const node of root.descendantsOfType(["jsx_element", "await_expression", "lexical_declaration"])) {
    if (node.type === "jsx_element") {
      const [open, close] = [node.firstChild, node.lastChild].map((tag) => tag?.childForFieldName("name")?.text ?? "");
      if (open !== close) faults.push(at(node.lastChild ?? node, `<${open}> is closed by </${close}>`));
    } else if (node.type === "await_expression") {
      const scope = enclosing(node, SCRIPT_FUNCTION);
      if (scope && !isAsync(scope)) faults.push(at(node, "`await` needs an `async` function"));
    } else {
      const name = node.firstNamedChild?.childForFieldName("name");
      if (name?.type !== "identifier") continue;
      const parent = node.parent;
      const key = `${(parent?.type === "export_statement" ? parent.parent : parent)?.id} ${name.text}`;
      if (declared.has(key)) faults.push(at(node, `\`${name.text}\` is declared twice in one block`));
      declared.add(key);
    }
  }
  return faults;
}

/** Go ends a statement at the end of a line, so a list that closes on a later one needs a last comma. */
function lacksLastComma({ children }: SyntaxNode): string | false {
  const [last, closer] = children.filter(({ isExtra }) => !isExtra).slice(-2);
  const isOpen = last?.isNamed && closer && closer.startPosition.row > last.endPosition.row;
  return Boolean(isOpen) && "the last item of this list needs a comma after it";
}

const GO: NodeChecks = {
  literal_value: lacksLastComma,
  argument_list: lacksLastComma,
  parameter_list: lacksLastComma,
};

function go(root: SyntaxNode): Fault[] {
  const faults = faultsBy(GO, root);
  if (!root.namedChildren.some(({ type }) => type === "package_clause"))
    faults.push(at(root, "the `package` clause is missing"));
  if (misordered(root, /^(?!import).*_declaration$/, /^import_declaration$/))
    faults.push(at(root, "an `import` follows other declarations"));
  return faults;
}

/** The grammar takes a spare `end` for a variable. */
function ruby(root: SyntaxNode): Fault[] {
  return root.namedChildren
    .filter((node) => node.type === "identifier" && node.text === "end")
    .map((node) => at(node, "this `end` closes nothing"));
}
