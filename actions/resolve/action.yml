# Generated from src/commands/resolve.ts by "npm run build".
name: aidev resolve
description: Take tickets to pull requests that carry their own proof.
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
  ticket:
    description: The ticket to work on. Without this or `task`, the queue is worked through from the top.
    required: false
  task:
    description: A bug or a request in your own words. It is filed as a ticket and then worked on.
    required: false
  kind:
    description: What a new ticket asks for, and so its pipeline. By default, `fix`.
    required: false
outputs:
  tickets:
    description: "JSON: the `id` and `status` of each ticket that was up for work."
  pull-requests:
    description: "JSON: the `id`, `branch`, `url` and `draft` of each PR opened."
  spend:
    description: "JSON: `run`, `today` and `total`, each with `usd` and `tokens`; the `caps`; and `resetsAt`."
runs:
  using: node24
  main: index.js
