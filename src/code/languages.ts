/** What differs between languages. Adding one takes an entry here; the build then ships its grammar. */
export interface Language {
  readonly name: LanguageName;
  /** The `tree-sitter-<grammar>.wasm` to load. */
  readonly grammar: string;
  readonly extensions: readonly string[];
  /** Syntax nodes that define a function, class or the like, and have a `name` field. */
  readonly definitions: readonly string[];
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

export const LANGUAGES: readonly Language[] = [
  {
    name: "python",
    grammar: "python",
    extensions: [".py", ".pyi"],
    definitions: ["function_definition", "class_definition"],
  },
  {
    name: "javascript",
    grammar: "javascript",
    extensions: [".js", ".jsx", ".mjs", ".cjs"],
    definitions: SCRIPT_DEFINITIONS,
  },
  {
    name: "typescript",
    grammar: "typescript",
    extensions: [".ts", ".mts", ".cts"],
    definitions: TYPESCRIPT_DEFINITIONS,
  },
  { name: "typescript", grammar: "tsx", extensions: [".tsx"], definitions: TYPESCRIPT_DEFINITIONS },
  {
    name: "go",
    grammar: "go",
    extensions: [".go"],
    definitions: ["function_declaration", "method_declaration", "type_spec"],
  },
  {
    name: "rust",
    grammar: "rust",
    extensions: [".rs"],
    definitions: ["function_item", "struct_item", "enum_item", "trait_item", "mod_item"],
  },
  {
    name: "java",
    grammar: "java",
    extensions: [".java"],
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
    definitions: ["class", "module", "method", "singleton_method"],
  },
  {
    name: "csharp",
    grammar: "c-sharp",
    extensions: [".cs"],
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
