- id: shared-library-not-found
  shows: The loader misses libcudart or the project's library; exit code 0xc0000135
  cause: A shared library that the program needs is not where the loader looks.
  fix: On Linux, set an RPATH or LD_LIBRARY_PATH. On Windows, put the DLLs beside the program.
  fix_on:
    linux: Find the file, and add its folder to LD_LIBRARY_PATH or the program's RPATH. `ldd <program>` lists what is missing.
    windows: Put the DLLs beside the program, or their folders on PATH. `dumpbin /dependents <program>` lists them; windeployqt copies Qt's.
  cases:
    - message: '(lib(?:cu|npp|nv)[\w-]+\.so\.[\d.]+) ?: ?cannot'
      fix: >-
        Add the folder that has <found> to LD_LIBRARY_PATH. If you have only another number, the program was built for another
        release: install that one, or rebuild. A link under that name does not work.
    - message: '/([\w.+-]{1,99}) ?: ?cannot ?open ?shared'
      cause: The program asks for <found> by its path, and it is not there.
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
  signs:
    - could not (find|load|find or load) the qt platform plugin
    - no qt platform plugin could be initialized
    - (qt\.qpa\.xcb|qxcbconnection):? could not connect to display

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
