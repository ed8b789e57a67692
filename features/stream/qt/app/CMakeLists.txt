cuda_qt_find_qt(Widgets)

# The window is a library of its own, so that tests can drive it. Qt's flags never reach nvcc.
add_library({{ project.id }}_window OBJECT describe.cpp)
target_sources({{ project.id }}_window PRIVATE acquisition.cpp source.cpp colorize_window.cpp)
cuda_qt_window({{ project.id }}_window)
cuda_qt_use_cudart({{ project.id }}_window)
target_link_libraries({{ project.id }}_window PUBLIC Qt${QT_MAJOR}::Widgets)

add_executable({{ project.id }}_app WIN32 main.cpp parent_console.cpp)
target_link_libraries({{ project.id }}_app PRIVATE {{ project.id }}_window)

add_subdirectory(view)
target_sources({{ project.id }}_window PRIVATE resources.qrc)
target_link_libraries({{ project.id }}_window PUBLIC {{ project.id }}_view {{ project.id }})

add_subdirectory(frames)
target_link_libraries({{ project.id }}_window PUBLIC {{ project.id }}_frames)

# It is installed and packaged.
cuda_qt_program({{ project.id }}_app)
