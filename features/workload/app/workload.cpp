#include "workload.hpp"

#include "{{ project.id }}/device.h"

#include "describe.hpp"

static Outcome run_kernel(std::size_t) { return {true, "Ready. Call your kernel in app/workload.cpp."}; }

Outcome run_workload(int device, std::size_t size) {
  if (const int status = {{ project.id }}_set_device(device)) return {false, describe_error(status)};
  return run_kernel(size);
}
