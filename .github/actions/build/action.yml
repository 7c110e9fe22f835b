name: Build a release
description: Builds build/bundle.zip from the committed calendar, and keeps it as the artifact "bundle".

runs:
  using: composite
  steps:
    - uses: ./.github/actions/install
      with:
        extra: wasm
    # Only the checks use the compiler's cache: a release trusts nothing that another run left.
    - if: github.ref_type != 'tag'
      uses: actions/cache@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      with:
        path: ~/.cache/zig
        key: zig-${{ hashFiles('wheels/*.whl', 'pyproject.toml') }}
    - shell: bash
      run: gridmill build --locked --release
    - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
      with:
        name: bundle
        path: build/bundle.zip
        overwrite: true
