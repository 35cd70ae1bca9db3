import {
  BEGIN,
  CHEATSHEET_FILE,
  END,
  findBlock,
  MARKER_LINE,
  type Sections,
  sectionsOf,
  textOfSections,
} from "../agent/cheatsheet.js";
import { inLineEndingsOf, readIgnoringCase, requireFolderFor } from "../agent/repository-files.js";
import { SetupError } from "../domain/errors.js";
import { digest } from "../system/digest.js";
import type { ObjectStore } from "../system/objects.js";

const NOTICE = "<!-- aidev:note `aidev bootstrap` refreshes this block. It leaves alone any section that you edit. -->";
const STAMP = /^[ \t]*<!--\s*aidev:wrote ([\s\da-f:]*)-->/m;
/** The stamp's entry for the config file. */
const CONFIG = "\0config";

function keyOf(heading: string): string {
  return digest(heading).slice(0, 4);
}

/** A formatter's changes of white space and bullets are no edit. */
function markOf(text: string | undefined): string | undefined {
  return text === undefined ? text : digest(text.replace(/^[ \t]*\* /gm, "-").replace(/\s+/g, "")).slice(0, 6);
}

/**
 * The file that holds the cheatsheet. Its block ends in a stamp of what aidev wrote, which tells a person's edits from
 * its own text on any branch and after any kind of merge.
 */
export class Instructions {
  readonly sections: Sections;
  private readonly block: { start: number; end: number } | undefined;
  private readonly stamp: ReadonlyMap<string, string>;

  constructor(
    readonly path: string,
    readonly content: Buffer,
  ) {
    if (content.includes(0)) throw new SetupError(`${path} is not UTF-8 text; save it as that.`);
    // One character a byte, so that the offsets are those of `content`, whatever its encoding.
    const bytes = content.toString("latin1");
    this.block = findBlock(bytes);
    if (!this.block && bytes.search(MARKER_LINE) >= 0) {
      throw new SetupError(`${path} must have one ${BEGIN} and after it one ${END}, or neither; mend the markers.`);
    }
    const text = this.block ? content.toString("utf8", this.block.start, this.block.end) : "";
    this.sections = sectionsOf(text);
    const entries = STAMP.exec(text)?.[1]?.matchAll(/(\w+):(\w+)/g) ?? [];
    this.stamp = new Map([...entries].map(([, key = "", mark = ""]) => [key, mark]));
  }

  static async read(store: ObjectStore, tree: string): Promise<Instructions> {
    const [file] = await readIgnoringCase(store, tree, [CHEATSHEET_FILE]);
    if (!file) await requireFolderFor(store, tree, CHEATSHEET_FILE);
    if (file && !file.content) throw new SetupError(`${file.path} leads to no file of the repository; remove it.`);
    return new Instructions(file?.realPath ?? CHEATSHEET_FILE, file?.content ?? Buffer.alloc(0));
  }

  /** Whether a person has changed or deleted the config since aidev wrote it. */
  isEditedConfig(config: Buffer | undefined): boolean {
    const mark = this.stamp.get(keyOf(CONFIG));
    return mark !== undefined && mark !== markOf(config?.toString());
  }

  /** The file with `fresh` in place of the sections that nobody has changed, added or deleted. */
  refreshed(fresh: Sections, writtenConfig: Buffer | undefined): Buffer {
    const sections = new Map<string, string>();
    const stamp = new Map<string, string | undefined>();
    for (const heading of new Set(["", ...fresh.keys(), ...this.sections.keys()])) {
      const written = this.stamp.get(keyOf(heading));
      const isEdited = written !== markOf(this.sections.get(heading));
      const body = (isEdited ? this.sections : fresh).get(heading);
      if (body !== undefined) sections.set(heading, body);
      stamp.set(keyOf(heading), isEdited ? written : markOf(body));
    }
    stamp.set(keyOf(CONFIG), markOf(writtenConfig?.toString()) ?? this.stamp.get(keyOf(CONFIG)));
    const isSame = (a: Sections, b: Sections): boolean => markOf(textOfSections(a)) === markOf(textOfSections(b));
    const isStamped = [...stamp].every(([key, mark]) => this.stamp.get(key) === mark);
    if (this.block && isStamped && isSame(sections, this.sections)) return this.content;

    const marks = [...stamp].flatMap(([key, mark]) => (mark ? `${key}:${mark}` : []));
    return this.withBlock(
      `${BEGIN}\n${NOTICE}\n\n${textOfSections(sections)}\n\n<!-- aidev:wrote ${marks.join(" ")} -->\n${END}`,
    );
  }

  private withBlock(text: string): Buffer {
    const { content, block } = this;
    const encode = (part: string): Buffer => inLineEndingsOf(content, part);
    if (block) return Buffer.concat([content.subarray(0, block.start), encode(text), content.subarray(block.end)]);
    const own = new TextDecoder().decode(content);
    const gap = own === "" || /\n\r?\n$/.test(own) ? "" : own.endsWith("\n") ? "\n" : "\n\n";
    return Buffer.concat([content, encode(`${gap}${text}\n`)]);
  }
}
