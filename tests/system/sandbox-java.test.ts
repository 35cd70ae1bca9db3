import { expect, test } from "vitest";
import { openSandbox } from "../../src/system/sandbox/open.js";
import { Worktree } from "../../src/system/worktree.js";
import { createRepository, silentLog } from "../support/repository.js";

const METRICS = `public class Metrics {
  public static void main(String[] args) {
    System.out.println(java.lang.management.ManagementFactory.getOperatingSystemMXBean().getName());
  }
}
`;

test("Java reads the machine's limits in the sandbox, as Spring Boot's metrics do", async () => {
  const { checkout, store, commit } = await createRepository({ "Metrics.java": METRICS });
  const sandbox = await openSandbox({ checkout, settings: { ports: [], env: [] }, env: process.env, log: silentLog });
  const result = await sandbox.run(await Worktree.create(store, commit), "java Metrics.java", { timeoutMs: 120_000 });
  expect(result).toMatchObject({ exitCode: 0, output: "Linux\n" });
});
