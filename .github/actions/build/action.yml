name: Build a release
description: Builds build/bundle.zip from the committed calendar, and keeps it as the artifact "bundle".

runs:
  using: composite
  steps:
    - uses: ./.github/actions/install
    - shell: bash
      run: gridmill build --locked --release
    - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
      with:
        name: bundle
        path: build/bundle.zip
        overwrite: true
