# Generated from src/commands/validation-gate.ts by "npm run build".
name: aidev validation-gate
description: "Judge the working tree against its base: the built-in rules, then the repository's own checks."
inputs:
  base:
    description: The branch or commit whose merge base with HEAD is compared.
    required: true
    default: ${{ github.base_ref || github.event.merge_group.base_sha || github.event.repository.default_branch }}
  no-commands:
    description: Run the built-in rules alone.
    required: false
    default: "false"
  sarif:
    description: Also write the findings to this file, as SARIF.
    required: false
  config:
    description: A config file to use in place of the base branch's `.aidev/config.yml`.
    required: false
  github-token:
    description: The token for GitHub's API and for aidev's own git calls.
    required: false
    default: ${{ github.token }}
outputs:
  passed:
    description: "`true` when no rule gave an error and no check failed."
  errors:
    description: The number of errors from rules.
  warnings:
    description: The number of warnings.
  problems:
    description: The first 200 problems, as JSON.
runs:
  using: node24
  main: index.js
