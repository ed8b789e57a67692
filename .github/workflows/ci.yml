name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y git python3-venv python3-dev bzip2 curl
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
      - run: .ci/run

  rows:
    runs-on: ubuntu-24.04
    outputs:
      matrix: ${{ steps.list.outputs.matrix }}
    steps:
      - uses: actions/checkout@v5
      - run: pipx install .
      - id: list
        run: |
          matrix=$(cuda-qt matrix list tests/matrix-windows.yaml --format github)
          echo "matrix=$matrix" >> "$GITHUB_OUTPUT"

  windows:
    needs: rows
    name: ${{ matrix.id }}
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.rows.outputs.matrix) }}
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: Jimver/cuda-toolkit@v0.2.36
        with:
          cuda: ${{ matrix.installer }}
          method: network
          sub-packages: ${{ toJSON(matrix.packages) }}
      - if: matrix.answers.front_end == 'qt' || matrix.answers.qmake
        uses: jurplel/install-qt-action@v4
        with:
          version: 6.7.3
          arch: win64_msvc2019_64
      - run: python -m pip install .
      - shell: cmd
        # A short output folder, as Windows limits paths to 260 characters.
        run: |
          call "%ProgramFiles%\Microsoft Visual Studio\2022\Enterprise\VC\Auxiliary\Build\vcvars64.bat" ${{ matrix.msvc_toolset && format('-vcvars_ver={0}', matrix.msvc_toolset) || '' }}
          set "PATH=%CUDA_PATH%\bin\x64;%PATH%"
          cuda-qt matrix run tests/matrix-windows.yaml --row ${{ matrix.id }} -o D:\m --summary "%GITHUB_STEP_SUMMARY%"
