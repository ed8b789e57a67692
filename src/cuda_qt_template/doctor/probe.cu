// These headers are where a toolkit and a host compiler or glibc clash.
#include <cmath>
#include <cstdio>
#include <cuda_fp16.h>
#include <functional>

__global__ void square(float* x) { *x = __half2float(__float2half(*x * *x)); }

static cudaError_t run_kernel(float& value) {
  float* device = nullptr;
  if (const cudaError_t status = cudaMalloc(&device, sizeof value)) return status;
  cudaMemcpy(device, &value, sizeof value, cudaMemcpyHostToDevice);
  square<<<1, 1>>>(device);
  if (const cudaError_t status = cudaGetLastError()) return status;
  return cudaMemcpy(&value, device, sizeof value, cudaMemcpyDeviceToHost);
}

int main() {
  int driver = 0, count = 0;
  cudaDriverGetVersion(&driver);
  std::printf("driver %d\n", driver);
  if (cudaGetDeviceCount(&count) != cudaSuccess) count = 0;
  for (int i = 0; i < count; ++i) {
    cudaDeviceProp device{};
    cudaGetDeviceProperties(&device, i);
    std::printf("gpu %d%d %s\n", device.major, device.minor, device.name);
  }
  if (count == 0) return 0;

  const std::function<float(float)> root = [](float x) { return std::sqrt(x); };
  float value = root(9);
  const cudaError_t status = run_kernel(value);
  if (status == cudaSuccess && value == 9) return 0;
  std::printf("%s (the result is %g)\n", cudaGetErrorString(status), value);
  return 1;
}
