# Generated from src/commands/contract-check.ts by "npm run build".
name: aidev contract-check
description: Hold tests and code to the naming contract. Silent when they agree.
inputs:
  contract:
    description: The contract or OpenAPI 3 file. By default, the repository's `naming_contract.yaml`.
    required: false
  path:
    description: Files or folders to check. By default, the whole repository. One on each line.
    required: false
  sarif:
    description: Also write the findings to this file, as SARIF.
    required: false
outputs:
  passed:
    description: "`true` when nothing diverges."
  skipped:
    description: "`true` when there is no contract."
  divergences:
    description: The first 200 divergences, as JSON.
runs:
  using: node24
  main: index.js
