# targets  in CMake's FindCUDAToolkit, without CUDA::    links    the libraries' file names
# package  in conda-forge; in apt with -<major>-<minor>  needs    others that it loads
# windows  sub-packages of NVIDIA's installer            driver   comes with the driver at run time
# status   its error type, and the number that its errors count up from in a project's statuses; `negative`
#          where its errors are below zero, and `header` where a smaller one declares the type
available:
  cublas:
    {purpose: dense linear algebra,
     status: {base: 100000, type: cublasStatus_t},
     title: cuBLAS, header: cublas_v2.h, targets: [cublas], links: [cublas],
     package: libcublas-dev, windows: [cublas, cublas_dev]}
  cufft:
    {purpose: Fourier transforms,
     status: {base: 200000, type: cufftResult},
     title: cuFFT, header: cufft.h, targets: [cufft], links: [cufft],
     package: libcufft-dev, windows: [cufft, cufft_dev]}
  curand:
    {purpose: random numbers,
     status: {base: 300000, type: curandStatus_t},
     title: cuRAND, header: curand.h, targets: [curand], links: [curand],
     package: libcurand-dev, windows: [curand, curand_dev]}
  cusolver:
    {purpose: factorisations and solvers,
     status: {base: 400000, type: cusolverStatus_t, header: cusolver_common.h},
     title: cuSOLVER, header: cusolverDn.h, targets: [cusolver], links: [cusolver],
     package: libcusolver-dev, windows: [cusolver, cusolver_dev],
     needs: [cublas, cusparse]}
  cusparse:
    {purpose: sparse matrices,
     status: {base: 500000, type: cusparseStatus_t},
     title: cuSPARSE, header: cusparse.h, targets: [cusparse], links: [cusparse],
     package: libcusparse-dev, windows: [cusparse, cusparse_dev, nvjitlink]}
  npp:
    {purpose: image and signal processing,
     status: {base: 600000, type: NppStatus, header: nppdefs.h, negative: true},
     title: NPP, header: npp.h,
     targets: &npp [nppial, nppicc, nppidei, nppif, nppig, nppim, nppist, nppisu, nppitc, npps, nppc],
     links: *npp, package: libnpp-dev, windows: [npp, npp_dev]}
  nvrtc:
    {purpose: compiling kernels at run time,
     status: {base: 700000, type: nvrtcResult},
     title: NVRTC, header: nvrtc.h, targets: [nvrtc], links: [nvrtc],
     package: cuda-nvrtc-dev, windows: [nvrtc, nvrtc_dev]}
  nvml:
    {purpose: monitoring GPUs,
     status: {base: 800000, type: nvmlReturn_t},
     title: NVML, header: nvml.h, targets: [nvml], links: [nvidia-ml], windows_links: [nvml],
     package: cuda-nvml-dev, windows: [nvml_dev], driver: true}
  driver:
    {purpose: loading modules and managing contexts,
     status: {base: 900000, type: CUresult},
     title: the driver API, header: cuda.h, targets: [cuda_driver], links: [cuda],
     package: cuda-driver-dev, windows: [], driver: true}
