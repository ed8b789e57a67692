/* cuda-qt add kernel colorize "const uint16_t frame[h][w], float weight, float window, float level, uint8_t rgba[h][w][4], uint32_t range[2]" --state
   The arrays are contiguous, in C order, and an output must not overlap another array.

   The sample. Each call adds a frame to a running average, and draws that average in colour.
     weight         the new frame's share of the average, from 0 to 1. The first frame's share is always 1.
     window, level  the width and the centre of the values that go from black, through red and yellow, to white
     range          gets the minimum and the maximum of the new frame
   An empty frame, a weight out of range or a window that is not above 0 gives cudaErrorInvalidValue. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "{{ project.id }}/status.h"

/* What is kept between calls. It belongs to the GPU that was current when it was created, and serves one call at a time. */
typedef struct {{ project.id }}_colorize_state {{ project.id }}_colorize_state;
{{ project.ID }}_API int {{ project.id }}_colorize_create({{ project.id }}_colorize_state** state, size_t h, size_t w);
{{ project.ID }}_API void {{ project.id }}_colorize_destroy({{ project.id }}_colorize_state* state); /* null is allowed */

/* Host memory; returns when the outputs are ready. */
{{ project.ID }}_API int {{ project.id }}_colorize({{ project.id }}_colorize_state* state, const uint16_t* frame, float weight, float window, float level, uint8_t* rgba, uint32_t* range);

/* Device memory; queues the work on a cudaStream_t (null for the default stream) and returns.
   The address of rgba must be a multiple of 4. */
{{ project.ID }}_API int {{ project.id }}_colorize_device({{ project.id }}_colorize_state* state, const uint16_t* frame, float weight, float window, float level, uint8_t* rgba, uint32_t* range, void* stream);
