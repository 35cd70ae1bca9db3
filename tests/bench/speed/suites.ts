import { mkdirSync, rmSync } from "node:fs";
import { commitFiles, git } from "../../support/repository.js";

const FILES = 1000;
const TESTS_IN_A_FILE = 5;
const RESOURCES = ["order", "invoice", "parcel", "member", "coupon", "review", "depot", "refund", "shift", "route"];

const CONTRACT = `version: 1
endpoints:
${RESOURCES.map(
  (name) => `  - path: /api/${name}s
    method: POST
    request_fields: [title, owner_id, status]
    response_fields: [id, title, owner_id, status, created_at]
  - path: /api/${name}s/{id}
    method: GET
    response_fields: [id, title, owner_id, status, created_at]
`,
).join("")}enums:
  Status: [draft, open, closed]
service_signatures:
  - fn: order_service.create_order
    args: [CreateOrderRequest]
`;

/** Every test calls the API and checks the answer, so that no file can be passed over unparsed. */
export const SUITES = {
  python: {
    path: (name: string) => `tests/test_${name}.py`,
    file: (tests: string) => `import pytest\n\npytestmark = pytest.mark.api\n${tests}`,
    test: (url: string, n: number) => `

def test_stores_number_${n}(client, token):
    payload = {"title": "Number ${n}", "owner_id": ${n}, "status": "open"}
    response = client.post("${url}", json=payload, headers={"Authorization": token})
    assert response.status_code == 201
    body = response.json()
    assert body["title"] == payload["title"]
    assert body["created_at"]
`,
  },
  typescript: {
    path: (name: string) => `test/${name}.test.ts`,
    file: (tests: string) => `import request from "supertest";\nimport { app, token } from "./support";\n${tests}`,
    test: (url: string, n: number) => `
it("stores number ${n}", async () => {
  const payload = { title: "Number ${n}", owner_id: ${n}, status: "open" };
  const response = await request(app).post("${url}").set("Authorization", token).send(payload);
  expect(response.status).toBe(201);
  expect(response.body.title).toBe(payload.title);
  expect(response.body.created_at).toBeDefined();
});
`,
  },
  go: {
    path: (name: string) => `api/${name}/handler_test.go`,
    file: (tests: string) =>
      `package api\n\nimport (\n\t"encoding/json"\n\t"net/http/httptest"\n\t"testing"\n)\n${tests}`,
    test: (url: string, n: number) => `
func TestStoresNumber${n}(t *testing.T) {
	payload := \`{"title": "Number ${n}", "owner_id": ${n}, "status": "open"}\`
	rec := httptest.NewRecorder()
	router.ServeHTTP(rec, httptest.NewRequest("POST", "${url}", strings.NewReader(payload)))
	require.Equal(t, 201, rec.Code)
	var body map[string]any
	require.NoError(t, json.Unmarshal(rec.Body.Bytes(), &body))
	assert.NotEmpty(t, body["created_at"])
}
`,
  },
  java: {
    path: (name: string) => `src/test/java/shop/${name}Test.java`,
    file: (tests: string) => `package shop;\n\nclass ApiTest {\n  @Autowired MockMvc mvc;\n${tests}}\n`,
    test: (url: string, n: number) => `
  @Test
  void storesNumber${n}() throws Exception {
    String payload = json(Map.of("title", "Number ${n}", "owner_id", ${n}, "status", "open"));
    mvc.perform(post("${url}").contentType(APPLICATION_JSON).content(payload))
        .andExpect(status().isCreated())
        .andExpect(jsonPath("$.title").value("Number ${n}"))
        .andExpect(jsonPath("$.created_at").exists());
  }
`,
  },
};

/** Makes `dir` a repository of a contract and its tests, the last of which has one wrong name. Returns a description. */
export function prepareSuite(language: string, dir: string): string {
  const { path, file, test } = SUITES[language];
  const files = Array.from({ length: FILES }, (_, index) => {
    const resource = RESOURCES[index % RESOURCES.length];
    const tests = Array.from({ length: TESTS_IN_A_FILE }, (_, n) => test(`/api/${resource}s`, index * 10 + n));
    const text = file(tests.join(""));
    return [path(resource + index), index === FILES - 1 ? text.replace("created_at", "createdAt") : text];
  });
  rmSync(dir, { recursive: true, force: true });
  mkdirSync(dir);
  git(dir, "init", "-q");
  commitFiles(dir, { "naming_contract.yaml": CONTRACT, ...Object.fromEntries(files) });
  return `1,000 files, ${Math.round(files.reduce((sum, [, text]) => sum + text.length, 0) / 1000)} kB`;
}
