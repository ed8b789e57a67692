# Include this first. The files in this folder belong to the template: `cuda-qt update` replaces them.

if(EXISTS "${PROJECT_SOURCE_DIR}/INCOMPLETE.txt")
    include("${CMAKE_CURRENT_LIST_DIR}/stop.cmake")
    cuda_qt_stop("This project is incomplete, because cookiecutter ran with its hooks turned off."
        "generate it again into an empty folder, with hooks on or with `cuda-qt new`.")
endif()

# Functions are global, so a project inside another of this kind replaces the parent's, which may
# be of another version. _cuda_qt_finish puts them back. Every version keeps to these two names.
set(_cuda_qt_parent_functions "${_cuda_qt_functions}")
set(_cuda_qt_functions "${CMAKE_CURRENT_LIST_DIR}/functions.cmake")
include("${_cuda_qt_functions}")
cmake_language(DEFER CALL _cuda_qt_finish)

if(PROJECT_IS_TOP_LEVEL)
    cuda_qt_include(testing) # only here, as a parent may have an add_gpu_test of its own
else()
    _cuda_qt_fit_into_parent()
endif()
_cuda_qt_keep_link_options_from_nvcc()

set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CUDA_STANDARD_REQUIRED ON)
