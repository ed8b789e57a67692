#include "blur_window.hpp"

#include <QAction>
#include <QDropEvent>
#include <QFileDialog>
#include <QImageReader>
#include <QImageWriter>
#include <QMessageBox>
#include <QMimeData>
#include <QSpinBox>
#include <QToolBar>
#include <QVBoxLayout>

#include "{{ project.id }}/blur.h"
#include "{{ project.id }}/device.h"

#include "about.hpp"
#include "blur_files.hpp"
#include "describe.hpp"

BlurWindow::BlurWindow(int radius, QWidget* parent) : QMainWindow(parent) {
  setWindowTitle(QString::fromUtf8(program_title).replace("[*]", "[*][*]")); // else a placeholder
  setWindowIcon(QIcon(":/icon.xpm"));
  setAcceptDrops(true);
  resize(960, 600);
  files_.setMaxThreadCount(1); // so files are opened and saved in the order asked

  for (QLabel* label : {problem_, status_}) {
    label->setTextFormat(Qt::PlainText);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setWordWrap(true);
  }
  problem_->setObjectName("problem");
  problem_->setStyleSheet("color: black; background: #ffe9a8; padding: 8px");
  problem_->hide();
  status_->setObjectName("status");
  status_->setMargin(4);

  setCentralWidget(new QWidget);
  auto* const column = new QVBoxLayout(centralWidget());
  column->setContentsMargins(QMargins());
  column->setSpacing(0);
  column->addWidget(problem_);
  column->addWidget(view_, 1);
  column->addWidget(status_);

  add_controls();
  slider_->setValue(radius);
}

void BlurWindow::add_controls() {
  QToolBar* const tools = addToolBar(tr("Tools"));
  tools->setMovable(false);
  tools->toggleViewAction()->setVisible(false);
  tools->addAction(tr("Open..."), this, [this] { choose_file(false); })->setShortcut(QKeySequence::Open);
  save_ = tools->addAction(tr("Save..."), this, [this] { choose_file(true); });
  save_->setShortcut(QKeySequence::Save);
  save_->setEnabled(false);
  tools->addAction(tr("GPUs..."), this, [this] { QMessageBox::information(this, tr("GPUs"), QString::fromStdString(describe_build())); });
  tools->addSeparator();

  auto* const number = new QSpinBox;
  number->setPrefix(tr("Radius "));
  number->setMaximum({{ project.ID }}_BLUR_MAX_RADIUS);
  slider_->setMaximum({{ project.ID }}_BLUR_MAX_RADIUS);
  slider_->setAccessibleName(tr("Radius"));
  connect(number, qOverload<int>(&QSpinBox::valueChanged), slider_, &QSlider::setValue);
  connect(slider_, &QSlider::valueChanged, number, &QSpinBox::setValue);
  connect(slider_, &QSlider::valueChanged, this, &BlurWindow::draw);
  tools->addWidget(number);
  tools->addWidget(slider_);
}

void BlurWindow::choose_file(bool to_save) {
  const auto formats = to_save ? QImageWriter::supportedImageFormats() : QImageReader::supportedImageFormats();
  auto* const dialog = new QFileDialog(this, QString(), QString(), tr("Pictures (%1);;All files (*)").arg(name_patterns(formats)));
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setAcceptMode(to_save ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
  if (to_save) dialog->setDefaultSuffix("png");
  connect(dialog, &QFileDialog::fileSelected, this, to_save ? &BlurWindow::save : &BlurWindow::open);
  dialog->open();
}

// Runs on another thread, since a file takes time, and so does CUDA's start.
QString BlurWindow::load(Source& source) {
  {{ project.id }}_device_info gpu;
  if (const int status = {{ project.id }}_get_device_info(0, &gpu)) return problem_of(status);
  source.gpu_name = gpu.name;
  int pixel = 0; // a first launch loads the kernel, which must not count as its time
  if (const int status = {{ project.id }}_blur(&pixel, &pixel, 1, 1, sizeof pixel, 0)) return problem_of(status);

  if (const QString problem = read_picture(source.path, source.picture); !problem.isEmpty()) return problem;
  const auto bytes = static_cast<std::size_t>(source.picture.sizeInBytes());
  return problem_opening(source.path, problem_of(copy_to_gpu(source.picture.constBits(), bytes, source.on_gpu)));
}

void BlurWindow::open(const QString& path) {
  problem_->hide();
  files_.start([this, path] {
    const auto source = std::make_shared<Source>();
    source->path = path;
    QMetaObject::invokeMethod(this, [this, source, problem = load(*source)] {
      if (!problem.isEmpty()) return show_problem(problem);
      wanted_ = source;
      draw();
    });
  });
}

void BlurWindow::save(const QString& path) {
  if (!wanted_) return;
  problem_->hide();
  files_.start([this, path, picture = wanted_->picture, radius = slider_->value()] {
    QMetaObject::invokeMethod(this, [this, problem = save_blurred(picture, radius, path).problem] {
      if (!problem.isEmpty()) return show_problem(problem);
      show_status(tr("Saved"));
      Q_EMIT saved();
    });
  });
}

void BlurWindow::draw() {
  if (!wanted_) return;
  const int radius = slider_->value();
  const QSize size = wanted_->picture.size();
  const auto kernel = [source = wanted_, size, radius](void* pixels, void* stream) {
    const auto pitch = static_cast<std::size_t>(source->picture.bytesPerLine());
    return {{ project.id }}_blur_device(source->on_gpu.get(), pixels, size.width(), size.height(), pitch, radius, stream);
  };
  const auto done = [this, source = wanted_, radius](int status) {
    if (status == 0) {
      shown_ = source;
      show_status(tr("Kernel: %1 ms").arg(view_->kernel_milliseconds(), 0, 'f', 3));
      save_->setEnabled(true);
      Q_EMIT drawn(radius);
      return;
    }
    if (wanted_ == source && source != shown_) { // back to the picture that was open
      wanted_ = shown_;
      draw();
    }
    show_problem(problem_opening(source == shown_ ? QString() : source->path, problem_of(status)));
  };
  view_->draw({size, kernel, done});
}

void BlurWindow::show_status(const QString& news) {
  if (!shown_) return;
  const QString size = tr("%1 x %2").arg(shown_->picture.width()).arg(shown_->picture.height());
  status_->setText(QStringList{shown_->gpu_name, size, news, view_->path()}.join("  |  "));
}

void BlurWindow::show_problem(const QString& problem) {
  problem_->setText(problem);
  problem_->show();
  Q_EMIT failed();
}

void BlurWindow::dragEnterEvent(QDragEnterEvent* event) {
  event->setAccepted(event->mimeData()->urls().value(0).isLocalFile());
}

void BlurWindow::dropEvent(QDropEvent* event) {
  open(event->mimeData()->urls().value(0).toLocalFile());
  event->setDropAction(Qt::CopyAction); // after a move, a file manager would delete the file
  event->accept();
}
