cuda_qt_find_qt(Widgets Concurrent)

# The window is a library of its own, so that tests can drive it. Qt's flags never reach nvcc.
add_library({{ project.id }}_window OBJECT describe.cpp workload.cpp)
target_sources({{ project.id }}_window PRIVATE main_window.cpp main_window.hpp main_window.ui)
cuda_qt_window({{ project.id }}_window)
target_link_libraries({{ project.id }}_window PUBLIC Qt${QT_MAJOR}::Widgets)
target_link_libraries({{ project.id }}_window PRIVATE Qt${QT_MAJOR}::Concurrent {{ project.id }})

add_executable({{ project.id }}_app WIN32 main.cpp parent_console.cpp)
target_link_libraries({{ project.id }}_app PRIVATE {{ project.id }}_window)

{% if project.view %}
add_subdirectory(view)
target_sources({{ project.id }}_window PRIVATE resources.qrc)
target_link_libraries({{ project.id }}_window PUBLIC {{ project.id }}_view {{ project.id }})

{% endif %}
{% if project.queue %}
add_subdirectory(frames)
target_link_libraries({{ project.id }}_window PUBLIC {{ project.id }}_frames)

{% endif %}
# It is installed and packaged.
cuda_qt_program({{ project.id }}_app)
