#pragma once

#ifdef __cplusplus
extern "C" {
#endif

#define GPU_MISSING 77

/* Returns 0 when a GPU works. Otherwise it prints why, and returns:
     GPU_MISSING (skip the test) if the machine has no NVIDIA driver, or the driver sees no GPU
     1 (fail the test) for any other error, or if the option or variable <ID>_REQUIRE_GPU is on */
int require_gpu(void);

#ifdef __cplusplus
}
#endif
