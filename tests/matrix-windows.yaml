# The rows that .github/workflows/ci.yml builds on a real Windows runner.
axes:
  sample: [vecadd, image, stream, none]
  front_end: [console, qt]
  cuda_libraries: [none, cublas cufft curand cusolver cusparse npp nvrtc nvml driver]
  python_bindings: [false, true]
  qmake: [false, true]
  library_type: [static, shared]
  separable_compilation: [false, true]
  cuda_runtime: [static, shared]
  crt_mode: [dynamic, static]
  cuda_version: ["12.2", "12.9", "13.2"]
  preset: [ci, debug, vs2022, package, bundle]
fixed:
  os: windows
  architectures: 75
exclude:
  # CUDA 12.2 needs an older MSVC, which the prompt chooses. Visual Studio's generator ignores the prompt.
  - {cuda_version: "12.2", preset: vs2022}
