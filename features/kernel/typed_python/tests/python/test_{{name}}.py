{% set id = project.id %}
{% set callee = id ~ "." ~ name ~ ("(%s)" % python_test.sizes if kernel.state else "") %}
import pytest

import {{ id }}


def arguments(device):
    torch = pytest.importorskip("torch")
{% if kernel.inputs %}
    torch.manual_seed(0)
{% endif %}
    return [
{% for argument in python_test.arguments %}
        {{ argument }},
{% endfor %}
    ]


{% if has_host_function and has_device_function %}
def test_the_host_and_the_gpu_agree(gpu):
    torch = pytest.importorskip("torch")
    on_host, on_gpu = arguments("cpu"), arguments("cuda")
    expected = {{ callee }}(*on_host), on_host
    actual = {{ callee }}(*on_gpu), on_gpu
    torch.testing.assert_close(actual, expected, check_device=False, equal_nan=True)
{% else %}
def test_two_calls_agree(gpu):
    torch = pytest.importorskip("torch")
    first, second = arguments("{{ device }}"), arguments("{{ device }}")
    expected = {{ callee }}(*first), first
    actual = {{ callee }}(*second), second
    torch.testing.assert_close(actual, expected, equal_nan=True)
{% endif %}
{% if not kernel.state %}


def test_is_a_pytorch_operator(gpu):
    torch = pytest.importorskip("torch")
{% if kernel.inputs %}
    torch.library.opcheck(torch.ops.{{ id }}.{{ name }}, tuple(arguments("{{ device }}")))
{% else %}
    given = (*arguments("{{ device }}")[:-1], torch.empty(0, device="{{ device }}"))
    torch.library.opcheck(torch.ops.{{ id }}.{{ name }}, given)
{% endif %}
{% endif %}
{% if gradient %}


@pytest.mark.filterwarnings("ignore:.*double precision")
def test_the_gradient(gpu):
    torch = pytest.importorskip("torch")
    given = arguments("{{ device }}")
{% for index in python_test.differentiable %}
    given[{{ index }}].requires_grad_()
{% endfor %}
{% if kernel.outputs | rejectattr("type.has_gradient") | list %}

    def floating_outputs(*given):
        return tuple(each for each in {{ callee }}(*given) if each.dtype.is_floating_point or each.dtype.is_complex)

    assert torch.autograd.gradcheck(floating_outputs, given{{ python_test.gradcheck_tolerances }})
{% else %}
    assert torch.autograd.gradcheck({{ callee }}, given{{ python_test.gradcheck_tolerances }})
{% endif %}
{% endif %}
