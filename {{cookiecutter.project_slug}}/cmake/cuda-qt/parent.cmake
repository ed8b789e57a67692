# For the time when this project is a subdirectory of another: the parent.

# cuda_qt_link(<target> <id>::<id>) links the library into a target of the parent, in private. Unlike
# target_link_libraries, it works however the target's other links are written, and if the target is exported.
function(cuda_qt_link target library)
    foreach(name ${target} ${library})
        if(NOT TARGET ${name})
            cuda_qt_stop("cuda_qt_link cannot find the target ${name}."
                "give the name of your program or library, and put the line after the one that adds it.")
        endif()
    endforeach()
    _cuda_qt_link_item_for(link ${library})
    set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES ${link})
    get_target_property(type ${target} TYPE)
    if(type MATCHES "STATIC|OBJECT|INTERFACE")
        # Whoever links the target needs the library too. $<1:...> makes an export keep the name as it is.
        set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES "$<1:${library}>")
    endif()

    string(REGEX REPLACE "::.*" "" id ${library})
    string(TOUPPER ${id} ID)
    _cuda_qt_drop_our_sources(${target} ${id})
    get_target_property(library_type ${id} TYPE)
    if(library_type STREQUAL "SHARED_LIBRARY" AND NOT ${ID}_INSTALL)
        # The parent's installed program would not start without it.
        install(TARGETS ${id} RUNTIME LIBRARY NAMELINK_SKIP)
    endif()
endfunction()

# A parent that finds its sources with file(GLOB_RECURSE) finds ours too.
function(_cuda_qt_drop_our_sources target library)
    get_target_property(our_folder ${library} SOURCE_DIR)
    string(REGEX REPLACE "[][+.*?()^$|]" "\\\\\\0" our_folder "${our_folder}")
    get_property(sources TARGET ${target} PROPERTY SOURCES)
    list(TRANSFORM sources REPLACE "/[.]/" "/")
    list(FILTER sources EXCLUDE REGEX "^${our_folder}/(bench|build|cmake|kernels|python|src|tests)/")
    set_property(TARGET ${target} PROPERTY SOURCES ${sources})
endfunction()

# A subdirectory starts with its parent's settings. This drops, for our folder alone, those that break it.
macro(_cuda_qt_fit_into_parent)
    _cuda_qt_filter_inherited_variables()
    _cuda_qt_filter_inherited_options()
    _cuda_qt_keep_parent_unversioned()
    if(NOT CMAKE_CUDA_COMPILER_LOADED)
        cmake_language(EVAL CODE
            "cmake_language(DEFER DIRECTORY [[${CMAKE_SOURCE_DIR}]] CALL _cuda_qt_lend_architectures ${PROJECT_NAME})")
    endif()
endmacro()

function(_cuda_qt_filter_inherited_variables)
    # The library has its own standard, architectures and device link. It uses exceptions.
    set(unwanted "--?std[ =][^ ]+|/std:[^ ]+|-fno-exceptions|-pedantic-errors|-Werror(=[^ ]+| [a-z][^ ]+)?|[-/]WX")
    string(APPEND unwanted "|(-rdc|--relocatable-device-code)[ =][^ ]+|-dc")
    foreach(language CXX CUDA)
        set(configurations ";_DEBUG;_RELEASE;_RELWITHDEBINFO;_MINSIZEREL")
        foreach(configuration IN LISTS configurations)
            set(variable CMAKE_${language}_FLAGS${configuration})
            if(DEFINED ${variable})
                _cuda_qt_split_architecture_flags(unused flags "${${variable}}")
                # Two passes, because neighbouring flags share the space between them.
                string(REGEX REPLACE " (${unwanted}) " "  " flags "${flags} ")
                string(REGEX REPLACE " (${unwanted}) " "  " flags "${flags}")
                set(${variable} "${flags}" PARENT_SCOPE)
            endif()
        endforeach()
        if(CMAKE_${language}_STANDARD MATCHES "^(98|03|11|14)$")
            set(CMAKE_${language}_STANDARD 17 PARENT_SCOPE)
        endif()
    endforeach()
    if(NOT CMAKE_CUDA_ARCHITECTURES)
        set(CMAKE_CUDA_ARCHITECTURES "" PARENT_SCOPE) # OFF means that the parent uses flags instead
    endif()
    set(CMAKE_COMPILE_WARNING_AS_ERROR OFF PARENT_SCOPE)
endfunction()

# What add_definitions() and add_compile_options() have given.
function(_cuda_qt_filter_inherited_options)
    # CMake cannot list the flags from add_definitions(), so these are removed by name.
    foreach(standard 89 90 99 11 17 ++98 ++03 ++0x ++11 ++1y ++14 ++1z ++17 ++2a ++20 ++23)
        remove_definitions(-std=c${standard} -std=gnu${standard})
    endforeach()
    remove_definitions(-pedantic -pedantic-errors -Wpedantic -fno-exceptions -Werror -Werror=return-type
        -Werror=format-security -Werror=implicit-function-declaration -Werror=switch)

    get_directory_property(options COMPILE_OPTIONS)
    if(options)
        if(options MATCHES "COMPILE_LANG[A-Z_]*:[A-Z,]*CUDA")
            # nvcc's generated code trips strict warnings.
            string(REGEX REPLACE "-Werror[;= ](all-warnings|cross-execution)" "--Werror=\\1" options "${options}")
            set(not_for_nvcc "^(-pedantic|[-/]W([^n]|n[^o])|-rdc|-gencode=|--generate-code=|-arch=)")
        else()
            set(not_for_nvcc "^[^-/]|^.[^DUI]") # they are for the C++ compiler, but for macros and folders
        endif()
        set(pattern "^(--?std=|/std:|-fno-exceptions|-pedantic-errors|-Werror|[-/]WX)")
        string(APPEND pattern "$<$<COMPILE_LANGUAGE:CUDA>:|${not_for_nvcc}>")
        set_directory_properties(PROPERTIES COMPILE_OPTIONS "$<FILTER:$<1:${options}>,EXCLUDE,${pattern}>")
    endif()
endfunction()

# If the parent has no version, project() gives it ours, and the parent's packages would then show it.
function(_cuda_qt_keep_parent_unversioned)
    if(NOT ${CMAKE_PROJECT_NAME}_VERSION AND CMAKE_PROJECT_VERSION STREQUAL PROJECT_VERSION)
        set(parts ";_MAJOR;_MINOR;_PATCH;_TWEAK")
        foreach(part IN LISTS parts)
            unset(CMAKE_PROJECT_VERSION${part} CACHE)
        endforeach()
    endif()
endfunction()

# CMake chooses default architectures only when CUDA is first enabled. If that was here, and the parent
# enables it later, the parent's targets have none.
function(_cuda_qt_lend_architectures library)
    if(TARGET ${library})
        get_target_property(ours ${library} CUDA_ARCHITECTURES)
        _cuda_qt_targets_under(targets "${CMAKE_SOURCE_DIR}")
        foreach(target IN LISTS targets)
            get_property(theirs TARGET ${target} PROPERTY CUDA_ARCHITECTURES)
            get_property(sources TARGET ${target} PROPERTY SOURCES)
            if("${theirs}" STREQUAL "" AND sources MATCHES "[.]cu(;|$)")
                set_target_properties(${target} PROPERTIES CUDA_ARCHITECTURES "${ours}")
            endif()
        endforeach()
    endif()
endfunction()
