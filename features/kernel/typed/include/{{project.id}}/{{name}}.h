{% set api = project.ID ~ "_API" %}
/* {{ record }}
   The arrays are contiguous, in C order, and an output must not overlap another array. */
#pragma once

{% if kernel.uses_bool %}
#include <stdbool.h>
{% endif %}
#include <stddef.h>
#include <stdint.h>

#include "{{ project.id }}/status.h"

{% if kernel.state %}
/* What is kept between calls. It belongs to the GPU that was current when it was created, and serves one call at a time. */
typedef struct {{ function }}_state {{ function }}_state;
{{ api }} int {{ function }}_create({{ kernel.create_parameters | join(", ") }});
{{ api }} void {{ function }}_destroy({{ function }}_state* state); /* null is allowed */

{% endif %}
/* Host memory; returns when the outputs are ready. */
{{ api }} int {{ function }}({{ kernel.c_parameters | join(", ") }});

/* Device memory; queues the work on a cudaStream_t (null for the default stream) and returns. */
{{ api }} int {{ function }}_device({{ kernel.c_parameters | join(", ") }}, void* stream);
