CONFIG += uses_cudart
INCLUDEPATH += $$ROOT/src
SOURCES += $$PWD/gpu_frame.cpp $$PWD/gpu_view.cpp
HEADERS += $$PWD/gpu_frame.hpp $$PWD/gpu_view.hpp

greaterThan(QT_MAJOR_VERSION, 5) {
    !qtHaveModule(opengl) {
        message("Pictures will be copied through the host. For interop, install libqt6opengl6-dev.")
        return()
    }
    QT += opengl openglwidgets
}
SOURCES += $$PWD/gl_canvas.cpp
HEADERS += $$PWD/gl_canvas.hpp
DEFINES += HAS_GL_CANVAS
