# Reads the version and the library's files from the CMake files, so that each is written in one place.
# The patterns must also suit Qt 5, which has no lazy quantifiers.

# cuda_qt_cmake_text(<file>) is the file on one line, without its comments and its quoted sentences.
defineReplace(cuda_qt_cmake_text) {
    text = $$cat($$1, blob)
    quoted_word = "\"([^\"\\s()]*)\""
    quoted_text = "\"([^\"\\\\]|\\\\.)*\""
    comment = "$${LITERAL_HASH}\\[=*\\[([^\\]]|\\][^\\]=])*\\]=*\\]|$${LITERAL_HASH}[^\\n]*"
    text = $$replace(text, "$$quoted_word|$$quoted_text|$$comment", " \\1 ")
    return($$replace(text, "\\s+", " "))
}

# cuda_qt_version(<project folder>)
defineReplace(cuda_qt_version) {
    text = $$cuda_qt_cmake_text($$1/CMakeLists.txt)
    calls = $$split(text, ")")
    calls = $$find(calls, "^ ?(project|PROJECT) ?[(]")
    call = $$first(calls)
    version = $$replace(call, ".* VERSION ([0-9.]+).*", \\1)
    !contains(version, "[0-9.]+") {
        error("CMakeLists.txt gives no version. Fix: write a number after VERSION in project().")
    }
    return($$version)
}

# cuda_qt_listed_files(<CMake file>, <project folder>) gives the sources that the file adds to the library.
defineReplace(cuda_qt_listed_files) {
    folder = $$dirname(1)
    text = $$cuda_qt_cmake_text($$1)
    calls = $$split(text, ")")
    files =
    for(call, calls) {
        # In the root file, other commands may name the sources of other targets.
        equals(folder, $$2):!contains(call, ".*\\bcuda_qt_(library|kernel) ?\\(.*"): next()
        !contains(call, ".*\\b(cuda_qt_library|cuda_qt_kernel|target_sources|set|list) ?\\(.*"): next()
        call = $$replace(call, "\\bcuda_qt_kernel ?\\( ?(\\w+)", " \\1.cu")
        call = $$replace(call, "[$][{]PROJECT_SOURCE_DIR[}]/", $$relative_path($$2, $$folder)/)
        call = $$replace(call, "[$][{]CMAKE_CURRENT_(SOURCE|LIST)_DIR[}]/|[(]", " ")
        words = $$split(call, " ")
        words = $$find(words, "[.](c|cc|cpp|cxx|cu)$")
        for(word, words) {
            file = $$absolute_path($$word, $$folder)
            exists($$file): files += $$file
            else: warning("qmake cannot find $$word from $${1}. Fix: write its plain path there.")
        }
    }
    return($$files)
}

# cuda_qt_library_files(<project folder>) gives all sources in src/ and kernels/, and those listed for CMake.
defineReplace(cuda_qt_library_files) {
    files = $$files($$1/src/*.cpp) $$files($$1/kernels/*.cpp) $$files($$1/kernels/*.cu)
    lists = $$1/CMakeLists.txt $$files($$1/kernels/CMakeLists.txt, true)
    for(list, lists): files += $$cuda_qt_listed_files($$list, $$1)
    # make runs qmake again when one of these changes.
    QMAKE_INTERNAL_INCLUDED_FILES += $$lists
    export(QMAKE_INTERNAL_INCLUDED_FILES)
    return($$unique(files))
}
