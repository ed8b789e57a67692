# A toolchain file: builds on x86-64 Linux for a Jetson or an Arm server.
#   cmake --preset release -B build/arm --toolchain cmake/cuda-qt/aarch64.cmake
# It needs g++-aarch64-linux-gnu, and the toolkit's Arm libraries: NVIDIA's package cuda-cross-sbsa,
# or cuda-cross-aarch64 for JetPack 5 and 6. With qemu-user, ctest runs the tests that need no GPU.
# -DCMAKE_SYSROOT=<a copy of the target's files> supplies Qt and other libraries.

set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)

if(NOT CMAKE_CXX_COMPILER)
    set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)
    set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
endif()
find_program(CMAKE_CUDA_HOST_COMPILER "${CMAKE_CXX_COMPILER}" NO_CMAKE_FIND_ROOT_PATH)
if(NOT CMAKE_CUDA_HOST_COMPILER)
    message(FATAL_ERROR " The cross compiler ${CMAKE_CXX_COMPILER} was not found.\n"
        " Fix: install g++-aarch64-linux-gnu, or set CMAKE_C_COMPILER and CMAKE_CXX_COMPILER.")
endif()

set(_cuda_qt_target_root /usr/aarch64-linux-gnu)
if(CMAKE_SYSROOT)
    set(_cuda_qt_target_root "${CMAKE_SYSROOT}")
endif()
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)

find_program(CUDA_QT_QEMU NAMES qemu-aarch64 qemu-aarch64-static)
if(CUDA_QT_QEMU AND NOT DEFINED CMAKE_CROSSCOMPILING_EMULATOR)
    set(CMAKE_CROSSCOMPILING_EMULATOR "${CUDA_QT_QEMU}" -L "${_cuda_qt_target_root}")
endif()
