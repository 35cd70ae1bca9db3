import { type DataPath, isMapping } from "../../../code/data-files.js";
import { counterparts, entriesOf, isCollection, type Kind, kindOf } from "../structure/configs.js";
import { listNames } from "../structure/wording.js";

export interface Misfit {
  readonly path: DataPath;
  /** Completes a sentence that starts with the entry's name. */
  readonly difference: string;
}

/** How many siblings it takes to set a type, to make a key required, and to make a mapping a table of scalars. */
export const MIN_SIBLINGS = { type: 2, key: 3, table: 4 };
/** Lists whose mappings differ by design. */
const MIXED_LISTS = /^(steps|nav|(one|any|all)Of|examples?)$/;
/** Plurals that do not name a table of like things. */
const ASSORTED_KEYS =
  /(setting|option|param|parameter|var|value|default|detail|credential|propertie|message|error)s$|^(aws|tls|redis|postgres|dns)$|ss$/i;
const QUOTED_SCALAR = /^(true|false|yes|no|on|off|(en|dis)abled|-?[\d.]+)$/i;

/** The entries that `after` adds to `before`, and that are unlike the ones that were there. */
export function addedMisfits(before: unknown, after: unknown, path: DataPath = []): Misfit[] {
  if (kindOf(before) !== kindOf(after) || isMixed(path.at(-1), [before])) return [];
  const entries = entriesOf(after);
  const oldEntries = entriesOf(before);
  const earlier = counterparts(entries, oldEntries);
  const isOld = entries.map(({ value }, index) => earlier[index] && kindOf(earlier[index].value) === kindOf(value));
  // Siblings count as they are now, so that a change may move all of them to a new shape.
  const siblings = entries.filter((_, index) => isOld[index]).map(({ value }) => value);
  const shape = new Shape(siblings);
  const kept = new Set(earlier);
  const wasOdd = new Set(
    oldEntries.filter((old) => !kept.has(old)).map((old) => shape.misfit(old.value, [])?.difference),
  );
  return entries.flatMap(({ step, value }, index) => {
    const at = [...path, step];
    if (isOld[index]) return isCollection(value) ? addedMisfits(earlier[index]?.value, value, at) : [];
    if (!Array.isArray(after) && !shape.isTableFor(value, String(path.at(-1)))) return [];
    const misfit = shape.misfit(value, at);
    // An odd entry that was there before may only have been renamed.
    return misfit && !wasOdd.has(misfit.difference) ? [misfit] : [];
  });
}

/** What a group of values have in common. */
export class Shape {
  /** Undefined when they are too few, or of several kinds. */
  readonly kind: Kind | undefined;
  private readonly values: readonly unknown[];
  private readonly fields = new Map<string, unknown[]>();
  private readonly inner = new Map<string | undefined, Shape>();
  private readonly required: readonly string[];

  constructor(values: readonly unknown[]) {
    this.values = values.filter((value) => kindOf(value) !== "null");
    const kinds = new Set(this.values.map(kindOf));
    this.kind = kinds.size === 1 && this.values.length >= MIN_SIBLINGS.type ? [...kinds][0] : undefined;
    for (const [key, value] of this.values.filter(isMapping).flatMap(Object.entries)) {
      if (!this.fields.get(key)?.push(value)) this.fields.set(key, [value]);
    }
    this.required = [...this.fields].filter(([, all]) => all.length === this.values.length).map(([key]) => key);
  }

  /** Mappings that mostly have the same keys. */
  get isRecord(): boolean {
    const keys = [...this.fields.values()].reduce((sum, all) => sum + all.length, 0);
    return this.kind === "mapping" && keys > 0 && this.required.length * this.values.length >= keys / 2;
  }

  knows(key: string): boolean {
    return this.fields.has(key);
  }

  /** Whether a mapping with these values is a table of like things that `value` joins, or just assorted settings. */
  isTableFor(value: unknown, key: string): boolean {
    if (this.kind === "mapping") {
      const isKin = isMapping(value) && Object.keys(value).some((key) => this.knows(key));
      return this.isRecord && this.values.length >= (isKin ? MIN_SIBLINGS.type : MIN_SIBLINGS.key);
    }
    if (this.kind === "list") return this.values.length >= MIN_SIBLINGS.key;
    if (this.values.length < MIN_SIBLINGS.table) return false;
    if (this.kind === "string") return isMapping(value) && key.endsWith("s") && !ASSORTED_KEYS.test(key);
    return isCollection(value) || (typeof value === "string" && QUOTED_SCALAR.test(value));
  }

  misfit(value: unknown, path: DataPath, isField = false): Misfit | undefined {
    const kind = kindOf(value);
    if (!this.kind || kind === "null" || isTemplate(value)) return undefined;
    if (kind !== this.kind) {
      // Versions and ports are written both ways.
      if (kind === "number" && this.kind === "string") return undefined;
      return { path, difference: `is a ${kind}, but its ${this.values.length} siblings are ${this.describe()}` };
    }
    if (isMapping(value)) {
      const difference = this.keyDifference(value, isField);
      if (difference) return { path, difference };
    }
    for (const entry of entriesOf(value)) {
      const inner = this.innerShape(Array.isArray(value) ? undefined : entry.name);
      if (isMixed(entry.step, inner.values)) continue;
      const misfit = inner.misfit(entry.value, [...path, entry.step], !Array.isArray(value));
      if (misfit) return misfit;
    }
    return undefined;
  }

  private keyDifference(value: Record<string, unknown>, isField: boolean): string | undefined {
    if (!this.isRecord) return undefined;
    const missing = this.required.filter((key) => !Object.hasOwn(value, key));
    const unknown = Object.keys(value).filter((key) => !this.knows(key));
    const isSure = this.values.length >= MIN_SIBLINGS.key;
    if (missing.length === 0 || !(isField ? isSure && unknown.length > 0 : isSure || unknown.length > 0))
      return undefined;
    const instead = unknown.length > 0 ? `, and has ${listNames(unknown)}, which none has` : "";
    return `lacks ${listNames(missing)}, which all ${this.values.length} siblings have${instead}`;
  }

  /** The shape of one field of these mappings or, without a key, of the items of these lists. */
  private innerShape(key: string | undefined): Shape {
    const shape =
      this.inner.get(key) ?? new Shape(key === undefined ? this.values.flat() : (this.fields.get(key) ?? []));
    this.inner.set(key, shape);
    return shape;
  }

  private describe(): string {
    if (this.kind === "mapping" && this.required.length > 0) return `mappings with ${listNames(this.required)}`;
    return isCollection(this.values[0])
      ? `${this.kind}s`
      : `${this.kind}s such as ${listNames([String(this.values[0])])}`;
  }
}

function isMixed(key: string | number | undefined, lists: readonly unknown[]): boolean {
  return MIXED_LISTS.test(String(key)) && lists.flat().some(isMapping);
}

/** A value that is filled in later can be of any kind. */
function isTemplate(value: unknown): boolean {
  return typeof value === "string" ? /\$\{|\{\{|<%/.test(value) : isMapping(value) && "$ref" in value;
}
