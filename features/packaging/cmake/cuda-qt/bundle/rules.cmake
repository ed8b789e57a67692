# Puts the libraries that the installed programs need beside them. What they need is known only once
# they are built, so this passes the build's facts to gather.cmake, which runs as they are installed.

function(_cuda_qt_install_needed_libraries)
    string(TOUPPER ${PROJECT_NAME} BUNDLE_ID)
    set(BUNDLE_REPORT ${${BUNDLE_ID}_BUNDLE})
    set(BUNDLE_EXCLUDE ${${BUNDLE_ID}_BUNDLE_EXCLUDE})
    set(BUNDLE_EXTRA ${${BUNDLE_ID}_BUNDLE_EXTRA})
    list(TRANSFORM BUNDLE_EXTRA PREPEND "${PROJECT_SOURCE_DIR}/" REGEX "^[^/$][^:]")
    get_target_property(BUNDLE_ARCHITECTURES ${PROJECT_NAME} CUDA_ARCHITECTURES)
    if(BUNDLE_REPORT AND BUNDLE_ARCHITECTURES STREQUAL "native")
        message(WARNING " The bundle will run only on this machine's kind of GPU, as the architectures are `native`.\n"
            " Fix: name your users' architectures in cmake/settings.cmake, or in CUDAARCHS.")
    endif()
    _cuda_qt_prepare_binaries(BUNDLE_BINARIES)
    _cuda_qt_list_search_folders(BUNDLE_SEARCH_FOLDERS)

    # These are in the bundle too, and so need licences, though gather.cmake may not copy them.
    get_target_property(cudart ${PROJECT_NAME} CUDA_QT_CUDART)
    set(BUNDLE_ALSO_INSIDE "$<TARGET_LINKER_FILE:${cudart}>")
    get_target_property(qt ${PROJECT_NAME} CUDA_QT_QT_MAJOR)
    if(qt)
        include("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/qt-rules.cmake")
        _cuda_qt_bundle_qt(BUNDLE_QMAKE ${qt})
        list(APPEND BUNDLE_ALSO_INSIDE "$<TARGET_FILE:Qt${qt}::Core>")
    endif()
    if(WIN32 AND CMAKE_HOST_WIN32)
        set(CMAKE_INSTALL_SYSTEM_RUNTIME_COMPONENT runtime)
        if(TARGET OpenMP::OpenMP_CXX)
            set(CMAKE_INSTALL_OPENMP_LIBRARIES ON)
        endif()
        include(InstallRequiredSystemLibraries)
    endif()

    get_cmake_property(names VARIABLES)
    list(FILTER names INCLUDE REGEX "^BUNDLE_|^PROJECT_(NAME|VERSION|.*_DIR)$|^CUDAToolkit_VERSION_")
    set(code "block(PROPAGATE CMAKE_INSTALL_MANIFEST_FILES)\n")
    foreach(name IN LISTS names ITEMS CMAKE_SYSTEM_NAME CMAKE_INSTALL_BINDIR CMAKE_OBJDUMP)
        string(APPEND code "set(${name} [==[${${name}}]==])\n")
    endforeach()
    install(CODE "${code}include([==[${CMAKE_CURRENT_FUNCTION_LIST_DIR}/gather.cmake]==])\nendblock()" COMPONENT runtime)
endfunction()

# The result is all the project's programs and shared libraries, since the owner may install any of them.
function(_cuda_qt_prepare_binaries result)
    set(binaries "")
    _cuda_qt_targets_under(targets "${PROJECT_SOURCE_DIR}")
    foreach(target IN LISTS targets)
        get_target_property(type ${target} TYPE)
        if(type MATCHES "EXECUTABLE|SHARED|MODULE")
            list(APPEND binaries "$<TARGET_FILE:${target}>")
            if(NOT WIN32)
                # Unlike a RUNPATH, an RPATH also serves the libraries' libraries and Qt's plugins.
                set_property(TARGET ${target} APPEND PROPERTY LINK_OPTIONS "$<HOST_LINK:LINKER:--disable-new-dtags>")
                # Makes room in the file for the real path.
                set_property(TARGET ${target} APPEND PROPERTY INSTALL_RPATH "$ORIGIN/../../../../../../lib")
            endif()
        endif()
    endforeach()
    set(${result} "${binaries}" PARENT_SCOPE)
endfunction()

# For libraries that the system's loader would not find without help.
function(_cuda_qt_list_search_folders result)
    if(WIN32)
        list(TRANSFORM CMAKE_PREFIX_PATH APPEND /bin OUTPUT_VARIABLE folders)
        # CUDA 13's installer and wheels keep their DLLs one level down.
        list(PREPEND folders "${CUDAToolkit_BIN_DIR}/x86_64" "${CUDAToolkit_BIN_DIR}/x64" "${CUDAToolkit_BIN_DIR}")
    else()
        list(TRANSFORM CMAKE_PREFIX_PATH APPEND /lib OUTPUT_VARIABLE folders)
        set(folders ${CUDAToolkit_LIBRARY_DIR} ${folders} ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES})
    endif()
    set(${result} "${folders}" PARENT_SCOPE)
endfunction()
