# Menu entries. A program has a window if it was added with add_executable(<name> WIN32 ...).

# <name>.desktop, and icon.svg or icon.png, in a program's folder take the place of those here.
function(_cuda_qt_install_menu_entries)
    foreach(program IN LISTS ARGN)
        get_target_property(has_window ${program} WIN32_EXECUTABLE)
        if(WIN32 OR NOT has_window)
            continue()
        endif()
        _cuda_qt_program_file_name(file_name ${program})
        _cuda_qt_program_title(title ${program})
        get_target_property(folder ${program} SOURCE_DIR)

        set(entry "${folder}/${file_name}.desktop")
        if(NOT EXISTS "${entry}")
            set(entry "${PROJECT_BINARY_DIR}/package/${file_name}.desktop")
            string(REPLACE "\\" "\\\\" title "${title}")
            string(REPLACE "\\" "\\\\" comment "${PROJECT_DESCRIPTION}")
            configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/program.desktop.in" "${entry}" @ONLY)
        endif()
        install(FILES "${entry}" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications" COMPONENT runtime)

        set(icon "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/icon.svg")
        set(icons "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
        if(EXISTS "${folder}/icon.svg")
            set(icon "${folder}/icon.svg")
        elseif(EXISTS "${folder}/icon.png")
            set(icon "${folder}/icon.png")
            set(icons "${CMAKE_INSTALL_DATADIR}/pixmaps") # takes any size
        endif()
        cmake_path(GET icon EXTENSION extension)
        install(FILES "${icon}" DESTINATION "${icons}" RENAME "${file_name}${extension}" COMPONENT runtime)
    endforeach()
endfunction()
