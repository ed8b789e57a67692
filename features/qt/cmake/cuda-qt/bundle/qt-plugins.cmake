# Qt's plugins on Linux, where Qt has a deployment script of its own only from 6.5.

# Sets `plugins` to those of the Qt modules in `libraries`.
function(_cuda_qt_choose_plugins)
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

    execute_process(
        COMMAND "${qt_query}" -query QT_INSTALL_PLUGINS
        OUTPUT_VARIABLE folder
        OUTPUT_STRIP_TRAILING_WHITESPACE
        COMMAND_ERROR_IS_FATAL ANY
    )
    string(REGEX REPLACE "[][*?]" "[\\0]" escaped "${folder}")
    set(plugins "")
    foreach(library IN LISTS libraries)
        if(NOT library MATCHES "/libQt[56]([A-Za-z]+)[.]so[^/]*$")
            continue()
        endif()
        set(module ${CMAKE_MATCH_1})
        if(module MATCHES "^(Quick|WebEngineCore)$")
            cuda_qt_stop("The bundle cannot hold Qt ${module}, which needs more than libraries and plugins."
                "use the `package` preset, with qt_generate_deploy_qml_app_script() from Qt 6.5 or later."
            )
        elseif(module STREQUAL "Gui" AND NOT EXISTS "${folder}/platforms/libqxcb.so")
            cuda_qt_stop("Cannot find ${folder}/platforms/libqxcb.so, which Qt needs to open a window."
                "install Qt's platform plugins (qt6-qpa-plugins)."
            )
        endif()
        foreach(pattern IN LISTS for_${module})
            file(GLOB files "${escaped}/${pattern}.so")
            list(APPEND plugins ${files})
        endforeach()
    endforeach()
    _cuda_qt_leave_out_unwanted(plugins)
    return(PROPAGATE plugins)
endfunction()
