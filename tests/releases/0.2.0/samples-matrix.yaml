# The rows that tests/build/test_matrix_rows.py compiles, links and tests.
axes:
  front_end: [console, qt, none]
  library_type: [static, shared]
  separable_compilation: [false, true]
  cuda_runtime: [static, shared]
  gtest: [true, false]
  cxx_standard: [17, 20]
  cuda_version: ["12.9", "13.5"]
  preset: [ci, debug]
fixed:
  architectures: 75
include:
  - {cuda_version: "13.5", python_bindings: true, qmake: true, separable_compilation: true}
