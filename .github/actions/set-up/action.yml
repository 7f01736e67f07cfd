name: Set up
description: Installs Node and Rust, and restores what Cargo compiled before.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v4
      with:
        node-version: 22
        cache: npm
    # A newer compiler changes the sizes and the lints that the tests hold.
    - name: Install the Rust version that Cargo.toml names
      shell: bash
      run: |
        version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
        rustup toolchain install "$version" --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown
        rustup default "$version"
    - uses: actions/cache@v4
      with:
        path: |
          ~/.cargo/registry
          target
        key: cargo-${{ github.job }}-${{ hashFiles('Cargo.lock', 'Cargo.toml', '.cargo/config.toml') }}
