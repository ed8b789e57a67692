TEMPLATE = app
TARGET = {{ project.id }}_app
include(settings.pri)
DESTDIR = $$BIN_DIR

SOURCES += ../app/describe.cpp ../app/main.cpp ../app/workload.cpp
version = $$cat($$ROOT/CMakeLists.txt, blob)
version = $$replace(version, ".*\\sVERSION\\s+([0-9.]+).*", \\1)
architectures = $$find(CUDA_FLAGS, "^-(gencode|arch)=")
architectures = $$replace(architectures, ".*=", "")
DEFINES += BUILT_VERSION=\\\"$$version\\\" BUILT_ARCHITECTURES=\\\"$$join(architectures, +)\\\"
{% if project.qt %}
QT += widgets concurrent
SOURCES += ../app/main_window.cpp
HEADERS += ../app/main_window.hpp
FORMS += ../app/main_window.ui
RESOURCES += $$files($$ROOT/app/*.qrc)
exists($$ROOT/app/view/view.pri): include(../app/view/view.pri)
{% if project.image %}
SOURCES += $$files($$ROOT/app/blur_*.cpp)
HEADERS += $$files($$ROOT/app/blur_*.hpp)
{% endif %}
{% else %}
CONFIG -= qt
CONFIG += console
{% endif %}

LIBS += -L$$LIB_DIR -l{{ project.id }}
equals(LIBRARY_TYPE, static) {
    PRE_TARGETDEPS += $$LIB_DIR/$${QMAKE_PREFIX_STATICLIB}{{ project.id }}.$$QMAKE_EXTENSION_STATICLIB
    CONFIG += uses_cudart
} else {
    QMAKE_RPATHDIR += ../lib$$SUBFOLDER
}
uses_cudart: include(../cuda.pri)
