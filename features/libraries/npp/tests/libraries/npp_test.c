#include <cuda_runtime_api.h>
#include <npp.h>

#include "check.h"

int main(void) {
  Npp32f host[3] = {1, 2, 3};
  void* signal = NULL;
  CHECK_STATUS(cudaMalloc(&signal, sizeof host));
  CHECK_STATUS(cudaMemcpy(signal, host, sizeof host, cudaMemcpyHostToDevice));

  /* CUDA 13 has only the functions that take a context. */
  struct cudaDeviceProp device;
  CHECK_STATUS(cudaGetDeviceProperties(&device, 0));
  const NppStreamContext context = {
      .nMultiProcessorCount = device.multiProcessorCount,
      .nMaxThreadsPerMultiProcessor = device.maxThreadsPerMultiProcessor,
      .nMaxThreadsPerBlock = device.maxThreadsPerBlock,
      .nSharedMemPerBlock = device.sharedMemPerBlock,
      .nCudaDevAttrComputeCapabilityMajor = device.major,
      .nCudaDevAttrComputeCapabilityMinor = device.minor,
  };
  CHECK(nppsAddC_32f_I_Ctx(10, signal, 3, context) == NPP_SUCCESS);
  CHECK_STATUS(cudaMemcpy(host, signal, sizeof host, cudaMemcpyDeviceToHost));
  CHECK(host[0] == 11 && host[1] == 12 && host[2] == 13);

  CHECK_STATUS(cudaFree(signal));
  return 0;
}
