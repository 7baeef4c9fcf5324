# At a tag such as v0.2.0: builds the downloads into a release, and publishes the site.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.100.1"

jobs:
  download:
    strategy:
      matrix:
        include:
          # The oldest system that the Linux archive is for.
          - { system: linux, runner: ubuntu-22.04, packages: libasound2 libudev1 }
          - { system: windows, runner: ubuntu-24.04, packages: gcc-mingw-w64-x86-64 }
          - { system: macos, runner: macos-15, packages: "" }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - if: matrix.packages != ''
        run: sudo apt-get update && sudo apt-get install -y ${{ matrix.packages }}
      - run: cargo xtask dist ${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: download-${{ matrix.system }}
          path: dist/breadfirst-*

  site:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo xtask web
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/web

  release:
    needs: download
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: download-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" breadfirst-* --repo "$GITHUB_REPOSITORY" --notes "CHANGELOG.md says what is new."
        env:
          GH_TOKEN: ${{ github.token }}

  publish:
    needs: site
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
