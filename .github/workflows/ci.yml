name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    container: golang:1.26-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with: {persist-credentials: false}
      - run: git config --global safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  platforms:
    uses: ./.github/workflows/platforms.yml
