# Generated from src/commands/revise.ts by "npm run build".
name: aidev revise
description: Apply review feedback to one of aidev's pull requests, and prove the whole of it again.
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
  pr:
    description: The PR's number or branch. Without this or `ticket`, every PR with the label `needs-revision`.
    required: false
    default: ${{ github.event.pull_request.number }}
  ticket:
    description: The ticket whose PR to revise.
    required: false
  feedback:
    description: What to change, in your own words. It needs no `pr` while only one is open.
    required: false
outputs:
  revisions:
    description: "JSON: for each PR its `id`, `ticket`, `status` and new `commit`."
  spend:
    description: "JSON: `run`, `today` and `total`, each with `usd` and `tokens`; the `caps`; and `resetsAt`."
runs:
  using: node24
  main: index.js
