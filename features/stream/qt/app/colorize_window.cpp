#include "colorize_window.hpp"

#include <QAction>
#include <QFileDialog>
#include <QGridLayout>
#include <QSaveFile>
#include <QToolBar>
#include <QVBoxLayout>

#include "about.hpp"
#include "describe.hpp"

namespace {{ project.id }} {
namespace {

QString write_newest(NewestPicture& newest, QSize size, const QString& path) {
  if (!path.endsWith(".png", Qt::CaseInsensitive)) return QObject::tr("Give it a name that ends in .png.");
  QImage picture(size, QImage::Format_RGBX8888);
  if (picture.isNull()) return QObject::tr("It does not fit in memory.");
  NewestPicture::Origin origin;
  if (const int status = newest.copy_to(picture.bits(), nullptr, origin)) return QString::fromStdString(describe_error(status));

  QSaveFile file(path);
  const bool is_saved = file.open(QIODevice::WriteOnly) && picture.save(&file, "png") && file.commit();
  return is_saved ? QString() : file.errorString() + ".";
}

} // namespace

ColorizeWindow::ColorizeWindow(Acquisition::Source source, QWidget* parent) : QMainWindow(parent), source_(std::move(source)) {
  setWindowTitle(QString::fromUtf8(program_title).replace("[*]", "[*][*]")); // else a placeholder
  setWindowIcon(QIcon(":/icon.xpm"));
  resize(900, 760);
  files_.setMaxThreadCount(1);

  for (QLabel* label : {problem_, status_}) {
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setMargin(6);
  }
  problem_->setObjectName("problem");
  problem_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  problem_->setStyleSheet("color: black; background: #ffe9a8");
  problem_->hide();
  status_->setObjectName("status");

  setCentralWidget(new QWidget);
  auto* const column = new QVBoxLayout(centralWidget());
  column->setContentsMargins(QMargins());
  column->setSpacing(0);
  column->addWidget(problem_);
  column->addWidget(view_, 1);
  column->addLayout(make_sliders());
  column->addWidget(status_);
  add_tools();

  // The window asks for the newest picture about as often as a screen can show one.
  timer_.setTimerType(Qt::PreciseTimer);
  timer_.setInterval(16);
  connect(&timer_, &QTimer::timeout, this, &ColorizeWindow::refresh);
}

void ColorizeWindow::add_tools() {
  QToolBar* const tools = addToolBar(tr("Tools"));
  tools->setMovable(false);
  tools->toggleViewAction()->setVisible(false);
  start_ = tools->addAction(tr("Start"), this, &ColorizeWindow::start);
  stop_ = tools->addAction(tr("Stop"), this, &ColorizeWindow::stop);
  stop_->setEnabled(false);
  save_ = tools->addAction(tr("Save..."), this, &ColorizeWindow::choose_file);
  save_->setShortcut(QKeySequence::Save);
  save_->setEnabled(false);
  tools->addSeparator();

  const auto restart = [this] {
    if (stop_->isEnabled()) start();
  };
  const auto add_number = [&](const char* name, const QString& label, int most, int value) {
    auto* const number = new QSpinBox;
    number->setObjectName(name);
    number->setPrefix(label + " ");
    number->setRange(1, most);
    number->setValue(value);
    number->setKeyboardTracking(false); // else each typed digit would begin a run
    connect(number, qOverload<int>(&QSpinBox::valueChanged), this, restart);
    tools->addWidget(number);
    return number;
  };
  const Setup usual;
  width_ = add_number("width", tr("Width"), longest_side, usual.width);
  height_ = add_number("height", tr("Height"), longest_side, usual.height);
  rate_ = add_number("rate", tr("Frames a second"), 100'000, usual.rate);
  drop_->setChecked(usual.when_full == FrameQueue::WhenFull::drop);
  connect(drop_, &QCheckBox::toggled, this, restart);
  tools->addWidget(drop_);
}

QLayout* ColorizeWindow::make_sliders() {
  auto* const grid = new QGridLayout;
  grid->setContentsMargins(6, 6, 6, 0);
  grid->setSpacing(6);
  grid->setColumnMinimumWidth(2, fontMetrics().horizontalAdvance("000000"));
  const auto add_slider = [&](const char* name, const QString& label, int least, int most, float value) {
    auto* const slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(name);
    slider->setAccessibleName(label);
    slider->setRange(least, most);
    slider->setPageStep(most / 16);
    slider->setValue(qRound(value));
    auto* const number = new QLabel(QString::number(slider->value()));
    connect(slider, &QSlider::valueChanged, this, [this, number](int moved_to) {
      number->setNum(moved_to);
      if (acquisition_) acquisition_->set_look(look());
    });
    const int row = grid->rowCount();
    grid->addWidget(new QLabel(label), row, 0);
    grid->addWidget(slider, row, 1);
    grid->addWidget(number, row, 2);
    return slider;
  };
  const Look usual;
  average_ = add_slider("average", tr("Frames averaged"), 1, 64, 1 / usual.weight);
  window_ = add_slider("window", tr("Window"), 1, 65535, usual.window);
  level_ = add_slider("level", tr("Level"), 0, 65535, usual.level);
  return grid;
}

Look ColorizeWindow::look() const {
  return {1 / static_cast<float>(average_->value()), static_cast<float>(window_->value()), static_cast<float>(level_->value())};
}

void ColorizeWindow::start() {
  Setup setup;
  setup.width = width_->value();
  setup.height = height_->value();
  setup.rate = rate_->value();
  setup.when_full = drop_->isChecked() ? FrameQueue::WhenFull::drop : FrameQueue::WhenFull::wait;

  acquisition_.reset(); // first, so that the device is never opened twice
  acquisition_ = std::make_unique<Acquisition>(setup, look(), source_);
  progress_ = Progress();
  shown_number_.reset();
  problem_->hide();
  timer_.start();
  refresh();
}

void ColorizeWindow::stop() {
  if (acquisition_) acquisition_->stop();
}

void ColorizeWindow::refresh() {
  Progress now = acquisition_->progress();
  if (now.counts.processed > progress_.counts.processed) draw_newest();
  now.shown = progress_.shown;
  now.delay = progress_.delay; // to the view, which is later than the end of the kernel
  progress_ = now;

  status_->setText(QString::fromStdString(describe_progress(progress_)));
  status_->setToolTip(view_->path());
  start_->setEnabled(progress_.has_ended);
  stop_->setEnabled(!progress_.has_ended);
  save_->setEnabled(progress_.counts.processed > 0);
  if (progress_.has_ended) timer_.stop();
  if (!progress_.problem.empty()) show_problem(QString::fromStdString(progress_.problem));
}

void ColorizeWindow::draw_newest() {
  const auto newest = acquisition_->newest_picture();
  const auto origin = std::make_shared<NewestPicture::Origin>();
  const auto copy = [newest, origin](void* pixels, void* stream) { return newest->copy_to(pixels, stream, *origin); };
  const auto done = [this, newest, origin](int status) {
    if (newest != acquisition_->newest_picture()) return; // of an earlier run
    if (status) return show_problem(QString::fromStdString(describe_error(status)));
    if (shown_number_ == origin->number) return;
    shown_number_ = origin->number;
    ++progress_.shown;
    progress_.delay = FrameQueue::Clock::now() - origin->arrival;
    status_->setText(QString::fromStdString(describe_progress(progress_)));
  };
  view_->draw({QSize(acquisition_->setup().width, acquisition_->setup().height), copy, done});
}

void ColorizeWindow::choose_file() {
  auto* const dialog = new QFileDialog(this, QString(), QString(), tr("PNG pictures (*.png)"));
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setAcceptMode(QFileDialog::AcceptSave);
  dialog->setDefaultSuffix("png");
  connect(dialog, &QFileDialog::fileSelected, this, &ColorizeWindow::save);
  dialog->open();
}

void ColorizeWindow::save(const QString& path) {
  if (!save_->isEnabled()) return;
  const QSize size(acquisition_->setup().width, acquisition_->setup().height);
  files_.start([this, path, size, newest = acquisition_->newest_picture()] {
    QMetaObject::invokeMethod(this, [this, path, problem = write_newest(*newest, size, path)] {
      if (!problem.isEmpty()) return show_problem(tr("Cannot save %1. %2").arg(QDir::toNativeSeparators(path), problem));
      Q_EMIT saved();
    });
  });
}

void ColorizeWindow::show_problem(const QString& problem) {
  problem_->setText(problem);
  problem_->show();
}

} // namespace {{ project.id }}
