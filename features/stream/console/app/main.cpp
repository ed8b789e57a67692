#include <charconv>
#include <iostream>
#include <string_view>

#include "about.hpp"
#include "acquisition.hpp"
#include "describe.hpp"
#include "spot_check.hpp"

namespace {{ project.id }} {
namespace {

constexpr int default_frames = 400;

void print_usage(std::ostream& out) {
  const Setup usual;
  out << "Usage: {{ project.id }}_app [--width N] [--height N] [--rate N] [--frames N] [--drop] [--device N]\n"
      << "  --width N   of a frame, in pixels (default " << usual.width << ")\n"
      << "  --height N  (default " << usual.height << ")\n"
      << "  --rate N    frames a second, or 0 for as fast as the GPU takes them (default " << usual.rate << ")\n"
      << "  --frames N  how many (default " << default_frames << ")\n"
      << "  --drop      when the GPU cannot keep up, lose frames; without it, the source waits\n"
      << "  --device N  which GPU (default 0)\n"
      << "  --version   what a bug report needs\n"
      << "  --help      show this text\n";
}

template <typename Number>
bool parse(std::string_view option, std::string_view text, Number least, Number most, Number& number) {
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  if (error == std::errc() && stop == end && number >= least && number <= most) return true;
  std::cerr << option << " needs a whole number from " << least << " to " << most << ", not '" << text << "'.\n";
  return false;
}

// Reads an option that has a value. If it cannot, it says why.
bool read_option(std::string_view option, std::string_view value, Setup& setup) {
  if (option == "--width") return parse(option, value, 1, longest_side, setup.width);
  if (option == "--height") return parse(option, value, 1, longest_side, setup.height);
  if (option == "--rate") return parse(option, value, 0, 1'000'000, setup.rate);
  if (option == "--frames") return parse<std::uint64_t>(option, value, 1, UINT64_MAX, setup.frames);
  if (option == "--device") return parse(option, value, 0, 1023, setup.device);
  std::cerr << "Unknown option " << option << '\n';
  print_usage(std::cerr);
  return false;
}

// Prints a line each second, and one at the end.
Progress follow(const Acquisition& acquisition) {
  for (int tick = 1;; ++tick) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
    const Progress progress = acquisition.progress();
    if (progress.has_ended || tick % 100 == 0) std::cout << describe_progress(progress) << std::endl;
    if (progress.has_ended) return progress;
  }
}

int run_and_verify(const Setup& setup) {
  const Look look;
  SpotCheck check(setup, look);
  const Acquisition acquisition(setup, look, run_source, [&](const auto&... result) { return check.inspect(result...); });
  const Progress progress = follow(acquisition);

  std::string problem = progress.problem.empty() ? check.problem() : progress.problem;
  if (problem.empty() && progress.counts.processed == 0) problem = "The source sent no frame.";
  if (!problem.empty()) {
    std::cerr << problem << '\n';
    return 1;
  }
  std::cout << "Processed " << progress.counts.processed << " frames of " << setup.width << " x " << setup.height << ": verified.\n";
  return 0;
}

} // namespace
} // namespace {{ project.id }}

int main(int argc, char** argv) {
  using namespace {{ project.id }};
  Setup setup;
  setup.frames = default_frames;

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
    } else if (option == "--drop") {
      setup.when_full = FrameQueue::WhenFull::drop;
    } else if (!read_option(option, ++i < argc ? argv[i] : "", setup)) {
      return 2;
    }
  }
  return run_and_verify(setup);
}
