import picomatch from "picomatch";
import { isDocsPath, isGeneratedPath, isLockFile } from "../code/paths.js";
import type { ObjectStore } from "../system/objects.js";

const CODE_SPAN = /(`+)(.+?)\1(?!`)/g;
const NAME = /[\w$@*./-]*[A-Za-z][\w$*./-]*(?:::\w+)*/g;
/** Outside backticks: a file, or a name in snake or camel case. */
const LOOKS_LIKE_CODE = /\w\w\.[a-z]\w|\/.*[./]|\w_\w|^[a-z]+[A-Z]|^([A-Z][a-z]+){2,}$/;
const PROPER_NOUN = /^((Java|Type)Script|Git(Hub|Lab)|Node\.js)$/;
/** What stands before the name of a package script. */
const SCRIPT_CALL = /^(npm|pnpm|yarn) run /;

/** The files, symbols and commands that a sentence speaks of. */
function namesIn(sentence: string): { quoted: string[]; bare: string[] } {
  const quoted = [...sentence.matchAll(CODE_SPAN)].map(([, , span = ""]) => span.trim().replace(SCRIPT_CALL, ""));
  const words = wordsOf(sentence.replace(CODE_SPAN, " "));
  return { quoted, bare: words.filter((word) => LOOKS_LIKE_CODE.test(word) && !PROPER_NOUN.test(word)) };
}

function wordsOf(text: string): string[] {
  return (text.match(NAME) ?? []).map((word) => word.replace(/^\.\/|^\.{2,}\/?|\.+$/g, "")).filter(Boolean);
}

/** Says what a tree holds. Docs do not count: they go on naming what is gone. */
export class Names {
  private readonly searches = new Map<string, Promise<string[]>>();

  constructor(
    private readonly store: ObjectStore,
    private readonly tree: string,
    private readonly files: readonly string[],
    /** Commands that were seen to work. */
    private readonly commands: readonly string[],
  ) {}

  /** The first name in the sentence that does not exist. */
  async missingFrom(sentence: string): Promise<string | undefined> {
    const { quoted, bare } = namesIn(sentence);
    const isCommand = (span: string): boolean => this.commands.some((command) => ` ${command} `.includes(` ${span} `));
    for (const name of [...quoted.filter((span) => !isCommand(span)).flatMap(wordsOf), ...bare]) {
      if (!this.isPath(name) && !(await this.isInCode(name))) return name;
    }
    return undefined;
  }

  private isPath(name: string): boolean {
    const path = name.replace(/^\/|\/$/g, "");
    const matches = path.includes("*") ? picomatch(`**/${path}`, { dot: true }) : undefined;
    return this.files.some((file) => (matches ? matches(file) : `/${file}/`.includes(`/${path}/`)));
  }

  private async isInCode(name: string): Promise<boolean> {
    if (name.includes("*")) return (await this.holders(name.replace(/^\*+|\*+$/g, ""), false)).length > 0;
    if ((await this.holders(name.replace(/^[.@]/, ""), true)).length > 0) return true;
    // `Type.member` is seldom written so in code, and `package.module` may stand for a path.
    const [owner = "", ...members] = name.split(/\.|::/);
    if (members.length === 0 || name.includes("/")) return false;
    const path = [owner, ...members].join("/");
    if (this.files.some((file) => `/${file.replace(/\.\w+$/, "")}/`.includes(`/${path}/`))) return true;
    if (!/^[A-Z]/.test(owner)) return false;
    const [declaring = [], ...others] = await Promise.all([
      this.search(["-wE", "-e", `(class|struct|interface|trait|enum|type|impl|module) ${owner.replace(/\W/g, "")}`]),
      ...members.map((member) => this.holders(member, true)),
    ]);
    return declaring.some((file) => others.every((holders) => holders.includes(file)));
  }

  private holders(text: string, isWord: boolean): Promise<string[]> {
    return this.search([isWord ? "-wF" : "-F", "-e", text]);
  }

  private search(pattern: readonly string[]): Promise<string[]> {
    const search =
      this.searches.get(pattern.join()) ??
      this.store.git.attempt(["grep", "-Ilz", ...pattern, this.tree]).then(({ stdout }) =>
        String(stdout)
          .split("\0")
          .map((row) => row.slice(this.tree.length + 1))
          .filter((file) => file && !isDocsPath(file) && !isGeneratedPath(file) && !isLockFile(file)),
      );
    this.searches.set(pattern.join(), search);
    return search;
  }
}
