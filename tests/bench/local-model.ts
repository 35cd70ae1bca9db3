// Gives one bug to an engineer on a real local server, under a scripted planner and evaluator, and shows how it ends.
// Usage: npx tsx tests/bench/local-model.ts BASE_URL MODEL [CONTEXT_WINDOW]
import { assetPath } from "../../src/system/assets.js";
import { removeScratch } from "../../src/system/scratch.js";
import { start } from "../support/cli.js";
import { startModelServer } from "../support/model-server.js";
import { createRepository, git } from "../support/repository.js";
import { APPROVE, DIAGNOSIS, PROJECT, prescription, scripted, TASK } from "../support/script.js";

const [url, model, window = "8192"] = process.argv.slice(2);
if (!model) throw new Error("Give the server's base URL and the model's name.");

const engineer = { model, "base-url": url, "context-window": Number(window), "idle-timeout-seconds": 900 };
const config = JSON.stringify({ prescriptive: true, roles: { engineer } });
const { root } = await createRepository({ ...PROJECT, ".aidev/config.yml": config });
const script = { prescriber: [prescription()], debugger: [DIAGNOSIS], evaluator: [APPROVE] };
const hosted = await startModelServer(scripted(script).answer);
const env = { ANTHROPIC_API_KEY: "made-up", ANTHROPIC_BASE_URL: hosted.url };
const args = [assetPath("dist", "cli.js"), "resolve", "--task", TASK];
const { exitCode, stdout, stderr } = await start(process.execPath, args, root, env).ended;
console.log(`${stderr}\n${stdout}\nExit code ${exitCode}. Branches:\n${git(root, "branch")}`);
await Promise.all([hosted.close(), removeScratch()]);
