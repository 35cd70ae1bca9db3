import { ROLE_NAMES, type RoleName } from "../domain/stages.js";

export const CHEATSHEET_FILE = ".github/copilot-instructions.md";
export const BEGIN = "<!-- aidev:begin -->";
export const END = "<!-- aidev:end -->";

export const FACT_HEADINGS = [
  "Commands",
  "Layout",
  "Signatures",
  "Registries",
  "Configs",
  "Tests",
  "Database",
] as const;
export type FactHeading = (typeof FACT_HEADINGS)[number];

/** Bodies by heading, in order. What stands before the first heading has the empty one. */
export type Sections = ReadonlyMap<string, string>;

/** The facts for roles that extend no code. Every other role gets them all, and the engineer's rules. */
const FACTS_FOR: Partial<Record<RoleName, readonly FactHeading[]>> = {
  auditor: ["Layout"],
  qa: ["Commands", "Layout", "Tests"],
  debugger: ["Commands", "Layout"],
  evaluator: ["Commands", "Registries", "Tests", "Database"],
  teacher: ["Layout"],
  writer: ["Commands", "Layout"],
  bootstrapper: [],
};

/** A marker counts on a line of its own, so that prose may speak of it. */
export const MARKER_LINE = /(?<=^(?:\uFEFF|\xEF\xBB\xBF)?[ \t]*)<!--\s*aidev:(begin|end)\s*-->(?=[ \t]*\r?$)/gim;

/** Where the block lies in `text`, its markers included. Undefined unless there is exactly one. */
export function findBlock(text: string): { start: number; end: number } | undefined {
  const markers = [...text.matchAll(MARKER_LINE)];
  const [begin, end] = markers;
  if (!begin || !end || markers.map(([, kind]) => kind?.toLowerCase()).join() !== "begin,end") return undefined;
  return { start: begin.index, end: end.index + end[0].length };
}

export function sectionsOf(block: string): Sections {
  const text = block.replaceAll("\r\n", "\n").replace(/^[ \t]*<!--\s*aidev:.*-->[ \t]*$/gim, "");
  const parts = ["", ...text.split(/^## +(.*\S)[ \t]*$/m)];
  const sections = new Map<string, string>();
  for (let at = 0; at < parts.length; at += 2) {
    const [heading = "", body = ""] = parts.slice(at);
    sections.set(heading, `${sections.get(heading) ?? ""}\n${body.trim()}`.trim());
  }
  if (!sections.get("")) sections.delete("");
  return sections;
}

export function textOfSections(sections: Iterable<readonly [string, string]>): string {
  return [...sections].map(([heading, body]) => `${heading && `## ${heading}`}\n\n${body}`.trim()).join("\n\n");
}

export function rulesHeading(roles: readonly string[]): string {
  return `Rules for ${roles.join(", ")}`;
}

/** Undefined for a section that holds no role's rules, such as a person's "Rules for releases". */
export function rolesOf(heading: string): RoleName[] | undefined {
  const roles = ROLE_NAMES.filter((role) => new RegExp(`^Rules for .*\\b${role}s?\\b`, "i").test(heading));
  return roles.length > 0 ? roles : undefined;
}

/** The part of the block that a role is sent: its facts, its rules, and any section of a person's own. */
export function cheatsheetFor(role: RoleName, block: string): string {
  const actsAs = (named: RoleName): boolean => named === role || (named === "engineer" && !FACTS_FOR[role]);
  const applies = (heading: string): boolean => {
    const fact = FACT_HEADINGS.find((known) => known.toLowerCase() === heading.toLowerCase());
    return (fact ? FACTS_FOR[role]?.includes(fact) : rolesOf(heading)?.some(actsAs)) ?? true;
  };
  return textOfSections([...sectionsOf(block)].filter(([heading, body]) => body && applies(heading)));
}
