#include "{{ project.id }}/status.h"

#include <cuda_runtime_api.h>

{% if project.libraries %}
#include "../cmake/cuda-qt/library-statuses.hpp"
{% endif %}
#include "own_statuses.hpp"

const char* {{ project.id }}_error_string(int status) {
  if (status >= {{ project.ID }}_FIRST_OWN_STATUS) return {{ project.id }}_own_error_string(status);
{% if project.libraries %}
  if (const char* const name = cuda_qt_library_status_name(status)) return name;
{% endif %}
  // On Windows, CUDA 13's runtime is part of the driver, and so are these texts.
  const char* const text = cudaGetErrorString(static_cast<cudaError_t>(status));
  return text ? text : "only a current NVIDIA driver has the text for this status";
}

const char* {{ project.id }}_error_advice(int status) {
  switch (status) {
  case cudaErrorNotSupported:
    if (cudaGetErrorString(cudaSuccess)) return "";
    [[fallthrough]];
  case cudaErrorInsufficientDriver:
    if (!cudaGetErrorString(cudaSuccess)) return "No NVIDIA driver is installed, or too old a one. Install the latest.";
    // CUDA gives this one status for an old driver and for none at all.
    if (int driver = 0; cudaDriverGetVersion(&driver) == cudaSuccess && driver > 0) {
      return "The NVIDIA driver is too old for this build. Update it, or use an older toolkit.";
    }
    return "No NVIDIA driver is installed. Install one, or start the container with --gpus all.";
  case cudaErrorStubLibrary:
    return "The toolkit's stub was loaded as the driver. Take stubs/ out of LD_LIBRARY_PATH.";
  case cudaErrorSystemDriverMismatch:
    return "The NVIDIA driver was updated while running. Restart the machine.";
  case cudaErrorNoDevice:
    return "The driver sees no GPU. Check nvidia-smi and CUDA_VISIBLE_DEVICES.";
  case cudaErrorInvalidDevice:
    return "No GPU has that number. They count from 0.";
  case cudaErrorNoKernelImageForDevice:
    return "This build has no code for this GPU. Add its compute capability to "
           "CMAKE_CUDA_ARCHITECTURES, or use the native preset.";
  case cudaErrorUnsupportedPtxVersion:
    return "The driver is too old to compile this build's PTX. Update it, or add this GPU's "
           "compute capability to CMAKE_CUDA_ARCHITECTURES.";
  case cudaErrorMemoryAllocation:
    return "Try a smaller size, or stop other programs that use the GPU.";
  default:
    return "";
  }
}
