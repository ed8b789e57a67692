#include "spot_check.hpp"

#include "cuda_try.hpp"

namespace {{ project.id }} {

// The step is odd, so that the pixels do not all lie in a few columns.
SpotCheck::SpotCheck(const Setup& setup, const Look& look)
    : look_(look), pixels_(setup.pixels()), step_(pixels_ / 1024 | 1), values_(pixels_ / step_), colors_(4 * values_.size()) {}

int SpotCheck::inspect(const FrameQueue::Frame& frame, const void* picture, const std::uint32_t* range) {
  const auto* const pixels = static_cast<const std::uint16_t*>(frame.host);
  for (std::size_t i = 0; i < values_.size(); ++i) values_[i] = pixels[i * step_];
  reference_.add(values_.data(), values_.size(), look_.weight);
  CUDA_TRY(cudaMemcpy2D(colors_.data(), 4, picture, 4 * step_, 4, values_.size(), cudaMemcpyDeviceToHost));

  const char* fault = nullptr;
  if (frame.number < next_number_) fault = "it is out of order";
  if (reference_.error_of(colors_.data(), look_.window, look_.level) > 1) fault = "its colours differ from the reference";
  if (inspected_ % 64 == 0 && !is_range_of(pixels, pixels_, range)) fault = "its minimum or maximum differs from the reference";
  if (fault && problem_.empty()) problem_ = "Wrong result for frame " + std::to_string(frame.number) + ": " + fault + ".";
  next_number_ = frame.number + 1;
  ++inspected_;
  return cudaSuccess;
}

} // namespace {{ project.id }}
