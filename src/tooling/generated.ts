import { stringify } from "yaml";
import * as z from "zod";
import { inputsOf } from "../app/inputs.js";
import { loadAllCommands } from "../commands/catalog.js";
import type { Command } from "../commands/command.js";
import { configSchema } from "../config/schema.js";
import { commandsPage, configPage } from "./reference.js";

/** Every text file that derives from the command declarations and the config schema, by path. */
export async function generatedFiles(): Promise<Record<string, string>> {
  const commands = await loadAllCommands();
  const schema = z.toJSONSchema(configSchema, { io: "input" });
  const files: Record<string, string> = {
    "docs/commands.md": commandsPage(commands),
    "docs/config.md": configPage(schema),
    "docs/config.schema.json": `${JSON.stringify(schema, null, 2)}\n`,
  };
  for (const [name, command] of commands.filter(([, { outputs }]) => outputs)) {
    files[`actions/${name}/action.yml`] = actionManifest(name, command);
    files[`actions/${name}/index.js`] = `import { action } from "../../dist/index.js";\n\nawait action("${name}");\n`;
  }
  return files;
}

function actionManifest(name: string, command: Command): string {
  const inputs = inputsOf(command).map(({ name, description, required, type, ...input }) => [
    name,
    {
      description: type === "array" ? `${description} One on each line.` : description,
      required,
      default: input.actionDefault ?? (type === "boolean" ? String(input.default) : undefined),
    },
  ]);
  const outputs = Object.entries(command.outputs ?? {}).map(([output, description]) => [output, { description }]);
  const manifest = {
    name: `aidev ${name}`,
    description: command.summary,
    inputs: Object.fromEntries(inputs),
    outputs: Object.fromEntries(outputs),
    runs: { using: "node24", main: "index.js" },
  };
  return `# Generated from src/commands/${name}.ts by "npm run build".\n${stringify(manifest, { lineWidth: 0 })}`;
}
