# Installs the library, its headers, and the files that find_package() reads.

include(CMakePackageConfigHelpers)
include("${CMAKE_CURRENT_LIST_DIR}/find-modules.cmake")

function(_cuda_qt_install_library)
    set(config_dir "${CMAKE_INSTALL_LIBDIR}/cmake/${PROJECT_NAME}")
    set(config "${PROJECT_BINARY_DIR}/package/${PROJECT_NAME}-config")
    # Older CMake exports a wrong path for headers if their folder is absolute, as it is under Nix.
    set(headers "${CMAKE_INSTALL_INCLUDEDIR}")
    if(IS_ABSOLUTE "${headers}")
        cmake_path(RELATIVE_PATH headers BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
    endif()

    _cuda_qt_require_public_dependencies()
    get_target_property(type ${PROJECT_NAME} TYPE)
    if(type STREQUAL "STATIC_LIBRARY")
        _cuda_qt_install_static_dependencies()
    endif()

    # Libraries from outside the project, such as a shared cudart, are found where they were linked.
    set_target_properties(${PROJECT_NAME} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    install(TARGETS ${PROJECT_NAME} EXPORT ${PROJECT_NAME}-targets
        RUNTIME COMPONENT runtime
        LIBRARY COMPONENT runtime NAMELINK_COMPONENT development
        ARCHIVE COMPONENT development
        FILE_SET HEADERS DESTINATION "${headers}" COMPONENT development)
    install(EXPORT ${PROJECT_NAME}-targets NAMESPACE ${PROJECT_NAME}:: DESTINATION "${config_dir}" COMPONENT development)

    get_property(dependencies TARGET ${PROJECT_NAME} PROPERTY CUDA_QT_DEPENDENCIES)
    list(REMOVE_DUPLICATES dependencies)
    _cuda_qt_install_find_modules("${config_dir}/modules" ${dependencies})
    list(TRANSFORM dependencies REPLACE ".+" "find_dependency(\\0)")
    list(JOIN dependencies "\n" FIND_DEPENDENCIES)
    file(READ "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../before-finding-toolkit.cmake" BEFORE_FINDING_TOOLKIT)
    configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/library-config.cmake.in" "${config}.cmake" @ONLY)
    write_basic_package_version_file("${config}-version.cmake" COMPATIBILITY SameMinorVersion)
    install(FILES "${config}.cmake" "${config}-version.cmake" DESTINATION "${config_dir}" COMPONENT development)
endfunction()
