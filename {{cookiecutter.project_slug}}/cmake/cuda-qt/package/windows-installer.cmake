# The Windows installer. CPack pastes these values into an NSIS script as they are.

function(_cuda_qt_escape_for_nsis variable)
    # Written as character codes, so that NSIS sees no ${name} or $\n in the text.
    string(REPLACE "$" "\${U+24}\${U+24}" text "${${variable}}")
    string(REPLACE "\"" "$\\\"" text "${text}")
    set(${variable} "${text}" PARENT_SCOPE)
endfunction()

# Sets `label` to the nearest text that Windows takes as a file's name, escaped.
function(_cuda_qt_label_for text)
    string(REGEX REPLACE "[ \\/:*?\"<>|]+" " " label "${text}")
    string(REGEX REPLACE "^ |[ .]+$" "" label "${label}")
    if(label STREQUAL "")
        set(label ${PROJECT_NAME})
    endif()
    _cuda_qt_escape_for_nsis(label)
    return(PROPAGATE label)
endfunction()

function(_cuda_qt_describe_installer)
    string(TOUPPER ${PROJECT_NAME} ID)
    set(title ${PROJECT_NAME})
    if(DEFINED ${ID}_TITLE)
        set(title "${${ID}_TITLE}")
    endif()
    _cuda_qt_label_for("${title}")
    _cuda_qt_escape_for_nsis(title)
    if(NOT DEFINED CPACK_NSIS_PACKAGE_NAME)
        set(CPACK_NSIS_PACKAGE_NAME "${label}") # names the Start menu's folder too
    endif()
    if(NOT DEFINED CPACK_NSIS_DISPLAY_NAME)
        set(CPACK_NSIS_DISPLAY_NAME "${title}")
    endif()
    cuda_qt_default(CPACK_PACKAGE_VENDOR "${CPACK_PACKAGE_CONTACT}")
    cuda_qt_default(CPACK_NSIS_EXECUTABLE "${MAKENSIS}")
    cuda_qt_default(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
    if(NOT CPACK_RESOURCE_FILE_LICENSE)
        set(CPACK_NSIS_IGNORE_LICENSE_PAGE ON)
    endif()

    get_property(programs TARGET ${PROJECT_NAME} PROPERTY CUDA_QT_PROGRAMS)
    foreach(program IN LISTS programs)
        _cuda_qt_program_file_name(file_name ${program})
        _cuda_qt_program_title(title ${program})
        _cuda_qt_label_for("${title}")
        set(file "$INSTDIR\\${CMAKE_INSTALL_BINDIR}\\${file_name}.exe")
        get_target_property(has_window ${program} WIN32_EXECUTABLE)
        if(has_window)
            set(command "\"${file}\"")
        else()
            set(command "\"$SYSDIR\\cmd.exe\" '/k \"\"${file}\"\"'") # its output stays on the screen
        endif()
        set(link "${label}.lnk")
        string(
            APPEND CPACK_NSIS_CREATE_ICONS_EXTRA
            "CreateShortCut \"$SMPROGRAMS\\$STARTMENU_FOLDER\\${link}\" ${command}\n"
        )
        string(APPEND CPACK_NSIS_DELETE_ICONS_EXTRA "Delete \"$SMPROGRAMS\\$MUI_TEMP\\${link}\"\n")
    endforeach()
    _cuda_qt_return_cpack_variables()
endfunction()
