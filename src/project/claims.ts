import path from "node:path";
import * as z from "zod";
import { locate, type Place } from "../code/place.js";
import { type Finding, PRIORITIES, SEVERITIES } from "../domain/finding.js";
import { findingBody } from "../report/finding.js";
import { oneLine, shorten } from "../report/markdown.js";
import type { StateEvent } from "../state/events.js";
import { findingFile } from "../state/side-files.js";
import type { Project } from "./project.js";

/** A bug as a model reports it. */
export const claimSchema = z.object({
  title: z.string().min(1),
  file: z.string(),
  line: z.number(),
  quote: z.string().describe("That line, exactly"),
  scenario: z.string().min(1),
  severity: z.enum(SEVERITIES),
  priority: z.enum(PRIORITIES),
  security: z.boolean().describe("An attacker could use it"),
});
export type Claim = z.output<typeof claimSchema>;

const MAX_TITLE_LENGTH = 120;
const MAX_SCENARIO_LENGTH = 4000;

export interface Verified {
  /** Those that may be kept in the state and filed as tickets. */
  readonly findings: readonly Finding[];
  /** Claims whose quoted line is not in the base. */
  readonly dropped: number;
  /** Security findings in a public repository. They went to draft advisories, or nowhere when those are off. */
  readonly confidential: number;
}

export async function verifyClaims(project: Project, claims: readonly Claim[]): Promise<Verified> {
  const placed = (await Promise.all(claims.map((claim) => verify(project, claim)))).filter((it) => it !== undefined);
  const isConfidential = (finding: Finding): boolean => finding.security && project.isPublic;
  const confidential = placed.filter(isConfidential);
  for (const finding of project.config.audit.advisories ? confidential : []) {
    const { fingerprint: key, title, severity } = finding;
    await project.hosts.forge.ensureAdvisory({ key, title, severity, body: findingBody({ finding }) });
  }
  return {
    findings: placed.filter((finding) => !isConfidential(finding)),
    dropped: claims.length - placed.length,
    confidential: confidential.length,
  };
}

/** Stores the findings that are new, in one update with `events`. */
export async function recordFindings(
  { store }: Project,
  findings: readonly Finding[],
  { events = [], noticedIn }: { events?: readonly StateEvent[]; noticedIn?: string },
): Promise<void> {
  const fresh = findings.filter((finding) => !store.state.findings[finding.fingerprint]);
  if (fresh.length + events.length === 0) return;
  await store.apply(
    [...fresh.map((finding): StateEvent => ({ type: "suspect", finding })), ...events],
    Object.assign(
      {},
      ...fresh.toReversed().map((finding) => findingFile.write(finding.fingerprint, { finding, noticedIn })),
    ),
  );
}

async function verify(project: Project, claim: Claim): Promise<Finding | undefined> {
  const file = path.posix.normalize(claim.file);
  const source = await project.objects.readText(project.base.tree, file);
  const place = source === undefined ? undefined : await locate(file, source, claim.line, claim.quote);
  return (
    place && {
      ...claim,
      file,
      line: place.line,
      quote: place.quote,
      fingerprint: await fingerprintOf(project, place),
      title: oneLine(claim.title).slice(0, MAX_TITLE_LENGTH),
      scenario: shorten(claim.scenario, MAX_SCENARIO_LENGTH),
    }
  );
}

/** A known finding keeps its fingerprint when its file is renamed. The same code in a file that remains is another bug. */
async function fingerprintOf({ store, objects, base }: Project, place: Place): Promise<string> {
  for (const [fingerprint, { file }] of Object.entries(store.state.findings)) {
    if (place.fingerprintIn(file) === fingerprint && !(await objects.read(base.tree, file))) return fingerprint;
  }
  return place.fingerprint;
}
