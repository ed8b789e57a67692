#include "gl_canvas.hpp"

#include <QGuiApplication>
#include <QOpenGLContext>
#include <QOpenGLFunctions>

#include "{{ project.id }}/status.h"

#include "gpu_view.hpp"

bool GlCanvas::is_available() {
  // With an X server at hand, "offscreen" makes contexts, but cannot compose a window with them.
  return QGuiApplication::platformName() != "offscreen" && QOpenGLContext().create();
}

QString GlCanvas::show_frame(const GpuFrame& frame) {
  makeCurrent();
  if (!isValid()) return isVisible() ? tr("the OpenGL context was lost") : QString(); // else it has none yet
  const int status = fill_texture(frame);
  doneCurrent();
  update();
  if (status == 0) return {};
  return tr("CUDA cannot share a texture with OpenGL on %1 (%2)").arg(renderer_, {{ project.id }}_error_string(status));
}

int GlCanvas::fill_texture(const GpuFrame& frame) {
  if (!shared_ || texture_->width() != frame.width || texture_->height() != frame.height) {
    shared_.reset();
    texture_ = std::make_unique<QOpenGLTexture>(QOpenGLTexture::Target2D);
    texture_->setFormat(QOpenGLTexture::RGBA8_UNorm);
    texture_->setSize(frame.width, frame.height);
    texture_->setMinMagFilters(QOpenGLTexture::Linear, QOpenGLTexture::Linear);
    texture_->setWrapMode(QOpenGLTexture::ClampToEdge);
    texture_->allocateStorage();
    if (const int status = share_texture(texture_->textureId(), shared_)) return status;
  }
  return frame.copy_to(shared_);
}

void GlCanvas::initializeGL() {
  connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &GlCanvas::release);
  renderer_ = reinterpret_cast<const char*>(context()->functions()->glGetString(GL_RENDERER));
  blitter_ = std::make_unique<QOpenGLTextureBlitter>();
  blitter_->create();
  emptied_();
}

void GlCanvas::paintGL() {
  QOpenGLFunctions& gl = *context()->functions();
  const QColor back = palette().window().color();
  const auto share = [](int channel) { return static_cast<float>(channel) / 255; };
  gl.glClearColor(share(back.red()), share(back.green()), share(back.blue()), 1);
  gl.glClear(GL_COLOR_BUFFER_BIT);
  if (!shared_) return;

  gl.glEnable(GL_BLEND);
  gl.glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  const QRect place = GpuView::fit_into({texture_->width(), texture_->height()}, size());
  blitter_->bind();
  blitter_->blit(texture_->textureId(), QOpenGLTextureBlitter::targetTransform(place, rect()), QOpenGLTextureBlitter::OriginTopLeft);
  blitter_->release();
}

void GlCanvas::release() {
  if (!context()) return;
  context()->disconnect(this);
  makeCurrent();
  shared_.reset();
  texture_.reset();
  blitter_.reset();
  doneCurrent();
}
