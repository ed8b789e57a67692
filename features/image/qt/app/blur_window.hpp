#pragma once

#include <QLabel>
#include <QMainWindow>
#include <QSlider>

#include "view/gpu_view.hpp"

class BlurWindow : public QMainWindow {
  Q_OBJECT

public:
  explicit BlurWindow(int radius, QWidget* parent = nullptr);

  // Both return at once. An empty path opens the test picture.
  void open(const QString& path);
  void save(const QString& path);

Q_SIGNALS:
  void drawn(int radius);
  void saved();
  void failed();

private:
  struct Source {
    QImage picture;
    std::shared_ptr<void> on_gpu;
    QString path, gpu_name;
  };

  static QString load(Source& source);
  void add_controls();
  void choose_file(bool to_save);
  void draw();
  void show_status(const QString& news);
  void show_problem(const QString& problem);
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

  GpuView* const view_ = new GpuView;
  QSlider* const slider_ = new QSlider(Qt::Horizontal);
  QLabel* const problem_ = new QLabel;
  QLabel* const status_ = new QLabel;
  QAction* save_ = nullptr;
  std::shared_ptr<const Source> wanted_, shown_; // they differ until a new picture has been drawn
  QThreadPool files_; // last, so that a file is written to its end before the rest goes
};
