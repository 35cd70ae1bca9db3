# Generated from src/commands/bootstrap.ts by "npm run build".
name: aidev bootstrap
description: Read the repository, and propose its config and cheatsheet in an onboarding PR.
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
  reopen:
    description: Propose again although the last onboarding PR was closed without a merge.
    required: false
    default: "false"
  new-rules:
    description: Ask the model for the rules again, although they were paid for before.
    required: false
    default: "false"
outputs:
  status:
    description: "`opened`, `updated`, `unchanged`, `current` (the base has it all), `declined`, `unopened` or `paused`."
  pull-request:
    description: The id of the onboarding PR, if there is one.
  ready:
    description: "`true` when a test command was seen to work."
  spend:
    description: "JSON: `run`, `today` and `total`, each with `usd` and `tokens`; the `caps`; and `resetsAt`."
runs:
  using: node24
  main: index.js
