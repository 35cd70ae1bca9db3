import { cleanUpAtExit } from "../system/shutdown.js";

// The bundle's entry. The generated stubs, dist/cli.js and actions/*/index.js, each call one of these.

export async function cli(argv: readonly string[]): Promise<void> {
  cleanUpAtExit();
  const { runCli } = await import("./cli.js");
  process.exitCode = await runCli(argv);
}

export async function action(name: string): Promise<void> {
  cleanUpAtExit();
  const { runAction } = await import("./action.js");
  process.exitCode = await runAction(name);
}
