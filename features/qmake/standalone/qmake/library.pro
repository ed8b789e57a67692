TEMPLATE = lib
TARGET = {{ project.id }}
include(settings.pri)
CONFIG -= qt
CONFIG += hide_symbols
DESTDIR = $$LIB_DIR

INCLUDEPATH += $$ROOT/src
HEADERS += $$files($$ROOT/include/{{ project.id }}/*)
include(../cmake/cuda-qt/read-cmake.pri)
library_files = $$cuda_qt_library_files($$ROOT)
SOURCES += $$find(library_files, "[.](c|cc|cpp|cxx)$")
CUDA_SOURCES += $$find(library_files, "[.]cu$")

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
