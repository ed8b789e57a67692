# `pip install .` comes here, in place of the program and the tests.

include(../cmake/cuda-qt/python.cmake)
cuda_qt_python_module(bindings.cpp)
