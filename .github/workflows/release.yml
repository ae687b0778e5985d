# Builds the sdist and a wheel for each platform, tests each wheel there, and drafts a release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: scripts/release
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: dist

  test:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025, windows-11-arm]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.x"
      - uses: actions/download-artifact@v4
        with:
          name: dist
          path: dist
      - run: |
          python -m pip install --no-index --no-deps --only-binary ninefold --find-links dist ninefold
          python -m pip install ninefold --requirement requirements/wheel-tests.txt
      - run: python tests/installed.py
      - name: Test the command line, and all else that the platform could change
        run: >
          python -m pytest --numprocesses auto
          tests/cli tests/kernel tests/batch tests/formats tests/generator tests/test_search.py
          --ignore tests/kernel/test_builds.py --ignore tests/batch/test_cluster.py
          --ignore tests/formats/binary/test_tables.py

  windows-checkout:
    runs-on: windows-2025
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.x"
      - run: python -m pip install .
      - run: python tests/installed.py

  draft:
    needs: [test, windows-checkout]
    if: github.ref_type == 'tag'
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: dist
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
