#include <cuda_runtime_api.h>
#include <cufft.h>

#include "check.h"

int main(void) {
  cufftComplex host[2] = {0};
  host[0].x = 3;
  host[1].x = 1;
  void* signal = NULL;
  CHECK_STATUS(cudaMalloc(&signal, sizeof host));
  CHECK_STATUS(cudaMemcpy(signal, host, sizeof host, cudaMemcpyHostToDevice));

  cufftHandle plan;
  CHECK(cufftPlan1d(&plan, 2, CUFFT_C2C, 1) == CUFFT_SUCCESS);
  CHECK(cufftExecC2C(plan, signal, signal, CUFFT_FORWARD) == CUFFT_SUCCESS);
  CHECK_STATUS(cudaMemcpy(host, signal, sizeof host, cudaMemcpyDeviceToHost));
  CHECK(host[0].x == 4 && host[1].x == 2); /* the sum and the difference */

  CHECK(cufftDestroy(plan) == CUFFT_SUCCESS);
  CHECK_STATUS(cudaFree(signal));
  return 0;
}
