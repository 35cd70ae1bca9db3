export const SQL_FILE = /\.(\w{0,2}sql|ddl|dml|cql|hql|sqm?|pk[sb]|prc|trg)$/i;

export const WRITE_VERBS =
  "insert|replace|upsert|merge|update|delete|truncate|create|alter|drop|rename|grant|revoke|copy|load|refresh|comment|bulk";

// Plain, quoted, qualified or interpolated. The alternatives start differently, so nothing backtracks far.
const NAME = String.raw`(?:[\w$#@%.:?-]|(?<=-)>|"[^"\s]{1,80}"|\x60[^\x60]{1,80}\x60|\[[^\]]{1,80}\]|\{[^}]{0,120}\}\}?|(?<=[%\\])\(\w{1,40}\)){1,200}(?<![.:?-])`;
const HOLE = "[$#]?\\{|%[s(]|\\$[a-z_]";
const END = String.raw`~(?:;|$|["'\x60])`;
const ALIAS = String.raw`(?: (?:as )?\w+)?`;
const TRAITS =
  "(?:(?:or (?:replace|alter)|global|local|temp|temporary|unlogged|virtual|external|foreign|unique|fulltext|spatial|(?:non)?clustered|materialized|recursive|constraint) ){0,3}";
const OBJECT =
  "(?:table|index|view|schema|database|keyspace|sequence|trigger|function|procedure|proc|type|extension|role|user|policy|domain|publication|tablespace|column|owned by)";
const PRIVILEGE = "(?:all|select|insert|update|delete|usage|execute|create|connect|references|truncate)";
const INSERT = `(?:insert|replace|upsert)(?: (?:or \\w+|ignore|all|delayed|\\w+_priority|overwrite)){0,2} (?:into|table)`;
const UPDATE = `update(?: (?:or \\w+|only|ignore|low_priority|top~\\(\\w+\\)))? ${NAME}${ALIAS}(?:(?:,| (?:inner |left )?join )[^;]{1,300}?)? <?set\\b`;
const DELETE = `delete(?: (?:\\w+|top~\\(\\w+\\)))? from(?: only)?`;

/** Shapes that no sentence has, each after some of its words. */
const STATEMENTS: readonly (readonly [string, string])[] = [
  [
    INSERT,
    `${INSERT} ${NAME}${ALIAS}~(?:\\([^()]{0,3000}\\)~)?(?:values?~(?:[(?:]|${HOLE}|$)|select\\b[^;]{1,3000}?\\bfrom\\b|default values|set ${NAME}~=)`,
  ],
  ["insert ", `insert (?:into )?${NAME}~\\([^()]{1,3000}\\)~(?:values|select|output|with)\\b`],
  ["update [^;]{1,600}set\\b", `${UPDATE}~(?:${NAME}~[+-]?=|\\([^()]{1,300}\\)~=|(?:${HOLE})[^;]{0,200}? where\\b)`],
  [
    "delete (?:\\S+ )?from\\b|delete top",
    `${DELETE} ${NAME}${ALIAS} (?:where (?:[(]|not |exists\\b|${HOLE}|${NAME}~(?:[=<>!(]|is (?:not )?(?:null|true|false)|(?:not )?(?:in~[({$:?%]|i?like |between )))|using ${NAME}${ALIAS} where|returning [*\\w]|(?:inner |left )?join ${NAME}${ALIAS} on|limit \\d)`,
  ],
  ["merge into ", `merge into ${NAME}${ALIAS} using\\b[^;]{1,3000}?\\bon\\b`],
  [
    "create (?:\\w+ ){0,6}table ",
    `create ${TRAITS}table ${NAME}~(?:\\(~${NAME} (?:\\w*int\\w*|\\w*serial|text|n?(?:var)?char|uuid|bool|date|time|numeric|decimal|real|blob|primary)|as~\\(?(?:select|with)\\b)`,
  ],
  ["create (?:\\w+ ){0,6}index ", `create ${TRAITS}index (?:concurrently )?(?:${NAME} )?on ${NAME}~(?:\\(|using\\b)`],
  ["if (?:not )?exists ", `(?:create|alter|drop) ${TRAITS}${OBJECT} (?:concurrently )?if (?:not )?exists (?:${NAME})`],
  ["create (?:\\w+ ){0,6}(?:view|type) ", `create ${TRAITS}(?:view|type) ${NAME} as~(?:select\\b|with\\b|enum\\b|\\()`],
  ["trigger ", `create ${TRAITS}trigger ${NAME} (?:before|after|instead of) (?:insert|update|delete)`],
  ["create or replace ", `create or replace (?:function|procedure) ${NAME}~\\(`],
  ["alter table ", `alter table (?:only )?${NAME} (?:add|drop|alter|rename|modify|change|set|enable|disable|owner)\\b`],
  [
    "(?:grant|revoke) ",
    `(?:grant|revoke) ${PRIVILEGE}(?: privileges|~,~${PRIVILEGE}){0,9} on (?:(?:all \\w+ in )?(?:table|schema|database) )?(?:${NAME}|[\\w*]+\\.\\*) (?:to|from) \\S{1,80}(?: with grant option)?${END}`,
  ],
  [
    "copy \\S+[^;]{0,3000}from (?:stdin|')",
    `copy ${NAME}~(?:\\([^()]{0,3000}\\)~)?from (?:stdin\\b|'[^']{1,300}'(?:${END}| (?:with|csv|delimiter)\\b))`,
  ],
  [
    "infile|on duplicate |on conflict",
    "load data (?:local )?infile\\b|on duplicate key update\\b|on conflict\\b[^;]{0,200}? do (?:update set|nothing)\\b",
  ],
  [
    "comment on |refresh materialized ",
    `comment on (?:table|column) ${NAME} is '|refresh materialized view ${NAME}${END}`,
  ],
];

/** Openings that sentences have too. The group is the keywords. */
const OPENING = `(${INSERT}|${DELETE}|merge into|(?:create|alter|drop) ${TRAITS}${OBJECT}|truncate(?: table)?|rename table|bulk insert|refresh materialized view|update(?= ${NAME}${ALIAS} <?set\\b)|(?:update|insert|delete|alter|drop|create)(?= (?:${HOLE}))|delete(?= ${NAME} where\\b)|(?:grant|revoke)(?= [^;]{1,200} (?:to|from) )|select(?= [^;]{1,500}? into ${NAME} from\\b))`;
const ENGLISH =
  "(?:the|an|my|your|this|that|these|is|are|was|not|and|or|to|for|in|of|with|failed|fails|error|statements?|quer(?:y|ies)|commands?|clause|syntax|requires?|must|here)\\b|-";

/** In these patterns a space is any one white space, and `~` an optional one. */
function compile(pattern: string, flags: string): RegExp {
  return new RegExp(pattern.replaceAll(" ", "\\s").replaceAll("~", "\\s?"), flags);
}

/** Each of these takes milliseconds to compile, so only those are tried whose first words are in the text. */
const SHAPES = STATEMENTS.map(([words, shape]) => ({
  words: compile(`\\b(?:${words})`, "i"),
  shape: compile(`\\b(?:${shape})`, "i"),
}));
/** What every `OPENING` has, in a pattern that compiles at once. */
const MAY_OPEN = compile(
  `\\b(?:(?:insert|replace|upsert|merge|select|bulk)\\b[^;]{0,520}?\\b(?:into|table|insert)|delete\\b[^;]{0,220}?\\b(?:from|where)|update\\b[^;]{0,300}?\\bset|(?:create|alter|drop|rename|refresh) (?:\\w+ ){0,6}${OBJECT}|truncate|grant|revoke)\\b|\\b(?:update|insert|delete|alter|drop|create) (?:${HOLE})`,
  "i",
);
const AT_START = compile(
  String.raw`(?<=^|[;()"'\x60>\n]~|\b(?:begin|then|else|as|do) )${OPENING} (?!${ENGLISH})(${NAME})`,
  "gi",
);
const NOTHING_MORE = compile(
  `^(?:~,~${NAME})*(?: (?:cascade|restrict|restart identity))*(?:${END}| where ${NAME}${END}| set\\b|~\\([\\w\\s,]+(?:\\)~)?$)`,
  "i",
);
const PLAINLY_SQL = /^(insert into|delete from|update$|truncate table|(create|alter|drop) (table|database))/i;

/** The code before a string that runs it, or keeps it as SQL. */
const RUNS_SQL =
  /(exec(ute)?(?!Sync|File)\w*|quer(y|ies)\w*|raw\w*|prepare\w*|sql\w*|statement|stmt|ddl|commandtext|(jdbc\w*|db|conn|cursor)(\.|::|->)\w+|\bop\.\w+)[!"']?\s*([(=:]\s*){0,2}(\w+\(|\w+,\s*|&)?[a-z]?["'`]?$|\b(psql|mysql|mariadb|sqlite3|sqlcmd|cqlsh)\b[^\n]*\n?$/i;
/** The code before a string that is meant for people. */
const SPEAKS =
  /(help|label|title|description|message|msg|placeholder|tooltip|summary|hint|caption|prompt|name|alt|error\w*|exception|warn\w*|info|debug|fatal\w*|log|wrapf?|alert|confirm|echo|puts|print\w*|raise|panic!?|expect|gettext|\bt|\b_)["']?\s*[(=:]?\s*\{?(err,\s*)?[a-z]?["'`]?$/i;

export interface Surroundings {
  /** The code just before the text. */
  readonly before: string;
  readonly fileUsesDatabase: boolean;
}

/** Whether `text` holds DDL or DML, rather than a read or a sentence with the same verbs. */
export function isWrite(text: string, { before, fileUsesDatabase }: Surroundings): boolean {
  const sql = simplify(text);
  const starts = SHAPES.map(({ words, shape }) => (words.test(sql) ? sql.search(shape) : -1));
  if (starts.some((start) => start === 0 || (start > 0 && !SPEAKS.test(before)))) return true;
  if (!MAY_OPEN.test(sql)) return false;
  for (const match of sql.matchAll(AT_START)) {
    const [whole, keywords = "", name = ""] = match;
    const lead = (before + sql.slice(Math.max(0, match.index - 160), match.index)).slice(-160);
    const rest = sql.slice(match.index + whole.length, match.index + whole.length + 500);
    const isUpper = keywords === keywords.toUpperCase();
    const isLoneVerb = !/\s/.test(keywords) && !/^truncate/i.test(keywords) && !/^\s<?set\b/i.test(rest);
    if (isLoneVerb && !isUpper) continue;
    if (RUNS_SQL.test(lead)) return true;
    if (SPEAKS.test(lead) || SPEAKS.test(before)) continue;
    if (isLoneVerb && !/\s(SET|WHERE|FROM|ON|VALUES)\b/.test(rest)) continue;
    if (isUpper && /[a-z_]/.test(name + rest)) return true;
    // What is left reads like "delete from cart".
    if (!(isUpper || keywords === keywords.toLowerCase()) || !NOTHING_MORE.test(rest)) continue;
    if (rest.endsWith(";") || (PLAINLY_SQL.test(keywords) && (fileUsesDatabase || /\w_\w/.test(name)))) return true;
  }
  return false;
}

function simplify(text: string): string {
  const sql = text
    .replace(/(?<!\S)-- [^\n]{0,500}\n|\/\*[^*]{0,500}\*\//g, " ")
    .replace(/\s+/g, (space) => (space.includes("\n") ? "\n" : " "))
    .trim();
  // A read may look for the text of a write.
  return /^(select|with)\s/i.test(sql) ? sql.replace(/'[^']*'/g, "''") : sql;
}

const SCRIPT_WRITE = new RegExp(
  String.raw`^\W*(?:${WRITE_VERBS}|call|do|exec|execute|reindex)\b|(?<!\bfor\s|\bkey\s)\b(?:insert|update|delete|merge|truncate|create|alter|drop)\s+(?![\s(,]|from\s*\(|as\b)|\binto\s+(?![\s@:]|outfile)|\bsetval\s*\(`,
  "i",
);

/** The same question for a statement of an SQL file, where nothing is prose. */
export function isScriptWrite(statement: string): boolean {
  const bare = statement.replace(/'[^']*'|"[^"]*"/g, "''");
  return SCRIPT_WRITE.test(bare) && !/^\W*copy\b[^;]*\bto\s+(stdout|'')/i.test(bare);
}
