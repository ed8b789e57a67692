#include "{{ project.id }}/vecadd.h"

{% if project.separable_compilation %}
#include "{{ project.id }}/vecadd.cuh"

{% endif %}
#include "cuda_try.hpp"
#include "device_buffer.hpp"
#include "launch.hpp"
#include "nvtx_range.hpp"

namespace {{ project.id }} {
namespace {

constexpr unsigned threads_per_block = 256;
constexpr size_t floats_per_block = 4 * threads_per_block;
constexpr size_t most_floats = floats_per_block * INT_MAX; // a grid has at most INT_MAX blocks

{% if not project.separable_compilation %}
__device__ float add(float a, float b) { return a + b; }

{% endif %}
// Each thread adds four floats, because 16-byte accesses keep the memory bus fuller than 4-byte
// ones. They need aligned pointers. There is no __restrict__, because c may be a or b.
__global__ void vecadd_kernel(const float* a, const float* b, float* c, size_t n, bool aligned) {
  const size_t first = blockIdx.x * floats_per_block + 4 * threadIdx.x;
  if (aligned && first + 4 <= n) {
    const float4 x = *reinterpret_cast<const float4*>(a + first);
    const float4 y = *reinterpret_cast<const float4*>(b + first);
    const float4 sum = {add(x.x, y.x), add(x.y, y.y), add(x.z, y.z), add(x.w, y.w)};
    *reinterpret_cast<float4*>(c + first) = sum;
  } else {
    for (size_t i = first; i < first + 4 && i < n; ++i) c[i] = add(a[i], b[i]);
  }
}

bool is_aligned(const float* p) { return reinterpret_cast<uintptr_t>(p) % sizeof(float4) == 0; }

// The GPU's address for page-locked host memory, and null for ordinary memory.
int device_address(const float* host, float** device) {
  cudaPointerAttributes attributes{};
  CUDA_TRY(cudaPointerGetAttributes(&attributes, host));
  const bool page_locked = attributes.type == cudaMemoryTypeHost;
  *device = page_locked ? static_cast<float*>(attributes.devicePointer) : nullptr;
  return cudaSuccess;
}

int add_host_memory(const float* a, const float* b, float* c, size_t n) {
  // The kernel reaches page-locked memory directly, and so uploads and downloads at once.
  float *mapped_a, *mapped_b, *mapped_c;
  CUDA_TRY(device_address(a, &mapped_a));
  CUDA_TRY(device_address(b, &mapped_b));
  CUDA_TRY(device_address(c, &mapped_c));
  if (mapped_a && mapped_b && mapped_c) {
    CUDA_TRY({{ project.id }}_vecadd_device(mapped_a, mapped_b, mapped_c, n, nullptr));
    CUDA_TRY(cudaStreamSynchronize(nullptr));
    return cudaSuccess;
  }

  ScratchBuffer<float> x, y;
  CUDA_TRY(x.allocate(n));
  CUDA_TRY(y.allocate(n));
  CUDA_TRY(x.upload(a));
  CUDA_TRY(y.upload(b));
  CUDA_TRY({{ project.id }}_vecadd_device(x.data(), y.data(), x.data(), n, nullptr));
  return x.download(c);
}

} // namespace
} // namespace {{ project.id }}

int {{ project.id }}_vecadd_device(const float* a, const float* b, float* c, size_t n, void* stream) {
  if (n == 0) return cudaSuccess;
  if (!a || !b || !c || n > {{ project.id }}::most_floats) return cudaErrorInvalidValue;

  const unsigned blocks = cuda_qt::blocks_for(n, {{ project.id }}::floats_per_block);
  const bool aligned = {{ project.id }}::is_aligned(a) && {{ project.id }}::is_aligned(b) && {{ project.id }}::is_aligned(c);
  return {{ project.id }}::launch({{ project.id }}::vecadd_kernel, {blocks, {{ project.id }}::threads_per_block, 0, stream}, a, b, c, n, aligned);
}

int {{ project.id }}_vecadd(const float* a, const float* b, float* c, size_t n) {
  if (n == 0) return cudaSuccess;
  if (!a || !b || !c || n > {{ project.id }}::most_floats) return cudaErrorInvalidValue;

  NVTX_RANGE("vecadd");
  // Host code, especially Thrust, may throw, and an exception must not reach a C caller.
  return {{ project.id }}::guard([&] { return {{ project.id }}::add_host_memory(a, b, c, n); });
}
