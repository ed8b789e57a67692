# Written by scripts/write_declared_names.py. A project's <id> is a C++ namespace, and these are the
# names for which `namespace <name> {}` fails in a source that has it, less those in reserved.yaml.
# Each group holds what the headers add that a project includes `when` it has those answers.
- in: the C library, CUDA's headers or the sample
  when: {}
  names: acosf acosf128 acosf32 acosf32x acosf64 acosf64x acoshf acoshf128 acoshf32 acoshf32x
    acoshf64 acoshf64x acoshl acosl any asctime_r asinf asinf128 asinf32 asinf32x asinf64 asinf64x
    asinhf asinhf128 asinhf32 asinhf32x asinhf64 asinhf64x asinhl asinl atan2f atan2f128 atan2f32
    atan2f32x atan2f64 atan2f64x atan2l atanf atanf128 atanf32 atanf32x atanf64 atanf64x atanhf
    atanhf128 atanhf32 atanhf32x atanhf64 atanhf64x atanhl atanl atoll ballot blkcnt64_t blkcnt_t
    blksize_t caddr_t canonicalizef canonicalizef128 canonicalizef32 canonicalizef32x canonicalizef64
    canonicalizef64x canonicalizel cbrtf cbrtf128 cbrtf32 cbrtf32x cbrtf64 cbrtf64x cbrtl ceilf
    ceilf128 ceilf32 ceilf32x ceilf64 ceilf64x ceill clearerr_unlocked clock_t clockid_t comparison_fn_t
    cookie_close_function_t cookie_io_functions_t cookie_read_function_t cookie_seek_function_t
    cookie_write_function_t copysignf copysignf128 copysignf32 copysignf32x copysignf64 copysignf64x
    copysignl cosf128 cosf32 cosf32x cosf64 cosf64x coshf coshf128 coshf32 coshf32x coshf64
    coshf64x coshl cospif cpu_set_t ctime_r cuda_qt_check_status cuda_qt_check_that cuda_qt_compare
    cuda_qt_comparison cuda_qt_widen cyl_bessel_i0 cyl_bessel_i0f cyl_bessel_i1 cyl_bessel_i1f
    dadd daddr_t dev_t div_t dmul double2int double2ll double2uint double2ull double_t drand48_r
    dremf dreml dsub ecvt_r erand48_r erfcf erfcf128 erfcf32 erfcf32x erfcf64 erfcf64x erfcinvf
    erfcl erfcxf erff128 erff32 erff32x erff64 erff64x erfinvf error_t exp10f exp10f128 exp10f32
    exp10f32x exp10f64 exp10f64x exp10l exp2f exp2f128 exp2f32 exp2f32x exp2f64 exp2f64x exp2l
    expf128 expf32 expf32x expf64 expf64x expm1f expm1f128 expm1f32 expm1f32x expm1f64 expm1f64x
    expm1l f32addf128 f32addf32x f32addf64 f32addf64x f32divf128 f32divf32x f32divf64 f32divf64x
    f32fmaf128 f32fmaf32x f32fmaf64 f32fmaf64x f32mulf128 f32mulf32x f32mulf64 f32mulf64x f32sqrtf128
    f32sqrtf32x f32sqrtf64 f32sqrtf64x f32subf128 f32subf32x f32subf64 f32subf64x f32xaddf128
    f32xaddf64 f32xaddf64x f32xdivf128 f32xdivf64 f32xdivf64x f32xfmaf128 f32xfmaf64 f32xfmaf64x
    f32xmulf128 f32xmulf64 f32xmulf64x f32xsqrtf128 f32xsqrtf64 f32xsqrtf64x f32xsubf128 f32xsubf64
    f32xsubf64x f64addf128 f64addf64x f64divf128 f64divf64x f64fmaf128 f64fmaf64x f64mulf128
    f64mulf64x f64sqrtf128 f64sqrtf64x f64subf128 f64subf64x f64xaddf128 f64xdivf128 f64xfmaf128
    f64xmulf128 f64xsqrtf128 f64xsubf128 fabsf fabsf128 fabsf32 fabsf32x fabsf64 fabsf64x fabsl
    faddl fcvt_r fdimf fdimf128 fdimf32 fdimf32x fdimf64 fdimf64x fdiml fdividef fdivl feof_unlocked
    ferror_unlocked fflush_unlocked ffmal ffsll fgetc_unlocked fgets_unlocked fgetwc_unlocked
    fgetws_unlocked fileno_unlocked finitef finitel float2double float_t floorf floorf128 floorf32
    floorf32x floorf64 floorf64x floorl fmaf128 fmaf32 fmaf32x fmaf64 fmaf64x fmaxf fmaxf128
    fmaxf32 fmaxf32x fmaxf64 fmaxf64x fmaximum fmaximum_mag fmaximum_mag_num fmaximum_mag_numf
    fmaximum_mag_numf128 fmaximum_mag_numf32 fmaximum_mag_numf32x fmaximum_mag_numf64 fmaximum_mag_numf64x
    fmaximum_mag_numl fmaximum_magf fmaximum_magf128 fmaximum_magf32 fmaximum_magf32x fmaximum_magf64
    fmaximum_magf64x fmaximum_magl fmaximum_num fmaximum_numf fmaximum_numf128 fmaximum_numf32
    fmaximum_numf32x fmaximum_numf64 fmaximum_numf64x fmaximum_numl fmaximumf fmaximumf128 fmaximumf32
    fmaximumf32x fmaximumf64 fmaximumf64x fmaximuml fmaxl fmaxmagf fmaxmagf128 fmaxmagf32 fmaxmagf32x
    fmaxmagf64 fmaxmagf64x fmaxmagl fminf fminf128 fminf32 fminf32x fminf64 fminf64x fminimum
    fminimum_mag fminimum_mag_num fminimum_mag_numf fminimum_mag_numf128 fminimum_mag_numf32
    fminimum_mag_numf32x fminimum_mag_numf64 fminimum_mag_numf64x fminimum_mag_numl fminimum_magf
    fminimum_magf128 fminimum_magf32 fminimum_magf32x fminimum_magf64 fminimum_magf64x fminimum_magl
    fminimum_num fminimum_numf fminimum_numf128 fminimum_numf32 fminimum_numf32x fminimum_numf64
    fminimum_numf64x fminimum_numl fminimumf fminimumf128 fminimumf32 fminimumf32x fminimumf64
    fminimumf64x fminimuml fminl fminmagf fminmagf128 fminmagf32 fminmagf32x fminmagf64 fminmagf64x
    fminmagl fmodf fmodf128 fmodf32 fmodf32x fmodf64 fmodf64x fmodl fmull fpclassify fpos64_t
    fpos_t fputc_unlocked fputs_unlocked fputwc_unlocked fputws_unlocked fread_unlocked frexpf
    frexpf128 frexpf32 frexpf32x frexpf64 frexpf64x frexpl fromfp fromfpf fromfpf128 fromfpf32
    fromfpf32x fromfpf64 fromfpf64x fromfpl fromfpx fromfpxf fromfpxf128 fromfpxf32 fromfpxf32x
    fromfpxf64 fromfpxf64x fromfpxl fsblkcnt64_t fsblkcnt_t fsfilcnt64_t fsfilcnt_t fsid_t fsqrtl
    fsubl fwrite_unlocked gammaf gammal getc_unlocked getchar_unlocked getdate_r getpayload
    getpayloadf getpayloadf128 getpayloadf32 getpayloadf32x getpayloadf64 getpayloadf64x getpayloadl
    getwc_unlocked getwchar_unlocked gid_t gmtime_r hypotf hypotf128 hypotf32 hypotf32x hypotf64
    hypotf64x hypotl id_t ilogbf ilogbf128 ilogbf32 ilogbf32x ilogbf64 ilogbf64x ilogbl initstate_r
    ino64_t ino_t int16_t int2double int32_t int64_t int8_t int_fast16_t int_fast32_t int_fast64_t
    int_fast8_t int_least16_t int_least32_t int_least64_t int_least8_t intmax_t intptr_t isalnum_l
    isalpha_l isblank_l iscntrl_l isdigit_l isfinite isgraph_l isgreater isgreaterequal isinf
    isless islessequal islessgreater islower_l isnan isnormal isprint_l ispunct_l isspace_l
    isunordered isupper_l isxdigit_l j0f128 j0f32 j0f32x j0f64 j0f64x j1f128 j1f32 j1f32x j1f64
    j1f64x jnf128 jnf32 jnf32x jnf64 jnf64x jrand48_r key_t lcong48_r ldexpf ldexpf128 ldexpf32
    ldexpf32x ldexpf64 ldexpf64x ldexpl ldiv_t lgamma_r lgammaf lgammaf128 lgammaf128_r lgammaf32
    lgammaf32_r lgammaf32x lgammaf32x_r lgammaf64 lgammaf64_r lgammaf64x lgammaf64x_r lgammaf_r
    lgammal lgammal_r ll2double lldiv_t llmax llmin llogbf llogbf128 llogbf32 llogbf32x llogbf64
    llogbf64x llogbl llrintf llrintf128 llrintf32 llrintf32x llrintf64 llrintf64x llrintl llroundf
    llroundf128 llroundf32 llroundf32x llroundf64 llroundf64x llroundl locale_t localtime_r
    loff_t log10f log10f128 log10f32 log10f32x log10f64 log10f64x log10l log1pf log1pf128 log1pf32
    log1pf32x log1pf64 log1pf64x log1pl log2f log2f128 log2f32 log2f32x log2f64 log2f64x log2l
    logbf logbf128 logbf32 logbf32x logbf64 logbf64x logbl logf128 logf32 logf32x logf64 logf64x
    lrand48_r lrintf lrintf128 lrintf32 lrintf32x lrintf64 lrintf64x lrintl lroundf lroundf128
    lroundf32 lroundf32x lroundf64 lroundf64x lroundl make_char1 make_char2 make_char3 make_char4
    make_double1 make_double2 make_double3 make_double4 make_float1 make_float2 make_float3
    make_float4 make_int1 make_int2 make_int3 make_int4 make_long1 make_long2 make_long3 make_long4
    make_longlong1 make_longlong2 make_longlong3 make_longlong4 make_short1 make_short2 make_short3
    make_short4 make_uchar1 make_uchar2 make_uchar3 make_uchar4 make_uint1 make_uint2 make_uint3
    make_uint4 make_ulong1 make_ulong2 make_ulong3 make_ulong4 make_ulonglong1 make_ulonglong2
    make_ulonglong3 make_ulonglong4 make_ushort1 make_ushort2 make_ushort3 make_ushort4 max_align_t
    mbstate_t mode_t modff modff128 modff32 modff32x modff64 modff64x modfl mrand48_r nanf128
    nanf32 nanf32x nanf64 nanf64x nearbyintf nearbyintf128 nearbyintf32 nearbyintf32x nearbyintf64
    nearbyintf64x nearbyintl nextafterf nextafterf128 nextafterf32 nextafterf32x nextafterf64
    nextafterf64x nextafterl nextdownf nextdownf128 nextdownf32 nextdownf32x nextdownf64 nextdownf64x
    nextdownl nexttoward nexttowardf nexttowardl nextupf nextupf128 nextupf32 nextupf32x nextupf64
    nextupf64x nextupl nlink_t norm3df norm4df normcdff normcdfinv normcdfinvf normf nrand48_r
    nullptr_t off64_t off_t pid_t posix_memalign posix_openpt powf128 powf32 powf32x powf64
    powf64x pthread_atfork pthread_attr_destroy pthread_attr_getaffinity_np pthread_attr_getdetachstate
    pthread_attr_getguardsize pthread_attr_getinheritsched pthread_attr_getschedparam pthread_attr_getschedpolicy
    pthread_attr_getscope pthread_attr_getsigmask_np pthread_attr_getstack pthread_attr_getstackaddr
    pthread_attr_getstacksize pthread_attr_init pthread_attr_setaffinity_np pthread_attr_setdetachstate
    pthread_attr_setguardsize pthread_attr_setinheritsched pthread_attr_setschedparam pthread_attr_setschedpolicy
    pthread_attr_setscope pthread_attr_setsigmask_np pthread_attr_setstack pthread_attr_setstackaddr
    pthread_attr_setstacksize pthread_attr_t pthread_barrier_destroy pthread_barrier_init pthread_barrier_t
    pthread_barrier_wait pthread_barrierattr_destroy pthread_barrierattr_getpshared pthread_barrierattr_init
    pthread_barrierattr_setpshared pthread_barrierattr_t pthread_cancel pthread_clockjoin_np
    pthread_cond_broadcast pthread_cond_clockwait pthread_cond_destroy pthread_cond_init pthread_cond_signal
    pthread_cond_t pthread_cond_timedwait pthread_cond_wait pthread_condattr_destroy pthread_condattr_getclock
    pthread_condattr_getpshared pthread_condattr_init pthread_condattr_setclock pthread_condattr_setpshared
    pthread_condattr_t pthread_create pthread_detach pthread_equal pthread_exit pthread_getaffinity_np
    pthread_getattr_default_np pthread_getattr_np pthread_getconcurrency pthread_getcpuclockid
    pthread_getname_np pthread_getschedparam pthread_getspecific pthread_join pthread_key_create
    pthread_key_delete pthread_key_t pthread_mutex_clocklock pthread_mutex_consistent pthread_mutex_consistent_np
    pthread_mutex_destroy pthread_mutex_getprioceiling pthread_mutex_init pthread_mutex_lock
    pthread_mutex_setprioceiling pthread_mutex_t pthread_mutex_timedlock pthread_mutex_trylock
    pthread_mutex_unlock pthread_mutexattr_destroy pthread_mutexattr_getprioceiling pthread_mutexattr_getprotocol
    pthread_mutexattr_getpshared pthread_mutexattr_getrobust pthread_mutexattr_getrobust_np
    pthread_mutexattr_gettype pthread_mutexattr_init pthread_mutexattr_setprioceiling pthread_mutexattr_setprotocol
    pthread_mutexattr_setpshared pthread_mutexattr_setrobust pthread_mutexattr_setrobust_np
    pthread_mutexattr_settype pthread_mutexattr_t pthread_once pthread_once_t pthread_rwlock_clockrdlock
    pthread_rwlock_clockwrlock pthread_rwlock_destroy pthread_rwlock_init pthread_rwlock_rdlock
    pthread_rwlock_t pthread_rwlock_timedrdlock pthread_rwlock_timedwrlock pthread_rwlock_tryrdlock
    pthread_rwlock_trywrlock pthread_rwlock_unlock pthread_rwlock_wrlock pthread_rwlockattr_destroy
    pthread_rwlockattr_getkind_np pthread_rwlockattr_getpshared pthread_rwlockattr_init pthread_rwlockattr_setkind_np
    pthread_rwlockattr_setpshared pthread_rwlockattr_t pthread_self pthread_setaffinity_np pthread_setattr_default_np
    pthread_setcancelstate pthread_setcanceltype pthread_setconcurrency pthread_setname_np pthread_setschedparam
    pthread_setschedprio pthread_setspecific pthread_spin_destroy pthread_spin_init pthread_spin_lock
    pthread_spin_trylock pthread_spin_unlock pthread_spinlock_t pthread_t pthread_testcancel
    pthread_timedjoin_np pthread_tryjoin_np pthread_yield ptrdiff_t ptsname_r putc_unlocked
    putchar_unlocked putwc_unlocked putwchar_unlocked qecvt_r qfcvt_r qsort_r quad_t rand_r
    random_r rcbrtf register_t remainderf remainderf128 remainderf32 remainderf32x remainderf64
    remainderf64x remainderl remquof remquof128 remquof32 remquof32x remquof64 remquof64x remquol
    report_bandwidth require_gpu rhypotf rintf rintf128 rintf32 rintf32x rintf64 rintf64x rintl
    rnorm3d rnorm3df rnorm4d rnorm4df rnormf roundevenf roundevenf128 roundevenf32 roundevenf32x
    roundevenf64 roundevenf64x roundevenl roundf roundf128 roundf32 roundf32x roundf64 roundf64x
    roundl rsqrtf scalbf scalbl scalblnf scalblnf128 scalblnf32 scalblnf32x scalblnf64 scalblnf64x
    scalblnl scalbnf scalbnf128 scalbnf32 scalbnf32x scalbnf64 scalbnf64x scalbnl sched_get_priority_max
    sched_get_priority_min sched_getaffinity sched_getcpu sched_getparam sched_getscheduler
    sched_param sched_priority sched_rr_get_interval sched_setaffinity sched_setparam sched_setscheduler
    sched_yield seed48_r setpayload setpayloadf setpayloadf128 setpayloadf32 setpayloadf32x
    setpayloadf64 setpayloadf64x setpayloadl setpayloadsig setpayloadsigf setpayloadsigf128
    setpayloadsigf32 setpayloadsigf32x setpayloadsigf64 setpayloadsigf64x setpayloadsigl setstate_r
    sigabbrev_np sigdescr_np signbit significandf significandl sigset_t sincosf sincosf128 sincosf32
    sincosf32x sincosf64 sincosf64x sincosl sincospif sinf128 sinf32 sinf32x sinf64 sinf64x
    sinhf sinhf128 sinhf32 sinhf32x sinhf64 sinhf64x sinhl sinpif size_t sqrtf sqrtf128 sqrtf32
    sqrtf32x sqrtf64 sqrtf64x sqrtl srand48_r srandom_r ssize_t strcasecmp_l strcoll_l strerror_l
    strerror_r strerrordesc_np strerrorname_np strfromf128 strfromf32 strfromf32x strfromf64
    strfromf64x strftime_l strncasecmp_l strptime_l strtod strtod_l strtof strtof128 strtof128_l
    strtof32 strtof32_l strtof32x strtof32x_l strtof64 strtof64_l strtof64x strtof64x_l strtof_l
    strtok strtok_r strtol strtol_l strtold strtold_l strtoll strtoll_l strtoq strtoul strtoul_l
    strtoull strtoull_l strtouq strxfrm_l suseconds_t syncthreads_and syncthreads_count syncthreads_or
    tanf128 tanf32 tanf32x tanf64 tanf64x tanhf tanhf128 tanhf32 tanhf32x tanhf64 tanhf64x tanhl
    tgammaf tgammaf128 tgammaf32 tgammaf32x tgammaf64 tgammaf64x tgammal time_launch time_t
    timer_t tmpnam_r tolower_l totalorder totalorderf totalorderf128 totalorderf32 totalorderf32x
    totalorderf64 totalorderf64x totalorderl totalordermag totalordermagf totalordermagf128
    totalordermagf32 totalordermagf32x totalordermagf64 totalordermagf64x totalordermagl toupper_l
    truncf truncf128 truncf32 truncf32x truncf64 truncf64x truncl u_int16_t u_int32_t u_int64_t
    u_int8_t u_quad_t ufromfp ufromfpf ufromfpf128 ufromfpf32 ufromfpf32x ufromfpf64 ufromfpf64x
    ufromfpl ufromfpx ufromfpxf ufromfpxf128 ufromfpxf32 ufromfpxf32x ufromfpxf64 ufromfpxf64x
    ufromfpxl uid_t uint16_t uint2double uint32_t uint64_t uint8_t uint_fast16_t uint_fast32_t
    uint_fast64_t uint_fast8_t uint_least16_t uint_least32_t uint_least64_t uint_least8_t uintmax_t
    uintptr_t ull2double ullmax ullmin useconds_t wcscasecmp wcscasecmp_l wcscat wcschr wcschrnul
    wcscmp wcscoll wcscoll_l wcscpy wcscspn wcsdup wcsftime wcsftime_l wcslen wcsncasecmp wcsncasecmp_l
    wcsncat wcsncmp wcsncpy wcsnlen wcsnrtombs wcspbrk wcsrchr wcsrtombs wcsspn wcsstr wcstod
    wcstod_l wcstof wcstof128 wcstof128_l wcstof32 wcstof32_l wcstof32x wcstof32x_l wcstof64
    wcstof64_l wcstof64x wcstof64x_l wcstof_l wcstok wcstol wcstol_l wcstold wcstold_l wcstoll
    wcstoll_l wcstombs wcstoq wcstoul wcstoul_l wcstoull wcstoull_l wcstouq wcswcs wcswidth
    wcsxfrm wcsxfrm_l wint_t wmemchr wmemcmp wmemcpy wmemmove wmempcpy wmemset y0f128 y0f32
    y0f32x y0f64 y0f64x y1f128 y1f32 y1f32x y1f64 y1f64x ynf128 ynf32 ynf32x ynf64 ynf64x
- in: cuBLAS's headers
  when:
    cuda_libraries: cublas
  names: make_bfloat162 make_half2 nv_bfloat16 nv_bfloat162 nv_half nv_half2
- in: cuSOLVER's headers
  when:
    cuda_libraries: cusolver
  names: cusolver_int_t imaxabs imaxdiv imaxdiv_t strtoimax strtoumax wcstoimax wcstoumax
- in: cuSPARSE's headers
  when:
    cuda_libraries: cusparse
  names: make_half2 nv_half nv_half2
- in: the driver API's headers
  when:
    cuda_libraries: driver
  names: cl_context_flags cl_context_flags_enum cl_event_flags cl_event_flags_enum cuuint32_t
    cuuint64_t
- in: GoogleTest's headers
  when:
    gtest: true
  names: abi active_reg_t bind_textdomain_codeset bindtextdomain chmod dcgettext dcngettext
    dgettext dngettext fchmod fchmodat fpregset_t fstat fstat64 fstatat fstatat64 futimens getlogin_r
    gettext getumask greg_t gregset_t idtype_t iswalnum iswalnum_l iswalpha iswalpha_l iswblank
    iswblank_l iswcntrl iswcntrl_l iswctype iswctype_l iswdigit iswdigit_l iswgraph iswgraph_l
    iswlower iswlower_l iswprint iswprint_l iswpunct iswpunct_l iswspace iswspace_l iswupper
    iswupper_l iswxdigit iswxdigit_l lchmod lockf64 lstat lstat64 mcontext_t mkdir mkdirat mkfifo
    mkfifoat mknod mknodat ngettext pthread_kill pthread_sigmask pthread_sigqueue re_compile_fastmap
    re_compile_pattern re_dfa_t re_match re_match_2 re_pattern_buffer re_registers re_search
    re_search_2 re_set_registers re_set_syntax re_syntax_options reg_errcode_t reg_syntax_t
    regcomp regerror regex_t regexec regfree regmatch_t regoff_t rusage s_reg_t sa_handler sa_sigaction
    si_addr si_addr_lsb si_arch si_band si_call_addr si_fd si_int si_lower si_overrun si_pid
    si_pkey si_ptr si_status si_stime si_syscall si_timerid si_uid si_upper si_utime si_value
    sig_atomic_t sig_t sigev_notify_attributes sigev_notify_function sigevent_t sighandler_t
    siginfo_t sigval_t socklen_t st_atime st_ctime st_mtime stack_t stat stat64 statx statx_timestamp
    succeeds textdomain towctrans towctrans_l towlower towlower_l towupper towupper_l ttyname_r
    ucontext_t umask utimensat wait wait3 wait4 waitid waitpid wctrans wctrans_l wctrans_t wctype
    wctype_l wctype_t
- in: the sample
  when:
    sample: image
  names: blur_error blur_kernel check_blur check_refusals copy_rows draw_test_picture gaussian_filter
    is_valid run_length threads_per_block tile_width
- in: the sample's window or its headers
  when:
    sample: image
    front_end: qt
  names: allocate_on_gpu copy_to_gpu khronos_boolean_enum_t khronos_float_t khronos_int16_t
    khronos_int32_t khronos_int64_t khronos_int8_t khronos_intptr_t khronos_ssize_t khronos_stime_nanoseconds_t
    khronos_uint16_t khronos_uint32_t khronos_uint64_t khronos_uint8_t khronos_uintptr_t khronos_usize_t
    khronos_utime_nanoseconds_t share_texture
- in: the sample's program or its headers
  when:
    sample: stream
    front_end: console
  names: bind_textdomain_codeset bindtextdomain dcgettext dcngettext default_frames describe_build
    describe_devices describe_error dgettext dngettext gettext iswalnum iswalnum_l iswalpha
    iswalpha_l iswblank iswblank_l iswcntrl iswcntrl_l iswctype iswctype_l iswdigit iswdigit_l
    iswgraph iswgraph_l iswlower iswlower_l iswprint iswprint_l iswpunct iswpunct_l iswspace
    iswspace_l iswupper iswupper_l iswxdigit iswxdigit_l ngettext print_usage program_description
    program_title read_option run_and_verify textdomain towctrans towctrans_l towlower towlower_l
    towupper towupper_l wctrans wctrans_l wctrans_t wctype wctype_l wctype_t
- in: the sample's window or its headers
  when:
    sample: stream
    front_end: qt
  names: allocate_on_gpu answer_without_window begin bind_textdomain_codeset bindtextdomain
    copy_to_gpu dcgettext dcngettext describe_build describe_devices describe_error dgettext
    dngettext duration_cast end erase erase_if get gettext iswalnum iswalnum_l iswalpha iswalpha_l
    iswblank iswblank_l iswcntrl iswcntrl_l iswctype iswctype_l iswdigit iswdigit_l iswgraph
    iswgraph_l iswlower iswlower_l iswprint iswprint_l iswpunct iswpunct_l iswspace iswspace_l
    iswupper iswupper_l iswxdigit iswxdigit_l khronos_boolean_enum_t khronos_float_t khronos_int16_t
    khronos_int32_t khronos_int64_t khronos_int8_t khronos_intptr_t khronos_ssize_t khronos_stime_nanoseconds_t
    khronos_uint16_t khronos_uint32_t khronos_uint64_t khronos_uint8_t khronos_uintptr_t khronos_usize_t
    khronos_utime_nanoseconds_t nanoseconds ngettext program_description program_title q_check_ptr
    qgetenv qint16 qint32 qint64 qint8 qintptr qlonglong qobject_cast qobject_iid_cast qobject_interface_iid
    qobject_pointer_cast qptrdiff qputenv qreal qregisterint qregisteruint qsizetype qsnprintf
    qstrcmp qstrcpy qstrdup qstricmp qstrlen qstrncmp qstrncpy qstrnicmp qstrnlen qt_assert
    qt_assert_x qt_check_pointer qt_error_string qt_hash qt_inv_premul_factor qt_message_output
    qt_noop qt_paint_device_metric qt_ptr_swap qt_qwidget_data qt_sine_table qt_version_tag
    qt_version_tag_use qt_widget_private quint16 quint32 quint64 quint8 quintptr qulonglong
    qunsetenv qvariant_cast qvsnprintf share_texture swap textdomain towctrans towctrans_l towlower
    towlower_l towupper towupper_l uchar use_parent_console wctrans wctrans_l wctrans_t wctype
    wctype_l wctype_t xcb_connection_t
