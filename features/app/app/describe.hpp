// The library's answers, as text for people.
#pragma once

#include <string>
#include <utility>
#include <vector>

struct Device {
  std::string name;
  std::vector<std::pair<std::string, std::string>> properties;
};

// Returns 0, or the status that says why there are no devices.
int describe_devices(std::vector<Device>& devices);

// The version, toolkit, architectures, driver and GPUs.
std::string describe_build();

// What went wrong, and what to do about it.
std::string describe_error(int status);
