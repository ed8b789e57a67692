#include <cuda_runtime_api.h>
#include <curand.h>

#include "check.h"

enum { n = 4096 };

int main(void) {
  float host[n];
  void* numbers = NULL;
  CHECK_STATUS(cudaMalloc(&numbers, sizeof host));

  curandGenerator_t generator;
  CHECK(curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_DEFAULT) == CURAND_STATUS_SUCCESS);
  CHECK(curandGenerateUniform(generator, numbers, n) == CURAND_STATUS_SUCCESS);
  CHECK_STATUS(cudaMemcpy(host, numbers, sizeof host, cudaMemcpyDeviceToHost));
  float mean = 0;
  for (int i = 0; i < n; ++i) mean += host[i] / n;
  CHECK(mean > 0.45f && mean < 0.55f);

  CHECK(curandDestroyGenerator(generator) == CURAND_STATUS_SUCCESS);
  CHECK_STATUS(cudaFree(numbers));
  return 0;
}
