# Runs inside cpack, and adds to the DEB the dependencies that dpkg-shlibdeps cannot find.

# NVIDIA's packages do not tell dpkg-shlibdeps which libraries they hold.
function(_cuda_qt_depend_on_cuda_packages)
    set(depends ${CPACK_DEBIAN_PACKAGE_DEPENDS} ${CPACK_CUDA_QT_DEPENDS})
    set(recommends ${CPACK_DEBIAN_PACKAGE_RECOMMENDS})
    set(stubs "${CPACK_PACKAGE_DIRECTORY}/_CPack_Packages/stubs")
    list(FILTER CPACK_CUDA_QT_LIBRARIES INCLUDE REGEX "[.]so$")
    foreach(library IN LISTS CPACK_CUDA_QT_LIBRARIES)
        cmake_path(GET library STEM name)
        if(name MATCHES "^lib(cuda|nvidia-ml)$")
            # The driver has no one package name, and dpkg-shlibdeps stops where it finds no file.
            file(MAKE_DIRECTORY "${stubs}")
            file(COPY_FILE "${library}" "${stubs}/${name}.so.1")
            list(APPEND CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS "${stubs}")
            continue()
        endif()
        file(REAL_PATH "${library}" library)
        execute_process(COMMAND dpkg-query --search "${library}" OUTPUT_VARIABLE owner ERROR_QUIET)
        if(owner MATCHES "^([^:, ]+)[:,]")
            list(APPEND depends ${CMAKE_MATCH_1})
        else()
            string(REGEX REPLACE "^lib(cudart|nvrtc)$" "cuda-\\1" package ${name})
            string(REGEX REPLACE "^(libnpp|libcublas).+" "\\1" package ${package})
            string(TOLOWER ${package}-${CPACK_CUDA_QT_RELEASE} package)
            list(APPEND recommends ${package})
            message(NOTICE "${library} is from no Debian package, so the DEB only recommends NVIDIA's ${package}.")
        endif()
    endforeach()
    list(REMOVE_DUPLICATES depends)
    list(REMOVE_DUPLICATES recommends)
    list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
    list(JOIN recommends ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS)
    return(
        PROPAGATE
            CPACK_DEBIAN_PACKAGE_DEPENDS
            CPACK_DEBIAN_PACKAGE_RECOMMENDS
            CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS
    )
endfunction()
