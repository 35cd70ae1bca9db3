import type { SyntaxNode } from "../../../code/parser.js";
import type { Project } from "../../../code/toolchain/project.js";
import type { Checkout } from "../../../system/checkout.js";
import type { Change, SourceFile } from "../../change.js";
import type { Diagnostic } from "./diagnostic.js";

/** A class or an interface of the repository. */
export interface TypeDefinition {
  readonly name: string;
  /** Every name in its list of bases. */
  readonly bases: readonly string[];
  readonly source: SourceFile;
  readonly text: string;
  readonly isDecorated: boolean;
}

const DEFINITIONS = ["class_definition", "class_declaration", "abstract_class_declaration", "interface_declaration"];
const BASE_LISTS = ["argument_list", "class_heritage", "extends_type_clause"];

/** These two are valid in the patterns of both git and JavaScript. */
export const WORD_START = "(^|[^A-Za-z0-9_$])";
export const WORD_END = "([^A-Za-z0-9_$]|$)";

/** Examples and benchmarks use packages that the project does not depend on. */
export function isExample(file: string): boolean {
  return /(^|\/)(examples?|samples?|demos?|docs?|bench(es|marks?)?)\//i.test(file);
}

export function literal(name: string): string {
  return name.replace(/[$()*+.?[\\^{|]/g, "\\$&");
}

/** Questions about the changed tree's code in one language. Each is answered once. */
export class Sources {
  private readonly searches = new Map<string, Promise<string[]>>();
  private readonly sources = new Map<string, Promise<SourceFile | undefined>>();
  private readonly types = new Map<string, Promise<TypeDefinition[]>>();

  constructor(
    private readonly change: Change,
    private readonly project: Project,
    private readonly pathspecs: readonly string[],
  ) {}

  read(file: string): Promise<SourceFile | undefined> {
    return once(this.sources, file, async () => {
      const [source] = await this.change.read(await this.change.store.list(this.change.tree, [file]));
      return source;
    });
  }

  /** Whether any line matches a POSIX extended pattern. */
  async contain(pattern: string): Promise<boolean> {
    return (await this.filesMatching(pattern)).length > 0;
  }

  async count(pattern: string): Promise<number> {
    return (await this.grep(pattern)).length;
  }

  /** The syntax node that a diagnostic points at, then each of its ancestors. */
  async nodesAround({ file, line, column }: Diagnostic): Promise<SyntaxNode[]> {
    const root = await (await this.read(file))?.syntax();
    const nodes: SyntaxNode[] = [];
    let node = root?.descendantForPosition({ row: line - 1, column: column - 1 }, { row: line - 1, column });
    for (; node; node = node.parent) nodes.push(node);
    return nodes;
  }

  /** The definitions of `name` and of all that it inherits from, as far as the repository has them. */
  lineage(name: string): Promise<TypeDefinition[]> {
    return this.walk(name, (type, current) => (type.name === current ? type.bases : undefined));
  }

  descendants(name: string): Promise<TypeDefinition[]> {
    return this.walk(name, (type, current) => (type.bases.includes(current) ? [type.name] : undefined));
  }

  private async walk(
    start: string,
    follow: (type: TypeDefinition, current: string) => readonly string[] | undefined,
  ): Promise<TypeDefinition[]> {
    const names = new Set([start]);
    const found: TypeDefinition[] = [];
    for (const name of names) {
      // The name stands on the definition's first line, or alone in a list of bases that spans several.
      const pattern = `((class|interface) (.*[^A-Za-z0-9_])?|^ +([a-z_]+\\.)*)${literal(name)}${WORD_END}`;
      for (const file of await this.filesMatching(pattern)) {
        for (const type of await this.typesIn(file)) {
          const next = follow(type, name);
          if (next) found.push(type);
          for (const other of next ?? []) names.add(other);
        }
      }
    }
    return found;
  }

  async filesMatching(pattern: string): Promise<string[]> {
    return [...new Set(await this.grep(pattern))];
  }

  /** The file of each match. */
  private grep(pattern: string): Promise<string[]> {
    return once(this.searches, pattern, async () =>
      (await this.project.grep(pattern, this.pathspecs)).map(({ file }) => file),
    );
  }

  private typesIn(file: string): Promise<TypeDefinition[]> {
    return once(this.types, file, async () => {
      const source = await this.read(file);
      const root = await source?.syntax();
      if (!source || !root) return [];
      return root.descendantsOfType(DEFINITIONS).map((node) => ({
        name: node.childForFieldName("name")?.text ?? "",
        bases: node.namedChildren
          .filter((child) => BASE_LISTS.includes(child.type))
          .flatMap((list) => list.descendantsOfType(["identifier", "type_identifier"]))
          .filter((base) => base.parent?.type !== "attribute" || base.nextSibling === null)
          .map((base) => base.text),
        source,
        text: node.text,
        isDecorated: node.parent?.type === "decorated_definition",
      }));
    });
  }
}

function once<T>(answers: Map<string, T>, key: string, find: () => T): T {
  const answer = answers.get(key) ?? find();
  answers.set(key, answer);
  return answer;
}

/** Whether git ignores any of these paths, as it does what a build makes. */
export async function isBuildProduct(checkout: Checkout, paths: readonly string[]): Promise<boolean> {
  const inside = paths.filter((file) => !file.startsWith("../"));
  const input = inside.map((file) => `./${file}\0`).join("");
  return (await checkout.git.attempt(["check-ignore", "--no-index", "--stdin", "-z"], { input })).exitCode === 0;
}
