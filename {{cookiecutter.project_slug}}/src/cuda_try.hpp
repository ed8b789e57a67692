// Turns whatever can go wrong into a status: see status.h.
#pragma once

{% if project.uses.cusparse %}
// cusparse.h uses its own deprecated types, and MSVC would warn of that in every file.
#if defined(_MSC_VER) && !defined(DISABLE_CUSPARSE_DEPRECATED)
#define DISABLE_CUSPARSE_DEPRECATED
#endif

{% endif %}
#include <cuda_runtime_api.h>
{% for library in project.libraries %}
#include <{{ library.status.header or library.header }}>
{% endfor %}

#include <cstring>
#include <stdexcept>

#include "{{ project.id }}/status.h"

// Returns a failed call's status from the enclosing function. It also clears CUDA's "last error",
// which would otherwise be taken for the result of someone's next launch.
#define CUDA_TRY(...) \
  do { \
    if (const int cuda_try_status = ::{{ project.id }}::status_of(__VA_ARGS__)) { \
      static_cast<void>(cudaGetLastError()); \
      return cuda_try_status; \
    } \
  } while (false)

namespace {{ project.id }} {

// Each library numbers its errors in its own way, so each type needs a function here.
template <typename Unknown>
int status_of(Unknown) {
  static_assert(sizeof(Unknown) == 0, "CUDA_TRY does not know this type of status. Above the call, write: namespace {{ project.id }} { "
                                      "inline int status_of(TheType error) { return error == ITS_SUCCESS ? 0 : {{ project.ID }}_FIRST_OWN_STATUS + int(error); } }");
  return 0;
}
inline int status_of(int status) { return status; }
inline int status_of(cudaError_t error) { return error; }
{% for status in project.libraries | map(attribute="status") %}
{% if status.negative %}
inline int status_of({{ status.type }} error) { return error < 0 ? {{ status.base }} - error : 0; } // above 0: a warning
{% else %}
inline int status_of({{ status.type }} error) { return error ? {{ status.base }} + error : 0; }
{% endif %}
{% endfor %}

// Thrust's exceptions have "<the error's name>:" in their text.
inline int status_named_by(const std::exception& exception, cudaError_t otherwise) {
  for (int status = 1; status < cudaErrorUnknown; ++status) {
    const char* const name = cudaGetErrorName(static_cast<cudaError_t>(status));
    const char* const found = name ? std::strstr(exception.what(), name) : nullptr;
    if (found && found[std::strlen(name)] == ':') return status;
  }
  return otherwise;
}

// Runs `work`, which returns a status, and lets no exception reach a C caller. Use it around Thrust,
// CUB and containers. It first clears CUDA's last error, which those two would take for their own.
template <typename Work>
int guard(Work&& work) noexcept {
  static_cast<void>(cudaGetLastError());
  try {
    return status_of(work());
  } catch (const std::bad_alloc& exception) {
    return status_named_by(exception, cudaErrorMemoryAllocation);
  } catch (const std::logic_error&) {
    return cudaErrorInvalidValue;
  } catch (const std::exception& exception) {
    return status_named_by(exception, cudaErrorUnknown);
  } catch (...) {
    return cudaErrorUnknown;
  }
}

} // namespace {{ project.id }}
