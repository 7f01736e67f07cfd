# Runs every test. The two workflows that publish run this one first.
name: Test

on:
  pull_request:
  workflow_call:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: ./.github/actions/set-up
      - run: .ci/run
      # What is published is the very build that was tested.
      - run: npm pack --ignore-scripts
      - uses: actions/upload-artifact@v4
        with:
          name: page
          path: www/dist
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        with:
          name: package
          path: spritescope-*.tgz
          if-no-files-found: error
