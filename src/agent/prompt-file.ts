import { parseDocument } from "yaml";
import type * as z from "zod";
import { SetupError } from "../domain/errors.js";

const FRONT_MATTER = /^---[ \t]*\n((?:.*\n)*?)---[ \t]*(?:\n|$)/;

/** A role or a skill: Markdown, with its settings in front matter. `text` is from `textOf`. */
export function parsePrompt<Schema extends z.ZodObject>(
  path: string,
  text: string,
  schema: Schema,
): z.output<Schema> & { body: string } {
  const [matter = "", yaml = ""] = FRONT_MATTER.exec(text) ?? [];
  if (!matter && /^---[ \t]*\n\w+:/.test(text)) {
    throw new SetupError(`The front matter of ${path} never ends; close it with a line of \`---\`.`);
  }
  const document = parseDocument(yaml);
  const fields: unknown = document.errors.length > 0 ? undefined : (document.toJS() ?? {});
  if (typeof fields !== "object" || Array.isArray(fields)) {
    throw new SetupError(`The front matter of ${path} is not valid YAML; write it as \`key: value\` lines.`);
  }
  const entries = Object.entries(fields ?? {}).map(([key, value]) => [key.toLowerCase(), value]);
  const parsed = schema.safeParse(Object.fromEntries(entries));
  if (!parsed.success) {
    const keys = new Intl.ListFormat("en").format(Object.keys(schema.shape).map((key) => `\`${key}\``));
    const problems = parsed.error.issues.map((issue) => [...issue.path, issue.message].join(": ")).join("; ");
    throw new SetupError(`The front matter of ${path} may set only ${keys} (${problems}); mend it.`);
  }
  return { ...parsed.data, body: text.slice(matter.length).trim() };
}

export function textOf(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n").trim();
}
