#include "workload.hpp"

#include "{{ project.id }}/device.h"

#include "describe.hpp"
{% if project.kernel %}

#if __has_include("{{ project.kernel }}_workload.hpp")
#include "{{ project.kernel }}_workload.hpp"
#else
static Outcome run_kernel(std::size_t) { return {true, "Ready. Call your kernel in app/workload.cpp."}; }
#endif
{% else %}

static Outcome run_kernel(std::size_t) { return {true, "Ready. Call your kernel in app/workload.cpp."}; }
{% endif %}

Outcome run_workload(int device, std::size_t size) {
  if (const int status = {{ project.id }}_set_device(device)) return {false, describe_error(status)};
  return run_kernel(size);
}
