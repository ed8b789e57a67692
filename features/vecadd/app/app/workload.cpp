#include "workload.hpp"

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <memory>

#include "{{ project.id }}/device.h"
#include "{{ project.id }}/vecadd.h"

#include "describe.hpp"

Outcome run_workload(int device, std::size_t size) {
  if (const int status = {{ project.id }}_set_device(device)) return {false, describe_error(status)};
  if (size > SIZE_MAX / (3 * sizeof(float))) return {false, "That size does not fit in memory."};

  void* memory = nullptr;
  if (const int status = {{ project.id }}_host_alloc(&memory, 3 * size * sizeof(float))) {
    return {false, describe_error(status)};
  }
  const std::unique_ptr<void, int (*)(void*)> owner(memory, {{ project.id }}_host_free);
  float* const a = static_cast<float*>(memory);
  float* const b = a + size;
  float* const c = b + size;
  for (std::size_t i = 0; i < size; ++i) {
    a[i] = static_cast<float>(i % 1000);
    b[i] = 0.5f * static_cast<float>(i % 777);
    c[i] = -1;
  }

  const auto start = std::chrono::steady_clock::now();
  if (const int status = {{ project.id }}_vecadd(a, b, c, size)) return {false, describe_error(status)};
  const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;

  for (std::size_t i = 0; i < size; ++i) {
    if (c[i] != a[i] + b[i]) return {false, "Wrong result at index " + std::to_string(i) + "."};
  }
  char message[100];
  std::snprintf(message, sizeof message, "Added %zu floats in %.3f ms: verified.", size, time.count());
  return {true, message};
}
