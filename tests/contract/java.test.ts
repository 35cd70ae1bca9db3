import { describe } from "vitest";
import { cases } from "./support.js";

const test = (body: string) => `class ItTest { @Test void works() throws Exception { ${body}; } }`;
const json = (body: object) => JSON.stringify(JSON.stringify(body));
const perform = (body: string, rest = "") => test(`mvc.perform(post("/api/loans").content(${body}))${rest}`);
const controller = (method: string) => `@RestController @RequestMapping("/api") class C { ${method} }`;

describe("tests", () => {
  cases("src/test/java/ItTest.java", [
    ["text block", perform('"""\n{"book_id": "%s"}\n""".formatted(b)'), "book_id>bookId"],
    ["concatenation", perform('"{\\"qty\\":" + n + "}"'), "qty>quantity"],
    ["Map.of", perform('mapper.writeValueAsString(Map.of("qty", 1))'), "qty>quantity"],
    [
      "HashMap",
      test(
        'Map<String, Object> m = new HashMap<>(); m.put("qty", 1); rest.postForEntity("/api/loans", m, String.class)',
      ),
      "qty>quantity",
    ],
    [
      "constant",
      `class T { static final String P = "/api/loans"; @Test void a() { mvc.perform(post(P).content(${json({ qty: 1 })})); } }`,
      "qty>quantity",
    ],
    [
      "jsonPath value",
      perform("b", '.andExpect(status().isCreated()).andExpect(jsonPath("$.status").value("OPEN"))'),
      "OPEN>open",
    ],
    [
      "jsonPath matcher",
      perform("b", '.andExpect(jsonPath("$.status", is("opened"))).andExpect(jsonPath("$.fee").exists())'),
      "opened>open fee>feeCents",
    ],
    ["content().json", perform("b", `.andExpect(content().json(${json({ loan_id: 1 })}))`), "loan_id>loanId"],
    [
      "REST Assured",
      test(
        `given().contentType(JSON).body(${json({ qty: 1 })}).when().post("/api/loans").then().statusCode(201).body("fee", equalTo(1))`,
      ),
      "qty>quantity fee>feeCents",
    ],
    [
      "WebTestClient",
      test(
        'web.post().uri("/api/loans").bodyValue(Map.of("qty", 1)).exchange().expectStatus().isOk().expectBody().jsonPath("$.loanId").exists().jsonPath("$.fee").isEqualTo(1)',
      ),
      "qty>quantity fee>feeCents",
    ],
    [
      "HttpClient",
      test(
        `var q = HttpRequest.newBuilder().uri(URI.create(base + "/api/loans")).POST(BodyPublishers.ofString(${json({ qty: 1 })})).build(); var r = client.send(q, h); mapper.readTree(r.body()).get("fee")`,
      ),
      "qty>quantity fee>feeCents",
    ],
    [
      "exchange",
      test('rest.exchange("/api/loans/1", HttpMethod.PUT, new HttpEntity<>(Map.of("status", "open")), Map.class)'),
      "PUT>PATCH",
    ],
    ["service", test("loanService.createLoan(r)"), "createLoan>placeLoan"],

    [
      "refused",
      perform(json({ qty: 1 }), '.andExpect(status().isBadRequest()).andExpect(jsonPath("$.code").exists())'),
    ],
    [
      "root array",
      test('mvc.perform(get("/api/members/{id}", 1)).andExpect(jsonPath("$.[0].joinedAt").exists())'),
      "joinedAt>joined_at",
    ],
    [
      "qualified builders",
      test(
        'mvc.perform(MockMvcRequestBuilders.get("/api/members/1")).andExpect(MockMvcResultMatchers.jsonPath("$.mail").exists())',
      ),
      "mail>email",
    ],
    [
      "ObjectNode",
      test(
        'ObjectNode n = mapper.createObjectNode().put("qty", 1); mvc.perform(post("/api/loans").content(n.toString()))',
      ),
      "qty>quantity",
    ],
    [
      "map from a response",
      test(
        'ResponseEntity<Map> r = rest.getForEntity("/api/members/1", Map.class); assertEquals(1, r.getBody().get("mail"))',
      ),
      "mail>email",
    ],
    [
      "content as a string",
      test(
        'String s = mvc.perform(get("/api/members/1")).andReturn().getResponse().getContentAsString(); JsonPath.read(s, "$.mail")',
      ),
      "mail>email",
    ],
    [
      "refused, by WebTestClient",
      test('web.post().uri("/api/loans").bodyValue(Map.of("qty", 1)).exchange().expectStatus().isBadRequest()'),
    ],
    ["refused, by number", test(`given().body(${json({ qty: 1 })}).post("/api/loans").then().statusCode(400)`)],
    [
      "refused, by AssertJ",
      test(
        'var r = rest.postForEntity("/api/loans", Map.of("qty", 1), String.class); assertThat(r.getStatusCode()).isEqualTo(HttpStatus.BAD_REQUEST)',
      ),
    ],
    [
      "refused, by assertEquals",
      test(
        'var r = rest.postForEntity("/api/loans", Map.of("qty", 1), String.class); assertEquals(400, r.getStatusCode().value())',
      ),
    ],
    ["absent key", perform("b", '.andExpect(jsonPath("$.fee").doesNotExist())')],
    ["service in Java's style", test("memberService.createMember(r)")],
  ]);
});

describe("implementation", () => {
  const response = "public record MemberResponse(long id, Instant joinedAt) {}";
  cases("src/main/java/A.java", [
    ["record", response, "joinedAt>joined_at"],
    [
      "wrong annotation",
      'class CreateLoanRequest { @JsonProperty("book_id") private String bookId; }',
      "book_id>bookId",
    ],
    [
      "annotated enum",
      'enum LoanStatus { @JsonProperty("open") OPEN, @JsonProperty("canceled") CANCELLED }',
      "canceled>cancelled",
    ],
    [
      "enum with values",
      'enum LoanStatus { OPEN("open"), CANCELLED("canceled"); private final String v; }',
      "canceled>cancelled",
    ],
    ["enum constant", "enum LoanStatus { OPEN, CANCELED }", "CANCELED>cancelled"],
    ["path", controller('@PostMapping("/loan") void add() {}'), "/api/loan>/api/loans"],
    [
      "method",
      controller('@RequestMapping(value = "/loans/{id}", method = RequestMethod.PUT) void f() {}'),
      "PUT>PATCH",
    ],
    [
      "models of a route",
      `record In(int qty) {} record Out(int fee) {} ${controller('@PostMapping("/loans") ResponseEntity<Out> add(@Valid @RequestBody In b, Principal p) {}')}`,
      "qty>quantity fee>feeCents",
    ],
    [
      "maps of a route",
      controller(
        '@PostMapping("/loans") Object add(@RequestBody Map<String, Object> b) { return ResponseEntity.status(201).body(Map.of("fee", b.get("qty"))); }',
      ),
      "qty>quantity fee>feeCents",
    ],
    ["JAX-RS", '@Path("/api/loans") class R { @PUT @Path("/{id}") void f() {} }', "PUT>PATCH"],
    ["service", "class LoanServiceImpl { public Loan submitLoan(CreateLoanRequest r) {} }", "submitLoan>placeLoan"],

    ["naming strategy", `@JsonNaming(PropertyNamingStrategies.SnakeCaseStrategy.class) ${response}`],
    [
      "naming strategy of the application",
      {
        "src/main/java/A.java": response,
        "src/main/resources/application.properties": "spring.jackson.property-naming-strategy=SNAKE_CASE",
      },
    ],
    [
      "annotated getter",
      'class MemberResponse { private String joinedAt; @JsonProperty("joined_at") String getJoinedAt() {} }',
    ],
    ["hidden fields", "class CreateLoanRequest { static final long serialVersionUID = 1; @JsonIgnore int qty; }"],
    ["entity", '@Entity class Member { @Column(name = "nick_name") String nickName; }'],
    ["enum in Java's style", "enum LoanStatus { OPEN, RETURNED, CANCELLED }"],
    [
      "error response",
      controller('@PostMapping("/loans") Object add() { return ResponseEntity.badRequest().body(Map.of("code", 1)); }'),
    ],
    [
      "path from the class alone",
      '@RequestMapping("/api/loans") class C { @PostMapping void add() {} @PatchMapping("/{id}") void f() {} }',
    ],
  ]);
});
