/* with_gpu <program> <argument>... starts the program only if a GPU works. add_gpu_test() uses it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef _WIN32
#include <process.h>
#else
#include <unistd.h>
#endif

#include "require_gpu.h"

#ifdef _WIN32
/* Windows joins the arguments with spaces. Backslashes are doubled only where a quote follows them. */
static char* quoted(const char* text) {
  char* const result = malloc(2 * strlen(text) + 3);
  if (!result) abort();
  char* end = result;
  *end++ = '"';
  for (; *text; ++text) {
    const char after_backslashes = text[strspn(text, "\\")];
    if (after_backslashes == '"' || after_backslashes == '\0') *end++ = '\\';
    *end++ = *text;
  }
  *end++ = '"';
  *end = '\0';
  return result;
}
#endif

int main(int argc, char** argv) {
  if (argc < 2) return 2;
  const int missing = require_gpu();
  if (missing) return missing;

  const char* const program = argv[1];
#ifdef _WIN32
  for (int i = 1; i < argc; ++i) argv[i] = quoted(argv[i]);
  const int status = (int)_spawnvp(_P_WAIT, program, (const char* const*)(argv + 1));
  if (status != -1) return status;
#else
  execvp(program, argv + 1);
#endif
  perror(program);
  return 1;
}
