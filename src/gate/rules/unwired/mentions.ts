import type { SyntaxNode } from "../../../code/parser.js";
import { escapeRegExp } from "../structure/wording.js";

export interface Mention {
  readonly node: SyntaxNode;
  /** From the parent up. */
  readonly ancestors: readonly SyntaxNode[];
  /** The import, export or `__all__` that it is part of, if any. */
  readonly listing: SyntaxNode | undefined;
}

const MAX_MENTIONS = 40;
const IMPORT = /^(import_(from_)?statement|import_spec|(import|use|namespace_use)_declaration|using_directive)$/;
const IMPORT_TEXT =
  /^((const|let|var) [^=]+= require\([^)]*\)[\w.]*;?$|require(_relative|_once)?\b|autoload\b|(pub(\(\w+\))? )?mod \w+;|__all__\b|export (type )?[{*]|export default \w+;?$)/;
const COMMONJS_EXPORT = /^(module\.)?exports(\.\w+ = \w+;?$| = (\w+|\{[\w\s,]*\});?$)/;
const TEXT = /string|symbol/;

export function wordPattern(name: string, flags = ""): RegExp {
  return new RegExp(`(?<!\\w)${escapeRegExp(name)}(?!\\w)`, flags);
}

/** A quick test, without parsing, of whether a text might do more with `name` than define it. */
export function mayMention(text: string, name: string): boolean {
  return (
    text.includes(name) &&
    new RegExp(`(?<!\\w|\\b(def|fn|func|function|class|struct) )${escapeRegExp(name)}(?!\\w)`).test(text)
  );
}

/** Where code, as opposed to comments and prose, names `name` without defining it. */
export function mentionsOf(root: SyntaxNode, text: string, name: string): Mention[] {
  const mentions: Mention[] = [];
  for (const { index } of text.matchAll(wordPattern(name, "g"))) {
    const node = root.descendantForIndex(index, index + name.length);
    const ancestors: SyntaxNode[] = [];
    for (let parent = node?.parent; parent; parent = parent.parent) ancestors.push(parent);
    if (!node || [node, ...ancestors.slice(0, 2)].some(({ type }) => type.includes("comment"))) continue;
    if ((isText(node) && /\s/.test(node.text)) || isDeclaredName(node, ancestors[0])) continue;
    const listing = ancestors.slice(0, -1).findLast((outer) => isListing(outer, text));
    if (mentions.push({ node, ancestors, listing }) >= MAX_MENTIONS) break;
  }
  return mentions;
}

export function isText(node: SyntaxNode): boolean {
  return TEXT.test(node.type);
}

function isDeclaredName(node: SyntaxNode, parent: SyntaxNode | undefined): boolean {
  if (
    !parent ||
    !/_(definition|declaration|declarator)$|^(function|struct|enum)_item$|^(type|var)_spec$|^(class|method)$/.test(
      parent.type,
    )
  )
    return false;
  return parent.childForFieldName("name")?.id === node.id;
}

function isListing(node: SyntaxNode, text: string): boolean {
  if (IMPORT.test(node.type)) return true;
  if (!/statement$|declaration$|^(call|mod_item)$/.test(node.type) || /^body/.test(node.type)) return false;
  const statement = text.slice(node.startIndex, node.endIndex);
  return IMPORT_TEXT.test(statement) || COMMONJS_EXPORT.test(statement);
}

const COLLECTION =
  /^(list|tuple|set|dictionary|array|object|hash|symbol_array|literal_value|collection_expression|(array|array_creation|initializer)_expression|array_initializer|element_value_array_initializer|enum_body)$/;
const DISPATCH = /^((expression_|type_)?switch_(statement|expression)|match_(statement|expression)|case)$/;
const CONDITION = /^(if|if_statement|if_expression)$/;
const FUNCTION =
  /^(function_(definition|declaration|item)|(singleton_)?method(_definition|_declaration)?|constructor_declaration)$/;
const CLOSURE = /lambda|^arrow_function$|closure|func_literal|^function_expression$/;
const ASSIGNMENT = /^assignment(_expression|_statement)?$/;
const ARGUMENTS = /^(argument_list|arguments)$/;
const ROUTE_VERB = /^(get|post|put|patch|delete|head|options|all|any|handle|handlefunc|on|command)$/i;
const REGISTERING =
  /^(add|register|use|mount|include|route|append|push|insert|put|map|bind|subscribe|install)|^(as)?list$|^of(entries)?$/i;

/** A macro's arguments are unparsed: only those in square or curly brackets are taken for a table. */
function isCollection(node: SyntaxNode): boolean {
  return COLLECTION.test(node.type) || (node.type === "token_tree" && node.firstChild?.type !== "(");
}

/** A place that gathers a family: mentions with the same `key` are gathered in the same way. */
export interface Holder {
  readonly key: string;
  readonly node: SyntaxNode;
  /** A call such as `register` or `add`. */
  readonly isRegistration: boolean;
}

/** The tables, dispatches and runs of like statements that a mention is part of. */
export function holdersOf({ node, ancestors }: Mention, isFunction: boolean): Holder[] {
  const scopeAt = ancestors.findIndex(({ type }) => FUNCTION.test(type));
  const scope = ancestors.at(scopeAt) ?? node;
  const inScope = ancestors.slice(0, scopeAt);
  const call = inScope.slice(0, 3).find((outer) => outer.childForFieldName("arguments")?.startIndex === node.endIndex);
  // The results of calls with different arguments are ordinary code, not a table of functions.
  const isDeferred = inScope.some(({ type }) => CLOSURE.test(type));
  const passed = isFunction && call && !isDeferred ? call.childForFieldName("arguments")?.text : "";
  const holders: Holder[] = [];
  const hold = (by: SyntaxNode, manner: string, at = by): void => {
    holders.push({ key: `${by.id} ${manner}`, node: at, isRegistration: manner === "registration" });
  };
  for (const [index, outer] of inScope.entries()) {
    const { type } = outer;
    const parent = ancestors[index + 1];
    if (isCollection(outer) && !(passed && /^(dictionary|object|hash|tuple)$/.test(type))) hold(outer, `${passed}`);
    else if (DISPATCH.test(type)) hold(outer, "");
    else if (CONDITION.test(type))
      hold(
        scope,
        `if ${outer.childForFieldName("condition")?.text.match(/^.*?(==|\.equals|instanceof)/)?.[0] ?? outer.id}`,
        outer,
      );
    else if (type === "jsx_attribute") hold(scope, `jsx ${outer.firstChild?.text}`, outer);
    else if (ASSIGNMENT.test(type) && !passed) {
      const table = /^[^[]+\[/.exec(outer.firstChild?.text ?? "")?.[0];
      if (table) hold(scope, table, outer);
    } else if (ARGUMENTS.test(type) && parent) {
      const verb =
        /(\w+)\W*$/.exec(parent.text.slice(0, outer.startIndex - parent.startIndex).replace(/<[^<>]*>$/, ""))?.[1] ??
        "";
      if (REGISTERING.test(verb) || ROUTE_VERB.test(verb)) hold(scope, "registration", outer);
      else if (!passed && isFunction) hold(scope, `call ${verb}`, outer);
    } else if (type === "type_argument_list" && /^Add/.test(parent?.text ?? "")) hold(scope, "registration", outer);
    else if (call && outer.id === call.id && /^(expression|body)_statement$/.test(parent?.type ?? "") && isFunction) {
      hold(scope, `step ${passed}`, outer);
    }
  }
  return holders;
}
