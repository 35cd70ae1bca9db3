import { describe, expect, it } from "vitest";
import { outcomes, projectWith } from "./harness.js";

describe("go test", () => {
  const module = { "go.mod": "module example.com/m\ngo 1.21\n" };

  it.each([undefined, { test: "go test -json ./..." }])("reads tests, subtests and build failures", async (checks) => {
    const project = await projectWith(
      {
        ...module,
        "a_test.go": `package m
import ("fmt"; "testing")
func TestOk(t *testing.T) { fmt.Print("no newline") }
func TestRows(t *testing.T) {
  t.Run("a b", func(t *testing.T) { t.Parallel(); t.Error("wrong total") })
  t.Run("a b", func(t *testing.T) { t.Skip() })
}`,
        "broken/b_test.go": "package broken\nfunc x() { absent() }",
      },
      checks,
    );
    const run = await project.run();
    const failed = { outcome: "failed", message: expect.stringContaining("wrong total") };
    expect(run.tests).toMatchObject([
      { id: "example.com/m > TestOk", outcome: "passed", file: "a_test.go" },
      { id: "example.com/m > TestRows", ...failed },
      { id: "example.com/m > TestRows/a_b", ...failed },
      { id: "example.com/m > TestRows/a_b#01", outcome: "skipped" },
    ]);
    expect(run.loadErrors).toEqual(["example.com/m/broken"]);
  });

  it("takes a panic for the failure of a chosen test, but not for a whole run", async () => {
    const project = await projectWith({
      ...module,
      "a_test.go": 'package m\nimport "testing"\nfunc TestA(t *testing.T) { panic(1) }\nfunc TestB(t *testing.T) {}',
    });
    expect(outcomes(await project.run(["a_test.go"]))).toEqual({ "example.com/m > TestA": "failed" });
    expect((await project.run()).tests).toBeUndefined();
  });

  it("gives an empty list without tests", async () => {
    expect((await (await projectWith({ ...module, "a.go": "package m" })).run()).tests).toEqual([]);
  });
});

describe("cargo test", () => {
  const manifest = { "Cargo.toml": '[package]\nname = "my-shop"\nversion = "0.1.0"\nedition = "2021"\n' };

  it("reads unit, integration and doc tests", async () => {
    const project = await projectWith(
      {
        ...manifest,
        "src/lib.rs": "pub mod cart;\n/// ```\n/// assert!(false);\n/// ```\npub fn total() {}",
        "src/cart.rs": `#[cfg(test)] mod tests {
          #[test] fn bug() { println!("test forged ... ok"); assert_eq!(1, 2) }
          #[test] #[should_panic] fn panics() { panic!() }
          #[test] #[ignore] fn later() {} }`,
        "tests/api.rs": "#[test] fn works() {}",
      },
      { test: "cargo test -q --offline", "test-files": "cargo test --offline {files}" },
    );
    const whole = await project.run();
    expect(outcomes(whole)).toEqual({
      "my_shop > src/lib.rs > cart::tests::bug": "failed",
      "my_shop > src/lib.rs > cart::tests::panics": "passed",
      "my_shop > src/lib.rs > cart::tests::later": "skipped",
      "api > tests/api.rs > works": "passed",
      "my_shop > doc > src/lib.rs > total": "failed",
    });
    expect(whole.tests?.find(({ id }) => id.endsWith("bug"))?.file).toBe("src/cart.rs");
    expect(outcomes(await project.run(["tests/api.rs"]))).toEqual({ "api > tests/api.rs > works": "passed" });
  });

  it.each([
    ["no tests", "", { tests: [], loadErrors: [] }],
    ["an exit half-way", "#[test] fn a() { std::process::exit(0) }", { tests: undefined }],
    ["a compile error", "#[test] fn a() { absent() }", { tests: undefined, loadErrors: ["my-shop (lib test)"] }],
  ])("reports %s", async (_name, source, expected) => {
    expect(await (await projectWith({ ...manifest, "src/lib.rs": source })).run()).toMatchObject(expected);
  });
});

it("reads Maven Surefire", async () => {
  const maven = "mvn --batch-mode test";
  const project = await projectWith(
    {
      "pom.xml": `<project><modelVersion>4.0.0</modelVersion><groupId>a</groupId><artifactId>a</artifactId><version>1</version>
        <properties><maven.compiler.source>8</maven.compiler.source><maven.compiler.target>8</maven.compiler.target></properties>
        <dependencies><dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.13.2</version></dependency></dependencies>
        </project>`,
      "src/test/java/shop/CartTest.java": `package shop; import org.junit.*;
        public class CartTest { @Test public void ok() {} @Test public void bug() { Assert.fail(); } @Ignore @Test public void later() {} }`,
      "src/test/java/shop/OtherTest.java":
        "package shop; public class OtherTest { @org.junit.Test public void ok() {} }",
    },
    { test: maven, "test-files": `${maven} -Dtest={files}` },
  );
  expect(outcomes(await project.run(["src/test/java/shop/CartTest.java"]))).toEqual({
    "shop.CartTest > ok": "passed",
    "shop.CartTest > bug": "failed",
    "shop.CartTest > later": "skipped",
  });
});
