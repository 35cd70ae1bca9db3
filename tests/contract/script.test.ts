import { describe } from "vitest";
import { cases } from "./support.js";

const test = (body: string) => `describe("loans", () => { it("works", async () => { ${body} }); });`;
const post = (rest: string) => test(`const res = await request(app).post("/api/loans")${rest}`);
const handler = (body: string) => `app.post("/api/loans", auth, async (req, res) => { ${body} });`;

describe("tests", () => {
  cases("test/it.test.ts", [
    ["send", post('.set("X", "y").send({ book_id: 1 })'), "book_id>bookId"],
    ["spread", `const base = { qty: 1 }; ${post(".send({ ...base, bookId: 1 })")}`, "qty>quantity"],
    [
      "factory",
      `const make = (o = {}) => ({ bookId: 1, ...o }); ${post(".send(make({ branch: 1 }))")}`,
      "branch>pickupBranch",
    ],
    ["set in beforeEach", `let p; beforeEach(() => { p = { qty: 1 }; }); ${post(".send(p)")}`, "qty>quantity"],
    ["toEqual", post("; expect(res.body).toEqual({ loan_id: expect.any(String) })"), "loan_id>loanId"],
    ["objectContaining", post("; expect(res.body).toEqual(expect.objectContaining({ fee: 1 }))"), "fee>feeCents"],
    ["toMatchObject", post('; expect(res.body).toMatchObject({ status: "opened" })'), "opened>open"],
    ["toHaveProperty", post('; expect(res.body).toHaveProperty("id")'), "id>loanId"],
    ["toBe", post('; expect(res.body.status).toBe("OPEN")'), "OPEN>open"],
    ["chai", post('; expect(res.body).to.have.property("state")'), "state>status"],
    ["node:assert", post('; assert.strictEqual(res.body.status, "canceled")'), "canceled>cancelled"],
    ["Object.keys", post('; expect(Object.keys(res.body).sort()).toEqual(["feeCent"])'), "feeCent>feeCents"],
    ["expect on the chain", post(".expect(201, { loanID: 1 })"), "loanID>loanId"],
    ["callback on the chain", post(".expect((r) => { r.body.loanID; })"), "loanID>loanId"],
    ["destructured response", test('const { body } = await api.post("/api/loans"); body.loanID'), "loanID>loanId"],
    [
      "Playwright",
      test('const r = await request.post("/api/loans", { data: { qty: 1 } }); (await r.json()).fee'),
      "qty>quantity fee>feeCents",
    ],
    [
      "inject",
      test('const r = await app.inject({ method: "POST", url: "/api/loans", payload: { qty: 1 } }); r.json().fee'),
      "qty>quantity fee>feeCents",
    ],
    [
      "Cypress",
      test('cy.request("POST", "/api/loans", { qty: 1 }).then((r) => r.body.fee)'),
      "qty>quantity fee>feeCents",
    ],
    [
      "it.each",
      'it.each(["open", "returnd"])("s", (status) => api.patch("/api/loans/1").send({ status }))',
      "returnd>returned",
    ],
    ["nock", test('nock("http://localhost").post("/api/loans").reply(201, { loan_id: 1 })'), "loan_id>loanId"],
    ["msw", 'http.post("/api/loans", () => HttpResponse.json({ loan_id: 1 }))', "loan_id>loanId"],
    ["path", test('await request(app).post("/api/loan").send({})'), "/api/loan>/api/loans"],
    ["method", test('await request(app).put(`/api/loans/${id}`).send({ status: "open" })'), "PUT>PATCH"],
    ["service argument", test("await loanService.placeLoan({ bookId: 1, qty: 1 })"), "qty>quantity"],
    ["service instance", test("const s = new LoanService(db); s.submitLoan(x)"), "submitLoan>placeLoan"],
    [
      "namespace import",
      `import * as s from "../src/loan.service"; ${test("s.createLoan(x)")}`,
      "createLoan>placeLoan",
    ],
    ["require", `const { addLoan } = require("../src/loanService"); ${test("addLoan(x)")}`, "addLoan>placeLoan"],
    ["typed payload", "const p: CreateLoanRequest = { book_id: 1 };", "book_id>bookId"],

    [
      "chained await",
      test('const loan = (await request(app).post("/api/loans").expect(201)).body; loan.fee'),
      "fee>feeCents",
    ],
    ["bracket access", post('; res.body["fee_cents"]'), "fee_cents>feeCents"],
    [
      "fetch with options in a variable",
      test(
        'const init = { method: "POST", body: JSON.stringify({ qty: 1 }) }; await fetch("http://localhost:3000/api/loans", init)',
      ),
      "qty>quantity",
    ],
    [
      "axios with one object",
      test('await axios({ method: "post", url: "/api/loans", data: { qty: 1 } })'),
      "qty>quantity",
    ],
    [
      "ky",
      test('const l = await ky.post("/api/loans", { json: { qty: 1 } }).json(); l.fee'),
      "qty>quantity fee>feeCents",
    ],
    [
      "expected object in a variable",
      post("; const want = { fee: 1 }; assert.deepEqual(res.body, want)"),
      "fee>feeCents",
    ],
    [
      "a mocked row",
      post("; db.find.mockResolvedValue({ book_id: 1 }); expect(db.save).toHaveBeenCalledWith({ book_id: 1 })"),
    ],
    ["a message after the status", post(".send({ qty: 1 }); expect([400, 422]).toContain(res.status)")],
    ["refused on the chain", post(".send({ qty: 1 }).expect(422)")],
    ["refused by status", post(".send({ qty: 1 }); expect(res.body.code).toBe(1); expect(res.status).toBe(400)")],
    ["refused by range", post(".send({ qty: 1 }); expect(res.statusCode).toBeGreaterThanOrEqual(400)")],
    ["refused by ok", post(".send({ qty: 1 }); expect(res.ok).toBe(false)")],
    ["refused by assert", post(".send({ qty: 1 }); assert.equal(res.status, 400)")],
    [
      "rejects",
      test(
        'await expect(axios.post("/api/loans", { qty: 1 })).rejects.toThrow(); expect(() => loanService.placeLoan({ qty: 1 })).toThrow()',
      ),
    ],
    [
      "absent keys",
      post(
        '; expect(res.body.fee).toBeUndefined(); expect(res.body).not.toHaveProperty("id"); expect(res.body.x).not.toBeDefined()',
      ),
    ],
    ["a value that it is not", post('; expect(res.body.status).not.toBe("canceled")')],
    [
      "the response object",
      post("; res.headers.location; res.status; res.text.length; res.body.loanId.startsWith('l')"),
    ],
    ["titles and comments", 'it("sends { qty } to /api/loan", () => { /* post("/api/loan") */ });'],
    [
      "other service functions",
      test("loanService.cancelLoan(1); loanService.getLoan(1); memberService.createMember(x)"),
    ],
    [
      "a similar function that exists",
      {
        "src/loanService.ts": "export function placeLoan(r) {}\nexport function saveLoan(r) {}",
        "test/a.test.ts": test("loanService.saveLoan(1)"),
      },
    ],
  ]);
});

describe("implementation", () => {
  cases("src/app.ts", [
    ["body member", handler("save(req.body.book_id)"), "book_id>bookId"],
    ["response", handler('res.status(201).json({ id: 1, status: "new" })'), "id>loanId new>null"],
    [
      "compared value",
      'app.patch("/api/loans/:id", (req, res) => { if (req.body.status === "canceled") stop(); })',
      "canceled>cancelled",
    ],
    [
      "named handler in a wrapper",
      'router.post("/api/loans", wrap(add)); function add(req, res) { res.send({ fee: 1 }); }',
      "fee>feeCents",
    ],
    [
      "handler in another file",
      {
        "src/a.js": 'import * as c from "./b.js"; app.post("/api/loans", c.add)',
        "src/b.js": "export const add = (req) => req.body.qty",
      },
      "qty>quantity",
    ],
    [
      "mounted router",
      'const r = express.Router(); r.post("/", (req) => req.body.qty); app.use("/api/loans", r)',
      "qty>quantity",
    ],
    [
      "router mounted by another file",
      {
        "src/a.ts": 'import r from "./b"; app.use("/api/loans", r)',
        "src/b.ts": 'const r = Router(); r.post("/", (req) => req.body.qty); export default r',
      },
      "qty>quantity",
    ],
    [
      "router named by its file",
      { "src/routes/loans.ts": 'const r = Router(); r.post("/", (req) => req.body.qty)' },
      "qty>quantity",
    ],
    ["route()", 'router.route("/api/loans").get(list).post((req) => req.body.qty)', "qty>quantity"],
    ["path with an imported handler", 'app.patch("/api/loan/:id", change)', "/api/loan/:id>/api/loans/{loanId}"],
    [
      "Fastify",
      'fastify.post("/api/loans", async (request) => { return { fee: request.body.qty }; })',
      "qty>quantity fee>feeCents",
    ],
    [
      "Koa",
      'router.post("/api/loans", (ctx) => { ctx.body = { fee: ctx.request.body.qty }; })',
      "qty>quantity fee>feeCents",
    ],
    [
      "Hono",
      'app.post("/api/loans", async (c) => { const { qty } = await c.req.json(); return c.json({ fee: 1 }, 201); })',
      "qty>quantity fee>feeCents",
    ],
    [
      "Next.js",
      {
        "app/api/loans/route.ts":
          "export async function POST(request: Request) { const b = await request.json(); return NextResponse.json({ fee: b.qty }); }",
      },
      "qty>quantity fee>feeCents",
    ],
    [
      "NestJS",
      'class In { qty: number } @Controller("api/loans") export class C { @Post() add(@Body() b: In) { return { fee: 1 }; } }',
      "qty>quantity fee>feeCents",
    ],
    [
      "schema of a route",
      `const s = z.object({ qty: z.number() }).strict(); ${handler("s.parse(req.body)")}`,
      "qty>quantity",
    ],
    [
      "schema by name",
      'export const loanResponseSchema = z.object({ status: z.enum(["canceled"]).optional() })',
      "canceled>cancelled",
    ],
    ["interface", "export interface CreateLoanRequest { book_id: string; quantity?: number }", "book_id>bookId"],
    [
      "type with a union",
      'type LoanResponse = { fee_cents: number; status: "open" | "canceled" }',
      "fee_cents>feeCents canceled>cancelled",
    ],
    ["union", 'export type LoanStatus = "open" | "returned" | "canceled";', "canceled>cancelled"],
    ["enum", 'enum LoanStatus { Open = "open", Done = "Returned" }', "Returned>returned"],
    ["z.enum", 'const LoanStatus = z.enum(["open", "canceled"])', "canceled>cancelled"],
    ["constant list", 'export const LOAN_STATUSES = ["open", "canceled"] as const', "canceled>cancelled"],
    [
      "axios",
      'async function f() { const { data } = await axios.post("/api/loans", { qty }, { headers }); return data.fee }',
      "qty>quantity fee>feeCents",
    ],
    [
      "axios instance",
      'const api = axios.create({ baseURL: "/api" }); export const f = () => api.post("/loans", { qty })',
      "qty>quantity",
    ],
    [
      "then",
      "fetch(`${API_URL}/api/members/${id}`).then((r) => r.json()).then((m) => m.joinedAt)",
      "joinedAt>joined_at",
    ],
    [
      "own wrapper",
      'const send = (p, b) => fetch(`/api${p}`, { method: "POST", body: JSON.stringify(b) }); send("/loans", { qty })',
      "qty>quantity",
    ],
    [
      "JSX",
      { "src/a.tsx": 'export function A() { return <b onClick={() => axios.post("/api/loans", { qty })} />; }' },
      "qty>quantity",
    ],
    ["service object", "export const loanService = { async createLoan(r) {} }", "createLoan>placeLoan"],
    ["service class", "export class LoanService { placeLoan(r: LoanInput) {} }", "LoanInput>CreateLoanRequest"],
    [
      "injected service",
      "class C { constructor(private loanService: S) {} f() { this.loanService.addLoan(x) } }",
      "addLoan>placeLoan",
    ],

    [
      "CommonJS handler",
      {
        "src/a.js": 'const c = require("./b"); app.post("/api/loans", c.add)',
        "src/b.js": "exports.add = (req) => req.body.qty",
      },
      "qty>quantity",
    ],
    ["CommonJS service", { "src/loanService.js": "exports.createLoan = async (r) => {}" }, "createLoan>placeLoan"],
    ["error responses", handler('if (a) return res.status(400).json({ code: 1 }); res.json({ error: "x" })')],
    [
      "parameters, query and rows",
      handler(
        "req.params.loan_id; req.query.page; req.user.id; const r = await db.insert({ book_id: 1 }); res.json({ loanId: r.loan_id })",
      ),
    ],
    ["a record made from an object", handler("res.json(await Loan.create({ book_id: 1 }))")],
    [
      "error branch of a client",
      'async function f() { const r = await fetch("/api/members/1"); if (!r.ok) { throw (await r.json()).code; } }',
    ],
    [
      "another host",
      'fetch("https://api.vendor.io/api/loans", { method: "POST", body: JSON.stringify({ book_id: 1 }) })',
    ],
    ["another company's client", 'bank.post("/loans", { book_id: 1 })'],
    [
      "routes outside the contract",
      'app.get("/health", (q, r) => r.json({ ok: 1 })); app.get("/api/loans", (q, r) => r.json({ items })); app.post("/api/logins", (q) => q.body.qty)',
    ],
    ["the name of a path parameter", 'app.patch("/api/loans/:id", (req, res) => res.json({ loanId: req.params.id }))'],
    [
      "types of other things",
      'interface LoanRow { book_id: 1 } interface Member { joinedAt: Date } interface LoanFormProps { qty: 1 } type JobStatus = "canceled" | "x"',
    ],
    ["a map that is no client", 'cache.get("/api/members/1").expiresAt; navigate("/api/loan")'],
  ]);
});
