name: CI

on:
  push:
    branches: [main]
  pull_request:
  # Beta is what learners will install within six weeks.
  schedule:
    - cron: "17 5 * * 1"

permissions:
  contents: read

jobs:
  # What a learner runs, on each system that learners have.
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        rust: ["${{ github.event_name == 'schedule' && 'beta' || 'stable' }}"]
        include:
          - os: ubuntu-latest
            rust: "1.89" # rust-version in Cargo.toml
    runs-on: ${{ matrix.os }}
    env:
      RUSTUP_TOOLCHAIN: ${{ matrix.rust }}
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # Some tests start from the first release.
      - run: rustup toolchain install ${{ matrix.rust }} --profile minimal
      - run: cargo test
      - run: cargo test --locked --test proofs --test mistakes --test learner
      - run: cargo book build

  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # Some tests start from the first release.
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/book

  publish:
    if: github.event_name == 'push'
    needs: [test, check]
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
