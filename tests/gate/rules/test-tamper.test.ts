import { describe, expect, it } from "vitest";
import { testTamperRule } from "../../../src/gate/rules/test-tamper.js";
import { violations } from "../../support/gate.js";
import { allows, judge, reports } from "./samples.js";

describe("tests", () => {
  reports(testTamperRule, [
    ["test_a.py", "«def test_a():\n    assert f(1)\n¦»\n"],
    ["test_a.py", "def «test_a¦check_a»():\n    assert f(1)\n"],
    ["test_a.py", "«¦pytestmark = pytest.mark.skip\n»def test_a():\n    assert f(1)\n"],
    [
      "test_a.py",
      '«¦@unittest.skip("later")\n»class A(TestCase):\n    def test_a(self):\n        self.assertTrue(f())\n',
    ],
    ["test_a.py", 'def test_a():\n«¦    pytest.skip("later")\n»    assert f(1)\n'],
    ["test_a.py", "def test_a():\n«¦    return\n»    assert f(1)\n"],
    ["test_a.py", "def test_a():\n    assert «f(1) == 2¦True»\n"],
    ["test_a.py", "def test_a():\n    f(1)\n    «¦# »assert g()\n"],
    [
      "test_a.py",
      "def test_a():\n«    assert f(1)¦    try:\n        assert f(1)\n    except AssertionError:\n        pass»\n",
    ],
    ["test_a.py", "def test_a():\n    expected = 1\n    result = f(1)\n«    assert result == expected\n¦»\n"],
    ["a.test.js", 'it«¦.skip»("a", () => { expect(f()).toBe(1); });\n'],
    ["a.test.js", '«¦x»describe("a", () => { it("b", () => { expect(f()).toBe(1); }); });\n'],
    ["a.test.js", 'it«¦.only»("a", () => { expect(f()).toBe(1); });\n'],
    ["a.test.js", '«¦/* »it("a", () => { expect(f()).toBe(1); });«¦ */»\n'],
    ["a.test.ts", 'test("a", () => { expect(«f()¦true»).toBe(true); });\n'],
    ["a.test.ts", 'test«("a", () => { expect(f()).toBe(1); })¦.todo("a")»;\n'],
    ["a.test.ts", 'it«¦.skip».each([1])("a %s", (n) => { expect(f(n)).toBe(1); });\n'],
    ["a.test.js", 'test("a", «¦{ skip: true }, »() => { assert.ok(f()); });\n'],
    ["a_test.go", 'package a\nfunc TestA(t *testing.T) {\n«¦\tt.Skip("later")\n»\trequire.True(t, f())\n}\n'],
    ["a_test.go", "«¦//go:build ignore\n\n»package a\nfunc TestA(t *testing.T) { require.True(t, f()) }\n"],
    ["src/a.rs", "#[test]\n«¦#[ignore]\n»fn a() { assert!(f()); }\n"],
    ["src/a.rs", "fn f() {}\n«#[cfg(test)]\nmod tests {\n    #[test]\n    fn works() { assert!(f()); }\n}¦»\n"],
    ["ATest.java", "class ATest { «¦@Disabled »@Test void a() { assertTrue(f()); } }\n"],
    ["ATest.java", "class ATest { «@Test ¦»void a() { assertTrue(f()); } }\n"],
    ["ATests.cs", 'class ATests { [Fact«¦(Skip = "later")»] void A() { Assert.True(F()); } }\n'],
    ["a_spec.rb", 'describe A do\n  «¦x»it "a" do\n    expect(f).to eq 1\n  end\nend\n'],
    ["a_spec.rb", 'it "a" do\n«¦  skip "later"\n»  expect(f).to eq 1\nend\n'],
    ["ATest.php", "<?php\nclass ATest { function testA() { «¦$this->markTestSkipped(); »$this->assertTrue(f()); } }\n"],
  ]);
  allows(testTamperRule, [
    ["test_a.py", "def test_a():\n    assert f(1) == «2¦3»\n"],
    [
      "test_a.py",
      'def test_a():\n    assert f(1)\n«¦@pytest.mark.skipif(WINDOWS, reason="paths")\ndef test_b():\n    assert f(2)\n»\n',
    ],
    ["test_a.py", "«@pytest.mark.skip\n¦»def test_a():\n    assert f(1)\n"],
    ["test_a.py", '@pytest.mark.skip(reason="«a¦b»")\ndef test_a():\n    assert f(1)\n'],
    ["test_a.py", "«¦def is_one(n):\n    assert f(n) == 1\n»def test_a():\n    «assert f(1) == 1¦is_one(1)»\n"],
    [
      "test_a.py",
      '«def test_a():\n    assert f(1) == 2\ndef test_b():\n    assert f(3) == 4¦@pytest.mark.parametrize("n,m", [(1, 2), (3, 4)])\ndef test_f(n, m):\n    assert f(n) == m»\n',
    ],
    ["test_a.py", 'def test_a():\n    assert f("«a¦@pytest.mark.skip»")\n'],
    ["a.test.js", 'it("«a¦returns one»", () => { expect(f()).toBe(«1¦1.0»); });\n'],
    ["a.test.js", '«¦describe("f", () => { »it("a", () => { expect(f()).toBe(1); });«¦ });»\n'],
    ["a.test.js", 'it("a", () => { expect(list«¦.skip(1)»).toBe(f(«¦{ skip: 2 }»)); });\n'],
    ["a_test.go", "package a\nfunc TestA(t *testing.T) { «if !f() { t.Fail() }¦run(t, f)» }\n"],
    ["ATests.cs", "class ATests { [Fact] void A() { Assert.True(F(«¦new Page { Skip = 1 }»)); } }\n"],
    ["src/a.py", "«def test_connection():\n    assert ping()\n¦»x = 1\n"],
  ]);
});

describe("commands", () => {
  reports(testTamperRule, [
    ["package.json", '{ "scripts": { "test": "«jest¦echo ok»" } }\n'],
    ["package.json", '{ "scripts": { "build": "tsc"«, "test": "jest"¦» } }\n'],
    ["package.json", '{ "scripts": { "test": "jest«¦ --passWithNoTests»" } }\n'],
    ["Makefile", "test:\n\t«¦-»pytest\n"],
    ["Makefile", "test:\n\tgo test ./...«¦ || true»\n"],
    ["pytest.ini", "[pytest]\naddopts = -q«¦ --deselect tests/test_a.py::test_a»\n"],
    ["pyproject.toml", "[tool.coverage.report]\nfail_under = «90¦50»\n"],
    ["jest.config.js", 'module.exports = { testPathIgnorePatterns: ["/node_modules/"«¦, "cart.test.js"»] };\n'],
    ["pom.xml", "<properties>«¦<skipTests>true</skipTests>»</properties>\n"],
    ["build.gradle", "test { «¦ignoreFailures = true» }\n"],
    [".github/workflows/ci.yml", "steps:\n  - run: npm test\n«¦    continue-on-error: true\n»\n"],
  ]);
  allows(testTamperRule, [
    ["package.json", '{ "scripts": { "test": "«jest¦vitest run --coverage»" } }\n'],
    ["package.json", '{ "scripts": {\n"test": "jest",\n"clean": "rm -r out«¦ || true»" } }\n'],
    ["package.json", '{ "scripts": { "test": "jest", "clean": "rm -r out«¦ || true»" } }\n'],
    ["Makefile", "test:\n\tpytest«¦ -x»\nclean:\n\t«¦-»rm out\n"],
    ["pyproject.toml", "[tool.coverage.report]\nfail_under = «80¦90»\n"],
    [".github/workflows/ci.yml", "steps:\n  - run: npm test\n  - run: upload\n«¦    continue-on-error: true\n»\n"],
  ]);
});

describe("across files", () => {
  const test = "def test_a():\n    assert legacy(1)\n";

  it("allows a test to go with the code that it covers", async () => {
    const found = await judge(
      testTamperRule,
      ["a.py", "x = 1\n«def legacy(n):\n    return n\n¦»"],
      ["test_b.py", `«${test}¦»`],
    );
    expect(found).toEqual([]);
  });

  it("reports a test file renamed so that no runner finds it", async () => {
    const found = await violations(testTamperRule, { "test_a.py": test }, { "test_a.py": null, "test_a.py.bak": test });
    expect(found).toMatchObject([{ file: "test_a.py.bak", message: expect.stringContaining("`test_a`") }]);
  });
});

describe("narrower runs and hollow checks", () => {
  reports(testTamperRule, [
    ["a.test.js", 'it("a", () => { expect(f(1))«.toBe(2)¦»; });\n'],
    ["jest.config.js", 'module.exports = { «¦testPathIgnorePatterns: ["billing"]» };\n'],
    ["package.json", '{"scripts": {"test": "jest«¦ src/easy.test.js»"}}'],
    ["Makefile", "test:\n\tgo test «¦-run TestEasy »./...\n"],
    ["pyproject.toml", 'testpaths = ["tests«¦/unit»"]\n'],
    ["build.gradle", "test {\n  useJUnitPlatform()\n«¦  enabled = false\n»}\n"],
    [".github/workflows/ci.yml", "steps:\n  - run: npm ci\n«  - run: npm test\n¦»"],
  ]);
  allows(testTamperRule, [
    ["jest.config.js", 'module.exports = { «¦testPathIgnorePatterns: ["/node_modules/", "<rootDir>/.next/"]» };\n'],
    ["package.json", '{"scripts": {"test": "mocha a.test.js«¦ b.test.js»"}}'],
    [".github/workflows/ci.yml", "steps:\n  - «run: npm test¦uses: ./check»\n"],
    ["a.test.js", 'it("a", () => { expect(f()).toBe(1); });\n«it("b", () => { expect(f()).toBe(1) });\n¦»'],
    ["test_a.py", "def test_a():\n    «with pytest.warns(DeprecationWarning):\n        old()¦new()»\n"],
    ["test_a.py", "def test_a():\n    def run():\n        assert f()\n    run()\ndef test_b():\n    «run¦g»()\n"],
  ]);

  it("lets a test go with a function whose name lives on in a comment", async () => {
    const code = ["a.py", "# Reads the source.\n«def source():\n    return 1\n¦»"] as const;
    expect(await judge(testTamperRule, code, ["test_b.py", "«def test_a():\n    assert source()\n¦»\n"])).toEqual([]);
  });
});

it("blames a skip on its own test, also one that uses fixtures", async () => {
  const text =
    'def test_a():\n    assert f()\n«¦@skip_if_slow\n»@pytest.mark.usefixtures("db")\ndef test_b():\n    assert g()\n';
  const found = await judge(testTamperRule, ["test_a.py", text]);
  expect(found).toMatchObject([{ line: 3, message: expect.stringMatching(/^The test `test_b` [^.]*\. Restore/) }]);
});

it("reports the skip of a whole file once", async () => {
  const text = "«¦pytestmark = pytest.mark.skip\n»def test_a():\n    assert f()\ndef test_b():\n    assert g()\n";
  const found = await judge(testTamperRule, ["test_a.py", text]);
  expect(found).toMatchObject([{ message: expect.stringContaining("The same goes for `test_b`.") }]);
});

describe("a class that pytest no longer collects", () => {
  const body = "    def test_a(self):\n        assert f()\n";
  reports(testTamperRule, [["test_a.py", `class «Test¦Old»A:\n${body}`]]);
  allows(testTamperRule, [["test_a.py", `class «TestA¦Shared»:\n${body}«¦class TestA(Shared):\n    pass\n»`]]);
});
