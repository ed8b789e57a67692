add_executable({{ project.id }}_app describe.cpp main.cpp workload.cpp)
target_link_libraries({{ project.id }}_app PRIVATE {{ project.id }})

{% if project.queue %}
add_subdirectory(frames)
target_link_libraries({{ project.id }}_app PRIVATE {{ project.id }}_frames)

{% endif %}
# It is installed and packaged.
cuda_qt_program({{ project.id }}_app)
