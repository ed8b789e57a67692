# The CUDA toolkit's optional libraries, such as cuBLAS.

# cuda_qt_toolkit_library(<header> <package> <target without CUDA::>...)
function(cuda_qt_toolkit_library header package)
    list(TRANSFORM ARGN PREPEND CUDA:: OUTPUT_VARIABLE targets)
    foreach(target IN LISTS targets)
        if(NOT TARGET ${target})
            _cuda_qt_toolkit_lacks(${target} ${package} ${package})
        endif()
    endforeach()
    list(GET targets 0 first)
    _cuda_qt_require_header(${header} ${first} ${package} ${package})
    _cuda_qt_link_dependency(PACKAGE CUDAToolkit PUBLIC ${targets})
    # The driver's libraries are absent where there is no GPU. Only programs that call them should
    # need them to start.
    if(NOT MSVC AND targets MATCHES "cuda_driver|nvml")
        target_link_options(${PROJECT_NAME} PUBLIC $<HOST_LINK:LINKER:--as-needed>)
    endif()
endfunction()
