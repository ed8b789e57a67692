/* For tests of numbers, in C and C++. tests/check.h includes it. */
#pragma once

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* Fails unless |actual[i] - expected[i]| <= absolute + relative * |expected[i]| for each i below count.
   A NaN matches only a NaN. After gtest.h it fails the test. Otherwise it ends the program. */
#define CHECK_CLOSE(actual, expected, count, relative, absolute) \
  do { \
    cuda_qt_comparison close_ = {(size_t)(count), (relative), (absolute), 0, 0, "", ""}; \
    for (size_t i_ = 0; i_ < close_.size; ++i_) cuda_qt_compare(&close_, i_, cuda_qt_widen((actual)[i_]), cuda_qt_widen((expected)[i_])); \
    if (close_.failures == 0) break; \
    printf("%s:%d: %s differs from %s in %zu of %zu values\n", __FILE__, __LINE__, #actual, #expected, close_.failures, close_.size); \
    printf("  first: %s\n  worst: %s\n", close_.first, close_.worst); \
    CUDA_QT_FAIL(); \
  } while (0)
#ifdef GTEST_API_
#define CUDA_QT_FAIL() ADD_FAILURE()
#else
#define CUDA_QT_FAIL() exit(EXIT_FAILURE)
#endif

typedef struct {
  size_t size;
  double relative_tolerance, absolute_tolerance;
  size_t failures;
  long double worst_error;
  char first[128], worst[128];
} cuda_qt_comparison;

static inline void cuda_qt_compare(cuda_qt_comparison* c, size_t i, long double actual, long double expected) {
  if (actual == expected || (isnan(actual) && isnan(expected))) return;
  const long double error = isfinite(actual - expected) ? fabsl(actual - expected) : HUGE_VALL;
  if (isfinite(error) && error <= c->absolute_tolerance + c->relative_tolerance * fabsl(expected)) return;
  const int is_worst = error > c->worst_error;
  if (c->failures++ == 0) snprintf(c->first, sizeof c->first, "[%zu] is %.9Lg, not %.9Lg (off by %.3Lg)", i, actual, expected, error);
  if (is_worst) snprintf(c->worst, sizeof c->worst, "[%zu] is %.9Lg, not %.9Lg (off by %.3Lg)", i, actual, expected, error);
  if (is_worst) c->worst_error = error;
}

#ifndef __cplusplus
#define cuda_qt_widen(number) ((long double)(number))
#else
#include <type_traits>

// half and bfloat16 convert to many types, so they go by way of float.
template <typename T>
long double cuda_qt_widen(T number) { return static_cast<std::conditional_t<std::is_arithmetic_v<T>, long double, float>>(number); }
#endif
