import { camelCase, snakeCase, squash } from "../names.js";
import {
  type Call,
  type ClassDef,
  type Expr,
  namedArgument,
  nameOf,
  type Slot,
  statementsOf,
  textOf,
} from "../syntax/tree.js";
import { instanceOf } from "../trace/messages.js";
import { closeness } from "../trace/project.js";
import { type Module, type Place, type Property, type Struct, UNKNOWN, type Value } from "../trace/values.js";
import { ALIAS_OPTIONS, HIDERS, RENAMERS, SERIALISED_BASES, TABLES } from "../trace/vocabulary.js";

export interface Declared {
  readonly def: ClassDef;
  readonly module: Module;
}

interface WireField extends Property {
  /** The field's name in the language. */
  readonly attribute: string;
  /** The name on the wire is written out, not derived from the attribute. */
  readonly explicit: boolean;
}

type Style = (name: string) => string;

/** The classes, structs and interfaces of the project, as they appear on the wire. */
export class Models {
  readonly all: Declared[] = [];
  private readonly byName = new Map<string, Declared[]>();

  /** `javaStyle` is Jackson's naming strategy for the whole application. */
  constructor(
    modules: Iterable<Module>,
    private readonly javaStyle: Style | undefined,
  ) {
    const add = (expr: Expr, module: Module): void => {
      if (expr.kind !== "class") return;
      const declared = { def: expr, module };
      this.all.push(declared);
      if (!this.byName.get(expr.name)?.push(declared)) this.byName.set(expr.name, [declared]);
      for (const member of expr.members) add(member, module);
    };
    for (const module of modules) for (const item of statementsOf(module.body)) add(item, module);
  }

  find({ name, at: { module }, inline }: NonNullable<Struct["type"]>): Declared | undefined {
    if (inline) return { def: inline, module };
    return this.byName
      .get(name)
      ?.filter((declared) => declared.module.dialect === module.dialect)
      .sort((a, b) => closeness(module.file, b.module.file) - closeness(module.file, a.module.file))[0];
  }

  /** It says in some way that it is meant for the wire. */
  isSerialised(declared: Declared): boolean {
    const marked = ({ def }: Declared): boolean =>
      def.bases.some((base) => SERIALISED_BASES.test(base)) || def.fields.some((slot) => aliasIn(slot.decorators));
    return this.lineage(declared).some(marked);
  }

  fieldsOf(declared: Declared): Map<string, WireField> {
    const lineage = this.lineage(declared);
    const style =
      lineage.map(({ def }) => styleOf(def)).findLast(Boolean) ??
      (declared.module.file.endsWith(".java") ? this.javaStyle : undefined);
    const fields = new Map<string, WireField>();
    for (const { def, module } of lineage) {
      for (const slot of [...def.fields, ...listedFields(def)]) {
        const decorators = [...slot.decorators, ...accessorDecorators(def, slot)];
        if (isHidden(slot, decorators)) continue;
        const alias = aliasIn(decorators);
        const at = { module, line: alias?.line ?? slot.line };
        const field = { at, attribute: slot.name, explicit: !!alias, value: valuesOf(slot, at) };
        fields.set(alias?.text ?? style?.(slot.name) ?? slot.name, field);
      }
    }
    return fields;
  }

  /** Ancestors first. */
  private lineage(declared: Declared, seen = new Set<ClassDef>()): Declared[] {
    if (seen.has(declared.def)) return [];
    seen.add(declared.def);
    const ancestors = declared.def.bases.flatMap((base) => {
      const type = instanceOf(base, { module: declared.module, line: 1 })?.type;
      const parent = type && this.find(type);
      return parent ? this.lineage(parent, seen) : [];
    });
    return [...ancestors, declared];
  }
}

export function isTable({ decorators, fields, bases }: ClassDef): boolean {
  return (
    decorators.some((decorator) => TABLES.has(nameOf(decorator))) ||
    fields.some(({ name }) => name === "__tablename__") ||
    bases.some((base) => /^table=|\.Model$/.test(base))
  );
}

export function aliasIn(decorators: readonly Call[]): (Expr & { kind: "text" }) | undefined {
  return decorators
    .map((call) => {
      if (RENAMERS.has(nameOf(call))) return call.args[0] ?? namedArgument(call, ["value", "name"]);
      const [options] = call.args;
      if (nameOf(call) === "Expose" && options?.kind === "object") {
        return options.entries.find(({ key }) => textOf(key) === "name")?.value;
      }
      return namedArgument(call, ALIAS_OPTIONS);
    })
    .find((alias) => alias?.kind === "text");
}

/** Django REST framework and marshmallow list fields in `Meta.fields`. One that is also declared may have an alias. */
function listedFields({ members, fields }: ClassDef): Slot[] {
  const meta = members.find((member) => member.kind === "class" && member.name === "Meta");
  const list = meta?.kind === "class" ? meta.fields.find(({ name }) => name === "fields")?.value : undefined;
  return (list?.kind === "list" ? list.items : []).flatMap((item) =>
    item.kind === "text" && !fields.some(({ name }) => name === item.text)
      ? [{ name: item.text, line: item.line, decorators: [] }]
      : [],
  );
}

/** Jackson also reads its annotations from getters, setters and a constructor's parameters. */
function accessorDecorators({ members }: ClassDef, { name }: Slot): Call[] {
  return members.flatMap((member) => {
    if (member.kind !== "function") return [];
    if (squash(member.name.replace(/^(get|set|is)/, "")) === squash(name)) return member.decorators;
    return member.params.flatMap((param) => (param.name === name ? param.decorators : []));
  });
}

function isHidden({ name, type }: Slot, decorators: readonly Call[]): boolean {
  return (
    /^[_#]|^model_config$/.test(name) ||
    (typeof type === "string" && /^ClassVar|=>/.test(type)) ||
    decorators.some((call) => HIDERS.has(nameOf(call)) || nameOf(namedArgument(call, ["exclude"])) === "True")
  );
}

export function styleNamed(strategy: string): Style | undefined {
  if (/snake/i.test(strategy)) return snakeCase;
  return /camel/i.test(strategy) ? camelCase : undefined;
}

/** From `@JsonNaming` or pydantic's `alias_generator`. */
function styleOf({ decorators, fields, members }: ClassDef): Style | undefined {
  const settings = [...fields, ...members.flatMap((member) => (member.kind === "class" ? member.fields : []))];
  const strategies = [
    ...decorators.filter((call) => nameOf(call) === "JsonNaming").map((call) => call.args[0] ?? call.named?.[0]?.value),
    ...settings.map(({ name, value }) => {
      if (value?.kind === "object") return value.entries.find(({ key }) => textOf(key) === "alias_generator")?.value;
      if (value?.kind === "call") return namedArgument(value, ["alias_generator"]);
      return name === "alias_generator" ? value : undefined;
    }),
  ];
  return strategies
    .map((strategy) => styleNamed(strategy?.kind === "cast" ? String(strategy.type) : nameOf(strategy)))
    .find(Boolean);
}

/** The literals that a field allows or starts with, or else the model that it holds. */
function valuesOf({ type, value, decorators }: Slot, at: Place): Value {
  const written = typeof type === "string" && /Literal\[|^[\s|]*["'].*\|/s.test(type) ? type : "";
  const listed = decorators.find((call) => nameOf(call) === "oneof")?.args[0];
  const literals = [
    ...[...written.matchAll(/["']([^"']*)["']/g)].map((match) => match[1]),
    ...(listed?.kind === "list" ? listed.items.map(textOf) : []),
    textOf(value),
  ].filter((text) => text !== undefined);
  if (literals.length > 0) return { kind: "list", items: literals.map((text) => ({ kind: "text", text, at })) };
  return instanceOf(type, at) ?? UNKNOWN;
}
