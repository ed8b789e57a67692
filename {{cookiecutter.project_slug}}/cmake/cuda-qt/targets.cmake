# Compiler flags. They belong to targets, and a host flag reaches nvcc only through -Xcompiler.

# cuda_qt_target(<target>) gives a target the library's warnings and CUDA flags.
function(cuda_qt_target target)
    get_property(libraries GLOBAL PROPERTY CUDA_QT_LIBRARIES)
    set(library ${PROJECT_NAME})
    if(NOT library IN_LIST libraries)
        list(GET libraries -1 library) # an application has called, after adding the library
    endif()
    foreach(kind COMPILE_OPTIONS COMPILE_DEFINITIONS LINK_OPTIONS)
        get_property(values TARGET ${library} PROPERTY CUDA_QT_${kind})
        set_property(TARGET ${target} APPEND PROPERTY ${kind} "${values}")
    endforeach()
endfunction()

# Adds to what cuda_qt_target gives.
function(_cuda_qt_share kind)
    set_property(TARGET ${PROJECT_NAME} APPEND PROPERTY CUDA_QT_${kind} "${ARGN}")
endfunction()

# The options that hand these flags to the host compiler of a .cu file.
function(_cuda_qt_for_cuda_host result)
    list(TRANSFORM ARGN PREPEND -Xcompiler= OUTPUT_VARIABLE flags)
    set(options "$<$<COMPILE_LANG_AND_ID:CUDA,NVIDIA>:${flags}>" "$<$<COMPILE_LANG_AND_ID:CUDA,Clang>:${ARGN}>")
    set(${result} "${options}" PARENT_SCOPE)
endfunction()

# Splits a string of nvcc's flags into those that choose architectures, and the others.
function(_cuda_qt_split_architecture_flags architecture_flags_result others_result flags)
    set(pattern " (-gencode|--generate-code|-arch|--gpu-architecture|-code|--gpu-code)[ =]+[^ ]+")
    string(REGEX MATCHALL "${pattern}" found " ${flags}")
    string(REGEX REPLACE "${pattern}" "" others " ${flags}")
    list(JOIN found "" found)
    set(${architecture_flags_result} "${found}" PARENT_SCOPE)
    set(${others_result} "${others}" PARENT_SCOPE)
endfunction()

function(_cuda_qt_choose_host_flags)
    if(MSVC)
        # CUDA's C++ libraries need the conforming preprocessor.
        set(common /utf-8 /Zc:preprocessor)
        set(warnings /W4 /wd4211 /wd4505) # nvcc's generated code trips these two
        set(host_only "")
    else()
        set(common "")
        set(warnings -Wall -Wextra -Wshadow)
        set(host_only -Wpedantic -Wconversion) # nvcc's generated code trips these
        # conda adds the toolkit's headers with -I, which would expose them to our warnings.
        if(CMAKE_CXX_FLAGS MATCHES "-I([^ ]+/targets/[^ ]+/include)")
            list(APPEND host_only -isystem${CMAKE_MATCH_1})
        endif()
    endif()
    if(PROJECT_IS_TOP_LEVEL)
        list(APPEND common ${warnings})
        _cuda_qt_share(COMPILE_OPTIONS "$<$<COMPILE_LANGUAGE:C,CXX>:${host_only}>")
    endif()
    _cuda_qt_for_cuda_host(options ${common})
    _cuda_qt_share(COMPILE_OPTIONS "$<$<COMPILE_LANGUAGE:C,CXX>:${common}>" "${options}")
endfunction()

function(_cuda_qt_choose_device_flags)
    string(TOUPPER ${PROJECT_NAME} ID)
    if(CMAKE_CUDA_COMPILER_ID STREQUAL "Clang")
        if(CMAKE_CUDA_SEPARABLE_COMPILATION AND CMAKE_CUDA_COMPILER_VERSION VERSION_GREATER_EQUAL 20)
            cuda_qt_stop("Separable compilation needs nvcc, or Clang 19. Later Clangs link device code only as they
 link a program, and this library must link its own to be of use to other linkers."
                "unset CUDACXX and configure with --fresh, or do without separable compilation.")
        endif()
        # It needs no flag for lambdas, constexpr or debugging. The toolchain check has tried this toolkit.
        set(language -Wno-unknown-cuda-version)
        set(line_information -gline-tables-only)
        set(flags "")
        # Older CMake counts on Clang to add PTX unasked, which it no longer does.
        foreach(architecture IN LISTS CMAKE_CUDA_ARCHITECTURES)
            if(architecture MATCHES "^([0-9]+[af]?)(-virtual)?$")
                list(APPEND flags --cuda-include-ptx=sm_${CMAKE_MATCH_1})
            elseif(architecture MATCHES "^all")
                list(APPEND flags --cuda-include-ptx=all)
            endif()
        endforeach()
    else()
        set(language --extended-lambda --expt-relaxed-constexpr)
        set(line_information -lineinfo)
        # -G lets a debugger step through kernels.
        # An old architecture is in the list on purpose, so nvcc need not warn of it in every file.
        set(flags $<$<CONFIG:Debug>:-G> -Wno-deprecated-gpu-targets)
    endif()
    # Line information holds the sources' full paths, so a plain Release build has none.
    if(${ID}_PROFILE OR ${ID}_SANITIZE)
        list(APPEND flags $<$<NOT:$<CONFIG:Debug>>:${line_information}>)
    else()
        list(APPEND flags $<$<CONFIG:RelWithDebInfo>:${line_information}>)
    endif()
    if(${ID}_CUDA_FLAGS)
        list(JOIN ${ID}_CUDA_FLAGS " " own)
        list(APPEND flags "SHELL:${own}") # or CMake would drop a second -Xptxas as a repeat
    endif()
    _cuda_qt_share(COMPILE_OPTIONS "$<$<COMPILE_LANGUAGE:CUDA>:${language};${flags}>")
    _cuda_qt_share(LINK_OPTIONS "$<DEVICE_LINK:${flags}>")
    if(${ID}_PROFILE)
        _cuda_qt_require_header(nvtx3/nvToolsExt.h NVTX cuda-nvtx cuda-nvtx-dev)
        _cuda_qt_share(COMPILE_DEFINITIONS ${ID}_PROFILE)
    endif()
endfunction()

# __FILE__ and assert() would put the builder's folders into what is shipped. Tests may need those paths.
function(_cuda_qt_hide_build_paths)
    set(is_shipped "$<NOT:$<BOOL:$<TARGET_PROPERTY:CUDA_QT_IS_TEST>>>")
    foreach(folder "${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}")
        set(flag "-ffile-prefix-map=${folder}=.")
        # nvcc runs the host compiler through a shell, so a space needs quotes of its own.
        set(for_nvcc "$<$<COMPILE_LANG_AND_ID:CUDA,NVIDIA>:-Xcompiler=\\\"${flag}\\\">")
        set(for_others "$<$<NOT:$<COMPILE_LANG_AND_ID:CUDA,NVIDIA>>:${flag}>")
        _cuda_qt_share(COMPILE_OPTIONS "$<${is_shipped}:${for_nvcc}${for_others}>")
    endforeach()
endfunction()
