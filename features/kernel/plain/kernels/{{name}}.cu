#include "{{ project.id }}/{{ name }}.h"

#include "cuda_try.hpp"
#include "device_buffer.hpp"
#include "launch.hpp"
#include "nvtx_range.hpp"

namespace {{ project.id }} {

static __global__ void {{ name }}_kernel(const float* in, float* out, size_t n, float factor) {
  const size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i < n) out[i] = factor * in[i];
}

} // namespace {{ project.id }}

int {{ project.id }}_{{ name }}_device(const float* in, float* out, size_t n, float factor, void* stream) {
  constexpr unsigned threads = 256;
  if (n == 0) return cudaSuccess;
  if (!in || !out || n > size_t{threads} * INT_MAX) return cudaErrorInvalidValue; // a grid has at most INT_MAX blocks

  const unsigned blocks = cuda_qt::blocks_for(n, threads);
  return {{ project.id }}::launch({{ project.id }}::{{ name }}_kernel, {blocks, threads, 0, stream}, in, out, n, factor);
}

int {{ project.id }}_{{ name }}(const float* in, float* out, size_t n, float factor) {
  if (n == 0) return cudaSuccess;
  if (!in || !out || cuda_qt::check_shape({n})) return cudaErrorInvalidValue;

  NVTX_RANGE("{{ name }}");
  // Host code, especially Thrust, may throw, and an exception must not reach a C caller.
  return {{ project.id }}::guard([&]() -> int {
    {{ project.id }}::ScratchBuffer<float> values;
    CUDA_TRY(values.allocate(n));
    CUDA_TRY(values.upload(in));
    CUDA_TRY({{ project.id }}_{{ name }}_device(values.data(), values.data(), n, factor, nullptr));
    return values.download(out);
  });
}
