#include "workload.hpp"

#include <chrono>
#include <cstdio>
#include <memory>

#include "{{ project.id }}/blur.h"
#include "{{ project.id }}/device.h"

#include "../src/blur_reference.hpp"
#include "describe.hpp"

// Blurs a square test picture of about `size` pixels.
Outcome run_workload(int device, std::size_t size) {
  if (const int status = {{ project.id }}_set_device(device)) return {false, describe_error(status)};
  constexpr int radius = 8;
  if (size > std::size_t{1} << 38) return {false, "That size does not fit in memory."};
  const int side = std::max(1, static_cast<int>(std::sqrt(size)));
  const std::size_t pitch = 4 * static_cast<std::size_t>(side), bytes = pitch * pitch / 4;

  void* memory = nullptr;
  if (const int status = {{ project.id }}_host_alloc(&memory, 2 * bytes)) return {false, describe_error(status)};
  const std::unique_ptr<void, int (*)(void*)> owner(memory, {{ project.id }}_host_free);
  auto* const in = static_cast<std::uint8_t*>(memory);
  auto* const out = in + bytes;
  draw_test_picture(in, side, side);

  std::chrono::duration<double, std::milli> time{};
  for (int call = 0; call < 2; ++call) { // the first also loads the kernel
    const auto start = std::chrono::steady_clock::now();
    if (const int status = {{ project.id }}_blur(in, out, side, side, pitch, radius)) return {false, describe_error(status)};
    time = std::chrono::steady_clock::now() - start;
  }

  if (const long error = blur_error(in, out, side, side, pitch, radius); error > 1) {
    return {false, "Wrong result: a channel is off by " + std::to_string(error) + "."};
  }
  char message[100];
  std::snprintf(message, sizeof message, "Blurred %d x %d pixels with radius %d in %.3f ms: verified.", side, side, radius, time.count());
  return {true, message};
}
