add_executable({{ project.id }}_app describe.cpp main.cpp workload.cpp)
target_link_libraries({{ project.id }}_app PRIVATE {{ project.id }})

# It is installed and packaged.
cuda_qt_program({{ project.id }}_app)
