# The CUDA language, and the parts of the toolkit that every project needs.

# enable_language(CUDA) builds a test program for every architecture, which takes seconds.
# The toolchain check has tried them all, so one is enough.
macro(cuda_qt_enable_cuda)
    if(CMAKE_CUDA_ARCHITECTURES MATCHES "^([^;]+);")
        set(_cuda_qt_architectures "${CMAKE_CUDA_ARCHITECTURES}")
        set(CMAKE_CUDA_ARCHITECTURES ${CMAKE_MATCH_1})
        enable_language(CUDA)
        set(CMAKE_CUDA_ARCHITECTURES "${_cuda_qt_architectures}")
    else()
        enable_language(CUDA)
    endif()
endmacro()

function(_cuda_qt_choose_cudart result)
    include("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/before-finding-toolkit.cmake")
    set(cudart CUDA::cudart_static)
    if(CMAKE_CUDA_RUNTIME_LIBRARY MATCHES "Shared|SHARED|shared")
        set(cudart CUDA::cudart)
    endif()
    set_target_properties(${PROJECT_NAME} PROPERTIES CUDA_QT_CUDART ${cudart})
    if(MSVC)
        # NVIDIA's static libraries ask for the /MT runtime; beside any other, that is warning LNK4098.
        set(other_crt "$<NOT:$<STREQUAL:${CMAKE_MSVC_RUNTIME_LIBRARY},MultiThreaded>>")
        set(options "$<HOST_LINK:$<${other_crt}:LINKER:/NODEFAULTLIB:LIBCMT>>")
        set_target_properties(${PROJECT_NAME} PROPERTIES CUDA_QT_CUDART_OPTIONS "${options}")
    endif()
    set(${result} ${cudart} PARENT_SCOPE)
endfunction()

function(_cuda_qt_require_header header part apt conda)
    unset(path)
    find_file(path ${header} HINTS ${CUDAToolkit_INCLUDE_DIRS} NO_CMAKE_SYSTEM_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE)
    if(NOT path)
        _cuda_qt_toolkit_lacks(${part} ${apt} ${conda})
    endif()
endfunction()

function(_cuda_qt_toolkit_lacks part apt conda)
    set(release "${CUDAToolkit_VERSION_MAJOR}-${CUDAToolkit_VERSION_MINOR}")
    cuda_qt_stop("CUDA ${CUDAToolkit_VERSION} (${CMAKE_CUDA_COMPILER}) lacks ${part}."
        "install ${apt}-${release} (apt) or ${conda} (conda), or rerun its installer.")
endfunction()
