// For kernels, and the functions that launch them. src/launch.hpp includes it.
#pragma once

#include <cuda_runtime_api.h>

#include <algorithm>
#include <climits>
#include <initializer_list>

namespace cuda_qt {

// Refuses a shape of more elements than any GPU holds, so that no product of its sizes overflows.
[[nodiscard]] inline int check_shape(std::initializer_list<size_t> shape) {
  size_t room = size_t{1} << 48;
  for (const size_t size : shape) room /= std::max<size_t>(size, 1);
  return room > 0 ? cudaSuccess : cudaErrorInvalidValue;
}

// Also refuses a null pointer, unless the array is empty.
[[nodiscard]] inline int check_array(const void* array, std::initializer_list<size_t> shape) {
  return array || std::min(shape) == 0 ? check_shape(shape) : cudaErrorInvalidValue;
}

// Enough blocks for `count` elements, within a grid's limits of 1 and INT_MAX.
inline unsigned blocks_for(size_t count, size_t elements_per_block) {
  return static_cast<unsigned>(std::clamp<size_t>((count + elements_per_block - 1) / elements_per_block, 1, INT_MAX));
}

// Owns a library's handle, such as Owned<cufftHandle, cufftDestroy>. It need not be a pointer.
template <typename Handle, auto destroy>
class Owned {
public:
  Owned() = default;
  Owned(const Owned&) = delete;
  Owned& operator=(const Owned&) = delete;
  ~Owned() { reset(Handle{}); }

  void reset(Handle handle) {
    if (was_set_) destroy(handle_);
    handle_ = handle;
    was_set_ = true;
  }
  Handle get() const { return handle_; }

private:
  Handle handle_{};
  bool was_set_ = false; // <optional> would slow the build of every kernel
};

#ifdef __CUDACC__
// Calls body(i) once for each i below `count`, shared among the threads of a one-dimensional launch.
// Where a thread has four indices, their loads can overlap, which keeps the memory bus full.
template <typename Body>
__device__ void for_each_index(size_t count, Body body) {
  const size_t threads = size_t{gridDim.x} * blockDim.x;
  size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  for (; i + 3 * threads < count; i += 4 * threads) {
#pragma unroll
    for (int k = 0; k < 4; ++k) body(i + k * threads);
  }
#pragma unroll 1
  for (; i < count; i += threads) body(i);
}
#endif

} // namespace cuda_qt
