import type { Annotation } from "../domain/problem.js";

/** SARIF 2.1.0, as GitHub's code scanning reads it. */
export function toSarif(annotations: readonly Annotation[]): string {
  const rules = [...new Set(annotations.map(({ rule }) => rule))];
  const results = annotations.map(({ rule, severity, file, line, message }) => ({
    ruleId: rule,
    ruleIndex: rules.indexOf(rule),
    level: severity,
    // In SARIF text, braces are placeholders and brackets are links.
    message: { text: message.replace(/[{}]/g, "$&$&").replace(/[[\]]/g, "\\$&") },
    locations: [
      {
        physicalLocation: {
          artifactLocation: { uri: file.split("/").map(encodeURIComponent).join("/") },
          region: { startLine: line },
        },
      },
    ],
  }));
  const driver = { name: "aidev", rules: rules.map((id) => ({ id, shortDescription: { text: id } })) };
  const log = {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [{ tool: { driver }, results }],
  };
  return `${JSON.stringify(log, null, 2)}\n`;
}
