# The programs that are installed and packaged.

# cuda_qt_program(<target>) makes an executable part of what is installed and packaged. The files of
# the calling folder get the strings BUILT_VERSION and BUILT_ARCHITECTURES.
function(cuda_qt_program target)
    cuda_qt_target(${target})
    set_property(TARGET ${PROJECT_NAME} APPEND PROPERTY CUDA_QT_PROGRAMS ${target})

    get_target_property(architectures ${PROJECT_NAME} CUDA_ARCHITECTURES)
    string(MAKE_C_IDENTIFIER "${architectures}" keyword)
    string(TOUPPER "CMAKE_CUDA_ARCHITECTURES_${keyword}" meaning) # of native, all and all-major
    if(${meaning})
        set(architectures ${${meaning}})
    endif()
    list(JOIN architectures " " architectures)
    add_compile_definitions(BUILT_VERSION="${PROJECT_VERSION}" "BUILT_ARCHITECTURES=\"${architectures}\"")

    if(WIN32 AND QT_MAJOR AND TARGET Qt${QT_MAJOR}::Core)
        _cuda_qt_put_qt_beside(${target})
    endif()
endfunction()

# cuda_qt_use_cudart(<target>) lets a target's .cpp files call the CUDA runtime, with the helpers in src/.
function(cuda_qt_use_cudart target)
    get_target_property(cudart ${PROJECT_NAME} CUDA_QT_CUDART)
    get_property(cudart_options TARGET ${PROJECT_NAME} PROPERTY CUDA_QT_CUDART_OPTIONS)
    target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/src")
    target_link_libraries(${target} PRIVATE ${PROJECT_NAME} ${cudart})
    target_link_options(${target} PUBLIC ${cudart_options})
endfunction()

# The name of a program's file, without .exe.
function(_cuda_qt_program_file_name result program)
    get_target_property(name ${program} OUTPUT_NAME)
    if(NOT name)
        set(name ${program})
    endif()
    set(${result} "${name}" PARENT_SCOPE)
endfunction()

# A program's name in menus. The first program has <ID>_TITLE, which is free text.
function(_cuda_qt_program_title result program)
    string(TOUPPER ${PROJECT_NAME} ID)
    get_property(programs TARGET ${PROJECT_NAME} PROPERTY CUDA_QT_PROGRAMS)
    list(GET programs 0 first)
    if(program STREQUAL first AND DEFINED ${ID}_TITLE)
        set(title "${${ID}_TITLE}")
    else()
        _cuda_qt_program_file_name(title ${program})
    endif()
    set(${result} "${title}" PARENT_SCOPE)
endfunction()
