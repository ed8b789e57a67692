# Fields that are words and not facts. Each is a list of cases, as in failures/README.md: the first
# that applies, and whose text can be filled in, gives the field.

this_toolkit:
  - text: CUDA {toolkit.version}
  - text: This toolkit
cuda_major:
  - text: "{toolkit.version.major}"
  - text: <CUDA's major version>
# Takes needed_cuda.
newer_toolkit:
  - {system: jetson, text: "a JetPack with CUDA {needed_cuda} or later"}
  - text: CUDA {needed_cuda} or later
  - {system: jetson, text: a JetPack with a newer toolkit}
  - text: a newer toolkit

# These take program, such as g++-12, and title, such as GCC 12.
install_compiler:
  - {system: debian, text: "Install {program}"}
  - text: Install {title}
choose_compiler:
  - {when: [uses_findcuda], text: "configure in a new build folder with -DCUDA_HOST_COMPILER=$(which {program})"}
  - {log: 'cpp_extension|setup\.py', text: "build with CC={program} CXX={program}"}
  - text: "configure in a new build folder with CUDAHOSTCXX={program} (without CMake: nvcc -ccbin {program})"
use_older_gcc:
  - log: -conda-linux-gnu
    text: Run `conda install -c conda-forge gxx_linux-64={gcc_limit}`, and configure in a new build folder.
  - let: {program: "g++-{gcc_limit}", title: "GCC {gcc_limit}"}
    text: "{install_compiler}, and {choose_compiler}."

this_msvc:
  - {log: 'MSVC[\\/ ]+1[49]\.[5-9]\d|Studio[\\/ ]18', text: Visual Studio 2026}
  - text: MSVC 14.{msvc}
  - text: This MSVC
# The last toolset of Visual Studio 2022 can be installed in later ones.
older_toolset:
  - {cuda_from: "12.0", cuda_below: "12.4", text: "14.29 (for C++20, 14.39)"}
  - text: "{toolkit.msvc_toolset}"
  - {cuda_from: "12.4", cuda_below: "13.2", text: "14.44"}
vcvars_version:
  - text: "{toolkit.msvc_toolset}"
  - text: "14.44"
use_older_toolset:
  - text: >-
      add MSVC {older_toolset} in the Visual Studio Installer, and configure in a new build folder with -G Ninja, after
      `vcvars64 -vcvars_ver={vcvars_version}`
  - text: an older MSVC toolset

architecture_list:
  - {when: [uses_findcuda], text: "the project's list (CUDA_ARCH_BIN, or the -gencode flags in CUDA_NVCC_FLAGS)"}
  - text: CMAKE_CUDA_ARCHITECTURES or the project's own list
needed_architecture:
  - {message: '(?:requires ?\.target|supported ?for) ?sm_(?P<number>\d+)', text: "{number}"}
  - {message: '\(double ?\*|atomic\w+_(?:block|system)', text: "60"}
  - {message: bfloat16|__reduce_, text: "80"}
  - {message: '__dp[24]a', text: "61"}
  - {message: __nanosleep|__match_|wmma|nvcuda, text: "70"}

standard:
  - {message: &17 '(?:CUDA|\+\+|value ?.|cuda_std_)17', text: "17"}
  - {message: &20 '(?:CUDA|\+\+|value ?.|cuda_std_)20', text: "20"}
  - {message: &23 '(?:CUDA|\+\+|value ?.|cuda_std_)23', text: "23"}
cuda_for_standard: [{message: *17, text: "11.0"}, {message: *20, text: "12.0"}, {message: *23, text: "13.3"}]
cmake_for_standard: [{message: *17, text: "3.18"}, {message: *20, text: 3.25.2}, {message: *23, text: "4.4"}]
toolkit_has_standard:
  - {message: *17, cuda_from: "11.0", text: "yes"}
  - {message: *20, cuda_from: "12.0", text: "yes"}
  - {message: *23, cuda_from: "13.3", text: "yes"}

install_library:
  - when: [uses_pip_toolkit]
    text: run `pip install "cuda-toolkit[{library_facts.name}]=={toolkit.version}.*"`
  - {when: [uses_pip_toolkit], text: 'run `pip install "cuda-toolkit[{library_facts.name}]"`, with the version that nvcc has'}
  - {system: windows, text: "add {library_facts.title} with the CUDA installer"}
  - {when: [uses_conda], text: "run `conda install -c conda-forge {library_facts.package}`"}
  - system: debian
    cuda_from: "11.0"
    text: install {library_facts.package}-{toolkit.version.major}-{toolkit.version.minor}
  - {system: linux, text: "install the development package of {library_facts.title}"}
  - text: install that part of the toolkit

# CUDA 13's nvcc finds Thrust and CUB by itself, and an old system has no CUDA 13.
seems_older_than_13:
  - {message: '\.cu[:(]', text: "yes"}
  - {when: [is_old_system], text: "yes"}
what_was_removed:
  - text: CUDA {removal.release} {removal.what}.
edit_for_removal:
  - {when: [removal.from_architecture], text: "In the code, {removal.edit}. Or take a newer release of the project."}
  - text: In the project, {removal.edit}. Or take a newer release of it, or build with CUDA {removal.last_release}.

runtime_clash:
  - {message: '(?=.*_Static)(?=.*_Dynamic)(?=.*cDebug)(?=.*cRelease)', text: static (/MT) against DLL (/MD) and Debug against Release}
  - {message: '(?=.*_Static)(?=.*_Dynamic)', text: static (/MT) against DLL (/MD)}
  - {message: '(?=.*cDebug)(?=.*cRelease)|_ITERATOR_DEBUG_LEVEL', text: Debug against Release}

qt_major:
  - {message: 'Qt(?P<major>[56])', text: "{major}"}
  - {log: '(?i)qt[-/]?(?P<major>[56])', text: "{major}"}
qt_package:
  - {when: [is_qt6], text: "{qt_module.apt6}"}
  - {when: [qt_major], text: "{qt_module.apt5}"}
  - text: "{qt_module.apt5} for Qt 5, or {qt_module.apt6} for Qt 6"
  - text: "{qt_module.apt5}"
  - text: "{qt_module.apt6}"
qt_base_package:
  - {when: [is_qt6], text: qt6-base-dev and libgl-dev}
  - {when: [qt_major], text: qtbase5-dev}
  - text: qtbase5-dev for Qt 5, or qt6-base-dev for Qt 6
is_qt6:
  - {message: Qt6, text: "yes"}
  - {message: '^(?!.*Qt5)', log: '(?i)qt[-/]?6', text: "yes"}
qt_target:
  - text: Qt{qt_major}::{qt_module.name}
  - text: Qt::{qt_module.name}
