import { readFile, realpath } from "node:fs/promises";
import path from "node:path";
import type { Project } from "../../../../code/toolchain/project.js";
import type { Checkout } from "../../../../system/checkout.js";
import { installedProgram, type PinnedTool, pinnedToolDir } from "../tools.js";

const VERSION = "7.1.2";
const PLATFORM = `${process.platform}-${process.arch}`;
const NATIVE_PACKAGE = `@typescript/typescript-${PLATFORM}`;
/** On any other platform npm holds the download to the registry's own hash. */
const INTEGRITY: Readonly<Record<string, string>> = {
  "linux-x64": "sha512-LSv/JtN5OWFCbptROBUlqgGaYF1f7oF8jDCvrZiGIUQJZZEfCWI6QPVzV3L/o8at0PavPSzrjVhfUPdpJvg0cg==",
  "linux-arm64": "sha512-zq0kYEeJC23DfgGqh8muxOJEAhNxbWpsHpjz1iSex7sO7mX5tGZsLPmIGQO7IkJPQYNLxSQRX4FHpvH094uT1w==",
  "darwin-x64": "sha512-M6lYqP/RRk/R7qhC1/1w529Ta9j+xPmPC07VVqJffPRDcSeV6gapFu3z6kpjv8pt5D3ukjjonG7OZ+6laa4A9Q==",
  "darwin-arm64": "sha512-ROVgh8dtipoZEPF/9iT0KXjmSYYqEvJkE0lZ04hCOXuJM7aaZk/cqorkjTTxTg5flNNmgTkinIMKLso7xsqQAA==",
};
const PACKAGES = Object.entries({
  [NATIVE_PACKAGE]: { version: VERSION, integrity: INTEGRITY[PLATFORM] },
  "@types/node": {
    version: "24.19.5",
    integrity: "sha512-ec/rFZqAUZi/EC7ULlCz+5PA1LhVyJRuKosNWxIwxqmTBl2s3HrNfHePxJboPKzzjPl4POoSp1b0bSyrjz2sRQ==",
  },
  "undici-types": {
    version: "7.24.6",
    integrity: "sha512-WRNW+sJgj5OBN4/0JpHFqtqzhpbnV0GuB+OozA9gCL7a993SmU+1JBZCzLNxYsbMfIeDL+lTsphD5jN5N+n0zg==",
  },
});
const MANIFEST = { dependencies: Object.fromEntries(PACKAGES.map(([name, { version }]) => [name, version])) };
const LOCKED = Object.fromEntries(PACKAGES.map(([name, entry]) => [`node_modules/${name}`, entry]));
const INSTALL = ["ci", "--ignore-scripts", "--no-audit", "--no-fund", "--prefix=."];

const TYPESCRIPT: PinnedTool = {
  name: `typescript-${VERSION}`,
  program: `node_modules/${NATIVE_PACKAGE}/lib/tsc`,
  manifests: {
    "package.json": JSON.stringify(MANIFEST),
    "package-lock.json": JSON.stringify({ lockfileVersion: 3, packages: { "": MANIFEST, ...LOCKED } }),
  },
  installers: [
    ["npm", ...INSTALL],
    [path.join(path.dirname(process.execPath), "npm"), ...INSTALL],
  ],
  client: "npm",
};

export interface Compiler {
  readonly program: string;
  /** The compiler's code, where `program` is Node.js. */
  readonly script?: string;
  /** The pinned `node_modules`, whose types for Node.js stand in where the repository has none installed. */
  readonly fallbackModules?: string;
}

/** `module: preserve`, which resolves every style of import, came with 5.4. */
const USABLE_VERSION = /"version":\s*"(5\.[4-9]|6)\./;

/** The repository's own TypeScript if it is 5.4 or later, else the pinned one. */
export async function findCompiler(checkout: Checkout, project: Project): Promise<Compiler> {
  const installed = await realpath(path.join(checkout.root, "node_modules", "typescript")).catch(() => undefined);
  if (installed) {
    const manifest = await readFile(path.join(installed, "package.json"), "utf8").catch(() => "");
    const native = path.join(path.dirname(installed), NATIVE_PACKAGE, "lib", "tsc");
    const program = manifest.includes(NATIVE_PACKAGE) && (await installedProgram(native, checkout, project));
    if (program) return { program };
    const isInTree = project.hasFolder(path.relative(checkout.root, installed));
    if (USABLE_VERSION.test(manifest) && !isInTree) {
      return { program: process.execPath, script: path.join(installed, "lib", "tsc.js") };
    }
  }
  const dir = await pinnedToolDir(TYPESCRIPT);
  return { program: path.join(dir, TYPESCRIPT.program), fallbackModules: path.join(dir, "node_modules") };
}
