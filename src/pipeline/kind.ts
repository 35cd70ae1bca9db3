import type { Config } from "../config/schema.js";
import type { Kind } from "../domain/stages.js";
import type { Ticket } from "../hosts/hosts.js";
import { hasLabel } from "../hosts/tickets.js";

/** Where several apply, the one with the stricter proof wins. */
const PRECEDENCE = ["fix", "feature", "docs"] as const satisfies readonly Kind[];

/** The pipeline that a person's ticket asks for, by its labels and its type. */
export function kindOf({ labels = [] }: Pick<Ticket, "labels">, config: Config): Kind {
  return PRECEDENCE.find((kind) => config.kinds[kind].some((label) => hasLabel(labels, label))) ?? "fix";
}
