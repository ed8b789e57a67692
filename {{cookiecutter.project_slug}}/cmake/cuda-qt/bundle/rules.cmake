# Puts the libraries that the installed programs need beside them. What they need is known only once
# they are built, so this passes the build's facts to gather.cmake, which runs as they are installed.
#
# <ID>_BUNDLE_EXTRA    paths of libraries that the programs load at run time
# <ID>_BUNDLE_EXCLUDE  regular expressions for the file names of libraries and plugins to leave out

function(_cuda_qt_install_needed_libraries)
    string(TOUPPER ${PROJECT_NAME} ID)
    set(is_bundle ${${ID}_BUNDLE})
    set(extra ${${ID}_BUNDLE_EXTRA})
    list(TRANSFORM extra PREPEND "${PROJECT_SOURCE_DIR}/" REGEX "^[^/$][^:]")
    set(excluded ${${ID}_BUNDLE_EXCLUDE})
    get_target_property(architectures ${PROJECT_NAME} CUDA_ARCHITECTURES)
    if(is_bundle AND architectures STREQUAL "native")
        message(
            WARNING
            " The bundle will run only on this machine's kind of GPU, as the architectures are `native`.\n"
            " Fix: name your users' architectures in cmake/settings.cmake, or in CUDAARCHS."
        )
    endif()
    _cuda_qt_list_binaries()
    _cuda_qt_list_search_folders()
    get_target_property(qt ${PROJECT_NAME} CUDA_QT_QT_MAJOR)
    # These are in the bundle too, and so need licences, though gather.cmake may not copy them.
    get_target_property(cudart ${PROJECT_NAME} CUDA_QT_CUDART)
    set(also_inside "$<TARGET_LINKER_FILE:${cudart}>")
    set(qt_query "")
    if(qt)
        find_package(Qt${qt} REQUIRED COMPONENTS Core)
        list(APPEND also_inside "$<TARGET_FILE:Qt${qt}::Core>")
    endif()
    if(WIN32)
        _cuda_qt_install_windows_runtimes()
    elseif(qt)
        get_target_property(qt_query Qt${qt}::qmake LOCATION)
    endif()

    set(names "ID;is_bundle;extra;excluded;architectures;binaries;search_folders;qt;qt_query;also_inside")
    list(
        APPEND names
        PROJECT_NAME
        PROJECT_VERSION
        PROJECT_SOURCE_DIR
        PROJECT_BINARY_DIR
        CMAKE_SYSTEM_NAME
    )
    list(APPEND names CMAKE_INSTALL_BINDIR CMAKE_OBJDUMP CUDAToolkit_VERSION_MAJOR CUDAToolkit_VERSION_MINOR)
    set(code "block()\n")
    foreach(name IN LISTS names)
        string(APPEND code "set(${name} [==[${${name}}]==])\n")
    endforeach()
    string(APPEND code "include([==[${CMAKE_CURRENT_FUNCTION_LIST_DIR}/gather.cmake]==])\n")
    string(APPEND code "set(CMAKE_INSTALL_MANIFEST_FILES \"\${CMAKE_INSTALL_MANIFEST_FILES}\" PARENT_SCOPE)\n")
    install(CODE "${code}endblock()" COMPONENT runtime)
endfunction()

# Sets `binaries` to the project's programs and shared libraries, since the owner may install any of them.
function(_cuda_qt_list_binaries)
    set(binaries "")
    set(folders "${PROJECT_SOURCE_DIR}")
    while(folders)
        list(POP_FRONT folders folder)
        get_directory_property(inside DIRECTORY "${folder}" SUBDIRECTORIES)
        list(APPEND folders ${inside})
        get_directory_property(targets DIRECTORY "${folder}" BUILDSYSTEM_TARGETS)
        foreach(target IN LISTS targets)
            get_target_property(type ${target} TYPE)
            if(NOT type MATCHES "EXECUTABLE|SHARED|MODULE")
                continue()
            endif()
            list(APPEND binaries "$<TARGET_FILE:${target}>")
            if(NOT WIN32)
                # Unlike a RUNPATH, an RPATH also serves the libraries' libraries and Qt's plugins.
                set_property(
                    TARGET ${target}
                    APPEND
                    PROPERTY LINK_OPTIONS "$<HOST_LINK:LINKER:--disable-new-dtags>"
                )
                # Makes room in the file for the real one.
                set_property(TARGET ${target} APPEND PROPERTY INSTALL_RPATH "$ORIGIN/../../../../../../lib")
            endif()
        endforeach()
    endwhile()
    return(PROPAGATE binaries)
endfunction()

# Sets `search_folders`, for libraries that the system's loader would not find unaided.
function(_cuda_qt_list_search_folders)
    if(WIN32)
        list(TRANSFORM CMAKE_PREFIX_PATH APPEND /bin OUTPUT_VARIABLE search_folders)
        foreach(inside "" /x64 /x86_64) # CUDA 13's installer and wheels keep their DLLs a level down
            list(PREPEND search_folders "${CUDAToolkit_BIN_DIR}${inside}")
        endforeach()
    else()
        list(TRANSFORM CMAKE_PREFIX_PATH APPEND /lib OUTPUT_VARIABLE search_folders)
        list(PREPEND search_folders ${CUDAToolkit_LIBRARY_DIR})
        list(APPEND search_folders ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES})
    endif()
    return(PROPAGATE search_folders)
endfunction()

function(_cuda_qt_install_windows_runtimes)
    if(CMAKE_HOST_WIN32)
        set(CMAKE_INSTALL_SYSTEM_RUNTIME_COMPONENT runtime)
        if(TARGET OpenMP::OpenMP_CXX)
            set(CMAKE_INSTALL_OPENMP_LIBRARIES ON)
        endif()
        include(InstallRequiredSystemLibraries)
    endif()
    if(WINDEPLOYQT)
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
endfunction()
