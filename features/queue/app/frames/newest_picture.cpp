#include "newest_picture.hpp"

#include <utility>

#include "cuda_try.hpp"

namespace {{ project.id }} {

int NewestPicture::allocate(std::size_t bytes) {
  for (Picture* picture : {&drawing_, &newest_, &reading_}) {
    void* memory = nullptr;
    CUDA_TRY(cudaMalloc(&memory, bytes));
    picture->pixels.reset(memory, cudaFree);
  }
  bytes_ = bytes;
  return cudaSuccess;
}

void NewestPicture::publish(Origin origin) {
  drawing_.origin = origin;
  drawing_.is_published = true;
  const std::lock_guard lock(newest_mutex_);
  std::swap(drawing_, newest_);
}

int NewestPicture::copy_to(void* pixels, void* stream, Origin& origin) {
  const std::lock_guard whole_copy(reading_mutex_);
  if (const std::lock_guard lock(newest_mutex_); newest_.is_published) {
    std::swap(newest_, reading_);
    newest_.is_published = false; // it is now the picture that was read before
  }
  if (!reading_.is_published) return cudaErrorNotReady;

  const auto cuda_stream = static_cast<cudaStream_t>(stream);
  CUDA_TRY(cudaMemcpyAsync(pixels, reading_.pixels.get(), bytes_, cudaMemcpyDefault, cuda_stream));
  CUDA_TRY(cudaStreamSynchronize(cuda_stream));
  origin = reading_.origin;
  return cudaSuccess;
}

} // namespace {{ project.id }}
