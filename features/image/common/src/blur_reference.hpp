// A picture to blur, and the plain CPU blur that the kernel must agree with.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

// Ever finer rings on a chequered wash of colour: the larger the radius, the fewer rings are left.
inline void draw_test_picture(std::uint8_t* pixel, int width, int height) {
  const double unit = std::min(width, height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const double distance = std::hypot(x - width / 2, y - height / 2) / unit;
      const bool is_dark = static_cast<int>(distance * distance * 120) % 2;
      const double light = distance < 0.43 ? (is_dark ? 0.1 : 1) : ((x / 60 + y / 60) % 2 ? 0.6 : 0.85);
      *pixel++ = static_cast<std::uint8_t>(light * (60 + 195.0 * x / width));
      *pixel++ = static_cast<std::uint8_t>(light * (230 - 130.0 * y / height));
      *pixel++ = static_cast<std::uint8_t>(light * (255 - 195.0 * x / width));
      *pixel++ = 255;
    }
  }
}

// The most that a channel of `out` differs from the exact blur of `in`. Rounding explains 1.
inline long blur_error(const std::uint8_t* in, const std::uint8_t* out, int width, int height, std::size_t pitch, int radius) {
  const auto nearest = [](int i, int count) { return static_cast<std::size_t>(std::clamp(i, 0, count - 1)); };
  std::vector<double> weights;
  double total = 0;
  for (int i = -radius; i <= radius; ++i) total += weights.emplace_back(i ? std::exp(-4.5 * i * i / (radius * radius)) : 1);
  const double* const weight = weights.data() + radius;

  long error = 0;
  for (int y = 0; y < height; ++y, out += pitch) {
    std::vector<double> row(4 * static_cast<std::size_t>(width));
    for (int i = -radius; i <= radius; ++i) {
      const std::uint8_t* const source = in + nearest(y + i, height) * pitch;
      for (std::size_t byte = 0; byte < row.size(); ++byte) row[byte] += weight[i] * source[byte];
    }
    for (std::size_t byte = 0; byte < row.size(); ++byte) {
      double sum = 0;
      for (int i = -radius; i <= radius; ++i) sum += weight[i] * row[4 * nearest(static_cast<int>(byte / 4) + i, width) + byte % 4];
      error = std::max(error, std::abs(std::lround(sum / (total * total)) - out[byte]));
    }
  }
  return error;
}
