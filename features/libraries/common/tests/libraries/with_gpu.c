/* Starts a test only where there is a GPU. One that links the driver could not even load. */
#ifdef _WIN32
#include <process.h>
#include <stdio.h>
#else
#include <unistd.h>
#endif

#include "require_gpu.h"

int main(int argc, char** argv) {
  if (argc < 2) return 2;
  const int missing = require_gpu();
  if (missing) return missing;
#ifdef _WIN32
  char quoted[16][1024]; /* Windows joins the arguments with spaces */
  const char* arguments[17] = {NULL};
  for (int i = 1; i < argc && i <= 16; ++i) {
    snprintf(quoted[i - 1], sizeof *quoted, "\"%s\"", argv[i]);
    arguments[i - 1] = quoted[i - 1];
  }
  return (int)_spawnvp(_P_WAIT, argv[1], arguments);
#else
  return execvp(argv[1], argv + 1);
#endif
}
