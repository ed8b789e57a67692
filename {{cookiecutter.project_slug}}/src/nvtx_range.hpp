// NVTX_RANGE("name") marks the rest of its scope on a profiler's timeline. Outside the `profile`
// preset it compiles to nothing.
#pragma once

#ifdef {{ project.ID }}_PROFILE
#ifndef NOMINMAX
#define NOMINMAX // NVTX includes windows.h, which would make macros of min and max
#endif
#include <nvtx3/nvToolsExt.h>

namespace {{ project.id }} {
struct NvtxRange {
  explicit NvtxRange(const char* name) { nvtxRangePushA(name); }
  ~NvtxRange() { nvtxRangePop(); }
};
} // namespace {{ project.id }}

#define NVTX_JOIN(a, b) a##b
#define NVTX_NAMED(line) NVTX_JOIN(nvtx_range_, line)
#define NVTX_RANGE(name) const ::{{ project.id }}::NvtxRange NVTX_NAMED(__LINE__)(name)
#else
#define NVTX_RANGE(name) static_cast<void>(0)
#endif
