# Runs last in an installation, with the variables that rules.cmake passes. Finds every library
# that the installed files need, and only then copies them.

cmake_policy(VERSION 3.25)
if(POLICY CMP0207)
    cmake_policy(SET CMP0207 NEW) # libraries' paths are normalised
endif()
include("${CMAKE_CURRENT_LIST_DIR}/../stop.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/libraries.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/licences.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/report.cmake")

# Installs a file under its own name, even if that is a link. Adds its new path to `copies`.
macro(_cuda_qt_copy file folder)
    get_filename_component(name "${file}" NAME)
    file(REAL_PATH "${file}" real)
    file(
        INSTALL
        DESTINATION "${prefix}/${folder}"
        TYPE
        FILE
        RENAME
        "${name}"
        FILES
        "${real}"
    )
    list(APPEND copies "${root}/${folder}/${name}")
endmacro()

# A search path of a library's own would name the builder's folders, and hide the program's RPATH.
# NVIDIA's libraries look only beside themselves, and so stay as they are.
function(_cuda_qt_remove_search_path file)
    _cuda_qt_read_headers("${file}")
    if(headers MATCHES "\n +R(UN)?PATH +([^\n]*)")
        if(NOT (CMAKE_MATCH_2 MATCHES "^[$]ORIGIN[/.]?[.]?$" AND file MATCHES "/lib/[^/]+$"))
            file(RPATH_REMOVE FILE "${file}")
        endif()
    endif()
endfunction()

cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_PREFIX NORMALIZE OUTPUT_VARIABLE prefix)
string(REGEX REPLACE "/$" "" prefix "${prefix}")
set(root "$ENV{DESTDIR}${prefix}")
set(on_windows OFF)
set(library_folder lib)
if(CMAKE_SYSTEM_NAME STREQUAL "Windows")
    set(on_windows ON)
    set(library_folder "${CMAKE_INSTALL_BINDIR}")
endif()

# The build folder's copy of each installed file still knows where its libraries are.
set(originals "")
set(ours "")
set(copies "")
list(TRANSFORM binaries REPLACE ".*/" "" OUTPUT_VARIABLE names)
foreach(file IN LISTS CMAKE_INSTALL_MANIFEST_FILES)
    set(file "$ENV{DESTDIR}${file}")
    cmake_path(GET file FILENAME name)
    list(FIND names "${name}" position)
    if(IS_SYMLINK "${file}")
        continue()
    elseif(position GREATER -1)
        list(GET binaries ${position} original)
        list(APPEND originals "${original}")
        list(APPEND ours "${file}")
    elseif(name MATCHES "[.]so[.0-9]*$")
        list(APPEND originals "${file}")
        list(APPEND copies "${file}")
    endif()
endforeach()

foreach(file IN LISTS extra)
    if(NOT EXISTS "${file}" OR IS_DIRECTORY "${file}")
        cuda_qt_stop("${ID}_BUNDLE_EXTRA names ${file}, which is not a file." "give the library's path.")
    endif()
endforeach()
_cuda_qt_leave_out_unwanted(extra)
set(libraries ${extra})
set(plugins "")
_cuda_qt_add_needed(${originals} ${extra})
if(qt_query)
    include("${CMAKE_CURRENT_LIST_DIR}/qt-plugins.cmake")
    _cuda_qt_choose_plugins()
    _cuda_qt_add_needed(${plugins})
endif()

foreach(file IN LISTS libraries)
    get_filename_component(name "${file}" NAME)
    if(NOT "${prefix}/${library_folder}/${name}" IN_LIST CMAKE_INSTALL_MANIFEST_FILES)
        _cuda_qt_copy("${file}" "${library_folder}")
    endif()
endforeach()
foreach(file IN LISTS plugins)
    cmake_path(GET file PARENT_PATH kind)
    cmake_path(GET kind FILENAME kind)
    _cuda_qt_copy("${file}" "plugins/${kind}")
endforeach()

if(NOT on_windows)
    foreach(file IN LISTS copies)
        _cuda_qt_remove_search_path("${file}")
    endforeach()
    foreach(file IN LISTS ours)
        cmake_path(ABSOLUTE_PATH file NORMALIZE)
        cmake_path(GET file PARENT_PATH folder)
        file(RELATIVE_PATH to_root "${folder}" "${root}")
        cmake_path(APPEND to_root lib OUTPUT_VARIABLE to_lib)
        file(
            RPATH_SET
            FILE
            "${file}"
            NEW_RPATH
            "$ORIGIN/${to_lib}"
        )
        if(plugins AND NOT file MATCHES "[.]so[.0-9]*$")
            file(WRITE "${folder}/qt.conf" "[Paths]\nPrefix = ${to_root}\nPlugins = plugins\n")
        endif()
    endforeach()
endif()

if(is_bundle)
    _cuda_qt_copy_licences(${libraries} ${plugins} ${also_inside})
    _cuda_qt_write_report()
endif()
