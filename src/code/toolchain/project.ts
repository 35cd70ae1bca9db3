import { existsSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import type { ObjectStore } from "../../system/objects.js";

/** The files of one tree, as toolchains need to see them. */
export class Project {
  private readonly known: ReadonlySet<string>;
  private byName: Map<string, string[]> | undefined;

  private constructor(
    private readonly store: ObjectStore,
    private readonly tree: string,
    readonly files: readonly string[],
  ) {
    this.known = new Set(files);
  }

  static async open(store: ObjectStore, tree: string): Promise<Project> {
    const files = (await store.list(tree)).map((entry) => entry.path);
    return new Project(store, tree, files);
  }

  has(file: string): boolean {
    return this.known.has(file);
  }

  hasFolder(folder: string): boolean {
    return this.files.some((file) => file.startsWith(`${folder}/`));
  }

  /** The files whose path is `tail` or ends with it as whole segments. */
  endingWith(tail: string): string[] {
    if (!this.byName) {
      this.byName = new Map();
      for (const file of this.files) {
        const name = path.posix.basename(file);
        if (!this.byName.get(name)?.push(file)) this.byName.set(name, [file]);
      }
    }
    return (this.byName.get(path.posix.basename(tail)) ?? []).filter((file) => `/${file}`.endsWith(`/${tail}`));
  }

  /** The text of each file, empty for one that is absent. */
  async read(files: readonly string[]): Promise<string[]> {
    const present = files.filter((file) => this.has(file) && !file.includes("\n"));
    const contents = await this.store.readMany(present.map((file) => `${this.tree}:${file}`));
    const texts = new Map(present.map((file, index) => [file, new TextDecoder().decode(contents[index])]));
    return files.map((file) => texts.get(file) ?? "");
  }

  /** Every match of a POSIX extended pattern in the files that the pathspecs name. */
  async grep(pattern: string, pathspecs: readonly string[]): Promise<{ file: string; match: string }[]> {
    const { stdout } = await this.store.git.attempt(["grep", "-IzoE", "-e", pattern, this.tree, "--", ...pathspecs]);
    return stdout
      .toString()
      .split("\n")
      .flatMap((row) => {
        const [file, match] = row.slice(this.tree.length + 1).split("\0");
        return file && match ? [{ file, match }] : [];
      });
  }
}

/** What is installed in the checkout or on the machine. */
export class Installed {
  constructor(private readonly root: string) {}

  has(file: string): boolean {
    return existsSync(path.join(this.root, file));
  }

  inHome(file: string): boolean {
    return existsSync(path.join(homedir(), file));
  }

  onPath(program: string): boolean {
    return (process.env.PATH ?? "").split(path.delimiter).some((folder) => existsSync(path.join(folder, program)));
  }
}
