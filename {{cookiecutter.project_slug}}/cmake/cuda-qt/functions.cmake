# Defines the cuda_qt_* functions, and does nothing else. The library is the target ${PROJECT_NAME},
# and what one function leaves for another is a CUDA_QT_* property of that target.

include("${CMAKE_CURRENT_LIST_DIR}/stop.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/queries.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/options.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/toolkit.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/library.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/kernels.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/parent.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/device-code.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/summary.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/finish.cmake")

# cuda_qt_include(<module>...) loads the modules of this folder that only some projects have.
function(cuda_qt_include)
    set(folder "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
    set_property(GLOBAL APPEND PROPERTY "CUDA_QT_MODULES ${folder}" ${ARGN})
    foreach(module IN LISTS ARGN)
        include("${folder}/${module}.cmake")
    endforeach()
endfunction()

# This file is read again after a project inside this one, and then restores those modules too.
block(SCOPE_FOR VARIABLES)
    get_property(modules GLOBAL PROPERTY "CUDA_QT_MODULES ${CMAKE_CURRENT_LIST_DIR}")
    foreach(module IN LISTS modules)
        include("${CMAKE_CURRENT_LIST_DIR}/${module}.cmake")
    endforeach()
endblock()
