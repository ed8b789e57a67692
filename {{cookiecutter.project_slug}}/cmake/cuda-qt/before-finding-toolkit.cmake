# Precedes find_package(CUDAToolkit), in the build and in the installed package.

# CMake 3.25.0 fails on a toolkit that lacks one of these. To link them, use a later CMake.
foreach(optional CUDA::nvToolsExt CUDA::nvptxcompiler_static)
    if(CMAKE_VERSION VERSION_EQUAL 3.25.0 AND NOT TARGET ${optional})
        add_library(${optional} INTERFACE IMPORTED)
    endif()
endforeach()

# FindCUDAToolkit would prefer a distribution's cudart in /usr/lib to nvcc's own.
find_library(CUDA_CUDART cudart PATHS ${CMAKE_CUDA_HOST_IMPLICIT_LINK_DIRECTORIES} NO_DEFAULT_PATH)
