import { createHash } from "node:crypto";
import { expect, it } from "vitest";
import { secretRule } from "../../../src/gate/rules/secret.js";
import { allows, judge } from "./samples.js";

/** Made up here, so that no token stands whole in this file. */
function noise(length: number) {
  const blocks = [1, 2, 3].map((seed) => createHash("sha512").update(`${length} ${seed}`).digest("base64"));
  return blocks.join("").replace(/\W/g, "").slice(0, length);
}

const keyHeader = ["-----BEGIN RSA", "PRIVATE KEY-----"].join(" ");

it.each([
  ["a.py", 'T = "ghp_§"', noise(36)],
  ["tests/test_a.py", 'T = "ghp_§"', noise(36)],
  ["README.md", "Use github_pat_§", noise(82)],
  ["a.tf", 'key = "AKIA§"', noise(16).toUpperCase()],
  ["a.ini", "aws_secret_access_key = §", noise(40)],
  ["a.js", 'use("sk-ant-api03-§")', noise(90)],
  ["a.js", 'use("sk_live_§")', noise(24)],
  ["a.yaml", "slack: xoxb-2841937465-§", noise(24)],
  ["a.go", "// AIza§", noise(35)],
  ["deploy/id_rsa", `${keyHeader}\r\n§\r\n`, noise(64)],
  ["account.json", `{"private_key": "${keyHeader}\\n§\\n"}`, noise(64)],
  [".env", "DATABASE_URL=postgres://app:§@db.shop.io/app", noise(12)],
  [".env", "SESSION_SECRET=§", noise(32)],
  ["a.py", 'DB_PASSWORD = "§"', ["Winter", "2026!"].join("")],
  ["a.ts", 'const apiKey: string = "§";', createHash("md5").update("a").digest("hex")],
  ["a.py", 'key = os.getenv("API_KEY", "§")', noise(32)],
  ["A.cs", 'var c = "Server=db;Password=§;";', noise(14)],
  ["a.sh", 'curl -H "Authorization: Bearer §"', noise(40)],
])("reports %s: %j, without repeating the secret", async (path, template, secret) => {
  const found = await judge(secretRule, [path, `\n${template.replace("§", secret)}\n`]);
  expect(found).toMatchObject([{ file: path, line: 2 }]);
  expect(JSON.stringify(found)).not.toContain(secret.slice(0, 8));
});

allows(secretRule, [
  ["a.py", `T = "ghp_${"x".repeat(36)}"`],
  ["a.py", `K = "AKIA${"IOSFODNN7EXAMPLE"}"`],
  ["a.py", `if text.startswith("${keyHeader}"): pass`],
  ["a.py", 'password = os.environ["DB_PASSWORD"]\ntoken = compute_token_v2_from_sha256\n'],
  ["a.py", 'PASSWORD = "password"\nSECRET = "my-app-secret-name-v2"\nTOKEN = "X-Amz-Security-Token"\n'],
  ["a.js", `const nextPageToken = "${noise(30)}";\nconst sha = "${noise(40)}";`],
  ["a.js", 'const labels = { password: "Mot de passe", token: "auth.errors.invalidToken" };'],
  ["a.yaml", "password: ${{ secrets.DB_PASSWORD_2 }}\nurl: postgres://app:postgres@localhost/app\n"],
  ["tests/test_a.py", `password = "${noise(20)}"`],
  ["testdata/key.pem", `${keyHeader}\n${noise(64)}\n`],
  ["a.py", `«T¦TOKEN» = "ghp_${noise(36)}"`],
  ["a.py", `T = «"ghp_${noise(36)}"¦None»`],
]);
