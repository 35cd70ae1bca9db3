import type { LanguageName } from "../../../code/languages.js";

type Rewrite = readonly [valid: RegExp, plainer: string | ((match: string) => string)];

function onlyLineEnds(match: string): string {
  return match.replace(/[^\n]+/g, "");
}

const SCRIPT: readonly Rewrite[] = [
  [/\bimport (?:defer|source) (?=\*|\w+ from\b)/g, "import "],
  [/(?<=\bfrom ?["'][^"'\n]{1,300}["']) (?:with|assert) ?\{[^}\n]{0,200}\}/g, ""],
  [/\bas (?:class|null|in|enum|function|void|catch|delete|instanceof)(?=\s{0,9}[,}])/g, "as a"],
  [/(?<=[{,]\s{0,9})(?:class|null|in|enum|function|void|catch|delete|instanceof) as /g, "a as "],
  [/\bfor ?\((?:await )?using /g, "for (const "],
  [/\bstatic accessor /g, "static "],
  [/\busing(?=[.,)])/g, "a"],
  // In the text and attributes of JSX, an ampersand need not start an entity.
  [/(?<![&=])&(?![&=])/g, "|"],
  [/(?<=\s)(?:class|for|in|default)=(?=["'{])/g, "a="],
];

/** Valid syntax that the shipped grammars lack, each with a form that they know. */
const GAPS: Record<LanguageName, readonly Rewrite[]> = {
  javascript: [...SCRIPT, [/^export \w+ from /gm, "export * from "]],
  typescript: [
    ...SCRIPT,
    [/\bexport type \*/g, "export *"],
    [/\b(?:export )?import type (?=\w+ =)/g, "import "],
    [/(?<=[<,]\s{0,9})(?:in out|in|out) (?=[A-Z_])/g, ""],
    [/\bimport\(["'][^"'\n]{1,300}["']\)/g, "a"],
    [/(?<=\w)<[^<>`]{1,500}(?:<[^<>`]{1,200}>[^<>`]{0,200})?>(?=`)/g, onlyLineEnds],
    // Members of an interface that only a line end separates.
    [
      /(?<=[\w\])>}'"])(?=\r?\n)(?<!=>|\breturn)(?=\r?\n(?:[ \t]*(?:[/*][^\n]*|\r)?\n){0,80}[ \t]+<(?:\s|const |[A-Z]\w*(?:,| extends | = |>\()))/g,
      ";",
    ],
    [/(?<=^[ \t]{0,40}|[{;] )(?:in|instanceof|abstract|static|accessor)(?=(?:[_\d]\w*)?\??:)/gm, "a"],
    [/(?<=[[,] ?)(?:symbol|string|number|boolean|object|any)(?=\??:)/g, "a"],
    [/^([ \t]+)global \{/gm, "$1namespace a {"],
    [/\bexport default function ?(?=[(<])/g, "export default function a"],
    [/\bkeyof readonly /g, "keyof "],
    [/\babstract override /g, "abstract "],
  ],
  python: [
    // Defaults of type parameters.
    [
      /(?<=\b(?:def|class|type) \w{1,80})\[(?:[^[\]]|\[(?:[^[\]]|\[[^[\]]{0,200}\]){0,200}\]){1,500}\](?=[(:]| =)/g,
      (match) => `[T${onlyLineEnds(match)}]`,
    ],
    [/^([ \t]*)lazy (?=import |from )/gm, "$1"],
    [/(?<=(?:[=,]|\breturn|\bin) )\*(?=[[(])/g, ""],
    [/(?<=\{[\w.]{1,80}):=(?=[<>^+\d])/g, ":"],
  ],
  go: [
    [/\bnew\((?![*[]|map\[|chan |func\(|struct ?\{|interface ?\{)/g, "a("],
    [/^(func \([^()\n]{1,200}\) \w+)\[[^\n(]{1,200}\](?=\()/gm, "$1"],
    [/\b((?:const|var) \([^()\n]{1,200})\)/g, "$1;)"],
  ],
  rust: [
    [/\bsafe (?=fn |static )/g, ""],
    [/\b(?:try|str|[iuf](?:8|16|32|64|128|size))!(?=[([{])/g, "a!"],
    [/#\[cfg\((?:[^()\n]|\([^()\n]{0,200}\)){1,200}\)\]/g, ""],
    [/~const |\[const\] |(?<=\bimpl(?:<[^\n]{0,200}>)? )const |\bconst (?=trait )|\basync (?=Fn)/g, ""],
    [/\bdyn '\w+ \+/g, "dyn"],
    [/\btrait (\w+(?:<[^=\n]{0,200}>)?) = /g, "type $1 = dyn "],
    [/\b(struct \w+(?:<[^\n;{]{0,200}>)?\s+where\b[^;{]{1,500});/g, "$1 {}"],
    [/~|\$(?=[\s)\]}])/g, "-"],
  ],
  java: [
    [/^import module /gm, "import "],
    [/(?<=\b(?:case|instanceof) )(?:final )?(?:\w+\.){0,9}(?=[A-Z]\w*[( ])/g, ""],
    [/(?<=\bcase [\w<>?]{1,80} _)(?:, [\w.<>?]+ _)+/g, ""],
    [/@\w+ ?(?=\.\.\.)/g, ""],
    // Statements may come before the call of another constructor.
    [/(?<=[;}]\s{1,80})(?:super|this)\(/g, "a("],
  ],
  csharp: [
    // Keeps the first branch of each `#if`, as directives may cut through any construct.
    [
      /^[ \t]*#[ \t]*(?:else|elif)\b(?:(?!#[ \t]*(?:if|endif))[\s\S]|#[ \t]*if\b[\s\S]{0,5000}?#[ \t]*endif){0,20000}/gm,
      onlyLineEnds,
    ],
    [/^[ \t]*#.*/gm, ""],
    [/\[\](?<=(?:[=(,:{]|\? |=>|\breturn)\s{0,80}\[\])/g, "a"],
    [/(?<=[(,] ?)\[(?=[^[\]\n]{1,200}\][,)])/g, "a["],
    [/\bparams (?=[\w.]+<)/g, ""],
    [/,\s*allows ref struct\b/g, onlyLineEnds],
    [/\ballows ref struct\b/g, "struct"],
    [/\bextension(?:<[^()\n]{1,200}>)?\([^()\n]{1,200}\)(?=\s*(?:where\b|\{))/g, "class A"],
    [/\boperator ([-+*/%&|^]|<<|>>)=/g, "operator $1"],
    [/\bpartial (?=\w+\()/g, ""],
    [/(?<=[(,] ?)(?:out|ref|in|scoped) (?=\w+(?:, (?:\w+ )?\w+)*\) =>)/g, ""],
    [/\?\.(?=\w+ [-+]?= )/g, "."],
    [/\basync(?= ?[=,;)]| \?)/g, "a"],
    [/\b_ when /g, "var a when "],
    [/\.\. ?(?=var )/g, ""],
    [/(?<=^[ \t]{0,80})\*(?=\()/gm, "a"],
  ],
  php: [
    [/\b(?:(?:public|protected) )?(?:private|protected|public)\(set\)/g, "public"],
    [/\bfinal (?=(?:public|protected) [\w?|\\ ]{0,80}\$)/g, ""],
    [/\|>/g, "."],
    [/\(void\)/g, ""],
    [/\bclone\(/g, "a("],
  ],
  ruby: [],
};

/** `text` with the known gaps rewritten. Lines keep their numbers. */
export function withoutGaps(language: LanguageName, text: string): string {
  return GAPS[language].reduce(
    (result, [valid, plainer]) =>
      typeof plainer === "string" ? result.replace(valid, plainer) : result.replace(valid, plainer),
    text,
  );
}
