#include "{{ project.id }}/colorize.h"

#include "bandwidth.hpp"
#include "check.h"
#include "device_buffer.hpp"
#include "require_gpu.h"

int main() {
  if (const int missing = require_gpu()) return missing;

  constexpr size_t h = 8192, w = 8192; // larger than any GPU's cache
  {{ project.id }}::DeviceBuffer<uint16_t> frame;
  CHECK_STATUS(frame.allocate(h * w));
  CHECK_STATUS(frame.upload(cuda_qt::random_array<uint16_t>(h * w, 0, 65535).data()));
  {{ project.id }}::DeviceBuffer<uint8_t> rgba;
  CHECK_STATUS(rgba.allocate(h * w * 4));
  {{ project.id }}::DeviceBuffer<uint32_t> range;
  CHECK_STATUS(range.allocate(2));
  {{ project.id }}_colorize_state* state = nullptr;
  CHECK_STATUS({{ project.id }}_colorize_create(&state, h, w));

  // For each pixel, the kernel reads the frame and the average, and writes the average and the colour.
  const size_t bytes = h * w * (sizeof(uint16_t) + 2 * sizeof(float) + 4);
  CHECK_STATUS(report_bandwidth("colorize", bytes, [&] { return {{ project.id }}_colorize_device(state, frame.data(), 0.25f, 50000, 27000, rgba.data(), range.data(), nullptr); }));
  {{ project.id }}_colorize_destroy(state);
}
