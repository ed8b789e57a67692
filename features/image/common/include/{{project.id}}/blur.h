/* The sample: a Gaussian blur of 8-bit RGBA pixels. Sigma is a third of the radius, edges repeat,
   and radius 0 copies. Alpha is blurred like any channel, so premultiply a translucent picture.
   A pitch is the bytes from one row to the next, in both pictures; padding is left alone.
   A null pointer, an empty picture, a pitch below 4 * width, or a radius out of range gives
   cudaErrorInvalidValue. */
#pragma once

#include <stddef.h>

#include "{{ project.id }}/memory.h"

#define {{ project.ID }}_BLUR_MAX_RADIUS 32

/* Host memory; returns when out is ready. out may be in. */
{{ project.ID }}_API int {{ project.id }}_blur(const void* in, void* out, int width, int height, size_t pitch, int radius);

/* Device memory; queues the work on a cudaStream_t (null for the default stream) and returns.
   The pictures must not overlap. Their addresses and the pitch must be multiples of 4. */
{{ project.ID }}_API int {{ project.id }}_blur_device(const void* in, void* out, int width, int height, size_t pitch, int radius, void* stream);
