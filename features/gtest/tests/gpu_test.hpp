#pragma once

#include <gtest/gtest.h>

#include "{{ project.id }}/status.h"

#include "../cmake/cuda-qt/test-helpers.h" // CHECK_CLOSE
#include "require_gpu.h"

// The fixture for tests that need a GPU. Give the suite a name with Gpu in it.
class GpuTest : public testing::Test {
protected:
  void SetUp() override {
    const int missing = require_gpu();
    if (missing == GPU_MISSING) GTEST_SKIP();
    ASSERT_EQ(missing, 0);
  }
};

// For ASSERT_TRUE(succeeds(call)), which then shows CUDA's message.
inline testing::AssertionResult succeeds(int status) {
  if (status == 0) return testing::AssertionSuccess();
  const char* const message = {{ project.id }}_error_string(status);
  return testing::AssertionFailure() << message << ". " << {{ project.id }}_error_advice(status);
}
