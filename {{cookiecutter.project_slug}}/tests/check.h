/* For the plain C tests. Unlike assert, these also work in a release build. */
#pragma once

#include "{{ project.id }}/status.h"

#include "../cmake/cuda-qt/test-helpers.h" /* CHECK_CLOSE */

#define CHECK(condition) cuda_qt_check_that(condition, #condition, __FILE__, __LINE__)
#define CHECK_STATUS(call) cuda_qt_check_status(call, #call, __FILE__, __LINE__)

static inline void cuda_qt_check_that(int holds, const char* text, const char* file, int line) {
  if (holds) return;
  printf("%s:%d: failed: %s\n", file, line, text);
  exit(EXIT_FAILURE);
}

static inline void cuda_qt_check_status(int status, const char* text, const char* file, int line) {
  if (status) printf("%s. %s\n", {{ project.id }}_error_string(status), {{ project.id }}_error_advice(status));
  cuda_qt_check_that(status == 0, text, file, line);
}

#ifdef __cplusplus
#include <random>
#include <vector>

namespace cuda_qt {

// `count` values from `low` to `high`. Each call gives other values, and each run of the program the same.
template <typename T>
std::vector<T> random_array(size_t count, int low, int high) {
  static std::mt19937 engine;
  using Uniform = std::conditional_t<std::is_integral_v<T>, std::uniform_int_distribution<int>, std::uniform_real_distribution<float>>;
  Uniform uniform(static_cast<typename Uniform::result_type>(low), static_cast<typename Uniform::result_type>(high));
  std::vector<T> values(count);
  for (size_t i = 0; i < count; ++i) values[i] = static_cast<T>(uniform(engine));
  return values;
}

} // namespace cuda_qt
#endif
