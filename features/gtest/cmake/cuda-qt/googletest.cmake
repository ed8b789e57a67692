# GoogleTest: an installed copy, or else a pinned download.

# cuda_qt_gtests(<source>...) makes <id>_gtests of these and of the kernels' *_gtest files.
# A suite with Gpu in its name gets the label `gpu`.
function(cuda_qt_gtests)
    # Under MSVC, a prebuilt copy seldom has our C runtime in both Debug and Release.
    if(NOT MSVC OR GTest_ROOT OR DEFINED ENV{GTest_ROOT})
        find_package(GTest 1.11 QUIET CONFIG)
    endif()
    if(NOT GTest_FOUND)
        _cuda_qt_fetch_googletest()
    endif()
    set(program ${PROJECT_NAME}_gtests)
    get_property(of_kernels TARGET ${PROJECT_NAME} PROPERTY CUDA_QT_GTESTS)
    add_test_program(gtests ${ARGN} ${of_kernels})
    target_link_libraries(${program} PRIVATE GTest::gtest_main)

    string(TOUPPER ${PROJECT_NAME} ID)
    include(GoogleTest)
    set(discover ${program} DISCOVERY_MODE PRE_TEST)
    set(timeout TIMEOUT ${${ID}_TEST_TIMEOUT})
    gtest_discover_tests(${discover} TEST_FILTER -*Gpu* PROPERTIES ${timeout})
    if(${ID}_SANITIZE)
        add_gpu_test(gtests gtests --gtest_filter=*Gpu*)
    else()
        get_property(properties TARGET ${PROJECT_NAME} PROPERTY CUDA_QT_GPU_TEST)
        gtest_discover_tests(${discover} TEST_FILTER *Gpu* PROPERTIES ${timeout} ${properties})
    endif()
endfunction()

function(_cuda_qt_fetch_googletest)
    set(url https://github.com/google/googletest/releases/download/v1.17.0/googletest-1.17.0.tar.gz)
    set(sha256 65fab701d9829d38cb77c14acdc431d2108bfdbf8979e40eb8ae567edf10b27c)
    set(archive "${PROJECT_BINARY_DIR}/googletest-${sha256}.tar.gz")
    # Downloaded here, as FetchContent's own failure is a page long and names no cure.
    if(NOT FETCHCONTENT_SOURCE_DIR_GOOGLETEST AND NOT EXISTS "${archive}")
        file(DOWNLOAD ${url} "${archive}.part" STATUS status INACTIVITY_TIMEOUT 30 TIMEOUT 120)
        file(SHA256 "${archive}.part" downloaded)
        if(NOT downloaded STREQUAL sha256)
            cuda_qt_stop("GoogleTest is not installed, and downloading it failed (${status})."
                "install it (libgtest-dev, or gtest in conda), set GTest_ROOT, or configure with
 -DFETCHCONTENT_SOURCE_DIR_GOOGLETEST=<its sources> or -DBUILD_TESTING=OFF.")
        endif()
        file(RENAME "${archive}.part" "${archive}")
    endif()

    include(FetchContent)
    FetchContent_Declare(googletest URL "${archive}" SYSTEM)
    set(BUILD_SHARED_LIBS OFF)
    set(CMAKE_AUTOMOC OFF)
    set(BUILD_GMOCK OFF)
    set(INSTALL_GTEST OFF)
    set(CMAKE_COMPILE_WARNING_AS_ERROR OFF)
    set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
    set(gtest_force_shared_crt ON) # leaves the choice to CMAKE_MSVC_RUNTIME_LIBRARY
    FetchContent_MakeAvailable(googletest)
endfunction()
