import { type LearnResult, learn } from "../learn/learn.js";
import type { Workshop } from "../project/workshop.js";
import { lessonItem } from "../report/lessons.js";
import { bullets, document, plural, prose } from "../report/markdown.js";
import { pullRequestLink } from "../report/ticket-comments.js";
import { defineCommand, type Result } from "./command.js";
import { modelOptions } from "./options.js";
import { PAUSED, SPEND_OUTPUT, withHalt, withSpend } from "./results.js";
import { workshopFor } from "./workshop.js";

export const LEARN_OUTPUTS = { lessons: "The number of new lessons." };

export const command = defineCommand({
  summary: "Turn gate failures, rejections and reviews into lessons and gate rules, and propose them in one PR.",
  options: modelOptions.omit({ sandbox: true }),
  outputs: { ...LEARN_OUTPUTS, ...SPEND_OUTPUT },
  async run(options, invocation) {
    const workshop = await workshopFor(options, invocation);
    return withSpend(workshop.project, await runLearn(workshop));
  },
});

export async function runLearn(workshop: Workshop): Promise<Result<keyof typeof LEARN_OUTPUTS>> {
  const paused: LearnResult = { studied: 0, before: [], after: [], halt: PAUSED };
  const { studied, before, after, publication, halt } = workshop.project.config.paused ? paused : await learn(workshop);
  const known = new Set(before.map(({ id }) => id));
  const lessons = after.filter(({ id }) => !known.has(id));
  const waiting = after.filter(({ status }) => status === "live").length;
  const pullRequest = publication && "pullRequest" in publication ? publication.pullRequest : undefined;
  return withHalt(halt, {
    exitCode: 0,
    json: { studied, lessons, waiting, pullRequest },
    report: document(
      "## Learn",
      studied > 0 ? `${plural(lessons.length, "new lesson")} from ${plural(studied, "incident")}.` : "Nothing new.",
      bullets(lessons.map(lessonItem)),
      pullRequest && `${plural(waiting, "lesson")} to accept or reject: see ${pullRequestLink(pullRequest)}.`,
      publication?.status === "unopened" && `${prose(publication.reason)} [Open the PR](${publication.url}) by hand.`,
    ),
    outputs: { lessons: lessons.length },
  });
}
