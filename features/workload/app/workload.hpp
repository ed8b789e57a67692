// The front end reaches the kernels only through this function.
#pragma once

#include <cstddef>
#include <string>

struct Outcome {
  bool ok = false;
  std::string message;
};

constexpr int default_size = 1 << 20;

// Runs on the GPU, checks the result and times it. Blocks, and may be called from any thread.
Outcome run_workload(int device, std::size_t size);
