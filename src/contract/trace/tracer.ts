import { posix } from "node:path";
import { wordsOf } from "../names.js";
import { type FunctionDef, nameOf, statementsOf, textOf } from "../syntax/tree.js";
import { bind, evaluate } from "./evaluate.js";
import { instanceOf } from "./messages.js";
import type { ImportResolver } from "./project.js";
import { serveDeclaredRoute } from "./routes.js";
import {
  type Closure,
  choice,
  type Exchange,
  elementOf,
  Facts,
  type Module,
  Scope,
  type Struct,
  struct,
  UNKNOWN,
  type Value,
} from "./values.js";
import { PATCHERS, PROVOCATIONS } from "./vocabulary.js";

const MAX_CALL_DEPTH = 12;
/** Past this many calls from one function, its helpers are no longer followed. */
const MAX_CALLS = 500;

const SET_UP = /^(set_?up|constructor$|__init__$|Before)/i;

/** The circumstances of the code being traced. */
interface Mood {
  /** It deals with a failure, or is meant to cause one. */
  readonly failing: boolean;
  /** Its test says that the input is wrong on purpose. */
  readonly provoking: boolean;
  readonly inCondition: boolean;
  /** The route being served, or the request whose expectations are being stated. */
  readonly exchange: Exchange | undefined;
}

const CALM: Mood = { failing: false, provoking: false, inCondition: false, exchange: undefined };

export function provokes(title: string): boolean {
  return wordsOf(title).some((word) => PROVOCATIONS.has(word));
}

function hasName({ name, decorators }: FunctionDef, pattern: RegExp): boolean {
  return pattern.test(name) || decorators.some((decorator) => pattern.test(nameOf(decorator)));
}

/** Follows values through variables, fixtures and helpers, to learn which names meet which request or route. */
export class Tracer {
  readonly facts = new Facts();
  mood = CALM;
  /** What the running function has returned so far. */
  returns: Value[] = [];
  /** The methods and fields of each class, by its name. */
  readonly classes = new Map<string, Struct>();
  private readonly scopes = new Map<string, Scope>();
  private readonly packages = new Map<string, Scope>();
  private readonly defined = new Map<FunctionDef, Closure>();
  private readonly byName = new Map<string, Closure[]>();
  private readonly called = new Set<FunctionDef>();
  private readonly stack: FunctionDef[] = [];
  private root: FunctionDef | undefined;
  private calls = 0;

  constructor(
    private readonly modules: ReadonlyMap<string, Module>,
    private readonly imports: ImportResolver,
    readonly isService: (name: string) => boolean,
  ) {}

  run(): Facts {
    for (const file of this.modules.keys()) this.scopeOf(file);
    for (const pattern of [SET_UP, /^(Parameterized)?test/i, /^/]) {
      for (const [def, closure] of this.defined) {
        if (!this.called.has(def) && hasName(def, pattern)) this.runAlone(closure);
      }
    }
    // What a test's helper sends is judged where it is called, since only there is the expected status known.
    for (const exchange of this.facts.exchanges) {
      if (exchange.root && exchange.url?.at.module.isTest && this.called.has(exchange.root)) exchange.fails = true;
    }
    return this.facts;
  }

  within<T>(change: Partial<Mood>, work: () => T): T {
    const before = this.mood;
    const { failing = before.failing, provoking = before.provoking, inCondition = before.inCondition } = change;
    this.mood = { failing, provoking, inCondition, exchange: "exchange" in change ? change.exchange : before.exchange };
    const result = work();
    this.mood = before;
    return result;
  }

  open(role: Exchange["role"], via = ""): Exchange {
    const { failing: fails, provoking } = this.mood;
    const root = role === "client" ? this.root : undefined;
    const exchange: Exchange = { role, via, root, fails, provokes: provoking, methods: [], reads: [], contents: [] };
    this.facts.exchanges.push(exchange);
    return exchange;
  }

  define(def: FunctionDef, scope: Scope): Closure {
    const closure: Closure = { kind: "function", def, scope };
    if (!this.defined.has(def)) {
      this.defined.set(def, closure);
      if (!this.byName.get(def.name)?.push(closure)) this.byName.set(def.name, [closure]);
    }
    if (def.name && scope.module.dialect.foldersArePackages) scope.parent?.names.set(def.name, closure);
    return closure;
  }

  functionsNamed(name: string): readonly Closure[] {
    return this.byName.get(name) ?? [];
  }

  /** A fixture that is not set up yet is a closure here. */
  lookUp(name: string, scope: Scope): Value | undefined {
    const value = scope.get(name);
    if (value?.kind !== "symbol" || !value.origin) return value;
    const { by, name: exported = "" } = value.origin;
    const file = this.imports.resolve(by.file, value.origin);
    const found = file ? this.scopeOf(file)?.names.get(exported) : undefined;
    if (found) return found.kind === "symbol" ? value : found;
    const isMember = exported !== "" && exported !== "default";
    const whole = isMember ? this.imports.resolve(by.file, { module: `${value.origin.module}/${exported}` }) : file;
    const names = whole ? this.scopeOf(whole)?.names : undefined;
    const at = { module: by, line: 1 };
    return names ? struct([...names].map(([key, item]) => [key, { value: item, at }])) : value;
  }

  /** Undefined when a limit is reached. */
  invoke({ def, scope }: Closure, args: readonly (Value | undefined)[], named: Struct = struct()): Value | undefined {
    if (this.stack.length >= MAX_CALL_DEPTH || this.stack.includes(def)) return undefined;
    if (def.name && this.calls++ > MAX_CALLS) return undefined;
    if (def !== this.root) this.called.add(def);
    const inner = scope.inner();
    def.params.forEach((param, position) => {
      const given = param.arity === "keywords" ? named : (args[position] ?? named.entries.get(param.name)?.value);
      const value =
        (param.arity === "rest" ? undefined : given) ??
        (param.value ? evaluate(param.value, inner, this) : undefined) ??
        instanceOf(param.type, { module: scope.module, line: param.line }) ??
        ({ kind: "symbol", name: param.name } as const);
      if (param.pattern) bind(param.pattern, value, inner, true, this);
      else inner.names.set(param.name, value);
    });
    const outer = this.returns;
    this.returns = [];
    this.stack.push(def);
    this.within({ inCondition: false }, () => evaluate(def.body, inner, this));
    this.stack.pop();
    const result = choice(this.returns.filter((value) => value.kind !== "symbol"));
    this.returns = outer;
    return result;
  }

  private runAlone(closure: Closure): void {
    const { def, scope } = closure;
    this.root = def;
    this.calls = 0;
    if (serveDeclaredRoute(closure, this)) return;
    for (const decorator of def.decorators) if (PATCHERS.has(nameOf(decorator))) evaluate(decorator, scope, this);
    const provoking = scope.module.isTest && provokes(def.name);
    this.within({ provoking }, () => this.invoke(closure, this.testArguments(closure)));
  }

  /** The values that pytest or JUnit would pass: parameters first, then fixtures. */
  private testArguments({ def, scope }: Closure, depth = 0): (Value | undefined)[] {
    if (!scope.module.isTest || depth > MAX_CALL_DEPTH) return [];
    const given = new Map<string, Value>();
    for (const decorator of def.decorators) {
      const [names, rows] = decorator.args;
      const listed = decorator.named?.[0]?.value;
      if (nameOf(decorator) === "ValueSource" && listed) {
        given.set(def.params[0]?.name ?? "", elementOf(evaluate(listed, scope, this)));
      }
      if (nameOf(decorator) !== "parametrize" || !names || !rows) continue;
      const columns = (names.kind === "list" ? names.items.map(textOf).join() : textOf(names))?.split(/\s*,\s*/) ?? [];
      const row = elementOf(evaluate(rows, scope, this));
      for (const [position, column] of columns.entries()) {
        const cells = (row.kind === "choice" ? row.items : [row]).map((cell) =>
          columns.length > 1 && cell.kind === "list" ? (cell.items[position] ?? UNKNOWN) : cell,
        );
        given.set(column, choice(cells));
      }
    }
    return def.params.map(({ name }) => {
      const fixture = given.has(name) ? undefined : this.fixture(name, scope);
      if (!fixture || fixture.def === def || this.calls > MAX_CALLS) return given.get(name);
      return this.invoke(fixture, this.testArguments(fixture, depth + 1));
    });
  }

  private fixture(name: string, scope: Scope): Closure | undefined {
    let found = this.lookUp(name, scope);
    for (let folder = scope.module.file; !found && folder.length > 1; ) {
      folder = posix.dirname(folder);
      found = this.scopeOf(posix.join(folder, "conftest.py"))?.names.get(name);
    }
    return found?.kind === "function" && hasName(found.def, /^fixture$/) ? found : undefined;
  }

  private scopeOf(file: string): Scope | undefined {
    const known = this.scopes.get(file);
    const module = this.modules.get(file);
    if (known || !module) return known;
    const scope = new Scope(module, module.dialect.foldersArePackages ? this.packageOf(module) : undefined);
    this.scopes.set(file, scope);
    this.calls = 0;
    this.within(CALM, () => {
      // Functions may be used above their definitions.
      for (const item of statementsOf(module.body)) if (item.kind === "function") evaluate(item, scope, this);
      evaluate(module.body, scope, this);
    });
    for (const [name, value] of scope.names) {
      if (value.kind === "object" || value.kind === "list") this.facts.named.push({ name, value, isTyped: false });
      scope.parent?.names.set(name, value);
    }
    return scope;
  }

  private packageOf(module: Module): Scope {
    const folder = posix.dirname(module.file);
    const scope = this.packages.get(folder) ?? new Scope(module);
    this.packages.set(folder, scope);
    return scope;
  }
}
