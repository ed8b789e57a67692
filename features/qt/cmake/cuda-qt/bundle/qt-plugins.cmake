# Qt's plugins on Linux, where Qt has a deployment script of its own only from 6.5.

# Every desktop has these, and an older copy would break its graphics driver or its fonts.
# Copies from outside the distribution, such as conda's, may be newer than the desktop's, and go in.
set(on_every_desktop "stdc[+][+]|gcc_s|z|expat|freetype|harfbuzz|glib-2.0|dbus-1|wayland-(client|cursor|egl)")
set(BUNDLE_LEFT_TO_THE_SYSTEM "${BUNDLE_SYSTEM_FOLDER}lib(${on_every_desktop})[.]so")

# The plugins of the Qt modules among these libraries.
function(_cuda_qt_choose_plugins result)
    set(for_Gui
        platforms/libqxcb
        platforms/libqwayland*
        platforms/libqoffscreen
        xcbglintegrations/*
        wayland-decoration-client/libbradient
        wayland-graphics-integration-client/*wayland-egl
        wayland-shell-integration/libxdg-shell
        platforminputcontexts/libcompose*
        platforminputcontexts/libibus*
        platformthemes/libqxdgdesktopportal
        iconengines/libq*
        imageformats/libq*
    )
    set(for_Multimedia multimedia/* mediaservice/* audio/*)
    set(for_Network tls/*)
    set(for_PrintSupport printsupport/*)
    set(for_Sql sqldrivers/*)

    execute_process(COMMAND "${BUNDLE_QMAKE}" -query QT_INSTALL_PLUGINS OUTPUT_VARIABLE folder
        OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX REPLACE "[][*?]" "[\\0]" escaped "${folder}")
    set(plugins "")
    foreach(library IN LISTS ARGN)
        if(NOT library MATCHES "/libQt[56]([A-Za-z]+)[.]so[^/]*$")
            continue()
        endif()
        set(module ${CMAKE_MATCH_1})
        if(module MATCHES "^(Quick|WebEngineCore)$")
            cuda_qt_stop("The bundle cannot hold Qt ${module}, which needs more than libraries and plugins."
                "use the `package` preset, with qt_generate_deploy_qml_app_script() from Qt 6.5 or later.")
        elseif(module STREQUAL "Gui" AND NOT EXISTS "${folder}/platforms/libqxcb.so")
            cuda_qt_stop("Cannot find ${folder}/platforms/libqxcb.so, which Qt needs to open a window."
                "install Qt's platform plugins (qt6-qpa-plugins).")
        endif()
        foreach(pattern IN LISTS for_${module})
            file(GLOB files "${escaped}/${pattern}.so")
            list(APPEND plugins ${files})
        endforeach()
    endforeach()
    _cuda_qt_without_excluded(plugins ${plugins})
    list(REMOVE_DUPLICATES plugins)
    set(${result} "${plugins}" PARENT_SCOPE)
endfunction()

# Tells each program among these files where the plugins are.
function(_cuda_qt_write_qt_conf root)
    foreach(file IN LISTS ARGN)
        if(NOT file MATCHES "[.]so[.0-9]*$")
            cmake_path(ABSOLUTE_PATH file NORMALIZE)
            cmake_path(GET file PARENT_PATH folder)
            file(RELATIVE_PATH to_root "${folder}" "${root}")
            file(WRITE "${folder}/qt.conf" "[Paths]\nPrefix = ${to_root}\nPlugins = plugins\n")
        endif()
    endforeach()
endfunction()
