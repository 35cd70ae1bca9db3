import { posix } from "node:path";
import type { Definition } from "../../../code/outline.js";
import type { TreeEntry } from "../../../system/objects.js";
import type { SourceFile } from "../../change.js";
import { isProductPath, isSameLanguage, type Neighbourhood, stemOf } from "../structure/nearby.js";
import { wordsOf } from "../structure/wording.js";
import { valueSignature } from "./values.js";

/** A definition or, without one, a whole module. */
export interface Member {
  readonly name: string;
  readonly path: string;
  readonly definition?: Definition;
}

/** How many siblings make a family, where names or bases show it and where only their place does. */
const MIN_SIZE = { marked: 2, unmarked: 3 };
const PACKAGE_FILE = /^(__init__|index|mod)$/;
const SUPPORT_MODULE =
  /^(_.*|base.*|abstract.*|.*(util|helper|type|constant|error)s?|common|shared|registry|main|lib|config)$/i;
/** Words that many unrelated names start or end with. */
const COMMON_WORD = /^(get|set|is|has|to|with|from|new|error|exception|\d+)$/;

export function membersOf(source: SourceFile, definitions: readonly Definition[]): Member[] {
  return definitions
    .filter(
      ({ name }) =>
        /^[\w$]+$/.test(name) && !/^__\w+__$|^(main|init|constructor)$|^(Base|Abstract|root)[A-Z]|Base$/.test(name),
    )
    .map((definition) => ({ name: definition.name, path: source.path, definition }));
}

/** The groups among `others` of which `newcomer` looks like one more. */
export function familiesOf(newcomer: Definition, others: readonly Member[]): Member[][] {
  const bases = new Set(others.flatMap(({ definition }) => definition?.bases ?? []));
  // Overloads are one member, and so is a name that several modules have by convention.
  const distinct = new Map(others.map((member) => [`${member.definition?.owner} ${member.name}`, member]));
  const named = [...distinct.values()].flatMap((member) => {
    const { definition } = member;
    const isPeer = definition?.kind === newcomer.kind && definition.owner === newcomer.owner;
    return isPeer && member.name !== newcomer.name && !bases.has(member.name) ? [{ ...member, definition }] : [];
  });
  const visibility = visibilityOf(newcomer);
  const peers = named.filter(
    ({ definition }) => visibilityOf(definition) === visibility && !definition.modifiers.includes("abstract"),
  );
  const lineage = sharedBases(newcomer);
  const marked = [
    ...lineage.map((base) => peers.filter(({ definition }) => definition.bases.includes(base))),
    ...affixesOf(newcomer.name).map((affix) =>
      peers.filter(
        ({ name, definition }) => affixesOf(name).includes(affix) && sharedBases(definition).join() === lineage.join(),
      ),
    ),
  ].filter((family) => family.length >= MIN_SIZE.marked);
  if (marked.length > 0) return marked;

  const signature = signatureOf(newcomer);
  const alike = peers.filter(({ definition }) => signatureOf(definition) === signature);
  const hasOwnMark = affixesOf(alike[0]?.name ?? "").some((affix) =>
    alike.every(({ name }) => affixesOf(name).includes(affix)),
  );
  return signature && alike.length >= MIN_SIZE.unmarked && !hasOwnMark ? [alike] : [];
}

/** Without the interface that is made for this class alone: `IMailer` for `Mailer`, `Mailer` for `MailerImpl`. */
export function sharedBases({ name, bases }: Definition): string[] {
  return bases.filter((base) => ![`I${name}`, `${name}Interface`, name.replace(/^Default|Impl$/, "")].includes(base));
}

function affixesOf(name: string): string[] {
  const words = wordsOf(name);
  if (words.length < 2) return [];
  const [first = "", second, last = ""] = [words[0], words[1], words.at(-1)];
  return [
    ...(COMMON_WORD.test(first) ? [] : [`${first} *`]),
    ...(COMMON_WORD.test(last) ? [] : [`* ${last}`]),
    ...(words.length > 2 ? [`${first} ${second} *`] : []),
  ];
}

function visibilityOf({ name, modifiers }: Definition): string {
  return JSON.stringify([
    /^_/.test(name),
    /^_*[A-Z]/.test(name),
    modifiers.filter((word) => /^(pub|pr|export)/.test(word)),
  ]);
}

/** Empty where it says too little to tell a member from a bystander. */
function signatureOf(definition: Definition): string {
  if (definition.kind === "class")
    return definition.methods
      .map(({ name }) => name)
      .sort()
      .join();
  if (definition.kind === "value") return valueSignature(definition);
  if (definition.owner?.endsWith("Controller")) return "action";
  const [decorator] = definition.owner ? [] : definition.decorators;
  if (decorator) return decorator.replace(/\(.*/s, "");
  return definition.parameters.find(({ text }) => text !== "self")?.text ?? namedReturnType(definition);
}

function namedReturnType({ returnType }: Definition): string {
  return /[A-Z]/.test(returnType.replace(/\b(None|String|Promise|Task|Result|Self)\b/g, "")) ? returnType : "";
}

/** The module that a file is: its stem, or its folder where the file stands for that. */
export function moduleOf(path: string): Member {
  const stem = stemOf(path);
  return { name: PACKAGE_FILE.test(stem) ? posix.basename(posix.dirname(path)) : stem, path };
}

export function moduleFamilies(newcomer: Member, siblings: readonly TreeEntry[]): Member[][] {
  if (SUPPORT_MODULE.test(newcomer.name)) return [];
  const modules = siblings.map(({ path }) => moduleOf(path)).filter(({ name }) => !SUPPORT_MODULE.test(name));
  return modules.length >= MIN_SIZE.unmarked ? [modules] : [];
}

/** The files beside a new one or, where it has a folder to itself, its counterparts in the folders beside that. */
export function siblingFiles(around: Neighbourhood, file: string, isOld: (path: string) => boolean): TreeEntry[] {
  const folder = posix.dirname(file);
  const isPeer = (path: string): boolean => isSameLanguage(path, file) && isProductPath(path) && isOld(path);
  const beside = around.filesIn(folder).filter(({ path }) => isPeer(path));
  if (beside.length > 0) return beside.filter(({ path }) => !PACKAGE_FILE.test(stemOf(path)));
  const role = (path: string): string => stemOf(path).replace(posix.basename(posix.dirname(path)), "");
  return around
    .foldersIn(posix.dirname(folder))
    .flatMap((cousin) => around.filesIn(cousin))
    .filter(({ path }) => role(path) === role(file) && isPeer(path));
}
