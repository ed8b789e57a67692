# nvcc for any qmake project. Include it last, after setting:
#   CUDA_SOURCES  the .cu files; leave it empty only to link CUDA
#   CUDA_FLAGS    for nvcc: the architectures and the C++ standard
#   CUDA_LIBS     more of the toolkit to link, as -l<name>
#   CUDA_OLDEST   the oldest toolkit to accept
#   CUDA_INCLUDES folders for these files alone
#   CUDA_UNIT     a name for these files, if they are a library inside an application
#   CONFIG        cuda_separable, cuda_shared_runtime
#
# The work is done in functions, because their variables are private until they are exported.

defineReplace(cuda_qt_nvcc) {
    !equals(TEMPLATE, subdirs):!isEmpty(CUDA_TOP_NVCC): return($$CUDA_TOP_NVCC)
    folder = $$getenv(CUDA_PATH)
    isEmpty(folder): return(nvcc)
    return($$clean_path($$folder/bin/nvcc))
}

# cuda_qt_checked_version(<nvcc>)
defineReplace(cuda_qt_checked_version) {
    answer = $$system($$system_quote($$system_path($$1)) --version 2>&1, lines)
    answer = $$find(answer, "release [0-9]+")
    isEmpty(answer): error("No nvcc was found ($$1). Fix: set CUDA_PATH to the toolkit's folder.")
    version = $$replace(answer, ".*release ([0-9.]+).*", \\1)
    !isEmpty(CUDA_OLDEST):!versionAtLeast(version, $$CUDA_OLDEST) {
        error("CUDA $$version is too old. Fix: set CUDA_PATH to $$CUDA_OLDEST or later.")
    }
    return($$version)
}

# cuda_qt_toolkit_folder(<nvcc>): nvcc knows its own folder, even behind a wrapper script.
defineReplace(cuda_qt_toolkit_folder) {
    answer = $$system($$system_quote($$system_path($$1)) -v no_such_input 2>&1, lines)
    answer = $$find(answer, "^.. TOP=")
    isEmpty(answer): return($$clean_path($$1/../..))
    return($$clean_path($$replace(answer, "^.. TOP=", "")))
}

# cuda_qt_link_toolkit(<toolkit folder>)
defineTest(cuda_qt_link_toolkit) {
    for(name, $$list(lib/x64 lib64 lib)) {
        folder = $$1/$$name
        !exists($$folder/*cudart*): next()
        LIBS += -L$$folder
        unix: LIBS += -L$$folder/stubs
        isEmpty(CUDA_UNIT)|cuda_shared_runtime|!isEmpty(CUDA_LIBS) {
            unix: QMAKE_RPATHDIR += $$folder
        }
        break()
    }
    for(library, CUDA_LIBS) {
        # A program that never calls the driver's libraries can then start without them.
        unix:contains(library, "-l.*"): LIBS += -Wl,--push-state,--as-needed,$$library,--pop-state
        else: LIBS += $$library
    }
    cuda_separable: LIBS += -lcudadevrt
    # A program has one CUDA runtime, so its own choice comes first.
    !contains(LIBS, "-lcudart(_static)?") {
        cuda_shared_runtime: LIBS += -lcudart
        else: LIBS += -lcudart_static
    }
    unix: LIBS += -ldl -lrt -lpthread
    # NVIDIA's static libraries ask for the /MT runtime. Beside any other, that is warning LNK4098.
    crt = $$cuda_qt_c_runtime()
    msvc:!equals(crt, MT): QMAKE_LFLAGS *= /NODEFAULTLIB:LIBCMT
    export(LIBS)
    export(QMAKE_LFLAGS)
    export(QMAKE_RPATHDIR)
}

defineReplace(cuda_qt_c_runtime) {
    static_runtime: crt = MT
    else: crt = MD
    CONFIG(debug, debug|release): return($${crt}d)
    return($$crt)
}

# The flags for both the compile and the device link.
defineReplace(cuda_qt_flags) {
    flags = $$CUDA_FLAGS -Wno-deprecated-gpu-targets --extended-lambda --expt-relaxed-constexpr
    CONFIG(debug, debug|release): flags += -g -G
    else: flags += -O3 -DNDEBUG
    CONFIG(release, debug|release):force_debug_info: flags += -lineinfo
    msvc {
        flags += -Xcompiler=-$$cuda_qt_c_runtime(),-EHsc,-utf-8,-Zc:preprocessor
        return($$flags)
    }

    flags += -Xcompiler=-fPIC,-fvisibility=hidden,-fno-lto
    host = $$getenv(CUDAHOSTCXX)
    isEmpty(host) {
        host = $$QMAKE_CXX
        host -= $$find(host, "^-")
        host = $$last(host) # the compiler, and not a launcher such as ccache
    }
    conda_flags = $$getenv(NVCC_PREPEND_FLAGS)
    !contains(conda_flags, ".*-ccbin.*"): flags += -ccbin $$shell_quote($$host)
    return($$flags)
}

defineReplace(cuda_qt_preprocessor_flags) {
    flags =
    # nvcc splits a definition at its commas, and an application's texts may have some.
    !isEmpty(CUDA_UNIT): DEFINES = $$find(DEFINES, "^[A-Za-z0-9_]+(=[-A-Za-z0-9_.]*)?$")
    for(definition, DEFINES): flags += -D$$definition
    folders = $$CUDA_INCLUDES $$INCLUDEPATH
    for(folder, folders): flags += -I$$shell_quote($$absolute_path($$folder, $$_PRO_FILE_PWD_))
    return($$flags)
}

# A file may be named twice: by a pattern, and by itself.
defineReplace(cuda_qt_distinct_files) {
    paths =
    for(file, 1): paths += $$absolute_path($$file, $$_PRO_FILE_PWD_)
    return($$unique(paths))
}

# cuda_qt_rule(<name>, <variable with the inputs>, <output without its ending>, <command>, <variables for the output>)
defineTest(cuda_qt_rule) {
    folder = $$OBJECTS_DIR
    isEmpty(folder): folder = .
    # Debug and Release may share the folder.
    CONFIG(debug, debug|release): ending = .debug$$first(QMAKE_EXT_OBJ)
    else: ending = $$first(QMAKE_EXT_OBJ)
    $${1}.input = $$2
    $${1}.output = $$folder/$$3$$ending
    $${1}.commands = $$4 ${QMAKE_FILE_IN} -o ${QMAKE_FILE_OUT}
    $${1}.variable_out = $$5
    QMAKE_EXTRA_COMPILERS += $$1
    for(part, $$list(input output commands variable_out)): export($${1}.$$part)
    export(QMAKE_EXTRA_COMPILERS)
}

# cuda_qt_compile(<nvcc>)
defineTest(cuda_qt_compile) {
    nvcc = $$shell_quote($$shell_path($$1)) $$cuda_qt_flags()
    compile = $$nvcc $$cuda_qt_preprocessor_flags() -c
    cuda_separable: compile += -rdc=true
    unit = cuda_qt_$$CUDA_UNIT

    # Each file has a rule of its own, so that files in two folders can have the same name.
    names =
    sources = $$cuda_qt_distinct_files($$CUDA_SOURCES)
    for(file, sources) {
        name = $$CUDA_UNIT$$basename(file)
        contains(names, $$re_escape($$name)): name = $$size(names)_$$name
        names += $$name
        rule = $$unit$$size(names)
        $${rule}.file = $$file
        $${rule}.dependency_type = TYPE_C # follows #include, so editing a header rebuilds its kernels
        export($${rule}.file)
        export($${rule}.dependency_type)
        cuda_qt_rule($$rule, $${rule}.file, $$name, $$compile, $${unit}objects OBJECTS)
    }
    cuda_separable:!isEmpty(sources) {
        $${unit}link.CONFIG = combine
        export($${unit}link.CONFIG)
        cuda_qt_rule($${unit}link, $${unit}objects, $${CUDA_UNIT}device_link, $$nvcc -dlink, OBJECTS)
    }
    DEPENDPATH += $$CUDA_INCLUDES
    export(DEPENDPATH)
}

win32:!msvc: error("CUDA on Windows needs MSVC, not MinGW. Fix: choose a 64-bit MSVC kit.")
msvc:equals(QMAKE_TARGET.arch, x86): error("This is the 32-bit MSVC. Fix: choose a 64-bit kit.")

NVCC = $$cuda_qt_nvcc()
CUDA_VERSION = $$cuda_qt_checked_version($$NVCC)
equals(TEMPLATE, subdirs) {
    # Subprojects are configured later, by make, whose environment may differ.
    cache(CUDA_TOP_NVCC, set stash, NVCC)
    return()
}

CUDA_PATH = $$cuda_qt_toolkit_folder($$NVCC)
exists($$CUDA_PATH/include): INCLUDEPATH += $$CUDA_PATH/include
isEmpty(CUDA_UNIT):isEmpty(VPATH): SOURCES = $$cuda_qt_distinct_files($$SOURCES)
cuda_qt_link_toolkit($$CUDA_PATH)
cuda_qt_compile($$NVCC)
