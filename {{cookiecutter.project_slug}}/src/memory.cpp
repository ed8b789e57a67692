#include "{{ project.id }}/memory.h"

#include <mutex>

#include "device_buffer.hpp"

int {{ project.id }}_host_alloc(void** memory, size_t bytes) {
  if (!memory) return cudaErrorInvalidValue;
  *memory = nullptr;
  if (bytes > 0) CUDA_TRY(cudaHostAlloc(memory, bytes, cudaHostAllocPortable));
  return cudaSuccess;
}

int {{ project.id }}_host_free(void* memory) {
  if (memory) CUDA_TRY(cudaFreeHost(memory));
  return cudaSuccess;
}

namespace {{ project.id }} {

constexpr size_t pool_bytes_kept = 64 << 20; // between calls; the rest goes back to the card

// The pools are our own, because the default pool's settings belong to the application.
static int current_pool(cudaMemPool_t* pool) {
  static std::mutex mutex;
  static cudaMemPool_t pools[64];
  int device = 0, supported = 0;
  CUDA_TRY(cudaGetDevice(&device));
  CUDA_TRY(cudaDeviceGetAttribute(&supported, cudaDevAttrMemoryPoolsSupported, device));
  if (!supported || device >= 64) return cudaErrorNotSupported;

  const std::lock_guard lock(mutex);
  if (!pools[device]) {
    cudaMemPoolProps properties{};
    properties.allocType = cudaMemAllocationTypePinned;
    properties.location.type = cudaMemLocationTypeDevice;
    properties.location.id = device;
    uint64_t threshold = pool_bytes_kept;
    CUDA_TRY(cudaMemPoolCreate(&pools[device], &properties));
    CUDA_TRY(cudaMemPoolSetAttribute(pools[device], cudaMemPoolAttrReleaseThreshold, &threshold));
  }
  *pool = pools[device];
  return cudaSuccess;
}

int allocate_from_pool(void** memory, size_t bytes) {
  if (bytes > pool_bytes_kept / 4) return cudaErrorNotSupported;
  cudaMemPool_t pool = nullptr;
  if (const int status = current_pool(&pool)) return status;
  CUDA_TRY(cudaMallocFromPoolAsync(memory, bytes, pool, nullptr));
  return cudaSuccess;
}

} // namespace {{ project.id }}
