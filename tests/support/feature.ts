import { call, submitFix, write } from "./script.js";

// A feature for the project of script.ts, and the model replies that plan, test, build and approve it.

export const REQUEST = "Register users with POST /users";

export const CONTRACT = {
  endpoints: [{ path: "/users", method: "POST", request_fields: ["username"], response_fields: ["id", "username"] }],
};

export const plan = ({ contract = CONTRACT as object, ...task } = {}) => [
  call("submit", {
    design: "`serve()` in src/users.js gives an HTTP server.",
    contract,
    task: {
      context: "There are no users yet.",
      objective: "Register a user.",
      scope: ["src/users.js"],
      options: ["A framework", "node:http"],
      decision: "Use node:http.",
      plan: ["Write the server."],
      done: ["POST /users answers with the username."],
      ...task,
    },
  }),
];

export const usersTest = (field = "username", expected = "ada") => `import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { serve } from "../src/users.js";

test("a user is registered", async (t) => {
  const server = serve().listen(0, "127.0.0.1");
  t.after(() => server.close());
  await once(server, "listening");
  const base = \`http://127.0.0.1:\${server.address().port}\`;
  const response = await fetch(\`\${base}/users\`, { method: "POST", body: JSON.stringify({ ${field}: "ada" }) });
  assert.equal((await response.json()).username, "${expected}");
});
`;

export const SERVER = `import { createServer } from "node:http";
import { json } from "node:stream/consumers";

export function serve() {
  return createServer(async (request, response) => {
    const { username } = await json(request);
    response.end(JSON.stringify({ id: 1, username }));
  });
}
`;

export const writeTests = (text = usersTest()) => [write("test/users.test.js", text), call("submit", {})];
export const build = (text = SERVER, more = {}) => [write("src/users.js", text), submitFix(more)];

/** An evaluator who answers every item that it is given, and finds the first `unmet` of them unmet. */
export const judging =
  (unmet = 0) =>
  (request) => {
    const count = request.tools.find(({ name }) => name === "submit").input_schema.properties.items.minItems;
    const items = Array.from({ length: count }, (_, index) => ({ met: index >= unmet, note: "Checked." }));
    return [call("submit", { items, summary: "Reviewed." })];
  };

export const FEATURE = { planner: [plan()], tester: [writeTests()], builder: [build()], evaluator: judging() };
