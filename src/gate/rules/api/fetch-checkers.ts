import { languageOf } from "../../../code/languages.js";
import type { Project } from "../../../code/toolchain/project.js";
import type { Checkout } from "../../../system/checkout.js";
import { findEnvironment, findPyrefly } from "./python/environment.js";
import { findCompiler } from "./typescript/compiler.js";

/** A language with a smaller share of the source files gets its checker only once a change touches it. */
const MAIN_LANGUAGE_SHARE = 0.1;

/** Throws now, before any token is spent, if a checker that a fix is likely to need cannot be had. */
export async function fetchCheckers(checkout: Checkout, project: Project): Promise<void> {
  const languages = project.files.flatMap((file): string | [] => languageOf(file)?.name ?? []);
  const isMain = (...names: string[]): boolean =>
    languages.filter((name) => names.includes(name)).length > MAIN_LANGUAGE_SHARE * languages.length;
  await Promise.all([
    isMain("typescript", "javascript") && findCompiler(checkout, project),
    isMain("python") && findPyrefly(await findEnvironment(checkout), checkout, project),
  ]);
}
