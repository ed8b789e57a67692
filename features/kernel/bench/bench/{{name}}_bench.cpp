#include "{{ project.id }}/{{ name }}.h"

{% for header in kernel.cuda_headers %}
#include <{{ header }}>
{% if loop.last %}

{% endif %}
{% endfor %}
#include "bandwidth.hpp"
#include "check.h"
#include "device_buffer.hpp"
#include "require_gpu.h"

int main() {
  if (const int missing = require_gpu()) return missing;

{% if kernel.sizes %}
  // Larger than any GPU's cache. Make them smaller for a kernel that does much work for each element.
{% endif %}
{% for size, value in test.benchmark_sizes.items() %}
  const size_t {{ size }} = {{ value }};
{% endfor %}
{% for scalar in kernel.scalars %}
  const {{ scalar.type.name }} {{ scalar.name }} = {{ scalar.type.example }};
{% endfor %}
{% for array in kernel.arrays %}
  {{ project.id }}::DeviceBuffer<{{ array.type.in_tests }}> {{ array.name }};
  CHECK_STATUS({{ array.name }}.allocate({{ test.count(array) }}));
  CHECK_STATUS({{ array.name }}.upload({{ test.random_array(array) }}.data()));
{% endfor %}
{% if kernel.state %}
  {{ function }}_state* state = nullptr;
  CHECK_STATUS({{ function }}_create({{ test.create_arguments | join(", ") }}));
{% endif %}

  // The least that the kernel must move: it reads each input once, and writes each output once.
  const size_t {{ bytes }} = {{ test.bytes_moved }};
  CHECK_STATUS(report_bandwidth("{{ name }}", {{ bytes }}, [&] { return {{ function }}_device({{ test.arguments | join(", ") }}, nullptr); }));
{% if kernel.state %}
  {{ function }}_destroy(state);
{% endif %}
}
