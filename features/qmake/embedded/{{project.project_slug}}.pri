# Builds the library into the application that includes this file. nvcc compiles the .cpp files too, so
# the application keeps its own C++ standard and C runtime.
include(cmake/cuda-qt/read-cmake.pri)

# Inside a function, these variables do not change the application's variables of the same names.
defineTest(add_{{ project.id }}) {
    equals(TEMPLATE, subdirs): error("A subdirs project builds nothing. Fix: include $$basename(PWD).pri in the program's .pro file.")

    # An application that has CUDA code of its own has already chosen the toolkit.
    toolkits = $$CUDA_DIR $$CUDA_PATH $$CUDA_HOME $$CUDA_ROOT $$CUDA_SDK
    for(toolkit, toolkits) {
        isEmpty(CUDA_TOP_NVCC):exists($$toolkit/bin/nvcc*): CUDA_TOP_NVCC = $$toolkit/bin/nvcc
    }

    # An application that finds its sources with a pattern finds ours too.
    ours =
    for(file, SOURCES) {
        path = $$absolute_path($$file, $$_PRO_FILE_PWD_)
        contains(path, "$$re_escape($$PWD)/.*"): ours += $$file
    }
    SOURCES -= $$ours
    export(SOURCES)

    CUDA_FLAGS =
    CUDA_LIBS =
    CONFIG -= cuda_separable cuda_shared_runtime
    CUDA_UNIT = {{ project.id }}_
    CUDA_INCLUDES = $$PWD/src $$PWD/include
    CUDA_SOURCES = $$cuda_qt_library_files($$PWD)
    include(qmake/settings.pri)
    include(cuda.pri)
}
add_{{ project.id }}()
INCLUDEPATH += $$PWD/include
