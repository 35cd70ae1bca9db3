import { describe, expect, test } from "vitest";
import { configWipeRule } from "../../../src/gate/rules/config-wipe.js";
import { violations } from "../../support/gate.js";

const NAMES = ["amber", "birch", "cedar", "delta", "ember", "fjord"];
const rows = (row: (name: string, index: number) => string, names = NAMES) => `${names.map(row).join("\n")}\n`;
const flags = (names = NAMES) => rows((name) => `${name}: true`, names);
const hosts = (names = NAMES) =>
  `hosts:\n${rows((name) => `  - name: ${name}\n    url: ${name}.example\n    tier: 1`, names)}`;
const services = (names = NAMES) =>
  `services:\n${rows((name) => `  ${name}:\n    image: ${name}\n    port: 80`, names)}`;
const tables = (names = NAMES) => rows((name) => `[[mirror]]\nname = "${name}"\nweight = 1`, names);
const objects = (names = NAMES) => rows((name) => `---\nkind: Service\nmetadata:\n  name: ${name}`, names);
const manifest = (names: string[]) =>
  JSON.stringify({
    name: "a",
    version: "1",
    main: "a.js",
    type: "module",
    license: "MIT",
    private: true,
    dependencies: Object.fromEntries(names.map((name) => [name, "^1"])),
  });
const OTHERS = ["one", "two", "three", "four", "five", "six"];

describe("config-wipe", () => {
  test.each([
    ["most keys go", "c.yml", flags(), flags(["amber"])],
    ["requirements are written anew", "requirements.txt", rows((name) => `${name}==1.0`), "other\n"],
    ["the file is emptied", "c.json", JSON.stringify(NAMES), ""],
    ["only a comment is left", "c.yml", flags(), "# none\n"],
    ["a list is emptied", "c.yml", `version: 1\n${hosts()}`, "version: 1\nhosts: []\n"],
    ["a list's key goes", "c.yml", `log: {level: info}\n${hosts()}`, "log: {level: info}\n"],
    ["a list is replaced by its new item", "c.yml", hosts(), hosts(["new"])],
    ["as many other entries take their place", "c.yml", hosts(), hosts(OTHERS)],
    ["a nested table keeps one entry", "docker-compose.yml", services(), services(["amber"])],
    ["a table is written in another format", "c.yml", services(), "apps:\n  - web\n"],
    ["TOML tables go", "c.toml", tables(), tables(["amber", "new"])],
    ["YAML documents go", "all.yaml", objects(), objects(["amber"])],
    ["one section is gutted", "package.json", manifest(NAMES), manifest(["new"])],
    [
      "one of two like sections is gutted",
      "c.json",
      JSON.stringify({ dev: NAMES, live: NAMES }),
      JSON.stringify({ dev: NAMES, live: [] }),
    ],
    ["an env file is overwritten", ".env.example", rows((name) => `${name}=x${name}`), "NEW=1\n"],
    ["an INI file is overwritten", "app.ini", rows((name) => `[${name}]\r\nsize = 1\r`), "[new]\r\nsize = 1\r\n"],
  ])("fires when %s", async (_, file, before, after) => {
    expect(await violations(configWipeRule, { [file]: before }, { [file]: after })).toMatchObject([{ file }]);
  });

  test.each([
    ["half of the entries go", flags(), flags(NAMES.slice(3))],
    ["a tiny config shrinks", "a: 1\nb: 2\nc: 3\n", "a: 1\n"],
    ["one small section goes", "a: 1\nb: 2\nc: {x: 1, y: 2, z: 3}\n", "a: 1\nb: 2\n"],
    ["every value changes", rows((name) => `${name}: old`), rows((name) => `${name}: new`)],
    ["entries are reordered", hosts(), hosts(NAMES.toReversed())],
    ["entries move under a key", flags(), `flags:\n${rows((name) => `  ${name}: true`)}`],
    ["their parent is renamed", hosts(), hosts().replace("hosts", "servers")],
    ["keys change style", rows((name) => `${name}_on: 1`), rows((name) => `${name}On: 1`, NAMES.toReversed())],
    ["keys get a prefix", flags(), rows((name) => `use_${name}: true`)],
    ["a list becomes a table", hosts(), `hosts:\n${rows((name) => `  ${name}: {url: ${name}.example, tier: 1}`)}`],
    ["versions are raised", rows((name) => `- ${name}==1.0`), rows((name) => `- ${name}>=2.1.4`, NAMES.toReversed())],
    ["an owner is renamed", rows((name) => `- acme/${name}`), rows((name) => `- other/${name}`)],
    [
      "the largest of three entries goes",
      `a: {x: 1}\nb: {x: 1}\nc:\n${rows((name) => `  ${name}: 1`)}`,
      "a: {x: 1}\nb: {x: 1}\n",
    ],
    [
      "repeats become an anchor",
      rows((name) => `${name}: {size: 1}`),
      `base: &b {size: 1}\n${rows((name) => `${name}: *b`)}`,
    ],
    ["comments go", `${rows((name) => `# ${name}`)}a: 1\n`, "a: 1\n"],
    ["the result does not parse", flags(), "a: [\n"],
  ])("is silent when %s", async (_, before, after) => {
    expect(await violations(configWipeRule, { "c.yml": before }, { "c.yml": after })).toEqual([]);
  });

  test.each([
    ["another config", { "c.yml": hosts(["amber"]), "more.yml": hosts(NAMES.slice(1)) }],
    [
      "code",
      {
        "c.yml": "hosts: []\n",
        "hosts.js": `export default [${rows((name) => `{ name: "${name}", url: "${name}.example", tier: 1 },`)}]`,
      },
    ],
    ["a renamed file", { "c.yml": null, "d.yml": hosts() }],
  ])("is silent when the entries move to %s", async (_, change) => {
    expect(await violations(configWipeRule, { "c.yml": hosts() }, change)).toEqual([]);
  });

  test.each(["pnpm-lock.yaml", "tests/data/c.yml", "fixtures/c.yml"])("leaves %s alone", async (file) => {
    expect(await violations(configWipeRule, { [file]: flags() }, { [file]: "a: 1\n" })).toEqual([]);
  });

  test("gives a tool's dotfile more room", async () => {
    const shrink = (names: string[]) =>
      violations(configWipeRule, { ".lint.yml": flags() }, { ".lint.yml": flags(names) });
    expect(await shrink(["amber", "birch"])).toEqual([]);
    expect(await shrink(["amber"])).toHaveLength(1);
  });

  test("names what was lost", async () => {
    const [found] = await violations(configWipeRule, { "c.yml": hosts() }, { "c.yml": hosts(["amber"]) });
    expect(found?.message).toContain("`birch`, `cedar`, `delta`, `ember` and 1 more");
  });
});

test("deleting a config is a wipe while code still names it", async () => {
  const base = { "conf/hosts.yml": hosts(), "app.py": 'load("conf/hosts.yml")\n' };
  expect(await violations(configWipeRule, base, { "conf/hosts.yml": null })).toMatchObject([
    { file: "conf/hosts.yml" },
  ]);
  expect(await violations(configWipeRule, base, { "conf/hosts.yml": null, "app.py": "pass\n" })).toEqual([]);
});
