import type { Dossier } from "../domain/work.js";
import { foldedRun } from "./checks.js";
import { bullets, code, codeBlock, document, prose } from "./markdown.js";

/** The body of a finding's ticket. */
export function findingBody({ finding, reproduction, doubt, noticedIn }: Dossier): string {
  return document(
    `${code(`${finding.file}:${finding.line}`)} · severity **${finding.severity}** · priority **${finding.priority}**`,
    codeBlock(finding.quote),
    "### Failure scenario",
    prose(finding.scenario),
    "### Reproduction",
    reproduction
      ? document(
          "aidev saw this test fail twice. It travels with the ticket.",
          bullets((reproduction.red.tests.length > 0 ? reproduction.red.tests : reproduction.red.testFiles).map(code)),
          foldedRun("The failing run", reproduction.red.run),
        )
      : document("No test has reproduced it.", doubt && prose(doubt)),
    noticedIn && `Noticed during the work on ticket #${noticedIn}.`,
  );
}
