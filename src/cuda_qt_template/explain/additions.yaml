# What a toolkit that is too old does not know, under a release that has it. The patterns are for
# signs: see failures/README.md. A name may be a little older than its row, never newer.

"7.5":
  option: default-stream|expt-extended-lambda|expt-relaxed-constexpr
"8.0":
  option: wno-deprecated-gpu-targets
  name: cudamem(prefetchasync|advise)|cublas(gemmex|[sdcz]gemmstridedbatched)
"9.0":
  name: >-
    __(shfl(_up|_down|_xor)?|ballot|any|all)_sync|__syncwarp|__activemask|cudalaunchcooperativekernel|cudafuncsetattribute
    |cublas(setmathmode|_tensor_op_math|_gemm_default_tensor_op)
  header: mma\.h
"10.2":
  option: forward-unknown-to-host|generate-dependencies-with|extended-lambda
  name: >-
    cuda(graph(exec|node)?_t|launchhostfunc|stream(begin|end)capture|streamcapture\w{1,20}|externalmemory_t)
    |cumem(create|map|addressreserve|genericallocationhandle|allocationprop)|cusparse(spmatdescr_t|dn(vec|mat)descr_t)
"11.2":
  option: threads|allow-unsupported-compiler|list-gpu-|diag-(suppress|warn|error)|display-error-number|wext-lambda|dlto
  name: >-
    cuda(mallocasync|freeasync|mallocfrompoolasync|mempool\w{1,30}|devattrmemorypoolssupported|devicegetdefaultmempool|accesspolicywindow)
    |cublas(_tf32_tensor_op_math|_compute_(16|32|64)f\w{0,12}|computetype_t|setworkspace)|cuda_r_16bf|(__)?nv_bfloat162?
    |cusparse_spm[mv]_(alg_default|c[so][ro]_alg\d)|cusolverdnparams_t
  header: cuda_(bf16|pipeline|awbarrier)\.h|cooperative_groups/(reduce|memcpy_async)\.h
"11.8":
  name: >-
    cudalaunch(kernelexc?|config_t|attribute\w{0,40})|cudagraphinstantiatewithflags|cudagetdriverentrypoint|__grid_constant__
    |cuda_r_8f_e(4m3|5m2)|__nv_fp8\w{1,12}
  header: cuda_fp8\.h|cudatypedefs\.h
"12.0":
  name: cutensormap\w{0,20}|cudagraphexecupdateresultinfo|culibrary
"12.6":
  option: split-compile
  name: cudakernel_t|cudamemlocationtypehost\w{0,12}|cudagraph(addnode|conditionalhandle)|cugreenctx\w{0,10}|cumulticast\w{1,20}
"12.8":
  option: compress-mode|static-global-template-stub|device-entity-has-hidden
  name: cudamemcpy(batchasync|attributes)|cudalibrary_t|cuda_r_(4f_e2m1|8f_ue8m0)|__nv_fp4\w{1,12}
  header: cuda_fp[46]\.h
