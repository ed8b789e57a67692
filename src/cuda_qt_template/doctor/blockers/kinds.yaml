# One row for each kind of blocker. Its key is the name that doctor prints.
#
# problem, edit  templates. {names} lists what was found, and {cuda} is the toolkit in use.
#                The module that finds a kind gives its other fields.
# argument       a pattern for one word of a command line. A kind that has one needs no code.
# from_cuda      the first toolkit that minds it
# warning        it never stops a build by itself

# In any build file.
architecture-dropped:
  problem: CUDA {cuda} no longer builds for architecture {names}
  edit: take {names} out of the list, and name your GPU's number if none is left; CUDA {cuda} starts at {lowest}
architecture-too-new:
  problem: CUDA {cuda} does not know architecture {names}
  edit: take {names} out of the list, or use CUDA {needed} or later
no-ptx:
  problem: the build has machine code for {names} and no PTX, so it cannot run on a later generation of GPU
  edit: add PTX for the newest one, with -gencode arch=compute_{newest},code=compute_{newest}; in CMake, write {newest} without -real
  warning: true
toolkit-path:
  problem: "{names} is not on this machine"
  edit: "name the toolkit in use instead: {root}"
toolkit-variable-empty:
  problem: the build runs {names}, because the variable that should name the toolkit's folder is empty
  edit: set that variable to {root}
compiler-missing:
  problem: the build names the compiler {names}, which is not on this machine
  edit: name one that is installed, such as g++, or install that one
library-removed:
  problem: CUDA {release} {what} ({names})
  edit: "{edit}"
samples-library:
  problem: "{names} was a library of NVIDIA's samples until CUDA 5"
  edit: take it out of the link, and check CUDA's statuses yourself
  argument: '^-l(cutil|shrutil)\w*$|^(cutil|shrUtils)\w*\.lib$'
32-bit-code:
  problem: CUDA {cuda} cannot build 32-bit code ({names})
  edit: build for 64 bits
  argument: '^--machine=32$|^-m32$'
  from_cuda: "12.0"
old-standard:
  problem: CUDA files are compiled as C++{names}, and {header} of CUDA {cuda} needs C++17
  edit: raise the standard to 17

# In CMake's files.
cmake-minimum:
  problem: CMake {cmake} refuses a project that asks for CMake {names}
  edit: write cmake_minimum_required(VERSION 3.10), or configure with -DCMAKE_POLICY_VERSION_MINIMUM=3.5
cmake-policy:
  problem: CMake {cmake} no longer has the old behaviour of {names}
  edit: delete that line, or use CMake 3
findcuda-removed:
  problem: find_package(CUDA) needs FindCUDA, which a project that asks for CMake 3.27 or later does not have
  edit: >-
    use enable_language(CUDA), add_library and find_package(CUDAToolkit); or put cmake_policy(SET CMP0146 OLD) before this line
toolkit-too-old:
  problem: the tree asks for CUDA {names}, and the toolkit in use is {cuda}
  edit: lower that version if the code allows it, or use CUDA {names} or later
toolkit-not-exact:
  problem: the tree asks for exactly CUDA {names}, and the toolkit in use is {cuda}
  edit: delete EXACT, or use CUDA {names}
folder-missing:
  problem: the folder {names} has no CMakeLists.txt
  edit: if it is a git submodule, run git submodule update --init --recursive; otherwise delete this line
compiler-set-late:
  problem: CMAKE_CUDA_COMPILER is set after CUDA is enabled, when CMake has already chosen a compiler
  edit: move that line above project(), or delete it and set the environment variable CUDACXX
cuda-not-enabled:
  problem: CUDA is not among the project's languages, so CMake leaves out {names}
  edit: add it, as in project(<name> LANGUAGES CXX CUDA)
rdc-as-flag:
  problem: "{names} is given as a flag, so CMake does not run the device link that such code needs"
  edit: delete the flag, and set the property CUDA_SEPARABLE_COMPILATION to ON on the library and on the program that links it
testing-enabled-late:
  problem: testing is enabled after the folder {names} is added, so CTest does not find its tests
  edit: move this line above add_subdirectory({names})

# In qmake's files.
cu-in-sources:
  problem: SOURCES has {names}, which qmake then gives to the C++ compiler
  edit: list it only in the variable that your nvcc rule reads, such as CUDA_SOURCES
release-runtime-in-debug:
  problem: nvcc always gets /MD, but Qt's debug build uses /MDd, so that build does not link
  edit: give nvcc -Xcompiler /MDd inside CONFIG(debug, debug|release), and /MD in its else
raw-depend-command:
  problem: nvcc -M prints a rule for make, and qmake takes each of its words for a file that the build needs
  edit: delete depend_command, and set the compiler's dependency_type to TYPE_C
no-device-link:
  problem: nvcc gets {names}, and no step runs the device link that such code needs
  edit: delete the flag if no device code calls another file's; otherwise add a rule that runs nvcc -dlink on the objects, and link its output

# In Visual Studio's files.
other-toolkit-props:
  problem: the project imports the build rules of CUDA {names}, and the toolkit in use is {cuda}
  edit: write CUDA {cuda}.props and CUDA {cuda}.targets in those lines. Or install CUDA {names}
32-bit-platform:
  problem: CUDA {cuda} cannot build for the platform Win32
  edit: build for x64; add that platform in Build > Configuration Manager if the project lacks it
  from_cuda: "12.0"
not-a-cuda-item:
  problem: "{names} is not a CUDA item, so nvcc does not compile it"
  edit: change its element to CudaCompile, or set its Item Type to CUDA C/C++
runtime-differs:
  problem: in {names}, CUDA files use the runtime library /{ours} and C++ files use /{theirs}, so the link fails
  edit: delete this Runtime element, so that CUDA files follow the C++ setting

# In sources. What the toolkit has removed is in facts/removals.yaml.
api-removed:
  problem: CUDA {release} {what} ({names})
  edit: "{edit}"
samples-header:
  problem: "{names} comes with NVIDIA's samples, not with the toolkit, and is not in the tree or its include folders"
  edit: copy it from the Common folder of https://github.com/NVIDIA/cuda-samples, or add that folder to the include path
cutil-header:
  problem: "{names} was part of NVIDIA's samples until CUDA 5"
  edit: delete the include, and check CUDA's statuses yourself
thrust-header:
  problem: the code uses {names}, and no file includes <thrust/{header}>; newer Thrust headers no longer include each other
  edit: "add #include <thrust/{header}>"
  from_cuda: "12.0"
  warning: true
cccl-moved:
  problem: CUDA 13 moved {names} to include/cccl, where only nvcc looks by itself
  edit: add the toolkit's include/cccl to the C++ compiler's include path
cuda-in-moc-header:
  problem: this header has Q_OBJECT, so the C++ compiler reads it with moc's output, and cannot read {names}
  edit: move that code to a .cu file, and declare a plain function here that calls it
