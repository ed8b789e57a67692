#include <cuda.h>

#include "{{ project.id }}/device.h"

#include "check.h"

int main(void) {
  {{ project.id }}_device_info info;
  CHECK_STATUS({{ project.id }}_get_device_info(0, &info));

  CUdevice device;
  size_t bytes = 0;
  CHECK(cuInit(0) == CUDA_SUCCESS);
  CHECK(cuDeviceGet(&device, 0) == CUDA_SUCCESS);
  CHECK(cuDeviceTotalMem(&bytes, device) == CUDA_SUCCESS);
  CHECK(bytes == info.memory_bytes);
  return 0;
}
