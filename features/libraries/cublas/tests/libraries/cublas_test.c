#include <cuda_runtime_api.h>
#include <cublas_v2.h>

#include "check.h"

int main(void) {
  const float host[3] = {1, 2, 3};
  void* x = NULL;
  CHECK_STATUS(cudaMalloc(&x, sizeof host));
  CHECK_STATUS(cudaMemcpy(x, host, sizeof host, cudaMemcpyHostToDevice));

  cublasHandle_t handle;
  float dot = 0;
  CHECK(cublasCreate(&handle) == CUBLAS_STATUS_SUCCESS);
  CHECK(cublasSdot(handle, 3, x, 1, x, 1, &dot) == CUBLAS_STATUS_SUCCESS);
  CHECK(dot == 14);

  CHECK(cublasDestroy(handle) == CUBLAS_STATUS_SUCCESS);
  CHECK_STATUS(cudaFree(x));
  return 0;
}
