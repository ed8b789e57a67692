# What has left the toolkit. `doctor` looks for these in a tree, and `explain` in a log.
# Architectures are in toolkits.yaml. The tests hold the names against real toolkits.
#
# release    the first one without it        what, edit   for people: what that release did, and what to write instead
# names      functions, types and constants  fields       members of cudaDeviceProp, or of `struct`
# headers    files in the toolkit's include  libraries    as the linker's -l takes them
#            In a name, * stands for each of the letters S, D, C and Z, which give a function's type.
# use        a pattern for a use in code, where the name alone is not enough; NAME stands for the name
# successor  of a library: the choice of cuda_libraries that takes its place
# in_device_code      it is gone only from kernels and device functions
# from_architecture   it is gone only when compiling for this architecture or a later one

- release: "8.0"
  what: added atomicAdd for double, so a definition of your own clashes with it
  names: [atomicAdd]
  use: '\bdouble\s+NAME\s*\(\s*double\s*\*[^(){};]*\)\s*\{'
  from_architecture: 60
  edit: "put that definition inside #if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 600"
- release: "9.0"
  what: removed warp shuffles and votes without _sync, for architecture 70 and later
  names: [__shfl, __shfl_up, __shfl_down, __shfl_xor, __ballot, __any, __all]
  use: '\bNAME\s*\('
  from_architecture: 70
  edit: add _sync to the name, and a mask of the lanes that take part, as in __shfl_down_sync(0xffffffff, value, 1)
- release: "9.0"
  what: removed the macro __CUDACC_VER__
  names: [__CUDACC_VER__]
  use: '(?<!defined )(?<!defined\()\bNAME\b'
  edit: use __CUDACC_VER_MAJOR__ and __CUDACC_VER_MINOR__; if it is in Boost or Eigen, take a newer release of that library
- release: "9.0"
  what: split the library nppi
  libraries: [nppi]
  successor: npp
  edit: link its parts instead, such as nppial, nppicc and nppig
- release: "10.0"
  what: removed cuBLAS for device code
  libraries: [cublas_device]
  successor: cublas, called from the host (or NVIDIA's separate cuBLASDx inside kernels)
  edit: take it out of the link, and call cuBLAS from the host
- release: "10.0"
  what: removed the video decoder's headers
  headers: [dynlink_nvcuvid.h, dynlink_cuviddec.h, dynlink_cuda.h]
  edit: include nvcuvid.h from NVIDIA's Video Codec SDK, or turn that part off (for OpenCV, -DBUILD_opencv_cudacodec=OFF)
- release: "11.0"
  what: removed nvGRAPH
  libraries: [nvgraph]
  headers: [nvgraph.h]
  successor: cusparse (or RAPIDS cuGraph for graph algorithms)
  edit: take it out of the build, and use cuSPARSE or RAPIDS cuGraph
- release: "11.0"
  what: removed NPP's compression library
  libraries: [nppicom]
  successor: npp, with nvJPEG for the compression functions
  edit: take it out of the link, and use nvJPEG for JPEG
- release: "11.0"
  what: removed two fields of cudaPointerAttributes
  struct: cudaPointerAttributes
  fields: [memoryType, isManaged]
  edit: read the field `type` instead
- release: "11.0"
  what: removed cuSPARSE's old products and solvers
  names: [cusparse*csrmv, cusparse*csrmm, cusparse*csrmm2, cusparse*csrgemm, cusparse*csrgeam, cusparse*csr2csc,
          cusparse*csrsv_analysis, cusparse*csrsv_solve, cusparse*hybmv, cusparseHybMat_t, cusparseSolveAnalysisInfo_t]
  edit: &generic-api use the generic functions, such as cusparseSpMV, cusparseSpMM, cusparseSpGEMM and cusparseSpSV
- release: "12.0"
  what: removed cuSPARSE's typed conversions and solvers
  names: [cusparse*csr2dense, cusparse*dense2csr, cusparse*csc2dense, cusparse*dense2csc, cusparse*gemmi, cusparse*gthr,
          cusparse*axpyi, cusparse*csrgemm2, cusparse*csrsv2_analysis, cusparse*csrsv2_solve, cusparse*csrsm2_solve,
          csrsv2Info_t, csrsm2Info_t, csrgemm2Info_t]
  edit: *generic-api
- release: "12.0"
  what: removed the old names of cuSPARSE's algorithms
  names: [CUSPARSE_MV_ALG_DEFAULT, CUSPARSE_MM_ALG_DEFAULT, CUSPARSE_CSRMV_ALG1, CUSPARSE_CSRMV_ALG2, CUSPARSE_COOMV_ALG,
          CUSPARSE_CSRMM_ALG1, CUSPARSE_COOMM_ALG1, CUSPARSE_COOMM_ALG2, CUSPARSE_COOMM_ALG3, CUSPARSE_CSR2CSC_ALG2]
  edit: write CUSPARSE_SPMV_ALG_DEFAULT, CUSPARSE_SPMM_ALG_DEFAULT or CUSPARSE_CSR2CSC_ALG1
- release: "12.0"
  what: &references removed texture and surface references
  names: [texture, surface]
  use: '(?<![\w:.>])NAME\s*<[^;(){}<>=&|]*>\s*\w+\s*[;,(\[]'
  edit: &objects >-
    make a cudaTextureObject_t with cudaCreateTextureObject, pass it to the kernel, and read it with tex2D<T>(object, x, y);
    a surface takes cudaCreateSurfaceObject
- release: "12.0"
  what: *references
  names: [cudaBindTexture, cudaBindTexture2D, cudaBindTextureToArray, cudaBindTextureToMipmappedArray, cudaUnbindTexture,
          cudaBindSurfaceToArray, cudaGetTextureReference, cudaGetSurfaceReference, cudaGetTextureAlignmentOffset]
  edit: *objects
- release: "12.0"
  what: removed cudaDeviceSynchronize from device code
  names: [cudaDeviceSynchronize]
  use: '\bNAME\s*\('
  in_device_code: true
  edit: launch the rest of the work into the stream cudaStreamTailLaunch
- release: "12.9"
  what: removed the library of NVTX 2
  libraries: [nvToolsExt]
  headers: [nvToolsExt.h, nvToolsExtCuda.h, nvToolsExtCudaRt.h]
  successor: NVTX 3, which is only headers
  edit: include <nvtx3/nvToolsExt.h>, and take nvToolsExt out of the link; in CMake 3.25 or later, link CUDA::nvtx3
- release: "13.0"
  what: removed the cudaThread functions
  names: [cudaThreadSynchronize, cudaThreadExit, cudaThreadSetLimit, cudaThreadGetLimit, cudaThreadSetCacheConfig,
          cudaThreadGetCacheConfig]
  edit: write cudaDevice in place of cudaThread, as in cudaDeviceSynchronize; cudaThreadExit becomes cudaDeviceReset
- release: "13.0"
  what: removed some fields of cudaDeviceProp
  fields: [clockRate, memoryClockRate, computeMode, deviceOverlap, kernelExecTimeoutEnabled, maxTexture1DLinear,
           singleToDoublePrecisionPerfRatio, cooperativeMultiDeviceLaunch]
  edit: >-
    call cudaDeviceGetAttribute with cudaDevAttrClockRate, cudaDevAttrMemoryClockRate, cudaDevAttrComputeMode,
    cudaDevAttrGpuOverlap, cudaDevAttrKernelExecTimeout or the like
- release: "13.0"
  what: removed cooperative launches on several GPUs
  names: [cudaLaunchCooperativeKernelMultiDevice]
  edit: launch on each GPU with cudaLaunchCooperativeKernel, and order the GPUs with events
- release: "13.0"
  what: removed cuCtxCreate with three arguments
  names: [cuCtxCreate]
  use: '\bNAME\s*\((?:(?:[^(),]|\([^()]*\))*,){2}(?:[^(),]|\([^()]*\))*\)'
  edit: add a null second argument, as in cuCtxCreate(&context, NULL, flags, device)
- release: "13.0"
  what: removed the forms of cudaMemAdvise and cudaMemPrefetchAsync that take a device's number
  names: [cudaMemAdvise, cudaMemPrefetchAsync]
  use: '\bNAME\s*\((?:(?:[^(),]|\([^()]*\))*,){2}(?:(?:[^(),]|\([^()]*\))*\)|(?:\s*cudaMemAdvise\w+\s*,)?\s*(?i:0|(?!\w*loc)\w*(?:dev|gpu)\w*)\s*[,)])'
  edit: pass a cudaMemLocation, such as {cudaMemLocationTypeDevice, device}; cudaMemPrefetchAsync then takes flags (0) before the stream
- release: "13.0"
  what: removed three of cuFFT's statuses
  names: [CUFFT_INCOMPLETE_PARAMETER_LIST, CUFFT_PARSE_ERROR, CUFFT_LICENSE_ERROR]
  edit: "delete those lines, or put them inside #if CUDART_VERSION < 13000"
- release: "13.0"
  what: removed NPP's global stream
  names: [nppSetStream, nppGetStream, nppGetStreamContext, nppGetGpuName, nppGetGpuNumSMs, nppGetGpuDeviceProperties]
  edit: fill in an NppStreamContext yourself, and call the functions that end in _Ctx
- release: "13.0"
  what: removed the headers of texture and surface references
  headers: [texture_fetch_functions.h, surface_functions.h, cuda_texture_types.h, cuda_surface_types.h]
  edit: include <cuda_runtime.h> instead; if Clang's own headers ask for it, use a newer Clang
- release: "13.0"
  what: removed Thrust's base classes for function objects
  names: [unary_function, binary_function]
  use: '\bthrust\s*::\s*NAME\b'
  edit: delete the base class, which nothing needs any more
