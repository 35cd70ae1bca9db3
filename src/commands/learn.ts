import { SetupError } from "../domain/errors.js";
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
  const { config, store } = workshop.project;
  const idle: LearnResult = { studied: 0, before: [], after: [] };
  const { studied, before, after, publication, halt } = config.paused
    ? { ...idle, halt: PAUSED }
    : await learn(workshop).catch((error: unknown): LearnResult => {
        // As the last step of `run`, it must not take the other steps' report with it.
        if (error instanceof SetupError) return { ...idle, halt: { isFailure: true, reason: error.message } };
        throw error;
      });
  const known = new Set(before.map(({ id }) => id));
  const lessons = after.filter(({ id }) => !known.has(id));
  const waiting = after.filter(({ status }) => status === "live").length;
  const { branch = "", pullRequest: opened } = store.state.lessons ?? {};
  const pullRequest = opened && waiting > 0 ? { id: opened.id, url: opened.url, branch, draft: false } : undefined;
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
