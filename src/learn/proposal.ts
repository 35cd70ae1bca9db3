import { stringify } from "yaml";
import { editLessons, roleFilePath, splitLessons } from "../agent/lesson-lines.js";
import { textOf } from "../agent/prompt-file.js";
import { readIgnoringCase } from "../agent/repository-files.js";
import { SetupError } from "../domain/errors.js";
import { type Lesson, lineOf, PUPILS, type Pupil, patternOf } from "../domain/lesson.js";
import { PATTERNS_FOLDER, readPatterns } from "../gate/rules/lesson/files.js";
import { Citations } from "../project/citations.js";
import type { Project } from "../project/project.js";
import { type Publication, RollingPullRequest, type Start, type Target } from "../project/rolling.js";
import { lessonsBody } from "../report/lessons.js";
import { digest } from "../system/digest.js";
import type { ObjectStore, TreeEntry } from "../system/objects.js";
import { fetchBranch } from "../system/remote.js";
import { type MergedLesson, withoutStale } from "./book.js";

const TITLE = "Keep aidev's lessons";

/** The lessons in one commit. */
interface Shelf {
  readonly files: readonly { readonly role: Pupil; readonly path: string; readonly content: Buffer }[];
  readonly lessons: readonly MergedLesson[];
  readonly patterns: ReadonlyMap<string, NonNullable<Lesson["pattern"]>>;
}

async function readShelf(objects: ObjectStore, commit: string): Promise<Shelf> {
  const [found, listed] = await Promise.all([
    readIgnoringCase(objects, commit, PUPILS.map(roleFilePath)),
    readPatterns(objects, commit),
  ]);
  const files = PUPILS.map((role, index) => ({
    role,
    path: found[index]?.realPath ?? roleFilePath(role),
    content: found[index]?.content ?? Buffer.alloc(0),
  }));
  const patterns = new Map(listed.map(({ id, paths, regex }) => [id, { paths, regex }]));
  const lessons = files.flatMap(({ role, content }) =>
    splitLessons(textOf(content)).lessons.map((line) => ({ ...line, role, hasPattern: patterns.has(line.id) })),
  );
  return { files, lessons, patterns };
}

function blaming({ branch }: Target): (error: unknown) => never {
  return (error) => {
    throw error instanceof SetupError ? new SetupError(`On ${branch}: ${error.message}`) : error;
  };
}

function patternPath({ id }: Lesson): string {
  return `${PATTERNS_FOLDER}/${id}.yml`;
}

function rollingIn(project: Project): RollingPullRequest {
  return new RollingPullRequest(project, "lessons", "Update aidev's lessons");
}

/** The one PR that moves lessons from the state into the repository, as it stands now. */
export class LessonsProposal {
  private constructor(
    private readonly project: Project,
    private readonly target: Target,
    private readonly start: Start,
    private readonly onBase: Shelf,
    private readonly onBranch: Shelf,
  ) {}

  static async open(opened: Project): Promise<LessonsProposal> {
    const { objects, hosts } = opened;
    const target = await rollingIn(opened).findTarget(true);
    // The base is read after the PR's state, or a merge since the run began would pass for a rejection.
    const commit = (await fetchBranch(objects, hosts.forge.remote, opened.base.name)) ?? opened.base.commit;
    const project = { ...opened, base: { ...opened.base, commit, tree: await objects.treeOf(commit) } };
    const onBase = await readShelf(objects, commit);
    const baseFiles = digest(onBase.files.map(({ content }) => content.toString("base64")));
    const start = await rollingIn(project).findStart(target.branch, baseFiles);
    const onBranch = start.commit === commit ? onBase : await readShelf(objects, start.commit).catch(blaming(target));
    return new LessonsProposal(project, target, start, onBase, onBranch);
  }

  get merged(): readonly MergedLesson[] {
    return this.onBase.lessons;
  }

  /** The lessons after people's decisions: the merged leave the state, those turned down are rejected, the stale retire. */
  settle(lessons: readonly Lesson[]): Promise<Lesson[]> {
    const { target, start, onBase, onBranch, project } = this;
    const [merged, proposed] = [idsOn(onBase), idsOn(onBranch)];
    const isEdited = start.baseFiles === undefined;
    const decided = lessons.flatMap((lesson): Lesson | [] => {
      const { id, status, proposedIn } = lesson;
      if (lesson.isPatternOnly ? onBase.patterns.has(id) : merged.has(id)) return [];
      if (!proposedIn) return lesson;
      const isOver = proposedIn !== target.branch;
      const isStruck = isEdited && !(lesson.isPatternOnly ? onBranch.patterns : proposed).has(id);
      if (status === "retired") return isOver ? [] : lesson;
      if (isOver || isStruck) return { ...lesson, status: "rejected", proposedIn: isOver ? undefined : proposedIn };
      return isEdited && lesson.isPatternProposed ? { ...lesson, pattern: onBranch.patterns.get(id) } : lesson;
    });
    return withoutStale(decided, project.base.name, new Citations(project.objects, project.base.tree));
  }

  isBehind(lessons: readonly Lesson[]): boolean {
    const isSound = this.target.pullRequest && this.start.commit === this.start.tip;
    const isShown = (it: Lesson): boolean => Boolean(isSound && it.proposedIn && (!it.pattern || it.isPatternProposed));
    const live = lessons.filter(({ status }) => status === "live");
    const isMisdescribed = this.target.pullRequest && !rollingIn(this.project).isDescribedBy(lessonsBody(live));
    return Boolean(isMisdescribed) || !live.every(isShown) || lessons.some(({ status }) => status === "retired");
  }

  /** Also gives the lessons as they stand afterwards. */
  async publish(lessons: readonly Lesson[]): Promise<{ publication: Publication; lessons: Lesson[] }> {
    const { target, start } = this;
    const live = lessons.filter(({ status }) => status === "live");
    const tree = await this.treeWith(
      live,
      lessons.filter(({ status, proposedIn }) => status !== "live" && proposedIn),
    );
    const publication = await rollingIn(this.project).publish(target, start, {
      tree,
      title: TITLE,
      body: lessonsBody(live),
    });
    const proposed = (it: Lesson): Lesson => ({
      ...it,
      proposedIn: target.branch,
      ...(it.pattern && { isPatternProposed: true }),
    });
    const remaining = lessons.filter(({ status }) => status !== "retired");
    return { publication, lessons: remaining.map((it) => (it.status === "live" ? proposed(it) : it)) };
  }

  /** What the branch has is left as it stands there, since a person may have reworded it. */
  private async treeWith(live: readonly Lesson[], dropped: readonly Lesson[]): Promise<string> {
    const { objects } = this.project;
    const { files, patterns } = this.onBranch;
    const present = idsOn(this.onBranch);
    const added = live.filter(({ id }) => !present.has(id));
    const entries: TreeEntry[] = [];
    const put = async (path: string, content: string | Buffer): Promise<void> => {
      entries.push({ path, mode: "100644", id: await objects.writeBlob(content) });
    };
    const contents = new Map(files.map(({ path, content }) => [path, content]));
    for (const { role, path, content } of files) {
      const lines = added.filter((lesson) => lesson.role === role).map(lineOf);
      // Two roles may share a file, through a link.
      const edited = editLessons(
        contents.get(path) ?? content,
        lines,
        dropped.flatMap(({ id, isPatternOnly }) => (isPatternOnly ? [] : id)),
      );
      contents.set(path, edited);
      if (!edited.equals(content)) await put(path, edited);
    }
    for (const lesson of live.filter(({ id }) => !patterns.has(id))) {
      const { message, paths, regex } = patternOf(lesson) ?? {};
      if (regex) await put(patternPath(lesson), stringify({ message, paths, regex }, { lineWidth: 0 }));
    }
    return objects.editTree(this.start.commit, entries, dropped.map(patternPath));
  }
}

function idsOn({ lessons }: Shelf): Set<string> {
  return new Set(lessons.map(({ id }) => id));
}
