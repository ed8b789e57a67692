# Installs the dependencies that this build makes, such as those from FetchContent, CPM or a submodule.
# Where the installed library would not work, `cmake --install` stops and says what to change.

# The programs need these as well as the library.
function(_cuda_qt_install_shared_dependencies)
    _cuda_qt_all_linked(linked ${PROJECT_NAME})
    list(REMOVE_ITEM linked ${PROJECT_NAME})
    foreach(item IN LISTS linked)
        _cuda_qt_built_type(type "${item}")
        if(type STREQUAL "SHARED_LIBRARY")
            set_property(TARGET ${PROJECT_NAME} ${item} APPEND PROPERTY INSTALL_RPATH "$ORIGIN")
            install(TARGETS ${item} RUNTIME COMPONENT runtime LIBRARY COMPONENT runtime NAMELINK_SKIP)
        endif()
    endforeach()
endfunction()

# Consumers need the headers of a PUBLIC dependency, so it must install a package of its own.
function(_cuda_qt_require_public_dependencies)
    get_property(items TARGET ${PROJECT_NAME} PROPERTY CUDA_QT_PUBLIC_FROM_SOURCE)
    foreach(item IN LISTS items)
        get_property(package TARGET ${PROJECT_NAME} PROPERTY "CUDA_QT_PACKAGE_OF ${item}")
        string(REGEX REPLACE " .*" "" package "${package}")
        string(TOLOWER "${package}" lower_case)
        _cuda_qt_stop_installing_if("NOT CMAKE_INSTALL_MANIFEST_FILES MATCHES [[/(${package}Config|${lower_case}-config)[.]cmake]]"
            "The library's consumers need ${item}, which is PUBLIC, and no package for it was installed."
            "make it PRIVATE. Or turn on its own install rules, and name its PACKAGE in cuda_qt_depend_on.")
        # $<1:...> makes the export keep the name as it is.
        target_link_libraries(${PROJECT_NAME} INTERFACE "$<INSTALL_INTERFACE:$<1:${item}>>")
    endforeach()
endfunction()

# Consumers of a static library must link its PRIVATE dependencies too, so their archives go with it.
function(_cuda_qt_install_static_dependencies)
    get_property(items TARGET ${PROJECT_NAME} PROPERTY CUDA_QT_PRIVATE_FROM_SOURCE)
    get_property(found TARGET ${PROJECT_NAME} PROPERTY CUDA_QT_FOUND_TARGETS)
    _cuda_qt_all_linked(found ${found})
    _cuda_qt_all_linked(linked ${items})
    set(folder "${CMAKE_INSTALL_LIBDIR}/${PROJECT_NAME}")
    cmake_path(APPEND installed_folder "$<INSTALL_PREFIX>" "${folder}")
    foreach(item IN LISTS linked)
        set(link "${item}")
        set(type "")
        if(TARGET "${item}")
            get_target_property(type ${item} TYPE)
        endif()
        if(item IN_LIST found OR item MATCHES "^(CUDA|Threads)::")
            # The installed package finds it.
        elseif(type STREQUAL "STATIC_LIBRARY")
            string(MAKE_C_IDENTIFIER ${item} name)
            set(name "${CMAKE_STATIC_LIBRARY_PREFIX}${name}${CMAKE_STATIC_LIBRARY_SUFFIX}")
            install(FILES $<TARGET_FILE:${item}> DESTINATION "${folder}" RENAME "${name}" COMPONENT development)
            set(link "${installed_folder}/${name}")
        elseif(type MATCHES "INTERFACE|OBJECT")
            continue() # it has no file to link
        elseif(type OR item MATCHES "::|[<>]")
            string(REPLACE "$<" "<" name "${item}")
            _cuda_qt_stop_installing_if(TRUE
                "The installed static library would need ${name}, and its consumers could not find that."
                "install that dependency first, and name its PACKAGE in cuda_qt_depend_on. Or build a shared library.")
            continue()
        endif()
        target_link_libraries(${PROJECT_NAME} INTERFACE "$<INSTALL_INTERFACE:$<LINK_ONLY:${link}>>")
    endforeach()
endfunction()

function(_cuda_qt_stop_installing_if condition cause fix)
    set(stop "message(FATAL_ERROR [[ ${cause}\n Fix: ${fix}]])")
    install(CODE "if(${condition})\n  ${stop}\nendif()" COMPONENT development)
endfunction()
