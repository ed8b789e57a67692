#include <cuda_runtime_api.h>
#include <cusolverDn.h>
#include <math.h>

#include "check.h"

#define CHECK_SOLVER(call) CHECK((call) == CUSOLVER_STATUS_SUCCESS)

int main(void) {
  float host[4] = {4, 2, 2, 10}; /* its Cholesky factor has the columns (2, 1) and (0, 3) */
  void *matrix = NULL, *info = NULL, *workspace = NULL;
  CHECK_STATUS(cudaMalloc(&matrix, sizeof host));
  CHECK_STATUS(cudaMalloc(&info, sizeof(int)));
  CHECK_STATUS(cudaMemcpy(matrix, host, sizeof host, cudaMemcpyHostToDevice));

  cusolverDnHandle_t handle;
  int size = 0;
  CHECK_SOLVER(cusolverDnCreate(&handle));
  CHECK_SOLVER(cusolverDnSpotrf_bufferSize(handle, CUBLAS_FILL_MODE_LOWER, 2, matrix, 2, &size));
  CHECK_STATUS(cudaMalloc(&workspace, (size_t)size * sizeof(float)));
  CHECK_SOLVER(cusolverDnSpotrf(handle, CUBLAS_FILL_MODE_LOWER, 2, matrix, 2, workspace, size, info));
  CHECK_STATUS(cudaMemcpy(host, matrix, sizeof host, cudaMemcpyDeviceToHost));
  CHECK(fabsf(host[0] - 2) + fabsf(host[1] - 1) + fabsf(host[3] - 3) < 1e-5f);

  CHECK_SOLVER(cusolverDnDestroy(handle));
  CHECK_STATUS(cudaFree(workspace));
  CHECK_STATUS(cudaFree(info));
  CHECK_STATUS(cudaFree(matrix));
  return 0;
}
