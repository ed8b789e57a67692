#include "{{ project.id }}/blur.h"

#include <climits>

#include "bindings.hpp"

using namespace bindings;

static int run(void* stream, const Input& image, const Output& out, int64_t radius) {
  const uint8_t* in = data_like<uint8_t>(out, "image", image);
  uint8_t* blurred = data<uint8_t>("out", out);
  if (image.ndim() != 3 || image.shape(2) != 4) throw std::invalid_argument("image must be height x width x 4");
  if (std::max(image.shape(0), image.shape(1)) > INT_MAX) throw std::invalid_argument("image is too large");
  if (radius < 0 || radius > {{ project.ID }}_BLUR_MAX_RADIUS) throw std::invalid_argument("radius must be from 0 to 32");
  if (image.size() == 0) return 0;
  if (on_gpu(out) && in == blurred) throw std::invalid_argument("on a GPU, out must not be image");

  const int height = static_cast<int>(image.shape(0)), width = static_cast<int>(image.shape(1));
  const size_t pitch = 4 * image.shape(1);
  if (on_gpu(out)) return {{ project.id }}_blur_device(in, blurred, width, height, pitch, static_cast<int>(radius), stream);
  return {{ project.id }}_blur(in, blurred, width, height, pitch, static_cast<int>(radius));
}

static const Binding binding("blur", run);
