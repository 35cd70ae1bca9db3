import type { Edit, Orders, Prescription } from "../domain/task.js";
import { bullets, code, codeBlock, document, prose } from "./markdown.js";

type Section = readonly [heading: string, content: string | readonly string[]];

/** The design, then the task's thirteen sections. */
function sectionsOf(ticket: string, { plan, changeLog }: Orders): Section[] {
  const log: Section = ["Change log", changeLog.map((entry, index) => `Version ${index + 1}: ${entry}`)];
  if (!plan) return changeLog.length > 0 ? [log] : [];
  const { task } = plan;
  return [
    ["Design", plan.design],
    ["Metadata", `Ticket ${ticket}, version ${changeLog.length}, by ${plan.author}.`],
    ["Context", task.context],
    ["Objective", task.objective],
    ["Scope", task.scope],
    ["Constraints", task.constraints],
    ["Options", task.options],
    ["Decision", task.decision],
    ["Plan", task.plan],
    ["Risks", task.risks],
    ["Dependencies", task.dependencies],
    ["Definition of done", task.done],
    ["Open questions", task.questions],
    log,
  ];
}

/** Sections that are there for people, and would not change what a role does. */
const FOR_PEOPLE = ["Metadata", "Options", "Change log"];

/** For a model. Empty where there is no task. */
export function taskText(orders: Orders): string {
  const sections = sectionsOf("", orders)
    .filter(([heading, content]) => content.length > 0 && !FOR_PEOPLE.includes(heading))
    .map(([heading, content]) => `${heading}:\n${typeof content === "string" ? content : bullets(content)}`);
  const text = document(...sections, orders.prescription && prescriptionText(orders.prescription));
  return text && `<task>\n${text}\n</task>`;
}

function prescriptionText({ edits, forbidden }: Prescription): string {
  const call = ({ path, find, replace }: Edit, index: number): string =>
    find
      ? `${index + 1}. edit ${JSON.stringify({ path, old: find, new: replace })}`
      : `${index + 1}. write ${JSON.stringify({ path, content: replace })}`;
  return document(
    `Make exactly these calls, in this order, and then submit:\n${edits.map(call).join("\n")}`,
    `Forbidden:\n${bullets(["Any other change.", ...forbidden])}`,
  );
}

/** For people. Empty where there is no task. */
export function taskMarkdown(ticket: string, orders: Orders): string {
  const sections = sectionsOf(ticket, orders).map(([heading, content]) =>
    document(
      `#### ${heading}`,
      (typeof content === "string" ? prose(content) : bullets(content.map(prose))) || "None.",
    ),
  );
  const { edits = [], forbidden = [] } = orders.prescription ?? {};
  return document(
    ...sections,
    edits.length > 0 && "#### Prescribed edits",
    ...edits.map(({ path, find, replace }) =>
      document(code(path), codeBlock([signed("-", find), signed("+", replace)].filter(Boolean).join("\n"), "diff")),
    ),
    forbidden.length > 0 && document("#### Forbidden", bullets(forbidden.map(prose))),
  );
}

function signed(sign: string, text: string): string {
  return text === "" ? "" : text.trimEnd().replace(/^/gm, sign);
}
