# Generated from src/commands/audit.ts by "npm run build".
name: aidev audit
description: Find bugs, reproduce them with a failing test and file tickets.
inputs:
  config:
    description: A config file to use in place of the base branch's `.aidev/config.yml`.
    required: false
  dry-run:
    description: Show what would be filed, opened or written, and record only the spend.
    required: false
    default: "false"
  github-token:
    description: The token for GitHub's API and for aidev's own git calls.
    required: false
    default: ${{ github.token }}
  workflow-token:
    description: Leave unset. It tells aidev whether `github-token` is the workflow's own.
    required: false
    default: ${{ github.token }}
  anthropic-api-key:
    description: The key for the model.
    required: false
  anthropic-base-url:
    description: The base URL of a gateway or a local server, without `/v1`.
    required: false
  sandbox:
    description: "`none` runs the model's code without a sandbox, as on macOS."
    required: false
outputs:
  complete:
    description: "`true` when every file in scope is covered and every finding has been tried."
  filed:
    description: The ids of the tickets filed, as JSON.
  queue:
    description: The ids of the queued tickets, as JSON, for a job matrix.
  spend:
    description: "JSON: `run`, `today` and `total`, each with `usd` and `tokens`; the `caps`; and `resetsAt`."
runs:
  using: node24
  main: index.js
