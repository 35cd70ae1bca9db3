import type { ErrorObject, ValidateFunction } from "ajv";
import { type DataPath, dataFormatOf, parseData } from "../../../code/data-files.js";
import type { SourceFile } from "../../change.js";
import { unmatched } from "../../difference.js";
import { describePath, isCollection } from "../structure/configs.js";

export interface Fault {
  readonly line: number;
  readonly text: string;
  /** The same for the same fault, wherever it has moved in a list. */
  readonly identity: string;
}

export async function faultsOf(
  source: SourceFile | undefined,
  validate: ValidateFunction | undefined,
): Promise<Fault[]> {
  if (!source || !validate) return [];
  const { documents, error } = await parseData(dataFormatOf(source.path) ?? "yaml", source.text);
  if (error) return [{ line: error.line, text: `it does not parse (${error.message})`, identity: "" }];
  // A stray `---` makes an empty document, which is no fault unless it is all that the file holds.
  const filled = documents.filter(({ value }) => value !== null);
  return (filled.length > 0 ? filled : [{ value: null, lineOf: () => 1 }]).flatMap(({ value, lineOf }) => {
    validate(value);
    return (validate.errors ?? [])
      .filter(({ keyword }) => keyword !== "if")
      .map((fault) => {
        const path = pathOf(fault.instancePath);
        const extra: string | undefined = fault.params.additionalProperty ?? fault.params.unevaluatedProperty;
        const scalar = isCollection(fault.data) ? "" : String(fault.data);
        const place = path.filter((step) => typeof step === "string");
        return {
          line: lineOf(extra === undefined ? path : [...path, extra]),
          text: `${describePath(path)} ${demandOf(fault, extra)}`,
          identity: JSON.stringify([place, fault.keyword, extra ?? fault.params.missingProperty, scalar]),
        };
      });
  });
}

/** Those of `faults` that `known` does not account for, one for one. */
export function beyond(faults: readonly Fault[], known: readonly Fault[]): Fault[] {
  return unmatched(faults, known, ({ identity }) => identity);
}

function pathOf(pointer: string): DataPath {
  const steps = pointer.split("/").slice(1);
  return steps.map((step) => (/^\d+$/.test(step) ? Number(step) : step.replaceAll("~1", "/").replaceAll("~0", "~")));
}

function demandOf({ keyword, params, message }: ErrorObject, extra: string | undefined): string {
  if (extra !== undefined) return `must not have \`${extra}\``;
  if (keyword === "enum") return `must be one of ${JSON.stringify(params.allowedValues).slice(0, 200)}`;
  return keyword === "const" ? `must be ${JSON.stringify(params.allowedValue)}` : (message ?? `breaks \`${keyword}\``);
}
