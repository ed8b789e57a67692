#pragma once

#include <QFutureWatcher>
#include <QMainWindow>
#include <memory>

#include "describe.hpp"
#include "workload.hpp"

namespace Ui {
class MainWindow;
}

class MainWindow : public QMainWindow {
  Q_OBJECT

public:
  explicit MainWindow(QWidget* parent = nullptr);
  ~MainWindow() override;

Q_SIGNALS:
  void finished(bool ok);

private:
  void show_device(int index);
  void start();
  void show_outcome();

  std::unique_ptr<Ui::MainWindow> ui_;
  std::vector<Device> devices_;
  QFutureWatcher<Outcome> watcher_;
};
