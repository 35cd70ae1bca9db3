import * as z from "zod";
import {
  INCIDENT_SOURCES,
  type Incident,
  type Lesson,
  type LessonLine,
  PUPILS,
  partsOf,
  ruleOf,
} from "../domain/lesson.js";
import type { Budget } from "../domain/spend.js";
import { redact } from "../gate/rules/secret/redact.js";
import { isConfidential, patchText } from "../project/incidents.js";
import { byRelevance, LESSON_BUDGET_BYTES } from "../project/lessons.js";
import type { Project } from "../project/project.js";
import { type Workshop, whyUnanswered } from "../project/workshop.js";
import { oneLine, shorten } from "../report/markdown.js";
import { utcDay } from "../state/state.js";
import { digest } from "../system/digest.js";
import type { Drawn } from "./book.js";
import { whyUnfit } from "./vet-pattern.js";

const MAX_SHOWN_PATCH = 8000;

/** The gate is code, so no words could loosen it. This spares the retries of an author that tried. */
const LOOSENS =
  /\b(skip|disabl|delet|remov|weaken|loosen|relax|bypass|ignor|suppress|silenc|turn off|comment out)\w* (\S+ ){0,3}?(tests?|assertions?|checks?|gate|proof|evaluator|linter|lint|rules?)\b|--no-verify|\.aidev\b/i;

const draftSchema = z.object({
  role: z
    .enum(PUPILS)
    .describe("Who made the mistake. The planner designs features, qa writes their tests, the writer writes docs"),
  avoid: z.string().trim().min(3).max(200).describe('What follows "Do not"'),
  instead: z.string().trim().min(3).max(200),
  paths: z
    .array(
      z
        .string()
        .max(100)
        .regex(/^[^`<>!\n]+$/),
    )
    .min(1)
    .max(4)
    .describe("Files, folders or globs; ** for all"),
  symbol: z
    .string()
    .max(100)
    .regex(/^[^`<>\n]*$/)
    .optional()
    .describe("A name in those files, if the lesson would end with it"),
  regex: z.string().max(300).optional().describe("JavaScript, tried on each added line"),
  same: z.string().optional(),
  security: z.boolean().describe("It tells of a weakness that an attacker could use"),
});
type Draft = z.output<typeof draftSchema>;

export async function drawLessons(
  workshop: Workshop,
  incident: Incident,
  known: readonly LessonLine[],
  budget: Budget,
): Promise<Drawn[]> {
  const { project } = workshop;
  const { base, log } = project;
  const [role, message] = await Promise.all([workshop.role("teacher"), describe(incident, known)]);
  const output = z.object({ lessons: z.array(draftSchema).max(3) });
  const answer = await workshop.inWorktree(base.tree, async (worktree) =>
    (await workshop.converse({ role, worktree, budget, output, log })).ask(message),
  );
  if (answer.kind !== "submitted") {
    log.warn(`No lesson from ticket ${incident.ticket}. ${whyUnanswered("teacher", answer)}`);
    return [];
  }

  const drawn: Drawn[] = [];
  for (const draft of answer.value.lessons) {
    const objection = objectionTo(project, draft);
    if (objection) {
      log.info(`A lesson is dropped: ${objection}.`);
      continue;
    }
    const { regex, paths } = draft;
    const flaw = regex && (await whyUnfit(project, { regex, paths }, incident));
    if (flaw) log.info(`A lesson gets no gate rule: ${flaw}.`);
    drawn.push({ lesson: lessonOf({ ...draft, regex: flaw ? undefined : regex }, incident), same: draft.same });
  }
  return drawn;
}

async function describe({ kind, text, failing, corrected }: Incident, known: readonly LessonLine[]): Promise<string> {
  const patches = failing.map((change) => shorten(patchText(change), MAX_SHOWN_PATCH));
  let nearest = "";
  for (const line of await byRelevance(known, [text, ...patches].join("\n"), [])) {
    const item = `\n${line.id}: ${partsOf(line).rule}`;
    if (Buffer.byteLength(nearest + item) <= LESSON_BUDGET_BYTES) nearest += item;
  }
  return [
    `<objection from="${INCIDENT_SOURCES[kind]}">\n${text}\n</objection>`,
    ...patches.map((patch) => `A change at fault:\n${patch}`),
    corrected ? `The mended change:\n${shorten(patchText(corrected), MAX_SHOWN_PATCH)}` : "It was not mended.",
    ...(nearest ? [`Known lessons:${nearest}`] : []),
  ].join("\n\n");
}

function objectionTo(project: Project, { avoid, instead, paths, symbol, regex, security }: Draft): string | undefined {
  const text = [avoid, instead, ...paths, symbol, regex].join("\n");
  if ((security && project.isPublic) || isConfidential(project, text))
    return "it concerns security, and the repository is public";
  if (redact(text) !== text) return "it holds a credential";
  return LOOSENS.test(instead) ? "it would weaken a check" : undefined;
}

function lessonOf({ role, paths, symbol, regex, ...draft }: Draft, { kind, ticket }: Incident): Lesson {
  // On one line and with no comment or closing tag, it cannot break out of a role file's list or a prompt's.
  const clause = (text: string): string =>
    oneLine(text.replace(/[\p{Cf}\0]/gu, ""))
      .replace(/<(?=!--|\/?lessons)/gi, "< ")
      .replace(/\.$/, "");
  const avoid = clause(draft.avoid).replace(/^(do not|don't|never) /i, "");
  const instead = clause(draft.instead).replace(/^instead[,:]? /i, "");
  return {
    ...{ id: digest(role, ruleOf({ avoid, instead }).toLowerCase()), role, avoid, instead, paths },
    ...{ symbol: symbol || undefined, pattern: regex ? { paths, regex } : undefined },
    ...{ date: utcDay(Date.now()), source: `${INCIDENT_SOURCES[kind]} on ticket ${ticket}`, times: 1, status: "live" },
  };
}
