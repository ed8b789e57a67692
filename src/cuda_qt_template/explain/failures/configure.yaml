- id: nvcc-not-found
  shows: No CUDA compiler found; FindCUDA asks for its root; CMAKE_CUDA_ARCHITECTURES "must be non-empty"
  cause: The CUDA toolkit is not installed, or its nvcc is not on PATH.
  fix: Install the toolkit, or put its bin folder on PATH, and configure in a new build folder.
  fix_on:
    linux: >-
      If `ls /usr/local/cuda*/bin/nvcc /opt/cuda/bin/nvcc` finds one, put its folder on PATH (sudo resets PATH) and configure in a new
      build folder. If not, install the toolkit: the driver and a "runtime" container image have no nvcc.
    jetson: Run `export PATH=/usr/local/cuda/bin:$PATH`, and configure in a new build folder. If nvcc is not there, `sudo apt install nvidia-jetpack`.
    windows: Install the toolkit after Visual Studio, open a new "x64 Native Tools" prompt, check `nvcc --version`, and configure in a new build folder.
  cases:
    - log: 'Building for: Visual Studio|Selecting Windows SDK'
      cause: Either the CUDA toolkit is not installed, or Visual Studio cannot build with it.
      fix: >-
        If `nvcc --version` fails, install the toolkit. If it works, rerun the installer with Visual Studio Integration ticked, or
        configure in a new build folder with -G Ninja in the "x64 Native Tools" prompt, which shows nvcc's own error.
    - message: must ?be ?non-empty|detect ?a ?default
      cause: "CMake found no working nvcc: either it is not on PATH, or it rejects the host compiler."
      fix: >-
        If `nvcc --version` fails, install the toolkit, or put its bin folder on PATH, and configure in a new build folder.
        If it works, run `nvcc -c` on an empty .cu file, and give its output to `cuda-qt explain`.
    - log: /mnt/c/[^\n]{0,200}nvcc\.exe
      cause: WSL has no toolkit of its own on PATH, so the build found the one for Windows.
      fix: Install the toolkit's WSL-Ubuntu package inside WSL, put /usr/local/cuda/bin first on PATH, and configure in a new build folder.
    - message: (?P<path>/[\w/.+-]{1,200}/nvcc)(?:'| ?:| ?is ?not ?a)
      log: (?<![\w.-])/usr/bin/nvcc(?!'| ?:| ?is ?not ?a)
      cause: The build asks for {path}, which is not there. This machine has its distribution's toolkit, at /usr/bin/nvcc.
      fix: Change that path to /usr/bin/nvcc in the project's files or variables. Where they ask for the toolkit's folder, give /usr.
    - message: (?P<path>/[\w/.+-]{1,200}/nvcc)(?:'| ?:| ?is ?not ?a)
      cause: The build asks for {path}, which is not there.
      fix: >-
        Find yours with `command -v nvcc` or `ls /usr/local/cuda*/bin/nvcc`, and put that path in the project's files, or in the variable
        that they read, such as CUDA_HOME. If there is none, install the toolkit.
    - log: (?<![\w.-])/usr/bin/nvcc
      cause: nvcc is at /usr/bin/nvcc, from the distribution's package, and the build looks for the toolkit somewhere else.
      fix: Set CUDA_HOME=/usr, and configure in a new build folder with -DCMAKE_CUDA_COMPILER=/usr/bin/nvcc -DCUDA_TOOLKIT_ROOT_DIR=/usr.
  signs:
    - no cmake_cuda_compiler could be found
    - failed to find nvcc
    - cmake_cuda_compiler-notfound
    - no nvcc was found
    - (could not|couldnt|cannot|unable to) (find|locate|execute) (the)? nvcc
    - 'nvcc(\.exe)? (binary|compiler|executable)? :? (command not found|(was|is)? not found|is not recognized|no such file|could not be (found|located))'
    - 'no such file or directory: [\w\\/.:-]{0,120}nvcc(?!fatal|error|warning|-)'
    - 'the cmake_cuda_compiler :.{0,200}?nvcc(\.exe)? is not a full path'
    - could not find compiler set in environment variable cudacxx
    - specify cuda_toolkit_root_dir
    - cuda_home (environment variable)? is not set
    - 'could not find cuda(toolkit)? \(missing:[^)]{0,100}(nvcc|root_dir|bin_dir)'
    - cuda_nvcc_executable-notfound
    - sign: cuda_\w{1,30}(\(advanced\))? (linked by target|used as include)
      with: cuda_toolkit_root_dir not found|cuda_toolkit_include
      strength: 3
    - {sign: cuda_toolkit_root_dir not found, without: generating done, strength: 1}
    - {sign: 'cmake_cuda_architectures must be (non-empty|valid)', strength: 1}
    - {sign: failed to detect a default cuda architecture, strength: 1}
    - {sign: cmake_cuda_compiler not set, without: 'cmake_c(xx)?_compiler not set', strength: 1}
    - {sign: environment variable cudacxx or the cmake cache entry, strength: 1}
    - {sign: '(cannot|could not|couldnt|unable to|failed to) (find|locate) (the|a)? cuda (libraries|toolkit|compiler|install)', strength: 1}
    - {sign: '(\(message\):|error:) (nvidia)? (cuda (toolkit|compiler|sdk)? (was|is)? (required,? but (was)?)? not (found|installed)|no cuda (toolkit|compiler|installation)? (was)? found)', strength: 1}
    - package configuration file provided by cuda(?=with)
    - sign: '\(message\): ((?!cmakeerror).){0,80}?cuda'
      with: could not find cuda(toolkit)? \(missing:[^)]{0,100}(nvcc|root_dir)|looking for a cuda compiler - notfound
      strength: 1
    - {sign: 'could not find cuda(toolkit)? \(missing', with: '/mnt/c/.{0,100}?nvcc\.exe', strength: 3, warning: true}
    - 'execvp: [\w/.-]{0,60}nvcc:'
    - 'make(\[\d+\])?: nvcc: permission denied'
    - 'nvcc (command|path|executable)? : \(not found\)'
    - (could not|couldnt|cannot|cant|unable to|failed to) (find|locate|run|invoke) (the)? (cuda compiler \(?|program|executable|tool)? nvcc
    - (no|missing) nvcc (compiler|executable|binary)? (found|in)
    - which:no nvcc in
    - 'program\(?s?\)? \[?nvcc\]? not found'
    - the term nvcc(\.exe)? is not recognized
    - 无法将nvcc(\.exe)?项识别为
    - (cuda_home|cuda_path|cuda_root|cudahome) (environment variable)? (does not exist|(is)? not (set|defined|found)|must be set)
    - 'unknown compiler\(s\): \[\[nvcc'
    - could not find suitable cuda compiler
    - {sign: 'command [\w\\/.:()-]{0,120}nvcc(\.exe)? failed: (no such file|none)'}
    - {sign: 'createprocess\(null,[\w\\/.:-]{0,120}nvcc'}

- id: toolkit-path-malformed
  shows: A CUDA compiler or root that is "not a full path", or is a folder
  cause: A variable names the wrong level of the toolkit, or its value has stray quotes or backslashes.
  fix: >-
    CMAKE_CUDA_COMPILER and CUDACXX name the file <toolkit>/bin/nvcc. CUDAToolkit_ROOT, CUDA_HOME and CUDA_PATH name one folder,
    <toolkit>. Give CMake forward slashes, and configure in a new build folder.
  signs:
    - 'the cmake_cuda_compiler :(?!.{0,200}?(nvcc(\.exe)?|notfound) is not).{0,200}? is not a full path'
    - {sign: 'the cmake_cuda_compiler : [a-z]:(.{0,200}?nvcc|\\.{0,200}?) is not a full path', strength: 3}
    - {sign: 'environment variable cudacxx: (?!.{0,200}?nvcc)([a-z]:)?[\\/]', strength: 3}
    - {sign: 'bin[\\/]+(nvcc[\\/]+)?bin[\\/]+nvcc', strength: 3}
    - {sign: ': :/[\w/.:-]{1,120}nvcc', strength: 3}
    - {sign: '/cuda[\w.-]{0,8}/?:/[\w/.:-]{0,120}bin/nvcc', strength: 3}
    - {sign: '(specified by|variable) .{0,40}?cudatoolkit_root=.{0,200}?[\\/](bin|nvcc|include|lib(64)?)(?![\\/])', strength: 3}
    - when parsing string .{0,200}?(cuda|nvidia).{0,200}?invalid (character escape|escape sequence)
    - 'cuda[\d.-]{0,6}(/bin)?/? : (is a directory|permission denied)'
    - {sign: '(v|cuda-?)[\d.]{0,5}[\\/]+(libnvvp|lib(64|[\\/]+x64)?|include)[\\/]+bin[\\/]+nvcc', strength: 3}
    - {sign: 'cuda[\\/]+v[\d.]{3,5}[\w\\/]{0,12};[\w\\/.:;-]{0,200}bin[\\/]+nvcc', strength: 3}

- id: mixed-toolkits
  shows: ptxas does not know an sm_ name or a PTX .version; a library asks for another release's symbols
  cause: Parts of two toolkits are in use, often a distribution's old nvcc beside a newer toolkit.
  fix: >-
    Leave one toolkit on PATH and on the library path, name its nvcc in CUDACXX, and configure in a new build folder.
    Rebuild any library that another toolkit built.
  fix_on:
    linux: >-
      Run `which -a nvcc ptxas`. Put one toolkit first on PATH and LD_LIBRARY_PATH, set CUDACXX to its nvcc, and configure in a new
      build folder. Rebuild any library that another toolkit built.
  cases:
    - message: compile ?PyTorch ?\((?P<version>\d+\.\d+)
      cause: PyTorch was built with CUDA {version}, and nvcc is another major version.
      fix: Point CUDA_HOME and PATH at CUDA {version}, or install a PyTorch built for your toolkit.
    - message: version ?of ?CUB
      cause: The project brings its own CUB, and from CUDA 11 the toolkit's Thrust needs the toolkit's.
      fix: Take the project's copy off the include path.
    - message: '@|version'
      cause: "{symbol} belongs to another CUDA release than the library that was linked or loaded."
    - cause: "{symbol} belongs to another CUDA release than the library that was linked or loaded. Or, if the link has no cudart at all, add it."
  signs:
    - ptxas .{0,200}?value (sm|compute)_\w{2,4} is not defined for option
    - unsupported \.version \d+\.\d+ ; current version
    - {sign: 'nvlink .{0,10}:input file .{0,300}?(newer than toolkit|abi version)', strength: 3}
    - cuda compiler and cuda toolkit headers are incompatible
    - asks for .{0,300}?but this build folder has
    - would run .{0,200}?ptxas, from cuda
    - findcuda says cuda version is
    - found two conflicting cuda
    - the version of cub in your include path is not compatible
    - detected cuda version \([\d.]+\) mismatches
    - fatbinary fatal .{0,3}unknown option
    - __cudalaunch.{0,40}?(passed 2 arguments|requires 2 arguments|was not declared)
    - __cuda(push|pop)callconfiguration (was not declared|has not been declared)
    - (invalid|unknown) (command line)? (option|argument):? --?(orig_src_|static-host-stub|device-hidden-visibility)
    - compiled with (different cuda (major)? versions|a version of cuda that does not match)
    - {sign: 'compiling the cuda compiler identification source file.{0,60}?compiler:/usr/bin/nvcc', with: 'found cuda(toolkit)?:/usr/local/cuda', strength: 1}

- id: toolkit-incomplete
  shows: nvcc cannot run cicc or ptxas, or find libdevice; CMake finds nvcc but no runtime
  cause: nvcc was copied or linked out of its toolkit, or the toolkit was installed in part.
  fix: >-
    Put the real <toolkit>/bin first on PATH, not a link to nvcc, and configure in a new build folder.
    If <toolkit>/nvvm or the runtime library is missing, install the whole toolkit.
  cases:
    - message: 'NOT ?find ?CUDA ?\(missing'
      cause: FindCUDA found nvcc, but not the headers or the runtime beside it. They are elsewhere, as in conda, or not installed.
      fix: >-
        Add the folder that has include/cuda_runtime.h and the runtime library (in conda, <prefix>/targets/<platform>) to
        CMAKE_PREFIX_PATH, and configure in a new build folder. If there is none, install the whole toolkit.
  signs:
    - '(cicc|ptxas|cudafe\+\+|fatbinary|nvlink|bin2c) :? (command not found|not found|no such file|is not recognized)'
    - path to libdevice library not specified
    - (cannot find|cant find|could not find) libdevice
    - 'crt/link\.stub :? no such file'
    - failed to extract nvcc implicit link line
    - couldnt find cuda library root
    - 'could not find cuda(toolkit)? \(missing:(?![^)]{0,100}(nvcc|root_dir|bin_dir))'
    - {sign: cannot read even a minimal file, strength: 1}
    - clang does not find the ptxas
    - {sign: 'cannot find the cuda libraries', with: 'find cuda \(missing:cuda_(cudart|include)'}
    - libdevice (directory|\.10\.bc)? not found

- id: cl-not-found
  shows: nvcc cannot find cl.exe; CMake cannot run nmake
  cause: This is not a Visual Studio developer prompt, or the IDE's kit is MinGW.
  fix: >-
    Install Visual Studio's "Desktop development with C++". Then open its "x64 Native Tools" prompt, or choose a 64-bit MSVC kit,
    and configure in a new build folder.
  cases:
    - message: C1083|LNK1104|LNK1158|LNK1181
      cause: MSVC runs without its environment, so it finds neither its own headers and libraries nor the Windows SDK's. Or the SDK is not installed.
      fix: Build in the "x64 Native Tools" prompt; cl.exe on PATH is not enough. If it fails there too, add the Windows SDK in the Visual Studio Installer.
  signs:
    - cannot find compiler cl(\.exe)? in path
    - running nmake -\? failed
    - command \[where, cl\] returned non-zero
    - (?<![a-z])cl(\.exe)? :? is not recognized
    - the (term|command) cl(\.exe)? is not recognized
    - the cmake_(c|cxx)_compiler:cl(\.exe)? is not a full path
    - command cl(\.exe)? failed:(none|no such file)
    - microsoft visual c\+\+ 14\.\d (or greater)? is required
    - {sign: 'error checking compiler version for cl', warning: true}
    - {sign: 'error:\[winerror 2\]', with: checking compiler version for cl, strength: 1}
    - 'c1083.{0,50}?: (crtdefs\.h|corecrt\.h|vcruntime\.h|std(def|io|lib|int)\.h|assert\.h|basetsd\.h|cerrno|cstd(def|io|lib|int)|type_traits|iostream|algorithm):'
    - lnk1(104|181).{0,40}?(kernel32|libcmtd?|msvcrtd?|ucrtd?|libucrtd?)\.lib
    - lnk1158.{0,40}?rc\.exe
    - could not find (any|specified) instance of visual studio
    - {sign: 'no cmake_(c|cxx)_compiler could be found', with: 'visual studio|nmake|[a-z]:[\\/]users'}
    - unable to find vcvarsall\.bat

- id: host-compiler-not-found
  shows: nvcc fails to preprocess host compiler properties
  cause: nvcc cannot run the host compiler. It is not installed, or -ccbin, CUDAHOSTCXX or the build folder's cache names one that is gone.
  fix: Install that compiler, or set CUDAHOSTCXX to one that exists, and configure in a new build folder.
  signs:
    - (no such file or directory|permission denied|not a directory) nvcc fatal :failed to preprocess host
    - could not find compiler set in environment variable cudahostcxx
    - the cmake_cuda_host_compiler :.{0,200}?is not a full path
    - compiler cl\.exe in path different than the one specified with -ccbin
    - {sign: 'bin/[\w-]{0,30}(gcc|g\+\+|cc|c\+\+|clang)[\d.-]{0,8} : no such file or directory', with: 'nvcc|\.cu\b|\.cu\.o'}
    - {sign: failed to preprocess host compiler properties, strength: 1}
    - {sign: nvcc cannot run the host compiler, strength: 1}

- id: mingw-host-compiler
  shows: Host compiler targets unsupported OS; MinGW cannot link nvcc's objects
  cause: On Windows, nvcc works only with MSVC. It was given MinGW or another compiler, or an MSVC that it does not recognise.
  fix: Install Visual Studio's C++ tools, and build from the "x64 Native Tools" prompt with CXX=cl. In Qt Creator, choose an MSVC kit.
  signs:
    - host compiler targets unsupported os
    - needs msvc, not mingw
    - {sign: 'cannot find compiler cl(\.exe)? in path', with: 'mingw32-make|mingw makefiles|mingw[\d_]{0,8}[\\/]+bin[\\/]+g(cc|\+\+)', strength: 3}
    - {sign: 'undefined reference to __(security_c|gshandlercheck|chkstk)', strength: 3}
    - {sign: corrupt \.drectve at end of def file, with: 'cuda|\.cu', warning: true}
    - sign: the cuda compiler .{0,300}?is not able to compile a simple test program|compiling the cuda compiler identification source file
      with: mingw32-make|mingw makefiles|mingw[\d_]{0,8}[\\/]+bin[\\/]+g(cc|\+\+)
      strength: 1
    - (cuda|nvcc) .{0,40}?(not supported (with|on|by)|does not support) mingw

- id: msvc-32bit-host
  shows: asm operand size errors in CUDA's headers; cudafe++ dies with 0xC0000005; x86 against x64
  cause: The 32-bit MSVC is in use. The plain "Developer Command Prompt" selects it.
  fix: Open the "x64 Native Tools" prompt, or choose a 64-bit kit or `-A x64`, and configure in a new build folder.
  signs:
    - asm operand type size\(8\) does not match type/size implied by constraint r
    - this is the 32-bit msvc
    - 32 ?-?bit compilation is (only|not|no longer) supported
    - first parameter of allocation function must be of type size_t
    - 'vcruntime\.h\(\d+\): error:? invalid redeclaration of type name'
    - {sign: 'cudafe\+\+ died with status 0xc0000005', with: 'hostx(86|64)[\\/]+x86', strength: 3}
    - {sign: 'lnk(1112|2019|2001)', with: '(cud\w{1,12}\.lib.{0,12}lnk4272|(\.cu|_cuda)\.obj.{0,15}lnk1112)', strength: 3}
    - {sign: 'cudafe\+\+ died with status 0xc0000005', without: 'allow-unsupported-compiler|hostx64[\\/]+x64'}
    - (cud\w{1,12}\.lib|cudart\w{0,8}\.dll\)).{0,24}?lnk1112
    - cuda.{0,80}?(visual studio in 64-?bit mode|(requires|needs|only supports) (a)? 64-?bit|not supported (on|for) (32-?bit|win32))

- id: msvc-too-new
  shows: C1189 from host_config.h; STL1002
  cause: This MSVC is newer than the toolkit supports.
  fix: Use a newer toolkit, or an older MSVC toolset. Visual Studio 2026 needs CUDA 13.2, and Visual Studio 2022 from 17.10 needs 12.4.
  cases:
    - let: {needed_cuda: "{cuda_for_msvc}"}
      cause: "{this_msvc} is newer than CUDA {toolkit.version} supports."
      fix: Use {newer_toolkit}, or {use_older_toolset}.
    - cause: "{this_msvc} is newer than the toolkit supports."
      fix: Use CUDA {cuda_for_msvc} or later, or an older MSVC toolset.
  signs:
    - {sign: unsupported microsoft visual studio version, strength: 3}
    - {sign: 'host_config\.h.{0,60}?c1189', strength: 3}
    - {sign: stl1002, strength: 3}
    - nvcc cannot find a supported (version of microsoft visual studio|cl version)
    - {sign: 'cudafe\+\+ died with status 0xc0000', with: allow-unsupported-compiler}
    - {sign: 'cudafe\+\+ died with status 0xc0000', strength: 1}
    - {sign: host compiler targets unsupported os, with: 'cuda[\\/]+v[78]\.\d.{0,999}?visual studio[\\/]+20(17|19|22)', strength: 3}
    - only the versions between 20\d\d and 20\d\d
    - sign: 'msvc[\\/]+14\.[\d.]+[\\/]+include[\\/]+\w{1,30}(\.h)?\(\d+\): error:'
      without: detected during
      strength: 1

- id: vcvars-failed
  shows: nvcc could not set up the environment for Visual Studio
  cause: nvcc's call to vcvars64.bat failed, usually over spaces in TEMP or an over-long PATH.
  fix: >-
    In a new x64 prompt, shorten PATH, run `set TEMP=C:\tmp` and `set TMP=C:\tmp` (the folder must exist), and build again.
    In a prompt that is already set up, nvcc's --use-local-env skips the call.
  signs:
    - could not set up the environment for microsoft visual studio
    - microsoft visual studio configuration file .{0,30}?could not be found

- id: vs-integration-missing
  shows: No CUDA toolset found
  cause: CUDA's Visual Studio integration is not installed for this Visual Studio.
  fix: >-
    Copy the files in <toolkit>\extras\visual_studio_integration\MSBuildExtensions to <Visual Studio>\MSBuild\Microsoft\VC\<version>\BuildCustomizations;
    the installer skips the Build Tools. Or configure with `-G Ninja` in the "x64 Native Tools" prompt, which needs no integration.
  signs:
    - no cuda toolset found
    - cannot detect visual studio integration files
    - visual studio has no cuda integration
    - msb4019.{0,300}?buildcustomizations.{0,3}cuda
    - buildcustomizations.{0,3}cuda[\d.]+(props|targets) (was not found|.{0,20}?<import>)
    - (could not be loaded from the assembly|msb4062).{0,300}?nvda\.build\.cudatasks

- id: cudatoolkitdir-empty
  shows: MSBuild asks for the CudaToolkitDir property
  cause: Visual Studio's CUDA integration points at no toolkit, as CUDA_PATH is stale or unset.
  fix: Set CUDA_PATH and its versioned twin, such as CUDA_PATH_V12_4, and restart Visual Studio. Or configure with `-T cuda=<toolkit folder>`.
  signs:
    - the cuda toolkit .{0,8}?directory .{0,150}?does not exist
    - cudatoolkitdir property

- id: gcc-too-new
  shows: Unsupported GNU or clang version; _Float32 is undefined; errors inside the standard library
  cause: The host compiler is newer than this toolkit supports.
  fix: Install an older one, set CUDAHOSTCXX to it, and configure in a new build folder. Or use a newer toolkit.
  cases:
    - message: _M_set_sharable
      cause: The first release of CUDA 10.1 miscompiles the standard library's strings.
      fix: Use CUDA 10.1 Update 1 or later.
    - message: unsupported ?clang
      let: {program: "clang++-{clang_limit}", title: "Clang {clang_limit}"}
      cause: "{this_toolkit} takes Clang {clang_limit} at most, and the host compiler is newer."
      fix: "{install_compiler}, and {choose_compiler}. Or use {newer_toolkit}."
    - message: unsupported ?clang
    - let: {needed_cuda: "{cuda_for_gcc}"}
      when: [needed_cuda]
      cause: "{this_toolkit} takes GCC {gcc_limit} at most, and the host compiler is GCC {gcc}."
      fix: "{use_older_gcc} Or use {newer_toolkit}."
    - cause: "{this_toolkit} takes GCC {gcc_limit} at most, and the host compiler is newer."
      fix: "{use_older_gcc} Or use {newer_toolkit}."
    - fix: "{fix} Compare `g++ --version` with `nvcc --version`: {gcc_limits}."
  signs:
    - {sign: unsupported (gnu|clang) version, strength: 3}
    - {sign: 'gcc versions later than [\d.]+ are not supported', strength: 3}
    - no supported gcc/g\+\+ host compiler found
    - of the host compiler \(.{1,20}?\) is not supported
    - is greater than the maximum required version by cuda
    - cuda [\d.]+ is not compatible with .{0,30}?gcc
    - {sign: 'identifier _float(16|32|64|128)x? is undefined', without: 'cuda[-/]?[89]\.\d'}
    - identifier __(is_array|is_pointer|is_same|is_convertible|is_nothrow_\w{1,20}|builtin_(operator_new|ia32_\w{1,40}|is_constant_evaluated|dynamic_object_size)|type_pack_element|reference_\w{1,30}_temporary|bf16) is undefined
    - 'c\+\+/[\d.]+/(type_traits|bits/\w{1,30}\.h)\(\d+\): error: (type name is not allowed|user-defined literal operator not found)'
    - 'c\+\+config\.h\(\d+\): error'
    - 'include/\w{1,30}intrin\.h\(\d+\): error'
    - attribute __malloc__ does not take arguments
    - use of built-in trait __\w{1,30}\(_tp\) in function signature
    - {sign: 'c\+\+/6[\d.]*/tuple:[\d:]+ error: (mismatched argument pack|body of constexpr|wrong number of template)', with: 'nvcc|\.cu'}
    - {sign: 'c\+\+/10[\d.]*/chrono:[\d:]+ internal compiler error', with: 'nvcc|\.cu'}
    - {sign: 'c\+\+/[\d.]+/[\w/.]{1,50}\(\d+\): error:', without: detected during, strength: 1}
    - 'floatn(-common)?\.h\(\d+\): error: invalid combination of type specifiers'
    - 'basic_string\.tcc:[\d:]+ error: cannot call member function .{0,200}?_m_set_sharable'
    - {sign: 'locale_facets_nonio\.tcc:[\d:]+ error: invalid type argument of unary', with: 'nvcc|\.cu'}

- id: host-compiler-too-old
  shows: nvcc says that the host compiler does not support the -std flag, or is below its lowest version
  cause: The host compiler is older than this toolkit, or this C++ standard, needs.
  fix: Install a newer one that the toolkit supports, set CUDAHOSTCXX and CXX to it, and configure in a new build folder.
  fix_on:
    windows: Install Visual Studio 2022, open its "x64 Native Tools" prompt, and configure in a new build folder.
  cases:
    - message: c\+\+17
      system: linux
      fix: Install GCC 7 or later, set CUDAHOSTCXX and CXX to its g++, and configure in a new build folder.
    - message: c\+\+20
      system: linux
      fix: Install GCC 10 or later, set CUDAHOSTCXX and CXX to its g++, and configure in a new build folder.
  signs:
    - {sign: '(error:|error c\d{4})', with: flag is not supported with the configured host compiler, strength: 1}
    - {sign: 'msvc [\d.]{4,6} is too old for cuda', strength: 3}
    - is less than the minimum required version by cuda

- id: gxx-missing
  shows: cannot execute cc1plus
  cause: nvcc is using a gcc whose g++ is not installed.
  fix: Install the g++ of the same version as `gcc --version`, or set CUDAHOSTCXX=g++.
  cases:
    - log: (?:gcc-|gcc/[\w-]+/)(?P<major>\d+)
      fix: Install g++-{major}, or set CUDAHOSTCXX=g++.
  signs:
    - {sign: cannot execute cc1plus, strength: 3}
    - {sign: 'cc1plus.{0,3}: (execvp|posix_spawnp)', strength: 3}

- id: build-tool-missing
  shows: make cannot run g++ or another tool; CMake finds no C++ compiler, make or Ninja
  cause: A program that the build runs is not installed, or is not on PATH.
  fix: Install it. On Debian and Ubuntu, build-essential has gcc, g++ and make.
  cases:
    - message: '(?P<program>(?:gcc|g\+\+|clang\+\+|clang)-[\d.]+) ?:'
      cause: The build asks for {program}, which is not installed.
      fix: Install {program}, or name a compiler that you have in the project's files, as in `make CXX=g++`.
    - message: g\+\+ ?:|c\+\+ ?:|CMAKE_CXX_COMPILER
      cause: No C++ compiler is installed, or it is not on PATH.
      fix: Install g++ (build-essential on Debian and Ubuntu, gcc-c++ on Fedora), and configure in a new build folder.
    - message: Ninja|ninja ?:|ninja'
      cause: The build uses Ninja, which is not installed.
      fix: Install it (ninja-build on Debian and Ubuntu, or `pipx install ninja`), and configure in a new build folder.
    - message: (?<!\w)cmake ?:|cmake'
      cause: CMake is not installed, or is not on PATH.
      fix: Install it, as with `pipx install cmake`.
  signs:
    - '(make(\[\d+\])?|sh(:\d+|:line\d+)?|execvp): [\w/.-]{0,60}?(?<![a-z])(gcc|g\+\+|cc|c\+\+|clang(\+\+)?|cmake|ninja|make)(-[\d.]{1,6})? : (no such file|(command)? not found)'
    - unable to find a build program corresponding to (ninja|unix makefiles)
    - ninja is required to load
    - {sign: 'no cmake_(c|cxx)_compiler could be found', without: 'visual studio|nmake|[a-z]:[\\/]users'}

- id: cuda-compiler-unusable
  shows: CMake cannot identify the CUDA compiler, and does not say why
  cause: CMake could not build its test program with nvcc. Either the host compiler is too new for it, or the architectures are not valid.
  fix: >-
    Run `nvcc -c` on an empty .cu file. If that fails, give its output to `cuda-qt explain`. If it works, configure in a new
    build folder with a number in CMAKE_CUDA_ARCHITECTURES, and CUDACXX set to that nvcc.
  cases:
    - message: do ?not ?all ?work
    - {when: [toolkit.version, cuda_for_msvc], id: msvc-too-new}
    - {when: [toolkit.version, cuda_for_gcc], id: gcc-too-new}
  signs:
    - {sign: do not all work with this compiler, strength: 1}
    - {sign: cuda_architectures is empty for target cmtc_, with: cuda compiler identification is unknown}
    - {sign: 'the cuda compiler .{0,300}?is not able to compile a simple test program', strength: 1}
    - {sign: compiling the cuda compiler identification source file, strength: 1}
    - {sign: failed to find a working cuda architecture, strength: 1}
    - {sign: 'compiler \S{0,100}?nvcc cannot compile programs|failed checking for nvcc', strength: 1}

- id: architectures-empty
  shows: CUDA_ARCHITECTURES is empty for a target
  cause: No architectures were set when CUDA was enabled.
  fix: Set CMAKE_CUDA_ARCHITECTURES before project() or enable_language(CUDA), or pass it, as in -DCMAKE_CUDA_ARCHITECTURES=86.
  cases:
    - message: compute_
      cause: "The architecture has no number: the variable that holds it is empty, or the script that asks the GPU found none."
      fix: Set the project's architecture variable to the number from `nvidia-smi --query-gpu=compute_cap --format=csv`, without its dot.
  signs:
    - sign: cuda_architectures is empty for target(?!.{0,100}?this warning is for)
      without: cuda compiler identification is unknown.{0,9000}?target cmtc_
    - (must|please) (set|specify|define) cmake_cuda_architectures
    - sign: &no-number unsupported gpu architecture (compute|sm)_(?!\d|native|all|auto|sm_|compute_)
      without: &by-cmake native|building cuda object|cmake_cuda|generate-code

- id: native-without-gpu
  shows: The architecture is native, but no GPU was detected
  cause: "`native` asks the build machine for its GPU, and this one has none that nvcc can see."
  fix: List the architectures of the GPUs that will run it, as with -DCMAKE_CUDA_ARCHITECTURES=86.
  signs:
    - {sign: 'native,? but no (nvidia)? gpu was detected', strength: 3}
    - {sign: cannot find valid gpu for -arch=native, warning: true}
    - {sign: *no-number, with: *by-cmake}
    - native, but nvcc finds no gpu
    - {sign: 'arch_list\[-1\] \+= \+ptx', strength: 3}
    - cuda_architectures is set to native, but no

- id: cuda-dialect-unsupported
  shows: The language dialect CUDA17 or CUDA20 is not supported
  cause: This CMake or this toolkit is too old for that C++ standard in CUDA code.
  fix: C++17 needs CMake 3.18 and CUDA 11.0, and C++20 needs CMake 3.25.2 and CUDA 12.0. Upgrade them, or lower CMAKE_CUDA_STANDARD.
  cases:
    - message: nvcc ?fatal
      fix: For C++{standard}, use CUDA {cuda_for_standard} or later. Or lower the standard, if the code allows.
    - when: [toolkit_has_standard]
      fix: For C++{standard}, use CMake {cmake_for_standard} or later (pipx install cmake). Or lower CMAKE_CUDA_STANDARD, if the code allows.
    - fix: >-
        For C++{standard}, use CUDA {cuda_for_standard} or later and CMake {cmake_for_standard} or later (pipx install cmake).
        Or lower CMAKE_CUDA_STANDARD, if the code allows.
  signs:
    - language dialect cuda\d\d
    - value c\+\+\d\w is not defined for option std
    - cannot do c\+\+\d\d
    - cuda_standard is set to invalid value
    - feature cuda_std_\d\d

- id: cuda-language-not-enabled
  shows: A required internal CMAKE_CUDA_ variable is not set
  cause: CUDA is enabled only in a subdirectory, or not at all, but a target needs the language.
  fix: Call enable_language(CUDA) in the top-level CMakeLists.txt.
  signs:
    - missing variable is:? _?cmake_cuda_
    - cannot get required compile features? .{0,60}?cuda
    - no known features for cuda compiler
    - {sign: '(cannot|can not) determine link(er)? language for target', with: '\.cu|cuda', strength: 1}
    - unknown extension \.cu for file
    - 'compile_language:cuda> \$<compile_language:\.\.\.> unknown language'

- id: findcuda-not-loaded
  shows: Unknown CMake command cuda_add_library; no FindCUDA.cmake
  cause: The project uses the old FindCUDA module. Either it found no toolkit, or CMake 3.27's policy CMP0146 has removed it.
  fix: >-
    If the log says that CUDA was not found, put nvcc on PATH. Otherwise call cmake_policy(SET CMP0146 OLD) before find_package(CUDA),
    or move to enable_language(CUDA) and add_library.
  signs:
    - unknown cmake command cuda_(add_|compile|include_dir|wrap_srcs|select_nvcc)
    - by not providing findcuda\.cmake
    - the findcuda module (has been|is) removed

- id: findcuda-link-signature
  shows: The plain signature of target_link_libraries was already used, in FindCUDA
  cause: FindCUDA's cuda_add_library links without a keyword, and the project links with one.
  fix: Set CUDA_LINK_LIBRARIES_KEYWORD to PUBLIC before cuda_add_library.
  signs:
    - uses of the (plain|keyword) signature are here:.{0,200}?findcuda\.cmake
    - findcuda\.cmake:\d+ \(target_link_libraries\):the (plain|keyword) signature

- id: cuda-target-not-found
  shows: "A CUDA:: target was not found"
  cause: find_package(CUDAToolkit) was not called where this target can see it, or this toolkit lacks that part.
  fix: Call find_package(CUDAToolkit REQUIRED), which needs CMake 3.17, in the top-level CMakeLists.txt. If it is there, install that part of the toolkit.
  cases:
    - cmake_below: "3.17"
      cause: CMake {cmake} has no FindCUDAToolkit, which defines its CUDA targets.
      fix: Use CMake 3.17 or later (pipx install cmake).
    - {unless: [toolkit_predates_removal], cause: "{what_was_removed}", fix: "{edit_for_removal}"}
    - fix: Call find_package(CUDAToolkit REQUIRED), which needs CMake 3.17, in the top-level CMakeLists.txt. If it is there, {install_library}.
  signs:
    - (links to|link interface of target .{0,80}?contains):? (target|item)? cuda::\w{1,40}? but the target was not found
    - '(no target|non-existent target|are missing:|cannot find -l|lnk1(181|104).{0,40}?) cuda::'
    - by not providing findcudatoolkit\.cmake
    - failed to find nvtoolsext

- id: toolkit-too-old
  shows: The project asks for a newer CUDA; a header, option or function of a later release is unknown
  cause: The toolkit in use is older than this code needs. nvidia-smi shows the driver's CUDA version, not the toolkit's.
  fix: Check `nvcc --version`. Install a newer toolkit, or put the one that you have first on PATH, and configure in a new build folder.
  cases:
    - when: [toolkit_postdates_code]
      message: ^(?!.*(?:Unknown ?option|\.h))
      rule_out: true # the toolkit has the name, so the code lacks an #include
    - let: &needed {needed_cuda: "{cuda_for_code}"}
      when: [toolkit_predates_code]
      cause: CUDA {toolkit.version} is older than this code needs.
      fix: &upgrade "Use {newer_toolkit}: put it first on PATH, and configure in a new build folder."
    - let: *needed
      when: [needed_cuda]
      cause: CUDA {toolkit.version} has this, so parts of an older one are in use.
      fix: *upgrade
    - let: *needed
      when: [needed_cuda]
      cause: The toolkit in use is older than this code needs. `nvcc --version` shows the toolkit in use, and nvidia-smi does not.
      fix: *upgrade
    - message: (?:at ?least|CUDA|>=) ?'?(?P<needed_cuda>\d\d?\.\d)
      fix: *upgrade
  signs:
    - 'could not find cuda(toolkit)?:? found unsuitable version [\d.]{1,12},? but required is at least'
    - 'is too old: this project needs'
    - a __device__ variable cannot be marked constexpr
    - {sign: '(requires?|needs|only supported (on|with)) (at least)? (cuda|nvcc) (toolkit)? (version)? (>=[\d.]+|[\d.]+ (or|and) (higher|newer|later|above|greater))', strength: 1}
    - {sign: '(cuda|nvcc) (toolkit)? (version)? (>=[\d.]+|[\d.]+ or (higher|newer|later|above|greater)) (is)? required', strength: 1}

- id: cmake4-old-dependency
  shows: Compatibility with CMake < 3.5 has been removed
  cause: CMake 4 refuses a project, usually a dependency, that asks for a very old CMake.
  fix: Pin a newer release of it, or configure with -DCMAKE_POLICY_VERSION_MINIMUM=3.5.
  signs:
    - compatibility with cmake < 3\.5 has been removed

- id: cmake-too-old
  shows: A higher CMake is required; CMake has no module for CUDA
  cause: This CMake is older than the project or the toolkit needs.
  fix: Install a newer one (pipx install cmake), check that `cmake --version` shows it, and configure in a new build folder.
  cases:
    - message: cublas_device_LIBRARY
      cause: CUDA 10 removed cublas_device, which FindCUDA before CMake 3.12.2 still asks for.
    - message: CMake ?(?P<version>[\d.]{3,12}) ?or ?higher
      fix: Install CMake {version} or later (pipx install cmake), check that `cmake --version` shows it, and configure in a new build folder.
  signs:
    - cmake [\d.]{3,12} or higher is required\. you are running
    - {sign: 'could not find cmake module file:.{0,200}?cmakedeterminecudacompiler', strength: 3}
    - version_(greater|less)_equal .{0,60}?unknown arguments specified
    - unknown cmake command (add_link_options|target_link_(options|directories)|add_compile_definitions|cmake_path)
    - cmake [\d.]{3,12} rejects the architecture suffix
    - {sign: 'cuda_cublas_device_library (\(advanced\)|linked by target|-notfound)', strength: 3}

- id: opencv-cuda-version
  shows: OpenCV's package finds an unsuitable CUDA version
  cause: An OpenCV built with CUDA, or another such package, demands exactly the toolkit that built it.
  fix: Point CUDA_TOOLKIT_ROOT_DIR at that toolkit, in a new build folder. Or rebuild the package with yours, or use an OpenCV without CUDA.
  signs:
    - {sign: 'could not find cuda(toolkit)?:? found unsuitable version .{0,12}but required is exact', strength: 3}
    - opencv static library was compiled with cuda

- id: opencv-without-cuda
  shows: No opencv2/cudaarithm.hpp; OpenCV says "No CUDA support", or asks for cudev
  cause: OpenCV's CUDA modules are in opencv_contrib, and this OpenCV is built without them, as those of apt, pip and JetPack are.
  fix: >-
    Build OpenCV with -DWITH_CUDA=ON -DOPENCV_EXTRA_MODULES_PATH=<opencv_contrib of the same version>/modules, and point
    OpenCV_DIR at that build.
  cases:
    - message: undefined|LNK20|not ?a ?member|no ?member
      cause: Either this OpenCV is built without its CUDA modules, as those of apt and JetPack are, or the module is not included or linked.
      fix: >-
        Run `opencv_version -v`. If it lists no CUDA, build OpenCV with -DWITH_CUDA=ON and opencv_contrib, and point OpenCV_DIR at that
        build. If it does, include the module's header, and link the module.
  signs:
    - header: opencv2/(cuda(arithm|imgproc|warping|filters|features2d|optflow|stereo|codec|bgsegm|objdetect|legacy)|cudev)\.hpp
    - opencv requires enabled cudev module
    - (library is compiled without cuda support|-216:no cuda support)
    - could not find opencv \(missing:[^)]{0,200}cuda
    - library: opencv_cud(a\w{3,12}|ev)\d{0,4}d?
    - opencv_cud(a\w{3,12}|ev) is required but was not found
    - is not a member of cv::cuda|namespace cv::cuda has no member|in namespace cv::cuda does not name
    - module cv2\.cuda has no attribute
    - {sign: dnn module was not built with cuda backend, warning: true}
    - (called functionality is disabled for current build or platform).{0,30}?throw_no_cuda

- id: qt-not-found
  shows: No Qt6Config.cmake or Qt5Config.cmake; an unknown Qt module
  cause: Qt's development files, or those of one of its modules, are not installed, or CMake does not know where they are.
  fix: Install them (qt6-base-dev or qtbase5-dev on Debian and Ubuntu), or configure with -DCMAKE_PREFIX_PATH=<Qt>/<version>/<kit>.
  fix_on:
    windows: Install Qt's 64-bit MSVC kit with that module, and configure with -DCMAKE_PREFIX_PATH=C:/Qt/<version>/<kit>.
  cases:
    - log: WrapOpenGL could not be found|Could NOT find WrapOpenGL
      cause: Qt is installed, but OpenGL's development files, which it needs, are not.
      fix: Install them (libgl-dev on Debian and Ubuntu, mesa-libGL-devel on Fedora), and configure again.
    - system: windows
      cause: &module-missing Qt's module {qt_module.name} is not installed, or the build does not know where Qt is.
      fix: Install Qt's 64-bit MSVC kit with {qt_module.name}, and configure with -DCMAKE_PREFIX_PATH=C:/Qt/<version>/<kit>.
    - system: windows
    - message: Qt4|unsuitable ?Qt ?version
      cause: The project asks for Qt 4, which current distributions no longer have.
      fix: Take a newer release of the project, or turn on its option for Qt 5 or Qt 6.
    - message: but ?the ?target
      cause: The build links {qt_target}, and find_package has not loaded that module.
      fix: Add {qt_module.name} to the components of Qt's find_package. If that fails, install it (on Debian and Ubuntu, {qt_package}).
    - message: qmake
      cause: qmake is not installed, or does not know which Qt to use.
      fix: Install qmake6 and qt6-base-dev, or qt5-qmake and qtbase5-dev (on Debian and Ubuntu). Or run the qmake in <Qt>/<version>/<kit>/bin.
    - cause: *module-missing
      fix: >-
        Install {qt_package} (on Debian and Ubuntu). With Qt's own installer, add the module there, and use that kit's qmake or
        -DCMAKE_PREFIX_PATH=<Qt>/<version>/<kit>.
    - message: component|module\(s\)|Qt[56](?!Config)[A-Z]
    - fix: Install {qt_base_package} (on Debian and Ubuntu), or configure with -DCMAKE_PREFIX_PATH=<Qt>/<version>/<kit>.
  signs:
    - package configuration file provided by qt
    - by not providing findqt\w{0,30}\.cmake
    - failed to find (required)? qt\d? component
    - could not find qt\d
    - no qt was found
    - unknown module\(s\) in qt
    - 'qmake:? (could not find a qt installation|could not exec|command not found|not found|is not recognized)'
    - found unsuitable qt version from notfound
    - (links to|contains):? (target)? qt\d?::\w{1,40}? but the target was not found
    - {sign: 'unknown cmake command qt\d?_(add|wrap|standard|use)', strength: 1}

- id: qt-wrong-version
  shows: Qt was found, but not the version asked for; symbols or libraries of two Qts
  cause: Another Qt comes first, usually the system's or conda's.
  fix: >-
    Configure in a new build folder with -DCMAKE_PREFIX_PATH=<Qt>/<version>/<kit>. Deactivate conda, and take other Qts off PATH,
    LD_LIBRARY_PATH and QT_PLUGIN_PATH.
  cases:
    - log: &qt4 /qt4[/ ]|/qt4$
      message: No ?such ?file|not ?found|not ?a ?member|not ?declared
      cause: Qt 4's qmake or headers are in use, and this project is for Qt 5 or later.
      fix: Run `qmake6` or `qmake -qt=5` (on Fedora, qmake-qt5) in a clean folder. On Debian and Ubuntu, they are in qmake6 and qt5-qmake.
    - message: version ?.?Qt_(?P<version>\d\.\d+)(?![\d.]*_PRIVATE)
      cause: The program was built for Qt {version}, and the Qt that it loads is older.
      fix: Put the lib folder of Qt {version} or later first on LD_LIBRARY_PATH. Or rebuild the program, or take its package for this system's Qt.
    - message: cv2/qt|cv2.{0,9}plugins
      cause: The opencv-python package brings a second copy of Qt, and its plugins do not fit yours.
      fix: Run `pip uninstall opencv-python` and `pip install opencv-python-headless`.
    - message: Cannot ?mix|incompatible ?Qt ?library|two ?sets|_PRIVATE_API
      cause: Two copies of Qt are loaded into one program, often the system's and one that came with conda, pip or the program.
      fix: >-
        Run it with QT_DEBUG_PLUGINS=1 to see both. Take the other copy off LD_LIBRARY_PATH, PATH and QT_PLUGIN_PATH. If both are the
        system's, update all its Qt packages.
    - message: requested ?version ?'(?P<version>[\d.]+)
      cause: The project needs Qt {version}, and the Qt that CMake found is another version.
      fix: Install Qt {version} or later, as with Qt's own installer, and configure in a new build folder with -DCMAKE_PREFIX_PATH=<Qt>/<version>/<kit>.
  signs:
    - {sign: 'configuration file for package qt\w{0,30} that (is compatible with|exactly matches) requested version', strength: 3}
    - {sign: 'qt\d\w{0,20}config\.cmake, version:', strength: 3}
    - {sign: cannot mix incompatible qt library, strength: 3}
    - {sign: 'version qt_\d[\w.]{0,20} not found', strength: 3}
    - {sign: 'found unsuitable qt version \d', strength: 3}
    - uses incompatible qt library
    - generated using the moc from
    - interface_qt_major_version property of
    - {sign: 'qt platform plugin xcb in [\w/.-]{1,200}cv2/qt/plugins', strength: 3}
    - 'targets (already)? defined: qt::\w+.{0,300}?targets not yet defined'
    - {sign: '(requires?|needs) (at least)? qt (version)? (>=)?\d\.\d', strength: 1}
    - might be loading two sets of qt binaries

- id: project-check
  shows: A CMake error with a line that starts with "Fix:"
  cause: The project's own check stopped the configure.
  fix: Do what that line says, and configure again.
  signs:
    - {sign: 'cmake error at[^(]{0,300}(\(x86\)[^(]{0,300})?\(message\):((?!cmakeerror).){0,1500}?(?<!pre)(?<!suf)fix:', strength: 1}
