# Which libraries go in, and where they are.

set(system_folder "^(/usr)?/lib(64)?/([^/]+-linux-[^/]+/)?")
if(CMAKE_SYSTEM_NAME STREQUAL "Windows")
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_PLATFORM windows+pe)
    # Windows, the driver, and what rules.cmake installs by other means.
    set(never "^(api|ext)-ms-" "^nv(cuda|ml|cuvid|encodeapi64|api64)[.]dll" "^(vcruntime|msvcp|vcomp|qt[56])")
    set(left_to_the_system "[Ss]ystem32")
    list(TRANSFORM binaries REPLACE "/[^/]+$" "" OUTPUT_VARIABLE own_folders)
    list(PREPEND search_folders ${own_folders})
    cmake_path(CONVERT "$ENV{PATH}" TO_CMAKE_PATH_LIST from_environment)
else()
    set(of_glibc "^ld-linux|^lib(c|m|mvec|dl|rt|pthread|resolv|util|anl)[.]so")
    set(of_the_driver "^lib(cuda|cudadebugger|nvcuvid|nvoptix)[.]so|^libnvidia-")
    set(never
        "${of_glibc}"
        "${of_the_driver}"
        # These must fit the machine's graphics driver, or know where its fonts are.
        "^lib(GL|EGL|GLX|OpenGL|GLdispatch|GLESv2|glapi|gbm|drm|vulkan)[._]"
        "^lib(X11|X11-xcb|xcb|xcb-dri[23]|fontconfig)[.]so"
    )
    set(left_to_the_system "")
    if(qt)
        # Every desktop has these, and an older copy would break its graphics driver or its fonts.
        # Copies from outside the distribution, such as conda's, may be newer than the desktop's, and go in.
        set(names "stdc[+][+]|gcc_s|z|expat|freetype|harfbuzz|glib-2.0|dbus-1|wayland-(client|cursor|egl)")
        set(left_to_the_system "${system_folder}lib(${names})[.]so")
    endif()
    cmake_path(CONVERT "$ENV{LD_LIBRARY_PATH}" TO_CMAKE_PATH_LIST from_environment)
endif()
list(APPEND search_folders ${from_environment})

function(_cuda_qt_leave_out_unwanted variable)
    set(wanted "")
    foreach(file IN LISTS ${variable})
        cmake_path(GET file FILENAME name)
        foreach(pattern IN LISTS never excluded)
            list(FILTER name EXCLUDE REGEX "${pattern}")
        endforeach()
        if(name)
            list(APPEND wanted "${file}")
        endif()
    endforeach()
    set(${variable} "${wanted}" PARENT_SCOPE)
endfunction()

# Adds to `libraries` all that these files link or load.
function(_cuda_qt_add_needed)
    set(pending ${ARGN})
    while(pending)
        list(TRANSFORM libraries REPLACE ".*/" "" OUTPUT_VARIABLE known)
        list(TRANSFORM known REPLACE "[.+]" "[\\0]")
        list(TRANSFORM known REPLACE ".+" "^\\0$")
        file(
            GET_RUNTIME_DEPENDENCIES
            RESOLVED_DEPENDENCIES_VAR found
            UNRESOLVED_DEPENDENCIES_VAR missing
            CONFLICTING_DEPENDENCIES_PREFIX twice
            LIBRARIES ${pending}
            DIRECTORIES ${search_folders}
            PRE_EXCLUDE_REGEXES ${never} ${excluded} ${known}
            POST_EXCLUDE_REGEXES ${left_to_the_system}
        )
        foreach(name IN LISTS twice_FILENAMES)
            # The loader takes one, and a program's own search path comes before the system's.
            set(paths ${twice_${name}})
            list(FILTER paths EXCLUDE REGEX "${system_folder}[^/]+$")
            list(APPEND paths ${twice_${name}})
            list(GET paths 0 path)
            list(APPEND found "${path}")
        endforeach()
        # What one file cannot find, another may have loaded already.
        list(TRANSFORM found REPLACE ".*/" "" OUTPUT_VARIABLE names)
        list(REMOVE_ITEM missing ${names})
        if(missing)
            list(JOIN missing ", " missing)
            cuda_qt_stop("Cannot find ${missing}, which the installed programs need."
                "install it, or add its prefix to CMAKE_PREFIX_PATH. If your users have it, add it to ${ID}_BUNDLE_EXCLUDE."
            )
        endif()
        list(APPEND libraries ${found})

        set(loaders ${pending} ${found})
        set(pending "")
        foreach(file IN LISTS loaders)
            if(file MATCHES "/stubs/[^/]+$")
                cuda_qt_stop("${file} is a stub, which is only for linking."
                    "take its folder out of LD_LIBRARY_PATH and the linker's paths."
                )
            endif()
            _cuda_qt_add_loaded_by("${file}")
        endforeach()
    endwhile()
    return(PROPAGATE libraries)
endfunction()

# Some of CUDA's libraries open others by name. Adds those to `libraries` and `pending`.
function(_cuda_qt_add_loaded_by file)
    cmake_path(GET file FILENAME loader)
    set(nvrtc "nvrtc([.]so[.][0-9]+|64_[0-9_]+[.]dll)")
    if(loader MATCHES "^(lib)?nvrtc(64_|[.]so)")
        set(loaded "nvrtc-builtins([.]so[.][0-9]+[.][0-9]+|64_[0-9]+[.]dll)")
    elseif(loader MATCHES "^(lib)?cufft(64_|[.]so)")
        set(loaded "${nvrtc}|nvJitLink([.]so[.][0-9]+|_[0-9_]+[.]dll)")
    elseif(loader MATCHES "^(lib)?cublas[Ll]t(64_|[.]so)")
        set(loaded "${nvrtc}")
    else()
        return()
    endif()
    file(REAL_PATH "${file}" file)
    cmake_path(GET file PARENT_PATH folder)
    string(REGEX REPLACE "[][*?]" "[\\0]" pattern "${folder}")
    file(GLOB beside "${pattern}/*nv*")
    list(FILTER beside INCLUDE REGEX "/(lib)?(${loaded})$")
    # The others do without, as they do on this machine.
    if(NOT beside AND loader MATCHES "nvrtc")
        cuda_qt_stop("Cannot find nvrtc-builtins in ${folder}, and ${loader} compiles nothing without it."
            "install NVRTC again."
        )
    endif()
    _cuda_qt_leave_out_unwanted(beside)
    list(TRANSFORM libraries REPLACE ".*/" "" OUTPUT_VARIABLE known)
    foreach(library IN LISTS beside)
        cmake_path(GET library FILENAME name)
        if(NOT name IN_LIST known)
            list(APPEND libraries "${library}")
            list(APPEND pending "${library}")
        endif()
    endforeach()
    return(PROPAGATE libraries pending)
endfunction()

# Sets `headers` to what an ELF file says of its needs.
function(_cuda_qt_read_headers file)
    execute_process(COMMAND "${CMAKE_OBJDUMP}" -p "${file}" OUTPUT_VARIABLE headers COMMAND_ERROR_IS_FATAL ANY)
    return(PROPAGATE headers)
endfunction()
