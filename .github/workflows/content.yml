name: Content

on:
  push:
    branches: [main]
  pull_request:
    types: [opened, reopened, synchronize, labeled, unlabeled]
  workflow_dispatch:
    inputs:
      allow:
        description: Guards to pass, such as begun-day

permissions:
  contents: read

jobs:
  bundle:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
      - uses: ./.github/actions/build
      - name: Verify
        run: gridmill verify build/bundle.zip
      - name: Compare with what players have
        run: bash .github/site.sh compare
        env:
          ALLOW: ${{ inputs.allow }}
          LABELS: ${{ toJSON(github.event.pull_request.labels.*.name) }}
          GH_TOKEN: ${{ github.token }}
          GRIDMILL_URL: ${{ vars.GRIDMILL_URL }}
          GRIDMILL_PUBLIC_KEY: ${{ vars.GRIDMILL_PUBLIC_KEY }}
      - name: Check the calendar's runway
        run: gridmill schedule check --min-days 90
