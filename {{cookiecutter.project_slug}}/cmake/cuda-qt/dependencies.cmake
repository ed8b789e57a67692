# What the library links.

# cuda_qt_depend_on([PACKAGE <find_package arguments>] [PRIVATE <target>...] [PUBLIC <target>...])
# It is a macro, so that the caller sees what find_package() finds.
macro(cuda_qt_depend_on)
    _cuda_qt_package_to_find(_cuda_qt_package ${ARGN})
    if(_cuda_qt_package)
        set(_cuda_qt_architectures "${CMAKE_CUDA_ARCHITECTURES}")
        set(_cuda_qt_flags "${CMAKE_CUDA_FLAGS}")
        find_package(${_cuda_qt_package} REQUIRED)
        _cuda_qt_restore_architectures("${_cuda_qt_architectures}" "${_cuda_qt_flags}")
    endif()
    _cuda_qt_link_dependency(${ARGN})
endmacro()

# The result is empty if this build makes all the targets, as it does with FetchContent, CPM or a submodule.
function(_cuda_qt_package_to_find result)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "PACKAGE;PRIVATE;PUBLIC")
    if(arg_UNPARSED_ARGUMENTS OR NOT (arg_PACKAGE OR arg_PRIVATE OR arg_PUBLIC))
        cuda_qt_stop("cuda_qt_depend_on does not understand '${ARGN}'."
            "write it as cuda_qt_depend_on(PACKAGE PNG 1.6 PRIVATE PNG::PNG)."
        )
    endif()
    set(${result} "${arg_PACKAGE}" PARENT_SCOPE)
    foreach(item IN LISTS arg_PRIVATE arg_PUBLIC)
        _cuda_qt_built_type(type "${item}")
        if(NOT type)
            return()
        endif()
    endforeach()
    if(arg_PRIVATE OR arg_PUBLIC)
        set(${result} "" PARENT_SCOPE)
    endif()
endfunction()

# Some packages, such as libtorch, put their own architectures in place of the project's.
function(_cuda_qt_restore_architectures architectures earlier_flags)
    set(CMAKE_CUDA_ARCHITECTURES "${architectures}" PARENT_SCOPE)
    if(NOT CMAKE_CUDA_FLAGS STREQUAL earlier_flags)
        _cuda_qt_split_architecture_flags(chosen_earlier unused "${earlier_flags}")
        _cuda_qt_split_architecture_flags(unused other_flags "${CMAKE_CUDA_FLAGS}")
        set(CMAKE_CUDA_FLAGS "${other_flags} ${chosen_earlier}" PARENT_SCOPE)
    endif()
endfunction()

function(_cuda_qt_link_dependency)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "PACKAGE;PRIVATE;PUBLIC")
    list(JOIN arg_PACKAGE " " package)
    foreach(scope PUBLIC PRIVATE)
        set(installed "")
        foreach(item IN LISTS arg_${scope})
            _cuda_qt_built_type(type "${item}")
            if(type OR NOT package)
                _cuda_qt_link_source_dependency(${scope} "${item}" "${package}")
            else()
                list(APPEND installed "${item}")
            endif()
        endforeach()
        target_link_libraries(${PROJECT_NAME} ${scope} ${installed})
        set_property(TARGET ${PROJECT_NAME} APPEND PROPERTY CUDA_QT_FOUND_TARGETS ${installed})
        _cuda_qt_forward_cxx_options(${scope} ${arg_${scope}})
    endforeach()

    # Consumers of the installed library must find the package too, unless it is hidden in a shared library.
    _cuda_qt_package_to_find(was_found ${ARGN})
    if(arg_PUBLIC OR (was_found AND NOT BUILD_SHARED_LIBS))
        set_property(TARGET ${PROJECT_NAME} APPEND PROPERTY CUDA_QT_DEPENDENCIES ${package})
    endif()
endfunction()

# For a dependency that this build makes. install/source-dependencies.cmake decides what consumers get of it.
function(_cuda_qt_link_source_dependency scope item package)
    _cuda_qt_link_item_for(link "${item}")
    target_link_libraries(${PROJECT_NAME} ${scope} "$<BUILD_INTERFACE:${link}>")
    set_property(TARGET ${PROJECT_NAME} APPEND PROPERTY CUDA_QT_${scope}_FROM_SOURCE "${item}")
    set_property(TARGET ${PROJECT_NAME} PROPERTY "CUDA_QT_PACKAGE_OF ${item}" "${package}")

    _cuda_qt_all_linked(linked "${item}")
    foreach(target IN LISTS linked)
        _cuda_qt_built_type(type "${target}")
        if(type)
            # Its warnings are not ours to fix, and its code may end up in a shared library.
            set_target_properties(
                ${target}
                PROPERTIES SYSTEM ON COMPILE_WARNING_AS_ERROR OFF POSITION_INDEPENDENT_CODE ON
            )
        endif()
    endforeach()
endfunction()

# CMake cannot export a target without each shared library that it links directly, even in private.
# So the result is an interface library in front of a shared one, and otherwise the item itself.
function(_cuda_qt_link_item_for result item)
    set(link "${item}")
    _cuda_qt_built_type(type "${item}")
    if(type STREQUAL "SHARED_LIBRARY")
        string(MAKE_C_IDENTIFIER "cuda_qt_link_to_${item}" link)
        if(NOT TARGET ${link})
            add_library(${link} INTERFACE)
            target_link_libraries(${link} INTERFACE ${item})
        endif()
    endif()
    set(${result} "${link}" PARENT_SCOPE)
endfunction()

# Packages such as OpenMP give their flags to C++ files only. The host code in .cu files needs them too.
function(_cuda_qt_forward_cxx_options scope)
    set(for_cxx "\\$<\\$<COMPILE_LANGUAGE:(C,)?CXX(,C)?>:(SHELL:)?([^<>]+)>")
    _cuda_qt_all_linked(linked ${ARGN})
    foreach(dependency IN LISTS linked)
        if(TARGET "${dependency}")
            get_property(given TARGET ${dependency} PROPERTY INTERFACE_COMPILE_OPTIONS)
            string(REPLACE ";" " " given "${given}")
            string(REGEX MATCHALL "${for_cxx}" flags "${given}")
            string(REGEX REPLACE "${for_cxx};?" "\\4 " flags "${flags}")
            separate_arguments(flags UNIX_COMMAND "${flags}")
            list(FILTER flags EXCLUDE REGEX "^(-pedantic|[-/]W)")
            if(flags)
                _cuda_qt_for_cuda_host(options ${flags})
                target_compile_options(${PROJECT_NAME} ${scope} "${options}")
            endif()
        endif()
    endforeach()
endfunction()
