#include "gpu_frame.hpp"

#ifdef _WIN32
#include <windows.h> // its GL/gl.h needs it
#endif
#include <GL/gl.h>
#include <cuda_gl_interop.h>

#include "cuda_try.hpp"

static int allocate_on_gpu(std::size_t bytes, std::shared_ptr<void>& device) {
  void* memory = nullptr;
  CUDA_TRY(cudaMalloc(&memory, bytes));
  device.reset(memory, cudaFree);
  return cudaSuccess;
}

int copy_to_gpu(const void* host, std::size_t bytes, std::shared_ptr<void>& device) {
  CUDA_TRY(allocate_on_gpu(bytes, device));
  CUDA_TRY(cudaMemcpy(device.get(), host, bytes, cudaMemcpyHostToDevice));
  CUDA_TRY(cudaStreamSynchronize(nullptr)); // cudaMemcpy may return early, and a frame's stream would not wait
  return cudaSuccess;
}

int share_texture(unsigned texture, SharedTexture& shared) {
  cudaGraphicsResource_t resource = nullptr;
  CUDA_TRY(cudaGraphicsGLRegisterImage(&resource, texture, GL_TEXTURE_2D, cudaGraphicsRegisterFlagsWriteDiscard));
  shared.reset(resource, cudaGraphicsUnregisterResource);
  return cudaSuccess;
}

int GpuFrame::allocate() {
  cudaStream_t stream = nullptr;
  CUDA_TRY(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  stream_.reset(stream, cudaStreamDestroy);
  for (auto* owner : {&start_, &stop_}) {
    cudaEvent_t event = nullptr;
    CUDA_TRY(cudaEventCreate(&event));
    owner->reset(event, cudaEventDestroy);
  }
  return allocate_on_gpu(bytes(), pixels_);
}

int GpuFrame::draw(const Kernel& kernel, float& milliseconds) {
  if (width < 1 || height < 1) return cudaErrorInvalidValue;
  if (!pixels_) CUDA_TRY(allocate());
  CUDA_TRY(cudaEventRecord(start_.get(), stream_.get()));
  CUDA_TRY({{ project.id }}::guard([&] { return kernel(pixels_.get(), stream_.get()); }));
  CUDA_TRY(cudaEventRecord(stop_.get(), stream_.get()));
  CUDA_TRY(cudaEventSynchronize(stop_.get()));
  CUDA_TRY(cudaEventElapsedTime(&milliseconds, start_.get(), stop_.get()));
  return cudaSuccess;
}

int GpuFrame::download(const std::uint8_t*& host) {
  // Two halves, so that the window can paint one while the next frame arrives in the other.
  if (!page_locked_) {
    void* memory = nullptr;
    CUDA_TRY(cudaHostAlloc(&memory, 2 * bytes(), cudaHostAllocDefault));
    page_locked_.reset(memory, cudaFreeHost);
  }
  auto* const free_half = static_cast<std::uint8_t*>(page_locked_.get()) + (second_half_ ? bytes() : 0);
  CUDA_TRY(cudaMemcpyAsync(free_half, pixels_.get(), bytes(), cudaMemcpyDeviceToHost, stream_.get()));
  CUDA_TRY(cudaStreamSynchronize(stream_.get()));
  second_half_ = !second_half_;
  host = free_half;
  return cudaSuccess;
}

// Mapping and unmapping put the copy in order with OpenGL's own use of the texture.
int GpuFrame::copy_to(const SharedTexture& texture) const {
  cudaGraphicsResource_t resource = texture.get();
  CUDA_TRY(cudaGraphicsMapResources(1, &resource, stream_.get()));
  cudaArray_t array = nullptr;
  cudaError_t status = cudaGraphicsSubResourceGetMappedArray(&array, resource, 0, 0);
  if (status == cudaSuccess) {
    const auto rows = static_cast<std::size_t>(height);
    status = cudaMemcpy2DToArrayAsync(array, 0, 0, pixels_.get(), pitch(), pitch(), rows, cudaMemcpyDeviceToDevice, stream_.get());
  }
  CUDA_TRY(cudaGraphicsUnmapResources(1, &resource, stream_.get()));
  CUDA_TRY(status);
  return cudaSuccess;
}
