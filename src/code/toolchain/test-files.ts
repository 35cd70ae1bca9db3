import { shellQuote } from "./words.js";

const SUPPORT_FOLDER = /(^|\/)_*(fixtures?|helpers?|support|mocks?|(tap-)?snapshots?|testdata|node_modules)_*\//i;
const SUPPORT_NAME = /(^|\/)(_[^/]*|(test[-_.]?)?(helpers?|set-?up\w*|fixtures?)\.\w+|conftest\.py|[^/]*\.d\.ts)$/i;
const NAMED_AS_TEST = /\.(test|spec)\.\w+$/;
const DATA = /\.(json\w?|ya?ml|toml|xml|txt|md|csv|snap|golden|html|svg|png|jpe?g)$/i;

/** A fixture or helper: it lives among the tests, and no runner should be pointed at it. */
export function isTestSupport(file: string): boolean {
  return DATA.test(file) || (!NAMED_AS_TEST.test(file) && (SUPPORT_FOLDER.test(file) || SUPPORT_NAME.test(file)));
}

/** Paths as arguments that no tool can take for an option or for a file of options. */
export function pathArguments(files: readonly string[]): string {
  return files.map((file) => shellQuote(/^[-+@]/.test(file) ? `./${file}` : file)).join(" ");
}
