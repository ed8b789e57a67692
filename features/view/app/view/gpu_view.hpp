// Shows what a kernel draws, and never waits for it. The pixels stay on the GPU where CUDA and OpenGL
// can share a texture. Elsewhere they are copied through page-locked memory.
//
// Add a GpuView to your window's layout. Then let a kernel fill `pixels` with 8-bit RGBA, row by row:
//
//   const auto kernel = [=](void* pixels, void* stream) { return my_kernel_device(pixels, height, width, stream); };
//   view->draw({QSize(width, height), kernel, [](int status) { /* 0 means that it is shown */ }});
#pragma once

#include <QImage>
#include <QThreadPool>
#include <QWidget>
#include <mutex>
#include <optional>

#include "gpu_frame.hpp"

class GpuView : public QWidget {
  Q_OBJECT

public:
  struct Job {
    QSize size;
    GpuFrame::Kernel kernel; // runs on another thread, so let it capture copies
    std::function<void(int status)> done; // runs on the view's thread; after a failure the old picture stays
  };

  explicit GpuView(QWidget* parent = nullptr);

  // Returns at once, and any thread may call it. Of the jobs that arrive while one runs, only the
  // newest is kept. The job on the screen runs again if its picture is lost.
  void draw(Job job);

  // Gives up interop, as the view itself does when that fails.
  void copy_through_host(const QString& reason);

  bool uses_interop() const { return canvas_ != nullptr; }
  QString path() const; // for people, with the reason
  float kernel_milliseconds() const { return milliseconds_; }

  QSize sizeHint() const override { return {480, 270}; }

  // Where a picture goes in a view of the size `room`.
  static QRect fit_into(QSize picture, QSize room);

private:
  struct Result {
    int status = 0;
    float milliseconds = 0;
    const std::uint8_t* host = nullptr;
  };

  void paintEvent(QPaintEvent*) override;
  void start_next();
  void finish(const Result& result);
  void draw_again();
  void keep_unless_one_waits(const Job& job);

  QWidget* canvas_ = nullptr; // covers this widget for as long as interop works
  std::function<QString(const GpuFrame&)> show_on_canvas_;
  QString reason_;
  std::mutex waiting_mutex_; // all else belongs to the view's thread
  std::optional<Job> waiting_, running_, shown_;
  std::shared_ptr<GpuFrame> running_frame_, shown_frame_; // the same, unless the size changes
  QImage downloaded_; // points into shown_frame_
  float milliseconds_ = 0;
  QThreadPool worker_; // last, so that it waits for a running job before the rest goes
};
