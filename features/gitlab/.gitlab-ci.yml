variables:
  IMAGE: {{ project.container.image }}
{% if project.architectures.keyword == "native" %}
  CUDAARCHS: all-major # `native` needs a GPU
{% endif %}

default:
  image: $IMAGE
  before_script:
    - apt-get update
    - DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends
      {{ project.apt_packages | join(" ") }}
    - python3 -m venv /opt/tools
    - export PATH="/opt/tools/bin:$PATH"
    - pip install cmake

# Needs no GPU: everything is compiled, and the GPU tests skip.
linux:
  parallel:
    matrix:
      # Add tags of https://hub.docker.com/r/nvidia/cuda to test more toolkits.
      - IMAGE: ["{{ project.container.image }}"]
        TYPE: [Debug, Release]
  script:
    - cmake --preset ci -DCMAKE_BUILD_TYPE="$TYPE"
    - cmake --build --preset ci
    - ctest --preset ci --output-junit junit.xml
{% if project.python_bindings %}
    - pip install ".[test]"
    - pytest
{% endif %}
{% if project.qmake %}
    - (mkdir build/qmake && cd build/qmake && qmake6 ../.. && make)
{% endif %}
  artifacts:
    when: always
    reports:
      junit: build/ci/junit.xml

# A tag such as v1.0.0 gets a release, with the bundle.
bundle:
  rules:
    - if: $CI_COMMIT_TAG =~ /^v[0-9]/
  script:
    - cmake --workflow --preset bundle
  artifacts:
    paths: [build/bundle/*.tar.gz]

release:
  rules:
    - if: $CI_COMMIT_TAG =~ /^v[0-9]/
  needs: [linux, bundle]
  image: registry.gitlab.com/gitlab-org/cli:latest
  variables:
    GLAB_ENABLE_CI_AUTOLOGIN: "true"
  before_script: []
  script:
    # Stops unless the tag is the version in CMakeLists.txt.
    - tag=${CI_COMMIT_TAG#v}; ls build/bundle/*-"${tag%%[-+]*}"[-.]*
    - glab release create "$CI_COMMIT_TAG" --use-package-registry build/bundle/*.tar.gz

# Off until the CI/CD variable GPU_RUNNER holds the tag of a runner with a GPU.
gpu:
  rules:
    - if: $GPU_RUNNER
  tags: [$GPU_RUNNER]
  variables:
    {{ project.ID }}_REQUIRE_GPU: "ON"
  script:
    - cmake --workflow --preset ci
    - cmake --workflow --preset sanitize
{% if project.python_bindings %}
    - pip install ".[test]"
    - pytest
{% endif %}
