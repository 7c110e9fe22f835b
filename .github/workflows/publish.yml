name: Publish

on:
  push:
    tags: ["v*"]
  schedule:
    - cron: "23 5 * * *"
  workflow_dispatch:
    inputs:
      task:
        description: What to do. For a release, choose its tag above.
        type: choice
        options: [dailies, release, rollback, change-key, prune]
        default: dailies
      allow:
        description: Guards to pass, such as begun-day
      new:
        description: "Release: start the site or the channel"
        type: boolean
      only:
        description: "Release: what to send. After a rollback, puzzles for a veto, or blocks for a slur"
        type: choice
        options: [all, puzzles, blocks]
        default: all
      channel:
        description: "Rollback: the channel"
        default: stable
      version:
        description: "Rollback: the version, if not the one before"

permissions:
  contents: read

env:
  GRIDMILL_URL: ${{ vars.GRIDMILL_URL }}
  GRIDMILL_PUBLIC_KEY: ${{ vars.GRIDMILL_PUBLIC_KEY }}

jobs:
  build:
    if: github.event_name == 'push' || inputs.task == 'release'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
      - uses: ./.github/actions/build

  sign:
    needs: build
    if: ${{ !cancelled() && contains(fromJSON('["success", "skipped"]'), needs.build.result) }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    environment: signing
    permissions:
      contents: write
      pages: write
    concurrency:
      group: site
      queue: max # By default, a run that starts to wait cancels the one that was waiting.
    outputs:
      sequences: ${{ steps.sign.outputs.sequences }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
      - uses: ./.github/actions/install
      - if: needs.build.result == 'success'
        uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: bundle
          path: build
      - name: Sign and go live
        id: sign
        run: bash .github/site.sh sign
        env:
          TASK: ${{ inputs.task || (github.event_name == 'push' && 'release' || 'dailies') }}
          ALLOW: ${{ inputs.allow }}
          NEW: ${{ inputs.new }}
          ONLY: ${{ inputs.only }}
          CHANNEL: ${{ inputs.channel }}
          VERSION: ${{ inputs.version }}
          GH_TOKEN: ${{ github.token }}
          GRIDMILL_KEY: ${{ secrets.GRIDMILL_KEY }}
          GRIDMILL_OLD_PUBLIC_KEY: ${{ vars.GRIDMILL_OLD_PUBLIC_KEY }}
          GRIDMILL_BUCKET: ${{ vars.GRIDMILL_BUCKET }}
          AWS_REGION: ${{ vars.AWS_REGION }}
          AWS_ENDPOINT_URL: ${{ vars.AWS_ENDPOINT_URL }}
          AWS_ACCESS_KEY_ID: ${{ secrets.AWS_ACCESS_KEY_ID }}
          AWS_SECRET_ACCESS_KEY: ${{ secrets.AWS_SECRET_ACCESS_KEY }}
          GOOGLE_SERVICE_ACCOUNT_KEY: ${{ secrets.GOOGLE_SERVICE_ACCOUNT_KEY }}

  check:
    needs: sign
    if: ${{ !cancelled() && needs.sign.outputs.sequences }}
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
      - uses: ./.github/actions/install
      - name: Check what players get
        run: bash .github/site.sh check
        env:
          SEQUENCES: ${{ needs.sign.outputs.sequences }}
