# Keep these in step with cmake/settings.cmake.
{% for flag in project.architectures.nvcc_flags %}
CUDA_FLAGS += {{ flag }}
{% endfor %}
CUDA_FLAGS += -std=c++{{ project.cxx_standard }}
CUDA_OLDEST = {{ project.toolkits[0].version }}
{% if not project.embedded %}
CONFIG += {{ "c++17" if project.cxx_standard == 17 else "c++2a" }} strict_c++ utf8_source
{% endif %}
{% if project.separable_compilation %}
CONFIG += cuda_separable
{% endif %}
{% if project.cuda_runtime == "shared" %}
CONFIG += cuda_shared_runtime
{% endif %}
{% if project.crt_mode == "static" and not project.embedded %}
CONFIG += static_runtime
{% endif %}
{% for library in project.libraries %}
{% if library.windows_links %}
win32: CUDA_LIBS += -l{{ library.windows_links | join(" -l") }}
else: CUDA_LIBS += -l{{ library.links | join(" -l") }}
{% else %}
CUDA_LIBS += -l{{ library.links | join(" -l") }}
{% endif %}
{% endfor %}
{% if not project.embedded %}
LIBRARY_TYPE = {{ project.library_type }}

ROOT = $$clean_path($$PWD/..)
INCLUDEPATH += $$ROOT/include

# Where one build folder holds both configurations, as under MSVC, Debug gets subfolders.
debug_and_release:CONFIG(debug, debug|release): SUBFOLDER = /debug
BIN_DIR = $$shadowed($$ROOT)/bin$$SUBFOLDER
LIB_DIR = $$shadowed($$ROOT)/lib$$SUBFOLDER
OBJECTS_DIR = objects/$$TARGET$$SUBFOLDER
{% endif %}

# Your own settings go below. `cuda-qt update` changes only the lines above.
