# The answers that made this project. `cuda-qt update KEY=VALUE` changes one, and the project with it.
template_version: "0.2.0"
default_context:
  project_name: "Wave Lab"
  project_slug: "wave_lab"
  description: "Blurs a picture on an NVIDIA GPU."
  front_end: "qt"
  architectures: "89;90a"
  cuda_version: "auto"
  library_type: "shared"
  separable_compilation: true
  cuda_runtime: "static"
  crt_mode: "dynamic"
  gtest: true
  cxx_standard: "20"
  cuda_libraries: "cufft nvml"
  python_bindings: true
  qmake: true
  ci: "gitlab"
  sample: "image"
