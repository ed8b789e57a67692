# cuda_qt_kernel(<name> [TEST] [BENCH] [SOURCES <file>...]) adds a kernel's files, by their names:
#   <name>.cu, and SOURCES                 compiled into the library
#   include/<id>/<name>.{h,hpp,cuh}        published, as are SOURCES under include/
#   tests/<name>_test.{c,cpp,cu}           with TEST: the GPU test <name>
#   tests/<name>_gtest.{cpp,cu}            with TEST: part of <id>_gtests, where the project has that
#   bench/<name>_bench.{c,cpp,cu}          with BENCH: the benchmark bench.<name>
function(cuda_qt_kernel name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "TEST;BENCH" "" "SOURCES")
    if(arg_UNPARSED_ARGUMENTS)
        cuda_qt_stop("cuda_qt_kernel(${name}) does not understand '${arg_UNPARSED_ARGUMENTS}'."
            "write it as cuda_qt_kernel(${name} TEST BENCH SOURCES more.cu).")
    endif()
    set(root "${PROJECT_SOURCE_DIR}")
    _cuda_qt_needed_files(source ${name} "${CMAKE_CURRENT_SOURCE_DIR}/${name}" .cu)
    _cuda_qt_existing_files(headers "${root}/include/${PROJECT_NAME}/${name}" .h .hpp .cuh)
    _cuda_qt_add_sources(${source} ${headers} ${arg_SOURCES})
    set_property(TARGET ${PROJECT_NAME} APPEND PROPERTY CUDA_QT_KERNELS ${name})
    if(NOT TARGET ${PROJECT_NAME}_require_gpu)
        return()
    endif()

    if(arg_TEST AND BUILD_TESTING)
        _cuda_qt_needed_files(test ${name} "${root}/tests/${name}" _test.c _test.cpp _test.cu _gtest.cpp _gtest.cu)
        set(gtest ${test})
        list(FILTER gtest INCLUDE REGEX "_gtest[.][a-z]+$")
        list(FILTER test EXCLUDE REGEX "_gtest[.][a-z]+$")
        set_property(TARGET ${PROJECT_NAME} APPEND PROPERTY CUDA_QT_GTESTS ${gtest})
        if(test)
            add_test_program(${name}_test ${test})
            add_gpu_test(${name} ${name}_test)
        endif()
    endif()
    string(TOUPPER ${PROJECT_NAME} ID)
    if(arg_BENCH AND ${ID}_BUILD_BENCHMARKS)
        _cuda_qt_needed_files(bench ${name} "${root}/bench/${name}" _bench.cpp _bench.c _bench.cu)
        add_test_program(${name}_bench ${bench})
        add_gpu_test(bench.${name} ${name}_bench)
    endif()
endfunction()

# Those of the files <stem><ending> that exist.
function(_cuda_qt_existing_files result stem)
    set(found "")
    foreach(ending IN LISTS ARGN)
        if(EXISTS "${stem}${ending}")
            list(APPEND found "${stem}${ending}")
        endif()
    endforeach()
    set(${result} "${found}" PARENT_SCOPE)
endfunction()

# The same, for files of which the kernel needs at least one.
function(_cuda_qt_needed_files result kernel stem usual_ending)
    _cuda_qt_existing_files(found "${stem}" ${usual_ending} ${ARGN})
    if(NOT found)
        cuda_qt_stop("cuda_qt_kernel(${kernel}) needs ${stem}${usual_ending}."
            "write that file, or change the line in ${CMAKE_CURRENT_LIST_FILE}.")
    endif()
    set(${result} "${found}" PARENT_SCOPE)
endfunction()
