- id: shared-library-not-found
  shows: The loader misses libcudart or the project's library; exit code 0xc0000135
  cause: A shared library that the program needs is not where the loader looks.
  fix: On Linux, set an RPATH or LD_LIBRARY_PATH. On Windows, put the DLLs beside the program.
  fix_on:
    linux: Find the file, and add its folder to LD_LIBRARY_PATH or the program's RPATH. `ldd <program>` lists what is missing.
    windows: Put the DLLs beside the program, or their folders on PATH. `dumpbin /dependents <program>` lists them; windeployqt copies Qt's.
  cases:
    - message: '(?P<file>libQt(?P<major>[56])\w+\.so\.\d) ?: ?cannot'
      fix: >-
        Install the system's Qt {major} package that has {file} (`apt-file search {file}` names it), or add the lib folder of the Qt
        that built the program to LD_LIBRARY_PATH.
    - message: '(?P<file>lib(?:cu|npp|nv)[\w-]+\.so\.[\d.]+) ?: ?cannot'
      fix: >-
        Add the folder that has {file} to LD_LIBRARY_PATH. If you have only another number, the program was built for another
        release: install that one, or rebuild. A link under that name does not work.
    - message: '/(?P<file>[\w.+-]{1,99}) ?: ?cannot ?open ?shared'
      cause: The program asks for {file} by its path, and it is not there.
      fix: Build or install it, or correct that path.
  signs:
    - 'error while loading shared libraries: (?!libcuda\.so)'
    - '(?<!libcuda\.so\.1)(?<!libcuda\.so): cannot open shared object file'
    - {sign: 'could not load dynamic library (lib)?cu(dart|blas|dnn|fft|solver|sparse)', warning: true}
    - {sign: '0xc0000135', without: googletestaddtests}
    - {sign: '0xc0000135', strength: 1}
    - '-1073741515'
    - (?<!nvcuda)\.dll (was not found|is missing from)
    - 找不到(?!nvcuda)\w{1,40}\.dll
    - {sign: 'dll load failed.{0,80}?(the specified module could not be found|找不到指定的模块)', strength: 1}
    - could not find module .{0,300}?\(or one of its dependencies\)
    - {sign: 'winerror 126', strength: 1}
    - 'library not loaded: @rpath/libcu'
    - (could not (locate|load library)|library) cu(dart|blas|dnn|fft)\w{1,24}\.dll

- id: libstdcxx-too-old
  shows: A GLIBCXX or CXXABI version is not found
  cause: The code was built with a newer GCC than the libstdc++ that is linked or loaded.
  fix: Build everything with one GCC, nvcc's host compiler included, and put that GCC's library folder first on LD_LIBRARY_PATH.
  signs:
    - version (glibcxx|cxxabi)_[\d.]+ not found

- id: gtest-discovery-failed
  shows: GoogleTestAddTests cannot run the test program
  cause: The test program was run to list its tests, and could not start or took too long.
  fix: Pass DISCOVERY_MODE PRE_TEST to gtest_discover_tests, and put its libraries beside it.
  signs:
    - {sign: error running test executable, strength: 3}
    - googletestaddtests\.cmake:\d+ \(message\)

- id: qt-platform-plugin-missing
  shows: No Qt platform plugin could be initialized
  cause: Qt cannot load its platform plugin, or there is no display.
  fix: Deploy Qt's platforms folder with the program; QT_DEBUG_PLUGINS=1 says what is missing. With no display, set QT_QPA_PLATFORM=offscreen.
  cases:
    - log: not connect to display
      cause: There is no display that Qt can connect to.
      fix: Run it on a desktop or under xvfb-run. If it needs no window and no OpenGL, set QT_QPA_PLATFORM=offscreen.
    - log: xcb-cursor0
      fix: Install libxcb-cursor0 (xcb-util-cursor outside Debian and Ubuntu).
    - message: plugin ?'windows
      fix: Run windeployqt on the program, and unset any QT_PLUGIN_PATH.
    - message: find ?the ?Qt ?platform ?plugin ?'wayland
      cause: The session is Wayland, and Qt's plugin for it is not installed.
      fix: Install qt6-wayland, or qtwayland5 for Qt 5 (on Debian and Ubuntu). Or run it with QT_QPA_PLATFORM=xcb.
    - log: (?P<file>libxcb-[\w-]+\.so\.\d+|libxkbcommon-x11\.so\.0). ?cannot open
      cause: Qt's xcb plugin needs {file}, which is not installed.
      fix: Install the package of that name, such as libxcb-xinerama0 for libxcb-xinerama.so.0.
    - message: even ?though ?it ?was ?found
      cause: Qt found its platform plugin, but a library that the plugin needs is missing, or belongs to another copy of Qt.
      fix: >-
        Run it with QT_DEBUG_PLUGINS=1, which names the library. On Debian and Ubuntu it is often libxcb-cursor0 or libxcb-xinerama0.
        With no display, set QT_QPA_PLATFORM=offscreen.
  signs:
    - could not (find|load|find or load) the qt platform plugin
    - no qt platform plugin could be initialized
    - (qt\.qpa\.xcb|qxcbconnection):? could not connect to display

- id: qml-module-missing
  shows: A QML module "is not installed"
  cause: The program imports a QML module that is not installed, or is not on its import path.
  fix: Install that module. For a program that you ship, run windeployqt or linuxdeploy with the folder of its QML files.
  cases:
    - system: windows
      fix: Add that module with Qt's installer, and run `windeployqt --qmldir <folder of the QML files> <program>`.
    - when: [is_qt6]
      fix: Install qml6-module-{qml_package} (on Debian and Ubuntu), or add its folder to QML_IMPORT_PATH.
    - fix: >-
        On Debian and Ubuntu, install qml6-module-{qml_package}. For Qt 5 the name is qml-module-{qml_package}, often with a 2 at its
        end. Elsewhere, add its folder to QML2_IMPORT_PATH.
  signs:
    - module [\w.]{2,60} (version [\d.]{1,6})? is not installed
    - module qt[\w.]{2,60} plugin \w{1,60} not found

- id: opengl-unavailable
  shows: Qt cannot create an OpenGL context; GLX cannot be initialized
  cause: This display has no OpenGL of the version that the program asks for, as over SSH, in a container or with a broken driver.
  fix: >-
    Check it with `glxinfo -B`. Run on a local display with the GPU's driver; in a container, set NVIDIA_DRIVER_CAPABILITIES=all.
    To draw without the GPU, install Mesa and set LIBGL_ALWAYS_SOFTWARE=1.
  fix_on:
    windows: Install the GPU's driver, and avoid Remote Desktop. To draw without the GPU, set QT_OPENGL=software.
  signs:
    - (failed to|could not|unable to|cannot) create (an)? (temporary|dummy|platform)? opengl context
    - could not initialize (glx|opengl)
    - (qglxcontext|qopenglwidget|qrhigles2):? failed to create (dummy|temporary)? context
    - failed to initialize graphics backend for opengl
    - neither glx nor egl are enabled
    - {sign: 'libgl error: failed to load driver', strength: 1}

- id: qt-dll-mismatch
  shows: An entry point is missing in a Qt DLL
  cause: Windows loaded another program's Qt from PATH.
  fix: Run windeployqt on the program, or put your Qt's bin folder first on PATH. `where Qt6Core.dll` (or Qt5Core.dll) shows the order.
  signs:
    - entry point .{0,500}?dynamic link library .{0,200}?qt\d\w{1,30}\.dll
    - entry point .{0,200}?@q[a-z]{3,30}@@
    - {sign: '(0xc0000139|-1073741511)', with: 'qt'}
    - {sign: 'dll load failed while importing qt\w{1,20}: the specified procedure', strength: 3}
    - (无法定位程序输入点|prozedureinsprungpunkt|point dentrée).{0,500}?(qt\d\w{1,30}\.dll|@q[a-z]{3,30}@@)
