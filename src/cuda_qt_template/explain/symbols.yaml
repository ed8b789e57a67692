# Who provides a symbol that the linker or the loader could not resolve. The first row whose pattern
# matches the start of the name decides. The name has lost __imp_, and an MSVC signature its types.
#
# failure   none, for another project's library: nothing is said of it
# library   as CMake's FindCUDAToolkit names it, where it does
# strength  as for a sign

- {name: '_*fatbinwrap\w*device_runtime|_*cudaCDP|cuda(GetParameterBuffer|LaunchDevice)', failure: cudadevrt-not-linked, strength: 3}
- {name: '_*cudaRegisterLinkedBinary|_*fatbinwrap', failure: device-link-missing, strength: 3}

- {name: '_cu\w+@\d+$', failure: msvc-32bit-host, strength: 3}

# A library asks for one release of another.
- {name: '\w+@lib(cu|npp|nv)\w+\.so\.\d|_*nvJitLink\w+_1\d_\d|\w+, version lib(cu|nv)', failure: mixed-toolkits}
- {name: '.*(@|version )Qt_\d|qt_version_tag|qt_resourceFeature', failure: qt-wrong-version}
- {name: '.*[^@]@(GLIBCXX|CXXABI)_', failure: libstdcxx-too-old}

# These came or went with one release. Where they alone are missing, another release's runtime was linked.
- name: '_*cuda(P\w+CallConfiguration|RegisterFatBinaryEnd|SetupArgument|ConfigureCall|Launch\b|LaunchKernelExC|GetDeviceProperties_v2|GraphInstantiateWithFlags|GetDriverEntryPoint|StreamGetCaptureInfo_v)'
  failure: mixed-toolkits
  strength: 1
- name: >-
    _*cuda((Un)?[Rr]egister(Fat|Func|Var|Tex|Managed)|InitModule|Malloc|Free|Mem[A-Zcs]|Host(Alloc|Reg|Unreg|Get)|LaunchKernel|PeekAt|Get(Device|Last|Error|Kernel|Symbol|Channel)|SetDevice|Device[A-Z]|Stream[A-Z]|Event[A-Z]|Graph|GL|Func[A-Z]|Ipc|Launch(Coop|Host)|Import|External|Choose|Array|Occupancy|Pointer|Profiler|Thread(Sync|Exit)|(Create|Destroy)(Texture|Surface|Channel)|(Bind|Unbind)Texture|(Runtime|Driver)GetVersion)\w*\b(?![(<])
  failure: cudart-not-linked
- name: 'cu(Init|Ctx|Module|Mem[A-Zcs]|Device|Driver|Launch|Get(Error|Proc)|Stream|Event|Func|Link|Library|Graph|Array|TexRef|TexObject|TensorMap|Pointer|Occupancy|GL|Ipc|Tex|Surf|Mipmapped|External|Import|Profiler|EGL)'
  failure: libcuda-not-linked

- {name: 'cublasLt[A-Z]', failure: cuda-library-not-linked, library: cublasLt}
- {name: 'cublas[A-Z]', failure: cuda-library-not-linked, library: cublas}
- {name: 'cufft[A-Z]', failure: cuda-library-not-linked, library: cufft}
- {name: 'curand[A-Z]', failure: cuda-library-not-linked, library: curand}
- {name: 'cusolver[A-Z]', failure: cuda-library-not-linked, library: cusolver}
- {name: 'cusparse[A-Z]', failure: cuda-library-not-linked, library: cusparse}
- {name: 'npp[is]?[A-Z]', failure: cuda-library-not-linked, library: npp}
- {name: 'nvrtc[A-Z]', failure: cuda-library-not-linked, library: nvrtc}
- {name: 'nvml[A-Z]', failure: cuda-library-not-linked, library: nvml}
- {name: 'nvjpeg[A-Z]', failure: cuda-library-not-linked, library: nvjpeg}
- {name: '_*nvJitLink[A-Z]', failure: cuda-library-not-linked, library: nvJitLink}
- {name: 'nvtx[A-Z]', failure: cuda-library-not-linked, library: nvToolsExt}
- {name: 'cupti[A-Z]', failure: cuda-library-not-linked, library: cupti}
- {name: 'culibos[A-Z]', failure: cuda-library-not-linked, library: culibos}
- {name: 'cudnn[A-Z]', failure: cuda-library-not-linked, library: cudnn}
- {name: 'nccl[A-Z]', failure: cuda-library-not-linked, library: nccl}
- {name: 'cuvid[A-Z]', failure: cuda-library-not-linked, library: nvcuvid}
- {name: 'createInfer|getInferLib', failure: cuda-library-not-linked, library: nvinfer}

# OpenCV's core has GpuMat and its helpers even without CUDA.
- {name: 'cv::cuda::(?!GpuMat|Stream|Event|HostMem|Device|[gs]et(Cuda|Device)|print)|_ZN2cv4cuda(?!6GpuMat|6Stream)', failure: opencv-without-cuda}

- {name: '(vtable for |typeinfo for )?Q(t?[A-Z]\w+)::|(vtable|typeinfo) for Q[A-Z][a-z]|_ZN\d+Q[A-Z][a-z]', failure: qt-module-not-linked}
- {name: '[\w:]+::(staticMetaObject|metaObject|qt_metacast|qt_metacall)', failure: qt-moc-not-run}
- name: '_*cxa_(guard|allocate|begin|throw)|_*gxx_personality|operator ?(new|delete)|std::(ios_base::Init|cout|cerr)|vtable for __cxxabiv1|.*@@(GLIBCXX|CXXABI)_'
  failure: cxx-runtime-not-linked

- name: >-
    .*(::|@)|_[A-Z_]|(vtable|typeinfo|VTT) for|(main|WinMain)\b|(omp|GOMP|MPI|ompi|pthread|shm|clock|cblas|fftwf?|png|jpeg|av|avcodec|avformat|sws|gst|g|curl|SSL|EVP|SDL|LAPACKE|mkl|magma|lua|luaL|ZSTD|LZ4|sqlite3|xcb|u)_|(rtc|optix|tj|gz|gl|glu|glut|glfw|glew|glX|egl|cl|vk|il|ilu|ilut|cv|X)[A-Z]|dl(open|sym|close|error)|TIFF|H5|_?Py|FreeImage|(in|de)flate|\w+_$|(sqrt|pow|exp|log|sin|cos|floor|ceil)f?$
  failure: none
