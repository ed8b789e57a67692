/* Every function that returns an int returns a status: 0, a cudaError_t, from 100000 on the error
   of a CUDA library, or one of this library's own. None exits, throws or prints. */
#pragma once

#include "{{ project.id }}/export.h"

#define {{ project.ID }}_FIRST_OWN_STATUS 1000000 /* their texts are in src/own_statuses.hpp */

/* The message for a status. Never null. */
{{ project.ID }}_API const char* {{ project.id }}_error_string(int status);

/* The likely cause and what to do, where the machine is at fault; otherwise "". */
{{ project.ID }}_API const char* {{ project.id }}_error_advice(int status);
