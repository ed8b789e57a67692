#include "bindings.hpp"

#include "{{ project.id }}/device.h"

static int device_count() {
  int count = 0;
  bindings::raise_on({{ project.id }}_device_count(&count));
  return count;
}

NB_MODULE(_core, m) {
  m.attr("CudaError") = nb::steal(PyErr_NewException("{{ project.id }}.CudaError", PyExc_RuntimeError, nullptr));
  m.def("device_count", device_count, "How many GPUs there are. CudaError says why there are none.");
  bindings::add_to(m);
}
