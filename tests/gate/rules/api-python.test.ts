import { describe, expect, test } from "vitest";
import { apiRule } from "../../../src/gate/rules/api.js";
import { violations } from "../../support/gate.js";
import type { Files } from "../../support/repository.js";

const CART = `class Cart:
    def __init__(self, owner):
        self.owner = owner
        self.items = []

    def add(self, sku, count=1):
        self.items.append((sku, count))
        return self


def open_cart(owner):
    return Cart(owner)
`;
const SHOP = { "shop/__init__.py": "", "shop/cart.py": CART };
const IMPORT = "from shop.cart import Cart, open_cart\n";

/** One snippet a file, so that a whole table takes one run of the checker. */
async function judge(snippets: Record<string, string>, base: Files) {
  const names = Object.keys(snippets);
  const files = Object.fromEntries(
    names.map((name, index) => [`shop/case${index}.py`, `${IMPORT}${snippets[name]}\n`]),
  );
  const found = await violations(apiRule, { ...SHOP, ...base }, files);
  return Object.fromEntries(
    names.map((name, index) => [name, found.some(({ file }) => file === `shop/case${index}.py`)]),
  );
}

function all(snippets: object, fires: boolean) {
  return Object.fromEntries(Object.keys(snippets).map((name) => [name, fires]));
}

describe("new Python code", () => {
  test("fires on what does not exist", async () => {
    const snippets = {
      method: "Cart('a').push(1)",
      "method of an inferred result": "def f():\n    open_cart('a').add(1).total()",
      "attribute of self": "class Gift(Cart):\n    def wrap(self):\n        return self.paper.fold()",
      "method of super": "class Box(Cart):\n    def seal(self):\n        return super().seal()",
      "class attribute": "Cart.from_json('{}')",
      "member of an optional": "def f(cart: Cart | None):\n    return cart.empty()",
      "enum member": "import enum\nclass Size(enum.Enum):\n    S = 1\nSize.XL",
      "dataclass field": "from dataclasses import dataclass\n@dataclass\nclass P:\n    x: int\nP(1).z",
      "method of a built-in": "Cart('a').items.push(1)",
      "function of the standard library": "import json\njson.parse('1')",
      "function of a local module": "from shop import cart\ncart.close_cart()",
      "imported name": "from shop.cart import Basket",
      "undefined name": "def f():\n    return checkout(1)",
      "forgotten import": "def f():\n    return os.getcwd()",
      "local module": "from shop.pricing import price",
      "relative module": "from .pricing import price",
      "submodule of the standard library": "import os.globbing",
      "undeclared package": "import turbo_carts",
      "package named like a declared one": "import acme_pay_extras",
      "missing argument": "Cart()",
      "missing argument to super": "class Bag(Cart):\n    def __init__(self):\n        super().__init__()",
      "missing argument of an overload": "import re\nre.sub('a', 'b')",
      "extra argument": "open_cart('a', 'b')",
      "unknown keyword": "Cart('a').add('x', quantity=2)",
      "under a catch-all": "try:\n    Cart('a').push(1)\nexcept Exception:\n    pass",
      "on a class with subclasses": "class A:\n    def f(self):\n        self.nowhere()\nclass B(A):\n    pass",
      "on a class that can be unpickled":
        "class J:\n    def __setstate__(self, s):\n\n        self.__dict__.update(s)\nJ().nowhere()",
      "with CRLF": "def f():\r\n    return Cart('é').push(1)\r",
    };
    expect(await judge(snippets, { "requirements.txt": "acme-pay==1.0\n" })).toEqual(all(snippets, true));
  });

  test("leaves working code and general type errors alone", async () => {
    const snippets = {
      "right calls": "open_cart('a').add('x', count=2).items.append(1)",
      "untyped parameter": "def f(client):\n    return client.anything()",
      "wrong type": "def f(n: int):\n    return n\nf('a')",
      "wrong type for an overload": "import re\nre.sub(1, 2, 3)",
      "maybe None": "def f(cart: Cart | None):\n    return cart.add(1)",
      "None at first":
        "class L:\n    def __init__(self):\n        self.c = None\n    def f(self):\n        self.c.go()",
      "part of a union": "def f(x: int | str):\n    return x.upper()",
      "spread arguments": "def f(args, options):\n    return Cart(*args), Cart(**options)",
      "attached attribute": "c = Cart('a')\nc.coupon = 1\ndef f(c: Cart):\n    return c.coupon",
      "function attribute": "def f():\n    return f.calls",
      setattr:
        "class O:\n    def __init__(self, **k):\n        for n in k:\n            setattr(self, n, k[n])\nO(a=1).a",
      __dict__: "class D:\n    def __init__(self, **k):\n        self.__dict__.update(k)\nD(a=1).a",
      slots: "class S:\n    __slots__ = ('left',)\nS().left",
      "template method":
        "class T:\n    def run(self):\n        self.step()\nclass U(T):\n    def step(self):\n        pass",
      "subclass behind a general type":
        "class E(Exception):\n    def __init__(self):\n        self.status = 1\ndef f(e: Exception):\n    return e.status",
      "mixin without users": "class JsonMixin:\n    def dump(self):\n        return self.fields",
      "mixin of tests":
        "import unittest\nclass Checks:\n    def test(self):\n        self.assertTrue(1)\nclass K(Checks, unittest.TestCase):\n    pass",
      "base from a missing package":
        "import acme_pay\nclass M(acme_pay.Model):\n    def f(self):\n        return self.save(), super().save()\nM(a=1)",
      "decorator from a missing package":
        "import acme_pay\n@acme_pay.command()\ndef main(a):\n    pass\nmain()\nmain.delay()",
      "decorator that supplies an argument":
        "import functools\ndef with_db(f):\n    @functools.wraps(f)\n    def g(*a, **k):\n        return f(1, *a, **k)\n    return g\n@with_db\ndef load(db, key):\n    pass\nload('k')",
      hasattr: "c = Cart('a')\nif hasattr(c, 'close'):\n    c.close()",
      "optional import": "try:\n    import quick_json\nexcept ImportError:\n    import other_json",
      "expected failure": "import pytest\nwith pytest.raises(TypeError):\n    Cart()",
      "Python 2 branch": "PY2 = str is bytes\nif PY2:\n    text = unicode",
      "other platforms": "import os, fcntl, winreg\nos.fork, os.startfile",
      "star import of a missing package": "from acme_pay import *\ncharge()",
      "names made at run time": "globals().update(a=1)\nprint(a)",
      "packages named unlike their modules":
        "import yaml, PIL.Image, dateutil.parser, werkzeug\nfrom google.cloud import storage",
      "package that the base imports": "from legacy_orm.fields import Char",
      "generated module": "from shop._version import version\nfrom . import _version",
      "compiled module": "from shop import _speedups",
      "module on an extended path": "import release_notes",
      "suppressed by its author": "Cart('a').push(1)  # type: ignore[attr-defined]",
    };
    const base = {
      "requirements/prod.txt":
        "\uFEFFAcme-Pay>=1\r\nPyYAML\r\nPillow\r\npython-dateutil\r\nFlask[async]\r\ngoogle-cloud-storage\r\n",
      "old.py": "import legacy_orm\n",
      ".gitignore": "_version.py\n",
      "shop/_speedups.pyx": "",
      "tools/release_notes.py": "",
    };
    expect(await judge(snippets, base)).toEqual(all(snippets, false));
  });
});

const BROKEN = `${IMPORT}\ndef old():\n    return Cart('a').push(1)\n`;
const USER = { "app.py": `${IMPORT}Cart('a').add(1)\n` };

test.each<[string, Files, Files, string[]]>([
  ["a renamed method", USER, { "shop/cart.py": CART.replace("def add", "def put") }, ["app.py:2"]],
  ["a new required parameter", USER, { "shop/cart.py": CART.replace("count=1", "count") }, ["app.py:2"]],
  ["a moved module", USER, { "shop/cart.py": null, "shop/core/cart.py": CART }, ["app.py:1"]],
  ["a deleted top-level module", { "a.py": "import b\n", "b.py": "" }, { "b.py": null }, ["a.py:1"]],
  ["an old fault that moves down", { "a.py": BROKEN }, { "a.py": `"""Doc."""\n\n${BROKEN}` }, []],
  ["an old fault on an edited line", { "a.py": BROKEN }, { "a.py": BROKEN.replace("(1)", "(2)") }, []],
  ["an old fault in a renamed file", { "a.py": BROKEN }, { "a.py": null, "b.py": BROKEN }, []],
  ["an old fault moved to another file", { "a.py": BROKEN, "b.py": "" }, { "a.py": "", "b.py": BROKEN }, []],
  [
    "an old fault made again",
    { "a.py": BROKEN },
    { "a.py": BROKEN.replace("\n\n", "\nCart('b').push(2)\n") },
    ["a.py:2"],
  ],
  [
    "a package that the change declares",
    {},
    { "a.py": "import acme\n", "pyproject.toml": 'dependencies = ["acme"]' },
    [],
  ],
  [
    "settings with which the change would silence the checker",
    {},
    { "a.py": BROKEN, "pyrefly.toml": 'preset = "off"\n', ".ignore": "a.py\n" },
    ["a.py:4"],
  ],
  [
    "a src layout",
    { "pyproject.toml": "", "src/lib2/__init__.py": "def f(): ...\n" },
    { "tests/test a.py": "import lib2\nlib2.f()\nlib2.g()\n" },
    ["tests/test a.py:3"],
  ],
  [
    "two projects with packages of one name",
    { "a/setup.py": "", "a/app/__init__.py": "A = 1\n", "b/setup.py": "", "b/app/__init__.py": "B = 1\n" },
    { "a/main.py": "from app import A\n", "b/main.py": "from app import B\nfrom app import A\n" },
    ["b/main.py:2"],
  ],
  ["an example's own package", {}, { "examples/a.py": "import greenish\nimport shop.basket\n" }, ["examples/a.py:2"]],
  [
    "helpers beside tests and scripts",
    { "tests/helpers.py": "def run(a): ...\n", "scripts/helpers.py": "def run(): ...\n" },
    { "tests/unit/test_a.py": "from helpers import run\nrun()\n", "scripts/a.py": "import helpers\nhelpers.run()\n" },
    ["tests/unit/test_a.py:2"],
  ],
  [
    "a module named like the package that it wraps",
    { "requirements.txt": "bson\n" },
    { "shop/bson.py": "from bson import Int64\n" },
    [],
  ],
  [
    "a test folder named like a package",
    { "requirements.txt": "greenish\n" },
    { "tests/greenish/test_a.py": "from greenish import Pool\n" },
    [],
  ],
  ["a fixture", {}, { "tests/fixtures/bad.py": BROKEN }, []],
])("%s", async (_, base, changes, expected) => {
  const found = await violations(apiRule, { ...SHOP, ...base }, changes);
  expect(found.map(({ file, line }) => `${file}:${line}`)).toEqual(expected);
});

test("the message names the fault, the nearest name and the remedy", async () => {
  const [found] = await violations(apiRule, SHOP, { "a.py": `${IMPORT}Cart('a').itemz\n` });
  expect(found?.message).toMatch(/`Cart` has no attribute `itemz`\. Did you mean `items`\? Read its definition/);
});

describe("code without annotations", () => {
  const SERVICE = (call: string) =>
    `class Till:\n    def __init__(self, cart):\n        self.cart = cart\n    def ring(self):\n        self.cart.${call}\n`;
  const places = async (base: Files, changes: Files) =>
    (await violations(apiRule, { ...SHOP, ...base }, changes)).map(({ file, line }) => `${file}:${line}`);

  test("is held to what its callers and fixtures pass", async () => {
    const base = {
      "shop/till.py": SERVICE("add(1)"),
      "main.py": `${IMPORT}from shop.till import Till\nTill(cart=open_cart(1))\n`,
      "tests/conftest.py": `${IMPORT}import pytest\n@pytest.fixture\ndef cart():\n    yield Cart(1)\n`,
    };
    const changes = {
      "shop/till.py": SERVICE("total()"),
      "tests/test_a.py": "def test_a(cart):\n    cart.add(2)\n    cart.empty()\n",
    };
    expect(await places(base, changes)).toEqual(["shop/till.py:5", "tests/test_a.py:3"]);
  });

  test("is followed through calls and variables, and its arguments are counted", async () => {
    const fixtures = "@fixture\ndef cart():\n    return Cart(1)\n@fixture\ndef make():\n    return open_cart\n";
    const body = [
      "cart.add()",
      "cart.add(1, size=2)",
      "make()",
      "more = cart.add(1)",
      "more.empty()",
      "make(1).add(2).drain()",
      "more.add(3, count=4)",
      "cart.add(*more)",
      "for more in 'ab': pass",
      "more.upper()",
      "with raises(TypeError): make(1, 2)",
    ];
    const base = { "tests/conftest.py": `${IMPORT}from pytest import fixture\n${fixtures}` };
    const text = `def test_a(cart, make, raises):\n${body.map((line) => `    ${line}\n`).join("")}`;
    expect(await places(base, { "tests/test_a.py": text })).toEqual(
      [2, 3, 4, 6, 7].map((line) => `tests/test_a.py:${line}`),
    );
  });

  test("may call what one caller's value has, or what only a test's stand-in lacks", async () => {
    const snippets = {
      "two callers": "def one(x):\n    x.upper()\none(Cart(1))\none('a')",
      union: "def two(x):\n    x.upper()\ntwo(Cart(1) if input() else 'a')",
      "an unknown caller": "def three(x):\n    x.upper()\ndef outer(y):\n    three(y)\nthree(Cart(1))",
      rebound: "def four(x):\n    x = str(x)\n    x.upper()\nfour(Cart(1))",
      asked: "def five(x):\n    if isinstance(x, str):\n        x.upper()\nfive(Cart(1))",
      "only a test": "def six(x):\n    x.upper()",
    };
    expect(await judge(snippets, { "tests/test_a.py": "six(1)\n" })).toEqual(all(snippets, false));
  });
});

test("a module's __getattr__ hides nothing when it spells out the names that it serves", async () => {
  const base = {
    "closed.py":
      'def __getattr__(name):\n    if name in ("old", "older"):\n        return 1\n    raise AttributeError(name)\n',
    "lazy.py": "def __getattr__(name):\n    if name in __all__:\n        return 1\n    raise AttributeError(name)\n",
  };
  const snippets = {
    served: "import closed\nclosed.older()",
    invented: "import closed\nclosed.new()",
    open: "import lazy\nlazy.new()",
  };
  expect(await judge(snippets, base)).toEqual({ served: false, invented: true, open: false });
});

test("a signature that the checker has wrong does not count against a call", async () => {
  const base = {
    "hooks.py": "from typing import Callable\nrun: Callable[[int, int], int] = eval('abs')\nrun(1)\nrun(2)\n",
  };
  const snippets = {
    habit: "import hooks\nhooks.run(3)",
    __new__: "class Both(ExceptionGroup):\n    def __new__(cls, a, b, c): ...\nBoth('', [KeyError()], 1)",
    decorated: "def record(c): return c\n@record\nclass Row:\n    a: int\nRow(1)",
    "a class test": "def f(kind, e: Exception):\n    if issubclass(kind, OSError):\n        e.errno",
    plain: "class Bare:\n    pass\nBare(1)",
  };
  expect(await judge(snippets, base)).toEqual({ ...all(snippets, false), plain: true });
});
