// Hands the newest result from the processing thread to a display, so that neither waits for the other.
// It keeps three pictures in device memory: one being drawn, the newest, and one being read.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>

namespace {{ project.id }} {

class NewestPicture {
public:
  // The frame that a picture was made from.
  struct Origin {
    std::uint64_t number = 0;
    std::chrono::steady_clock::time_point arrival;
  };

  // Call it once, before the rest. Returns a status.
  [[nodiscard]] int allocate(std::size_t bytes);

  // For the processing thread: draw a whole picture here, wait for the stream, then publish it.
  void* canvas() const { return drawing_.pixels.get(); }
  void publish(Origin origin);

  // For any thread, once a picture is published. Copies it to host or device memory on the
  // cudaStream_t `stream`, and waits for that. Returns a status.
  [[nodiscard]] int copy_to(void* pixels, void* stream, Origin& origin);

private:
  struct Picture {
    std::shared_ptr<void> pixels;
    Origin origin;
    bool is_published = false;
  };

  std::size_t bytes_ = 0;
  Picture drawing_, newest_, reading_;
  std::mutex newest_mutex_; // held only for a swap
  std::mutex reading_mutex_; // held for a whole copy
};

} // namespace {{ project.id }}
