import { describe } from "vitest";
import { cases } from "./support.js";

/** Go's backticks are written `~` here. */
const go = (source: string) => `package api\n${source.replaceAll("~", "`")}\n`;
const test = (...lines: string[]) => go(`func TestIt(t *testing.T) {\n${lines.join("\n")}\n}`);
const served = (body: string, ...lines: string[]) =>
  test(
    `req := httptest.NewRequest(http.MethodPost, "/api/members", ${body})`,
    "w := httptest.NewRecorder()",
    "h.ServeHTTP(w, req)",
    ...lines,
  );
const decoded = (...lines: string[]) =>
  served("nil", "var got map[string]any", "json.Unmarshal(w.Body.Bytes(), &got)", ...lines);

describe("tests", () => {
  cases("api/it_test.go", [
    ["escaped JSON", served('bytes.NewBufferString("{\\"mail\\":1}")'), "mail>email"],
    ["Sprintf", served('strings.NewReader(fmt.Sprintf(~{"mail":%q,"tier":"%s"}~, m, x))'), "mail>email"],
    ["bytes", served('bytes.NewBuffer([]byte(~{"tier":"Staff"}~))'), "Staff>staff"],
    [
      "marshalled map",
      test(
        'b, _ := json.Marshal(map[string]any{"passwd": 1})',
        'http.Post(srv.URL+"/api/members", "application/json", bytes.NewReader(b))',
      ),
      "passwd>password",
    ],
    [
      "value in a struct",
      test(
        'b, _ := json.Marshal(CreateMemberRequest{NickName: "a", Tier: "staf"})',
        'http.NewRequest("POST", "/api/members", bytes.NewReader(b))',
      ),
      "staf>staff",
    ],
    ["decoded map", decoded('if got["joinedAt"] == nil { t.Fatal() }'), "joinedAt>joined_at"],
    ["key that must be there", decoded('if _, ok := got["joined"]; !ok { t.Fatal() }'), "joined>joined_at"],
    ["compared value", decoded('if got["tier"] != "Basic" { t.Fatal() }'), "Basic>basic"],
    [
      "testify",
      decoded('assert.Equal(t, "Basic", got["tier"])', 'assert.Contains(t, got, "mail")'),
      "Basic>basic mail>email",
    ],
    [
      "decoded struct",
      test(
        'resp, err := http.Get(base + "/api/members/1")',
        'var got struct { At string ~json:"joinedAt"~ }',
        "if err := json.NewDecoder(resp.Body).Decode(&got); err != nil { t.Fatal(err) }",
      ),
      "joinedAt>joined_at",
    ],
    ["helper", test('do(t, "POST", "/api/members", ~{"mail":1}~)'), "mail>email"],
    [
      "table",
      test(
        'for _, c := range []struct{ body string; want int }{{~{"mail":1}~, 201}} {',
        't.Run("a", func(t *testing.T) { postJSON(t, "/api/members", c.body) }) }',
      ),
      "mail>email",
    ],
    ["resty", test('client.R().SetBody(map[string]string{"mail": "a"}).Post("/api/members")'), "mail>email"],
    ["path", test('httptest.NewRequest("POST", "/api/member", nil)'), "/api/member>/api/members"],
    ["service", test("memberService.AddMember(ctx, r)"), "AddMember>create_member"],

    ["refused", served('strings.NewReader(~{"mail":1}~)', "if w.Code != http.StatusBadRequest { t.Fatal() }")],
    [
      "through a client",
      test(
        'req, _ := http.NewRequestWithContext(ctx, http.MethodGet, fmt.Sprintf("%s/api/members/%d", srv.URL, id), nil)',
        "resp, _ := http.DefaultClient.Do(req)",
        "b, _ := io.ReadAll(resp.Body)",
        "got := map[string]any{}",
        "require.NoError(t, json.Unmarshal(b, &got))",
        'use(got["mail"].(string))',
      ),
      "mail>email",
    ],
    [
      "handler called directly",
      test(
        'req := httptest.NewRequest("GET", "/api/members/1", nil)',
        "w := httptest.NewRecorder()",
        "getMember(w, req)",
        "var got map[string]any",
        "json.NewDecoder(w.Result().Body).Decode(&got)",
        'use(got["mail"])',
      ),
      "mail>email",
    ],
    [
      "refused, with the handler called directly",
      test(
        'req := httptest.NewRequest("POST", "/api/members", strings.NewReader(~{"mail":1}~))',
        "w := httptest.NewRecorder()",
        "addMember(w, req)",
        "if w.Code != 400 { t.Fatal() }",
      ),
    ],
    ["JSONEq", served("nil", 'assert.JSONEq(t, ~{"mail":1}~, w.Body.String())'), "mail>email"],
    ["substring of the body", served("nil", 'assert.Contains(t, w.Body.String(), "mira")')],
    ["refused, by testify", served('strings.NewReader(~{"mail":1}~)', "require.Equal(t, 422, w.Code)")],
    [
      "refused, in a table",
      test(
        'cases := []struct{ body string; want int }{{body: ~{"mail":1}~, want: 400}}',
        "for _, c := range cases {",
        'w := do(t, "POST", "/api/members", c.body)',
        "if w.Code != c.want { t.Fatal() } }",
      ),
    ],
    ["absent key", decoded('if _, ok := got["password"]; ok { t.Fatal() }', 'assert.NotContains(t, got, "hash")')],
    [
      "untagged struct decodes any case",
      served(
        "nil",
        "var got struct { ID int; Email string }",
        "json.NewDecoder(w.Body).Decode(&got)",
        "use(got.Email)",
      ),
    ],
    ["service in Go's style", test("memberService.CreateMember(ctx, r)")],
  ]);
});

describe("implementation", () => {
  const routes = (...lines: string[]) => `func Routes(r *Router) {\n${lines.join("\n")}\n}\n`;
  cases("api/api.go", [
    ["tag", go('type MemberResponse struct { At string ~json:"joined_on,omitempty"~ }'), "joined_on>joined_at"],
    ["unexported request", go('type createLoanRequest struct { B string ~json:"book_id"~ }'), "book_id>bookId"],
    ["missing tag", go('type MemberResponse struct { ID int ~json:"id"~\n JoinedAt string }'), "JoinedAt>joined_at"],
    [
      "oneof",
      go('type CreateMemberRequest struct { T string ~json:"tier" binding:"oneof=basic staf"~ }'),
      "staf>staff",
    ],
    [
      "constants",
      go('type LoanStatus string\nconst (\nA LoanStatus = "open"\nB LoanStatus = "canceled"\n)'),
      "canceled>cancelled",
    ],
    ["pattern", go(routes('mux.HandleFunc("POST /api/member", h.add)')), "/api/member>/api/members"],
    ["gorilla's methods", go(routes('r.HandleFunc("/api/loans/{id}", change).Methods("PUT")')), "PUT>PATCH"],
    [
      "net/http handler",
      go(
        `${routes('mux.HandleFunc("POST /api/members", s.add)')}type in struct { M string ~json:"mail"~ }\nfunc (s *S) add(w http.ResponseWriter, r *http.Request) {\nvar b in\njson.NewDecoder(r.Body).Decode(&b)\njson.NewEncoder(w).Encode(map[string]any{"joinedAt": 1}) }`,
      ),
      "mail>email joinedAt>joined_at",
    ],
    [
      "handler in another file",
      {
        "api/a.go": go(routes('http.HandleFunc("/api/members", addMember)')),
        "api/members.go": go('func addMember(w W, r *R) { writeJSON(w, 201, map[string]any{"mail": 1}) }'),
      },
      "mail>email",
    ],
    [
      "Gin group",
      go(
        routes(
          'g := r.Group("/api")',
          'g.GET("/members/:id", func(c *gin.Context) { c.JSON(http.StatusOK, gin.H{"joinedAt": 1}) })',
        ),
      ),
      "joinedAt>joined_at",
    ],
    ["chi", go(routes('r.Route("/api", func(r chi.Router) { r.Post("/loan", add) })')), "/api/loan>/api/loans"],
    ["service", go("func (s *MemberService) RegisterMember(r CreateMemberRequest) {}"), "RegisterMember>create_member"],

    [
      "error response",
      go(routes('r.POST("/api/members", func(c *gin.Context) { c.JSON(http.StatusBadRequest, gin.H{"code": 1}) })')),
    ],
    [
      "structs of other things",
      go(
        'type memberRow struct { N string ~db:"nick_name"~ }\ntype SlackMember struct { N string ~json:"nick_name"~ }\ntype Member struct { NickName string }',
      ),
    ],
    [
      "response of another host",
      go(
        'type MemberResponse struct { N string ~json:"nickName"~ }\nfunc f() { r, _ := http.Get("https://vendor.io/m/1")\nvar m MemberResponse\njson.NewDecoder(r.Body).Decode(&m) }',
      ),
    ],
    ["unexported field", go('type CreateMemberRequest struct { E string ~json:"email"~\n hash string }')],
    [
      "service with a context",
      go("func (s *MemberService) ChangeTier(ctx context.Context, memberID int, tier string) {}"),
    ],
  ]);
});
