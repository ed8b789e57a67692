// The view's OpenGL side: a texture that CUDA fills, drawn to fit the widget.
#pragma once

#include <QOpenGLTexture>
#include <QOpenGLTextureBlitter>
#include <QOpenGLWidget>

#include "gpu_frame.hpp"

class GlCanvas : public QOpenGLWidget {
public:
  // Ask first: without OpenGL, a QOpenGLWidget leaves its whole window black.
  static bool is_available();

  // `emptied` is called for each new context, as after a move to another window: it has no picture.
  explicit GlCanvas(std::function<void()> emptied) : emptied_(std::move(emptied)) {}
  ~GlCanvas() override { release(); }

  // Returns why it cannot, or nothing.
  QString show_frame(const GpuFrame& frame);

private:
  void initializeGL() override;
  void paintGL() override;
  void release();
  int fill_texture(const GpuFrame& frame);

  std::function<void()> emptied_;
  std::unique_ptr<QOpenGLTextureBlitter> blitter_;
  std::unique_ptr<QOpenGLTexture> texture_;
  SharedTexture shared_;
  QString renderer_;
};
