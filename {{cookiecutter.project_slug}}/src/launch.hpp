#pragma once

#include <type_traits>

#include "../cmake/cuda-qt/kernel-helpers.hpp"
#include "cuda_try.hpp"

namespace {{ project.id }} {

// What goes between <<< and >>>.
struct LaunchShape {
  dim3 grid, block;
  size_t shared_bytes = 0;
  void* stream = nullptr;
};

// Queues a kernel, and returns the status of this launch alone. After <<<>>>, cudaGetLastError()
// would also report an earlier failure that the caller has long since handled.
template <typename... Parameters>
[[nodiscard]] int launch(void (*kernel)(Parameters...), LaunchShape shape, std::decay_t<Parameters>... arguments) {
  void* addresses[] = {&arguments..., nullptr};
  const auto stream = static_cast<cudaStream_t>(shape.stream);
  CUDA_TRY(cudaLaunchKernel(reinterpret_cast<const void*>(kernel), shape.grid, shape.block, addresses, shape.shared_bytes, stream));
  return cudaSuccess;
}

} // namespace {{ project.id }}
