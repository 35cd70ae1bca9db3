import { readFile } from "node:fs/promises";
import * as z from "zod";
import type { Config } from "../config/schema.js";
import { SetupError } from "../domain/errors.js";
import type { LessonLine } from "../domain/lesson.js";
import type { RoleName } from "../domain/stages.js";
import { assetPath } from "../system/assets.js";
import type { ObjectStore } from "../system/objects.js";
import { CHEATSHEET_FILE, cheatsheetFor, findBlock } from "./cheatsheet.js";
import { roleFilePath, splitLessons } from "./lesson-lines.js";
import { DEFAULT_MODEL, EFFORTS, type Effort } from "./models.js";
import { parsePrompt, textOf } from "./prompt-file.js";
import { readIgnoringCase } from "./repository-files.js";
import { TOOL_NAMES, type ToolName } from "./tools/tool.js";
import { sharesOf } from "./window.js";

export interface Role {
  readonly name: RoleName;
  readonly model: string;
  /** Where a user changes the model, for messages. */
  readonly modelSetting: string;
  readonly effort?: Effort;
  /** Its own server, in place of the run's. */
  readonly baseUrl?: string;
  /** In tokens, where the config gives it. */
  readonly contextWindow?: number;
  readonly idleMs?: number;
  readonly tools: readonly ToolName[];
  readonly prompt: string;
  /** The merged ones. They are no part of `prompt`, since only the most relevant are sent. */
  readonly lessons: readonly LessonLine[];
}

export type Duty = "feature" | "dispute" | "prescribe";

export interface RoleSource {
  readonly store: ObjectStore;
  /** The base, never the change being judged. */
  readonly tree: string;
  readonly config: Config;
}

interface TextFile {
  readonly path: string;
  readonly text: string;
}

const GUIDANCE_FILES = ["AGENTS.md", "CLAUDE.md", CHEATSHEET_FILE];
const MAX_GUIDANCE_CHARS = 12_000;
const MAX_ADDITION_CHARS = 24_000;

const additionSchema = z.strictObject({
  model: z.string().trim().min(1).optional(),
  effort: z.string().toLowerCase().pipe(z.enum(EFFORTS)).optional(),
});
const shippedSchema = additionSchema.extend({
  tools: z.array(z.enum(TOOL_NAMES)).refine((tools) => tools.includes("search"), "every role needs `search`"),
});

/** A role with several duties has a shipped prompt for each, and one model and one addition for all. */
export async function loadRole(name: RoleName, { store, tree, config }: RoleSource, duty?: Duty): Promise<Role> {
  const shippedName = duty ? `${name}-${duty}.md` : `${name}.md`;
  const additionPath = roleFilePath(name);
  const [shippedBytes, files] = await Promise.all([
    readFile(assetPath("roles", shippedName)),
    readIgnoringCase(store, tree, [additionPath, ...GUIDANCE_FILES]),
  ]);
  const [additionFile, ...guidance] = files.map(
    (file) => file?.content && { path: file.path, text: textOf(file.content) },
  );
  const shipped = parsePrompt(`roles/${shippedName}`, textOf(shippedBytes), shippedSchema);
  const addition = parsePrompt(additionFile?.path ?? additionPath, additionFile?.text ?? "", additionSchema);
  const { lessons, rest: ownRules } = splitLessons(addition.body);
  if (ownRules.length > MAX_ADDITION_CHARS) {
    throw new SetupError(`${additionPath} is longer than ${MAX_ADDITION_CHARS} characters; shorten it.`);
  }

  const own = config.roles[name];
  const inRoleFile = !own?.model && !config.model && addition.model;
  const contextWindow = own?.["context-window"] ?? config["context-window"];
  const idleSeconds = own?.["idle-timeout-seconds"] ?? config["idle-timeout-seconds"];
  const guides = guidance.flatMap((file) => (file ? partsFor(name, file) : []));
  const guideChars = Math.floor(sharesOf({ contextWindow }).partChars / Math.max(guides.length, 1));
  return {
    name,
    model: own?.model ?? config.model ?? addition.model ?? shipped.model ?? DEFAULT_MODEL,
    modelSetting: inRoleFile
      ? `\`model\` in ${additionPath}`
      : `\`${own?.model ? `roles.${name}.` : ""}model\` in .aidev/config.yml`,
    effort: own?.effort ?? addition.effort ?? shipped.effort,
    baseUrl: own?.["base-url"],
    contextWindow,
    idleMs: idleSeconds && idleSeconds * 1000,
    tools: shipped.tools,
    lessons,
    prompt: [shipped.body, ownRules, ...guidanceSections(guides, Math.min(guideChars, MAX_GUIDANCE_CHARS))]
      .filter(Boolean)
      .join("\n\n"),
  };
}

/** People's own text, then the role's share of the cheatsheet: apart, so that long text cannot crowd that out. */
function partsFor(role: RoleName, { path, text }: TextFile): TextFile[] {
  const block = findBlock(text);
  if (!block) return [{ path, text }];
  return [
    { path, text: text.slice(0, block.start) + text.slice(block.end) },
    { path, text: cheatsheetFor(role, text.slice(block.start, block.end)) },
  ];
}

/** Leaves out a file that another one contains, and lines that only import one of the others. */
function guidanceSections(files: readonly TextFile[], maxChars: number): string[] {
  const isImport = (line: string): boolean =>
    GUIDANCE_FILES.some((file) => line.trim().toLowerCase() === `@${file.toLowerCase()}`);
  const guides = files.flatMap((file) => {
    const lines = file.text.split("\n").filter((line) => !isImport(line));
    const text = lines.join("\n").trim();
    return text ? [{ path: file.path, text }] : [];
  });
  const shownPart = (text: string): string => text.slice(0, maxChars);
  return guides
    .filter(({ text }, index) =>
      guides.every((other, at) => (other.text === text ? at >= index : !shownPart(other.text).includes(text))),
    )
    .map(({ path, text }) => {
      const shown = Buffer.from(shownPart(text)).toString();
      const note = text.length > maxChars ? "\n[Cut here. The file has more.]" : "";
      return `# The repository's guidance, from ${path}\n\n${shown}${note}`;
    });
}
