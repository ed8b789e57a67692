# What 0.2.0 added to the interface of 0.1.0.
flags:
  update: --dry-run --project
  add kernel: --project
  add library: --project
presets:
  configure: profile bundle
  build: profile bundle
  workflow: profile bundle
options: GPU_DEMO_BUNDLE GPU_DEMO_CHECK_TOOLCHAIN GPU_DEMO_PROFILE
functions: add_gpu_test add_test_program cuda_qt_default cuda_qt_depend_on cuda_qt_kernel cuda_qt_stop cuda_qt_target
