import { describe, expect, it } from "vitest";
import { placeholderRule } from "../../../src/gate/rules/placeholder.js";
import { allows, judge, reports } from "./samples.js";

describe("elisions", () => {
  reports(placeholderRule, [
    ["a.py", "def f():\n    # ... existing code ...\n    pass\n"],
    ["a.py", "# rest of the file remains the same\n"],
    ["a.py", "class A:\n    # ... (other methods unchanged)\n    pass\n"],
    ["a.py", "def f():\n    # Your code here\n    pass\n"],
    ["a.py", "def f():\n    pass  # implementation omitted for brevity\n"],
    ["a.js", "function f() { /* ... rest of implementation ... */ }\n"],
    ["a.js", "function f() {\n«  a();\n  b();¦  // ...»\n}\n"],
    ["a.js", "function f() {\n«  a();\n  b();¦  // same as before»\n}\n"],
    ["a.js", "function f() {\n  «a();¦// same as before»\n}\n"],
    ["a.js", "run(\n«  a,\n  b,¦  // ... and so on»\n);\n"],
    ["a.py", "def f():\n«    a()\n    b()¦    # TODO: rest of implementation\n    pass»\n"],
    ["a.html", "<body><!-- rest of page here --></body>\n"],
    ["a.tsx", "const a = <p>{/* ... existing JSX ... */}</p>;\n"],
    ["a.go", "package a\n// … remaining handlers unchanged\n"],
    ["A.java", "class A {\n  // Existing methods remain unchanged\n}\n"],
    ["a.yaml", "a: 1\n# ... rest of config ...\n"],
    ["a.html", "<body>\n<!-- rest of the content unchanged -->\n</body>\n"],
    ["README.md", "# A\n«b\nc\nd¦[... rest of the document unchanged ...]»\n"],
  ]);
  allows(placeholderRule, [
    ["a.py", "def f():\n    # TODO: rest of implementation\n    pass\n"],
    ["a.py", "# TODO: handle the rest of the cases\ndef f(): ...\n"],
    ["a.py", "# The rest of the file is read lazily.\n"],
    ["a.py", "# Other settings\na = 1\n"],
    ["a.py", "# Existing code relies on this order...\n"],
    ["a.py", 'PROMPT = """\nNever write\n# ... existing code ...\n"""\n'],
    ["a.py", "# ... existing code ...\na = «1¦2»\n"],
    ["a.js", "const { a,\n  ...rest\n} = b;\n"],
    ["a.js", "// First the header...\n// ...and then the rest of the lines.\n"],
    ["a.rs", "/// ```\n/// // ... rest of the code\n/// ```\nfn f() {}\n"],
    ["README.md", "```js\n// ... existing code ...\n```\n"],
  ]);
});

describe("conflicts", () => {
  reports(placeholderRule, [
    ["a.md", "<<<<<<< HEAD\r\na\r\n=======\r\nb\r\n>>>>>>> topic\r\n"],
    ["a.py", "a = 1\n>>>>>>> REPLACE\n"],
    ["a.yaml", "<<<<<<< ours\na: 1\n"],
  ]);
  allows(placeholderRule, [
    ["a.md", "```\n<<<<<<< HEAD\na\n>>>>>>> topic\n```\n"],
    ["a.py", 'SAMPLE = """\n<<<<<<< HEAD\n>>>>>>> topic\n"""\n'],
    ["a.txt", "<<<<<<<<<<<<<<<<\n=======\n"],
    ["tests/fixtures/a.txt", "<<<<<<< HEAD\n"],
  ]);
});

it("quotes the comment and names its line", async () => {
  const found = await judge(placeholderRule, ["a.py", "a = 1\n# ... existing code ...\n"]);
  expect(found).toMatchObject([{ line: 2, message: expect.stringContaining("`# ... existing code ...`") }]);
});
