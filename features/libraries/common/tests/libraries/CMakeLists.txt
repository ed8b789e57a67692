# One real call into each CUDA library.

function(add_library_test name)
    add_test_program(${name}_test ${name}_test.c)
    add_gpu_test(library.${name} ${name}_test)
endfunction()

{% for library in project.libraries %}
{% if library.name == "nvrtc" %}
add_test_program(nvrtc_test nvrtc_test.c)
add_test(NAME library.nvrtc COMMAND {{ project.id }}_nvrtc_test) # compiling needs no GPU
{% else %}
add_library_test({{ library.name }})
{% endif %}
{% endfor %}
