# A spec for a generated project:  cuda-qt matrix list matrix.yaml --project .
axes:
  cuda_version: ["12.6", "13.0"]
  host_compiler: [gcc-12, gcc-14, clang-18]
  preset: [debug, ci]
  library_type: [static, shared]
fixed:
  architectures: 86
exclude:
  - {host_compiler: clang-18, preset: debug}
include:
  - {cuda_version: "12.9", host_compiler: gcc-13, preset: package}
