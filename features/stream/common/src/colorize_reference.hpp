// The sample's kernel again, on the CPU and in double precision, to check it against.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

namespace {{ project.id }} {

class ColorizeReference {
public:
  void add(const std::uint16_t* frame, std::size_t pixels, double weight) {
    if (average_.empty()) average_.assign(frame, frame + pixels);
    for (std::size_t i = 0; i < pixels; ++i) average_[i] = (1 - weight) * average_[i] + weight * frame[i];
  }

  // The largest difference of any channel from the right picture, out of 255. Rounding may give 1.
  int error_of(const std::uint8_t* rgba, double window, double level) const {
    int worst = 0;
    for (const double mean : average_) {
      const double brightness = (mean - (level - window / 2)) / window;
      for (const double share : {3 * brightness, 3 * brightness - 1, 3 * brightness - 2, 1.0}) {
        const auto expected = static_cast<int>(std::lround(255 * std::clamp(share, 0.0, 1.0)));
        worst = std::max(worst, std::abs(*rgba++ - expected));
      }
    }
    return worst;
  }

private:
  std::vector<double> average_;
};

inline bool is_range_of(const std::uint16_t* frame, std::size_t pixels, const std::uint32_t* range) {
  std::uint16_t least = UINT16_MAX, most = 0;
  for (std::size_t i = 0; i < pixels; ++i) {
    least = std::min(least, frame[i]);
    most = std::max(most, frame[i]);
  }
  return range[0] == least && range[1] == most;
}

} // namespace {{ project.id }}
