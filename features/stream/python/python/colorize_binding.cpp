#include "{{ project.id }}/colorize.h"

#include "bindings.hpp"

static int run(void* stream, const bindings::Input& frame, const bindings::Output& rgba, const bindings::Output& range, const bindings::KernelState& state, float weight, float window, float level) {
  const size_t h = state.sizes[0];
  const size_t w = state.sizes[1];
  auto* frame_data = bindings::data<const uint16_t>("frame", frame, {h, w});
  auto* rgba_data = bindings::data<uint8_t>("rgba", rgba, {h, w, 4});
  auto* range_data = bindings::data<uint32_t>("range", range, {2});
  bindings::refuse_overlap("rgba", rgba, frame, range);
  bindings::refuse_overlap("range", range, frame);

  return state.use<{{ project.id }}_colorize_state>(frame, [&](auto* handle) {
    if (bindings::on_gpu(frame)) return {{ project.id }}_colorize_device(handle, frame_data, weight, window, level, rgba_data, range_data, stream);
    return {{ project.id }}_colorize(handle, frame_data, weight, window, level, rgba_data, range_data);
  });
}

static const bindings::Binding binding("colorize", run);
static const bindings::StateBinding state_binding("colorize_create", {{ project.id }}_colorize_create, {{ project.id }}_colorize_destroy);
