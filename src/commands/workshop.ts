import { createModelClient } from "../agent/client.js";
import type { Project } from "../project/project.js";
import { Workshop } from "../project/workshop.js";
import type { Invocation } from "./command.js";
import { projectFor } from "./open.js";
import type { ModelOptions } from "./options.js";

export async function workshopFor(options: ModelOptions, invocation: Invocation): Promise<Workshop> {
  return workshopOver(await projectFor(options, invocation), options, invocation);
}

export function workshopOver(project: Project, options: ModelOptions, invocation: Invocation): Workshop {
  const { prices, model, roles } = project.config;
  const client = createModelClient({
    apiKey: options["anthropic-api-key"],
    baseUrl: options["anthropic-base-url"],
    env: invocation.env,
    prices,
    model,
    roles,
  });
  return new Workshop(project, client, invocation.env, options.sandbox === "none");
}
