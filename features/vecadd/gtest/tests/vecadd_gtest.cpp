#include "{{ project.id }}/vecadd.h"

#include <vector>

#include "device_buffer.hpp"
#include "gpu_test.hpp"

TEST(Vecadd, RefusesBadArguments) {
  float x = 0;
  EXPECT_EQ({{ project.id }}_vecadd_device(&x, &x, nullptr, 1, nullptr), cudaErrorInvalidValue);
  EXPECT_EQ({{ project.id }}_vecadd_device(&x, &x, &x, SIZE_MAX, nullptr), cudaErrorInvalidValue);
  EXPECT_EQ({{ project.id }}_vecadd_device(nullptr, nullptr, nullptr, 0, nullptr), cudaSuccess);
}

using VecaddGpu = GpuTest;

TEST_F(VecaddGpu, AddsDeviceMemoryOnAStream) {
  constexpr size_t n = 100'003;
  std::vector<float> host(n);
  for (size_t i = 0; i < n; ++i) host[i] = static_cast<float>(i);
  {{ project.id }}::DeviceBuffer<float> a, c;
  ASSERT_TRUE(succeeds(a.allocate(n)));
  ASSERT_TRUE(succeeds(c.allocate(n)));
  ASSERT_TRUE(succeeds(a.upload(host.data())));

  cudaStream_t stream = nullptr;
  ASSERT_TRUE(succeeds(cudaStreamCreate(&stream)));
  EXPECT_TRUE(succeeds({{ project.id }}_vecadd_device(a.data(), a.data(), c.data(), n, stream)));
  EXPECT_TRUE(succeeds(cudaStreamSynchronize(stream)));
  EXPECT_TRUE(succeeds(cudaStreamDestroy(stream)));

  ASSERT_TRUE(succeeds(c.download(host.data())));
  for (size_t i = 0; i < n; ++i) ASSERT_EQ(host[i], static_cast<float>(2 * i)) << "at " << i;
}
