# nvcc for any qmake project. Include it last, after setting:
#   CUDA_SOURCES  .cu files, each with a different name; leave it empty only to link CUDA
#   CUDA_FLAGS    for nvcc: the architectures and the C++ standard
#   CUDA_LIBS     more of the toolkit to link, as -l<name>
#   CUDA_OLDEST   the oldest toolkit to accept
#   CUDA_INCLUDES folders for these files alone
#   CUDA_UNIT     a name of their own, where a project includes this more than once
#   CONFIG        cuda_separable, cuda_shared_runtime

win32:!msvc: error("CUDA on Windows needs MSVC, not MinGW. Fix: choose a 64-bit MSVC kit.")
msvc:equals(QMAKE_TARGET.arch, x86): error("This is the 32-bit MSVC. Fix: choose a 64-bit kit.")

equals(TEMPLATE, subdirs)|isEmpty(CUDA_TOP_NVCC) {
    CUDA_PATH = $$getenv(CUDA_PATH)
    isEmpty(CUDA_PATH): NVCC = nvcc
    else: NVCC = $$clean_path($$CUDA_PATH/bin/nvcc)
} else {
    NVCC = $$CUDA_TOP_NVCC
}
answer = $$system($$system_quote($$system_path($$NVCC)) --version 2>&1, lines)
answer = $$find(answer, "release [0-9]+")
isEmpty(answer): error("No nvcc was found ($$NVCC). Fix: set CUDA_PATH to the toolkit's folder.")
CUDA_VERSION = $$replace(answer, ".*release ([0-9.]+).*", \\1)
!isEmpty(CUDA_OLDEST):!versionAtLeast(CUDA_VERSION, $$CUDA_OLDEST) {
    error("CUDA $$CUDA_VERSION is too old. Fix: set CUDA_PATH to $$CUDA_OLDEST or later.")
}

# Subprojects are configured later, by make, whose environment may differ.
equals(TEMPLATE, subdirs) {
    cache(CUDA_TOP_NVCC, set stash, NVCC)
    return()
}

# nvcc knows its own folder, even behind a wrapper script.
answer = $$system($$system_quote($$system_path($$NVCC)) -v no_such_input 2>&1, lines)
answer = $$find(answer, "^.. TOP=")
isEmpty(answer): CUDA_PATH = $$clean_path($$NVCC/../..)
else: CUDA_PATH = $$clean_path($$replace(answer, "^.. TOP=", ""))
exists($$CUDA_PATH/include): INCLUDEPATH += $$CUDA_PATH/include
for(folder, $$list(lib/x64 lib64 lib)) {
    !exists($$CUDA_PATH/$$folder/*cudart*): next()
    LIBS += -L$$CUDA_PATH/$$folder
    unix: LIBS += -L$$CUDA_PATH/$$folder/stubs
    unix: QMAKE_RPATHDIR += $$CUDA_PATH/$$folder
    break()
}

# --as-needed lets a program that never calls the driver's libraries start without them.
unix: QMAKE_LFLAGS += -Wl,--as-needed
LIBS += $$CUDA_LIBS
cuda_separable: LIBS += -lcudadevrt
cuda_shared_runtime: LIBS += -lcudart
else: LIBS += -lcudart_static
unix: LIBS += -ldl -lrt -lpthread

CUDA_FLAGS += -Wno-deprecated-gpu-targets --extended-lambda --expt-relaxed-constexpr
CONFIG(debug, debug|release): CUDA_FLAGS += -g -G
else: CUDA_FLAGS += -O3 -DNDEBUG -lineinfo

msvc {
    static_runtime: crt = MT
    else: crt = MD
    CONFIG(debug, debug|release): crt = $${crt}d
    CUDA_FLAGS += -Xcompiler=-$$crt,-EHsc,-utf-8,-Zc:preprocessor
    # NVIDIA's static libraries ask for the /MT runtime; beside any other, that is warning LNK4098.
    !equals(crt, MT): QMAKE_LFLAGS += /NODEFAULTLIB:LIBCMT
} else {
    CUDA_FLAGS += -Xcompiler=-fPIC,-fvisibility=hidden,-fno-lto
    host = $$getenv(CUDAHOSTCXX)
    isEmpty(host): host = $$last(QMAKE_CXX)
    conda_flags = $$getenv(NVCC_PREPEND_FLAGS)
    !contains(conda_flags, ".*-ccbin.*"): CUDA_FLAGS += -ccbin $$shell_quote($$host)
}

nvcc = $$shell_quote($$shell_path($$NVCC)) $$CUDA_FLAGS
compile_flags =
for(definition, DEFINES): compile_flags += -D$$definition
folders = $$CUDA_INCLUDES $$INCLUDEPATH
for(folder, folders) {
    compile_flags += -I$$shell_quote($$absolute_path($$folder, $$_PRO_FILE_PWD_))
}
objects = $$OBJECTS_DIR
isEmpty(objects): objects = .
unit = cuda$$CUDA_UNIT

# A file may be named twice: by a pattern, and by itself.
defineReplace(distinct_files) {
    paths =
    for(file, 1): paths += $$absolute_path($$file, $$_PRO_FILE_PWD_)
    return($$unique(paths))
}
isEmpty(CUDA_UNIT):isEmpty(VPATH): SOURCES = $$distinct_files($$SOURCES)
$${unit}_sources = $$distinct_files($$CUDA_SOURCES)

$${unit}.input = $${unit}_sources
$${unit}.output = $$objects/$$CUDA_UNIT${QMAKE_FILE_BASE}${QMAKE_FILE_EXT}$$first(QMAKE_EXT_OBJ)
$${unit}.dependency_type = TYPE_C # follows #include, so editing a header rebuilds its kernels
$${unit}.commands = $$nvcc $$compile_flags -c ${QMAKE_FILE_IN} -o ${QMAKE_FILE_OUT}
QMAKE_EXTRA_COMPILERS += $$unit
DEPENDPATH += $$CUDA_INCLUDES

cuda_separable:!isEmpty(CUDA_SOURCES) {
    $${unit}.commands += -rdc=true
    $${unit}.variable_out = $${unit}_objects OBJECTS
    $${unit}_link.input = $${unit}_objects
    $${unit}_link.output = $$objects/$${CUDA_UNIT}device_link$$first(QMAKE_EXT_OBJ)
    $${unit}_link.commands = $$nvcc -dlink ${QMAKE_FILE_IN} -o ${QMAKE_FILE_OUT}
    $${unit}_link.CONFIG = combine
    QMAKE_EXTRA_COMPILERS += $${unit}_link
}
