#include "describe.hpp"

#include "{{ project.id }}/device.h"

namespace {

using std::to_string;

std::string version(int number) {
  return to_string(number / 1000) + "." + to_string(number % 1000 / 10);
}

std::string extent(const int (&size)[3]) {
  return to_string(size[0]) + " x " + to_string(size[1]) + " x " + to_string(size[2]);
}

} // namespace

int describe_devices(std::vector<Device>& devices) {
  int count = 0, driver = 0, runtime = 0;
  if (const int status = {{ project.id }}_device_count(&count)) return status;
  if (const int status = {{ project.id }}_cuda_versions(&driver, &runtime)) return status;

  for (int index = 0; index < count; ++index) {
    {{ project.id }}_device_info info;
    if (const int status = {{ project.id }}_get_device_info(index, &info)) return status;
    Device& device = devices.emplace_back();
    device.name = info.name;
    device.properties = {
        {"Compute capability", to_string(info.compute_major) + "." + to_string(info.compute_minor)},
        {"Memory", to_string(info.memory_bytes >> 20) + " MiB"},
        {"Multiprocessors", to_string(info.multiprocessors)},
        {"Clock", to_string(info.clock_khz / 1000) + " MHz"},
        {"Memory clock", to_string(info.memory_clock_khz / 1000) + " MHz"},
        {"Memory bus", to_string(info.memory_bus_bits) + " bits"},
        {"Shared memory per block", to_string(info.shared_bytes_per_block >> 10) + " KiB"},
        {"Constant memory", to_string(info.constant_bytes >> 10) + " KiB"},
        {"Registers per block", to_string(info.registers_per_block)},
        {"Warp size", to_string(info.warp_size)},
        {"Threads per block", to_string(info.max_threads_per_block)},
        {"Largest block", extent(info.max_block)},
        {"Largest grid", extent(info.max_grid)},
        {"CUDA driver", version(driver)},
        {"CUDA runtime", version(runtime)},
    };
  }
  return 0;
}

std::string describe_build() {
  int driver = 0, runtime = 0;
  static_cast<void>({{ project.id }}_cuda_versions(&driver, &runtime)); // no driver is an answer too
  std::string text = "{{ project.id }} " BUILT_VERSION "\nToolkit: CUDA " + version(runtime);
  text += "\nArchitectures: " BUILT_ARCHITECTURES "\nDriver: ";
  text += driver ? "for CUDA " + version(driver) : "none";
  std::vector<Device> devices;
  if (const int status = describe_devices(devices)) text += "\nGPU: none. " + describe_error(status);
  for (const auto& [name, properties] : devices) text += "\nGPU: " + name + ", " + properties[0].second;
  return text + "\n";
}

std::string describe_error(int status) {
  const std::string advice = {{ project.id }}_error_advice(status);
  const std::string message = {{ project.id }}_error_string(status);
  const std::string error = "CUDA error " + to_string(status) + ": " + message;
  return advice.empty() ? error : advice + "\n(" + error + ")";
}
