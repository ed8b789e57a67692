add_executable({{ project.id }}_app describe.cpp main.cpp)
target_sources({{ project.id }}_app PRIVATE acquisition.cpp source.cpp spot_check.cpp)
cuda_qt_use_cudart({{ project.id }}_app)
target_link_libraries({{ project.id }}_app PRIVATE {{ project.id }})

add_subdirectory(frames)
target_link_libraries({{ project.id }}_app PRIVATE {{ project.id }}_frames)

# It is installed and packaged.
cuda_qt_program({{ project.id }}_app)
