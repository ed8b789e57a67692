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
        # Otherwise an old dependency's option(BUILD_SHARED_LIBS) would change our library at the next configure.
        cuda_qt_default(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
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
    option(${ID}_RELATIVE_PATHS "Keep this machine's folders out of __FILE__ and debug information" OFF)
endfunction()

# cuda_qt_default(<variable> <value>...) sets a variable unless someone else has.
function(cuda_qt_default variable)
    if(variable STREQUAL "CMAKE_CUDA_ARCHITECTURES")
        _cuda_qt_choose_architectures(architectures "${ARGN}")
        set(${variable} "${architectures}" PARENT_SCOPE)
    elseif(variable STREQUAL "CMAKE_MSVC_RUNTIME_LIBRARY" AND NOT PROJECT_IS_TOP_LEVEL)
        # The parent's C runtime holds, even if the parent has not named one.
    elseif(NOT DEFINED ${variable})
        set(${variable} "${ARGN}" PARENT_SCOPE)
    endif()
endfunction()

function(_cuda_qt_choose_architectures result ours)
    string(TOUPPER ${PROJECT_NAME} ID)
    # A parent that enables CUDA without choosing architectures gets nvcc's default, cached under this help text.
    get_property(origin CACHE CMAKE_CUDA_ARCHITECTURES PROPERTY HELPSTRING)
    if(origin STREQUAL "CUDA architectures" AND CMAKE_CUDA_ARCHITECTURES MATCHES "^(52|75)$"
        AND CMAKE_CUDA_ARCHITECTURES STREQUAL "$CACHE{CMAKE_CUDA_ARCHITECTURES}" AND NOT ${ID}_EXPORT_DEVICE_CODE)
        set(CMAKE_CUDA_ARCHITECTURES "")
    endif()
    if(NOT "${${ID}_CUDA_ARCHITECTURES}" STREQUAL "")
        set(chosen "${${ID}_CUDA_ARCHITECTURES}")
    elseif(NOT "${CMAKE_CUDA_ARCHITECTURES}" STREQUAL "")
        set(chosen "${CMAKE_CUDA_ARCHITECTURES}")
    elseif(NOT "$ENV{CUDAARCHS}" STREQUAL "")
        set(chosen "$ENV{CUDAARCHS}")
    else()
        set(chosen "${ours}")
    endif()
    set(${result} "${chosen}" PARENT_SCOPE)
endfunction()
