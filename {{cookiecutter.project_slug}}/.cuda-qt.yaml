# The answers that made this project. `cuda-qt update KEY=VALUE` changes one, and the project with it.
template_version: {{ project.template_version | yaml }}
{% if project.embedded %}
part_of: application
{% endif %}
{% if project.added %}
added: {{ project.added | join(" ") }}
{% endif %}
default_context:
{% for name, value in project.answers.items() %}
  {{ name }}: {{ value | yaml }}
{% endfor %}
