// A Gaussian blur is a blur down the columns, then one along the rows. Two things make this one fast:
// a block does both for its tile, so the half-blurred picture never leaves shared memory; and a thread
// makes a run of 8 pixels at once, so each pixel that it reads and converts is used 8 times.
#include "{{ project.id }}/blur.h"

#include <cmath>
#include <cstdint>

#include "cuda_try.hpp"
#include "device_buffer.hpp"
#include "launch.hpp"
#include "nvtx_range.hpp"

namespace {

constexpr int max_radius = {{ project.ID }}_BLUR_MAX_RADIUS;
constexpr int run_length = 8; // also the height of a tile
constexpr int threads_per_block = 256; // the width of a tile, with a margin of `radius` on each side

struct Filter {
  int radius;
  float weights[2 * max_radius + 1];
};

Filter gaussian_filter(int radius) {
  Filter filter{radius, {}};
  float* const middle = filter.weights + radius;
  const float sigma = static_cast<float>(radius) / 3;
  float total = middle[0] = 1;
  for (int i = 1; i <= radius; ++i) {
    middle[i] = middle[-i] = std::exp(static_cast<float>(-i * i) / (2 * sigma * sigma));
    total += 2 * middle[i];
  }
  for (float& weight : filter.weights) weight /= total;
  return filter;
}

__host__ __device__ int tile_width(int radius) {
  return (threads_per_block - 2 * radius) / run_length * run_length;
}

__device__ float4 to_floats(uchar4 pixel) { return make_float4(pixel.x, pixel.y, pixel.z, pixel.w); }

__device__ uchar4 to_bytes(float4 sum) {
  return make_uchar4(__float2uint_rn(sum.x), __float2uint_rn(sum.y), __float2uint_rn(sum.z), __float2uint_rn(sum.w));
}

// Blurs in one direction. Result j is the weighted sum of read(j) to read(j + 2 * radius).
template <typename Read>
__device__ void blur_run(const Filter& filter, Read read, uchar4* results, int stride) {
  float4 sums[run_length] = {}, window[run_length];
#pragma unroll
  for (int j = 1; j < run_length; ++j) window[j] = to_floats(read(j - 1));

  // The window slides by a pixel for each weight. Unrolled by its own length, that only renames registers.
#pragma unroll run_length
  for (int i = 0; i <= 2 * filter.radius; ++i) {
    const float weight = filter.weights[i];
#pragma unroll
    for (int j = 0; j < run_length; ++j) {
      window[j] = j + 1 < run_length ? window[j + 1] : to_floats(read(i + j));
      sums[j].x += weight * window[j].x;
      sums[j].y += weight * window[j].y;
      sums[j].z += weight * window[j].z;
      sums[j].w += weight * window[j].w;
    }
  }
#pragma unroll
  for (int j = 0; j < run_length; ++j) results[j * stride] = to_bytes(sums[j]);
}

__global__ void blur_kernel(const uchar4* in, uchar4* out, int width, int height, unsigned stride, int tiles_across, Filter filter) {
  // With an odd row length, a warp's 8 rows of 4 runs fall in 32 different banks.
  constexpr int tile_stride = threads_per_block + 1;
  __shared__ uchar4 half_blurred[run_length][tile_stride], blurred[run_length][tile_stride];
  const int thread = threadIdx.x, radius = filter.radius, columns = tile_width(radius);
  const int left = blockIdx.x % tiles_across * columns, top = blockIdx.x / tiles_across * run_length;
  const auto row_start = [&](unsigned y) { return size_t{y} * stride; }; // 32 by 32 bits is one instruction

  // Down: a thread takes a column, so a warp reads neighbouring pixels.
  const uchar4* const column = in + min(max(left - radius + thread, 0), width - 1);
  const auto read_down = [&](int i) { return column[row_start(min(max(top - radius + i, 0), height - 1))]; };
  blur_run(filter, read_down, &half_blurred[0][thread], tile_stride);
  __syncthreads();

  // Along: a thread takes a part of a row.
  const int row = thread % run_length, first = thread - row;
  const auto read_along = [&](int i) { return half_blurred[row][first + i]; };
  if (first < columns) blur_run(filter, read_along, &blurred[row][first], 1);
  __syncthreads();

  // Out: a column again, so a warp writes neighbouring pixels.
  if (thread >= columns || left + thread >= width) return;
  for (int y = 0; y < run_length && top + y < height; ++y) out[row_start(top + y) + left + thread] = blurred[y][thread];
}

bool is_valid(const void* in, const void* out, int width, int height, size_t pitch, int radius) {
  constexpr int longest_side = 1 << 30; // these keep each coordinate, the stride and the grid within 32 bits
  constexpr size_t most_pitch = size_t{1} << 32, most_bytes = size_t{1} << 40;
  if (!in || !out || radius < 0 || radius > max_radius) return false;
  if (width < 1 || width > longest_side || height < 1 || height > longest_side) return false;
  return pitch >= width * sizeof(uchar4) && pitch <= most_pitch && pitch <= most_bytes / height;
}

// Without padding a picture is one block, which copies up to three times as fast as its rows do.
cudaError_t copy_rows(void* to, size_t to_pitch, const void* from, size_t from_pitch, size_t row_bytes, int rows, cudaMemcpyKind kind) {
  if (to_pitch == row_bytes && from_pitch == row_bytes) return cudaMemcpy(to, from, row_bytes * rows, kind);
  return cudaMemcpy2D(to, to_pitch, from, from_pitch, row_bytes, rows, kind);
}

} // namespace

int {{ project.id }}_blur_device(const void* in, void* out, int width, int height, size_t pitch, int radius, void* stream) {
  if (!is_valid(in, out, width, height, pitch, radius) || in == out) return cudaErrorInvalidValue;
  if ((reinterpret_cast<uintptr_t>(in) | reinterpret_cast<uintptr_t>(out) | pitch) % sizeof(uchar4)) return cudaErrorInvalidValue;

  const int tiles_across = (width - 1) / tile_width(radius) + 1;
  const auto stride = static_cast<unsigned>(pitch / sizeof(uchar4));
  const unsigned tiles = tiles_across * ((height - 1) / run_length + 1);
  return {{ project.id }}::launch(
      blur_kernel, {tiles, threads_per_block, 0, stream}, static_cast<const uchar4*>(in), static_cast<uchar4*>(out),
      width, height, stride, tiles_across, gaussian_filter(radius));
}

int {{ project.id }}_blur(const void* in, void* out, int width, int height, size_t pitch, int radius) {
  if (!is_valid(in, out, width, height, pitch, radius)) return cudaErrorInvalidValue;

  NVTX_RANGE("blur");
  const size_t row_bytes = width * sizeof(uchar4);
  {{ project.id }}::ScratchBuffer<char> sharp, blurred;
  CUDA_TRY(sharp.allocate(row_bytes * height));
  CUDA_TRY(blurred.allocate(row_bytes * height));
  CUDA_TRY(copy_rows(sharp.data(), row_bytes, in, pitch, row_bytes, height, cudaMemcpyHostToDevice));
  CUDA_TRY({{ project.id }}_blur_device(sharp.data(), blurred.data(), width, height, row_bytes, radius, nullptr));
  CUDA_TRY(copy_rows(out, pitch, blurred.data(), row_bytes, row_bytes, height, cudaMemcpyDeviceToHost));
  return cudaSuccess;
}
