const TEST_FOLDER =
  /(^|\/)(tests?|specs?|e2e|cypress|test[_-]?(data|fixtures)|__(tests?|snapshots|mocks|fixtures)__|(unit|integration|functional|e2e|android)[_-]?tests?|[^/]+\.(unit|integration|functional)?tests?)\//i;
const TEST_NAME =
  /(^|\/)(test_[^/]*\.py|conftest\.py|tests?\.(py|rs|[cm]?[jt]s)|[^/]*[._-](test|spec)\.\w+|[^/]*\.(cy|test-d)\.[jt]sx?|[^/]*_tests\.(py|rs))$/i;
const TEST_CLASS = /\wTests?\.(java|kt|cs|php)$/;

export function isInTestFolder(file: string): boolean {
  return TEST_FOLDER.test(file);
}

/** Tests, and the fixtures and helpers that live among them. */
export function isTestPath(file: string): boolean {
  return isInTestFolder(file) || TEST_NAME.test(file) || TEST_CLASS.test(file);
}

const FIXTURE_FOLDER = /(^|\/)_*(fixtures?|test[_-]?(data|fixtures|files)|snapshots?|golden|corpus)_*\//i;
const TEST_INPUT_FOLDER = /(^|\/)(data|resources|inputs?|samples?|cases|examples?|baselines?|files)\//i;

/** Input for tests, which may be malformed on purpose. */
export function isFixturePath(file: string): boolean {
  const isNamedAsTest = TEST_NAME.test(file) || TEST_CLASS.test(file);
  return FIXTURE_FOLDER.test(file) || (isInTestFolder(file) && TEST_INPUT_FOLDER.test(file) && !isNamedAsTest);
}

const PROSE = /\.(md|markdown|rst|adoc)$|(^|\/)(readme|changelog|changes|license|licence|authors|notice)(\.txt)?$/i;
const DOCS_FOLDER_ASSET = /(^|\/)docs?\/.*\.(txt|png|jpe?g|gif|webp)$/i;
const BUILD_INPUT = /(requirements|constraints)[^.]*\.txt$|cmakelists\.txt$/i;

export function isDocsPath(file: string): boolean {
  return (PROSE.test(file) || DOCS_FOLDER_ASSET.test(file)) && !BUILD_INPUT.test(file) && !isTestPath(file);
}

const FOREIGN_FOLDER =
  /(^|\/)(node_modules|vendor|third[_-]?party|dist|\.venv|venv|site-packages|__generated__|\.yarn)\//i;
const GENERATED_NAME = /\.(min\.js|pb\.go|g\.cs|designer\.cs|generated\.\w+)$|_pb2(_grpc)?\.pyi?$/i;

/** Vendored or generated: nobody edits it by hand. */
export function isGeneratedPath(file: string): boolean {
  return FOREIGN_FOLDER.test(file) || GENERATED_NAME.test(file);
}

const LOCK_FILE = /(^|\/)(go\.sum|npm-shrinkwrap\.json|[^/]*[.-]lock(\.json|\.ya?ml|file)?)$/;

export function isLockFile(file: string): boolean {
  return LOCK_FILE.test(file);
}

const PERIPHERAL =
  /(^|\/)(\.[^/]+|_?examples?|samples?|demos?|bench(es|marks?)?|docs?|website)\/|^(scripts?|support|\.)/i;
const TOOLING =
  /(^|\/)([^/]*\.conf(ig)?\.[cm]?[jt]s|package-info\.java)$|^([^/]*\.sh|build\.rs|setup\.py|mkdocs\.ya?ml)$/;

/** Examples, docs and tooling: not the product itself. Inside `src`, a package may well be named `samples`. */
export function isPeripheralPath(path: string): boolean {
  return TOOLING.test(path) || PERIPHERAL.test(path.replace(/(^|\/)src\/.*/, "$1"));
}
