name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          # The tests build earlier releases.
          fetch-depth: 0
      - uses: actions/setup-python@v7
        with:
          # The tests also install Lapboard on the oldest version. The last one is the default.
          python-version: |
            3.11
            3.13
      - run: make test
