// Checks a run against the CPU reference while it goes on. To keep up with the GPU, it follows about
// a thousand pixels through every frame, and finds the minimum and maximum of every 64th frame.
#pragma once

#include "acquisition.hpp"
#include "colorize_reference.hpp"

namespace {{ project.id }} {

class SpotCheck {
public:
  SpotCheck(const Setup& setup, const Look& look);

  // An Acquisition::Inspect.
  int inspect(const FrameQueue::Frame& frame, const void* picture, const std::uint32_t* range);

  // The first wrong result, or "". Read it after the run has ended.
  const std::string& problem() const { return problem_; }

private:
  const Look look_;
  const std::size_t pixels_, step_;
  std::vector<std::uint16_t> values_;
  std::vector<std::uint8_t> colors_;
  ColorizeReference reference_;
  std::uint64_t inspected_ = 0, next_number_ = 0;
  std::string problem_;
};

} // namespace {{ project.id }}
