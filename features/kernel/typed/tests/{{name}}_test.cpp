#include "{{ project.id }}/{{ name }}.h"

{% for header in kernel.cuda_headers %}
#include <{{ header }}>
{% endfor %}
#include <cuda_runtime_api.h>

#include "check.h"
#include "require_gpu.h"

static void {{ function }}_against_the_cpu({{ test.size_parameters | join(", ") }}) {
{% for array in kernel.arrays %}
  auto {{ array.name }} = {{ test.random_array(array) }};{{ " // real and imaginary parts in turn" if array.type.is_complex }}
{% endfor %}
{% for scalar in kernel.scalars %}
  const {{ scalar.type.name }} {{ scalar.name }} = {{ scalar.type.example }};
{% endfor %}
{% for array in kernel.written %}
{% if array.is_read %}
  auto expected_{{ array.name }} = {{ array.name }};
{% else %}
  std::vector<{{ array.type.in_tests }}> expected_{{ array.name }}({{ array.name }}.size());
{% endif %}
{% endfor %}
{% if kernel.state %}
  {{ function }}_state* state = nullptr;
  CHECK_STATUS({{ function }}_create({{ test.create_arguments | join(", ") }}));
{% endif %}
  CHECK_STATUS({{ function }}({{ test.arguments | join(", ") }}));
{% if kernel.state %}
  {{ function }}_destroy(state);
{% endif %}

  // EDIT: the reference, on the CPU, and the relative and absolute tolerances.
{% for output in kernel.written %}
  for (size_t {{ i }} = 0; {{ i }} < {{ output.count }}; ++{{ i }}) {
{% for line in placeholder.on_the_cpu(output) %}
    {{ line }}
{% endfor %}
  }
{% endfor %}
{% for output in kernel.written %}
  CHECK_CLOSE({{ output.name }}, expected_{{ output.name }}, {{ output.name }}.size(), {{ output.type.tolerance }}, {{ output.type.tolerance }});
{% endfor %}
}

int main() {
  CHECK({{ function }}({{ test.null_arguments | join(", ") }}) == cudaErrorInvalidValue);
  if (const int missing = require_gpu()) return missing;

{% for sizes in test.example_sizes %}
  {{ function }}_against_the_cpu({{ sizes | join(", ") }});
{% endfor %}
}
