#include "{{ project.id }}/vecadd.cuh"

__device__ float {{ project.id }}::add(float a, float b) { return a + b; }
