import * as z from "zod";
import type { Diagnostic } from "../diagnostic.js";
import { checkerFailure } from "../snapshot.js";

const errorSchema = z.object({
  path: z.string(),
  line: z.number(),
  column: z.number(),
  name: z.string(),
  description: z.string(),
});
type ReportedError = z.output<typeof errorSchema>;

const KINDS: Readonly<Record<string, Diagnostic["kind"]>> = {
  "missing-attribute": "member",
  "missing-module-attribute": "export",
  "unknown-name": "name",
  "missing-import": "module",
  "missing-argument": "arguments",
  "bad-argument-count": "arguments",
  "unexpected-keyword": "arguments",
  "unexpected-positional-argument": "arguments",
  "no-matching-overload": "arguments",
};

/** Why no overload fits, where the reason is not an argument's type. */
const WRONG_SHAPE = /^(Expected (at (least|most) )?\d+ |Missing .*argument|Unexpected keyword)/;
const LACKS_MEMBER = /^(?:Object of (?:class|type)|Class) `(?<owner>.+)` has no (?:class )?attribute `(?<name>.+)`/;
const MODULE_LACKS = /^(?:No attribute|Could not import) `(?<name>.+)` (?:in module|from) `(?<owner>.+)`/;

/** Reads pyrefly's JSON, leaving out general type errors. */
export function readReport(report: string): Diagnostic[] {
  let errors: ReportedError[];
  try {
    errors = z.object({ errors: z.array(errorSchema) }).parse(JSON.parse(report)).errors;
  } catch {
    throw checkerFailure("pyrefly's report could not be read; reinstall it", report);
  }
  return errors.flatMap((error) => diagnosticOf(error) ?? []);
}

function diagnosticOf({ path: file, line, column, name: code, description }: ReportedError): Diagnostic | undefined {
  const kind = KINDS[code];
  if (!kind) return undefined;
  const [summary = "", ...details] = description.split("\n").map((row) => row.trim());
  const reason = code === "no-matching-overload" ? details.find((row) => WRONG_SHAPE.test(row)) : summary;
  if (!reason) return undefined;
  const hint = details.find((row) => row.startsWith("Did you mean"));
  const callee = reason === summary || reason.includes("`") ? "" : ` in function ${/`.+?`/.exec(summary)?.[0]}`;
  const found = { kind, file, line, column, message: `${reason}${callee}${hint ? `. ${hint}` : ""}` };

  const inModule = MODULE_LACKS.exec(summary)?.groups;
  if (inModule) return { ...found, kind: "export", name: inModule.name ?? "", owners: [inModule.owner ?? ""] };
  if (kind !== "member") return { ...found, name: /`(.+?)`/.exec(found.message)?.[1] ?? "", owners: [] };

  const { owner = "", name = "" } = LACKS_MEMBER.exec(summary)?.groups ?? {};
  const lacking = details.flatMap((row) => LACKS_MEMBER.exec(row)?.groups?.owner ?? []);
  // That the value may be None is a matter of types.
  const owners = (lacking.length > 0 ? lacking : [owner]).filter((type) => type && type !== "NoneType");
  return owners.length > 0 ? { ...found, name, owners } : undefined;
}
