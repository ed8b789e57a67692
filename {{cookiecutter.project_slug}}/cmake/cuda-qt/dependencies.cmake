# What the library links. The macros leave find_package()'s results with their caller.

# cuda_qt_depend_on(PACKAGE <find_package arguments> [PRIVATE <target>...] [PUBLIC <target>...])
macro(cuda_qt_depend_on)
    _cuda_qt_package_arguments(${ARGN})
    find_package(${_cuda_qt_package} REQUIRED)
    _cuda_qt_link_dependency(${ARGN})
endmacro()

function(_cuda_qt_package_arguments)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "PACKAGE;PRIVATE;PUBLIC")
    if(NOT arg_PACKAGE OR arg_UNPARSED_ARGUMENTS)
        cuda_qt_stop("cuda_qt_depend_on does not understand '${ARGN}'."
            "write it as cuda_qt_depend_on(PACKAGE PNG 1.6 PRIVATE PNG::PNG)."
        )
    endif()
    set(_cuda_qt_package ${arg_PACKAGE} PARENT_SCOPE)
endfunction()

function(_cuda_qt_link_dependency)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "PACKAGE;PRIVATE;PUBLIC")
    foreach(scope PUBLIC PRIVATE)
        target_link_libraries(${PROJECT_NAME} ${scope} ${arg_${scope}})
        _cuda_qt_forward_cxx_options(${scope} ${arg_${scope}})
    endforeach()
    if(arg_PUBLIC OR NOT BUILD_SHARED_LIBS)
        list(JOIN arg_PACKAGE " " arguments)
        set_property(TARGET ${PROJECT_NAME} APPEND PROPERTY CUDA_QT_DEPENDENCIES "${arguments}")
    endif()
endfunction()

# Packages such as OpenMP give their flags to C++ files only. The host code in .cu files needs them too.
function(_cuda_qt_forward_cxx_options scope)
    set(pending ${ARGN})
    set(seen "")
    set(for_cxx "\\$<\\$<COMPILE_LANGUAGE:(C,)?CXX(,C)?>:(SHELL:)?([^<>]+)>")
    while(pending)
        list(POP_FRONT pending dependency)
        if(TARGET "${dependency}" AND NOT dependency IN_LIST seen)
            list(APPEND seen ${dependency})
            get_property(next TARGET ${dependency} PROPERTY INTERFACE_LINK_LIBRARIES)
            list(APPEND pending ${next})
            get_property(given TARGET ${dependency} PROPERTY INTERFACE_COMPILE_OPTIONS)
            string(REPLACE ";" " " given "${given}")
            string(REGEX MATCHALL "${for_cxx}" flags "${given}")
            string(REGEX REPLACE "${for_cxx};?" "\\4 " flags "${flags}")
            separate_arguments(flags UNIX_COMMAND "${flags}")
            list(FILTER flags EXCLUDE REGEX "^(-pedantic|[-/]W)")
            if(flags)
                _cuda_qt_for_cuda_host(${flags})
                target_compile_options(${PROJECT_NAME} ${scope} "${options}")
            endif()
        endif()
    endwhile()
endfunction()

macro(_cuda_qt_depend_on_cudart)
    _cuda_qt_choose_cudart()
    cuda_qt_depend_on(PACKAGE CUDAToolkit PRIVATE ${_cuda_qt_cudart})
endmacro()

function(_cuda_qt_choose_cudart)
    include("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/before-finding-toolkit.cmake")
    set(_cuda_qt_cudart CUDA::cudart_static)
    if(CMAKE_CUDA_RUNTIME_LIBRARY MATCHES "Shared|SHARED|shared")
        set(_cuda_qt_cudart CUDA::cudart)
    endif()
    set_target_properties(${PROJECT_NAME} PROPERTIES CUDA_QT_CUDART ${_cuda_qt_cudart})
    if(MSVC)
        # NVIDIA's static libraries ask for the /MT runtime; beside any other, that is warning LNK4098.
        set(other_crt "$<NOT:$<STREQUAL:${CMAKE_MSVC_RUNTIME_LIBRARY},MultiThreaded>>")
        set(options "$<HOST_LINK:$<${other_crt}:LINKER:/NODEFAULTLIB:LIBCMT>>")
        set_target_properties(${PROJECT_NAME} PROPERTIES CUDA_QT_CUDART_OPTIONS "${options}")
    endif()
    return(PROPAGATE _cuda_qt_cudart)
endfunction()

function(_cuda_qt_require_header header part apt conda)
    unset(path)
    find_file(
        path
        ${header}
        HINTS ${CUDAToolkit_INCLUDE_DIRS}
        NO_CMAKE_SYSTEM_PATH
        NO_CMAKE_FIND_ROOT_PATH
        NO_CACHE
    )
    if(NOT path)
        _cuda_qt_toolkit_lacks(${part} ${apt} ${conda})
    endif()
endfunction()

function(_cuda_qt_toolkit_lacks part apt conda)
    set(release "${CUDAToolkit_VERSION_MAJOR}-${CUDAToolkit_VERSION_MINOR}")
    cuda_qt_stop("CUDA ${CUDAToolkit_VERSION} (${CMAKE_CUDA_COMPILER}) lacks ${part}."
        "install ${apt}-${release} (apt) or ${conda} (conda), or rerun its installer."
    )
endfunction()
