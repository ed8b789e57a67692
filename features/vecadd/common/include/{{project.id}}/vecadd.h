/* The sample: c[i] = a[i] + b[i] for every i below n.
   c may be a or b, but must not overlap them otherwise. With n = 0 nothing is touched.
   A null pointer, or an n beyond any GPU's reach, gives cudaErrorInvalidValue. */
#pragma once

#include <stddef.h>

#include "{{ project.id }}/memory.h"

/* Host memory; returns when c is ready. Fastest when all three come from {{ project.id }}_host_alloc. */
{{ project.ID }}_API int {{ project.id }}_vecadd(const float* a, const float* b, float* c, size_t n);

/* Device memory; queues the work on a cudaStream_t (null for the default stream) and returns. */
{{ project.ID }}_API int {{ project.id }}_vecadd_device(const float* a, const float* b, float* c, size_t n, void* stream);
