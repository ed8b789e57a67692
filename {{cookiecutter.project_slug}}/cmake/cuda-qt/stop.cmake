# How every error is reported. `cuda-qt explain` reads this form.

# cuda_qt_stop(<cause> <fix>)
function(cuda_qt_stop cause fix)
    message(FATAL_ERROR " ${cause}\n Fix: ${fix}")
endfunction()
