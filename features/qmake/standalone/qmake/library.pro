TEMPLATE = lib
TARGET = {{ project.id }}
include(settings.pri)
CONFIG -= qt
CONFIG += hide_symbols
DESTDIR = $$LIB_DIR

INCLUDEPATH += $$ROOT/src
HEADERS += $$files($$ROOT/include/{{ project.id }}/*)
SOURCES += $$files($$ROOT/src/*.cpp) $$files($$ROOT/kernels/*.cpp)
CUDA_SOURCES += $$files($$ROOT/kernels/*.cu)
# A new kernel gets a line in this file, so make then runs qmake again.
QMAKE_INTERNAL_INCLUDED_FILES += $$ROOT/kernels/CMakeLists.txt

equals(LIBRARY_TYPE, static) {
    CONFIG += staticlib
} else {
    CONFIG += shared
    DEFINES += {{ project.id }}_EXPORTS
    DLLDESTDIR = $$BIN_DIR
    exports = $$ROOT/cmake/exports.map
    !exists($$exports) {
        script = $$cat($$ROOT/cmake/cuda-qt/exports.map.in, blob)
        script = $$replace(script, @PROJECT_NAME@, $$TARGET)
        exports = $$OUT_PWD/exports.map
        write_file($$exports, script)
    }
    unix: QMAKE_LFLAGS += -Wl,--version-script=$$shell_quote($$exports)
}

include(../cuda.pri)
