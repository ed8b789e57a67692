#include <stdint.h>

#include "{{ project.id }}/vecadd.h"

#include "check.h"
#include "require_gpu.h"

enum { room = 5000 };

/* Adds n floats, and checks that the one after them is left alone. */
static void check_addition(float* a, float* b, float* c, size_t n) {
  for (size_t i = 0; i < n; ++i) {
    c[i] = -1;
    a[i] = (float)i;
    b[i] = 0.5f * (float)i;
  }
  c[n] = -1;
  CHECK_STATUS({{ project.id }}_vecadd(a, b, c, n));
  for (size_t i = 0; i < n; ++i) CHECK(c[i] == 1.5f * (float)i);
  CHECK(c[n] == -1);
}

static void check_shapes(float* memory) {
  const size_t sizes[] = {0, 1, 3, 4, 1023, 1024, 4099};
  float *a = memory, *b = a + room, *c = b + room;
  for (size_t i = 0; i < sizeof sizes / sizeof *sizes; ++i) {
    check_addition(a, b, c, sizes[i]);
    check_addition(a + 1, b, c, sizes[i]); /* unaligned, each in turn */
    check_addition(a, b + 2, c, sizes[i]);
    check_addition(a, b, c + 3, sizes[i]);
    check_addition(a, b, a, sizes[i]); /* in place */
  }
}

int main(void) {
  static float ordinary[3 * room];
  CHECK({{ project.id }}_vecadd(NULL, ordinary, ordinary, 1) != 0);
  CHECK({{ project.id }}_vecadd(ordinary, ordinary, ordinary, SIZE_MAX) != 0);

  const int missing = require_gpu();
  if (missing) return missing;

  check_shapes(ordinary);
  void* page_locked = NULL;
  CHECK_STATUS({{ project.id }}_host_alloc(&page_locked, sizeof ordinary));
  check_shapes(page_locked);
  CHECK_STATUS({{ project.id }}_host_free(page_locked));
  return 0;
}
