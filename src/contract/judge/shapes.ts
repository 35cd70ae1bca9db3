import type { Divergence } from "../../domain/problem.js";
import type { Choices, Shape } from "../contract.js";
import { squash } from "../names.js";
import { textOf } from "../syntax/tree.js";
import { type Data, PLACEHOLDER, type Property, type Struct, type Text, texts, type Value } from "../trace/values.js";
import { ERROR_KEYS } from "../trace/vocabulary.js";
import { aliasIn, type Declared, isTable, type Models } from "./models.js";
import { type Certainty, divergence, strays } from "./report.js";

export interface Reading {
  /** Completes "is not a field of". */
  readonly subject: string;
  readonly certainty: Certainty;
  readonly isResponse: boolean;
  /** The code receives this body. */
  readonly decodes: boolean;
}

const MAX_DEPTH = 8;

/** Where other fields are allowed, a stray name needs a resemblance, and a lone one a close resemblance. */
function weaker(certainty: Certainty, whole: boolean): Certainty {
  return certainty === "certain" && whole ? "likely" : "possible";
}

/** Holds values and models to one shape of the contract. */
export class ShapeJudge {
  readonly found: Divergence[] = [];

  constructor(
    private readonly models: Models,
    private readonly reading: Reading,
  ) {}

  /** The shape at that place of a body; a key that leads nowhere is reported. */
  follow(data: Data, root: Shape): Shape | undefined {
    if (!data.step) return root;
    const { parent, key, at } = data.step;
    const shape = this.follow(parent, root);
    const inner = shape?.fields?.get(key);
    if (shape && !inner && !data.absent && !key.match(PLACEHOLDER)) {
      this.keys(new Map([[key, { at }]]), shape, false, data.unsure ? "possible" : this.reading.certainty);
    }
    return inner;
  }

  value(value: Value, shape: Shape, depth = 0): void {
    if (depth > MAX_DEPTH) return;
    if (shape.choices && texts(value).length > 0) this.choices(texts(value), shape.choices, value.kind !== "text");
    else if (value.kind === "list" || value.kind === "choice") {
      for (const item of value.items) this.value(item, shape, depth + 1);
    } else if (value.kind === "object" && value.type) this.instance(value, value.type, shape, depth);
    else if (value.kind === "object" && !this.isErrorBody(value, shape)) this.entries(value.entries, shape, depth);
  }

  model(declared: Declared, shape: Shape, depth = 0): void {
    if (declared.def.isEnum) {
      if (shape.choices) this.enumeration(declared, shape.choices);
      return;
    }
    const names = [...(shape.fields?.keys() ?? [])];
    const anyCase = declared.module.dialect.tagsFields && this.reading.decodes;
    const fields = [...this.models.fieldsOf(declared)].map(([key, field]): [string, Property] => {
      const same = anyCase && !field.explicit && names.find((name) => name.toLowerCase() === key.toLowerCase());
      return [same || key, field];
    });
    this.entries(new Map(fields), shape, depth);
  }

  /** A member with no value of its own may be written in the language's style. */
  enumeration({ def, module }: Declared, choices: Choices): void {
    const members = def.fields.filter(({ name }) => !name.startsWith("_"));
    const values = members.map(({ name, line, value, decorators }): Text => {
      const own = aliasIn(decorators)?.text ?? textOf(value);
      const styled = choices.values.find((allowed) =>
        [own, name].some((text) => squash(allowed) === squash(text ?? "")),
      );
      // A Java constant's argument may be a label as well as its value.
      const isLabel = module.file.endsWith(".java") && !aliasIn(decorators) && /^[A-Z][a-z]| /.test(own ?? "");
      return { kind: "text", text: own === undefined || isLabel ? (styled ?? name) : own, at: { module, line } };
    });
    this.choices(values, choices, true);
  }

  choices(values: readonly Text[], { name, values: allowed, guessed }: Choices, whole: boolean): void {
    const plain = values.filter(({ text }) => text !== "" && !text.match(PLACEHOLDER));
    const certainty = guessed && this.reading.certainty === "certain" ? "likely" : this.reading.certainty;
    const wrong = new Map(strays([...new Set(plain.map(({ text }) => text))], allowed, certainty, whole));
    for (const { text, at } of plain.filter(({ text }) => wrong.has(text))) {
      const issue = `"${text}" is not a value of ${name} (${allowed.join(", ")}).`;
      this.found.push(divergence(at, text, wrong.get(text), issue));
    }
  }

  private instance({ entries }: Struct, type: NonNullable<Struct["type"]>, shape: Shape, depth: number): void {
    const declared = this.models.find(type);
    if (declared && isTable(declared.def)) return;
    if (declared) this.model(declared, shape, depth + 1);
    const fields = declared ? [...this.models.fieldsOf(declared)] : [];
    const names = [...(shape.fields?.keys() ?? [])];
    for (const [attribute, property] of entries) {
      const { spells } = property.at.module.dialect;
      const key =
        fields.find(([, field]) => field.attribute === attribute)?.[0] ?? names.find((name) => spells(attribute, name));
      const inner = shape.fields?.get(key ?? attribute);
      if (inner) for (const text of texts(property.value)) this.value(text, inner, depth + 1);
      else if (!key) this.keys(new Map([[attribute, property]]), shape, false, "possible");
    }
  }

  private isErrorBody({ entries }: Struct, shape: Shape): boolean {
    if (!this.reading.isResponse) return false;
    const keys = [...entries.keys()];
    return keys.some((key) => ERROR_KEYS.has(key)) && !keys.some((key) => shape.fields?.has(key) && key !== "status");
  }

  private entries(entries: ReadonlyMap<string, Property>, shape: Shape, depth: number): void {
    this.keys(entries, shape, true, this.reading.certainty);
    for (const [key, { value }] of entries) {
      const inner = shape.fields?.get(key);
      if (inner) this.value(value, inner, depth + 1);
    }
  }

  private keys(
    entries: ReadonlyMap<string, Pick<Property, "at">>,
    shape: Shape,
    whole: boolean,
    given: Certainty,
  ): void {
    if (!shape.fields || [...entries.keys()].every((key) => shape.fields?.has(key))) return;
    const { subject, isResponse } = this.reading;
    const allowed = [...shape.fields.keys()];
    const used = [...entries.keys()].filter((key) => shape.fields?.has(key) || !(isResponse && ERROR_KEYS.has(key)));
    for (const [key, expected] of strays(used, allowed, shape.open ? weaker(given, whole) : given, whole)) {
      const at = entries.get(key)?.at;
      if (at) this.found.push(divergence(at, key, expected, `"${key}" is not a field of ${subject}.`));
    }
  }
}
