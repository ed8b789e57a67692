#pragma once

#include <QCheckBox>
#include <QLabel>
#include <QMainWindow>
#include <QSlider>
#include <QSpinBox>
#include <QTimer>

#include "acquisition.hpp"
#include "view/gpu_view.hpp"

namespace {{ project.id }} {

class ColorizeWindow : public QMainWindow {
  Q_OBJECT

public:
  explicit ColorizeWindow(Acquisition::Source source = run_source, QWidget* parent = nullptr);

  // Ends the run that is going on, and begins one with the size and rate of the controls.
  void start();
  void stop();

  // Saves the newest picture at its full size, as PNG. Returns at once.
  void save(const QString& path);

  // What the status line shows.
  const Progress& progress() const { return progress_; }

Q_SIGNALS:
  void saved();

private:
  void add_tools();
  QLayout* make_sliders();
  void choose_file();
  Look look() const;
  void refresh();
  void draw_newest();
  void show_problem(const QString& problem);

  GpuView* const view_ = new GpuView;
  QLabel* const problem_ = new QLabel;
  QLabel* const status_ = new QLabel;
  QCheckBox* const drop_ = new QCheckBox(tr("Drop frames if behind"));
  QSpinBox *width_ = nullptr, *height_ = nullptr, *rate_ = nullptr;
  QSlider *average_ = nullptr, *window_ = nullptr, *level_ = nullptr;
  QAction *start_ = nullptr, *stop_ = nullptr, *save_ = nullptr;

  const Acquisition::Source source_;
  std::unique_ptr<Acquisition> acquisition_;
  Progress progress_;
  std::optional<std::uint64_t> shown_number_;
  QTimer timer_;
  QThreadPool files_; // last, so that a file is written to its end before the rest goes
};

} // namespace {{ project.id }}
