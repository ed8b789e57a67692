# Builds the library into the application that includes this. nvcc compiles the .cpp files too, so
# the application keeps its own C++ standard and C runtime.
CUDA_FLAGS =
CUDA_LIBS =
include(qmake/settings.pri)

INCLUDEPATH += $$PWD/include
CUDA_UNIT = {{ project.id }}_
CUDA_INCLUDES = $$PWD/src
CUDA_SOURCES = $$files($$PWD/src/*.cpp) $$files($$PWD/kernels/*.cpp) $$files($$PWD/kernels/*.cu)
# A new kernel gets a line in this file, so make then runs qmake again.
QMAKE_INTERNAL_INCLUDED_FILES += $$PWD/kernels/CMakeLists.txt

include(cuda.pri)
CONFIG -= cuda_separable cuda_shared_runtime
