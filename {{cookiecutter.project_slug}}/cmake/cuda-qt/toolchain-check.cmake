# Chooses nvcc and its host compiler, or Clang, and asks them whether they can build this project.
# A problem is then a cause and a fix, and not a page of compiler output. Only a pass is cached.
#
# This is one file so that any project can copy it: include it between project() and enable_language(CUDA).
# <ID> is the project's name in upper case. <ID>_OLDEST_CUDA and <ID>_CUDA_FLAGS are read if they are set,
# and <ID>_CHECK_TOOLCHAIN=OFF leaves everything to CMake.

cmake_policy(VERSION 3.25)

function(_cuda_qt_refuse cause fix)
    message(FATAL_ERROR " ${cause}\n Fix: ${fix}")
endfunction()

# Runs a command beside the probe's files, and gives its exit status and all that it printed.
function(_cuda_qt_run status_result output_result)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles"
        RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE output)
    set(${status_result} "${status}" PARENT_SCOPE)
    set(${output_result} "${output}" PARENT_SCOPE)
endfunction()

# ---- What can be seen without a compiler ----

function(_cuda_qt_check_platform)
    # nvcc splits -I at commas, and hands paths to a shell without escaping them.
    set(unsafe "[,;'\"$`]")
    if(CMAKE_HOST_WIN32)
        set(unsafe "[,;]")
    endif()
    foreach(folder CMAKE_CURRENT_SOURCE_DIR CMAKE_CURRENT_BINARY_DIR)
        if(${folder} MATCHES "${unsafe}")
            _cuda_qt_refuse("nvcc cannot work with the character ${CMAKE_MATCH_0} in the path ${${folder}}"
                "rename or move that folder.")
        endif()
    endforeach()
    if(WIN32 AND CMAKE_CXX_COMPILER_LOADED AND NOT MSVC)
        _cuda_qt_refuse("CUDA on Windows needs MSVC, not MinGW (${CMAKE_CXX_COMPILER})."
            "in an x64 Native Tools prompt, set CC=cl and CXX=cl, and configure with --fresh.")
    elseif(MSVC AND CMAKE_SIZEOF_VOID_P EQUAL 4)
        _cuda_qt_refuse("This is the 32-bit MSVC, and CUDA needs the 64-bit one."
            "open the x64 Native Tools prompt, and configure with --fresh.")
    elseif(CMAKE_CUDA_STANDARD EQUAL 20 AND CMAKE_VERSION VERSION_LESS 3.25.2)
        _cuda_qt_refuse("CMake ${CMAKE_VERSION} cannot do C++20 for CUDA."
            "use CMake 3.25.2 or later (pipx install cmake), or -DCMAKE_CUDA_STANDARD=17.")
    elseif(CMAKE_CUDA_STANDARD EQUAL 23 AND CMAKE_VERSION VERSION_LESS 4.4)
        _cuda_qt_refuse("CMake ${CMAKE_VERSION} cannot do C++23 for CUDA."
            "use CMake 4.4 or later (pipx install cmake), or -DCMAKE_CUDA_STANDARD=17.")
    elseif(CMAKE_CUDA_FLAGS MATCHES ";")
        _cuda_qt_refuse("CMAKE_CUDA_FLAGS is the list '${CMAKE_CUDA_FLAGS}', but it must be one string."
            "put spaces between the flags, and quotes around them all.")
    endif()
endfunction()

# ---- Choosing the compilers ----

# Both results are empty unless Clang is to compile the CUDA code.
function(_cuda_qt_find_clang result arguments_result ID)
    set(wanted "$ENV{CUDACXX}")
    if(CMAKE_CUDA_COMPILER)
        set(wanted "${CMAKE_CUDA_COMPILER}")
    endif()
    set(clang "")
    set(arguments "")
    if(CMAKE_CUDA_COMPILER_ID STREQUAL "Clang" OR wanted MATCHES "clang(\\+\\+)?[-.0-9exe]*( +-.*)?$")
        get_filename_component(clang "${wanted}" PROGRAM PROGRAM_ARGS arguments)
        get_filename_component(asked "$ENV{CUDACXX}" PROGRAM)
        if(NOT EXISTS "${clang}")
            _cuda_qt_refuse("No Clang was found at ${wanted}." "correct CUDACXX, or unset it to use nvcc.")
        elseif(${ID}_CHECKED_NVCC AND asked AND NOT asked STREQUAL clang AND NOT asked IN_LIST ${ID}_CHECKED_REQUESTS)
            _cuda_qt_refuse("CUDACXX asks for ${asked}, but this build folder has ${clang}."
                "configure again with --fresh, or in another folder.")
        endif()
    endif()
    set(${result} "${clang}" PARENT_SCOPE)
    set(${arguments_result} "${arguments}" PARENT_SCOPE)
endfunction()

# The settings that name an nvcc, strongest first, each as "<setting>|<command>".
# enable_language(CUDA) on its own would ignore CUDAToolkit_ROOT.
function(_cuda_qt_list_requests result ID clang)
    set(requests "-DCUDAToolkit_ROOT|${CUDAToolkit_ROOT}/bin/nvcc" "CUDACXX|$ENV{CUDACXX}"
        "CUDAToolkit_ROOT|$ENV{CUDAToolkit_ROOT}/bin/nvcc" "CUDA_PATH|$ENV{CUDA_PATH}/bin/nvcc")
    if(CMAKE_GENERATOR MATCHES "Visual Studio")
        string(REPLACE "." "_" variable "CUDA_PATH_V${CMAKE_VS_PLATFORM_TOOLSET_CUDA}")
        set(requests "-T cuda=|${CMAKE_VS_PLATFORM_TOOLSET_CUDA_CUSTOM_DIR}/bin/nvcc" "${variable}|$ENV{${variable}}/bin/nvcc")
    elseif(clang)
        list(FILTER requests EXCLUDE REGEX "^CUDACXX")
    elseif(CMAKE_CUDA_COMPILER AND NOT CMAKE_CUDA_COMPILER STREQUAL "${${ID}_CHECKED_NVCC}")
        list(JOIN CMAKE_CUDA_COMPILER " " command)
        list(PREPEND requests "CMAKE_CUDA_COMPILER|${command}")
    elseif(CUDA_NVCC_EXECUTABLE AND NOT ${ID}_CHECKED_NVCC AND NOT PROJECT_IS_TOP_LEVEL)
        list(PREPEND requests "CUDA_NVCC_EXECUTABLE|${CUDA_NVCC_EXECUTABLE}") # from the parent's find_package(CUDA)
    endif()
    list(FILTER requests EXCLUDE REGEX "[|](/bin/nvcc)?$") # those that are not set
    if(CMAKE_GENERATOR MATCHES "Visual Studio" AND (NOT CMAKE_VS_PLATFORM_TOOLSET_CUDA OR NOT requests))
        _cuda_qt_refuse("Visual Studio has no CUDA integration, or its CudaToolkitDir is empty."
            "set CUDA_PATH and use a vs preset with --fresh, or use a Ninja preset.")
    endif()
    set(${result} "${requests}" PARENT_SCOPE)
endfunction()

function(_cuda_qt_read_request path_result arguments_result request)
    string(REGEX REPLACE ".*[|]" "" command "${request}")
    set(arguments "")
    get_filename_component(path "${command}" PROGRAM PROGRAM_ARGS arguments)
    if(NOT path)
        cmake_path(SET path NORMALIZE "${command}")
    endif()
    set(${path_result} "${path}" PARENT_SCOPE)
    set(${arguments_result} "${arguments}" PARENT_SCOPE)
endfunction()

# The requests follow the named arguments.
function(_cuda_qt_find_nvcc result arguments_result ID oldest)
    set(requests ${ARGN})
    list(POP_FRONT requests request)
    _cuda_qt_read_request(nvcc arguments "${request}")
    string(REGEX REPLACE "[|].*" "" setting "${request}")
    if(${ID}_CHECKED_NVCC)
        if(nvcc AND NOT nvcc IN_LIST ${ID}_CHECKED_REQUESTS)
            file(REAL_PATH "${nvcc}" wanted)
            file(REAL_PATH "${${ID}_CHECKED_NVCC}" cached)
            file(REAL_PATH "${CUDAToolkit_NVCC_EXECUTABLE}" unwrapped)
            if(NOT wanted STREQUAL cached AND NOT wanted STREQUAL unwrapped)
                _cuda_qt_refuse("${setting} asks for ${nvcc}, but this build folder has ${${ID}_CHECKED_NVCC}."
                    "configure again with --fresh, or in another folder.")
            endif()
        endif()
        set(nvcc "${${ID}_CHECKED_NVCC}")
    elseif(NOT nvcc)
        file(GLOB versions /usr/local/cuda-* "$ENV{ProgramFiles}/NVIDIA GPU*/CUDA/v*")
        list(SORT versions COMPARE NATURAL ORDER DESCENDING)
        set(nvcc NOTFOUND) # makes find_program search
        find_program(nvcc nvcc PATHS /usr/local/cuda /opt/cuda ${versions} PATH_SUFFIXES bin NO_CACHE)
    endif()
    if(NOT nvcc)
        _cuda_qt_refuse("No nvcc was found on PATH or in the usual folders."
            "install CUDA ${oldest} or later, or set CUDAToolkit_ROOT to its folder.")
    elseif(NOT EXISTS "${nvcc}")
        _cuda_qt_refuse("No nvcc was found at ${nvcc}." "correct ${setting}, or unset it and configure with --fresh.")
    endif()
    set(${result} "${nvcc}" PARENT_SCOPE)
    set(${arguments_result} "${arguments}" PARENT_SCOPE)
endfunction()

# The compiler to give nvcc with -ccbin. It is empty where nvcc is to choose.
function(_cuda_qt_choose_host_compiler result ID flags)
    if(DEFINED ${ID}_CHECKED_HOST)
        set(host "${${ID}_CHECKED_HOST}")
        if(NOT "$ENV{CUDAHOSTCXX}" STREQUAL "" AND NOT "$ENV{CUDAHOSTCXX}" STREQUAL host)
            _cuda_qt_refuse("CUDAHOSTCXX asks for $ENV{CUDAHOSTCXX}, but this build folder has '${host}'."
                "configure again with --fresh, or in another folder.")
        endif()
    elseif(NOT "$ENV{CUDAHOSTCXX}" STREQUAL "")
        set(host "$ENV{CUDAHOSTCXX}")
    elseif(CMAKE_CUDA_HOST_COMPILER)
        set(host "${CMAKE_CUDA_HOST_COMPILER}")
    elseif("${flags} $ENV{NVCC_PREPEND_FLAGS} $ENV{NVCC_APPEND_FLAGS}" MATCHES "-ccbin|-bindir")
        set(host "") # conda does this, and a second -ccbin makes every nvcc call warn
    elseif(DEFINED ENV{NVCC_CCBIN} OR CMAKE_CXX_SIMULATE_ID STREQUAL "MSVC")
        set(host "") # clang-cl cannot be the host compiler, and nvcc finds cl.exe itself
    elseif(CMAKE_CXX_COMPILER MATCHES "(ccache|distcc)$")
        string(STRIP "${CMAKE_CXX_COMPILER_ARG1}" host) # from CXX="ccache g++"
    else()
        set(host "${CMAKE_CXX_COMPILER}")
    endif()
    set(${result} "${host}" PARENT_SCOPE)
endfunction()

# ---- Trying the compilers. `command` is nvcc with its host compiler, and `flags` are the user's. ----

function(_cuda_qt_check_host_compiler ID command version host flags)
    list(GET command 0 nvcc)
    # Preprocessing is enough, and fast. Only a compile shows the clash with glibc 2.41's sinpi.
    file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/probe.cu"
        "#include <nv/target>\n#include <functional>\n#include <cmath>\n"
        "#if __GLIBC_MINOR__ >= 41 && __CUDACC_VER_MAJOR__ < 13\n#warning compile_me\n#endif\n")
    set(preprocess ${command} -E probe.cu -o probe.ii)
    if(CMAKE_CUDA_STANDARD)
        list(APPEND preprocess -std=c++${CMAKE_CUDA_STANDARD})
    endif()
    _cuda_qt_run(failed said ${preprocess} ${flags})
    if(NOT failed AND said MATCHES "compile_me")
        _cuda_qt_run(failed said ${command} ${flags} -c probe.cu -o probe.o)
    endif()

    string(REGEX MATCH "(error|fatal)[^\n]*" complaint "${said}")
    string(REGEX REPLACE " The nvcc flag.*" "" complaint "${complaint}")
    if(said MATCHES "is not defined for option 'std'|flag is not supported with the configured host")
        _cuda_qt_refuse("CUDA ${version} cannot do C++${CMAKE_CUDA_STANDARD} with this host compiler."
            "use a newer toolkit or compiler, or -DCMAKE_CUDA_STANDARD=17.")
    elseif(CMAKE_SYSTEM_PROCESSOR STREQUAL "aarch64" AND CMAKE_HOST_SYSTEM_PROCESSOR STREQUAL "x86_64")
        file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/link.cu" "int main() {}\n")
        _cuda_qt_run(link_failed link_said ${command} ${flags} link.cu -o link)
        if(link_failed AND link_said MATCHES "cuda_runtime.h: No such|cannot find -lcuda")
            string(REPLACE "." "-" release ${version})
            _cuda_qt_refuse("CUDA ${version} (${nvcc}) has no headers and libraries for Arm."
                "install NVIDIA's cuda-cross-sbsa-${release}, or cuda-cross-aarch64-${release} for JetPack 5 and 6.")
        endif()
    endif()
    if(NOT failed)
        return()
    elseif(said MATCHES "nv/target")
        _cuda_qt_refuse("CUDA ${version} at ${nvcc} is incomplete: ${complaint}"
            "install its CCCL headers (cuda-cccl in conda and apt).")
    elseif(said MATCHES "exception specification")
        _cuda_qt_refuse("CUDA ${version} clashes with this system's glibc: ${complaint}"
            "use CUDA 13.2 or later, or build in a container or with pixi.")
    elseif(NOT said MATCHES "unsupported (GNU|clang|Microsoft)|C1189|STL1002")
        _cuda_qt_blame_flags(${ID} "${preprocess}" "${flags}" "${complaint}")
        if(NOT said MATCHES "[Hh]ost compiler|cl.exe|cc1plus|Microsoft Visual Studio")
            _cuda_qt_refuse("CUDA ${version} (${nvcc}) cannot read even a minimal file:\n ${complaint}"
                "mend what that message names, or reinstall the toolkit.")
        endif()
    endif()

    set(rejection "CUDA ${version} rejects the host compiler ${host}\n ${complaint}")
    if(MSVC)
        _cuda_qt_blame_msvc(${version} "${host}" "${said}" "${complaint}")
    elseif(said MATCHES "gcc versions later than ([0-9]+)")
        _cuda_qt_refuse("${rejection}" "install g++-${CMAKE_MATCH_1} and set CUDAHOSTCXX=g++-${CMAKE_MATCH_1}.")
    elseif(said MATCHES "unsupported")
        _cuda_qt_refuse("${rejection}" "set CUDAHOSTCXX to a C++ compiler that it supports, or use a newer toolkit.")
    endif()
    string(REGEX MATCH "[^\n]+" first_line "${said}")
    _cuda_qt_refuse("nvcc cannot run the host compiler ${host}\n ${first_line}"
        "install it with its C++ part, or set CUDAHOSTCXX to another.")
endfunction()

function(_cuda_qt_blame_msvc version host said complaint)
    string(REGEX REPLACE "(..)$" ".\\1" msvc "MSVC ${MSVC_VERSION}")
    set(prompt "open the x64 Native Tools prompt, and configure with --fresh.")
    if(said MATCHES "Cannot find compiler")
        _cuda_qt_refuse("nvcc does not find cl.exe:\n ${complaint}" "${prompt}")
    elseif(said MATCHES "set up the environment|configuration file")
        _cuda_qt_refuse("nvcc cannot run Visual Studio's vcvars64.bat:\n ${complaint}"
            "set TEMP and TMP to a folder without spaces, shorten PATH, ${prompt}")
    elseif(NOT said MATCHES "unsupported Microsoft|supported version of Microsoft|C1189|STL1002")
        _cuda_qt_refuse("nvcc cannot use ${host} as its host compiler:\n ${complaint}"
            "unset CUDAHOSTCXX, set CC and CXX to cl, ${prompt}")
    elseif(MSVC_VERSION LESS 1920)
        _cuda_qt_refuse("${msvc} is too old for CUDA ${version}:\n ${complaint}" "install Visual Studio 2022, ${prompt}")
    endif()

    # These limits are in each toolkit's crt/host_config.h.
    set(needed "a later CUDA")
    set(toolset 14.44)
    if(MSVC_VERSION GREATER_EQUAL 1950 AND MSVC_VERSION LESS 1960 AND version VERSION_LESS 13.2)
        string(APPEND msvc " (Visual Studio 2026)")
        set(needed "CUDA 13.2 or later")
    endif()
    if(version VERSION_LESS 12.4 AND MSVC_VERSION LESS 1950)
        set(needed "CUDA 12.4 or later")
        set(toolset 14.39)
    elseif(version VERSION_LESS 12.4)
        set(toolset 14.29) # Visual Studio 2026 offers nothing in between
    endif()
    _cuda_qt_refuse("${msvc} is too new for CUDA ${version}: it needs ${needed}.\n ${complaint}"
        "install ${needed}. Or add MSVC ${toolset} in the Visual Studio Installer, run
 `vcvars64 -vcvars_ver=${toolset}` in a new cmd.exe, and configure there with Ninja and --fresh.")
endfunction()

# Stops if the probe passes without one of the user's settings, and names the flag if it is only one.
function(_cuda_qt_blame_flags ID probe flags complaint)
    foreach(variable NVCC_PREPEND_FLAGS NVCC_APPEND_FLAGS)
        _cuda_qt_run(failed said "${CMAKE_COMMAND}" -E env --unset=${variable} ${probe} ${flags})
        if(NOT failed AND DEFINED ENV{${variable}})
            _cuda_qt_refuse("nvcc rejects ${variable}, which is '$ENV{${variable}}':\n ${complaint}" "correct or unset it.")
        endif()
    endforeach()
    _cuda_qt_run(failed said ${probe})
    if(failed)
        return()
    endif()

    list(JOIN flags " " culprit)
    foreach(flag IN LISTS flags)
        set(others ${flags})
        list(REMOVE_ITEM others "${flag}")
        _cuda_qt_run(failed said ${probe} ${others})
        if(NOT failed)
            set(culprit "${flag}")
            break()
        endif()
    endforeach()
    list(JOIN ${ID}_CUDA_FLAGS " " own_flags)
    string(FIND "${own_flags}" "${culprit}" position_in_own_flags)
    string(FIND "$ENV{CUDACXX}" "${culprit}" position_in_cudacxx)
    set(setting "CMAKE_CUDA_FLAGS, which CUDAFLAGS starts and the cache keeps (-UCMAKE_CUDA_FLAGS clears it)")
    if(position_in_own_flags GREATER -1)
        set(setting ${ID}_CUDA_FLAGS)
    elseif(position_in_cudacxx GREATER -1)
        set(setting CUDACXX)
    endif()
    _cuda_qt_refuse("nvcc rejects the flag '${culprit}':\n ${complaint}" "correct it in ${setting}.")
endfunction()

# A distribution's nvcc has no ptxas beside it, and runs the first one on PATH. So does Clang with conda's toolkit.
function(_cuda_qt_check_ptxas nvcc version clang folder fix)
    set(ptxas NOTFOUND) # makes find_program search
    find_program(ptxas ptxas PATHS "${folder}" ENV PATH NO_DEFAULT_PATH NO_CACHE)
    cmake_path(IS_PREFIX folder "${ptxas}" NORMALIZE is_its_own)
    if(clang AND NOT ptxas)
        _cuda_qt_refuse("Clang does not find the ptxas of CUDA ${version}." "${fix}")
    elseif(NOT is_its_own)
        _cuda_qt_run(failed said "${ptxas}" --version)
        if(said MATCHES "release ([0-9]+\\.[0-9]+)" AND NOT CMAKE_MATCH_1 VERSION_EQUAL version)
            _cuda_qt_refuse("CUDA ${version} (${nvcc}) would run ${ptxas}, from CUDA ${CMAKE_MATCH_1}." "${fix}")
        endif()
    endif()
endfunction()

function(_cuda_qt_check_architectures command version clang flags)
    list(GET command 0 nvcc)
    set(fix "configure with, say, -DCMAKE_CUDA_ARCHITECTURES=86, or edit cmake/settings.cmake.")
    set(targets "")
    foreach(architecture IN LISTS CMAKE_CUDA_ARCHITECTURES)
        if(CMAKE_CUDA_ARCHITECTURES MATCHES "^(native|all|all-major)$")
            set(targets -arch=${architecture})
        elseif(architecture MATCHES "^([0-9]+[af]?)(-real|-virtual)?$")
            list(APPEND targets -gencode=arch=compute_${CMAKE_MATCH_1},code=sm_${CMAKE_MATCH_1})
        elseif(CMAKE_CUDA_ARCHITECTURES)
            _cuda_qt_refuse("CMake rejects the architecture '${architecture}'." "${fix}")
        endif()
    endforeach()

    _cuda_qt_run(failed said ${command} ${flags} ${targets} --dryrun -c probe.cu)
    string(REGEX MATCH "fatal[^\n]*" complaint "${said}")
    if(targets STREQUAL "-arch=native" AND (failed OR said MATCHES "Cannot find valid GPU"))
        _cuda_qt_refuse("The architecture is 'native', but nvcc finds no GPU that it supports here."
            "use another preset, or ${fix}")
    elseif(failed)
        _cuda_qt_run(failed said "${nvcc}" --list-gpu-code)
        string(REGEX MATCHALL "[0-9]+" known "${said}")
        list(SORT known COMPARE NATURAL)
        list(JOIN known " " known)
        _cuda_qt_refuse("CUDA ${version} cannot build for ${CMAKE_CUDA_ARCHITECTURES}\n nvcc ${complaint}"
            "choose from ${known}, or use another toolkit:\n ${fix}")
    elseif(NOT WIN32 AND NOT clang AND said MATCHES "_HERE_=([^\n]+)")
        _cuda_qt_check_ptxas("${nvcc}" ${version} "" "${CMAKE_MATCH_1}"
            "take that toolkit off PATH, or build with it by setting CUDAToolkit_ROOT.")
    endif()
    if(targets MATCHES "f," AND (CMAKE_VERSION VERSION_LESS 3.31.10 OR CMAKE_VERSION MATCHES "^4.0.[01]$"))
        _cuda_qt_refuse("CMake ${CMAKE_VERSION} rejects the architecture suffix f."
            "use CMake 4.0.2 or later (pipx install cmake), or drop the f.")
    endif()
endfunction()

# Clang has its own front end, and takes the headers, libdevice and ptxas from nvcc's toolkit.
function(_cuda_qt_check_clang ID command version clang flags)
    list(GET command 0 nvcc)
    cmake_path(GET nvcc PARENT_PATH bin)
    file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/probe.cu" "#include <functional>\n")
    _cuda_qt_run(failed said ${command} --dryrun -c probe.cu)
    string(REGEX MATCH "NVVMIR_LIBRARY_DIR=([^\n]+).nvvm.libdevice" found "${said}")
    set(root "${CMAKE_MATCH_1}")
    _cuda_qt_check_ptxas("${nvcc}" ${version} "${clang}" "${root}/bin" "put ${bin} first on PATH.")
    string(REGEX MATCHALL "[0-9]+[af]?" targets "${CMAKE_CUDA_ARCHITECTURES}")
    list(TRANSFORM targets PREPEND --cuda-gpu-arch=sm_)
    _cuda_qt_run(failed said "${clang}" ${flags} "--cuda-path=${root}" -fsyntax-only --cuda-host-only probe.cu ${targets})
    string(REGEX MATCH "error: [^\n]*" complaint "${said}")
    if(failed AND complaint MATCHES "curand")
        _cuda_qt_refuse("Clang always includes cuRAND's headers, and CUDA ${version} (${nvcc}) lacks them."
            "install libcurand-dev (apt or conda), or unset CUDACXX to use nvcc.")
    elseif(failed AND complaint MATCHES "gpu architecture|GPU arch")
        _cuda_qt_refuse("${clang} cannot build for ${CMAKE_CUDA_ARCHITECTURES}\n ${complaint}"
            "use a newer Clang or other architectures, or unset CUDACXX to use nvcc.")
    elseif(failed AND complaint MATCHES "unknown argument|unsupported option|no such file")
        _cuda_qt_refuse("Clang rejects a flag, which may be one of nvcc's:\n ${complaint}"
            "correct it in ${ID}_CUDA_FLAGS or CMAKE_CUDA_FLAGS.")
    elseif(failed)
        _cuda_qt_refuse("${clang} cannot read the headers of CUDA ${version} (${nvcc}):\n ${complaint}"
            "use a newer Clang, or set CUDAToolkit_ROOT to an older toolkit, or unset CUDACXX to use nvcc.")
    endif()
endfunction()

function(_cuda_qt_try_compilers ID oldest nvcc host clang flags)
    _cuda_qt_run(failed said "${nvcc}" --version)
    if(NOT said MATCHES "release ([0-9]+\\.[0-9]+)")
        _cuda_qt_refuse("No nvcc was found: ${nvcc} does not answer like one."
            "reinstall the toolkit, or set CUDACXX to a working nvcc.")
    endif()
    set(version ${CMAKE_MATCH_1})
    set(command "${nvcc}" -forward-unknown-to-host-compiler) # as CMake calls it
    if(host)
        list(APPEND command -ccbin "${host}")
    endif()
    if(version VERSION_LESS oldest)
        _cuda_qt_refuse("CUDA ${version} (${nvcc}) is too old: this project needs ${oldest}."
            "install a newer toolkit, and configure with -DCUDAToolkit_ROOT=<its folder> --fresh.")
    elseif(CMAKE_CUDA_COMPILER_WORKS)
        return() # a toolchain file or a parent project has tried it
    elseif(clang)
        _cuda_qt_check_clang(${ID} "${command}" ${version} "${clang}" "${flags}")
        _cuda_qt_check_architectures("${command}" ${version} "${clang}" "")
    else()
        _cuda_qt_check_host_compiler(${ID} "${command}" ${version} "${host}" "${flags}")
        _cuda_qt_check_architectures("${command}" ${version} "" "${flags}")
    endif()
endfunction()

# ---- The whole check ----

function(_cuda_qt_check_toolchain)
    string(TOUPPER "${PROJECT_NAME}" ID)
    if(DEFINED ${ID}_CHECK_TOOLCHAIN AND NOT ${ID}_CHECK_TOOLCHAIN)
        return()
    endif()
    set(oldest 11.8)
    if(${ID}_OLDEST_CUDA)
        set(oldest ${${ID}_OLDEST_CUDA})
    endif()
    if(NOT DEFINED CMAKE_CUDA_FLAGS)
        set(CMAKE_CUDA_FLAGS "$ENV{CUDAFLAGS}")
    endif()
    _cuda_qt_check_platform()

    _cuda_qt_find_clang(clang clang_arguments ${ID})
    _cuda_qt_list_requests(requests ${ID} "${clang}")
    _cuda_qt_find_nvcc(nvcc nvcc_arguments ${ID} ${oldest} ${requests})
    list(JOIN ${ID}_CUDA_FLAGS " " own_flags)
    separate_arguments(flags NATIVE_COMMAND "${nvcc_arguments}${clang_arguments} ${CMAKE_CUDA_FLAGS} ${own_flags}")
    _cuda_qt_choose_host_compiler(host ${ID} "${flags}")
    if(clang)
        get_filename_component(root "${nvcc}/../.." ABSOLUTE)
        set(CUDAToolkit_ROOT "${root}" PARENT_SCOPE)
    elseif(host AND NOT CMAKE_GENERATOR MATCHES "Visual Studio")
        set(CMAKE_CUDA_HOST_COMPILER "${host}" PARENT_SCOPE)
    endif()

    set(settings "${CMAKE_CUDA_ARCHITECTURES} ${CMAKE_CUDA_STANDARD} ${oldest} ${flags}")
    if(settings STREQUAL "${${ID}_CHECKED_SETTINGS}")
        return()
    endif()
    _cuda_qt_try_compilers(${ID} ${oldest} "${nvcc}" "${host}" "${clang}" "${flags}")

    if(NOT CMAKE_CUDA_COMPILER_LOADED AND NOT clang)
        set(CMAKE_CUDA_COMPILER "${nvcc}" CACHE FILEPATH "CUDA compiler" FORCE)
        set(CMAKE_CUDA_COMPILER_ARG1 "${nvcc_arguments}" CACHE STRING "Arguments from CUDACXX")
    endif()
    # A setting that was overruled this time is not a change of mind at the next configure.
    set(requested_paths "")
    foreach(request IN LISTS requests ITEMS "CUDACXX|$ENV{CUDACXX}")
        _cuda_qt_read_request(path unused "${request}")
        list(APPEND requested_paths "${path}")
    endforeach()
    set(${ID}_CHECKED_NVCC "${nvcc}" CACHE INTERNAL "")
    set(${ID}_CHECKED_REQUESTS "${requested_paths}" CACHE INTERNAL "")
    set(${ID}_CHECKED_HOST "${host}" CACHE INTERNAL "")
    set(${ID}_CHECKED_SETTINGS "${settings}" CACHE INTERNAL "")
endfunction()

_cuda_qt_check_toolchain()
