{% macro calls(indent) %}
{% if has_device_function %}
{{ indent }}if (bindings::on_gpu({{ kernel.arrays[0].name }})) return {{ function }}_device({{ binding.c_arguments | join(", ") }}, stream);
{% else %}
{{ indent }}if (bindings::on_gpu({{ kernel.arrays[0].name }})) throw std::invalid_argument("{{ name }} takes only arrays that are on the host");
{% endif %}
{% if has_host_function %}
{{ indent }}return {{ function }}({{ binding.c_arguments | join(", ") }});
{% else %}
{{ indent }}throw std::invalid_argument("{{ name }} takes only arrays that are on a GPU");
{% endif %}
{% endmacro %}
#include "{{ header }}"

#include "bindings.hpp"

static int run(void*{{ " stream" if has_device_function }}, {{ binding.cpp_parameters | join(", ") }}) {
{% for size in kernel.sizes if kernel.state %}
  const size_t {{ size.name }} = state.sizes[{{ loop.index0 }}];
{% endfor %}
{% for size, (array, axis) in binding.sizes_from_inputs.items() %}
  const {{ size.type.name }} {{ size.name }} = bindings::size_of{{ "<%s>" % size.type.name if size.type.name != "size_t" }}({{ array.name }}, {{ axis }});
{% endfor %}
{% for array in kernel.arrays %}
  auto* {{ array.name }}_data = bindings::data<{{ binding.element_type(array) }}>("{{ array.name }}", {{ array.name }}, {{ kernel.as_size_t(array.shape) }});
{% endfor %}
{% for array in kernel.written if binding.others_than(array) %}
  bindings::refuse_overlap("{{ array.name }}", {{ array.name }}, {{ binding.others_than(array) | join(", ") }});
{% endfor %}

{% if kernel.state %}
  return state.use<{{ function }}_state>({{ kernel.arrays[0].name }}, [&](auto* {{ binding.handle }}) {
{{ calls("    ") }}  });
{% else %}
{{ calls("  ") -}}
{% endif %}
}

static const bindings::Binding binding("{{ name }}", run);
{% if kernel.state %}
static const bindings::StateBinding state_binding("{{ name }}_create", {{ function }}_create, {{ function }}_destroy);
{% endif %}
