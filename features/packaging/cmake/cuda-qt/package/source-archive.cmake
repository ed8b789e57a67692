# Runs inside cpack. A source archive holds the files that git tracks, since any other file may be private.

function(_cuda_qt_ask_git result folder)
    execute_process(COMMAND git -c core.quotePath=false ${ARGN} WORKING_DIRECTORY "${folder}"
        RESULT_VARIABLE failed OUTPUT_VARIABLE lines ERROR_VARIABLE complaint)
    if(failed)
        cuda_qt_stop("git cannot say which files in ${folder} are sources (${failed}):\n ${complaint}"
            "follow git's advice, if it gave any. Otherwise install git, and run `git init` and `git add` there.")
    endif()
    set(${result} "${lines}" PARENT_SCOPE)
endfunction()

# The result is regular expressions for the paths that stay out.
function(_cuda_qt_untracked_paths result sources)
    _cuda_qt_ask_git(unused "${sources}" ls-files --error-unmatch CMakeLists.txt)
    _cuda_qt_ask_git(forgotten "${sources}" ls-files --others --exclude-standard app cmake include kernels python src tests)
    if(forgotten MATCHES "([^\n]*([.](c|cpp|cu|h|hpp|cuh|cmake)|CMakeLists[.]txt))\n")
        cuda_qt_stop("git does not track ${CMAKE_MATCH_1}, so the source archive would lack it."
            "run `git add` on it, or list it in .gitignore.")
    endif()

    string(REGEX REPLACE "[][+.*?()^$|]" "\\\\\\0" top "${sources}")
    # cpack may write into this folder while it works.
    set(patterns "^${top}/(.*/)?([.]git|_CPack_Packages)(/|$)")
    _cuda_qt_ask_git(submodules "${sources}" submodule --quiet foreach --recursive "echo \"$displaypath/\"")
    string(REGEX MATCHALL "[^\n]+" submodules "${submodules}")
    foreach(inner "" ${submodules})
        _cuda_qt_ask_git(paths "${sources}/${inner}" ls-files --others --directory)
        # git quotes a name with odd characters, and CMake's lists cannot hold some. Each becomes a wildcard.
        string(REGEX REPLACE "\\\\([0-7][0-7][0-7]|.)|[][;]" "\t" paths "${paths}")
        string(REPLACE "\"" "" paths "${paths}")
        string(REGEX MATCHALL "[^\n]+" paths "${paths}")
        list(TRANSFORM paths PREPEND "${inner}")
        list(TRANSFORM paths REPLACE "/$" "")
        list(TRANSFORM paths REPLACE "[+.*?()^$|]" "\\\\\\0")
        list(TRANSFORM paths REPLACE "\t" ".")
        list(TRANSFORM paths PREPEND "^${top}/")
        list(TRANSFORM paths APPEND "(/|$)")
        list(APPEND patterns ${paths})
    endforeach()
    set(${result} "${patterns}" PARENT_SCOPE)
endfunction()
