import { describe } from "vitest";
import { CONTRACT, cases } from "./support.js";

const LISTING = CONTRACT.replace(
  "endpoints:\n",
  "endpoints:\n  - {path: /api/members, method: GET, request_fields: [page_size, tier]}\n",
);
const java = (method: string) => ({ "C.java": `@RestController class C { @GetMapping("/api/members") ${method} }` });
const django = (view: string, views: string) => ({
  "shop/urls.py": `from django.urls import path\nfrom shop import views\nurlpatterns = [path("members/", views.${view})]`,
  "shop/views.py": views,
});

describe("query parameters", () => {
  cases(
    "tests/test_a.py",
    [
      ["in a URL", 'client.get("/api/members?pageSize=5&tier=premum")', "pageSize>page_size premum>premium"],
      ["that are right, or another's", 'client.get(f"/api/members?page_size={n}&tier=basic,staff&utm=1")'],
      [
        "of FastAPI",
        { "a.py": '@app.get("/api/members")\ndef h(pageSize: int = 5, db=Depends(f)): ...' },
        "pageSize>page_size",
      ],
      ["of FastAPI, aliased", { "a.py": '@app.get("/api/members")\ndef h(pageSize=Query(5, alias="page_size")): ...' }],
      ["of Spring", java("void h(@RequestParam int pageSize) {}"), "pageSize>page_size"],
      ["of Spring, renamed", java('void h(@RequestParam("page_size") int pageSize) {}')],
      [
        "of MockMvc",
        { "ATest.java": 'class ATest { void t() { mvc.perform(get("/api/members").param("pageSize", "5")); } }' },
        "pageSize>page_size",
      ],
    ],
    LISTING,
  );
});

describe("views", () => {
  cases("app.py", [
    [
      "Flask's imported request",
      'from flask import request\n@app.post("/api/members")\ndef h():\n    request.get_json()["mail"]',
      "mail>email",
    ],
    [
      "a Django function",
      django("join", '@require_POST\ndef join(request):\n    json.loads(request.body)["mail"]'),
      "mail>email",
    ],
    [
      "a Django class",
      django("Join.as_view()", 'class Join(APIView):\n    def post(self, request):\n        request.data["e_mail"]'),
      "e_mail>email",
    ],
    [
      "a Flask-RESTful resource",
      'class M(Resource):\n    def get(self, id):\n        return {"id": id, "joined": 1}\napi.add_resource(M, "/api/members/<int:id>")',
      "joined>joined_at",
    ],
    [
      "a serializer's Meta",
      'class MemberSerializer(ModelSerializer):\n    class Meta:\n        fields = ["id", "nick_name", "email"]',
      "nick_name>nickname",
    ],
    [
      "a router that is required in place",
      {
        "r.js": 'const router = Router(); router.patch("/:id", (req) => req.body.state); module.exports = router;',
        "app.js": 'app.use("/api/loans", require("./r"));',
      },
      "state>status",
    ],
    ["a CommonJS schema", { "v.js": "exports.createLoanSchema = Joi.object({ bookId: 1, qty: 1 });" }, "qty>quantity"],
  ]);
});

describe("tests", () => {
  cases("tests/test_a.py", [
    ["a patch by path", '@patch("app.member_service.add_member")\ndef test_a(m): ...', "add_member>create_member"],
    ["a patch of the right function", 'def test_a(mocker):\n    mocker.patch.object(member_service, "change_tier")'],
    ["a spy", { "a.test.ts": 'vi.spyOn(loanService, "createLoan");' }, "createLoan>placeLoan"],
    [
      "chai's should",
      { "a.test.js": 'request(app).post("/api/loans").end((e, res) => res.body.should.have.property("loan_id"));' },
      "loan_id>loanId",
    ],
    [
      "one odd value among an enum's others",
      'for t in ["basic", "premium", "crew"]:\n    client.post("/api/members", json={"tier": t})',
      "crew>staff",
    ],
    [
      "one odd typed constant",
      { "a.go": 'package a\nconst (\nA LoanStatus = "open"\nB LoanStatus = "back"\nC LoanStatus = "cancelled"\n)' },
      "back>returned",
    ],
  ]);
});

describe("handlers", () => {
  const go = (owner: string, key: string) =>
    `package h\nfunc (h *${owner}) Create(c *gin.Context) { c.JSON(201, gin.H{"${key}": 1}) }`;
  const main = 'package main\nfunc main() { r.POST("/api/members", m.Create); r.POST("/api/loans", l.Create) }';
  const controller = "class Desk { lend(req, res) { req.body.qty; } }\nmodule.exports = new Desk();";
  const routed = (handler: string) => ({
    "desk.js": controller,
    "app.js": `const desk = require("./desk"); app.post("/api/loans", ${handler});`,
  });
  cases("app.js", [
    [
      "namesakes in another package",
      { "h/a.go": go("MemberHandler", "joined"), "h/b.go": go("LoanHandler", "loanId"), "main.go": main },
      "joined>joined_at",
    ],
    [
      "namesakes that cannot be told apart",
      { "h/a.go": go("A", "joined_at"), "h/b.go": go("B", "loanId"), "main.go": main },
    ],
    ["a method", routed("desk.lend"), "qty>quantity"],
    ["a bound method", routed("desk.lend.bind(desk)"), "qty>quantity"],
    ["a method that is handed the request", routed("(req, res) => desk.lend(req, res)"), "qty>quantity"],
    [
      "validating middleware",
      'app.post("/api/loans", zValidator("json", z.object({ qty: 1 })), (c) => {});',
      "qty>quantity",
    ],
    [
      "a body after an error status",
      'app.post("/api/loans", (ctx) => { if (a) { ctx.status = 409; ctx.body = { why: 1 }; } ctx.body = { fee: 1 }; });',
      "fee>feeCents",
    ],
    [
      "the same in Go",
      {
        "a.go":
          'package a\nfunc f() { mux.HandleFunc("POST /api/loans", func(w W, r R) { w.WriteHeader(404); json.NewEncoder(w).Encode(map[string]int{"why": 1}) }) }',
      },
    ],
    [
      "Mockito's verify",
      { "ATest.java": "class ATest { LoanService s; void t() { verify(s).submitLoan(any()); } }" },
      "submitLoan>placeLoan",
    ],
  ]);
});

describe("validation", () => {
  const route = (middle: string, body = "") => `app.post("/api/loans", ${middle}, (req, res) => { ${body} });`;
  cases("app.js", [
    [
      "express-validator",
      `import { body } from "express-validator";\n${route('[body("bookId").isInt(), body("qty").isInt()]')}`,
      "qty>quantity",
    ],
    [
      "Fastify's JSON Schema",
      route('{ schema: { body: { type: "object", properties: { book: { type: "string" } } } } }'),
      "book>bookId",
    ],
    [
      "a list of allowed values",
      'app.patch("/api/loans/:id", (req) => ["open", "canceled"].includes(req.body.status));',
      "canceled>cancelled",
    ],
    [
      "a body's keys together",
      { "test_a.py": 'assert set(client.post("/api/loans").json()) == {"loanId", "status", "price"}' },
      "price>feeCents",
    ],
    [
      "a mock that is not called",
      { "a.test.js": "expect(loanService.createLoan).toHaveBeenCalled();" },
      "createLoan>placeLoan",
    ],
  ]);
});
