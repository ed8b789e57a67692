#include "{{ project.id }}/blur.h"

#include <random>

#include "blur_reference.hpp"
#include "check.h"
#include "device_buffer.hpp"
#include "require_gpu.h"

using Bytes = std::vector<std::uint8_t>;

static void check_refusals() {
  int in[4] = {}, out[4] = {};
  CHECK({{ project.id }}_blur(nullptr, out, 2, 2, 8, 1) == cudaErrorInvalidValue);
  CHECK({{ project.id }}_blur(in, out, 0, 2, 8, 1) == cudaErrorInvalidValue);
  CHECK({{ project.id }}_blur(in, out, 2, 2, 7, 1) == cudaErrorInvalidValue);
  CHECK({{ project.id }}_blur(in, out, 2, 2, SIZE_MAX, 1) == cudaErrorInvalidValue);
  CHECK({{ project.id }}_blur(in, out, 2, 2, 8, -1) == cudaErrorInvalidValue);
  CHECK({{ project.id }}_blur(in, out, 2, 2, 8, {{ project.ID }}_BLUR_MAX_RADIUS + 1) == cudaErrorInvalidValue);
  CHECK({{ project.id }}_blur_device(in, out, 1, 2, 6, 1, nullptr) == cudaErrorInvalidValue);
  CHECK({{ project.id }}_blur_device(in, in, 2, 2, 8, 1, nullptr) == cudaErrorInvalidValue);
}

// Blurs noise, in which any wrong weight or neighbour shows.
static void check_blur(int width, int height, size_t padding, int radius) {
  const size_t pitch = 4 * static_cast<size_t>(width) + padding;
  Bytes in(pitch * static_cast<size_t>(height));
  static std::minstd_rand engine;
  for (auto& byte : in) byte = static_cast<std::uint8_t>(engine() >> 8);

  Bytes out = in;
  CHECK_STATUS({{ project.id }}_blur(out.data(), out.data(), width, height, pitch, radius));
  CHECK(blur_error(in.data(), out.data(), width, height, pitch, radius) <= (radius ? 1 : 0));
  for (size_t i = 0; i < in.size(); ++i) CHECK(i % pitch < pitch - padding || out[i] == in[i]);

  {{ project.id }}::DeviceBuffer<std::uint8_t> sharp, blurred;
  for (auto* buffer : {&sharp, &blurred}) {
    CHECK_STATUS(buffer->allocate(in.size()));
    CHECK_STATUS(buffer->upload(in.data()));
  }
  CHECK_STATUS({{ project.id }}_blur_device(sharp.data(), blurred.data(), width, height, pitch, radius, nullptr));
  CHECK_STATUS(blurred.download(in.data()));
  CHECK(in == out);
}

int main() {
  check_refusals();
  if (const int missing = require_gpu()) return missing;

  for (int radius = 0; radius <= {{ project.ID }}_BLUR_MAX_RADIUS; ++radius) {
    check_blur(1, 1, 0, radius);
    check_blur(3, 70, 4, radius);
    check_blur(256, 8, 0, radius);
    check_blur(517, 21, 44, radius);
  }
}
