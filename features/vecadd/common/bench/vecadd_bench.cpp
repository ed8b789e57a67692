#include "{{ project.id }}/vecadd.h"

#include <random>
#include <vector>

#include "bandwidth.hpp"
#include "check.h"
#include "device_buffer.hpp"
#include "require_gpu.h"

int main() {
  if (const int missing = require_gpu()) return missing;

  constexpr size_t n = 1 << 26; // far larger than any GPU's cache
  std::vector<float> a(n), b(n), c(n);
  std::minstd_rand engine;
  std::uniform_real_distribution<float> uniform(-1, 1);
  for (float& value : a) value = uniform(engine);
  for (float& value : b) value = uniform(engine);

  {{ project.id }}::DeviceBuffer<float> x, y, sum;
  for (auto* buffer : {&x, &y, &sum}) CHECK_STATUS(buffer->allocate(n));
  CHECK_STATUS(x.upload(a.data()));
  CHECK_STATUS(y.upload(b.data()));

  const auto launch = [&] { return {{ project.id }}_vecadd_device(x.data(), y.data(), sum.data(), n, nullptr); };
  CHECK_STATUS(report_bandwidth("vecadd", 3 * n * sizeof(float), launch));

  CHECK_STATUS(sum.download(c.data()));
  for (size_t i = 0; i < n; ++i) CHECK(c[i] == a[i] + b[i]);
}
