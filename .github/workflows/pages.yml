name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    env:
      # Pinned, so that a new lint or a larger wasm cannot fail an unrelated change.
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v6
      - name: Install Rust
        run: >-
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
          --component clippy,rustfmt --target wasm32-unknown-unknown
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v3
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/flag-and-splatter
            ~/.cargo/registry
          key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'crates/xtask/src/tools.rs') }}
      # This builds dist/, and tests those very files.
      - run: cargo xtask test
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  oldest-rust:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v3
      # With no cache, this also shows that the tools install on that Rust.
      - name: Build on the oldest Rust that the README names
        run: |
          version=$(sed -n 's/.*Rust \([0-9.]*\) or later.*/\1/p' README.md | head -n 1)
          rustup toolchain install "$version" --profile minimal --target wasm32-unknown-unknown
          cargo "+$version" xtask build
      - name: Check the core on its own rust-version
        run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"$/\1/p' Cargo.toml)
          rustup toolchain install "$version" --profile minimal
          cargo "+$version" check --locked --package splatter-core

  deploy:
    if: github.event_name == 'push'
    needs: [test, oldest-rust]
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
