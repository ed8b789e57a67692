# One line per kernel: cmake/cuda-qt/kernels.cmake says which files it finds.
{% if project.kernel %}
cuda_qt_kernel({{ project.kernel }} TEST BENCH{{ " SOURCES vecadd_math.cu" if project.vecadd and project.separable_compilation }})
{% endif %}

# Your own kernels. `cuda-qt add kernel` adds its line at the end.
