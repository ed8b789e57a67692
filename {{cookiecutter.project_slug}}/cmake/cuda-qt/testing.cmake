# What tests and benchmarks share.

function(_cuda_qt_set_up_tests)
    string(TOUPPER ${PROJECT_NAME} ID)
    option(BUILD_TESTING "Build the tests" ON)
    option(${ID}_BUILD_BENCHMARKS "Build bench/" OFF)
    option(${ID}_REQUIRE_GPU "Fail a test that would skip for want of a GPU" OFF)
    option(${ID}_SANITIZE "Run the GPU tests under compute-sanitizer" OFF)
    set(${ID}_SANITIZER memcheck CACHE STRING "memcheck, racecheck, initcheck or synccheck")
    set(${ID}_TEST_TIMEOUT 600 CACHE STRING "Seconds, for each test that has no TIMEOUT of its own")
    if(${ID}_SANITIZE)
        _cuda_qt_find_sanitizer(${${ID}_SANITIZER})
    endif()

    # Skips are easy to overlook, so a skipping test leaves a note, and CTest prints it last.
    set(note "${PROJECT_BINARY_DIR}/gpu-skip-note.txt")
    file(WRITE "${PROJECT_BINARY_DIR}/CTestCustom.cmake"
        "set(CTEST_CUSTOM_PRE_TEST [[\"${CMAKE_COMMAND}\" -E rm -f \"${note}\"]]
    [[\"${CMAKE_COMMAND}\" -E touch \"${note}\"]])
set(CTEST_CUSTOM_POST_TEST [[\"${CMAKE_COMMAND}\" -E cat \"${note}\"]])\n")
    set_property(TARGET ${PROJECT_NAME} PROPERTY CUDA_QT_GPU_TEST LABELS gpu ENVIRONMENT "GPU_SKIP_NOTE=${note}")

    set(support ${PROJECT_NAME}_require_gpu)
    get_target_property(cudart ${PROJECT_NAME} CUDA_QT_CUDART)
    get_property(cudart_options TARGET ${PROJECT_NAME} PROPERTY CUDA_QT_CUDART_OPTIONS)
    set(helpers "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/testing")
    configure_file("${helpers}/require_gpu.c.in" require_gpu.c @ONLY)
    add_library(${support} OBJECT EXCLUDE_FROM_ALL "${PROJECT_BINARY_DIR}/require_gpu.c")
    cuda_qt_target(${support})
    target_include_directories(${support} PUBLIC tests src "${helpers}")
    target_link_libraries(${support} PUBLIC ${PROJECT_NAME} ${cudart})
    target_link_options(${support} PUBLIC ${cudart_options})
    if(${ID}_REQUIRE_GPU)
        target_compile_definitions(${support} PRIVATE ALWAYS_REQUIRE_GPU)
    endif()
    _cuda_qt_limit_tests_later()
endfunction()

function(_cuda_qt_find_sanitizer tool)
    string(TOUPPER ${PROJECT_NAME} ID)
    if(NOT tool MATCHES "^(mem|race|init|sync)check$" OR ARGN)
        cuda_qt_stop("compute-sanitizer has no tool '${ARGV}'."
            "set ${ID}_SANITIZER to one of memcheck, racecheck, initcheck and synccheck.")
    endif()
    # On Windows it has a folder of its own.
    find_program(COMPUTE_SANITIZER compute-sanitizer HINTS "${CUDAToolkit_BIN_DIR}/../compute-sanitizer" "${CUDAToolkit_BIN_DIR}")
    if(NOT COMPUTE_SANITIZER)
        cuda_qt_stop("compute-sanitizer was not found."
            "install cuda-sanitizer-<major>-<minor> (apt) or cuda-sanitizer-api (conda).")
    endif()
    set(launcher "${COMPUTE_SANITIZER}" --error-exitcode=1 --tool=${tool})
    if(tool STREQUAL "memcheck")
        list(APPEND launcher --leak-check=full)
    endif()
    set_property(TARGET ${PROJECT_NAME} PROPERTY CUDA_QT_SANITIZER ${launcher})
endfunction()

# add_test_program(<name> <source>...) makes the program <id>_<name>.
function(add_test_program name)
    add_executable(${PROJECT_NAME}_${name} ${ARGN})
    cuda_qt_target(${PROJECT_NAME}_${name})
    set_target_properties(${PROJECT_NAME}_${name} PROPERTIES CUDA_QT_IS_TEST ON)
    target_link_libraries(${PROJECT_NAME}_${name} PRIVATE ${PROJECT_NAME}_require_gpu)
    _cuda_qt_limit_tests_later()
endfunction()

# add_gpu_test(<name> <program> <argument>...) adds a test that skips where there is no GPU. The program
# is one from add_test_program, any other executable target, or a command.
function(add_gpu_test name program)
    if(NOT TARGET ${PROJECT_NAME}_with_gpu)
        add_test_program(with_gpu "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/testing/with_gpu.c")
    endif()
    if(TARGET "${PROJECT_NAME}_${program}")
        set(program ${PROJECT_NAME}_${program})
    endif()
    if(TARGET "${program}")
        add_dependencies(${program} ${PROJECT_NAME}_with_gpu) # so that building one test is enough to run it
    endif()
    _cuda_qt_command_for(command "${program}")
    get_property(sanitizer TARGET ${PROJECT_NAME} PROPERTY CUDA_QT_SANITIZER)
    add_test(NAME ${name} COMMAND ${PROJECT_NAME}_with_gpu ${sanitizer} ${command} ${ARGN})
    get_property(properties TARGET ${PROJECT_NAME} PROPERTY CUDA_QT_GPU_TEST)
    set_tests_properties(${name} PROPERTIES ${properties} SKIP_REGULAR_EXPRESSION "No kernel ran")
    _cuda_qt_limit_tests_later()
endfunction()

function(_cuda_qt_command_for result program)
    if(TARGET "${program}")
        set(command $<TARGET_FILE:${program}>)
    elseif(IS_ABSOLUTE "${program}" OR program MATCHES "^[$]<")
        set(command "${program}")
    else()
        # Without this check, a misspelt name would skip on every machine that has no GPU.
        unset(command)
        find_program(command "${program}" HINTS "${CMAKE_CURRENT_SOURCE_DIR}" NO_CACHE)
        if(NOT command)
            cuda_qt_stop("add_gpu_test cannot find a target or a command called ${program}."
                "call add_test_program(${program} <source>...) first, or give the command's full path.")
        endif()
    endif()
    set(${result} "${command}" PARENT_SCOPE)
endfunction()

# A kernel that never returns must not hold up CI. Tests can be changed only from their own folder.
function(_cuda_qt_limit_tests_later)
    cmake_language(DEFER CANCEL_CALL cuda_qt_limit_tests)
    cmake_language(DEFER ID cuda_qt_limit_tests CALL _cuda_qt_limit_tests)
endfunction()

function(_cuda_qt_limit_tests)
    string(TOUPPER ${PROJECT_NAME} ID)
    get_directory_property(tests TESTS)
    foreach(test IN LISTS tests)
        get_test_property("${test}" TIMEOUT own)
        if(own STREQUAL "NOTFOUND")
            set_tests_properties("${test}" PROPERTIES TIMEOUT ${${ID}_TEST_TIMEOUT})
        endif()
    endforeach()
endfunction()
