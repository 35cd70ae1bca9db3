// Writes openapi.jsonl: the operations that the stand-in serves and their schemas, without prose or examples.
//
//   npm pack @octokit/openapi && tar xzf octokit-openapi-*.tgz    (in a scratch folder: it unpacks to 400 MB)
//   node tests/support/github/extract-openapi.mjs SCRATCH/package
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

const OPERATIONS = `
  repos/get repos/get-collaborator-permission-level repos/list-collaborators
  issues/list-for-repo issues/get issues/create issues/update
  issues/list-labels-for-repo issues/create-label issues/add-labels issues/remove-label
  issues/list-comments issues/create-comment issues/update-comment
  pulls/list pulls/get pulls/create pulls/update pulls/request-reviewers
  security-advisories/list-repository-advisories security-advisories/create-repository-advisory
`.match(/\S+/g);
const PROSE = /^(description|title|examples?|deprecated|readOnly|format|default|discriminator|x-.*)$/;

const read = (file) => readFileSync(path.join(process.argv[2], file), "utf8");
const spec = JSON.parse(read("generated/api.github.com.json"));
const resolve = (node) => node?.$ref?.split("/").reduce((parent, key) => parent[key], { "#": spec }) ?? node;
const schemas = new Map();

/** OpenAPI 3.0's dialect as plain JSON Schema. */
function convert(node) {
  if (node.$ref) {
    const name = path.basename(node.$ref);
    if (!schemas.has(name)) schemas.set(name, undefined).set(name, convert(resolve(node)));
    return { $ref: name };
  }
  const { nullable, ...schema } = Object.fromEntries(Object.entries(node).filter(([key]) => !PROSE.test(key)));
  for (const key of ["items", "additionalProperties"])
    if (typeof node[key] === "object") schema[key] = convert(node[key]);
  for (const key of ["allOf", "anyOf", "oneOf"]) if (node[key]) schema[key] = node[key].map(convert);
  if (node.properties) {
    schema.properties = Object.fromEntries(Object.entries(node.properties).map(([key, each]) => [key, convert(each)]));
  }
  return nullable ? { anyOf: [{ type: "null" }, schema] } : schema;
}

function bodyOf(node) {
  const schema = resolve(node)?.content?.["application/json"]?.schema;
  return schema && convert(resolve(schema));
}

const operations = Object.entries(spec.paths).flatMap(([route, methods]) =>
  Object.entries(methods)
    .filter(([, { operationId }]) => OPERATIONS.includes(operationId))
    .map(([method, { operationId, parameters, requestBody, responses }]) => {
      const status = Object.keys(responses).find((code) => code.startsWith("2"));
      const query = parameters.map(resolve).filter((parameter) => parameter.in === "query");
      const properties = Object.fromEntries(query.map(({ name, schema }) => [name, convert(schema)]));
      return {
        operation: operationId,
        method: method.toUpperCase(),
        route,
        query: { type: "object", properties, additionalProperties: false },
        body: bodyOf(requestBody),
        status: Number(status),
        reply: convert(resolve(responses[status]).content["application/json"].schema),
      };
    }),
);

const { name, version } = JSON.parse(read("package.json"));
const rows = [
  {
    credit: `Extracted from GitHub's OpenAPI description, as published in ${name} ${version}`,
    licence: read("LICENSE"),
  },
  ...operations,
  ...[...schemas].map(([$id, schema]) => ({ $id, ...schema })),
];
writeFileSync(new URL("openapi.jsonl", import.meta.url), rows.map((row) => `${JSON.stringify(row)}\n`).join(""));
