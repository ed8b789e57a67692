# The Python package. A kernel is in it if it has these files, beside the caller's CMakeLists.txt:
#   <name>_binding.cpp     becomes part of the extension module, _core
#   <id>/_<name>.py        defines the function <name>, which the package exports

# cuda_qt_python_module(<file>...) makes the target _core, of these files and the kernels' bindings.
# It is a macro so that the caller sees what find_package finds.
macro(cuda_qt_python_module)
    find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
    find_package(nanobind CONFIG REQUIRED)
    nanobind_add_module(_core NB_SUPPRESS_WARNINGS NB_DOMAIN ${PROJECT_NAME} ${ARGN})
    cuda_qt_target(_core)
    set_target_properties(_core PROPERTIES UNITY_BUILD OFF) # every binding has a function called run
    _cuda_qt_bind_kernels()
    _cuda_qt_link_python_module()
    _cuda_qt_add_nvrtc_builtins_to_wheel()
endmacro()

function(_cuda_qt_bind_kernels)
    set(package "${CMAKE_CURRENT_SOURCE_DIR}/${PROJECT_NAME}")
    set(imports "")
    set(names "")
    get_property(kernels TARGET ${PROJECT_NAME} PROPERTY CUDA_QT_KERNELS)
    foreach(name IN LISTS kernels)
        if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${name}_binding.cpp")
            target_sources(_core PRIVATE ${name}_binding.cpp)
        endif()
        if(EXISTS "${package}/_${name}.py")
            string(APPEND imports "from ._${name} import ${name}\n")
            string(APPEND names ", \"${name}\"")
        endif()
    endforeach()

    set(shared "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/python")
    configure_file("${shared}/bindings.hpp.in" include/bindings.hpp @ONLY)
    target_include_directories(_core PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/include" "${shared}")
    configure_file("${shared}/_kernels.py.in" _kernels.py @ONLY)
    set(modules _array_libraries.py _arrays.py _import_hook.py _kernel_schema.py _torch_operators.py)
    list(TRANSFORM modules PREPEND "${shared}/")
    install(FILES ${modules} "${CMAKE_CURRENT_BINARY_DIR}/_kernels.py" DESTINATION ${PROJECT_NAME} COMPONENT python)
endfunction()

function(_cuda_qt_link_python_module)
    string(TOLOWER "${CMAKE_CUDA_RUNTIME_LIBRARY}" runtime)
    target_link_libraries(_core PRIVATE ${PROJECT_NAME} CUDA::cudart$<$<NOT:$<STREQUAL:${runtime},shared>>:_static>)

    # Other libraries are found where they were linked, by Python and by auditwheel alike.
    set_target_properties(_core ${PROJECT_NAME} PROPERTIES INSTALL_RPATH "$ORIGIN" INSTALL_RPATH_USE_LINK_PATH ON)
    install(TARGETS _core DESTINATION ${PROJECT_NAME} COMPONENT python)

    get_target_property(type ${PROJECT_NAME} TYPE)
    if(type STREQUAL "SHARED_LIBRARY")
        # A wheel cannot hold the symbolic links of a versioned library.
        set_property(TARGET ${PROJECT_NAME} PROPERTY VERSION)
        set_property(TARGET ${PROJECT_NAME} PROPERTY SOVERSION)
        install(FILES $<TARGET_FILE:${PROJECT_NAME}> DESTINATION ${PROJECT_NAME} COMPONENT python)
    endif()
endfunction()

# NVRTC opens this library by its name, so auditwheel misses it. It goes where auditwheel puts NVRTC.
function(_cuda_qt_add_nvrtc_builtins_to_wheel)
    get_property(linked TARGET ${PROJECT_NAME} PROPERTY LINK_LIBRARIES)
    if(LINUX AND CUDA::nvrtc IN_LIST linked)
        get_target_property(nvrtc CUDA::nvrtc IMPORTED_LOCATION)
        cmake_path(GET nvrtc PARENT_PATH folder)
        set(name libnvrtc-builtins.so.${CUDAToolkit_VERSION_MAJOR}.${CUDAToolkit_VERSION_MINOR})
        file(REAL_PATH "${folder}/${name}" builtins)
        string(TOLOWER "${SKBUILD_PROJECT_NAME}.libs" destination)
        install(FILES "${builtins}" RENAME ${name} DESTINATION ${destination} COMPONENT python OPTIONAL)
    endif()
endfunction()
