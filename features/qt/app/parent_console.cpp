#include "parent_console.hpp"

#ifdef _WIN32
#include <windows.h>

#include <cstdio>

static bool is_redirected(DWORD stream) {
  const DWORD type = GetFileType(GetStdHandle(stream));
  return type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE;
}

void use_parent_console() {
  const bool keep_stdout = is_redirected(STD_OUTPUT_HANDLE);
  const bool keep_stderr = is_redirected(STD_ERROR_HANDLE);
  if (!AttachConsole(ATTACH_PARENT_PROCESS)) return;
  std::FILE* reopened = nullptr;
  if (!keep_stdout) freopen_s(&reopened, "CONOUT$", "w", stdout);
  if (!keep_stderr) freopen_s(&reopened, "CONOUT$", "w", stderr);
}
#else
void use_parent_console() {}
#endif
