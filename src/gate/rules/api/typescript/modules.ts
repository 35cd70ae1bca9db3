import { existsSync } from "node:fs";
import { isBuiltin } from "node:module";
import path from "node:path";
import { isGeneratedPath } from "../../../../code/paths.js";
import type { Package } from "../../../../code/toolchain/packages.js";
import type { Project } from "../../../../code/toolchain/project.js";
import type { RuleContext } from "../../../rule.js";
import { type Diagnostic, without } from "../diagnostic.js";
import { isBuildProduct } from "../sources.js";
import type { Settings } from "./settings.js";

const { dirname, join } = path.posix;

const MANIFESTS = ["package.json", "package-lock.json", "pnpm-lock.yaml", "yarn.lock", "deno.json", "deno.jsonc"];
const PACKAGE_NAME = /^(@[\w.-]+\/)?[a-z0-9][\w.-]*(?=\/|$)/i;
const ENDINGS = ["", ".ts", ".tsx", ".mts", ".cts", ".d.ts", ".js", ".jsx", ".mjs", ".cjs", ".json", ".vue", ".node"];

/** Tells the modules that the compiler could not find, but that exist, from invented ones. */
export class ScriptModules {
  private declared: Promise<Set<string>> | undefined;

  constructor(
    private readonly context: RuleContext,
    private readonly project: Project,
    private readonly own: readonly Package[],
    private readonly aliasesOf: (file: string) => Settings["aliases"],
  ) {}

  withoutKnown(diagnostics: readonly Diagnostic[]): Promise<Diagnostic[]> {
    return without(diagnostics, async (found) => found.kind === "module" && this.isKnown(found));
  }

  /** The package that an import names, unless it is at hand for the compiler to look into. */
  absentPackageOf({ name, file }: Diagnostic): string | undefined {
    const owner = PACKAGE_NAME.exec(name)?.[0];
    if (!owner || this.placesOf(name, file, false).length > 0) return undefined;
    return existsSync(path.join(this.context.checkout.root, "node_modules", owner)) ? undefined : owner;
  }

  async isBuilt({ name, file }: Diagnostic): Promise<boolean> {
    const places = this.placesOf(name, file, true);
    // Frameworks serve these from a folder of their own.
    if (places.some((place) => isGeneratedPath(place) || /(^|\/)(\$types|\+types\/.*|.*\.gen)$/.test(place)))
      return true;
    const paths = places.flatMap((place) => [
      place,
      `${place.replace(/\.js$/, "")}.ts`,
      `${place}.js`,
      `${place}/index.js`,
    ]);
    return isBuildProduct(this.context.checkout, paths);
  }

  private async isKnown(found: Diagnostic): Promise<boolean> {
    const { name, file } = found;
    // The file is there but is no script that the compiler reads: a style sheet, a component, a link.
    if (this.placesOf(name, file, true).some((place) => this.exists(place))) return true;
    if (name.startsWith(".")) return false;
    if (name.startsWith("node:")) return isBuiltin(name) || /^node:(sqlite|sea|quic|test)\b/.test(name);
    const owner = PACKAGE_NAME.exec(name)?.[0];
    const isAliased = this.placesOf(name, file, false).length > 0;
    // What is not a package's name is the business of a bundler or runtime: `virtual:x`, `$app/x`, `#x`, a URL.
    if (!owner) return !isAliased;
    if (isBuiltin(name) || this.own.some((member) => member.name === owner)) return true;
    if (!isAliased && !this.absentPackageOf(found))
      return name === owner || /\.\w+(\?.*)?$/.test(name.replace(/\.js$/, ""));
    this.declared ??= this.readDeclared();
    const declared = await this.declared;
    if (declared.has(owner) || declared.has(`@types/${owner.replace(/^@(.*)\//, "$1__")}`)) return true;
    // A bundler may resolve from a folder of sources.
    return name.includes("/") && variantsOf(name).some((tail) => this.project.endingWith(tail).length > 0);
  }

  /** Where in the repository an import may lead. The alias `*` matches packages too, so it proves nothing. */
  private placesOf(name: string, importer: string, withCatchAll: boolean): string[] {
    const specifier = name.replace(/\?.*/, "");
    if (specifier.startsWith(".")) return [join(dirname(importer), specifier)];
    return [...this.aliasesOf(importer)].flatMap(([pattern, places]) => {
      const [prefix = "", suffix] = pattern.split("*");
      if (suffix === undefined) return pattern === specifier ? places : [];
      if (!specifier.startsWith(prefix) || !specifier.endsWith(suffix) || (pattern === "*" && !withCatchAll)) return [];
      const middle = specifier.slice(prefix.length, specifier.length - suffix.length);
      return places.map((place) => place.replace("*", () => middle));
    });
  }

  private exists(place: string): boolean {
    return [...variantsOf(place), join(place, "package.json")].some((file) => this.project.has(file));
  }

  /** A lock file counts too, as what it lists is installed. */
  private async readDeclared(): Promise<Set<string>> {
    const texts = await this.project.read(MANIFESTS.flatMap((name) => this.project.endingWith(name)));
    const keys = /(?:["'\s]|node_modules\/)((?:@[\w.-]+\/)?[\w.-]+)(?=["']?\s*:|@)/g;
    return new Set(texts.flatMap((text) => [...text.matchAll(keys)].map(([, name = ""]) => name)));
  }
}

function variantsOf(place: string): string[] {
  const stems = [place.replace(/\/$/, ""), place.replace(/\.[cm]?jsx?$/, ""), join(place, "index")];
  return stems.flatMap((stem) => ENDINGS.map((ending) => stem + ending));
}
