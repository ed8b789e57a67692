# The toolkit's optional libraries: a header, its package, and its targets. Consumers get them too.
{% for library in project.libraries %}
cuda_qt_toolkit_library({{ library.header }} {{ library.package }} {{ library.targets | join(" ") }})
{% endfor %}
