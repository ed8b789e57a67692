#include "acquisition.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>

#include "cuda_try.hpp"
#include "describe.hpp"

namespace {{ project.id }} {

std::string describe_progress(const Progress& progress) {
  const std::chrono::duration<double, std::milli> delay = progress.delay;
  std::ostringstream line;
  line << "Received " << progress.counts.received << "  |  Processed " << progress.counts.processed;
  line << "  |  Shown " << progress.shown << "  |  Lost " << progress.counts.lost;
  line << "  |  Delay " << std::fixed << std::setprecision(1) << delay.count() << " ms";
  line << "  |  " << std::setprecision(0) << progress.rate << " frames/s";
  line << "  |  Values " << progress.range[0] << " to " << progress.range[1];
  return line.str();
}

// Room for half a second of frames, but for no more than 1 GiB of them.
static std::size_t queue_capacity(const Setup& setup) {
  const std::size_t wanted = std::max<std::size_t>(static_cast<std::size_t>(setup.rate) / 2, 16);
  const std::size_t most = (std::size_t{1} << 30) / std::max<std::size_t>(setup.frame_bytes(), 1);
  return std::min(wanted, std::max<std::size_t>(most, 4));
}

Acquisition::Acquisition(const Setup& setup, const Look& look, Source source, Inspect inspect)
    : setup_(setup), inspect_(std::move(inspect)), look_(look), queue_(setup.frame_bytes(), queue_capacity(setup), setup.when_full) {
  source_thread_ = std::thread(&Acquisition::run, this, std::move(source));
}

Acquisition::~Acquisition() {
  stop();
  source_thread_.join();
}

void Acquisition::run(const Source& source) {
  std::string problem;
  try {
    if (const int status = prepare()) {
      problem = describe_error(status);
    } else {
      source(queue_, setup_);
    }
  } catch (const std::exception& exception) {
    problem = std::string("The source failed: ") + exception.what();
  }
  if (const int status = queue_.finish(); status == FrameQueue::size_changed) {
    problem = "The source sent a frame of another size. Start again with that size.";
  } else if (status) {
    problem = describe_error(status);
  }

  const std::lock_guard lock(mutex_);
  progress_.has_ended = true;
  progress_.problem = problem;
}

// All memory is allocated here, so that none is while frames arrive.
int Acquisition::prepare() {
  CUDA_TRY(cudaSetDevice(setup_.device));
  {{ project.id }}_colorize_state* state = nullptr;
  CUDA_TRY({{ project.id }}_colorize_create(&state, static_cast<size_t>(setup_.height), static_cast<size_t>(setup_.width)));
  state_.reset(state, {{ project.id }}_colorize_destroy);
  void* range = nullptr;
  CUDA_TRY(cudaMalloc(&range, sizeof progress_.range));
  range_on_gpu_.reset(range, cudaFree);
  CUDA_TRY(newest_->allocate(4 * setup_.pixels()));
  return queue_.start([this](const FrameQueue::Frame& frame, void* stream) { return process(frame, stream); });
}

// The pipeline. It runs for every frame, in order.
int Acquisition::process(const FrameQueue::Frame& frame, void* stream) {
  std::unique_lock lock(mutex_);
  const Look look = look_;
  lock.unlock();

  const auto* const pixels = static_cast<const std::uint16_t*>(frame.device);
  auto* const picture = static_cast<std::uint8_t*>(newest_->canvas());
  auto* const range_on_gpu = static_cast<std::uint32_t*>(range_on_gpu_.get());
  CUDA_TRY({{ project.id }}_colorize_device(state_.get(), pixels, look.weight, look.window, look.level, picture, range_on_gpu, stream));
  std::uint32_t range[2] = {};
  CUDA_TRY(cudaMemcpyAsync(range, range_on_gpu, sizeof range, cudaMemcpyDeviceToHost, static_cast<cudaStream_t>(stream)));
  CUDA_TRY(cudaStreamSynchronize(static_cast<cudaStream_t>(stream)));

  if (inspect_) CUDA_TRY(inspect_(frame, picture, range));
  newest_->publish({frame.number, frame.arrival});
  const auto now = FrameQueue::Clock::now();
  if (frame.number == 0) first_done_ = now;
  const std::chrono::duration<double> time = now - first_done_;
  lock.lock();
  if (time.count() > 0) progress_.rate = static_cast<double>(queue_.counts().processed) / time.count();
  progress_.delay = now - frame.arrival;
  progress_.range[0] = range[0];
  progress_.range[1] = range[1];
  return cudaSuccess;
}

void Acquisition::set_look(const Look& look) {
  const std::lock_guard lock(mutex_);
  look_ = look;
}

Progress Acquisition::progress() const {
  const std::lock_guard lock(mutex_);
  Progress now = progress_;
  now.counts = queue_.counts();
  return now;
}

} // namespace {{ project.id }}
