/** What differs between languages. Adding one takes an entry here; the build then ships its grammar. */
export interface Language {
  readonly name: LanguageName;
  /** The `tree-sitter-<grammar>.wasm` to load. */
  readonly grammar: string;
  readonly extensions: readonly string[];
  /** Syntax nodes that define a function, class or the like, and have a `name` field. */
  readonly definitions: readonly string[];
  /** Syntax nodes of string literals, heredocs included. */
  readonly strings: readonly string[];
  readonly comments: readonly string[];
}

export type LanguageName = "python" | "javascript" | "typescript" | "go" | "rust" | "java" | "ruby" | "csharp" | "php";

const SCRIPT_DEFINITIONS = [
  "function_declaration",
  "generator_function_declaration",
  "class_declaration",
  "method_definition",
  "variable_declarator",
];
const TYPESCRIPT_DEFINITIONS = [...SCRIPT_DEFINITIONS, "abstract_class_declaration", "interface_declaration"];
const SCRIPT_TEXT = { strings: ["string", "template_string"], comments: ["comment"] };

export const LANGUAGES: readonly Language[] = [
  {
    name: "python",
    grammar: "python",
    extensions: [".py", ".pyi"],
    strings: ["string"],
    comments: ["comment"],
    definitions: ["function_definition", "class_definition"],
  },
  {
    name: "javascript",
    grammar: "javascript",
    extensions: [".js", ".jsx", ".mjs", ".cjs"],
    definitions: SCRIPT_DEFINITIONS,
    ...SCRIPT_TEXT,
  },
  {
    name: "typescript",
    grammar: "typescript",
    extensions: [".ts", ".mts", ".cts"],
    definitions: TYPESCRIPT_DEFINITIONS,
    ...SCRIPT_TEXT,
  },
  { name: "typescript", grammar: "tsx", extensions: [".tsx"], definitions: TYPESCRIPT_DEFINITIONS, ...SCRIPT_TEXT },
  {
    name: "go",
    grammar: "go",
    extensions: [".go"],
    strings: ["interpreted_string_literal", "raw_string_literal"],
    comments: ["comment"],
    definitions: ["function_declaration", "method_declaration", "type_spec"],
  },
  {
    name: "rust",
    grammar: "rust",
    extensions: [".rs"],
    strings: ["string_literal", "raw_string_literal"],
    comments: ["line_comment", "block_comment"],
    definitions: ["function_item", "struct_item", "enum_item", "trait_item", "mod_item"],
  },
  {
    name: "java",
    grammar: "java",
    extensions: [".java"],
    strings: ["string_literal"],
    comments: ["line_comment", "block_comment"],
    definitions: [
      "class_declaration",
      "interface_declaration",
      "enum_declaration",
      "record_declaration",
      "method_declaration",
      "constructor_declaration",
    ],
  },
  {
    name: "ruby",
    grammar: "ruby",
    extensions: [".rb", ".rake"],
    strings: ["string", "heredoc_body", "subshell"],
    comments: ["comment"],
    definitions: ["class", "module", "method", "singleton_method"],
  },
  {
    name: "csharp",
    grammar: "c-sharp",
    extensions: [".cs"],
    strings: ["string_literal", "verbatim_string_literal", "raw_string_literal", "interpolated_string_expression"],
    comments: ["comment"],
    definitions: [
      "class_declaration",
      "interface_declaration",
      "struct_declaration",
      "record_declaration",
      "method_declaration",
      "constructor_declaration",
    ],
  },
  {
    name: "php",
    grammar: "php",
    extensions: [".php"],
    strings: ["string", "encapsed_string", "heredoc", "nowdoc"],
    comments: ["comment"],
    definitions: [
      "class_declaration",
      "interface_declaration",
      "trait_declaration",
      "function_definition",
      "method_declaration",
    ],
  },
];

export function languageOf(file: string): Language | undefined {
  const extension = file.slice(file.lastIndexOf(".")).toLowerCase();
  return LANGUAGES.find((language) => language.extensions.includes(extension));
}
