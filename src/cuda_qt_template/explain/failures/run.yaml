- id: no-kernel-image
  shows: Error 209, no kernel image is available; invalid device function
  cause: The program, or a library in it, has neither machine code nor usable PTX for this GPU.
  fix: >-
    Add the number from `nvidia-smi --query-gpu=compute_cap --format=csv`, without its dot, to CMAKE_CUDA_ARCHITECTURES or the
    project's own list, and rebuild. For a prebuilt package, take a build for this GPU.
  fix_on:
    jetson: Add the board's architecture to the build (Nano 53, TX2 62, Xavier 72, Orin 87, Thor 110), and rebuild.
  signs:
    - no kernel image is available
    - cudaerrornokernelimagefordevice
    - cuda_error_no_binary_for_gpu
    - invalid device function
    - 'error: likely mismatch of architecture'
    - {sign: invalid (texture reference|device symbol), strength: 1}
    - cuda_?error_?invalid_?device_?function
    - has no device code compatible with cuda arch
    - was not compiled (for sm|with any cuda arch)
    - with cuda capability sm_\d+ is not compatible with
    - {sign: 'device kernel image is invalid|named symbol not found', strength: 1}
    - {status: '209', strength: 1}
    - cublas_status_arch_mismatch|cudnn_status_arch_mismatch
    - {sign: 'a ptx jit compilation failed|cuda_?error_?invalid_?ptx', strength: 1}
    - no longer supports this gpu because it is too old
    - {sign: 'does not (include|contain) (any)? (kernels|code) for (this|your) gpu|no binary for gpu', strength: 1}

- id: ptx-newer-than-driver
  shows: Error 222, PTX compiled with an unsupported toolchain
  cause: This GPU has to compile the program's PTX, and the driver is older than the toolkit.
  fix: Update the driver until nvidia-smi shows the toolkit's CUDA version, or add this GPU's architecture to the build.
  signs:
    - ptx was compiled with an unsupported toolchain
    - cuda_?error_?unsupported_?ptx_?version
    - {sign: 'ptxas application ptx input.{0,30}?unsupported \.version', strength: 3}
    - {status: '222', strength: 1}
    - {sign: 'a ptx jit compilation failed|cuda_?error_?invalid_?ptx', strength: 1}

- id: driver-too-old
  shows: Error 35, the driver version is insufficient
  cause: There is no NVIDIA driver, or it is older than the toolkit's major version needs.
  fix: >-
    CUDA needs an NVIDIA GPU. If you have one, run nvidia-smi. If that fails, install the driver, or start the container with --gpus all.
    If it works, update the driver, or use an older toolkit.
  fix_on:
    windows: CUDA needs an NVIDIA GPU. If you have one, install its current driver, or use a toolkit no newer than the CUDA version that nvidia-smi shows.
    wsl: Update the NVIDIA driver in Windows, and remove any Linux driver from WSL.
    jetson: The driver comes with JetPack. Use that JetPack's toolkit, and start containers with --runtime nvidia.
  cases:
    - system: jetson
    - cause: "{cause} CUDA {toolkit.version} needs driver {toolkit.driver} or later."
    - cause: "{cause} The oldest drivers are {oldest_drivers}."
  signs:
    - driver version is insufficient
    - cudaerrorinsufficientdriver
    - cudagetdevicecount returned 35
    - the nvidia driver on your system is too old
    - found no nvidia driver on your system
    - 'unsatisfied condition: cuda>='
    - there is no gpu\. (no nvidia driver|the nvidia driver is too old)
    - cuda_error_insufficient_driver
    - {status: '35', strength: 1}
    - (cuda|nvidia) driver (version)? (is)? too old
    - insufficient (cuda)? driver
    - driver does not support the required nvenc api
    - cuda_?error_?call_?requires_?newer_?driver|requires a newer cuda driver
    - optix_error_unsupported_abi_version

- id: driver-broken
  shows: The driver's and the library's versions differ; nvidia-smi cannot reach the driver; error 803 or 804
  cause: The driver's kernel module is not loaded, or is not the version of its libraries, as after an update without a restart.
  fix: >-
    Restart. If nvidia-smi still fails, reinstall the driver from one source; with Secure Boot (`mokutil --sb-state`), its module must be signed.
    In a container, take /usr/local/cuda/compat off the library path.
  fix_on:
    windows: Restart. If nvidia-smi still fails, reinstall the NVIDIA driver.
    wsl: Remove any Linux NVIDIA driver from WSL, update the one in Windows, and run `wsl --shutdown`.
  cases:
    - message: '[Uu]nknown ?error|ErrorUnknown|ERROR_UNKNOWN'
      cause: If every CUDA program fails so, the driver is in a bad state, as after a suspend or an update. If only this one does, a kernel has crashed.
      fix: Restart, and run `cuda-qt doctor`. If that passes, run the program under compute-sanitizer.
    - message: not ?yet ?initialized|NOT_READY|NotReady
      cause: On a machine with NVSwitch, the fabric manager is not running, or is not the driver's version.
      fix: Install the nvidia-fabricmanager of the driver's version, and start its service.
  signs:
    - {sign: driver/library version mismatch, strength: 3}
    - {sign: couldnt communicate with the nvidia driver, strength: 3}
    - unsupported display driver / cuda driver combination
    - forward compatibility was attempted on non supported hw
    - cuda_?error_?(system_?driver_?mismatch|compat_?not_?supported)
    - kernel version [\d.]+ does not match dso version
    - {sign: 'cudagetdevicecount returned (30|999)', strength: 1}
    - {sign: 'cuinit.{0,20}?cuda_error_unknown', strength: 1}
    - (could not insert nvidia|module nvidia\w{0,8} not found in directory)
    - cuda unknown error - this may be due to
    - nvrm:api mismatch
    - {status: '80[34]', strength: 1}
    - {sign: 'cuda.{0,60}?unknown error|cudaerrorunknown', without: 'opengl|graphics|\.exe|[a-z]:[\\/]+[a-z]{3}', strength: 1}
    - system not yet initialized|cuda_?error_?system_?not_?ready
    - failed to initialize nvml:(unknown error|driver not loaded|gpu access blocked)
    - nvml_?error_?(driver_?not_?loaded|lib_?rm_?version_?mismatch)
    - 'nvml error: driver not loaded'
    - gpu has fallen off the bus

- id: no-device
  shows: Error 100, no CUDA-capable device
  cause: The driver sees no NVIDIA GPU, and CUDA runs on no other kind.
  fix: Check nvidia-smi and CUDA_VISIBLE_DEVICES. Start containers with --gpus all. Inside WSL, remove any Linux NVIDIA driver.
  fix_on:
    windows: Check that nvidia-smi lists a GPU, and that CUDA_VISIBLE_DEVICES is not set.
    jetson: Add your user to the group `video`, and start containers with --runtime nvidia.
  cases:
    - message: select ?device ?driver
      cause: Docker has no NVIDIA runtime.
      fix: Install the NVIDIA Container Toolkit, run `sudo nvidia-ctk runtime configure --runtime=docker`, and restart Docker.
  signs:
    - no cuda-capable device
    - cuda_?error_?no_?device
    - no cuda gpus are available
    - there is no gpu\. the driver sees no gpu
    - cudagetdevicecount returned (100|38)
    - could not select device driver .{0,12}?with capabilities
    - {status: '100', strength: 1}
    - {sign: 'no (usable|available|compatible)? cuda(-?(enabled|compatible|capable))? (devices?|gpus?)(?!code|runtime)', strength: 1}
    - {sign: '(could not|couldnt|cannot|unable to|failed to) (find|detect) (a|any) cuda(-?(enabled|compatible|capable))? (device|gpu)', strength: 1}
    - there (is|are) no (available)? device(s|\(s\))? (supporting|that supports?) cuda
    - nvrmmeminitnvmap failed with permission denied

- id: gl-interop-unavailable
  shows: Registering an OpenGL buffer or texture with CUDA fails
  cause: The OpenGL context is not on the NVIDIA GPU, as on a laptop with two GPUs, in WSL or over a remote display.
  fix: Make the NVIDIA GPU draw the window, or copy through host memory instead.
  fix_on:
    linux: Run with __NV_PRIME_RENDER_OFFLOAD=1 __GLX_VENDOR_LIBRARY_NAME=nvidia on a local display, or copy through host memory instead.
    windows: Choose "High performance" for the program in Windows' graphics settings, and avoid Remote Desktop.
    wsl: WSL has no CUDA-OpenGL interop. Copy through host memory, or run on Windows itself.
  signs:
    - sign: (cuda|cu)(graphicsglregister(buffer|image)|glregisterbufferobject|glsetgldevice|glgetdevices)
      with: unknown|not supported|notsupported|os call|operatingsystem|fail|error:?(999|304|801|219|205)
      without: out of memory|invalid (argument|value)|undefined (reference|symbol)
    - invalid opengl or directx context
    - cuda_?error_?invalid_?graphics_?context
    - (unable|failed) to register (the)? (open)?gl (texture|buffer)

- id: invalid-launch
  shows: Invalid configuration argument; an illegal memory access
  cause: A kernel was launched with an impossible grid or block, or touched memory that is not its own.
  fix: Check cudaGetLastError() after each launch, and run the program under compute-sanitizer.
  signs:
    - invalid configuration argument
    - illegal memory access
    - unspecified launch failure
    - 'error:? misaligned address'
    - cuda_?error_?(invalidconfiguration|illegal_?address|launch_?failure|misaligned_?address|launch_?out_?of_?resources)
    - too many resources requested for launch
    - invalid __(global|shared)__ (read|write) of size
    - {status: '700|719|716|701', strength: 1}
    - an illegal instruction was encountered

- id: kernel-timed-out
  shows: Error 702, the launch timed out
  cause: A kernel ran for more than a few seconds on a GPU that also drives a display, and the system stopped it.
  fix: Split the work into shorter launches, or use a GPU with no display.
  fix_on:
    windows: Split the work into shorter launches, or raise TdrDelay in the registry and restart.
  signs:
    - launch timed out and was terminated
    - cuda_?error_?launch_?timeout

- id: gpu-out-of-memory
  shows: Error 2, out of memory
  cause: The GPU has less free memory than the program asks for.
  fix: See in nvidia-smi what else uses it. Lower the batch, image or model size. If the size is absurd, look for an overflow.
  fix_on:
    jetson: The GPU shares the board's memory. Close other programs, or lower the batch, image or model size.
  signs:
    - cuda_?error_?(memory_?allocation|out_?of_?memory)
    - (cuda|gpu) ((runtime)? error|failure)? [:(\d)]{0,6} out of memory
    - (cudasuccess|cudamalloc|cumemalloc).{0,80}?out of memory
    - gpuassert:out of memory
    - cu(blas|dnn|fft)_(status_)?alloc_failed

- id: device-busy
  shows: Error 46, the devices are busy or unavailable
  cause: The GPU is in exclusive mode and another process has it, or it is in a bad state.
  fix: Look in nvidia-smi at its compute mode and its processes, and choose a free GPU with CUDA_VISIBLE_DEVICES. If nothing uses it, restart.
  signs:
    - busy or unavailable
    - cuda_?error_?devices?_?unavailable

- id: built-without-cuda
  shows: A library says that it was not compiled with CUDA
  cause: This build of the package has no CUDA code. It is a CPU-only download, or its build found no toolkit and went on without.
  fix: Install its CUDA build. Or check that `nvcc --version` works, and rebuild from a clean folder with its CUDA option on.
  signs:
    - (not|wasnt) (been)? (compiled|built) with (cuda|gpu) (support|enabled)
    - {sign: (was|is|been) (compiled|built) without (cuda|gpu) support, without: opencv}
    - cannot use gpu in cpu-only
    - (gpu|cuda) (code|support) (is|was)? not (compiled|built)
    - (need to|must|please) (re)?(build|compile) .{0,40}?with (-d)?\w{0,30}?cuda\w{0,20}?=(on|1|true)
