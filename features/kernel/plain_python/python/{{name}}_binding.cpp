#include "{{ project.id }}/{{ name }}.h"

#include "bindings.hpp"

using namespace bindings;

static int run(void* stream, const Input& x, const Output& out, float factor) {
  const float* in = data_like<float>(out, "x", x);
  float* result = data<float>("out", out);
  if (on_gpu(out)) return {{ project.id }}_{{ name }}_device(in, result, out.size(), factor, stream);
  return {{ project.id }}_{{ name }}(in, result, out.size(), factor);
}

static const Binding binding("{{ name }}", run);
