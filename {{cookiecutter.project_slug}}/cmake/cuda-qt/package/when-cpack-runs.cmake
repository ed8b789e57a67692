# cpack reads this before it makes each package, so it sees the machine as it is by then.

cmake_policy(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/deb-dependencies.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/source-archive.cmake")

if(CPACK_INSTALLED_DIRECTORIES AND NOT CPACK_INSTALL_CMAKE_PROJECTS)
    list(GET CPACK_INSTALLED_DIRECTORIES 0 sources)
    _cuda_qt_keep_to_sources("${sources}")
elseif(CPACK_GENERATOR STREQUAL "DEB")
    _cuda_qt_depend_on_cuda_packages()
endif()
