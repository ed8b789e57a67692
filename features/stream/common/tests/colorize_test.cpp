#include "{{ project.id }}/colorize.h"

#include <cuda_runtime_api.h>

#include "check.h"
#include "colorize_reference.hpp"
#include "require_gpu.h"

// A sequence of frames, because the state carries each frame into the next.
static void {{ project.id }}_colorize_against_the_cpu(size_t h, size_t w) {
  {{ project.id }}_colorize_state* state = nullptr;
  CHECK_STATUS({{ project.id }}_colorize_create(&state, h, w));
  {{ project.id }}::ColorizeReference reference;
  std::vector<uint8_t> rgba(h * w * 4);
  uint32_t range[2] = {};

  int margin = 0; // each frame has a narrower range, so that a range that is not reset shows
  for (const float weight : {0.25f, 0.5f, 0.01f, 0.0f, 1.0f, 0.125f}) {
    const auto frame = cuda_qt::random_array<uint16_t>(h * w, margin, 65535 - margin);
    const float window = 40000 - static_cast<float>(margin), level = 30000;
    CHECK_STATUS({{ project.id }}_colorize(state, frame.data(), weight, window, level, rgba.data(), range));
    reference.add(frame.data(), frame.size(), weight);
    CHECK(reference.error_of(rgba.data(), window, level) <= 1);
    CHECK({{ project.id }}::is_range_of(frame.data(), frame.size(), range));

    // A call that is refused leaves the average as it was.
    CHECK({{ project.id }}_colorize(state, frame.data(), 1.5f, window, level, rgba.data(), range) == cudaErrorInvalidValue);
    CHECK({{ project.id }}_colorize(state, frame.data(), weight, 0, level, rgba.data(), range) == cudaErrorInvalidValue);
    margin += 5000;
  }
  {{ project.id }}_colorize_destroy(state);
}

int main() {
  {{ project.id }}_colorize_state* state = nullptr;
  CHECK({{ project.id }}_colorize_create(&state, 0, 1) == cudaErrorInvalidValue);
  CHECK({{ project.id }}_colorize(nullptr, nullptr, 1, 1, 1, nullptr, nullptr) == cudaErrorInvalidValue);
  if (const int missing = require_gpu()) return missing;

  {{ project.id }}_colorize_against_the_cpu(1, 1);
  {{ project.id }}_colorize_against_the_cpu(23, 31);
  {{ project.id }}_colorize_against_the_cpu(301, 257); // many blocks
}
