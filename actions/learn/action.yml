# Generated from src/commands/learn.ts by "npm run build".
name: aidev learn
description: Turn gate failures, rejections and reviews into lessons and gate rules, and propose them in one PR.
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
outputs:
  lessons:
    description: The number of new lessons.
  spend:
    description: "JSON: `run`, `today` and `total`, each with `usd` and `tokens`; the `caps`; and `resetsAt`."
runs:
  using: node24
  main: index.js
