import type { Divergence } from "../../domain/problem.js";
import { type Choices, type Contract, type Endpoint, resourcesOf, type Shape } from "../contract.js";
import { ideaOf, singular, squash, wordsOf } from "../names.js";
import { typesIn } from "../trace/messages.js";
import { type Facts, type Text, texts, type Value } from "../trace/values.js";
import { type Declared, isTable, type Models } from "./models.js";
import { addressOf } from "./paths.js";
import { commonTo } from "./report.js";
import { type Reading, ShapeJudge } from "./shapes.js";

const REQUEST_WORDS = ["request", "req", "input", "in", "payload", "body", "command"];
const RESPONSE_WORDS = ["response", "resp", "reply", "output", "out", "public"];
const NEUTRAL_WORDS = ["dto", "schema", "serializer", "json", "api"];
const METHODS_OF: Readonly<Record<string, readonly string[]>> = {
  create: ["POST"],
  post: ["POST"],
  put: ["PUT"],
  update: ["PUT", "PATCH"],
  get: ["GET"],
  delete: ["DELETE"],
};

interface Meaning extends Reading {
  readonly shape: Shape;
}

/** The bodies that a type's name may stand for. A word that the contract does not explain makes it another type. */
export function meaningsOf(name: string, contract: Contract, isSerialised: boolean): Meaning[] {
  const bare = squash(name).replace(/(?<=.)schema$/, "");
  const schema = [...contract.schemas].find(([known]) => squash(known) === bare);
  const words = wordsOf(name).map(singular);
  const has = (list: readonly string[]): boolean => words.some((word) => list.includes(word));
  const isMarked = has(REQUEST_WORDS) || has(RESPONSE_WORDS) || has(NEUTRAL_WORDS);
  const verbs = words.filter((word) => Object.hasOwn(METHODS_OF, ideaOf(word)));
  if (!isMarked && !isSerialised) return [];
  if (schema?.[1].fields) {
    const certainty = isMarked ? "certain" : "likely";
    return [{ shape: schema[1], subject: schema[0], certainty, isResponse: false, decodes: true }];
  }
  const isArgument = contract.signatures.some(({ args }) => args?.includes(name));
  const topic = words.filter((word) => ![...REQUEST_WORDS, ...RESPONSE_WORDS, ...NEUTRAL_WORDS].includes(word));
  const nouns = topic.filter((word) => !verbs.includes(word)).join("");
  const methods = verbs.flatMap((verb) => METHODS_OF[ideaOf(verb)] ?? []);
  const isAbout = ({ path, method }: Endpoint): boolean => {
    const resource = singular(squash(resourcesOf(path).at(-1) ?? "/"));
    return resource === topic.join("") || (resource === nouns && methods.includes(method));
  };
  const isRequest = !has(RESPONSE_WORDS) && (has(REQUEST_WORDS) || methods.some((method) => method !== "GET"));
  const sides = isRequest
    ? ["request" as const]
    : has(RESPONSE_WORDS)
      ? ["response" as const]
      : (["request", "response"] as const);
  return contract.endpoints.filter(isAbout).flatMap((endpoint) =>
    sides
      .filter((side) => endpoint[side].fields?.size)
      .map((side) => ({
        shape: endpoint[side],
        subject: `the ${side} of ${endpoint.method} ${endpoint.path}`,
        certainty: isArgument ? "certain" : sides.length === 1 ? "likely" : "possible",
        isResponse: side === "response",
        decodes: side === "request",
      })),
  );
}

function enumNamed(name: string, { enums }: Contract): Choices | undefined {
  const bare = singular(squash(name).replace(/(?<=.)(enum|schema|values|choices)$/, ""));
  return enums.find((choices) => singular(squash(choices.name)) === bare);
}

export function judgeMeanings(
  meanings: readonly Meaning[],
  models: Models,
  apply: (judge: ShapeJudge, shape: Shape) => void,
): Divergence[] {
  const readings = meanings.map((meaning) => {
    const judge = new ShapeJudge(models, meaning);
    apply(judge, meaning.shape);
    return judge.found;
  });
  if (meanings.every(({ certainty }) => certainty === "certain")) return commonTo(readings);
  // A name that one reading finds misspelt stands unless another reading has that very name.
  return readings.flat().filter(({ field }) => !meanings.some(({ shape }) => shape.fields?.has(field)));
}

/** Models, schemas and enums that their names tie to the contract, whether or not a route uses them. */
export function judgeDeclarations(facts: Facts, contract: Contract, models: Models): Divergence[] {
  const enums = new ShapeJudge(models, { subject: "", certainty: "certain", isResponse: false, decodes: false });
  // A type that travels to another host is that host's, whatever its name.
  const foreign = new Set(
    facts.exchanges
      .filter(
        (exchange) => typesIn(exchange).length > 0 && exchange.url && !addressOf(exchange, exchange.url, contract),
      )
      .flatMap(typesIn)
      .map(({ name }) => name),
  );
  const ofClass = (declared: Declared): Divergence[] => {
    const { def, module } = declared;
    const choices = enumNamed(def.name, contract);
    if (choices && def.isEnum) enums.enumeration(declared, choices);
    const isSerialised = models.isSerialised(declared);
    if (def.isEnum || isTable(def) || foreign.has(def.name) || (module.dialect.tagsFields && !isSerialised)) return [];
    const keys = [...models.fieldsOf(declared).keys()];
    // A bare name such as `User` is common, so most of its fields must be the contract's too.
    const meanings = meaningsOf(def.name, contract, isSerialised).filter(
      ({ certainty, shape }) =>
        certainty !== "possible" || keys.filter((key) => shape.fields?.has(key)).length * 2 >= keys.length,
    );
    return judgeMeanings(meanings, models, (judge, shape) => judge.model(declared, shape));
  };
  const constants = new Map<Choices, Text[]>();
  const ofValue = ({ name, value, isTyped }: Facts["named"][number]): Divergence[] => {
    const choices = enumNamed(name, contract);
    // Typed constants, as Go writes an enum, are judged together.
    if (choices && value.kind === "text") constants.set(choices, [...(constants.get(choices) ?? []), value]);
    else if (choices) enums.choices(valuesIn(value), choices, true);
    if (value.kind !== "object" || value.type || !(value.isSchema || isTyped)) return [];
    const meanings = meaningsOf(name, contract, value.isSchema === true);
    return judgeMeanings(meanings, models, (judge, shape) => judge.value(value, shape));
  };
  const found = [...models.all.flatMap(ofClass), ...facts.named.flatMap(ofValue)];
  for (const [choices, values] of constants) enums.choices(values, choices, values.length > 1);
  return [...found, ...enums.found];
}

function valuesIn(value: Value): Text[] {
  if (value.kind !== "object") return texts(value);
  return value.type ? [] : [...value.entries.values()].flatMap((property) => texts(property.value));
}
