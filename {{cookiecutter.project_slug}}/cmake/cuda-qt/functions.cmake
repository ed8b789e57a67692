# Defines the cuda_qt_* functions, and does nothing else. The library is the target ${PROJECT_NAME},
# and what one function leaves for another is a CUDA_QT_* property of that target.

# cuda_qt_include(<module>...) loads the modules of this folder that only some projects have.
function(cuda_qt_include)
    set(folder "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
    set_property(GLOBAL APPEND PROPERTY "CUDA_QT_MODULES ${folder}" ${ARGN})
    foreach(module IN LISTS ARGN)
        include("${folder}/${module}.cmake")
    endforeach()
endfunction()

# This file is read again after a project inside this one, and then restores the optional modules too.
block(SCOPE_FOR VARIABLES)
    set(always stop queries options targets toolkit library dependencies kernels parent device-code summary finish)
    get_property(optional GLOBAL PROPERTY "CUDA_QT_MODULES ${CMAKE_CURRENT_LIST_DIR}")
    foreach(module IN LISTS always optional)
        include("${CMAKE_CURRENT_LIST_DIR}/${module}.cmake")
    endforeach()
endblock()
