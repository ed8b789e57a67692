# A widget that shows what a kernel draws. It needs nothing of the sample. Start at gpu_view.hpp.
add_library({{ project.id }}_view STATIC gpu_frame.cpp gpu_view.cpp)
cuda_qt_target({{ project.id }}_view)
cuda_qt_use_cudart({{ project.id }}_view)
target_link_libraries({{ project.id }}_view PUBLIC Qt${QT_MAJOR}::Widgets)

# Qt 6 has QOpenGLWidget in a module of its own, which some distributions package apart.
if(QT_MAJOR GREATER 5)
    find_package(Qt6 QUIET COMPONENTS OpenGLWidgets)
    if(NOT Qt6OpenGLWidgets_FOUND)
        message(NOTICE "Pictures will be copied through the host. For interop, install libqt6opengl6-dev.")
        return()
    endif()
    target_link_libraries({{ project.id }}_view PRIVATE Qt6::OpenGLWidgets)
endif()
target_sources({{ project.id }}_view PRIVATE gl_canvas.cpp)
target_compile_definitions({{ project.id }}_view PRIVATE HAS_GL_CANVAS)
