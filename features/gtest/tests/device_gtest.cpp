#include "{{ project.id }}/device.h"

#include "device_buffer.hpp"
#include "gpu_test.hpp"

TEST(DeviceBuffer, RefusesASizeThatOverflows) {
  {{ project.id }}::DeviceBuffer<double> buffer;
  EXPECT_EQ(buffer.allocate(SIZE_MAX / 4), cudaErrorInvalidValue);
  EXPECT_EQ(buffer.data(), nullptr);
}

using DeviceGpu = GpuTest;

TEST_F(DeviceGpu, DescribesTheFirstDevice) {
  {{ project.id }}_device_info info{};
  ASSERT_TRUE(succeeds({{ project.id }}_get_device_info(0, &info)));
  EXPECT_STRNE(info.name, "");
  EXPECT_GT(info.memory_bytes, 0u);
  EXPECT_GT(info.clock_khz, 0);
  EXPECT_EQ(info.warp_size, 32);
}
