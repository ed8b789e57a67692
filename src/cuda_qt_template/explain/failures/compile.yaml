- id: nvcc-gcc11-bug
  shows: Parameter packs not expanded, in std_function.h
  cause: nvcc before 11.6.2 cannot read GCC 11's <functional>. Ubuntu 22.04's own nvcc is 11.5.
  fix: Install g++-10 and set CUDAHOSTCXX=g++-10, or put CUDA 11.8 or later first on PATH. Then configure in a new build folder.
  cases:
    - let: {program: g++-10}
      fix: Install g++-10, and {choose_compiler}. Or put CUDA 11.8 or later first on PATH.
  signs:
    - std_function\.h.{0,60}?parameter packs not expanded
    - {sign: 'std_function\.h:(435:145|530:146)', warning: true}

- id: glibc-too-new
  shows: Exception specification clash on sinpi, cospi or rsqrt; unknown vector types on Arm
  cause: The system's glibc is newer than this toolkit's headers allow for.
  fix: Use CUDA 13.2 or later, or build in NVIDIA's container or with pixi, which bring an older glibc. Another GCC does not help.
  cases:
    - message: memcpy
      fix: Give nvcc -D_FORCE_INLINES, or use CUDA 8.0 or later.
    - message: floatn|_Float
      fix: Use CUDA 10.1 or later, or build in NVIDIA's container for your toolkit, which brings an older glibc.
    - message: math-vector|__(?:SV)?Float\d\d(?:x\d)?_t
      fix: Use a newer toolkit, or build in NVIDIA's container for yours, which brings an older glibc.
  signs:
    - exception specification is incompatible with that of previous function (sinpi|cospi|rsqrt)
    - mathcalls\.h.{0,20}?error:? exception specification
    - identifier __(float32x4|float64x2|svfloat32|svfloat64|svbool)_t is undefined
    - clashes with this systems glibc
    - floatn\.h\(\d+\):error:(invalid argument to attribute __mode__|identifier __float128)
    - string\.h:[\d:]+error:memcpy was not declared
    - {sign: 'identifier _float(32|64|128)x? is undefined', with: 'cuda[-/]?[89]\.\d'}
    - 'bits/math-vector\.h\(\d+\): error'
    - (sinpi|cospi|rsqrt)f?\(.{0,60}?has a different exception specifi

- id: architecture-too-new
  shows: Unsupported gpu architecture, with a high number
  cause: This toolkit is older than that GPU. nvidia-smi shows the driver's CUDA version, not the toolkit's.
  fix: Check `nvcc --version`. Install a newer toolkit, or choose from `nvcc --list-gpu-code`.
  cases:
    - message: Unknown ?CUDA ?(?:Architecture ?Name|arch)
      cause: The script that translates architectures, CMake's or PyTorch's, is older than this GPU. The toolkit may be too.
      fix: Use a newer CMake or PyTorch. Or name an older architecture with PTX, as in TORCH_CUDA_ARCH_LIST="8.0+PTX".
    - &another-nvcc
      when: [toolkit_has_architecture]
      cause: CUDA {toolkit.version} has architecture {architecture}, so the nvcc that ran is another.
      fix: Set CUDACXX to the nvcc of CUDA {toolkit.version}, put it first on PATH, and configure in a new build folder.
    - let: {needed_cuda: "{first_cuda}"}
      when: [toolkit_predates_architecture]
      cause: "{this_toolkit} is older than architecture {architecture}, which came with CUDA {first_cuda}."
      fix: >-
        If your GPU is not of that kind, take {architecture} out of {architecture_list}. If it is, use {newer_toolkit}:
        `nvcc --version` shows the toolkit in use, and nvidia-smi does not.
    - {when: [last_cuda], id: architecture-removed}
  signs:
    - unsupported (cuda)? gpu architecture:? (compute|sm)_(7[5-9]|[89]\d|1(?!01)\d\d)
    - value (compute|sm)_(7[5-9]|[89]\d|1\d\d)[af]? is not defined for option gpu-(architecture|code)
    - unknown cuda arch \((7\.5|[89]\.\d|1\d\.\d)
    - {sign: 'nvrtc:error:invalid value for --gpu-architecture', strength: 1}
    - {sign: 'unknown cuda architecture name (8\.[679]|9\.0|1\d\.\d|ampere|ada|hopper|blackwell)', strength: 1}

- id: architecture-removed
  shows: Unsupported gpu architecture, with a low number
  cause: This toolkit has dropped that architecture. CUDA 12 starts at 50, and CUDA 13 at 75.
  fix: Take it out of the project's list of architectures, or use an older toolkit for that GPU.
  cases:
    - *another-nvcc
    - {when: [toolkit_predates_architecture], id: architecture-too-new}
    - cause: Architecture {architecture} was dropped after CUDA {last_cuda}. CUDA {toolkit.version} starts at {toolkit.lowest_architecture}.
      fix: &drop Take {architecture} out of {architecture_list}, and list your GPU's. Only for a GPU of that kind, use CUDA {last_cuda}.
    - cause: >-
        Architecture {architecture} was dropped after CUDA {last_cuda}. Or, if `nvcc --version` is below {first_cuda}, the toolkit is
        too old for it.
      fix: *drop
    - cause: Architecture {architecture} was dropped after CUDA {last_cuda}.
      fix: *drop
  signs:
    - unsupported (cuda)? gpu architecture:? (compute|sm)_([2-6]\d|7[02]|101|1[0-3](?!\d))
    - value (compute|sm)_([2-6]\d|7[02]|1[0-3]) is not defined for option gpu-(architecture|code)

- id: architecture-keyword-unknown
  shows: nvcc is given the architecture compute_native, or does not know native or all
  cause: "`native`, `all` and `all-major` need CMake 3.24 and CUDA 11.6, and one of the two is older."
  fix: Give your GPU's number instead, as with -DCMAKE_CUDA_ARCHITECTURES=86 or -arch=sm_86.
  signs:
    - unsupported gpu architecture (compute|sm)_(native|all|auto)
    - value (native|all|all-major) is not defined for option gpu-arch

- id: architecture-too-low
  shows: No atomicAdd for double, or another missing device function or instruction
  cause: The code uses a feature that the lowest architecture in the list does not have.
  fix: Raise the lowest entry, as with -DCMAKE_CUDA_ARCHITECTURES=80 or -arch=sm_80. With no list, nvcc builds for its oldest.
  cases:
    - cause: "{cause} It needs {needed_architecture}."
      fix: "Build only for {needed_architecture} and later: put your GPU's number in CMAKE_CUDA_ARCHITECTURES, or in nvcc's -arch=sm_<number>."
  signs:
    - no instance of overloaded function atomic(add|cas) matches .{0,300}?\((volatile)? (double|(__)?half|(c10::|at::)half|(__)?nv_bfloat|unsigned short|float[24])
    - {sign: 'no instance of overloaded function atomic(add|cas) matches the argument list(?!.{0,200}?argument types)', strength: 1}
    - {sign: 'requires \.target sm_\d+ or higher', strength: 3}
    - identifier (__(dp4a|dp2a\w{0,3}|h(add|fma|mul|sub|div|max|min|gt|lt|ge|le|eq|ne|neg|abs)2?|ldg|nanosleep|funnelshift_\w{1,2}|reduce_\w{3}_sync|match_a\w\w_sync)|h2?(exp|log|sqrt|rsqrt|rcp)|atomic\w{2,4}_(block|system)) is undefined
    - only supported (for|on) sm_\d+ and up
    - is only allowed on the compute_\d+ architecture or above
    - (nvcuda|wmma).{0,200}?name (must be a namespace name|followed by :{2} must be)
    - name (must be a namespace name|followed by :{2} must be a class or namespace name) .{0,30}?(nvcuda|wmma:{2})
    - {sign: 'no operator [-+*/]=? matches these operands.{0,200}?operand types are: (const)? (__)?half2? [-+*/]=? (const)? (__)?half', without: no_half, strength: 1}
    - {sign: identifier atomic(add|cas|exch|min|max) is undefined, with: 'sm_1[0-3](?!\d)|compute_1[0-3](?!\d)'}
    - identifier (__(?!nv_)\w{0,12}bfloat16\w{0,14}|__h(add|sub|mul|fma|max|min)2?_\w{2,4}|__(ldcg|ldcs|stcg|stcs)) is undefined
    - cuda (atomics|synchronization primitives) are only supported for sm_
    - no instance of overloaded function __(h(add|sub|mul|fma|max|min|gt|lt)2?|ldg) matches .{0,200}?\((const)? (__)?nv_bfloat
    - no suitable user-defined conversion from (const)? __nv_bfloat162? to (const)? __half2? exists .{0,300}?__h(fma|add|sub|mul)

- id: architecture-specific-feature
  shows: ptxas says that an instruction is not supported on the target
  cause: The instruction exists only in one architecture's a or f variant.
  fix: Build that file for the variant alone, such as 90a or 100a, and guard the code for the others.
  signs:
    - (instruction|feature) (?!(shfl|vote) without).{0,80}? (not supported on|cannot be compiled for) (\.target|architecture) (sm|compute)_

- id: ptx-for-several-architectures
  shows: nvcc does not allow --ptx or --cubin for several architectures
  cause: A PTX or cubin file holds one architecture, and this one is built for several.
  fix: Give that target one, as in set_target_properties(<target> PROPERTIES CUDA_ARCHITECTURES 75-virtual), or build a fatbin instead.
  signs:
    - is not allowed when compiling for multiple gpu

- id: host-flag-leaks
  shows: nvcc does not know an option such as -fPIC; a single input file is required, after a flag such as /W4
  cause: A flag for the host compiler reached nvcc bare, often from a dependency such as Qt.
  fix: Wrap it in $<$<COMPILE_LANGUAGE:CXX>:...>, or pass it as -Xcompiler=<flag>.
  cases:
    - message: Unknown ?option ?'-?Wl,
      fix: Link with the C++ compiler, or give nvcc each linker option after -Xlinker.
    - log: Building NVCC|_generated_|FindCUDA\.cmake
      fix: Move it from add_definitions or CUDA_NVCC_FLAGS to CMAKE_CXX_FLAGS, or put -Xcompiler before it.
    - message: Unknown ?option ?'-?(?P<flag>[^']{1,80})'
      fix: Wrap it in $<$<COMPILE_LANGUAGE:CXX>:...>, or pass it as -Xcompiler=-{flag}.
    - cause: "{cause} Here it is {bare_msvc_flag}."
  signs:
    - nvcc fatal :unknown option -?(w(?!no-deprecated-gpu|ext-lambda)[a-z\d]|f(?!orward)[a-z]|m[a-z]|pthread|pipe|pie|pedantic|rdynamic|g(gdb|\d|dwarf)|stdlib|static-lib|no-?(pie|std|logo)|q?openmp|xhost|z[ci]|eh[sa]|utf-8|bigobj|permissive|o[\dsg]-[fwm]|-(coverage|sysroot|param))
    - 'nvcc fatal :[a-z][\w=.+-]{0,30}: expected a number'
    - value gnu\+\+\d\w is not defined for option std
    - nvcc fatal :value [\w=-]{1,40} is not defined for option werror
    - {sign: 'dont know what to do with ([a-z]:)?/(w[\dxde]|utf-8|z[ci7]|m[pdt]|eh[sa]|bigobj|permissive|o[12dx]|openmp|std:|arch:|nologo)(?![\w.-]{0,30}/)', strength: 3}
    - sign: a single input file is required
      command: ' /(W[0-4X]|Wall|w[de]\d|utf-8|Z[ci7I]|M[PDT]|EH|bigobj|permissive|O[12dbixy]|G[RSyLFw]|FS|RTC|fp:|sdl|arch:|openmp|std:|D ?[A-Z_]{3}|nologo|\w+-charset|external:|diagnostics:)'
      strength: 3
    - {sign: a single input file is required, strength: 1}

- id: malformed-cuda-flags
  shows: nvcc refuses its command line
  cause: nvcc's flags hold a stray word, a value given twice, or a list where a string belongs.
  fix: >-
    Find it in the command, with `cmake --build <folder> -v`. CMAKE_CUDA_FLAGS is one string with spaces; CUDA_NVCC_FLAGS and
    target_compile_options take lists. Architectures have no dot: 86, not 8.6.
  signs:
    - nvcc fatal :dont know what to do with
    - nvcc fatal :(redefinition of (argument|keyword)|argument expected after|incompatible code generation|stray|no input files)
    - nvcc fatal :option .{0,80}?missing (code|arch)
    - {sign: 'nvcc fatal :(unknown option|value)? [\w=,+-]{0,60};', strength: 3}
    - nvcc fatal :unknown option -{0,2}(gencode|generate-code|xcompiler|xptxas|xcudafe|compiler-options|arch|ccbin|isystem|std|use_fast_math|lineinfo)
    - nvcc fatal :.{0,60}?is not in keyword=value format
    - nvcc fatal :unknown (arch|code|keyword)
    - {sign: 'unsupported gpu architecture (compute|sm)_(\d+[.;,]\d|\d+-(real|virtual)|\d+\+ptx|sm_|compute_|\d{4})', strength: 3}
    - cmake_cuda_architectures:.{0,100}?is not one of the following
    - cmake rejects the architecture
    - code generation value is not in the expected format
    - {sign: 'nvcc fatal :no input files', command: '\S;-', strength: 3}
    - sign: a single input file is required
      command: '(?<!gencode)(?<!generate-code) (arch|code)=|\w;-|(compute|sm)_\d+ \d\d| -(?:O\d|g|std=\S+) [a-z]+ '
      strength: 3
    - {sign: a single input file is required, strength: 1}
    - value (sm|compute)_(\d\.\d)? is not defined for option gpu-
    - nvcc rejects (the flag|nvcc_(ap|pre)pend_flags)
    - cmake_cuda_flags is the list

- id: space-in-path
  shows: A single input file is required; a compiler cannot open half of a path
  cause: A path with a space in it reached a command line without quotes.
  fix: Quote the path where it is set, or move the project or the toolkit to a path without spaces.
  signs:
    - sign: a single input file is required
      command: ' -(I|L|isystem[ =])\S+( [\w(][^\s/\\]*){0,5} [\w(][^\s/\\]*[/\\]\S*(?<!\.cu)(?= )'
    - {sign: a single input file is required, strength: 1}
    - 'error: (gpu|computing|files|program): no such file'
    - cannot open (input|source) file:? ([a-z]:[\\/]+program|files|gpu|computing)(\.obj|:|[\\/]+nvidia)
    - c:[\\/]+program is not recognized
    - {sign: 'dont know what to do with (files|gpu|computing|toolkit[\\/])', strength: 3}
    - failed to run [a-z]:[\\/]+program \(

- id: cuda-flag-on-host
  shows: The host compiler does not know -gencode or another flag of nvcc's
  cause: A flag for nvcc reached the host compiler.
  fix: Wrap it in $<$<COMPILE_LANGUAGE:CUDA>:...>, or put it in CMAKE_CUDA_FLAGS.
  signs:
    - unrecognized debug output level e(ncode|nerate-code)
    - (unrecognized command-?line option|unknown argument:|unsupported option) --?(expt-|extended-lambda|use_fast_math|xcompiler|xptxas|gencode|generate-code|arch=sm_|lineinfo|rdc=|default-stream|ccbin|compiler-options)

- id: qt-needs-cxx17
  shows: Qt requires a C++17 compiler, or /Zc:__cplusplus
  cause: A file that includes Qt 6 is compiled without C++17, or without the MSVC flags that Qt's CMake targets bring.
  fix: Link the target to Qt6::Core, and set CMAKE_CXX_STANDARD to 17. Keep Qt's headers out of .cu files.
  fix_on:
    windows: Use Qt's MSVC kit, not MinGW's, and compile with /std:c++17 /Zc:__cplusplus /permissive-. Keep Qt's headers out of .cu files.
  signs:
    - qt requires a c\+\+17 compiler
    - on msvc you must pass the /permissive- option

- id: qt-keyword-clash
  shows: An error at `slots` in Python's object.h, or at `emit` or `signals` in another library's header
  cause: Qt defines slots, signals and emit as macros, and a header that is included after Qt's uses one of those words.
  fix: Include that header before any of Qt's. Or define QT_NO_KEYWORDS, and write Q_SLOTS, Q_SIGNALS and Q_EMIT in your own code.
  signs:
    - 'object\.h[:(][\d:,)]+ error.{0,120}?pytype_slot\*slots'
    - {sign: 'python[\w.]{0,6}[\\/]+(include[\\/]+)?object\.h[:(][\d:,)]+ error:? (expected unqualified-id|expected member name|c2059)'}
    - {sign: 'error: expected unqualified-id before \) token .{0,40}?void emit\(', with: 'qt|tbb'}

- id: fmt-consteval
  shows: A consteval function of fmt 9 gives no constant expression, in a .cu file
  cause: nvcc cannot run fmt 9's check of format strings, which C++20 turns on.
  fix: Move the calls of fmt or spdlog to a .cpp file, or set CMAKE_CUDA_STANDARD to 17.
  signs:
    - '\(\d+\): error: call to consteval function fmt::v\d'

- id: cuda-standard-too-low
  shows: A library asks for C++11, 14 or 17; nvcc does not know nullptr, std::optional or the like
  cause: The file is compiled for an older C++ standard than it needs. CMAKE_CXX_STANDARD does not reach .cu files.
  fix: Raise CMAKE_CUDA_STANDARD as well as CMAKE_CXX_STANDARD, or the -std= among nvcc's flags (CUDA_NVCC_FLAGS, with FindCUDA).
  signs:
    - {sign: 'requires compiler and library support for the (iso|upcoming iso) c\+\+ ?(2011|standard)', with: 'nvcc|\.cu'}
    - 'error:? #error:? (you need c\+\+1[47] to compile|c\+\+1[47] or later compatible compiler is required)'
    - 'error:? #error:? (cub|thrust|libcu\+\+) requires (at least)? c\+\+1[14]'
    - '\(\d+\): error: identifier (nullptr|constexpr|noexcept|static_assert) is undefined'
    - sign: >-
        \(\d+\): error: namespace std has no member (optional|variant|string_view|filesystem|byte|void_t|(enable_if|conditional|decay|invoke_result)_t|is_\w{1,30}_v)
      strength: 1
    - {sign: '\(\d+\): error: explicit type is missing \(int assumed\)', with: 'auto|constexpr', strength: 1}

- id: source-encoding
  shows: C4819 beside errors that make no sense
  cause: MSVC read a UTF-8 file in the local code page, and a comment swallowed the next line.
  fix: Compile with /utf-8, and CUDA files with -Xcompiler=/utf-8.
  cases:
    - message: C2220
    - {unless: [file_drew_encoding_warning], rule_out: true}
  signs:
    - {sign: 'c(20(01|15|39|59|61|65)|21(43|46)|2447|1(004|019|020|057|070|071|075)|3688|3861|4430|2220)', with: c4819, strength: 1}
    - {sign: '\(\d+\): error:(identifier|expected|missing closing quote|the #endif)', with: c4819, strength: 1}

- id: cccl-needs-zc-preprocessor
  shows: C1189 about the traditional preprocessor
  cause: From CUDA 13.2, Thrust, CUB and libcu++ need MSVC's conforming preprocessor.
  fix: Compile with /Zc:preprocessor, and CUDA files with -Xcompiler=/Zc:preprocessor.
  signs:
    - {sign: 'error:? msvc/cl\.exe with traditional preprocessor', strength: 3}
    - {sign: 'preprocessor\.h.{0,40}?c1189', strength: 3}

- id: cuda-header-not-found
  shows: No cuda_runtime.h in a host file; no helper_cuda.h or cutil.h
  cause: The host compiler lacks the toolkit's include folder, or that part of the toolkit is not installed.
  fix: Link the target to CUDA::cudart_static after find_package(CUDAToolkit). Without CMake, add <toolkit>/include to the include path.
  cases:
    - message: &its-own <command-line>|crt/host_|Unable ?to ?find
      log: conda|miniforge|mambaforge|\.pixi
      cause: conda's nvcc is installed without the runtime's headers.
      fix: Install cuda-cudart-dev of the same version as that nvcc, or deactivate conda to use the system's toolkit.
    - message: *its-own
      when: [uses_pip_toolkit]
      cause: pip's nvcc is installed without the runtime's headers.
      fix: Run `pip install "cuda-toolkit[cudart,crt,cccl]"`, with the version that nvcc has.
    - message: *its-own
      cause: "nvcc lacks its own headers: it was copied or linked out of its toolkit, or installed without them."
      fix: Put the real <toolkit>/bin first on PATH. If <toolkit>/include lacks the header, install the whole toolkit.
    - message: (?P<header>helper_\w+\.h)
      cause: "{header} comes with NVIDIA's samples, not with the toolkit."
      fix: Add the Common folder of https://github.com/NVIDIA/cuda-samples to the include path.
    - message: cutil\w*\.h
      cause: cutil was part of NVIDIA's samples until CUDA 5.
      fix: Drop the include, and check statuses yourself or with helper_cuda.h from NVIDIA's samples.
    - {message: nvToolsExt, unless: [toolkit_predates_removal], cause: "{what_was_removed}", fix: "{edit_for_removal}"}
    - when: [library_facts]
      fix: If the header is not in <toolkit>/include, {install_library}. If it is, link CUDA::toolkit.
  signs:
    - header: >-
        (cuda(_runtime|_runtime_api|_fp16|_gl_interop|_profiler_api|_device_runtime_api|gl|profiler)?|helper_(cuda\w{0,8}|functions|math|string|timer|gl|image)
        |cutil\w{0,20}|cublas(_v2|lt|_api)?|cufft(xt)?|curand(_kernel)?|cusparse(_v2)?|cusolver(dn|sp|_common)|npp\w{0,40}|nvrtc|nvml|nvjpeg|cupti|cucomplex
        |(nvtx3/)?nvtoolsext|device_(launch_parameters|functions)|vector_(types|functions)|(driver|builtin|texture|surface|library)_types|channel_descriptor|cooperative_groups|math_constants|(crt/)?host_(config|defines))\.h
    - unable to find cuda_runtime\.h
    - (could not|cannot|unable to|failed to) (find|locate) (the)? (cuda (include|header)|cuda(_runtime(_api)?)?\.h)

- id: nvidia-sdk-missing
  shows: No cudnn.h, NvInfer.h, nccl.h or optix.h
  cause: cuDNN, TensorRT, NCCL and OptiX are not in the CUDA toolkit. This one is not installed, or the build does not know where it is.
  fix: Install its development package for your major CUDA version, or add its include and lib folders to the build.
  cases:
    - message: (?:-l|lib|')(?P<parser>nv(?:caffe_)?parsers?)
      cause: TensorRT is not on the link path, or it is release 10 or later, which has no {parser}.
      fix: If `find / -name 'libnvinfer*'` finds TensorRT, add its folder to the link, and take {parser} out. If not, install it.
    - message: (?i)cudnn
      when: [uses_conda]
      cause: &no-cudnn cuDNN is not in the CUDA toolkit. It is not installed, or the build does not know where it is.
      fix: Run `conda install -c conda-forge cudnn`, or add its include and lib folders to the build.
    - message: (?i)cudnn
      cause: *no-cudnn
      fix: >-
        Install it from https://developer.nvidia.com/cudnn (in NVIDIA's apt repository, libcudnn9-dev-cuda-{cuda_major}), or add its include
        and lib folders to the build.
    - message: (?i)tensorrt|nvinfer|nv\w+parser
      cause: TensorRT is not in the CUDA toolkit. It is not installed, or the build does not know where it is.
      fix: >-
        Install its SDK from https://developer.nvidia.com/tensorrt (in NVIDIA's apt repository, libnvinfer-dev and libnvonnxparsers-dev), or
        add its include and lib folders to the build. pip's tensorrt has no headers.
    - message: (?i)nccl
      cause: NCCL is not in the CUDA toolkit. It is not installed, or the build does not know where it is.
      fix: Install libnccl-dev from NVIDIA's repository (in conda, nccl), or add its include and lib folders to the build.
    - message: (?i)optix
      cause: OptiX is not in the CUDA toolkit. It is not installed, or the build does not know where it is.
      fix: Download its SDK from https://developer.nvidia.com/optix, and name its folder in the project's variable, often OptiX_INSTALL_DIR.
    - message: (?i)cuvid|nvencode|nvidia-encode
      cause: NVIDIA's Video Codec SDK is not in the CUDA toolkit. It is not installed, or the build does not know where it is.
      fix: Download it from https://developer.nvidia.com/video-codec-sdk, and add its Interface and Lib folders to the build.
  signs:
    - header: (cudnn\w{0,10}|nvinfer\w{0,20}|nv(onnx|caffe|uff)parser|nccl|(optix/|optixu/)?optix\w{0,24}|nvcuvid|cuviddec|nvencodeapi|cutensor|cusparselt)\.h
    - (could not|cannot|failed to) find (the)? (cudnn|tensorrt|nccl|optix)
    - (cudnn|tensorrt|nccl|optix)\w{0,24} (\(advanced\))? (linked by target|used as include)
    - library: (cudnn|nccl|nvinfer|nvonnxparser|nvparsers|nvcaffe_parser|nvcuvid|nvidia-encode|cutensor)\w{0,14}?
    - (nvinfer|nvonnxparser|nvcuvid)\w{0,24} (\(advanced\))? (linked by target|used as include)
    - (cudnn|tensorrt|nccl|optix|nvinfer)_(lib|include|root)\w{0,16}-notfound
    - (package configuration file provided by|by not providing find) (cudnn|tensorrt|nccl|optix)
    - '(\(message\):|error:) (cudnn|tensorrt|nccl|optix) (library|headers?|sdk){0,2} (was|is|were)? not (found|installed)'
    - file strings file .{0,200}?(cudnn(_version)?|nvinfer(version)?|nccl)\.h cannot be read
    - file failed to open for reading .{0,240}?(cudnn(_version)?|nvinfer(version)?|nccl)\.h
    - uses cudnn but i cannot find

- id: nvidia-sdk-version
  shows: A cuDNN or TensorRT name is unknown, or takes other arguments
  cause: The code was written for another major version of cuDNN or TensorRT than the one whose headers it found.
  fix: Install the version that the project names, or take the project's release for yours. `cudnn_version.h` and `NvInferVersion.h` say which you have.
  signs:
    - name: cudnn_(convolution|cross|data|softmax|activation|pooling|batchnorm|rnn|tensor)\w{1,50}|cudnn(get|set|rnn|convolution|activation)\w{1,50}
    - too (few|many) arguments to function cudnnstatus_t
    - 'cudnn\w{0,20}\.(hpp|h|cu|cuh)\(\d+\): error: too (few|many) arguments'
    - (class|struct) nvinfer1::\w{1,40}? has no member
    - (no member named|c2039).{0,80}?nvinfer1::i
    - is not a member of nvinfer1
    - (looser|different) (throw|exception) specifi.{0,900}?nvinfer1
    - exception specification for virtual function .{0,300}?nvinfer1::i
    - {sign: 'declared with override does not override|marked override, but does not override', with: 'nvinfer', strength: 1}
    - 'error: (invalid new-expression|cannot allocate an object) of abstract (class)? type .{0,900}?nvinfer1::i'
    - loaded runtime cudnn library:.{0,20}?but source was compiled with
    - cudnn version (incompatibility|mismatch)
    - cudnn_status_(sublibrary_)?version_mismatch
    - engine plan file is not compatible with this version of tensorrt
    - name: nvinfer1::(dims(n?chw|hw)|iplugin(factory|ext)?)|dimsn?chw
    - (tensorrt|cudnn) (version)? (>=)? [\d.]{1,8} (or (higher|newer|later|above))? is required

- id: opengl-missing
  shows: No GL/gl.h; the linker cannot find -lGL; cuda_gl_interop.h asks for OpenGL's headers
  cause: OpenGL's development files, which Qt and CUDA's interop need, are not installed.
  fix: Install them (libgl-dev, or mesa-libGL-devel).
  fix_on:
    debian: Install libgl-dev (libgl1-mesa-dev on older releases).
  cases:
    - message: appropriate ?gl ?headers
      cause: On Arm, cuda_gl_interop.h does not include OpenGL's header itself.
      fix: Include <GL/gl.h>, or Qt's OpenGL headers, before it.
  signs:
    - header: gl/gl\.h
    - library: gl(?=$|[^\w]|collect2|clang|g?make|ninja|kann|error)
    - please include the appropriate gl headers before including cuda_gl_interop
    - 'could not find opengl \(missing:'

- id: qt-opengl-es
  shows: QOpenGLFunctions_3_3_Core or GL_LIGHTING is unknown; GLdouble is declared twice
  cause: This Qt is built for OpenGL ES, as distributions' Arm packages often are, and the code needs desktop OpenGL. Or the code lacks that class's header.
  fix: Look for QT_OPENGL_ES_2 or QT_FEATURE_opengles2 in Qt's qtgui-config.h. If it is on, use a Qt built with `-opengl desktop`, or keep to QOpenGLExtraFunctions.
  signs:
    - {name: 'qopenglfunctions_\d_\d\w{0,14}|gl_(lighting|quads|modelview|projection)|gl(begin|matrixmode)', with: 'aarch64|jetson|tegra|/home/nvidia/'}
    - {sign: 'conflicting declaration typedef (double|glfloat) gldouble', with: 'qt|qopengl'}

- id: x86-code-on-arm
  shows: The compiler does not know -msse or -m64; no immintrin.h
  cause: The project's flags or code are for x86, and this build is for Arm.
  fix: Turn off the project's SSE and AVX options, or take those flags out. Code that uses the intrinsics needs a port, such as sse2neon.
  signs:
    - (unrecognized command-?line option|unsupported option) -m(sse|ssse3|avx|f16c|fma|64|mmx|popcnt|fpmath=sse)
    - header: (imm|[xepstn]mm|x86)intrin\.h

- id: nvcc-reads-neon
  shows: Errors in arm_neon.h, from nvcc
  cause: A .cu file includes Arm's NEON intrinsics, often through another library, and this nvcc cannot read them.
  fix: "Keep that header from nvcc: guard it with #ifndef __CUDACC__, or define the library's switch, such as EIGEN_DONT_VECTORIZE."
  signs:
    - 'arm_(neon|fp16|bf16|sve)\.h\(\d+\): error'

- id: cuda-syntax-in-cpp
  shows: Errors at <<< or __global__ from the host compiler or moc
  cause: CUDA code is in a file that nvcc does not compile, or in a header that such a file includes.
  fix: Move it to a .cu file, and call it through a plain function. With qmake, keep .cu files out of SOURCES.
  signs:
    - {sign: 'expected (primary-)?expression (before|vor|avant) [<>]', with: '<<<(?<!<<<<)[^<]'}
    - {sign: 'c2059.{0,30}?:<', with: '<<<|cuda|\.cu'}
    - 'error: expected expression.{0,200}?[^<]<<<[^<]'
    - name: __(global|device|host|shared|constant|forceinline)__|threadidx|blockidx|blockdim|griddim|__syncthreads
    - (atomicadd|__shfl\w{0,12}|__ldg) was not declared
    - {sign: expected primary-expression before < token, with: 'cuda|\.cu', without: <<<<<<<, strength: 1}

- id: thrust-in-cpp
  shows: A Thrust static assertion, "unimplemented for this system"
  cause: Thrust's device algorithms need nvcc, and this file was given to the host compiler.
  fix: Move that code to a .cu file, or set the file's LANGUAGE property to CUDA.
  signs:
    - unimplemented for this system
    - sign: '[\\/](thrust|cub)[\\/][\w\\/.]{1,80}[:(][\d:,)]+ error.{0,30}?(threadidx|blockidx|blockdim|__syncthreads|__shfl|__syncwarp)'
      strength: 3

- id: extended-lambda-off
  shows: A __device__ lambda requires --extended-lambda
  cause: nvcc takes __device__ lambdas only on request.
  fix: Add target_compile_options(<target> PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:--extended-lambda>).
  signs:
    - requires --(expt-)?extended-lambda
    - or the flag --(expt-)?extended-lambda is specified
    - or the lambda is an extended lambda and the flag
    - (compile|be compiled) with --(expt-)?extended-lambda

- id: relaxed-constexpr-off
  shows: Device code calls a constexpr host function, such as std::min
  cause: nvcc lets device code call constexpr host functions only on request.
  fix: Add target_compile_options(<target> PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:--expt-relaxed-constexpr>).
  signs:
    - 'error.{0,12}?: calling a constexpr __(host|device)__ function'
    - {sign: flag --expt-relaxed-constexpr can be used, strength: 1}

- id: gtest-device-lambda
  shows: An extended lambda inside TestBody
  cause: nvcc allows no __device__ lambda in a private member function, which TEST() makes.
  fix: Move the lambda into a free function, and call that from the test.
  signs:
    - enclosing parent function \(testbody\)

- id: removed-cuda-api
  shows: texture is not a template; __shfl or an old cuSPARSE function is unknown
  cause: The code was written for an older toolkit, and uses something that has since been removed or changed.
  fix: Take a newer release of the project, port the code, or build with the toolkit that it names.
  cases:
    - message: shfl|vote|__ballot|__any|__all
      cuda_below: "9.0"
      id: architecture-too-low
      cause: Warp shuffles need architecture 30, and this toolkit's default is 20.
      fix: Give nvcc -arch=sm_30, or your GPU's.
    - {message: '\.h.{0,3}(?:No ?such|not ?found)', when: [toolkit_predates_removal], rule_out: true}
    - &from-the-facts {cause: "{what_was_removed}", fix: "{edit_for_removal}"}
    - message: nvcc\.hpp
      cause: CUDA 9 removed __CUDACC_VER__, which Boost before 1.65.1 uses.
      fix: Use a newer Boost.
    - message: math_functions\.hpp
      cause: CUDA 9.1 moved math_functions.hpp, which Eigen before 3.3.5 includes.
      fix: Use a newer Eigen, or include <cuda_runtime.h> in its place.
  signs:
    - (texture|surface) is not a template
    - name: texture|texturereference|surfacereference
      with: cudabindtexture|texturereference|cudareadmode|texture<|tex[123]d
    - instruction (shfl|vote) without \.sync is not supported
    - identifier __(shfl(_up|_down|_xor)?|ballot|any|all) is undefined
    - function atomicadd\(double\*,double\) has already been defined
    - header: math_functions\.hpp
    - calling a __host__ function\(cudadevicesynchronize\) from
    - __cudacc_ver__ is no longer supported
    - {header: 'thrust/(system/cuda/detail/(cub|bulk)\w{0,2}|detail/(backend|device|host)/)', strength: 3}
    - too (few|many) arguments.{0,60}?cudagraphexecupdate
    - 'no instance of overloaded function tex[123]d\w{0,8} matches the argument list argument types are: \(<error-type>'
    - 'compiler[\\/]+nvcc\.hpp[:(][\d:,)]+ (fatal)? error'
    - name: nppigraphcut\w{0,20}

- id: thrust-header-missing
  shows: namespace "thrust" has no member
  cause: Newer Thrust headers no longer include each other, and the code relied on that. A few names, such as binary_function, are gone.
  fix: Include the header of that name, such as <thrust/sort.h>, <thrust/host_vector.h> or, for thrust::device, <thrust/execution_policy.h>.
  cases:
    - fix: "Add #include <thrust/{thrust_header}>."
    - *from-the-facts
  signs:
    - namespace thrust(::\w{1,40})? has no member
    - is not a member of thrust

- id: cuda13-removed-api
  shows: cudaDeviceProp has no clockRate; cuCtxCreate takes more arguments
  cause: CUDA 13 removed or changed this part of the API.
  fix: >-
    Ask cudaDeviceGetAttribute for cudaDevAttrClockRate and the like; call cudaDeviceSynchronize for cudaThreadSynchronize; give
    cuCtxCreate a null second argument, and cudaMemAdvise a cudaMemLocation. Or build with CUDA 12.
  cases:
    - {when: [toolkit_predates_removal], rule_out: true}
    - *from-the-facts
    - message: (?:cub|thrust)(?:::\w+)?'? ?has ?no ?member
      fix: Use its successor, such as cuda::maximum, cuda::std::plus or thrust::transform_iterator. Or build with CUDA 12.
  signs:
    - name: pfn_cu\w{1,40}
    - (too few arguments|cannot convert|invalid conversion|c2660).{0,200}?(cuctxcreate_v4|cuctxcreateparams)
    - (convert|conversion).{0,40}?int to cudamemlocation
    - namespace cub(::\w{1,40})? has no member (max|min|sum|equality|transforminputiterator|countinginputiterator|laneid)
    - too few arguments.{0,200}?(cuctxcreate|cudamem(prefetchasync|advise)|cudagraphget(edges|dependencies))

- id: cuda13-cccl-moved
  shows: No thrust/, cub/ or cuda/std header in a host file
  cause: CUDA 13 moved these headers to include/cccl, which only nvcc adds by itself.
  fix: Use CMake 4.0.3 or later and link CUDA::toolkit, or add <toolkit>/include/cccl yourself.
  cases:
    - cuda_from: "13.0"
    - cuda_below: "11.0"
      message: cub/|cuda/
      id: toolkit-too-old
      let: {needed_cuda: "11.0"}
      cause: "CUDA {toolkit.version} does not have this header: CUB came with 11.0."
      fix: Use {newer_toolkit}.
    - &before-13
      when: [toolkit]
      id: cuda-header-not-found
      cause: The compiler lacks the toolkit's include folder, or its CCCL headers are not installed.
      fix: Link the target to CUDA::toolkit. If <toolkit>/include/thrust is missing, install cuda-cccl.
    - message: cub/|cuda/std
      when: [seems_older_than_13]
      id: toolkit-too-old
      cause: The toolkit is older than 11.0, which brought CUB, or lacks its CCCL headers.
      fix: Check `nvcc --version`. Below 11.0, use a newer toolkit; else install cuda-cccl.
    - {<<: *before-13, when: [seems_older_than_13]}
    - cause: "{cause} With an older toolkit (`nvcc --version`), its include folder or cuda-cccl is missing."
  signs:
    - header: (thrust|cub|cuda/std)/[\w/]|cuda/(atomic|functional|barrier|pipeline)

- id: cuda13-needs-cxx17
  shows: CUB, Thrust or libcu++ requires C++17
  cause: CUDA 13's C++ libraries need C++17.
  fix: Raise the standard where the project sets it, or configure with -DCMAKE_CXX_STANDARD=17 -DCMAKE_CUDA_STANDARD=17.
  signs:
    - (cub|thrust|libcu\+\+|cccl) requires at least c\+\+17

- id: compiler-out-of-memory
  shows: cicc or cc1plus is killed; out of heap space
  cause: The compiler ran out of memory.
  fix: Build with fewer jobs (`-j2`, or MAX_JOBS=2 for pip) and for one architecture, or add memory or swap.
  fix_on:
    wsl: Build with fewer jobs (`-j2`) and for one architecture, or raise `memory=` in .wslconfig.
  signs:
    - {sign: '(cicc|ptxas|cudafe\+\+|nvlink|ld) (died due to|terminated with) signal 9', strength: 3}
    - {sign: killed signal terminated program, strength: 3}
    - 'internal compiler error: killed'
    - (cc1plus:|llvm error:|catastrophic error:|ptxas fatal :) out of memory
    - virtual memory exhausted
    - ptxas fatal :memory allocation failure
    - '(error|错误) c10(60|02|76)'
    - out of heap space
    - 'killed (g?make.{0,300}?error (137|255)|cmake error at .{0,100}?_generated_)'
    - '\.(cu|cpp|cc)\.o\] (error 137|killed)'
    - 'failed:\[code=137\]'
    - {sign: '(^|[^a-z]|\.o)killed (ninja:|failed:|$)', with: '\.cu', strength: 1}

- id: nvcc-temporary-folder
  shows: nvcc cannot open or write a tmpxft file
  cause: nvcc cannot write to its temporary folder. It is missing, full or read-only, or on Windows its path is not plain ASCII.
  fix: Set TMPDIR (on Windows, TEMP and TMP) to a folder with a plain name and free space, and build again.
  signs:
    - could not open output file .{0,200}?tmpxft
    - tmpxft.{0,200}?no space left on device

- id: shared-memory-exceeded
  shows: ptxas or nvlink says that a kernel uses too much shared data
  cause: A kernel declares more static shared memory than its architecture allows, usually 48 KiB.
  fix: Use smaller tiles, or make the array `extern __shared__` and raise cudaFuncAttributeMaxDynamicSharedMemorySize.
  signs:
    - uses too much shared data
