# The parser is C, so each platform builds its own artifacts and passes the gate with them.
name: Platforms

on:
  workflow_call:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  native:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
        with: {fetch-depth: 0, persist-credentials: false}
      - uses: actions/setup-go@v5
        with: {go-version: 1.26.x}
      - uses: actions/setup-node@v4
        with: {node-version: 20}
      - uses: actions/setup-python@v5
        with: {python-version: "3.12"}
      - name: Build
        run: |
          labs/wasm/build.sh
          go run ./internal/release build
          go run ./internal/release index
      - name: Pass the gate
        run: go run ./internal/release gate
      - name: Try the action
        uses: ./
        with: {from: dist, paths: examples, diff: "", fail-on: never}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: |
            dist/*.tar.gz
            dist/*.whl
          if-no-files-found: error

  image:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with: {persist-credentials: false}
      - run: docker build --tag faultline .
      - name: Review, serve and compare versions
        run: |
          docker run --rm --volume "$PWD:/project:ro" faultline review --fail-on never examples
          docker run --detach --name site --publish 127.0.0.1:7411:7411 faultline
          curl --fail --retry 20 --retry-delay 1 --retry-all-errors http://127.0.0.1:7411/healthz
          docker exec site faultline doctor --url http://127.0.0.1:7411
          label=$(docker inspect --format '{{index .Config.Labels "org.opencontainers.image.version"}}' faultline)
          test "$(docker exec site faultline version)" = "faultline $label"
