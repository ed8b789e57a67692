#include "{{ project.id }}/colorize.h"

#include <cmath>

#include "cuda_try.hpp"
#include "device_buffer.hpp"
#include "launch.hpp"
#include "nvtx_range.hpp"

namespace {{ project.id }} {

// Red rises in the first third of the brightness, green in the second, and blue in the last.
static __device__ uchar4 heat_color(float brightness) {
  const auto channel = [](float share) { return static_cast<unsigned char>(__float2uint_rn(255 * __saturatef(share))); };
  return {channel(3 * brightness), channel(3 * brightness - 1), channel(3 * brightness - 2), 255};
}

// One pass does all three steps, so that each pixel is read once.
static __global__ void colorize_kernel(const uint16_t* __restrict__ frame, float weight, float window, float level, float* __restrict__ average, uchar4* __restrict__ rgba, uint32_t* __restrict__ range, size_t pixels) {
  __shared__ unsigned block_least, block_most;
  if (threadIdx.x == 0) {
    block_least = UINT_MAX;
    block_most = 0;
  }
  __syncthreads();

  unsigned least = UINT_MAX, most = 0;
  cuda_qt::for_each_index(pixels, [&](size_t i) {
    const unsigned value = frame[i];
    least = min(least, value);
    most = max(most, value);
    const float old_mean = weight < 1 ? average[i] : 0; // before the first frame, there is none to read
    const float mean = old_mean + weight * (static_cast<float>(value) - old_mean);
    average[i] = mean;
    rgba[i] = heat_color((mean - level) / window + 0.5f);
  });

  // First within the block, so that only one of its threads writes to global memory.
  atomicMin(&block_least, least);
  atomicMax(&block_most, most);
  __syncthreads();
  if (threadIdx.x == 0) {
    atomicMin(&range[0], block_least);
    atomicMax(&range[1], block_most);
  }
}

} // namespace {{ project.id }}

struct {{ project.id }}_colorize_state {
  size_t h, w;
  {{ project.id }}::DeviceBuffer<float> average;
  bool has_average = false;
  // The host function's copies.
  {{ project.id }}::DeviceBuffer<uint16_t> frame;
  {{ project.id }}::DeviceBuffer<uint8_t> rgba;
  {{ project.id }}::DeviceBuffer<uint32_t> range;
};

int {{ project.id }}_colorize_create({{ project.id }}_colorize_state** state, size_t h, size_t w) {
  if (!state) return cudaErrorInvalidValue;
  *state = nullptr;
  if (h == 0 || w == 0) return cudaErrorInvalidValue;
  CUDA_TRY(cuda_qt::check_shape({h, w, 4}));

  return {{ project.id }}::guard([&]() -> int {
    auto created = std::make_unique<{{ project.id }}_colorize_state>();
    created->h = h;
    created->w = w;
    CUDA_TRY(created->average.allocate(h * w));
    CUDA_TRY(created->frame.allocate(h * w));
    CUDA_TRY(created->rgba.allocate(h * w * 4));
    CUDA_TRY(created->range.allocate(2));
    *state = created.release();
    return cudaSuccess;
  });
}

void {{ project.id }}_colorize_destroy({{ project.id }}_colorize_state* state) { delete state; }

int {{ project.id }}_colorize_device({{ project.id }}_colorize_state* state, const uint16_t* frame, float weight, float window, float level, uint8_t* rgba, uint32_t* range, void* stream) {
  if (!state || !frame || !rgba || !range) return cudaErrorInvalidValue;
  const bool is_valid = weight >= 0 && weight <= 1 && window > 0 && std::isfinite(level); // false for a NaN
  if (!is_valid || reinterpret_cast<uintptr_t>(rgba) % sizeof(uchar4) != 0) return cudaErrorInvalidValue;

  // The minimum starts at the largest value, and the maximum at 0.
  CUDA_TRY(cudaMemsetAsync(&range[0], 0xFF, sizeof *range, static_cast<cudaStream_t>(stream)));
  CUDA_TRY(cudaMemsetAsync(&range[1], 0, sizeof *range, static_cast<cudaStream_t>(stream)));

  const size_t pixels = state->h * state->w;
  const unsigned threads = 256, blocks = cuda_qt::blocks_for(pixels, 8 * threads);
  const float share = state->has_average ? weight : 1;
  CUDA_TRY({{ project.id }}::launch({{ project.id }}::colorize_kernel, {blocks, threads, 0, stream}, frame, share, window, level, state->average.data(), reinterpret_cast<uchar4*>(rgba), range, pixels));
  state->has_average = true;
  return cudaSuccess;
}

int {{ project.id }}_colorize({{ project.id }}_colorize_state* state, const uint16_t* frame, float weight, float window, float level, uint8_t* rgba, uint32_t* range) {
  if (!state || !frame || !rgba || !range) return cudaErrorInvalidValue;

  NVTX_RANGE("colorize");
  // Host code may throw, and an exception must not reach a C caller.
  return {{ project.id }}::guard([&]() -> int {
    CUDA_TRY(state->frame.upload(frame));
    CUDA_TRY({{ project.id }}_colorize_device(state, state->frame.data(), weight, window, level, state->rgba.data(), state->range.data(), nullptr));
    CUDA_TRY(state->rgba.download(rgba));
    CUDA_TRY(state->range.download(range));
    return cudaSuccess;
  });
}
