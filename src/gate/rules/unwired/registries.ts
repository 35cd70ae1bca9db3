import { posix } from "node:path";
import type { SyntaxNode } from "../../../code/parser.js";
import type { SourceFile } from "../../change.js";
import { isConfigPath } from "../structure/configs.js";
import { isProductPath, stemOf } from "../structure/nearby.js";
import { escapeRegExp } from "../structure/wording.js";
import type { Member } from "./families.js";
import { type Holder, holdersOf, isText, type Mention, mayMention, mentionsOf, wordPattern } from "./mentions.js";

/** All of a small family. In a large one, the odd member is registered under another name. */
const MIN_SHARE = 0.9;
const MANIFEST = /\.xml$|(^|\/)setup\.py$|META-INF\/services\//;
const BARREL = /^(__init__|index|mod|lib)$/;
const REGISTERING_DECORATOR =
  /regist|route|command|handle|listen|subscri|receiver|hook|task|rule|event|callback|tool|plugin|mapping|component|service|controller|bean|\.(on|get|post|put|patch|delete)\b|^\[Http/i;

const GUARDING_DECORATOR = /deprecat|requir|permission|cache|patch|skip|retry|time|trac|log|option|arg|validat/;

/** A file that may list a family without being code. */
export function isManifest(path: string): boolean {
  return isConfigPath(path) || (MANIFEST.test(path) && isProductPath(path));
}

/** The names of the decorators by which a definition registers itself. */
export function registeringDecorators({ definition }: Member): string[] {
  return (definition?.decorators ?? []).flatMap((text) => {
    const name = text.replace(/\s*\(.*/s, "");
    const givesName = /^@[a-z_.]+\(["']/.test(text) && !GUARDING_DECORATOR.test(name);
    return givesName || REGISTERING_DECORATOR.test(name) ? [name] : [];
  });
}

/** The line at which a member's own file passes it to a registering call. */
export async function selfRegistrationLine(source: SourceFile, member: Member): Promise<number | undefined> {
  const root = mayMention(source.text, member.name) ? await source.syntax() : undefined;
  const holders = (root ? usesOf(root, source, member, [member]) : []).flatMap((use) => holdersOf(use, false));
  const call = holders.find(({ isRegistration }) => isRegistration);
  return call && call.node.startPosition.row + 1;
}

/** The family under the short names that `source` completes at run time, as in `"_step_" + name`. */
export function shortNamed({ text }: SourceFile, members: readonly Member[]): Member[] {
  const prefix = /^_*[a-z]+_?/.exec(members[0]?.name ?? "")?.[0] ?? "";
  const isCompleted = prefix !== "" && new RegExp(`["'\`]${prefix}(["'{%]|[$#]\\{)`).test(text);
  if (!isCompleted || !members.every(({ name }) => name.startsWith(prefix))) return [];
  return members.map((member) => ({ ...member, name: member.name.slice(prefix.length) }));
}

/** Whether the file does more with the member than import, export or define it. */
export async function isUsedIn(source: SourceFile, member: Member): Promise<boolean> {
  if (!mayMention(source.text, member.name)) return false;
  const root = await source.syntax();
  if (!root) return isManifest(source.path);
  return usesOf(root, source, member, [member]).length > 0;
}

/** The line at which `source` gathers the whole family but not the newcomer. */
export async function registryLine(
  source: SourceFile,
  newcomer: Member,
  family: readonly Member[],
): Promise<number | undefined> {
  const { path, text } = source;
  const others = family.filter((member) => member.definition || member.path !== path);
  const mentioned = others.filter(({ name }) => mayMention(text, name));
  const members = others.filter((member) => member.path === path || mentioned.includes(member));
  if (mentioned.length < 2 || Math.min(members.length, mentioned.length + 1) < others.length * MIN_SHARE)
    return undefined;
  const isNamed = wordPattern(newcomer.name).test(text);
  const root = await source.syntax();
  if (!root) return isNamed ? undefined : manifestLine(text, members);
  if (await isUsedIn(source, newcomer)) return undefined;

  const holders = members.map((member) =>
    usesOf(root, source, member, members).flatMap((use) => holdersOf(use, member.definition?.kind === "function")),
  );
  const keys = holders.map((all) => new Set(all.map(({ key }) => key)));
  // The function that holds the table, such as `run_all`, may be named like the family without being of it.
  const gathers = ({ key, node }: Holder): boolean => {
    const holding = members.flatMap((member, index) =>
      path === member.path && encloses(member, node) ? [] : [keys[index]],
    );
    const count = holding.filter((held) => held?.has(key)).length;
    return count >= Math.max(2, (others.length - (members.length - holding.length)) * MIN_SHARE);
  };
  const holder = holders.slice(0, 2).flat().find(gathers);
  if (holder) return holder.node.startPosition.row + 1;

  const listings = members.map((member) => namings(root, source, member).find(({ listing }) => listing)?.listing);
  const isListed = namings(root, source, newcomer).length > 0;
  const isBarrel =
    BARREL.test(stemOf(path)) && members.every((member) => usesOf(root, source, member, members).length === 0);
  const exportsAll = listings.every(
    (listing) => listing && /^(export|__all__|(module\.)?exports|import ["']|_ ")/.test(listing.text),
  );
  const [first] = listings;
  return first && listings.every(Boolean) && !isListed && (isBarrel || exportsAll)
    ? first.startPosition.row + 1
    : undefined;
}

/** A manifest names a definition in full, and a module with its folder, so that chance words do not count. */
function manifestLine(text: string, members: readonly Member[]): number | undefined {
  const places = members.map(({ name, path, definition }) => {
    const isDistinct = definition && /[a-z][A-Z_]/.test(name);
    const qualifier = definition ? stemOf(path) : folderOf({ name, path });
    return text.search(
      isDistinct ? wordPattern(name) : new RegExp(`${escapeRegExp(qualifier)}[./:]${escapeRegExp(name)}\\b`),
    );
  });
  return places.includes(-1) ? undefined : text.slice(0, Math.min(...places)).split("\n").length;
}

function folderOf({ name, path }: Member): string {
  const folder = posix.dirname(path);
  return posix.basename(stemOf(path) === name ? folder : posix.dirname(folder));
}

function encloses({ definition }: Member, node: SyntaxNode): boolean {
  return (
    definition !== undefined &&
    definition.node.startIndex <= node.startIndex &&
    node.endIndex <= definition.node.endIndex
  );
}

/** Mentions outside the member's own text. A module's name is a common word, so it counts only in a path or import. */
function namings(root: SyntaxNode, source: SourceFile, member: Member): Mention[] {
  const mentions = mentionsOf(root, source.text, member.name);
  const isOwnFile = source.path === member.path;
  if (member.definition)
    return mentions.filter(({ node, ancestors }) => !(isOwnFile && isOwnText(member, node, ancestors)));
  const folder = folderOf(member);
  const isInside = posix.basename(posix.dirname(source.path)) === folder;
  return mentions.filter(({ node, listing }) => {
    const text = listing?.text ?? (isText(node) && /[./]/.test(node.text) ? node.text : undefined);
    return !isOwnFile && text !== undefined && (isInside || wordPattern(folder).test(text));
  });
}

/** Go's methods and Rust's `impl` blocks lie outside the type that they belong to. */
function isOwnText(member: Member, node: SyntaxNode, ancestors: readonly SyntaxNode[]): boolean {
  const header = (outer: SyntaxNode): string | undefined =>
    outer.childForFieldName(outer.type === "impl_item" ? "type" : "receiver")?.text;
  return (
    encloses(member, node) ||
    ancestors.some(
      (outer) =>
        /^(impl_item|method_declaration)$/.test(outer.type) && wordPattern(member.name).test(header(outer) ?? ""),
    )
  );
}

/** Mentions that are not imports, under the member's own name or one that an import gives it. */
function usesOf(root: SyntaxNode, source: SourceFile, member: Member, family: readonly Member[]): Mention[] {
  const named = namings(root, source, member);
  const aliases = named.flatMap(({ listing }) => (listing ? aliasesIn(listing.text, member, family) : []));
  const aliased = [...new Set(aliases)].flatMap((alias) => mentionsOf(root, source.text, alias));
  return [...named, ...aliased].filter(({ listing }) => !listing);
}

function aliasesIn(statement: string, member: Member, family: readonly Member[]): string[] {
  const renamed = new RegExp(`\\b${escapeRegExp(member.name)} as (\\w+)`).exec(statement)?.[1];
  if (renamed) return [renamed];
  if (member.definition) return [];
  if (family.some((other) => other !== member && wordPattern(other.name).test(statement))) return [member.name];
  const bound = statement.replace(/["'].*["']|^from \S+|\w+(\.|::)|\w+ as /g, "").match(/[\w$]+/g) ?? [];
  const names = bound.filter(
    (word) => !/^(import|from|export|const|let|var|require|type|use|pub|mod|default|_)$/.test(word),
  );
  return names.length > 0 || statement.startsWith("import") ? names : [member.name];
}
