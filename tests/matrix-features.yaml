# Every pair of features, built together. tests/build/test_matrix_rows.py runs these in the full tier.
axes:
  sample: [vecadd, image, stream, none]
  front_end: [console, qt, none]
  cuda_libraries: [none, cublas cufft curand cusolver cusparse npp nvrtc nvml driver]
  python_bindings: [false, true]
  qmake: [false, true]
fixed:
  preset: ci
  cuda_version: "12.9"
  architectures: 75
include:
  # A library's headers can clash with a name in the window's code.
  - {sample: image, front_end: qt, cuda_libraries: cublas cusparse npp, qmake: true}
