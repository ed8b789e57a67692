# How to tell who said a line, and what kind of line it is. The first row that matches decides.
# A pattern sees the line in English and in lower case, with its spaces, and ' for every quote.
# A line that also says "error:" is no warning, unless the row names a tool.
#
# error    a tool's own complaint       stage  configure, compile, device link, link, load or run
# echo     reports or wraps another's   warning  never a cause beside an error   progress, context  never a cause

- kind: warning
  tool: CMake
  line: >-
    ^cmake (?:deprecation )?warning
- kind: warning
  line: >-
    ^(?:--|–) (?:could not find cuda|looking for a cuda compiler - notfound)
- kind: progress
  line: >-
    no kernel ran|^error: xdg_runtime
- kind: warning
  tool: the program
  line: >-
    ^w\d{4,8} |^:? ?w tensorflow|userwarning:
- kind: warning
  line: >-
    warning(?: #?[a-z]{0,3}[\d-]+d?)? *:|^warning\b|(?<!error )\bc4\d{3} ?:|lnk4\d{3}| note:
- kind: context
  line: >-
    ^in file included from \S+:\d+[,:]?$|: in (?:instantiation|substitution|(?:static |member |lambda )*function|constructor)\b[^:]*(?:::[^:]*)*:$|: +(?:recursively )?required from
- kind: error
  tool: the driver
  stage: run
  line: >-
    ptxas application ptx input
- kind: echo
  tool: nvcc
  stage: compile
  line: >-
    cmake error at \S*_generated_|msb372[12]|errors? detected in
- kind: echo
  tool: CMake
  stage: configure
  line: >-
    cmake error.{0,300}(?:cmake(?:determine|test)\w*compiler|vcpkg_execute)
- kind: error
  tool: CMake
  stage: configure
  line: >-
    cmake error
- kind: error
  tool: qmake
  stage: configure
  line: >-
    project error:
- kind: error
  tool: make
  stage: link
  line: >-
    no rule to make target '[^']*\.(?:so|a|lib)\b
- kind: error
  tool: the build tool
  stage: compile
  line: >-
    no rule to make target|^ninja: error
- kind: error
  tool: make
  stage: compile
  line: >-
    make(?:\[\d+\])?: (?:execvp: )?[\w/.+-]+: (?:no such file|command not found)
- kind: echo
  tool: the linker
  stage: link
  line: >-
    collect2|linker command failed|lnk1120|lto-wrapper
- kind: echo
  tool: the build tool
  line: >-
    make(?:\[\d+\])?: \*\*\*|^failed: |^ninja: build stopped|recipe for target|msb(?:6006|8066|3073)|u1077
- kind: echo
  tool: pip
  line: >-
    ^error: (?:subprocess|command |failed building|could not build)|error compiling objects|calledprocesserror
- kind: error
  tool: nvlink
  stage: device link
  line: >-
    nvlink (?:error|fatal)
- kind: error
  tool: ptxas
  stage: compile
  line: >-
    ptxas.{0,300}(?:error|fatal) +:
- kind: error
  tool: nvcc
  stage: compile
  line: >-
    nvcc (?:error|fatal)
- kind: error
  tool: the loader
  stage: load
  line: >-
    error while loading shared|cannot open shared object|symbol lookup error|importerror|filenotfounderror: could not find module|winerror 126|version '\S+' not found|0xc00001(?:35|39)|dll was not found
- kind: error
  tool: the linker
  stage: link
  line: >-
    lnk[12]\d{3}|undefined (?:reference|symbol)|multiple definition|\b(?:ld|lld|mold)(?:\.\w+)? ?: .{0,300}(?:cannot|error|relocation)|cannot find -l|-l\S+ kann nicht|error adding symbols
- kind: error
  tool: MSVC
  stage: compile
  line: >-
    \b(?:c[1-3]\d{3}|d8\d{3}) ?:|error\s+c\d{4}
- kind: error
  tool: MSBuild
  stage: compile
  line: >-
    error msb\d{4}|\.targets\([\d,]+\): error
- kind: error
  tool: the program
  stage: run
  line: >-
    error: assertion|what\(\):|error: \(-\d+[:)]|^opencv error|error.{0,200}(?:no kernel image|invalid device (?:function|symbol)|driver version is insuff|no cuda-capable|illegal memory access|unspecified launch|invalid configuration arg|unsupported toolchain)
- kind: error
  tool: nvcc
  stage: compile
  line: >-
    \(\d+\) ?: (?:catastrophic |internal )?error(?: #[\d-]+d?)? ?:
- kind: error
  tool: the host compiler
  stage: compile
  line: >-
    (?::\d+|cc|\+\+|cc1plus|cc1|clang)(?:-\d+)?: +(?:fatal |internal compiler )?error(?::| trying to exec)
- kind: error
  tool: Qt
  stage: load
  line: >-
    qt platform plugin|module '[\w.]+' (?:version \S+ )?is not installed
- kind: error
  tool: the program
  stage: run
  line: >-
    cuda ?_?error|terminate called|check failed|segmentation fault|^\w*error ?:
- kind: echo
  tool: the shell
  line: >-
    command not found|: not found$|is not recognized as
