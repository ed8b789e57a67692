# The qmake build of the same sources. Tests, installation and packages are CMake's.
TEMPLATE = subdirs
SUBDIRS = library
library.file = qmake/library.pro
{% if project.app %}
SUBDIRS += app
app.file = qmake/app.pro
app.depends = library
{% endif %}

# Checks the toolkit now, and not halfway through the build.
include(qmake/settings.pri)
include(cuda.pri)
