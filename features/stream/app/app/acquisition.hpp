// One run: source -> queue -> kernel -> newest picture. It never calls the front end, which asks for
// what it needs when it has time. So a busy window cannot hold up a frame.
#pragma once

#include <string>

#include "{{ project.id }}/colorize.h"

#include "frames/newest_picture.hpp"
#include "source.hpp"

namespace {{ project.id }} {

// The kernel's settings: see colorize.h.
struct Look {
  float weight = 0.25f, window = 50000, level = 27000;
};

struct Progress {
  FrameQueue::Counts counts;
  std::uint64_t shown = 0; // a window fills this in
  FrameQueue::Clock::duration delay{}; // of the newest picture, since its frame arrived
  double rate = 0; // frames processed each second, over the whole run
  std::uint32_t range[2] = {}; // the newest frame's minimum and maximum
  bool has_ended = false;
  std::string problem; // why it ended, if it failed
};

// As one line, for people.
std::string describe_progress(const Progress& progress);

class Acquisition {
public:
  using Source = std::function<void(FrameQueue& queue, const Setup& setup)>;

  // Sees each result on the processing thread, for example to record it. `picture` is device memory.
  // It returns a status, and a failure ends the run.
  using Inspect = std::function<int(const FrameQueue::Frame& frame, const void* picture, const std::uint32_t* range)>;

  // Returns at once: CUDA starts on another thread.
  Acquisition(const Setup& setup, const Look& look, Source source = run_source, Inspect inspect = {});

  // Stops, and waits for the frames that are in the queue.
  ~Acquisition();

  // Any thread may call these. All return at once.
  void stop() { queue_.close(); }
  void set_look(const Look& look);
  Progress progress() const;
  const Setup& setup() const { return setup_; }
  std::shared_ptr<NewestPicture> newest_picture() const { return newest_; }

private:
  void run(const Source& source);
  int prepare();
  int process(const FrameQueue::Frame& frame, void* stream);

  const Setup setup_;
  const Inspect inspect_;
  const std::shared_ptr<NewestPicture> newest_ = std::make_shared<NewestPicture>(); // a view may keep it
  std::shared_ptr<{{ project.id }}_colorize_state> state_;
  std::shared_ptr<void> range_on_gpu_;
  FrameQueue::Clock::time_point first_done_;

  mutable std::mutex mutex_; // guards these two
  Look look_;
  Progress progress_;

  FrameQueue queue_;
  std::thread source_thread_;
};

} // namespace {{ project.id }}
