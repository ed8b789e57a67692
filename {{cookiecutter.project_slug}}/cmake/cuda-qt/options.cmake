# The project's options and defaults. <ID> is its name in upper case.

# These follow cmake/settings.cmake, so that it can give other defaults.
macro(_cuda_qt_apply_last_defaults)
    _cuda_qt_declare_options()
    # Inside another project, these are the parent's to choose.
    if(PROJECT_IS_TOP_LEVEL)
        cuda_qt_default(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
        cuda_qt_default(CMAKE_C_STANDARD 99)
        cuda_qt_default(CMAKE_C_EXTENSIONS OFF)
        cuda_qt_default(CMAKE_CXX_EXTENSIONS OFF)
        if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
            set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release or RelWithDebInfo" FORCE)
        endif()
    endif()
endmacro()

function(_cuda_qt_declare_options)
    string(TOUPPER ${PROJECT_NAME} ID)
    option(${ID}_CHECK_TOOLCHAIN "Check nvcc and its host compiler before using them" ON)
    option(${ID}_EXPORT_DEVICE_CODE "Let other projects' kernels call our device functions" OFF)
    option(${ID}_INSTALL "Install the library also as part of a parent project" OFF)
    option(${ID}_PROFILE "Compile the NVTX ranges" OFF)
endfunction()

# cuda_qt_default(<variable> <value>...) sets a variable unless someone else has.
function(cuda_qt_default variable)
    if(variable STREQUAL "CMAKE_CUDA_ARCHITECTURES")
        _cuda_qt_choose_architectures("${ARGN}")
    elseif(DEFINED ${variable} OR (variable STREQUAL "CMAKE_MSVC_RUNTIME_LIBRARY" AND NOT PROJECT_IS_TOP_LEVEL))
        return() # a parent has a C runtime, even one that it has not named
    else()
        set(${variable} "${ARGN}")
    endif()
    return(PROPAGATE ${variable})
endfunction()

function(_cuda_qt_choose_architectures ours)
    string(TOUPPER ${PROJECT_NAME} ID)
    if(NOT "${${ID}_CUDA_ARCHITECTURES}" STREQUAL "")
        set(CMAKE_CUDA_ARCHITECTURES "${${ID}_CUDA_ARCHITECTURES}")
    elseif(NOT "${CMAKE_CUDA_ARCHITECTURES}" STREQUAL "")
        # Enabling CUDA with no architectures caches the compiler's default under this help text.
        get_property(origin CACHE CMAKE_CUDA_ARCHITECTURES PROPERTY HELPSTRING)
        if(
            origin STREQUAL "CUDA architectures"
            AND CMAKE_CUDA_ARCHITECTURES STREQUAL "$CACHE{CMAKE_CUDA_ARCHITECTURES}"
            AND NOT CMAKE_CUDA_ARCHITECTURES STREQUAL "$ENV{CUDAARCHS}"
            AND NOT CMAKE_CUDA_ARCHITECTURES STREQUAL ours
        )
            message(
                WARNING
                " ${PROJECT_NAME} is built for ${CMAKE_CUDA_ARCHITECTURES} and not for its own ${ours}:\n"
                " the parent project enabled CUDA without choosing architectures.\n"
                " Fix: set(${ID}_CUDA_ARCHITECTURES \"${ours}\") in the parent, or set CMAKE_CUDA_ARCHITECTURES."
            )
        endif()
    elseif(NOT "$ENV{CUDAARCHS}" STREQUAL "")
        set(CMAKE_CUDA_ARCHITECTURES "$ENV{CUDAARCHS}")
    else()
        set(CMAKE_CUDA_ARCHITECTURES "${ours}")
    endif()
    return(PROPAGATE CMAKE_CUDA_ARCHITECTURES)
endfunction()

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
