# Build folders and environments are known by what is in them, whatever their names.
function(_cuda_qt_keep_to_sources sources)
    set(unwanted
        build
        dist
        .cache
        .idea
        .pixi
        .qtcreator
        .vs
        CMakeUserPresets.json
    )
    string(REGEX REPLACE "[][*?]" "[\\0]" escaped "${sources}")
    foreach(
        sign
        CMakeCache.txt
        .qmake.stash
        pyvenv.cfg
        conda-meta
        _CPack_Packages
    )
        file(GLOB signs RELATIVE "${sources}" "${escaped}/*/${sign}" "${escaped}/*/*/${sign}")
        list(TRANSFORM signs REPLACE "/[^/]+$" "")
        list(APPEND unwanted ${signs})
    endforeach()
    execute_process(
        COMMAND git -c core.quotePath=false ls-files --others --ignored --exclude-standard --directory
        WORKING_DIRECTORY "${sources}"
        OUTPUT_VARIABLE ignored
        ERROR_QUIET
    )
    string(REGEX REPLACE "/?\n" ";" ignored "${ignored}")
    list(APPEND unwanted ${ignored})
    list(TRANSFORM unwanted PREPEND "${sources}/")
    list(TRANSFORM unwanted REPLACE "[][+.*?()^$|]" "\\\\\\0")
    list(TRANSFORM unwanted REPLACE ".+" "^\\0(/|$)")

    string(REGEX REPLACE "[][+.*?()^$|]" "\\\\\\0" escaped "${sources}")
    list(APPEND unwanted "^${escaped}/(.*/)?([.]git|__pycache__|_CPack_Packages)(/|$)" "[.]user$")
    # cpack writes to the folder that it is run in, which may be this one.
    list(APPEND unwanted "^${escaped}/${CPACK_PACKAGE_NAME}-[^/]*-Source[.][^/]*$")
    list(APPEND CPACK_IGNORE_FILES ${unwanted})
    return(PROPAGATE CPACK_IGNORE_FILES)
endfunction()
