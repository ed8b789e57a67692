#include <nvrtc.h>
#include <string.h>

#include "check.h"

int main(void) {
  const char* source = "extern \"C\" __global__ void answer(int* out) { *out = 42; }";
  nvrtcProgram program;
  CHECK(nvrtcCreateProgram(&program, source, "answer.cu", 0, NULL, NULL) == NVRTC_SUCCESS);
  CHECK(nvrtcCompileProgram(program, 0, NULL) == NVRTC_SUCCESS);

  char ptx[8192];
  size_t size = 0;
  CHECK(nvrtcGetPTXSize(program, &size) == NVRTC_SUCCESS && size <= sizeof ptx);
  CHECK(nvrtcGetPTX(program, ptx) == NVRTC_SUCCESS);
  CHECK(strstr(ptx, ".entry answer") != NULL);

  CHECK(nvrtcDestroyProgram(&program) == NVRTC_SUCCESS);
  return 0;
}
