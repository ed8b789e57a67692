name: CI

on:
  push:
  pull_request:

permissions:
  contents: read
{% if project.architectures.keyword == "native" %}

env:
  CUDAARCHS: all-major # `native` needs a GPU
{% endif %}

jobs:
  # Needs no GPU: everything is compiled, and the GPU tests skip.
  linux:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        # Add tags of https://hub.docker.com/r/nvidia/cuda to test more toolkits.
        image: ["{{ project.container.image }}"]
        type: [Debug, Release]
    container: {{ "${{ matrix.image }}" }}
    steps:
{% set linux_steps %}
      - name: Install the tools
        run: |
          apt-get update
          DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
            {{ project.apt_packages | join(" ") }}
          python3 -m venv /opt/tools
          /opt/tools/bin/pip install cmake
          echo /opt/tools/bin >> "$GITHUB_PATH"
      - uses: actions/checkout@v5
{%- endset %}
{{ linux_steps }}
      - run: cmake --preset ci -DCMAKE_BUILD_TYPE={{ "${{ matrix.type }}" }}
      - run: cmake --build --preset ci
      - run: ctest --preset ci
{% if project.python_bindings %}
      - run: pip install ".[test]" && pytest
{% endif %}
{% if project.qmake %}
      - run: mkdir build/qmake && cd build/qmake && qmake6 ../.. && make
{% endif %}
{% set on_a_tag = "startsWith(github.ref, 'refs/tags/v')" %}
{% set for_a_release = on_a_tag ~ " && matrix.type == 'Release'" %}
      - if: {{ for_a_release }}
        run: cmake --workflow --preset bundle
      - if: {{ for_a_release }}
        uses: actions/upload-artifact@v7
        with:
          name: bundle-linux-{{ "${{ strategy.job-index }}" }}
          path: build/bundle/*.tar.gz
          if-no-files-found: error
{% if project.windows %}

  windows:
    runs-on: windows-2022
    strategy:
      fail-fast: false
      matrix:
        # Add versions that Jimver/cuda-toolkit knows. CUDA 13 needs the sub-packages crt and nvvm.
        cuda: ["{{ project.windows.installer }}"]
        type: [Debug, Release]
    steps:
      - uses: actions/checkout@v5
      - uses: Jimver/cuda-toolkit@v0.2.36
        with:
          cuda: {{ "${{ matrix.cuda }}" }}
          method: network
          sub-packages: '{{ project.windows_packages(project.windows) | json }}'
{% if project.qt %}
      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.7.3
          arch: win64_msvc2019_64
{% endif %}
      - name: Build and test
        shell: cmd
        env:
          CC: cl
          CXX: cl
          BUNDLE: {{ "${{ " ~ for_a_release ~ " }}" }}
        run: |
          call "%ProgramFiles%\Microsoft Visual Studio\2022\Enterprise\VC\Auxiliary\Build\vcvars64.bat"{{ " -vcvars_ver=" ~ project.windows.msvc_toolset if project.windows.msvc_toolset }}
          set "PATH=%CUDA_PATH%\bin\x64;%PATH%"
          cmake --preset ci -DCMAKE_BUILD_TYPE={{ "${{ matrix.type }}" }} && cmake --build --preset ci && ctest --preset ci || exit /b 1
          if "%BUNDLE%" == "true" cmake --workflow --preset bundle
      - if: {{ for_a_release }}
        uses: actions/upload-artifact@v7
        with:
          name: bundle-windows-{{ "${{ strategy.job-index }}" }}
          path: |
            build/bundle/*.zip
            build/bundle/*.exe
          if-no-files-found: error
{% endif %}

  # A tag such as v1.0.0 gets a release, with the bundles.
  release:
    if: {{ on_a_tag }}
    needs: [linux{{ ", windows" if project.windows }}]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: {{ "${{ github.token }}" }}
      GH_REPO: {{ "${{ github.repository }}" }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: bundle-*
          merge-multiple: true
      - name: Check that the tag is the version in CMakeLists.txt
        run: tag=${GITHUB_REF_NAME#v}; ls ./*-"${tag%%[-+]*}"[-.]*
      # A published release may be immutable, so it stays a draft until it has its files.
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --draft --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber ./*
          gh release edit "$GITHUB_REF_NAME" --draft=false

  # Off until the repository variable GPU_RUNNER names a Linux runner with a GPU and Docker.
  # Pull requests stay off it, as a fork's code would run on your machine.
  gpu:
    if: vars.GPU_RUNNER != '' && github.event_name == 'push'
    runs-on: {{ "${{ vars.GPU_RUNNER }}" }}
    container:
      image: {{ project.container.image }}
      options: --gpus all
    env:
      {{ project.ID }}_REQUIRE_GPU: "ON"
    steps:
{{ linux_steps }}
      - run: cmake --workflow --preset ci
      - run: cmake --workflow --preset sanitize
{% if project.python_bindings %}
      - run: pip install ".[test]" && pytest
{% endif %}
