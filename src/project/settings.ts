import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { textOf } from "../agent/prompt-file.js";
import type { Log } from "../domain/log.js";
import { ROLE_NAMES, type RoleName } from "../domain/stages.js";
import type { ObjectStore } from "../system/objects.js";
import type { Project } from "./project.js";

// A setting that has no effect must not pass unnoticed: it may be a cap.

const FOLDER = ".aidev";
const CONFIG = /^config\.ya?ml$/i;
const PROMPT = /^(roles|skills)\/.*\.md$/i;

/** Warns of the checkout's settings that the base does not have. */
export async function warnOfUnusedSettings(
  { checkout, objects, base, log }: Pick<Project, "checkout" | "objects" | "base" | "log">,
  hasOwnConfig: boolean,
): Promise<void> {
  const names = await readdir(path.join(checkout.root, FOLDER), { recursive: true }).catch(() => []);
  const files = names
    .filter((name) => PROMPT.test(name) || (CONFIG.test(name) && !hasOwnConfig))
    .map((name) => `${FOLDER}/${name}`);
  if (files.length === 0) return;
  const committed = await objects.readMany(files.map((file) => `${base.tree}:${file}`));
  for (const [index, file] of files.entries()) {
    const own = await readFile(path.join(checkout.root, file)).catch(() => undefined);
    if (!own || textOf(own) === textOf(committed[index] ?? Buffer.alloc(0))) continue;
    const trial = CONFIG.test(path.basename(file)) ? `, or try it with --config ${file}` : "";
    log.warn(`Your copy of ${file} is not used: settings come from ${base.name}. Commit it there${trial}.`);
  }
}

/** The roles that the repository adds to. Warns of a file that is named after none. */
export async function rolesWithAdditions(objects: ObjectStore, tree: string, log: Log): Promise<RoleName[]> {
  return (await objects.list(tree, [`${FOLDER}/roles`])).flatMap(({ path: file }) => {
    const role = ROLE_NAMES.find((name) => file.toLowerCase() === `${FOLDER}/roles/${name}.md`);
    if (!role && /(?<!\/readme)\.md$/i.test(file)) {
      log.warn(`${file} is not used; name it after a role: ${ROLE_NAMES.join(", ")}.`);
    }
    return role ?? [];
  });
}
