// Races the stream sample against uploads alone and against the textbook's loop, for frames of 2048 x 2048.
// Then blocks its window for two seconds, at half the rate, and counts the frames that are lost.
#include <cuda_runtime_api.h>

#include <QApplication>
#include <QTest>

#include "gpu_demo/memory.h"

#include "check.h"
#include "colorize_window.hpp"
#include "device_buffer.hpp"

using namespace gpu_demo;
using Clock = FrameQueue::Clock;

constexpr int side = 2048, rounds = 5;
constexpr size_t pixels = side * side, bytes = 2 * pixels, different_frames = 8;

// `count` frames, as frames a second.
template <typename Step>
double rate_of(int count, Step step) {
  const auto start = Clock::now();
  for (int number = 0; number < count; ++number) step(number % different_frames * pixels);
  CHECK_STATUS(cudaDeviceSynchronize());
  return count / std::chrono::duration<double>(Clock::now() - start).count();
}

double uploads_alone(const uint16_t* frames) {
  DeviceBuffer<uint16_t> frame;
  CHECK_STATUS(frame.allocate(pixels));
  return rate_of(3000, [&](size_t offset) { CHECK_STATUS(frame.upload(frames + offset, nullptr)); });
}

// Copy, launch, and wait for the minimum and maximum.
double textbook(const uint16_t* frames, int count) {
  DeviceBuffer<uint16_t> frame;
  DeviceBuffer<uint8_t> rgba;
  DeviceBuffer<uint32_t> range;
  CHECK_STATUS(frame.allocate(pixels) || rgba.allocate(4 * pixels) || range.allocate(2));
  gpu_demo_colorize_state* state = nullptr;
  CHECK_STATUS(gpu_demo_colorize_create(&state, side, side));
  const Look look;
  uint32_t found[2];
  const double rate = rate_of(count, [&](size_t offset) {
    CHECK_STATUS(frame.upload(frames + offset));
    CHECK_STATUS(gpu_demo_colorize_device(state, frame.data(), look.weight, look.window, look.level, rgba.data(), range.data(), nullptr));
    CHECK_STATUS(range.download(found));
  });
  gpu_demo_colorize_destroy(state);
  return rate;
}

double with_no_window(std::uint64_t count, Acquisition::Source source) {
  const Acquisition acquisition({side, side, 0, count}, {}, std::move(source));
  while (!acquisition.progress().has_ended) QThread::msleep(10);
  CHECK(acquisition.progress().counts.processed == count);
  return acquisition.progress().rate;
}

QString view_path;

// Runs the sample's window and its source. `meanwhile` is called once the first picture is shown.
template <typename Meanwhile>
Progress in_the_window(int rate, bool drop, Meanwhile meanwhile) {
  ColorizeWindow window;
  window.findChild<QSpinBox*>("width")->setValue(side);
  window.findChild<QSpinBox*>("height")->setValue(side);
  window.findChild<QSpinBox*>("rate")->setValue(rate);
  window.findChild<QCheckBox*>()->setChecked(drop);
  window.show();
  CHECK(QTest::qWaitForWindowExposed(&window));
  window.start();
  CHECK(QTest::qWaitFor([&] { return window.progress().shown > 0; }, 60'000));
  meanwhile();
  window.stop();
  CHECK(QTest::qWaitFor([&] { return window.progress().has_ended; }, 60'000));
  CHECK(window.progress().problem.empty());
  view_path = window.findChild<GpuView*>()->path();
  return window.progress();
}

void run_events(int milliseconds) {
  QEventLoop loop;
  QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
  loop.exec();
}

int main(int argc, char** argv) {
  const QApplication application(argc, argv);
  const auto ordinary = cuda_qt::random_array<uint16_t>(different_frames * pixels, 0, 65535);
  void* memory = nullptr;
  CHECK_STATUS(gpu_demo_host_alloc(&memory, different_frames * bytes));
  const auto* const page_locked = static_cast<uint16_t*>(std::memcpy(memory, ordinary.data(), different_frames * bytes));
  const auto copying_source = [&](FrameQueue& queue, const Setup& setup) {
    for (size_t number = 0; number < setup.frames; ++number) queue.push(&ordinary[number % different_frames * pixels], bytes);
  };

  struct Runner {
    const char* name;
    std::function<double()> run;
    std::vector<double> rates = {};
  };
  Runner runners[] = {
      {"page-locked uploads alone", [&] { return uploads_alone(page_locked); }},
      {"the sample, with no window", [&] { return with_no_window(3000, run_source); }},
      {"the sample, in its window", [&] { return in_the_window(100'000, false, [] { run_events(1500); }).rate; }},
      {"textbook, page-locked memory", [&] { return textbook(page_locked, 2000); }},
      {"the sample, push() from ordinary memory", [&] { return with_no_window(1000, copying_source); }},
      {"textbook, ordinary memory", [&] { return textbook(ordinary.data(), 400); }},
  };
  for (int round = 0; round < rounds; ++round) {
    for (Runner& runner : runners) runner.rates.push_back(runner.run());
  }
  for (Runner& runner : runners) {
    std::sort(runner.rates.begin(), runner.rates.end());
    const double median = runner.rates[rounds / 2];
    printf("%-40s %6.0f frames/s (%.0f to %.0f) = %.3f\n", runner.name, median, runner.rates.front(), runner.rates.back(), median / runners[0].rates[rounds / 2]);
  }

  printf("The view: %s\n", qPrintable(view_path));

  const int half_rate = static_cast<int>(runners[1].rates[rounds / 2] / 2);
  for (int round = 0; round < 3; ++round) {
    const Progress end = in_the_window(half_rate, true, [] { run_events(500), QThread::sleep(2), run_events(500); });
    printf("Dropping, at %d frames/s, blocked for 2 s: %s\n", half_rate, describe_progress(end).c_str());
  }
}
