import { describe, expect, test } from "vitest";
import { apiRule } from "../../../src/gate/rules/api.js";
import { violations } from "../../support/gate.js";
import type { Files } from "../../support/repository.js";

const CART = `export class Cart {
  items = [""];
  constructor(owner: string) {}
  add(sku: string, options?: { count: number; gift?: boolean }) {
    return this;
  }
}
export enum Size { Small }
`;
const SHOP = { "src/cart.ts": CART, "package.json": JSON.stringify({ dependencies: { "acme-pay": "1" } }) };
const IMPORT = 'import { Cart, Size } from "./cart.js";\n';
const tsconfig = (compilerOptions: object, rest = {}) => JSON.stringify({ compilerOptions, ...rest });

/** One snippet a file, so that a whole table takes one run of the compiler. */
async function expectAll(
  fires: boolean,
  extension: string,
  head: string,
  snippets: Record<string, string>,
  base: Files,
) {
  const cases = Object.entries(snippets).map(([name, code], index) => ({
    name,
    code,
    file: `src/case${index}.${extension}`,
  }));
  const files = Object.fromEntries(cases.map(({ file, code }) => [file, `${head}${code}\n`]));
  const found = await violations(apiRule, { ...SHOP, ...base }, files);
  const wrong = cases.filter(({ file }) => found.some((violation) => violation.file === file) !== fires);
  expect(wrong.map(({ name }) => name)).toEqual([]);
}

describe("new TypeScript", () => {
  test("fires on what does not exist", async () => {
    const snippets = {
      method: 'new Cart("a").push("x");',
      "near miss": 'new Cart("a").item;',
      "member of this": "class Gift extends Cart { wrap() { return this.paper; } }",
      "static member": "Cart.load();",
      "enum member": "Size.Huge;",
      "member of an optional": "export const f = (cart?: Cart) => cart?.empty();",
      "member of a whole union": "export const f = (x: string | number) => x.nowhere();",
      "method of a built-in": "[1].contains(1);",
      "function of Node.js": 'import fs from "node:fs"; fs.readJson("a");',
      "named export": 'import { Basket } from "./cart.js";',
      "default export": 'import Basket from "./cart.js";',
      "member of a namespace": 'import * as all from "./cart"; all.open();',
      name: "checkout();",
      type: "let order: Order;",
      "local module": 'import { price } from "./pricing.js";',
      "module for its effects": 'import "./polyfill";',
      "aliased module": 'import { price } from "@/pricing";',
      "member through an alias": 'import { Cart as C } from "@/cart"; new C("a").push();',
      "module of Node.js": 'import x from "node:carts";',
      "undeclared package": 'import turbo from "turbo-carts";',
      "missing argument": "new Cart();",
      "extra argument": 'new Cart("a", "b");',
      "unknown option": 'new Cart("a").add("x", { count: 1, wrap: true });',
      "missing option": 'new Cart("a").add("x", { gift: true });',
    };
    const old = tsconfig({ baseUrl: "src", paths: { "@/*": ["*"] }, target: "es5", moduleResolution: "node" });
    await expectAll(true, "ts", IMPORT, snippets, {
      "base.json": old,
      "tsconfig.json": '{ "extends": "./base", } // c',
    });
  });

  test("leaves working code and general type errors alone", async () => {
    const snippets = {
      "right calls": 'new Cart("a").add("x", { count: Size.Small }).items.at(-1);',
      "wrong type": "new Cart(1); const n: number = '';",
      "incomplete object": "const point: { x: number } = {}; const other: { x: number } = { x: 1, y: 2 };",
      "maybe undefined": 'export const f = (cart?: Cart) => cart.add("x");',
      "part of a union":
        "export const f = (x: string | number, y: { a: 1 } | { b: 1 }) => [x.trim(), x.toFixed(), y.a, y.b];",
      any: "export const f = (x) => x.anything(); try {} catch (error) { error.code; }",
      "class on a missing base":
        'import { Model } from "acme-pay"; class M extends Model { f() { this.save(); } } class N extends M { constructor() { super(1); } } new M(1).save();',
      "interface on a missing base":
        'import type * as pay from "acme-pay"; interface P extends pay.Props { a: 1 } export const f = (p: P) => p.id; f({ a: 1, id: 2 });',
      "path in a missing package": 'import x from "acme-pay/client";',
      "package that the base imports": 'import x from "legacy-orm/fields";',
      "Node.js": 'import { join } from "path"; join(process.cwd(), __dirname); setTimeout(() => {}).unref();',
      "test globals": 'describe("a", () => { beforeEach(() => jest.fn()); it("b", () => expect(1).toBe(1)); });',
      "bundler features":
        'import "./a.css"; import u from "./a.css?url"; import v from "virtual:x"; import.meta.env.MODE;',
      "generated module": 'import { client } from "./gen/client";',
      "declared global": "BUILD_ID.trim(); document.title;",
      "expected error": "// @ts-expect-error\nnew Cart();",
    };
    await expectAll(false, "ts", IMPORT, snippets, {
      "src/a.css": "",
      "src/old.ts": 'import "legacy-orm";',
      "types/env.d.ts": "declare const BUILD_ID: string;",
      ".gitignore": "gen/\n",
    });
  });
});

describe("new JavaScript", () => {
  const base = {
    "src/till.js": "class Till { open(key) {} }\nfunction count(a, b) {}\nmodule.exports = { Till, count };\n",
  };
  const head = 'const till = require("./till");\n';

  test("fires on what nothing defines", async () => {
    const snippets = {
      method: "new till.Till().unlock();",
      export: "till.recount();",
      "required name": 'const { audit } = require("./till"); audit();',
      module: 'require("./safe");',
      name: "tally();",
      "method of a built-in": '"a".reverse();',
    };
    await expectAll(true, "js", head, snippets, base);
  });

  test("leaves what JavaScript allows alone", async () => {
    const snippets = {
      "any number of arguments": "till.count(1); till.count(1, 2, 3);",
      "added members": "const t = new till.Till(); t.shut = () => {}; t.shut(); t.label;",
      "copied members": "class O { constructor(o) { Object.assign(this, o); } } new O({}).go();",
      "tested method": "const t = new till.Till(); if (t.flush) t.flush();",
      "tested global": 'if (typeof Ember !== "undefined") Ember.run();',
      "declared global": "/* global ga */ ga();",
      "optional package": 'try { require("quick-json"); } catch {}',
      "loose comment": "/** @param {Whatever} a */ function f(a) {}",
    };
    await expectAll(false, "js", head, snippets, base);
  });
});

const BROKEN = `${IMPORT}new Cart("a").push("x");\n`;
const USER = { "src/app.ts": `${IMPORT}new Cart("a").add("x");\n` };
const WORKSPACE = {
  "package.json": JSON.stringify({ workspaces: ["packages/*"] }),
  "packages/core/package.json": JSON.stringify({
    name: "@shop/core",
    exports: { ".": { types: "./dist/index.d.ts" } },
  }),
  "packages/core/tsconfig.json": "{}",
  "packages/core/src/index.ts": "export const open = 1;\n",
  "packages/web/tsconfig.json": "{}",
  "packages/web/main.ts": 'import { open } from "@shop/core";\n',
};

test.each<[string, Files, Files, string[]]>([
  ["a renamed method", USER, { "src/cart.ts": CART.replace("add(", "put(") }, ["src/app.ts:2"]],
  ["a deleted module", USER, { "src/cart.ts": null }, ["src/app.ts:1"]],
  [
    "a caller in another package",
    WORKSPACE,
    { "packages/core/src/index.ts": "export {};\n" },
    ["packages/web/main.ts:1"],
  ],
  ["an old fault that moves down", { "src/a.ts": BROKEN }, { "src/a.ts": `// Doc.\n${BROKEN}` }, []],
  ["a fault beside a file that does not parse", { "src/flow.js": "let = = ;" }, { "src/a.ts": BROKEN }, ["src/a.ts:2"]],
  [
    "settings with which the change would silence the compiler",
    { "tsconfig.json": "{}" },
    { "src/a.ts": BROKEN, "tsconfig.json": tsconfig({ noCheck: true }, { exclude: ["src"] }) },
    ["src/a.ts:2"],
  ],
  [
    "an unknown option in a test",
    {},
    { "src/a.test.ts": `${IMPORT}new Cart("a").add("x", { count: 1, old: 1 });` },
    [],
  ],
  [
    "an alias that the change adds",
    { "tsconfig.json": "{}" },
    {
      "src/a.ts": 'import { Cart } from "shop/cart";',
      "tsconfig.json": tsconfig({ paths: { "shop/*": ["./src/*"] } }),
    },
    [],
  ],
  [
    "a name that comes through a missing package",
    { "src/index.ts": 'export * from "acme-pay";\n' },
    { "src/a.ts": 'import { charge } from "./index";' },
    [],
  ],
])("%s", async (_, base, changes, expected) => {
  const found = await violations(apiRule, { ...SHOP, ...base }, changes);
  expect(found.map(({ file, line }) => `${file}:${line}`)).toEqual(expected);
});

test("a test may read a property in order to see that it is absent", async () => {
  const text = `declare const t: any, expect: any;
    const options = { retry: 1 };
    t.is(options.hooks, undefined);
    expect(options.json).toBeUndefined();
    expect(options.limit).toBe(1);
    export {};`;
  expect(await violations(apiRule, { "a.ts": "" }, { "a.test.ts": text })).toMatchObject([{ line: 5 }]);
});

test("a name that tsc cannot take does not keep it from the other files", async () => {
  const files = Object.fromEntries(
    ["a\\b.ts", " c.ts", "d\ne.ts", "f (1,2): [é].ts"].map((name) => [name, "export default [].nope();\n"]),
  );
  expect((await violations(apiRule, {}, files)).map(({ file }) => file)).toEqual(["f (1,2): [é].ts"]);
});

test("an example may use a package of its own, but no missing file", async () => {
  const found = await violations(apiRule, {}, { "examples/a.ts": 'export * from "greenish";\nexport * from "./b";\n' });
  expect(found.map(({ line }) => line)).toEqual([2]);
});

test("a test may reach past an interface to its class", async () => {
  const base = { "task.ts": "export interface Task {}\nexport class Job implements Task {\n  runner = 1;\n}\n" };
  const use = 'import type { Task } from "./task";\ndeclare const task: Task;\ntask.runner;\ntask.walker;\n';
  const found = await violations(apiRule, base, { "a.test.ts": use, "b.ts": use });
  expect(found.map(({ file, line }) => `${file}:${line}`)).toEqual(["a.test.ts:4", "b.ts:3", "b.ts:4"]);
});
