# A row's configure includes this. It stops if the project replaces a value that the row gave with -D,
# because the row would then pass without having built what it names.

if(NOT CMAKE_CURRENT_SOURCE_DIR STREQUAL CMAKE_SOURCE_DIR OR CMAKE_VERSION VERSION_LESS 3.19)
    return()
endif()

# Projects spell one value in several ways: ON or TRUE, and 86 or "86-real;86-virtual".
function(_cuda_qt_row_normalise result value)
    string(TOUPPER "${value}" value)
    string(REGEX REPLACE "^(1|YES|TRUE|Y)$" ON value "${value}")
    string(REGEX REPLACE "^(0|NO|FALSE|N)$" OFF value "${value}")
    string(REGEX REPLACE "-REAL|-VIRTUAL" "" value "${value}")
    list(REMOVE_DUPLICATES value)
    list(SORT value)
    set(${result} "${value}" PARENT_SCOPE)
endfunction()

function(_cuda_qt_row_check)
    foreach(variable IN LISTS CUDA_QT_ROW_VARIABLES)
        _cuda_qt_row_normalise(asked "${CUDA_QT_ROW_${variable}}")
        _cuda_qt_row_normalise(actual "${${variable}}")
        if(NOT "${actual}" STREQUAL "${asked}")
            message(FATAL_ERROR
                " The row asks for ${variable}=${CUDA_QT_ROW_${variable}}, but the project sets it to '${${variable}}'.\n"
                " Fix: set it only if it is not defined. Or take this answer out of the spec, and use the project's own option as -DNAME.")
        endif()
    endforeach()
endfunction()

cmake_language(DEFER CALL _cuda_qt_row_check)
