// The instrument. Replace run_source with your device. For one that calls you back:
//
//   camera.on_frame([&](const void* pixels, std::size_t bytes) { queue.push(pixels, bytes); });
//   camera.start();
//   queue.wait_until_closed();
//   camera.stop(); // no callback may run after this function returns
#include "source.hpp"

#include <cmath>
#include <random>
#include <stdexcept>

#include "{{ project.id }}/memory.h"

#include "describe.hpp"

namespace {{ project.id }} {
namespace {

// The light behind a slit, along one side of a picture.
std::vector<float> fringes(int pixels) {
  std::vector<float> light;
  for (int i = 0; i < pixels; ++i) {
    const double phase = 28 * (static_cast<double>(i) / pixels - 0.5);
    light.push_back(phase == 0 ? 1 : static_cast<float>(std::sqrt(std::abs(std::sin(phase) / phase))));
  }
  return light;
}

// A diffraction pattern under noise.
void draw_test_picture(std::uint16_t* pixel, int width, int height, std::minstd_rand& random) {
  const std::vector<float> columns = fringes(width);
  // Each row takes another part of this. A random number for each pixel would be slow.
  std::vector<float> noise(columns.size() + 8192);
  for (float& value : noise) value = static_cast<float>(1000 + random() % 8000);

  for (const float row : fringes(height)) {
    const float* row_noise = &noise[random() % 8192];
    for (const float column : columns) *pixel++ = static_cast<std::uint16_t>(50000 * row * column + *row_noise++);
  }
}

// Eight such pictures in page-locked memory. They are drawn before the run, because one CPU thread
// cannot draw frames as fast as a GPU takes them.
std::vector<std::shared_ptr<std::uint16_t>> make_test_pictures(int width, int height) {
  const std::size_t bytes = static_cast<std::size_t>(width) * static_cast<std::size_t>(height) * sizeof(std::uint16_t);
  std::vector<std::shared_ptr<std::uint16_t>> pictures(8);
  std::minstd_rand random;
  for (auto& picture : pictures) {
    void* memory = nullptr;
    if (const int status = {{ project.id }}_host_alloc(&memory, bytes)) throw std::runtime_error(describe_error(status));
    picture.reset(static_cast<std::uint16_t*>(memory), {{ project.id }}_host_free);
    draw_test_picture(picture.get(), width, height, random);
  }
  return pictures;
}

} // namespace

void run_source(FrameQueue& queue, const Setup& setup) {
  // The pictures are taller than a frame, and the frame moves up and down in them.
  const int spare_rows = setup.height / 4;
  const auto pictures = make_test_pictures(setup.width, setup.height + spare_rows);

  const std::chrono::nanoseconds period(setup.rate ? 1'000'000'000 / setup.rate : 0);
  auto due = FrameQueue::Clock::now();
  for (std::uint64_t number = 0; number < setup.frames; ++number, due += period) {
    if (queue.wait_until_closed(due)) return;
    const auto& picture = pictures[number % pictures.size()];
    const auto top = static_cast<int>(spare_rows * (1 + std::sin(0.005 * static_cast<double>(number))) / 2);
    queue.lend({picture, picture.get() + top * setup.width}, setup.frame_bytes());
  }
}

} // namespace {{ project.id }}
