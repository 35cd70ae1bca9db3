import type { SyntaxNode } from "../../../../code/parser.js";
import { isTestPath } from "../../../../code/paths.js";
import type { BothSides, Diagnostic } from "../diagnostic.js";
import { isExample, literal, type Sources, WORD_END, WORD_START } from "../sources.js";
import type { ScriptModules } from "./modules.js";

const JAVASCRIPT = /\.([cm]?js|jsx)$/;
/** Types that packages add to, or that say only that the compiler has lost track. */
const OPEN_TYPE =
  /^(never|unknown|void|object|Object|Function|\{\}|ImportMeta\w*|ErrorConstructor|Navigator|Process|Window( .*)?|typeof globalThis)$/;
/** Globals of test runners and runtimes, whose types may not be installed. */
const AMBIENT = new Set(
  `expect assert should jest vi jasmine spyOn fail cy Cypress sinon context suite bench expectTypeOf before after
  beforeEach afterEach beforeAll afterAll xit fit xdescribe fdescribe __dirname __filename global exports setImmediate
  clearImmediate define React Bun Deno chrome browser __DEV__`.split(/\s+/),
);
const BUILT_IN_TYPES = [String, Number, Array, Map, Set, Date, RegExp, Promise, Error, Uint8Array, URL];
const SETS_ANY_PROPERTY = /Object\.(assign|definePropert\w+)\(\s*this\b|\bthis\[[^\]]+\]\s*=[^=]|\bnew Proxy\(/;

/** The ways in which working TypeScript and JavaScript have names that the compiler does not see. */
export class ScriptBlindSpots {
  constructor(
    private readonly sources: Sources,
    private readonly modules: ScriptModules,
    private readonly all: BothSides,
  ) {}

  async include(found: Diagnostic): Promise<boolean> {
    const nodes = await this.sources.nodesAround(found);
    if (nodes[0]?.type === "comment") return true;
    if ((await this.isExtraOptionInTest(found)) || isAssertedAbsent(found, nodes)) return true;
    switch (found.kind) {
      case "member":
        return (await this.memberMayExist(found)) || (JAVASCRIPT.test(found.file) && this.mayBeDynamic(found, nodes));
      case "export":
        return (await this.reexportsUnseen()) || (await this.mayBeCommonJs(found, nodes));
      case "name":
        return this.nameMayExist(found);
      case "module":
        return this.moduleMayExist(found, nodes);
      case "arguments":
        return this.callMayFit(found, nodes);
    }
  }

  /** Tests pass options that do not exist in order to see them refused or handed on. */
  private async isExtraOptionInTest({ file, name, message }: Diagnostic): Promise<boolean> {
    if (!isTestPath(file) || !message.includes("does not exist")) return false;
    const text = (await this.sources.read(file))?.text ?? "";
    return new RegExp(`[\\s{,]${literal(name)}:`).test(text) && !text.includes(`.${name}(`);
  }

  private async memberMayExist({ name, owners, file }: Diagnostic): Promise<boolean> {
    if (owners.some((owner) => OPEN_TYPE.test(owner)) || (await this.inheritsUnseen(owners))) return true;
    if (owners[0]?.startsWith("typeof import(")) return this.reexportsUnseen();
    if (owners.length === 1) return isTestPath(file) && this.heirHas(owners.join(), name);
    // Some member of the union may have it, and then the fault is one of narrowing.
    if (BUILT_IN_TYPES.some((type) => name in type.prototype)) return true;
    return this.sources.contain(`(^|[ \t{;,(])${literal(name)}\\??(:|\\(.*[{;] *$| = )`);
  }

  /** Test runners do not check types, so a test may reach past an interface to the class behind it. */
  private async heirHas(owner: string, name: string): Promise<boolean> {
    if (!/^\w+$/.test(owner)) return false;
    const declares = new RegExp(`^[\\w \\t]*\\b${literal(name)}[?!]? *[:=(]`, "m");
    return (await this.sources.descendants(owner)).some(({ text }) => declares.test(text));
  }

  /** JavaScript adds properties at will, so only an untested call of a method that nothing defines counts. */
  private async mayBeDynamic({ name, owners, file }: Diagnostic, [, access, call]: SyntaxNode[]): Promise<boolean> {
    const isCalled = call?.type === "call_expression" && call.firstChild?.id === access?.id;
    if (!isCalled) return true;
    const text = (await this.sources.read(file))?.text ?? "";
    if (new RegExp(`\\.${literal(name)}(?![\\w$(])`).test(text)) return true;
    const lineage = await this.lineageOf(owners);
    if (lineage.some((type) => SETS_ANY_PROPERTY.test(type.text))) return true;
    return this.isProperty(name);
  }

  private async mayBeCommonJs({ name, file }: Diagnostic, nodes: SyntaxNode[]): Promise<boolean> {
    const isRequired = JAVASCRIPT.test(file) && !nodes.some(({ type }) => /^(import|export)_statement$/.test(type));
    return isRequired && this.isProperty(name);
  }

  private isProperty(name: string): Promise<boolean> {
    const word = literal(name);
    return this.sources.contain(`\\.${word} *=[^=]|${WORD_START}${word}(:|\\([^()]*\\) *\\{)|["']${word}["']`);
  }

  private async nameMayExist({ name, file }: Diagnostic): Promise<boolean> {
    // Where the base relies on a global all over, or in a script of its own, something else provides it.
    const users = new Set(
      this.all.before.filter((old) => old.kind === "name" && old.name === name).map((old) => old.file),
    );
    if (AMBIENT.has(name) || users.size > (JAVASCRIPT.test(file) ? 0 : 1)) return true;
    const text = (await this.sources.read(file))?.text ?? "";
    const isModule = /^\s*(import|export)\b|\brequire\(|\bexports\b/m.test(text);
    if (JAVASCRIPT.test(file) && !isModule) return true;
    const word = literal(name);
    const assigned = `(global|globalThis|window|self)\\.${word} *=`;
    return this.sources.contain(`${assigned}|typeof ${word} *[=!]=|/\\* *globals? (.*[ ,])?${word}${WORD_END}`);
  }

  private async moduleMayExist(found: Diagnostic, nodes: SyntaxNode[]): Promise<boolean> {
    const isOptional = nodes.some(({ type }) => type === "try_statement") && !found.name.startsWith(".");
    // A package that the base imports is real, however it comes to be installed.
    const owner = this.modules.absentPackageOf(found);
    const inUse =
      owner && this.all.before.some((old) => old.kind === "module" && `${old.name}/`.startsWith(`${owner}/`));
    return isOptional || inUse || (owner && isExample(found.file)) || this.modules.isBuilt(found);
  }

  private async callMayFit({ file, owners, message }: Diagnostic, nodes: SyntaxNode[]): Promise<boolean> {
    // In JavaScript every argument is optional, and any number may be read.
    if (JAVASCRIPT.test(file)) return true;
    if (owners.length > 0) {
      const holder = nodes.slice(1).find(({ type }) => type !== "pair" && type !== "object");
      return holder?.type !== "arguments" || this.inheritsUnseen(owners);
    }
    const call = nodes.find(({ type }) => type === "new_expression" || type === "call_expression");
    // The `resolve` of a promise whose type comes from a package that is not installed.
    if (message.includes("'void'")) return true;
    const callee = call?.childForFieldName("constructor")?.text ?? call?.firstChild?.text;
    const enclosing = nodes.find(({ type }) => type.endsWith("class_declaration"))?.childForFieldName("name")?.text;
    const owner = callee === "super" ? enclosing : call?.type === "new_expression" ? callee : undefined;
    return owner !== undefined && message.startsWith("Expected 0 ") && this.inheritsUnseen([owner]);
  }

  private async lineageOf(types: readonly string[]): ReturnType<Sources["lineage"]> {
    const names = new Set(types.flatMap((type) => type.replace(/\{.*\}|".*"/g, "").match(/\b[A-Z][\w$]*/g) ?? []));
    return (await Promise.all([...names].map((name) => this.sources.lineage(name)))).flat();
  }

  /** Whether one of the types extends something from a module that the compiler could not find. */
  private async inheritsUnseen(types: readonly string[]): Promise<boolean> {
    for (const { bases, source } of await this.lineageOf(types)) {
      for (const missing of this.all.after.filter(({ file }) => file === source.path)) {
        const nodes = missing.kind === "module" ? await this.sources.nodesAround(missing) : [];
        const names: string[] = nodes.at(-2)?.text.match(/[\w$]+/g) ?? (missing.kind === "name" ? [missing.name] : []);
        if (bases.some((base) => names.includes(base))) return true;
      }
    }
    return false;
  }

  private async reexportsUnseen(): Promise<boolean> {
    const targets = new Set(this.all.after.filter(({ kind }) => kind === "module").map(({ name }) => literal(name)));
    return targets.size > 0 && this.sources.contain(`export (type )?\\* from ["'](${[...targets].join("|")})["']`);
  }
}

/** A test may read a property in order to see that it is not there. */
function isAssertedAbsent({ kind, file }: Diagnostic, [, access, list, call]: SyntaxNode[]): boolean {
  if (kind !== "member" || !isTestPath(file) || list?.type !== "arguments" || !access) return false;
  const assertion = call?.parent?.type === "member_expression" ? call.parent.parent : call;
  return /undefined/i.test(assertion?.text.replace(access.text, "") ?? "");
}
