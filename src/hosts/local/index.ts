import path from "node:path";
import type { Config } from "../../config/schema.js";
import type { Checkout } from "../../system/checkout.js";
import type { Hosts } from "../hosts.js";
import { LocalForge } from "./forge.js";
import { Records } from "./records.js";
import { LocalTracker } from "./tracker.js";

/** Tickets and PR descriptions kept in the clone's git folder, which all of its worktrees share. */
export function createLocalHosts(checkout: Checkout, config: Pick<Config, "label">): Hosts {
  const records = new Records(path.join(checkout.commonDir, "aidev", "hosts"));
  return { kind: "local", tracker: new LocalTracker(records, config.label), forge: new LocalForge(checkout, records) };
}
