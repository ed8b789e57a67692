#include <cuda_runtime_api.h>
#include <cusparse.h>

#include "check.h"

#define CHECK_SPARSE(call) CHECK((call) == CUSPARSE_STATUS_SUCCESS)

int main(void) {
  const int rows[3] = {0, 0, 1}; /* the row of each non-zero in a matrix with two rows */
  int offsets[3] = {0};
  void *coo = NULL, *csr = NULL;
  CHECK_STATUS(cudaMalloc(&coo, sizeof rows));
  CHECK_STATUS(cudaMalloc(&csr, sizeof offsets));
  CHECK_STATUS(cudaMemcpy(coo, rows, sizeof rows, cudaMemcpyHostToDevice));

  cusparseHandle_t handle;
  CHECK_SPARSE(cusparseCreate(&handle));
  CHECK_SPARSE(cusparseXcoo2csr(handle, coo, 3, 2, csr, CUSPARSE_INDEX_BASE_ZERO));
  CHECK_STATUS(cudaMemcpy(offsets, csr, sizeof offsets, cudaMemcpyDeviceToHost));
  CHECK(offsets[0] == 0 && offsets[1] == 2 && offsets[2] == 3);

  CHECK_SPARSE(cusparseDestroy(handle));
  CHECK_STATUS(cudaFree(csr));
  CHECK_STATUS(cudaFree(coo));
  return 0;
}
