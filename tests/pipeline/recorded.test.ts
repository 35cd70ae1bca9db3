import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { scratchDir } from "../../src/system/scratch.js";
import { git } from "../support/repository.js";
import { modelPlaying, runCommand } from "../support/scenario.js";

// A model gave these replies to aidev's real requests. FastAPI, pytest, git and the sandbox really run.

const RECORDING = path.join(import.meta.dirname, "recorded");

const TAGS = `Tag bookmarks

I have a few hundred bookmarks and can't find anything. I'd like to give a bookmark tags when I add it (optional, case doesn't matter), see them in the responses, and list only the bookmarks with a given tag.`;
const REVIEW =
  "Don't use str.lower() to ignore case: a bookmark tagged Straße is not found by STRASSE. We always use str.casefold() for that here.";
const SEARCH = `Search bookmarks by title

GET /bookmarks?q=word should list only my bookmarks whose title contains that word, whatever its case.`;

async function installedApp() {
  const root = await scratchDir("app");
  cpSync(path.join(RECORDING, "app"), root, { recursive: true });
  execFileSync("sh", ["-c", "python3 -m venv .venv && .venv/bin/pip install --quiet -r requirements.txt"], {
    cwd: root,
    stdio: "pipe",
  });
  git(root, "init", "-q", "-b", "main");
  git(root, "add", "--all");
  git(root, "commit", "-qm", "base");
  return root;
}

test("a feature ends as a proven PR, its review is applied, and the next ticket gets the lesson", async () => {
  const root = await installedApp();
  const model = await modelPlaying(JSON.parse(readFileSync(path.join(RECORDING, "replies.json"), "utf8")));
  const aidev = (name, given = {}) => runCommand(root, name, given, model.env);

  const [pullRequest] = (await aidev("resolve", { kind: "feature", task: TAGS })).json.pullRequests;
  expect(pullRequest).toMatchObject({ draft: false, proof: { testFiles: ["tests/test_bookmark_tags.py"] } });
  const fileOnBranch = (file) => git(root, "show", `${pullRequest.branch}:${file}`);
  expect(fileOnBranch("naming_contract.yaml")).toContain("[id, url, title, username, tags]");
  expect(fileOnBranch("app/schemas.py")).toContain(".lower()");
  expect(model.asked("tester")[0]).toContain("dependency_overrides");
  expect(model.asked("evaluator")[0]).toContain("recorded the planned names in naming_contract.yaml");
  // A plan may give an existing function a new parameter without being sent back.
  expect(model.asked("planner")).toHaveLength(2);

  expect((await aidev("revise", { ticket: "1", feedback: REVIEW })).exitCode).toBe(0);
  expect(fileOnBranch("app/schemas.py")).toContain(".casefold()");
  expect(git(root, "rev-list", "--count", `main..${pullRequest.branch}`)).toBe("2");

  expect((await aidev("learn")).json.lessons).toHaveLength(1);
  const next = await aidev("resolve", { kind: "feature", task: SEARCH });
  expect(next.json.pullRequests).toMatchObject([{ draft: false }]);
  expect(model.asked("builder").at(-1)).toMatch(/<lessons>.*str\.casefold\(\)/s);
});
