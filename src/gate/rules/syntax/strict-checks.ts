import type { LanguageName } from "../../../code/languages.js";
import type { SyntaxNode } from "../../../code/parser.js";
import type { SourceFile } from "../../change.js";
import type { Fault } from "./faults.js";
import { indentationFaults } from "./python-indentation.js";

type Check = (root: SyntaxNode, source: SourceFile) => Fault[] | Promise<Fault[]>;

/** What each language forbids although its grammar, made for editors, accepts it. */
export const STRICT_CHECKS: Partial<Record<LanguageName, Check>> = {
  python: async (root, source) => [...(await indentationFaults(source)), ...python(root)],
  javascript: script,
  typescript: script,
  go: (root) => [
    ...strays(root, /_statement$|^short_var_declaration$/),
    ...(root.namedChildren.some(({ type }) => type === "package_clause")
      ? []
      : [at(root, "the `package` clause is missing")]),
  ],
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

const PYTHON: Record<string, (node: SyntaxNode) => string | false> = {
  print_statement: (node) => !/^print\s*[>(]/.test(node.text) && "`print` needs parentheses",
  exec_statement: () => "`exec` needs parentheses",
  return_statement: (node) =>
    enclosing(node, PYTHON_SCOPE)?.type !== "function_definition" && "`return` stands outside any function",
  await: (node) => {
    const scope = enclosing(node, PYTHON_SCOPE);
    return scope?.type === "function_definition" && !isAsync(scope) && "`await` needs an `async def`";
  },
  parameters: (node) =>
    node.text.includes("=") &&
    misordered(node, /default_parameter$/, /^(identifier|typed_parameter)$/, /^\*/) &&
    "a parameter without a default follows one with a default",
  keyword_argument: (node) => {
    const next = node.nextNamedSibling;
    return next !== null && POSITIONAL.test(next.type) && "a positional argument follows a keyword argument";
  },
};

function python(root: SyntaxNode): Fault[] {
  return root.descendantsOfType(Object.keys(PYTHON)).flatMap((node) => {
    const message = node.isNamed && PYTHON[node.type]?.(node);
    return message ? [at(node, message)] : [];
  });
}

const SCRIPT_FUNCTION =
  /^((generator_)?function_(declaration|expression)|generator_function|arrow_function|method_definition)$/;

function script(root: SyntaxNode): Fault[] {
  const faults: Fault[] = [];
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
