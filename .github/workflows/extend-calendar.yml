name: Extend the calendar

on:
  schedule:
    - cron: "17 4 1 * *"
  workflow_dispatch:

permissions:
  contents: write
  pull-requests: write

jobs:
  extend:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
      - uses: ./.github/actions/install
      - name: Extend to two years ahead
        run: |
          gridmill build --locked
          cp build/bundle.zip "$RUNNER_TEMP/before.zip"
          gridmill schedule extend --until "$(date -u -d '+2 years' +%F)"
          gridmill build --locked
          gridmill diff "$RUNNER_TEMP/before.zip" build/bundle.zip --markdown > "$RUNNER_TEMP/changes.md"
      - name: Open a pull request
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          open=$(gh pr list --head extend-calendar --json number --jq length)
          # An open pull request may hold a curator's edits, so it is left alone.
          if git diff --quiet || [ "$open" != 0 ]; then
            echo "Nothing to add, or a pull request is open already."
            exit
          fi
          git switch -c extend-calendar
          git -c user.name="github-actions[bot]" \
            -c user.email="41898282+github-actions[bot]@users.noreply.github.com" \
            commit --all --message "Extend the calendar"
          git push --force origin extend-calendar
          gh pr create --title "Extend the calendar" --body-file "$RUNNER_TEMP/changes.md"
