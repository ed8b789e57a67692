# The folders that a project is made of. Each is laid out as the project is. They are laid over each
# other in this order, so a sample's app/main.cpp takes the place of the front end's.
#
# when       properties of the project that must all be true
# owner      who owns the folder's files: both (the default), user or template
# both, user, template
#            files of the folder, or folders ending in /, that have this owner instead
#
# The template's files hold no Jinja: each is the same bytes in every project that has it.

# What every project has. Cookiecutter itself writes this one, from {{cookiecutter.project_slug}}/.
base: {template: [cmake/cuda-qt/], user: [cmake/dependencies.cmake]}

editors: {when: [standalone]}
packaging: {when: [standalone], template: [cmake/cuda-qt/]}
container: {when: [container]}
pixi: {when: [pixi]}
github: {when: [github]}
gitlab: {when: [gitlab]}

app: {when: [app], template: [cmake/cuda-qt/]}
console: {when: [console]}
qt: {when: [qt], template: [cmake/cuda-qt/]}
workload: {when: [workload], user: [app/workload.cpp]}
window: {when: [plain_window]}
view: {when: [view]}
queue: {when: [queue]}

gtest: {when: [gtest], template: [cmake/cuda-qt/]}
python:
  when: [python_bindings]
  template: [cmake/cuda-qt/]
  user:
    - python/bindings.cpp
    - python/{{project.id}}/__init__.py
    - python/{{project.id}}/_core.pyi

qmake/common: {when: [qmake], template: [cuda.pri, cmake/cuda-qt/]}
qmake/standalone: {when: [qmake, standalone]}
qmake/embedded: {when: [qmake, embedded]}
qmake/app: {when: [qmake, app]}
qmake/view: {when: [qmake, view]}
qmake/queue: {when: [qmake, queue]}

libraries/common: {when: [libraries], template: [cmake/cuda-qt/]}
libraries/cublas: {when: [uses.cublas]}
libraries/cufft: {when: [uses.cufft]}
libraries/curand: {when: [uses.curand]}
libraries/cusolver: {when: [uses.cusolver]}
libraries/cusparse: {when: [uses.cusparse]}
libraries/npp: {when: [uses.npp]}
libraries/nvrtc: {when: [uses.nvrtc]}
libraries/nvml: {when: [uses.nvml]}
libraries/driver: {when: [uses.driver]}

# A sample's `common` folder is its kernel. The others join it to a front end, or to another feature.
vecadd/common: {when: [vecadd], owner: user}
vecadd/separable: {when: [vecadd, separable_compilation], owner: user}
vecadd/gtest: {when: [vecadd, gtest], owner: user}
vecadd/python: {when: [vecadd, python_bindings], owner: user}
vecadd/app: {when: [vecadd, app], owner: user}

image/common: {when: [image], owner: user}
image/python: {when: [image, python_bindings], owner: user}
image/console: {when: [image, console], owner: user}
image/qt: {when: [image, qt], owner: user, both: [app/CMakeLists.txt, app/main.cpp]}

stream/common: {when: [stream], owner: user}
stream/python: {when: [stream, python_bindings], owner: user}
stream/app: {when: [stream, app], owner: user}
stream/console: {when: [stream, console], owner: user, both: [app/CMakeLists.txt, app/main.cpp]}
stream/qt: {when: [stream, qt], owner: user, both: [app/CMakeLists.txt, app/main.cpp]}
