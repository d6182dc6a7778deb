name: Checks

on: [push, pull_request]

permissions:
  contents: read

jobs:
  checks:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      # The tests fetch the newest Python with it. Chrome, Firefox and npm are on the runners.
      - uses: mamba-org/setup-micromamba@v2
        if: runner.os != 'Windows'
        with:
          init-shell: none
      - name: Install WebKit
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes webkit2gtk-driver xvfb
      - run: python scripts/check.py all
