{% macro body(indent, kernel_object) %}
{{ indent }}"""{{ binding.summary }}

{% for line in binding.array_descriptions %}
{{ indent }}{{ line }}
{% endfor %}
{{ indent }}"""
{% if kernel.outputs %}
{{ indent }}{{ binding.result }}: {{ binding.result_type }} = {{ kernel_object }}.call({{ binding.call_arguments | join(", ") }})
{{ indent }}return {{ binding.result }}
{% else %}
{{ indent }}{{ kernel_object }}.call({{ binding.call_arguments | join(", ") }})
{% endif %}
{% endmacro %}
{% set describes_outputs = binding.needs_layouts and not kernel.state %}
{% if binding.array_type == "Any" or gradient or (describes_outputs and kernel.inputs) %}
from typing import Any

{% endif %}
from . import _arrays, _core
{% if gradient %}
from ._{{ name }}_backward import {{ name }}_backward as _backward
{% endif %}
{% if binding.array_type == "Array" %}
from ._arrays import Array
{% endif %}
{% if kernel.state %}


class {{ name }}:
    """Keeps its buffers between calls, on the GPU that is current when it is created."""

    def __init__({{ (["self"] + binding.annotated(kernel.sizes, "")) | join(", ") }}) -> None:
        self._state = _core.{{ name }}_create({{ kernel.sizes | join(", ", attribute="name") }})
        self._kernel = _arrays.Kernel(
            _core.{{ name }},
            "{{ binding.schema }}",
{% if kernel.outputs %}
            lambda *_: {{ binding.layouts }},
{% endif %}
        )

    def __call__({{ (["self"] + binding.python_parameters) | join(", ") }}) -> {{ binding.result_type }}:
{{ body("        ", "self._kernel") -}}
{% else %}
{% if describes_outputs %}


def _outputs({{ binding.annotated(kernel.inputs + binding.numbers, "Any") | join(", ") }}) -> _arrays.Layouts:
{% for size, (array, axis) in binding.sizes_of_outputs.items() %}
    {{ size.name }} = _arrays.size_of({{ array.name }}, {{ axis }})
{% endfor %}
    return {{ binding.layouts }}
{% endif %}
{% if gradient %}


def _gradients({{ binding.gradient_parameters | join(", ") }}) -> Any:
    {{ gradient.kernel.outputs | join(", ", attribute="name") }} = _backward({{ gradient.given | join(", ", attribute="name") }})
    return {{ binding.gradients }}
{% endif %}
{% if describes_outputs or gradient %}

{% endif %}

_kernel = _arrays.Operator(
    _core.{{ name }},
    "{{ binding.schema }}",
{% if describes_outputs %}
    outputs=_outputs,
{% endif %}
{% if gradient %}
    gradients=_gradients,
{% endif %}
)


def {{ name }}({{ binding.python_parameters | join(", ") }}) -> {{ binding.result_type }}:
{{ body("    ", "_kernel") -}}
{% endif %}
