#include "{{ project.id }}/blur.h"

#include "bandwidth.hpp"
#include "blur_reference.hpp"
#include "check.h"
#include "device_buffer.hpp"
#include "require_gpu.h"

int main() {
  if (const int missing = require_gpu()) return missing;

  constexpr int width = 3840, height = 2160;
  constexpr size_t pitch = 4 * width, bytes = pitch * height;
  std::vector<std::uint8_t> in(bytes), out(bytes);
  draw_test_picture(in.data(), width, height);
  {{ project.id }}::DeviceBuffer<std::uint8_t> sharp, blurred;
  for (auto* buffer : {&sharp, &blurred}) CHECK_STATUS(buffer->allocate(bytes));
  CHECK_STATUS(sharp.upload(in.data()));

  // Arithmetic limits this kernel, not memory, so its time says more than its bandwidth.
  for (const int radius : {2, 8, 32}) {
    const auto launch = [&] { return {{ project.id }}_blur_device(sharp.data(), blurred.data(), width, height, pitch, radius, nullptr); };
    float milliseconds = 0;
    CHECK_STATUS(time_launch(launch, &milliseconds));
    std::printf("blur of %d x %d pixels, radius %d: %.3f ms\n", width, height, radius, milliseconds);
    CHECK_STATUS(blurred.download(out.data()));
    CHECK(blur_error(in.data(), out.data(), width, height, pitch, radius) <= 1);
  }
}
