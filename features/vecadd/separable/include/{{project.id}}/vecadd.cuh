// Device code that other .cu files call. Other projects can too, with {{ project.ID }}_EXPORT_DEVICE_CODE.
#pragma once

// The namespace keeps two libraries apart in one device link.
namespace {{ project.id }} {

__device__ float add(float a, float b);

} // namespace {{ project.id }}
