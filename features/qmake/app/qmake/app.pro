TEMPLATE = app
TARGET = {{ project.id }}_app
include(settings.pri)
DESTDIR = $$BIN_DIR

SOURCES += ../app/describe.cpp ../app/main.cpp
# The files of the sample.
{% if project.workload %}
SOURCES += ../app/workload.cpp
{% elif project.stream %}
SOURCES += ../app/acquisition.cpp ../app/source.cpp
{% endif %}

include(../cmake/cuda-qt/read-cmake.pri)
version = $$cuda_qt_version($$ROOT)
architectures = $$find(CUDA_FLAGS, "^-(gencode|arch)=")
architectures = $$replace(architectures, ".*=", "")
DEFINES += BUILT_VERSION=\\\"$$version\\\" BUILT_ARCHITECTURES=\\\"$$join(architectures, +)\\\"
# The front end.
{% if project.qt %}
QT += widgets concurrent
{% if project.plain_window %}
SOURCES += ../app/main_window.cpp
HEADERS += ../app/main_window.hpp
FORMS += ../app/main_window.ui
{% elif project.image %}
SOURCES += ../app/blur_files.cpp ../app/blur_window.cpp
HEADERS += ../app/blur_files.hpp ../app/blur_window.hpp
{% elif project.stream %}
SOURCES += ../app/colorize_window.cpp
HEADERS += ../app/colorize_window.hpp
{% endif %}
SOURCES += ../app/parent_console.cpp
{% if project.view %}
RESOURCES += ../app/resources.qrc
include(../app/view/view.pri)
{% endif %}
{% else %}
CONFIG -= qt
CONFIG += console
{% if project.stream %}
SOURCES += ../app/spot_check.cpp
{% endif %}
{% endif %}
{% if project.queue %}
include(../app/frames/frames.pri)
{% endif %}

LIBS += -L$$LIB_DIR -l{{ project.id }}
equals(LIBRARY_TYPE, static) {
    PRE_TARGETDEPS += $$LIB_DIR/$${QMAKE_PREFIX_STATICLIB}{{ project.id }}.$$QMAKE_EXTENSION_STATICLIB
    CONFIG += uses_cudart
} else {
    QMAKE_RPATHDIR += ../lib$$SUBFOLDER
}
uses_cudart: include(../cuda.pri)

# Your own lines go below. `cuda-qt update` changes only the lines above.
