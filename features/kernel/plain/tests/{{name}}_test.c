#include "{{ project.id }}/{{ name }}.h"

#include "check.h"
#include "require_gpu.h"

enum { n = 1001 }; /* ends inside a block */

int main(void) {
  static float in[n], out[n + 1];
  CHECK({{ project.id }}_{{ name }}(NULL, out, n, 2.5f) != 0);

  const int missing = require_gpu();
  if (missing) return missing;

  for (int i = 0; i < n; ++i) in[i] = (float)(i + 1);
  CHECK_STATUS({{ project.id }}_{{ name }}(in, out, n, 2.5f));
  for (int i = 0; i < n; ++i) CHECK(out[i] == 2.5f * in[i]);
  CHECK(out[n] == 0);
  return 0;
}
