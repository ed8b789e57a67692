// The texts of your own statuses. Define those in your headers, from {{ project.ID }}_FIRST_OWN_STATUS up.
#pragma once

#include "{{ project.id }}/status.h"

static inline const char* {{ project.id }}_own_error_string([[maybe_unused]] int status) {
  // if (status == {{ project.ID }}_SATURATED) return "the frame is saturated";
  return "a status of {{ project.id }} that has no text";
}
