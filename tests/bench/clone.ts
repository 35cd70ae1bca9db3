import path from "node:path";
import { openCheckout } from "../../src/system/checkout.js";
import { ObjectStore } from "../../src/system/objects.js";

/** A local clone that a benchmark reads. Nothing is written to it. */
export async function openClone(folder: string) {
  const checkout = await openCheckout(path.resolve(folder), process.env);
  const commit = await checkout.git.text(["rev-parse", "HEAD"]);
  return { name: path.basename(checkout.root), commit, checkout, store: await ObjectStore.over(checkout) };
}

export type Clone = Awaited<ReturnType<typeof openClone>>;
