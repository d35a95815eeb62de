# Builds the native files of every system, packs them into one tarball, and tries that on each. It publishes nothing.
# The logic is in scripts/release, where it can be run by hand.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  plan:
    runs-on: ubuntu-24.04
    outputs:
      systems: ${{ steps.list.outputs.systems }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 24, package-manager-cache: false }
      - run: node scripts/setup.mjs
      - id: list
        run: |
          systems=$(npx tsx scripts/release/main.ts systems)
          echo "systems=$systems" >> "$GITHUB_OUTPUT"

  native:
    needs: plan
    strategy:
      fail-fast: false
      matrix:
        system: ${{ fromJSON(needs.plan.outputs.systems) }}
    name: Build ${{ matrix.system.name }}
    runs-on: ${{ matrix.system.runner }}
    env:
      SYSTEM: ${{ matrix.system.name }}
      IMAGE: ${{ matrix.system.image }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 24, package-manager-cache: false }
      - run: sh scripts/release/on-system.sh build "$SYSTEM"
      - uses: actions/upload-artifact@v4
        with:
          name: engine-${{ matrix.system.name }}
          path: release
          if-no-files-found: error

  portable:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 24, package-manager-cache: false }
      - run: node scripts/setup.mjs
      - run: npx tsx scripts/release/main.ts portable release
      - uses: actions/upload-artifact@v4
        with: { name: engine-portable, path: release, if-no-files-found: error }

  pack:
    needs: [native, portable]
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 24, package-manager-cache: false }
      - uses: actions/download-artifact@v5
        with: { pattern: engine-*, path: release, merge-multiple: true }
      - run: node scripts/setup.mjs
      - run: npx tsx scripts/release/main.ts pack release
      - uses: actions/upload-artifact@v4
        with: { name: tarball, path: monty-sdk-*.tgz, if-no-files-found: error }

  try:
    needs: [plan, pack]
    strategy:
      fail-fast: false
      matrix:
        system: ${{ fromJSON(needs.plan.outputs.systems) }}
    name: Try ${{ matrix.system.name }}
    runs-on: ${{ matrix.system.runner }}
    env:
      SYSTEM: ${{ matrix.system.name }}
      IMAGE: ${{ matrix.system.image }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 24, package-manager-cache: false }
      - uses: actions/download-artifact@v5
        with: { name: tarball }
      - run: sh scripts/release/on-system.sh try "$SYSTEM"
