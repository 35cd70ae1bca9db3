import { posix } from "node:path";
import type { Divergence } from "../../domain/problem.js";
import type { Contract, Signature } from "../contract.js";
import { ideaOf, Likeness, likeness, nearest, singular, squash, wordsOf } from "../names.js";
import { type Expr, type FunctionDef, nameOf, type Slot, statementsOf, textOf } from "../syntax/tree.js";
import { modelName } from "../trace/messages.js";
import { stemOf } from "../trace/project.js";
import type { Module, Place, ServiceCall } from "../trace/values.js";
import { judgeMeanings, meaningsOf } from "./declarations.js";
import type { Models } from "./models.js";
import { divergence } from "./report.js";

interface Definition {
  readonly def: FunctionDef;
  readonly at: Place;
  readonly owners: readonly string[];
}

/** Parameters that carry plumbing, which a contract leaves out. */
const PLUMBING = /^_?(ctx|context|db|session|conn|connection|tx|repo|repository|store|logger)$/i;
const FILLERS = ["new", "a", "an", "the", "one", "async", "record", "by", "id"];

export function serviceKey(name: string): string {
  return squash(name.replace(/^(I(?=[A-Z][a-z])|New|Default|mock_?)|Impl$/g, ""));
}

function belongsTo({ service }: Signature, owners: readonly string[]): boolean {
  return owners.some((owner) => serviceKey(owner) === serviceKey(service));
}

/** The same action on the same thing: `create_new_user` and `add_user`, but not `create_admin_user` or `get_user`. */
function isVariant(name: string, wanted: string): boolean {
  const gist = (words: string[]): string[] =>
    words.filter((word, position) => position === 0 || !FILLERS.includes(word)).map(ideaOf);
  const [ours, theirs] = [gist(wordsOf(name)), gist(wordsOf(wanted))];
  if (name.startsWith("_") || (squash(name) !== squash(wanted) && singular(squash(name)) === squash(wanted)))
    return false;
  return likeness(name, wanted) >= Likeness.synonym || ours.join() === theirs.join() || ours.join() === theirs[0];
}

function definitionsIn(module: Module): Definition[] {
  const stem = stemOf(module.file);
  const folder = posix.basename(posix.dirname(module.file));
  const here = [stem, stem + singular(folder), ...(module.dialect.foldersArePackages ? [folder] : [])];
  const visit = (expr: Expr, owners: readonly string[]): Definition[] => {
    if (expr.kind === "class") return expr.members.flatMap((member) => visit(member, [expr.name]));
    if (expr.kind === "function") {
      return [
        { def: expr, at: { module, line: expr.line }, owners: expr.receiver ? [expr.receiver, ...owners] : owners },
      ];
    }
    const value = expr.kind === "assign" && (expr.value.kind === "cast" ? expr.value.value : expr.value);
    if (expr.kind === "assign" && value && value.kind === "function")
      return visit({ ...value, name: nameOf(expr.target) }, owners);
    if (expr.kind !== "assign" || !value || value.kind !== "object") return [];
    return value.entries.flatMap(({ key, value: item }) =>
      item.kind === "function" ? visit({ ...item, name: textOf(key) ?? "" }, [nameOf(expr.target), ...owners]) : [],
    );
  };
  return module.isTest ? [] : statementsOf(module.body).flatMap((item) => visit(item, here));
}

export function judgeServices(
  modules: readonly Module[],
  calls: readonly ServiceCall[],
  contract: Contract,
  models: Models,
): Divergence[] {
  const everyDefinition = contract.signatures.length > 0 ? modules.flatMap(definitionsIn) : [];
  return contract.signatures.flatMap((signature) => {
    const { service, name: wanted } = signature;
    const label = service ? `${service}.${wanted}` : wanted;
    const isRight = (name: string, at: Place, { name: right }: Signature = signature): boolean =>
      at.module.dialect.spells(name, right);
    const isWrong = (name: string, at: Place): boolean =>
      isVariant(name, wanted) && !contract.signatures.some((other) => isRight(name, at, other));
    const rename = (name: string, at: Place): Divergence =>
      divergence(at, name, wanted, `The contract calls this function ${label}.`);

    const definitions = everyDefinition.filter(({ def, owners }) =>
      service ? belongsTo(signature, owners) : squash(def.name) === squash(wanted),
    );
    const right = definitions.filter(({ def, at }) => isRight(def.name, at));
    const misnamed = definitions.filter(
      ({ def, at }) =>
        isWrong(def.name, at) &&
        !def.decorators.some((decorator) => nameOf(decorator) === "private") &&
        !right.some((other) => other.at.module.dialect === at.module.dialect),
    );
    // Beside the right function, a similar one that exists is another function.
    const isOther = (name: string): boolean => right.length > 0 && definitions.some(({ def }) => def.name === name);
    // Of overloads, one must fit.
    const overloads = right.map((definition) => judgeParameters(definition, signature, label));
    return [
      ...misnamed.map(({ def, at }) => rename(def.name, at)),
      ...(overloads.some((found) => found.length === 0) ? [] : overloads.flat()),
      ...calls
        .filter(({ owners }) => belongsTo(signature, owners))
        .flatMap((call) => {
          if (isRight(call.name, call.at)) return judgeArguments(call, signature, label, contract, models);
          if (!isWrong(call.name, call.at) || isOther(call.name)) return [];
          return [rename(call.name, call.at), ...judgeArguments(call, signature, label, contract, models)];
        }),
    ];
  });
}

function isType(arg: string): boolean {
  return /^[A-Z]/.test(arg);
}

function judgeParameters({ def, at }: Definition, { args }: Signature, label: string): Divergence[] {
  if (!args || def.params.some(({ arity }) => arity === "rest" || arity === "keywords")) return [];
  const issue = `The contract has ${label}(${args.join(", ")}).`;
  const typeOf = ({ type }: Slot): string | undefined => (typeof type === "string" ? modelName(type) : undefined);
  const fits = (param: Slot, arg: string): boolean =>
    isType(arg) ? typeOf(param) === arg : at.module.dialect.spells(param.name, arg);
  const missing = args.filter((arg) => !def.params.some((param) => fits(param, arg)));
  const spare = def.params.filter((param) => !PLUMBING.test(param.name) && !args.some((arg) => fits(param, arg)));
  if (missing.length === 0 || spare.some(({ name }) => name === "")) return [];
  const required = spare.filter(({ arity }) => !arity);
  const params = required.length >= missing.length ? required : spare;
  if (params.length !== missing.length) {
    return [{ ...divergence(at, def.name, undefined, issue), suggestion: `Take (${args.join(", ")}).` }];
  }
  return params.flatMap((param, position) => {
    const arg = missing[position] ?? "";
    const used = isType(arg) ? typeOf(param) : param.name;
    return used ? [divergence({ module: at.module, line: param.line }, used, arg, issue)] : [];
  });
}

function judgeArguments(
  { name, args: given, named, spreads, at }: ServiceCall,
  { args }: Signature,
  label: string,
  contract: Contract,
  models: Models,
): Divergence[] {
  if (!args) return [];
  const issue = `The contract has ${label}(${args.join(", ")}).`;
  const names = args.filter((arg) => !isType(arg));
  const keywords = [...named.entries].flatMap(([keyword, property]) => {
    if (names.some((arg) => at.module.dialect.spells(keyword, arg)) || PLUMBING.test(keyword)) return [];
    const unused = names.filter((arg) => !named.entries.has(arg));
    const expected = nearest(keyword, unused, Likeness.sharedWord);
    return expected ? [divergence(property.at, keyword, expected, issue)] : [];
  });
  const values = [...given, ...[...named.entries.values()].map(({ value }) => value)];
  const bodies = args.filter(isType).flatMap((type) => {
    const typed = values.find((value) => value.kind === "object" && value.type?.name === type);
    const value = typed ?? (given.length === args.length ? given[args.indexOf(type)] : undefined);
    if (value?.kind !== "object" || (value.type && !typed)) return [];
    return judgeMeanings(meaningsOf(type, contract, true), models, (judge, shape) => judge.value(value, shape));
  });
  // An unknown value may be a spread of several arguments.
  const isShort =
    !spreads && values.length < args.length && values.every(({ kind }) => kind === "text" || kind === "number");
  const short = isShort && values.length > 0 ? [divergence(at, name, undefined, issue)] : [];
  return [...keywords, ...bodies, ...short.map((found) => ({ ...found, suggestion: `Pass (${args.join(", ")}).` }))];
}
