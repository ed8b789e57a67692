cmake_minimum_required(VERSION 3.25)

project(
    {{ project.id }}
    VERSION 0.1.0
    # Packages and menus show the description.
    DESCRIPTION {{ project.description | cmake }}
    # CUDA follows once the toolchain has been checked.
    LANGUAGES C CXX
)

include(cmake/cuda-qt/begin.cmake)
{% if project.app %}
cuda_qt_include(programs{{ " qt" if project.qt }})
{% endif %}
{% if project.gtest %}
cuda_qt_include(googletest)
{% endif %}
{% if project.libraries %}
cuda_qt_include(toolkit-libraries)
{% endif %}
include(cmake/settings.cmake)
include(cmake/cuda-qt/toolchain-check.cmake)
cuda_qt_enable_cuda()

cuda_qt_library(
    # The C boundary: no CUDA or Qt header gets into include/.
    include/{{ project.id }}/device.h
    include/{{ project.id }}/export.h
    include/{{ project.id }}/memory.h
    include/{{ project.id }}/status.h
    src/device.cpp
    src/memory.cpp
    src/status.cpp
)
{% if project.libraries %}
include(cmake/cuda-libraries.cmake)
{% endif %}
include(cmake/dependencies.cmake)
add_subdirectory(kernels)

# Inside another project, only the library is built.
{% if project.python_bindings %}
if(PROJECT_IS_TOP_LEVEL AND SKBUILD)
    add_subdirectory(python)
elseif(PROJECT_IS_TOP_LEVEL)
{% else %}
if(PROJECT_IS_TOP_LEVEL)
{% endif %}
{% if project.app %}
    add_subdirectory(app)
{% endif %}
    if(BUILD_TESTING)
        add_subdirectory(tests)
    endif()
    if({{ project.ID }}_BUILD_BENCHMARKS)
        add_subdirectory(bench)
    endif()
endif()

include(cmake/cuda-qt/install.cmake)
{% if project.standalone %}
include(cmake/cuda-qt/package.cmake)
{% endif %}

# Your own targets and rules go below.
