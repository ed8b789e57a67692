#include "frame_queue.hpp"

#include <algorithm>
#include <cstring>
#include <future>

#include "cuda_try.hpp"

namespace {{ project.id }} {

// One thread copies far more slowly than a GPU uploads, so several share a large frame.
static void copy_frame(char* to, const char* from, std::size_t bytes) noexcept {
  static const std::size_t most_parts = std::clamp(std::thread::hardware_concurrency() / 2, 1u, 8u);
  const std::size_t parts = std::clamp<std::size_t>(bytes >> 20, 1, most_parts), part = bytes / parts;
  std::vector<std::future<void>> helpers;
  for (; helpers.size() + 1 < parts; to += part, from += part, bytes -= part) {
    helpers.push_back(std::async([=] { std::memcpy(to, from, part); }));
  }
  std::memcpy(to, from, bytes);
  for (const auto& helper : helpers) helper.wait();
}

int FrameQueue::allocate() {
  if (frame_bytes_ == 0 || capacity_ == 0 || capacity_ > SIZE_MAX / frame_bytes_) return cudaErrorInvalidValue;

  // Uploads run ahead by this many frames, so they go on while a display has its turn on the GPU.
  uploads_.resize(std::clamp<std::size_t>((128 << 20) / frame_bytes_, 3, 16));
  for (Upload& upload : uploads_) {
    void* memory = nullptr;
    CUDA_TRY(cudaMalloc(&memory, frame_bytes_));
    upload.memory.reset(memory, cudaFree);
    cudaEvent_t event = nullptr;
    CUDA_TRY(cudaEventCreateWithFlags(&event, cudaEventDisableTiming));
    upload.done.reset(event, cudaEventDestroy);
  }
  for (auto* owner : {&upload_stream_, &work_stream_}) {
    cudaStream_t stream = nullptr;
    CUDA_TRY(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
    owner->reset(stream, cudaStreamDestroy);
  }
  void* memory = nullptr;
  CUDA_TRY(cudaHostAlloc(&memory, capacity_ * frame_bytes_, cudaHostAllocDefault));
  page_locked_.reset(memory, cudaFreeHost);
  frames_.resize(capacity_);
  loans_.resize(capacity_);
  return cudaSuccess;
}

int FrameQueue::start(Process process) {
  if (thread_.joinable()) return cudaErrorInvalidValue;
  int device = 0;
  const int status = guard([&]() -> int {
    CUDA_TRY(cudaGetDevice(&device));
    return allocate();
  });
  if (status) {
    close_with(status);
    return status;
  }

  const std::lock_guard lock(mutex_);
  thread_ = std::thread([this, device, work = std::move(process)] {
    const int outcome = guard([&]() -> int {
      CUDA_TRY(cudaSetDevice(device));
      return process_all(work);
    });
    close_with(outcome);
    // After a failure, uploads or work may still be running on memory that is about to be freed.
    static_cast<void>(cudaStreamSynchronize(upload_stream_.get()));
    static_cast<void>(cudaStreamSynchronize(work_stream_.get()));

    const std::lock_guard last_lock(mutex_);
    processing_ = false;
    has_room_.notify_all();
  });
  processing_ = true;
  return cudaSuccess;
}

bool FrameQueue::add(const void* frame, std::size_t bytes, const std::shared_ptr<const void>& loan) {
  const Clock::time_point arrival = Clock::now();
  const std::lock_guard whole_push(one_push_);
  std::unique_lock lock(mutex_);
  if (closed_ || !processing_) return false;

  const std::uint64_t number = counts_.received++;
  if (bytes != frame_bytes_) {
    ++counts_.lost;
    lock.unlock();
    close_with(size_changed);
    return false;
  }
  if (is_full() && when_full_ == WhenFull::drop) {
    ++counts_.lost;
    return true;
  }
  has_room_.wait(lock, [this] { return !is_full() || !processing_; });
  if (!processing_) return false;

  const std::uint64_t index = queued_;
  lock.unlock();
  const std::size_t place = index % capacity_;
  char* const own_memory = static_cast<char*>(page_locked_.get()) + place * frame_bytes_;
  if (!loan) copy_frame(own_memory, static_cast<const char*>(frame), bytes);
  loans_[place] = loan;
  frames_[place] = {loan ? frame : own_memory, uploads_[index % uploads_.size()].memory.get(), number, arrival};

  lock.lock();
  ++queued_;
  has_frame_.notify_one();
  return true;
}

// Returns how many frames have entered the ring, once one is unprocessed or none will follow.
std::uint64_t FrameQueue::wait_for_frames() {
  std::unique_lock lock(mutex_);
  has_frame_.wait(lock, [this] {
    const bool is_pushing = counts_.received > queued_ + counts_.lost;
    return queued_ > counts_.processed || (closed_ && !is_pushing);
  });
  return queued_;
}

int FrameQueue::start_upload(std::uint64_t index) {
  const Upload& upload = uploads_[index % uploads_.size()];
  CUDA_TRY(cudaMemcpyAsync(upload.memory.get(), frames_[index % capacity_].host, frame_bytes_, cudaMemcpyHostToDevice, upload_stream_.get()));
  CUDA_TRY(cudaEventRecord(upload.done.get(), upload_stream_.get()));
  return cudaSuccess;
}

int FrameQueue::process_all(const Process& process) {
  std::uint64_t next_upload = 0;
  for (std::uint64_t index = 0;; ++index) {
    const std::uint64_t queued = wait_for_frames();
    if (index == queued) return cudaSuccess;
    const std::uint64_t upload_limit = std::min<std::uint64_t>(queued, index + uploads_.size());
    for (; next_upload < upload_limit; ++next_upload) CUDA_TRY(start_upload(next_upload));

    CUDA_TRY(cudaStreamWaitEvent(work_stream_.get(), uploads_[index % uploads_.size()].done.get(), 0));
    CUDA_TRY(process(frames_[index % capacity_], work_stream_.get()));
    CUDA_TRY(cudaStreamSynchronize(work_stream_.get()));

    const auto loan = std::move(loans_[index % capacity_]); // released after the lock, as it calls the device
    const std::lock_guard lock(mutex_);
    ++counts_.processed;
    has_room_.notify_one();
  }
}

void FrameQueue::close_with(int status) {
  const std::lock_guard lock(mutex_);
  if (status_ == 0) status_ = status;
  closed_ = true;
  has_frame_.notify_one();
  has_closed_.notify_all();
}

void FrameQueue::close() { close_with(0); }

void FrameQueue::wait_until_closed() {
  std::unique_lock lock(mutex_);
  has_closed_.wait(lock, [this] { return closed_; });
}

bool FrameQueue::wait_until_closed(Clock::time_point deadline) {
  std::unique_lock lock(mutex_);
  return has_closed_.wait_until(lock, deadline, [this] { return closed_; });
}

int FrameQueue::finish() {
  close();
  if (thread_.joinable()) thread_.join();
  std::vector<std::shared_ptr<const void>> loans; // a failure leaves some
  const std::lock_guard no_push(one_push_);
  loans.swap(loans_);
  const std::lock_guard lock(mutex_);
  return status_;
}

FrameQueue::Counts FrameQueue::counts() const {
  const std::lock_guard lock(mutex_);
  Counts now = counts_;
  if (!processing_) now.lost = now.received - now.processed; // a failure loses what was in the queue
  return now;
}

} // namespace {{ project.id }}
