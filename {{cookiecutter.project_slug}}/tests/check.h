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
