#include "main_window.hpp"

#include <QtConcurrentRun>

#include "about.hpp"
#include "ui_main_window.h"

MainWindow::MainWindow(QWidget* parent) : QMainWindow(parent), ui_(new Ui::MainWindow) {
  ui_->setupUi(this);
  setWindowTitle(QString::fromUtf8(program_title).replace("[*]", "[*][*]")); // else a placeholder
  ui_->size->setValue(default_size);
  const auto device_chosen = qOverload<int>(&QComboBox::currentIndexChanged);
  connect(ui_->device, device_chosen, this, &MainWindow::show_device);
  connect(ui_->run, &QPushButton::clicked, this, &MainWindow::start);
  connect(&watcher_, &QFutureWatcherBase::finished, this, &MainWindow::show_outcome);

  if (const int status = describe_devices(devices_)) {
    ui_->result->setText(QString::fromStdString(describe_error(status)));
    ui_->run->setEnabled(false);
  }
  for (const Device& device : devices_) ui_->device->addItem(QString::fromStdString(device.name));
}

// A kernel cannot be interrupted, and CUDA must not shut down under it.
MainWindow::~MainWindow() { watcher_.waitForFinished(); }

void MainWindow::show_device(int index) {
  ui_->properties->clear();
  if (index < 0) return;
  for (const auto& [property, value] : devices_[static_cast<std::size_t>(index)].properties) {
    const QStringList columns{QString::fromStdString(property), QString::fromStdString(value)};
    ui_->properties->addTopLevelItem(new QTreeWidgetItem(columns));
  }
  ui_->properties->resizeColumnToContents(0);
}

void MainWindow::start() {
  ui_->run->setEnabled(false);
  ui_->result->setText(tr("Running..."));
  // The worker gets copies, and never touches the window.
  const auto size = static_cast<std::size_t>(ui_->size->value());
  watcher_.setFuture(QtConcurrent::run(run_workload, ui_->device->currentIndex(), size));
}

void MainWindow::show_outcome() {
  const Outcome outcome = watcher_.result();
  ui_->result->setText(QString::fromStdString(outcome.message));
  ui_->run->setEnabled(true);
  Q_EMIT finished(outcome.ok);
}
