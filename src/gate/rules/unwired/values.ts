import { Definition } from "../../../code/outline.js";
import type { SyntaxNode } from "../../../code/parser.js";
import type { SourceFile } from "../../change.js";
import { definitionsOf } from "../structure/definitions.js";

const AS_VALUE = { classes: [], functions: [], values: [], heritage: () => [] };
const ENUM_BODIES = ["enum_body", "enum_member_declaration_list", "enum_variant_list"];
const ENUM_MEMBER = /^(enum_(assignment|constant|member_declaration|variant)|property_identifier)$/;

/** A file's outline, and the values outside it that tables also gather: constants, CommonJS exports, enum members. */
export async function registrablesOf(source: SourceFile | undefined): Promise<Definition[]> {
  const outline = await definitionsOf(source);
  const root = await source?.syntax();
  if (!root || !source) return outline;
  const pythonEnums = outline.filter(({ bases }) => bases.some((base) => /^(Int|Str)?Enum$/.test(base)));
  return [
    ...outline,
    ...assignedIn(root, undefined).filter(({ node }) =>
      /^(call|arrow_function|function_expression)$/.test(node.lastChild?.type ?? ""),
    ),
    ...pythonEnums.flatMap(({ body, name }) => (body ? assignedIn(body, name) : [])),
    ...(/\benum\b/.test(source.text) ? root.descendantsOfType(ENUM_BODIES).flatMap(enumMembers) : []),
  ];
}

function assignedIn(block: SyntaxNode, owner: string | undefined): Definition[] {
  return block.namedChildren.flatMap((statement) => {
    const node = statement.type === "expression_statement" ? statement.firstChild : statement;
    const target = node?.type.startsWith("assignment") ? node.firstChild : undefined;
    if (!node || !target) return [];
    const isExport = /^(module\.)?exports\.\w+$/.test(target.text);
    const name = isExport ? target.lastChild : /^(identifier|constant)$/.test(target.type) && target;
    return name ? [new Definition(node, name, owner, AS_VALUE)] : [];
  });
}

function enumMembers(body: SyntaxNode): Definition[] {
  const owner = body.parent?.childForFieldName("name")?.text;
  return body.namedChildren
    .filter(({ type }) => ENUM_MEMBER.test(type))
    .map((node) => new Definition(node, node.childForFieldName("name") ?? node, owner, AS_VALUE));
}

/** What a value shares with others of its family: its enum, its type, what makes it, or its first parameter. */
export function valueSignature({ node, owner }: Definition): string {
  if (owner && (ENUM_MEMBER.test(node.type) || node.type === "assignment")) return "enum";
  const value = node.childForFieldName("right") ?? node.childForFieldName("value");
  const maker = value?.childForFieldName("function") ?? value?.childForFieldName("constructor");
  return (
    (node.childForFieldName("type") ?? maker ?? value?.childForFieldName("parameters")?.firstNamedChild)?.text ?? ""
  );
}
