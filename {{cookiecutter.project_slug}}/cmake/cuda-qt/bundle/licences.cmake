# The licence files of what is bundled, from wherever its installer left them.

set(licence_names
    LICEN[CS]E*
    Licen[cs]e*
    licen[cs]e*
    COPYING*
    EULA*
    RUNTIME.LIBRARY.EXCEPTION
    copyright
)

# Copies them to licenses/<package>. Sets `unlicensed` to the names of the files that have none.
function(_cuda_qt_copy_licences)
    _cuda_qt_licences_in("${PROJECT_SOURCE_DIR}")
    file(COPY ${licences} DESTINATION "${root}")
    _cuda_qt_ask_dpkg(${ARGN})
    set(unlicensed "")
    foreach(file IN LISTS ARGN)
        if(file IN_LIST binaries OR NOT EXISTS "${file}")
            continue()
        endif()
        file(REAL_PATH "${file}" real)
        set(licences "")
        foreach(source dpkg package_records folders_above)
            if(NOT licences)
                cmake_language(CALL _cuda_qt_licences_from_${source} "${real}")
            endif()
        endforeach()
        foreach(licence IN LISTS licences)
            file(REAL_PATH "${licence}" licence)
            file(COPY "${licence}" DESTINATION "${root}/licenses/${package}" NO_SOURCE_PERMISSIONS)
        endforeach()
        cmake_path(IS_PREFIX PROJECT_BINARY_DIR "${file}" is_built_here)
        if(NOT licences AND NOT is_built_here)
            cmake_path(GET file FILENAME name)
            list(APPEND unlicensed "${name}")
        endif()
    endforeach()
    return(PROPAGATE unlicensed)
endfunction()

function(_cuda_qt_licences_in)
    set(licences "")
    foreach(folder IN LISTS ARGN)
        string(REGEX REPLACE "[][*?]" "[\\0]" folder "${folder}")
        list(TRANSFORM licence_names PREPEND "${folder}/" OUTPUT_VARIABLE patterns)
        file(GLOB files ${patterns})
        list(FILTER files EXCLUDE REGEX "[.](c|cpp|cu|h|hpp|py|cmake)$")
        list(APPEND licences ${files})
    endforeach()
    return(PROPAGATE licences)
endfunction()

# Sets `owners` to lines of "<package>: <path>". One question for all, as each takes a while.
function(_cuda_qt_ask_dpkg)
    set(paths "")
    foreach(file IN LISTS ARGN)
        file(REAL_PATH "${file}" real)
        string(REGEX REPLACE "^/usr/lib/" "/lib/" before_usr_merge "${real}")
        list(APPEND paths "${real}" "${before_usr_merge}")
    endforeach()
    execute_process(COMMAND dpkg-query --search ${paths} OUTPUT_VARIABLE owners ERROR_QUIET)
    string(REPLACE ": /lib/" ": /usr/lib/" owners "\n${owners}")
    return(PROPAGATE owners)
endfunction()

# Each of the next three sets `package` and `licences`, if it knows the file.

function(_cuda_qt_licences_from_dpkg file)
    string(REGEX REPLACE "^/lib/" "/usr/lib/" file "${file}")
    string(REGEX REPLACE "[][+.*?()^$|]" "\\\\\\0" file "${file}")
    if(owners MATCHES "\n([^:, \n]+)[^\n]*: ${file}\n")
        set(package ${CMAKE_MATCH_1})
        set(copyright "/usr/share/doc/${package}/copyright")
        if(EXISTS "${copyright}")
            # It refers to the usual licences, and does not repeat them.
            file(READ "${copyright}" text)
            string(REGEX MATCHALL "/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]" usual "${text}")
            file(GLOB licences "${copyright}" ${usual})
            return(PROPAGATE package licences)
        endif()
    endif()
endfunction()

# conda, pip and vcpkg each keep a list of every package's files.
function(_cuda_qt_licences_from_package_records file)
    cmake_path(GET file PARENT_PATH folder)
    foreach(level RANGE 4)
        file(RELATIVE_PATH inside "${folder}" "${file}")
        string(REGEX REPLACE "[][*?]" "[\\0]" escaped "${folder}")
        file(
            GLOB records
            "${escaped}/conda-meta/*.json"
            "${escaped}/*.dist-info/RECORD"
            "${escaped}/vcpkg/info/*.list"
        )
        foreach(record IN LISTS records)
            file(READ "${record}" text)
            string(FIND "${text}" "${inside}" position)
            if(position EQUAL -1)
                continue()
            elseif(record MATCHES "([^/]+)[.]json$")
                set(package "${CMAKE_MATCH_1}")
                string(JSON unpacked ERROR_VARIABLE ignored GET "${text}" extracted_package_dir)
                _cuda_qt_licences_in("${unpacked}/info")
            elseif(record MATCHES "([^/]+)[.]dist-info/RECORD$")
                set(package "${CMAKE_MATCH_1}")
                _cuda_qt_licences_in("${folder}/${package}.dist-info")
            elseif(record MATCHES "([^/_]+)_[^/]*_([^/_]+)[.]list$")
                set(package "${CMAKE_MATCH_1}")
                _cuda_qt_licences_in("${folder}/${CMAKE_MATCH_2}/share/${package}")
            endif()
            return(PROPAGATE package licences)
        endforeach()
        cmake_path(GET folder PARENT_PATH folder)
    endforeach()
endfunction()

# An unpacked SDK, NVIDIA's or Qt's installer, or `make install`.
function(_cuda_qt_licences_from_folders_above file)
    cmake_path(GET file STEM package)
    string(REGEX REPLACE "^lib" "" name "${package}")
    cmake_path(GET file PARENT_PATH folder)
    foreach(level RANGE 3)
        # A licence that is found in one of these is for something else.
        if(folder STREQUAL PROJECT_SOURCE_DIR OR folder STREQUAL "$ENV{HOME}" OR folder MATCHES "^/[^/]*$")
            return()
        endif()
        set(places /. /share/doc/${name} /share/licenses/${name} /share/licenses/${package})
        list(TRANSFORM places PREPEND "${folder}")
        _cuda_qt_licences_in(${places})
        if(licences)
            return(PROPAGATE package licences)
        endif()
        cmake_path(GET folder PARENT_PATH folder)
    endforeach()
endfunction()
