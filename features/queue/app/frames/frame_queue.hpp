// Takes frames from a device's thread to a processing thread, through page-locked memory. Frames are
// processed in order, and the upload of one overlaps the work on the one before.
#pragma once

#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

struct CUevent_st;
struct CUstream_st;

namespace {{ project.id }} {

class FrameQueue {
public:
  using Clock = std::chrono::steady_clock;

  enum class WhenFull {
    wait, // push() waits for room, so no frame is lost
    drop, // push() leaves the new frame out and counts it, for a device that cannot wait
  };

  struct Frame {
    const void* host = nullptr; // both are valid until the work on this frame is done
    const void* device = nullptr;
    std::uint64_t number = 0; // from 0; a lost frame leaves a gap
    Clock::time_point arrival;
  };

  // Once the queue has finished, received = processed + lost.
  struct Counts {
    std::uint64_t received = 0, processed = 0, lost = 0;
  };

  // Runs on the processing thread. It queues work on the cudaStream_t `stream`, and returns a status.
  // It may also wait for that stream: the next uploads go on meanwhile.
  using Process = std::function<int(const Frame& frame, void* stream)>;

  // The status of a queue that was given a frame of another size.
  static constexpr int size_changed = -1;

  // `capacity` is in frames. It sets how long the GPU can pause before the queue is full.
  FrameQueue(std::size_t frame_bytes, std::size_t capacity, WhenFull when_full)
      : frame_bytes_(frame_bytes), capacity_(capacity), when_full_(when_full) {}

  // No thread may push any more.
  ~FrameQueue() { finish(); }

  // Allocates all memory, and starts the processing thread on the caller's GPU. Call it once, before
  // the first push. Returns a status.
  [[nodiscard]] int start(Process process);

  // Copies a frame into the queue. Any thread may call it. Returns false if the queue is closed, as it
  // is after a failure.
  bool push(const void* frame, std::size_t bytes) { return add(frame, bytes, nullptr); }

  // The same with no copy, for a device that writes into page-locked memory. The queue releases `frame`
  // when it is done with it, at the latest in finish(). So its deleter can give it back to the device.
  bool lend(const std::shared_ptr<const void>& frame, std::size_t bytes) { return add(frame.get(), bytes, frame); }

  // Takes no more frames, and returns at once. Those in the queue are still processed.
  void close();

  // For a source that has nothing else to do. The second returns false if the deadline came first.
  void wait_until_closed();
  bool wait_until_closed(Clock::time_point deadline);

  // Closes the queue and waits for the last frame. Returns 0, or the status that ended the run.
  // Call it from the thread that called start().
  int finish();

  Counts counts() const;

private:
  // A place in device memory. One is being processed while the next ones are uploaded.
  struct Upload {
    std::shared_ptr<void> memory;
    std::shared_ptr<CUevent_st> done;
  };

  int allocate();
  bool add(const void* frame, std::size_t bytes, const std::shared_ptr<const void>& loan);
  int process_all(const Process& process);
  std::uint64_t wait_for_frames();
  int start_upload(std::uint64_t index);
  void close_with(int status);
  bool is_full() const { return queued_ - counts_.processed == capacity_; }

  const std::size_t frame_bytes_, capacity_;
  const WhenFull when_full_;
  std::shared_ptr<void> page_locked_; // a ring of `capacity_` frames
  std::vector<Frame> frames_; // what is known of each place in the ring
  std::vector<std::shared_ptr<const void>> loans_; // for each place, the frame that was lent, if one was
  std::vector<Upload> uploads_;
  std::shared_ptr<CUstream_st> upload_stream_, work_stream_;

  std::mutex one_push_; // held for a whole push, so that frames enter the ring in order
  mutable std::mutex mutex_; // guards the rest, and is never held during a copy or a CUDA call
  std::condition_variable has_frame_, has_room_, has_closed_;
  Counts counts_;
  std::uint64_t queued_ = 0; // frames that have entered the ring
  bool closed_ = false, processing_ = false;
  int status_ = 0;
  std::thread thread_;
};

} // namespace {{ project.id }}
