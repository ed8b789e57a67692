// The instrument. Replace run_source with your device. For one that calls you back:
//
//   camera.on_frame([&](const void* pixels, std::size_t bytes) { queue.push(pixels, bytes); });
//   camera.start();
//   queue.wait_until_closed();
//   camera.stop(); // no callback may run after this function returns
#include "source.hpp"

#include <cmath>
#include <random>

namespace {{ project.id }} {
namespace {

// The light behind a slit, along one side of the frame. `centre` is from 0 to 1.
std::vector<float> fringes(int pixels, double centre) {
  std::vector<float> light;
  for (int i = 0; i < pixels; ++i) {
    const double phase = 28 * (static_cast<double>(i) / pixels - centre);
    light.push_back(phase == 0 ? 1 : static_cast<float>(std::sqrt(std::abs(std::sin(phase) / phase))));
  }
  return light;
}

// A diffraction pattern that moves in a circle, under noise.
void draw_test_frame(std::uint16_t* pixel, const Setup& setup, std::uint64_t number) {
  const double angle = 0.005 * static_cast<double>(number);
  const std::vector<float> columns = fringes(setup.width, 0.5 + 0.2 * std::cos(angle));
  std::minstd_rand random(static_cast<std::uint32_t>(number + 1));
  // Each row takes another part of this. A random number for each pixel would be too slow.
  std::vector<float> noise(columns.size() + 8192);
  for (float& value : noise) value = static_cast<float>(1000 + random() % 8000);

  for (const float row : fringes(setup.height, 0.5 + 0.2 * std::sin(angle))) {
    const float* row_noise = &noise[random() % 8192];
    for (const float column : columns) *pixel++ = static_cast<std::uint16_t>(50000 * row * column + *row_noise++);
  }
}

} // namespace

void run_source(FrameQueue& queue, const Setup& setup) {
  const std::chrono::nanoseconds period(setup.rate ? 1'000'000'000 / setup.rate : 0);
  auto due = FrameQueue::Clock::now();
  for (std::uint64_t number = 0; number < setup.frames; ++number, due += period) {
    if (queue.wait_until_closed(due)) return;
    queue.push([&](void* memory) { draw_test_frame(static_cast<std::uint16_t*>(memory), setup, number); });
  }
}

} // namespace {{ project.id }}
