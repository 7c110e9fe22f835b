name: Publish the next dailies

on:
  schedule:
    - cron: "23 5 * * *"
  workflow_dispatch:

permissions:
  contents: write

concurrency: site

jobs:
  horizon:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/install
      - name: Move the horizon
        env:
          GH_TOKEN: ${{ github.token }}
          KEY: ${{ secrets.GRIDMILL_KEY }}
        run: |
          branch=$(git ls-remote --heads origin site)
          if [ -z "$branch" ]; then
            echo "Nothing was published yet."
            exit
          fi
          git fetch --depth 1 origin site:site
          git worktree add site site
          gh release download --pattern bundle.zip --dir last
          printenv KEY | gridmill publish last/bundle.zip site --key /dev/stdin --puzzles-only
          git -C site add --all
          git -C site -c user.name="github-actions[bot]" \
            -c user.email="41898282+github-actions[bot]@users.noreply.github.com" \
            commit --message "Publish the next dailies"
          git -C site push origin site
          # Last, so that a calendar that is running out still gets its remaining days.
          printenv KEY | gridmill verify site --key /dev/stdin --min-days 30
