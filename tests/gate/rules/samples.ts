import { expect, it } from "vitest";
import { Change } from "../../../src/gate/change.js";
import type { Rule } from "../../../src/gate/rule.js";
import { configWith, createRepository } from "../../support/repository.js";

/**
 * A file before and after a change, in one text: `«old¦new»` marks each edit.
 * A text without marks is a new file.
 */
export type Sample = readonly [path: string, text: string];

const EDIT = /«([^¦]*)¦([^»]*)»/g;

export function sides(text: string) {
  return { before: text.includes("«") ? text.replace(EDIT, "$1") : undefined, after: text.replace(EDIT, "$2") };
}

let shared: ReturnType<typeof createRepository> | undefined;

/** What the rule says of the samples, taken as one change. */
export async function judge(rule: Rule, ...samples: Sample[]) {
  shared ??= createRepository({});
  const repo = await shared;
  const [base, changed] = await Promise.all(
    (["before", "after"] as const).map((side) =>
      repo.treeWith(
        Object.fromEntries(
          samples.flatMap(([path, text]) => {
            const content = sides(text)[side];
            return content ? [[path, content]] : [];
          }),
        ),
      ),
    ),
  );
  const change = await Change.between(repo.store, base ?? "", changed ?? "");
  try {
    return await rule.check({ change, config: configWith().gate, checkout: repo.checkout });
  } finally {
    await change.dispose();
  }
}

export function reports(rule: Rule, samples: readonly Sample[]) {
  it.each(samples)("reports %s: %j", async (path, text) => {
    expect(await judge(rule, [path, text])).toContainEqual(expect.objectContaining({ file: path }));
  });
}

export function allows(rule: Rule, samples: readonly Sample[]) {
  it.each(samples)("allows %s: %j", async (path, text) => {
    expect(await judge(rule, [path, text])).toEqual([]);
  });
}
