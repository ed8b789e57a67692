# What must wait until the project's root file has been read to its end.

function(_cuda_qt_finish)
    _cuda_qt_targets_under(targets "${PROJECT_SOURCE_DIR}")
    foreach(target IN LISTS targets)
        _cuda_qt_fit_target_to_its_code(${target})
    endforeach()

    if(PROJECT_IS_TOP_LEVEL AND NOT TARGET format)
        set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/format.cmake")
        add_custom_target(format "${CMAKE_COMMAND}" -P "${script}" WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" VERBATIM)
    endif()
    if(TARGET ${PROJECT_NAME})
        _cuda_qt_print_summary()
    endif()
    if(_cuda_qt_parent_functions)
        include("${_cuda_qt_parent_functions}")
    endif()
endfunction()
