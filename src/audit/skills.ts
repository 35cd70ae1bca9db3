import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import * as z from "zod";
import { parsePrompt, textOf } from "../agent/prompt-file.js";
import { SetupError } from "../domain/errors.js";
import type { Project } from "../project/project.js";
import { assetPath } from "../system/assets.js";
import { digest } from "../system/digest.js";

const MAX_SKILL_LENGTH = 24_000;

const frontMatterSchema = z.looseObject({
  version: z.union([z.string(), z.number()]).optional(),
  signals: z.array(z.string().min(1)).default([]),
  security: z.boolean().default(false),
});

/** One kind of bug to look for. */
export interface Skill {
  readonly name: string;
  /** Declared, or else a digest of the text. A new version means that every file is read again. */
  readonly version: string;
  /** Words that mark a file as worth reading early. */
  readonly signals: readonly string[];
  readonly security: boolean;
  readonly text: string;
}

const isMarkdown = (file: string): boolean => /\.md$/i.test(file);

/** The shipped skills, then the base's own. */
export async function loadSkills({ objects, base }: Project): Promise<Skill[]> {
  const shipped = (await readdir(assetPath("roles", "skills"))).filter(isMarkdown).sort();
  const own = (await objects.list(base.tree, [".aidev/skills"])).map((entry) => entry.path).filter(isMarkdown);
  return Promise.all([
    ...shipped.map(async (file) => parseSkill(file, await readFile(assetPath("roles", "skills", file)))),
    ...own.map(async (file) => parseSkill(file, (await objects.read(base.tree, file)) ?? Buffer.alloc(0))),
  ]);
}

function parseSkill(file: string, content: Uint8Array): Skill {
  const { version, signals, security, body } = parsePrompt(file, textOf(content), frontMatterSchema);
  if (body.length > MAX_SKILL_LENGTH)
    throw new SetupError(`${file} is over ${MAX_SKILL_LENGTH} characters; shorten it.`);
  return { name: path.parse(file).name, version: String(version ?? digest(body)), signals, security, text: body };
}
