// The worker and the window take turns: the window calls CUDA only between jobs, when nothing is
// left to wait for.
#include "gpu_view.hpp"

#include <QPainter>
#include <QStackedLayout>
#include <utility>

#ifdef HAS_GL_CANVAS
#include "gl_canvas.hpp"
#endif

GpuView::GpuView(QWidget* parent) : QWidget(parent) {
#ifdef HAS_GL_CANVAS
  if (GlCanvas::is_available()) {
    auto* const canvas = new GlCanvas([this] { draw_again(); });
    (new QStackedLayout(this))->addWidget(canvas);
    show_on_canvas_ = [canvas](const GpuFrame& frame) { return canvas->show_frame(frame); };
    canvas_ = canvas;
  } else {
    reason_ = tr("this display has no OpenGL");
  }
#else
  reason_ = tr("this program was built without Qt's OpenGL module");
#endif
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  worker_.setMaxThreadCount(1);
}

QRect GpuView::fit_into(QSize picture, QSize room) {
  const QSize size = picture.scaled(room, Qt::KeepAspectRatio).expandedTo({1, 1});
  return {QPoint((room.width() - size.width()) / 2, (room.height() - size.height()) / 2), size};
}

QString GpuView::path() const {
  return canvas_ ? tr("CUDA-OpenGL interop") : tr("Copied through the host: %1").arg(reason_);
}

void GpuView::draw(Job job) {
  std::unique_lock lock(waiting_mutex_);
  const std::optional<Job> skipped = std::exchange(waiting_, std::move(job));
  lock.unlock();
  // If a job was waiting, its start is already on the way. So a fast caller cannot flood the event loop.
  if (!skipped) QMetaObject::invokeMethod(this, [this] { start_next(); });
}

// Any other job brings a picture anyway.
void GpuView::keep_unless_one_waits(const Job& job) {
  const std::lock_guard lock(waiting_mutex_);
  if (!waiting_) waiting_ = job;
}

void GpuView::draw_again() {
  if (!shown_ || running_) return;
  keep_unless_one_waits(*shown_);
  start_next();
}

void GpuView::copy_through_host(const QString& reason) {
  delete std::exchange(canvas_, nullptr);
  reason_ = reason;
  draw_again();
}

void GpuView::start_next() {
  if (running_) return;
  std::unique_lock lock(waiting_mutex_);
  running_ = std::exchange(waiting_, std::nullopt);
  lock.unlock();
  if (!running_) return;

  const QSize size = running_->size;
  running_frame_ = shown_ && shown_->size == size ? shown_frame_ : std::make_shared<GpuFrame>(size.width(), size.height());
  worker_.start([this, to_host = !canvas_] {
    Result result;
    result.status = running_frame_->draw(running_->kernel, result.milliseconds);
    if (result.status == 0 && to_host) result.status = running_frame_->download(result.host);
    QMetaObject::invokeMethod(this, [this, result] { finish(result); });
  });
}

void GpuView::finish(const Result& result) {
  if (result.status == 0 && canvas_) {
    if (const QString obstacle = show_on_canvas_(*running_frame_); !obstacle.isEmpty()) copy_through_host(obstacle);
  }
  const Job job = *std::exchange(running_, std::nullopt);
  const std::shared_ptr<GpuFrame> frame = std::move(running_frame_);

  if (result.status == 0 && !canvas_ && !result.host) { // interop ended while it ran
    keep_unless_one_waits(job);
  } else {
    if (result.status == 0) {
      if (result.host) downloaded_ = QImage(result.host, frame->width, frame->height, QImage::Format_RGBA8888_Premultiplied);
      shown_ = job;
      shown_frame_ = frame;
      milliseconds_ = result.milliseconds;
      if (!canvas_) update();
    }
    if (job.done) job.done(result.status);
  }
  start_next();
}

void GpuView::paintEvent(QPaintEvent*) {
  if (downloaded_.isNull()) return;
  QPainter painter(this);
  painter.setRenderHint(QPainter::SmoothPixmapTransform);
  painter.drawImage(fit_into(downloaded_.size(), size()), downloaded_);
}
