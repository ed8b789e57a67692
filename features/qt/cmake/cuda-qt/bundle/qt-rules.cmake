# Qt's part of an installation that carries its libraries.

# On Windows, Qt's own tool does the work. Elsewhere the result is the qmake that knows where the plugins are.
function(_cuda_qt_bundle_qt result major)
    find_package(Qt${major} REQUIRED COMPONENTS Core)
    set(qmake "")
    if(NOT WIN32)
        get_target_property(qmake Qt${major}::qmake LOCATION)
    elseif(WINDEPLOYQT)
        get_property(programs TARGET ${PROJECT_NAME} PROPERTY CUDA_QT_PROGRAMS)
        foreach(program IN LISTS programs)
            get_target_property(has_window ${program} WIN32_EXECUTABLE)
            list(FIND programs ${program} position)
            if(has_window OR position EQUAL 0) # it fails on a program that does not use Qt
                set(app "\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_BINDIR}/$<TARGET_FILE_NAME:${program}>")
                set(deploy "\"${WINDEPLOYQT}\" --no-compiler-runtime \"${app}\"")
                install(CODE "execute_process(COMMAND ${deploy} COMMAND_ERROR_IS_FATAL ANY)" COMPONENT runtime)
            endif()
        endforeach()
    endif()
    set(${result} "${qmake}" PARENT_SCOPE)
endfunction()
