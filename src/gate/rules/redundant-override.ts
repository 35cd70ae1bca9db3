import type { Definition } from "../../code/outline.js";
import type { Change, ChangedFile, SourceFile } from "../change.js";
import type { Rule, Violation } from "../rule.js";
import { Ancestry, type Located } from "./redundant-override/ancestors.js";
import { canonicalBody, parameterNames } from "./redundant-override/canonical.js";
import { definitionsOf } from "./structure/definitions.js";
import { isProductPath } from "./structure/nearby.js";
import { escapeRegExp } from "./structure/wording.js";

/** A copy under another name must be this long, in tokens, to be more than chance. */
const MIN_COPY_LENGTH = 14;
/** Python drops an inherited `__hash__` from a class that defines `__eq__`. */
const MUST_BE_RESTATED = /^__hash__$/;
const STUB = /^$|^(return )?(raise|throw|panic|todo|unimplemented|\.\.\.)( [^;]*)?$/;
/** What means something else in another class or file, though it reads the same. */
const BOUND_TO_ITS_PLACE =
  /\b(super|base \.|parent ::|self ::|__(class|name|CLASS|DIR|FILE|dir)__|__file__|__dirname|import \. meta)|\. (#|__\w*[^_\s] )/;
const NO_EFFECT = /^(@|#?\[)(\w+\.)?(override|SuppressWarnings|inline)\b/i;

export const redundantOverrideRule: Rule = {
  name: "redundant-override",
  level: "warning",
  async check({ change }): Promise<Violation[]> {
    const ancestry = new Ancestry(change);
    const violations: Violation[] = [];
    for (const file of change.files) {
      const source = file.newSource;
      if (!source || !isProductPath(file.path)) continue;
      for (const definition of await definitionsOf(source)) {
        if (definition.methods.length === 0 || definition.bases.length === 0) continue;
        const written = await writtenMethods(change, file, definition);
        const found = written.length > 0 ? await ancestry.linesOf({ source, definition }) : [];
        // A line that leads back to the class itself took a namesake for a base.
        const lines = found.filter((line) => line.every((base) => base.definition !== definition));
        for (const method of lines.length > 0 ? written : []) {
          const message = redundancy({ source, definition: method }, definition, lines);
          if (message && !(await wasThere(change, file, method)))
            violations.push({ file: file.path, line: method.line, message });
        }
      }
    }
    return violations;
  },
};

/** The methods of a class whose text the change wrote. */
async function writtenMethods(change: Change, file: ChangedFile, owner: Definition): Promise<Definition[]> {
  const old = new Set((await oldMethods(change, file, owner.name)).map(({ node }) => node.text));
  return owner.methods.filter(({ node }) => !old.has(node.text));
}

/** The class's methods before the change, whichever changed file held it. */
async function oldMethods(change: Change, file: ChangedFile, owner: string): Promise<Definition[]> {
  for (const { oldSource } of [file, ...change.files]) {
    if (!oldSource?.text.includes(owner)) continue;
    const methods = (await definitionsOf(oldSource)).filter((found) => found.owner === owner);
    if (methods.length > 0) return methods;
  }
  return [];
}

/** Whether the method was only reformatted, or its class only renamed. */
async function wasThere(change: Change, file: ChangedFile, method: Definition): Promise<boolean> {
  const owners = new Set((await definitionsOf(file.newSource)).map(({ name }) => name));
  const renamed = (await definitionsOf(file.oldSource)).filter(({ owner }) => owner && !owners.has(owner));
  const body = canonicalBody(method);
  const earlier = [...(await oldMethods(change, file, method.owner ?? "")), ...renamed];
  return earlier.some((old) => old.name === method.name && canonicalBody(old) === body);
}

function redundancy(method: Located, owner: Definition, lines: readonly Located[][]): string | undefined {
  const { definition } = method;
  const body = canonicalBody(definition);
  if (STUB.test(body) || MUST_BE_RESTATED.test(definition.name)) return undefined;
  const inherited = lines.map((line) =>
    line.flatMap(({ source, definition: base }) => base.methods.map((found) => ({ source, definition: found }))),
  );
  const isOverloaded = owner.methods.filter(({ name }) => name === definition.name).length > 1;
  const overridden = inherited.flatMap((methods) => {
    const named = methods.filter((found) => found.definition.name === definition.name);
    const nearest = named.filter((found) => found.definition.owner === named[0]?.definition.owner);
    return (
      nearest.length > 1 ? nearest.filter((found) => types(found.definition) === types(definition)) : nearest
    ).slice(0, 1);
  });
  const where = ({ source, definition: base }: Located): string =>
    `\`${base.owner}.${base.name}\` (${source.path}:${base.line})`;

  const [base] = overridden;
  if (base) {
    // An override may be there to choose between two bases that disagree.
    const rivals = overridden.filter((other) => other.definition.body && other.definition !== base.definition);
    if (rivals.length > 0 || !hasSameInterface(definition, base.definition)) return undefined;
    if (!isOverloaded && onlyDelegates(definition, base.definition, body)) {
      return `\`${definition.name}\` only passes its arguments on to ${where(base)}. Delete it: the class inherits that method.`;
    }
    return isCopy(method, body, base)
      ? `\`${definition.name}\` does what ${where(base)} already does. Delete it: the class inherits that method.`
      : undefined;
  }
  if (body.split(" ").length < MIN_COPY_LENGTH) return undefined;
  const hidden = new Set(owner.methods.map(({ name }) => name));
  const original = inherited.flat().find((other) => {
    if (hidden.has(other.definition.name)) return false;
    hidden.add(other.definition.name);
    return hasSameInterface(definition, other.definition) && isCopy(method, body, other);
  });
  return (
    original &&
    `\`${definition.name}\` writes again what ${where(original)} provides. Call the inherited method instead.`
  );
}

/** Whether callers would see no difference: parameters, defaults, decorators and visibility. */
function hasSameInterface(method: Definition, base: Definition): boolean {
  const facts = (definition: Definition): string =>
    JSON.stringify([
      definition.parameters.map(({ text }) => /=\s*([^>].*)$/s.exec(text)?.[1]?.replaceAll("'", '"')).filter(Boolean),
      definition.decorators.filter((decorator) => !NO_EFFECT.test(decorator)),
      definition.modifiers.filter((modifier) => !/^(override|public|pub)$/.test(modifier)),
      /^(singleton_)?method$/.test(definition.node.type) && definition.node.type,
    ]);
  const hasSameCount = parameterNames(method).length === parameterNames(base).length;
  if (!(hasSameCount || takesAnything(method)) || base.modifiers.includes("private") || !base.body) return false;
  const narrows = method.returnType && base.returnType && method.returnType !== base.returnType;
  const overloads = /^method_declaration$/.test(method.node.type) && types(method) !== types(base);
  return !narrows && !overloads && facts(method) === facts(base);
}

function takesAnything(method: Definition): boolean {
  return method.parameters.length > 0 && method.parameters.every(({ text }) => /^(self$|cls$|\*|\.\.\.)/.test(text));
}

function types(method: Definition): string {
  return method.parameters.map((parameter) => parameter.childForFieldName("type")?.text).join();
}

function onlyDelegates(method: Definition, base: Definition, body: string): boolean {
  // TypeScript declares fields in a constructor's parameters.
  if (method.parameters.some(({ text }) => /^(private|protected|public|readonly) /.test(text))) return false;
  const target = `(?:super(?: \\( \\))? \\.|base \\.|parent ::|(?:self \\. )?${escapeRegExp(base.owner ?? "")} \\.)`;
  const call = new RegExp(
    `^(return )?(?:\\[ await )?(?:${target} ${escapeRegExp(method.name)}|super)(?: \\((.*) \\))?(?: \\])?$`,
  );
  const [matched, returns, passed] = call.exec(body) ?? [];
  if (!matched || (!returns && /\breturn [^;]/.test(canonicalBody(base)))) return false;
  const names = parameterNames(method);
  const given = passed
    ?.replace(/([\w$]+) [=:] §(\d+)/g, (whole, name, index) => (names[index] === name ? `§${index}` : whole))
    .replace(/^ self\b| (\*\*?|\.\.\.|&)(?= |$)/g, "");
  return given === undefined || given === names.map((_, index) => ` §${index}`).join("");
}

function isCopy(method: Located, body: string, base: Located): boolean {
  if (body !== canonicalBody(base.definition)) return false;
  const isOwnFolder = /^__(file__|dirname|DIR__|dir__)/;
  const [here, there] = [method, base].map(({ source }) => source.path.replace(/[^/]*$/, ""));
  const bound = BOUND_TO_ITS_PLACE.exec(`${body} `)?.[0];
  if (bound && !(isOwnFolder.test(bound) && here === there)) return false;
  if (method.source === base.source) return true;
  // A constant or helper of the same name in the subclass's own file can make the same text do something else.
  const names = new Set(body.match(/(?<!\. |[§\w"\\])[A-Za-z_]\w*/g));
  return [...names].every((name) => {
    const own = declarationOf(name, method.source);
    return own === undefined || own === declarationOf(name, base.source);
  });
}

function declarationOf(name: string, source: SourceFile): string | undefined {
  const forms = `^(?:(?:export )?(?:const|let|var|def|function|func|fn) )?${name}\\b *[=:(].*|^.*\\b(?:static|const)\\b.* ${name} *=.*`;
  const line = new RegExp(forms, "m").exec(source.text)?.[0].trim();
  return line?.includes("require(") ? undefined : line;
}
