# The project's defaults. -D, a preset, a toolchain file or a parent project can override each
# cuda_qt_default. None is cached, so an edit here also changes build folders that already exist.
{% set settings = project.cmake_settings %}

{% if project.app %}
set({{ project.ID }}_TITLE {{ project.project_name | cmake }}) # in menus and installers
{% endif %}
set({{ project.ID }}_OLDEST_CUDA {{ project.toolkits[0].version }})

# NN-real is machine code. A bare NN adds PTX, which drivers compile for later GPUs.
cuda_qt_default(CMAKE_CUDA_ARCHITECTURES "{{ settings.CMAKE_CUDA_ARCHITECTURES }}")

# More for nvcc, such as --use_fast_math. Extended lambdas and relaxed constexpr are on already.
cuda_qt_default({{ project.ID }}_CUDA_FLAGS "")

cuda_qt_default(BUILD_SHARED_LIBS {{ settings.BUILD_SHARED_LIBS }})
cuda_qt_default(CMAKE_CUDA_RUNTIME_LIBRARY {{ settings.CMAKE_CUDA_RUNTIME_LIBRARY }})
cuda_qt_default(CMAKE_MSVC_RUNTIME_LIBRARY "{{ settings.CMAKE_MSVC_RUNTIME_LIBRARY }}")
cuda_qt_default(CMAKE_CXX_STANDARD {{ project.cxx_standard }})
cuda_qt_default(CMAKE_CUDA_STANDARD {{ project.cxx_standard }})

# ON lets a kernel call __device__ functions in other .cu files, at some cost in optimisation.
# To turn it on, write set(CMAKE_CUDA_SEPARABLE_COMPILATION ON). Then -D cannot turn it off.
{% if project.separable_compilation %}
set(CMAKE_CUDA_SEPARABLE_COMPILATION ON)
{% else %}
cuda_qt_default(CMAKE_CUDA_SEPARABLE_COMPILATION OFF)
{% endif %}

# Add your own settings below.
