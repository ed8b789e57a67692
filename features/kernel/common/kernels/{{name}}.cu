#include "{{ project.id }}/{{ name }}.h"

#include <climits>

#include "cuda_try.hpp"
#include "device_buffer.hpp"
#include "launch.hpp"
#include "nvtx_range.hpp"

namespace {

constexpr unsigned threads_per_block = 256;
constexpr size_t most_floats = size_t{threads_per_block} * INT_MAX; // a grid has at most INT_MAX blocks

__global__ void {{ name }}_kernel(const float* in, float* out, size_t n, float factor) {
  const size_t i = size_t{blockIdx.x} * threads_per_block + threadIdx.x;
  if (i < n) out[i] = factor * in[i];
}

} // namespace

int {{ project.id }}_{{ name }}_device(const float* in, float* out, size_t n, float factor, void* stream) {
  if (n == 0) return cudaSuccess;
  if (!in || !out || n > most_floats) return cudaErrorInvalidValue;

  const auto blocks = static_cast<unsigned>((n - 1) / threads_per_block + 1);
  return {{ project.id }}::launch({{ name }}_kernel, {blocks, threads_per_block, 0, stream}, in, out, n, factor);
}

int {{ project.id }}_{{ name }}(const float* in, float* out, size_t n, float factor) {
  if (n == 0) return cudaSuccess;
  if (!in || !out || n > most_floats) return cudaErrorInvalidValue;

  NVTX_RANGE("{{ name }}");
  // Host code may throw, Thrust's above all, and an exception must not reach a C caller.
  return {{ project.id }}::guard([&]() -> int {
    {{ project.id }}::ScratchBuffer<float> values;
    CUDA_TRY(values.allocate(n));
    CUDA_TRY(values.upload(in));
    CUDA_TRY({{ project.id }}_{{ name }}_device(values.data(), values.data(), n, factor, nullptr));
    return values.download(out);
  });
}
