#include "{{ project.id }}/vecadd.h"

#include "bindings.hpp"

using namespace bindings;

static int run(void* stream, const Input& a, const Input& b, const Output& out) {
  const float* x = data_like<float>(out, "a", a);
  const float* y = data_like<float>(out, "b", b);
  float* sum = data<float>("out", out);
  if (on_gpu(out)) return {{ project.id }}_vecadd_device(x, y, sum, out.size(), stream);
  return {{ project.id }}_vecadd(x, y, sum, out.size());
}

static const Binding binding("vecadd", run);
