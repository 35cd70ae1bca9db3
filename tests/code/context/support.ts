import { beforeEach, vi } from "vitest";
import { CodeIndex } from "../../../src/code/context/code-index.js";
import { rankFiles } from "../../../src/code/context/rank.js";
import { type Circumstances, selectContext } from "../../../src/code/context/select.js";
import { scratchDir } from "../../../src/system/scratch.js";
import { createRepository, type Files } from "../../support/repository.js";

beforeEach(async () => {
  vi.stubEnv("XDG_CACHE_HOME", await scratchDir("cache"));
});

export async function indexOf(files: Files) {
  const { store, commit } = await createRepository(files);
  return CodeIndex.open(store, commit, commit);
}

export async function ranked(index: CodeIndex, ticket: string) {
  return (await rankFiles(index, ticket)).files.map(({ file }) => file.path);
}

export async function selected(index: CodeIndex, ticket: string, circumstances?: Circumstances) {
  const { notes, attachments } = await selectContext(index, await rankFiles(index, ticket), circumstances);
  const text = [...attachments.map((excerpt) => excerpt.text), notes].join("\n");
  return { notes, attachments, text, paths: [...new Set(attachments.map(({ path }) => path))] };
}

/** Python functions that no ticket is about, to make a file too large to be shown whole. */
export function filler(count: number, indent = "") {
  const lines = (n: number) => [`def pad${n}(width):`, `    return width * ${n} + len("unrelated")`, ""];
  return Array.from({ length: count }, (_, n) => lines(n).map((line) => `${line && indent}${line}\n`))
    .flat()
    .join("");
}

const exporter = (name: string) => `from reports.base import Exporter
from storage import Bucket


class ${name}Exporter(Exporter):
    def encode(self, rows):
        return Bucket("reports", "eu").put(self.escape(rows))
`;

/** Extending it takes a base class, a client, a registry and a config. */
export const REPORTING = {
  "reports/__init__.py": "",
  "reports/base.py": `class Exporter:
    def __init__(self, locale):
        self.locale = locale

    def escape(self, rows, quote='"'):
        return [row.strip(quote) for row in rows]

${filler(14, "    ")}`,
  "reports/formats/csv.py": exporter("Csv"),
  "reports/formats/pdf.py": exporter("Pdf"),
  "reports/formats/html.py": exporter("Html"),
  "storage.py": `${filler(30)}
class Bucket:
    def __init__(
        self,
        name: str,
        region: str,
    ):
        self.name = name
`,
  "wiring.py": `${filler(30)}
KNOWN = {
    "csv": load,
    "pdf": load,
    "html": load,
}
`,
  "nightly.yaml": "schedules:\n  - report: sales\n    hour: 2\n  - report: stock\n    hour: 3\n",
  "logging.yaml": "level: debug\nexporter: none\n",
  "tests/test_csv.py":
    "from reports.formats.csv import CsvExporter\n\ndef test_encode():\n    assert CsvExporter('en')\n",
  "tests/test_storage.py": "def test_put():\n    assert True\n",
  ...Object.fromEntries(Array.from({ length: 15 }, (_, n) => [`billing/part${n}.py`, filler(3)])),
};

export const ADDITION = "Add an XML exporter and a schedule for it";
export const NEEDED_FOR_ADDITION = [
  `def escape(self, rows, quote='"')`,
  "def __init__(self, name: str, region: str)",
  '"pdf": load,',
  "- report: stock",
];
