import { parseData } from "../code/data-files.js";
import { SetupError } from "../domain/errors.js";
import type { Divergence, Skipped } from "../domain/problem.js";
import type { Contract } from "./contract.js";
import { Entry } from "./formats/document.js";
import { readNamingContract } from "./formats/naming-contract.js";
import { readOpenApi } from "./formats/openapi.js";
import { judgeDeclarations } from "./judge/declarations.js";
import { judgeExchanges } from "./judge/exchanges.js";
import { Models, styleNamed } from "./judge/models.js";
import { judgeServices, serviceKey } from "./judge/services.js";
import { isCheckable, type ReadFiles, Sources } from "./sources.js";
import { typesIn } from "./trace/messages.js";
import { ImportResolver } from "./trace/project.js";
import { Tracer } from "./trace/tracer.js";
import type { Facts } from "./trace/values.js";

export interface ContractCheck {
  readonly contractPath: string;
  readonly contractText: string;
  /** Every path of the repository: models, fixtures and routers are looked for among these. */
  readonly files: readonly string[];
  /** The files to report on. By default, all. */
  readonly only?: readonly string[];
  readonly read: ReadFiles;
}

export interface ContractVerdict {
  readonly divergences: Divergence[];
  readonly checkedFiles: number;
  readonly skippedFiles: Skipped[];
}

const CONTRACT_NAMES = ["naming_contract.yaml", "naming_contract.yml", "openapi.yaml", "openapi.yml", "openapi.json"];
const CONTRACT_FOLDERS = ["", ".aidev/", "api/", "docs/"];
const SPRING_SETTINGS = /(^|\/)application\.(properties|ya?ml)$/;

/** A naming contract wins over an OpenAPI file, and the root over a folder. */
export function findContract(files: readonly string[]): string | undefined {
  const places = CONTRACT_NAMES.flatMap((name) => CONTRACT_FOLDERS.map((folder) => folder + name));
  const present = files.filter((file) => places.includes(file.toLowerCase()));
  return present.sort((a, b) => places.indexOf(a.toLowerCase()) - places.indexOf(b.toLowerCase()))[0];
}

export async function checkContract({
  contractPath,
  contractText,
  files,
  only = files,
  read,
}: ContractCheck): Promise<ContractVerdict> {
  const contract = await readContract(contractPath, contractText);
  const checkable = files.filter(isCheckable);
  const imports = new ImportResolver(checkable);
  const sources = new Sources(read);
  await sources.load(checkable, contract, imports);

  const services = new Set(
    contract.signatures.filter(({ service }) => service).map(({ service }) => serviceKey(service)),
  );
  // Tracing asks about the same few names very often.
  const answers = new Map<string, boolean>();
  const isService = (name: string): boolean => {
    const answer = answers.get(name) ?? services.has(serviceKey(name));
    answers.set(name, answer);
    return answer;
  };
  const trace = (): Facts => new Tracer(sources.modules, imports, isService).run();
  const first = trace();
  const facts = (await sources.loadFunctions([...first.handlerNames])) ? trace() : first;
  await sources.loadTypes(undeclaredTypes(facts, new Models(sources.modules.values(), undefined)));

  const modules = [...sources.modules.values()];
  let settings = "";
  await sources.each(
    files.filter((file) => SPRING_SETTINGS.test(file)),
    async (_, text) => {
      settings += `${text}\n`;
    },
  );
  const models = new Models(
    modules,
    styleNamed(/^[^#\n]*property-naming-strategy\W+([\w.$]+)/m.exec(settings)?.[1] ?? ""),
  );
  const divergences = distinct([
    ...judgeExchanges(facts.exchanges, contract, models),
    ...judgeDeclarations(facts, contract, models),
    ...judgeServices(modules, facts.serviceCalls, contract, models),
  ]);
  const wanted = new Set(only);
  const isWanted = ({ file }: { file: string }): boolean => wanted.has(file);
  return {
    divergences: divergences.filter(isWanted),
    checkedFiles: sources.count,
    skippedFiles: sources.skipped.filter(isWanted),
  };
}

async function readContract(path: string, text: string): Promise<Contract> {
  const { documents, error } = await parseData(/\.json$/i.test(path) ? "json" : "yaml", text.replace(/^\uFEFF/, ""));
  if (error)
    throw new SetupError(`${path}:${error.line}: ${error.message.replace(/\s+/g, " ")}; fix the contract's syntax.`);
  const [document, second] = documents;
  if (!document) throw new SetupError(`${path}:1: the contract is empty; write it, or delete the file.`);
  if (second) throw new SetupError(`${path}:${second.lineOf([])}: the contract must be one document.`);
  const root = new Entry(path, document, document.value);
  return root.get("openapi").isAbsent && root.get("swagger").isAbsent ? readNamingContract(root) : readOpenApi(root);
}

/** Types that are sent or received, and declared in no file parsed so far. */
function undeclaredTypes({ exchanges }: Facts, models: Models): string[] {
  const types = exchanges.filter(({ url }) => url).flatMap(typesIn);
  return [...new Set(types.filter((type) => !models.find(type)).map(({ name }) => name))];
}

/** One for each name on a line, in the order of the files; one with a suggestion wins. */
function distinct(all: readonly Divergence[]): Divergence[] {
  const kept = new Map<string, Divergence>();
  for (const found of all) {
    const key = JSON.stringify([found.file, found.line, found.field]);
    if (!kept.get(key)?.expected) kept.set(key, found);
  }
  return [...kept.values()].sort((a, b) => (a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1));
}
