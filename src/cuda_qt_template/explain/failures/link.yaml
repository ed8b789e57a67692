- id: cudart-not-linked
  shows: Unresolved __cudaRegisterFatBinary, cudaMalloc and the like; no libcudart
  cause: The CUDA runtime is missing from the link.
  fix: >-
    Add target_link_libraries(<target> PRIVATE CUDA::cudart_static) after find_package(CUDAToolkit).
    Without CMake, link cudart from the toolkit's library folder, after your objects.
  cases:
    - message: "undefined ?reference ?to ?(?:symbol ?)?'(?:dl[a-z]+|shm_|pthread_|sem_|clock_)"
      cause: The static CUDA runtime is linked without the system libraries that it needs.
      fix: Link CUDA::cudart_static, which brings them, or add -ldl -lrt -lpthread after it.
  signs:
    - library: cudart(_static)?
    - hidden symbol cuda\w{1,40} in .{0,200}?libcudart_static
    - libcudart_static\.a.{0,300}?undefined reference to (symbol)? (dl(open|sym|close|error|vsym|mopen)|shm_|pthread_|sem_|clock_)

- id: libcuda-not-linked
  shows: Unresolved cuInit and kin; -lcuda or libcuda.so.1 is missing
  cause: The driver's library, libcuda, is missing. The toolkit's stub of it is enough to link, but only the driver's own runs.
  fix: >-
    Link CUDA::cuda_driver. Where there is no driver, as in `docker build`, add <toolkit>/lib64/stubs to LIBRARY_PATH and
    CMAKE_LIBRARY_PATH, and never to LD_LIBRARY_PATH.
  fix_on:
    windows: Link CUDA::cuda_driver, or cuda.lib from <toolkit>\lib\x64.
    wsl: Link CUDA::cuda_driver, or add /usr/lib/wsl/lib to LIBRARY_PATH. Do not install a Linux driver.
  cases:
    - message: &at-run-time open ?shared|stub ?library|nvcuda\.dll|(?:load|open) libcuda
      system: wsl
      cause: &needs-the-driver The program needs the NVIDIA driver's own libcuda, and finds none, or the stub.
      fix: Put /usr/lib/wsl/lib first on LD_LIBRARY_PATH. Do not install a Linux driver.
    - message: *at-run-time
      cause: *needs-the-driver
      fix: It runs only on a machine with an NVIDIA GPU. There, install the driver, or start the container with --gpus all. Keep the toolkit's stubs folder off the library path.
    - log: libcuda\.so\.1, needed by
      cause: A library needs libcuda.so.1, which comes with the driver, and there is none here.
      fix: Add -Wl,--allow-shlib-undefined to CMAKE_EXE_LINKER_FLAGS; the driver supplies it at run time.
  signs:
    - {library: 'cuda(?=$|[^\w:]|:(?!:)|collect2|clang|g?make|ninja|kann|error|ld[:.]|_library)', strength: 3}
    - 'libcuda\.so(\.1)? : cannot open shared object'
    - (cannot|could not|failed to|unable to) (load|find|open) (libcuda\.so|nvcuda\.dll)
    - cuda_(cuda|driver|cuda_driver)_lib(rary)? (\(advanced\))? (linked by target|-notfound)
    - cuda_lib linked by target
    - nvcuda\.dll (was not found|is missing)
    - cuda driver is a stub library
    - cuda_?error_?stub_?library

- id: cuda-library-not-linked
  shows: Unresolved cuBLAS, cuFFT, NPP or cuDNN symbols; the linker or FindCUDA misses the library
  cause: One of CUDA's libraries is not in the link, or it is not installed.
  fix: "Link its CUDA:: target after find_package(CUDAToolkit), and install its development package if that is missing."
  cases:
    - {unless: [symbol, toolkit_predates_removal], cause: "{what_was_removed}", fix: "{edit_for_removal}"}
    - message: nvToolsExt|nvtx[A-Z]
      cause: The nvToolsExt library is not linked, or this toolkit has only NVTX 3, which is headers.
      fix: Include <nvtx3/nvToolsExt.h> and link CUDA::nvtx3 (CMake 3.25), or take a newer release of the package that asks for it.
    - message: CUDA_cublas_LIBRARY|-lcublas
      log: (?:cuda-|NVIDIA |version '|CUDA detected. )10\.[12]
      system: linux
      cause: CUDA 10.1 and 10.2 keep cuBLAS in /usr/lib, where FindCUDA before CMake 3.14 does not look.
      fix: Use a newer CMake, in a new build folder. If `find /usr -name libcublas.so` finds nothing, install libcublas-dev.
    - cause: "{symbol} is in {library}, which is not in the link, or is an older release than its header."
      fix: Link {library_targets}, after the objects and static libraries that call it.
    - cause: The build cannot find {library}.
      fix: Link {library_targets}, or add the toolkit's library folder to the link. If the file is not there, {install_library}.
  signs:
    - library: (cublas|cufft|curand|cusolver|cusparse|npp|nvrtc|nvjpeg|nvjitlink|nvtoolsext|nvgraph|nvidia-ml|nvml|culibos|cupti)\w{0,14}?
    - could not find (cublas|cufft|curand|cusolver|cusparse|npp|nvrtc|nvml) \(missing

- id: cudadevrt-not-linked
  shows: Unresolved device-runtime symbols, such as __cudaCDP2LaunchDeviceV2
  cause: A kernel launches kernels, which needs the device runtime of the same toolkit, and separable compilation.
  fix: Set CUDA_SEPARABLE_COMPILATION ON (-rdc=true), and link cudadevrt in the device link and the final one. Rebuild libraries that another toolkit built.
  signs:
    - {sign: 'nvlink .{0,14}undefined reference to _*cuda(cdp|getparameterbuffer|launchdevice|devicesynchronize)', strength: 3}
    - library: cudadevrt
    - unresolved extern function _*cuda(cdp|getparameterbuffer|launchdevice)

- id: opencv-dep-cudart
  shows: The linker cannot find opencv_dep_cudart
  cause: OpenCV's package lists the old FindCUDA's static runtime under a name that nothing defines.
  fix: Configure with -DCUDA_USE_STATIC_CUDA_RUNTIME=OFF.
  signs:
    - {sign: '(-l|lnk1(181|104).{0,60}?)opencv_dep_(cuda|npp|cu)', strength: 3}

- id: library-for-another-cpu
  shows: One of NVIDIA's libraries is in the wrong format, or is skipped as incompatible
  cause: That library was built for another processor, such as an x86-64 download on a Jetson, or the file is damaged.
  fix: Run `file -L` on it, and replace it with the build for this machine. On a Jetson, that comes with JetPack.
  signs:
    - {sign: 'lib(cu|nv|npp|nccl)\w{1,20}\.(so|a)[\d.]{0,12}: (error adding symbols|could not read symbols|file not recognized): file (in wrong format|format not recognized|truncated)', strength: 3}
    - {sign: 'lib(cu|nv|npp|nccl)\w{1,20}\.so[\d.]{0,12}: (wrong elf class|invalid elf header|file too short)', strength: 3}
    - {sign: 'skipping incompatible .{0,200}?when searching for -l(?P<skipped>(cu|nv|npp|nccl)\w{1,20}?)[\w/.-]{0,100}ld: cannot find -l(?P=skipped)', strength: 3}

- id: cxx-runtime-not-linked
  shows: Unresolved __cxa_guard_acquire or __gxx_personality_v0
  cause: A C compiler linked CUDA or C++ objects, and left out the C++ runtime.
  fix: Link with the C++ compiler (enable CXX in the project), or add stdc++ to the libraries.
  signs:
    - libstdc\+\+\.so[\d.]{0,8}:? error adding symbols

- id: c-linkage-mismatch
  shows: LNK2019 or an undefined reference to your own function
  cause: Either the function is extern "C" on one side only, or the file that defines it is not in the build.
  fix: >-
    Look for its name with `nm` or `dumpbin /symbols` in the .cu file's object. If it is there under another spelling, declare it
    in one header that both sides include. If there is no such object, list the file in the target, and enable the CUDA language.
  signs: []

- id: qt-module-not-linked
  shows: Unresolved symbols of Qt's own classes; a Qt header is not found
  cause: Either a Qt module is missing from the target, or the Qt in use is for another compiler or version.
  fix: Link the module that the class's page in Qt's manual names. If it is linked, choose the kit that matches the compiler.
  cases:
    - {log: '/qt4[/ ]', unless: [symbol], id: qt-wrong-version}
    - message: QtGui/Q(?:Application|Widget|MainWindow|Dialog)
      cause: This code is for Qt 4. From Qt 5, the widgets are in the module Widgets.
      fix: Write QtWidgets/ in place of QtGui/ in those includes, and add `QT += widgets`, or link Qt::Widgets.
    - message: QGL(?:Widget|Format|Context)
      when: [is_qt6]
      cause: Qt 6 removed QGLWidget and the other QGL classes.
      fix: Port the code to QOpenGLWidget, or build with Qt 5.
    - message: QOpenGL
      unless: [is_qt6]
      cause: Either a Qt module is missing from the target, or this Qt is too old or built without OpenGL.
      fix: With Qt 6, link Qt6::{qt_module.name}, or add `QT += {qt_module.for_qmake}`. With Qt 5, these classes are in Gui and Widgets.
    - when: [symbol]
      cause: "{symbol} is in Qt's module {qt_module.name}. Either that is not linked, or the Qt in use is for another compiler or version."
      fix: Link {qt_target}, or add `QT += {qt_module.for_qmake}`. If it is linked, choose the kit that matches the compiler.
    - cause: This header is in Qt's module {qt_module.name}, which is missing from the target or is not installed.
      fix: Link {qt_target}, or add `QT += {qt_module.for_qmake}`. If it is there, install the module (on Debian and Ubuntu, {qt_package}).
  signs:
    - {header: 'qt?[a-z]{3,30}(/q[a-z]{3,30})?(:nosuchfile|filenotfound)', with: 'qt|qmake|mainwindow|#include<q', strength: 1}

- id: qt-moc-not-run
  shows: Undefined vtable or metaObject of a QObject class
  cause: moc did not run on a class with Q_OBJECT.
  fix: Turn AUTOMOC on and list the header in the target. With qmake, list it in HEADERS and rerun qmake.
  signs:
    - {sign: 'undefined (reference to|symbol:) vtable for (?!q|__cxx|cv::|std::)', with: '(qt[56/]|qobject|qwidget|mainwindow|moc_|_autogen|dialog|widget)', strength: 1}
    - header: '[\w/]{1,60}\.moc|moc_\w{1,60}\.cpp'

- id: cuda-object-missing
  shows: The linker cannot open the object of a .cu file
  cause: nvcc did not run for that file, or wrote its object elsewhere. With qmake, the extra compiler's rule is wrong or stale.
  fix: Look above for nvcc's own error. If it never ran, check the rule's input and output paths, and rerun qmake.
  signs:
    - {sign: 'lnk1(181|104).{0,160}?(_cuda|\.cu)\.o', strength: 1}
    - {sign: 'error: no such file or directory: [\w/.-]{1,160}(_cuda|\.cu)\.o', strength: 1}
    - {sign: '(error:|cannot find) [\w/.-]{1,160}(_cuda|\.cu)\.o: no such file', strength: 1}

- id: device-link-missing
  shows: Unresolved __cudaRegisterLinkedBinary
  cause: Code was compiled as separable, but the device link never ran.
  fix: >-
    Set CUDA_SEPARABLE_COMPILATION ON on the program too, or CUDA_RESOLVE_DEVICE_SYMBOLS ON on the library.
    Without CMake, add an `nvcc -dlink` step and link its object.
  signs: []

- id: separable-compilation-off
  shows: ptxas reports an unresolved extern function
  cause: Device code calls a function in another file, or launches a kernel, and separable compilation is off.
  fix: Configure with -DCMAKE_CUDA_SEPARABLE_COMPILATION=ON (nvcc's -rdc=true), or move the function into a header.
  signs:
    - unresolved extern function (?!_*cuda(cdp|getparameterbuffer|launchdevice)|malloc|vprintf)
    - requires separate compilation mode
    - kernel launch from __device__ or __global__ functions requires

- id: device-symbol-unresolved
  shows: nvlink reports an undefined reference
  cause: Either no file in the device link defines that function for the device, or it is in a shared library or one whose device link is done.
  fix: >-
    Define it, with __device__, in a .cu file of the target. If it is in a library, link that statically, separable and unresolved
    (in a generated project, <ID>_EXPORT_DEVICE_CODE=ON).
  signs:
    - {sign: 'nvlink .{0,14}undefined reference to (?!_*cuda(cdp|getparameterbuffer|launchdevice|devicesynchronize))', strength: 3}
    - export_device_code needs a static library

- id: nvlink-empty-archive
  shows: nvlink cannot open libpthread.a, librt.a or libdl.a
  cause: From glibc 2.34 those archives are empty, and an old nvlink rejects them.
  fix: Use CUDA 11.8 or later, or keep those libraries out of the device link.
  signs:
    - could not open input file .{0,150}?lib(pthread|rt|dl|util)\.a

- id: device-lto-libnvvm
  shows: nvlink cannot load a library
  cause: Link-time optimisation of device code needs libnvvm, which this toolkit lacks or keeps elsewhere, as Debian's and Ubuntu's does.
  fix: Configure with -DCMAKE_INTERPROCEDURAL_OPTIMIZATION=OFF, or use NVIDIA's own toolkit.
  signs:
    - elflink linker library load error
    - nvlink .{0,100}?libnvvm

- id: host-lto-breaks-fatbin
  shows: fatbinData is already defined
  cause: The host compiler's link-time optimisation merged nvcc's objects, each of which defines that name.
  fix: Keep -flto off the CUDA files, with -Xcompiler=-fno-lto. In a package recipe, turn LTO off.
  signs:
    - fatbindata is already defined
    - (redefinition of|symbol already defined).{0,20}?fatbindata

- id: missing-fpic
  shows: A relocation error that says to recompile with -fPIC
  cause: Code that is not position-independent went into a shared library or a PIE program.
  fix: Rebuild the library or object that the line names with POSITION_INDEPENDENT_CODE ON, or with -Xcompiler=-fPIC.
  signs:
    - recompile with -fpi[ce]
    - you must build your code with position independent code
    - {sign: 'relocation r_\w{0,30} against', strength: 1}
    - dangerous relocation:unsupported relocation

- id: cuda13-template-stub
  shows: A hidden symbol is not defined, for a kernel template
  cause: From CUDA 13, a kernel template cannot be launched outside the file that instantiates it.
  fix: Launch it from the file that defines it, or compile with -static-global-template-stub=false.
  cases:
    - {cuda_below: "13.0", rule_out: true}
  signs:
    - {sign: 'hidden symbol _z.{0,600}?isnt defined', with: 'cuda|\.cu', strength: 3}
    - {sign: against undefined hidden symbol _z, with: 'cuda|\.cu', strength: 3}
    - {sign: '(undefined reference|lnk20)', with: 20280-d, strength: 3}

- id: crt-mismatch
  shows: LNK2038 on RuntimeLibrary or _ITERATOR_DEBUG_LEVEL
  cause: Objects in one link were built for different C runtimes.
  fix: >-
    Set CMAKE_MSVC_RUNTIME_LIBRARY once, and build every library with it, in the same configuration.
    With qmake or FindCUDA, give nvcc -Xcompiler=/MD, and /MDd for Debug.
  cases:
    - message: (?P<odd>[\w.+-]{1,99}\.lib\([^)]{1,200}\)|[\w.+-]{1,99}\.obj).{1,400}?(?<![\w.+-])(?P<other>[\w.+-]{1,99}\.lib\([^)]{1,200}\)|[\w.+-]{1,99}\.obj)
      cause: "{cause} Here it is {runtime_clash}. The odd one out is {odd}, against {other}."
    - cause: "{cause} Here it is {runtime_clash}."
  signs:
    - lnk2038.{0,80}?(runtimelibrary|_iterator_debug_level)
    - {sign: lnk2005, with: 'lnk4098|libcmtd?\.lib|libcpmtd?\.lib', strength: 1}

- id: dll-exports-nothing
  shows: LNK1181 or LNK1104 on the project's own .lib
  cause: Either that library failed to build, or it is a DLL that exports nothing, which gets no import library.
  fix: If its .dll is there, mark its functions with the export macro, or set WINDOWS_EXPORT_ALL_SYMBOLS. If not, build that target alone to see why.
  cases:
    - {log: MSB8066|MSB3721|MSB6006, rule_out: true} # the library's own build failed
    - {unless: [is_library_of_this_build], rule_out: true}
  signs:
    - {sign: 'lnk1(181|104).{0,160}?\.lib', strength: 1}

- id: conda-mix
  shows: conda's linker misses GLIBC symbols; the system's libraries miss versioned symbols; nv/target not found
  cause: The build is half conda's and half the system's, or conda's toolkit lacks cuda-cccl.
  fix: >-
    Run `conda deactivate`, take conda off PATH, and configure in a new build folder. Or take everything from conda:
    `conda install -c conda-forge cuda-nvcc cuda-cccl cxx-compiler`.
  signs:
    - {sign: '@(glibc(_private|_2|xx)|cxxabi)', with: 'conda|miniforge|mambaforge', without: '@@(glibcxx|cxxabi)', strength: 3}
    - {sign: '@(libtiff|libffi\w{0,12}|uuid|ncurses\w{0,12}|openssl|zlib|curl_openssl)_\d', with: 'conda|miniforge|mambaforge'}
    - {sign: '(conda|forge)[\w/.-]{0,100}libstdc\+\+\.so\.6: version', strength: 3}
    - {sign: 'compiler_compat/ld: cannot find (/|-l(pthread|m|c|dl|rt):)'}
    - header: nv/target
    - {sign: '(conda(_cos\d)?-linux-gnu(/bin/|-)|compiler_compat/)ld: cannot find -l(cudart|cublas|cufft|curand|cudnn|nccl|gl:)', with: '/usr/(local/cuda[\d.-]{0,6}/)?bin/nvcc', strength: 3}
