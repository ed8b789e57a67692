// The view's CUDA side, with no Qt. Each int that is returned is a status.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>

struct cudaGraphicsResource;
struct CUevent_st;
struct CUstream_st;

// Puts a copy of `host` in new device memory, for a kernel to read. Blocks.
int copy_to_gpu(const void* host, std::size_t bytes, std::shared_ptr<void>& device);

// An OpenGL texture that CUDA may write. Make, fill and destroy it with its context current.
using SharedTexture = std::shared_ptr<cudaGraphicsResource>;
int share_texture(unsigned texture, SharedTexture& shared);

// A picture in device memory: premultiplied 8-bit RGBA, in rows of 4 * width bytes.
class GpuFrame {
public:
  // Queues work on the cudaStream_t `stream` that fills `pixels`, and returns a status.
  using Kernel = std::function<int(void* pixels, void* stream)>;

  GpuFrame(int columns, int rows) : width(columns), height(rows) {}

  // These two block.
  int draw(const Kernel& kernel, float& milliseconds);
  int download(const std::uint8_t*& host); // *host holds until the next download but one

  // Queues a copy within the GPU, to a texture of the same size.
  int copy_to(const SharedTexture& texture) const;

  const int width, height;

private:
  int allocate();
  std::size_t pitch() const { return 4 * static_cast<std::size_t>(width); }
  std::size_t bytes() const { return pitch() * static_cast<std::size_t>(height); }

  std::shared_ptr<CUstream_st> stream_;
  std::shared_ptr<CUevent_st> start_, stop_;
  std::shared_ptr<void> pixels_, page_locked_;
  bool second_half_ = false;
};
