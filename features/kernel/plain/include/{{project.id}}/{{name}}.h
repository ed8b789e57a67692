/* out[i] = factor * in[i] for every i below n. out may be in. */
#pragma once

#include <stddef.h>

#include "{{ project.id }}/status.h"

/* Host memory; returns when out is ready. */
{{ project.ID }}_API int {{ project.id }}_{{ name }}(const float* in, float* out, size_t n, float factor);

/* Device memory; queues the work on a cudaStream_t (null for the default stream) and returns. */
{{ project.ID }}_API int {{ project.id }}_{{ name }}_device(const float* in, float* out, size_t n, float factor, void* stream);
