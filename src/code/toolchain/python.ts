import type { Checks } from "../../config/schema.js";
import type { Installed, Project } from "./project.js";
import type { Stack } from "./stack.js";
import { pathArguments } from "./test-files.js";
import { shellQuote } from "./words.js";

const MANIFESTS = ["pyproject.toml", "setup.py", "setup.cfg", "tox.ini", "requirements.txt", "Pipfile", "pytest.ini"];
const TEST_MODULE = /(^|\/)(test[^/]*|[^/]*_tests?)\.py$/;
const ENVIRONMENTS = [".venv", "venv"];

async function usesPytest(project: Project, settings: string, isInstalled: boolean): Promise<boolean> {
  if (project.has("manage.py")) return /pytest[-_]django|DJANGO_SETTINGS_MODULE/.test(settings);
  if (isInstalled || /\bpytest\b/.test(settings) || project.has("pytest.ini")) return true;
  return (await project.grep("^(import pytest|from pytest|def test_)", ["*test*.py"])).length > 0;
}

/** unittest's discovery enters packages only, so a plain folder of tests must be named. */
function discovery(project: Project): string {
  const folder = ["tests", "test"].find((name) => project.hasFolder(name));
  return folder && !project.has(`${folder}/__init__.py`) ? ` discover -s ${folder}` : "";
}

async function detect(project: Project, installed: Installed): Promise<Checks> {
  const environment = ENVIRONMENTS.find((folder) => installed.has(`${folder}/bin/python`));
  const tool = (name: string): string | undefined => {
    if (environment && installed.has(`${environment}/bin/${name}`)) return `${environment}/bin/${name}`;
    return !environment && installed.onPath(name) ? name : undefined;
  };
  const requirements = project.files.filter((file) => /^[\w-]*requirements[\w/-]*\.txt$/.test(file));
  const settings = (await project.read([...MANIFESTS, ...requirements])).join("\n");
  const configured = (name: string, files: readonly string[]): string | undefined =>
    new RegExp(`^\\[(tool\\.)?${name}[\\].]`, "m").test(settings) || files.some((file) => project.has(file))
      ? tool(name)
      : undefined;

  // Without this a src layout is not importable, or is imported from a stale installed copy.
  const hasSrcLayout = !project.has("src/__init__.py") && project.files.some((file) => /^src\/.*\.py$/.test(file));
  const python = `${hasSrcLayout ? "PYTHONPATH=src " : ""}${environment ? `${environment}/bin/python` : "python3"}`;
  const pytest = await usesPytest(project, settings, tool("pytest") !== undefined);
  const runner = `${python} ${pytest ? "-m pytest" : project.has("manage.py") ? "manage.py test --noinput" : "-m unittest"}`;
  const ruff = configured("ruff", ["ruff.toml", ".ruff.toml"]);
  const mypy = configured("mypy", ["mypy.ini", ".mypy.ini"]);
  return {
    lint: ruff && `${ruff} check --no-fix .`,
    types: mypy && (/^files\s*=/m.test(settings) ? mypy : `${mypy} ${hasSrcLayout ? "src" : "."}`),
    test: runner.endsWith("unittest") ? runner + discovery(project) : runner,
    "test-files": `${runner} {files}`,
  };
}

export const python: Stack = {
  manifests: [...MANIFESTS, "manage.py"],
  sources: /\.py$/,
  runsBare: true,
  command: /\b(pytest|py\.test|unittest|manage\.py|django-admin)\b/,
  detect,
  async select(files, template) {
    const modules = files.filter((file) => TEST_MODULE.test(file) && !/(^|\/)(fixtures|testdata)\//.test(file));
    if (!/manage\.py|django/.test(template) || /pytest/.test(template)) return pathArguments(modules);
    const labels = modules.map((file) => file.slice(0, -".py".length).replaceAll("/", "."));
    return labels
      .filter((label) => !label.startsWith("-"))
      .map(shellQuote)
      .join(" ");
  },
};
