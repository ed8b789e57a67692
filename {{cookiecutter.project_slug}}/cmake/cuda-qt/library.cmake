# The library: how it is compiled and linked.

# cuda_qt_library(<file>...) makes the targets <id> and <id>::<id>.
macro(cuda_qt_library)
    _cuda_qt_apply_last_defaults()
    add_library(${PROJECT_NAME})
    add_library(${PROJECT_NAME}::${PROJECT_NAME} ALIAS ${PROJECT_NAME})
    set_property(GLOBAL APPEND PROPERTY CUDA_QT_LIBRARIES ${PROJECT_NAME})
    target_sources(${PROJECT_NAME} PUBLIC FILE_SET HEADERS BASE_DIRS "${PROJECT_SOURCE_DIR}/include")
    _cuda_qt_add_sources(${ARGN})
    _cuda_qt_choose_cudart(_cuda_qt_cudart)
    cuda_qt_depend_on(PACKAGE CUDAToolkit PRIVATE ${_cuda_qt_cudart})
    _cuda_qt_compile_library()
    _cuda_qt_link_library()
    if(PROJECT_IS_TOP_LEVEL AND NOT SKBUILD)
        enable_testing()
        _cuda_qt_set_up_tests()
    endif()
endmacro()

# Files under include/ are published.
function(_cuda_qt_add_sources)
    set(public "${PROJECT_SOURCE_DIR}/include")
    foreach(file IN LISTS ARGN)
        cmake_path(ABSOLUTE_PATH file NORMALIZE)
        cmake_path(IS_PREFIX public "${file}" is_public)
        if(is_public)
            target_sources(${PROJECT_NAME} PUBLIC FILE_SET HEADERS BASE_DIRS "${public}" FILES "${file}")
        else()
            target_sources(${PROJECT_NAME} PRIVATE "${file}")
        endif()
    endforeach()
endfunction()

function(_cuda_qt_compile_library)
    string(TOUPPER ${PROJECT_NAME} ID)
    _cuda_qt_choose_host_flags()
    _cuda_qt_choose_device_flags()
    if(NOT MSVC AND (${ID}_RELATIVE_PATHS OR ${ID}_BUNDLE OR SKBUILD))
        _cuda_qt_hide_build_paths()
    endif()
    cuda_qt_target(${PROJECT_NAME})
    # BEFORE, because a parent's include_directories() may hold headers of the same names.
    target_include_directories(${PROJECT_NAME} BEFORE PRIVATE src include)
    target_compile_features(${PROJECT_NAME} PRIVATE cxx_std_17 cuda_std_17)
    set_target_properties(${PROJECT_NAME} PROPERTIES POSITION_INDEPENDENT_CODE ON
        VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
        CXX_VISIBILITY_PRESET hidden CUDA_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON # see export.h
        AUTOMOC OFF AUTORCC OFF AUTOUIC OFF) # an application may have turned these on
endfunction()

function(_cuda_qt_link_library)
    string(TOUPPER ${PROJECT_NAME} ID)
    if(${ID}_EXPORT_DEVICE_CODE)
        if(BUILD_SHARED_LIBS OR NOT CMAKE_CUDA_SEPARABLE_COMPILATION)
            cuda_qt_stop("${ID}_EXPORT_DEVICE_CODE needs a static library with separable compilation."
                "use -DBUILD_SHARED_LIBS=OFF -DCMAKE_CUDA_SEPARABLE_COMPILATION=ON, or turn it off.")
        endif()
    elseif(CMAKE_CUDA_SEPARABLE_COMPILATION)
        # Doing the device link here spares consumers from enabling CUDA.
        set_target_properties(${PROJECT_NAME} PROPERTIES CUDA_RESOLVE_DEVICE_SYMBOLS ON)
    endif()

    if(MSVC)
        get_target_property(cudart_options ${PROJECT_NAME} CUDA_QT_CUDART_OPTIONS)
        target_link_options(${PROJECT_NAME} PRIVATE "${cudart_options}")
        if(NOT BUILD_SHARED_LIBS)
            target_link_options(${PROJECT_NAME} INTERFACE "${cudart_options}")
        endif()
    elseif(BUILD_SHARED_LIBS)
        # Hidden visibility alone would still export parts of the C++ and CUDA runtimes.
        set(exports "${PROJECT_SOURCE_DIR}/cmake/exports.map") # the owner's, if there is one
        if(NOT EXISTS "${exports}")
            set(exports "${PROJECT_BINARY_DIR}/exports.map")
            configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/exports.map.in" "${exports}" @ONLY)
        endif()
        target_link_options(${PROJECT_NAME} PRIVATE "$<HOST_LINK:LINKER:--version-script=${exports}>")
        set_target_properties(${PROJECT_NAME} PROPERTIES LINK_DEPENDS "${exports}")
    else()
        # A C compiler does not add the C++ runtime when it links.
        target_link_libraries(${PROJECT_NAME} INTERFACE $<$<LINK_LANGUAGE:C>:stdc++> $<$<LINK_LANGUAGE:C>:m>)
    endif()
endfunction()
