#include <nvml.h>

#include "{{ project.id }}/device.h"

#include "check.h"

int main(void) {
  int driver = 0, runtime = 0, reported = 0;
  CHECK_STATUS({{ project.id }}_cuda_versions(&driver, &runtime));

  unsigned count = 0;
  CHECK(nvmlInit() == NVML_SUCCESS);
  CHECK(nvmlDeviceGetCount(&count) == NVML_SUCCESS && count > 0);
  CHECK(nvmlSystemGetCudaDriverVersion_v2(&reported) == NVML_SUCCESS && reported == driver);
  CHECK(nvmlShutdown() == NVML_SUCCESS);
  return 0;
}
