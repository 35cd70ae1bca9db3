import type { LanguageName } from "../../../code/languages.js";

/** How a language opens files and builds paths. Patterns of calls match the text before the arguments. */
export interface PathIdioms {
  /** The last word of every call that opens a file, to find them without walking the tree. */
  readonly verbs: RegExp;
  /** Calls that open their first argument. */
  readonly opens: RegExp;
  /** Methods that open the path object that they are called on. */
  readonly opensReceiver?: RegExp;
  /** Calls that join their arguments into a path, and methods that add theirs to one. */
  readonly joins: RegExp;
  readonly workingDirectory: RegExp;
  /** The file, or the enclosing code, is a program that someone starts in a folder of their choosing. */
  readonly program?: RegExp;
  /** Completes "Build the path from". */
  readonly anchor: string;
}

const SCRIPT: PathIdioms = {
  verbs:
    /\b(readFile|readdir|open|createReadStream|readJ(?:son|SON)|readTextFile|writeFile|appendFile|file|static)(Sync)?\b/g,
  opens:
    /(^|\.)(readFile|readdir|createReadStream|readJ(son|SON)|readTextFile|writeFile|appendFile)(Sync)?$|^(fs\w*\.(promises\.)?open|openSync|fs\.openSync|Bun\.file|express\.static)$/,
  joins: /^(path\.(posix\.)?)?(join|resolve|normalize)$/,
  workingDirectory: /^(process|Deno)\.cwd\(\)$/,
  anchor: "`import.meta.dirname` or `__dirname`",
};

export const IDIOMS: Record<LanguageName, PathIdioms> = {
  python: {
    verbs:
      /\b(open|read(_\w+)?|write_(text|bytes)|listdir|scandir|iterdir|r?glob|load|loadtxt|parse|connect|fileConfig|FileSystemLoader|StaticFiles|Jinja2Templates)\b/g,
    opens:
      /^((io|codecs|os|gzip|aiofiles|Image)\.)?open$|^(pd|pandas|pl)\.read_\w+$|^(os\.(listdir|scandir)|glob(\.glob)?|(np|numpy|toml|torch|joblib)\.load(txt)?|(ET|etree|ElementTree)\.parse|(jinja2\.)?FileSystemLoader|StaticFiles|Jinja2Templates|sqlite3\.connect)$|(^|\.)fileConfig$|^(?!.*(zip|archive|jar|wheel)|zf?\.)[\w.]+\.read$/,
    opensReceiver: /\.(open|(read|write)_(text|bytes)|iterdir|r?glob)$/,
    joins: /^(str|(pathlib\.)?Path|(os\.)?path\.(join|abspath|realpath|normpath))$|\.(joinpath|resolve|absolute)$/,
    workingDirectory: /^(os\.getcwd|(pathlib\.)?Path\.cwd)\(\)$/,
    anchor: "`Path(__file__).resolve().parent`, or use `importlib.resources`",
  },
  javascript: SCRIPT,
  typescript: SCRIPT,
  go: {
    verbs: /\b(Open(File)?|Read(File|Dir)|WriteFile|Parse(Files|Glob)|Dir(FS)?|LoadHTML(Files|Glob))\b/g,
    opens:
      /^(os|ioutil)\.(Open(File)?|Read(File|Dir)|WriteFile)$|\.(Parse|LoadHTML)(Files|Glob)$|^(http\.Dir|os\.DirFS)$/,
    joins: /^(file)?path\.(Join|Clean|FromSlash)$/,
    workingDirectory: /^os\.Getwd\(\)$/,
    program: /^package main\b/m,
    anchor: "a folder that the caller passes in, or embed the file with `//go:embed`",
  },
  rust: {
    verbs: /\b(open|read(_to_string|_dir)?|write)\b/g,
    opens: /(^|::)(File::open|fs::(read(_to_string|_dir)?|write)|read_to_string)$|^OpenOptions.*\.open$/s,
    joins: /(^|::)(Path::new|PathBuf::from)$|\.join$/,
    workingDirectory: /^(std::)?env::current_dir\(\)/,
    anchor: "a folder that the caller passes in, or embed the file with `include_str!`",
  },
  java: {
    verbs:
      /\b(File(Reader|Writer|InputStream|OutputStream)?|read(String|All\w+)|lines|list|new(BufferedReader|InputStream))\b/g,
    opens: /^new (java\.io\.)?File(Reader|Writer|InputStream|OutputStream)?$|(^|\.)Files\.\w+$/,
    joins: /(^|\.)(Paths\.get|Path\.of)$|^new (java\.io\.)?File$|\.(resolve|toFile|toPath)$/,
    workingDirectory: /^System\.getProperty\("user\.dir"\)$/,
    program: /\bstatic void main\(/,
    anchor: "a folder that the caller passes in, or load the file with `getResourceAsStream`",
  },
  ruby: {
    verbs: /\b(open|(bin)?read|readlines|foreach|write|(safe_)?load_file|glob)\b/g,
    opens:
      /^((File|IO|CSV)\.(open|(bin)?read|readlines|foreach|write)|(YAML|JSON|Psych)\.(safe_)?load_file|Dir\.glob|open)$/,
    opensReceiver: /\.(open|read|readlines)$/,
    joins: /^(File\.join|Pathname(\.new)?)$|\.join$/,
    workingDirectory: /^Dir\.(pwd|getwd)$/,
    anchor: "`__dir__`",
  },
  csharp: {
    verbs: /\b((Read|Write)(All)?(Text|Lines|Bytes)(Async)?|Open(Read|Text)?|StreamReader|FileStream|GetFiles|Load)\b/g,
    opens: /(^|\.)(File\.\w+|Directory\.GetFiles|XDocument\.Load)$|^new (StreamReader|FileStream)$/,
    joins: /(^|\.)Path\.(Combine|Join)$/,
    workingDirectory: /^(Directory\.GetCurrentDirectory\(\)|Environment\.CurrentDirectory)$/,
    program: /\bstatic [\w<> ]+ Main\(/,
    anchor: "`AppContext.BaseDirectory`, or embed the file as a resource",
  },
  php: {
    verbs: /\b(fopen|file(_(get|put)_contents)?|readfile|parse_ini_file|simplexml_load_file|scandir|glob|parseFile)\b/g,
    opens:
      /^\\?(fopen|file(_(get|put)_contents)?|readfile|parse_ini_file|simplexml_load_file|scandir|glob|Yaml::parseFile)$/,
    joins: /^realpath$/,
    workingDirectory: /^getcwd\(\)$/,
    anchor: "`__DIR__`",
  },
};
