import * as z from "zod";
import { CodeIndex } from "../code/context/code-index.js";
import { rankFiles } from "../code/context/rank.js";
import { selectContext } from "../code/context/select.js";
import { SetupError } from "../domain/errors.js";
import { code, codeBlock, document, plural } from "../report/markdown.js";
import { openCheckout, openRepository } from "../system/checkout.js";
import { ObjectStore } from "../system/objects.js";
import { snapshotCheckout } from "../system/working-tree.js";
import { defineCommand, type Invocation } from "./command.js";
import { option, text } from "./options.js";

const MAX_TICKET_BYTES = 10 * 1024 * 1024;

export const command = defineCommand({
  summary: "Rank the files for the ticket on stdin, and show the code that a role would be given.",
  options: z.object({
    rev: option(text, "The commit to read. By default the working tree, or `HEAD` in a bare repository."),
    limit: option(z.coerce.number().int().positive().default(10), "How many files to list."),
  }),
  async run({ rev, limit }, invocation) {
    const ticket = await readTicket();
    const index = await openIndex(rev, invocation);
    const ranking = await rankFiles(index, ticket);
    const { notes, attachments } = await selectContext(index, ranking);
    const files = ranking.files
      .slice(0, limit)
      .map(({ file, score }) => ({ path: file.path, score: Number(score.toFixed(3)) }));
    const bytes = Buffer.byteLength(notes + attachments.map((excerpt) => excerpt.text).join(""));
    return {
      exitCode: 0,
      json: { files, attachments, notes, bytes },
      report: document(
        "## Likeliest files",
        files.map(({ path, score }) => `${score.toFixed(2).padStart(6)}  ${code(path)}`).join("\n") || "None.",
        `## Attached: ${plural(bytes, "byte")}`,
        ...attachments.flatMap((excerpt) => [code(excerpt.path), codeBlock(excerpt.text)]),
        notes && codeBlock(notes),
      ),
      outputs: {},
    };
  },
});

async function readTicket(): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of process.stdin.isTTY ? [] : process.stdin) {
    bytes += chunk.length;
    if (bytes > MAX_TICKET_BYTES) throw new SetupError("The ticket on stdin is over 10 MiB; shorten it.");
    chunks.push(chunk);
  }
  const ticket = Buffer.concat(chunks).toString();
  if (!ticket.trim()) throw new SetupError("Give the ticket's text on stdin, as in `aidev context < ticket.md`.");
  if (ticket.includes("\0")) throw new SetupError("The ticket on stdin is binary or UTF-16; save it as UTF-8.");
  return ticket;
}

async function openIndex(rev: string | undefined, { cwd, env }: Invocation): Promise<CodeIndex> {
  const repository = await openRepository(cwd, env);
  const { git } = repository;
  const [store, named, hasWorkingTree] = await Promise.all([
    ObjectStore.over(repository),
    // In two steps, since a suffix would become part of a revision such as `:/text`.
    git
      .textIfAny(["rev-parse", "--verify", "--end-of-options", rev ?? "HEAD"])
      .then((id) => id && git.textIfAny(["rev-parse", "--verify", `${id}^{commit}`])),
    !rev && git.text(["rev-parse", "--is-inside-work-tree"]).then((answer) => answer === "true"),
  ]);
  const commit = named?.startsWith("^") ? undefined : named;
  if (hasWorkingTree) {
    const snapshot = openCheckout(cwd, env).then((checkout) => snapshotCheckout(checkout, store));
    return CodeIndex.open(
      store,
      snapshot.then(({ tree }) => tree),
      commit,
    );
  }
  if (!commit) throw new SetupError(`${rev ?? "HEAD"} names no commit; give --rev a branch, tag or commit id.`);
  return CodeIndex.open(store, commit, commit);
}
