# Install rules, in the components `runtime` and `development`. The prefix can be moved afterwards.

string(TOUPPER ${PROJECT_NAME} _cuda_qt_ID)
if((PROJECT_IS_TOP_LEVEL AND SKBUILD) OR (NOT PROJECT_IS_TOP_LEVEL AND NOT ${_cuda_qt_ID}_INSTALL))
    return()
endif()

if(PROJECT_IS_TOP_LEVEL AND ${_cuda_qt_ID}_BUNDLE)
    set(CMAKE_INSTALL_BINDIR bin)
    set(CMAKE_INSTALL_LIBDIR lib)
    if(CMAKE_INSTALL_PREFIX_INITIALIZED_TO_DEFAULT) # in /usr/local, its Qt would hide the system's
        set_property(CACHE CMAKE_INSTALL_PREFIX PROPERTY VALUE "${PROJECT_BINARY_DIR}/unpacked")
    endif()
endif()

include(GNUInstallDirs)
include("${CMAKE_CURRENT_LIST_DIR}/install/library.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/install/source-dependencies.cmake")

function(_cuda_qt_install)
    string(TOUPPER ${PROJECT_NAME} ID)
    get_property(programs TARGET ${PROJECT_NAME} PROPERTY CUDA_QT_PROGRAMS)
    _cuda_qt_install_shared_dependencies()
    # A program's users need no headers, and a shared library is bundled like any other.
    if(NOT (programs AND ${ID}_BUNDLE))
        _cuda_qt_install_library()
    endif()
    if(programs)
        file(RELATIVE_PATH to_lib "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")
        set_property(TARGET ${programs} APPEND PROPERTY INSTALL_RPATH "$ORIGIN/${to_lib}")
        set_target_properties(${programs} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
        install(TARGETS ${programs} COMPONENT runtime)
    endif()
    if(COMMAND _cuda_qt_install_menu_entries) # from the module qt
        _cuda_qt_install_menu_entries(${programs})
    endif()
endfunction()

_cuda_qt_install()
