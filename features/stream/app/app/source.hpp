#pragma once

#include "frames/frame_queue.hpp"

namespace {{ project.id }} {

constexpr int longest_side = 8192;

// What a run is asked for. A frame has height rows of width 16-bit pixels.
struct Setup {
  int width = 1024, height = 768;
  int rate = 200; // frames a second; 0 is as fast as the GPU takes them
  std::uint64_t frames = UINT64_MAX; // the run ends after so many
  FrameQueue::WhenFull when_full = FrameQueue::WhenFull::wait;
  int device = 0;

  std::size_t pixels() const { return static_cast<std::size_t>(width) * static_cast<std::size_t>(height); }
  std::size_t frame_bytes() const { return pixels() * sizeof(std::uint16_t); }
};

// Pushes frames until the queue closes or there are no more. It has a thread of its own.
// To end the run with a message, throw a std::exception.
void run_source(FrameQueue& queue, const Setup& setup);

} // namespace {{ project.id }}
