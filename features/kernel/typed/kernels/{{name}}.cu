{% set id = project.id %}
{% macro checks() %}
{% if kernel.state %}
  if (!state) return cudaErrorInvalidValue;
{% if kernel.sizes %}
  const size_t {% for size in kernel.sizes %}{{ size.name }} = state->{{ size.name }}{{ ";" if loop.last else ", " }}{% endfor +%}
{% endif %}
{% else %}
{% for size in kernel.sizes_only_in_arithmetic %}
  CUDA_TRY(cuda_qt::check_shape({ {{- kernel.as_size_t(size.name) -}} }));
{% endfor %}
{% endif %}
{% for array in kernel.arrays %}
  CUDA_TRY(cuda_qt::check_array({{ array.name }}, {{ kernel.as_size_t(array.shape) }}));
{% endfor %}
{% endmacro %}
#include "{{ id }}/{{ name }}.h"

{% for header in kernel.cuda_headers %}
#include <{{ header }}>
{% if loop.last %}

{% endif %}
{% endfor %}
#include "cuda_try.hpp"
#include "device_buffer.hpp"
#include "launch.hpp"
#include "nvtx_range.hpp"

namespace {{ id }} {

static __global__ void {{ name }}_kernel({{ kernel.kernel_parameters | join(", ") }}) {
  // EDIT: the kernel's body. What is here only makes the test pass.
{% for parameter in placeholder.unused %}
  static_cast<void>({{ parameter.name }});
{% endfor %}
{% for output in kernel.written %}
  cuda_qt::for_each_index({{ output.count }}, [&](size_t {{ i }}) {
    {{ placeholder.on_the_gpu(output) }}
  });
{% endfor %}
}

} // namespace {{ id }}

{% if kernel.state %}
struct {{ function }}_state {
{% if kernel.sizes %}
  size_t {{ kernel.sizes | join(", ", attribute="name") }};
{% endif %}
  // The host function's copies. Add your own buffers and plans here.
{% for array in kernel.arrays %}
  {{ id }}::DeviceBuffer<{{ array.type.on_gpu }}> {{ array.name }};
{% endfor %}
};

int {{ function }}_create({{ kernel.create_parameters | join(", ") }}) {
  if (!state) return cudaErrorInvalidValue;
  *state = nullptr;
{% for shape in kernel.shapes_to_check %}
  CUDA_TRY(cuda_qt::check_shape({{ kernel.cast(shape) }}));
{% endfor %}

  return {{ id }}::guard([&]() -> int {
    auto created = std::make_unique<{{ function }}_state>();
{% for size in kernel.sizes %}
    created->{{ size.name }} = {{ kernel.cast(size.name) }};
{% endfor %}
{% for array in kernel.arrays %}
    CUDA_TRY(created->{{ array.name }}.allocate({{ kernel.cast(array.count) }}));
{% endfor %}
    *state = created.release();
    return cudaSuccess;
  });
}

void {{ function }}_destroy({{ function }}_state* state) { delete state; }

{% endif %}
int {{ function }}_device({{ kernel.c_parameters | join(", ") }}, void* stream) {
{{ checks() }}
  // The launch: {{ "four elements" if kernel.is_elementwise else "one element" }} for each thread. for_each_index works with any number of threads.
  const unsigned {{ threads }} = 256, {{ blocks }} = cuda_qt::blocks_for({{ kernel.as_size_t(kernel.launch_count) }}, {{ "4 * " if kernel.is_elementwise }}{{ threads }});
  return {{ id }}::launch({{ id }}::{{ name }}_kernel, { {{- blocks }}, {{ threads }}, 0, stream}, {{ kernel.launch_arguments | join(", ") }});
}

int {{ function }}({{ kernel.c_parameters | join(", ") }}) {
{{ checks() }}
  NVTX_RANGE("{{ name }}");
  // Host code, especially Thrust, may throw, and an exception must not reach a C caller.
  return {{ id }}::guard([&]() -> int {
{% if not kernel.state %}
{% for array in kernel.arrays %}
    {{ id }}::ScratchBuffer<{{ array.type.on_gpu }}> {{ kernel.buffer(array) }};
{% endfor %}
{% for array in kernel.arrays %}
    CUDA_TRY({{ kernel.buffer(array) }}.allocate({{ kernel.as_size_t(array.count) }}));
{% endfor %}
{% endif %}
{% for array in kernel.inputs %}
    CUDA_TRY({{ kernel.buffer(array) }}.upload({{ array.typed_pointer }}));
{% endfor %}
    CUDA_TRY({{ function }}_device({{ kernel.buffer_arguments | join(", ") }}, nullptr));
{% for array in kernel.written %}
    CUDA_TRY({{ kernel.buffer(array) }}.download({{ array.typed_pointer }}));
{% endfor %}
    return cudaSuccess;
  });
}
