name: Content

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  bundle:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/install
      - uses: actions/cache@v6
        with:
          path: ~/.cache/zig
          key: zig-${{ hashFiles('wheels/*.whl', 'pyproject.toml') }}
      - name: Build from the committed calendar
        run: gridmill build --locked --release
      - name: Verify
        run: gridmill verify build/bundle.zip
      - name: Check the calendar's runway
        run: gridmill schedule check --min-days 90
      - name: Fetch the last release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          # A failed download must fail the job: only "no release yet" may skip the guards.
          tag=$(gh release list --exclude-drafts --exclude-pre-releases --limit 1 --json tagName --jq '.[].tagName')
          if [ -n "$tag" ]; then
            gh release download "$tag" --pattern bundle.zip --dir "$RUNNER_TEMP/last"
          fi
      - name: Compare with the last release
        run: |
          if [ -f "$RUNNER_TEMP/last/bundle.zip" ]; then
            gridmill verify "$RUNNER_TEMP/last/bundle.zip"
            gridmill diff "$RUNNER_TEMP/last/bundle.zip" build/bundle.zip --markdown >> "$GITHUB_STEP_SUMMARY"
          else
            echo "There is no release to compare with." >> "$GITHUB_STEP_SUMMARY"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: bundle
          path: build/bundle.zip
