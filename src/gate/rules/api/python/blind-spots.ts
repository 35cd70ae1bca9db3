import type { SyntaxNode } from "../../../../code/parser.js";
import type { BothSides, Diagnostic } from "../diagnostic.js";
import { isExample, literal, type Sources, WORD_START } from "../sources.js";
import type { PythonModules } from "./modules.js";
import { accessOf } from "./unions.js";

/** Code that names the error which a fault would raise expects that fault. */
const RAISES: Record<Diagnostic["kind"], RegExp> = {
  member: /\bAttributeError\b/,
  export: /\b(ImportError|AttributeError)\b/,
  module: /\b(ImportError|ModuleNotFoundError)\b/,
  name: /\bNameError\b/,
  arguments: /\bTypeError\b/,
};
const FEATURE_TEST = /version_info|\b_?(is_?)?py(thon)?_?[23]\d*\b|pypy|\bfind_spec\(|\bfrozen\b/i;
/** Tests of a value's class from which the checker learns nothing about the value. */
const CLASS_TEST = /\bissubclass\(|\.__(class|name)__ (==|is|in) /;
/** Types to which code attaches what it likes, or that say only that the checker has lost track. */
const OPEN_TYPE = /^(object|type|FunctionType|MethodType|ModuleType|_Wrapped|_lru_cache_wrapper|property)$|->/;
const SETS_ANY_ATTRIBUTE =
  /\bsetattr\(\s*(self|cls)\s*,\s*[^"'\s]|(self\.__dict__|vars\(self\))\s*(\.update|\[[^\]]+\]\s*=[^=]|=[^=])|\bmetaclass\s*=(?!\s*(abc\.)?ABCMeta)/;
/** This method only puts back what the others set. */
const UNPICKLING = /^([ \t]+)def __setstate__\(.*(\r?\n(\1[ \t].*|$))*/m;
const PLAIN_VALUE = /^(str|bytes|int|float|bool|list|dict|set|tuple)$/;
const SETS_ANY_GLOBAL =
  /\b(globals|locals|vars)\(\)\s*(\.update|\[[^\]]+\]\s*=[^=])|\bsys\.modules\[__name__|^\s*exec\(/m;
const HABIT = 2;
const EMPTY_BASES = ["object", "abc", "ABC", "ABCMeta", "metaclass", "typing", "Generic", "Protocol"];

/** The ways in which working Python has names that no type checker sees. */
export class PythonBlindSpots {
  constructor(
    private readonly sources: Sources,
    private readonly modules: PythonModules,
    private readonly all: BothSides,
  ) {}

  async include(found: Diagnostic): Promise<boolean> {
    const nodes = await this.sources.nodesAround(found);
    if (nodes.some((node) => node.isError || guards(node, found))) return true;
    switch (found.kind) {
      case "member":
        return this.isHabit(found) || this.memberMayExist(found, nodes);
      case "export":
        return this.exportMayExist(found);
      case "name":
        return this.nameMayExist(found);
      case "module":
        return this.moduleMayExist(found);
      case "arguments":
        return this.isHabit(found) || this.constructorMayFit(found, nodes);
    }
  }

  /** What the base does in several places works, whatever an annotation or a stub says. */
  private isHabit({ message }: Diagnostic): boolean {
    return this.all.before.filter((old) => old.message === message).length >= HABIT;
  }

  /** The `__init__` that the checker found is not the repository's, and something else takes the arguments. */
  private async constructorMayFit({ message }: Diagnostic, nodes: SyntaxNode[]): Promise<boolean> {
    const initialiser = /`(?:[\w.]+\.)?(\w+)\.__init__`/.exec(message)?.[1];
    const callee = /\w+$/.exec(nodes.find(({ type }) => type === "call")?.firstChild?.text ?? "")?.[0];
    if (!initialiser || !callee || callee === "__init__") return false;
    const lineage = await this.sources.lineage(callee);
    if (lineage.some(({ name }) => name === initialiser)) return false;
    if (lineage.some(({ text }) => text.includes("def __new__("))) return true;
    // A stub may leave the constructor out, and a decorator may write one.
    return initialiser === "object" && (lineage.length === 0 || lineage.some(({ isDecorated }) => isDecorated));
  }

  private async memberMayExist({ name, owners }: Diagnostic, nodes: SyntaxNode[]): Promise<boolean> {
    const access = accessOf(name, nodes);
    const isAssigned = access?.parent?.type === "assignment" && access.parent.firstChild?.id === access.id;
    if (isAssigned || (await this.isAttached(name))) return true;
    const receiver = access?.firstChild?.text ?? "";
    const enclosing = nodes.find(({ type }) => type === "class_definition");
    // Of `super()` the checker names only `object`, the last class that it tried.
    const heir =
      /^super\([^()]*\)$/.test(receiver) &&
      enclosing?.childForFieldName("superclasses") &&
      enclosing.childForFieldName("name");
    if (heir) return this.classMayHave(heir.text, name, true);
    for (const owner of owners) {
      if (OPEN_TYPE.test(owner) || (await this.classMayHave(owner, name, /^(self|cls)$/.test(receiver)))) return true;
    }
    return false;
  }

  private async classMayHave(owner: string, name: string, throughSelf: boolean): Promise<boolean> {
    const lineage = await this.sources.lineage(owner);
    if (lineage.length === 0) {
      // Stubs leave out private members, and a `TextIO` or an `Exception` may be of one of the repository's classes.
      const defined = `self\\.${literal(name)} *(:.*)?=[^=]|def ${literal(name)}\\(`;
      return name.startsWith("_") || (!PLAIN_VALUE.test(owner) && this.sources.contain(defined));
    }
    const slot = new RegExp(`__slots__[^)\\]]*["']${literal(name)}["']`);
    if (lineage.some(({ text }) => SETS_ANY_ATTRIBUTE.test(text.replace(UNPICKLING, "")) || slot.test(text)))
      return true;

    // The value may be of a subclass, which for a mixin it always is.
    const descendants = await this.sources.descendants(owner);
    if (descendants.length === 0) return throughSelf && /mixin/i.test(owner);
    const family = (await Promise.all(descendants.map((type) => this.sources.lineage(type.name)))).flat();
    const defines = new RegExp(`(def|class) ${literal(name)}\\b|(self\\.|^\\s+)${literal(name)}\\s*(:|=[^=])`, "m");
    const inherited = new Set(lineage.map(({ name }) => name));
    if (family.some((type) => !inherited.has(type.name) && defines.test(type.text))) return true;
    const seen = new Set([...EMPTY_BASES, ...family.map(({ name }) => name), ...lineage.flatMap(({ bases }) => bases)]);
    return throughSelf && family.some(({ bases }) => bases.some((base) => !seen.has(base)));
  }

  private async exportMayExist({ name, owners: [module = ""], file }: Diagnostic): Promise<boolean> {
    const files = this.modules.filesOf(module);
    if (files.length === 0 && (name.startsWith("_") || this.baseLacks(module, name) || this.modules.isMistaken(module)))
      return true;
    for (const other of files) if (await this.hasUnseenGlobals(other)) return true;
    return (await this.isAttached(name)) || this.modules.isBuilt(`${module}.${name}`, file);
  }

  private async nameMayExist({ name, file }: Diagnostic): Promise<boolean> {
    if (await this.hasUnseenGlobals(file)) return true;
    if (/^(_|n?gettext)$/.test(name) && (await this.sources.contain("gettext.*\\.install\\("))) return true;
    return this.sources.contain(`builtins(__)?(\\.|\\.__dict__\\[.|, *.)${literal(name)}[] "']*[=,]`);
  }

  private async moduleMayExist({ name, file }: Diagnostic): Promise<boolean> {
    const [top] = name.split(".");
    // A package that the base imports is real, however it comes to be installed.
    const inUse = this.all.before.some((old) => old.kind === "module" && old.name.split(".")[0] === top);
    return ((inUse || isExample(file)) && !this.modules.isVisible(name)) || this.modules.isBuilt(name, file);
  }

  /** The base already relies on this name, which another project's stubs leave out. */
  private baseLacks(module: string, name: string): boolean {
    return this.all.before.some((old) => old.name === name && old.owners.includes(module));
  }

  /** Whether some code gives an object other than `self` an attribute of this name. */
  private isAttached(name: string): Promise<boolean> {
    const notSelf = "([^f ]|[^l]f|[^e]lf|[^s]elf|[A-Za-z0-9_]self)";
    const assigned = `${notSelf}\\.${literal(name)} *=[^=]`;
    return this.sources.contain(`${assigned}|${WORD_START}setattr\\(.*["']${literal(name)}["']`);
  }

  private async hasUnseenGlobals(file: string): Promise<boolean> {
    const text = (await this.sources.read(file))?.text ?? "";
    const lines = text.split("\n");
    const unresolved = this.all.after.filter((other) => other.kind === "module" && other.file === file);
    return SETS_ANY_GLOBAL.test(text) || unresolved.some(({ line }) => /\bimport\s*\*/.test(lines[line - 1] ?? ""));
  }
}

/** Whether `node` runs what it holds only where that works, or in order to see it fail. */
function guards(node: SyntaxNode, { kind, name }: Diagnostic): boolean {
  const asks = (condition = ""): boolean =>
    FEATURE_TEST.test(condition) ||
    (kind === "member" && CLASS_TEST.test(condition)) ||
    new RegExp(`attr\\(.*["']${literal(name)}["']`).test(condition);
  const expected = RAISES[kind];
  const [first, second] = node.namedChildren;
  switch (node.type) {
    case "try_statement": {
      const handlers = node.namedChildren.filter((child) => child.type === "except_clause");
      const caught = handlers.map((handler) => handler.text.split(":")[0]);
      return expected.test(caught.join()) || (kind === "module" && caught.includes("except"));
    }
    case "with_statement":
      return expected.test(first?.text ?? "");
    case "call":
      return /raises/i.test(first?.text ?? "") && expected.test(second?.firstNamedChild?.text ?? "");
    case "if_statement":
      return asks(first?.text);
    case "conditional_expression":
      return asks(second?.text);
    default:
      return false;
  }
}
