# The Debian package.

function(_cuda_qt_describe_deb)
    cuda_qt_default(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    cuda_qt_default(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    get_property(programs TARGET ${PROJECT_NAME} PROPERTY CUDA_QT_PROGRAMS)
    if(programs)
        cuda_qt_default(CPACK_DEBIAN_PACKAGE_SECTION science)
    else()
        cuda_qt_default(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
    endif()

    # What dpkg-shlibdeps cannot work out, for deb-dependencies.cmake.
    get_property(CPACK_CUDA_QT_DEPENDS TARGET ${PROJECT_NAME} PROPERTY CUDA_QT_DEBIAN_PACKAGES)
    get_property(linked TARGET ${PROJECT_NAME} PROPERTY LINK_LIBRARIES)
    list(FILTER linked INCLUDE REGEX "^CUDA::")
    foreach(library IN LISTS linked)
        get_property(file TARGET ${library} PROPERTY IMPORTED_LOCATION)
        get_property(stub TARGET ${library} PROPERTY IMPORTED_IMPLIB)
        list(APPEND CPACK_CUDA_QT_LIBRARIES ${file} ${stub})
    endforeach()
    set(CPACK_CUDA_QT_RELEASE ${CUDAToolkit_VERSION_MAJOR}-${CUDAToolkit_VERSION_MINOR})
    _cuda_qt_return_cpack_variables()
endfunction()
