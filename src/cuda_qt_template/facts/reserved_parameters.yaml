# What a parameter of a kernel cannot be called, besides the keywords and macros of reserved.yaml.
a built-in name of CUDA's: blockDim blockIdx dim3 gridDim threadIdx warpSize
a macro of the C library or of Windows: >-
  I IN complex errno hyper linux math_errhandling noreturn stderr stdin stdout unix
a global variable or type of the C library: >-
  daylight environ optarg opterr optind optopt signgam timezone tzname uint ulong ushort
a name that the generated code uses: >-
  arrays created cuda_qt exit llround make_float2 printf report_bandwidth require_gpu self state
  std stream
a name that PyTorch's operators use: Ellipsis NoneType same_device
