# cpack reads this before it makes each package, so it sees the machine as it is by then.

cmake_policy(VERSION 3.25)
foreach(module ../stop deb-dependencies source-archive)
    include("${CMAKE_CURRENT_LIST_DIR}/${module}.cmake")
endforeach()
if(CPACK_CUDA_QT_OWNERS_CONFIG_FILE)
    include("${CPACK_CUDA_QT_OWNERS_CONFIG_FILE}")
endif()

if(CPACK_INSTALLED_DIRECTORIES AND NOT CPACK_INSTALL_CMAKE_PROJECTS)
    list(GET CPACK_INSTALLED_DIRECTORIES 0 sources)
    _cuda_qt_untracked_paths(untracked "${sources}")
    list(APPEND CPACK_IGNORE_FILES ${untracked})
elseif(CPACK_GENERATOR STREQUAL "DEB")
    _cuda_qt_depend_on_cuda_packages()
endif()
