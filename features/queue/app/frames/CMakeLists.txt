# Takes frames from a device to the GPU. It needs nothing of the sample or of Qt. Start at frame_queue.hpp.
find_package(Threads REQUIRED)
add_library({{ project.id }}_frames STATIC frame_queue.cpp newest_picture.cpp)
cuda_qt_target({{ project.id }}_frames)
cuda_qt_use_cudart({{ project.id }}_frames)
target_link_libraries({{ project.id }}_frames PUBLIC Threads::Threads)
