# Builds an archive and a wheel for each system. For a tag such as v0.1.0 it attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, since a program needs the C library that it was built on or a later one.
        system: [ubuntu-22.04, macos-latest, macos-15-intel, windows-latest]
    env:
      # So that the program starts on a Windows without the Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Build the archive
        run: tools/build-archive dist
      - name: Build the wheel
        run: |
          python -m pip install "maturin>=1.9,<2"
          maturin build --out dist
      - name: Install the wheel, and calibrate in an empty folder
        run: |
          python -m pip install --no-index dist/*.whl
          cd "$(mktemp -d)"
          regent calibrate --target classical=100 --target medieval=170
          regent apply regent-run
      - name: Check that the games are those of every other system
        run: |
          for rules in civ4 civ3 vp; do
            regent bench --rules "$rules" --threads 2 | sed -n "s/^hash /$rules /p"
          done | diff --strip-trailing-cr - crates/study/bench.hash
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "$(regent --version)" = "regent ${GITHUB_REF_NAME#v}"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sums=$(sha256sum -- *)
          echo "$sums" >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes -- *
