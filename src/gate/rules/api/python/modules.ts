import { existsSync } from "node:fs";
import path from "node:path";
import type { Project } from "../../../../code/toolchain/project.js";
import type { RuleContext } from "../../../rule.js";
import type { Diagnostic } from "../diagnostic.js";
import { isBuildProduct } from "../sources.js";
import type { PythonEnvironment } from "./environment.js";

const MANIFEST =
  /(^|\/)(pyproject\.toml|setup\.(py|cfg)|Pipfile(\.lock)?|(poetry|uv|pdm)\.lock|(py|pixi)(lock)?\.toml|tox\.ini|noxfile\.py|(environment|conda)[^/]*\.ya?ml)$|(requirements|constraints).*\.(txt|in|pip)$/i;

/** Modules that are named unlike their distribution, or that always come along with it. */
const PROVIDES: Readonly<Record<string, string>> = {
  attrs: "attr",
  beautifulsoup4: "bs4",
  biopython: "bio",
  boto3: "botocore",
  celery: "kombu billiard",
  django: "asgiref",
  djangorestframework: "rest_framework",
  django_cors_headers: "corsheaders",
  django_filter: "django_filters",
  dnspython: "dns",
  fastapi: "starlette pydantic anyio",
  flask: "werkzeug jinja2 click itsdangerous markupsafe",
  gitpython: "git",
  grpcio: "grpc",
  httpx: "httpcore anyio",
  ipython: "traitlets",
  jinja2: "markupsafe",
  matplotlib: "mpl_toolkits numpy",
  mysqlclient: "mysqldb",
  opencv: "cv2 numpy",
  pandas: "numpy dateutil pytz",
  pillow: "pil",
  protobuf: "google",
  pycryptodome: "crypto",
  pycryptodomex: "cryptodome",
  pydantic: "pydantic_core annotated_types",
  pygobject: "gi",
  pymongo: "bson gridfs",
  pymupdf: "fitz",
  pywin32: "win32api win32con win32com win32file pywintypes",
  requests: "urllib3 certifi idna",
  scikit_image: "skimage",
  scikit_learn: "sklearn numpy scipy joblib",
  scipy: "numpy",
  sphinx: "docutils pygments",
  google_api_python_client: "googleapiclient",
};

/** Real modules that projects use without declaring them. */
const AMBIENT = /^(_?pytest|setuptools|pkg_resources|distutils|pip|typing_extensions|_typeshed|nox|__main__)$/;
/** Tests and scripts import from their own folder, unless it is a package. */
export const RUN_IN_PLACE = /(^|\/)(tests?|testing|scripts?|tools|bin|examples?|benchmarks?)(\/|$)/;
/** Sources from which a build makes a module. */
const BUILT_FROM = [".pyx", ".c", ".cpp", ".rs", ".py.in"];

function normalized(name: string): string {
  return name.toLowerCase().replace(/[-.]/g, "_");
}

/** Tells the modules that the checker could not find, but that exist, from invented ones. */
export class PythonModules {
  private declared: Promise<Set<string>> | undefined;

  constructor(
    private readonly context: RuleContext,
    private readonly project: Project,
    private readonly environment: PythonEnvironment,
  ) {}

  async withoutKnown(diagnostics: readonly Diagnostic[]): Promise<Diagnostic[]> {
    const known = new Set<string>();
    for (const name of new Set(diagnostics.filter(({ kind }) => kind === "module").map(({ name }) => name))) {
      if (await this.isKnown(name)) known.add(name);
    }
    return diagnostics.filter(({ kind, name }) => kind !== "module" || !known.has(name));
  }

  /** The repository's files that could be this module, under whatever folder is on the path. */
  filesOf(module: string): string[] {
    const stem = module.replaceAll(".", "/");
    return [`${stem}.py`, `${stem}/__init__.py`].flatMap((tail) => this.project.endingWith(tail));
  }

  /** Whether the module's top package is at hand, so that the checker's word on its insides counts. */
  isVisible(module: string): boolean {
    const [top = ""] = module.split(".");
    const installed = this.environment.sitePackages.some((folder) => existsSync(path.join(folder, top, "__init__.py")));
    return installed || this.filesOf(top).length > 0;
  }

  /** Whether the checker took a plain folder, such as `tests/redis/`, for the absent package that it is named after. */
  isMistaken(module: string): boolean {
    const inside = `/${module.split(".", 1)[0]}/`;
    const parents = this.project.files
      .filter((file) => `/${file}`.includes(inside))
      .map((file) => `/${file}`.split(inside, 1).join());
    return parents.length > 0 && parents.every((parent) => RUN_IN_PLACE.test(parent)) && !this.isVisible(module);
  }

  async isBuilt(module: string, importer: string): Promise<boolean> {
    const stem = module.replaceAll(".", "/");
    if (/_pb2(_grpc)?$/.test(module)) return true;
    if (BUILT_FROM.some((extension) => this.project.endingWith(stem + extension).length > 0)) return true;
    const [top = ""] = module.split(".");
    const roots = this.filesOf(top).map((file) => file.slice(0, file.lastIndexOf(top)));
    const stems = [...roots, "", `${path.posix.dirname(importer)}/`].map((root) => root + stem);
    const paths = stems.flatMap((file) => [`${file}.py`, `${file}/__init__.py`]);
    return isBuildProduct(this.context.checkout, paths);
  }

  private async isKnown(module: string): Promise<boolean> {
    if (this.wasRemoved(module)) return false;
    // The code or its test runner may put any folder on the path.
    if (this.filesOf(module).length > 0) return true;
    if (this.isVisible(module)) return false;
    const [top = ""] = module.split(".");
    this.declared ??= this.readDeclared();
    return AMBIENT.test(top) || (await this.declared).has(normalized(top));
  }

  private wasRemoved(module: string): boolean {
    const stem = `/${module.replaceAll(".", "/")}`;
    return this.context.change.files.some(({ before, after }) => {
      const oldStem = `/${before?.path}`.replace(/(\/__init__)?\.py$/, "");
      return oldStem.endsWith(stem) && !`/${after?.path}`.endsWith(`${stem}.py`);
    });
  }

  /** The formats are many and one is a program, so every word in them counts as a distribution's name. */
  private async readDeclared(): Promise<Set<string>> {
    const manifests = await this.project.read(this.project.files.filter((file) => MANIFEST.test(file)));
    const inScripts = this.context.change.files.map(
      ({ newSource }) => /^# \/\/\/ script\s[\s\S]*?^# \/\/\/\s*$/m.exec(newSource?.text ?? "")?.[0] ?? "",
    );
    const words = new Set([...manifests, ...inScripts].flatMap((text) => text.match(/[A-Za-z][\w.-]*/g) ?? []));
    const names = [...words].map(normalized).flatMap((word) => {
      const bare = word.replace(/^(python|py|django|apache)_?|_?(python|py|binary|sdk|client)$/g, "");
      return [word, bare, word.replaceAll("_", ""), ...word.split("_")];
    });
    const provided = names.flatMap((name) => (Object.hasOwn(PROVIDES, name) ? PROVIDES[name]?.split(" ") : []) ?? []);
    return new Set([...names, ...provided]);
  }
}
