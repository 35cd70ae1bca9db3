import type { SyntaxNode } from "../../../../code/parser.js";
import { enclosing, isNarrowed } from "./suppliers.js";

/** An expression that fits any type. */
export const ANY = 'eval("")';
const MAX_STEPS = 8;

/** How a value is reached from another: `.build(…).frame` from `factory`. */
interface Route {
  readonly start: SyntaxNode;
  readonly steps: string;
}

/** Follows attributes, calls and local variables back to the name or field where a value starts. */
export function routeTo(node: SyntaxNode, steps = "", depth = 0): Route {
  const { type, firstChild, lastChild } = node;
  if (depth < MAX_STEPS) {
    if (type === "call" && firstChild) return routeTo(firstChild, `(*${ANY}, **${ANY})${steps}`, depth + 1);
    if (type === "attribute" && firstChild && firstChild.text !== "self") {
      return routeTo(firstChild, `.${lastChild?.text}${steps}`, depth + 1);
    }
    const value = type === "identifier" && !isNarrowed(node) ? assignedValue(node) : undefined;
    if (value) return routeTo(value, steps, depth + 1);
  }
  return { start: node, steps };
}

/** What a plain assignment earlier in the same block gave the variable, with no other binding on the way. */
function assignedValue(use: SyntaxNode): SyntaxNode | undefined {
  const block = enclosing(use, "block");
  const earlier = block?.namedChildren.filter(({ startIndex }) => startIndex <= use.startIndex) ?? [];
  const bindsInside = new RegExp(`\\b(as|for|lambda) [\\w, (]*\\b${use.text}\\b|\\b${use.text} :=`);
  if (bindsInside.test(earlier.pop()?.text ?? "")) return undefined;
  const assigns = new RegExp(`^[\\w, \\t(]*\\b${use.text}\\b[\\w, )]*(:.*)?[-+|]?= `, "m");
  const assignment = earlier.findLast(({ text }) => assigns.test(text) || bindsInside.test(text))?.firstChild;
  const isPlain = assignment?.type === "assignment" && assignment.firstChild?.text === use.text;
  return (isPlain && !assignment.childForFieldName("type") && assignment.lastChild) || undefined;
}
