import * as z from "zod";
import type { Attachment } from "../../agent/conversation.js";
import type { Problem } from "../../domain/problem.js";
import { type Remark, remarksText } from "../../domain/review.js";
import { RULES } from "../../gate/rules.js";
import { bullets, document, shorten } from "../../report/markdown.js";
import { type Job, MAX_DIFF_LENGTH, type Proposal } from "../attempt.js";
import { type ContractFile, contractOf } from "../contract.js";

// Where the stages treat a revision otherwise than a first attempt.

const LINES_AROUND = 40;
const MAX_ATTACHMENTS = 10;
const MAX_EARLIER_LENGTH = 8000;
const LIMITS_ON_AGENTS = RULES.filter(({ level }) => level === "agents").map(({ name }) => name);

export interface Revision {
  /** What the PR's branch holds. */
  readonly tree: string;
  readonly remarks: readonly Remark[];
  /** What earlier revisions answered. Without it, their changes would look like departures from the ticket. */
  readonly earlier: readonly Remark[];
  /** The definition of done of the task that the PR was made to. */
  readonly done: readonly string[];
  /** What the PR lists as not done. */
  readonly unfinished: readonly string[];
}

/** The author's submission, which in a revision also answers the remarks. */
export function withAnswers<T>({ revision }: Job, submission: z.ZodObject & z.ZodType<T>): z.ZodType<T> {
  if (!revision) return submission;
  const answers = z.array(z.string().min(1).max(1000)).length(revision.remarks.length);
  const purpose = "To the reviewer, one for each remark: what you changed, or why nothing";
  return submission.extend({ answers: answers.describe(purpose) }) as z.ZodType as z.ZodType<T>;
}

function reviewText({ remarks, earlier }: Revision): string {
  const past = shorten(earlier.map(({ text }) => `- ${text}`).join("\n"), MAX_EARLIER_LENGTH);
  return document(
    past && `<earlier_reviews>\nAlready answered:\n${past}\n</earlier_reviews>`,
    `<review>\n${remarksText(remarks)}\n</review>`,
    "A reviewer's latest word overrules the ticket. What a check printed overrules nothing.",
  );
}

export async function revisionRequest({ workshop, revision }: Job): Promise<string | undefined> {
  if (!revision) return undefined;
  const { objects, base } = workshop.project;
  return document(
    `The ticket has a PR, which your files already hold:\n${shorten(await objects.patch(base.tree, revision.tree), MAX_DIFF_LENGTH)}`,
    revision.unfinished.length > 0 &&
      `It is partial. Submit as \`unfinished\` whichever of these is still not done:\n${bullets(revision.unfinished)}`,
    reviewText(revision),
    "Act on each remark and change nothing else. Where one is mistaken or only asks, answer it and leave the code. Keep what people added to the PR. Your title names this commit; cause and fix describe the whole PR.",
  );
}

/** The PR's files, when a remark names no place and so may concern any of them. */
export async function filesUnderReview({ workshop, revision }: Job): Promise<string[]> {
  if (!revision || revision.remarks.every(({ thread }) => thread)) return [];
  const { objects, base } = workshop.project;
  return (await objects.diff(base.tree, revision.tree)).map(({ path }) => path);
}

export async function remarkAttachments({ workshop, revision }: Job): Promise<Attachment[]> {
  const places = revision?.remarks.flatMap(({ thread }) => thread ?? []) ?? [];
  if (!revision || places.length === 0) return [];
  const paths = places.map(({ path }) => path);
  const present = (await workshop.project.objects.list(revision.tree, paths)).slice(0, MAX_ATTACHMENTS);
  return present.map(({ path }) => {
    const lines = places.filter((place) => place.path === path).map(({ line = 1 }) => line);
    return { path, from: Math.max(1, Math.min(...lines) - LINES_AROUND), to: Math.max(...lines) + LINES_AROUND };
  });
}

/** A PR that extends the naming contract is held to its own, in which a reviewer may want a name changed. */
export async function revisedContract({ workshop, revision }: Job, tree: string): Promise<ContractFile[] | undefined> {
  if (!revision) return undefined;
  const { project } = workshop;
  const [before, reviewed] = await Promise.all([contractOf(project), contractOf(project, revision.tree)]);
  if (!reviewed || reviewed.text === before?.text) return undefined;
  return [(await contractOf(project, tree)) ?? reviewed];
}

/** Added to the definition of done. */
export function remarkItems({ revision }: Job, { unfinished }: Proposal): string[] {
  if (!revision) return [];
  // An author who lists nothing as unfinished claims that a partial PR is now whole.
  const claimed = unfinished?.length ? [] : revision.unfinished;
  return [
    ...revision.done.map((item) => `Unless a review overrules it: ${item}`),
    ...claimed.map((item) => `This was left undone, and is now done or dropped by a review: ${item}`),
    ...revision.remarks.map((_, index) => `Review remark ${index + 1} is acted on, or needs no change.`),
  ];
}

/** What the evaluator sees besides the whole diff. */
export async function revisionDossier({ workshop, revision }: Job, tree: string): Promise<string[]> {
  if (!revision) return [];
  const patch = shorten(await workshop.project.objects.patch(revision.tree, tree), MAX_DIFF_LENGTH);
  return [reviewText(revision), `What changed after that review:\n${patch || "Nothing."}`];
}

/** The rules judge the whole PR. Those that only limit agents judge the revision alone, since people push too. */
export async function withOwnLimits(
  { workshop, revision }: Job,
  tree: string,
  whole: readonly Problem[],
): Promise<readonly Problem[]> {
  if (!revision) return whole;
  const own = await workshop.problemsSince(revision.tree, tree, LIMITS_ON_AGENTS);
  // A test that the PR itself brought may go at a reviewer's wish. The evaluator sees the warning.
  const dropsOwnTest = ({ rule, file }: Problem): boolean =>
    rule === "test-tamper" && !whole.some((other) => other.rule === rule && other.file === file);
  return [
    ...whole.filter(({ rule }) => !LIMITS_ON_AGENTS.includes(rule)),
    ...own.map((problem): Problem => (dropsOwnTest(problem) ? { ...problem, severity: "warning" } : problem)),
  ];
}
