#include <charconv>
#include <iomanip>
#include <iostream>
#include <string_view>

#include "about.hpp"
#include "describe.hpp"
#include "workload.hpp"

namespace {

void print_usage(std::ostream& out) {
  out << "Usage: {{ project.id }}_app [--size N] [--device N] [--list]\n"
      << "  --size N    how many elements (default " << default_size << ")\n"
      << "  --device N  which GPU (default 0)\n"
      << "  --list      only list the GPUs\n"
      << "  --version   what a bug report needs\n"
      << "  --help      show this text\n";
}

template <typename Number>
bool parse(std::string_view text, Number& number) {
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  return error == std::errc() && stop == end;
}

int list_devices() {
  std::vector<Device> devices;
  if (const int status = describe_devices(devices)) {
    std::cerr << describe_error(status) << '\n';
    return 1;
  }
  for (std::size_t index = 0; index < devices.size(); ++index) {
    std::cout << "Device " << index << ": " << devices[index].name << '\n';
    for (const auto& [property, value] : devices[index].properties) {
      std::cout << "  " << std::left << std::setw(25) << property << value << '\n';
    }
  }
  return 0;
}

} // namespace

int main(int argc, char** argv) {
  std::size_t size = default_size;
  int device = 0;
  bool only_list = false;

  for (int i = 1; i < argc; ++i) {
    const std::string_view option = argv[i];
    if (option == "--help" || option == "-h") {
      std::cout << program_title << '\n';
      std::cout << program_description << "\n\n";
      print_usage(std::cout);
      return 0;
    } else if (option == "--version") {
      std::cout << describe_build();
      return 0;
    } else if (option == "--list") {
      only_list = true;
    } else if (option == "--size" || option == "--device") {
      const std::string_view value = ++i < argc ? argv[i] : "";
      if (!(option == "--size" ? parse(value, size) : parse(value, device))) {
        std::cerr << option << " needs a whole number, not '" << value << "'.\n";
        return 2;
      }
    } else {
      std::cerr << "Unknown option " << option << '\n';
      print_usage(std::cerr);
      return 2;
    }
  }

  if (const int failed = list_devices(); failed || only_list) return failed;
  const Outcome outcome = run_workload(device, size);
  (outcome.ok ? std::cout : std::cerr) << outcome.message << '\n';
  return outcome.ok ? 0 : 1;
}
