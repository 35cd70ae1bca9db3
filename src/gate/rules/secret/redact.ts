import { SourceFile } from "../../change.js";
import { linesOf } from "../../difference.js";
import { credentialsIn } from "./credentials.js";

const PRIVATE_KEY_BLOCK = /-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY[\s\S]*?(?:-----END[^\n]*|$)/g;
const REDACTED = "[redacted]";

/** Free text without what the `secret` rule would take for a credential. */
export function redact(text: string): string {
  const source = new SourceFile("text", text.replace(PRIVATE_KEY_BLOCK, REDACTED));
  const values = Array.from(credentialsIn(source, linesOf(source.text)), ({ value }) => value);
  return values.reduce((rest, value) => rest.replaceAll(value, REDACTED), source.text);
}
