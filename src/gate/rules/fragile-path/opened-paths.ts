import type { SyntaxNode } from "../../../code/parser.js";
import type { PathIdioms } from "./idioms.js";

/** Stands for a part of a path that only the running program knows. */
export const UNKNOWN = "\0";

export interface OpenedPath {
  readonly path: string;
  readonly line: number;
}

const MAX_DEPTH = 12;
const STRING =
  /^((interpreted_|raw_|verbatim_)?string(_literal)?|(template|encapsed)_string|interpolated_string_expression)$/;
const WRAPPER = /^(argument|parenthesized_expression|expression_list|reference_expression|keyword_argument)$/;
const BINDING =
  /^(assignment(_expression|_pattern)?|variable_declarator|(short_var|let)_declaration|(const|var)_spec|(const|static)_item|(const|property)_element|(public_)?field_definition|(typed_)?default_parameter|(optional|required)_parameter)$/;
const FUNCTION =
  /^(function_(definition|declaration|item|expression)|method(_definition|_declaration)?|arrow_function)$/;
const FORMAT_CALL = /^(fmt\.Sprintf|[sS]tring\.[fF]ormat|sprintf|format)$/;
const FORMAT_FIELD = /\{[^}]*\}|%[sdv]/g;
const RUN_AS_SCRIPT =
  /^(if\s*\(?\s*(__name__ ==|__FILE__ ==|require\.main ===?|import\.meta\.main)|(fn|def) main\(|mod tests?\b)/;

/** The paths that a file's calls open, as far as its text spells them out. */
export function openedPaths(root: SyntaxNode, text: string, idioms: PathIdioms): OpenedPath[] {
  const reader = new PathReader(root, text, idioms);
  const opened: OpenedPath[] = [];
  for (const { index, 0: verb } of text.matchAll(idioms.verbs)) {
    if (!/^\s*\(|^ +["'\w]/.test(text.slice(index + verb.length, index + verb.length + 8))) continue;
    const call = callNamedAt(root.descendantForIndex(index));
    const path = call && reader.openedBy(call);
    if (
      !path ||
      ancestorsOf(call).some((node) => RUN_AS_SCRIPT.test(text.slice(node.startIndex, node.startIndex + 30)))
    )
      continue;
    opened.push({ path, line: call.startPosition.row + 1 });
  }
  return opened;
}

function callNamedAt(name: SyntaxNode | null): SyntaxNode | undefined {
  if (!name || !/identifier$|^name$/.test(name.type)) return undefined;
  const call = ancestorsOf(name)
    .slice(0, 3)
    .find((node) => node.childForFieldName("arguments"));
  return (call?.childForFieldName("arguments")?.startIndex ?? 0) >= name.endIndex ? call : undefined;
}

function ancestorsOf(node: SyntaxNode): SyntaxNode[] {
  const ancestors: SyntaxNode[] = [];
  for (let parent = node.parent; parent; parent = parent.parent) ancestors.push(parent);
  return ancestors;
}

interface Call {
  readonly callee: string;
  readonly receiver: SyntaxNode | undefined;
  readonly args: readonly SyntaxNode[];
}

class PathReader {
  constructor(
    private readonly root: SyntaxNode,
    private readonly text: string,
    private readonly idioms: PathIdioms,
  ) {}

  openedBy(node: SyntaxNode): string | undefined {
    const { callee, receiver, args } = this.callAt(node);
    const target = this.idioms.opens.test(callee) ? args[0] : this.idioms.opensReceiver?.test(callee) && receiver;
    if (!target) return undefined;
    const path = this.read(this.idioms.joins.test(callee) ? node : target, 0);
    return path.startsWith(UNKNOWN) ? undefined : path;
  }

  private callAt(node: SyntaxNode): Call {
    const list = node.childForFieldName("arguments");
    const member = node.childForFieldName("function") ?? node;
    const receivers = ["object", "receiver", "value"].map((field) => member.childForFieldName(field));
    return {
      callee: this.text.slice(node.startIndex, list?.startIndex ?? node.endIndex).trim(),
      receiver: receivers.find(Boolean) ?? undefined,
      args: list?.namedChildren.filter((child) => !child.isExtra) ?? [],
    };
  }

  private read(node: SyntaxNode | null | undefined, depth: number): string {
    if (!node || depth > MAX_DEPTH) return UNKNOWN;
    if (this.idioms.workingDirectory.test(node.text)) return ".";
    if (STRING.test(node.type)) return this.string(node, depth);
    if (WRAPPER.test(node.type)) return this.read(node.lastNamedChild, depth + 1);
    if (node.type === "macro_invocation" && node.text.startsWith("format!")) {
      return this.read(node.lastNamedChild?.firstNamedChild, depth + 1).replace(FORMAT_FIELD, UNKNOWN);
    }
    if (node.childForFieldName("arguments")) return this.call(this.callAt(node), depth + 1);
    if (node.type.startsWith("binary")) {
      const [left = "", right = ""] = ["left", "right"].map((side) =>
        this.read(node.childForFieldName(side), depth + 1),
      );
      const operator = node.child(1)?.type;
      if (operator === "%") return left.replace(FORMAT_FIELD, UNKNOWN);
      return operator === "/" ? `${left}/${right}` : operator === "+" || operator === "." ? left + right : UNKNOWN;
    }
    return this.read(this.valueNamed(node), depth + 1);
  }

  private string(node: SyntaxNode, depth: number): string {
    if (node.namedChildCount === 0) return node.text.replace(/^@?["'`]|["'`]$/g, "").replaceAll("\\", "/");
    const parts = node.namedChildren.map((part) => {
      if (/(content|fragment)$/.test(part.type)) return part.text;
      if (part.type === "escape_sequence") return "/";
      if (/_(start|end)$/.test(part.type)) return "";
      return this.read(part.namedChildren.find((inner) => !/brace|^name$/.test(inner.type)) ?? part, depth + 1);
    });
    return parts.join("");
  }

  private call({ callee, receiver, args }: Call, depth: number): string {
    if (FORMAT_CALL.test(callee)) return this.read(args[0], depth).replace(FORMAT_FIELD, UNKNOWN);
    if (callee.endsWith(".format")) return this.read(receiver, depth).replace(FORMAT_FIELD, UNKNOWN);
    if (!this.idioms.joins.test(callee)) return UNKNOWN;
    const isMethod = receiver && !/^((os\.)?path(\.posix)?|pathlib|[\w.]*Paths?|File|Pathname)$/.test(receiver.text);
    return [...(isMethod ? [receiver] : []), ...args].map((part) => this.read(part, depth)).join("/") || ".";
  }

  /** What a variable, constant or field holds, if the nearest scope that has it gives it just one value. */
  private valueNamed(use: SyntaxNode): SyntaxNode | undefined {
    const [, qualifier, name] = /^(self\.|this\.|cls\.|\$this->|self::|static::|@)?\$?(\w+)$/.exec(use.text) ?? [];
    if (!name) return undefined;
    const scopes = qualifier ? [] : ancestorsOf(use).filter((node) => FUNCTION.test(node.type));
    for (const scope of [...scopes, this.root]) {
      const bindings: (SyntaxNode | undefined)[] = [];
      for (const { index } of scope.text.matchAll(new RegExp(`\\b${name}\\b`, "g"))) {
        const node = this.root.descendantForIndex(scope.startIndex + index);
        const ancestors = node ? ancestorsOf(node) : [];
        const isLocal = ancestors.some((outer) => FUNCTION.test(outer.type));
        const isField = /[.>@]/.test(this.text[scope.startIndex + index - 1] ?? "");
        if (!node || (scope === this.root ? isLocal && !(qualifier && isField) : isField)) continue;
        const binding = ancestors.slice(0, 2).find((outer) => BINDING.test(outer.type));
        const equals = binding?.children.find((child) => /^:?=$/.test(child.type));
        if (equals && node.endIndex <= equals.startIndex) bindings.push(binding?.lastNamedChild ?? undefined);
        else if (ancestors.slice(0, 2).some((outer) => /parameter/.test(outer.type))) bindings.push(undefined);
      }
      if (bindings.length > 0) return bindings.length === 1 ? bindings[0] : undefined;
    }
    return undefined;
  }
}
