# Qt: finding it, and the targets and tests that use it.

include("${CMAKE_CURRENT_LIST_DIR}/install/menu-entries.cmake")

# cuda_qt_find_qt(<component>...) finds Qt 6, else 5.15, and sets QT_MAJOR. It turns on moc, uic and rcc
# for the folder. -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON picks Qt 5 where both are installed.
macro(cuda_qt_find_qt)
    get_target_property(QT_MAJOR ${PROJECT_NAME} CUDA_QT_QT_MAJOR)
    if(QT_MAJOR)
        find_package(Qt${QT_MAJOR} QUIET COMPONENTS ${ARGN})
    else()
        set(QT_MAJOR 6)
        find_package(Qt6 QUIET COMPONENTS ${ARGN})
        if(NOT Qt6_FOUND)
            set(QT_MAJOR 5)
            find_package(Qt5 5.15 QUIET COMPONENTS ${ARGN})
        endif()
    endif()
    _cuda_qt_check_qt(${QT_MAJOR} ${ARGN})
    if(NOT CMAKE_CURRENT_SOURCE_DIR STREQUAL CMAKE_SOURCE_DIR)
        set(QT_MAJOR ${QT_MAJOR} PARENT_SCOPE)
    endif()
    set(CMAKE_AUTOMOC ON)
    set(CMAKE_AUTORCC ON)
    set(CMAKE_AUTOUIC ON)
    cmake_language(DEFER CALL _cuda_qt_keep_c_plain)
endmacro()

# cuda_qt_window(<target>) is for the library that holds a program's windows. Targets that link it
# can include the calling folder's headers.
function(cuda_qt_window target)
    cuda_qt_target(${target})
    target_include_directories(${target} PUBLIC .)
endfunction()

# cuda_qt_offscreen(<test>...) lets tests of Qt windows run with no display.
function(cuda_qt_offscreen)
    set(environment QT_QPA_PLATFORM=set:offscreen)
    if(WIN32)
        set(qt_bin $<TARGET_FILE_DIR:Qt${QT_MAJOR}::Core>)
        list(APPEND environment "PATH=path_list_prepend:${qt_bin}" "QT_PLUGIN_PATH=set:${qt_bin}/../plugins")
    endif()
    set_tests_properties(${ARGN} PROPERTIES ENVIRONMENT_MODIFICATION "${environment}")
endfunction()

# moc adds a C++ file to each target, which would hide that a C program cannot link the library.
function(_cuda_qt_keep_c_plain)
    get_directory_property(targets BUILDSYSTEM_TARGETS)
    foreach(target IN LISTS targets)
        get_property(sources TARGET ${target} PROPERTY SOURCES)
        if(sources MATCHES "[.]c(;|$)")
            list(FILTER sources EXCLUDE REGEX "[.][ch]$")
            if(NOT sources)
                set_target_properties(${target} PROPERTIES AUTOMOC OFF AUTORCC OFF AUTOUIC OFF)
            endif()
        endif()
    endforeach()
endfunction()

function(_cuda_qt_check_qt major)
    if(NOT Qt${major}_FOUND)
        list(JOIN ARGN ", " components)
        cuda_qt_stop("No Qt was found: the front end needs Qt 6 or 5.15, with ${components}."
            "install it (qt6-base-dev and libgl-dev), or add its folder to CMAKE_PREFIX_PATH.")
    endif()
    set_target_properties(${PROJECT_NAME} PROPERTIES CUDA_QT_QT_MAJOR ${major})
    if(major EQUAL 6 AND Qt6_DIR MATCHES "^(/usr)?/lib")
        # Qt loads these at run time, so the DEB's tools do not see that it needs them.
        set_target_properties(${PROJECT_NAME} PROPERTIES CUDA_QT_DEBIAN_PACKAGES qt6-qpa-plugins)
    endif()
    get_target_property(type Qt${major}::Core TYPE)
    if(MSVC AND type STREQUAL "SHARED_LIBRARY" AND NOT CMAKE_MSVC_RUNTIME_LIBRARY MATCHES "DLL")
        cuda_qt_stop("This Qt uses the DLL C runtime (/MD), but CMAKE_MSVC_RUNTIME_LIBRARY asks for /MT."
            "configure with -UCMAKE_MSVC_RUNTIME_LIBRARY, or use a Qt built with -static-runtime.")
    endif()
endfunction()

# Windows has no RPATH, so Qt's DLLs and plugins go beside the program.
function(_cuda_qt_put_qt_beside target)
    get_target_property(type Qt${QT_MAJOR}::Core TYPE)
    if(type STREQUAL "SHARED_LIBRARY")
        get_target_property(qmake Qt${QT_MAJOR}::qmake LOCATION)
        cmake_path(GET qmake PARENT_PATH qt_bin)
        find_program(WINDEPLOYQT windeployqt HINTS "${qt_bin}" REQUIRED)
        set(deploy "${WINDEPLOYQT}" --verbose 0 --no-compiler-runtime $<TARGET_FILE:${target}>)
        add_custom_command(TARGET ${target} POST_BUILD COMMAND ${deploy} VERBATIM)
    endif()
endfunction()
