#pragma once

#include <cstdint>
#include <memory>

#include "cuda_try.hpp"

namespace {{ project.id }} {

// Fails for a large size, and where the current GPU has no memory pools.
int allocate_from_pool(void** memory, size_t bytes);

// Owns device memory, so that an early return leaks nothing. Functions return 0 or a cudaError_t.
template <typename T, bool scratch = false>
class DeviceBuffer {
public:
  [[nodiscard]] int allocate(size_t count) {
    if (count > SIZE_MAX / sizeof(T)) return cudaErrorInvalidValue;
    void* memory = nullptr;
    Free release{false};
    if constexpr (scratch) release.pooled = allocate_from_pool(&memory, count * sizeof(T)) == 0;
    if (!release.pooled) CUDA_TRY(cudaMalloc(&memory, count * sizeof(T)));
    memory_ = {static_cast<T*>(memory), release};
    size_ = count;
    return cudaSuccess;
  }

  [[nodiscard]] int upload(const T* host) {
    CUDA_TRY(cudaMemcpy(data(), host, size_ * sizeof(T), cudaMemcpyHostToDevice));
    return cudaSuccess;
  }

  // Waits for the default stream, so it also reports a kernel that failed while running.
  [[nodiscard]] int download(T* host) const {
    CUDA_TRY(cudaMemcpy(host, data(), size_ * sizeof(T), cudaMemcpyDeviceToHost));
    return cudaSuccess;
  }

  // These two queue the copy on a cudaStream_t. Keep `host` valid until the stream has done it.
  [[nodiscard]] int upload(const T* host, void* stream) { return copy(data(), host, cudaMemcpyHostToDevice, stream); }
  [[nodiscard]] int download(T* host, void* stream) const { return copy(host, data(), cudaMemcpyDeviceToHost, stream); }

  T* data() const { return memory_.get(); }
  size_t size() const { return memory_ ? size_ : 0; } // in elements

private:
  int copy(T* to, const T* from, cudaMemcpyKind kind, void* stream) const {
    CUDA_TRY(cudaMemcpyAsync(to, from, size_ * sizeof(T), kind, static_cast<cudaStream_t>(stream)));
    return cudaSuccess;
  }

  struct Free {
    bool pooled;
    // This fails only once the context is broken, which every later call reports too.
    void operator()(T* memory) const { static_cast<void>(pooled ? cudaFreeAsync(memory, nullptr) : cudaFree(memory)); }
  };

  std::unique_ptr<T, Free> memory_;
  size_t size_ = 0;
};

// For the length of one call, on the default stream only. It spares a small call the cost of
// cudaMalloc and cudaFree, which is several times that of its work.
template <typename T>
using ScratchBuffer = DeviceBuffer<T, true>;

} // namespace {{ project.id }}
