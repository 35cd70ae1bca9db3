import { posix } from "node:path";
import type { Change, SourceFile } from "../change.js";
import { addedLines, unmatched } from "../difference.js";
import type { Rule, Violation } from "../rule.js";
import { IDIOMS } from "./fragile-path/idioms.js";
import { type OpenedPath, openedPaths, UNKNOWN } from "./fragile-path/opened-paths.js";
import { isProductPath, Neighbourhood } from "./structure/nearby.js";
import { escapeRegExp } from "./structure/wording.js";

/** Code that is run from a known folder: scripts, examples and the set-up of build tools. */
const NOT_LIBRARY = [
  /(^|\/)(\.[^/]+|_?scripts?|bin|examples?|samples?|demos?|docs?|bench(es|marks?)?|hack|ci|xtask|fuzz|notebooks)\//i,
  /^(tools?|tooling|tasks|build|config\/(initializers|environments))\//,
  /(^|\/)(setup|noxfile|fabfile|manage|source\/conf)\.py$|^conf\.py$|(^|\/)(build\.(rs|[cm]?[jt]s)|Program\.cs|(gulp|grunt)file\.\w+)$/i,
  /\.(config|conf)\.[cm]?[jt]s$|\.rake$|(^|\/)\.[^/]+$/,
];
const CHOOSES_ITS_FOLDER = /^#!(?!\[)|\b(chdir|set_current_dir|SetCurrentDirectory)\b/i;
/** A tool that reads these from the working directory wants its user's, not its own. */
const PROJECT_FILE =
  /^(\.[^/]+|package\.json|tsconfig\.json|pyproject\.toml|setup\.cfg|Cargo\.toml|go\.mod|composer\.json|Gemfile)$/;

export const fragilePathRule: Rule = {
  name: "fragile-path",
  level: "warning",
  async check({ change }): Promise<Violation[]> {
    const violations: Violation[] = [];
    for (const changed of change.files) {
      const { path: file, oldSource, newSource } = changed;
      const opened = await openedInLibrary(newSource);
      if (opened.length === 0 || !newSource?.language) continue;
      // Of several uses of one path, those on new lines are the new ones.
      const added = new Set(addedLines(changed).map(({ number }) => number));
      opened.sort((one, other) => Number(added.has(one.line)) - Number(added.has(other.line)));
      for (const { path, line } of unmatched(opened, await openedInLibrary(oldSource), (use) => use.path)) {
        const target = await repositoryFile(change, file, path);
        if (!target || (await hasMoved(change, path))) continue;
        const message =
          `This reaches ${target} through the working directory, so it fails when the program starts in another folder. ` +
          `Build the path from ${IDIOMS[newSource.language.name].anchor}.`;
        violations.push({ file, line, message });
      }
    }
    return violations;
  },
};

async function openedInLibrary(source: SourceFile | undefined): Promise<OpenedPath[]> {
  if (!source?.language || !isProductPath(source.path) || NOT_LIBRARY.some((kind) => kind.test(source.path))) return [];
  const idioms = IDIOMS[source.language.name];
  const { text } = source;
  if (text.search(idioms.verbs) < 0 || CHOOSES_ITS_FOLDER.test(text) || idioms.program?.test(text)) return [];
  const root = await source.syntax();
  return (root ? openedPaths(root, text, idioms) : [])
    .map(({ path, line }) => ({ path: posix.normalize(path).replace(/\/$/, ""), line }))
    .filter(({ path }) => !/^([/~\0]|\.?$|\w+:)/.test(path) && !PROJECT_FILE.test(path));
}

/** Whether another file stopped opening the path, so that the code has only changed places. */
async function hasMoved(change: Change, path: string): Promise<boolean> {
  const count = async (source: SourceFile | undefined): Promise<number> =>
    (await openedInLibrary(source)).filter((opened) => opened.path === path).length;
  for (const { oldSource, newSource } of change.files) {
    if ((await count(oldSource)) > (await count(newSource))) return true;
  }
  return false;
}

/** The file or folder that `path` names from the root, or from any folder on the way to `file`. */
async function repositoryFile(change: Change, file: string, path: string): Promise<string | undefined> {
  const around = await Neighbourhood.of(change);
  const [fixed = ""] = path.split(UNKNOWN);
  const folders = file.split("/").map((_, depth, parts) => parts.slice(0, depth).join("/"));
  for (const from of folders) {
    const folder = posix.dirname(posix.join(from, `${fixed}x`));
    const whole = escapeRegExp(posix.join(from, path)).replaceAll("\\*", UNKNOWN).replace(/\0+/g, "[^/]*");
    const pattern = new RegExp(`^${whole}(/|$)`);
    const inner = around.foldersIn(folder);
    const candidates = [folder, ...inner].flatMap((parent) => around.filesIn(parent).map((entry) => entry.path));
    // A folder that holds only `.gitkeep` is for what the program writes.
    const match = candidates.find((candidate) => pattern.test(candidate) && !/(^|\/)\.[^/]*$/.test(candidate));
    if (match) return match;
  }
  return undefined;
}
