import { type DataDocument, type DataPath, isMapping } from "../../code/data-files.js";
import { SetupError } from "../../domain/errors.js";

/** One place in a contract file. Each accessor refuses, naming the line, what is not of its kind. */
export class Entry {
  constructor(
    private readonly file: string,
    private readonly document: DataDocument,
    readonly value: unknown,
    readonly path: DataPath = [],
  ) {}

  get isAbsent(): boolean {
    return this.value === undefined || this.value === null;
  }

  refuse(complaint: string): never {
    const name = this.path.map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`)).join("");
    const message = `${this.file}:${this.document.lineOf(this.path)}: ${name.slice(1) || "the contract"} ${complaint}.`;
    throw new SetupError(message.replace(/\s+/g, " "));
  }

  get(step: string | number): Entry {
    const { value } = this;
    const has = (isMapping(value) || Array.isArray(value)) && Object.hasOwn(value, step);
    return new Entry(this.file, this.document, has ? Reflect.get(value, step) : undefined, [...this.path, step]);
  }

  text(): string {
    if (typeof this.value === "string" && this.value.trim() !== "") return this.value.trim();
    return this.refuse(this.isAbsent ? "is missing; add it" : "must be text");
  }

  items(): Entry[] {
    if (this.isAbsent) return [];
    return Array.isArray(this.value) ? this.value.map((_, index) => this.get(index)) : this.refuse("must be a list");
  }

  entries(): [string, Entry][] {
    if (this.isAbsent) return [];
    if (!isMapping(this.value)) return this.refuse("must be a mapping of keys to values");
    return Object.keys(this.value).map((key) => [key, this.get(key)]);
  }
}
