# Generated from src/commands/sync.ts by "npm run build".
name: aidev sync
description: Close the tickets whose aidev PR was merged or closed, and queue the labelled ones.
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
  start-over:
    description: Begin a new state although the old one is gone. Past spend and attempts are forgotten.
    required: false
    default: "false"
outputs:
  closed:
    description: The ids of the tickets that were closed, as JSON.
  queued:
    description: The ids of those newly queued, as JSON.
runs:
  using: node24
  main: index.js
