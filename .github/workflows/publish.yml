name: Publish

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

concurrency: site

jobs:
  publish:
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
      - name: Build
        run: gridmill build --locked --release
      - name: Fetch the site
        run: |
          # A failed fetch must fail the job: only "no branch yet" may start a new site.
          branch=$(git ls-remote --heads origin site)
          if [ -n "$branch" ]; then
            git fetch --depth 1 origin site:site
            git worktree add site site
          else
            git worktree add --detach site
            git -C site switch --orphan site
            touch site/.nojekyll
          fi
      - name: Publish
        env:
          KEY: ${{ secrets.GRIDMILL_KEY }}
        run: printenv KEY | gridmill publish build/bundle.zip site --key /dev/stdin
      - name: Keep the bundle for the daily job
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" build/bundle.zip --clobber
      - name: Go live
        working-directory: site
        run: |
          git add --all
          git -c user.name="github-actions[bot]" \
            -c user.email="41898282+github-actions[bot]@users.noreply.github.com" \
            commit --message "Publish $GITHUB_REF_NAME"
          git push origin site
