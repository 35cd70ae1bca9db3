import { describe } from "vitest";
import { cases } from "./support.js";

const indented = (lines: string[]) => lines.map((line) => `    ${line}\n`).join("");
const test = (...lines: string[]) => `def test_it(client):\n${indented(lines)}`;
const get = (...lines: string[]) => test('r = client.get("/api/members/3")', ...lines);
const post = (body: string, ...lines: string[]) => test(`r = client.post("/api/members", json=${body})`, ...lines);
const handler = (decorator: string, params: string, ...lines: string[]) =>
  `${decorator}\ndef h(${params}):\n${indented(lines)}`;
const model = (head: string, ...lines: string[]) => `class ${head}:\n${indented(lines)}`;

describe("tests", () => {
  cases("tests/test_it.py", [
    ["key in another case", post('{"nickName": "a"}'), "nickName>nickname"],
    ["key with nothing like it", post('{"email": "a", "shoe_size": 4}'), "shoe_size>null"],
    [
      "one key too many and one too few",
      post('{"alias": 1, "email": 1, "password": 1, "tier": "basic"}'),
      "alias>nickname",
    ],
    ["a longer key beside the right one", post('{"password": "a", "password_again": "a"}'), "password_again>null"],
    ["abbreviation", post('{"pwd": "a"}'), "pwd>password"],
    ["dict()", post('dict(emial="a")'), "emial>email"],
    ["enum in upper case", post('{"tier": "PREMIUM"}'), "PREMIUM>premium"],
    ["enum with nothing like it", post('{"tier": "gold"}'), "gold>null"],
    ["json.dumps", test('client.post("/api/members", data=json.dumps({"mail": 1}))'), "mail>email"],
    ["spread constant", `BASE = {"e_mail": 1}\n${post('{**BASE, "tier": "staff"}')}`, "e_mail>email"],
    ["key added later", test("p = {}", 'p["passwd"] = 1', 'client.post("/api/members", json=p)'), "passwd>password"],
    [
      "factory with overrides",
      `def make(**o):\n    return {"email": 1, **o}\n${post('make(teir="basic")')}`,
      "teir>tier",
    ],
    [
      "base URL",
      `B = "http://localhost:8000"\n${test('requests.post(f"{B}/api/members", json={"mail": 1})')}`,
      "mail>email",
    ],
    ["unknown base URL", test('requests.post(base_url + "/api/members", json={"mail": 1})'), "mail>email"],
    ["request()", test('client.request("POST", "/api/members", json={"mail": 1})'), "mail>email"],
    [
      "await",
      `async ${test('r = await client.get(f"/api/members/{n}")', 'r.json().get("joinedAt")')}`,
      "joinedAt>joined_at",
    ],
    ["Flask's json property", get('assert r.json["joined"]'), "joined>joined_at"],
    ["json.loads", get('assert json.loads(r.data)["member_id"]'), "member_id>id"],
    ["in", get('assert "joined_on" in r.get_json()'), "joined_on>joined_at"],
    ["whole body", get('assert r.json() == {"id": 3, "nick_name": "a"}'), "nick_name>nickname"],
    ["set of keys", get('assert set(r.json()) == {"id", "joinedAt"}'), "joinedAt>joined_at"],
    ["keys()", get('assert {"id", "joinedAt"} <= r.json().keys()'), "joinedAt>joined_at"],
    ["loop over keys", get('for k in ("id", "mail"):', "    assert k in r.json()"), "mail>email"],
    ["enum in a response", get('assert r.json()["tier"] == "premum"'), "premum>premium"],
    ["path", test('client.get("/api/member/3")'), "/api/member/3>/api/members/{id}"],
    ["method", test('client.put("/api/loans/3", json={"status": "open"})'), "PUT>PATCH"],
    [
      "unittest",
      `class T(TestCase):\n  def test_a(self):\n    r = self.client.post("/api/members/", self.p, format="json")\n    self.assertEqual(r.data["tier"], "Staff")\n  def setUp(self):\n    self.p = {"mail": 1}`,
      "mail>email Staff>staff",
    ],
    [
      "parameters",
      `@pytest.mark.parametrize("t", ["basic", "staf"])\ndef test_a(client, t):\n  client.post("/api/members", json={"tier": t})`,
      "staf>staff",
    ],
    [
      "fixture in conftest.py",
      {
        "tests/conftest.py": '@pytest.fixture\ndef body():\n  yield {"mail": 1}',
        "tests/a/test_a.py": 'def test_a(client, body):\n  client.post("/api/members", json=body)',
      },
      "mail>email",
    ],
    [
      "imported payload",
      { "tests/data.py": 'P = {"mail": 1}', "tests/test_a.py": `from .data import P\n${post("P")}` },
      "mail>email",
    ],
    [
      "stubbed response",
      test('requests_mock.post("/api/members", json={"id": 1, "joinedAt": 1})'),
      "joinedAt>joined_at",
    ],
    ["service call", test("member_service.add_member(x)"), "add_member>create_member"],
    [
      "imported service function",
      `from app.member_service import createMember\n${test("createMember(x)")}`,
      "createMember>create_member",
    ],
    [
      "service under an alias",
      `from app import member_service as s\n${test("s.register_member(x)")}`,
      "register_member>create_member",
    ],
    ["keyword argument", test('member_service.change_tier(memberId=1, tier="staff")'), "memberId>member_id"],
    ["too few arguments", test("member_service.change_tier(1)"), "change_tier>null"],
    [
      "model given to a service",
      test("member_service.create_member(CreateMemberRequest(nick_name=1))"),
      "nick_name>nickname",
    ],
    [
      "a success beside a refusal",
      post('{"tier": "x"}', "assert r.status_code == 422", 'r = client.post("/api/members", json={"mail": 1})'),
      "mail>email",
    ],
    ["status below 400", post('{"mail": 1}', "assert r.status_code < 400"), "mail>email"],
    ["status that is not 500", post('{"mail": 1}', "assert r.status_code != 500"), "mail>email"],

    ["refused value", post('{"tier": "gold"}', "assert r.status_code == 422", 'assert r.json()["code"]')],
    ["refused, by constant", post('{"mail": 1}', "assert r.status_code == status.HTTP_400_BAD_REQUEST")],
    ["refused, in a tuple", post('{"mail": 1}', "assert r.status_code in (400, 422)")],
    ["refused, by assertEqual", post('{"mail": 1}', "self.assertEqual(r.status_code, HTTPStatus.BAD_REQUEST)")],
    ["refused, by not ok", post('{"mail": 1}', "assert not r.ok")],
    [
      "refused method and path",
      test(
        'assert client.put("/api/loans/1").status_code == 405',
        'assert client.get("/api/member/1").status_code == 404',
      ),
    ],
    [
      "refused through a helper",
      `def send(c):\n  return c.post("/api/members", json={"mail": 1})\n${test("assert send(client).status_code == 400")}`,
    ],
    ["raises", test("with pytest.raises(TypeError):", "    member_service.change_tier(memberId=1)")],
    ["ignored on purpose", 'def test_ignores_unknown_keys(client):\n  client.post("/api/members", json={"shoe": 1})'],
    [
      "absent keys",
      get(
        'assert "password" not in r.json()',
        'assert r.json().get("hash") is None',
        'self.assertNotIn("pw", r.json())',
      ),
    ],
    ["headers", get('assert r.headers["e_mail"]', 'client.post("/api/members", headers={"nickName": "a"})')],
    ["substring of the raw text", get('assert "mira" in r.text')],
    [
      "endpoints outside the contract",
      test(
        'client.get("/api/members").json()["total"]',
        'client.delete("/api/members/1")',
        'client.post("/api/login", json={"nickName": 1})',
      ),
    ],
    ["a word where the id goes", test('client.get("/api/members/search").json()["results"]')],
    ["a word where the id goes, without the prefix", test('client.patch(f"{V1}/loans/renew", json={"days": 1})')],
    [
      "module under another name",
      `import app.member_service as svc\n${test("svc.add_member(1)")}`,
      "add_member>create_member",
    ],
    [
      "fixture that makes the request",
      `@pytest.fixture\ndef made(client):\n  return client.post("/api/members").json()\ndef test_a(made):\n  made["mail"]`,
      "mail>email",
    ],
    [
      "fixture that gives a factory",
      `@pytest.fixture\ndef make():\n  def inner(**o):\n    return {"mail": 1, **o}\n  return inner\ndef test_a(client, make):\n  client.post("/api/members", json=make())`,
      "mail>email",
    ],
    ["refused, on one line", test('assert client.post("/api/members", json={"tier": "x"}).status_code == 422')],
    [
      "refused, with a key removed",
      test('p = {"email": 1, "tier": "basic"}', 'del p["email"]', 'client.post("/api/members", json=p)'),
    ],
    ["value of a field without an enum", post('{"nickname": "premum"}', 'assert r.json()["nickname"] == "premum"')],
    [
      "service argument in the contract's words",
      test('member_service.change_tier(member_id=1, tier="staff")', "member_service.create_member(request=r)"),
    ],
    ["spread arguments", test("member_service.change_tier(*pair)", "member_service.change_tier(1, **rest)")],
    ["a dictionary that is never sent", get('row = {"nickName": 1}', 'assert r.json()["nickname"] == row["nickName"]')],
    ["a variable used again", get("b = r.json()", "b = load()", 'b["nickName"]')],
    [
      "other service functions",
      test("member_service.get_member(1)", "member_service.create_staff_member(1)", "other.add_member(1)"),
    ],
    ["mock.patch", `@mock.patch("app.members.save")\n${test("pass")}`],
  ]);
});

describe("implementation", () => {
  const route = '@app.post("/api/members")';
  cases("app/main.py", [
    [
      "Flask body",
      handler('@app.route("/api/members", methods=["POST"])', "", "d = request.get_json()", 'd["mail"]'),
      "mail>email",
    ],
    [
      "jsonify",
      handler('@bp.get("/api/members/<int:n>")', "n", 'return jsonify({"joinedAt": 1}), 200'),
      "joinedAt>joined_at",
    ],
    ["jsonify with keywords", handler(route, "", "return jsonify(id=1, joinedAt=1)"), "joinedAt>joined_at"],
    [
      "JSONResponse",
      handler(route, "", 'return JSONResponse(content={"tier": "Basic"}, status_code=201)'),
      "Basic>basic",
    ],
    [
      "serialiser function",
      `${handler(route, "", "return show(m)")}def show(m):\n  return {"joined": 1}`,
      "joined>joined_at",
    ],
    [
      "model of a route",
      model("Signup(BaseModel)", "mail: str") + handler(route, "b: Signup, db: Session = Depends(f)", "pass"),
      "mail>email",
    ],
    [
      "response model",
      model("Card(BaseModel)", "joined: str") + handler('@app.post("/api/members", response_model=Card)', "", "pass"),
      "joined>joined_at",
    ],
    [
      "model in another file",
      { "app/a.py": handler(route, "b: Signup", "pass"), "app/b.py": model("Signup(BaseModel)", "mail: str") },
      "mail>email",
    ],
    ["model by name", model("MemberOut(BaseModel)", "id: int", "joined_on: str", "karma: int"), "joined_on>joined_at"],
    [
      "inherited field",
      model("Common(BaseModel)", "mail: str") + model("MemberCreate(Common)", "tier: str"),
      "mail>email",
    ],
    ["wrong alias", model("CreateMemberRequest(BaseModel)", 'email: str = Field(..., alias="eMail")'), "eMail>email"],
    ["dataclass", `@dataclass\n${model("CreateMemberRequest", "nick_name: str")}`, "nick_name>nickname"],
    [
      "Literal",
      model("CreateMemberRequest(BaseModel)", 'tier: Literal["basic", "premium_plus"]'),
      "premium_plus>premium",
    ],
    ["enum", model("MemberTier(str, Enum)", 'A = "basic"', 'B = "premium"', 'C = "employee"'), "employee>staff"],
    [
      "prefix and wrong path",
      `r = APIRouter(prefix="/api")\n${handler('@r.post("/member")', "", "pass")}`,
      "/api/member>/api/members",
    ],
    [
      "prefix and empty path",
      `r = APIRouter(prefix="/api/members")\n${handler('@r.post("")', "", 'return {"mail": 1}')}`,
      "mail>email",
    ],
    [
      "application without the prefix",
      `app = FastAPI()\n${handler('@app.post("/members")', "", "pass")}`,
      "/members>/api/members",
    ],
    ["route's method", handler('@app.put("/api/loans/{n}")', "n", "pass"), "PUT>PATCH"],
    ["service parameter", { "app/member_service.py": "def change_tier(db, member, tier): pass" }, "member>member_id"],
    [
      "service parameter's type",
      { "app/member_service.py": "def create_member(r: MemberCreate): pass" },
      "MemberCreate>CreateMemberRequest",
    ],
    [
      "service with other parameters",
      { "app/member_service.py": "def create_member(a, b, c): pass" },
      "create_member>null",
    ],
    ["service class", model("MemberService", "def add_member(self, r): pass"), "add_member>create_member"],

    [
      "error bodies",
      handler(
        route,
        "",
        "if x:",
        '    return jsonify({"code": 1}), 400',
        "if y:",
        '    return JSONResponse({"why": 1}, status_code=404)',
        'return {"error": "no"}',
      ),
    ],
    [
      "dictionaries for other uses",
      handler(
        route,
        "",
        'log.info("x", extra={"nickName": 1})',
        'db.save({"mail": 1})',
        'return {"id": row["member_id"]}',
      ),
    ],
    [
      "fields that a response model drops",
      handler('@app.post("/api/members", response_model=Card)', "", 'return {"id": 1, "hash": 1}'),
    ],
    ["a bare model with other fields", model("Member(BaseModel)", "nickName: str", "team: str", "avatar: str")],
    [
      "alias generator",
      model("CreateLoanRequest(BaseModel)", "model_config = ConfigDict(alias_generator=to_camel)", "book_id: str"),
    ],
    ["table", model("Member(Base)", '__tablename__ = "members"', "nick_name = Column(String)")],
    [
      "models of other things",
      model("SlackMemberResponse(BaseModel)", "nick_name: str") + model("UpdateMemberRequest(BaseModel)", "mail: str"),
    ],
    ["another enum", model("LogLevel(Enum)", 'A = "basics"') + model("MemberTier(Enum)", "BASIC = auto()")],
    [
      "a second method",
      handler('@app.put("/api/loans/{n}")', "n", "pass") + handler('@app.patch("/api/loans/{n}")', "n", "pass"),
    ],
    ["another host with the same path", 'def f():\n  requests.post("https://vendor.io/api/members", json={"mail": 1})'],
    [
      "client of another host",
      'c = httpx.Client(base_url="https://vendor.io")\ndef f():\n  c.post("/api/members", json={"mail": 1})',
    ],
    [
      "another company's base URL",
      'def f():\n  requests.post(f"{settings.SLACK_URL}/api/members", json={"nickName": 1})',
    ],
    [
      "helpers beside the service function",
      { "app/member_service.py": "def create_member(r, notify=True): pass\ndef save_member(r): pass" },
    ],
    ["service not written yet", { "app/member_service.py": "def list_members(): pass\ndef _add_member(): pass" }],
    ["same name in another module", { "app/member_repo.py": "def add_member(r): pass" }],
  ]);
});
